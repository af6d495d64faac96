#include "bot/import/headings.h"

#include <string.h>

#include "bot/text/catalogue.h"
#include "bot/text/name_key.h"

/* What a heading's words say. The last four are the sides' numbers. */
typedef enum {
    SAYS_DATE = 1 << 0,
    SAYS_DAY = 1 << 1, /* which may be a weekday, beside a date */
    SAYS_TIME = 1 << 2,
    SAYS_GAME = 1 << 3,
    SAYS_TEAM = 1 << 4,
    SAYS_PLAYER = 1 << 5,
    SAYS_WINNER = 1 << 6,
    SAYS_LOSER = 1 << 7,
    SAYS_SCORE = 1 << 8,
    SAYS_TOTAL = 1 << 9,
    SAYS_OTHER = 1 << 10,
    SAYS_FIRST = 1 << 11,
    SAYS_SECOND = 1 << 12,
    SAYS_THIRD = 1 << 13,
    SAYS_FOURTH = 1 << 14,
} Says;

static const struct {
    const char *spellings;
    unsigned says;
} WORDS[] = {
    /* Translators: from here on, each text with | lists single words that head a column of a score
       sheet. */
    {N_("date|when|timestamp"), SAYS_DATE},
    {N_("day|"), SAYS_DAY},
    {N_("time|hour"), SAYS_TIME},
    {N_("game|rules|variant"), SAYS_GAME},
    {N_("team|teams|side|pair|couple"), SAYS_TEAM},
    {N_("us|we|home"), SAYS_TEAM | SAYS_FIRST},
    {N_("them|they|away|opponent|opponents"), SAYS_TEAM | SAYS_SECOND},
    {N_("player|players|partner|name"), SAYS_PLAYER},
    {N_("winner|winners|winning|won"), SAYS_WINNER},
    {N_("loser|losers|losing|lost"), SAYS_LOSER},
    {N_("score|scores|points|pts|result"), SAYS_SCORE},
    {N_("total|totals|sum"), SAYS_TOTAL},
    {N_("rounds|hands|id|difference|margin|target|notes|duration"), SAYS_OTHER},
    {N_("1|a|first|one|red"), SAYS_FIRST},
    {N_("2|b|second|two|blue"), SAYS_SECOND},
    {N_("3|c|third|three"), SAYS_THIRD},
    {N_("4|d|fourth|four"), SAYS_FOURTH},
};

typedef struct {
    unsigned says;
    Side side; /* by the first number in it, or NO_SIDE */
    bool has_other_words;
} Heading;

static void *learn_words(void *unused G_GNUC_UNUSED)
{
    GHashTable *known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const Language *const *language = LANGUAGES; *language; language++) {
        for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++) {
            g_auto(GStrv) spellings = g_strsplit(tr(*language, WORDS[i].spellings), "|", -1);
            for (char **word = spellings; *word; word++)
                g_hash_table_insert(known, g_strdup(name_key(*word).text),
                                    GUINT_TO_POINTER(WORDS[i].says));
        }
    }
    return known;
}

static Heading heading_of(const char *cell)
{
    static GOnce once = G_ONCE_INIT;
    GHashTable *known = g_once(&once, learn_words, NULL);
    Heading heading = {.side = NO_SIDE};
    Phrase key = name_key(cell);
    for (const char *at = key.text; *(at += strspn(at, " _&+,/"));) {
        size_t length =
            g_ascii_isdigit(*at) ? strspn(at, "0123456789") : strcspn(at, " _&+,/0123456789");
        unsigned says =
            GPOINTER_TO_UINT(g_hash_table_lookup(known, phrase("%.*s", (int)length, at).text));
        if (says >= SAYS_FIRST && heading.side == NO_SIDE)
            heading.side = g_bit_nth_lsf(says / SAYS_FIRST, -1);
        heading.says |= says % SAYS_FIRST;
        heading.has_other_words |= !says;
        at += length;
    }
    return heading;
}

Side headings_side_named(const char *cell)
{
    Heading heading = heading_of(cell);
    return heading.has_other_words ? NO_SIDE : heading.side;
}

bool headings_is_total(const char *cell)
{
    return heading_of(cell).says & SAYS_TOTAL;
}

typedef struct {
    int columns[MAX_COLUMNS];
    int count;
} Columns;

static void append(Columns *list, int column)
{
    list->columns[list->count++] = column;
}

/* The columns that are placed only once all the headings have been seen. */
typedef struct {
    Columns teams, players, winners, losers, scores;
    int day;
} Unplaced;

static void place_name(Layout *layout, Side side, int column)
{
    if (side < MAX_SIDES && layout->names[side][1] == NO_COLUMN) {
        layout->names[side][layout->names[side][0] != NO_COLUMN] = column;
        layout->sides = MAX(layout->sides, side + 1);
    }
}

static void place_once(int *place, int column)
{
    *place = *place == NO_COLUMN ? column : *place;
}

