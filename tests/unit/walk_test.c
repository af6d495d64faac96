/* Each kind of viewer taps her way through every screen of each situation, in each language. No
 * screen is crowded, no tap leaves her nothing to tap, and no button of her own is refused. */
#include "bot/chat/routes.h"
#include "tests/support/book_taps.h"
#include "tests/support/notebook_taps.h"
#include "tests/support/pad_taps.h"
#include "tests/support/plainness.h"
#include "tests/support/scene.h"

typedef struct {
    Family *family;
    const char *situation;
    int64_t user;
    int64_t chat;
} Walk;

static GHashTable *walked;

static void check_screen(Family *family G_GNUC_UNUSED, const Delivery *delivery)
{
    const char *fault = plainness_fault(delivery);
    if (fault)
        fail_msg("%s:\n%s", fault, plainness_describe(&delivery->screen).text);
}

static bool can_see(const Walk *walk, const Message *message)
{
    return message->chat == walk->chat && !message->deleted &&
           (!message->receiver || message->receiver == walk->user);
}

/* Nobody else has a menu open, and the group's welcome is everyone's. */
static bool is_her_own(const Message *message)
{
    return message->kind == POST_PANEL || message->kind == POST_HAND ||
           (message->kind == POST_MENU && (message->chat > 0 || message->page != PAGE_WELCOME));
}

static Action action_at(const Message *message, guint index)
{
    return action_read(g_array_index(message->screen.buttons, Button, index).action.text);
}

static bool has_something_to_tap(const Walk *walk)
{
    for (guint i = 0; i < walk->family->messages->len; i++) {
        const Message *message = walk->family->messages->pdata[i];
        if (can_see(walk, message) && message->screen.buttons->len)
            return true;
    }
    return false;
}

/* The same buttons need no second visit, unless they are about something that is being played. */
static bool is_first_visit(const Walk *walk, const Message *message)
{
    GString *key = g_string_new(NULL);
    bool is_about_play = false;
    g_string_printf(key, "%s %d %d %d %d:", walk->family->languages[walk->user], (int)walk->user,
                    walk->chat > 0, message->kind, message->page);
    for (guint i = 0; i < message->screen.buttons->len; i++) {
        Action action = action_at(message, i);
        is_about_play |= verb_has(action.verb, NEEDS_TABLE) && action.verb != VERB_BOARD;
        is_about_play |= action.pad || action.tournament;
        if (i == 0 || action.verb != action_at(message, i - 1).verb)
            g_string_append_printf(key, " %d", action.verb);
    }
    if (is_about_play)
        g_string_append(key, walk->situation);
    return g_hash_table_add(walked, g_string_free(key, false));
}

/* A link sends nothing, and a review takes a second. Of a list's or a keypad's buttons, the first
 * and the last stand for all; but a guest's page is not like a member's. */
static bool is_worth_tapping(const Message *message, guint index)
{
    Verb verb = action_at(message, index).verb;
    bool is_among_alike =
        verb != PAGE_PERSON && index > 0 && index + 1 < message->screen.buttons->len &&
        action_at(message, index - 1).verb == verb && action_at(message, index + 1).verb == verb;
    return verb != VERB_NONE && verb != PAGE_REVIEW && !is_among_alike;
}

static void visit(const Walk *walk, const Message *message);

static void visit_her_own(const Walk *walk)
{
    const GPtrArray *messages = walk->family->messages;
    for (guint i = messages->len; i-- > 0;) {
        if (can_see(walk, messages->pdata[i]) && is_her_own(messages->pdata[i]))
            visit(walk, messages->pdata[i]);
    }
}

