/* Five people tap any button that they have ever seen, type anything, leave, wait and suffer
 * outages and restarts. Whatever they do, no hand leaks, no tap is ignored and no table stalls. */
#include <string.h>

#include "bot/chat/common/commands.h"
#include "bot/chat/common/roster.h"
#include "bot/chat/upkeep.h"
#include "bot/match/chairs.h"
#include "storage/rounds.h"
#include "tests/support/scene.h"

enum { STEPS = 2000, PEOPLE = USER_LIMIT - AMINA, MAX_REMEMBERED = 300 };

typedef struct {
    const Message *message;
    ActionText data;
} OldButton;

static struct {
    Rng whims;
    GArray *old_buttons;
    int deliveries;
    int hands_checked;
    int moves;
} run;

static int pick(int count)
{
    return (int)rng_below(&run.whims, (uint32_t)count);
}

static TileSet own_hand(const Family *family, const Game *game, int64_t user)
{
    for (Seat seat = 0; user && seat < MAX_SEATS; seat++) {
        if (family_player(family, game, seat) == user)
            return game->round.hands[seat];
    }
    return 0;
}

/* The tiles that a user, or with 0 the whole chat, may be shown of a game. */
static TileSet known_tiles(const Family *family, const Game *game, int64_t user)
{
    return game->stage == STAGE_PLAYING ? game->round.line.played | own_hand(family, game, user)
                                        : 0;
}

static TileSet tiles_on(const Screen *screen)
{
    return tiles_named_in(screen->text->str) | screen->picture.line.played | screen->picture.hand |
           screen->picture.playable;
}

/* A round that is over has no secrets. */
static bool shows_a_finished_round(const Family *family, const Post *post)
{
    Action page = action_read(post->page);
    bool is_page = page.verb == PAGE_REPLAY;
    Db *db = family->bot.db;
    StoredRound stored;
    return (is_page || post->kind == POST_TABLE) &&
           rounds_load(db, is_page ? games_find_by_key(db, page.key) : post->game,
                       is_page ? page.round : post->round, &stored) &&
           stored.outcome.ending != ENDING_NONE;
}

static void check_delivery(Family *family, const Delivery *delivery)
{
    const Post *post = &delivery->post;
    run.deliveries++;
    if (shows_a_finished_round(family, post))
        return;
    Game game;
    games_load(family->bot.db, post->game, &game);
    int64_t reader = delivery->chat.is_private ? delivery->chat.telegram_id : delivery->receiver;
    TileSet known = known_tiles(family, &game, reader);
    assert_int_equal(tiles_on(&delivery->screen) & ~known, 0);

    /* Under the table they must be every tile that fits, since a choice would be a clue. */
    TileSet offered = scene_button_tiles(&(Message){.screen = delivery->screen});
    const Line *line = &game.round.line;
    if (post->kind == POST_TABLE && offered)
        assert_int_equal(offered, line_fitting(line, ALL_TILES & ~line->played));
    else
        assert_int_equal(offered & ~known, 0);
    run.hands_checked += (tiles_on(&delivery->screen) & ~line->played) != 0;
}

static void tap(Family *family, int64_t user, const Message *message, ActionText data)
{
    Action action = action_read(data.text);
    Game game;
    games_load(family->bot.db, games_find_by_key(family->bot.db, action.key), &game);
    TileSet known = known_tiles(family, &game, user);
    int deliveries = run.deliveries;
    int menus = scene_count(family, message->chat, POST_MENU);

    Answer answer = family_tap_data(family, user, message, data.text);
    assert_int_equal(tiles_named_in(answer.text) & ~known, 0);
    bool seen = *answer.text || run.deliveries > deliveries ||
                scene_count(family, message->chat, POST_MENU) < menus;
    if (!seen && !family->outage)
        fail_msg("\"%s\" got no response under:\n%s", data.text, message_text(message));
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
    static const char *const WORDS[] = {"", "", "", "6-3", "0 1", "4-5 on 5", "draw", "latin 30"};
    int commands = 0;
    while (COMMANDS[commands].name)
        commands++;
    Phrase line = phrase("/%s %s", COMMANDS[pick(commands)].name, WORDS[pick(G_N_ELEMENTS(WORDS))]);
    family_say(family, user, pick(4) ? GROUP : user, line.text);
}

