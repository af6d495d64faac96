/* The frame in which every network is learned from nothing by self-play: the schedule, the policy
 * gradient, the optimiser and the generated file.
 *
 * At each decision the legal moves are played out on the true deal. A player does not see that
 * deal, so over many rounds the results average to each move's worth given what it does see. A
 * network then follows the policy gradient, with an entropy bonus for staying undecided between
 * close moves: that keeps its chances useful for reading other people's play. */
#pragma once

#include <stdint.h>

typedef struct {
    float done;           /* the share of the steps, up to 1 */
    float rate;           /* the share of the full learning rate */
    float points_per_nat; /* the entropy bonus */
} Progress;

/* What a model's trainer gives the frame. */
typedef struct {
    const char *name;    /* as in `make train-NAME` */
    const char *header;  /* that declares the weights */
    const char *opening; /* of their definition */
    const char *closing;
    int networks; /* learned one after another */
    int usual_steps;
    float warm_up;        /* the rate is at its highest after about 1 / warm_up of the steps */
    float points_per_nat; /* at the end */
    float cooling;        /* how much greater that is at the start */
    void (*begin)(int network);
    void (*step)(Progress progress);
    void (*print)(void);
} Course;

/* Learns, and writes the weights as C on standard output. Returns the exit status. */
int trainer_main(int argc, char **argv, const Course *course);

/* One decision's moves. */
typedef struct {
    int count;
    const int *scores;
    const float *chances; /* 0 for a move that was not played out */
    const float *worths;  /* in points */
    float tried;          /* the sum of the chances */
} Trials;

/* The policy gradient: by how much to raise each move's score. */
void trainer_advantages(Trials trials, float points_per_nat, float advantages[]);

/* Adam's running moments of a weight's gradient. */
typedef struct {
    float mean;
    float square;
} Moments;

typedef struct {
    float rate;
    float decay;
    float noise_floor; /* slows the rows that are seldom seen */
    float square_rate; /* how quickly the second moment follows */
} Adam;

/* One step along a row, whose gradient it clears. */
void trainer_update(Adam adam, int count, float weights[], Moments moments[], float gradient[]);

/* Prints a row of a C array. */
void trainer_print_row(const int16_t *row, int count);
