/* What happens while a table waits for a move: notices, reminders, and robots' turns.
 * Nothing is timed until a front end has shown the position. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/match/games.h"
#include "storage/people.h"

/* Each of these saves the game. */

/* A turn begins, or begins again, with a notice for someone who is away. */
MUST_SHOW News deadlines_begin_turn(Bot *bot, Game *game);

/* For a robot's turn right after a robot's move, which the chat shows only when the run has ended.
 */
void deadlines_continue_run(Bot *bot, Game *game);

/* Whether a robot is on turn in a chat that is short of messages. It then moves without waiting for
 * the table to be shown, so that one edit has its move and the one before. */
bool deadlines_robot_may_hurry(Bot *bot, const Game *game);

/* One of its players has come to the touch table. */
void deadlines_web_opened(Bot *bot, Game *game);

typedef enum { NO_NOTICE, NOTICE_GIVEN, NOTICE_ON_ITS_WAY } NoticeState;

/* For a front end to say that the present position has been shown. */
void deadlines_position_shown(Bot *bot, Game *game, NoticeState notice);

/* The turn's notice did not reach its person, and is being given another way. */
void deadlines_notice_again(Bot *bot, Game *game);

/* Works out the next deadline, as after a change of settings. */
void deadlines_schedule(Bot *bot, Game *game);

/* Does what is due. */
MUST_SHOW News deadlines_wake(Bot *bot, Game *game);

typedef enum { NUDGE_OK, NUDGE_NOT_YET, NUDGE_USED, NUDGE_AT_NIGHT, NUDGE_ONESELF } NudgeStatus;

NudgeStatus deadlines_nudge_status(Bot *bot, const Game *game, PersonId by);

/* One more notice, from someone who is waiting. Unless it is NUDGE_OK, nothing changes. */
MUST_SHOW News deadlines_nudge(Bot *bot, Game *game, PersonId by);

/* Whether they have acted in this chat so lately that they are taken to be looking at it. */
bool deadlines_is_looking(Bot *bot, ChatId chat, PersonId person);

/* Those who keep others waiting and are awake. Returns how many there are. */
int deadlines_people_to_tell(Bot *bot, const Game *game, Person people[2]);

/* Whether the seat's player has been away so long that others may act for them. */
bool deadlines_is_overdue(const Game *game, Seat seat, Instant now);
