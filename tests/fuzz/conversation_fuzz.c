/* Commands and buttons, through the whole conversation and back out as calls to Telegram.
 *
 * Each line is an event: a character for the sender and the place, a letter for the kind, then the
 * text. In a button's data, `$` stands for the match's key, `#` for its position, `%` for the
 * newest tournament, `^` for the newest pad, `!` for the newest removal and `~` for the newest
 * join. Every input starts from the same match, and is rolled back.
 */
#include <inttypes.h>
#include <string.h>

#include "bot/chat/dispatch.h"
#include "bot/host/settings/config_load.h"
#include "bot/scheduler/scheduler.h"
#include "bot/telegram/encode.h"
#include "storage/db/schema.h"
#include "storage/db/sql.h"
#include "storage/match/games.h"
#include "storage/people.h"
#include "storage/post_queue.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/invariants.h"
#include "tests/support/secrets.h"

enum { GROUP = -1, SUPERGROUP = -2, PEOPLE = 10, MAX_EVENTS = 40, MAX_STEPS = 5000 };

/* In one input, of those that play a match out. */
enum { MAX_QUICK_MOVES = 120 };

static Bot bot;
static Rng dice;

/* Starts afresh with each input. */
typedef struct {
    Post last_shown; /* of those that have buttons */
    GArray *last_buttons;
    int games_back; /* from the newest to the one that is meant */
    int quick_moves;
    bool refuses_pins;
    bool has_moved;
} Run;

static Run run;

static void check_text(const char *text, size_t limit)
{
    g_assert(g_utf8_validate(text, -1, NULL));
    g_assert(phrase_utf16_length(text) <= limit);
}

static void deliver(const Post *post)
{
    Delivery delivery;
    if (!render_post(&bot, post, &delivery))
        return;
    const Screen *screen = &delivery.screen;
    check_text(screen->text->str, post->kind == POST_PANEL || screen->picture.kind ? 1024 : 4096);
    if (secrets_disclosed_by(bot.db, &delivery).leaked)
        g_error("this gives a tile away: %s", screen->text->str);
    for (guint i = 0; i < screen->buttons->len; i++) {
        const Button *button = &g_array_index(screen->buttons, Button, i);
        g_assert(*button->url || action_read(button->action.text).verb != VERB_NONE);
        g_assert(strlen(button->action.text) <= 64);
    }
    cJSON_Delete(encode_delivery(&delivery, NULL).parameters);
    if (post->kind == POST_PIN || post->kind == POST_UNPIN)
        outbox_chore_ended(&bot, &delivery, run.refuses_pins);
    else if (post->kind == POST_PANEL && delivery.anew)
        outbox_panel_opened(&bot, &delivery, post->id);
    else
        outbox_delivered(&bot, &delivery, post->id);
    if (screen->buttons->len) {
        run.last_shown = *post;
        g_array_set_size(run.last_buttons, 0);
        g_array_append_vals(run.last_buttons, screen->buttons->data, screen->buttons->len);
    }
    screen_clear(&delivery.screen);
}

/* Robots alone can play on for long, so this may stop early. */
static void settle(void)
{
    Post post;
    for (int step = 0; step < MAX_STEPS; step++) {
        g_assert(!db_failed(bot.db));
        if (scheduler_next_result(&bot) <= bot.now)
            scheduler_collect(&bot);
        else if (post_queue_next(bot.db, bot.now, &post))
            deliver(&post);
        else if (step < MAX_EVENTS && scheduler_next_deadline(&bot) <= bot.now)
            scheduler_wake(&bot);
        else
            return;
    }
    g_error("the conversation never comes to rest");
}

/* In the group: the newest, unless the input has chosen an older one. */
static Game current_game(void)
{
    Game game;
    games_load(bot.db,
               sql_integer(bot.db,
                           "SELECT id FROM games WHERE chat = (SELECT id FROM chats"
                           " WHERE ?1 IN (telegram_id, former_id)) ORDER BY id DESC LIMIT ?2, 1",
                           WITH(INT(GROUP), INT(run.games_back))),
               &game);
    return game;
}

static void fill_in(GString *data, const char *sign, int64_t value)
{
    g_string_replace(data, sign, phrase("%" PRId64, value).text, 0);
}

static void aim_tap(Event *event, GString *data)
{
    Game game = current_game();
    fill_in(data, "$", game.key);
    fill_in(data, "#", game_position(&game));
    fill_in(data, "%", sql_integer(bot.db, "SELECT max(id) FROM tournaments", NULL));
    fill_in(data, "^", sql_integer(bot.db, "SELECT max(id) FROM pads", NULL));
    fill_in(data, "!", sql_integer(bot.db, "SELECT max(id) FROM removals", NULL));
    fill_in(data, "~", sql_integer(bot.db, "SELECT max(id) FROM joins", NULL));
    event->kind = EVENT_TAP;
    event->tap_id = "1";
    event->message_id = run.last_shown.id;
    event->in_panel = run.last_shown.kind == POST_PANEL;
}

/* The text's first character chooses among the buttons that were shown last. */
static void aim_at_shown_button(Event *event, GString *data)
{
    if (!run.last_buttons->len)
        return;
    guint chosen = (uint8_t)(data->str[0] - '0') % run.last_buttons->len;
    g_string_assign(data, g_array_index(run.last_buttons, Button, chosen).action.text);
    aim_tap(event, data);
}

