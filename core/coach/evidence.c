#include "core/coach/evidence.h"
#include "core/cpu/proof.h"

/* Bit n stands for the number n. */
typedef unsigned Numbers;

static Numbers open_after(const SeatView *view, Move move)
{
    Line line = view->line;
    line_extend(&line, move);
    return line_open_numbers(&line);
}

/* What the seat has chosen to leave open, and has not passed on. It may well hold none of them. */
static Numbers left_open_by(const SeatView *view, Seat seat)
{
    Numbers numbers = 0;
    for (int i = 0; i < view->history.count; i++) {
        const Turn *turn = &view->history.turns[i];
        if (turn->seat == seat && turn->kind == TURN_PLAY)
            numbers |= 1U << turn->move.open;
    }
    return numbers & ~view_passed_on(view, seat);
}

static Numbers held_at_least(TileSet tiles, int count)
{
    Numbers numbers = 0;
    for (int number = 0; number < SUIT_COUNT; number++)
        numbers |= (Numbers)(tileset_count(tiles & SUIT_TILES[number]) >= count) << number;
    return numbers;
}

/* The first evidence that is offered with any number is kept. */
static void offer(Reason *reason, Evidence evidence, Numbers numbers)
{
    if (reason->evidence == EVIDENCE_NONE && numbers) {
        reason->evidence = evidence;
        reason->number = __builtin_ctz(numbers);
    }
}

/* Of the numbers that a seat lacks, those that only one move leaves open; or all that it leaves
 * open, if they are lacking to the last. */
static Numbers lacked(Numbers lacking, Numbers ends, Numbers other_ends)
{
    Numbers own = lacking & ends & ~other_ends;
    return own || (ends & ~lacking) ? own : ends;
}

static void add_for_passing(Reason *reason, const Comparison *comparison, bool is_opponent)
{
    const SeatView *view = comparison->view;
    Numbers with = open_after(view, comparison->better);
    Numbers without = open_after(view, comparison->other);
    Numbers passed = view_passed_on(view, reason->seat);
    TileSet left = view->hand & ~tileset_of(move_tile(comparison->better));
    Numbers held = held_at_least(left, 1);
    Numbers hidden = held_at_least(view_unplayed(view) & ~view->hand, 1);
    if (is_opponent) {
        offer(reason, EVIDENCE_PASSED, lacked(passed, with, without));
        offer(reason, EVIDENCE_LAST_OF_SUIT, lacked(held & ~hidden, with, without));
        offer(reason, EVIDENCE_COVERS_SUIT,
              without & ~with & hidden & left_open_by(view, reason->seat));
        offer(reason, EVIDENCE_LONG_SUIT, with & ~without & held_at_least(left, 2));
    } else if (reason->seat != view->seat) {
        offer(reason, EVIDENCE_SPARES_SUIT, passed & without & ~with);
        offer(reason, EVIDENCE_OPENS_SUIT,
              with & ~without & hidden & left_open_by(view, reason->seat));
    } else {
        TileSet other_left = view->hand & ~tileset_of(move_tile(comparison->other));
        offer(reason, EVIDENCE_LAST_OF_SUIT, with & ~without & held & ~hidden);
        offer(reason, EVIDENCE_LONG_SUIT, with & ~without & held_at_least(left, 2));
        offer(reason, EVIDENCE_KEEPS_SUIT, held & ~held_at_least(other_left, 1) & hidden);
    }
}

static bool leaves_a_five(const SeatView *view, Move move)
{
    Line line = view->line;
    line_extend(&line, move);
    MoveList replies = line_moves(&line, view_unplayed(view) & ~view->hand);
    for (int i = 0; i < replies.count; i++) {
        if (line_points_for(&line, replies.moves[i]))
            return true;
    }
    return false;
}

void evidence_add(Reason *reason, const Comparison *comparison)
{
    const SeatView *view = comparison->view;
    switch (reason->kind) {
    case REASON_STOPS_NEXT:
    case REASON_STOPS_LATER:
        add_for_passing(reason, comparison, true);
        break;
    case REASON_FREES_NEXT:
    case REASON_FREES_LATER:
        add_for_passing(reason, comparison, false);
        break;
    case REASON_KEEPS_IN:
    case REASON_GETS_OUT:
        add_for_passing(reason, comparison, reason->kind == REASON_KEEPS_IN);
        if (reason->evidence == EVIDENCE_NONE && reason->seat != view->seat) {
            reason->evidence = EVIDENCE_FEW_TILES;
            reason->number = view->hand_sizes[reason->seat];
        }
        break;
    case REASON_GIVES_LESS:
        if (reason->seat == (view->seat + 1) % view->seats &&
            !leaves_a_five(view, comparison->better))
            reason->evidence = EVIDENCE_NO_FIVE;
        break;
    case REASON_SHEDS_WEIGHT:
        reason->number =
            tile_pips(move_tile(comparison->better)) - tile_pips(move_tile(comparison->other));
        break;
    default:
        break;
    }
}

bool evidence_is_proof(const Reason *reason, const Comparison *comparison)
{
    const SeatView *view = comparison->view;
    if (reason->kind == REASON_CLOSES)
        return proof_is_sure(view, comparison->better);
    TileSet may_hold = view_unplayed(view) & ~view->hand;
    for (int number = 0; number < SUIT_COUNT; number++)
        may_hold &=
            view_passed_on(view, reason->seat) >> number & 1 ? ~SUIT_TILES[number] : ALL_TILES;
    return reason->kind == REASON_STOPS_NEXT && reason->seat == (view->seat + 1) % view->seats &&
           !(held_at_least(may_hold, 1) & open_after(view, comparison->better));
}
