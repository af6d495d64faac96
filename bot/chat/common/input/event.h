/* What a front end tells the conversation, and what it gets back at once. */
#pragma once

#include "bot/chat/common/input/action.h"
#include "storage/receipts.h"

/* Of the answer to a tap, in UTF-16 units. */
enum { MAX_ANSWER_LENGTH = 200 };

enum { MAX_JOINED = 16 };

typedef enum {
    EVENT_ACTIVITY, /* nothing for the bot, except that the chat is alive */
    EVENT_TEXT,
    EVENT_TAP,
    EVENT_BOT_ADDED,
    EVENT_BOT_REMOVED,    /* from a private chat: blocked */
    EVENT_RIGHTS_CHANGED, /* the bot's */
    EVENT_BOT_PINNED,     /* Telegram's own message about that */
    EVENT_MEMBER_LEFT,
    EVENT_MEMBERS_JOINED,
    EVENT_CHAT_MOVED, /* `chat_id` became the supergroup `other_id` */
} EventKind;

typedef enum {
    AUTHORITY_UNKNOWN,
    AUTHORITY_ADMIN,
    AUTHORITY_NONE,
    AUTHORITY_WITHHELD,   /* Telegram would not say */
    AUTHORITY_UNANSWERED, /* it could not be reached */
} Authority;

typedef struct {
    const char *id; /* NULL if none was sent */
    int64_t size;
    GBytes *bytes; /* once it has been fetched */
    bool has_failed;
} SentFile;

/* It borrows its strings, which are as they were sent. Only `from_web` and a file's id may be NULL.
 */
typedef struct {
    EventKind kind;
    int64_t chat_id; /* 0 for a tap that came without its message */
    bool is_private;
    const char *title;
    int64_t topic;
    int64_t user_id; /* 0 for someone who writes as the group or as a channel */
    const char *name;
    const char *surname;
    const char *username;
    const char *language;
    const char *text; /* what was typed, or the data of the button */
    Instant sent_at;  /* of what was typed, by Telegram's clock; or 0 */
    const char *tap_id;
    int64_t message_id;    /* of the message that arrived or was tapped; 0 if there is none */
    int64_t reply_to;      /* the message that it answers, or 0 */
    bool is_edit;          /* of a message that was sent a moment ago */
    bool numbers_messages; /* in this chat a gap in their ids shows how much was said */
    int64_t ephemeral_id;  /* of a command that the group did not see, or 0 */
    bool in_panel;
    const char *from_web; /* for a tap on the touch table alone: the menu that was open there */
    SentFile file;        /* with a text in private */
    Authority authority;
    int64_t other_id;           /* who left, or the chat's new id */
    int64_t joined[MAX_JOINED]; /* the first of those who did; the rest are 0 */
} Event;

#define EVENT_BLANK                                                                                \
    ((Event){.title = "",                                                                          \
             .name = "",                                                                           \
             .surname = "",                                                                        \
             .username = "",                                                                       \
             .language = "",                                                                       \
             .text = "",                                                                           \
             .tap_id = ""})

typedef struct {
    Answer answer; /* to a tap, for its sender alone */

    /* Instead of answering, find out whether the sender is an admin and hand the tap in again. */
    bool needs_authority;

    /* The same, once Bot.memberships has had an answer. */
    bool awaits_membership;

    /* The same, with the file fetched. */
    bool needs_file;

    /* The touch table's menus are not messages: it is told which page to show, or to close. */
    ActionText page;
    bool closes_page;
    ActionText leads_to; /* the table, pad or tournament that the tap has opened or asked for */
} Reply;

/* Whether the event is yet to be handled. */
static inline bool reply_is_put_off(const Reply *reply)
{
    return reply->needs_authority || reply->awaits_membership || reply->needs_file;
}
