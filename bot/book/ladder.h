/* Keeps each chat's ratings in step with its book. */
#pragma once

#include "storage/book/ratings.h"

/* Before this many, a rating is mostly luck. */
enum { MATCHES_TO_BE_RANKED = 10 };

/* Rates some of the entries that are not rated yet. It takes a few milliseconds at most. */
void ladder_catch_up(Db *db, ChatId chat);

/* The same, unless the book is still changing, so that the work would be lost. */
void ladder_keep_up(Db *db, ChatId chat);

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

enum { TREND_POINTS = 40 };

typedef struct {
    PersonId person;
    int shares[TREND_POINTS]; /* of wins, in thousandths; 0 before they were ranked */
} Trend;

/* The ladder at even steps between two times, for each who was ranked by the end. The caller frees
 * the array. */
GArray *ladder_trends(Db *db, ChatId chat, Instant from, Instant until);
Instant ladder_trend_time(Instant from, Instant until, int point);
