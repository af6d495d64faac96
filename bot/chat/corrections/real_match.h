/* A match at the real table, as it is corrected: its pad, its entry, or both. */
#pragma once

#include "bot/book/pad.h"
#include "bot/chat/common/request.h"
#include "bot/chat/common/screens/canvas.h"
#include "storage/match/tournaments.h"

typedef struct {
    Pad pad;     /* with an id of 0 if only its result was entered */
    Entry entry; /* with an id of 0 while its pad is open */
} RealMatch;

/* By the action's `entry`, or else its `pad`. False unless it is in this chat's book, or open. */
bool real_match_load(Db *db, ChatId chat, const Action *action, RealMatch *match);

/* The same for a page. If it is false, the page has been rendered. */
bool real_match_for_page(Canvas *canvas, RealMatch *match);

/* The same, if the sender may change it. Otherwise change nothing. */
bool real_match_may_change(Request *request, Action action, RealMatch *match);

/* Opens a page of corrections for those who could use it. */
void handle_correction_page(Request *request);

bool real_match_took_part(Db *db, const RealMatch *match, PersonId person);

Action real_match_action(const RealMatch *match, Verb verb);

/* The page from which its corrections open. */
Action real_match_home(const RealMatch *match);

/* In the group's language, for what is said of a correction. */
Audience real_match_audience(const Request *request);

/* Saves a changed copy, which has its pad changed if it has one, and else its entry. False, with a
 * word to the sender, if it cannot be. */
bool real_match_save(Request *request, const RealMatch *before, RealMatch *match);

/* Tells the group who has changed what. After a tap, the menu goes back to the match. */
void real_match_announce(Request *request, const RealMatch *match, const char *before,
                         const char *now);

/* For a match without rounds: who won, if it has points, and whether that was a shut-out. False if
 * the best are level. */
bool real_match_judge(Db *db, Entry *entry);

/* False unless it is a tournament's. */
bool real_match_find_fixture(Db *db, const RealMatch *match, Tournament *tournament,
                             Fixture *fixture);

/* Whether a page may offer its reader to change it. */
bool real_match_is_viewers(const Canvas *canvas, const RealMatch *match);
