#include "tests/support/family.h"

#include <string.h>

#include "bot/chat/dispatch.h"
#include "bot/host/settings/config_load.h"
#include "bot/match/chairs.h"
#include "bot/scheduler/scheduler.h"
#include "bot/telegram/budget.h"
#include "bot/text/tiles.h"
#include "storage/db/open.h"
#include "storage/db/sql.h"
#include "storage/people.h"
#include "storage/post_queue.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { BOT_ID = 7 };
#define FIRST_INSTANT SECONDS(1773662400)

static GStringChunk *readable_texts;

const char *readable(const char *text)
{
    assert_true(g_utf8_validate(text, -1, NULL));
    g_autoptr(GString) bare = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool is_direction = character == 0x200e || character == 0x200f ||
                            (character >= 0x2066 && character <= 0x2069);
        if (*at == *MARK_MENTION || *at == *MARK_TIME)
            at += strspn(at + 1, "0123456789") + 1;
        else if (*at != *MARK_BOLD && *at != *MARK_END && !is_direction)
            g_string_append_unichar(bare, character);
    }
    return g_string_chunk_insert_const(readable_texts, bare->str);
}

const char *message_text(const Message *message)
{
    return message ? readable(message->screen.text->str) : "(no such message)";
}

void family_assert_contains(const char *text, const char *words, bool expected, const char *file,
                            int line)
{
    if ((strstr(readable(text), words) != NULL) == expected)
        return;
    print_error("expected %s\"%s\" in:\n%s\n", expected ? "" : "no ", words, readable(text));
    _fail(file, line);
}

TileSet tiles_named_in(const char *text)
{
    TileSet tiles = 0;
    for (const char *at = readable(text); (at = strchr(at, '[')); at++) {
        if (g_ascii_isdigit(at[1]) && at[2] == '|' && g_ascii_isdigit(at[3]) && at[4] == ']')
            tiles |= tileset_of(tile_of(at[1] - '0', at[3] - '0'));
    }
    return tiles;
}

bool message_alerts(const Message *message, int64_t user)
{
    return message->mentions[user] || (message->chat == user && message->made_sound);
}

const Button *message_button(const Message *message, const char *words)
{
    const Button *found = NULL;
    for (guint i = message ? message->screen.buttons->len : 0; i-- > 0;) {
        const Button *button = &g_array_index(message->screen.buttons, Button, i);
        bool found_exactly = found && g_str_equal(readable(found->label), words);
        if (strstr(readable(button->label), readable(words)) && !found_exactly)
            found = button;
    }
    return found;
}

static void message_free(void *message)
{
    screen_clear(&((Message *)message)->screen);
    g_free(message);
}

static void open_bot(Family *family, Instant now)
{
    g_autofree char *problem = NULL;

    family->bot = (Bot){
        .db = db_open(family->db_path, BOT_ID, &problem),
        .config = &family->config,
        .now = now,
        .random = rng_source(&family->dice),
        .username = "family_bot",
        .throttle = &BUDGET_THROTTLE,
        .is_short_of_messages = budget_is_short,
        .thinkers = workers_new(WORK_AT_ONCE),
        .reviewers = workers_new(WORK_AT_ONCE),
        .readers = workers_new(WORK_AT_ONCE),
    };
    assert_string_equal(problem ? problem : "", "");
    /* No power is cut here, and waiting for the disk would be most of a test's time. */
    family->bot.db->is_relaxed = true;
    sql_script(family->bot.db, "PRAGMA synchronous = OFF");
}

static void close_bot(Family *family)
{
    workers_free(family->bot.thinkers);
    workers_free(family->bot.reviewers);
    workers_free(family->bot.readers);
    db_close(family->bot.db);
}

