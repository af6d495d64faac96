/* Who has been seen in which chat. */
#pragma once

#include "storage/people.h"

/* A person in one chat. One who is neither present nor has left is a relative from another group,
 * who has played at its real table. Those who write anonymously share the row of NOBODY. */
typedef struct {
    ChatId chat;
    PersonId person;
    bool present;  /* seen here, and not seen to leave */
    bool is_admin; /* when Telegram was last asked. It decides what is offered, not what is allowed
                    */
    Instant left_at;
    Instant confirmed_at; /* when they last wrote here, or Telegram said that they are here */
    Instant named_at;     /* since when they have had their name here */
    bool name_checked;    /* against those of the chat's guests */
    Instant acted_at;
    Instant commands_at; /* when their allowance of commands will be full again */
    Instant taps_at;
    Instant warned_at;      /* when they were last told to slow down */
    int64_t obeyed_message; /* their latest command that was understood */
} Member;

/* A blank one if they have not been seen there. */
Member members_load(Db *db, ChatId chat, PersonId person);
void members_save(Db *db, const Member *member);

/* The same, with the most that they have spent of each allowance in any chat. */
Member members_load_allowance(Db *db, ChatId chat, PersonId person);

/* The ChatId of each group they are present in. The caller frees the array. */
GArray *members_groups_of(Db *db, PersonId person);

/* The same for every chat that knows them. */
GArray *members_chats_of(Db *db, PersonId person);

/* Each gives PersonId, longest known first, in an array that the caller frees. */
GArray *members_ever(Db *db, ChatId chat);
GArray *members_listed(Db *db, ChatId chat); /* who have not left, nor been joined to another */
GArray *members_guests(Db *db, ChatId chat); /* who have not been joined to another */
bool members_has_any(Db *db, ChatId chat);
bool members_has(Db *db, ChatId chat, PersonId person);
bool members_is_listed(Db *db, ChatId chat, PersonId person);

/* Those whose name would be shown as this one's is, in the order that they came by it. Guests and
 * others are counted apart. */
GArray *members_namesakes(Db *db, ChatId chat, const Person *person);

void members_confirm(Db *db, ChatId chat, int64_t user_id, Instant now);
void members_note_new_name(Db *db, PersonId person, Instant now);

/* For when the ids of the chat's messages start afresh. */
void members_forget_messages(Db *db, ChatId chat);

/* Forgets the chat's guests who are in no match and on no pad, such as a name that was mistyped.
 * One who was added by name alone is kept for a day. */
void members_forget_idle_guests(Db *db, ChatId chat, Instant now);

/* A guest belongs to one chat, so their name goes too. */
void members_delete_guest(Db *db, PersonId guest);
