#include "bot/book/milestones.h"

#include "bot/book/careers.h"
#include "storage/book/entries.h"
#include "storage/book/ratings.h"

/* A young book would set a record at every match. */
enum { MATCHES_BEFORE_RECORDS = 10, SHORTEST_RECORD_STREAK = 5 };

static bool is_round_number(int count)
{
    return count == 50 || count == 100 || count == 250 || (count && count % 500 == 0);
}

static Milestone of_record(MilestoneKind kind, BookRecord record)
{
    return (Milestone){kind,
                       record.points,
                       {record.team.first, record.team.second},
                       book_has_pairs(record.book) ? 2 : 1};
}

/* Those who reach the same figure together share the line. */
static void offer(Milestone *best, MilestoneKind kind, int figure, PersonId person)
{
    if (!best->kind || kind < best->kind || (kind == best->kind && figure > best->figure))
        *best = (Milestone){.kind = kind, .figure = figure};
    if (best->kind == kind && best->figure == figure)
        best->people[best->count++] = person;
}

static void offer_streaks(Milestone *best, Db *db, const Entry *entry)
{
    if (ratings_counted_up_to(db, entry->chat) != entry->id)
        return;
    Team winners = entry->sides[entry->winner].team;
    g_autoptr(GArray) rungs = ratings_of_chat(db, entry->chat);
    int to_beat = SHORTEST_RECORD_STREAK - 1;
    for (guint i = 0; i < rungs->len; i++) {
        const Rung *rung = &g_array_index(rungs, Rung, i);
        to_beat = MAX(to_beat, team_has(winners, rung->person) ? rung->longest_ended
                                                               : rung_longest_streak(rung));
    }
    for (guint i = 0; i < rungs->len; i++) {
        const Rung *rung = &g_array_index(rungs, Rung, i);
        if (team_has(winners, rung->person) && rung->streak > to_beat)
            offer(best, MILESTONE_STREAK, rung->streak, rung->person);
    }
}

static void offer_careers(Milestone *best, Db *db, const Entry *entry)
{
    g_autoptr(GArray) careers = careers_of(db, (Ledger){entry->chat, ALL_BOOKS, ALL_TIME});
    for (guint i = 0; i < careers->len; i++) {
        const Career *career = &g_array_index(careers, Career, i);
        for (Side side = 0; side < entry->side_count; side++) {
            if (!team_has(entry->sides[side].team, career->person))
                continue;
            if (side == entry->winner && is_round_number(career->won))
                offer(best, MILESTONE_WINS, career->won, career->person);
            else if (is_round_number(career->won + career->lost))
                offer(best, MILESTONE_MATCHES, career->won + career->lost, career->person);
            break;
        }
    }
}

Milestone milestone_of(Db *db, const Entry *entry)
{
    Milestone milestone = {.kind = NO_MILESTONE};
    /* The tallies say where it stands only while it is the last. */
    if (entry->winner == NO_SIDE || entry->id != entries_last_added(db, entry->chat))
        return milestone;
    int matches = careers_count_matches(db, (Ledger){entry->chat, ALL_BOOKS, ALL_TIME});
    if (is_round_number(matches))
        return (Milestone){.kind = MILESTONE_BOOK, .figure = matches};
    Records records = records_of(db, (Ledger){entry->chat, entry->book, ALL_TIME});
    if (records.matches_won > MATCHES_BEFORE_RECORDS) {
        if (records.comeback.entry == entry->id)
            return of_record(MILESTONE_COMEBACK, records.comeback);
        if (records.round.entry == entry->id)
            return of_record(MILESTONE_ROUND, records.round);
        offer_streaks(&milestone, db, entry);
    }
    offer_careers(&milestone, db, entry);
    return milestone;
}
