/* A server for the real courier, on a family's clock. It defines api_start() and the clocks in
 * place of the program's, so minutes of sending take no time. One file of a program may include it.
 */
#pragma once

#include <inttypes.h>
#include <string.h>

#include "bot/host/runtime/system.h"
#include "bot/telegram/courier.h"
#include "tests/support/scene.h"

typedef struct {
    int status;
    const char *description;
    int retry_after;
    Instant delay;
} Fate;

static const Fate FINE = {200, "", 0, 50};

/* A call, as the server saw it. */
typedef struct {
    int64_t chat;
    int64_t topic;
    int64_t receiver; /* of a panel */
    bool is_paced;
    Phrase text;   /* its beginning */
    TileSet tiles; /* that all of it names */
    Instant at;
    Fate fate;
    CallDone done; /* NULL once it has ended */
    void *context;
} Sent;

static Family *family;
static Courier *courier;
static DetachedCalls *detached;
static GArray *sent;
static Fate (*fate_of)(const Sent *call);
static Instant began;

Instant system_now(void)
{
    return family->bot.now;
}

Instant system_ticks(void)
{
    return family->bot.now;
}

void loop_wake(void *loop G_GNUC_UNUSED)
{
}

void api_start(Api *api G_GNUC_UNUSED, Call call, CallDone done, void *context)
{
    g_autofree char *json = cJSON_PrintUnformatted(call.parameters);
    g_autoptr(cJSON) parameters = cJSON_Parse(json);
    g_autoptr(GString) html = g_string_new(json_string(parameters, "text"));
    g_string_replace(html, "<b>", "", 0);
    g_string_replace(html, "</b>", "", 0);
    const cJSON *opening = json_member(parameters, "ephemeral_message_parameters");
    int64_t receiver = json_integer(opening ? opening : parameters, "receiver_user_id");
    Sent one = {.chat = json_integer(parameters, "chat_id"),
                .topic = json_integer(parameters, "message_thread_id"),
                .receiver = receiver,
                .is_paced = json_member(parameters, "text") && !receiver,
                .text = phrase("%s", json_string(parameters, "text")),
                .tiles = tiles_named_in(html->str),
                .at = system_now(),
                .done = done,
                .context = context};
    one.fate = fate_of ? fate_of(&one) : FINE;
    g_array_append_val(sent, one);
    cJSON_Delete(call.parameters);
}

static int set_up(void **state)
{
    family_setup(state);
    family = *state;
    family->config.pacing = true;
    detached = detached_new(NULL);
    family->outage = true; /* which leaves the sending to the courier */
    courier = courier_new(&family->bot, NULL, NULL, detached);
    sent = g_array_new(false, false, sizeof(Sent));
    fate_of = NULL;
    began = system_now();
    return 0;
}

static int tear_down(void **state)
{
    courier_free(courier);
    detached_free(detached);
    g_array_unref(sent);
    return family_teardown(state);
}

/* Returns when the next call ends. */
static Instant end_calls(void)
{
    Instant next = NEVER;
    for (guint i = 0; i < sent->len; i++) {
        Sent *call = &g_array_index(sent, Sent, i);
        const Fate *fate = &call->fate;
        if (call->done && call->at + fate->delay > system_now()) {
            next = MIN(next, call->at + fate->delay);
        } else if (call->done) {
            Phrase body =
                phrase("{\"ok\":%s,\"result\":{\"%smessage_id\":%u,\"receiver_user\":{\"id\":%d}},"
                       "\"description\":\"%s\",\"parameters\":{\"retry_after\":%d}}",
                       fate->status == 200 ? "true" : "false", call->receiver ? "ephemeral_" : "",
                       i + 1, (int)call->receiver, fate->description, fate->retry_after);
            CallDone done = call->done;
            call->done = NULL;
            done(call->context, response_read(fate->status, body.text, strlen(body.text)));
        }
    }
    return next;
}

static void run(Instant duration)
{
    for (Instant end = system_now() + duration;;) {
        end_calls();
        assert_true(courier_record(courier));
        assert_true(courier_send(courier));
        if (system_now() == end)
            return;
        Instant landing = end_calls();
        Instant next = MIN(landing, courier_next_due(courier));
        family->bot.now = CLAMP(next, system_now(), end);
    }
}

static inline void kill_and_start(void)
{
    courier_free(courier);
    for (guint i = 0; i < sent->len; i++)
        g_array_index(sent, Sent, i).done = NULL;
    family_restart(family, 10);
    courier = courier_new(&family->bot, NULL, NULL, detached);
}

/* True if the table showed a turn, which has now been taken. */
static bool move_if_shown_at(GameId id)
{
    Game game = family_game_by_id(family, id);
    if (!game.wait.shown_at)
        return false;
    Move move = round_moves(&game.round, game.round.turn).moves[0];
    Phrase data = phrase("play %" PRId64 " %d %d %d", game.key, game_position(&game), move.touching,
                         move.open);
    Message table = {.chat = GROUP, .topic = family->topic};
    int64_t user = family_player(family, &game, game.round.turn);
    assert_false(family_tap_data(family, user, &table, data.text).popup);
    return true;
}

static bool move_if_shown(void)
{
    return move_if_shown_at(family_game(family, GROUP).id);
}

typedef struct {
    int moves;
    Instant longest_wait;
} Pace;

/* Each player moves as soon as the table shows their turn. `meddle` is called once a second. */
static inline Pace play_quickly(Instant duration, void (*meddle)(void))
{
    enum { TICK = 250 };
    Pace pace = {0};
    Instant moved_at = system_now();
    for (Instant elapsed = 0; elapsed < duration; elapsed += TICK) {
        if (meddle && elapsed % SECONDS(1) == 0)
            meddle();
        pace.longest_wait = MAX(pace.longest_wait, system_now() - moved_at);
        if (move_if_shown()) {
            pace.moves++;
            moved_at = system_now();
        }
        run(TICK);
    }
    return pace;
}

/* Sends and edits that went through. Chat 0 is every chat. */
static int shown_between(int64_t chat, Instant from, Instant until)
{
    int count = 0;
    for (guint i = 0; i < sent->len; i++) {
        const Sent *call = &g_array_index(sent, Sent, i);
        count += call->is_paced && call->fate.status == 200 && (!chat || call->chat == chat) &&
                 call->at >= from && call->at <= until;
    }
    return count;
}

static inline int shown_in(int64_t chat)
{
    return shown_between(chat, 0, NEVER);
}

static inline int busiest(int64_t chat, Instant span)
{
    int most = 0;
    for (guint i = 0; i < sent->len; i++) {
        Instant from = g_array_index(sent, Sent, i).at;
        int count = shown_between(chat, from, from + span);
        most = MAX(most, count);
    }
    return most;
}

#define courier_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
