#include "bot/match/seats.h"

#include "bot/match/chairs.h"
#include "bot/match/credit.h"
#include "bot/match/deadlines.h"
#include "bot/match/lapse.h"
#include "bot/match/lobby.h"
#include "bot/match/progress.h"
#include "storage/match/queue.h"

SeatStatus seats_status(Bot *bot, const Game *game, Seat seat, const Person *person)
{
    const Chair *chair = &game->chairs[seat];
    Seat owned = chairs_owned_by(game->chairs, person->id);
    if (chairs_played_by(game->chairs, person->id) != NO_SEAT ||
        (owned != NO_SEAT && owned != seat))
        return SEAT_HAS_ANOTHER;
    if (owned != seat && game->tournament)
        return SEAT_RESERVED;
    if (owned != seat && chair->player && !chair->offered &&
        !deadlines_is_overdue(game, seat, bot->now))
        return SEAT_TAKEN;
    Seat seen = games_hand_seen(bot->db, game->id, person->user_id);
    return seen == NO_SEAT || seen == seat ? SEAT_AVAILABLE : SEAT_SAW_ANOTHER;
}

/* Their own seat comes first, then the kind that they asked for. One whose player is merely away
 * has to be chosen by name. */
static int preference(const Chair *chair, PersonId person, SeatWish wish)
{
    if (chair->owner == person)
        return 4;
    if (chair->offered && wish == ANY_SEAT)
        return 3;
    if (chair->player)
        return chair->offered;
    return chair->owner ? 1 : 2;
}

SeatStatus seats_choose(Bot *bot, const Game *game, const Person *person, SeatWish wish, Seat *seat)
{
    int most = 0;
    bool saw_another = false;
    for (Seat tried = 0; tried < game->match.seats; tried++) {
        SeatStatus status = seats_status(bot, game, tried, person);
        int liking = preference(&game->chairs[tried], person->id, wish);
        saw_another |= status == SEAT_SAW_ANOTHER;
        if (status == SEAT_AVAILABLE && liking > most) {
            *seat = tried;
            most = liking;
        }
    }
    return most ? SEAT_AVAILABLE : saw_another ? SEAT_SAW_ANOTHER : SEAT_TAKEN;
}

News seats_give(Bot *bot, Game *game, Seat seat, PersonId player)
{
    Chair *chair = &game->chairs[seat];
    Person leaving;
    bool changes_hands = chair->player != player;
    if (people_load(bot->db, chair->player, &leaving))
        games_note_hand_seen(bot->db, game->id, leaving.user_id, seat);
    credit_close_share(bot->db, game, seat);
    if (!chair->owner && player) {
        chair->owner = player;
        chair->owned_from = game_turn_mark(game->round_number, game->round.history.count);
    }
    if (chair->owner == player)
        queue_remove(bot->db, game->id, player);
    chair->player = player;
    chair->offered = false;
    News news = changes_hands ? lapse_proposal(game) : NO_NEWS;
    if (changes_hands)
        chair->private_round = 0;
    games_save_chairs(bot->db, game);
    if (changes_hands && round_awaits(&game->round, seat))
        return news | deadlines_begin_turn(bot, game);
    deadlines_schedule(bot, game);
    return news | NEWS_CHANGE;
}

void seats_set_offered(Bot *bot, Game *game, Seat seat, bool offered)
{
    game->chairs[seat].offered = offered;
    games_save_chairs(bot->db, game);
}

void seats_note_via_private(Bot *bot, Game *game, Seat seat)
{
    if (game->chairs[seat].private_round == game->round_number)
        return;
    game->chairs[seat].private_round = game->round_number;
    games_save_chairs(bot->db, game);
}

static News vacate_in_match(Bot *bot, Game *game, Seat seat, PersonId person)
{
    Chair *chair = &game->chairs[seat];
    PersonId player = chair->player == person ? NOBODY : chair->player;
    if (chair->owner == person)
        chair->owner = NOBODY;
    bool owned = player != NOBODY;
    for (Seat other = 0; other < MAX_SEATS; other++)
        owned |= game->chairs[other].owner != NOBODY;
    /* Robots do not play on by themselves. */
    game->paused |= chairs_people(game->chairs) == (chair->player == person ? 1 : 0);
    News news = seats_give(bot, game, seat, player);
    return owned ? news : progress_stop(bot, game, NOBODY);
}

News seats_vacate(Bot *bot, Game *game, PersonId person)
{
    Seat seat = chairs_played_by(game->chairs, person);
    if (seat == NO_SEAT)
        seat = chairs_owned_by(game->chairs, person);
    if (seat == NO_SEAT)
        return NO_NEWS;
    return game->stage == STAGE_LOBBY ? lobby_leave(bot, game, seat)
                                      : vacate_in_match(bot, game, seat, person);
}
