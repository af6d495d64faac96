/* A finished match, as it was counted at the time. */
#pragma once

#include "core/book.h"
#include "storage/types.h"

typedef int64_t EntryId;
typedef int64_t SeasonId;
typedef int64_t ImportId;

/* A real table may have more sides than any game that the bot deals. */
enum { MAX_ENTRY_SIDES = 4 };

/* Every CPU player is one member of a team, and so is everyone who is not on Telegram. */
#define THE_ROBOT NOBODY
#define THE_GUEST ((PersonId)(-1))

/* In a book without pairs, `second` is NOBODY. */
typedef struct {
    PersonId first;
    PersonId second;
} Team;

/* The same team in whichever order they are given: people first, oldest id first. */
static inline Team team_of(PersonId one, PersonId other)
{
    int64_t one_place = one > 0 ? one : INT64_MAX + one;
    int64_t other_place = other > 0 ? other : INT64_MAX + other;
    return one_place <= other_place ? (Team){one, other} : (Team){other, one};
}

static inline bool team_has(Team team, PersonId person)
{
    return team.first == person || team.second == person;
}

static inline bool team_equals(Team a, Team b)
{
    return a.first == b.first && a.second == b.second;
}

typedef struct {
    Team written;   /* as the match was entered */
    Team team;      /* as it is counted, after any joins; entries.c works it out */
    int score;      /* at the end */
    int rounds;     /* won */
    int best_round; /* the most points from one round */
} EntrySide;

typedef struct {
    EntryId id;
    ChatId chat;
    Book book;
    GameId game;       /* 0 for a match at the real table */
    PersonId added_by; /* of such a match */
    ImportId import;   /* that it came in with, or 0 */
    SeasonId season;   /* in which it ended, or 0; entries.c works it out */
    Instant ended_at;
    int month;     /* 202603, on the group's clock */
    int day;       /* 20260316 if only its day is known, and it is filed at noon; or 0 */
    Side winner;   /* or NO_SIDE */
    int comeback;  /* the most points by which the winners had trailed */
    bool shut_out; /* nobody else scored */
    int side_count;
    EntrySide sides[MAX_ENTRY_SIDES];
} Entry;

/* False of a past match whose points nobody remembered, and of a game that has none. */
static inline bool entry_has_score(const Entry *entry)
{
    bool scored = false;
    for (Side side = 0; side < entry->side_count; side++)
        scored |= entry->sides[side].score > 0;
    return scored;
}
