#include "tests/tools/trainer/tell_learner.h"

/* Many circumstances share the blame for each error, and a suit's is that of seven tiles. */
static const float SUIT_PACE = 0.08F;
static const float TILE_PACE = 0.2F;

void testimony_add(Testimony *testimony, const Board *board, Move move)
{
    testimony->tells[board->turn][testimony->counts[board->turn]++] = tells_rows(board, move);
}

void testimony_check(Testimony *testimony, const FastRollout *rollout, const Marginals *marginals)
{
    const Board *board = &rollout->board;
    for (int place = NEXT; place <= PREVIOUS; place++) {
        Seat seat = (board->turn + place) % MAX_SEATS;
        float errors[TILE_COUNT] = {0};
        for (TileSet unseen = board->unplayed.tiles & ~rollout->hands[board->turn].tiles; unseen;) {
            Tile tile = tileset_pop(&unseen);
            float held = tileset_has(rollout->hands[seat].tiles, tile);
            errors[tile] = held - marginals->holds[tile][place];
        }
        for (int i = 0; i < testimony->counts[seat]; i++) {
            for (int tile = 0; tile < TILE_COUNT; tile++)
                testimony->errors[seat][i][tile] += errors[tile];
        }
    }
}

static inline void push(float *restrict row, int16_t *restrict rounded,
                        const float *restrict pushes, int count, float rate)
{
    for (int i = 0; i < count; i++) {
        row[i] += rate * TELL_SCALE * pushes[i];
        rounded[i] = (int16_t)row[i];
    }
}

static void study_tell(TellLearner *learner, const TellRows *tell, const float *errors, float rate,
                       Tells *tells)
{
    push(learner->of_move[tell->move], tells->of_move[tell->move], errors, TILE_COUNT, rate);
    float pushes[TELL_GROUPS] = {0};
    for (int group = 0; group < TELL_GROUPS; group++) {
        for (TileSet tiles = tell->groups[group]; tiles;)
            pushes[group] += errors[tileset_pop(&tiles)];
        pushes[group] *= group < SUIT_ROLES ? SUIT_PACE : TILE_PACE;
    }
    for (int i = 0; i < TELL_CIRCUMSTANCES; i++) {
        int row = tell->circumstances[i];
        push(learner->of_circumstance[row], tells->of_circumstance[row], pushes, TELL_GROUPS, rate);
    }
}

void tell_learner_study(TellLearner *learner, const Testimony *testimony, float rate, Tells *tells)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        for (int i = 0; i < testimony->counts[seat]; i++)
            study_tell(learner, &testimony->tells[seat][i], testimony->errors[seat][i], rate,
                       tells);
    }
}
