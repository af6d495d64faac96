#include "bot/import/own_export.h"

#include <string.h>

#include "bot/host/runtime/json.h"
#include "bot/import/cells.h"
#include "core/book.h"

/* Twice the longest that we write. Parsed, a line takes many times its size. */
enum { MAX_JSON_LINE = 256 * 1024 };

static Reading no_reading(void)
{
    return (Reading){.kind = READ_RESULT, .book = BOOK_COUNT, .winner = NO_SIDE};
}

static bool read_book(Notebook *notebook, Reading *reading, const char *word)
{
    if (!cell_read_game(notebook, word, reading))
        return false;
    reading->team_size = reading->book < BOOK_COUNT && book_has_pairs(reading->book) ? 2 : 1;
    return true;
}

static void add_player(Reading *reading, int64_t ids[MAX_LINE_NAMES], const char *name, int64_t id)
{
    ids[reading->name_count] = id;
    reading->names[reading->name_count++] = cell_name(name);
}

static bool add_match(Notebook *notebook, const Reading *reading, const int64_t ids[MAX_LINE_NAMES])
{
    if (reading_sides(reading) < 2 || reading->winner >= reading_sides(reading))
        return notebook_fail_as(notebook, FAULT_SHAPE, NULL);
    if (reading->winner == NO_SIDE &&
        (reading->book == BOOK_COUNT || book_has_points(reading->book) ||
         book_has_pairs(reading->book)))
        return notebook_fail_as(notebook, FAULT_NO_WINNER, NULL);
    return notebook_add(notebook, reading, ids);
}

static bool is_number_or_null(const cJSON *object, const char *name)
{
    return cJSON_IsNumber(json_member(object, name)) || cJSON_IsNull(json_member(object, name));
}

static bool read_side(Notebook *notebook, const cJSON *side, Reading *reading,
                      int64_t ids[MAX_LINE_NAMES])
{
    const cJSON *players = json_member(side, "players");
    int64_t score = json_integer(side, "score");
    if (reading_sides(reading) == MAX_SIDES || cJSON_GetArraySize(players) != reading->team_size)
        return notebook_fail_as(notebook, FAULT_SHAPE, NULL);
    if (!is_number_or_null(side, "score") || score < 0 || score > MAX_MATCH_POINTS)
        return notebook_fail_as(notebook, FAULT_SCORES, NULL);
    reading->scores[reading_sides(reading)] = (int)score;
    for (const cJSON *player = players->child; player; player = player->next)
        add_player(reading, ids, json_string(player, "name"), json_integer(player, "id"));
    return true;
}

bool own_export_read_json(Notebook *notebook, char *line)
{
    if (strlen(line) > MAX_JSON_LINE)
        return notebook_fail_as(notebook, FAULT_TOO_LONG, NULL);
    g_autoptr(cJSON) match = json_parse(line, strlen(line));
    const cJSON *sides = json_member(match, "sides");
    Reading reading = no_reading();
    int64_t ids[MAX_LINE_NAMES] = {0};
    if (!cJSON_IsArray(sides) || !is_number_or_null(match, "winner"))
        return notebook_fail(notebook, N_("It is not a match as I export them."), NULL);
    if (!notebook_read_date(notebook, json_string(match, "ended_at")) ||
        !read_book(notebook, &reading, json_string(match, "book")))
        return false;
    for (const cJSON *side = sides->child; side; side = side->next) {
        if (!read_side(notebook, side, &reading, ids))
            return false;
    }
    if (cJSON_IsNumber(json_member(match, "winner")))
        reading.winner = (Side)MIN((uint64_t)json_integer(match, "winner"), MAX_SIDES);
    notebook->has_rounds |= json_member(match, "rounds") != NULL;
    return add_match(notebook, &reading, ids);
}

static const char *cell_under(const GPtrArray *headings, const char *heading, const GPtrArray *row)
{
    for (guint i = 0; i < MIN(headings->len, row->len); i++) {
        if (g_ascii_strcasecmp(headings->pdata[i], heading) == 0)
            return row->pdata[i];
    }
    return "";
}

bool own_export_has_headings(const GPtrArray *row)
{
    return *cell_under(row, "match", row) && *cell_under(row, "ended_at", row) &&
           *cell_under(row, "player1", row);
}

/* Without the apostrophes that keep a spreadsheet from running it. */
static Phrase unguarded(const char *name)
{
    Phrase out = {""};
    size_t length = 0;
    for (const char *at = name; *at && length + 1 < sizeof out.text; at++) {
        bool starts_cell = at == name || at[-1] == ';' || at[-1] == ',';
        if (*at != '\'' || !starts_cell || g_unichar_isalpha(g_utf8_get_char(at + 1)))
            out.text[length++] = *at;
    }
    return out;
}

bool own_export_finish_match(Notebook *notebook, OwnCsv *csv)
{
    int line = notebook->line;
    notebook->line = csv->first_line;
    bool is_good = !csv->reading.name_count || add_match(notebook, &csv->reading, csv->ids);
    notebook->line = line;
    csv->reading = no_reading();
    return is_good;
}

bool own_export_read_row(Notebook *notebook, OwnCsv *csv, const GPtrArray *row)
{
    const GPtrArray *headings = csv->headings;
    Reading *reading = &csv->reading;
    if (!csv->first_line || !g_str_equal(cell_under(headings, "match", row), csv->match.text)) {
        if (!own_export_finish_match(notebook, csv) ||
            !notebook_read_date(notebook, cell_under(headings, "ended_at", row)) ||
            !read_book(notebook, reading, cell_under(headings, "book", row)))
            return false;
        csv->match = phrase("%s", cell_under(headings, "match", row));
        csv->first_line = notebook->line;
    }
    Side side = reading_sides(reading);
    const char *score = cell_under(headings, "score", row);
    if (side == MAX_SIDES)
        return notebook_fail_as(notebook, FAULT_SHAPE, NULL);
    if (*score && cell_read_scores(score, &reading->scores[side], 1) != 1)
        return notebook_fail_as(notebook, FAULT_SCORES, score);
    if (g_ascii_strcasecmp(cell_under(headings, "result", row), "won") == 0)
        reading->winner = side;
    for (int i = 1; i <= reading->team_size; i++)
        add_player(
            reading, csv->ids,
            unguarded(cell_under(headings, phrase("player%d", i).text, row)).text,
            g_ascii_strtoll(cell_under(headings, phrase("player%d_id", i).text, row), NULL, 10));
    return true;
}
