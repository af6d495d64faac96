/* What is worth telling of a season or a year, over every game. */
#pragma once

#include "bot/book/careers.h"
#include "bot/book/profile.h"
#include "bot/book/records.h"

/* Two people, by the results of the first; `person` is NOBODY if no two stand out. */
typedef struct {
    PersonId person;
    Relation relation;
} Duo;

typedef struct {
    int matches;
    GArray *careers; /* of Career, the champions first */
    guint champions;
    Duo best_pair;
    Duo rivalry; /* the opponents of whom even the one behind has won most often */
    BookRecord comeback;
} Summary;

Summary summary_of(Db *db, ChatId chat, int period);
void summary_clear(Summary *summary);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Summary, summary_clear)

/* The same rule among one person's opponents; or NULL. */
const Relation *summary_rivalry_among(const GArray *opponents);

/* All of them among the first of these careers, the greatest first, in an array of Duo that the
 * caller frees. */
GArray *summary_rivalries(Db *db, ChatId chat, int period, const GArray *careers);
