#include "bot/host/runtime/rota.h"

/* A chat has one for as long as it has items. */
typedef struct {
    ChatId chat;
    GQueue items;
} Lane;

struct Rota {
    GHashTable *lanes; /* a set of Lane, by its first field */
    GQueue turns;      /* the same lanes, the next first */
};

static void lane_free(void *lane)
{
    g_queue_clear(&((Lane *)lane)->items);
    g_free(lane);
}

Rota *rota_new(void)
{
    Rota *rota = g_new0(Rota, 1);
    rota->lanes = g_hash_table_new_full(g_int64_hash, g_int64_equal, lane_free, NULL);
    return rota;
}

void rota_free(Rota *rota)
{
    g_queue_clear(&rota->turns);
    g_hash_table_unref(rota->lanes);
    g_free(rota);
}

void rota_add(Rota *rota, ChatId chat, void *item, bool is_urgent)
{
    Lane *lane = g_hash_table_lookup(rota->lanes, &chat);
    if (!lane) {
        lane = g_new(Lane, 1);
        *lane = (Lane){.chat = chat};
        g_hash_table_add(rota->lanes, lane);
        g_queue_push_tail(&rota->turns, lane);
    }
    if (is_urgent)
        g_queue_push_head(&lane->items, item);
    else
        g_queue_push_tail(&lane->items, item);
}

void *rota_take(Rota *rota)
{
    Lane *lane = g_queue_pop_head(&rota->turns);
    if (!lane)
        return NULL;
    void *item = g_queue_pop_head(&lane->items);
    if (lane->items.length)
        g_queue_push_tail(&rota->turns, lane);
    else
        g_hash_table_remove(rota->lanes, lane);
    return item;
}

bool rota_remove(Rota *rota, ChatId chat, const void *item)
{
    Lane *lane = g_hash_table_lookup(rota->lanes, &chat);
    if (!lane || !g_queue_remove(&lane->items, item))
        return false;
    if (!lane->items.length) {
        g_queue_remove(&rota->turns, lane);
        g_hash_table_remove(rota->lanes, lane);
    }
    return true;
}

int rota_ahead_of(const Rota *rota, ChatId chat)
{
    const Lane *own = g_hash_table_lookup(rota->lanes, &chat);
    guint laps = (own ? own->items.length : 0) + 1;
    guint ahead = 0;
    for (const GList *turn = rota->turns.head; turn; turn = turn->next)
        ahead += MIN(((const Lane *)turn->data)->items.length, laps);
    return (int)ahead;
}
