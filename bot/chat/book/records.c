#include "bot/chat/book/records.h"

#include "bot/chat/book/tally_page.h"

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

static bool render_feat(Canvas *canvas, Holder holder, const char *title, Phrase figure)
{
    Entry entry;
    if (!entries_load(canvas->db, canvas->chat.id, holder.feat.entry, &entry))
        return false;
    screen_gap(canvas->screen);
    screen_title(canvas->screen, "%s", title);
    screen_line(canvas->screen, "%s", words_team(READER(canvas), entry.book, holder.team).text);
    screen_line(canvas->screen, "%s", figure.text);
    screen_line(canvas->screen, "%s",
                words_date(&canvas->chat, entry.ended_at, canvas->language).text);
    return true;
}

static bool render_feats(Canvas *canvas, const GArray *teams)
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
    bool any = render_feat(canvas, round, tr(language, "The biggest round"),
                           words_points(round.feat.points, language));
    any |= render_feat(
        canvas, comeback, tr(language, "The greatest comeback"),
        phrase(trn(language, "Won from %d point behind", "Won from %d points behind", behind),
               behind));
    return any;
}

static int most_shut_outs_first(const void *a, const void *b)
{
    return ((const Tally *)b)->shut_outs - ((const Tally *)a)->shut_outs;
}

static bool render_shut_outs(Canvas *canvas, Book book, GArray *teams)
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
                        words_team(READER(canvas), book, tally->team).text, tally->shut_outs);
    }
    return true;
}

void render_records(Canvas *canvas)
{
    TallyPage page = tally_page_read(canvas);
    g_autoptr(GArray) teams =
        tallies_against(canvas->db, tally_page_ledger(canvas, page), ALL_RIVALS);
    tally_page_heading(canvas, page, tr(canvas->language, "Records"));
    bool any = render_feats(canvas, teams);
    any |= render_shut_outs(canvas, page.book, teams);
    if (!book_has_points(page.book))
        screen_say(canvas->screen, N_("This game is played without points, so it has no records."));
    else if (!any)
        screen_say(canvas->screen, N_("No record has been set yet."));
    tally_page_footer(canvas, page, ACTION(PAGE_SCORE));
}
