/* Who is at a table, and what to call them. Every name here is isolated, ready to show. */
#pragma once

#include "bot/text/catalogue.h"
#include "bot/text/phrase.h"
#include "storage/chats.h"
#include "storage/games.h"
#include "storage/people.h"

typedef struct {
    Person players[MAX_SEATS];      /* with an id of NOBODY where a CPU player plays */
    Phrase seat_names[MAX_SEATS];   /* the owner's, or "Robot B" */
    Phrase player_names[MAX_SEATS]; /* of whoever plays the seat now */
    Phrase side_names[MAX_SIDES];   /* "🔴 Amina & Lina" */
} Roster;

void roster_load(Roster *roster, Db *db, const Game *game, const Language *language);

Phrase roster_person_name(const Person *person, const Language *language);

/* Two names as a team's. */
Phrase roster_pair(const char *first, const char *second, const Language *language);

const char *roster_colour(Side side);

/* The seat that this person plays, or owns; or NO_SEAT. */
Seat roster_seat_played_by(const Game *game, PersonId person);
Seat roster_seat_owned_by(const Game *game, PersonId person);

int roster_people(const Game *game);

const Language *roster_chat_language(const Chat *chat);

/* The one they chose, or else their app's, or else the chat's. */
const Language *roster_person_language(const Person *person, const Chat *chat);
