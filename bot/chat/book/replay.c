#include "bot/chat/book/replay.h"

#include "bot/chat/book/history.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/screens/parts.h"

static void review_button(Canvas *canvas, int round_number)
{
    /* Translators: a button for the CPU player's comments on a finished round. */
    screen_button(canvas->screen, tr(canvas->language, "Review"),
                  ACTION(PAGE_REVIEW, .key = canvas->game.key, .round = round_number));
}

void replay_buttons(Canvas *canvas, int round_number)
{
    /* Translators: a button to step through a finished round. Up to 16 characters. */
    screen_button(canvas->screen, tr(canvas->language, "Watch again"),
                  ACTION(PAGE_REPLAY, .key = canvas->game.key, .round = round_number));
    review_button(canvas, round_number);
}

void handle_replay_page(Request *request)
{
    Round round;
    if (history_round_asked_for(request, &round))
        menu_open(request);
}

/* Taps can come faster than a group's messages may change, so each goes on from the last. */
void handle_step(Request *request)
{
    const Action *step = &request->action;
    Round round;
    if (!history_round_asked_for(request, &round))
        return;
    int last = round_choices(&round);
    int move = step->move;
    Action open = action_read(request->tapped.page);
    if (open.verb == PAGE_REPLAY && open.key == step->key && open.round == step->round)
        move = MIN(open.move, last) + (step->onward ? 1 : -1);
    menu_show(request, ACTION(PAGE_REPLAY, .key = step->key, .round = step->round,
                              .move = CLAMP(move, 0, last)));
}

/* The same buttons at every move, so that none slides under a finger. */
static void step_buttons(Canvas *canvas, int number, int move, int last)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int64_t key = canvas->game.key;
    screen_button(
        screen, tr(language, "Previous move"),
        ACTION(VERB_STEP, .key = key, .round = number, .move = MAX(move - 1, 0), .onward = false));
    screen_button(
        screen, tr(language, "Next move"),
        ACTION(VERB_STEP, .key = key, .round = number, .move = MIN(move + 1, last), .onward = true))
        ->stands_out = true;
    screen_row(screen);
    screen_button(screen, tr(language, "The start"),
                  ACTION(PAGE_REPLAY, .key = key, .round = number));
    screen_button(screen, tr(language, "The end"),
                  ACTION(PAGE_REPLAY, .key = key, .round = number, .move = last));
    review_button(canvas, number);
    screen_back_and_close(screen, history_page_of_round(&canvas->game, number));
}

void replay_say_move(Canvas *canvas, int move, int last)
{
    if (move)
        screen_line(canvas->screen, tr(canvas->language, "Move %d of %d"), move, last);
    else
        screen_say(canvas->screen, N_("The start"));
}

void render_replay(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int number = canvas->page.round;
    Round whole;
    if (!game_view_finished_round(canvas->db, canvas->game.id, &canvas->game.match, number,
                                  &whole)) {
        render_not_in_book(canvas);
        return;
    }
    int last = round_choices(&whole);
    int move = MIN(canvas->page.move, last);
    Round round = round_rewound(&whole, move);
    screen_title(screen, tr(language, "Replay of round %d"), number);
    replay_say_move(canvas, move, last);

    part_open_line(canvas, &round);
    RoundResult result;
    rounds_result(canvas->db, canvas->game.id, number, &result);
    part_turns(canvas, (RoundSoFar){number, &round.history, result.taken_back},
               move ? round_rewound(&whole, move - 1).history.count : 0);
    screen_gap(screen);
    part_open_hands(canvas, &round);
    if (move == last) {
        screen_gap(screen);
        screen_title(screen, "%s", part_verdict(canvas, number, &result.outcome).text);
        if (result.outcome.side != NO_SIDE && book_has_points(book_of(&whole.rules)))
            screen_line(
                screen, "%s",
                words_points(result.outcome.points + whole.scored[result.outcome.side], language)
                    .text);
    }
    step_buttons(canvas, number, move, last);
}
