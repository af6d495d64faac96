/* What a chat calls each person: the same on every screen, and in every match. */
#pragma once

#include "bot/text/catalogue.h"
#include "bot/text/phrase.h"
#include "storage/people.h"

/* In which chat's terms, and in what language. */
typedef struct {
    Db *db;
    ChatId chat;
    const Language *language;
} Audience;

/* From a Canvas or a Request: that of its game's chat, which it may be seen from a private chat. */
#define AUDIENCE(from)                                                                             \
    ((Audience){(from)->db, (from)->game.id ? (from)->game.chat : (from)->chat.id,                 \
                (from)->language})

/* Namesakes are told apart by a surname's initial, then by the surname, and last by a number.
 * A guest is marked as one. Only the first is not isolated. */
Phrase label_bare(Audience audience, const Person *person);
Phrase label_of(Audience audience, const Person *person);
Phrase label_by_id(Audience audience, PersonId person);

/* The same as label_bare(), but a record that was joined to another keeps its own name. */
Phrase label_of_record(Audience audience, const Person *person);

/* Two labels as a team's. */
Phrase label_pair(const char *first, const char *second, const Language *language);

/* Adds an item to a list within a sentence. */
void label_list_add(GString *list, const char *item, const Language *language);
