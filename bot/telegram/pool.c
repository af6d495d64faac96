#include "bot/telegram/pool.h"

#include "bot/host/system.h"

/* Under the usual keep-alive times of servers, since through a proxy there is no telling whether
 * a call and the server's goodbye crossed. */
#define LONGEST_IDLE SECONDS(50)

typedef struct {
    Connection *connection;
    Instant since;
} Idle;

static Connection *unwrap(Idle *idle)
{
    Connection *connection = idle->connection;
    g_free(idle);
    return connection;
}

static void close_oldest(Pool *pool)
{
    connection_free(unwrap(g_queue_pop_tail(&pool->idle)));
}

Connection *pool_take(Pool *pool)
{
    Instant now = system_ticks();
    while (pool->idle.tail && now - ((Idle *)pool->idle.tail->data)->since > LONGEST_IDLE)
        close_oldest(pool);
    while (pool->idle.head) {
        Connection *connection = unwrap(g_queue_pop_head(&pool->idle));
        if (connection_is_ready(connection))
            return connection;
        connection_free(connection);
    }
    return NULL;
}

void pool_put_back(Pool *pool, Connection *connection)
{
    Idle *idle = g_new(Idle, 1);
    *idle = (Idle){connection, system_ticks()};
    g_queue_push_head(&pool->idle, idle);
}

void pool_clear(Pool *pool)
{
    while (pool->idle.tail)
        close_oldest(pool);
}
