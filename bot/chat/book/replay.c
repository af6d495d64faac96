/* A finished round, move by move, with open hands. */
#include "bot/chat/book/book.h"
#include "bot/chat/book/history.h"
#include "bot/chat/book/leaf.h"
#include "bot/chat/book/pages.h"
#include "bot/chat/menu.h"
#include "bot/chat/screens/parts.h"
#include "storage/rounds.h"

static void review_button(Canvas *canvas, int round_number)
{
    /* Translators: a button for the CPU player's comments on a finished round. */
    screen_button(canvas->screen, tr(canvas->language, "Review"),
                  ACTION(PAGE_REVIEW, canvas->game.key, {round_number}));
}

void book_result_buttons(Canvas *canvas, int round_number)
{
    /* Translators: a button to step through a finished round. Up to 16 characters. */
    screen_button(canvas->screen, tr(canvas->language, "Watch again"),
                  ACTION(PAGE_REPLAY, canvas->game.key, {round_number}));
    review_button(canvas, round_number);
}

void replay_open(Request *request)
{
    Round round;
    if (history_round_asked_for(request, &round))
        menu_open(request);
}

/* Taps can come faster than a group's messages may change, so each goes on from the last. */
void replay_step(Request *request)
{
    const Action *step = &request->action;
    Round round;
    if (!history_round_asked_for(request, &round))
        return;
    int last = round_choices(&round);
    int move = step->args[1];
    Action open = action_read(request->tapped.page);
    if (open.verb == PAGE_REPLAY && open.key == step->key && open.args[0] == step->args[0])
        move = MIN(open.args[1], last) + (step->args[2] ? 1 : -1);
    menu_show(request, ACTION(PAGE_REPLAY, step->key, {step->args[0], CLAMP(move, 0, last)}));
}

/* The same buttons at every move, so that none slides under a finger. */
static void step_buttons(Canvas *canvas, int number, int move, int last)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int64_t key = canvas->game.key;
    screen_button(screen, tr(language, "Previous move"),
                  ACTION(VERB_STEP, key, {number, MAX(move - 1, 0), false}));
    screen_button(screen, tr(language, "Next move"),
                  ACTION(VERB_STEP, key, {number, MIN(move + 1, last), true}))
        ->stands_out = true;
    screen_row(screen);
    screen_button(screen, tr(language, "The start"), ACTION(PAGE_REPLAY, key, {number}));
    screen_button(screen, tr(language, "The end"), ACTION(PAGE_REPLAY, key, {number, last}));
    review_button(canvas, number);
    screen_back_and_close(screen, history_page_of_round(&canvas->game, number));
}

void draw_replay(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int number = canvas->page.args[0];
    Round whole;
    if (!history_finished_round(canvas->db, &canvas->game, number, &whole)) {
        leaf_missing(canvas);
        return;
    }
    int last = round_choices(&whole);
    int move = MIN(canvas->page.args[1], last);
    Round round = round_rewound(&whole, move);
    screen_title(screen, tr(language, "Replay of round %d"), number);
    if (move)
        screen_line(screen, tr(language, "Move %d of %d"), move, last);
    else
        screen_say(screen, N_("The start"));

    /* A picture would need a message of its own. */
    canvas->wants_picture = false;
    part_line(canvas, &round.line);
    part_turns(canvas, &round, move ? round_rewound(&whole, move - 1).history.count : 0);
    screen_gap(screen);
    part_open_hands(canvas, &round);
    StoredRound stored;
    if (move == last && rounds_load(canvas->db, canvas->game.id, number, &stored)) {
        screen_gap(screen);
        screen_title(screen, "%s", part_verdict(canvas, number, &stored.outcome).text);
        if (stored.outcome.side != NO_SIDE && book_has_points(book_of(&whole.rules)))
            screen_line(screen, "%s", words_points(stored.outcome.points, language).text);
    }
    step_buttons(canvas, number, move, last);
}
