#include "bot/chat/table/queueing.h"

#include "bot/chat/common/menu.h"
#include "bot/match/chairs.h"
#include "bot/match/next_game.h"
#include "storage/match/queue.h"

enum { MAX_NAMED = 6 };

static void offer_own_table(Request *request)
{
    const Language *language = language_of_chat(&request->chat);
    request_announce(request,
                     tr(language, "Four of you are waiting: enough for a table of your own."),
                     tr(language, "A table for those waiting"),
                     ACTION(VERB_OWN_TABLE, .key = request->game.key));
}

Phrase queueing_place(int place, const Language *language)
{
    return place == 1 ? phrase("%s", tr(language, "Every seat is taken, so you are next."))
                      : phrase(tr(language, "Every seat is taken. You are number %d in the queue."),
                               place);
}

void queueing_join(Request *request)
{
    const Game *game = &request->game;
    bool was_waiting = queue_place(request->db, game->id, request->person.id);
    if (game->tournament) {
        request_say(request, N_("This table is the tournament's. To open another, tap ☰ More."));
        return;
    }
    if (!next_game_join_queue(request->bot, game, request->person.id)) {
        request_say(request, N_("The queue is full. To open another table, send /new."));
        return;
    }
    int place = queue_place(request->db, game->id, request->person.id);
    request_show(request, NEWS_CHANGE);
    menu_dismiss(request);
    Phrase words = queueing_place(place, request->language);
    /* It is news only to someone who asked for a seat. */
    if (request->action.verb == VERB_QUEUE)
        request_toast(request, words.text);
    else
        request_tell(request, "%s", words.text);
    g_autoptr(GArray) waiting = queue_unseated(request->db, game->id);
    if (waiting->len == MAX_SEATS && !was_waiting)
        offer_own_table(request);
}

void handle_queue(Request *request)
{
    if (chairs_hold(request->game.chairs, request->person.id))
        request_say(request, N_("You already have a seat at this table."));
    else
        queueing_join(request);
}

/* The button may be an earlier match's, whose queue has moved on to the next. */
void handle_leave_queue(Request *request)
{
    Game *game = &request->game;
    *game = next_game_latest(request->bot, game);
    if (!queue_remove(request->db, game->id, request->person.id)) {
        request_say(request, N_("You are not in the queue."));
        return;
    }
    if (!game->ended_at)
        request_show(request, NEWS_CHANGE);
    menu_dismiss(request);
    request_toast(request, tr(request->language, "You have left the queue."));
}

void queueing_words(Canvas *canvas)
{
    g_autoptr(GArray) waiting = queue_unseated(canvas->db, canvas->game.id);
    g_autoptr(GString) names = g_string_new(NULL);
    guint named = MIN(waiting->len, canvas->terse ? 2 : MAX_NAMED);
    for (guint i = 0; i < named; i++)
        label_list_add(names,
                       label_by_id(AUDIENCE(canvas), g_array_index(waiting, PersonId, i)).text,
                       canvas->language);
    if (named < waiting->len)
        label_list_add(names, phrase_left_to_right(phrase("+%u", waiting->len - named).text).text,
                       canvas->language);
    if (!waiting->len)
        return;
    screen_gap(canvas->screen);
    /* Translators: the names of those who are waiting to play. */
    screen_line(canvas->screen, tr(canvas->language, "Waiting for a seat: %s"), names->str);
}

void queueing_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Screen *screen = canvas->screen;
    g_autoptr(GArray) waiting = queue_unseated(canvas->db, game->id);
    screen_row(screen);
    if (waiting->len >= MAX_SEATS && !game->ended_at)
        screen_button(screen, tr(canvas->language, "A table for those waiting"),
                      ACTION(VERB_OWN_TABLE, .key = game->key));
    screen_row(screen);
    /* A lobby's Leave does it. */
    bool may_wait = !canvas->on_web || queue_place(canvas->db, game->id, canvas->viewer.id);
    if (waiting->len && may_wait && game->ended_at && !canvas_is_via_private(canvas))
        screen_button(screen, tr(canvas->language, "Leave the queue"),
                      ACTION(VERB_LEAVE_QUEUE, .key = game->key));
}
