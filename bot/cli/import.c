#include "bot/cli/import.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sysexits.h>

#include "bot/chat/book/words.h"
#include "bot/chat/import/casting.h"
#include "bot/chat/import/importer.h"
#include "bot/chat/import/importing.h"
#include "bot/chat/import/preview.h"
#include "bot/cli/options.h"
#include "bot/grammar/vocabulary.h"
#include "bot/host/runtime/system.h"
#include "bot/text/name_key.h"
#include "storage/db/open.h"
#include "storage/db/reader.h"

typedef struct {
    gint64 chat;
    gboolean is_dry_run;
    char *dates;
    char *game;
    char *encoding;
    char **names;
    char **guests;
} Flags;

static void flags_clear(Flags *flags)
{
    g_free(flags->dates);
    g_free(flags->game);
    g_free(flags->encoding);
    g_strfreev(flags->names);
    g_strfreev(flags->guests);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Flags, flags_clear)

static const char *const DATE_ORDERS[DATE_ORDER_COUNT] = {"", "day-first", "month-first",
                                                          "year-first"};

/* As text for a terminal, a line at a time. */
static void print_lines(FILE *stream, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autoptr(GString) bare = g_string_new(NULL);
        for (const char *at = *line; *at; at = g_utf8_next_char(at)) {
            if (!g_unichar_iscntrl(g_utf8_get_char(at)) &&
                g_unichar_type(g_utf8_get_char(at)) != G_UNICODE_FORMAT)
                g_string_append_unichar(bare, g_utf8_get_char(at));
        }
        fprintf(stream, "%s\n", bare->str);
    }
}

/* One byte past the limit is enough to refuse it. NULL if it cannot be read. */
static GBytes *read_file(const char *path)
{
    FILE *file = g_str_equal(path, "-") ? stdin : fopen(path, "rb");
    char *bytes = g_malloc(MAX_NOTEBOOK_BYTES + 1);
    size_t size = file ? fread(bytes, 1, MAX_NOTEBOOK_BYTES + 1, file) : 0;
    g_autoptr(GBytes) source = g_bytes_new_take(bytes, size);
    bool is_read = file && !ferror(file);
    if (!is_read)
        log_error("cannot read %s: %s", path, g_strerror(errno));
    if (file)
        fclose(file);
    return is_read ? g_steal_pointer(&source) : NULL;
}

static bool read_choices(const Flags *flags, Import *import)
{
    for (DateOrder order = DAY_FIRST; flags->dates && order < DATE_ORDER_COUNT; order++)
        import->date_order =
            g_str_equal(flags->dates, DATE_ORDERS[order]) ? (int)order : import->date_order;
    int book = flags->game ? vocabulary_value(name_key(flags->game).text, PIECE_GAME) : BOOK_COUNT;
    import->book = (Book)MAX(book, 0);
    if (flags->dates && !import->date_order)
        log_error("--dates must be day-first, month-first or year-first");
    else if (book < 0)
        log_error("--game must name a score book, such as partnership, latin or block");
    else
        return true;
    return false;
}

static ImportName chosen_guest(const char *written, const char *meant)
{
    ImportName name = {.role = ROLE_NEW_GUEST, .is_chosen = true};
    phrase_copy(name.written, name_tidy(written).text, sizeof name.written);
    phrase_copy(name.meant, name_tidy(meant).text, sizeof name.meant);
    return name;
}

/* A name that nobody has is a new guest's. NULL after a mistake. */
static GArray *read_names(Db *db, ChatId chat, const Flags *flags)
{
    g_autoptr(GArray) names = g_array_new(false, false, sizeof(ImportName));
    g_auto(Directory) directory = directory_load(db, chat);
    for (char **guest = flags->guests; guest && *guest; guest++) {
        ImportName name = chosen_guest(*guest, *guest);
        g_array_append_val(names, name);
    }
    for (char **pair = flags->names; pair && *pair; pair++) {
        g_auto(GStrv) two = g_strsplit(*pair, "=", 2);
        const char *meant = g_strv_length(two) == 2 ? two[1] : "";
        const GArray *bearers = directory_find(&directory, name_key(meant).text);
        if (!*name_key(meant).text || (bearers && bearers->len > 1)) {
            log_error("--name=%s must be WRITTEN=PERSON, where just one person has that name",
                      *pair);
            return NULL;
        }
        ImportName name = chosen_guest(two[0], meant);
        name.role = bearers ? ROLE_KNOWN : ROLE_NEW_GUEST;
        name.person = bearers ? g_array_index(bearers, PersonId, 0) : NOBODY;
        g_array_append_val(names, name);
    }
    return g_steal_pointer(&names);
}

