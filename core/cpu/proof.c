#include "core/cpu/proof.h"

enum { STEPS_FOR_A_MOVE = 20000 };

typedef struct {
    Prover *prover;
    Side side;
} Block;

static bool wins_block(const TileSet hands[MAX_SEATS], void *context)
{
    const Block *block = context;
    return --block->prover->steps_left >= 0 &&
           outcome_of(block->prover->rules, MAX_SEATS, hands).side == block->side;
}

/* 63 bits. The sizes of two other hands give the third's. */
static uint64_t key_of(const Knowledge *known)
{
    uint64_t key = known->hand | known->unseen;
    for (int other = 1; other < MAX_SEATS; other++)
        key = key << SUIT_COUNT | known->passed[(known->seat + other) % MAX_SEATS];
    for (int i = 0; i < 2; i++) {
        key = key << 3 | known->sizes[(known->seat + 1 + i) % MAX_SEATS];
        key = key << 3 | known->ends[i];
    }
    return key << 2 | (uint64_t)known->turn;
}

/* One winning turn of her own is enough; of anyone else's, one that does not win is. */
static bool search(Prover *prover, const Knowledge *known)
{
    bool is_hers = known->turn == known->seat;
    Options options = knowledge_options(known);
    for (int i = 0; i < options.count + options.may_pass; i++) {
        Knowledge next = i < options.count ? knowledge_after_move(known, options.moves[i])
                                           : knowledge_after_pass(known);
        if (proof_is_won(prover, &next) == is_hers)
            return is_hers;
    }
    return !is_hers;
}

bool proof_is_won(Prover *prover, const Knowledge *known)
{
    Side side = rules_side_of(prover->rules, known->seat);
    Seat out = knowledge_who_is_out(known);
    if (out != NO_SEAT)
        return rules_side_of(prover->rules, out) == side;
    uint64_t key = key_of(known);
    uint64_t *entry = &prover->table[rng_next(&(Rng){key}) >> (64 - PROVER_TABLE_BITS)];
    if (*entry >> 1 == key)
        return *entry & 1;
    bool is_won = --prover->steps_left >= 0 &&
                  (knowledge_is_blocked(known)
                       ? knowledge_each_deal(known, wins_block, &(Block){prover, side})
                       : search(prover, known));
    if (prover->steps_left >= 0)
        *entry = key << 1 | is_won;
    return is_won;
}

bool proof_is_sure(const SeatView *view, Move move)
{
    if (!game_is_for_partners_only(view->rules.game) || rules_score_in_play(&view->rules) ||
        !view->line.length)
        return false;
    Knowledge before = knowledge_of(view);
    Knowledge after = knowledge_after_move(&before, move);
    return proof_is_won(&(Prover){.rules = &view->rules, .steps_left = STEPS_FOR_A_MOVE}, &after);
}

MoveList proof_sure_moves(const SeatView *view)
{
    MoveList legal = line_moves(&view->line, view->hand);
    MoveList sure = {0};
    for (int i = 0; i < legal.count; i++) {
        if (proof_is_sure(view, legal.moves[i]))
            sure.moves[sure.count++] = legal.moves[i];
    }
    return sure;
}
