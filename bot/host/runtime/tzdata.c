#include "bot/host/runtime/tzdata.h"

#include <glib.h>

bool tzdata_is_installed(void)
{
    g_autoptr(GTimeZone) zone = g_time_zone_new_identifier("Africa/Algiers");
    return zone != NULL;
}
