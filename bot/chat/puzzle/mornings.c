#include "bot/chat/puzzle/mornings.h"

#include "bot/book/calendar.h"
#include "bot/book/streak.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/host/access.h"
#include "bot/match/coach/puzzling.h"

/* A bot that was down in the morning still posts it that day. */
enum { FIRST_HOUR = 7, LAST_HOUR = 19 };

void handle_mornings(Request *request)
{
    Chat *chat = &request->chat;
    const Language *language = language_of_chat(chat);
    bool is_on = request->action.on;
    if (chat->posts_puzzle != is_on) {
        Phrase who = request_sender(request, language);
        request_announce_always(
            request,
            phrase(is_on ? tr(language, "%s has asked for the puzzle every morning, from tomorrow.")
                         : tr(language, "%s has turned off the morning puzzle."),
                   who.text)
                .text,
            NULL, ACTION(VERB_NONE));
        chat->posts_puzzle = is_on;
        chat->puzzle_topic = request->topic;
        chat->puzzle_posted = calendar_date(chat, request->bot->now);
        chats_save(request->db, chat);
    }
    menu_redraw(request);
}

static void post_if_due(Bot *bot, Chat *chat)
{
    int hour = calendar_day(chat, bot->now).hour;
    int today = calendar_date(chat, bot->now);
    Action page = ACTION(PAGE_PUZZLE, .date = today);
    if (chat->puzzle_posted >= today || hour < FIRST_HOUR || hour > LAST_HOUR ||
        !access_allows(bot, chat) || !puzzling_ask(bot, chat->id, today))
        return;
    chat->puzzle_posted = today;
    chats_save(bot->db, chat);
    streak_tend(bot->db, chat, bot->now);
    if (!posts_scoreboard(bot->db, chat->id, 0, action_spell(page).text).id)
        bulletin_show(bot, (Bulletin){chat->id, chat->puzzle_topic, page, NOBODY}, SHOW_ANEW);
}

void mornings_tend(Bot *bot)
{
    g_autoptr(GArray) groups = chats_posting_puzzle(bot->db);
    for (guint i = 0; i < groups->len; i++) {
        Chat chat;
        if (chats_load(bot->db, g_array_index(groups, ChatId, i), &chat))
            post_if_due(bot, &chat);
    }
}
