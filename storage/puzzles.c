#include "storage/puzzles.h"

#include "core/record.h"
#include "storage/book/joins.h"
#include "storage/match/advice.h"

/* In place of the answer. */
enum { PENDING = -1, SET_ASIDE = -2 };

typedef struct {
    int date;
    Record record;
    int answer;
} PuzzleRow;

static const Field PUZZLE_FIELDS[] = {KEY_FIELD(PuzzleRow, date),
                                      FIELD_AS(PuzzleRow, record.text, "record"),
                                      FIELD(PuzzleRow, answer)};
static const Mapping PUZZLES = MAPPING("puzzles", PuzzleRow, PUZZLE_FIELDS);

typedef struct {
    PuzzleTry attempt; /* but for this: */
    int move;
} TryRow;

static const Field TRY_FIELDS[] = {
    KEY_FIELD_AS(TryRow, attempt.person, "person"),
    KEY_FIELD_AS(TryRow, attempt.date, "date"),
    FIELD(TryRow, move),
    FIELD_AS(TryRow, attempt.is_right, "is_right"),
    FIELD_AS(TryRow, attempt.tried_at, "tried_at"),
};
static const Mapping TRIES = MAPPING("puzzle_tries", TryRow, TRY_FIELDS);

static const Field STREAK_FIELDS[] = {KEY_FIELD(Streak, chat), FIELD(Streak, length),
                                      FIELD(Streak, solved_on), FIELD(Streak, kept_until)};
static const Mapping STREAKS = MAPPING("puzzle_streaks", Streak, STREAK_FIELDS);

PuzzleState puzzles_load(Db *db, int date, Puzzle *puzzle)
{
    PuzzleRow row;
    if (!sql_load(db, &PUZZLES, &row, "date = ?1", WITH(INT(date))))
        return PUZZLE_UNASKED;
    if (row.answer < 0)
        return row.answer == PENDING ? PUZZLE_PENDING : PUZZLE_SET_ASIDE;
    Round *round = &puzzle->round;
    puzzle->answer = advice_move(row.answer);
    return record_replay(row.record.text, &PRESETS[PRESET_PARTNERSHIP].rules, round) == REPLAY_OK &&
                   round->line.length && round_check(round, SOLVER_SEAT, puzzle->answer) == MOVE_OK
               ? PUZZLE_READY
               : PUZZLE_UNASKED;
}

void puzzles_ask(Db *db, int date)
{
    sql_put(db, &PUZZLES, &(PuzzleRow){.date = date, .answer = PENDING});
}

void puzzles_save(Db *db, int date, const Puzzle *puzzle)
{
    Record record = puzzle ? record_of(&puzzle->round) : (Record){""};
    sql_run(db, "UPDATE puzzles SET record = ?2, answer = ?3 WHERE date = ?1 AND answer = ?4",
            WITH(INT(date), TEXT(record.text),
                 INT(puzzle ? advice_number(puzzle->answer) : SET_ASIDE), INT(PENDING)));
}

GArray *puzzles_pending(Db *db)
{
    return sql_integers(db, "SELECT date FROM puzzles WHERE answer = ?1", WITH(INT(PENDING)));
}

bool puzzles_load_try(Db *db, PersonId person, int date, PuzzleTry *attempt)
{
    TryRow row;
    bool found =
        sql_load(db, &TRIES, &row, "person = ?1 AND date = ?2", WITH(INT(person), INT(date)));
    *attempt = row.attempt;
    attempt->move = advice_move(row.move);
    return found;
}

void puzzles_save_try(Db *db, const PuzzleTry *attempt)
{
    sql_put(db, &TRIES, &(TryRow){*attempt, advice_number(attempt->move)});
}

GArray *puzzles_solvers(Db *db, ChatId chat, int date)
{
    return sql_integers(db,
                        "SELECT person FROM members CROSS JOIN puzzle_tries USING (person)"
                        " WHERE chat = ?1 AND present AND date = ?2 AND is_right ORDER BY tried_at",
                        WITH(INT(chat), INT(date)));
}

int puzzles_solved_by(Db *db, ChatId chat, PersonId person)
{
    return (int)sql_integer(
        db,
        "WITH RECURSIVE hers(id) AS (SELECT ?2 UNION SELECT person FROM hers JOIN joins ON kept = hers.id"
        " WHERE chat = ?1 AND state = ?3)"
        " SELECT count(DISTINCT date) FROM puzzle_tries WHERE person IN hers AND is_right",
        WITH(INT(chat), INT(person), INT(JOIN_MADE)));
}

Streak puzzles_load_streak(Db *db, ChatId chat)
{
    Streak streak;
    sql_load(db, &STREAKS, &streak, "chat = ?1", WITH(INT(chat)));
    streak.chat = chat;
    return streak;
}

void puzzles_save_streak(Db *db, const Streak *streak)
{
    sql_put(db, &STREAKS, streak);
}

GArray *puzzles_streaks_since(Db *db, int date)
{
    return sql_load_all(db, &STREAKS, "kept_until >= ?1", WITH(INT(date)));
}
