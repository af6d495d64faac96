#include "bot/grammar/typed_date.h"

#include "bot/grammar/piece.h"
#include "bot/grammar/tokens.h"

enum { NO_YEAR = -1, FIRST_YEAR = 1971 };

typedef struct {
    const Token *tokens;
    guint count;
    int today;
    GArray *pieces;
} Finder;

static int day_number(int year, int month, int day)
{
    return (year * 100 + month) * 100 + day;
}

/* Numbers that cannot be a day and a month give nothing: they are probably a score. */
static void add(Finder *finder, Piece piece, int year, int month, int day)
{
    int this_year = finder->today / 10000;
    if (month < 1 || month > 12 || day < 1 || day > 31 || year > 9999)
        return;
    piece.order = year == NO_YEAR ? WITHOUT_YEAR : piece.order;
    if (year == NO_YEAR)
        year = this_year - (day_number(this_year, month, day) > finder->today);
    else if (year < 100)
        year += year + 2000 <= this_year || year + 1900 < FIRST_YEAR ? 2000 : 1900;
    piece.kind = PIECE_DATE;
    piece.value = day_number(year, month, day);
    if (year < FIRST_YEAR || !g_date_valid_dmy((GDateDay)day, (GDateMonth)month, (GDateYear)year))
        piece.value = NO_SUCH_DAY;
    else if (piece.value > finder->today)
        piece.value = FUTURE_DAY;
    g_array_append_val(finder->pieces, piece);
}

/* How many it has here, or 0 if this is no number. */
static long digits_at(const Finder *finder, guint at)
{
    bool is_number = at < finder->count && finder->tokens[at].kind == TOKEN_NUMBER;
    return is_number ? finder->tokens[at].end - finder->tokens[at].start : 0;
}

/* The sign that ties the number here to the next, or 0. */
static int tie_after(const Finder *finder, guint at)
{
    if (!digits_at(finder, at) || !digits_at(finder, at + 2))
        return 0;
    const Token *sign = &finder->tokens[at + 1];
    bool ties = sign->kind == TOKEN_SIGN && sign[0].is_attached && sign[1].is_attached &&
                (sign->value == '-' || sign->value == '/' || sign->value == '.');
    return ties ? sign->value : 0;
}

static void find_in_figures(Finder *finder, guint at)
{
    int tie = tie_after(finder, at);
    if (!tie || (at >= 2 && tie_after(finder, at - 2)))
        return;
    int first = finder->tokens[at].value;
    int second = finder->tokens[at + 2].value;
    if (tie_after(finder, at + 2) != tie) {
        for (int i = 0; i < 2 && tie != '-'; i++)
            add(finder, (Piece){.first = at, .end = at + 3}, NO_YEAR, i ? first : second,
                i ? second : first);
        return;
    }
    Piece piece = {.first = at, .end = at + 5};
    int third = finder->tokens[at + 4].value;
    guint before = finder->pieces->len;
    piece.order = digits_at(finder, at) == 4 ? IN_ANY_ORDER : YEAR_FIRST;
    if (digits_at(finder, at) == 4 || (digits_at(finder, at) == 2 && tie == '-'))
        add(finder, piece, first, second, third);
    if (digits_at(finder, at + 4) == 4 || digits_at(finder, at + 4) == 2) {
        piece.order = DAY_FIRST;
        add(finder, piece, third, second, first);
        piece.order = MONTH_FIRST;
        add(finder, piece, third, first, second);
    }
    piece.order = IN_ANY_ORDER;
    if (finder->pieces->len == before &&
        (digits_at(finder, at) == 4 || digits_at(finder, at + 4) == 4))
        add(finder, piece, FIRST_YEAR - 1, 1, 1);
}

static bool is_filler(const Finder *finder, guint at)
{
    if (at < finder->count && finder->tokens[at].kind == TOKEN_SIGN)
        return finder->tokens[at].value == ',' || finder->tokens[at].value == '-';
    for (guint i = 0; i < finder->pieces->len; i++) {
        const Piece *piece = &g_array_index(finder->pieces, Piece, i);
        if (piece->kind == PIECE_OF && piece->first == at)
            return true;
    }
    return false;
}

static void add_with_any_year(Finder *finder, Piece piece, int month, int day)
{
    guint year = piece.end + is_filler(finder, piece.end);
    /* A number that can be a year here is one, and not a score. Spreadsheets write 2-Apr-24. */
    bool is_tied = digits_at(finder, year) == 2 && year == piece.first + 4 &&
                   finder->tokens[piece.first + 1].value == '-' &&
                   finder->tokens[year - 1].value == '-';
    if (is_tied || (digits_at(finder, year) == 4 && finder->tokens[year].value > 1900)) {
        piece.end = year + 1;
        add(finder, piece, finder->tokens[year].value, month, day);
    } else {
        add(finder, piece, NO_YEAR, month, day);
    }
}

static void find_by_month(Finder *finder, Piece month)
{
    guint day = month.first;
    while (day && month.first - day < 2 && is_filler(finder, day - 1))
        day--;
    if (day && digits_at(finder, day - 1))
        add_with_any_year(finder, (Piece){.first = day - 1, .end = month.end}, month.value,
                          finder->tokens[day - 1].value);
    day = month.end;
    if (digits_at(finder, day)) {
        bool has_suffix = is_filler(finder, day + 1) && finder->tokens[day + 1].kind == TOKEN_WORD;
        add_with_any_year(finder, (Piece){.first = month.first, .end = day + 1 + has_suffix},
                          month.value, finder->tokens[day].value);
    }
}

static void find_days_ago(Finder *finder, Piece piece)
{
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, (GDateDay)(finder->today % 100), (GDateMonth)(finder->today / 100 % 100),
                   (GDateYear)(finder->today / 10000));
    g_date_subtract_days(&date, (guint)piece.value);
    add(finder, piece, g_date_get_year(&date), (int)g_date_get_month(&date), g_date_get_day(&date));
}

void typed_date_find_all(const GArray *tokens, int today, GArray *pieces)
{
    Finder finder = {(const Token *)tokens->data, tokens->len, today, pieces};
    for (guint i = 0, keywords = pieces->len; i < keywords; i++) {
        Piece piece = g_array_index(pieces, Piece, i);
        if (piece.kind == PIECE_MONTH)
            find_by_month(&finder, piece);
        else if (piece.kind == PIECE_DAYS_AGO)
            find_days_ago(&finder, piece);
    }
    for (guint at = 0; at < finder.count; at++)
        find_in_figures(&finder, at);
}
