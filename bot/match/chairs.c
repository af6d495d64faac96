#include "bot/match/chairs.h"

Seat chairs_played_by(const Chair chairs[MAX_SEATS], PersonId person)
{
    for (Seat seat = 0; person && seat < MAX_SEATS; seat++) {
        if (chairs[seat].player == person)
            return seat;
    }
    return NO_SEAT;
}

Seat chairs_owned_by(const Chair chairs[MAX_SEATS], PersonId person)
{
    for (Seat seat = 0; person && seat < MAX_SEATS; seat++) {
        if (chairs[seat].owner == person)
            return seat;
    }
    return NO_SEAT;
}

int chairs_people(const Chair chairs[MAX_SEATS])
{
    int people = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        people += chairs[seat].player != NOBODY;
    return people;
}

bool game_awaits(const Game *game, PersonId person)
{
    Seat seat = chairs_played_by(game->chairs, person);
    return game->stage == STAGE_PLAYING && seat != NO_SEAT && round_awaits(&game->round, seat);
}
