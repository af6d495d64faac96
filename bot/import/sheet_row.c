#include "bot/import/sheet_row.h"

#include "bot/import/cells.h"
#include "bot/text/name_key.h"

typedef struct {
    Notebook *notebook;
    const Layout *layout;
    const GPtrArray *cells;
    Reading reading;
    int sides;
} Row;

/* A dash stands for an empty cell. */
static const char *cell_at(const Row *row, int column)
{
    const char *cell =
        column >= 0 && (guint)column < row->cells->len ? row->cells->pdata[column] : "";
    return g_str_equal(cell, "-") ? "" : cell;
}

static int read_names(const Row *row, Side side, TypedName names[2])
{
    const char *first = cell_at(row, row->layout->names[side][0]);
    const char *second = cell_at(row, row->layout->names[side][1]);
    Setting setting = notebook_setting(row->notebook);
    if (!*first || !*second)
        return *first || *second ? cell_read_side(*first ? first : second, &setting, names) : 0;
    names[0] = cell_name(first);
    names[1] = cell_name(second);
    return 2;
}

/* The last sides may be left empty. */
static bool read_sides(Row *row)
{
    Reading *reading = &row->reading;
    for (Side side = 0; side < row->layout->sides; side++) {
        TypedName names[2];
        int count = read_names(row, side, names);
        if (!count)
            continue;
        reading->team_size = side ? reading->team_size : count;
        if (count > 2 || count != reading->team_size || side != row->sides++)
            return notebook_fail_as(row->notebook, FAULT_SHAPE, NULL);
        for (int i = 0; i < count; i++)
            reading->names[reading->name_count++] = names[i];
    }
    return row->sides != 1 || notebook_fail_as(row->notebook, FAULT_SHAPE, NULL);
}

static bool read_scores(Row *row)
{
    Reading *reading = &row->reading;
    const char *together = cell_at(row, row->layout->all_scores);
    int count = *together ? cell_read_scores(together, reading->scores, MAX_SIDES) : 0;
    if (*together && count != row->sides)
        return notebook_fail_as(row->notebook, FAULT_SCORES, together);
    for (Side side = 0; side < row->layout->sides && !*together; side++) {
        const char *cell = cell_at(row, row->layout->scores[side]);
        if (*cell && (side >= row->sides || cell_read_scores(cell, &reading->scores[side], 1) != 1))
            return notebook_fail_as(row->notebook, FAULT_SCORES, cell);
        count += *cell != '\0';
    }
    reading->has_scores = count > 0;
    return !count || count == row->sides || notebook_fail_as(row->notebook, FAULT_SCORES, NULL);
}

static bool side_has(const Reading *reading, Side side, const TypedName *name)
{
    for (int i = side * reading->team_size; i < (side + 1) * reading->team_size; i++) {
        if (g_str_equal(name_key(reading->names[i].text).text, name_key(name->text).text))
            return true;
    }
    return false;
}

static Side side_named(const Row *row, const char *cell)
{
    TypedName names[2];
    int count = cell_read_side(cell, &row->notebook->setting, names);
    for (Side side = 0; side < row->sides && count <= 2; side++) {
        if (side_has(&row->reading, side, &names[0]) &&
            side_has(&row->reading, side, &names[count - 1]))
            return side;
    }
    Side numbered = headings_side_named(cell);
    return numbered < row->sides ? numbered : NO_SIDE;
}

static Side highest_scorer(const Row *row)
{
    const int *scores = row->reading.scores;
    Side highest = 0;
    bool is_tied = false;
    for (Side side = 1; side < row->sides; side++) {
        is_tied = scores[side] == scores[highest] || (is_tied && scores[side] < scores[highest]);
        highest = scores[side] > scores[highest] ? side : highest;
    }
    return is_tied ? NO_SIDE : highest;
}

static bool find_winner(Row *row)
{
    Reading *reading = &row->reading;
    const char *verdict = cell_at(row, row->layout->verdict);
    Side named = row->layout->first_side_won ? 0 : *verdict ? side_named(row, verdict) : NO_SIDE;
    Side highest = highest_scorer(row);
    reading->winner = named != NO_SIDE || *verdict ? named : highest;
    if (reading->winner == NO_SIDE)
        return notebook_fail_as(row->notebook, FAULT_NO_WINNER, verdict);
    if (!reading->has_scores || highest == reading->winner)
        return true;
    /* Beside a winner's name, "104-78" and "78-104" are the same. */
    if (row->layout->all_scores == NO_COLUMN || row->sides > 2 || highest == NO_SIDE)
        return notebook_fail(row->notebook, N_("The winners need more points than the others."),
                             NULL);
    int lower = reading->scores[reading->winner];
    reading->scores[reading->winner] = reading->scores[highest];
    reading->scores[highest] = lower;
    return true;
}

static bool read_when(Row *row)
{
    Notebook *notebook = row->notebook;
    const char *date = cell_at(row, row->layout->date);
    const char *time = cell_at(row, row->layout->time);
    if (*date && !notebook_read_date(notebook, date))
        return false;
    if (row->layout->time != NO_COLUMN && (*time || !*date))
        notebook->date.minute = written_time_read(time);
    return !*time || notebook->date.minute != NO_TIME ||
           notebook_fail(notebook, N_("That is not a time of day."), time);
}

static bool is_total(const Row *row)
{
    guint first = 0;
    while (first + 1 < row->cells->len && !*cell_at(row, (int)first))
        first++;
    return headings_is_total(cell_at(row, (int)first));
}

/* Makes it a row with a cell for each side that has points, and one for those points. */
static bool name_sides_by_headings(Notebook *notebook, Layout *layout, GPtrArray *cells,
                                   const GPtrArray *headings)
{
    guint count = MIN(cells->len, headings->len);
    for (guint column = 0; column < count; column++) {
        const char *cell = cells->pdata[column];
        if (!layout->heads_side[column] || !*cell || g_str_equal(cell, "-"))
            continue;
        if (layout->sides == MAX_SIDES)
            return notebook_fail_as(notebook, FAULT_SHAPE, NULL);
        layout->scores[layout->sides] = (int)column;
        layout->names[layout->sides++][0] = (int)cells->len;
        g_ptr_array_add(cells, g_strdup(headings->pdata[column]));
    }
    return true;
}

bool sheet_row_read_points(Notebook *notebook, Layout layout, GPtrArray *cells,
                           const GPtrArray *headings)
{
    return is_total(&(Row){.cells = cells}) ||
           (name_sides_by_headings(notebook, &layout, cells, headings) &&
            sheet_row_read(notebook, &layout, cells));
}

bool sheet_row_read(Notebook *notebook, const Layout *layout, const GPtrArray *cells)
{
    Row row = {notebook, layout, cells, {.kind = READ_RESULT, .book = BOOK_COUNT}, 0};
    Reading *reading = &row.reading;
    bool lacks_side = !*cell_at(&row, layout->names[0][0]) || !*cell_at(&row, layout->names[1][0]);
    if (lacks_side && is_total(&row))
        return true;
    if (!read_when(&row) || !read_sides(&row) || !read_scores(&row))
        return false;
    if (!row.sides)
        return true;
    if (!find_winner(&row) || !cell_read_game(notebook, cell_at(&row, layout->game), reading))
        return false;
    Fault fault = reading_fit_book(reading);
    notebook->has_inherited_dates |= !*cell_at(&row, layout->date);
    return fault ? notebook_fail_as(notebook, fault, NULL) : notebook_add(notebook, reading, NULL);
}
