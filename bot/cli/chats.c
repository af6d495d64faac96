#include "bot/cli/chats.h"

#include <inttypes.h>
#include <stdio.h>
#include <sysexits.h>

#include "bot/chat/host/letting_in.h"
#include "bot/cli/options.h"
#include "bot/host/runtime/system.h"
#include "storage/admissions.h"
#include "storage/book/entries.h"
#include "storage/db/reader.h"

static void print_heading(void)
{
    printf("%-16s %-8s %-9s %7s  %s\n", "ID", "KIND", "STATE", "MATCHES", "NAME");
}

static void print_chat(const Bot *bot, const Chat *chat)
{
    Person person = {0};
    if (chat->is_private)
        people_find(bot->db, chat->telegram_id, &person);
    g_autofree char *name = log_safe_text(chat->is_private ? person_name(&person) : chat->title);
    const char *state = access_serves(bot, chat)          ? "let in"
                        : chat->access == ACCESS_WAITING  ? "waiting"
                        : chat->access == ACCESS_SHUT_OUT ? "shut out"
                                                          : "outside";
    printf("%-16" PRId64 " %-8s %-9s %7d  %s%s\n", chat->telegram_id,
           chat->is_private ? "private" : "group", state,
           entries_count(bot->db, chat->id, EVERY_ENTRY), name,
           chat->telegram_id == access_host(bot) ? " (the host)" : "");
}

static int list(const Config *config)
{
    g_autofree char *problem = NULL;
    Db *db = reader_upgrade(reader_open(config->db, 0, &problem), config->db, &SCHEMA, &problem);
    if (!db)
        return options_refuse_database(config, problem);
    Bot bot = {.db = db, .config = config};
    g_autoptr(GArray) known = admissions_known(db, 0, -1);
    if (known->len)
        print_heading();
    for (guint i = 0; i < known->len; i++) {
        Chat chat;
        if (chats_load(db, g_array_index(known, ChatId, i), &chat))
            print_chat(&bot, &chat);
    }
    if (access_is_unclaimed(&bot))
        puts("No group is let in. `dominobot invite` prints a link for one.");
    int status = db_failed(db) ? options_refuse_database(config, db_error(db)) : EX_OK;
    db_close(db);
    return status;
}

static int change(Bot *bot, int64_t id, bool lets_in)
{
    Chat chat;
    db_begin(bot->db, DB_DURABLE);
    bool is_known = chats_find(bot->db, id, &chat);
    bool is_hosts = !lets_in && id == access_host(bot);
    if (is_known && !is_hosts)
        letting_in_decide(bot, &chat, lets_in);
    if (!db_commit(bot->db)) {
        log_error("cannot write the database %s: %s. Try again.", bot->config->db,
                  db_error(bot->db));
        return EX_TEMPFAIL;
    }
    if (!is_known || is_hosts) {
        log_error(is_hosts ? "%" PRId64 " is the host's own chat. Set host_user to another first."
                           : "the bot knows no chat %" PRId64
                             ". `dominobot chats` lists their ids.",
                  id);
        return EX_USAGE;
    }
    print_heading();
    print_chat(bot, &chat);
    if (chat.is_private && !lets_in)
        puts(
            "That is only their private chat. In a group they can play for as long as they are in it.");
    return EX_OK;
}

int chats_main(int argc, char **argv)
{
    gint64 let_in = 0;
    gint64 shut_out = 0;
    const GOptionEntry extra[] = {
        {"let-in", 0, 0, G_OPTION_ARG_INT64, &let_in, "Let this chat in", "ID"},
        {"shut-out", 0, 0, G_OPTION_ARG_INT64, &shut_out, "Shut this chat out. Nothing is erased",
         "ID"},
        {0},
    };
    const Options options = {
        .summary = "Lists the chats that use the bot, or lets one in or shuts it out.\n"
                   "It works while the bot runs.",
        .extra = extra,
    };
    g_auto(Config) config = {0};
    int status = options_load(&options, argc, argv, &config);
    if (status != EX_OK)
        return status;
    if (let_in && shut_out)
        return options_misused("chats", "give either --let-in or --shut-out");
    if (!let_in && !shut_out)
        return list(&config);

    g_autofree char *problem = NULL;
    Bot bot = {
        .db = reader_open_to_write(config.db, &problem), .config = &config, .now = system_now()};
    if (!bot.db)
        return options_refuse_database(&config, problem);
    status = change(&bot, let_in ? let_in : shut_out, let_in != 0);
    db_close(bot.db);
    return status;
}
