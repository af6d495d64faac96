/* What to call those who are at a table. Every name here is isolated, ready to show. */
#pragma once

#include "bot/match/game_view.h"
#include "bot/text/catalogue.h"
#include "bot/text/phrase.h"

typedef struct {
    Person players[MAX_SEATS];      /* with an id of NOBODY where a CPU player plays */
    Phrase seat_names[MAX_SEATS];   /* the owner's, or "Robot B" */
    Phrase player_names[MAX_SEATS]; /* of whoever plays the seat now */
    Phrase side_names[MAX_SIDES];   /* "🔴 Amina & Lina" */
} Roster;

void roster_load(Roster *roster, Db *db, const GameView *game, const Language *language);

Phrase roster_person_name(const Person *person, const Language *language);

/* Two names as a team's. */
Phrase roster_pair(const char *first, const char *second, const Language *language);

const char *roster_colour(Side side);
