#include "bot/chat/table/which_table.h"

#include "bot/chat/common/screens/parts.h"

void render_which_table(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Action choice = ACTION(action_read(canvas->page.word).verb);
    /* A typed tile is not carried along, since the buttons are there for all to see. */
    if (choice.verb == VERB_PLAY || choice.verb == VERB_NONE)
        choice.verb = VERB_BOARD;
    else if (choice.verb == VERB_HAND)
        choice.verb = VERB_TILES;

    screen_say(screen, N_("Which table? You can also reply to one with a command."));
    g_autoptr(GArray) tables = games_open_at(canvas->db, canvas->chat.id, canvas->post->topic);
    for (guint i = 0; i < tables->len; i++) {
        GameView game = game_view_load(canvas->bot, g_array_index(tables, GameId, i), NOBODY);
        Phrase title = part_table_name(&game, language);
        g_autoptr(GString) names = g_string_new(NULL);
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            if (game.chairs[seat].player)
                label_list_add(names, label_by_id(AUDIENCE(canvas), game.chairs[seat].player).text,
                               language);
        }
        screen_gap(screen);
        screen_title(screen, "%s", title.text);
        screen_line(screen, "%s", names->str);
        if (i % 2 == 0)
            screen_row(screen);
        choice.key = game.key;
        screen_button(screen, title.text, choice);
    }
    screen_back_and_close(screen, ACTION(VERB_NONE));
}
