#include "bot/host/runtime/fair_queue.h"

/* A chat has one for as long as it has items. */
typedef struct {
    ChatId chat;
    GQueue items;
} Lane;

struct FairQueue {
    GHashTable *lanes; /* a set of Lane, by its first field */
    GQueue turns;      /* the same lanes, the next first */
};

static void lane_free(void *lane)
{
    g_queue_clear(&((Lane *)lane)->items);
    g_free(lane);
}

FairQueue *fair_queue_new(void)
{
    FairQueue *fair_queue = g_new0(FairQueue, 1);
    fair_queue->lanes = g_hash_table_new_full(g_int64_hash, g_int64_equal, lane_free, NULL);
    return fair_queue;
}

void fair_queue_free(FairQueue *fair_queue)
{
    g_queue_clear(&fair_queue->turns);
    g_hash_table_unref(fair_queue->lanes);
    g_free(fair_queue);
}

void fair_queue_add(FairQueue *fair_queue, ChatId chat, void *item, bool is_urgent)
{
    Lane *lane = g_hash_table_lookup(fair_queue->lanes, &chat);
    if (!lane) {
        lane = g_new(Lane, 1);
        *lane = (Lane){.chat = chat};
        g_hash_table_add(fair_queue->lanes, lane);
        g_queue_push_tail(&fair_queue->turns, lane);
    }
    if (is_urgent)
        g_queue_push_head(&lane->items, item);
    else
        g_queue_push_tail(&lane->items, item);
}

void *fair_queue_take(FairQueue *fair_queue)
{
    Lane *lane = g_queue_pop_head(&fair_queue->turns);
    if (!lane)
        return NULL;
    void *item = g_queue_pop_head(&lane->items);
    if (lane->items.length)
        g_queue_push_tail(&fair_queue->turns, lane);
    else
        g_hash_table_remove(fair_queue->lanes, lane);
    return item;
}

bool fair_queue_remove(FairQueue *fair_queue, ChatId chat, const void *item)
{
    Lane *lane = g_hash_table_lookup(fair_queue->lanes, &chat);
    if (!lane || !g_queue_remove(&lane->items, item))
        return false;
    if (!lane->items.length) {
        g_queue_remove(&fair_queue->turns, lane);
        g_hash_table_remove(fair_queue->lanes, lane);
    }
    return true;
}

int fair_queue_ahead_of(const FairQueue *fair_queue, ChatId chat)
{
    const Lane *own = g_hash_table_lookup(fair_queue->lanes, &chat);
    guint laps = (own ? own->items.length : 0) + 1;
    guint ahead = 0;
    for (const GList *turn = fair_queue->turns.head; turn; turn = turn->next)
        ahead += MIN(((const Lane *)turn->data)->items.length, laps);
    return (int)ahead;
}
