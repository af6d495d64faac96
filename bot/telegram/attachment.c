#include "bot/telegram/attachment.h"

#include "storage/backup.h"
#include "storage/db/reader.h"

enum { MAX_SIZE = MAX_ATTACHMENT_MB * 1000 * 1000 };

/* The buffer's pages take no memory until they are written, and the export stops at its end. */
static GBytes *export_in_memory(Db *db, const Attachment *attachment)
{
    g_autofree char *buffer = g_malloc(MAX_SIZE);
    FILE *out = fmemopen(buffer, MAX_SIZE, "w");
    if (!out)
        return NULL;
    Chat chat;
    db_begin(db, DB_RELAXED);
    chats_load(db, attachment->chat, &chat);
    export_write(db, &chat, attachment->format, out);
    bool is_whole = db_commit(db) && fflush(out) == 0 && !ferror(out);
    long size = ftell(out);
    fclose(out);
    return is_whole && size > 0 ? g_bytes_new_take(g_steal_pointer(&buffer), (gsize)size) : NULL;
}

GBytes *attachment_make(const Attachment *attachment, const char *db_path)
{
    g_autofree char *problem = NULL;
    Db *db = reader_open(db_path, 0, &problem);
    if (!db)
        return NULL;
    GBytes *bytes = attachment->kind == ATTACHMENT_BACKUP ? backup_in_memory(db, MAX_SIZE)
                                                          : export_in_memory(db, attachment);
    db_close(db);
    return bytes;
}

Phrase attachment_name(const Attachment *attachment, Instant made_at)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(made_at / SECONDS(1));
    g_autofree char *day = g_date_time_format(utc, "%F");
    if (attachment->kind == ATTACHMENT_BACKUP)
        return phrase("games-%s.db", day);
    return phrase("dominoes-%s.%s", day, attachment->format == EXPORT_JSON_LINES ? "jsonl" : "csv");
}
