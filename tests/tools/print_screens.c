/* Prints each different screen of the tour in one language, for reading them all. */
#include <stdio.h>

#include "tests/support/tour.h"

static GHashTable *seen;

/* Screens that differ only in names, numbers and tiles count as one. */
static bool is_new(const char *text)
{
    g_autoptr(GRegex) varying = g_regex_new(
        "[][|0-9 \\n·]|Amina|Karim|Lina|Yacine|Guest|Omar|Nadia|Sami|Meriem|Riad|Sofia|Walid|Zohra|🔴|🔵|🟢",
        0, 0, NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    bool any = false;
    for (char **line = lines; *line; line++)
        any |= g_hash_table_add(seen, g_regex_replace_literal(varying, *line, -1, 0, "", 0, NULL));
    return any;
}

static void print_screen(Family *family G_GNUC_UNUSED, const Delivery *delivery)
{
    const Screen *screen = &delivery->screen;
    g_autoptr(GString) text = g_string_new(readable(screen->text->str));
    for (guint i = 0; i < screen->buttons->len; i++) {
        const Button *button = &g_array_index(screen->buttons, Button, i);
        g_string_append_printf(text, "%s(%s)", button->starts_row ? "\n" : " ",
                               readable(button->label));
    }
    if (is_new(text->str))
        printf("────────%s\n%s\n", screen->picture.kind ? " with a picture" : "", text->str);
}

static void print_answer(const Answer *answer)
{
    if (is_new(readable(answer->text)))
        printf("──────── %s\n%s\n", answer->popup ? "pop-up" : "toast", readable(answer->text));
}

int main(int argc, char **argv)
{
    void *state = NULL;
    family_setup(&state);
    Family *family = state;
    for (int user = AMINA; user < CROWD_LIMIT; user++)
        family->languages[user] = argc > 1 ? argv[1] : "en";
    seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    family->inspect = print_screen;
    tour_everything(family, print_answer);
    g_hash_table_unref(seen);
    return family_teardown(&state);
}
