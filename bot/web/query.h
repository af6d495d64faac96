/* What a page asks for, read from a request. docs/web.md lists the routes. */
#pragma once

#include "bot/chat/common/input/action.h"
#include "bot/web/http.h"
#include "core/line.h"

/* What the key in its path names. */
typedef enum { SUBJECT_ME, SUBJECT_TABLE, SUBJECT_CHAT } Subject;

/* Those before QUERY_MOVE only read, and can wait for a change. */
typedef enum {
    QUERY_HOME,
    QUERY_VIEW,
    QUERY_MENU,
    QUERY_SCORE,
    QUERY_ROUND,
    QUERY_BOOK,
    QUERY_HISTORY,
    QUERY_PERSON,
    QUERY_MATCH,
    QUERY_PAD,
    QUERY_TOURNAMENT,
    QUERY_PUZZLE,
    QUERY_MOVE,
    QUERY_ACTION,
    QUERY_REACTION
} QueryKind;

/* The room that a page has for the line, in its own pixels. */
typedef struct {
    int width;
    int height;
} Felt;

/* A page that is not being looked at says so once, so that it does not speak for another. */
typedef enum { ATTENTION_HERE, ATTENTION_LOST, ATTENTION_ELSEWHERE } Attention;

enum { VERSION_SIZE = 24, REACTION_NAME_SIZE = 16 };

/* The key of a person's own private chat, which the bot may not have met yet. */
enum { OWN_CHAT = 0 };

typedef struct {
    Subject subject;
    QueryKind kind;
    int64_t key;
    int number; /* of the round, person, match, pad or tournament */
    Felt felt;
    Attention attention;
    bool waits; /* for a view that differs from `after` */
    char after[VERSION_SIZE];
    Action filter;        /* of a book or a puzzle: as a page of the chat has it, with a `book` of
                             BOOK_COUNT for the        usual one */
    MoveList played;      /* by her, at a puzzle */
    char zone[ZONE_SIZE]; /* the phone's: any text */
    int position;
    int move;
    Action action;
    Action from; /* the page that the action's button was on */
    char reaction[REACTION_NAME_SIZE];
} Query;

#define QUERY_PREFIX "/api/"

/* HTTP_OK, or why it is refused. */
HttpStatus query_read(const HttpRequest *request, Query *query);
