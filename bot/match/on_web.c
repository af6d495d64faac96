#include "bot/match/on_web.h"

#include "bot/match/chairs.h"

enum { ANY_TABLE = 0 };

void on_web_note(Bot *bot, GameId game, PersonId person, bool is_there)
{
    Instant until = is_there ? bot->now + ON_WEB_LASTS : bot->now;
    presence_note(bot->presence, game, person, until);
    presence_note(bot->presence, ANY_TABLE, person, until);
}

void on_web_expect(Bot *bot, const Game *game)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        PersonId player = game->chairs[seat].player;
        if (on_web(bot, ANY_TABLE, player))
            presence_note(bot->presence, game->id, player, bot->now + ON_WEB_LASTS);
    }
}

bool on_web(const Bot *bot, GameId game, PersonId person)
{
    Instant left = presence_until(bot->presence, game, person) - bot->now;
    return left > 0 && left <= ON_WEB_LASTS; /* the clock may have been set back */
}

static int count_on_web(const Bot *bot, GameId game, const Chair chairs[MAX_SEATS])
{
    int count = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        count += chairs[seat].player && on_web(bot, game, chairs[seat].player);
    return count;
}

bool on_web_anyone(const Bot *bot, GameId game, const Chair chairs[MAX_SEATS])
{
    return count_on_web(bot, game, chairs) > 0;
}

bool on_web_everyone(const Bot *bot, GameId game, const Chair chairs[MAX_SEATS])
{
    return count_on_web(bot, game, chairs) == chairs_people(chairs);
}
