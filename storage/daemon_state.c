#include "storage/daemon_state.h"

#include "storage/db/sql.h"

static const Field FIELDS[] = {
    FIELD(DaemonState, id),
    FIELD(DaemonState, owner),
    FIELD(DaemonState, alive_at),
    FIELD(DaemonState, panels),
    FIELD(DaemonState, panels_tried_at),
    FIELD(DaemonState, panels_counted_at),
    FIELD(DaemonState, profile_digest),
    FIELD(DaemonState, username),
    FIELD(DaemonState, host_user),
    FIELD(DaemonState, backup_to),
    FIELD(DaemonState, backup_due_at),
    FIELD(DaemonState, must_list_chats),
};
static const Mapping DAEMON = MAPPING("daemon", DaemonState, FIELDS);

DaemonState daemon_state_load(Db *db)
{
    DaemonState state;
    sql_load(db, &DAEMON, &state, "id = 1", NULL);
    return state;
}

void daemon_state_save(Db *db, DaemonState *state)
{
    sql_save(db, &DAEMON, state);
}
