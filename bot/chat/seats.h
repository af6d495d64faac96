/* Taking and leaving seats, in the lobby and during a match. Tiles stay with the seat. */
#pragma once

#include "bot/chat/request.h"

void seats_join(Request *request);
void seats_sit(Request *request);
void seats_leave(Request *request);
void seats_offer(Request *request);
void seats_hand_to_cpu(Request *request);

typedef enum {
    SEAT_AVAILABLE,
    SEAT_TAKEN,
    SEAT_HAS_ANOTHER, /* the person plays or owns another one */
    SEAT_SAW_ANOTHER, /* the person knows another seat's tiles this round */
} SeatStatus;

/* Whether this person may take the seat in a match that is being played. */
SeatStatus seats_status(Bot *bot, const Game *game, Seat seat, const Person *person);

/* Frees each seat that the person has in this chat's open games. */
void seats_free_all(Bot *bot, ChatId chat, const Person *person);
