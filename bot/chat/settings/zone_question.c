#include "bot/chat/settings/zone_question.h"

#include "bot/chat/settings/quiet_pages.h"
#include "storage/members.h"

enum { MAX_LIKELY = 4, MAX_MEMBERS_ASKED = 50 };

static void consider(GPtrArray *likely, const char *zone)
{
    const City *city = zones_find(zone);
    if (city && likely->len < MAX_LIKELY && !g_ptr_array_find(likely, city, NULL))
        g_ptr_array_add(likely, (void *)city);
}

/* In order: the zones of its members and their other groups, the machine's, the language's. */
static GPtrArray *likely_cities(const Canvas *canvas)
{
    GPtrArray *likely = g_ptr_array_new();
    g_autoptr(GArray) members = members_listed(canvas->db, canvas->chat.id);
    for (guint i = 0; i < MIN(members->len, MAX_MEMBERS_ASKED); i++) {
        Person person;
        people_load(canvas->db, g_array_index(members, PersonId, i), &person);
        consider(likely, person.quiet.zone);
        g_autoptr(GArray) groups = members_groups_of(canvas->db, person.id);
        for (guint j = 0; j < groups->len; j++) {
            Chat group;
            chats_load(canvas->db, g_array_index(groups, ChatId, j), &group);
            consider(likely, group.quiet.zone);
        }
    }
    g_autoptr(GTimeZone) hosts = g_time_zone_new_local();
    consider(likely, g_time_zone_get_identifier(hosts));
    /* Translators: the four likeliest time zones for speakers of your language, from those in
     * bot/chat/settings/zones.c. */
    const char *usual =
        tr(canvas->language, "Europe/London America/New_York Africa/Algiers Europe/Paris");
    g_auto(GStrv) zones = g_strsplit(usual, " ", -1);
    for (char **zone = zones; *zone; zone++)
        consider(likely, *zone);
    return likely;
}

void render_which_zone(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    const City *chosen = zones_find(canvas->chat.quiet.zone);
    if (chosen) {
        /* Translators: a city. */
        screen_line(screen, tr(language, "Dates now follow the clock of %s."),
                    tr(language, chosen->city));
        screen_button(screen, tr(language, "Quiet hours"),
                      ACTION(PAGE_QUIET, .scope = SCOPE_GROUP));
        return;
    }
    screen_title(screen, "%s", tr(language, "What time is it where you play?"));
    screen_say(
        screen,
        N_("I ask only once. It gives your matches the right date, and keeps me quiet at night."));
    g_autoptr(GPtrArray) likely = likely_cities(canvas);
    for (guint i = 0; i < likely->len; i++)
        quiet_city_button(canvas, likely->pdata[i], SCOPE_GROUP);
    quiet_region_buttons(canvas, SCOPE_GROUP);
}
