/* The pages behind the table's More button. */
#include "bot/chat/screens/screens.h"
#include "bot/chat/seats.h"
#include "bot/chat/waiting.h"

void draw_more(Canvas *canvas)
{
    const Game *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_line(screen, tr(language, "%s, what would you like?"),
                roster_person_name(&canvas->viewer, language).text);

    screen_button(screen, tr(language, "Score"), ACTION(PAGE_SCORE, game->key));
    screen_button(screen, tr(language, "Rules"), ACTION(PAGE_RULES, game->key));
    screen_row(screen);
    if (!canvas->chat.is_private)
        screen_button(screen, tr(language, "Seats"), ACTION(PAGE_SEATS, game->key));
    screen_button(screen, tr(language, "Settings"), ACTION(PAGE_SETTINGS));
    if (roster_seat_played_by(game, canvas->viewer.id) != NO_SEAT) {
        screen_row(screen);
        if (game->paused)
            screen_button(screen, tr(language, "Go on"), ACTION(VERB_RESUME, game->key));
        else
            screen_button(screen, tr(language, "Pause"), ACTION(VERB_PAUSE, game->key));
        screen_button(screen, tr(language, "End the match"), ACTION(PAGE_STOP, game->key));
    }
    screen_row(screen);
    screen_button(screen, tr(language, "How to play"), ACTION(PAGE_HELP));
    screen_button(screen, tr(language, "Close"), ACTION(VERB_CLOSE));
}

static void list_seat(Canvas *canvas, Seat seat)
{
    const Chair *chair = &canvas->game.chairs[seat];
    Phrase name = canvas->roster.seat_names[seat];
    if (chair->player != chair->owner)
        name = phrase(tr(canvas->language, "%s (for %s)"), canvas->roster.player_names[seat].text,
                      name.text);
    screen_line(canvas->screen, "%s %d · %s",
                roster_colour(rules_side_of(&canvas->game.match.rules, seat)), seat + 1, name.text);
}

static void own_seat_buttons(Canvas *canvas, Seat own)
{
    const Game *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    bool offered = game->chairs[own].offered;
    screen_button(screen, tr(language, "Let a robot play for me"),
                  ACTION(VERB_TO_CPU, game->key, {own}));
    screen_row(screen);
    screen_choice(screen, tr(language, "Let a relative play for me"), offered,
                  ACTION(VERB_OFFER, game->key, {!offered}));
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        if (seat == own || !waiting_is_overdue(game, seat, canvas->bot->now))
            continue;
        screen_row(screen);
        screen_button(screen, phrase(tr(language, "Let a robot play seat %d"), seat + 1).text,
                      ACTION(VERB_TO_CPU, game->key, {seat}));
    }
}

static void free_seat_buttons(Canvas *canvas)
{
    const Game *game = &canvas->game;
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        if (seats_status(canvas->bot, game, seat, &canvas->viewer) != SEAT_AVAILABLE)
            continue;
        Phrase label = game->chairs[seat].owner == canvas->viewer.id
                           ? phrase("%s", tr(canvas->language, "Take my seat back"))
                           : phrase(tr(canvas->language, "Take seat %d"), seat + 1);
        screen_row(canvas->screen);
        screen_button(canvas->screen, label.text, ACTION(VERB_SIT, game->key, {seat}));
    }
    if (canvas->screen->buttons->len == 0)
        screen_say(canvas->screen, N_("There is no seat for you at the moment."));
}

void draw_seats(Canvas *canvas)
{
    const Game *game = &canvas->game;
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(canvas->language, "Seats"));
    for (Seat seat = 0; seat < game->match.seats; seat++)
        list_seat(canvas, seat);
    screen_gap(screen);
    screen_say(
        screen,
        N_("You can lend your seat, and take it back at any time. When the table has waited a day for someone, the others can lend theirs."));

    Seat own = roster_seat_played_by(game, canvas->viewer.id);
    if (own != NO_SEAT)
        own_seat_buttons(canvas, own);
    else
        free_seat_buttons(canvas);
    screen_back_and_close(screen, ACTION(PAGE_MORE, game->key));
}

void draw_stop(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    if (canvas->game.stage == STAGE_LOBBY)
        screen_say(screen, N_("Close this table?"));
    else
        screen_say(
            screen,
            N_("End this match for everyone? It will not count. For a break, pause it instead."));
    screen_button(screen, tr(language, "Yes, end it"),
                  ACTION(VERB_STOP, canvas->game.key, {canvas->game.stage == STAGE_LOBBY}));
    screen_button(screen, tr(language, "No, keep it"), ACTION(VERB_CLOSE));
}
