#include "bot/chat/import/importer.h"

#include "bot/book/calendar.h"
#include "bot/book/usual_game.h"
#include "bot/chat/common/words/language.h"
#include "bot/chat/import/casting.h"
#include "bot/chat/import/remarks.h"
#include "bot/chat/people/guests.h"
#include "bot/import/reader.h"
#include "storage/book/entries.h"
#include "storage/members.h"

enum { COMPARED_AT_ONCE = 1500, CONVERTED_AT_ONCE = 5000 };

static bool knows(const void *directory, const char *key)
{
    return directory_find(directory, key) != NULL;
}

static void clear(Job *job)
{
    Importer *importer = (Importer *)job;
    g_clear_pointer(&importer->source, g_bytes_unref);
    directory_clear(&importer->directory);
    notebook_clear(&importer->notebook);
    g_clear_pointer(&importer->names, g_array_unref);
    g_clear_pointer(&importer->in_book, g_hash_table_unref);
    g_clear_pointer(&importer->fresh, g_array_unref);
}

Importer *importer_new(Bot *bot, const Import *import, GBytes *source, GArray *names)
{
    Importer *importer = g_new(Importer, 1);
    *importer =
        (Importer){.job = {.chat = import->chat, .clear = clear},
                   .import = *import,
                   .source = source,
                   .names = names,
                   .directory = directory_load(bot->db, import->chat),
                   .added_before = import->added,
                   .in_book = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                   .fresh = g_array_new(false, false, sizeof(guint))};
    Person sender;
    chats_load(bot->db, import->chat, &importer->chat);
    const Language *language = people_load(bot->db, import->person, &sender)
                                   ? language_of_person(&sender, &importer->chat)
                                   : &ENGLISH;
    Setting setting = {calendar_date(&importer->chat, import->sent_at), knows,
                       &importer->directory};
    importer->notebook = notebook_new(setting, language);
    importer->usual[0] = usual_game(bot->db, import->chat, USUAL_ALONE_FOR_POINTS);
    importer->usual[1] = usual_game(bot->db, import->chat, USUAL_IN_PAIRS_FOR_POINTS);
    if (import->book < BOOK_COUNT)
        importer->usual[book_has_pairs(import->book)] = import->book;
    return importer;
}

void importer_free(Importer *importer)
{
    clear(&importer->job);
    g_free(importer);
}

void importer_read(Importer *importer)
{
    notebook_read(&importer->notebook, importer->source);
    g_clear_pointer(&importer->source, g_bytes_unref);
}

static const OldMatch *match_at(const Importer *importer, guint index)
{
    return &g_array_index(importer->notebook.matches, OldMatch, index);
}

static void set_time(const Importer *importer, const WrittenDate *date, Entry *entry)
{
    const Chat *chat = &importer->chat;
    int day = date->seconds ? calendar_date(chat, SECONDS(date->seconds))
                            : date->days[importer->import.date_order];
    Instant noon = calendar_noon(chat, day);
    Instant time = date->seconds             ? SECONDS(date->seconds)
                   : date->minute == NO_TIME ? noon
                                             : calendar_time(chat, day, date->minute);
    entry->ended_at = MIN(time, importer->import.sent_at);
    entry->day = entry->ended_at == noon ? day : 0;
    entry->month = calendar_month(chat, entry->ended_at);
}

static Entry entry_of(const Importer *importer, const OldMatch *match)
{
    const Import *import = &importer->import;
    Entry entry = {.chat = import->chat,
                   .import = import->id,
                   .added_by = import->person,
                   .winner = match->winner,
                   .side_count = match->side_count,
                   .book = match->book < BOOK_COUNT ? match->book
                                                    : importer->usual[match->team_size - 1]};
    int scorers = 0;
    for (Side side = 0; side < match->side_count; side++) {
        const guint8 *names = &match->names[side * match->team_size];
        PersonId partner = match->team_size == 2 ? importer->people[names[1]] : NOBODY;
        entry.sides[side].team = entry.sides[side].written =
            team_of(importer->people[names[0]], partner);
        entry.sides[side].score = match->scores[side];
        scorers += match->scores[side] > 0;
    }
    entry.shut_out = book_has_points(entry.book) && scorers == 1 && match->winner != NO_SIDE &&
                     match->scores[match->winner];
    set_time(importer, &match->date, &entry);
    return entry;
}

/* The same for the same sides, points and winner on one day, in any order and any game. */
static Digest fingerprint_of(const Chat *chat, const Entry *entry)
{
    uint64_t sides = 0;
    for (Side i = 0; i < entry->side_count; i++) {
        const EntrySide *side = &entry->sides[i];
        Digest team =
            digest_number(digest_number(DIGEST_START, side->team.first), side->team.second);
        sides += (uint64_t)digest_number(
            digest_number(digest_number(team, side->score), i == entry->winner),
            (int64_t)(team >> 29));
    }
    int day = entry->day ? entry->day : calendar_date(chat, entry->ended_at);
    return digest_number(digest_number(DIGEST_START, (int64_t)sides), day);
}

/* False, with no change, if it would go below zero. */
static bool count_in_book(Importer *importer, const Entry *entry, int more)
{
    Digest fingerprint = fingerprint_of(&importer->chat, entry);
    int count = GPOINTER_TO_INT(g_hash_table_lookup(importer->in_book, &fingerprint)) + more;
    if (count >= 0)
        g_hash_table_insert(importer->in_book, g_memdup2(&fingerprint, sizeof fingerprint),
                            GINT_TO_POINTER(count));
    return count >= 0;
}

