#include "bot/book/profile.h"

#include "storage/book/entries.h"
#include "storage/book/history.h"
#include "storage/book/ratings.h"
#include "storage/book/tallies.h"

Profile profile_new(void)
{
    return (Profile){.partners = g_array_new(false, false, sizeof(Relation)),
                     .opponents = g_array_new(false, false, sizeof(Relation)),
                     .form = g_array_new(false, false, sizeof(Result))};
}

void profile_clear(Profile *profile)
{
    g_clear_pointer(&profile->partners, g_array_unref);
    g_clear_pointer(&profile->opponents, g_array_unref);
    g_clear_pointer(&profile->form, g_array_unref);
}

static guint place_of(const GArray *relations, PersonId other)
{
    guint i = 0;
    while (i < relations->len && g_array_index(relations, Relation, i).other != other)
        i++;
    return i;
}

static void relate(GArray *relations, PersonId other, const Tally *tally)
{
    guint i = place_of(relations, other);
    if (i == relations->len)
        g_array_append_vals(relations, &(Relation){.chat = tally->ledger.chat, .other = other}, 1);
    g_array_index(relations, Relation, i).won += tally->won;
    g_array_index(relations, Relation, i).lost += tally->lost;
}

static void count_tally(Profile *profile, PersonId person, const Tally *tally)
{
    Team team = tally->team;
    Team rival = tally->rival;
    if (team_equals(rival, ALL_RIVALS)) {
        profile->won += tally->won;
        profile->lost += tally->lost;
        if (book_has_pairs(tally->ledger.book))
            relate(profile->partners, team.first == person ? team.second : team.first, tally);
        return;
    }
    if (rival.first > 0)
        relate(profile->opponents, rival.first, tally);
    if (rival.second > 0)
        relate(profile->opponents, rival.second, tally);
}

static int most_met_first(const void *first, const void *second)
{
    const Relation *a = first;
    const Relation *b = second;
    int more = b->won + b->lost - a->won - a->lost;
    return more ? more : a->other < b->other ? -1 : 1;
}

static int newest_first(const void *first, const void *second)
{
    Instant a = ((const Result *)first)->ended_at;
    Instant b = ((const Result *)second)->ended_at;
    return (a < b) - (a > b);
}

static void add_form(GArray *form, Db *db, ChatId chat, PersonId person)
{
    g_autoptr(GArray) latest =
        history_newest(db, (HistoryFilter){chat, FOR_EVER, person}, 0, FORM_LENGTH);
    for (guint i = 0; i < latest->len; i++) {
        Entry entry;
        if (!entries_load(db, chat, g_array_index(latest, PastMatchKey, i).entry, &entry) ||
            entry.winner == NO_SIDE)
            continue;
        Result result = {entry.ended_at, team_has(entry.sides[entry.winner].team, person)};
        g_array_append_val(form, result);
    }
    g_array_sort(form, newest_first);
    g_array_set_size(form, MIN(form->len, FORM_LENGTH));
}

void profile_add(Profile *profile, Db *db, ChatId chat, PersonId person, int period)
{
    g_autoptr(GArray) tallies = tallies_of_person(db, chat, period, person);
    for (guint i = 0; i < tallies->len; i++)
        count_tally(profile, person, &g_array_index(tallies, Tally, i));
    g_array_sort(profile->partners, most_met_first);
    g_array_sort(profile->opponents, most_met_first);
    add_form(profile->form, db, chat, person);
    Rung rung = ratings_load(db, chat, person);
    profile->longest_streak = MAX(profile->longest_streak, rung_longest_streak(&rung));
}

Relation profile_find(const GArray *relations, PersonId other)
{
    guint i = place_of(relations, other);
    return i < relations->len ? g_array_index(relations, Relation, i) : (Relation){.other = other};
}

double relation_merit(const Relation *relation)
{
    return (relation->won + 1.0) / (relation->won + relation->lost + 2.0);
}

/* `way` is 1 for the best, and -1 for the worst. */
static const Relation *most_lopsided(const GArray *relations, int way)
{
    const Relation *found = NULL;
    for (guint i = 0; i < relations->len; i++) {
        const Relation *one = &g_array_index(relations, Relation, i);
        if (one->other > 0 && one->won + one->lost >= MATCHES_FOR_A_CLAIM &&
            way * (one->won - one->lost) > 0 &&
            (!found || way * relation_merit(one) > way * relation_merit(found)))
            found = one;
    }
    return found;
}

const Relation *profile_best(const GArray *relations)
{
    return most_lopsided(relations, 1);
}

const Relation *profile_worst(const GArray *relations)
{
    return most_lopsided(relations, -1);
}
