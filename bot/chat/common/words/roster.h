/* What to call those who are at a table. Every name here is isolated, ready to show. */
#pragma once

#include "bot/chat/common/words/labels.h"
#include "bot/match/game_view.h"

typedef struct {
    Person players[MAX_SEATS];      /* with an id of NOBODY where a robot plays */
    Phrase seat_names[MAX_SEATS];   /* the owner's, or "Robot B" */
    Phrase player_names[MAX_SEATS]; /* of whoever plays the seat now */
    Phrase side_names[MAX_SIDES];   /* "🔴 Amina & Lina" */
} Roster;

/* `terse` cuts the names short, for a screen that would not fit otherwise. */
void roster_load(Roster *roster, Db *db, const GameView *game, const Language *language,
                 bool terse);

/* Of the robot that has, or had, this seat. */
Phrase roster_robot_name(const GameView *game, Seat seat, const Language *language);

const char *roster_colour(Side side);
