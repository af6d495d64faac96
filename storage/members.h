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
    Instant warned_at; /* when they were last told to slow down */
} Member;

/* A blank one if they have not been seen there. */
Member members_load(Db *db, ChatId chat, PersonId person);
void members_save(Db *db, const Member *member);

/* The ChatId of each group they are present in. The caller frees the array. */
GArray *members_groups_of(Db *db, PersonId person);

/* The PersonId of those present in the chat, longest known first. The caller frees the array. */
GArray *members_present(Db *db, ChatId chat);

/* How many people in the chat bear this person's name and were known before them. */
int members_earlier_namesakes(Db *db, ChatId chat, const Person *person);