static void explain_unclear_names(Audience audience, const GArray *names)
{
    for (guint i = 0; i < names->len; i++) {
        const ImportName *name = &g_array_index(names, ImportName, i);
        guint likely = 0;
        g_autoptr(GArray) people =
            name->role == ROLE_UNCLEAR
                ? casting_candidates(audience.db, audience.chat, name, &likely)
                : NULL;
        if (!people)
            continue;
        print_lines(stderr, phrase("Who is %s? Say so with one of these:", name->written).text);
        for (guint j = 0; j < (likely ? likely : people->len); j++)
            print_lines(stderr,
                        phrase("  --name=\"%s=%s\"", name->written,
                               words_member(audience, g_array_index(people, PersonId, j)).text)
                            .text);
        print_lines(stderr, phrase("  --guest=\"%s\"", name->written).text);
    }
}

/* Prints the preview, or else why there is none. */
static bool report(Db *db, const Importer *importer)
{
    const Import *import = &importer->import;
    Audience audience = {db, import->chat, &ENGLISH};
    if (import->question == IMPORT_ASKS_DATES) {
        log_error(
            "its dates can be read in more than one way: give --dates=day-first, month-first or year-first");
    } else if (import->question == IMPORT_ASKS_NAME) {
        explain_unclear_names(audience, importer->names);
    } else if (import->question) {
        print_lines(stderr, import->words);
    } else {
        Screen screen = screen_new(&ENGLISH);
        preview_write(&screen, audience, &importer->chat, import, importer->names);
        screen_end(&screen);
        print_lines(stdout, screen.text->str);
        screen_clear(&screen);
    }
    if (import->question)
        fputs("Nothing was imported.\n", stderr);
    return !import->question;
}

static Importer *survey(Bot *bot, const Import *import, GBytes *source, GArray *names)
{
    Importer *importer = importer_new(bot, import, g_bytes_ref(source), g_array_ref(names));
    importer_read(importer);
    while (!importer_survey(importer, bot))
        continue;
    return importer;
}

/* A running bot does it in steps between its other work. */
static int wait_for_bot(Db *db, ImportId id)
{
    enum { PATIENCE_SECONDS = 180, LOOKS_A_SECOND = 5 };
    Import import;
    puts("\nThe running bot takes it from here, within half a minute.");
    fflush(stdout);
    for (int i = 0;
         i < PATIENCE_SECONDS * LOOKS_A_SECOND && imports_load(db, id, &import) && import.is_due;
         i++)
        g_usleep(G_USEC_PER_SEC / LOOKS_A_SECOND);
    if (import.state != IMPORT_ENTERED) {
        log_error(import.is_due ? "the bot has not finished yet. It will go on by itself."
                                : "the bot gave it up: see its log");
        return EX_TEMPFAIL;
    }
    printf("Imported %s.\n", words_matches(import.added, &ENGLISH).text);
    return EX_OK;
}

static int carry_out(Bot *bot, const Importer *draft, GBytes *source, bool is_running)
{
    Import import = draft->import;
    db_begin(bot->db, DB_DURABLE);
    imports_set_going(bot->db, &import, IMPORT_ENTERING);
    casting_settle(bot->db, &import, draft->names, bot->now);
    if (is_running) {
        imports_add_source(bot->db, import.id, g_bytes_get_data(source, NULL),
                           g_bytes_get_size(source));
    } else {
        g_autoptr(Importer) importer = survey(bot, &import, source, draft->names);
        importer_enter(importer, bot->db, &import, MAX_NOTEBOOK_MATCHES);
        importing_finish(bot, &import);
    }
    if (!db_commit(bot->db)) {
        log_error("nothing was imported, since the database cannot be written: %s",
                  db_error(bot->db));
        return EX_TEMPFAIL;
    }
    if (is_running)
        return wait_for_bot(bot->db, import.id);
    printf("\nImported %s.\n", words_matches(import.added, &ENGLISH).text);
    return EX_OK;
}

