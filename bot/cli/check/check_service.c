#include "bot/cli/check/check_service.h"

#include <sysexits.h>

#include "bot/cli/check/check_report.h"
#include "bot/host/upkeep/systemd.h"

#define START "sudo systemctl enable --now dominobot dominobot-backup.timer"

static bool has(const char *unit, const char *property, const char *value)
{
    g_autofree char *found = systemd_property(unit, property);
    return g_str_equal(found, value);
}

static int check_bot(void)
{
    g_autofree char *state = systemd_property("dominobot.service", "SubState");
    if (g_str_equal(state, "failed") || g_str_has_prefix(state, "auto-restart"))
        return finding(
            EX_CONFIG, "service",
            "is not running: it stopped with an error, which `sudo journalctl -u dominobot -e` shows. When that is mended: sudo systemctl restart dominobot");
    if (g_str_equal(state, "start"))
        return finding(EX_OK, "service", "is starting");
    if (!g_str_equal(state, "running"))
        return finding(EX_OK, "service", "is not running. To start it: " START);
    if (has("dominobot.service", "UnitFileState", "disabled"))
        return finding(EX_OK, "service",
                       "is running, but will not after a reboot. For that: " START);
    return finding(EX_OK, "service", "is running");
}

static int check_backups(void)
{
    if (!has("dominobot-backup.timer", "ActiveState", "active"))
        return finding(EX_OK, "backups", "none are made. For one a day: " START);
    if (has("dominobot-backup.service", "ActiveState", "failed"))
        return finding(
            EX_CANTCREAT, "backups",
            "the last one failed, as `sudo journalctl -u dominobot-backup -e` shows. When that is mended: sudo systemctl start dominobot-backup");
    return finding(EX_OK, "backups", "one is made each day");
}

int check_service(void)
{
    int bot = check_bot();
    return finding_worst(bot, check_backups());
}
