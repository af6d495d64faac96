#include "bot/chat/table/stall.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/dates.h"
#include "bot/match/deadlines.h"

void handle_nudge(Request *request)
{
    static const char *const REFUSALS[] = {
        [NUDGE_NOT_YET] = N_("The table has moved on since then."),
        [NUDGE_USED] = N_("There has been one nudge already, and one is enough."),
        [NUDGE_AT_NIGHT] =
            N_("It is night for them. I will not wake them, so try again in the morning."),
        [NUDGE_ONESELF] = N_("The table is waiting for you!"),
    };
    NudgeStatus status = deadlines_nudge_status(request->bot, &request->game, request->person.id);
    if (!chairs_hold(request->game.chairs, request->person.id)) {
        request_say(request, N_("Only those who are playing can nudge."));
    } else if (status != NUDGE_OK) {
        request_say(request, REFUSALS[status]);
    } else {
        request_show(request, deadlines_nudge(request->bot, &request->game, request->person.id));
        request_toast(request, tr(request->language, "The nudge is on its way."));
    }
}

void stall_words(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Chat home;
    if (!game->stalled_since || !chats_load(canvas->db, game->chat, &home))
        return;
    screen_gap(canvas->screen);
    /* Translators: a date and a time of day. */
    screen_line(canvas->screen, tr(language, "⏳ Waiting since %s"),
                date_and_time_in_words(&home, game->stalled_since, language).text);
    if (game->nudged_by)
        screen_line(canvas->screen, tr(language, "👋 A nudge from %s"),
                    label_by_id(AUDIENCE(canvas), game->nudged_by).text);
    if (canvas->post->kind != POST_TABLE || canvas->on_web)
        return;
    const char *name = canvas->roster.player_names[game->turn].text;
    if (game->overdue[game->turn])
        screen_line(canvas->screen, tr(language, "The others can find a stand-in for %s."), name);
    else if (!game->nudged_by)
        screen_line(canvas->screen, tr(language, "The other players can nudge %s."), name);
}

void stall_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Seat viewer = game->seen.seat;
    if (!game->stalled_since || game->proposal.kind != PROPOSAL_NONE ||
        (viewer != NO_SEAT && game->awaits[viewer]))
        return;
    screen_row(screen);
    if (!game->nudged_by)
        /* Translators: a button to remind the player on turn, gently. */
        screen_button(screen, tr(language, "👋 Nudge"), ACTION(VERB_NUDGE, .key = game->key));
    if (game->overdue[game->turn] && canvas->post->kind == POST_TABLE)
        part_button(canvas, "🔁", N_("Stand-in…"), ACTION(PAGE_SEATS, .key = game->key));
}