static int import_into(Bot *bot, const Flags *flags, GBytes *source, bool is_running)
{
    Chat chat;
    if (!chats_find(bot->db, flags->chat, &chat)) {
        log_error("the bot knows no chat %" PRId64 ". `dominobot chats` lists their ids.",
                  flags->chat);
        return EX_USAGE;
    }
    Import import = {.chat = chat.id, .sent_at = bot->now};
    g_autoptr(GArray) names = read_names(bot->db, chat.id, flags);
    if (!names || !read_choices(flags, &import))
        return EX_USAGE;
    g_autoptr(Importer) draft = survey(bot, &import, source, names);
    if (!report(bot->db, draft))
        return EX_DATAERR;
    return flags->is_dry_run || !draft->import.matches ? EX_OK
                                                       : carry_out(bot, draft, source, is_running);
}

/* NULL if that is not its encoding. */
static GBytes *as_utf8(GBytes *source, const char *encoding)
{
    g_autoptr(GError) error = NULL;
    gsize size = 0;
    const char *bytes = g_bytes_get_data(source, &size);
    char *text = g_convert(bytes, (gssize)size, "UTF-8", encoding, NULL, &size, &error);
    if (!text)
        log_error("--encoding=%s: %s", encoding, error->message);
    return text ? g_bytes_new_take(text, size) : NULL;
}

int import_main(int argc, char **argv)
{
    g_auto(Flags) flags = {0};
    const GOptionEntry extra[] = {
        {"chat", 0, 0, G_OPTION_ARG_INT64, &flags.chat, "The chat's id, from `dominobot chats`",
         "ID"},
        {"dry-run", 0, 0, G_OPTION_ARG_NONE, &flags.is_dry_run, "Only show what would be added",
         NULL},
        {"dates", 0, 0, G_OPTION_ARG_STRING, (void *)&flags.dates,
         "day-first, month-first or year-first", "ORDER"},
        {"name", 0, 0, G_OPTION_ARG_STRING_ARRAY, (void *)&flags.names, "Whom a name stands for",
         "WRITTEN=PERSON"},
        {"guest", 0, 0, G_OPTION_ARG_STRING_ARRAY, (void *)&flags.guests,
         "A name that is a new guest's", "NAME"},
        {"game", 0, 0, G_OPTION_ARG_STRING, (void *)&flags.game, "For the rows that name none",
         "GAME"},
        {"encoding", 0, 0, G_OPTION_ARG_STRING, (void *)&flags.encoding,
         "Such as windows-1256, if names come out wrong", "NAME"},
        {0},
    };
    const Options options = {
        .summary = "Adds the matches in FILE to a chat's score book: all of them, or none.\n"
                   "FILE is a sheet saved as CSV, an export, or lines as typed for the pad.",
        .operand = "FILE",
        .extra = extra,
    };
    g_auto(Config) config = {0};
    int status = options_load(&options, argc, argv, &config);
    if (status != EX_OK)
        return status;
    if (!flags.chat)
        return options_misused("import", "say whose book with --chat");
    g_autoptr(GBytes) file = read_file(argv[1]);
    g_autoptr(GBytes) source =
        file && flags.encoding ? as_utf8(file, flags.encoding) : g_steal_pointer(&file);
    if (!source)
        return EX_NOINPUT;

    g_autofree char *problem = NULL;
    bool is_running = db_is_in_use(config.db);
    Bot bot = {
        .db = reader_open_to_write(config.db, &problem), .config = &config, .now = system_now()};
    if (!bot.db)
        return options_refuse_database(&config, problem);
    status = import_into(&bot, &flags, source, is_running);
    db_close(bot.db);
    return status;
}
