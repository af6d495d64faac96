#include "bot/chat/settings/quiet_pages.h"

#include "bot/chat/settings/changes.h"
#include "bot/chat/settings/setting_words.h"
#include "bot/match/quiet.h"

static int scope_of(const Canvas *canvas)
{
    return (int)settings_scope(&canvas->page, &canvas->chat);
}

static const QuietHours *quiet_of(const Canvas *canvas)
{
    return scope_of(canvas) == SCOPE_GROUP ? &canvas->chat.quiet : &canvas->viewer.quiet;
}

void render_quiet_hours(Canvas *canvas)
{
    const Language *language = canvas->language;
    const QuietHours *quiet = quiet_of(canvas);
    Screen *screen = canvas->screen;
    int scope = scope_of(canvas);
    screen_title(screen, tr(language, "Quiet hours: %s"),
                 quiet_hours_in_words(*quiet->zone ? quiet : &canvas->chat.quiet, language).text);
    if (scope == SCOPE_GROUP)
        screen_say(
            screen,
            N_("During the group's quiet hours I make no sound here. They also hold for everyone who has not chosen their own."));
    else
        screen_say(
            screen,
            N_("During your quiet hours I do not disturb you: if your turn comes, I tell you in the morning. Until you choose a time zone, the group's hours apply."));

    screen_button(screen, tr(language, "Choose the time zone"),
                  ACTION(PAGE_REGIONS, .scope = scope));
    if (*quiet->zone) {
        screen_row(screen);
        screen_button(screen, tr(language, "From…"),
                      ACTION(PAGE_HOURS, .scope = scope, .edge = QUIET_FROM));
        screen_button(screen, tr(language, "Until…"),
                      ACTION(PAGE_HOURS, .scope = scope, .edge = QUIET_UNTIL));
        screen_row(screen);
        screen_choice(screen, tr(language, "No quiet hours"), quiet->from == quiet->until,
                      ACTION(VERB_NO_QUIET, .scope = scope));
        screen_row(screen);
        if (scope == SCOPE_ME)
            screen_button(screen, tr(language, "The same as the group"),
                          ACTION(VERB_ZONE, .scope = scope));
    }
    screen_back_and_close(screen, ACTION(scope == SCOPE_GROUP ? PAGE_GROUP : PAGE_SETTINGS));
}

void quiet_region_buttons(Canvas *canvas, int scope)
{
    for (int region = 0; region < REGION_COUNT; region++) {
        if (region % 2 == 0)
            screen_row(canvas->screen);
        screen_button(canvas->screen, tr(canvas->language, REGIONS[region].name),
                      ACTION(PAGE_CITIES, .scope = scope, .region = region));
    }
}

void render_regions(Canvas *canvas)
{
    screen_say(canvas->screen, N_("In which part of the world?"));
    quiet_region_buttons(canvas, scope_of(canvas));
    screen_back_and_close(canvas->screen, ACTION(PAGE_QUIET, .scope = scope_of(canvas)));
}

void quiet_city_button(Canvas *canvas, const City *city, int scope)
{
    g_autoptr(GDateTime) local = quiet_local_time(city->zone, canvas->bot->now);
    if (!local)
        return;
    Phrase label = phrase("%02d:%02d %s", g_date_time_get_hour(local),
                          g_date_time_get_minute(local), tr(canvas->language, city->city));
    screen_row(canvas->screen);
    screen_choice(canvas->screen, label.text, g_str_equal(quiet_of(canvas)->zone, city->zone),
                  action_with_word(ACTION(VERB_ZONE, .scope = scope), city->zone));
}

void render_cities(Canvas *canvas)
{
    const Region *region = &REGIONS[canvas->page.region % REGION_COUNT];
    Screen *screen = canvas->screen;
    screen_say(screen, N_("Pick the nearest place whose clock shows your time."));
    for (const City *city = region->cities; city->zone; city++)
        quiet_city_button(canvas, city, scope_of(canvas));
    if (screen->buttons->len == 0)
        screen_say(screen,
                   N_("I have no time zones here. Whoever hosts me needs to install tzdata."));
    screen_back_and_close(screen, ACTION(PAGE_REGIONS, .scope = scope_of(canvas)));
}

void render_hours(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    int edge = canvas->page.edge == QUIET_FROM ? QUIET_FROM : QUIET_UNTIL;
    if (edge == QUIET_FROM)
        screen_say(screen, N_("When do the quiet hours begin?"));
    else
        screen_say(screen, N_("When do the quiet hours end?"));
    for (int hour = 0; hour < HOURS_A_DAY; hour++) {
        if (hour % 4 == 0)
            screen_row(screen);
        screen_button(screen, phrase("%02d:00", hour).text,
                      ACTION(VERB_HOUR, .scope = scope_of(canvas), .edge = edge, .hour = hour));
    }
    screen_back_and_close(screen, ACTION(PAGE_QUIET, .scope = scope_of(canvas)));
}
