/* Keeps each chat's ratings in step with its book. */
#pragma once

#include "storage/book/ratings.h"

/* Before this many, a rating is mostly luck. */
enum { MATCHES_TO_BE_RANKED = 10 };

/* Rates some of the entries that are not rated yet. It takes a few milliseconds at most. */
void ladder_catch_up(Db *db, ChatId chat);

/* Whether the ratings are still being worked out. */
bool ladder_is_behind(Db *db, ChatId chat);

typedef struct {
    PersonId person;
    int matches;
    int rank;            /* from 1; 0 before MATCHES_TO_BE_RANKED */
    int percent_of_wins; /* with an average partner, against average players; 0 without a rank */
} Ranking;

/* The ranked ones first, in an array that the caller frees. */
GArray *ladder_rankings(Db *db, ChatId chat);
