#include "core/cpu/surmise.h"

#include <string.h>

/* How likely each style is, before a player has moved. */
static const Account OPEN_MINDED = {
    .odds = {[STYLE_SKILLED] = 0.6F, [STYLE_HASTY] = 0.3F, [STYLE_AIMLESS] = 0.1F}};

/* The more tells, the more unequal the deals, and the more of them are worth weighing. */
enum { TELLS_PER_CANDIDATE = 2 };

bool surmise_is_for(const Rules *rules)
{
    return rules_game(rules)->opening == OPENING_HIGHEST || rules_game(rules)->scores_fives;
}

/* A hand can be worked back only as far as its owner's last draw. */
static bool draws_later(const History *history, int turn)
{
    for (int i = turn + 1; i < history->count; i++) {
        if (history->turns[i].kind == TURN_DRAW &&
            history->turns[i].seat == history->turns[turn].seat)
            return true;
    }
    return false;
}

bool surmise_init(Surmise *surmise, const SeatView *view)
{
    surmise->view = view;
    surmise->situation = situation_at_start(view);
    surmise->tell_count = 0;
    memset(surmise->accounts, 0, sizeof surmise->accounts);
    for (int i = 0; i < view->history.count; i++) {
        const Turn *turn = &view->history.turns[i];
        if (turn->kind == TURN_PLAY && turn->seat != view->seat && !draws_later(&view->history, i))
            surmise->tells[surmise->tell_count++] = (Tell){surmise->situation, turn->move};
        situation_follow(&surmise->situation, turn);
    }
    return sampler_init(&surmise->sampler, view);
}

static const float *judge_hand(Surmise *surmise, Seat seat, TileSet hand)
{
    uint32_t key = hand | (uint32_t)seat << TILE_COUNT;
    Account *account = &surmise->accounts[key * 0x9e3779b1U >> (32 - ACCOUNT_BITS)];
    if (account->key == key)
        return account->odds;
    *account = OPEN_MINDED;
    account->key = key;
    for (int i = surmise->tell_count - 1; i >= 0; i--) {
        const Tell *tell = &surmise->tells[i];
        if (tell->situation.turn == seat) {
            hand |= tileset_of(move_tile(tell->move));
            instinct_weigh((Glance){instinct_for(surmise->view), &tell->situation, hand},
                           tell->move, account->odds);
        }
    }
    return account->odds;
}

static double likelihood(Surmise *surmise, const Deal *deal)
{
    double product = 1;
    for (Seat seat = 0; seat < deal->seats; seat++) {
        if (seat != surmise->view->seat) {
            const float *odds = judge_hand(surmise, seat, deal->hands[seat]);
            product *= odds[STYLE_SKILLED] + odds[STYLE_HASTY] + odds[STYLE_AIMLESS];
        }
    }
    return product;
}

double surmise_imagine(Surmise *surmise, Rng *rng, Scenario *scenario)
{
    /* One deal is kept of several, in proportion to its likelihood, and stands for them all. */
    Deal kept = sampler_deal(&surmise->sampler, rng);
    double total = likelihood(surmise, &kept);
    for (int i = 0; i < surmise->tell_count / TELLS_PER_CANDIDATE; i++) {
        Deal deal = sampler_deal(&surmise->sampler, rng);
        double weight = likelihood(surmise, &deal);
        total += weight;
        if ((double)(rng_next(rng) >> 11) * 0x1p-53 * total < weight)
            kept = deal;
    }
    view_imagine(surmise->view, kept.hands, kept.stock, &scenario->round);
    scenario->instinct = instinct_for(surmise->view);
    scenario->situation = surmise->situation;
    for (Seat seat = 0; seat < kept.seats; seat++) {
        scenario->styles[seat] =
            seat == surmise->view->seat
                ? STYLE_SKILLED
                : (Style)style_draw(judge_hand(surmise, seat, kept.hands[seat]), STYLE_COUNT, rng);
    }
    scenario->rng.state = rng_next(rng);
    return total;
}
