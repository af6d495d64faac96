#include "bot/telegram/policy.h"

#include <inttypes.h>

#include "bot/chat/dispatch.h"
#include "bot/host/upkeep/stamps.h"
#include "bot/telegram/budget.h"
#include "storage/daemon_state.h"
#include "storage/post_queue.h"

/* A game's own messages are tried for ever. Replies and menus are soon of no use. */
enum { TRIES_WHEN_REFUSED = 3, TRIES_FOR_THE_REST = 8 };

/* Nothing tells the bot when a whole group's permissions change. */
#define RETRY_WHEN_MUTED MINUTES(30)
#define RETRY_WHEN_STUCK SECONDS(30)

/* A refused call shows nothing. If it counted, a closed topic or a ban on photos would halve the
 * pace of the group's other messages. */
static bool may_have_counted(Verdict verdict)
{
    return verdict == VERDICT_OK || verdict == VERDICT_TRY_AGAIN || verdict == VERDICT_FLOOD;
}

static bool is_refusal(Verdict verdict)
{
    return verdict == VERDICT_REFUSED || verdict == VERDICT_NOT_FOUND;
}

/* Being told how long to wait is no failure of the message. */
static Instant flood_wait(Bot *bot, const Delivery *delivery, const Response *response)
{
    Chat chat;
    if (chats_load(bot->db, delivery->post.chat, &chat))
        budget_note_flood(bot, &chat);
    return response_backoff(response, response->retry_after ? 0 : outbox_failed(bot, delivery));
}

static void hold_chat(Bot *bot, const Delivery *delivery, Instant wait)
{
    Chat chat;
    if (chats_load(bot->db, delivery->chat.id, &chat)) {
        chat.hold_until = bot->now + wait;
        chats_save(bot->db, &chat);
    }
}

static void move_chat(Bot *bot, const Delivery *delivery, int64_t new_id)
{
    Event moved = EVENT_BLANK;
    moved.kind = EVENT_CHAT_MOVED;
    moved.chat_id = delivery->chat.telegram_id;
    moved.other_id = new_id;
    dispatch_event(bot, &moved);
}

/* Lets the chat's other messages go past one that Telegram keeps failing at. */
static void step_aside(Bot *bot, PostId id)
{
    Post post;
    if (posts_load(bot->db, id, &post)) {
        post.rest_until = post.due_at = bot->now + RETRY_WHEN_STUCK;
        posts_save(bot->db, &post);
    }
}

static void back_off(Bot *bot, const Delivery *delivery, const Response *response)
{
    PostKind kind = delivery->post.kind;
    int failures = outbox_failed(bot, delivery);
    bool for_ever = post_is_games_own(&delivery->post) || kind == POST_HAND;
    bool hopeless = is_refusal(response->verdict) ? failures >= TRIES_WHEN_REFUSED
                                                  : !for_ever && failures >= TRIES_FOR_THE_REST;
    log_line(hopeless ? LOG_LEVEL_WARNING : LOG_LEVEL_DEBUG, "chat %" PRId64 ": %s a message: %s",
             delivery->chat.telegram_id, hopeless && !for_ever ? "gave up on" : "could not send",
             response->description);
    if (hopeless)
        outbox_refused(bot, delivery, bot->now + RETRY_WHEN_MUTED);
    else if (response->is_internal_error && failures >= TRIES_FOR_THE_REST)
        step_aside(bot, delivery->post.id);
    else
        hold_chat(bot, delivery, response_backoff(response, failures));
}

/* For a message that cannot be edited, deleted or stripped. */
static void lose_message(Bot *bot, const Delivery *delivery)
{
    if (delivery->post.kind == POST_DELETE || delivery->post.kind == POST_STRIP)
        outbox_delivered(bot, delivery, 0);
    else
        outbox_message_gone(bot, delivery);
}

static void suspend(Bot *bot, const Delivery *delivery, const Response *response)
{
    log_info("chat %" PRId64 " cannot be written to, and its games are kept: %s",
             delivery->chat.telegram_id, response->description);
    outbox_unreachable(bot, delivery,
                       response->verdict == VERDICT_MUTED ? bot->now + RETRY_WHEN_MUTED : NEVER);
}

static void apply_to_message(Bot *bot, const Delivery *delivery, const Response *response)
{
    Verdict verdict = response->verdict;
    int64_t message_id = json_integer(response->result, "message_id");
    bool refused = is_refusal(verdict);
    bool has_picture = delivery->screen.picture.kind != PICTURE_NONE;

    if (verdict == VERDICT_OK && (message_id || !delivery->anew)) {
        outbox_delivered(bot, delivery, message_id);
        if (delivery->screen.attachment.kind == ATTACHMENT_BACKUP)
            stamps_set(bot->config->db, STAMP_BACKUP_ELSEWHERE, bot->now,
                       "the host's private chat");
    } else if (delivery->post.kind == POST_FILE && (refused || verdict == VERDICT_MUTED)) {
        log_warning("chat %" PRId64 ": could not send a file: %s", delivery->chat.telegram_id,
                    response->description);
        outbox_file_failed(bot, delivery);
    } else if (verdict == VERDICT_FLOOD) {
        log_info("chat %" PRId64 ": %s", delivery->chat.telegram_id, response->description);
        hold_chat(bot, delivery, flood_wait(bot, delivery, response));
    } else if (has_picture &&
               (refused || verdict == VERDICT_TRY_AGAIN || verdict == VERDICT_MUTED)) {
        log_info("chat %" PRId64 ": a picture goes as text: %s", delivery->chat.telegram_id,
                 response->description);
        outbox_picture_failed(bot, delivery);
    } else if (verdict == VERDICT_TOO_OLD_TO_DELETE && delivery->post.kind == POST_DELETE) {
        outbox_too_old(bot, delivery);
    } else if (!delivery->anew && (refused || verdict == VERDICT_MESSAGE_GONE)) {
        lose_message(bot, delivery);
    } else if (verdict == VERDICT_MUTED || verdict == VERDICT_SHUT_OUT) {
        suspend(bot, delivery, response);
    } else if (verdict == VERDICT_TOPIC_GONE) {
        outbox_topic_gone(bot, delivery);
    } else {
        back_off(bot, delivery, response);
        if (verdict == VERDICT_CHAT_MOVED)
            move_chat(bot, delivery, response->moved_to);
    }
}

