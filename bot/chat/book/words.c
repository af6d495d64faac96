#include "bot/chat/book/words.h"

#include "bot/book/careers.h"
#include "bot/chat/common/words/dates.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/text/names.h"
#include "storage/book/seasons.h"

const char *words_book(Book book, const Language *language)
{
    if (book == BOOK_FIVES_IN_PAIRS)
        /* Translators: All Fives for two teams of two. Up to 16 characters. */
        return tr(language, "Fives in pairs");
    if (book == BOOK_DRAW_PLAYED_ON)
        /* Translators: the draw game when it is played to a target. Up to 16 characters. */
        return tr(language, "Draw for points");
    return rule_words_preset(BOOKS[book].preset, language);
}

Phrase words_real_table(Book book, const Language *language)
{
    /* Translators: the name of a game that was played with real tiles, away from the bot. */
    return phrase(tr(language, "%s · played in person"), words_book(book, language));
}

Phrase words_member(Audience audience, PersonId member)
{
    if (member == THE_ROBOT)
        return phrase_isolated(tr(audience.language, "Robot"));
    if (member == THE_GUEST)
        /* Translators: a player at the real table who is not in the group. */
        return phrase_isolated(tr(audience.language, "Guest"));
    return label_by_id(audience, member);
}

Phrase words_team(Audience audience, Book book, Team team)
{
    Phrase first = words_member(audience, team.first);
    if (!book_has_pairs(book))
        return first;
    return label_pair(first.text, words_member(audience, team.second).text, audience.language);
}

Phrase words_won_lost(int won, int lost, const Language *language)
{
    Phrase tally =
        language->right_to_left ? phrase("%d–%d", lost, won) : phrase("%d–%d", won, lost);
    return phrase_left_to_right(tally.text);
}

char *words_entry_sides(Audience audience, const Entry *entry)
{
    bool scored = entry_has_score(entry);
    GString *lines = g_string_new(NULL);
    for (int i = 0; i < entry->side_count; i++) {
        Side side = (MAX(entry->winner, 0) + i) % entry->side_count;
        g_string_append_printf(lines, "%s%s %s", i ? "\n" : "",
                               side == entry->winner ? "🏆" : "▫️",
                               words_team(audience, entry->book, entry->sides[side].team).text);
        if (scored)
            g_string_append_printf(lines, "  %d", entry->sides[side].score);
    }
    return g_string_free(lines, false);
}

Phrase words_streak(int streak, const Language *language)
{
    if (streak >= 2)
        return phrase(trn(language, "%d win in a row", "%d wins in a row", streak), streak);
    return (Phrase){""};
}

Phrase words_points(int points, const Language *language)
{
    return phrase(trn(language, "%d point", "%d points", points), points);
}

Phrase words_matches(int matches, const Language *language)
{
    return phrase(trn(language, "%d match", "%d matches", matches), matches);
}

Phrase words_period(Audience audience, int period)
{
    Season season;
    if (period == ALL_TIME)
        return phrase("%s", tr(audience.language, "All time"));
    if (period > 0)
        return period_is_month(period) ? month_in_words(period, audience.language)
                                       : phrase("%d", period);
    seasons_load(audience.db, audience.chat, period_season(period), &season);
    return phrase_isolated(name_clean(season.name).text);
}

Phrase words_leaders(Audience audience, const GArray *careers)
{
    enum { MOST_NAMED = 4 };
    guint count = careers_count_leaders(careers);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(count, MOST_NAMED); i++)
        label_list_add(names, label_by_id(audience, g_array_index(careers, Career, i).person).text,
                       audience.language);
    return phrase("%s%s", names->str, count > MOST_NAMED ? "…" : "");
}

Phrase words_comeback(int points, const Language *language)
{
    return phrase(trn(language, "Won from %d point behind", "Won from %d points behind", points),
                  points);
}
