/* Asking whether two records are one person's, joining them, and parting them again. */
#pragma once

#include "bot/chat/common/request.h"
#include "storage/book/joins.h"

void handle_same_person(Request *request);
void handle_answer_same(Request *request);
void handle_separate(Request *request);

/* Once for each name that the sender has here: asks about the guests who have one like it. */
void same_person_ask_newcomer(Request *request);

/* A guest and a member of exactly the same name, about whom nobody has decided. */
bool same_person_find_split(Db *db, ChatId chat, Join *split);

/* Without being an admin. */
bool same_person_may_separate(const Bot *bot, const Join *join, PersonId person);
