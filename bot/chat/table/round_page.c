#include "bot/chat/table/round_page.h"

#include "bot/chat/common/screens/parts.h"

static void list_passes(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    bool any = false;
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        unsigned passed_on = view_passed_on(&game->seen, seat);
        g_autoptr(GString) numbers = g_string_new(NULL);
        for (int number = 0; number < SUIT_COUNT; number++) {
            if (passed_on & 1U << number)
                label_list_add(numbers, phrase("%d", number).text, canvas->language);
        }
        if (!passed_on)
            continue;
        any = true;
        /* Translators: a name, then the numbers that were open when they passed: "3, 5". */
        Phrase passes = phrase(tr(canvas->language, "%s passed on %s"),
                               canvas->roster.seat_names[seat].text, numbers->str);
        screen_line(canvas->screen, "%s %s", roster_colour(rules_side_of(&game->match.rules, seat)),
                    passes.text);
    }
    if (!any)
        screen_say(canvas->screen, N_("Nobody has passed yet."));
}

void render_round(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Screen *screen = canvas->screen;
    part_place(canvas);
    screen_title(screen, "%s", tr(canvas->language, "The round so far"));
    part_turns(canvas, part_this_round(game), 0);
    screen_gap(screen);
    list_passes(canvas);
    screen_back_and_close(screen, part_way_home(canvas));
}
