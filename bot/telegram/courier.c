#include "bot/telegram/courier.h"

#include <inttypes.h>

#include "bot/host/runtime/crash_guard.h"
#include "bot/picture/png.h"
#include "bot/telegram/attachment.h"
#include "bot/telegram/budget.h"
#include "bot/telegram/encode.h"
#include "bot/telegram/pacer.h"
#include "bot/telegram/policy.h"
#include "storage/daemon_state.h"
#include "storage/post_queue.h"

enum { MAX_PICKS_AT_ONCE = 64, PAINTER_NICENESS = 5, PACKER_NICENESS = 19 };

/* A delivery on its way. While it exists, its chat (or its panel) gets no other. */
typedef struct {
    Courier *courier;
    Delivery delivery;
    GBytes *upload; /* its picture or its file */
    Response response;
    bool landed;
} Sending;

struct Courier {
    Bot *bot;
    Api *api;
    DetachedCalls *detached;
    Workers *painter;
    Workers *packer; /* of files, which may take seconds */
    GPtrArray *sendings;
    int landed;
    Pacer pacer;
    Instant next_due;
};

static void sending_free(void *pointer)
{
    Sending *sending = pointer;
    screen_clear(&sending->delivery.screen);
    g_clear_pointer(&sending->upload, g_bytes_unref);
    response_clear(&sending->response);
    g_free(sending);
}

Courier *courier_new(Bot *bot, Loop *loop, Api *api, DetachedCalls *detached)
{
    Courier *courier = g_new(Courier, 1);
    *courier = (Courier){
        .bot = bot,
        .api = api,
        .detached = detached,
        .painter = workers_new((WorkersOptions){1, PAINTER_NICENESS, loop_wake, loop}),
        .packer = workers_new((WorkersOptions){1, PACKER_NICENESS, loop_wake, loop}),
        .sendings = g_ptr_array_new_with_free_func(sending_free),
    };
    return courier;
}

void courier_free(Courier *courier)
{
    workers_free(courier->painter);
    workers_free(courier->packer);
    g_ptr_array_unref(courier->sendings);
    pacer_clear(&courier->pacer);
    g_free(courier);
}

static bool opens_panel(const Delivery *delivery)
{
    return delivery->post.kind == POST_PANEL && delivery->anew;
}

static void land(void *context, Response response)
{
    Sending *sending = context;
    Courier *courier = sending->courier;
    const Delivery *delivery = &sending->delivery;
    sending->response = response;
    sending->landed = true;
    courier->landed++;

    /* A panel's id can be given out again. */
    int64_t replaced = opens_panel(delivery) ? delivery->post.message_id : 0;
    if (replaced && policy_panel_is_private(delivery, &response) &&
        replaced != json_integer(response.result, "ephemeral_message_id"))
        detached_start(courier->detached, encode_panel_deletion(delivery), 0);
}

static void launch(Sending *sending)
{
    crash_guard_hold(crash_suspect_post(sending->delivery.post.id));
    Call call = encode_delivery(&sending->delivery, sending->upload);
    crash_guard_hold(NO_SUSPECT);
    api_start(sending->courier->api, call, land, sending);
}

/* Until it is finished, the main thread leaves the sending's upload alone. */
typedef struct {
    Job job;
    Sending *sending;
    const char *db_path;
} Making;

static void make_upload(Job *job, const Workers *workers G_GNUC_UNUSED)
{
    const Making *making = (Making *)job;
    Sending *sending = making->sending;
    const Screen *screen = &sending->delivery.screen;
    crash_guard_hold(crash_suspect_post(sending->delivery.post.id));
    sending->upload = sending->delivery.post.kind == POST_FILE
                          ? attachment_make(&screen->attachment, making->db_path)
                          : picture_of(&screen->picture);
    crash_guard_hold(NO_SUSPECT);
}

static void launch_made(Workers *workers)
{
    for (Job *job; (job = workers_take(workers)); g_free(job)) {
        Sending *sending = ((Making *)job)->sending;
        if (sending->upload) {
            launch(sending);
        } else {
            Response failure = response_failure("its picture or file could not be made");
            failure.verdict = VERDICT_REFUSED;
            land(sending, failure);
        }
    }
}

static void start(Sending *sending)
{
    const Courier *courier = sending->courier;
    const Delivery *delivery = &sending->delivery;
    bool is_file = delivery->post.kind == POST_FILE;
    if (!is_file && (delivery->screen.picture.kind == PICTURE_NONE || opens_panel(delivery))) {
        launch(sending);
        return;
    }
    Making *making = g_new(Making, 1);
    *making = (Making){
        {.work = make_upload, .chat = delivery->post.chat}, sending, courier->bot->config->db};
    workers_submit(is_file ? courier->packer : courier->painter, &making->job);
}

bool courier_record(Courier *courier)
{
    Bot *bot = courier->bot;
    GPtrArray *sendings = courier->sendings;
    launch_made(courier->painter);
    launch_made(courier->packer);
    if (!courier->landed)
        return true;

    db_begin(bot->db, DB_RELAXED);
    for (guint i = 0; i < sendings->len; i++) {
        const Sending *sending = sendings->pdata[i];
        if (sending->landed)
            policy_apply(bot, &sending->delivery, &sending->response);
    }
    if (!db_commit(bot->db))
        return false;
    for (guint i = sendings->len; i-- > 0;) {
        if (((Sending *)sendings->pdata[i])->landed)
            g_ptr_array_remove_index_fast(sendings, i);
    }
    courier->landed = 0;
    return true;
}

static bool lane_is_busy(void *context, ChatId chat, PostId panel)
{
    const Courier *courier = context;
    for (guint i = 0; i < courier->sendings->len; i++) {
        const Post *post = &((Sending *)courier->sendings->pdata[i])->delivery.post;
        if (panel ? post->id == panel : post->kind != POST_PANEL && post->chat == chat)
            return true;
    }
    return false;
}