/* False unless a person is on turn. */
static bool aim_legal_move(Event *event, GString *data)
{
    Game game = current_game();
    Person player;
    if (game.stage != STAGE_PLAYING ||
        !people_load(bot.db, game.chairs[game.round.turn].player, &player))
        return false;
    Move move = round_moves(&game.round, game.round.turn).moves[0];
    g_string_printf(data, "play $ # %d %d", move.touching, move.open);
    event->user_id = player.user_id;
    aim_tap(event, data);
    return true;
}

static void dispatch(Event event, const GString *text)
{
    static const char *const NAMES[PEOPLE] = {"Amina", "Karim", "Lina",  "Yacine", "Omar",
                                              "Sara",  "Nadia", "Rayan", "Sara",   "أمين"};
    static const char *const LANGUAGES_OF[] = {"en", "fr", "ar", "es", ""};
    size_t sender = (size_t)(event.user_id - 1);
    event.name = NAMES[sender];
    event.language = LANGUAGES_OF[sender % G_N_ELEMENTS(LANGUAGES_OF)];
    event.authority = sender == 0 ? AUTHORITY_ADMIN : AUTHORITY_NONE;
    if (event.is_private)
        event.chat_id = event.user_id;
    event.text = text->str;
    check_text(dispatch_event(&bot, &event).answer.text, MAX_ANSWER_LENGTH);
}

/* What follows a match is too many events away otherwise. Only a robot waits for the table. */
static void play_match_out(Event event)
{
    g_autoptr(GString) data = g_string_new(NULL);
    GameId id = current_game().id;
    for (; run.quick_moves < MAX_QUICK_MOVES; run.quick_moves++) {
        Game game = current_game();
        if (game.id != id || game.stage != STAGE_PLAYING || game.paused)
            return;
        if (aim_legal_move(&event, data))
            dispatch(event, data);
        else
            settle();
    }
}

static void choose_kind(Event *event, char letter, GString *text)
{
    switch (letter) {
    case 'b':
        aim_tap(event, text);
        break;
    case 'k':
        aim_at_shown_button(event, text);
        break;
    case 'm':
        aim_legal_move(event, text);
        break;
    case 'f':
        play_match_out(*event);
        break;
    case 'g':
        run.games_back = (uint8_t)text->str[0] % 4;
        break;
    case 'y':
        event->reply_to = run.last_shown.id;
        break;
    case 'w':
        bot.now += HOURS(7);
        break;
    case 'W':
        bot.now += DAYS(4);
        break;
    case 'a':
        event->kind = EVENT_BOT_ADDED;
        break;
    case 'r':
        event->kind = EVENT_BOT_REMOVED;
        break;
    case 'p':
        event->kind = EVENT_RIGHTS_CHANGED;
        run.refuses_pins = !run.refuses_pins;
        break;
    case 'l':
        event->kind = EVENT_MEMBER_LEFT;
        break;
    case 's':
        event->kind = event->chat_id == GROUP ? EVENT_CHAT_MOVED : EVENT_TEXT;
        run.has_moved = true;
        break;
    default:
        break;
    }
    event->other_id = event->kind == EVENT_CHAT_MOVED ? SUPERGROUP : event->user_id;
}

static void check_database(void)
{
    g_assert_cmpstr(invariants_broken(bot.db), ==, "");
    if (!run.has_moved)
        g_assert_cmpstr(invariants_exceeded(bot.db), ==, "");
}

static void handle_line(const char *line)
{
    if (strlen(line) < 2)
        return;
    int sender = (uint8_t)(line[0] - '0');
    int place = sender / PEOPLE % 4;
    g_autoptr(GString) text = g_string_new(line + 2);
    Event event = EVENT_BLANK;
    event.kind = EVENT_TEXT;
    event.user_id = 1 + sender % PEOPLE;
    event.chat_id = place == 0 ? GROUP : SUPERGROUP;
    event.topic = place == 3;
    event.is_private = place == 1;
    choose_kind(&event, line[1], text);
    dispatch(event, text);
    settle();
    check_database();
}

static void handle_lines(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i] && i < MAX_EVENTS; i++)
        handle_line(lines[i]);
}

static void set_up(void)
{
    static Config config;
    config = config_defaults();
    config.allowed_chats.is_everyone = true;
    config.pacing = false;
    config.cpu_movetime_ms = 1;
    log_set_level(LOG_LEVEL_ERROR);

    bot = (Bot){.config = &config,
                .random = rng_source(&dice),
                .username = "bot",
                .thinkers = workers_new(WORK_AT_ONCE),
                .reviewers = workers_new(WORK_AT_ONCE)};

    /* The database lives in memory, so a run leaves nothing behind. */
    sqlite3 *sqlite = NULL;
    sqlite3_open(":memory:", &sqlite);
    bot.db = sql_adopt(sqlite, -1);
    sql_script(bot.db, "PRAGMA foreign_keys = ON");
    for (int version = 0; version < SCHEMA.version; version++) {
        for (const char *const *step = SCHEMA.migrations[version]; *step; step++)
            sql_script(bot.db, *step);
    }
    bot.now = DAYS(20000);
    run.last_buttons = g_array_new(false, false, sizeof(Button));
    handle_lines("0t/new 30\n1t/join\n2t/join\n0blevel $ 0\n0t/deal");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!bot.db)
        set_up();
    bot.now = bot.tidied_at = bot.pruned_at = DAYS(20000);
    dice = (Rng){1};
    g_array_set_size(run.last_buttons, 0);
    run = (Run){.last_shown.kind = POST_TABLE, .last_buttons = run.last_buttons};
    g_autofree char *text = g_strndup((const char *)data, size);
    sql_script(bot.db, "BEGIN");
    handle_lines(text ? text : "");
    sql_script(bot.db, "ROLLBACK");
    return 0;
}