int family_setup(void **state)
{
    Family *family = *state = g_new(Family, 1);
    *family = (Family){
        .config = config_defaults(),
        .dice = {1},
        .folder = scratch_new(),
        .messages = g_ptr_array_new_with_free_func(message_free),
        .names = {[AMINA] = "Amina",
                  "Karim",
                  "Lina",
                  "Yacine",
                  "Guest",
                  "Omar",
                  "Nadia",
                  "Sami",
                  "Meriem",
                  "Riad",
                  "Sofia",
                  "Walid",
                  "Zohra"},
    };
    for (int user = AMINA; user < CROWD_LIMIT; user++)
        family->languages[user] = "en";
    family->config.pacing = false;
    family->config.allowed_chats.is_everyone = true;
    family->config.cpu_movetime_ms = 1;
    family->db_path = g_build_filename(family->folder, "games.db", NULL);
    readable_texts = g_string_chunk_new(4096);
    open_bot(family, FIRST_INSTANT);
    return 0;
}

int family_teardown(void **state)
{
    Family *family = *state;
    close_bot(family);
    scratch_remove(family->folder);
    g_string_chunk_free(readable_texts);
    g_ptr_array_unref(family->messages);
    config_clear(&family->config);
    g_free(family->db_path);
    g_free(family);
    return 0;
}

static Message *post_message(Family *family, const Delivery *delivery)
{
    Message *message = g_new(Message, 1);
    *message = (Message){
        .chat = delivery->chat.telegram_id,
        .topic = delivery->post.topic,
        .id = family->messages->len + 1,
        .receiver = delivery->receiver,
        .kind = delivery->post.kind,
        .game = delivery->post.game,
        .posted_at = family->bot.now,
        .made_sound = delivery->screen.makes_sound,
    };
    for (const char *at = delivery->screen.text->str; (at = strstr(at, MARK_MENTION)); at++) {
        int64_t user = g_ascii_strtoll(at + 1, NULL, 10);
        assert_in_range(user, AMINA, CROWD_LIMIT - 1);
        message->mentions[user] = true;
    }
    g_ptr_array_add(family->messages, message);
    return message;
}

static void deliver(Family *family, Delivery *delivery)
{
    Bot *bot = &family->bot;
    const Post *post = &delivery->post;
    int64_t chat = delivery->chat.telegram_id;
    bool known = post->message_id > 0 && post->message_id <= family->messages->len;
    Message *message = known ? family->messages->pdata[post->message_id - 1] : NULL;
    if (chat > 0 && family->has_blocked[chat]) {
        outbox_unreachable(bot, delivery, NEVER);
    } else if (post->kind == POST_PIN || post->kind == POST_UNPIN) {
        if (message && family->may_pin)
            message->pinned = post->kind == POST_PIN;
        outbox_chore_ended(bot, delivery, !family->may_pin);
    } else if (post->kind == POST_DELETE) {
        if (message)
            message->deleted = true;
        outbox_delivered(bot, delivery, 0);
    } else if (!delivery->anew && (!message || message->deleted)) {
        outbox_message_gone(bot, delivery);
    } else {
        if (family->inspect)
            family->inspect(family, delivery);
        if (message && delivery->anew && post->kind == POST_PANEL)
            message->deleted = true;
        message = delivery->anew ? post_message(family, delivery) : message;
        family->sends += post->kind != POST_PANEL;
        if (delivery->anew && post->kind == POST_PANEL)
            outbox_panel_opened(bot, delivery, message->id);
        else
            outbox_delivered(bot, delivery, message->id);
        screen_clear(&message->screen);
        message->screen = delivery->screen;
        message->page = post->kind == POST_NOTE ? VERB_NONE : action_read(post->page).verb;
        return;
    }
    screen_clear(&delivery->screen);
}

/* While there is a mark to go back to, everything is one transaction. */
static void begin(Family *family)
{
    if (!family->marks)
        db_begin(family->bot.db, DB_RELAXED);
}

static void commit(Family *family)
{
    if (family->marks ? db_failed(family->bot.db) : !db_commit(family->bot.db))
        fail_msg("the transaction failed: %s", db_error(family->bot.db));
}

