/* What the match and the conversation work with. A front end sets `now`, and makes each call
 * within a transaction that it commits before it says anything. */
#pragma once

#include "bot/host/membership.h"
#include "bot/host/presence.h"
#include "bot/host/runtime/workers.h"
#include "bot/host/settings/config.h"
#include "core/random.h"
#include "storage/chats.h"

/* A table may look different now. */
typedef struct {
    GameId game;
    ChatId whole_chat; /* and so may the others of this chat; or 0 */
    ChatId pages_of;   /* or this chat's book, pads and tournaments */
} TableChange;

/* The last tap of a person's that did what it asked. */
typedef struct {
    uint64_t digest; /* of who tapped which button of which message */
    Instant at;
} LastTap;

enum { LAST_TAPS = 64 };

typedef struct Throttle Throttle;

typedef struct Bot Bot;

struct Bot {
    Db *db;
    const Config *config;
    Instant now;
    RandomSource random;  /* for deals, keys and the robots' seeds */
    const char *username; /* NULL away from Telegram */
    bool has_main_app;    /* BotFather knows the touch table, so a group's link can open it */
    MembershipSource memberships;
    const Throttle *throttle; /* NULL where messages have no limit */
    /* Whether the chat has no room for two messages now; NULL where it always has. */
    bool (*is_short_of_messages)(Bot *bot, ChatId chat);
    Presence *presence;    /* NULL without the touch table */
    GArray *changes;       /* of TableChange, which the touch table empties; or NULL */
    Workers *thinkers;     /* for robots' moves alone */
    Workers *reviewers;    /* for reviews, hints and the luck of the deals */
    Workers *readers;      /* for old notebooks; NULL where none can be sent */
    Instant import_due_at; /* for its next step */
    Instant stuck_at;      /* when something that was due could neither be done nor put off */
    Instant pruned_at;
    Instant tidied_at;
    LastTap last_taps[LAST_TAPS]; /* by user id, so a few people may share one */
};

static inline void bot_note_change(Bot *bot, TableChange change)
{
    if (bot->changes)
        g_array_append_val(bot->changes, change);
}
