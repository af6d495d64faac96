/* Commands and buttons, through the whole conversation and back out as calls to Telegram.
 *
 * Each line is an event: a digit for the sender and the place, a letter for the kind, then the
 * text. In a button's data, `$` stands for the match's key and `#` for its position. Every input
 * starts from the same match, and is rolled back. */
#include <inttypes.h>
#include <string.h>

#include "bot/chat/dispatch.h"
#include "bot/chat/upkeep.h"
#include "bot/host/config_load.h"
#include "bot/telegram/encode.h"
#include "storage/games.h"
#include "storage/people.h"
#include "storage/post_queue.h"
#include "storage/schema.h"
#include "storage/sql.h"
#include "tests/fuzz/fuzz.h"

enum { GROUP = -1, SUPERGROUP = -2, PEOPLE = 5, MAX_EVENTS = 40, MAX_STEPS = 5000 };

static Bot bot;
static Rng dice;
static Post last_shown;

static void check_text(const char *text, size_t limit)
{
    g_assert(g_utf8_validate(text, -1, NULL));
    g_assert(phrase_utf16_length(text) <= limit);
}

static void check_table_hides_hands(const Delivery *delivery)
{
    Game game;
    if (!delivery->position || !games_load(bot.db, delivery->post.game, &game))
        return;
    Phrase text = phrase_plain(delivery->screen.text->str);
    for (const char *at = text.text; (at = strchr(at, '[')); at++) {
        if (g_ascii_isdigit(at[1]) && at[2] == '|' && g_ascii_isdigit(at[3]))
            g_assert(game.round.line.played & tileset_of(tile_of(at[1] - '0', at[3] - '0')));
    }
}

static void deliver(const Post *post)
{
    Delivery delivery;
    if (!render_post(&bot, post, &delivery))
        return;
    const Screen *screen = &delivery.screen;
    check_text(screen->text->str, post->kind == POST_PANEL || screen->picture.kind ? 1024 : 4096);
    check_table_hides_hands(&delivery);
    for (guint i = 0; i < screen->buttons->len; i++) {
        const Button *button = &g_array_index(screen->buttons, Button, i);
        g_assert(*button->url || action_read(button->action.text).verb != VERB_NONE);
    }
    cJSON_Delete(encode_delivery(&delivery, NULL).parameters);
    if (post->kind == POST_PANEL && delivery.anew)
        outbox_panel_opened(&bot, &delivery, post->id);
    else
        outbox_delivered(&bot, &delivery, post->id);
    if (screen->buttons->len)
        last_shown = *post;
    screen_clear(&delivery.screen);
}

/* Robots alone can play on for long, so this may stop early. */
static void settle(void)
{
    Post post;
    for (int step = 0; step < MAX_STEPS; step++) {
        g_assert(!db_failed(bot.db));
        if (upkeep_next_result(&bot) <= bot.now)
            upkeep_collect(&bot);
        else if (post_queue_next(bot.db, bot.now, &post))
            deliver(&post);
        else if (step < MAX_EVENTS && upkeep_next_deadline(&bot) <= bot.now)
            upkeep_wake(&bot);
        else
            return;
    }
    g_error("the conversation never comes to rest");
}

/* The newest game in the group. */
static Game current_game(void)
{
    Game game;
    games_load(bot.db, sql_integer(bot.db, "SELECT max(id) FROM games WHERE chat = 1", NULL),
               &game);
    return game;
}

static void aim_tap(Event *event, GString *data)
{
    Game game = current_game();
    g_string_replace(data, "$", phrase("%" PRId64, game.key).text, 0);
    g_string_replace(data, "#", phrase("%d", game_position(&game)).text, 0);
    event->kind = EVENT_TAP;
    event->tap_id = "1";
    event->message_id = last_shown.id;
    event->in_panel = last_shown.kind == POST_PANEL;
}

static void aim_legal_move(Event *event, GString *data)
{
    Game game = current_game();
    Person player;
    if (game.stage != STAGE_PLAYING ||
        !people_load(bot.db, game.chairs[game.round.turn].player, &player))
        return;
    Move move = round_moves(&game.round, game.round.turn).moves[0];
    g_string_printf(data, "play $ # %d %d", move.touching, move.open);
    event->user_id = player.user_id;
    aim_tap(event, data);
}

static void choose_kind(Event *event, char letter, GString *text)
{
    if (letter == 'b')
        aim_tap(event, text);
    else if (letter == 'm')
        aim_legal_move(event, text);
    else if (letter == 'w')
        bot.now += HOURS(7);
    else if (letter == 'a')
        event->kind = EVENT_BOT_ADDED;
    else if (letter == 'r')
        event->kind = EVENT_BOT_REMOVED;
    else if (letter == 'l')
        event->kind = EVENT_MEMBER_LEFT;
    else if (letter == 's' && event->chat_id == GROUP)
        event->kind = EVENT_CHAT_MOVED;
    event->other_id = event->kind == EVENT_CHAT_MOVED ? SUPERGROUP : event->user_id;
}

static void handle_line(const char *line)
{
    static const char *const LANGUAGE_OF[PEOPLE] = {"en", "fr", "ar", "es", ""};
    if (strlen(line) < 2)
        return;
    int sender = (uint8_t)(line[0] - '0');
    int place = sender / PEOPLE % 4;
    g_autoptr(GString) text = g_string_new(line + 2);
    Event event = EVENT_BLANK;
    event.kind = EVENT_TEXT;
    event.user_id = 1 + sender % PEOPLE;
    event.name = "Name";
    event.language = LANGUAGE_OF[sender % PEOPLE];
    event.authority = event.user_id == 1 ? AUTHORITY_ADMIN : AUTHORITY_NONE;
    event.chat_id = place == 0 ? GROUP : SUPERGROUP;
    event.topic = place == 3;
    event.is_private = place == 1;
    choose_kind(&event, line[1], text);
    if (event.is_private)
        event.chat_id = event.user_id;
    event.text = text->str;

    Reply reply = dispatch_event(&bot, &event);
    check_text(reply.answer.text, 200);
    settle();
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
    handle_lines("0t/new 30\n1t/join\n2t/join\n0blevel $ 0\n0t/deal");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!bot.db)
        set_up();
    bot.now = DAYS(20000);
    dice = (Rng){1};
    last_shown = (Post){.kind = POST_TABLE};
    g_autofree char *text = g_strndup((const char *)data, size);
    sql_script(bot.db, "BEGIN");
    handle_lines(text ? text : "");
    sql_script(bot.db, "ROLLBACK");
    return 0;
}
