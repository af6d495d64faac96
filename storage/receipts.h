/* The latest few thousand updates, so that a repeat counts once and gets the same answer. */
#pragma once

#include "storage/db/db.h"
#include "storage/types.h"

/* Telegram allows 200 UTF-16 units, of up to three bytes each. */
enum { ANSWER_SIZE = 601 };

typedef struct {
    char text[ANSWER_SIZE];
    bool popup; /* false: a toast */
} Answer;

/* False if the update is new. */
bool receipts_find(Db *db, int64_t update_id, Instant now, Answer *answer);
void receipts_add(Db *db, int64_t update_id, Instant now, const Answer *answer);

/* Answers can hold names, so erasing a name erases them too. */
void receipts_forget_answers(Db *db);
