#include "bot/chat/table/touch_table.h"

#include <inttypes.h>
#include <string.h>

#include "bot/chat/common/menu.h"

#define LINK_PREFIX "table-"

/* Telegram refuses a whole message that has a Mini App's button outside a private chat. */
static Button *add_button(Canvas *canvas, int64_t key)
{
    const Bot *bot = canvas->bot;
    /* Translators: a button that opens a page with real dominoes to tap. */
    Button *button =
        screen_button(canvas->screen, tr(canvas->language, "👆 Touch table"), ACTION(VERB_NONE));
    button->opens_app = canvas->chat.is_private;
    if (button->opens_app && !key)
        g_snprintf(button->url, sizeof button->url, "%s/", bot->config->web_url);
    else if (button->opens_app)
        g_snprintf(button->url, sizeof button->url, "%s/?table=%" PRId64, bot->config->web_url,
                   key);
    else
        g_snprintf(button->url, sizeof button->url, "https://t.me/%s?%s%" PRId64, bot->username,
                   bot->has_main_app ? "startapp=" : "start=" LINK_PREFIX, key);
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
    add_button(canvas, canvas->game.key);
}

bool touch_table_answer_link(Request *request)
{
    gint64 key;
    if (!is_served(request->bot) || !request->chat.is_private ||
        !g_str_has_prefix(request->words, LINK_PREFIX) ||
        !g_ascii_string_to_signed(request->words + strlen(LINK_PREFIX), 10, 1, G_MAXINT64, &key,
                                  NULL))
        return false;
    menu_show(request, ACTION(PAGE_TOUCH_TABLE, .key = key));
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
        add_button(canvas, canvas->page.key)->stands_out = true;
    } else {
        screen_say(canvas->screen, N_("This menu is out of date."));
    }
    screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
}
