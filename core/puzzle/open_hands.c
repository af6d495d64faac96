#include "core/puzzle/open_hands.h"

#include "core/cpu/proof.h"

#include <string.h>

static Verdict for_other_side(Verdict verdict)
{
    return (Verdict)(VERDICT_WON - verdict);
}

/* For the side on turn. The hands are put back as they were. */
static Verdict solve(TileSet hands[MAX_SEATS], int left, int right, Seat turn)
{
    const Rules *rules = &PRESETS[PRESET_PARTNERSHIP].rules;
    TileSet fitting = SUIT_TILES[left] | SUIT_TILES[right];
    Seat next = (turn + 1) % MAX_SEATS;
    if (!hands[seat_partner(next)] || !((hands[0] | hands[1] | hands[2] | hands[3]) & fitting)) {
        Side winners = outcome_of(rules, MAX_SEATS, hands).side;
        return winners == NO_SIDE                      ? VERDICT_VOID
               : winners == rules_side_of(rules, turn) ? VERDICT_WON
                                                       : VERDICT_LOST;
    }
    if (!(hands[turn] & fitting))
        return for_other_side(solve(hands, left, right, next));
    Verdict best = VERDICT_LOST;
    for (int way = left == right; way < 2; way++) {
        int end = way ? right : left;
        for (TileSet tiles = hands[turn] & SUIT_TILES[end]; tiles && best != VERDICT_WON;) {
            Tile tile = tileset_pop(&tiles);
            hands[turn] ^= tileset_of(tile);
            Verdict verdict =
                for_other_side(solve(hands, left + right - end, tile_pips(tile) - end, next));
            hands[turn] ^= tileset_of(tile);
            best = verdict > best ? verdict : best;
        }
    }
    return best;
}

Verdict open_hands_verdict(const TileSet hands[MAX_SEATS], const Knowledge *known)
{
    TileSet held[MAX_SEATS];
    memcpy(held, hands, sizeof held);
    Verdict verdict = solve(held, known->ends[0], known->ends[1], known->turn);
    return (known->turn - known->seat) % 2 ? for_other_side(verdict) : verdict;
}

static Knowledge knowledge_after(const Round *round, Move move)
{
    SeatView view = view_of(round, NULL, round->turn);
    Knowledge known = knowledge_of(&view);
    return knowledge_after_move(&known, move);
}

typedef struct {
    Knowledge after;
    Verdict verdict;
    TileSet hands[MAX_SEATS];
} Worst;

static bool could_be_worse(const TileSet hands[MAX_SEATS], void *context)
{
    Worst *worst = context;
    Verdict verdict = open_hands_verdict(hands, &worst->after);
    if (verdict < worst->verdict) {
        worst->verdict = verdict;
        memcpy(worst->hands, hands, sizeof worst->hands);
    }
    return verdict != VERDICT_LOST;
}

Round open_hands_worst_deal(const Round *round, Move move)
{
    SeatView view = view_of(round, NULL, round->turn);
    Worst worst = {.after = knowledge_after(round, move), .verdict = VERDICT_WON};
    /* A proof is much quicker than trying every deal. */
    if (!proof_is_sure(&view, move))
        knowledge_each_deal(&worst.after, could_be_worse, &worst);
    Round redealt = *round;
    for (Seat seat = 0; seat < MAX_SEATS && worst.verdict != VERDICT_WON; seat++) {
        if (seat != round->turn)
            redealt.deal.hands[seat] ^= round->hands[seat] ^ worst.hands[seat];
    }
    return round_rewound(&redealt, round_choices(round));
}

/* Among moves that do equally well, the heaviest tile. */
static Move best_move(const Round *round)
{
    MoveList list = round_moves(round, round->turn);
    Move best = list.moves[0];
    int most = -1;
    for (int i = 0; i < list.count; i++) {
        Move move = list.moves[i];
        Knowledge after = knowledge_after(round, move);
        TileSet hands[MAX_SEATS];
        memcpy(hands, round->hands, sizeof hands);
        hands[round->turn] = after.hand;
        int worth = (int)open_hands_verdict(hands, &after) * TILE_COUNT + move.touching + move.open;
        best = worth > most ? move : best;
        most = worth > most ? worth : most;
    }
    return best;
}

void open_hands_play_until(Round *round, Seat seat)
{
    while (!round_is_over(round) && round->turn != seat)
        round_play(round, round->turn, best_move(round), false);
}
