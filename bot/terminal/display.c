#include "bot/terminal/display.h"

#include <string.h>
#include <unistd.h>

static void keyboard_clear(void *keyboard)
{
    g_array_unref(((Keyboard *)keyboard)->buttons);
}

Display display_new(FILE *out)
{
    Display display = {out, isatty(fileno(out)) && !g_getenv("NO_COLOR"),
                       g_array_new(false, false, sizeof(Keyboard))};
    g_array_set_clear_func(display.keyboards, keyboard_clear);
    return display;
}

void display_clear(Display *display)
{
    g_clear_pointer(&display->keyboards, g_array_unref);
}

/* Many terminals draw the marks of direction as boxes, so they are left out. */
static void print(const Display *display, const char *text)
{
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool direction = character == 0x200e || character == 0x200f ||
                         (character >= 0x2066 && character <= 0x2069);
        if (phrase_mark_length(at) > 1)
            at += phrase_mark_length(at) - 1;
        else if (*at == *MARK_BOLD && display->bold)
            fputs("\033[1m", display->out);
        else if (*at == *MARK_END && display->bold)
            fputs("\033[0m", display->out);
        else if (*at == '\n' || (!direction && !g_unichar_iscntrl(character)))
            fwrite(at, 1, (size_t)(g_utf8_next_char(at) - at), display->out);
    }
}

void display_text(const Display *display, const char *text)
{
    fputs("\n", display->out);
    print(display, text);
    fputs("\n", display->out);
    fflush(display->out);
}

static void forget(Display *display, int64_t message_id)
{
    for (guint i = display->keyboards->len; i-- > 0;) {
        if (g_array_index(display->keyboards, Keyboard, i).message_id == message_id)
            g_array_remove_index(display->keyboards, i);
    }
}

void display_delivery(Display *display, const Delivery *delivery, int64_t message_id)
{
    const Screen *screen = &delivery->screen;
    PostKind kind = delivery->post.kind;
    Keyboard keyboard = {message_id, kind, g_array_new(false, false, sizeof(Button))};
    bool has_moves = false;
    for (guint i = 0; i < screen->buttons->len; i++) {
        const Button *button = &g_array_index(screen->buttons, Button, i);
        bool is_move = action_read(button->action.text).verb == VERB_PLAY;
        has_moves |= is_move;
        /* The table offers every tile that fits, to hide the hands from others. Here the hand
         * follows, with just the legal ones. */
        if (!*button->url && !(is_move && kind == POST_TABLE))
            g_array_append_val(keyboard.buttons, *button);
    }
    forget(display, delivery->post.message_id);
    /* A passing remark must not take the numbers away from the moves. */
    const Keyboard *current = display_keyboard(display);
    if (keyboard.buttons->len && !(kind == POST_NOTE && current && current->kind == POST_HAND))
        g_array_append_val(display->keyboards, keyboard);
    else
        keyboard_clear(&keyboard);

    if (!screen->text->len || (kind == POST_HAND && !has_moves && !delivery->anew))
        return;
    if (kind != POST_HAND)
        fputs("\n──────────────────────────────", display->out);
    display_text(display, screen->text->str);
}

const Keyboard *display_keyboard(const Display *display)
{
    guint count = display->keyboards->len;
    return count ? &g_array_index(display->keyboards, Keyboard, count - 1) : NULL;
}

void display_prompt(const Display *display)
{
    const Keyboard *keyboard = display_keyboard(display);
    for (guint i = 0; keyboard && i < keyboard->buttons->len; i++) {
        const Button *button = &g_array_index(keyboard->buttons, Button, i);
        fprintf(display->out, "%s  %u) ", button->starts_row ? "\n" : " ", i + 1);
        print(display, button->label);
    }
    fputs("\n> ", display->out);
    fflush(display->out);
}