static void try_button(const Walk *walk, const Message *message, guint index)
{
    Button button = g_array_index(message->screen.buttons, Button, index);
    Verb verb = action_at(message, index).verb;
    Phrase before = plainness_describe(&message->screen);
    bool was_her_own = is_her_own(message);
    Mark mark = family_mark(walk->family);
    Answer answer = family_tap_data(walk->family, walk->user, message, button.action.text);
    bool answers_in_pop_up = verb == VERB_TILES || verb == VERB_HINT || verb == VERB_FORGET_ME;
    if (was_her_own && answer.popup && !answers_in_pop_up)
        fail_msg("in %s, %s's own \"%s\" is refused: %s\n%s", walk->situation,
                 walk->family->names[walk->user], readable(button.label), readable(answer.text),
                 before.text);
    if (!has_something_to_tap(walk))
        fail_msg("in %s, \"%s\" leaves nothing to tap:\n%s", walk->situation,
                 readable(button.label), before.text);
    /* Other verbs change the situation, and each that matters has a walk of its own. */
    if (ROUTES[verb].render || verb == VERB_TILES || message->page == PAGE_DRAFT)
        visit_her_own(walk);
    family_go_back(walk->family, mark);
}

static void visit(const Walk *walk, const Message *message)
{
    if (!is_first_visit(walk, message))
        return;
    for (guint i = 0; i < message->screen.buttons->len; i++) {
        if (is_worth_tapping(message, i))
            try_button(walk, message, i);
    }
}

static void walk_chat(Walk walk)
{
    Family *family = walk.family;
    for (const Language *const *language = LANGUAGES; *language; language++) {
        family->languages[walk.user] = (*language)->code;
        Mark mark = family_mark(family);
        if (walk.chat > 0)
            family_say(family, walk.user, walk.chat, "/start");
        for (guint i = family->messages->len; i-- > 0;) {
            if (can_see(&walk, family->messages->pdata[i]))
                visit(&walk, family->messages->pdata[i]);
        }
        family_go_back(family, mark);
    }
    family->languages[walk.user] = "en";
}

/* Amina opened the table and is the host, Karim has his menus as panels, Lina is the group's admin,
 * the guest has only looked on, and Zohra has never been met. */
static void walk_as_everyone(Family *family, const char *situation)
{
    static const int64_t VIEWERS[] = {AMINA, KARIM, LINA, GUEST, ZOHRA};
    for (size_t i = 0; i < G_N_ELEMENTS(VIEWERS); i++)
        walk_chat((Walk){family, situation, VIEWERS[i], GROUP});
    walk_chat((Walk){family, situation, AMINA, AMINA});
}

static void gather(Family *family)
{
    family->admin = LINA;
    family->config.host_user = AMINA;
    family->config.commands_per_minute = 600;
    family_send(family, family_event(family, EVENT_BOT_ADDED, AMINA, GROUP));
    family_say(family, AMINA, AMINA, "/start");
    pad_gather(family);
    family_wait(family, HOURS(1)); /* until their menus have cleared themselves away */
    scene_set_panels(family, PANELS_WORK);
    Person karim;
    people_find(family->bot.db, KARIM, &karim);
    karim.hand_view = HAND_IN_PANEL;
    people_save(family->bot.db, &karim);
    family->inspect = check_screen;
}

FAMILY_TEST(a_new_group)
{
    gather(family);
    walk_as_everyone(family, "a new group");
}

FAMILY_TEST(a_lobby_as_it_fills)
{
    gather(family);
    family_say(family, AMINA, GROUP, "/new");
    family_say(family, KARIM, GROUP, "/join");
    walk_as_everyone(family, "a lobby");
    for (int64_t user = LINA; user <= GUEST; user++)
        family_say(family, user, GROUP, "/join");
    walk_as_everyone(family, "a full lobby");
}

FAMILY_TEST(a_match_through_its_ups_and_downs)
{
    gather(family);
    scene_start(family, 4, AMINA_TO_PLAY);
    family_say(family, GUEST, GROUP, "/join");
    walk_as_everyone(family, "a match");
    family_wait(family, DAYS(2));
    walk_as_everyone(family, "a stalled match");
    family_move(family, GROUP);
    family_say(family, AMINA, GROUP, "/undo");
    walk_as_everyone(family, "a take-back");
    scene_tap(family, KARIM, "No");
    family_say(family, LINA, GROUP, "/pause");
    walk_as_everyone(family, "a pause");
    family_say(family, LINA, GROUP, "/resume");
    family_say(family, KARIM, GROUP, "/leave");
    walk_as_everyone(family, "a seat given up");
}

