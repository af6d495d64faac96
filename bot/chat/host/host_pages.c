#include "bot/chat/host/host_pages.h"

#include <inttypes.h>

#include "bot/chat/common/screens/paging.h"
#include "bot/chat/host/letting_in.h"
#include "bot/chat/host/weekly_backup.h"
#include "bot/text/names.h"
#include "storage/admissions.h"
#include "storage/book/entries.h"

enum { CHATS_A_PAGE = 6 };

void render_host(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    const Config *config = canvas->bot->config;
    screen_title(screen, "%s", tr(language, "Hosting"));
    screen_say(screen,
               config->allowed_chats.is_everyone ? N_("Your settings let every chat in.")
               : config_has_list(config)
                   ? N_("Your settings list the groups that are let in.")
                   : N_("A group that you add me to is let in. About any other, I ask you here."));
    screen_gap(screen);
    screen_say(
        screen,
        N_("I can send you a backup each week, here, so that the scores outlive your machine. It holds every name and every hand, even of matches being played, and Telegram keeps it until you delete it."));
    screen_button(screen, tr(language, "Chats"), ACTION(PAGE_CHATS));
    bool on = weekly_backup_is_on(canvas->bot);
    screen_switch(screen, tr(language, "A backup each week"), on,
                  ACTION(VERB_WEEKLY_BACKUP, .on = !on));
    screen_back_and_close(screen, ACTION(PAGE_SETTINGS));
}

static Phrase name_of(const Canvas *canvas, const Chat *chat)
{
    Person person;
    Phrase name = chat->is_private && people_find(canvas->db, chat->telegram_id, &person)
                      ? name_clean(person_name(&person))
                      : phrase("%s", chat->title);
    if (!*name.text)
        name = phrase_left_to_right(phrase("%" PRId64, chat->telegram_id).text);
    return phrase("%s %s", chat->is_private ? "👤" : "👥", phrase_isolated(name.text).text);
}

static const char *sign_of(const Canvas *canvas, const Chat *chat)
{
    return access_serves(canvas->bot, chat) ? "✅" : chat->access == ACCESS_WAITING ? "⏳" : "🚫";
}

void render_chats(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    Slice slice =
        slice_of((guint)admissions_count_known(canvas->db), canvas->page.slice, CHATS_A_PAGE);
    g_autoptr(GArray) chats = admissions_known(canvas->db, slice.first, CHATS_A_PAGE);
    screen_title(screen, "%s", tr(canvas->language, "Chats"));
    screen_say(screen, N_("✅ let in · ⏳ waiting for you · 🚫 not let in"));
    for (guint i = 0; i < chats->len; i++) {
        Chat chat;
        chats_load(canvas->db, g_array_index(chats, ChatId, i), &chat);
        screen_row(screen);
        screen_button(screen,
                      phrase("%s %s", sign_of(canvas, &chat), name_of(canvas, &chat).text).text,
                      ACTION(PAGE_CHAT, .chat = (int)chat.id, .slice = canvas->page.slice));
    }
    slice_buttons(screen, slice, ACTION(PAGE_CHATS));
    screen_back_and_close(screen, ACTION(PAGE_HOST));
}

static void describe(Canvas *canvas, const Chat *chat)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int matches = entries_count(canvas->db, chat->id, EVERY_ENTRY);
    bool is_served = access_serves(canvas->bot, chat);
    bool is_waiting = !is_served && chat->access == ACCESS_WAITING;
    screen_title(screen, "%s", name_of(canvas, chat).text);
    screen_line(screen, trn(language, "%d match", "%d matches", matches), matches);
    screen_line(screen, "%s", letting_in_state(canvas->bot, chat, language));
    if (chat->id == canvas->chat.id)
        return;
    if (chat->is_private)
        screen_say(
            screen,
            N_("This is only about the private chat. In a group they can play for as long as they are in it."));
    if (!is_served)
        screen_button(screen, tr(language, "Let it in"),
                      ACTION(VERB_LET_IN, .chat = (int)chat->id, .on = true));
    if (is_served || is_waiting)
        screen_button(screen, tr(language, "Shut it out"),
                      ACTION(VERB_LET_IN, .chat = (int)chat->id));
}

void render_chat(Canvas *canvas)
{
    Chat chat;
    if (chats_load(canvas->db, canvas->page.chat, &chat) && !chat.is_erased)
        describe(canvas, &chat);
    else
        screen_say(canvas->screen, N_("This menu is out of date."));
    screen_back_and_close(canvas->screen, ACTION(PAGE_CHATS, .slice = canvas->page.slice));
}
