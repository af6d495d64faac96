#include "bot/web/views/address.h"

#include <inttypes.h>

Phrase address_of_chat(const Chat *chat)
{
    return phrase("chats/%" PRId64, chat->is_private ? OWN_CHAT : chat->id);
}

static Phrase address_at_table(Action page)
{
    Phrase table = phrase("tables/%" PRId64, page.key);
    if (page.verb == PAGE_SCORE || page.verb == PAGE_MATCH)
        return phrase("%s/score", table.text);
    if (page.verb == PAGE_REPLAY)
        return phrase("%s/rounds/%d?move=%d", table.text, page.round, page.move);
    return page.verb == VERB_BOARD ? table : (Phrase){""};
}

Phrase address_of(const Canvas *canvas, Action page)
{
    if (page.key)
        return address_at_table(page);
    Phrase chat = address_of_chat(&canvas->chat);
    switch (page.verb) {
    case PAGE_SCORE:
        return phrase("%s/book", chat.text);
    case PAGE_PEOPLE:
        return phrase("%s/book?game=%d&month=%d&season=%d", chat.text, page.book, page.month,
                      page.season);
    case PAGE_HISTORY:
        return phrase("%s/history?person=%d&month=%d&season=%d&page=%d", chat.text, page.member,
                      page.month, page.season, page.slice);
    case PAGE_PROFILE:
        return phrase("%s/people/%d", chat.text, page.member);
    case PAGE_MATCH:
        return phrase("%s/matches/%d", chat.text, page.entry);
    case PAGE_PUZZLE:
        return phrase("%s/puzzle?date=%d&match=%d&round=%d", chat.text, page.date, page.game,
                      page.round);
    case PAGE_PAD:
        return phrase("%s/pads/%d", chat.text, page.pad);
    case PAGE_TOURNAMENT:
        return page.tournament ? phrase("%s/tournaments/%d", chat.text, page.tournament)
                               : (Phrase){""};
    default:
        return (Phrase){""};
    }
}

void address_add(cJSON *object, const Canvas *canvas, Action page)
{
    cJSON_AddStringToObject(object, "go", address_of(canvas, page).text);
}
