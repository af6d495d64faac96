/* Who has been seen in which chat. */
#pragma once

#include "storage/people.h"

/* A person in one chat. Those who write anonymously share the row of NOBODY. */
typedef struct {
    ChatId chat;
    PersonId person;
    bool present; /* seen here, and not seen to leave */
    Instant acted_at;
    Instant commands_at; /* when their allowance of commands will be full again */
    Instant taps_at;
    Instant warned_at;      /* when they were last told to slow down */
    int64_t obeyed_message; /* their latest command that was understood */
} Member;

/* A blank one if they have not been seen there. */
Member members_load(Db *db, ChatId chat, PersonId person);
void members_save(Db *db, const Member *member);

/* The ChatId of each group they are present in. The caller frees the array. */
GArray *members_groups_of(Db *db, PersonId person);

/* The PersonId of those present in the chat, longest known first. The caller frees the array. */
GArray *members_present(Db *db, ChatId chat);

/* The PersonId of everyone seen in the chat who bears this name, longest known first. The caller
 * frees the array. */
GArray *members_named(Db *db, ChatId chat, const char *name);

/* For when the ids of the chat's messages start afresh. */
void members_forget_messages(Db *db, ChatId chat);

int members_count_guests(Db *db, ChatId chat);

/* A guest belongs to one chat, so their name goes too. */
void members_delete_guest(Db *db, PersonId guest);
