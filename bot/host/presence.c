#include "bot/host/presence.h"

#include <glib.h>

typedef struct {
    GameId game;
    PersonId person;
    Instant until;
} Stay;

struct Presence {
    GHashTable *stays; /* a set of Stay */
};

static guint hash_stay(const void *pointer)
{
    const Stay *stay = pointer;
    return g_int64_hash(&stay->game) * 31 + g_int64_hash(&stay->person);
}

static gboolean is_same_stay(const void *first, const void *second)
{
    const Stay *a = first;
    const Stay *b = second;
    return a->game == b->game && a->person == b->person;
}

Presence *presence_new(void)
{
    Presence *presence = g_new(Presence, 1);
    presence->stays = g_hash_table_new_full(hash_stay, is_same_stay, g_free, NULL);
    return presence;
}

void presence_free(Presence *presence)
{
    g_hash_table_unref(presence->stays);
    g_free(presence);
}

void presence_note(Presence *presence, GameId game, PersonId person, Instant until)
{
    Stay stay = {game, person, until};
    g_hash_table_add(presence->stays, g_memdup2(&stay, sizeof stay));
}

Instant presence_until(const Presence *presence, GameId game, PersonId person)
{
    const Stay *stay =
        presence ? g_hash_table_lookup(presence->stays, &(Stay){game, person, 0}) : NULL;
    return stay ? stay->until : 0;
}

void presence_prune(Presence *presence, Instant now)
{
    GHashTableIter stays;
    void *stay;
    for (g_hash_table_iter_init(&stays, presence->stays);
         g_hash_table_iter_next(&stays, &stay, NULL);) {
        if (((const Stay *)stay)->until <= now)
            g_hash_table_iter_remove(&stays);
    }
}
