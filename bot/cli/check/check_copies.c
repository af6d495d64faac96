#include "bot/cli/check/check_copies.h"

#include <sysexits.h>
#include <unistd.h>

#include "bot/cli/check/check_report.h"
#include "bot/host/runtime/system.h"
#include "bot/host/upkeep/backups.h"
#include "bot/host/upkeep/disk.h"
#include "bot/host/upkeep/stamps.h"

#define TOO_OLD DAYS(30)
#define ADVICE "Put one on another disk or machine, with `dominobot backup FILE`."

void check_copies(const char *db)
{
    if (access(db, F_OK) != 0)
        return;
    Instant now = system_now();
    g_auto(Backups) backups = backups_look(db, now);
    Instant left_at = stamps_time(db, STAMP_BACKUP_ELSEWHERE);
    g_autofree char *marked = stamps_words(db, STAMP_BACKUP_ELSEWHERE);
    const char *place = marked ? marked : "another disk";
    /* Older versions left no such stamp. */
    if (!left_at && backups.good_file && disk_is_another(db, backups.good_file)) {
        left_at = backups.good_at;
        place = backups.good_file;
    }
    if (!left_at && !backups.good_at)
        finding_note("copies", "there is no backup, so the games are on one disk. " ADVICE);
    else if (!left_at)
        finding_note("copies", "the database and every known backup are on one disk. " ADVICE);
    else if (now - left_at > TOO_OLD)
        finding_note("copies", "every copy from the last %d days is on one disk. " ADVICE,
                     (int)((now - left_at) / DAYS(1)));
    else
        finding(EX_OK, "copies", "a recent one went to %s", place);
}
