#include "bot/book/records.h"

#include "storage/book/entries.h"

enum { SHARE_FOR_A_COMEBACK = 4 /* a quarter of the target */ };

/* The first to reach a figure keeps it. */
static void challenge(BookRecord *record, Feat feat, const Tally *tally)
{
    if (feat.points > record->points ||
        (feat.points == record->points && feat.entry < record->entry))
        *record = (BookRecord){feat.points, tally->ledger.book, tally->team, feat.entry, 0};
}

static void add_date(Db *db, ChatId chat, BookRecord *record)
{
    Entry entry;
    if (entries_load(db, chat, record->entry, &entry))
        record->set_at = entry.ended_at;
    else
        *record = (BookRecord){0};
}

static int most_shut_outs_first(const void *a, const void *b)
{
    return ((const Tally *)b)->shut_outs - ((const Tally *)a)->shut_outs;
}

Records records_of(Db *db, Ledger ledger)
{
    g_autoptr(GArray) teams = tallies_against(db, ledger, ALL_RIVALS);
    Records records = {0};
    for (guint i = 0; i < teams->len; i++) {
        const Tally *tally = &g_array_index(teams, Tally, i);
        challenge(&records.round, tally->best_round, tally);
        challenge(&records.comeback, tally->comeback, tally);
        records.matches_won += tally->won;
    }
    add_date(db, ledger.chat, &records.round);
    add_date(db, ledger.chat, &records.comeback);

    g_array_sort(teams, most_shut_outs_first);
    for (guint i = 0; i < MIN(teams->len, MAX_SHUT_OUT_TEAMS); i++) {
        const Tally *tally = &g_array_index(teams, Tally, i);
        records.shut_outs[i].team = tally->team;
        records.shut_outs[i].wins = tally->shut_outs;
        records.shut_out_count += tally->shut_outs > 0;
    }
    return records;
}

BookRecord records_comeback_of(Db *db, ChatId chat, PersonId person)
{
    g_autoptr(GArray) teams = tallies_against(db, (Ledger){chat, ALL_BOOKS, ALL_TIME}, ALL_RIVALS);
    BookRecord record = {0};
    for (guint i = 0; i < teams->len; i++) {
        const Tally *tally = &g_array_index(teams, Tally, i);
        if (team_has(tally->team, person))
            challenge(&record, tally->comeback, tally);
    }
    add_date(db, chat, &record);
    return record;
}

int records_notable_comeback(const Entry *entry, int target)
{
    return entry->comeback * SHARE_FOR_A_COMEBACK >= target ? entry->comeback : 0;
}
