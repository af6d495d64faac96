/* People tap any button that they have ever seen, type anything, leave, wait and suffer outages and
 * restarts. Whatever they do, no hand leaks, no tap is ignored and nothing stalls. */
#include <string.h>

#include "bot/chat/common/input/commands.h"
#include "bot/match/lobby.h"
#include "storage/db/sql.h"
#include "storage/match/tournaments.h"
#include "tests/support/onlooker.h"
#include "tests/support/scene.h"
#include "tests/support/secrets.h"

enum { STEPS = 1200, MAX_REMEMBERED = 300 };

typedef struct {
    const Message *message;
    ActionText data;
} OldButton;

static struct {
    Rng whims;
    int people;
    GArray *old_buttons;
    int deliveries;
} run;

/* In all the runs together, since a check proves nothing of what never happened. */
static struct {
    Sights sights;
    int hands_checked;
    int moves;
    int next_matches;
    int64_t titles;
    int64_t pads_entered;
} met;

static int pick(int count)
{
    return (int)rng_below(&run.whims, (uint32_t)count);
}

static int64_t anyone(void)
{
    return AMINA + pick(run.people);
}

static void check_delivery(Family *family, const Delivery *delivery)
{
    Disclosure disclosure = secrets_disclosed_by(family->bot.db, delivery);
    if (disclosure.leaked)
        fail_msg("this gives a tile away:\n%s", readable(delivery->screen.text->str));
    run.deliveries++;
    met.hands_checked += disclosure.own != 0;
}

static int count_menus(const Family *family, int64_t chat)
{
    return scene_count(family, chat, POST_MENU) + scene_count(family, chat, POST_PANEL);
}

static void tap(Family *family, int64_t user, const Message *message, ActionText data)
{
    Action action = action_read(data.text);
    Game game;
    games_load(family->bot.db, games_find_by_key(family->bot.db, action.key), &game);
    TileSet known = secrets_known_to(family->bot.db, &game, user);
    int deliveries = run.deliveries;
    int menus = count_menus(family, message->chat);

    Answer answer = family_tap_data(family, user, message, data.text);
    if (action.verb != VERB_SOLVE || action.game)
        assert_int_equal(tiles_named_in(answer.text) & ~known, 0);
    bool seen =
        *answer.text || run.deliveries > deliveries || count_menus(family, message->chat) < menus;
    if (!seen && !family->outage)
        fail_msg("\"%s\" got no response under:\n%s", data.text, message_text(message));
    met.next_matches += action.verb == VERB_NEXT_MATCH && !game.successor && !answer.popup;
}

static bool can_see(int64_t user, const Message *message)
{
    return message->chat > 0 ? message->chat == user
                             : !message->receiver || message->receiver == user;
}

/* A link sends nothing, a review takes a second, and an expert's move depends on the machine. */
static bool is_worth_tapping(Action action)
{
    return action.verb != VERB_NONE && action.verb != PAGE_REVIEW &&
           !(action.verb == VERB_LEVEL && action.level == CPU_EXPERT);
}

static void tap_a_visible_button(Family *family, int64_t user)
{
    for (guint i = family->messages->len; i-- > 0;) {
        const Message *message = family->messages->pdata[i];
        const GArray *buttons = message->screen.buttons;
        if (message->deleted || !can_see(user, message) || !buttons->len || pick(3) == 0)
            continue;
        OldButton button = {message,
                            g_array_index(buttons, Button, pick((int)buttons->len)).action};
        if (!is_worth_tapping(action_read(button.data.text)))
            continue;
        if (run.old_buttons->len == MAX_REMEMBERED)
            g_array_remove_index_fast(run.old_buttons, (guint)pick(MAX_REMEMBERED));
        g_array_append_val(run.old_buttons, button);
        tap(family, user, message, button.data);
        return;
    }
}

static void tap_an_old_button(Family *family, int64_t user)
{
    if (!run.old_buttons->len)
        return;
    OldButton old = g_array_index(run.old_buttons, OldButton, pick((int)run.old_buttons->len));
    if (can_see(user, old.message))
        tap(family, user, old.message, old.data);
}

static void type_something(Family *family, int64_t user)
{
    static const char *const WORDS[] = {
        "",     "",         "",         "6-3",      "0 1",         "4-5 on 5",
        "draw", "latin 30", "block 30", "fives 30", "dominican 50"};
    int commands = 0;
    while (COMMANDS[commands].name)
        commands++;
    Phrase line = phrase("/%s %s", COMMANDS[pick(commands)].name, WORDS[pick(G_N_ELEMENTS(WORDS))]);
    family_say(family, user, pick(4) ? GROUP : user, line.text);
}

