#include "bot/chat/table/departure.h"

#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/common/words/labels.h"
#include "bot/chat/common/words/language.h"
#include "bot/chat/tournament/leaving.h"
#include "bot/match/seats.h"
#include "storage/match/queue.h"

void departure_free_places(Bot *bot, ChatId chat, PersonId person)
{
    g_autoptr(GArray) games = games_open_in(bot->db, chat);
    for (guint i = 0; i < games->len; i++) {
        Game game;
        if (!games_load(bot->db, g_array_index(games, GameId, i), &game))
            continue;
        News news = queue_remove(bot->db, game.id, person) ? NEWS_CHANGE : NO_NEWS;
        show_news(bot, &game, news | seats_vacate(bot, &game, person));
    }
    queue_remove_everywhere(bot->db, chat, person);
    leaving_everywhere(bot, chat, person);
}

void departure_tell_table(Bot *bot, GameId id, PersonId person)
{
    Game game;
    Chat chat;
    if (!games_load(bot->db, id, &game) || game.ended_at || !chats_load(bot->db, game.chat, &chat))
        return;
    Audience group = {bot->db, chat.id, language_of_chat(&chat)};
    Phrase news =
        person ? phrase(tr(group.language, "%s has left the group, so a robot plays that seat."),
                        label_by_id(group, person).text)
               : phrase("%s", tr(group.language,
                                 "Someone has left the match, so a robot plays that seat."));
    note_post(bot, (Note){chat.id, game.topic, NOBODY, .text = news.text,
                          .label = tr(group.language, "Show the table"),
                          .action = ACTION(VERB_BOARD, .key = game.key)});
}

void departure_from_group(Bot *bot, ChatId chat, PersonId person)
{
    g_autoptr(GArray) games = games_played_by(bot->db, person);
    departure_free_places(bot, chat, person);
    for (guint i = 0; i < games->len; i++) {
        Game game;
        if (games_load(bot->db, g_array_index(games, GameId, i), &game) && game.chat == chat)
            departure_tell_table(bot, game.id, person);
    }
}
