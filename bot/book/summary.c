#include "bot/book/summary.h"

/* Each costs a reading of the period's tallies. Those further down have won little. */
enum { PEOPLE_LOOKED_AT = 16 };

static bool is_keener(const Relation *one, const Relation *other)
{
    int more = MIN(one->won, one->lost) - MIN(other->won, other->lost);
    return more ? more > 0 : ABS(one->won - one->lost) < ABS(other->won - other->lost);
}

static bool is_rivalry(const Relation *one)
{
    return one->won + one->lost >= MATCHES_FOR_A_CLAIM && MIN(one->won, one->lost) >= 2;
}

static int keenest_first(const void *first, const void *second)
{
    const Relation *a = &((const Duo *)first)->relation;
    const Relation *b = &((const Duo *)second)->relation;
    return is_keener(b, a) - is_keener(a, b);
}

GArray *summary_rivalries(Db *db, ChatId chat, int period, const GArray *careers)
{
    GArray *duos = g_array_new(false, false, sizeof(Duo));
    const Career *all = (const Career *)careers->data;
    guint count = MIN(careers->len, PEOPLE_LOOKED_AT);
    for (guint i = 0; i + 1 < count; i++) {
        g_auto(Profile) profile = profile_new();
        profile_add(&profile, db, chat, all[i].person, period);
        for (guint j = i + 1; j < count; j++) {
            Duo duo = {all[i].person, profile_find(profile.opponents, all[j].person)};
            if (is_rivalry(&duo.relation))
                g_array_append_val(duos, duo);
        }
    }
    g_array_sort(duos, keenest_first);
    return duos;
}

const Relation *summary_rivalry_among(const GArray *opponents)
{
    const Relation *found = NULL;
    for (guint i = 0; i < opponents->len; i++) {
        const Relation *one = &g_array_index(opponents, Relation, i);
        if (is_rivalry(one) && (!found || is_keener(one, found)))
            found = one;
    }
    return found;
}

static void consider(Summary *summary, PersonId person, const Profile *profile)
{
    const Relation *partner = profile_best(profile->partners);
    const Relation *rival = summary_rivalry_among(profile->opponents);
    if (partner && (!summary->best_pair.person ||
                    relation_merit(partner) > relation_merit(&summary->best_pair.relation)))
        summary->best_pair = (Duo){person, *partner};
    if (rival && (!summary->rivalry.person || is_keener(rival, &summary->rivalry.relation)))
        summary->rivalry = (Duo){person, *rival};
}

Summary summary_of(Db *db, ChatId chat, int period)
{
    Ledger ledger = {chat, ALL_BOOKS, period};
    Records records = records_of(db, ledger);
    Summary summary = {.matches = records.matches_won,
                       .careers = careers_of(db, ledger),
                       .comeback = records.comeback};
    summary.champions = careers_count_leaders(summary.careers);
    for (guint i = 0; i < MIN(summary.careers->len, PEOPLE_LOOKED_AT); i++) {
        PersonId person = g_array_index(summary.careers, Career, i).person;
        g_auto(Profile) profile = profile_new();
        profile_add(&profile, db, chat, person, period);
        consider(&summary, person, &profile);
    }
    return summary;
}

void summary_clear(Summary *summary)
{
    g_clear_pointer(&summary->careers, g_array_unref);
}
