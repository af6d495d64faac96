#include "core/coach/facts.h"

#include "core/cpu/stakes.h"

enum { FEW_TILES = 3, CLEARLY_HEAVIER = 3 };

typedef enum { OF_THE_PLAYER, OF_OWN_SIDE, OF_OPPONENTS } Subject;

static const struct {
    Subject subject;
    bool is_wanted;
    bool is_points;
    int remoteness;
} KINDS[REASON_KIND_COUNT] = {
    [REASON_SCORES] = {OF_THE_PLAYER, true, true, 0},
    [REASON_CLOSES] = {OF_THE_PLAYER, true, false, 0},
    [REASON_KEEPS_OPEN] = {OF_THE_PLAYER, false, false, 0},
    [REASON_EARNS_BONUS] = {OF_THE_PLAYER, true, true, 0},
    [REASON_DENIES_BONUS] = {OF_THE_PLAYER, false, true, 0},
    [REASON_SCORES_NEXT] = {OF_OWN_SIDE, true, true, 1},
    [REASON_GIVES_LESS] = {OF_OPPONENTS, false, true, 1},
    [REASON_SHEDS_WEIGHT] = {OF_THE_PLAYER, false, true, 1},
    [REASON_STOPS_NEXT] = {OF_OPPONENTS, true, false, 1},
    [REASON_FREES_NEXT] = {OF_OWN_SIDE, false, false, 1},
    [REASON_SHEDS_DOUBLE] = {OF_THE_PLAYER, false, false, 1},
    [REASON_STOPS_LATER] = {OF_OPPONENTS, true, false, 2},
    [REASON_FREES_LATER] = {OF_OWN_SIDE, false, false, 2},
    [REASON_WINS_BLOCK] = {OF_THE_PLAYER, true, false, 3},
    [REASON_AVOIDS_BLOCK] = {OF_THE_PLAYER, false, false, 3},
    [REASON_KEEPS_IN] = {OF_OPPONENTS, false, false, 3},
    [REASON_GETS_OUT] = {OF_OWN_SIDE, true, false, 3},
    [REASON_WINS_ROUND] = {OF_THE_PLAYER, true, false, 4},
};

static bool is_ally(const SeatView *view, Seat seat)
{
    return rules_side_of(&view->rules, seat) == rules_side_of(&view->rules, view->seat);
}

static bool is_subject(const SeatView *view, Subject subject, Seat seat)
{
    return subject == OF_THE_PLAYER ? seat == view->seat
                                    : is_ally(view, seat) == (subject == OF_OWN_SIDE);
}

static TileSet fitting_after(const SeatView *view, Move move)
{
    Line line = view->line;
    line_extend(&line, move);
    return line_fitting(&line, view_unplayed(view) & ~line.played);
}

/* Where some tiles are out of play, only one's own are sure to be held. */
static bool surely_goes_on(const SeatView *view, Move move)
{
    int asleep = tileset_count(view_unplayed(view)) - view->stock_size;
    for (Seat seat = 0; seat < view->seats; seat++)
        asleep -= view->hand_sizes[seat];
    TileSet fitting = fitting_after(view, move);
    return (fitting & view->hand) || tileset_count(fitting) > asleep;
}

static bool applies(const Comparison *comparison, ReasonKind kind, Seat seat)
{
    const SeatView *view = comparison->view;
    Tile shed = move_tile(comparison->better);
    Tile kept = move_tile(comparison->other);
    if (KINDS[kind].is_points && stakes_of(view).goal != GOAL_POINTS)
        return false;
    switch (kind) {
    case REASON_WINS_MATCH:
    case REASON_SURE_WIN:
    case REASON_ON_BALANCE:
    case REASON_FOR_MATCH:
        return false;
    case REASON_CLOSES:
        return !fitting_after(view, comparison->better);
    case REASON_KEEPS_OPEN:
        return !fitting_after(view, comparison->other) && surely_goes_on(view, comparison->better);
    case REASON_SCORES:
    case REASON_SCORES_NEXT:
    case REASON_GIVES_LESS:
        return rules_game(&view->rules)->scores_fives;
    case REASON_EARNS_BONUS:
    case REASON_DENIES_BONUS:
        return rules_have_bonuses(&view->rules);
    case REASON_SHEDS_DOUBLE:
        return shed != kept && tileset_has(DOUBLE_TILES, shed);
    case REASON_SHEDS_WEIGHT:
        return tile_pips(shed) - tile_pips(kept) >= CLEARLY_HEAVIER;
    case REASON_KEEPS_IN:
    case REASON_GETS_OUT:
        return view->hand_sizes[seat] - (seat == view->seat) <= FEW_TILES;
    default:
        return true;
    }
}

