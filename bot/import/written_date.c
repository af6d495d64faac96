#include "bot/import/written_date.h"

#include <string.h>

#include "bot/grammar/tokens.h"
#include "bot/grammar/typed_date.h"
#include "bot/grammar/vocabulary.h"
#include "bot/text/name_key.h"

#define DIGITS "0123456789"

static void find_keywords(const GArray *tokens, GArray *pieces)
{
    static const PieceKind KINDS[] = {PIECE_MONTH, PIECE_OF, PIECE_DAYS_AGO};
    const Token *all = (const Token *)tokens->data;
    for (guint first = 0; first < tokens->len; first++) {
        for (guint last = first; last < MIN(first + 2, tokens->len) && all[last].kind == TOKEN_WORD;
             last++) {
            Phrase key = name_key(
                phrase("%.*s", (int)(all[last].end - all[first].start), all[first].start).text);
            for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
                Piece piece = {.kind = KINDS[i],
                               .first = first,
                               .end = last + 1,
                               .value = vocabulary_value(key.text, KINDS[i])};
                if (piece.value >= 0)
                    g_array_append_val(pieces, piece);
            }
        }
    }
}

static bool is_better(const Piece *one, const Piece *best)
{
    if (!best || (one->order == WITHOUT_YEAR) != (best->order == WITHOUT_YEAR))
        return !best || best->order == WITHOUT_YEAR;
    return one->end - one->first > best->end - best->first;
}

DateSearch written_date_find(const char *line, int today, WrittenDate *date, const char **start,
                             const char **end)
{
    g_autoptr(GArray) tokens = tokens_of(line);
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(Piece));
    find_keywords(tokens, pieces);
    typed_date_find_all(tokens, today, pieces);
    const Piece *all = (const Piece *)pieces->data;
    const Piece *best = NULL;
    for (guint i = 0; i < pieces->len; i++)
        best = all[i].kind == PIECE_DATE && is_better(&all[i], best) ? &all[i] : best;
    if (!best || best->order == WITHOUT_YEAR)
        return best ? DATE_LACKS_YEAR : DATE_MISSING;

    *date = (WrittenDate){{0, NO_SUCH_DAY, NO_SUCH_DAY, NO_SUCH_DAY}, NO_TIME, 0};
    for (guint i = 0; i < pieces->len; i++) {
        bool is_same =
            all[i].kind == PIECE_DATE && all[i].first == best->first && all[i].end == best->end;
        for (DateOrder order = DAY_FIRST; is_same && order < DATE_ORDER_COUNT; order++) {
            if (all[i].order == order || all[i].order == IN_ANY_ORDER)
                date->days[order] = all[i].value;
        }
    }
    *start = g_array_index(tokens, Token, best->first).start;
    *end = g_array_index(tokens, Token, best->end - 1).end;
    return DATE_FOUND;
}

static void *compile_time(void *unused G_GNUC_UNUSED)
{
    return g_regex_new(
        "^\\D*([01]?\\d|2[0-3]) ?[:h] ?([0-5]\\d)(?::\\d\\d(?:\\.\\d+)?)? ?(?:([ap])\\.? ?m\\.?)?$",
        G_REGEX_CASELESS, 0, NULL);
}

int written_time_read(const char *text)
{
    static GOnce once = G_ONCE_INIT;
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(g_once(&once, compile_time, NULL), text, 0, &match))
        return NO_TIME;
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    int hour = (int)g_ascii_strtoll(parts[1], NULL, 10);
    if (parts[3])
        hour = hour % 12 + (g_ascii_tolower(*parts[3]) == 'p' ? 12 : 0);
    return hour * 60 + (int)g_ascii_strtoll(parts[2], NULL, 10);
}

/* 20240402, or the count of days that a spreadsheet keeps behind a date. Anything else is copied.
 */
static Phrase spelled_out(const char *cell)
{
    enum { SPREADSHEET_DAYS_BEFORE_1970 = 25569 };
    size_t digits = strspn(cell, DIGITS);
    if (digits == 8 && !cell[8])
        return phrase("%.4s-%.2s-%.2s", cell, cell + 4, cell + 6);
    if (digits != 5 || (cell[5] && (!strchr(".,", cell[5]) || cell[6 + strspn(cell + 6, DIGITS)])))
        return phrase("%s", cell);
    gint64 days = g_ascii_strtoll(cell, NULL, 10) - SPREADSHEET_DAYS_BEFORE_1970;
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(days * 24 * 60 * 60);
    g_autofree char *text = g_date_time_format(time, "%F");
    return phrase("%s", text);
}

DateSearch written_date_read(const char *cell, int today, WrittenDate *date)
{
    Phrase text = spelled_out(cell);
    const char *start = NULL;
    const char *end = NULL;
    DateSearch found = written_date_find(text.text, today, date, &start, &end);
    if (found != DATE_FOUND)
        return found;
    g_autoptr(GDateTime) exact = g_date_time_new_from_iso8601(text.text, NULL);
    int minute = written_time_read(end);
    date->seconds = exact ? g_date_time_to_unix(exact) : 0;
    /* A spreadsheet writes midnight for a date that has no time. */
    date->minute = minute ? minute : NO_TIME;
    bool has_figures_before = text.text + strcspn(text.text, DIGITS) < start;
    bool has_figures_after = strpbrk(end, DIGITS) && minute == NO_TIME && !exact;
    return has_figures_before || has_figures_after ? DATE_MISSING : DATE_FOUND;
}
