/* How well a seat played a round: the points that its choices gave away, and in what way. */
#pragma once

#include "core/cpu/budget.h"
#include "core/round.h"

/* Stored by number: add new values at the end. */
typedef enum {
    MISTAKE_FREES_OPPONENT,
    MISTAKE_STRANDS_SELF,
    MISTAKE_STRANDS_PARTNER,
    MISTAKE_BLOCK,
    MISTAKE_KEEPS_WEIGHT,
    MISTAKE_POINTS_IN_PLAY,
    MISTAKE_COUNT
} Mistake;

/* Sums, so that rounds add up. */
typedef struct {
    int choices; /* among two moves or more */
    double lost; /* points, against the expert's choice */
    double lost_squares;
    int mistakes[MISTAKE_COUNT];
} Grade;

/* More deals find more fault, so figures compare only if this never changes. */
enum { GRADE_SAMPLES = 1000 };

/* Whether rounds under these rules are played for points. */
bool grade_applies(const Rules *rules);

/* Of the seat's choices in a finished round, but for a stand-in's, and those in `left_out` (bit n
 * for the move with n chosen before it). The budget gives only a way to call it off. */
Grade grade_round(const Round *round, Seat seat, unsigned left_out, const CpuBudget *budget);

void grade_add(Grade *sum, const Grade *more);

/* Points for each choice, and their standard error. It must have a choice. */
double grade_mean(const Grade *grade);
double grade_error(const Grade *grade);

/* MISTAKE_COUNT unless one kind was made several times, and more often than any other. */
Mistake grade_commonest_mistake(const Grade *grade);
