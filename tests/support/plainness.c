#include "tests/support/plainness.h"

#include <string.h>

/* These are picked by sight: tiles, numbers, months, and the names of people, chats and cities. */
static bool is_picked_by_sight(const Button *button)
{
    Action action = action_read(button->action.text);
    if (action.month > 9999)
        return true;
    switch (action.verb) {
    case VERB_PLAY:
    case VERB_TARGET:
    case VERB_MATCH_LENGTH:
    case VERB_PICK:
    case VERB_PAD_PICK:
    case VERB_PAD_SIDE:
    case VERB_PAD_WHO:
    case VERB_FIX_PLAYER:
    case VERB_ZONE:
    case PAGE_PERSON:
    case PAGE_SAME_PERSON:
    case PAGE_CHAT:
    case VERB_IMPORT_NAME:
        return true;
    case PAGE_HISTORY:
    case PAGE_PROFILE:
    case PAGE_VERSUS:
        return action.member != 0;
    default:
        break;
    }
    for (const char *at = readable(button->label); *at; at = g_utf8_next_char(at)) {
        if (g_unichar_isalpha(g_utf8_get_char(at)))
            return false;
    }
    return true;
}

const char *plainness_fault(const Delivery *delivery)
{
    const GArray *buttons = delivery->screen.buttons;
    const Post *post = &delivery->post;
    int to_read = 0;
    int highlighted = 0;
    int ways_back = 0;
    bool asks_for_a_move = false;
    for (guint i = 0; i < buttons->len; i++) {
        const Button *button = &g_array_index(buttons, Button, i);
        to_read += !is_picked_by_sight(button);
        highlighted += button->stands_out;
        ways_back += button->is_way_back;
        asks_for_a_move |= action_read(button->action.text).verb == VERB_SOLVE;
    }
    bool is_page = (post->kind == POST_MENU || post->kind == POST_PANEL) && *post->page;
    if (to_read > MAX_BUTTONS_TO_READ)
        return "too many buttons";
    if (highlighted > 1 || (is_page && !highlighted && !asks_for_a_move))
        return "no single next step";
    if (is_page && !ways_back && action_read(post->page).verb != PAGE_WELCOME)
        return "no way back";
    return NULL;
}

Phrase plainness_describe(const Screen *screen)
{
    g_autoptr(GString) labels = g_string_new(NULL);
    for (guint i = 0; i < screen->buttons->len; i++)
        g_string_append_printf(labels, "(%s) ",
                               readable(g_array_index(screen->buttons, Button, i).label));
    const char *text = readable(screen->text->str);
    return phrase("%.*s\n%s", (int)strcspn(text, "\n"), text, labels->str);
}
