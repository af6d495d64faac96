#include "bot/web/web.h"

#include <stdlib.h>
#include <string.h>

#include "bot/host/runtime/system.h"
#include "bot/match/on_web.h"
#include "bot/web/files.h"

#define WAIT_AT_MOST SECONDS(25)
#define WORK_AT_MOST (SECONDS(1) / 200)
#define PRUNE_EVERY MINUTES(1)

/* A page that has gone is not noticed while it waits, so a person's newest push out their oldest.
 */
enum { MAX_HELD_FOR_A_PERSON = 8 };

typedef struct {
    WebRequest asked;
    Exchange *exchange;
    Instant deadline; /* in ticks */
    bool is_due;      /* and so in the queue of that name too */
    GList link;
} Held;

struct Web {
    Bot *bot;
    Http *http;
    Auth *auth;
    char *only_host; /* or NULL */
    Fingerprint mark;
    GQueue held; /* every request that has no reply yet, the oldest first */
    GQueue due;  /* those of them that are to be looked at, in turn; NULL to send what is ready */
    Reactions reactions;
    Instant pruned_at;
};

static void reply(Exchange *exchange, Served served)
{
    char *text = cJSON_PrintUnformatted(served.json);
    http_reply(exchange, (HttpReply){.status = served.status,
                                     .type = "application/json",
                                     .body = text,
                                     .length = strlen(text)});
    free(text);
    cJSON_Delete(served.json);
}

static void make_due(Web *web, Held *held)
{
    if (!held->is_due)
        g_queue_push_tail(&web->due, held);
    held->is_due = true;
}

static void end_wait(Web *web, Held *held)
{
    held->asked.is_overdue = true;
    make_due(web, held);
}

static void limit_waits(Web *web, int64_t user_id)
{
    int count = 0;
    for (GList *link = web->held.tail; link; link = link->prev) {
        Held *held = link->data;
        if (held->asked.who.user_id == user_id && ++count > MAX_HELD_FOR_A_PERSON)
            end_wait(web, held);
    }
}

static void hold(Web *web, Exchange *exchange, const WebRequest *asked)
{
    Held *held = g_new(Held, 1);
    *held = (Held){*asked, exchange, system_ticks() + WAIT_AT_MOST, .link.data = held};
    g_queue_push_tail_link(&web->held, &held->link);
    make_due(web, held);
    limit_waits(web, asked->who.user_id);
}

static void release(Web *web, Held *held, Served served)
{
    reply(held->exchange, served);
    g_queue_unlink(&web->held, &held->link);
    g_free(held);
}

static void receive(void *context, Exchange *exchange, const HttpRequest *request)
{
    Web *web = context;
    WebRequest asked;
    Served refusal;
    if (web->only_host && !g_str_equal(http_header(exchange, "Host"), web->only_host))
        http_reply(exchange, (HttpReply){.status = HTTP_WRONG_HOST});
    else if (g_str_equal(request->target, FINGERPRINT_PATH))
        http_reply(exchange, (HttpReply){HTTP_OK, "text/plain", web->mark.text,
                                         .length = strlen(web->mark.text)});
    else if (!g_str_has_prefix(request->target, QUERY_PREFIX))
        files_serve(exchange, request);
    else if (auth_admits(web->auth, exchange, request, &asked, &refusal))
        hold(web, exchange, &asked);
    else
        reply(exchange, refusal);
}

Web *web_open(Bot *bot, Loop *loop, const char *address, const AuthKeys *keys, GError **error)
{
    g_autofree Web *web = g_new0(Web, 1);
    web->http = http_open(loop, address, receive, web, error);
    if (!web->http)
        return NULL;
    web->bot = bot;
    web->auth = auth_new(keys);
    if (keys->secret)
        web->only_host = g_strdup_printf("127.0.0.1:%d", web_port(web));
    else
        web->mark = token_fingerprint(keys->token);
    bot->presence = presence_new();
    bot->changes = g_array_new(false, false, sizeof(TableChange));
    return g_steal_pointer(&web);
}

void web_close(Web *web)
{
    if (!web)
        return;
    while (web->held.head) {
        Held *held = web->held.head->data;
        const Language *language = language_find(held->asked.who.language, &ENGLISH);
        release(web, held, visit_refusal(HTTP_UNAVAILABLE, language, N_("One moment…")));
    }
    g_queue_clear(&web->due);
    http_close(web->http);
    auth_free(web->auth);
    g_clear_pointer(&web->bot->presence, presence_free);
    g_clear_pointer(&web->bot->changes, g_array_unref);
    g_free(web->only_host);
    g_free(web);
}

int web_port(const Web *web)
{
    return http_port(web->http);
}

int web_pages(const Web *web)
{
    return (int)web->held.length;
}

static void follow_changes(Web *web)
{
    GArray *changes = web->bot->changes;
    for (guint i = 0; i < changes->len; i++) {
        TableChange change = g_array_index(changes, TableChange, i);
        for (GList *link = web->held.head; link; link = link->next) {
            Held *held = link->data;
            if (watch_covers(&held->asked.watch, change))
                make_due(web, held);
        }
    }
    g_array_set_size(changes, 0);
}

/* The mover has seen the tile go down already. */
static void let_others_see_first(Web *web, Held *move)
{
    follow_changes(web);
    make_due(web, move);
    g_queue_push_tail(&web->due, NULL);
    for (GList *link = web->held.head; link; link = link->next) {
        Held *held = link->data;
        if (held->is_due && held->asked.who.user_id == move->asked.who.user_id) {
            g_queue_remove(&web->due, held);
            g_queue_push_tail(&web->due, held);
        }
    }
}

/* False if the database failed. */
static bool look_at_next(Web *web)
{
    Held *held = g_queue_pop_head(&web->due);
    if (!held) {
        http_flush(web->http);
        return true;
    }
    held->is_due = false;
    Served served = serving_answer(web->bot, &web->reactions, &held->asked);
    held->asked.is_repeated |= !held->asked.awaits_membership;
    bool saved = !held->asked.could_not_save;
    if (served.json)
        release(web, held, served);
    else if (held->asked.query.kind == QUERY_MOVE && !held->asked.awaits_membership)
        let_others_see_first(web, held);
    return saved;
}

static void prune(Web *web, Instant ticks)
{
    if (ticks - web->pruned_at < PRUNE_EVERY)
        return;
    web->pruned_at = ticks;
    auth_prune(web->auth);
    presence_prune(web->bot->presence, web->bot->now - ON_WEB_REMEMBERED);
}

bool web_serve(Web *web)
{
    http_receive(web->http);
    Instant began = system_ticks();
    for (GList *link = web->held.head; link && ((Held *)link->data)->deadline <= began;
         link = link->next)
        end_wait(web, link->data);
    bool saved = true;
    for (follow_changes(web); web->due.head && system_ticks() - began < WORK_AT_MOST;
         follow_changes(web))
        saved &= look_at_next(web);
    http_flush(web->http);
    prune(web, began);
    return saved;
}

Instant web_rest(const Web *web)
{
    if (web->due.head || web->bot->changes->len)
        return 0;
    Instant for_http = http_rest(web->http);
    const Held *oldest = web->held.head ? web->held.head->data : NULL;
    return oldest ? MIN(for_http, oldest->deadline - system_ticks()) : for_http;
}
