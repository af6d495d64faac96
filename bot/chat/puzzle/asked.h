/* The puzzle that a button names, as it stands for one person in one chat. */
#pragma once

#include "bot/chat/common/input/action.h"
#include "bot/host/bot.h"
#include "storage/puzzles.h"

enum { DAYS_OF_PRACTICE = 365 };

typedef struct {
    Action page; /* its PAGE_PUZZLE, always with a date or a game */
    bool exists; /* for this chat */
    PuzzleState state;
    Puzzle puzzle;   /* if that is PUZZLE_READY */
    bool is_todays;  /* so a try counts. Any other is for practice */
    PersonId finder; /* of one from a real round: its player, if she found the answer */
    ChatId home;     /* and the chat of that round */
    bool has_tried;  /* on its day */
    Move tried;
} Asked;

/* An action with neither a date nor a game means today's. */
Asked asked_load(Bot *bot, const Chat *chat, PersonId person, Action action);

/* Whether she may be told its answer. */
static inline bool asked_is_open(const Asked *asked)
{
    return asked->state == PUZZLE_READY && (asked->has_tried || !asked->is_todays);
}

/* VERB_SOLVE or PAGE_PROOF, for a move at this puzzle. */
Action asked_action(const Asked *asked, Verb verb, Move move);

/* False unless the action's move is a legal one. */
bool asked_read_move(const Asked *asked, Action action, Move *move);

/* An earlier day's. */
static inline bool asked_is_past(const Asked *asked)
{
    return !asked->is_todays && !asked->page.game;
}
