#include "bot/book/careers.h"

/* The share of wins, with one win and one loss added so that a lucky 1–0 does not beat 9–1. */
static double form_of(int won, int lost)
{
    return (won + 1.0) / (won + lost + 2.0);
}

static Career *career_of(GArray *careers, PersonId person)
{
    guint i = 0;
    while (i < careers->len && g_array_index(careers, Career, i).person != person)
        i++;
    if (i == careers->len)
        g_array_append_vals(careers, &(Career){.person = person}, 1);
    return &g_array_index(careers, Career, i);
}

static void credit(GArray *careers, PersonId person, PersonId partner, const Tally *team)
{
    if (person == THE_ROBOT || person == THE_GUEST)
        return;
    Career *career = career_of(careers, person);
    career->won += team->won;
    career->lost += team->lost;
    Partnership *best = &career->best;
    if (book_has_pairs(team->ledger.book) && team->won &&
        (!best->won || form_of(team->won, team->lost) > form_of(best->won, best->lost)))
        *best = (Partnership){partner, team->won, team->lost};
}

static int most_wins_first(const void *first, const void *second)
{
    const Career *a = first;
    const Career *b = second;
    return a->won != b->won ? b->won - a->won : a->lost - b->lost;
}

GArray *careers_of(Db *db, Ledger ledger)
{
    g_autoptr(GArray) teams = tallies_against(db, ledger, ALL_RIVALS);
    GArray *careers = g_array_new(false, false, sizeof(Career));
    for (guint i = 0; i < teams->len; i++) {
        const Tally *tally = &g_array_index(teams, Tally, i);
        credit(careers, tally->team.first, tally->team.second, tally);
        credit(careers, tally->team.second, tally->team.first, tally);
    }
    g_array_sort(careers, most_wins_first);
    return careers;
}
