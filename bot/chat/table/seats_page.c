#include "bot/chat/table/seats_page.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/match/chairs.h"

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
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    bool offered = game->chairs[own].offered;
    /* Robots do not play on by themselves. */
    bool has_company = chairs_people(game->chairs) > 1;
    if (has_company)
        screen_row_button(screen, tr(language, "Let a robot play for me"),
                          ACTION(VERB_TO_CPU, .key = game->key, .seat = own));
    if (!game->tournament)
        screen_choice(screen, tr(language, "Let a relative play for me"), offered,
                      ACTION(VERB_OFFER, .key = game->key, .on = !offered));
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        if (seat == own || !game->overdue[seat])
            continue;
        screen_row(screen);
        screen_button(screen, phrase(tr(language, "Let a robot play seat %d"), seat + 1).text,
                      ACTION(VERB_TO_CPU, .key = game->key, .seat = seat))
            ->stands_out = seat == game->turn;
    }
}

static void free_seat_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    unsigned open = game_view_open_seats(canvas->bot, game->id, &canvas->viewer);
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        if (!(open & 1U << seat))
            continue;
        Phrase label = game->chairs[seat].owner == canvas->viewer.id
                           ? phrase("%s", tr(canvas->language, "Take my seat back"))
                           : phrase(tr(canvas->language, "Take seat %d"), seat + 1);
        screen_row(canvas->screen);
        bool is_first = canvas->screen->buttons->len == 0;
        screen_button(canvas->screen, label.text, ACTION(VERB_SIT, .key = game->key, .seat = seat))
            ->stands_out = is_first;
    }
    if (canvas->screen->buttons->len == 0)
        screen_say(canvas->screen, N_("There is no seat for you at the moment."));
}

void render_seats(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Screen *screen = canvas->screen;
    part_place(canvas);
    screen_title(screen, "%s", tr(canvas->language, "Seats"));
    for (Seat seat = 0; seat < game->match.seats; seat++)
        list_seat(canvas, seat);
    screen_gap(screen);
    screen_say(
        screen,
        N_("You can lend your seat, and take it back at any time. When the table has waited a day for someone, the others can lend theirs."));

    Seat own = chairs_played_by(game->chairs, canvas->viewer.id);
    if (own != NO_SEAT)
        own_seat_buttons(canvas, own);
    else
        free_seat_buttons(canvas);
    screen_back_and_close(screen, ACTION(PAGE_THIS_MATCH, .key = game->key));
}
