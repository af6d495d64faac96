#include "bot/chat/stories/year_card.h"

#include "bot/book/calendar.h"
#include "bot/book/careers.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/host/access.h"
#include "bot/match/quiet.h"

/* A bot that was down on the first still sends it that week. */
enum { MATCHES_FOR_A_CARD = 10, FIRST_HOUR = 10, LAST_HOUR = 19, LAST_DAY = 7 };

static void tell_if_due(Bot *bot, Chat *chat, int year)
{
    Day day = calendar_day(chat, bot->now);
    if (day.year != year + 1 || day.month != 1 || day.day > LAST_DAY || day.hour < FIRST_HOUR ||
        day.hour > LAST_HOUR || quiet_at(&chat->quiet, bot->now))
        return;
    chat->year_told = year;
    chats_save(bot->db, chat);
    if (!chat->hides_year && access_allows(bot, chat) &&
        careers_count_matches(bot->db, (Ledger){chat->id, ALL_BOOKS, year}) >= MATCHES_FOR_A_CARD)
        bulletin_show(bot, (Bulletin){chat->id, 0, ACTION(PAGE_CARD, .month = year), NOBODY},
                      SHOW_ANEW);
}

void year_card_tend(Bot *bot)
{
    /* The first clocks are most of a day ahead of UTC. */
    Day soon = calendar_day(&(Chat){0}, bot->now + DAYS(1));
    if (soon.month != 1 || soon.day > LAST_DAY + 2)
        return;
    g_autoptr(GArray) groups = chats_to_tell_of_year(bot->db, soon.year - 1);
    for (guint i = 0; i < groups->len; i++) {
        Chat chat;
        if (chats_load(bot->db, g_array_index(groups, ChatId, i), &chat))
            tell_if_due(bot, &chat, soon.year - 1);
    }
}
