/* What a page asks of a table, read from a request. docs/web.md lists the routes. */
#pragma once

#include "bot/chat/common/input/action.h"
#include "bot/web/http.h"

typedef enum { QUERY_VIEW, QUERY_ROUND, QUERY_MOVE, QUERY_ACTION, QUERY_REACTION } QueryKind;

/* The room that a page has for the line, in its own pixels. */
typedef struct {
    int width;
    int height;
} Felt;

/* A page that is not being looked at says so once, so that it does not speak for another. */
typedef enum { ATTENTION_HERE, ATTENTION_LOST, ATTENTION_ELSEWHERE } Attention;

enum { VERSION_SIZE = 24, REACTION_NAME_SIZE = 16 };

typedef struct {
    QueryKind kind;
    int64_t key;
    Felt felt;
    Attention attention;

    bool waits; /* for a view that differs from `after` */
    char after[VERSION_SIZE];
    int round;
    int position;
    int move;
    Action action;
    Action from; /* the page that the action's button was on */
    char reaction[REACTION_NAME_SIZE];
} Query;

#define QUERY_PREFIX "/api/tables/"

/* HTTP_OK, or why it is refused. */
HttpStatus query_read(const HttpRequest *request, Query *query);
