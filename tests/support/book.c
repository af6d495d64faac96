#include "tests/support/book.h"

#include "bot/chat/admission.h"
#include "bot/match/book_entry.h"
#include "storage/match/rounds.h"
#include "storage/members.h"

ChatId book_chat(Db *db, int64_t telegram_id)
{
    Chat chat;
    if (!chats_find(db, telegram_id, &chat)) {
        chat = chat_new(telegram_id);
        chats_save(db, &chat);
    }
    return chat.id;
}

PersonId book_person(Db *db, ChatId chat, int64_t user_id, const char *name)
{
    Person person;
    people_find(db, user_id, &person);
    person.user_id = user_id;
    phrase_copy(person.app_name, name, sizeof person.app_name);
    people_save(db, &person);
    members_save(db, &(Member){.chat = chat, .person = person.id, .present = true});
    return person.id;
}

Match book_match(const char *rules, int seats)
{
    Rules parsed = PRESETS[PRESET_PARTNERSHIP].rules;
    if (rules_parse(&parsed, rules) != RULES_OK)
        g_error("no such rules: %s", rules);
    return match_new(&parsed, seats);
}

static void play_round(Game *game, Opening opening, Rng *rng)
{
    Round *round = &game->round;
    Deal deal = deal_shuffled(&game->match.rules, game->match.seats, rng_source(rng));
    match_start_round(&game->match, round, &deal, opening);
    while (!round_is_over(round)) {
        MoveList moves = round_moves(round, round->turn);
        round_play(round, round->turn, moves.moves[rng_below(rng, (uint32_t)moves.count)], false);
    }
    game->round_number++;
    match_score_round(&game->match, round);
}

Game book_play(Bot *bot, ChatId chat, const Match *match, const PersonId owners[], Rng *rng)
{
    Game game = {
        .key = 1 + rng_below(rng, INT32_MAX),
        .chat = chat,
        .stage = STAGE_FINISHED,
        .match = *match,
        .started_at = bot->now - HOURS(1),
        .ended_at = bot->now,
    };
    while (games_find_by_key(bot->db, game.key))
        game.key++;
    for (Seat seat = 0; seat < match->seats; seat++)
        game.chairs[seat] = (Chair){.owner = owners[seat], .player = owners[seat]};
    games_save(bot->db, &game);
    games_save_chairs(bot->db, &game);
    for (Opening opening = match_first_opening(match); !game.match.over;
         opening = match_opening_after(&game.match, &game.round)) {
        play_round(&game, opening, rng);
        rounds_save(bot->db, &game);
    }
    games_save(bot->db, &game);
    book_entry_add(bot, &game);
    return game;
}

bool book_fill(Db *db, int64_t telegram_id, int matches, Instant now)
{
    Bot bot = {.db = db};
    Rng rng = {(uint64_t)telegram_id};
    Match match = book_match("partnership", MAX_SEATS);
    db_begin(db, DB_RELAXED);
    ChatId chat = book_chat(db, telegram_id);
    PersonId people[BOOK_PEOPLE];
    for (int i = 0; i < BOOK_PEOPLE; i++)
        people[i] = book_person(db, chat, BOOK_FIRST_USER + i, phrase("Cousin %d", i + 1).text);
    for (int left = matches - 1; left >= 0; left--) {
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            uint32_t other = (uint32_t)seat + rng_below(&rng, (uint32_t)(BOOK_PEOPLE - seat));
            PersonId seated = people[other];
            people[other] = people[seat];
            people[seat] = seated;
        }
        bot.now = now - left * HOURS(6);
        book_play(&bot, chat, &match, people, &rng);
    }
    return db_commit(db);
}
