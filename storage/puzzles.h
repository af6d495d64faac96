/* Each day's puzzle, people's tries at it, and each chat's streak. A date is such as 20260316. */
#pragma once

#include <glib.h>

#include "core/puzzle/puzzle.h"
#include "storage/db/db.h"
#include "storage/types.h"

typedef enum { PUZZLE_UNASKED, PUZZLE_PENDING, PUZZLE_READY, PUZZLE_SET_ASIDE } PuzzleState;

/* One whose row is damaged counts as unasked. */
PuzzleState puzzles_load(Db *db, int date, Puzzle *puzzle);
void puzzles_ask(Db *db, int date);

/* Does nothing unless it is pending. NULL sets it aside. */
void puzzles_save(Db *db, int date, const Puzzle *puzzle);

/* The dates, in an array of int64_t that the caller frees. */
GArray *puzzles_pending(Db *db);

/* A person has one for each day, in whichever chat she made it. Practice is not kept. */
typedef struct {
    PersonId person;
    int date;
    Move move;
    bool is_right;
    Instant tried_at;
} PuzzleTry;

bool puzzles_load_try(Db *db, PersonId person, int date, PuzzleTry *attempt);
void puzzles_save_try(Db *db, const PuzzleTry *attempt);

/* The PersonId of the chat's present members who solved it, the first first. The caller frees it.
 */
GArray *puzzles_solvers(Db *db, ChatId chat, int date);

/* How many days a person has solved, with the accounts that this chat has joined to hers. */
int puzzles_solved_by(Db *db, ChatId chat, PersonId person);

typedef struct {
    ChatId chat;
    int length;
    int solved_on;  /* the latest date that counted */
    int kept_until; /* the same, or a later one that was excused */
} Streak;

/* One of no length if there is none. */
Streak puzzles_load_streak(Db *db, ChatId chat);
void puzzles_save_streak(Db *db, const Streak *streak);

/* Those kept until this date or later, in an array of Streak that the caller frees. */
GArray *puzzles_streaks_since(Db *db, int date);
