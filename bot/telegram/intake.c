#include "bot/telegram/intake.h"

#include <inttypes.h>
#include <string.h>

#include "bot/chat/dispatch.h"
#include "bot/host/runtime/crash_guard.h"
#include "bot/host/runtime/system.h"
#include "bot/import/notebook.h"
#include "bot/telegram/download.h"
#include "bot/telegram/encode.h"
#include "storage/held_updates.h"
#include "storage/people.h"

/* After this the person's app has stopped waiting. */
#define ANSWER_USEFUL_FOR SECONDS(15)

/* Bounds memory and sockets while the server takes calls and answers none. */
enum { MAX_UNANSWERED = 200 };

typedef struct {
    Intake *intake;
    int64_t id;
    Update update;
    Reply reply;
    Download download;
    bool is_new;
    bool is_stored; /* among the held updates */
} Item;

static void item_free(void *pointer)
{
    Item *item = pointer;
    if (item)
        cJSON_Delete(item->update.json);
    g_free(item);
}

Intake intake_new(Bot *bot, Api *api, DetachedCalls *detached, Memberships *memberships,
                  int64_t bot_id)
{
    return (Intake){.bot = bot,
                    .api = api,
                    .detached = detached,
                    .memberships = memberships,
                    .bot_id = bot_id,
                    .inquiries = g_ptr_array_new_with_free_func(item_free),
                    .awaiting = g_ptr_array_new_with_free_func(item_free)};
}

void intake_clear(Intake *intake)
{
    g_clear_pointer(&intake->inquiries, g_ptr_array_unref);
    g_clear_pointer(&intake->awaiting, g_ptr_array_unref);
}

bool intake_has_room(const Intake *intake)
{
    guint waiting = intake->inquiries->len + intake->awaiting->len;
    return detached_waiting(intake->detached) + (int)waiting < MAX_UNANSWERED;
}

static void answer(const Item *item)
{
    const Event *event = &item->update.event;
    if (event->kind == EVENT_TAP)
        detached_start(item->intake->detached, encode_answer(event->tap_id, &item->reply.answer),
                       ANSWER_USEFUL_FOR);
}

static void apologise(Item *item)
{
    const Language *language = language_find(item->update.event.language, &ENGLISH);
    item->reply = (Reply){.answer.popup = true};
    phrase_copy(
        item->reply.answer.text,
        tr(language,
           "Sorry, I am having trouble just now. Please look at the table again in a little while."),
        ANSWER_SIZE);
}

static void dispatch_unless_seen(Item *item)
{
    Bot *bot = item->intake->bot;
    const Event *event = &item->update.event;
    item->is_new = !receipts_find(bot->db, item->id, bot->now, &item->reply.answer);
    if (!item->is_new || (!event->chat_id && event->kind != EVENT_TAP))
        return;
    db_begin_step(bot->db);
    item->reply = dispatch_event(bot, event);
    if (!db_end_step(bot->db)) {
        log_warning("update %" PRId64 " is set aside: %s", item->id, db_error(bot->db));
        apologise(item);
    }
    if (!reply_is_put_off(&item->reply))
        receipts_add(bot->db, item->id, bot->now, &item->reply.answer);
}

/* Of a stranger nothing is stored. */
static void handle(Item *item)
{
    Db *db = item->intake->bot->db;
    const Event *event = &item->update.event;
    Person sender;
    dispatch_unless_seen(item);
    if (!reply_is_put_off(&item->reply)) {
        if (item->is_stored)
            held_updates_remove(db, item->id);
    } else if (!item->is_stored &&
               (!event->is_private || people_find(db, event->user_id, &sender))) {
        g_autofree char *json = cJSON_PrintUnformatted(item->update.json);
        held_updates_add(db, item->id, json);
        item->is_stored = true;
    }
}

static void handle_again(Item *item)
{
    Db *db = item->intake->bot->db;
    db_begin(db, DB_DURABLE);
    item->reply = (Reply){0};
    handle(item);
    if (!db_commit(db))
        apologise(item);
}

static void finish_inquiry(void *context, Response response)
{
    Item *item = context;
    const char *status = json_string(response.result, "status");
    bool is_admin = g_str_equal(status, "creator") || g_str_equal(status, "administrator");
    bool withheld = response.verdict == VERDICT_REFUSED || response.verdict == VERDICT_MUTED ||
                    response.verdict == VERDICT_SHUT_OUT;
    item->update.event.authority = withheld                         ? AUTHORITY_WITHHELD
                                   : response.verdict != VERDICT_OK ? AUTHORITY_UNANSWERED
                                   : is_admin                       ? AUTHORITY_ADMIN
                                                                    : AUTHORITY_NONE;

    item->intake->bot->now = system_now();
    handle_again(item);
    answer(item);
    response_clear(&response);
    g_ptr_array_remove_fast(item->intake->inquiries, item);
}

static void finish_download(void *context, GBytes *bytes)
{
    Item *item = context;
    item->update.event.file.bytes = bytes;
    item->update.event.file.has_failed = !bytes;
    item->intake->downloads--;
    item->intake->bot->now = system_now();
    handle_again(item);
    g_ptr_array_remove_fast(item->intake->inquiries, item);
}

