#include "bot/chat/puzzle/proof_page.h"

#include "bot/chat/puzzle/puzzle_words.h"
#include "bot/text/tiles.h"
#include "core/puzzle/open_hands.h"
#include "core/puzzle/plan.h"

static void show_refutation(Canvas *canvas, const Puzzle *puzzle, Move move)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Round round = open_hands_worst_deal(&puzzle->round, move);
    screen_gap(screen);
    screen_title(screen, "%s", tr(language, "The hands could be these"));
    for (Seat seat = SOLVER_SEAT + 1; seat < MAX_SEATS; seat++)
        screen_line(screen, "%s · %s", puzzle_seat_name(seat, language),
                    tiles_in_line(round.hands[seat]).text);
    screen_gap(screen);
    screen_title(screen, "%s", tr(language, "Then, with the best play"));
    round_play(&round, SOLVER_SEAT, move, false);
    open_hands_play_until(&round, NO_SEAT);
    for (int i = puzzle->round.history.count; i < round.history.count; i++)
        screen_line(screen, "%s", puzzle_turn(&round.history.turns[i], language).text);
    screen_line(screen, "%s", puzzle_ending(&round, language).text);
}

static void say_who_holds_what(Canvas *canvas, const Puzzle *puzzle, const Knowledge *known)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(language, "What is certain"));
    screen_line(screen, tr(language, "The other three hold %s."),
                tiles_in_line(known->unseen).text);
    for (Seat seat = SOLVER_SEAT + 1; seat < MAX_SEATS; seat++) {
        Phrase passes = puzzle_passes(&puzzle->round, seat, language);
        if (*passes.text)
            screen_line(screen, tr(language, "%s passed on %s, and so has no such tile."),
                        puzzle_seat_name(seat, language), passes.text);
    }
    for (Seat seat = SOLVER_SEAT + 1; seat < MAX_SEATS; seat++) {
        TileSet held = knowledge_must_hold(known, seat);
        if (held)
            screen_line(screen, tr(language, "So %s must hold %s."),
                        puzzle_seat_name(seat, language), tiles_in_line(held).text);
    }
    for (Seat seat = SOLVER_SEAT + 1; seat < MAX_SEATS; seat++) {
        TileSet held = knowledge_must_hold(known, seat);
        TileSet possible = knowledge_may_hold(known, seat) & ~held;
        int count = known->sizes[seat] - tileset_count(held);
        /* That leaves little of them for the other two, which a count may rest on. */
        if (count > 1 && tileset_count(possible) == count + 1)
            screen_line(screen, tr(language, "%s holds all but one of %s."),
                        puzzle_seat_name(seat, language), tiles_in_line(possible).text);
    }
}

/* What the answer makes of each end. */
static void say_the_idea(Canvas *canvas, const Knowledge *after)
{
    const Language *language = canvas->language;
    TileSet opponents =
        knowledge_may_hold(after, SOLVER_SEAT + 1) | knowledge_may_hold(after, SOLVER_SEAT + 3);
    if (after->ends[0] == after->ends[1])
        screen_line(canvas->screen, tr(language, "It makes both ends a %d."), after->ends[0]);
    else
        screen_line(canvas->screen, tr(language, "It leaves a %d and a %d open."), after->ends[0],
                    after->ends[1]);
    for (int end = after->ends[0] == after->ends[1]; end < 2; end++) {
        int number = after->ends[end];
        TileSet suit = SUIT_TILES[number];
        if (!(suit & (after->unseen | after->hand)))
            screen_line(canvas->screen, tr(language, "Nobody has a %d left."), number);
        else if (!(suit & after->unseen))
            screen_line(canvas->screen, tr(language, "Only you have a %d."), number);
        else if (!(suit & opponents))
            screen_line(canvas->screen, tr(language, "Neither opponent has a %d."), number);
    }
}

static Phrase list_of(const Options *options, bool is_in_order, const Language *language)
{
    Phrase list = tile_text(options->moves[0]);
    for (int i = 1; i < options->count; i++)
        /* Translators: the first tile if it fits, and otherwise the second. */
        list =
            phrase(is_in_order ? tr(language, "%s, or failing that %s") : tr(language, "%s or %s"),
                   list.text, tile_text(options->moves[i]).text);
    return list;
}

static Phrase turn_of_plan(const Plan *plan, int index, const Language *language)
{
    const Options *options = &plan->turns[index];
    Seat seat = index % MAX_SEATS;
    const char *name = puzzle_seat_name(seat, language);
    if (plan->left_with[index])
        return phrase(tr(language, "By now %s can hold nothing but %s, and must pass."), name,
                      tiles_in_line(plan->left_with[index]).text);
    if (!options->count)
        return puzzle_turn(&(Turn){.kind = TURN_PASS, .seat = seat}, language);
    if (plan_is_wide(options))
        return phrase(tr(language, "Nothing that %s plays can stop you."), name);
    Phrase moves = list_of(options, seat == SOLVER_SEAT, language);
    if (seat == SOLVER_SEAT) {
        return phrase(options->may_pass ? tr(language, "You play %s, if you can.")
                                        : tr(language, "You play %s."),
                      moves.text);
    }
    return phrase(options->may_pass     ? tr(language, "%s plays %s, or passes.")
                  : options->count == 1 ? tr(language, "%s must play %s.")
                                        : tr(language, "%s plays %s."),
                  name, moves.text);
}