int facts_at_stake(const Comparison *comparison, Fact facts[MAX_FACTS])
{
    int count = 0;
    for (ReasonKind kind = REASON_NONE + 1; kind < REASON_KIND_COUNT; kind++) {
        for (Seat seat = 0; seat < comparison->view->seats; seat++) {
            if (is_subject(comparison->view, KINDS[kind].subject, seat) &&
                applies(comparison, kind, seat))
                facts[count++] = (Fact){kind, seat, KINDS[kind].is_wanted, KINDS[kind].is_points,
                                        KINDS[kind].remoteness};
        }
    }
    return count;
}

/* Whether the seat passes or draws at its next turn after the first move, or else at any. */
static bool is_stuck(const History *history, Seat seat, bool at_any_turn)
{
    for (int i = 1; i < history->count; i++) {
        const Turn *turn = &history->turns[i];
        if (turn->seat == seat && (!turn_lays_tile(turn) || !at_any_turn))
            return !turn_lays_tile(turn);
    }
    return false;
}

static int scored_next(const History *history, Seat seat)
{
    for (int i = 1; i < history->count; i++) {
        if (history->turns[i].seat == seat && history->turns[i].kind != TURN_DRAW)
            return history->turns[i].points;
    }
    return 0;
}

static int bonuses_of(const Round *end, Side side)
{
    return end->scored[side] + (end->outcome.side == side ? end->capicua : 0);
}

int fact_in(const Fact *fact, const SeatView *view, Move unplayed, const Round *end)
{
    const Outcome *outcome = &end->outcome;
    Side side = rules_side_of(&view->rules, view->seat);
    bool is_won = outcome->side == side;
    bool is_lost = outcome->side != NO_SIDE && !is_won;
    bool is_blocked = outcome->ending == ENDING_BLOCKED;
    bool is_last_tile = tileset_count(end->line.played & ~view->line.played) == 1;
    bool is_left = tileset_has(end->hands[view->seat], move_tile(unplayed));
    switch (fact->kind) {
    case REASON_SCORES:
        return end->history.turns[0].points;
    case REASON_SCORES_NEXT:
    case REASON_GIVES_LESS:
        return scored_next(&end->history, fact->seat);
    case REASON_EARNS_BONUS:
        return bonuses_of(end, side);
    case REASON_DENIES_BONUS:
        return bonuses_of(end, 1 - side);
    case REASON_CLOSES:
        return is_last_tile && is_blocked && is_won;
    case REASON_KEEPS_OPEN:
        return is_last_tile && is_blocked && is_lost;
    case REASON_STOPS_NEXT:
    case REASON_FREES_NEXT:
        return is_stuck(&end->history, fact->seat, false);
    case REASON_STOPS_LATER:
    case REASON_FREES_LATER:
        return is_stuck(&end->history, fact->seat, true);
    case REASON_SHEDS_DOUBLE:
        return is_left;
    case REASON_SHEDS_WEIGHT:
        return is_left && is_lost ? tile_pips(move_tile(unplayed)) : 0;
    case REASON_WINS_ROUND:
        return is_won;
    case REASON_WINS_BLOCK:
        return is_blocked && is_won;
    case REASON_AVOIDS_BLOCK:
        return is_blocked && is_lost;
    case REASON_KEEPS_IN:
    case REASON_GETS_OUT:
        return outcome->ending == ENDING_OUT && outcome->seat == fact->seat;
    default:
        return 0;
    }
}
