#include "bot/cli/export.h"

#include <inttypes.h>
#include <sysexits.h>

#include "bot/cli/options.h"
#include "bot/export/export.h"
#include "storage/book/entries.h"
#include "storage/db/reader.h"

static void list_chats(Db *db, const GArray *chats)
{
    for (guint i = 0; i < chats->len; i++) {
        Chat chat;
        chats_load(db, g_array_index(chats, ChatId, i), &chat);
        fprintf(stderr, "  --chat=%" PRId64 "  %s\n", chat.telegram_id,
                chat.is_private ? "(a private chat)" : chat.title);
    }
}

static int export_chat(Db *db, int64_t telegram_id, ExportFormat format)
{
    g_autoptr(GArray) chats = entries_chats(db);
    Chat chat = {0};
    if (telegram_id ? !chats_find(db, telegram_id, &chat) : chats->len > 1) {
        if (telegram_id)
            log_error("there is no chat %" PRId64 " in this database", telegram_id);
        else
            log_error("several chats have matches: choose one with --chat");
        list_chats(db, chats);
        return EX_USAGE;
    }
    if (!telegram_id && chats->len)
        chats_load(db, g_array_index(chats, ChatId, 0), &chat);
    export_write(db, &chat, format, stdout);
    return EX_OK;
}

/* Either may be NULL. A separator alone is enough to ask for CSV. */
static bool choose_format(const char *format, const char *separator, ExportFormat *chosen)
{
    static const char *const COMMAS[] = {"comma", ",", NULL};
    static const char *const SEMICOLONS[] = {"semicolon", ";", NULL};
    bool is_csv = format ? g_str_equal(format, "csv") : separator != NULL;
    bool by_semicolon = separator && g_strv_contains(SEMICOLONS, separator);
    *chosen = !is_csv ? EXPORT_JSON_LINES : by_semicolon ? EXPORT_SEMICOLON_CSV : EXPORT_CSV;
    if (format && !is_csv && !g_str_equal(format, "jsonl"))
        log_error("--format must be jsonl or csv");
    else if (separator && (!is_csv || (!by_semicolon && !g_strv_contains(COMMAS, separator))))
        log_error("--separator must be comma or semicolon, and is only for csv");
    else
        return true;
    return false;
}

int export_main(int argc, char **argv)
{
    gint64 chat = 0;
    g_autofree char *format = NULL;
    g_autofree char *separator = NULL;
    const GOptionEntry extra[] = {
        {"chat", 0, 0, G_OPTION_ARG_INT64, &chat, "The chat's id, if several have matches", "ID"},
        {"format", 0, 0, G_OPTION_ARG_STRING, (void *)&format, "jsonl (the default) or csv",
         "FORMAT"},
        {"separator", 0, 0, G_OPTION_ARG_STRING, (void *)&separator,
         "For csv: comma (the default), or semicolon for a French or Spanish spreadsheet", "NAME"},
        {0},
    };
    const Options options = {
        .summary = "Writes a group's finished matches to standard output, even while the bot runs.",
        .extra = extra,
    };
    g_auto(Config) config = {0};
    int status = options_load(&options, argc, argv, &config);
    if (status != EX_OK)
        return status;
    ExportFormat chosen;
    if (!choose_format(format, separator, &chosen))
        return EX_USAGE;

    g_autofree char *problem = NULL;
    Db *db = reader_upgrade(reader_open(config.db, 0, &problem), config.db, &SCHEMA, &problem);
    if (!db)
        return options_refuse_database(&config, problem);
    /* One transaction, so that the bot's writing does not show halfway through. */
    db_begin(db, DB_RELAXED);
    status = export_chat(db, chat, chosen);
    if (!db_commit(db)) {
        log_error("the database %s could not be read in full: %s", config.db, db_error(db));
        status = EX_CONFIG;
    }
    db_close(db);
    return status;
}