static void sort_column(Layout *layout, Unplaced *unplaced, Heading heading, int column)
{
    unsigned says = heading.says & SAYS_OTHER ? 0 : heading.says;
    Side by_result = says & SAYS_WINNER ? 0 : says & SAYS_LOSER ? 1 : NO_SIDE;
    if (says & SAYS_DATE)
        place_once(&layout->date, column);
    else if (says & SAYS_DAY)
        place_once(&unplaced->day, column);
    else if (says & SAYS_TIME)
        place_once(&layout->time, column);
    else if (says & (SAYS_SCORE | SAYS_TOTAL) && (by_result != NO_SIDE || heading.side != NO_SIDE))
        place_once(&layout->scores[by_result != NO_SIDE ? by_result : heading.side], column);
    else if (says & SAYS_SCORE)
        append(&unplaced->scores, column);
    else if (by_result != NO_SIDE)
        append(by_result ? &unplaced->losers : &unplaced->winners, column);
    else if (says & SAYS_TEAM && heading.side != NO_SIDE)
        place_name(layout, heading.side, column);
    else if (says & (SAYS_TEAM | SAYS_PLAYER))
        append(says & SAYS_TEAM ? &unplaced->teams : &unplaced->players, column);
    else if (says & SAYS_GAME)
        place_once(&layout->game, column);
}

static int count_score_columns(const Layout *layout, const Unplaced *unplaced)
{
    int count = 0;
    for (Side side = 0; side < MAX_SIDES; side++)
        count += layout->scores[side] != NO_COLUMN;
    return count ? count : unplaced->scores.count;
}

/* Players are partners in the order that they stand, unless each has a score. */
static void place_sides(Layout *layout, const Unplaced *unplaced)
{
    const Columns *players = &unplaced->players;
    if (layout->sides < 2) {
        for (int i = 0; i < unplaced->teams.count; i++)
            place_name(layout, i, unplaced->teams.columns[i]);
    }
    if (layout->sides < 2 && players->count >= 2) {
        bool in_pairs = players->count >= 4 && players->count % 2 == 0 &&
                        count_score_columns(layout, unplaced) != players->count;
        for (int i = 0; i < players->count; i++)
            place_name(layout, in_pairs ? i / 2 : i, players->columns[i]);
    }
    if (layout->sides >= 2) {
        layout->verdict = unplaced->winners.count ? unplaced->winners.columns[0] : NO_COLUMN;
        return;
    }
    layout->first_side_won = true;
    for (int i = 0; i < unplaced->winners.count; i++)
        place_name(layout, 0, unplaced->winners.columns[i]);
    for (int i = 0; i < unplaced->losers.count; i++)
        place_name(layout, 1, unplaced->losers.columns[i]);
}

static void note_columns_read(Layout *layout)
{
    const int alone[] = {layout->date, layout->time, layout->game, layout->all_scores,
                         layout->verdict};
    for (int column = 0; column < MAX_COLUMNS; column++) {
        for (size_t i = 0; i < G_N_ELEMENTS(alone); i++)
            layout->is_read[column] |= alone[i] == column;
        for (Side side = 0; side < layout->sides; side++)
            layout->is_read[column] |= layout->names[side][0] == column ||
                                       layout->names[side][1] == column ||
                                       layout->scores[side] == column;
    }
}

bool headings_read(const GPtrArray *row, Layout *layout)
{
    Unplaced unplaced = {.day = NO_COLUMN};
    *layout = (Layout){.date = NO_COLUMN,
                       .time = NO_COLUMN,
                       .game = NO_COLUMN,
                       .all_scores = NO_COLUMN,
                       .verdict = NO_COLUMN};
    for (Side side = 0; side < MAX_SIDES; side++)
        layout->names[side][0] = layout->names[side][1] = layout->scores[side] = NO_COLUMN;
    for (guint column = 0; column < row->len; column++)
        sort_column(layout, &unplaced, heading_of(row->pdata[column]), (int)column);
    place_once(&layout->date, unplaced.day);
    place_sides(layout, &unplaced);
    if (layout->scores[0] == NO_COLUMN && unplaced.scores.count == 1)
        layout->all_scores = unplaced.scores.columns[0];
    for (int i = 0; unplaced.scores.count > 1 && i < MIN(unplaced.scores.count, layout->sides); i++)
        place_once(&layout->scores[i], unplaced.scores.columns[i]);
    note_columns_read(layout);
    return layout->sides >= 2 && layout->names[0][0] != NO_COLUMN &&
           layout->names[1][0] != NO_COLUMN;
}

bool headings_read_names(const GPtrArray *row, Layout *layout)
{
    int names = 0;
    if (headings_read(row, layout) || layout->sides || layout->date == NO_COLUMN ||
        heading_of(row->pdata[layout->date]).has_other_words)
        return false;
    for (guint column = 0; column < row->len; column++) {
        Heading heading = heading_of(row->pdata[column]);
        unsigned other_kinds = heading.says & ~(unsigned)SAYS_TEAM;
        layout->heads_side[column] = !other_kinds && (heading.has_other_words || heading.says);
        layout->is_read[column] |= layout->heads_side[column];
        names += layout->heads_side[column];
    }
    layout->first_side_won = false;
    layout->all_scores = NO_COLUMN;
    return names >= 2;
}
