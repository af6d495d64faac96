/* Taking and leaving seats during a match. Tiles stay with the seat. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/match/games.h"
#include "storage/people.h"

typedef enum {
    SEAT_AVAILABLE,
    SEAT_TAKEN,
    SEAT_RESERVED,    /* for a tournament's entrant */
    SEAT_HAS_ANOTHER, /* the person plays or owns another one */
    SEAT_SAW_ANOTHER, /* the person knows another seat's tiles this round */
} SeatStatus;

/* Whether this person may take the seat. */
SeatStatus seats_status(Bot *bot, const Game *game, Seat seat, const Person *person);

typedef enum { ANY_SEAT, ROBOTS_SEAT } SeatWish;

/* Finds the seat for someone who names none. Unless it is SEAT_AVAILABLE, there is none. */
SeatStatus seats_choose(Bot *bot, const Game *game, const Person *person, SeatWish wish,
                        Seat *seat);

/* `player` is NOBODY for a robot. */
MUST_SHOW News seats_give(Bot *bot, Game *game, Seat seat, PersonId player);

/* Whether anyone may take the seat from its player. */
void seats_set_offered(Bot *bot, Game *game, Seat seat, bool offered);

/* The seat's player is playing this round away from the table's own chat. */
void seats_note_via_private(Bot *bot, Game *game, Seat seat);

/* For someone who is gone for good: frees the seat that they play or own, in a lobby too. */
MUST_SHOW News seats_vacate(Bot *bot, Game *game, PersonId person);
