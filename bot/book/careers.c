#include "bot/book/careers.h"

#include "storage/book/entries.h"

/* Four people make six pairs. */
enum { MAX_REGULAR_TEAMS = 6, REGULARS_PLAY_PERCENT = 80, MAX_MATCHES_READ = 500 };

static void credit(GArray *careers, PersonId person, int won, int lost)
{
    if (person == THE_ROBOT || person == THE_GUEST)
        return;
    guint i = 0;
    while (i < careers->len && g_array_index(careers, Career, i).person != person)
        i++;
    if (i == careers->len)
        g_array_append_vals(careers, &(Career){.person = person}, 1);
    g_array_index(careers, Career, i).won += won;
    g_array_index(careers, Career, i).lost += lost;
}

static void credit_team(GArray *careers, Team team, int won, int lost)
{
    credit(careers, team.first, won, lost);
    credit(careers, team.second, won, lost);
}

static int most_wins_first(const void *first, const void *second)
{
    const Career *a = first;
    const Career *b = second;
    if (a->won != b->won || a->lost != b->lost)
        return a->won != b->won ? b->won - a->won : a->lost - b->lost;
    return a->person < b->person ? -1 : 1;
}

GArray *careers_of(Db *db, Ledger ledger)
{
    g_autoptr(GArray) teams = tallies_against(db, ledger, ALL_RIVALS);
    GArray *careers = g_array_new(false, false, sizeof(Career));
    for (guint i = 0; i < teams->len; i++) {
        const Tally *tally = &g_array_index(teams, Tally, i);
        credit_team(careers, tally->team, tally->won, tally->lost);
    }
    g_array_sort(careers, most_wins_first);
    return careers;
}

GArray *careers_within(Db *db, ChatId chat, TimeSpan span)
{
    g_autoptr(GArray) matches =
        history_newest(db, (HistoryFilter){chat, span, NOBODY}, 0, MAX_MATCHES_READ);
    GArray *careers = g_array_new(false, false, sizeof(Career));
    for (guint i = 0; i < matches->len; i++) {
        Entry entry;
        if (!entries_load(db, chat, g_array_index(matches, PastMatchKey, i).entry, &entry) ||
            entry.winner == NO_SIDE)
            continue;
        for (Side side = 0; side < entry.side_count; side++)
            credit_team(careers, entry.sides[side].team, side == entry.winner,
                        side != entry.winner);
    }
    g_array_sort(careers, most_wins_first);
    return careers;
}

guint careers_count_leaders(const GArray *careers)
{
    const Career *all = (const Career *)careers->data;
    guint count = 0;
    while (count < careers->len && all[0].won && all[count].won == all[0].won &&
           all[count].lost == all[0].lost)
        count++;
    return count;
}

int careers_count_matches(Db *db, Ledger ledger)
{
    g_autoptr(GArray) teams = tallies_against(db, ledger, ALL_RIVALS);
    int matches = 0;
    for (guint i = 0; i < teams->len; i++)
        matches += g_array_index(teams, Tally, i).won;
    return matches;
}

static int most_played_first(const void *first, const void *second)
{
    return ((const Tally *)second)->played - ((const Tally *)first)->played;
}

GArray *careers_regular_teams(Db *db, Ledger ledger)
{
    GArray *teams = tallies_against(db, ledger, ALL_RIVALS);
    if (teams->len <= MAX_REGULAR_TEAMS)
        return teams;
    g_autoptr(GArray) busiest = g_array_copy(teams);
    g_array_sort(busiest, most_played_first);
    int too_few = g_array_index(busiest, Tally, MAX_REGULAR_TEAMS).played;
    int by_all = 0;
    int by_regulars = 0;
    for (guint i = teams->len; i-- > 0;) {
        int played = g_array_index(teams, Tally, i).played;
        by_all += played;
        if (played > too_few)
            by_regulars += played;
        else
            g_array_remove_index(teams, i);
    }
    return by_regulars * 100 >= by_all * REGULARS_PLAY_PERCENT ? teams : g_array_set_size(teams, 0);
}
