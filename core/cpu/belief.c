#include "core/cpu/belief.h"

#include <string.h>

/* How likely each style is, before a player has moved. */
static const float UNREAD[STYLE_COUNT] = {
    [STYLE_SKILLED] = 0.6F, [STYLE_HASTY] = 0.3F, [STYLE_AIMLESS] = 0.1F};

/* The chance that two opponents who are partners have the one style for that reason. */
static const float ALIKE = 0.6F;

/* The more clues, the more unequal the deals, and the more of them are worth weighing. */
static const int CLUES_PER_CANDIDATE = 2;
static const int CLUES_PER_SUSPECT = 3;

/* Before this, the first network's playouts rank moves as the second's do, in a third of the time.
 */
static const int TILES_FOR_INSIGHT = 8;

/* A hand can be worked back only as far as its owner's last draw. */
static bool is_clue(const SeatView *view, int index)
{
    const Turn *turn = &view->history.turns[index];
    for (int i = index + 1; i < view->history.count; i++) {
        if (view->history.turns[i].seat == turn->seat && view->history.turns[i].kind == TURN_DRAW)
            return false;
    }
    return turn->kind == TURN_PLAY && turn->seat != view->seat;
}

static void follow_history(Belief *belief)
{
    const SeatView *view = belief->view;
    belief->board = board_at_start(view);
    belief->suspicion = (Suspicion){0};
    belief->clue_count = 0;
    for (int i = 0; i < view->history.count; i++) {
        const Turn *turn = &view->history.turns[i];
        if (is_clue(view, i))
            belief->clues[belief->clue_count++] =
                (Clue){belief->board, belief->suspicion, turn->move};
        if (belief->insight && turn->kind == TURN_PLAY)
            suspicion_follow(&belief->suspicion, &belief->insight->tells, &belief->board,
                             turn->move);
        board_follow(&belief->board, turn);
    }
}

bool belief_init(Belief *belief, const SeatView *view)
{
    belief->view = view;
    belief->insight = rules_have_partners(&view->rules) ? &TRAINED_INSIGHT : NULL;
    memset(belief->readings, 0, sizeof belief->readings);
    follow_history(belief);
    if (!sampler_init(&belief->sampler, view))
        return false;
    if (belief->insight)
        suspects_init(&belief->suspects, &belief->suspicion, &belief->board, view->seat,
                      view->hand);
    return true;
}

static const float *read_hand(Belief *belief, Seat seat, TileSet tiles)
{
    uint32_t key = tiles | (uint32_t)seat << TILE_COUNT;
    Reading *reading = &belief->readings[key * 0x9e3779b1U >> (32 - READING_BITS)];
    if (reading->key == key)
        return reading->odds;
    reading->key = key;
    /* A hand that is dealt more often than others counts for that much less each time. */
    float favour = 1;
    for (TileSet left = tiles; left;)
        favour *= suspicion_odds(&belief->suspicion, seat, tileset_pop(&left));
    for (Style style = 0; style < STYLE_COUNT; style++)
        reading->odds[style] = UNREAD[style] / favour;
    Hand hand = hand_of(tiles);
    for (int i = belief->clue_count - 1; i >= 0; i--) {
        const Clue *clue = &belief->clues[i];
        if (clue->board.turn == seat) {
            hand_add(&hand, move_tile(clue->move));
            Skill skill = {&TRAINED_NETWORK, belief->insight, &clue->suspicion, 0};
            style_weigh(&skill, &clue->board, &hand, clue->move, reading->odds);
        }
    }
    return reading->odds;
}

/* A deal, and how well each seat's hand in it explains their moves. */
typedef struct {
    Deal deal;
    float odds[MAX_SEATS][STYLE_COUNT];
    float alike[STYLE_COUNT]; /* that both opponents share each style; nil without partners */
    double likelihood;
} Candidate;

static double sum_of(const float odds[STYLE_COUNT])
{
    return odds[STYLE_SKILLED] + odds[STYLE_HASTY] + odds[STYLE_AIMLESS];
}

static void propose(Belief *belief, Rng *rng, Candidate *candidate)
{
    Seat own = belief->view->seat;
    *candidate = (Candidate){
        .deal = belief->insight ? suspects_deal(&belief->suspects, rng)
                                : sampler_deal(&belief->sampler, rng),
        .likelihood = 1,
    };
    for (Seat seat = 0; seat < candidate->deal.seats; seat++) {
        if (seat != own) {
            memcpy(candidate->odds[seat], read_hand(belief, seat, candidate->deal.hands[seat]),
                   sizeof candidate->odds[seat]);
            candidate->likelihood *= sum_of(candidate->odds[seat]);
        }
    }
    if (!belief->insight)
        return;
    Seat next = board_seat_after(&belief->board, own);
    float partners = (float)sum_of(candidate->odds[seat_partner(own)]);
    for (Style style = 0; style < STYLE_COUNT; style++)
        candidate->alike[style] = ALIKE * partners * candidate->odds[next][style] *
                                  candidate->odds[seat_partner(next)][style] / UNREAD[style];
    candidate->likelihood = (1 - ALIKE) * candidate->likelihood + sum_of(candidate->alike);
}

static bool happens(double odds, double total, Rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53 * total < odds;
}

static void draw_styles(const Belief *belief, const Candidate *candidate, Rng *rng, Style styles[])
{
    Seat own = belief->view->seat;
    for (Seat seat = 0; seat < candidate->deal.seats; seat++) {
        if (seat != own)
            styles[seat] = (Style)style_draw(candidate->odds[seat], STYLE_COUNT, rng);
    }
    if (belief->insight && happens(sum_of(candidate->alike), candidate->likelihood, rng)) {
        Seat next = board_seat_after(&belief->board, own);
        styles[next] = styles[seat_partner(next)] =
            (Style)style_draw(candidate->alike, STYLE_COUNT, rng);
    }
}

double belief_imagine(Belief *belief, Rng *rng, Playout *playout)
{
    /* Weighing a deal is cheaper than playing it out, so one is kept of several, in proportion to
     * its likelihood, and stands for them all. */
    Candidate kept;
    propose(belief, rng, &kept);
    double total = kept.likelihood;
    int more = belief->clue_count / (belief->insight ? CLUES_PER_SUSPECT : CLUES_PER_CANDIDATE);
    for (int i = 0; i < more; i++) {
        Candidate candidate;
        propose(belief, rng, &candidate);
        total += candidate.likelihood;
        if (happens(candidate.likelihood, total, rng))
            kept = candidate;
    }
    *playout = playout_new(&belief->view->rules, &TRAINED_NETWORK, &belief->board, &kept.deal);
    draw_styles(belief, &kept, rng, playout->styles);
    if (belief->insight && belief->view->line.length >= TILES_FOR_INSIGHT)
        playout_suspect(playout, belief->insight, &belief->suspicion);
    playout->rng.state = rng_next(rng);
    return total;
}
