#include "bot/host/claim.h"

#include "bot/host/access.h"
#include "storage/daemon_state.h"
#include "storage/db/reader.h"

Claim claim_read(const Config *config)
{
    g_autofree char *problem = NULL;
    Db *db = reader_upgrade(reader_open(config->db, 0, &problem), config->db, &SCHEMA, &problem);
    Bot bot = {.db = db, .config = config};
    Claim claim = {.is_unclaimed = access_is_unclaimed(&bot),
                   .host = db ? access_host(&bot) : config->host_user};
    if (db)
        g_strlcpy(claim.username, daemon_state_load(db).username, sizeof claim.username);
    db_close(db);
    return claim;
}
