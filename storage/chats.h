/* Groups and private chats, with their settings. */
#pragma once

#include <glib.h>

#include "core/cpu/cpu.h"
#include "storage/db/db.h"
#include "storage/types.h"

/* What the host has said of a chat. Stored by number; bot/host/access.h says what follows. */
typedef enum {
    ACCESS_UNDECIDED,
    ACCESS_WAITING, /* the host has been asked */
    ACCESS_LET_IN,
    ACCESS_BESIDE_LIST, /* let in while allowed_chats listed others */
    ACCESS_SHUT_OUT,
} Access;

typedef struct {
    ChatId id;
    int64_t telegram_id;
    int64_t former_id; /* from before it became a supergroup */
    char title[NAME_SIZE];
    bool is_private;
    Access access;
    int64_t brought_by; /* the user who first used the bot here, unless the host let it in */
    Instant asked_at;   /* when the host was asked about it */
    bool greeted;       /* since the bot was last added */
    char language[LANGUAGE_SIZE];
    RulesText rules; /* the last ones chosen */
    CpuLevel level;
    bool pictures;
    bool pins;             /* its tables, where the bot may */
    bool numbers_messages; /* a gap in their ids shows how much was said */
    Instant pin_refused_at;
    QuietHours quiet;
    bool quiet_offered;
    bool zone_asked;
    bool hides_ladder;
    bool hides_year;      /* its picture, on 1 January */
    bool posts_puzzle;    /* each morning */
    bool is_muted;        /* the latest message here was forbidden */
    bool is_erased;       /* it only holds a book that is being deleted: see erase.h */
    int year_told;        /* the last year whose picture was sent, or passed over */
    int puzzle_posted;    /* the latest date on which the puzzle was posted */
    int reminder_minutes; /* before the first reminder; 0 for none */
    int patience_minutes; /* before a CPU player moves for someone; 0 for never */
    int64_t puzzle_topic;
    Instant turned_away_at; /* when it was told that it is not let in */
    Instant budget_at;      /* when its budget of messages will be full again */
    Instant traffic_at;     /* the same, if panels counted too */
    Instant replies_at;     /* the same, for the replies and pages that go ahead of a busy table */
    Instant hold_until;     /* nothing is sent before this */
} Chat;

/* Telegram gives supergroups the ids below this. */
static inline bool chat_is_supergroup(const Chat *chat)
{
    return chat->telegram_id < -1000000000000;
}

/* A chat as it is before anyone has chosen anything. It is not saved. */
Chat chat_new(int64_t telegram_id);

bool chats_load(Db *db, ChatId id, Chat *chat);

/* By its present or its former id. */
bool chats_find(Db *db, int64_t telegram_id, Chat *chat);

/* The ChatId of each group that has a match in this year, and has not been told of it. The caller
 * frees the array. */
GArray *chats_to_tell_of_year(Db *db, int year);

/* The same for each that has asked for the puzzle every morning. */
GArray *chats_posting_puzzle(Db *db);

void chats_save(Db *db, Chat *chat);

/* Moves all that is not in the book: what is being played, messages and members. */
void chats_move_present(Db *db, ChatId from, ChatId to);

/* Gives `kept` the games, book and members of `other`, which is deleted. */
void chats_absorb(Db *db, ChatId kept, ChatId other);

/* For when a topic has been deleted: what is being played there goes on outside any topic. */
void chats_leave_topic(Db *db, ChatId chat, int64_t topic);
