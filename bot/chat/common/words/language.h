/* Which language to speak. */
#pragma once

#include "bot/text/catalogue.h"
#include "storage/chats.h"
#include "storage/people.h"

const Language *language_of_chat(const Chat *chat);

/* The one they chose, or else their app's, or else the chat's. */
const Language *language_of_person(const Person *person, const Chat *chat);
