#include "bot/chat/settings/settings_pages.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/language.h"
#include "bot/chat/settings/changes.h"
#include "bot/chat/settings/setting_words.h"
#include "bot/match/quiet.h"

static const struct {
    const char *label;
    enum { ALWAYS, WITH_GROUPS, WITH_PRIVATE_CHAT, WITH_BOTH } offered;
} TOGGLES[TOGGLE_COUNT] = {
    [TOGGLE_PANEL] = {N_("My tiles stay on screen"), WITH_GROUPS},
    [TOGGLE_ONLY_MOVE] = {N_("Play my only move for me"), ALWAYS},
    [TOGGLE_CONFIRM] = {N_("Ask before playing my tile"), WITH_GROUPS},
    [TOGGLE_TURNS_IN_PRIVATE] = {N_("Tell me my turn in private"), WITH_BOTH},
    [TOGGLE_PICTURES] = {N_("My tiles as a picture"), WITH_GROUPS},
};

static void toggle_buttons(Canvas *canvas)
{
    const Person *person = &canvas->viewer;
    for (Toggle toggle = 0; toggle < TOGGLE_COUNT; toggle++) {
        bool on = settings_is_on(person, toggle);
        if ((TOGGLES[toggle].offered & WITH_GROUPS && !canvas->bot->username) ||
            (TOGGLES[toggle].offered & WITH_PRIVATE_CHAT && !person->private_chat))
            continue;
        screen_switch(canvas->screen, tr(canvas->language, TOGGLES[toggle].label), on,
                      ACTION(VERB_TOGGLE, .toggle = (int)toggle, .on = !on));
    }
}

/* Its own pages do not carry the table that she came from, so it is found again. */
static Action way_back(const Canvas *canvas)
{
    if (canvas->page.key)
        return part_way_home(canvas);
    g_autoptr(GArray) games = games_played_by(canvas->db, canvas->viewer.id);
    for (guint i = 0; i < games->len; i++) {
        GameView game = game_view_load(canvas->bot, g_array_index(games, GameId, i), NOBODY);
        if (game.chat == canvas->chat.id && game.topic == canvas->post->topic)
            return ACTION(PAGE_MORE, .key = game.key);
    }
    return ACTION(PAGE_WELCOME);
}

void render_settings(Canvas *canvas)
{
    const Person *person = &canvas->viewer;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_title(screen, tr(language, "Settings for %s"), label_of(AUDIENCE(canvas), person).text);
    screen_line(screen, tr(language, "Language: %s"), phrase_isolated(language->name).text);
    screen_line(screen, tr(language, "Quiet hours: %s"),
                quiet_hours_in_words(quiet_hours_of(person, &canvas->chat), language).text);
    screen_line(screen, tr(language, "To change your name, send %s"),
                phrase_left_to_right("/name").text);

    screen_button(screen, phrase("🌐 %s", tr(language, "Language")).text,
                  ACTION(PAGE_LANGUAGE, .scope = SCOPE_ME));
    screen_button(screen, tr(language, "Quiet hours"), ACTION(PAGE_QUIET, .scope = SCOPE_ME));
    screen_row_button(screen, tr(language, "My tiles and my turn"), ACTION(PAGE_PLAYING));
    if (*person->chosen_name)
        screen_row_button(screen, tr(language, "Use my usual name"), ACTION(VERB_NAME));
    if (!canvas->chat.is_private)
        screen_row_button(screen, tr(language, "The group's settings"), ACTION(PAGE_GROUP));
    if (canvas_is_for_host(canvas))
        screen_button(screen, tr(language, "Hosting"), ACTION(PAGE_HOST));
    screen_button(screen, tr(language, "Privacy"), ACTION(PAGE_PRIVACY));
    screen_back_and_close(screen, way_back(canvas));
}

void render_playing(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(canvas->language, "My tiles and my turn"));
    screen_line(screen, tr(canvas->language, "Settings for %s"),
                label_of(AUDIENCE(canvas), &canvas->viewer).text);
    toggle_buttons(canvas);
    screen_row(screen);
    if (!canvas->viewer.private_chat && canvas->bot->username) {
        screen_say(screen,
                   N_("Open our private chat, and I will tell you there when it is your turn."));
        screen_link_to_bot(screen, tr(canvas->language, "Open the private chat"),
                           canvas->bot->username);
    }
    screen_back_and_close(screen, ACTION(PAGE_SETTINGS));
}

