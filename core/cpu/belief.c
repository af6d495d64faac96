#include "core/cpu/belief.h"

#include <string.h>

/* How likely each style is, before a player has moved. */
static const Reading UNREAD = {
    .odds = {[STYLE_SKILLED] = 0.6F, [STYLE_HASTY] = 0.3F, [STYLE_AIMLESS] = 0.1F}};

/* The more clues, the more unequal the deals, and the more of them are worth weighing. */
enum { CLUES_PER_CANDIDATE = 2 };

static void gather_clues(Belief *belief)
{
    const SeatView *view = belief->view;
    Board before[MAX_TURNS];
    belief->board = board_at_start(view);
    for (int i = 0; i < view->history.count; i++) {
        before[i] = belief->board;
        board_follow(&belief->board, &view->history.turns[i]);
    }
    /* A hand can be worked back only as far as its owner's last draw. */
    bool drew[MAX_SEATS] = {0};
    belief->clue_count = 0;
    for (int i = view->history.count - 1; i >= 0; i--) {
        const Turn *turn = &view->history.turns[i];
        drew[turn->seat] |= turn->kind == TURN_DRAW;
        if (turn->kind == TURN_PLAY && turn->seat != view->seat && !drew[turn->seat])
            belief->clues[belief->clue_count++] = (Clue){before[i], turn->move};
    }
}

bool belief_init(Belief *belief, const SeatView *view)
{
    belief->view = view;
    memset(belief->readings, 0, sizeof belief->readings);
    gather_clues(belief);
    return sampler_init(&belief->sampler, view);
}

static const float *read_hand(Belief *belief, Seat seat, TileSet tiles)
{
    uint32_t key = tiles | (uint32_t)seat << TILE_COUNT;
    Reading *reading = &belief->readings[key * 0x9e3779b1U >> (32 - READING_BITS)];
    if (reading->key == key)
        return reading->odds;
    *reading = UNREAD;
    reading->key = key;
    Hand hand = hand_of(tiles);
    for (int i = 0; i < belief->clue_count; i++) {
        const Clue *clue = &belief->clues[i];
        if (clue->board.turn == seat) {
            hand_add(&hand, move_tile(clue->move));
            style_weigh(&TRAINED_NETWORK, &clue->board, &hand, clue->move, reading->odds);
        }
    }
    return reading->odds;
}

static double likelihood(Belief *belief, const Deal *deal)
{
    double product = 1;
    for (Seat seat = 0; seat < deal->seats; seat++) {
        if (seat != belief->view->seat) {
            const float *odds = read_hand(belief, seat, deal->hands[seat]);
            product *= odds[STYLE_SKILLED] + odds[STYLE_HASTY] + odds[STYLE_AIMLESS];
        }
    }
    return product;
}

double belief_imagine(Belief *belief, Rng *rng, Playout *playout)
{
    /* Weighing a deal is cheaper than playing it out, so one is kept of several, in proportion to
     * its likelihood, and stands for them all. */
    Deal kept = sampler_deal(&belief->sampler, rng);
    double total = likelihood(belief, &kept);
    for (int i = 0; i < belief->clue_count / CLUES_PER_CANDIDATE; i++) {
        Deal deal = sampler_deal(&belief->sampler, rng);
        double weight = likelihood(belief, &deal);
        total += weight;
        if ((double)(rng_next(rng) >> 11) * 0x1p-53 * total < weight)
            kept = deal;
    }
    *playout = playout_new(&belief->view->rules, &TRAINED_NETWORK, &belief->board, &kept);
    for (Seat seat = 0; seat < kept.seats; seat++) {
        if (seat != belief->view->seat)
            playout->styles[seat] =
                (Style)style_draw(read_hand(belief, seat, kept.hands[seat]), STYLE_COUNT, rng);
    }
    playout->rng.state = rng_next(rng);
    return total;
}
