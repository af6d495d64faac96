#include "bot/chat/settings/changes.h"

#include "bot/book/refiling.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/people/directory.h"
#include "bot/chat/settings/setting_words.h"
#include "bot/chat/settings/zones.h"
#include "bot/match/deadlines.h"
#include "bot/match/quiet.h"
#include "bot/text/name_key.h"
#include "bot/text/names.h"
#include "storage/book/joins.h"
#include "storage/members.h"

const int REMINDER_CHOICES[DELAY_CHOICES] = {0, 60, 3 * 60, 6 * 60, 24 * 60};
const int PATIENCE_CHOICES[DELAY_CHOICES] = {0, 10, 60, 24 * 60, 3 * 24 * 60};

typedef enum { TIMING, LOOKS } Effect;

Scope settings_scope(const Action *action, const Chat *chat)
{
    return action->scope == SCOPE_GROUP && !chat->is_private ? SCOPE_GROUP : SCOPE_ME;
}

static void update_games(Bot *bot, const GArray *games, Effect effect)
{
    for (guint i = 0; i < games->len; i++) {
        Game game;
        if (!games_load(bot->db, g_array_index(games, GameId, i), &game))
            continue;
        if (effect == LOOKS)
            show_table(bot, &game, SHOW_IN_PLACE);
        else
            deadlines_schedule(bot, &game);
    }
}

static bool has_running_match(const Request *request)
{
    g_autoptr(GArray) games = games_open_in(request->db, request->chat.id);
    for (guint i = 0; i < games->len; i++) {
        if (game_view_load(request->bot, g_array_index(games, GameId, i), NOBODY).stage ==
            STAGE_PLAYING)
            return true;
    }
    return false;
}

/* Call before the group's settings are saved. */
static void announce_change(Request *request)
{
    const Language *language = language_of_chat(&request->chat);
    Chat before;
    chats_load(request->db, request->chat.id, &before);
    for (GroupSetting setting = 0; setting < GROUP_SETTING_COUNT && has_running_match(request);
         setting++) {
        Phrase now = setting_in_words(&request->chat, setting, language);
        if (g_str_equal(now.text, setting_in_words(&before, setting, language).text))
            continue;
        Phrase who = phrase(tr(language, "%s changed the group's settings."),
                            request_sender(request, language).text);
        request_announce_always(request, phrase("%s\n%s", who.text, now.text).text, NULL,
                                ACTION(VERB_NONE));
    }
}

/* Saves a change, and has it take effect at once at every table that it touches. */
static void apply(Request *request, Scope scope, Effect effect)
{
    if (scope == SCOPE_GROUP) {
        announce_change(request);
        chats_save(request->db, &request->chat);
    } else {
        request_save_person(request);
        g_autoptr(GArray) played = games_played_by(request->db, request->person.id);
        update_games(request->bot, played, effect);
    }
    g_autoptr(GArray) here = games_open_in(request->db, request->chat.id);
    update_games(request->bot, here, effect);
    request_toast(request, tr(request->language, "Saved."));
}

/* A guest of that name is no obstacle: it may well be them. */
static bool is_taken(const Request *request, const char *name)
{
    Phrase key = name_key(name);
    bool taken = false;
    if (g_str_equal(key.text, name_key(request->person.app_name).text))
        return false;
    g_autoptr(GArray) chats = members_chats_of(request->db, request->person.id);
    for (guint i = 0; i < chats->len; i++) {
        ChatId chat = g_array_index(chats, ChatId, i);
        g_auto(Directory) directory = directory_load(request->db, chat);
        const GArray *bearers = directory_find(&directory, key.text);
        for (guint j = 0; bearers && j < bearers->len; j++) {
            Person other;
            people_load(request->db, g_array_index(bearers, PersonId, j), &other);
            taken |=
                other.user_id && other.id != joins_resolve(request->db, chat, request->person.id);
        }
    }
    return taken || directory_is_reserved(name);
}

void handle_name(Request *request)
{
    Person *person = &request->person;
    Phrase name = name_tidy(request->words);
    if (!request_is_tap(request) && !*name.text) {
        request_tell(
            request, tr(request->language, "Type the name after the command, like this: %s"),
            phrase_left_to_right(phrase("/name %s", tr(request->language, "Grandma")).text).text);
        return;
    }
    if (*name.text && is_taken(request, name.text)) {
        request_tell(
            request,
            tr(request->language, "The name %s is taken here. Add a surname or a nickname."),
            phrase_isolated(name_clean(name.text).text).text);
        request->was_misread = true;
        return;
    }
    Phrase called = phrase("%s", person_name(person));
    phrase_copy(person->chosen_name, name.text, sizeof person->chosen_name);
    request_save_person(request);
    if (!g_str_equal(called.text, person_name(person)))
        members_note_new_name(request->db, person->id, request->bot->now);
    show_new_name_everywhere(request->bot, person->id);
    menu_redraw(request);
    request_tell(request, tr(request->language, "The table now calls you %s."),
                 request_sender(request, request->language).text);
}

bool settings_is_on(const Person *person, Toggle toggle)
{
    const bool on[TOGGLE_COUNT] = {
        [TOGGLE_PANEL] = person->hand_view != HAND_IN_POPUP,
        [TOGGLE_ONLY_MOVE] = person->plays_only_move,
        [TOGGLE_CONFIRM] = person->confirms_moves,
        [TOGGLE_TURNS_IN_PRIVATE] = person->turns_in_private,
        [TOGGLE_PICTURES] = person->pictures,
    };
    return on[toggle];
}

