#include "bot/match/next_game.h"

#include <math.h>

#include "bot/match/chairs.h"
#include "bot/match/lobby.h"
#include "storage/book/ratings.h"
#include "storage/match/queue.h"

bool next_game_join_queue(Bot *bot, const Game *game, PersonId person)
{
    g_autoptr(GArray) waiting = queue_of(bot->db, game->id);
    if (waiting->len < MAX_WAITING)
        queue_add(bot->db, game->id, person);
    return queue_place(bot->db, game->id, person) > 0;
}

Game next_game_rematch(Bot *bot, const Game *ended)
{
    Game next = lobby_new(bot, ended->chat, ended->topic, ended);
    lobby_set_rules(&next, &ended->match.rules);
    return next;
}

static void swap_seats(Game *game, Seat one, Seat other)
{
    Chair chair = game->chairs[one];
    game->chairs[one] = game->chairs[other];
    game->chairs[other] = chair;
}

static double unevenness(Bot *bot, const Game *game)
{
    double lead = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        lead += (seat % 2 ? -1 : 1) *
                ratings_load(bot->db, game->chat, game->chairs[seat].owner).rating.mu;
    return fabs(lead);
}

static bool has_new_partners(const Game *next, const Game *before)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Seat was = chairs_owned_by(before->chairs, next->chairs[seat].owner);
        if (was != NO_SEAT &&
            before->chairs[seat_partner(was)].owner != next->chairs[seat_partner(seat)].owner)
            return true;
    }
    return false;
}

Game next_game_mix(Bot *bot, const Game *ended)
{
    Game one = next_game_rematch(bot, ended);
    Game other = one;
    swap_seats(&one, 2, 1);
    swap_seats(&other, 2, 3);
    /* Two robots that change places change nothing. */
    if (has_new_partners(&one, ended) != has_new_partners(&other, ended))
        return has_new_partners(&one, ended) ? one : other;
    return unevenness(bot, &one) <= unevenness(bot, &other) ? one : other;
}

Game next_game_latest(Bot *bot, const Game *game)
{
    Game latest = *game;
    for (Game next; games_load(bot->db, latest.successor, &next);)
        latest = next;
    return latest;
}

News next_game_open(Bot *bot, const Game *ended, Game *next)
{
    Game latest = next_game_latest(bot, ended);
    News news = lobby_open(bot, next, latest.id);
    latest.successor = next->id;
    games_save(bot->db, &latest);
    return news;
}

/* Of the losers who are still seated, or NO_SEAT. */
static Seat longest_seated_loser(const Game *next, const Game *ended)
{
    Seat found = NO_SEAT;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Seat was = chairs_owned_by(ended->chairs, next->chairs[seat].owner);
        bool lost =
            was != NO_SEAT && rules_side_of(&ended->match.rules, was) != ended->match.winner;
        if (lost &&
            (found == NO_SEAT || next->chairs[seat].matches_sat > next->chairs[found].matches_sat))
            found = seat;
    }
    return found;
}

News next_game_winners_stay(Bot *bot, const Game *ended, Game *next)
{
    *next = next_game_rematch(bot, ended);
    g_autoptr(GArray) waiting = queue_of(bot->db, ended->id);
    /* Where the players chose how many seats there are, another number would be another game. */
    if (rules_game(&ended->match.rules)->takes_robots)
        next->match = match_new(&ended->match.rules, ended->match.seats);
    int to_seat = (int)waiting->len - (next->match.seats - chairs_people(next->chairs));
    PersonId leavers[MAX_SEATS];
    int leaving = 0;
    for (Seat seat; leaving < to_seat && (seat = longest_seated_loser(next, ended)) != NO_SEAT;) {
        leavers[leaving++] = next->chairs[seat].owner;
        next->chairs[seat] = (Chair){0};
    }
    News news = next_game_open(bot, ended, next);
    next->robots = MIN(next->robots, next->match.seats - chairs_people(next->chairs));
    for (int i = 0; i < leaving; i++)
        queue_add(bot->db, next->id, leavers[i]);
    return news | lobby_deal(bot, next);
}

News next_game_own_table(Bot *bot, const Game *full, Game *own)
{
    *own = lobby_new(bot, full->chat, full->topic, &(Game){.level = full->level});
    lobby_set_rules(own, &full->match.rules);
    News news = NO_NEWS;
    g_autoptr(GArray) waiting = queue_unseated(bot->db, full->id);
    for (Seat seat = 0; seat < MIN(own->match.seats, (int)waiting->len); seat++) {
        PersonId person = g_array_index(waiting, PersonId, seat);
        lobby_sit(own, seat, person, bot->now);
        queue_remove(bot->db, full->id, person);
        news |= NEWS_SEATED(seat);
    }
    return news | lobby_open(bot, own, 0);
}
