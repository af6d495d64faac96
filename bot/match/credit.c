#include "bot/match/credit.h"

#include "storage/match/games.h"
#include "storage/match/seat_shares.h"

void credit_close_share(Db *db, Game *game, Seat seat)
{
    if (game->chosen[seat] && game->chairs[seat].player)
        seat_shares_add(db, game->id, (Share){seat, game->chairs[seat].player, game->chosen[seat]});
    game->chosen[seat] = 0;
}

/* Someone who stood in for two seats gets only one. */
static void offer(Game *game, Seat seat, PersonId person)
{
    for (Seat other = 0; other < MAX_SEATS; other++) {
        if (game->chairs[other].credited == person)
            return;
    }
    if (!game->chairs[seat].credited)
        game->chairs[seat].credited = person;
}

static int by_tiles_then_owner(const void *first, const void *second, void *game)
{
    const Share *a = first;
    const Share *b = second;
    const Chair *chairs = ((const Game *)game)->chairs;
    if (a->tiles != b->tiles)
        return b->tiles - a->tiles;
    return (chairs[b->seat].owner == b->person) - (chairs[a->seat].owner == a->person);
}

void credit_seats(Db *db, Game *game)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        credit_close_share(db, game, seat);
    g_autoptr(GArray) shares = seat_shares_of(db, game->id);
    g_array_sort_with_data(shares, by_tiles_then_owner, game);
    for (guint i = 0; i < shares->len; i++)
        offer(game, g_array_index(shares, Share, i).seat, g_array_index(shares, Share, i).person);

    /* A seat in which nobody has chosen a tile, as after an early concession, is its first owner's.
     */
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        const Chair *chair = &game->chairs[seat];
        if (chair->player && !chair->owned_from)
            offer(game, seat, chair->owner);
    }
    games_save(db, game);
    games_save_chairs(db, game);
}
