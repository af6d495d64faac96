#include "bot/chat/settings/zones.h"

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