static bool read_some_of_book(Importer *importer, Db *db)
{
    g_autoptr(GArray) ids =
        entries_above(db, importer->chat.id, importer->compared_up_to, COMPARED_AT_ONCE);
    for (guint i = 0; i < ids->len; i++) {
        Entry entry;
        importer->compared_up_to = g_array_index(ids, EntryId, i);
        if (entries_load(db, importer->chat.id, importer->compared_up_to, &entry))
            count_in_book(importer, &entry, 1);
    }
    return ids->len < COMPARED_AT_ONCE;
}

static void check_players(Importer *importer, const OldMatch *match)
{
    for (int i = 0; i < match->side_count * match->team_size; i++) {
        PersonId person = importer->people[match->names[i]];
        for (int j = 0; j < i && person != THE_ROBOT && person != THE_GUEST; j++) {
            if (importer->people[match->names[j]] != person)
                continue;
            importer->notebook.line = match->line;
            notebook_fail(&importer->notebook, N_("One person is in it twice."),
                          g_array_index(importer->names, ImportName, match->names[i]).written);
        }
    }
}

static bool sift_some(Importer *importer)
{
    Import *import = &importer->import;
    guint end = MIN(importer->sifted + CONVERTED_AT_ONCE, importer->notebook.matches->len);
    for (; importer->sifted < end; importer->sifted++) {
        const OldMatch *match = match_at(importer, importer->sifted);
        Entry entry = entry_of(importer, match);
        /* Once it is agreed to, a join that is made meanwhile does not stop it. */
        if (import->state == IMPORT_DRAFT)
            check_players(importer, match);
        if (count_in_book(importer, &entry, -1))
            continue;
        int day = match->date.seconds ? calendar_date(&importer->chat, entry.ended_at)
                                      : match->date.days[import->date_order];
        import->first_day = importer->fresh->len ? MIN(import->first_day, day) : day;
        import->last_day = importer->fresh->len ? MAX(import->last_day, day) : day;
        g_array_append_val(importer->fresh, importer->sifted);
    }
    return end == importer->notebook.matches->len;
}

static void ask(Import *import, ImportQuestion question, const char *words)
{
    import->question = question;
    phrase_copy(import->words, words, sizeof import->words);
}

static void cast_names(Importer *importer, Db *db)
{
    g_autoptr(GArray) chosen = importer->names;
    GArray *names = importer->names =
        casting_of(db, &importer->import, &importer->directory, &importer->notebook, chosen);
    for (int i = 0; i < (int)names->len; i++) {
        const ImportName *name = &g_array_index(names, ImportName, i);
        /* Until they are added, new guests have ids that nobody else can have. */
        importer->people[i] = name->role == ROLE_KNOWN
                                  ? name->person
                                  : INT32_MAX + (PersonId)casting_first_of_guest(names, i);
    }
    g_autoptr(GArray) guests = members_guests(db, importer->chat.id);
    if (casting_first_unclear(names))
        ask(&importer->import, IMPORT_ASKS_NAME, "");
    else if (casting_count_new_guests(names) > MAX(MAX_GUESTS - (int)guests->len, 0))
        importer->notebook.fault = phrase(
            tr(importer->notebook.language, "A chat can keep %d guests, and this would make more."),
            MAX_GUESTS);
}

/* False if there is something to ask or to mend first. */
static bool begin_survey(Importer *importer, Db *db)
{
    Import *import = &importer->import;
    Notebook *notebook = &importer->notebook;
    WrittenDate in_doubt = {0};
    ask(import, IMPORT_IS_CLEAR, "");
    DateOrder asked = (DateOrder)((unsigned)import->date_order % DATE_ORDER_COUNT);
    DateOrder order =
        notebook_has_fault(notebook) ? asked : notebook_settle_dates(notebook, asked, &in_doubt);
    if (notebook_has_fault(notebook)) {
        g_array_set_size(importer->names, 0);
        return false;
    }
    if (order == IN_ANY_ORDER) {
        ask(import, IMPORT_ASKS_DATES, remarks_spell_days(&in_doubt).text);
        return false;
    }
    import->date_order = (int)order;
    cast_names(importer, db);
    return !import->question && !notebook_has_fault(notebook);
}

bool importer_survey(Importer *importer, Bot *bot)
{
    Import *import = &importer->import;
    Notebook *notebook = &importer->notebook;
    g_autoptr(GTimeZone) held G_GNUC_UNUSED = calendar_zone(&importer->chat);
    bool goes_on = importer->has_begun || begin_survey(importer, bot->db);
    importer->has_begun = true;
    if (goes_on && (!read_some_of_book(importer, bot->db) || !sift_some(importer)))
        return false;
    importer->is_surveyed = true;
    import->matches = (int)importer->fresh->len;
    import->known = (int)(notebook->matches->len - importer->fresh->len);
    if (notebook_has_fault(notebook)) {
        ask(import, IMPORT_HAS_FAULT, notebook->fault.text);
    } else if (import->matches) {
        const OldMatch *first = match_at(importer, g_array_index(importer->fresh, guint, 0));
        Entry entry = entry_of(importer, first);
        g_autofree char *remarks = remarks_on(notebook, &importer->chat, first, &entry);
        ask(import, IMPORT_IS_CLEAR, remarks);
    }
    return true;
}

bool importer_enter(Importer *importer, Db *db, Import *import, int count)
{
    g_autoptr(GTimeZone) held G_GNUC_UNUSED = calendar_zone(&importer->chat);
    guint next = (guint)(import->added - importer->added_before);
    for (; next < importer->fresh->len && count-- > 0; next++, import->added++) {
        Entry entry =
            entry_of(importer, match_at(importer, g_array_index(importer->fresh, guint, next)));
        entries_add(db, &entry);
    }
    return next >= importer->fresh->len;
}
