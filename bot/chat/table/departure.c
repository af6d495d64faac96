#include "bot/chat/table/departure.h"

#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/common/words/labels.h"
#include "bot/chat/common/words/language.h"
#include "bot/chat/tournament/leaving.h"
#include "bot/match/seats.h"
#include "storage/erase.h"
#include "storage/match/queue.h"
#include "storage/members.h"

typedef struct {
    GameId game;
    Seat seat;
} Vacancy;

/* Adds a Vacancy for each seat that they had in a match. */
static void free_places(Bot *bot, ChatId chat, PersonId person, GArray *vacancies)
{
    g_autoptr(GArray) games = games_open_in(bot->db, chat);
    for (guint i = 0; i < games->len; i++) {
        Game game;
        if (!games_load(bot->db, g_array_index(games, GameId, i), &game))
            continue;
        for (Seat seat = 0; seat < MAX_SEATS && game.stage == STAGE_PLAYING; seat++) {
            if (game.chairs[seat].owner == person || game.chairs[seat].player == person)
                g_array_append_vals(vacancies, &(Vacancy){game.id, seat}, 1);
        }
        News news = queue_remove(bot->db, game.id, person) ? NEWS_CHANGE : NO_NEWS;
        show_news(bot, &game, news | seats_vacate(bot, &game, person));
    }
    queue_remove_everywhere(bot->db, chat, person);
    leaving_everywhere(bot, chat, person);
}

static Phrase in_words(Audience group, const Chair *chair, PersonId gone)
{
    const Language *language = group.language;
    Phrase owner = label_by_id(group, chair->owner);
    if (chair->player)
        return phrase(tr(language, "Someone has left the match, so %s keeps that seat."),
                      owner.text);
    if (chair->owner)
        return phrase(
            tr(language, "A robot now plays for %s, who can take the seat back at any time."),
            owner.text);
    return gone ? phrase(tr(language, "%s has left the group, so a robot plays that seat."),
                         label_by_id(group, gone).text)
                : phrase("%s",
                         tr(language, "Someone has left the match, so a robot plays that seat."));
}

static void tell_tables(Bot *bot, const GArray *vacancies, PersonId gone)
{
    for (guint i = 0; i < vacancies->len; i++) {
        Vacancy vacancy = g_array_index(vacancies, Vacancy, i);
        Game game;
        Chat chat;
        if (!games_load(bot->db, vacancy.game, &game) || game.ended_at ||
            !chats_load(bot->db, game.chat, &chat))
            continue;
        const Chair *chair = &game.chairs[vacancy.seat];
        Audience group = {bot->db, chat.id, language_of_chat(&chat)};
        Phrase news = in_words(group, chair, gone);
        Note note = {chat.id, game.topic, NOBODY, .text = news.text};
        if (chair->owner && !chair->player) {
            note.label = tr(group.language, "Take the seat");
            note.action = ACTION(VERB_SIT, .key = game.key, .seat = vacancy.seat);
        }
        note_post(bot, note);
    }
}

void departure_from_group(Bot *bot, ChatId chat, PersonId person)
{
    g_autoptr(GArray) vacancies = g_array_new(false, false, sizeof(Vacancy));
    free_places(bot, chat, person, vacancies);
    tell_tables(bot, vacancies, person);
}

void departure_into_anonymity(Bot *bot, const Person *person)
{
    g_autoptr(GArray) groups = members_groups_of(bot->db, person->id);
    g_autoptr(GArray) vacancies = g_array_new(false, false, sizeof(Vacancy));
    for (guint i = 0; i < groups->len; i++)
        free_places(bot, g_array_index(groups, ChatId, i), person->id, vacancies);
    show_new_name_everywhere(bot, person->id);
    erase_person(bot->db, person, bot->now);
    /* Only now, since erasing drops any unsent note that might hold their name. */
    tell_tables(bot, vacancies, NOBODY);
}