/* Chance alone would hardly finish a round. */
static void play_in_earnest(Family *family)
{
    Game game = family_game(family, GROUP);
    if (!game.id) {
        family_say(family, AMINA + pick(PEOPLE), GROUP, "/new 50");
        return;
    }
    Seat seat = pick(MAX_SEATS);
    for (int i = 0;
         i < MAX_SEATS && game.stage == STAGE_PLAYING && !round_awaits(&game.round, seat); i++)
        seat = (seat + 1) % MAX_SEATS;
    int64_t user = family_player(family, &game, seat);
    if (!user) {
        family_say(family, AMINA + pick(PEOPLE), GROUP, "/join");
    } else if (game.stage == STAGE_LOBBY || game.paused) {
        family_say(family, user, GROUP, game.paused ? "/resume" : "/deal");
    } else {
        MoveList moves = round_moves(&game.round, seat);
        Move move = moves.moves[pick(moves.count)];
        int position = scene_position(family);
        family_say(family, user, GROUP,
                   phrase("/play %d-%d on %d", move.touching, move.open, move.touching).text);
        assert_int_not_equal(scene_position(family), position);
        run.moves++;
    }
}

static void take_a_step(Family *family)
{
    static const Instant WAITS[] = {SECONDS(1), SECONDS(3), MINUTES(5), HOURS(7), DAYS(2)};
    int64_t user = AMINA + pick(PEOPLE);
    int whim = pick(100);
    family->has_blocked[user] = whim == 99;
    if (whim < 42)
        tap_a_visible_button(family, user);
    else if (whim < 50)
        tap_an_old_button(family, user);
    else if (whim < 60)
        type_something(family, user);
    else if (whim < 86)
        play_in_earnest(family);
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

/* The table shows the game as it is, and someone or something is about to move it on. */
static void check_table(Family *family)
{
    Game game = family_game(family, GROUP);
    if (family->outage || !game.id)
        return;
    const Message *table = scene_table(family);
    assert_non_null(table);
    if (game.stage != STAGE_PLAYING)
        return;
    assert_int_equal(tiles_on(&table->screen), game.round.line.played);
    assert_int_equal(scene_button_tiles(table) == 0, game.paused);
    if (game.paused)
        return;
    assert_true(chairs_people(game.chairs) > 0);
    bool awaits_a_person = false;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        awaits_a_person |= game.chairs[seat].player && round_awaits(&game.round, seat);
    if (game.wait.thinking || !awaits_a_person)
        assert_true(upkeep_next_result(&family->bot) != NEVER);
    else if (chairs_people(game.chairs) > 1)
        assert_true(game.wait.notices > 0 || game.wait.wake_at);
}

static void play_at_random(Family *family, uint64_t seed)
{
    g_autoptr(GArray) old_buttons = g_array_new(false, false, sizeof(OldButton));
    memset(&run, 0, sizeof run);
    run.whims = family->dice = (Rng){seed};
    run.old_buttons = old_buttons;
    family->inspect = check_delivery;
    family->config.commands_per_minute = 10000;
    for (int step = 0; step < STEPS; step++) {
        take_a_step(family);
        check_table(family);
    }
    assert_true(run.moves > STEPS / 20);
    assert_true(run.hands_checked > STEPS / 20);
}

FAMILY_TEST(random_taps_do_no_harm)
{
    family->admin = AMINA;
    play_at_random(family, 1);
}

FAMILY_TEST(random_taps_do_no_harm_with_panels_and_robots_that_take_their_time)
{
    scene_set_panels(family, PANELS_WORK);
    family->config.pacing = true;
    play_at_random(family, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(random_taps_do_no_harm),
        family_test(random_taps_do_no_harm_with_panels_and_robots_that_take_their_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
