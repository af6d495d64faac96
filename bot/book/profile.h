/* One person's results in every game: with each partner, and against each opponent. */
#pragma once

#include <glib.h>

#include "storage/book/entry.h"
#include "storage/db/db.h"

/* Fewer matches than this say nothing about two people. */
enum { MATCHES_FOR_A_CLAIM = 5, FORM_LENGTH = 8 };

typedef struct {
    ChatId chat; /* one that knows the other's name */
    PersonId other;
    int won;
    int lost; /* against an opponent: the matches which that opponent won */
} Relation;

typedef struct {
    Instant ended_at;
    bool won;
} Result;

typedef struct {
    int won;
    int lost;
    int longest_streak; /* of wins, in all time */
    GArray *partners;   /* of Relation, those met most often first; robots and guests too */
    GArray *opponents;
    GArray *form; /* of Result: the latest few of all time, newest first */
} Profile;

Profile profile_new(void);
void profile_clear(Profile *profile);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Profile, profile_clear)

/* Adds what one chat's book says of this record. */
void profile_add(Profile *profile, Db *db, ChatId chat, PersonId person, int period);

/* With zeroes if the two have not met. */
Relation profile_find(const GArray *relations, PersonId other);

/* The person with or against whom they do best, or worst. Each is NULL unless there have been
 * enough matches, and most of them went that way. */
const Relation *profile_best(const GArray *relations);
const Relation *profile_worst(const GArray *relations);

/* The share of wins, with one win and one loss added so that a lucky 5–0 does not beat 45–5. */
double relation_merit(const Relation *relation);