static void reply(Family *family, int64_t user, const Message *message, const char *text)
{
    Event event = family_event(family, EVENT_TEXT, user, GROUP);
    event.text = text;
    event.reply_to = message->id;
    family_send(family, event);
}

/* False if the game does not wait for a person's move. */
static bool make_a_move(Family *family, GameId id)
{
    Game game;
    games_load(family->bot.db, id, &game);
    const Message *table = onlooker_table(family, &game);
    for (Seat seat = 0; table && game.stage == STAGE_PLAYING && seat < MAX_SEATS; seat++) {
        int64_t user = family_player(family, &game, seat);
        if (!user || game.paused || !round_awaits(&game.round, seat))
            continue;
        MoveList moves = round_moves(&game.round, seat);
        Move move = moves.moves[pick(moves.count)];
        int position = game_position(&game);
        reply(family, user, table,
              phrase("/play %d-%d on %d%s", move.touching, move.open, move.touching,
                     arm_arrow(move.arm))
                  .text);
        games_load(family->bot.db, id, &game);
        assert_true(game.ended_at || game_position(&game) != position);
        met.moves++;
        return true;
    }
    return false;
}

static void tap_if_offered(Family *family, int64_t user, const Message *message, Verb verb)
{
    for (guint i = 0; message && i < message->screen.buttons->len; i++) {
        ActionText data = g_array_index(message->screen.buttons, Button, i).action;
        if (action_read(data.text).verb == verb) {
            tap(family, user, message, data);
            return;
        }
    }
}

/* Chance alone would hardly finish a round. */
static void play_in_earnest(Family *family)
{
    g_autoptr(GArray) open = games_open_at(family->bot.db, onlooker_group(family), 0);
    if (!open->len) {
        family_say(family, anyone(), GROUP, pick(2) ? "/new 50" : "/new 1");
        return;
    }
    Game game;
    games_load(family->bot.db, g_array_index(open, GameId, pick((int)open->len)), &game);
    const Message *table = onlooker_table(family, &game);
    int64_t user = family_player(family, &game, pick(MAX_SEATS));
    if (!table)
        return;
    if (!user || pick(4) == 0)
        reply(family, anyone(), table, "/join");
    else if (game.stage == STAGE_LOBBY || game.paused)
        reply(family, user, table, game.paused ? "/resume" : "/deal");
    for (int moves = pick(12); moves > 0 && make_a_move(family, game.id); moves--)
        continue;
    if (user && games_load(family->bot.db, game.id, &game) && game.ended_at && pick(2))
        tap_if_offered(family, user, family_newest(family, GROUP, POST_ENDING), VERB_NEXT_MATCH);
}

static void open_another_table(Family *family, int64_t user)
{
    static const char *const OTHER_GAMES[] = {"/new draw", "/new block 1", "/new fives 20",
                                              "/new dominican 25"};
    family_say(family, user, GROUP,
               pick(2) ? "/new partnership 1" : OTHER_GAMES[pick(G_N_ELEMENTS(OTHER_GAMES))]);
    tap_if_offered(family, user, family_newest(family, GROUP, POST_MENU), VERB_ANOTHER);
}

static void hold_a_tournament(Family *family, int64_t user)
{
    Tournament tournament;
    tournaments_load(family->bot.db,
                     tournaments_find_open(family->bot.db, onlooker_group(family), 0), &tournament);
    const Message *scoreboard =
        onlooker_scoreboard(family, ACTION(PAGE_TOURNAMENT, .tournament = (int)tournament.id));
    if (tournament.stage == STAGE_LOBBY) {
        for (int i = 0; i < run.people; i++)
            family_say(family, anyone(), GROUP, "/tournament 1");
        if (pick(2))
            tap_if_offered(family, user, scoreboard, VERB_BEGIN_TOURNAMENT);
        return;
    }
    if (pick(3) == 0)
        tap_if_offered(family, user, scoreboard, VERB_SETTLE);
    for (int i = 0; i < tournament.fixture_count; i++) {
        Game game;
        if (!games_load(family->bot.db, tournament.fixtures[i].game, &game) || game.ended_at)
            continue;
        int64_t player = family_player(family, &game, pick(MAX_SEATS));
        if (player && onlooker_table(family, &game) && pick(3) == 0) {
            reply(family, player, onlooker_table(family, &game), "/stop");
            tap_if_offered(family, player, family_newest(family, GROUP, POST_MENU), VERB_STOP);
        }
        while (make_a_move(family, game.id))
            continue;
    }
}

