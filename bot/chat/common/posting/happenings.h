/* Tells one person, silently and in their language, what has happened to them at a table. */
#pragma once

#include "bot/host/bot.h"
#include "bot/match/news.h"
#include "storage/match/game.h"

typedef enum {
    /* These go where the person plays: to their private chat, or to the table's. */
    TAKE_BACK_REFUSED,
    CONCESSION_REFUSED,
    TAKE_BACK_LAPSED,
    CONCESSION_LAPSED,
    SEAT_SWAPPED,
    /* The group is told of these anyway, so they go there only in another language. */
    SEAT_LENT_TO_RELATIVE,
    SEAT_LENT_TO_ROBOT,
} Happening;

void happening_tell(Bot *bot, const Game *game, Happening what, PersonId to, PersonId by);

/* Tells whoever asked, if the news is that their question has lapsed. */
void happening_tell_lapse(Bot *bot, const Game *game, News news);