static void settle(Family *family)
{
    Bot *bot = &family->bot;
    Post post;
    Delivery delivery;
    begin(family);
    while (!db_failed(bot->db)) {
        if (!family->outage && post_queue_next(bot->db, bot->now, &post)) {
            if (render_post(bot, &post, &delivery))
                deliver(family, &delivery);
        } else if (scheduler_next_result(bot) <= bot->now) {
            scheduler_collect(bot);
        } else if (scheduler_next_deadline(bot) <= bot->now) {
            scheduler_wake(bot);
        } else {
            break;
        }
    }
    commit(family);
}

void family_wait(Family *family, Instant duration)
{
    Bot *bot = &family->bot;
    Instant end = bot->now + duration;
    settle(family);
    while (bot->now < end) {
        Instant deadline = scheduler_next_deadline(bot);
        Instant result = scheduler_next_result(bot);
        bot->now = MIN(end, MIN(deadline, result));
        settle(family);
    }
}

void family_restart(Family *family, Instant downtime)
{
    Instant stopped_at = family->bot.now;
    close_bot(family);
    open_bot(family, stopped_at + downtime);
    db_begin(family->bot.db, DB_RELAXED);
    scheduler_resume(&family->bot, stopped_at);
    commit(family);
    settle(family);
}

static Message message_copy(const Message *message)
{
    Message copy = *message;
    copy.screen.text = g_string_new(message->screen.text->str);
    copy.screen.buttons = g_array_copy(message->screen.buttons);
    return copy;
}

Mark family_mark(Family *family)
{
    Mark mark = {g_array_new(false, false, sizeof(Message))};
    for (guint i = 0; i < family->messages->len; i++) {
        Message copy = message_copy(family->messages->pdata[i]);
        g_array_append_val(mark.messages, copy);
    }
    family->marks++;
    sql_run(family->bot.db, "SAVEPOINT mark", NULL);
    return mark;
}

void family_go_back(Family *family, Mark mark)
{
    sql_run(family->bot.db, "ROLLBACK TO mark", NULL);
    sql_run(family->bot.db, "RELEASE mark", NULL);
    family->marks--;
    g_ptr_array_set_size(family->messages, (int)mark.messages->len);
    for (guint i = 0; i < mark.messages->len; i++) {
        Message *message = family->messages->pdata[i];
        screen_clear(&message->screen);
        *message = g_array_index(mark.messages, Message, i);
    }
    g_array_unref(mark.messages);
}

Event family_event(const Family *family, EventKind kind, int64_t user, int64_t chat)
{
    Event event = EVENT_BLANK;
    event.kind = kind;
    event.chat_id = chat;
    event.is_private = chat > 0;
    event.title = chat > 0 ? "" : chat == OTHER_GROUP ? "Cousins" : "Family";
    event.topic = chat > 0 ? 0 : family->topic;
    event.user_id = user;
    event.name = user ? family->names[user] : "";
    event.surname = family->surnames[user] ? family->surnames[user] : "";
    event.username = family->usernames[user] ? family->usernames[user] : "";
    event.language = user ? family->languages[user] : "";
    return event;
}

Answer family_send(Family *family, Event event)
{
    begin(family);
    Reply reply = dispatch_event(&family->bot, &event);
    if (reply.needs_authority) {
        event.authority = event.user_id == family->admin ? AUTHORITY_ADMIN : AUTHORITY_NONE;
        reply = dispatch_event(&family->bot, &event);
    }
    commit(family);
    settle(family);
    return reply.answer;
}

void family_say(Family *family, int64_t user, int64_t chat, const char *text)
{
    Event event = family_event(family, EVENT_TEXT, user, chat);
    event.text = text;
    family_send(family, event);
}

Answer family_tap_data(Family *family, int64_t user, const Message *message, const char *data)
{
    /* The tap may redraw the message that holds the data. */
    g_autofree char *copy = g_strdup(data);
    Event event = family_event(family, EVENT_TAP, user, message->chat);
    event.topic = message->topic;
    event.text = copy;
    event.tap_id = "1";
    event.message_id = message->id;
    event.in_panel = message->receiver != 0;
    return family_send(family, event);
}

