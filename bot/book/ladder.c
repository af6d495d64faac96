#include "bot/book/ladder.h"

#include <math.h>

#include "storage/book/entries.h"
#include "storage/book/imports.h"
#include "storage/book/refilings.h"

enum { ENTRIES_AT_ONCE = 100 };

static PersonId member_of(const Entry *entry, Side side, int index)
{
    return index ? entry->sides[side].team.second : entry->sides[side].team.first;
}

/* All robots share a rating, so one may get several changes. A guest without a name keeps none. */
static void rate(Db *db, const Entry *entry)
{
    RatedSide before[MAX_ENTRY_SIDES] = {0};
    RatedSide after[MAX_ENTRY_SIDES] = {0};
    int size = book_has_pairs(entry->book) ? 2 : 1;
    for (Side side = 0; side < entry->side_count; side++) {
        before[side].size = size;
        for (int i = 0; i < size; i++)
            before[side].members[i] =
                ratings_load(db, entry->chat, member_of(entry, side, i)).rating;
        after[side] = before[side];
    }
    rating_update(after, entry->side_count, entry->winner, DOMINO_LUCK);
    for (Side side = 0; side < entry->side_count; side++) {
        for (int i = 0; i < size; i++) {
            Rung rung = ratings_load(db, entry->chat, member_of(entry, side, i));
            rung.rating.mu += after[side].members[i].mu - before[side].members[i].mu;
            rung.rating.sigma = after[side].members[i].sigma;
            rung.matches++;
            if (side != entry->winner)
                rung.longest_ended = rung_longest_streak(&rung);
            rung.streak = side == entry->winner ? rung.streak + 1 : 0;
            if (rung.person != THE_GUEST)
                ratings_save(db, &rung);
            if (rung.person > 0 && rung.matches >= MATCHES_TO_BE_RANKED)
                ratings_note_share(db, &rung, entry->ended_at,
                                   (int)lround(1000 * rating_share_of_wins(rung.rating)));
        }
    }
}

void ladder_catch_up(Db *db, ChatId chat)
{
    EntryId last = ratings_counted_up_to(db, chat);
    if (!last && ratings_forget_shares(db, chat))
        return;
    g_autoptr(GArray) ids = entries_after(db, chat, last, ENTRIES_AT_ONCE);
    for (guint i = 0; i < ids->len; i++) {
        Entry entry;
        last = g_array_index(ids, EntryId, i);
        if (entries_load(db, chat, last, &entry) && entry.winner != NO_SIDE)
            rate(db, &entry);
    }
    ratings_note_counted(db, chat, last, ids->len == ENTRIES_AT_ONCE);
}

void ladder_keep_up(Db *db, ChatId chat)
{
    if (!refilings_is_under_way(db, chat) && !imports_change_book(db, chat))
        ladder_catch_up(db, chat);
}

bool ladder_is_behind(Db *db, ChatId chat)
{
    return ratings_are_behind(db, chat) || refilings_is_under_way(db, chat);
}

static int ranked_first(const void *first, const void *second)
{
    const Rung *a = first;
    const Rung *b = second;
    int a_matches = MIN(a->matches, MATCHES_TO_BE_RANKED);
    int b_matches = MIN(b->matches, MATCHES_TO_BE_RANKED);
    if (a_matches != b_matches)
        return b_matches - a_matches;
    /* The order of those who are not ranked must not tell their ratings. */
    return a_matches < MATCHES_TO_BE_RANKED ? (a->person > b->person) - (a->person < b->person) : 0;
}

GArray *ladder_rankings(Db *db, ChatId chat)
{
    g_autoptr(GArray) rungs = ratings_of_chat(db, chat);
    g_array_sort(rungs, ranked_first);
    GArray *rankings = g_array_new(false, false, sizeof(Ranking));
    for (guint i = 0; i < rungs->len; i++) {
        const Rung *rung = &g_array_index(rungs, Rung, i);
        Ranking ranking = {.person = rung->person, .matches = rung->matches};
        if (rung->matches >= MATCHES_TO_BE_RANKED) {
            ranking.rank = (int)i + 1;
            ranking.percent_of_wins = (int)lround(100 * rating_share_of_wins(rung->rating));
        }
        g_array_append_val(rankings, ranking);
    }
    return rankings;
}

Instant ladder_trend_time(Instant from, Instant until, int point)
{
    return from + (until - from) * point / (TREND_POINTS - 1);
}

GArray *ladder_trends(Db *db, ChatId chat, Instant from, Instant until)
{
    g_autoptr(GArray) rankings = ladder_rankings(db, chat);
    GArray *trends = g_array_new(false, false, sizeof(Trend));
    for (guint i = 0; i < rankings->len && g_array_index(rankings, Ranking, i).rank; i++) {
        Trend trend = {.person = g_array_index(rankings, Ranking, i).person};
        for (int point = 0; point < TREND_POINTS; point++)
            trend.shares[point] =
                ratings_share_at(db, chat, trend.person, ladder_trend_time(from, until, point));
        if (trend.shares[TREND_POINTS - 1])
            g_array_append_val(trends, trend);
    }
    return trends;
}
