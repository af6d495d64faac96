/* A model is how the CPU player imagines a game: what it remembers of the moves so far, how each
 * style of player chooses, and how a round is played out. The inference and the search use only
 * this interface. */
#pragma once

#include "core/cpu/fast/rollout.h"
#include "core/cpu/general/rollout.h"
#include "core/cpu/guided_sampler.h"
#include "core/cpu/stakes.h"

/* What the whole table knows, in the model's own form. */
typedef union {
    struct {
        Board board;
        const Reranker *reranker; /* or NULL; with it, `tile_odds` is kept up */
        TileOdds tile_odds;
    } fast;
    struct {
        Situation situation;
        const GeneralNetwork *network;
    } general;
} PublicState;

/* An imagined round, ready to be played out. */
typedef union {
    FastRollout fast;
    GeneralRollout general;
} Rollout;

/* One sample of all that a seat cannot see. */
typedef struct {
    Deal deal; /* the hands as they are now, and the rest of the stock */
    Style styles[MAX_SEATS];
    Rng rng; /* for the players' choices */
} World;

/* What the inference and the search should assume, in one position. */
typedef struct {
    float hasty_spread; /* in pips */
    float alike;        /* the chance that two opponents share a style because they are partners */
    bool is_guided;     /* deals come from the guided sampler */
    int observations_per_candidate; /* each so many make one more deal worth weighing */
    double prior_deals;             /* how many rollouts the network's scores count for */
    bool prior_prunes;              /* they may also help to rule a move out */
} Tuning;

typedef struct {
    Tuning (*tuning)(const SeatView *view);

    /* The state before the view's first turn. The expert's may keep more, and score better. */
    void (*start)(PublicState *state, const SeatView *view, bool is_expert);
    void (*follow)(PublicState *state, const Turn *turn);

    /* The moves of the seat on turn, and how the skilled or the hasty style rates them. */
    void (*moves)(const PublicState *state, TileSet hand, MoveList *list);
    void (*score)(const PublicState *state, Style style, TileSet hand, const MoveList *list,
                  int scores[]);

    /* Called only where the tuning is guided. */
    void (*guide)(const PublicState *state, Guide *guide);

    /* The rollout borrows the view. */
    void (*set_up)(Rollout *rollout, const SeatView *view, const PublicState *state,
                   const World *world);

    /* The round as it would end after this move. Its history begins with the move. */
    void (*finish)(const Rollout *start, const SeatView *view, Move move, Round *finished);

    /* What stakes_round_worth() gives for that round, found more quickly. */
    double (*worth)(const Rollout *start, const SeatView *view, const Stakes *stakes, Move move);
} Model;
