#include "bot/chat/table/games_page.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/match/chairs.h"

enum { MAX_TABLES_LISTED = 30 };

static void list_tables(Canvas *canvas, const GArray *games, bool waiting)
{
    Screen *screen = canvas->screen;
    bool first = true;
    for (guint i = 0; i < games->len && screen->buttons->len < MAX_TABLES_LISTED; i++) {
        GameView game = game_view_load(canvas->bot, g_array_index(games, GameId, i), NOBODY);
        Chat chat;
        if (!chats_load(canvas->db, game.chat, &chat))
            continue;
        Seat seat = chairs_played_by(game.chairs, canvas->viewer.id);
        if (waiting != (!game.paused && game.awaits[seat]))
            continue;
        if (first) {
            screen_gap(screen);
            screen_title(screen, "%s",
                         waiting ? tr(canvas->language, "Waiting for you")
                                 : tr(canvas->language, "Your other tables"));
            first = false;
        }
        Phrase title =
            phrase_isolated(chat.is_private ? tr(canvas->language, "This chat") : chat.title);
        if (!chat.is_private && !games_only_open(canvas->db, game.chat, game.topic))
            title = phrase("%s · %s", title.text, part_table_name(&game, canvas->language).text);
        screen_line(screen, tr(canvas->language, "%s · round %d"), title.text, game.round_number);
        bool is_first = screen->buttons->len == 0;
        screen_row(screen);
        screen_button(screen, phrase("%s%s", waiting ? "👉 " : "", title.text).text,
                      ACTION(VERB_HAND, .key = game.key))
            ->stands_out = is_first;
    }
    if (first && waiting)
        screen_say(screen, N_("No table is waiting for you."));
}

void render_games(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    /* One group must not learn of another. */
    if (!canvas->chat.is_private) {
        screen_say(screen, N_("Send me /games in our private chat, and I will list your tables."));
        screen_link_to_bot(screen, tr(canvas->language, "Open the private chat"),
                           canvas->bot->username);
    } else {
        g_autoptr(GArray) games = games_played_by(canvas->db, canvas->viewer.id);
        list_tables(canvas, games, true);
        list_tables(canvas, games, false);
    }
    screen_back_and_close(screen, ACTION(PAGE_WELCOME));
}
