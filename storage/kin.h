/* The people whom a chat's score book may name. */
#pragma once

#include "storage/people.h"

/* The PersonId of those present in the chat, longest known first. The caller frees the array. */
GArray *kin_present(Db *db, ChatId chat);

/* How many people in the chat bear this person's name and were known before them. */
int kin_earlier_namesakes(Db *db, ChatId chat, const Person *person);