/* Until panels are known to work they are opened one at a time, and after a failure not at all:
 * each try may show the group a message. */
static Instant panel_opens_at(const Courier *courier)
{
    Instant now = courier->bot->now;
    DaemonState state = daemon_state_load(courier->bot->db);
    if (state.panels == PANELS_MISSING && now - state.panels_tried_at < MINUTES(1))
        return NEVER;
    for (guint i = 0; state.panels != PANELS_WORK && i < courier->sendings->len; i++) {
        if (opens_panel(&((Sending *)courier->sendings->pdata[i])->delivery))
            return now + SECONDS(1) / 20;
    }
    return now;
}

static bool render_guarded(Bot *bot, const Post *post, Delivery *delivery)
{
    if (crash_guard_blames(crash_suspect_post(post->id))) {
        log_error("message %" PRId64 " is set aside: it was in hand at three crashes in a row",
                  post->id);
        outbox_set_aside(bot, post);
        return false;
    }
    crash_guard_hold(crash_suspect_post(post->id));
    bool rendered = render_post(bot, post, delivery);
    crash_guard_hold(NO_SUSPECT);
    return rendered;
}

static Instant ready_at(const Courier *courier, const Post *post)
{
    Bot *bot = courier->bot;
    Chat chat;
    chats_load(bot->db, post->chat, &chat);
    Instant ready = budget_ready_at(bot, &chat, post);
    if (post->kind == POST_PANEL && post_is_anew(post))
        ready = MAX(ready, panel_opens_at(courier));
    return ready;
}

static void make_sending(Courier *courier, const Post *post)
{
    Bot *bot = courier->bot;
    Delivery delivery;
    if (!render_guarded(bot, post, &delivery) || outbox_skip_if_unchanged(bot, &delivery))
        return;
    Sending *sending = g_new(Sending, 1);
    *sending = (Sending){.courier = courier, .delivery = delivery};
    g_ptr_array_add(courier->sendings, sending);
    pacer_note_start(&courier->pacer, bot->config, post->urgency, bot->now);
    /* A chat's other calls go one at a time, and are counted when they end, which is never before
     * the server counted them. Panels go side by side. */
    if (post->kind == POST_PANEL)
        budget_spend(bot, post);
}

/* Has the post sent, or puts it off. */
static void pick(Courier *courier, Post *post)
{
    Bot *bot = courier->bot;
    Instant ready = ready_at(courier, post);
    bool is_spared = post->kind == POST_PANEL && post->urgency == URGENCY_ASKED;
    Instant rest_until = post->rest_until - (is_spared ? PANEL_REST : 0);
    bool rests = rest_until > bot->now && rest_until <= bot->now + LONGEST_WAIT;
    if (ready == NEVER) {
        outbox_panel_failed(bot, post);
    } else if (rests || (ready > bot->now && post->kind == POST_PANEL)) {
        post->due_at = rests ? MAX(ready, rest_until) : ready;
        posts_save(bot->db, post);
    } else if (ready > bot->now) {
        post_queue_defer_alike(bot->db, post, bot->now, ready);
    } else {
        make_sending(courier, post);
    }
}

static Instant room_at(Courier *courier, Urgency urgency)
{
    return pacer_ready_at(&courier->pacer, courier->bot->config, urgency,
                          (int)courier->sendings->len, courier->bot->now);
}

static bool find_next(Courier *courier, Post *post)
{
    Db *db = courier->bot->db;
    Instant now = courier->bot->now;
    if (room_at(courier, URGENCY_ASKED) > now)
        return false;
    for (Urgency urgency = URGENCY_LIVE; urgency < URGENCY_COUNT; urgency++) {
        if (pacer_is_starving(&courier->pacer, urgency, now) &&
            post_queue_next_of(db, urgency, now - PACER_PATIENCE, lane_is_busy, courier, post))
            return true;
    }
    for (Urgency urgency = 0; urgency < URGENCY_COUNT && room_at(courier, urgency) <= now;
         urgency++) {
        if (post_queue_next_of(db, urgency, now, lane_is_busy, courier, post))
            return true;
    }
    return false;
}

/* A post that is due and has room is waiting for its chat's call to end. */
static Instant next_chance(Courier *courier)
{
    Instant now = courier->bot->now;
    Instant next = NEVER;
    for (Urgency urgency = 0; urgency < URGENCY_COUNT; urgency++) {
        Instant room = room_at(courier, urgency);
        Instant due = post_queue_next_due(courier->bot->db, urgency, room > now ? 0 : now);
        next = MIN(next, MAX(due, room));
    }
    return next;
}

/* Returns when there may be more to pick. */
static Instant pick_all(Courier *courier)
{
    for (int i = 0; i < MAX_PICKS_AT_ONCE; i++) {
        Post post;
        if (!find_next(courier, &post))
            return next_chance(courier);
        pick(courier, &post);
    }
    return courier->bot->now;
}

bool courier_send(Courier *courier)
{
    guint first_new = courier->sendings->len;
    db_begin(courier->bot->db, DB_RELAXED);
    courier->next_due = pick_all(courier);
    if (!db_commit(courier->bot->db)) {
        g_ptr_array_set_size(courier->sendings, (gint)first_new);
        return false;
    }
    for (guint i = first_new; i < courier->sendings->len; i++)
        start(courier->sendings->pdata[i]);
    return true;
}

Instant courier_next_due(const Courier *courier)
{
    return courier->landed ? 0 : courier->next_due;
}

bool courier_under_way(const Courier *courier)
{
    return (int)courier->sendings->len > courier->landed;
}
