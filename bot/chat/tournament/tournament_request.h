/* Finding the tournament that a button names, and saving a change to it. */
#pragma once

#include "bot/chat/common/request.h"
#include "storage/match/tournaments.h"

/* Each is false if the sender has been told why not. The last two are for those who are in it, or
 * for anyone if only guests are. */
bool tournament_request_find(Request *request, Tournament *tournament);
bool tournament_request_find_at_stage(Request *request, Stage stage, Tournament *tournament);
bool tournament_request_find_own(Request *request, Stage stage, Tournament *tournament);
bool tournament_request_may_decide(Request *request, const Tournament *tournament);

/* False, with a word to the sender, if the list is full. */
bool tournament_request_sign_up(Request *request, Tournament *tournament, PersonId person);

/* And has its message brought up to date. */
void tournament_request_save(Request *request, Tournament *tournament);
