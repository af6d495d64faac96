/* What should be on screen. A post is one of the bot's messages, with the version that is wanted
 * and the version that is shown. It is rendered when it is sent, so changes in between merge. */
#pragma once

#include <glib.h>

#include "storage/db/db.h"
#include "storage/types.h"

/* Stored by number. */
typedef enum {
    POST_PANEL,  /* in a group, for one person's eyes: their hand, or a page */
    POST_TABLE,  /* a lobby, then one round's table, then that round's result */
    POST_ENDING, /* the winner of a match */
    POST_HAND,   /* a person's hand, in their private chat */
    POST_NOTE,   /* fixed words, said once */
    POST_MENU,   /* a page, which its buttons turn */
    POST_DELETE, /* a message to take away; with a person, their panel */
    POST_STRIP,  /* one that is too old for that, to take the buttons off */
    POST_RESULT, /* of a group's round, in the private chat of someone who played it from there */
    POST_PIN,    /* a message to pin */
    POST_UNPIN,
    POST_SCOREBOARD, /* a page that belongs to everyone and stays current: standings, or a pad */
    POST_BULLETIN,   /* a page that tells or asks everyone something: kept current, never moved */
    POST_FILE,       /* a document, made when it is sent: a book's export, or a backup */
} PostKind;

/* Who is waiting for a post, the most pressing first. Stored by number. */
typedef enum {
    URGENCY_ASKED,     /* what a tap or a command just asked for */
    URGENCY_LIVE,      /* a table that has changed, or a result */
    URGENCY_TURN_HAND, /* the panel of someone whose turn has come or gone */
    URGENCY_HAND,      /* anyone else's hand */
    URGENCY_NOTICE,
    URGENCY_CLEAN_UP,
    URGENCY_COUNT
} Urgency;

enum { ACTION_SIZE = 192, NOTE_SIZE = 1536, LABEL_SIZE = 128, TAP_ID_SIZE = 65 };

typedef struct {
    PostId id;
    ChatId chat;
    int64_t topic;
    GameId game;
    PostKind kind;
    int round;              /* of a panel: the position at which its `text` was said */
    PersonId person;        /* whose hand or menu it is, or who caused the note */
    char page[ACTION_SIZE]; /* the action that opens the page; for a note, its button's */
    char text[NOTE_SIZE]; /* a note's words, a panel's answer, or the line that a menu asks about */
    char label[LABEL_SIZE];   /* a note's button */
    char tap_id[TAP_ID_SIZE]; /* the tap that lets a panel be sent */
    int64_t answers_command;  /* or the ephemeral command that does */

    int64_t message_id; /* 0 until it has been sent */
    bool is_picture;
    bool is_pinned;
    bool is_for_all;    /* in the group's language, whoever caused it */
    int buried;         /* under how many later messages, as far as the bot can tell */
    Instant expires_at; /* when a menu clears itself away, or 0 */
    int wanted;
    int shown;
    int turns_shown; /* of its round, by a table */
    int64_t digest;  /* of the screen that the message shows, or 0 if that is not known */
    Urgency urgency;
    int anew_version;  /* until this one is shown, it is to be posted at the bottom, not edited */
    int alert_version; /* until this one is shown, it is to get someone's attention */
    bool is_reminder;  /* that version repeats a notice */
    bool text_only;    /* its picture could not be sent */
    int failures;      /* in a row */
    Instant queued_at;
    Instant due_at;     /* when to try sending; 0 while it is up to date */
    Instant rest_until; /* a panel's own pace, or a rest for a post that keeps failing */
} Post;

static inline bool post_is_anew(const Post *post)
{
    enum { OUT_OF_SIGHT = 10 };
    return post->message_id == 0 || post->anew_version > post->shown ||
           post->buried >= OUT_OF_SIGHT;
}

static inline bool post_is_alert(const Post *post)
{
    return post->alert_version > post->shown;
}

/* It is not one of a game's own messages. */
static inline bool post_is_reply(const Post *post)
{
    return post->kind == POST_NOTE || post->kind == POST_MENU || post->kind == POST_FILE;
}

static inline bool post_is_shared_page(const Post *post)
{
    return post->kind == POST_SCOREBOARD || post->kind == POST_BULLETIN;
}

/* It is worth showing however late. */
static inline bool post_is_games_own(const Post *post)
{
    return post->kind == POST_TABLE || post->kind == POST_ENDING || post->kind == POST_RESULT ||
           post_is_shared_page(post);
}