void handle_toggle(Request *request)
{
    Person *person = &request->person;
    int toggle = request->action.toggle;
    bool on = request->action.on != 0;
    switch (toggle) {
    case TOGGLE_PANEL:
        person->hand_view = on ? HAND_IN_BOTH : HAND_IN_POPUP;
        break;
    case TOGGLE_ONLY_MOVE:
        person->plays_only_move = on;
        break;
    case TOGGLE_CONFIRM:
        person->confirms_moves = on;
        break;
    case TOGGLE_TURNS_IN_PRIVATE:
        person->turns_in_private = on;
        break;
    case TOGGLE_PICTURES:
        person->pictures = on;
        break;
    default:
        request_refuse_button(request);
        return;
    }
    apply(request, SCOPE_ME, toggle == TOGGLE_PICTURES ? LOOKS : TIMING);
    menu_show(request, ACTION(PAGE_PLAYING));
}

void handle_language(Request *request)
{
    Scope scope = settings_scope(&request->action, &request->chat);
    const char *code = request->action.word;
    const Language *language = language_find(code, NULL);
    /* A person may choose none, to follow their app again. */
    if (!language && (*code || scope == SCOPE_GROUP)) {
        request_refuse_button(request);
        return;
    }
    char *field = scope == SCOPE_GROUP ? request->chat.language : request->person.chosen_language;
    g_strlcpy(field, language ? language->code : "", LANGUAGE_SIZE);
    apply(request, scope, LOOKS);
    menu_show(request, ACTION(scope == SCOPE_GROUP ? PAGE_GROUP : PAGE_SETTINGS));

    show_chat_afresh(request->bot, request->chat.id, request->topic);
}

static QuietHours *quiet_in_scope(Request *request)
{
    bool group = settings_scope(&request->action, &request->chat) == SCOPE_GROUP;
    return group ? &request->chat.quiet : &request->person.quiet;
}

static void apply_quiet(Request *request)
{
    Scope scope = settings_scope(&request->action, &request->chat);
    apply(request, scope, TIMING);
    menu_show(request, ACTION(PAGE_QUIET, .scope = (int)scope));
}

static void start_from_usual_night(QuietHours *quiet)
{
    if (quiet->from == quiet->until) {
        quiet->from = DEFAULT_QUIET_FROM;
        quiet->until = DEFAULT_QUIET_UNTIL;
    }
}

void handle_zone(Request *request)
{
    const char *zone = request->action.word;
    if (*zone && !zones_find(zone)) {
        request_refuse_button(request);
        return;
    }
    QuietHours *quiet = quiet_in_scope(request);
    g_strlcpy(quiet->zone, zone, sizeof quiet->zone);
    start_from_usual_night(quiet);
    Scope scope = settings_scope(&request->action, &request->chat);
    apply(request, scope, TIMING);
    if (scope == SCOPE_GROUP)
        refiling_begin(request->db, request->chat.id);
    bulletin_refresh(request->bot, request->chat.id, ACTION(PAGE_WHICH_ZONE));
    if (request->tapped.kind != POST_BULLETIN)
        menu_show(request, ACTION(PAGE_QUIET, .scope = (int)scope));
}

void handle_hour(Request *request)
{
    int hour = request->action.hour;
    bool is_start = request->action.edge == QUIET_FROM;
    if (hour >= HOURS_A_DAY) {
        request_refuse_button(request);
        return;
    }
    QuietHours *quiet = quiet_in_scope(request);
    start_from_usual_night(quiet);
    int *chosen = is_start ? &quiet->from : &quiet->until;
    int *other = is_start ? &quiet->until : &quiet->from;
    /* Equal hours would mean no night at all, so the other edge moves along. */
    if (hour == *other)
        *other = (*other + hour - *chosen + HOURS_A_DAY) % HOURS_A_DAY;
    *chosen = hour;
    apply_quiet(request);
}

void handle_no_quiet(Request *request)
{
    QuietHours *quiet = quiet_in_scope(request);
    quiet->from = quiet->until = 0;
    apply_quiet(request);
}

void handle_pictures(Request *request)
{
    request->chat.pictures = request->action.on != 0;
    apply(request, SCOPE_GROUP, LOOKS);
    menu_show(request, ACTION(PAGE_GROUP_LOOKS));
}

void handle_pins(Request *request)
{
    request->chat.pins = request->action.on != 0;
    request->chat.pin_refused_at = 0;
    apply(request, SCOPE_GROUP, LOOKS);
    menu_show(request, ACTION(PAGE_GROUP_LOOKS));
}

void handle_ladder(Request *request)
{
    request->chat.hides_ladder = !request->action.on;
    apply(request, SCOPE_GROUP, TIMING);
    menu_show(request, ACTION(PAGE_GROUP_LOOKS));
}

void handle_year_card(Request *request)
{
    request->chat.hides_year = !request->action.on;
    apply(request, SCOPE_GROUP, TIMING);
    menu_show(request, ACTION(PAGE_GROUP_LOOKS));
}

static void choose_delay(Request *request, const int choices[DELAY_CHOICES], int *minutes)
{
    for (int i = 0; i < DELAY_CHOICES; i++) {
        if (choices[i] == request->action.minutes) {
            *minutes = choices[i];
            apply(request, SCOPE_GROUP, TIMING);
            menu_show(request, ACTION(PAGE_GROUP));
            return;
        }
    }
    request_refuse_button(request);
}

void handle_reminder(Request *request)
{
    choose_delay(request, REMINDER_CHOICES, &request->chat.reminder_minutes);
}

void handle_patience(Request *request)
{
    choose_delay(request, PATIENCE_CHOICES, &request->chat.patience_minutes);
}
