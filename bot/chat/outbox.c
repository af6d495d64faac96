#include "bot/chat/outbox.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/host/weekly_backup.h"
#include "bot/match/chairs.h"
#include "bot/match/deadlines.h"
#include "storage/post_queue.h"

#define RETRY_PINS_AFTER DAYS(7)

/* After this many failed edits, a new message may do better. */
enum { FAILURES_BEFORE_ANEW = 5 };

/* False if the post has been withdrawn, or its chat has moved, since it was rendered. */
static bool reload(Bot *bot, const Delivery *delivery, Post *post)
{
    Chat chat;
    return posts_load(bot->db, delivery->post.id, post) && chats_load(bot->db, post->chat, &chat) &&
           chat.telegram_id == delivery->chat.telegram_id;
}

static NoticeState notice_state(const Delivery *delivery, const Post *post)
{
    if (post_is_alert(post))
        return NOTICE_ON_ITS_WAY;
    /* While a notice was on its way, the turn may have passed to another person. */
    bool still_wanted = post->alert_version == delivery->post.alert_version;
    return delivery->is_notice && still_wanted ? NOTICE_GIVEN : NO_NOTICE;
}

static void mark_shown(Bot *bot, const Delivery *delivery, Post *post)
{
    post->shown = delivery->post.wanted;
    post->turns_shown = delivery->turns;
    post->failures = 0;
    post->text_only &= post->kind == POST_PANEL; /* an older server never takes its picture */
    /* The tap that asked for it has been served, so any later version is less urgent. */
    if (post->kind == POST_PANEL && g_str_equal(post->tap_id, delivery->post.tap_id))
        post->urgency = MAX(post->urgency, URGENCY_TURN_HAND);
    post->due_at = post->shown == post->wanted ? 0 : bot->now;
    if (post->due_at)
        post->queued_at = bot->now;
    if (!post->due_at && delivery->screen.is_final)
        posts_delete(bot->db, post->id);
    else
        posts_save(bot->db, post);

    Game game;
    if (delivery->position && games_load(bot->db, post->game, &game) &&
        game.stage == STAGE_PLAYING && game_position(&game) == delivery->position)
        deadlines_position_shown(bot, &game, notice_state(delivery, post));
}

/* A message that is deleted needs no unpinning, but a table that becomes a result does. */
static void keep_table_pinned(Bot *bot, const Delivery *delivery, Post *post)
{
    const Chat *chat = &delivery->chat;
    bool may_pin = !chat->pin_refused_at || bot->now - chat->pin_refused_at > RETRY_PINS_AFTER;
    bool pinned =
        delivery->position && chat->pins && !chat->is_private && (may_pin || post->is_pinned);
    if (pinned != post->is_pinned)
        posts_add_chore(bot->db, pinned ? POST_PIN : POST_UNPIN, post, post->message_id, bot->now);
    post->is_pinned = pinned;
}

bool outbox_skip_if_unchanged(Bot *bot, Delivery *delivery)
{
    Post post = delivery->post;
    if (delivery->anew || post.digest != delivery->digest)
        return false;
    keep_table_pinned(bot, delivery, &post);
    mark_shown(bot, delivery, &post);
    screen_clear(&delivery->screen);
    return true;
}

static void set_muted(Bot *bot, const Delivery *delivery, bool muted)
{
    Chat chat;
    if (delivery->chat.is_muted == muted || delivery->post.urgency == URGENCY_CLEAN_UP ||
        !chats_load(bot->db, delivery->post.chat, &chat))
        return;
    chat.is_muted = muted;
    chats_save(bot->db, &chat);
}

void outbox_delivered(Bot *bot, const Delivery *delivery, int64_t message_id)
{
    Post post;
    Chat chat;
    if (!reload(bot, delivery, &post)) {
        bool withdrawn = !post.id && chats_load(bot->db, delivery->post.chat, &chat) &&
                         chat.telegram_id == delivery->chat.telegram_id;
        if (withdrawn && delivery->anew)
            posts_add_chore(bot->db, POST_DELETE, &delivery->post, message_id, bot->now);
        return;
    }
    if (delivery->anew) {
        posts_add_chore(bot->db, POST_DELETE, &post, post.message_id, bot->now);
        post.message_id = message_id;
        post.is_pinned = false;
        if (!delivery->chat.is_private)
            posts_bury_tables(bot->db, post.chat, post.topic,
                              delivery->chat.numbers_messages ? message_id : 0);
        post.buried = 0;
    }
    if (delivery->screen.attachment.kind == ATTACHMENT_BACKUP)
        weekly_backup_settle(bot);
    keep_table_pinned(bot, delivery, &post);
    post.digest = delivery->digest;
    set_muted(bot, delivery, false);
    post.is_picture = delivery->screen.picture.kind != PICTURE_NONE;
    mark_shown(bot, delivery, &post);
}

void outbox_panel_opened(Bot *bot, const Delivery *delivery, int64_t message_id)
{
    Post post;
    if (reload(bot, delivery, &post)) {
        post.message_id = message_id;
        post.anew_version = 0;
        post.digest = 0;
        post.is_picture = false;
        posts_save(bot->db, &post);
    }
}

void outbox_panel_failed(Bot *bot, const Post *panel)
{
    Post post;
    if (posts_load(bot->db, panel->id, &post))
        menu_move_to_chat(bot, &post);
}

void outbox_message_gone(Bot *bot, const Delivery *delivery)
{
    Post post;
    if (!reload(bot, delivery, &post))
        return;
    /* Only a tap can open a panel again. */
    if (post.kind == POST_PANEL && post.anew_version <= delivery->post.wanted) {
        posts_delete(bot->db, post.id);
        return;
    }
    post.message_id = 0;
    posts_save(bot->db, &post);
}

