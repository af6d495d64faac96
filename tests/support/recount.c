#include "tests/support/recount.h"

#include "core/cpu/cpu.h"

/* What an onlooker who sees every hand notes, move by move. */
typedef struct {
    int moves;
    int turns[MAX_SEATS];
    bool stuck_at_once[MAX_SEATS];
    bool stuck[MAX_SEATS];
    int first_points;
    int next_points[MAX_SEATS]; /* at the seat's next turn */
} Notes;

Move recount_robots_move(const Round *round, Rng *rng)
{
    SeatView view = view_of(round, NULL, round->turn);
    return cpu_choose(&view, CPU_NORMAL, &(CpuBudget){.seed = rng_next(rng), .samples = 1});
}

static void watch(Notes *notes, Round *round, Move move)
{
    Round before = *round;
    round_play(round, round->turn, move, false);
    Side side = rules_side_of(&round->rules, before.turn);
    int points = round->scored[side] - before.scored[side];
    if (notes->moves++ == 0)
        notes->first_points = points;
    else if (notes->turns[before.turn] == 1)
        notes->next_points[before.turn] = points;
    TileSet held = before.hands[before.turn] & ~tileset_of(move_tile(move));
    before.hands[before.turn] = held;
    for (int step = 1; held && step <= round->deal.seats; step++) {
        Seat seat = (before.turn + step) % round->deal.seats;
        bool drew = round->hands[seat] != before.hands[seat];
        bool is_skipped = !round_is_over(round) && seat != round->turn;
        notes->stuck[seat] |= drew || is_skipped;
        notes->stuck_at_once[seat] |= (drew || is_skipped) && notes->turns[seat] == 0;
        notes->turns[seat]++;
        if (seat == round->turn)
            break;
    }
}

int recount_play(Round *round, const Reason *reason, Move move, Move unplayed, Rng *rng)
{
    Seat player = round->turn;
    Side side = rules_side_of(&round->rules, player);
    Side rival = side == 0;
    const Round start = *round;
    Notes notes = {0};
    watch(&notes, round, move);
    while (!round_is_over(round))
        watch(&notes, round, recount_robots_move(round, rng));

    bool won = round->outcome.side == side;
    bool lost = !won && round->outcome.side != NO_SIDE;
    bool blocked = round->outcome.ending == ENDING_BLOCKED;
    bool is_kept = tileset_has(round->hands[player], move_tile(unplayed));
    const int counts[REASON_KIND_COUNT] = {
        [REASON_SCORES] = notes.first_points,
        [REASON_GIVES_LESS] = notes.next_points[reason->seat],
        [REASON_SCORES_NEXT] = notes.next_points[reason->seat],
        [REASON_EARNS_BONUS] = round->scored[side] - start.scored[side] + won * round->capicua,
        [REASON_DENIES_BONUS] = round->scored[rival] - start.scored[rival] + lost * round->capicua,
        [REASON_CLOSES] = notes.moves == 1 && blocked && won,
        [REASON_KEEPS_OPEN] = notes.moves == 1 && blocked && lost,
        [REASON_STOPS_NEXT] = notes.stuck_at_once[reason->seat],
        [REASON_FREES_NEXT] = notes.stuck_at_once[reason->seat],
        [REASON_STOPS_LATER] = notes.stuck[reason->seat],
        [REASON_FREES_LATER] = notes.stuck[reason->seat],
        [REASON_SHEDS_DOUBLE] = is_kept,
        [REASON_SHEDS_WEIGHT] = is_kept && lost ? unplayed.touching + unplayed.open : 0,
        [REASON_WINS_BLOCK] = blocked && won,
        [REASON_AVOIDS_BLOCK] = blocked && lost,
        [REASON_KEEPS_IN] = round->hands[reason->seat] == 0,
        [REASON_GETS_OUT] = round->hands[reason->seat] == 0,
        [REASON_WINS_ROUND] = won,
    };
    return counts[reason->kind];
}

static bool leaves_open(Line line, Move move, int number)
{
    line_extend(&line, move);
    return line_fitting(&line, SUIT_TILES[number]) == SUIT_TILES[number];
}

static bool has_opened(const Round *round, Seat seat, int number)
{
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        if (turn->kind == TURN_PLAY && turn->seat == seat && turn->move.open == number)
            return true;
    }
    return false;
}

static bool next_can_score(Round round, Move move)
{
    Seat next = (round.turn + 1) % round.deal.seats;
    line_extend(&round.line, move);
    MoveList replies = line_moves(&round.line, round.hands[next]);
    for (int i = 0; i < replies.count; i++) {
        Line line = round.line;
        line_extend(&line, replies.moves[i]);
        if (line_total(&line) > 0 && line_total(&line) % SCORING_MULTIPLE == 0)
            return true;
    }
    return false;
}

bool recount_evidence_holds(const Round *round, const Reason *reason, Move better, Move other)
{
    if (reason->evidence == EVIDENCE_NONE)
        return true;
    if (reason->evidence == EVIDENCE_FEW_TILES)
        return tileset_count(round->hands[reason->seat]) == reason->number;
    if (reason->evidence == EVIDENCE_NO_FIVE)
        return !next_can_score(*round, better);
    TileSet suit = SUIT_TILES[reason->number];
    TileSet in_game = rules_tiles(&round->rules, round->deal.seats);
    TileSet own = round->hands[round->turn] & suit;
    TileSet left = own & ~tileset_of(move_tile(better));
    bool with = leaves_open(round->line, better, reason->number);
    bool without = leaves_open(round->line, other, reason->number);
    bool lacks = !(round->hands[reason->seat] & suit);
    bool opened = has_opened(round, reason->seat, reason->number);
    const bool holds[EVIDENCE_COUNT] = {
        [EVIDENCE_PASSED] = with && lacks,
        [EVIDENCE_SPARES_SUIT] = without && !with && lacks,
        [EVIDENCE_OPENS_SUIT] = with && !without && opened,
        [EVIDENCE_COVERS_SUIT] = without && !with && opened,
        [EVIDENCE_LONG_SUIT] = with && tileset_count(left) >= 2,
        [EVIDENCE_LAST_OF_SUIT] = with && left && (suit & in_game & ~round->line.played) == own,
        [EVIDENCE_KEEPS_SUIT] = left == tileset_of(move_tile(other)),
    };
    return holds[reason->evidence];
}
