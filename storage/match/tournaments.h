/* A tournament, from its list of names to its winner. */
#pragma once

#include <glib.h>

#include "core/cpu/cpu.h"
#include "core/pairings.h"
#include "storage/book/entry.h"
#include "storage/db/db.h"
#include "storage/match/game.h"

typedef struct {
    TournamentId tournament;
    int number;
    PersonId written; /* who signed up */
    PersonId person;  /* the same after any joins */
    bool dropped_out; /* a robot plays their matches */
    bool is_winner;
} Entrant;

/* Stored by number. */
typedef enum {
    FIXTURE_WAITING,
    FIXTURE_PLAYING,
    FIXTURE_PLAYED,
    FIXTURE_CUT_SHORT, /* to be played again or skipped */
    FIXTURE_SKIPPED,
} FixtureState;

/* One of its matches. It keeps its own result, which outlasts the erasing of a book. */
typedef struct {
    TournamentId tournament;
    int number;
    Pairing pairing;
    FixtureState state;
    GameId game;
    PadId pad;     /* with real tiles: its pad, unless only its result was given */
    EntryId entry; /* and its result in the book, once it has one */
    Side winner;
    int score[2];
    unsigned absent; /* bit n: a robot or a guest plays it, or finished it, for entrant n */
} Fixture;

static inline bool fixture_is_settled(const Fixture *fixture)
{
    return fixture->state == FIXTURE_PLAYED || fixture->state == FIXTURE_SKIPPED;
}

static inline bool fixture_is_same_play(const Fixture *one, const Fixture *other)
{
    return one->game == other->game && one->pad == other->pad;
}

typedef struct {
    TournamentId id;
    ChatId chat;
    int64_t topic;
    Stage stage; /* in STAGE_LOBBY, people are signing up */
    Partnering partnering;
    bool at_real_table; /* each match is then a pad */
    RulesText rules;
    CpuLevel level;
    Book book;
    int month; /* in which it ended, as in Entry */
    Instant ended_at;
    Instant due_at;     /* when to take in results and deal what can be dealt, or 0 */
    Instant changed_at; /* by a person */
    int entrant_count;
    Entrant entrants[MAX_ENTRANTS];
    int fixture_count;
    Fixture fixtures[MAX_FIXTURES];
} Tournament;

/* Their number, even if they have dropped out; or NO_ENTRANT. */
static inline int tournament_find_ever(const Tournament *tournament, PersonId person)
{
    for (int i = 0; i < tournament->entrant_count; i++) {
        if (tournament->entrants[i].person == person)
            return i;
    }
    return NO_ENTRANT;
}

bool tournaments_load(Db *db, TournamentId id, Tournament *tournament);
void tournaments_save(Db *db, Tournament *tournament);
void tournaments_delete(Db *db, TournamentId id);

/* Gives each of the chat's that has ended the month of its end. */
typedef int (*MonthOf)(const void *context, Instant instant);
void tournaments_refile(Db *db, ChatId chat, MonthOf month_of, const void *context);

/* Each gives 0 if there is none. */
TournamentId tournaments_find_open(Db *db, ChatId chat, int64_t topic);
TournamentId tournaments_find_last_won(Db *db, ChatId chat, Instant since);
TournamentId tournaments_find_due(Db *db, Instant now);

/* The caller frees the array of TournamentId. */
GArray *tournaments_open_in(Db *db, ChatId chat);

Instant tournaments_next_due(Db *db);

/* Does nothing to one that has ended, unless it is due already. */
void tournaments_set_due(Db *db, TournamentId id, Instant at);

/* The match of a tournament that this pad is for, or that has this entry as its result. */
bool tournaments_find_fixture(Db *db, PadId pad, Fixture *fixture);
bool tournaments_find_result(Db *db, EntryId entry, Fixture *fixture);

/* Makes due the one that counts on this pad or entry, even if it has been won. Either may be 0. */
void tournaments_note_correction(Db *db, PadId pad, EntryId entry);

typedef struct {
    PersonId person;
    int titles;
} Champion;

/* Those who have won most in this month, year or ALL_TIME, for the caller to free. */
GArray *tournaments_champions(Db *db, ChatId chat, Book book, int period, int most);

/* Whether this match at the real table was one of a tournament's. */
bool tournaments_has_entry(Db *db, EntryId entry);