Answer family_tap(Family *family, int64_t user, const Message *message, const char *words)
{
    const Button *button = message_button(message, words);
    if (button)
        return family_tap_data(family, user, message, button->action.text);
    fail_msg("no button \"%s\" under:\n%s", words, message_text(message));
    return (Answer){0};
}

Answer family_press(Family *family, int64_t user, int64_t chat, const char *words)
{
    for (guint i = family->messages->len; i-- > 0;) {
        const Message *message = family->messages->pdata[i];
        bool visible = message->chat == chat && !message->deleted &&
                       (!message->receiver || message->receiver == user);
        if (visible && message_button(message, words))
            return family_tap(family, user, message, words);
    }
    fail_msg("no button \"%s\" in the chat", words);
    return (Answer){0};
}

Message *family_newest(const Family *family, int64_t chat, PostKind kind)
{
    for (guint i = family->messages->len; i-- > 0;) {
        Message *message = family->messages->pdata[i];
        if (message->chat == chat && message->kind == kind && !message->deleted &&
            (chat > 0 || message->topic == family->topic))
            return message;
    }
    return NULL;
}

Game family_game(const Family *family, int64_t chat)
{
    Db *db = family->bot.db;
    Chat found;
    Game game;
    chats_find(db, chat, &found);
    games_load(db, games_find_open(db, found.id, chat > 0 ? 0 : family->topic), &game);
    return game;
}

int64_t family_player(const Family *family, const Game *game, Seat seat)
{
    Person person;
    people_load(family->bot.db, game->chairs[seat].player, &person);
    return person.user_id;
}

void family_start(Family *family, int64_t chat, const char *options, int people)
{
    int64_t first = chat > 0 ? chat : AMINA;
    family_say(family, first, chat, phrase("/new %s", options).text);
    for (int i = 1; i < people; i++)
        family_say(family, first + i, chat, "/join");
    family_say(family, first, chat, "/deal");
    assert_int_equal(family_game(family, chat).stage, STAGE_PLAYING);
}

Game family_game_by_id(const Family *family, GameId id)
{
    Game game;
    assert_true(games_load(family->bot.db, id, &game));
    return game;
}

GameId family_game_of(const Family *family, int64_t user)
{
    Db *db = family->bot.db;
    Chat chat;
    Person person;
    chats_find(db, GROUP, &chat);
    people_find(db, user, &person);
    g_autoptr(GArray) open = games_open_at(db, chat.id, family->topic);
    for (guint i = 0; i < open->len; i++) {
        Game game = family_game_by_id(family, g_array_index(open, GameId, i));
        if (chairs_hold(game.chairs, person.id))
            return game.id;
    }
    return 0;
}

Message *family_table_of(const Family *family, GameId id)
{
    for (guint i = family->messages->len; i-- > 0;) {
        Message *message = family->messages->pdata[i];
        if (message->game == id && message->kind == POST_TABLE && !message->deleted)
            return message;
    }
    return NULL;
}

int64_t family_move_at(Family *family, GameId id)
{
    Game game = family_game_by_id(family, id);
    Seat seat =
        game.chairs[game.round.turn].player ? game.round.turn : seat_partner(game.round.turn);
    int64_t user = family_player(family, &game, seat);
    MoveList moves = round_moves(&game.round, seat);
    assert_true(user && moves.count > 0);
    Move move = moves.moves[rng_below(&family->dice, (uint32_t)moves.count)];
    Answer answer = family_tap(family, user, family_table_of(family, id),
                               move_label(&game.round.line, move).text);
    assert_false(answer.popup);
    return user;
}

int64_t family_move(Family *family, int64_t chat)
{
    return family_move_at(family, family_game(family, chat).id);
}

void family_finish_match_at(Family *family, GameId id)
{
    while (!family_game_by_id(family, id).ended_at)
        family_move_at(family, id);
}

void family_finish_round(Family *family, int64_t chat)
{
    int round = family_game(family, chat).round_number;
    while (round && family_game(family, chat).round_number == round)
        family_move(family, chat);
}

void family_finish_match(Family *family, int64_t chat)
{
    while (family_game(family, chat).id)
        family_move(family, chat);
}
