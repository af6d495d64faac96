#include "bot/import/reader.h"

#include <string.h>
#include <uchardet.h>

#include "bot/import/lines.h"
#include "bot/import/own_export.h"
#include "bot/import/sheet.h"

Phrase notebook_too_big(const Language *language)
{
    return phrase(tr(language, "I can take a file of %d MB at most. Please send it in parts."),
                  MAX_NOTEBOOK_MB);
}

/* An xlsx or an ods is a zip file, and an xls begins with the other signature. */
static bool is_workbook(const char *bytes, size_t size)
{
    return size >= 4 &&
           (memcmp(bytes, "PK\3\4", 4) == 0 || memcmp(bytes, "\xd0\xcf\x11\xe0", 4) == 0);
}

static char *detect_encoding(const char *bytes, size_t size)
{
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, bytes, size);
    uchardet_data_end(detector);
    char *encoding = g_strdup(uchardet_get_charset(detector));
    uchardet_delete(detector);
    return encoding;
}

/* NULL unless it is text. */
static char *decode(const char *bytes, size_t size)
{
    /* uchardet takes UTF-8 with only a few accents for something else. */
    g_autofree char *encoding =
        g_utf8_validate_len(bytes, size, NULL) ? g_strdup("UTF-8") : detect_encoding(bytes, size);
    gsize length = 0;
    g_autofree char *text =
        *encoding ? g_convert(bytes, (gssize)size, "UTF-8", encoding, NULL, &length, NULL) : NULL;
    return text && g_utf8_validate_len(text, length, NULL) ? g_steal_pointer(&text) : NULL;
}

static void end_lines_alike(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (*from != '\r' || from[1] != '\n')
            *to++ = (char)(*from == '\r' ? '\n' : *from);
    }
    *to = '\0';
}

void notebook_read(Notebook *notebook, GBytes *source)
{
    gsize size = 0;
    const char *bytes = g_bytes_get_data(source, &size);
    if (size > MAX_NOTEBOOK_BYTES) {
        notebook->fault = notebook_too_big(notebook->language);
        return;
    }
    if (is_workbook(bytes, size)) {
        notebook_fail(
            notebook,
            N_("I cannot open a workbook. In your spreadsheet choose File, Save As, and the type “CSV UTF-8”. Then send me that file."),
            NULL);
        return;
    }
    g_autofree char *decoded = decode(size ? bytes : "", size);
    if (!decoded) {
        notebook_fail(notebook,
                      N_("That file is not text that I can read. Please save it as “CSV UTF-8”."),
                      NULL);
        return;
    }
    end_lines_alike(decoded);
    char *text = decoded + (g_str_has_prefix(decoded, "\ufeff") ? strlen("\ufeff") : 0);
    if (text[strspn(text, " \n")] == '{')
        lines_read_each(notebook, text, own_export_read_json);
    else if (!sheet_read(notebook, text))
        lines_read_each(notebook, text, lines_read_typed);
    notebook->line = 0;
    if (!notebook->matches->len)
        notebook_fail(notebook, N_("I found no match in it."), NULL);
}
