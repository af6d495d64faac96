#include "bot/daemon/access_report.h"

#include <inttypes.h>

#include "bot/host/access.h"
#include "bot/host/invitation.h"
#include "storage/admissions.h"
#include "storage/book/entries.h"
#include "storage/daemon_state.h"

/* A person's name could not be erased from the log, so a private chat has only its id. */
static void list_chat(Bot *bot, Chat *chat)
{
    int matches = entries_count(bot->db, chat->id, EVERY_ENTRY);
    if (!access_serves(bot, chat)) {
        log_warning("%s %" PRId64 " is shut out, with %d matches. Nothing is erased. To let it in: "
                    "dominobot chats --let-in=%" PRId64,
                    chat->is_private ? "private chat" : "group", chat->telegram_id, matches,
                    chat->telegram_id);
        /* allowed_chats kept it out before, and taking that list away must not let it in. */
        chat->access = ACCESS_UNDECIDED;
        chats_save(bot->db, chat);
    } else if (!chat->is_private) {
        log_info("group %" PRId64 " is kept, with %d matches: %s", chat->telegram_id, matches,
                 chat->title);
    }
}

static void list_chats(Bot *bot)
{
    log_info("this version serves only the chats that are let in: see `dominobot chats --help`");
    g_autoptr(GArray) known = admissions_known(bot->db, 0, -1);
    for (guint i = 0; i < known->len; i++) {
        Chat chat;
        if (chats_load(bot->db, g_array_index(known, ChatId, i), &chat) &&
            chat.access != ACCESS_SHUT_OUT)
            list_chat(bot, &chat);
    }
    if (!access_host(bot))
        log_info("to become the bot's host, run `dominobot invite` and open its link yourself");
}

void access_report_at_start(Bot *bot)
{
    DaemonState state = daemon_state_load(bot->db);
    if (!state.must_list_chats && g_str_equal(state.username, bot->username))
        return;
    db_begin(bot->db, DB_RELAXED);
    if (state.must_list_chats && !bot->config->allowed_chats.is_everyone)
        list_chats(bot);
    state.must_list_chats = false;
    g_strlcpy(state.username, bot->username, sizeof state.username);
    daemon_state_save(bot->db, &state);
    db_commit(bot->db);
}

void access_report_link(const Bot *bot)
{
    if (access_is_unclaimed(bot))
        log_warning("no group is let in yet. Open this link on your phone, and choose yours: %s",
                    invitation_link(bot, INVITATION_FIRST).text);
}