void render_group_settings(Canvas *canvas)
{
    const Chat *chat = &canvas->chat;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(language, "The group's settings"));
    for (GroupSetting setting = 0; setting < GROUP_PICTURES; setting++)
        screen_line(screen, "%s", setting_in_words(chat, setting, language).text);

    screen_button(screen, phrase("🌐 %s", tr(language, "Language")).text,
                  ACTION(PAGE_LANGUAGE, .scope = SCOPE_GROUP));
    screen_button(screen, tr(language, "Quiet hours"), ACTION(PAGE_QUIET, .scope = SCOPE_GROUP));
    screen_row(screen);
    screen_button(screen, tr(language, "Reminders"), ACTION(PAGE_REMINDERS));
    screen_button(screen, tr(language, "Time limit"), ACTION(PAGE_PATIENCE));
    screen_row_button(screen, tr(language, "What the group sees"), ACTION(PAGE_GROUP_LOOKS));
    screen_back_and_close(screen, ACTION(PAGE_SETTINGS));
}

void render_group_looks(Canvas *canvas)
{
    const Chat *chat = &canvas->chat;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(language, "What the group sees"));
    screen_switch(screen, tr(language, "The table as a picture"), chat->pictures,
                  ACTION(VERB_PICTURES, .on = !chat->pictures));
    screen_switch(screen, tr(language, "Pin the table, if I may"), chat->pins,
                  ACTION(VERB_PINS, .on = !chat->pins));
    screen_switch(screen, tr(language, "Show the ladder"), !chat->hides_ladder,
                  ACTION(VERB_LADDER, .on = chat->hides_ladder));
    screen_switch(screen, tr(language, "The year's picture on 1 January"), !chat->hides_year,
                  ACTION(VERB_YEAR_CARD, .on = chat->hides_year));
    screen_switch(screen, tr(language, "The puzzle every morning"), chat->posts_puzzle,
                  ACTION(VERB_MORNINGS, .on = !chat->posts_puzzle));
    screen_back_and_close(screen, ACTION(PAGE_GROUP));
}

void render_languages(Canvas *canvas)
{
    Scope scope = settings_scope(&canvas->page, &canvas->chat);
    const char *chosen =
        scope == SCOPE_GROUP ? canvas->chat.language : canvas->viewer.chosen_language;
    Screen *screen = canvas->screen;
    if (scope == SCOPE_GROUP)
        screen_say(screen, N_("Which language shall the table speak?"));
    else
        screen_say(screen, N_("Which language shall I speak to you?"));

    Action choose = ACTION(VERB_LANGUAGE, .scope = (int)scope);
    for (int i = 0; LANGUAGES[i]; i++) {
        if (i % 2 == 0)
            screen_row(screen);
        screen_choice(screen, LANGUAGES[i]->name, g_str_equal(chosen, LANGUAGES[i]->code),
                      action_with_word(choose, LANGUAGES[i]->code));
    }
    screen_row(screen);
    if (scope == SCOPE_ME)
        screen_choice(screen, tr(canvas->language, "The same as my app"), !*chosen, choose);
    if (scope == SCOPE_ME && !canvas->chat.is_private)
        screen_row_button(screen, tr(canvas->language, "For the whole group…"),
                          ACTION(PAGE_LANGUAGE, .scope = SCOPE_GROUP));
    screen_back_and_close(screen, ACTION(scope == SCOPE_GROUP ? PAGE_GROUP : PAGE_SETTINGS));
}

static void delay_buttons(Canvas *canvas, Verb verb, const int choices[DELAY_CHOICES], int chosen)
{
    for (int i = 0; i < DELAY_CHOICES; i++) {
        screen_row(canvas->screen);
        screen_choice(canvas->screen, delay_in_words(choices[i], canvas->language).text,
                      choices[i] == chosen, ACTION(verb, .minutes = choices[i]));
    }
    screen_back_and_close(canvas->screen, ACTION(PAGE_GROUP));
}

void render_reminders(Canvas *canvas)
{
    screen_say(
        canvas->screen,
        N_("I tell each person once that it is their turn. When shall I first remind them? Two more reminders follow, further apart, and then I stop."));
    delay_buttons(canvas, VERB_REMINDER, REMINDER_CHOICES, canvas->chat.reminder_minutes);
}

void render_patience(Canvas *canvas)
{
    screen_say(
        canvas->screen,
        N_("When someone does not move, when shall a robot make that one move for them? It never does during their quiet hours, and nobody ever loses on time."));
    delay_buttons(canvas, VERB_PATIENCE, PATIENCE_CHOICES, canvas->chat.patience_minutes);
}