void outbox_picture_failed(Bot *bot, const Delivery *delivery)
{
    Post post;
    if (reload(bot, delivery, &post)) {
        post.text_only = true;
        post.digest = 0;
        posts_save(bot->db, &post);
    }
}

void outbox_file_failed(Bot *bot, const Delivery *delivery)
{
    const Language *language = delivery->screen.language;
    bool is_backup = delivery->screen.attachment.kind == ATTACHMENT_BACKUP;
    Post post;
    if (!reload(bot, delivery, &post))
        return;
    posts_delete(bot->db, post.id);
    if (is_backup)
        weekly_backup_settle(bot);
    Phrase text = phrase(
        is_backup
            ? tr(language,
                 "I could not send this week's backup. It may be over %d MB, or damaged. Run “dominobot check”, and copy a backup off the machine yourself.")
            : tr(language,
                 "I could not send the file. It may be over %d MB, or files may be forbidden here. Try /export in our private chat, or ask my host for it."),
        MAX_ATTACHMENT_MB);
    note_post(bot, (Note){post.chat, post.topic, post.person, .text = text.text});
}

/* A deletion is marked as pinned when its message is the notice of a pin. */
void outbox_hide_pin_notice(Bot *bot, ChatId chat, int64_t message_id)
{
    Post deletion = {
        .kind = POST_DELETE, .chat = chat, .message_id = message_id, .is_pinned = true};
    if (message_id)
        posts_want(bot->db, &deletion, SHOW_IN_PLACE, bot->now);
}

static bool hides_pin_notice(const Post *post)
{
    return post->kind == POST_DELETE && post->is_pinned;
}

bool outbox_is_for_pin(const Post *post)
{
    return post->kind == POST_PIN || post->kind == POST_UNPIN || hides_pin_notice(post);
}

/* Pins whose notices cannot be deleted would fill the chat, so they count as refused. */
void outbox_chore_ended(Bot *bot, const Delivery *delivery, bool forbidden)
{
    const Post *chore = &delivery->post;
    Chat chat;
    posts_delete(bot->db, chore->id);
    if (forbidden && (chore->kind == POST_PIN || hides_pin_notice(chore)) &&
        chats_load(bot->db, chore->chat, &chat)) {
        chat.pin_refused_at = bot->now;
        chats_save(bot->db, &chat);
    }
    Post table;
    if (forbidden && posts_find_message(bot->db, chore->chat, chore->message_id, &table)) {
        table.is_pinned = false;
        posts_save(bot->db, &table);
    }
}

void outbox_too_old(Bot *bot, const Delivery *delivery)
{
    Post post;
    if (reload(bot, delivery, &post)) {
        post.kind = POST_STRIP;
        posts_save(bot->db, &post);
    }
}

int outbox_failed(Bot *bot, const Delivery *delivery)
{
    Post post;
    if (!reload(bot, delivery, &post))
        return 0;
    if (++post.failures >= FAILURES_BEFORE_ANEW && post.kind == POST_TABLE)
        post.anew_version = post.wanted;
    post.digest = 0; /* the call may have counted */
    posts_save(bot->db, &post);
    return post.failures;
}

/* A notice that cannot be given in private is given in the group. */
static void lose_private_chat(Bot *bot, const Post *hand)
{
    Person person;
    Game game;
    posts_delete(bot->db, hand->id);
    if (!people_load(bot->db, hand->person, &person))
        return;
    person.private_chat = 0;
    people_save(bot->db, &person);
    if (post_is_alert(hand) && games_load(bot->db, hand->game, &game) &&
        game_awaits(&game, person.id)) {
        show_table(bot, &game, SHOW_WITH_ALERT);
        deadlines_notice_again(bot, &game);
    }
}

void outbox_refused(Bot *bot, const Delivery *delivery, Instant retry_at)
{
    Post post;
    if (!reload(bot, delivery, &post))
        return;
    if (post.kind == POST_HAND) {
        lose_private_chat(bot, &post);
    } else if (post_is_games_own(&post)) {
        post.due_at = retry_at;
        posts_save(bot->db, &post);
    } else {
        mark_shown(bot, delivery, &post);
    }
}

void outbox_set_aside(Bot *bot, const Post *post)
{
    Post resting = *post;
    resting.shown = resting.wanted;
    resting.due_at = 0;
    if (post->kind == POST_TABLE)
        posts_save(bot->db, &resting);
    else
        posts_delete(bot->db, post->id);
}

void outbox_unreachable(Bot *bot, const Delivery *delivery, Instant retry_at)
{
    Post post;
    if (!reload(bot, delivery, &post))
        return;
    set_muted(bot, delivery, true);
    /* Only a game's own messages are still worth saying later. */
    if (post.kind == POST_HAND)
        lose_private_chat(bot, &post);
    else if (post_is_games_own(&post))
        post_queue_defer_topic(bot->db, post.chat, post.topic, retry_at);
    else
        posts_delete(bot->db, post.id);
}

void outbox_topic_gone(Bot *bot, const Delivery *delivery)
{
    const Post *post = &delivery->post;
    if (!post->topic) {
        posts_delete(bot->db, post->id);
        return;
    }
    chats_leave_topic(bot->db, post->chat, post->topic);
    games_renumber(bot->db, post->chat, 0);
    posts_leave_topic(bot->db, post->chat, post->topic, bot->now);
    show_chat_afresh(bot, post->chat, 0);
}
