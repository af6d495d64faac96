/* Gives each group a score book of random matches.
 * Usage: fill_books DATABASE MATCHES GROUP_ID... */
#include "bot/host/runtime/system.h"
#include "storage/db/open.h"
#include "tests/support/book.h"

int main(int argc, char **argv)
{
    if (argc < 4)
        g_error("usage: fill_books DATABASE MATCHES GROUP_ID...");
    g_autofree char *problem = NULL;
    Db *db = db_open(argv[1], 0, &problem);
    if (!db)
        g_error("%s", problem);
    int matches = (int)g_ascii_strtoll(argv[2], NULL, 10);
    for (int i = 3; i < argc; i++) {
        if (!book_fill(db, g_ascii_strtoll(argv[i], NULL, 10), matches, system_now()))
            g_error("%s", db_error(db));
    }
    db_close(db);
    return 0;
}
