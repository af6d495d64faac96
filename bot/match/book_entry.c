#include "bot/match/book_entry.h"

#include "bot/book/calendar.h"
#include "bot/book/ladder.h"
#include "bot/match/credit.h"
#include "storage/book/entries.h"
#include "storage/match/rounds.h"

static int best_rival_score(const Entry *entry, const int score[MAX_SIDES])
{
    int best = 0;
    for (Side side = 0; side < entry->side_count; side++) {
        if (side != entry->winner)
            best = MAX(best, score[side]);
    }
    return best;
}

static void count_round(Entry *entry, const Rules *rules, const GArray *rounds, guint index)
{
    const RoundResult *round = &g_array_index(rounds, RoundResult, index);
    if (round->outcome.side != NO_SIDE)
        entry->sides[round->outcome.side].rounds++;
    if (!book_has_points(entry->book) || entry->winner == NO_SIDE)
        return;
    int behind = best_rival_score(entry, round->score) - round->score[entry->winner];
    for (Side side = 0; side < entry->side_count; side++)
        entry->sides[side].best_round =
            MAX(entry->sides[side].best_round, rounds_gain(rules, rounds, index, side));
    entry->comeback = MAX(entry->comeback, behind);
}

void book_entry_add(Bot *bot, Game *game)
{
    credit_seats(bot->db, game);
    const Match *match = &game->match;
    Chat chat;
    chats_load(bot->db, game->chat, &chat);
    Entry entry = {
        .chat = game->chat,
        .book = book_of(&match->rules),
        .game = game->id,
        .ended_at = game->ended_at,
        .month = calendar_month(&chat, game->ended_at),
        .winner = match->winner,
        .side_count = match_sides(match),
    };
    for (Side side = 0; side < entry.side_count; side++) {
        PersonId partner =
            book_has_pairs(entry.book) ? game->chairs[seat_partner(side)].credited : NOBODY;
        entry.sides[side].written = team_of(game->chairs[side].credited, partner);
        entry.sides[side].score = match->score[side];
    }
    g_autoptr(GArray) rounds = rounds_results(bot->db, game->id);
    for (guint i = 0; i < rounds->len; i++)
        count_round(&entry, &match->rules, rounds, i);
    /* In a single round the losers never score, and a match that was conceded was cut short. */
    entry.shut_out = book_has_points(entry.book) && match->rules.target != ONE_ROUND &&
                     !game->ended_by && best_rival_score(&entry, match->score) == 0;
    entries_add(bot->db, &entry);
    ladder_keep_up(bot->db, entry.chat);
}
