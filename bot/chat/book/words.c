#include "bot/chat/book/words.h"

#include "bot/chat/common/rule_words.h"
#include "bot/match/calendar.h"
#include "storage/members.h"

const char *words_book(Book book, const Language *language)
{
    static const PresetId PRESET_OF[BOOK_COUNT] = {
        [BOOK_PARTNERS] = PRESET_PARTNERSHIP,
        [BOOK_LATIN] = PRESET_LATIN,
        [BOOK_ALL_PIPS] = PRESET_ALL_PIPS,
        [BOOK_SIX_LOVE] = PRESET_SIX_LOVE,
        [BOOK_DRAW] = PRESET_DRAW,
    };
    if (book == BOOK_DRAW_PLAYED_ON)
        /* Translators: the draw game when it is played to a target. Up to 16 characters. */
        return tr(language, "Draw for points");
    return rule_words_preset(PRESET_OF[book], language);
}

Phrase words_real_table(Book book, const Language *language)
{
    /* Translators: the name of a game that was played with real tiles, away from the bot. */
    return phrase(tr(language, "%s · played in person"), words_book(book, language));
}

Phrase words_member(BookReader reader, PersonId member)
{
    if (member == THE_ROBOT)
        return phrase_isolated(tr(reader.language, "Robot"));
    if (member == THE_GUEST)
        /* Translators: a player at the real table who is not in the group. */
        return phrase_isolated(tr(reader.language, "Guest"));
    Person person;
    people_load(reader.db, member, &person);
    Phrase name = roster_person_name(&person, reader.language);
    int earlier = members_earlier_namesakes(reader.db, reader.chat->id, &person);
    return earlier ? phrase_isolated(phrase("%s (%d)", name.text, earlier + 1).text) : name;
}

Phrase words_team(BookReader reader, Book book, Team team)
{
    Phrase first = words_member(reader, team.first);
    if (!book_has_pairs(book))
        return first;
    return roster_pair(first.text, words_member(reader, team.second).text, reader.language);
}

Phrase words_won_lost(int won, int lost, const Language *language)
{
    Phrase tally =
        language->right_to_left ? phrase("%d–%d", lost, won) : phrase("%d–%d", won, lost);
    return phrase_left_to_right(tally.text);
}

Phrase words_entry_sides(BookReader reader, const Entry *entry)
{
    bool scored = entry->winner != NO_SIDE && entry->sides[entry->winner].score > 0;
    Phrase lines = {""};
    for (int i = 0; i < entry->side_count; i++) {
        Side side = (MAX(entry->winner, 0) + i) % entry->side_count;
        lines =
            phrase("%s%s%s %s", lines.text, i ? "\n" : "", side == entry->winner ? "🏆" : "▫️",
                   words_team(reader, entry->book, entry->sides[side].team).text);
        if (scored)
            lines = phrase("%s  %d", lines.text, entry->sides[side].score);
    }
    return lines;
}

Phrase words_streak(int streak, const Language *language)
{
    if (streak >= 2)
        return phrase(trn(language, "%d win in a row", "%d wins in a row", streak), streak);
    if (streak <= -2)
        return phrase(trn(language, "%d loss in a row", "%d losses in a row", -streak), -streak);
    return (Phrase){""};
}

Phrase words_points(int points, const Language *language)
{
    return phrase(trn(language, "%d point", "%d points", points), points);
}

static const char *const MONTHS[] = {
    N_("January"), N_("February"), N_("March"),     N_("April"),   N_("May"),      N_("June"),
    N_("July"),    N_("August"),   N_("September"), N_("October"), N_("November"), N_("December"),
};

Phrase words_date(const Chat *chat, Instant instant, const Language *language)
{
    Day day = calendar_day(chat, instant);
    /* Translators: a date: the day, the month's name, the year. */
    return phrase(tr(language, "%d %s %d"), day.day, tr(language, MONTHS[day.month - 1]), day.year);
}