FAMILY_TEST(matches_with_robots)
{
    gather(family);
    family_start(family, GROUP, "fives", 2);
    family_start(family, AMINA, "", 1);
    walk_as_everyone(family, "two matches with robots");
}

FAMILY_TEST(a_book_with_matches_of_each_kind)
{
    gather(family);
    family_start(family, GROUP, "1", 4);
    family_finish_match(family, GROUP);
    pad_type_with_guests(family, KARIM, GROUP, "/pad Amina & Karim 104 Lina & Bob 78 yesterday");
    pad_type(family, "/pad Amina vs Karim 50");
    pad_type(family, "/pad Amina 60");
    pad_type(family, "/pad Amina vs Lina");
    pad_tap(family, AMINA, "Close the pad");
    walk_as_everyone(family, "a book");
}

FAMILY_TEST(years_with_a_notebook_and_seasons)
{
    gather(family);
    notebook_paste(
        family, AMINA,
        "13/4/2024 Amina & Lina 104 - 78 Karim & Bob\n13/5/2025 Amina & Bob 104 - 7 Karim & Lina");
    notebook_tap(family, AMINA, "Import");
    family_say(family, LINA, GROUP, "/season Winter");
    book_add(family, GROUP, "50", 4);
    family_say(family, LINA, GROUP, "/season end");
    family_say(family, LINA, GROUP, "/season Spring");
    notebook_paste(family, AMINA, "14/4/2024 Amina & Lina 104 - 78 Karim & Ann");
    walk_as_everyone(family, "years");
}

FAMILY_TEST(a_pad)
{
    gather(family);
    pad_type(family, USUAL_SIDES);
    pad_type(family, "/pad Lina 23");
    family_tap_data(family, KARIM, pad_message(family), "p-another");
    walk_as_everyone(family, "two pads");
}

FAMILY_TEST(a_tournament)
{
    gather(family);
    family_say(family, AMINA, GROUP, "/tournament 1");
    for (int64_t user = KARIM; user <= OMAR; user++) {
        if (user != GUEST)
            family_press(family, user, GROUP, "Join");
    }
    walk_as_everyone(family, "a tournament's list");
    family_press(family, AMINA, GROUP, "Deal");
    walk_as_everyone(family, "a tournament");
}

FAMILY_TEST(a_tournament_with_real_tiles_and_a_guest)
{
    gather(family);
    family_say(family, AMINA, GROUP, "/tournament 50");
    family_say(family, AMINA, GROUP, "/guest Mémé");
    family_press(family, AMINA, GROUP, "Options");
    family_press(family, AMINA, GROUP, "real dominoes");
    family_press(family, AMINA, GROUP, "Add the others");
    family_press(family, AMINA, GROUP, "Karim");
    family_press(family, AMINA, GROUP, "Yacine");
    family_press(family, AMINA, GROUP, "Mémé");
    family_press(family, AMINA, GROUP, "Done");
    walk_as_everyone(family, "a list for real tiles");
    family_press(family, AMINA, GROUP, "Start");
    walk_as_everyone(family, "a tournament with real tiles");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(a_new_group),
        family_test(a_lobby_as_it_fills),
        family_test(a_match_through_its_ups_and_downs),
        family_test(matches_with_robots),
        family_test(a_book_with_matches_of_each_kind),
        family_test(years_with_a_notebook_and_seasons),
        family_test(a_pad),
        family_test(a_tournament),
        family_test(a_tournament_with_real_tiles_and_a_guest),
    };
    walked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    g_hash_table_unref(walked);
    return failed;
}
