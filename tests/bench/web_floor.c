/* The least that any server must do for a move on the page: commit one row, then answer the mover
 * and the pages that wait at that table. It checks no proof, and every answer is the same view.
 * Usage: web_floor PORT DATABASE VIEW. It runs until it is killed. */
#include <arpa/inet.h>
#include <glib.h>
#include <microhttpd.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

enum { TABLES = 1024, CONNECTIONS = 2000 };

typedef struct {
    sqlite3_stmt *insert;
    struct MHD_Response *view;
    GQueue waiting[TABLES]; /* of connections */
} Floor;

/* How far a request has come. */
static char has_header, has_waited;

static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *piece,
                              size_t *piece_length, void **stage)
{
    (void)version, (void)piece;
    Floor *floor = context;
    GQueue *waiting = &floor->waiting[strtoul(path + strlen("/api/tables/"), NULL, 10) % TABLES];
    if (!*stage || *piece_length) {
        *stage = &has_header;
        *piece_length = 0;
        return MHD_YES;
    }
    if (g_str_equal(method, "POST")) {
        if (sqlite3_step(floor->insert) != SQLITE_DONE)
            g_error("the row was not written");
        sqlite3_reset(floor->insert);
        while (waiting->head)
            MHD_resume_connection(g_queue_pop_head(waiting));
    } else if (*stage == &has_header &&
               MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "after")) {
        *stage = &has_waited;
        g_queue_push_tail(waiting, connection);
        MHD_suspend_connection(connection);
        return MHD_YES;
    }
    return MHD_queue_response(connection, MHD_HTTP_OK, floor->view);
}

int main(int argc, char **argv)
{
    static Floor floor;
    sqlite3 *db = NULL;
    if (argc != 4 || sqlite3_open(argv[2], &db) != SQLITE_OK)
        return 2;
    sqlite3_exec(db,
                 "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (data)",
                 NULL, NULL, NULL);
    sqlite3_prepare_v2(db, "INSERT INTO moves VALUES ('101 46')", -1, &floor.insert, NULL);
    floor.view = MHD_create_response_from_buffer(strlen(argv[3]), argv[3], MHD_RESPMEM_PERSISTENT);

    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)strtoul(argv[1], NULL, 10)),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct MHD_Daemon *server =
        MHD_start_daemon(MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, answer, &floor,
                         MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_CONNECTION_LIMIT,
                         (unsigned)CONNECTIONS, MHD_OPTION_END);
    while (server && MHD_run_wait(server, -1) == MHD_YES)
        continue;
    return 1;
}
