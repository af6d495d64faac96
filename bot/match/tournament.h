/* A tournament's life. The caller saves it. What a change makes possible is done when it is next
 * due, which is at once. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/match/tournaments.h"

Tournament tournament_new(const Chat *chat, int64_t topic, const Rules *rules);

Rules tournament_rules(const Tournament *tournament);
void tournament_set_rules(Tournament *tournament, const Rules *rules);

/* A list that nobody has touched for two days. */
bool tournament_is_forgotten(const Tournament *tournament, Instant now);

/* Their number, unless they have dropped out; or NO_ENTRANT. */
int tournament_find(const Tournament *tournament, PersonId person);

/* They have no account, so they can play only with real tiles. */
bool tournament_is_guest(Db *db, const Tournament *tournament, int entrant);

/* Of PersonId, for the caller to free. */
GArray *tournament_guests(Db *db, const Tournament *tournament);

/* Playing on phones again takes the guests off the list. */
void tournament_set_real_tiles(Bot *bot, Tournament *tournament, bool at_real_table);

/* False if the list is full. */
bool tournament_sign_up(Tournament *tournament, PersonId person);

/* Off the list; or, once it has begun, a robot plays the matches that are still to be dealt. */
void tournament_withdraw(Bot *bot, Tournament *tournament, PersonId person);

/* For someone who dropped out. False, with no change, if it is over. */
bool tournament_return(Bot *bot, Tournament *tournament, PersonId person);

/* False if there are too few. */
bool tournament_start(Bot *bot, Tournament *tournament);

/* For a match that was cut short. False if it is not one. */
bool tournament_settle(Bot *bot, Tournament *tournament, int fixture, bool play_again);

/* Without a winner. Its matches that are being played go on as ordinary ones. */
void tournament_call_off(Bot *bot, Tournament *tournament);
void tournament_bring_back(Bot *bot, Tournament *tournament);

/* For a match that is brought back: `old` has its number, and its game or pad. It takes the place
 * of a replay that has not begun, for the caller to discard. False if the replay has begun, or the
 * next tournament is open. */
bool tournament_take_back_match(Bot *bot, Tournament *tournament, const Fixture *old);

/* Gives a match another pad, with those who are here now. The caller discards the old one. */
void tournament_renew_pad(Bot *bot, Tournament *tournament, Fixture *fixture);

/* A match that has one of this one's players, and cannot give way to it; or NULL. */
const Fixture *tournament_find_obstacle(Db *db, const Tournament *tournament, int number);

/* Of its matches; or NULL. */
const Fixture *tournament_first_in_state(const Tournament *tournament, FixtureState state);

/* Bit n is set if entrant n is in a match now. */
unsigned tournament_who_plays(const Tournament *tournament);

typedef struct {
    News news; /* of the match that was dealt, if one was */
    Game game;
    PadId pad;        /* or the pad that was opened */
    Fixture gave_way; /* or one that waits again, as it was: its game or pad is to be discarded */
    bool needs_decision; /* a match has just been cut short, or only such are left */
} TournamentStep;

/* Takes in the results, then starts one match whose four are free, or has one give way. It ends the
 * tournament when there will be no more. */
void tournament_go_on(Bot *bot, Tournament *tournament, TournamentStep *step);
