/* A family and its chats, for testing whole conversations: the real conversation and database,
 * with a clock that the test moves and a front end that keeps every message. */
#pragma once

#include "bot/chat/common/input/event.h"
#include "bot/chat/outbox.h"
#include "bot/text/tiles.h"
#include "storage/match/games.h"

#define GROUP (-4001)
#define OTHER_GROUP (-4002)

/* A user's id is also that of their private chat. */
enum { AMINA = 101, KARIM, LINA, YACINE, GUEST, USER_LIMIT };

/* The relatives who come when there are more people than seats. */
enum { OMAR = USER_LIMIT, NADIA, SAMI, MERIEM, RIAD, SOFIA, WALID, ZOHRA, CROWD_LIMIT };

typedef struct {
    int64_t chat;
    int64_t topic;
    int64_t id;
    int64_t receiver; /* of a panel */
    PostKind kind;
    GameId game;
    Verb page; /* these two as last edited */
    Screen screen;
    Instant posted_at;
    bool made_sound;            /* when it was posted */
    bool mentions[CROWD_LIMIT]; /* the same, by user id */
    bool deleted;
    bool pinned;
} Message;

typedef struct Family Family;
struct Family {
    Bot bot;
    Config config; /* with pacing off, and a CPU player that thinks for a millisecond */
    Rng dice;
    char *folder;
    char *db_path;
    GPtrArray *messages; /* of Message, oldest first, deleted ones too */
    int sends;           /* new messages and edits, other than panels */
    int marks;           /* not yet gone back to */

    /* By user id. Tests may change these at any time. */
    const char *names[CROWD_LIMIT];
    const char *surnames[CROWD_LIMIT];
    const char *usernames[CROWD_LIMIT];
    bool may_pin;
    const char *languages[CROWD_LIMIT];
    bool has_blocked[CROWD_LIMIT];
    int64_t admin;
    int64_t topic; /* where people type */
    bool outage;   /* nothing is delivered while this is set */
    void (*inspect)(Family *family, const Delivery *delivery); /* sees each delivery, or NULL */
};

/* A cmocka fixture: `*state` is a Family. Its clock starts on 2026-03-16, a Monday, at noon UTC. */
int family_setup(void **state);
int family_teardown(void **state);

#define FAMILY_TEST(name)                                                                          \
    static void name(Family *family);                                                              \
    static void name##_run(void **state)                                                           \
    {                                                                                              \
        name(*state);                                                                              \
    }                                                                                              \
    static void name(Family *family)
#define family_test(name)                                                                          \
    {                                                                                              \
#name, name##_run, family_setup, family_teardown, NULL                                     \
    }

/* Each of these ends when everything that follows at once has been delivered. */
Event family_event(const Family *family, EventKind kind, int64_t user, int64_t chat);
Answer family_send(Family *family, Event event);
void family_say(Family *family, int64_t user, int64_t chat, const char *text);
Answer family_tap_data(Family *family, int64_t user, const Message *message, const char *data);
void family_wait(Family *family, Instant duration);

/* Taps the first button whose label holds these words; the test fails if there is none. */
Answer family_tap(Family *family, int64_t user, const Message *message, const char *words);

/* The same, on the newest message in the chat that has such a button and that the user can see. */
Answer family_press(Family *family, int64_t user, int64_t chat, const char *words);

/* Closes the database, lets the time pass, and opens it again. */
void family_restart(Family *family, Instant downtime);

/* For trying something out: going back undoes all that was stored and shown since the mark. */
typedef struct {
    GArray *messages;
} Mark;
Mark family_mark(Family *family);
void family_go_back(Family *family, Mark mark);

/* The newest one that has not been deleted, or NULL. */
Message *family_newest(const Family *family, int64_t chat, PostKind kind);

/* The chat's open game in the family's topic, with all its secrets; an id of 0 if there is none. */
Game family_game(const Family *family, int64_t chat);

/* The user who plays the seat, or 0 for a CPU player. */
int64_t family_player(const Family *family, const Game *game, Seat seat);

/* "/new <options>" from Amina; the next `people` - 1 users join; Amina deals. */
void family_start(Family *family, int64_t chat, const char *options, int people);

/* The person whom the table waits for taps one of their legal moves. Returns that user. */
int64_t family_move(Family *family, int64_t chat);

/* The same, at one of a chat's several tables. */
Game family_game_by_id(const Family *family, GameId id);
Message *family_table_of(const Family *family, GameId id);
int64_t family_move_at(Family *family, GameId id);
void family_finish_match_at(Family *family, GameId id);

/* The open game of GROUP at which the user has a seat, or 0. */
GameId family_game_of(const Family *family, int64_t user);

void family_finish_round(Family *family, int64_t chat);
void family_finish_match(Family *family, int64_t chat);

/* Whether posting it mentioned the user, or made a sound in their private chat. */
bool message_alerts(const Message *message, int64_t user);

/* The one with exactly these words, or else the first that holds them. NULL if there is none. */
const Button *message_button(const Message *message, const char *words);

/* As a person reads it: without emphasis or marks of direction. It lasts until the test ends. */
const char *readable(const char *text);
const char *message_text(const Message *message);

TileSet tiles_named_in(const char *text);

#define assert_contains(text, words) family_assert_contains(text, words, true, __FILE__, __LINE__)
#define assert_lacks(text, words) family_assert_contains(text, words, false, __FILE__, __LINE__)
void family_assert_contains(const char *text, const char *words, bool expected, const char *file,
                            int line);
