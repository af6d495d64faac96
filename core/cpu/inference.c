#include "core/cpu/inference.h"

#include "core/cpu/models.h"

#include <string.h>

/* How likely each style is, before a player has moved. */
static const float STYLE_PRIOR[STYLE_COUNT] = {
    [STYLE_SKILLED] = 0.6F, [STYLE_HASTY] = 0.3F, [STYLE_AIMLESS] = 0.1F};

/* Keener than in training, where the network has to explore. */
static const float SKILLED_SPREAD = 0.7F * SCORE_SCALE;
static const float LAPSES = 0.05F; /* the share of moves that follow no style */

/* A hand can be worked back only as far as its owner's last draw. */
static bool is_observed(const SeatView *view, int index)
{
    const Turn *turn = &view->history.turns[index];
    for (int i = index + 1; i < view->history.count; i++) {
        if (view->history.turns[i].seat == turn->seat && view->history.turns[i].kind == TURN_DRAW)
            return false;
    }
    return turn->kind == TURN_PLAY && turn->seat != view->seat;
}

bool inference_init(Inference *inference, const SeatView *view)
{
    const Model *model = model_for(&view->rules);
    inference->view = view;
    inference->model = model;
    inference->tuning = model->tuning(view);
    inference->observation_count = 0;
    memset(inference->cache, 0, sizeof inference->cache);
    model->start(&inference->state, view, true);
    for (int i = 0; i < view->history.count; i++) {
        const Turn *turn = &view->history.turns[i];
        if (is_observed(view, i))
            inference->observations[inference->observation_count++] =
                (Observation){inference->state, turn->seat, turn->move};
        model->follow(&inference->state, turn);
    }
    if (!sampler_init(&inference->sampler, view))
        return false;
    if (inference->tuning.is_guided) {
        model->guide(&inference->state, &inference->guide);
        guided_sampler_init(&inference->guided_sampler, view, &inference->guide);
    }
    return true;
}

static float chance_of(const MoveList *list, const int scores[], float spread, int index)
{
    float chances[TILE_COUNT];
    policy_chances(scores, list->count, spread, chances);
    return chances[index] * (1 - LAPSES) + LAPSES / (float)list->count;
}

/* Multiplies each style's odds by the chance that it would have played the move from this hand. */
static void weigh_move(const Inference *inference, const Observation *observation, TileSet hand,
                       float odds[STYLE_COUNT])
{
    const Model *model = inference->model;
    MoveList list;
    model->moves(&observation->before, hand, &list);
    if (list.count <= 1)
        return;
    int index = move_list_find(&list, observation->move);
    int scores[TILE_COUNT];
    model->score(&observation->before, STYLE_SKILLED, hand, &list, scores);
    odds[STYLE_SKILLED] *= chance_of(&list, scores, SKILLED_SPREAD, index);
    model->score(&observation->before, STYLE_HASTY, hand, &list, scores);
    odds[STYLE_HASTY] *= chance_of(&list, scores, inference->tuning.hasty_spread, index);
    odds[STYLE_AIMLESS] /= (float)list.count;
}

static const float *weigh_hand(Inference *inference, Seat seat, TileSet hand)
{
    uint32_t key = hand | (uint32_t)seat << TILE_COUNT;
    Likelihood *entry = &inference->cache[key * 0x9e3779b1U >> (32 - LIKELIHOOD_CACHE_BITS)];
    if (entry->key == key)
        return entry->odds;
    entry->key = key;
    /* A hand that is dealt more often than others counts for that much less each time. */
    float favour = 1;
    for (TileSet left = inference->tuning.is_guided ? hand : 0; left;)
        favour *= inference->guide.odds[seat][tileset_pop(&left)];
    for (Style style = 0; style < STYLE_COUNT; style++)
        entry->odds[style] = STYLE_PRIOR[style] / favour;
    for (int i = inference->observation_count - 1; i >= 0; i--) {
        const Observation *observation = &inference->observations[i];
        if (observation->seat == seat) {
            hand |= tileset_of(move_tile(observation->move));
            weigh_move(inference, observation, hand, entry->odds);
        }
    }
    return entry->odds;
}

/* A deal, and how well each seat's hand in it explains their moves. */
typedef struct {
    Deal deal;
    float odds[MAX_SEATS][STYLE_COUNT];
    float alike[STYLE_COUNT]; /* that both opponents share each style */
    double likelihood;
} Candidate;

static double sum_of(const float odds[STYLE_COUNT])
{
    return odds[STYLE_SKILLED] + odds[STYLE_HASTY] + odds[STYLE_AIMLESS];
}

static void propose(Inference *inference, Rng *rng, Candidate *candidate)
{
    Seat own = inference->view->seat;
    candidate->deal = inference->tuning.is_guided
                          ? guided_sampler_deal(&inference->guided_sampler, rng)
                          : sampler_deal(&inference->sampler, rng);
    candidate->likelihood = 1;
    for (Seat seat = 0; seat < candidate->deal.seats; seat++) {
        if (seat != own) {
            memcpy(candidate->odds[seat], weigh_hand(inference, seat, candidate->deal.hands[seat]),
                   sizeof candidate->odds[seat]);
            candidate->likelihood *= sum_of(candidate->odds[seat]);
        }
    }
    float alike = inference->tuning.alike;
    if (alike == 0)
        return;
    Seat next = (own + 1) % MAX_SEATS;
    float partners = (float)sum_of(candidate->odds[seat_partner(own)]);
    for (Style style = 0; style < STYLE_COUNT; style++)
        candidate->alike[style] = alike * partners * candidate->odds[next][style] *
                                  candidate->odds[seat_partner(next)][style] / STYLE_PRIOR[style];
    candidate->likelihood = (1 - alike) * candidate->likelihood + sum_of(candidate->alike);
}

static bool happens(double odds, double total, Rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53 * total < odds;
}

static void draw_styles(const Inference *inference, const Candidate *candidate, Rng *rng,
                        Style styles[])
{
    Seat own = inference->view->seat;
    for (Seat seat = 0; seat < candidate->deal.seats; seat++)
        styles[seat] = seat == own ? STYLE_SKILLED
                                   : (Style)policy_draw(candidate->odds[seat], STYLE_COUNT, rng);
    if (inference->tuning.alike > 0 &&
        happens(sum_of(candidate->alike), candidate->likelihood, rng)) {
        Seat next = (own + 1) % MAX_SEATS;
        styles[next] = styles[seat_partner(next)] =
            (Style)policy_draw(candidate->alike, STYLE_COUNT, rng);
    }
}

double inference_sample(Inference *inference, Rng *rng, Rollout *rollout)
{
    /* Weighing a deal is cheaper than playing it out, so one is kept of several, in proportion to
     * its likelihood, and stands for them all. The more moves seen, the more the deals differ. */
    Candidate kept = {0};
    propose(inference, rng, &kept);
    double total = kept.likelihood;
    int more = inference->observation_count / inference->tuning.observations_per_candidate;
    Candidate candidate = {0};
    for (int i = 0; i < more; i++) {
        propose(inference, rng, &candidate);
        total += candidate.likelihood;
        if (happens(candidate.likelihood, total, rng))
            kept = candidate;
    }
    World world = {.deal = kept.deal};
    draw_styles(inference, &kept, rng, world.styles);
    world.rng.state = rng_next(rng);
    inference->model->set_up(rollout, inference->view, &inference->state, &world);
    return total;
}
