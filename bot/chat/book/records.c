/* The best that any team has done. */
#include "bot/chat/book/calendar.h"
#include "bot/chat/book/leaf.h"
#include "bot/chat/book/pages.h"

enum { SHUT_OUT_TEAMS = 5 };

typedef struct {
    Feat feat;
    Team team;
} Holder;

static void challenge(Holder *holder, Feat feat, Team team)
{
    Feat held = holder->feat;
    if (feat.points > held.points || (feat.points == held.points && feat.entry < held.entry))
        *holder = (Holder){feat, team};
}

static bool draw_feat(Canvas *canvas, Holder holder, const char *title, Phrase figure)
{
    Entry entry;
    if (!entries_load(canvas->db, canvas->chat.id, holder.feat.entry, &entry))
        return false;
    screen_gap(canvas->screen);
    screen_title(canvas->screen, "%s", title);
    screen_line(canvas->screen, "%s", words_team(READING(canvas), entry.book, holder.team).text);
    screen_line(canvas->screen, "%s", figure.text);
    screen_line(canvas->screen, "%s",
                calendar_date(&canvas->chat, entry.ended_at, canvas->language).text);
    return true;
}

static bool draw_feats(Canvas *canvas, const GArray *teams)
{
    const Language *language = canvas->language;
    Holder round = {0};
    Holder comeback = {0};
    for (guint i = 0; i < teams->len; i++) {
        const Tally *tally = &g_array_index(teams, Tally, i);
        challenge(&round, tally->best_round, tally->team);
        challenge(&comeback, tally->comeback, tally->team);
    }
    int behind = comeback.feat.points;
    bool any = draw_feat(canvas, round, tr(language, "The biggest round"),
                         words_points(round.feat.points, language));
    any |= draw_feat(
        canvas, comeback, tr(language, "The greatest comeback"),
        phrase(trn(language, "Won from %d point behind", "Won from %d points behind", behind),
               behind));
    return any;
}

static int most_shut_outs_first(const void *a, const void *b)
{
    return ((const Tally *)b)->shut_outs - ((const Tally *)a)->shut_outs;
}

static bool draw_shut_outs(Canvas *canvas, Book book, GArray *teams)
{
    g_array_sort(teams, most_shut_outs_first);
    if (!teams->len || !g_array_index(teams, Tally, 0).shut_outs)
        return false;
    screen_gap(canvas->screen);
    screen_title(canvas->screen, "%s", tr(canvas->language, "Shut-outs"));
    screen_say(canvas->screen, N_("Wins where nobody else scored:"));
    for (guint i = 0; i < MIN(teams->len, SHUT_OUT_TEAMS); i++) {
        const Tally *tally = &g_array_index(teams, Tally, i);
        if (tally->shut_outs)
            screen_line(canvas->screen, "%s  %d",
                        words_team(READING(canvas), book, tally->team).text, tally->shut_outs);
    }
    return true;
}

void draw_records(Canvas *canvas)
{
    Leaf leaf = leaf_read(canvas);
    g_autoptr(GArray) teams = tallies_against(canvas->db, leaf_ledger(canvas, leaf), ALL_RIVALS);
    leaf_heading(canvas, leaf, tr(canvas->language, "Records"));
    bool any = draw_feats(canvas, teams);
    any |= draw_shut_outs(canvas, leaf.book, teams);
    if (!book_has_points(leaf.book))
        screen_say(canvas->screen, N_("This game is played without points, so it has no records."));
    else if (!any)
        screen_say(canvas->screen, N_("No record has been set yet."));
    leaf_footer(canvas, leaf, ACTION(PAGE_SCORE));
}
