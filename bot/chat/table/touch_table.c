#include "bot/chat/table/touch_table.h"

#include <inttypes.h>
#include <string.h>

#include "bot/chat/common/menu.h"

#define TABLE_PREFIX "table-"
#define PUZZLE_PREFIX "puzzle-"

/* `place` is a PAGE_TOUCH_TABLE: it names a table, a chat's puzzle, or neither for her home.
 * Telegram refuses a whole message that has a Mini App's button outside a private chat. */
static Button *add_button(Canvas *canvas, Action place)
{
    const Bot *bot = canvas->bot;
    Phrase name =
        place.chat ? phrase(PUZZLE_PREFIX "%d", place.chat) : phrase("%" PRId64, place.key);
    /* Translators: a button that opens a page with real dominoes to tap. */
    Button *button =
        screen_button(canvas->screen, tr(canvas->language, "👆 Touch table"), ACTION(VERB_NONE));
    button->opens_app = canvas->chat.is_private;
    if (button->opens_app && !place.key && !place.chat)
        g_snprintf(button->url, sizeof button->url, "%s/", bot->config->web_url);
    else if (button->opens_app)
        g_snprintf(button->url, sizeof button->url, "%s/?table=%s", bot->config->web_url,
                   name.text);
    else
        g_snprintf(button->url, sizeof button->url, "https://t.me/%s?%s%s", bot->username,
                   bot->has_main_app ? "startapp="
                   : place.chat      ? "start="
                                     : "start=" TABLE_PREFIX,
                   name.text);
    return button;
}

static bool is_served(const Bot *bot)
{
    return bot->presence && bot->config->web_url;
}

void touch_table_button(Canvas *canvas)
{
    if (!is_served(canvas->bot))
        return;
    screen_row(canvas->screen);
    add_button(canvas, ACTION(PAGE_TOUCH_TABLE, .key = canvas->game.key));
}

void touch_table_puzzle_button(Canvas *canvas)
{
    if (!is_served(canvas->bot))
        return;
    screen_row(canvas->screen);
    add_button(canvas, ACTION(PAGE_TOUCH_TABLE, .chat = (int)canvas->chat.id));
}

/* 0 unless the words are the prefix and a number. */
static gint64 number_after(const char *prefix, const char *words, gint64 most)
{
    gint64 number;
    return g_str_has_prefix(words, prefix) &&
                   g_ascii_string_to_signed(words + strlen(prefix), 10, 1, most, &number, NULL)
               ? number
               : 0;
}

bool touch_table_answer_link(Request *request)
{
    Action place =
        ACTION(PAGE_TOUCH_TABLE, .key = number_after(TABLE_PREFIX, request->words, G_MAXINT64),
               .chat = (int)number_after(PUZZLE_PREFIX, request->words, MAX_ACTION_ARG));
    if (!is_served(request->bot) || !request->chat.is_private || (!place.key && !place.chat))
        return false;
    menu_show(request, place);
    return true;
}

/* It says nothing of the table: the page decides who may see that. */
void render_touch_table(Canvas *canvas)
{
    if (is_served(canvas->bot)) {
        screen_say(canvas->screen, N_("Tap the button to play with real tiles."));
        if (canvas->viewer.turns_in_private)
            screen_say(canvas->screen,
                       N_("When it is your turn and that page is closed, I will tell you here."));
        add_button(canvas, canvas->page)->stands_out = true;
    } else {
        screen_say(canvas->screen, N_("This menu is out of date."));
    }
    screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
}
