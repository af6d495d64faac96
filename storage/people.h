/* People, and their own settings. */
#pragma once

#include <glib.h>

#include "storage/db/db.h"
#include "storage/types.h"

/* How My tiles answers. Stored by number. */
typedef enum {
    HAND_IN_BOTH, /* until they tap a panel, nothing shows that their app can show one */
    HAND_IN_PANEL,
    HAND_IN_POPUP,
} HandView;

typedef struct {
    PersonId id;
    int64_t user_id; /* Telegram's; 0 for a guest at a real table, or once made anonymous */
    char app_name[NAME_SIZE]; /* these three as they were given: show them through name_clean() */
    char app_surname[NAME_SIZE];
    char chosen_name[NAME_SIZE];
    char username[USERNAME_SIZE]; /* without its @ */
    char app_language[LANGUAGE_SIZE];
    char chosen_language[LANGUAGE_SIZE];
    QuietHours quiet; /* without a zone, each group's apply */
    HandView hand_view;
    ChatId private_chat; /* while the bot can write to them */
    bool turns_in_private;
    bool pictures;    /* in their private chat and their panels */
    ChatId open_book; /* the group whose book they are reading in private, or 0 */
    bool plays_only_move;
    bool confirms_moves;
} Person;

/* Empty if it is unknown or was erased. */
static inline const char *person_name(const Person *person)
{
    return *person->chosen_name ? person->chosen_name : person->app_name;
}

static inline bool person_is_guest(const Person *person)
{
    return !person->user_id && *person->app_name;
}

static inline bool person_is_told_in_private(const Person *person)
{
    return person->private_chat && person->turns_in_private;
}

bool people_load(Db *db, PersonId id, Person *person);
bool people_find(Db *db, int64_t user_id, Person *person);
void people_save(Db *db, Person *person);
