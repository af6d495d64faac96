#include "bot/host/access.h"

#include "storage/admissions.h"
#include "storage/daemon_state.h"
#include "storage/ids.h"
#include "storage/match/games.h"
#include "storage/members.h"

int64_t access_host(const Bot *bot)
{
    return bot->config->host_user ? bot->config->host_user : daemon_state_load(bot->db).host_user;
}

/* A list that is set later shuts out every chat that it does not name. */
bool access_allows(const Bot *bot, const Chat *chat)
{
    const Config *config = bot->config;
    if (chat->access == ACCESS_SHUT_OUT)
        return false;
    return config->allowed_chats.is_everyone || chat->access == ACCESS_BESIDE_LIST ||
           (chat->access == ACCESS_LET_IN && !config_has_list(config)) ||
           config_lists_chat(config, chat->telegram_id) ||
           config_lists_chat(config, chat->former_id);
}

static bool is_in_family(const Bot *bot, int64_t user_id)
{
    Person person;
    if (!people_find(bot->db, user_id, &person))
        return false;
    g_autoptr(GArray) groups = members_groups_of(bot->db, person.id);
    for (guint i = 0; i < groups->len; i++) {
        Chat group;
        if (chats_load(bot->db, g_array_index(groups, ChatId, i), &group) &&
            access_allows(bot, &group))
            return true;
    }
    return false;
}

bool access_serves(const Bot *bot, const Chat *chat)
{
    if (access_allows(bot, chat))
        return true;
    return chat->is_private &&
           (chat->telegram_id == access_host(bot) ||
            (chat->access != ACCESS_SHUT_OUT && is_in_family(bot, chat->telegram_id)));
}

static void add_if_allowed(GArray *groups, const Bot *bot, const Chat *chat)
{
    if (!chat->is_private && access_allows(bot, chat) && !ids_hold(groups, chat->id))
        g_array_append_val(groups, chat->id);
}

GArray *access_groups(const Bot *bot)
{
    GArray *groups = g_array_new(false, false, sizeof(ChatId));
    const GArray *listed = bot->config->allowed_chats.ids;
    Chat chat;
    for (guint i = 0; i < listed->len; i++) {
        if (chats_find(bot->db, g_array_index(listed, int64_t, i), &chat))
            add_if_allowed(groups, bot, &chat);
    }
    for (Access access = ACCESS_LET_IN; access <= ACCESS_BESIDE_LIST; access++) {
        g_autoptr(GArray) let_in = admissions_with(bot->db, access);
        for (guint i = 0; i < let_in->len; i++) {
            if (chats_load(bot->db, g_array_index(let_in, ChatId, i), &chat))
                add_if_allowed(groups, bot, &chat);
        }
    }
    return groups;
}

bool access_is_unclaimed(const Bot *bot)
{
    if (bot->config->allowed_chats.is_everyone || config_has_list(bot->config))
        return false;
    g_autoptr(GArray) groups = bot->db ? access_groups(bot) : NULL;
    return !groups || groups->len == 0;
}

static int count_shut_out_tables(Db *db)
{
    g_autoptr(GArray) chats = admissions_with(db, ACCESS_SHUT_OUT);
    int count = 0;
    for (guint i = 0; i < chats->len; i++) {
        g_autoptr(GArray) games = games_open_in(db, g_array_index(chats, ChatId, i));
        count += (int)games->len;
    }
    return count;
}

bool access_is_full(const Bot *bot)
{
    int most = bot->config->max_open_tables;
    int count = games_count_open(bot->db);
    if (count < most)
        return false;
    if (bot->config->allowed_chats.is_everyone)
        return count - count_shut_out_tables(bot->db) >= most;
    g_autoptr(GArray) groups = access_groups(bot);
    count = 0;
    for (guint i = 0; i < groups->len; i++)
        count += games_count_open_of_group(bot->db, g_array_index(groups, ChatId, i));
    return count >= most;
}

/* A plain group always tells of a departure, and Telegram keeps that for a day. A supergroup may
 * tell only its admins. */
Membership access_confirm(const Bot *bot, const Chat *group, const Person *person)
{
    Instant confirmed_at =
        person->id ? members_load(bot->db, group->id, person->id).confirmed_at : 0;
    if (ABS(bot->now - confirmed_at) < (chat_is_supergroup(group) ? MINUTES(5) : DAYS(1)))
        return MEMBERSHIP_IN;
    return membership_of(bot->memberships, group, person->user_id, ABOUT_MEMBER);
}