static void keep_a_pad(Family *family, int64_t user)
{
    static const char *const LINES[] = {
        "Amina & Lina vs Karim & Uncle 50",
        "Omar vs Uncle 20",
        "Uncle 104 Nadia 78 yesterday",
        "round 1 Amina 12",
        "Uncle 20",
        "Amina vs Karim vs Lina 30",
        "Amina & Lina vs Karim & Yacine six-love",
        "Lina 23",
        "Karim 19",
        "Amina 8",
        "Lina 31",
        "undo",
        "void",
    };
    for (int lines = 1 + pick(3); lines > 0; lines--) {
        family_say(family, user, GROUP, phrase("/pad %s", LINES[pick(G_N_ELEMENTS(LINES))]).text);
        const Message *question = family_newest(family, GROUP, POST_MENU);
        if (message_button(question, "New guest"))
            family_tap(family, user, question, "New guest");
    }
    if (pick(8) == 0)
        tap_if_offered(family, user, family_newest(family, GROUP, POST_SCOREBOARD), VERB_PAD_UNDO);
}

static void take_a_step(Family *family)
{
    static const Instant WAITS[] = {SECONDS(1), SECONDS(3), MINUTES(5), HOURS(7), DAYS(2)};
    int64_t user = anyone();
    int whim = pick(100);
    family->has_blocked[user] = whim == 99;
    if (whim < 38)
        tap_a_visible_button(family, user);
    else if (whim < 46)
        tap_an_old_button(family, user);
    else if (whim < 56)
        type_something(family, user);
    else if (whim < 76)
        play_in_earnest(family);
    else if (whim < 78)
        open_another_table(family, user);
    else if (whim < 81)
        hold_a_tournament(family, user);
    else if (whim < 86)
        keep_a_pad(family, user);
    else if (whim < 96)
        family_wait(family, WAITS[pick(G_N_ELEMENTS(WAITS))]);
    else if (whim == 96)
        scene_leave_group(family, user);
    else if (whim == 97)
        family->outage = true;
    else if (whim == 98 && pick(3) == 0)
        family_restart(family, WAITS[pick(G_N_ELEMENTS(WAITS))]);
    family->outage &= pick(4) != 0;
    family_wait(family, 0);
}

/* RANDOM_TAPS_SEED moves every seed on, for a longer search by hand. */
static void play_at_random(Family *family, int people, uint64_t seed)
{
    const char *offset = g_getenv("RANDOM_TAPS_SEED");
    g_autoptr(GArray) old_buttons = g_array_new(false, false, sizeof(OldButton));
    memset(&run, 0, sizeof run);
    run.whims = family->dice = (Rng){seed + (offset ? g_ascii_strtoull(offset, NULL, 10) : 0)};
    run.people = people;
    run.old_buttons = old_buttons;
    family->inspect = check_delivery;
    family->config.commands_per_minute = 10000;
    for (int step = 0; step < STEPS; step++) {
        take_a_step(family);
        onlooker_check(family, &met.sights);
    }
    met.titles += sql_integer(family->bot.db, "SELECT sum(is_winner) FROM entrants", NULL);
    met.pads_entered += sql_integer(family->bot.db, "SELECT count(*) FROM pads WHERE entry", NULL);
}

FAMILY_TEST(random_taps_do_no_harm)
{
    family->admin = AMINA;
    play_at_random(family, 5, 1);
}

FAMILY_TEST(random_taps_do_no_harm_with_panels_and_robots_that_take_their_time)
{
    scene_set_panels(family, PANELS_WORK);
    family->config.pacing = true;
    play_at_random(family, 7, 2);
}

FAMILY_TEST(random_taps_do_no_harm_in_a_crowd)
{
    family->may_pin = true;
    play_at_random(family, 9, 3);
}

static void those_runs_met_all_that_they_check(void **state G_GNUC_UNUSED)
{
    assert_true(met.moves > STEPS);
    assert_true(met.hands_checked > STEPS);
    assert_true(met.next_matches > 0);
    assert_true(met.titles > 0);
    assert_true(met.pads_entered > 0);
    assert_true(met.sights.most_tables >= MAX_TABLES_IN_A_TOPIC);
    assert_true(met.sights.settlements_offered > 0);
    assert_true(met.sights.pad_totals_checked > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(random_taps_do_no_harm),
        family_test(random_taps_do_no_harm_with_panels_and_robots_that_take_their_time),
        family_test(random_taps_do_no_harm_in_a_crowd),
        cmocka_unit_test(those_runs_met_all_that_they_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
