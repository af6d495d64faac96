#include "tests/support/book_taps.h"

#include "tests/support/test.h"

PersonId book_member(Family *family, int64_t chat, int64_t user)
{
    Db *db = family->bot.db;
    return user ? book_person(db, book_chat(db, chat), user, family->names[user]) : THE_ROBOT;
}

Game book_add_among(Family *family, int64_t chat, const char *rules, int seats,
                    const int64_t users[])
{
    Db *db = family->bot.db;
    Match match = book_match(rules, seats);
    PersonId owners[MAX_SEATS];
    db_begin(db, DB_RELAXED);
    for (Seat seat = 0; seat < seats; seat++)
        owners[seat] = book_member(family, chat, users[seat]);
    Game game = book_play(&family->bot, book_chat(db, chat), &match, owners, &family->dice);
    assert_true(db_commit(db));
    return game;
}

Game book_add(Family *family, int64_t chat, const char *rules, int seats)
{
    static const int64_t USERS[MAX_SEATS] = {AMINA, KARIM, LINA, YACINE};
    return book_add_among(family, chat, rules, seats, USERS);
}

const char *book_page(const Family *family, int64_t chat)
{
    return message_text(family_newest(family, chat, POST_MENU));
}

Answer book_tap(Family *family, int64_t user, int64_t chat, Action action)
{
    if (!family_newest(family, chat, POST_MENU))
        family_say(family, user, chat, "/score");
    return family_tap_data(family, user, family_newest(family, chat, POST_MENU),
                           action_spell(action).text);
}

Answer book_press(Family *family, int64_t user, int64_t chat, const char *labels)
{
    Answer answer = {0};
    g_auto(GStrv) each = g_strsplit(labels, "/", -1);
    for (char **label = each; *label; label++)
        answer = family_press(family, user, chat, *label);
    return answer;
}

Answer book_write_down(Family *family, int64_t user, int64_t chat, const char *labels)
{
    family_say(family, user, chat, "/score");
    family_press(family, user, chat, "Add a match played in person");
    return book_press(family, user, chat, labels);
}

const char *book_score(Family *family, int64_t chat)
{
    family_say(family, chat > 0 ? chat : LINA, chat, "/score");
    return book_page(family, chat);
}

int book_length(Family *family, int64_t chat)
{
    return entries_count(family->bot.db, book_chat(family->bot.db, chat), EVERY_ENTRY);
}
