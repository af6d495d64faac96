/* How well each round was played, by those who have asked to know. */
#pragma once

#include <glib.h>

#include "core/coach/grade.h"
#include "storage/match/reviews.h"

typedef struct {
    RoundKey key;
    PersonId person;
    bool done;
    Grade grade;
} StoredGrade;

/* Without one it is false, and gives one that is pending and ready to be saved. */
bool grades_load(Db *db, RoundKey key, PersonId person, StoredGrade *stored);
void grades_save(Db *db, const StoredGrade *stored);

/* One that is pending, of the latest match. */
bool grades_find_pending(Db *db, StoredGrade *stored);

/* The GameId of the latest finished matches in which she had a seat, the latest first. Only each
 * chat's last few hundred are looked at. The caller frees the array. */
GArray *grades_matches_of(Db *db, PersonId person, int most);