/* Takes over the item. Each file is held in memory, so past a few at once it has failed. */
static void fetch(Item *item)
{
    enum { MAX_DOWNLOADS = 3 };
    Intake *intake = item->intake;
    g_ptr_array_add(intake->inquiries, item);
    item->download = (Download){.api = intake->api,
                                .most_bytes = MAX_NOTEBOOK_BYTES,
                                .done = finish_download,
                                .context = item};
    if (intake->downloads++ < MAX_DOWNLOADS)
        download_start(&item->download, item->update.event.file.id);
    else
        finish_download(item, NULL);
}

/* Takes over the item. */
static void inquire(Item *item)
{
    if (item->reply.needs_file) {
        fetch(item);
        return;
    }
    cJSON *parameters = cJSON_CreateObject();
    json_add_integer(parameters, "chat_id", item->update.event.chat_id);
    json_add_integer(parameters, "user_id", item->update.event.user_id);
    g_ptr_array_add(item->intake->inquiries, item);
    api_start(item->intake->api, (Call){.method = "getChatMember", .parameters = parameters},
              finish_inquiry, item);
}

/* Answers come in any order, but people sit in the order that they tapped. */
static bool is_behind_another(const GPtrArray *awaiting, guint index)
{
    const Item *item = awaiting->pdata[index];
    for (guint i = 0; i < index; i++) {
        if (((const Item *)awaiting->pdata[i])->update.event.chat_id == item->update.event.chat_id)
            return true;
    }
    return false;
}

void intake_resume(Intake *intake)
{
    int64_t answers = memberships_answers(intake->memberships);
    if (answers == intake->answers_seen)
        return;
    intake->answers_seen = answers;
    for (guint i = 0; i < intake->awaiting->len;) {
        Item *item = intake->awaiting->pdata[i];
        if (!is_behind_another(intake->awaiting, i))
            handle_again(item);
        if (item->reply.awaits_membership) {
            i++;
        } else if (reply_is_put_off(&item->reply)) {
            inquire(g_ptr_array_steal_index(intake->awaiting, i));
        } else {
            answer(item);
            g_ptr_array_remove_index(intake->awaiting, i);
        }
    }
}

static Item *take(Intake *intake, const RawUpdate *raw)
{
    Item *item = g_new(Item, 1);
    *item = (Item){.intake = intake, .id = raw->id, .update.event = EVENT_BLANK, .is_new = true};
    crash_guard_hold(raw->id);
    if (crash_guard_blames(raw->id)) {
        log_error("update %" PRId64 " is set aside: it was in hand at three crashes in a row",
                  raw->id);
    } else if (!update_decode(raw, intake->bot_id, &item->update)) {
        log_warning("update %" PRId64 " is set aside: it cannot be read", raw->id);
        item->update.event = EVENT_BLANK;
    } else {
        handle(item);
    }
    crash_guard_hold(NO_SUSPECT);
    return item;
}

/* The batch will come again. A tap can be answered only once, so a first failure says nothing. */
static void apologise_for_batch(Intake *intake, const GPtrArray *items)
{
    if (++intake->failures < 2)
        return;
    for (guint i = 0; i < items->len; i++) {
        Item *item = items->pdata[i];
        if (item->id > intake->apologised_to) {
            apologise(item);
            answer(item);
            intake->apologised_to = item->id;
        }
    }
}

static BatchResult take_batch(Intake *intake, const GArray *updates, bool were_held)
{
    if (updates->len == 0)
        return BATCH_NOTHING_NEW;
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(item_free);
    db_begin(intake->bot->db, DB_DURABLE);
    for (guint i = 0; i < updates->len; i++) {
        const RawUpdate *raw = &g_array_index(updates, RawUpdate, i);
        if (were_held)
            held_updates_remove(intake->bot->db, raw->id);
        g_ptr_array_add(items, take(intake, raw));
    }
    if (!db_commit(intake->bot->db)) {
        apologise_for_batch(intake, items);
        return BATCH_NOT_SAVED;
    }
    intake->failures = 0;
    intake->apologised_to = 0;
    crash_guard_forget();

    bool any_new = false;
    for (guint i = 0; i < items->len; i++) {
        Item *item = items->pdata[i];
        any_new |= item->is_new;
        if (item->reply.awaits_membership)
            g_ptr_array_add(intake->awaiting, g_steal_pointer(&items->pdata[i]));
        else if (reply_is_put_off(&item->reply))
            inquire(g_steal_pointer(&items->pdata[i]));
        else
            answer(item);
    }
    api_flush(intake->api);
    return any_new ? BATCH_SAVED : BATCH_NOTHING_NEW;
}

BatchResult intake_batch(Intake *intake, const GArray *updates)
{
    return take_batch(intake, updates, false);
}

void intake_take_held(Intake *intake)
{
    Db *db = intake->bot->db;
    g_autoptr(GArray) ids = held_updates_list(db);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) updates = g_array_new(false, false, sizeof(RawUpdate));
    for (guint i = 0; i < ids->len; i++) {
        int64_t id = g_array_index(ids, int64_t, i);
        char *text = held_updates_load(db, id);
        g_ptr_array_add(texts, text);
        g_array_append_vals(updates, &(RawUpdate){id, text, strlen(text)}, 1);
    }
    take_batch(intake, updates, true);
}
