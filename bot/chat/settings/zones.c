#include "bot/chat/settings/zones.h"

#include <glib.h>
#include <string.h>

#include "bot/text/catalogue.h"

/* Buttons know a region by its place here. */
const Region REGIONS[REGION_COUNT] = {
    {N_("Africa"),
     {
         {"Africa/Algiers", N_("Algiers")},
         {"Africa/Casablanca", N_("Casablanca")},
         {"Africa/Tunis", N_("Tunis")},
         {"Africa/Tripoli", N_("Tripoli")},
         {"Africa/Cairo", N_("Cairo")},
         {"Africa/Dakar", N_("Dakar")},
         {"Africa/Lagos", N_("Lagos")},
         {"Africa/Johannesburg", N_("Johannesburg")},
         {"Africa/Nairobi", N_("Nairobi")},
         {"Indian/Mauritius", N_("Mauritius")},
         {"Atlantic/Cape_Verde", N_("Cape Verde")},
     }},
    {N_("Europe"),
     {
         {"Europe/Paris", N_("Paris")},
         {"Europe/Madrid", N_("Madrid")},
         {"Europe/Berlin", N_("Berlin")},
         {"Europe/London", N_("London")},
         {"Europe/Lisbon", N_("Lisbon")},
         {"Atlantic/Azores", N_("Azores")},
         {"Europe/Athens", N_("Athens")},
         {"Europe/Istanbul", N_("Istanbul")},
         {"Europe/Moscow", N_("Moscow")},
     }},
    {N_("The Americas"),
     {
         {"America/St_Johns", N_("Newfoundland")},
         {"America/Halifax", N_("Halifax")},
         {"America/Toronto", N_("Montreal")},
         {"America/New_York", N_("New York")},
         {"America/Chicago", N_("Chicago")},
         {"America/Denver", N_("Denver")},
         {"America/Phoenix", N_("Phoenix")},
         {"America/Los_Angeles", N_("Los Angeles")},
         {"America/Anchorage", N_("Anchorage")},
         {"America/Mexico_City", N_("Mexico City")},
         {"America/Havana", N_("Havana")},
         {"America/Jamaica", N_("Jamaica")},
         {"America/Santo_Domingo", N_("Santo Domingo")},
         {"America/Bogota", N_("Bogotá")},
         {"America/Santiago", N_("Santiago")},
         {"America/Sao_Paulo", N_("São Paulo")},
     }},
    {N_("Asia"),
     {
         {"Asia/Beirut", N_("Beirut")},
         {"Asia/Riyadh", N_("Riyadh")},
         {"Asia/Tehran", N_("Tehran")},
         {"Asia/Dubai", N_("Dubai")},
         {"Asia/Kabul", N_("Kabul")},
         {"Asia/Karachi", N_("Karachi")},
         {"Asia/Kolkata", N_("Delhi")},
         {"Asia/Kathmandu", N_("Kathmandu")},
         {"Asia/Dhaka", N_("Dhaka")},
         {"Asia/Yangon", N_("Yangon")},
         {"Asia/Jakarta", N_("Jakarta")},
         {"Asia/Shanghai", N_("Beijing")},
         {"Asia/Tokyo", N_("Tokyo")},
     }},
    {N_("Oceania"),
     {
         {"Australia/Perth", N_("Perth")},
         {"Australia/Darwin", N_("Darwin")},
         {"Australia/Adelaide", N_("Adelaide")},
         {"Australia/Brisbane", N_("Brisbane")},
         {"Australia/Sydney", N_("Sydney")},
         {"Pacific/Noumea", N_("Nouméa")},
         {"Pacific/Auckland", N_("Auckland")},
         {"Pacific/Fiji", N_("Fiji")},
         {"Pacific/Honolulu", N_("Honolulu")},
     }},
};

const City *zones_find(const char *zone)
{
    for (int region = 0; region < REGION_COUNT; region++) {
        for (const City *city = REGIONS[region].cities; city->zone; city++) {
            if (strcmp(city->zone, zone) == 0)
                return city;
        }
    }
    return NULL;
}

/* For its winter and its summer. */
static bool keeps_same_time(GTimeZone *one, GTimeZone *other, Instant now)
{
    bool same = true;
    for (int months = 0; months < 12; months += 3) {
        gint64 time = (now + DAYS(31 * months)) / SECONDS(1);
        same &= g_time_zone_get_offset(
                    one, g_time_zone_find_interval(one, G_TIME_TYPE_UNIVERSAL, time)) ==
                g_time_zone_get_offset(
                    other, g_time_zone_find_interval(other, G_TIME_TYPE_UNIVERSAL, time));
    }
    return same;
}

const City *zones_find_like(const char *zone, Instant now)
{
    /* GLib would also take the path of any file. */
    if (zones_find(zone) ||
        !g_regex_match_simple("^[A-Z][a-z]+(/[A-Za-z_-]+){1,2}$", zone, G_REGEX_DOLLAR_ENDONLY, 0))
        return zones_find(zone);
    g_autoptr(GTimeZone) given = g_time_zone_new_identifier(zone);
    size_t continent = strcspn(zone, "/");
    for (int region = 0; given && region < REGION_COUNT; region++) {
        for (const City *city = REGIONS[region].cities; city->zone; city++) {
            g_autoptr(GTimeZone) listed = strncmp(city->zone, zone, continent) == 0
                                              ? g_time_zone_new_identifier(city->zone)
                                              : NULL;
            if (listed && keeps_same_time(given, listed, now))
                return city;
        }
    }
    return NULL;
}