static void say_the_endings(Canvas *canvas, const Plan *plan)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Seat partner = seat_partner(SOLVER_SEAT);
    if (plan->goes_out[SOLVER_SEAT] + plan->goes_out[partner] + plan->ends_blocked > 1)
        screen_title(screen, "%s", tr(language, "It ends in one of these ways"));
    if (plan->goes_out[SOLVER_SEAT])
        screen_line(screen, "🏆 %s", tr(language, "You go out first."));
    if (plan->goes_out[partner])
        screen_line(
            screen, "🏆 %s",
            phrase(tr(language, "%s goes out first."), puzzle_seat_name(partner, language)).text);
    if (plan->ends_blocked)
        screen_line(screen, "🏆 %s",
                    tr(language, "The game is blocked, and your side has the lightest hand."));
    int ours = tileset_pips(plan->worst_kept);
    int theirs = tileset_pips(plan->best_faced);
    if (!plan->ends_blocked || ours >= theirs)
        return;
    screen_line(screen, tr(language, "At worst that is %s, which counts %d."),
                tiles_in_line(plan->worst_kept).text, ours);
    screen_line(screen, tr(language, "Their lightest is at best %s, which counts %d."),
                tiles_in_line(plan->best_faced).text, theirs);
}

static bool all_plainly_pass(const Plan *plan, int first)
{
    for (int i = first; i < first + MAX_SEATS - 1; i++) {
        if (i >= plan->length || plan->turns[i].count || plan->left_with[i])
            return false;
    }
    return true;
}

/* Turn by turn, an opponent may seem to play as many tiles as they hold. */
static void say_who_cannot_go_out(Canvas *canvas, const Puzzle *puzzle, const Plan *plan)
{
    for (Seat seat = SOLVER_SEAT + 1; seat < MAX_SEATS; seat += 2) {
        int turns = 0;
        for (int i = seat; i < plan->length; i += MAX_SEATS)
            turns += plan->turns[i].count > 0;
        if (turns >= tileset_count(puzzle->round.hands[seat]))
            screen_line(
                canvas->screen,
                tr(canvas->language,
                   "%s cannot go out: no hand that fits the passes can be played to its last tile."),
                puzzle_seat_name(seat, canvas->language));
    }
}

static void count_it_out(Canvas *canvas, const Puzzle *puzzle)
{
    Plan plan;
    if (!plan_make(&puzzle->round, puzzle->answer, &plan))
        return;
    for (int i = 0; i < plan.length; i++) {
        if (i % MAX_SEATS == 0)
            screen_gap(canvas->screen);
        if (plan.may_be_over[i])
            screen_say(canvas->screen, N_("Unless that has won the round already:"));
        if (i % MAX_SEATS == 1 && all_plainly_pass(&plan, i)) {
            screen_say(canvas->screen, N_("The other three must pass."));
            i += 2;
        } else {
            screen_line(canvas->screen, "%s", turn_of_plan(&plan, i, canvas->language).text);
        }
    }
    screen_gap(canvas->screen);
    say_who_cannot_go_out(canvas, puzzle, &plan);
    say_the_endings(canvas, &plan);
}

/* Where it is too long for a panel, the counting gets a page of its own. */
static void show_argument(Canvas *canvas, const Puzzle *puzzle, Action plan_page)
{
    const Language *language = canvas->language;
    SeatView view = view_of(&puzzle->round, NULL, SOLVER_SEAT);
    Knowledge known = knowledge_of(&view);
    Knowledge after = knowledge_after_move(&known, puzzle->answer);
    screen_gap(canvas->screen);
    say_who_holds_what(canvas, puzzle, &known);
    screen_gap(canvas->screen);
    screen_title(canvas->screen, tr(language, "Why %s wins"), tile_text(puzzle->answer).text);
    say_the_idea(canvas, &after);
    if (canvas->terse)
        screen_row_button(canvas->screen, tr(language, "Count it out"), plan_page)->stands_out =
            true;
    else
        count_it_out(canvas, puzzle);
}

void render_proof(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Asked asked = asked_load(canvas->bot, &canvas->chat, canvas->viewer.id, canvas->page);
    Move move;
    if (!asked_is_open(&asked) || !asked_read_move(&asked, canvas->page, &move)) {
        puzzle_say_not_ready(canvas, &asked);
        screen_back_and_close(screen, ACTION(VERB_NONE));
        return;
    }
    bool is_right = move_equals(move, asked.puzzle.answer);
    ProofStep step = (ProofStep)MIN(canvas->page.step, PROOF_PLAN);
    Action pages[] = {canvas->page, canvas->page, canvas->page};
    for (ProofStep other = PROOF_VERDICT; other <= PROOF_PLAN; other++)
        pages[other].step = (int)other;
    if (step == PROOF_VERDICT)
        screen_title(screen, "%s", puzzle_verdict(&asked.puzzle, move, language).text);
    if (step == PROOF_VERDICT && asked_is_past(&asked) && !canvas->on_web) {
        screen_line(screen, "%s · %s", puzzle_dated_title(&asked, language).text,
                    tr(language, "for practice"));
        screen_row_button(screen, tr(language, "Today's puzzle"), ACTION(VERB_PUZZLE));
    }
    if (step == PROOF_PLAN) {
        count_it_out(canvas, &asked.puzzle);
    } else if (step == PROOF_ARGUMENT || is_right) {
        show_argument(canvas, &asked.puzzle, pages[PROOF_PLAN]);
    } else {
        show_refutation(canvas, &asked.puzzle, move);
        screen_row_button(screen, tr(language, "The proof"), pages[PROOF_ARGUMENT])->stands_out =
            true;
    }
    screen_back_and_close(screen, step != PROOF_VERDICT ? pages[step - 1]
                                  : canvas->on_web      ? ACTION(VERB_NONE)
                                                        : asked.page);
}