bool policy_panel_is_private(const Delivery *delivery, const Response *response)
{
    const cJSON *message = response->result;
    return response->verdict == VERDICT_OK && json_integer(message, "message_id") == 0 &&
           json_integer(message, "ephemeral_message_id") != 0 &&
           json_integer(json_member(message, "receiver_user"), "id") == delivery->receiver;
}

static void check_opened_panel(Bot *bot, const Delivery *delivery, const Response *response)
{
    DaemonState state = daemon_state_load(bot->db);
    PanelSupport found = policy_panel_is_private(delivery, response) ? PANELS_WORK : PANELS_MISSING;
    if (found == PANELS_WORK) {
        outbox_panel_opened(bot, delivery, json_integer(response->result, "ephemeral_message_id"));
    } else {
        log_info("the server has no ephemeral messages, so hands are shown as pop-ups");
        Post public = {.kind = POST_NOTE, .chat = delivery->post.chat};
        budget_spend(bot, &public);
        outbox_panel_failed(bot, &delivery->post);
        posts_add_chore(bot->db, POST_DELETE, &public, json_integer(response->result, "message_id"),
                        bot->now);
    }
    if (found != PANELS_WORK || state.panels != PANELS_WORK) {
        state.panels = found;
        state.panels_tried_at = bot->now;
        daemon_state_save(bot->db, &state);
    }
}

static void rest_panel(Bot *bot, PostId id, Instant rest)
{
    Post panel;
    if (rest && posts_load(bot->db, id, &panel)) {
        panel.rest_until = MAX(panel.rest_until, bot->now + rest);
        posts_save(bot->db, &panel);
    }
}

/* Whatever goes wrong with a panel, the table does not wait for it. */
static void apply_to_panel(Bot *bot, const Delivery *delivery, const Response *response)
{
    const Post *post = &delivery->post;
    Verdict verdict = response->verdict;
    if (verdict == VERDICT_OK && delivery->anew) {
        check_opened_panel(bot, delivery, response);
    } else if (verdict == VERDICT_OK) {
        outbox_delivered(bot, delivery, post->message_id);
        rest_panel(bot, post->id, bot->config->pacing ? PANEL_REST : 0);
    } else if (verdict == VERDICT_FLOOD) {
        post_queue_rest_panels(bot->db, post->chat,
                               bot->now + flood_wait(bot, delivery, response) + PANEL_REST);
        /* By then the tap is too old to open it. */
        if (delivery->anew)
            outbox_panel_failed(bot, post);
    } else if (delivery->screen.picture.kind != PICTURE_NONE && !delivery->anew) {
        outbox_picture_failed(bot, delivery);
    } else if (verdict == VERDICT_TRY_AGAIN && !delivery->anew &&
               outbox_failed(bot, delivery) < TRIES_FOR_THE_REST) {
        rest_panel(bot, post->id, response_backoff(response, post->failures + 1) + PANEL_REST);
    } else {
        log_debug("chat %" PRId64 ": a panel is gone: %s", delivery->chat.telegram_id,
                  response->description);
        if (post->urgency == URGENCY_ASKED)
            outbox_panel_failed(bot, post);
        else
            outbox_message_gone(bot, delivery);
    }
}

static void apply_to_pin(Bot *bot, const Delivery *delivery, const Response *response)
{
    Verdict verdict = response->verdict;
    if (verdict == VERDICT_FLOOD || verdict == VERDICT_TRY_AGAIN)
        apply_to_message(bot, delivery, response);
    else
        outbox_chore_ended(bot, delivery,
                           verdict == VERDICT_MUTED || verdict == VERDICT_REFUSED ||
                               verdict == VERDICT_TOO_OLD_TO_DELETE);
}

static void apply(Bot *bot, const Delivery *delivery, const Response *response)
{
    if (delivery->post.kind == POST_PANEL) {
        apply_to_panel(bot, delivery, response);
        return;
    }
    if (outbox_is_for_pin(&delivery->post)) {
        apply_to_pin(bot, delivery, response);
        return;
    }
    if (delivery->receiver) {
        outbox_chore_ended(bot, delivery, false);
        return;
    }
    if (may_have_counted(response->verdict))
        budget_spend(bot, &delivery->post);
    apply_to_message(bot, delivery, response);
    /* The chat goes to the back of the queue. */
    post_queue_defer_alike(bot->db, &delivery->post, bot->now, bot->now);
}

void policy_apply(Bot *bot, const Delivery *delivery, const Response *response)
{
    db_begin_step(bot->db);
    apply(bot, delivery, response);
    if (db_end_step(bot->db))
        return;
    log_warning("chat %" PRId64 ": cannot record what came of a message: %s",
                delivery->chat.telegram_id, db_error(bot->db));
    step_aside(bot, delivery->post.id);
}
