#include "bot/import/sheet.h"

#include <csv.h>
#include <string.h>

#include "bot/import/own_export.h"
#include "bot/import/sheet_row.h"
#include "bot/text/plain_text.h"

/* Above the headings there may be a title and the like. */
enum { MAX_ROWS_ABOVE = 30, MAX_CELL_BYTES = 500, GROWTH = 64 * 1024 };

typedef struct {
    Notebook *notebook;
    GPtrArray *row; /* of its cells so far */
    bool is_blank;
    int rows_above;
    GPtrArray *headings; /* NULL until they are found */
    Layout layout;
    OwnCsv own; /* with headings only if it is our own export */
} Sheet;

static void take_cell(void *bytes, size_t size, void *context)
{
    Sheet *sheet = context;
    if (sheet->row->len == MAX_COLUMNS)
        return;
    g_autofree char *raw = g_strndup(size ? bytes : "", MIN(size, MAX_CELL_BYTES));
    /* Our own export's names stay just as they are. */
    char *cell = sheet->own.headings ? g_utf8_make_valid(raw, -1) : g_strstrip(plain_text(raw));
    sheet->is_blank &= !*cell;
    g_ptr_array_add(sheet->row, cell);
}

static void note_unread_columns(Sheet *sheet)
{
    Phrase *list = &sheet->notebook->unread_columns;
    for (guint i = 0; i < sheet->headings->len; i++) {
        Phrase heading = name_clean(sheet->headings->pdata[i]);
        if (!sheet->layout.is_read[i] && *heading.text)
            *list = phrase("%s%s%s", list->text, *list->text ? " · " : "", heading.text);
    }
}

static void look_for_headings(Sheet *sheet)
{
    bool is_own = own_export_has_headings(sheet->row);
    if (!is_own && !headings_read(sheet->row, &sheet->layout) &&
        !headings_read_names(sheet->row, &sheet->layout)) {
        sheet->rows_above++;
        return;
    }
    sheet->headings = g_steal_pointer(&sheet->row);
    sheet->row = g_ptr_array_new_with_free_func(g_free);
    sheet->own.headings = is_own ? sheet->headings : NULL;
    if (!is_own)
        note_unread_columns(sheet);
    if (!is_own && sheet->layout.date == NO_COLUMN)
        notebook_fail(sheet->notebook, N_("One of its headings must be Date."), NULL);
}

/* As at the top of each printed page. */
static bool repeats_headings(const Sheet *sheet)
{
    for (guint i = 0; i < MIN(sheet->row->len, sheet->headings->len); i++) {
        if (!g_str_equal(sheet->row->pdata[i], sheet->headings->pdata[i]))
            return false;
    }
    return true;
}

static void take_row(int ending G_GNUC_UNUSED, void *context)
{
    Sheet *sheet = context;
    bool has_match = !sheet->is_blank && sheet->headings && !repeats_headings(sheet);
    if (!sheet->is_blank && !sheet->headings)
        look_for_headings(sheet);
    else if (has_match && sheet->own.headings)
        own_export_read_row(sheet->notebook, &sheet->own, sheet->row);
    else if (has_match && !sheet->layout.sides)
        sheet_row_read_points(sheet->notebook, sheet->layout, sheet->row, sheet->headings);
    else if (has_match)
        sheet_row_read(sheet->notebook, &sheet->layout, sheet->row);
    g_ptr_array_set_size(sheet->row, 0);
    sheet->is_blank = true;
}

static int is_space(unsigned char character)
{
    return character == ' ';
}

/* A line at a time, so that a fault can name its own. */
static void split(Sheet *sheet, const char *text, char separator)
{
    Notebook *notebook = sheet->notebook;
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_space);
    csv_set_blk_size(&parser, GROWTH);
    for (notebook->line = 0;
         *text && !notebook_has_fault(notebook) && sheet->rows_above < MAX_ROWS_ABOVE;) {
        size_t length = strcspn(text, "\n");
        length += text[length] != '\0';
        notebook->line++;
        csv_parse(&parser, text, length, take_cell, take_row, sheet);
        text += length;
    }
    /* Or a quote that is never closed would swallow the rows after it. */
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, take_cell, take_row, sheet) != 0 && sheet->headings)
        notebook_fail(notebook, N_("A quotation mark above it is never closed."), NULL);
    csv_free(&parser);
}

bool sheet_read(Notebook *notebook, const char *text)
{
    bool found = false;
    for (const char *separator = ",;\t|"; *separator && !found; separator++) {
        Sheet sheet = {notebook, g_ptr_array_new_with_free_func(g_free), .is_blank = true};
        split(&sheet, text, *separator);
        found = sheet.headings != NULL;
        if (sheet.own.headings)
            own_export_finish_match(notebook, &sheet.own);
        g_clear_pointer(&sheet.headings, g_ptr_array_unref);
        g_ptr_array_unref(sheet.row);
    }
    return found;
}
