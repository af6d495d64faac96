#include "bot/chat/group.h"

#include <inttypes.h>

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/host/letting_in.h"
#include "bot/chat/outbox.h"
#include "bot/chat/pad/setting_up.h"
#include "bot/chat/table/departure.h"
#include "bot/chat/tournament/entering.h"
#include "storage/admissions.h"
#include "storage/members.h"

void group_greet(Request *request)
{
    /* Telegram tells of the bot's arrival twice. */
    if (request->chat.greeted)
        return;
    request->chat.greeted = true;
    chats_save(request->db, &request->chat);

    g_autoptr(GArray) games = games_open_in(request->db, request->chat.id);
    for (guint i = 0; i < games->len; i++) {
        if (games_load(request->db, g_array_index(games, GameId, i), &request->game))
            show_table(request->bot, &request->game, SHOW_ANEW);
    }
    if (games->len == 0)
        menu_welcome(request);
}

void group_note_message(Bot *bot, const Event *event)
{
    Chat chat;
    if (!chats_find(bot->db, event->chat_id, &chat))
        return;
    posts_revive(bot->db, chat.id, bot->now);
    if (!chat.is_private)
        posts_bury_tables(bot->db, chat.id, event->topic,
                          event->numbers_messages ? event->message_id : 0);
}

void group_note_new_rights(Bot *bot, int64_t chat_id)
{
    Chat chat;
    if (!chats_find(bot->db, chat_id, &chat))
        return;
    posts_revive(bot->db, chat.id, bot->now);
    chat.pin_refused_at = 0;
    chats_save(bot->db, &chat);
}

void group_hide_pin_message(Bot *bot, const Event *event)
{
    Chat chat;
    if (chats_find(bot->db, event->chat_id, &chat))
        outbox_hide_pin_notice(bot, chat.id, event->message_id);
}

void group_lose(Bot *bot, int64_t chat_id)
{
    Chat chat;
    Person person;
    if (!chats_find(bot->db, chat_id, &chat) || chat.telegram_id != chat_id)
        return;
    chat.greeted = false;
    chats_save(bot->db, &chat);
    if (chat.is_private && people_find(bot->db, chat_id, &person)) {
        person.private_chat = 0;
        people_save(bot->db, &person);
    }
}

void group_lose_member(Bot *bot, int64_t chat_id, int64_t user_id)
{
    Chat chat;
    Person person;
    if (!chats_find(bot->db, chat_id, &chat))
        return;
    bool is_known =
        people_find(bot->db, user_id, &person) && members_has(bot->db, chat.id, person.id);
    if (is_known || access_allows(bot, &chat))
        admissions_note_departure(bot->db, chat.id, user_id);
    /* A page of theirs may be waiting for a move. */
    bot_note_change(bot, (TableChange){.whole_chat = chat.id});
    if (!is_known)
        return;
    Member member = members_load(bot->db, chat.id, person.id);
    member.present = false;
    member.left_at = bot->now;
    members_save(bot->db, &member);
    departure_from_group(bot, chat.id, person.id);
}

void group_note_arrivals(Bot *bot, const Event *event)
{
    Chat chat;
    if (!chats_find(bot->db, event->chat_id, &chat))
        return;
    for (int i = 0; i < MAX_JOINED && event->joined[i]; i++)
        admissions_note_return(bot->db, chat.id, event->joined[i]);
    if (event->message_id)
        group_note_message(bot, event);
}

/* Gives `chat` what its new id has gathered before the news came. */
static void absorb(Bot *bot, Chat *chat, const Chat *other)
{
    Post welcome = posts_personal(bot->db, POST_MENU, other->id, 0, NOBODY);
    if (access_allows(bot, chat))
        posts_retire(bot->db, &welcome, bot->now);
    /* Under its new id it was taken for a stranger, and may not have been told so yet. */
    if (other->turned_away_at)
        posts_drop_notes(bot->db, other->id);
    letting_in_withdraw_question(bot, other);
    /* Opening a link with an admin's rights is one way to become a supergroup. */
    if (other->access == ACCESS_LET_IN || other->access == ACCESS_BESIDE_LIST) {
        letting_in_withdraw_question(bot, chat);
        if (chat->turned_away_at)
            posts_drop_notes(bot->db, chat->id);
        chat->access = other->access;
    }
    setting_up_drop_doubles(bot, chat->id, other->id);
    entering_merge_lists(bot, chat->id, other->id);
    chats_absorb(bot->db, chat->id, other->id);
    /* A table may have been opened under the new id before the news came. */
    games_renumber(bot->db, chat->id, 0);
    show_chat_afresh(bot, chat->id, 0);
}

void group_move(Bot *bot, int64_t old_id, int64_t new_id)
{
    Chat chat;
    Chat other;
    bool seen_already = chats_find(bot->db, new_id, &other);
    if (!chats_find(bot->db, old_id, &chat)) {
        chat = seen_already ? other : chat_new(new_id);
        chat.former_id = old_id;
        if (seen_already || config_lists_chat(bot->config, old_id))
            chats_save(bot->db, &chat);
        return;
    }
    if (chat.telegram_id != old_id || chat.is_private || (seen_already && other.id == chat.id))
        return;
    log_info("chat %" PRId64 " is now %" PRId64, old_id, new_id);
    posts_renew_chat(bot->db, chat.id, bot->now);
    members_forget_messages(bot->db, chat.id);
    if (seen_already)
        absorb(bot, &chat, &other);
    chat.former_id = old_id;
    chat.telegram_id = new_id;
    chat.greeted = true;
    chat.hold_until = other.hold_until;
    chats_save(bot->db, &chat);
}