/* It shows nothing, and does something to another message. */
static inline bool post_is_chore(const Post *post)
{
    return post->kind == POST_DELETE || post->kind == POST_STRIP || post->kind == POST_PIN ||
           post->kind == POST_UNPIN;
}

bool posts_load(Db *db, PostId id, Post *post);

/* Each gives the stored post; or else a new one, with an id of 0, that is ready to be wanted. */
Post posts_table(Db *db, ChatId chat, int64_t topic, GameId game, int round);
Post posts_hand(Db *db, ChatId chat, GameId game, PersonId person);
Post posts_scoreboard(Db *db, ChatId chat, int64_t topic, const char *page); /* or its bulletin */
Post posts_panel(Db *db, ChatId chat, int64_t topic, PersonId person, GameId game); /* 0: any */
Post posts_personal(Db *db, PostKind kind, ChatId chat, int64_t topic, PersonId person);

/* The panel, or else the post in the chat, that is shown as this message. */
bool posts_find_panel(Db *db, ChatId chat, PersonId person, int64_t message_id, Post *post);
bool posts_find_message(Db *db, ChatId chat, int64_t message_id, Post *post);

void posts_save(Db *db, Post *post);
void posts_delete(Db *db, PostId id);

typedef enum {
    SHOW_IN_PLACE,
    SHOW_ANEW,
    SHOW_WITH_ALERT,
    SHOW_AS_NOTICE,   /* with an alert, when nothing has changed and nobody is looking */
    SHOW_AS_REMINDER, /* the same again, hours later */
} Showing;

/* Makes due all of a chat's posts that were put off. */
void posts_revive(Db *db, ChatId chat, Instant now);

/* Asks for a new version to be shown, and saves the post. */
void posts_want(Db *db, Post *post, Showing showing, Instant now);

/* Asks for a new version of each panel and private message that shows a hand of this game.
 * False if there is none. */
bool posts_want_hands(Db *db, GameId game, Instant now);

/* The same for each of a chat's scoreboards. */
void posts_want_scoreboards(Db *db, ChatId chat, Instant now);

/* The same for each post, in any chat, that shows a page with this spelling and any arguments. */
void posts_want_page(Db *db, const char *spelling, Instant now);

/* Puts one person's ahead of the others. */
void posts_hurry_hand(Db *db, GameId game, PersonId person, Instant now);

/* For a start: a message that was being edited may show either version. */
void posts_doubt_unsent(Db *db);

/* Has the message that shows this post deleted, and forgets the post. */
void posts_retire(Db *db, const Post *post, Instant now);

/* The same for each message that names the winner of a match. */
void posts_retire_endings(Db *db, GameId game, Instant now);

/* The same for all of a game's messages: its tables, hands and panels. */
void posts_retire_game(Db *db, GameId game, Instant now);

/* Has one message deleted, pinned or unpinned, in the chat and topic of `post`. */
void posts_add_chore(Db *db, PostKind chore, const Post *post, int64_t message_id, Instant now);

/* A message has arrived below the tables of this topic. Its id is 0 where ids say nothing. */
void posts_bury_tables(Db *db, ChatId chat, int64_t topic, int64_t message_id);

/* When the next menu expires, or NEVER; and one that has. */
Instant posts_next_expiry(Db *db);
bool posts_find_expired(Db *db, Instant now, Post *post);

/* Whether a message with buttons is live in the topic, or on its way. */
bool posts_offer_a_tap(Db *db, ChatId chat, int64_t topic);

/* The chat's menus, and its panels that show a page, in an array of Post that the caller frees. */
GArray *posts_menus(Db *db, ChatId chat);

/* A note or a file is a post only until it has been sent. */
bool posts_has_file(Db *db, ChatId chat, const char *page);
int posts_count_notes(Db *db, ChatId chat, PersonId person);
void posts_drop_notes(Db *db, ChatId chat);

/* For when the ids of a chat's messages have become void. Its tables are posted anew. */
void posts_renew_chat(Db *db, ChatId chat, Instant now);

/* For when a topic has been deleted. Its table is posted anew, outside any topic. */
void posts_leave_topic(Db *db, ChatId chat, int64_t topic, Instant now);

/* For when the chats may show anything, as after a restore. Every table is posted anew. */
void posts_renew_all(Db *db, Instant now);
