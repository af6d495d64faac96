#include "bot/chat/book/teams.h"

#include "bot/chat/book/tally_page.h"

enum { TEAMS_A_PAGE = 6 };

static Phrase team_name(Canvas *canvas, TallyPage page, Team team)
{
    return words_team(AUDIENCE(canvas), page.book, team);
}

static void describe_team(Canvas *canvas, TallyPage page, const Tally *tally)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_gap(screen);
    tally_line(canvas, team_name(canvas, page, tally->team).text, tally->won, tally->lost);
    Phrase rounds =
        phrase(trn(language, "%d round won", "%d rounds won", tally->rounds), tally->rounds);
    Phrase points = words_points(tally->points, language);
    /* Matches played in person bring no rounds, and perhaps no points. */
    bool has_rounds = tally->rounds && page.book != BOOK_DRAW;
    bool has_points = tally->points && book_has_points(page.book);
    if (has_rounds && has_points)
        screen_line(screen, "%s · %s", rounds.text, points.text);
    else if (has_rounds || has_points)
        screen_line(screen, "%s", has_rounds ? rounds.text : points.text);
    int open = tally->played - tally->won - tally->lost;
    if (open)
        screen_line(screen,
                    trn(language, "%d game with no winner", "%d games with no winner", open), open);
    int streak = entries_streak(canvas->db, canvas->chat.id, page.book, tally->team);
    screen_line(screen, "%s", words_streak(streak, language).text);
}

void render_teams(Canvas *canvas)
{
    TallyPage page = tally_page_read(canvas);
    g_autoptr(GArray) teams =
        tallies_against(canvas->db, tally_page_ledger(canvas, page), ALL_RIVALS);
    Slice slice = slice_of(teams->len, page.slice, TEAMS_A_PAGE);
    tally_page_heading(canvas, page, tr(canvas->language, "Teams"));
    tally_page_caption(canvas, page.period, teams->len, N_("Matches won–lost:"));
    for (guint i = slice.first; i < slice.end; i++)
        describe_team(canvas, page, &g_array_index(teams, Tally, i));
    tally_page_turners(canvas, page, slice);
    tally_page_footer(canvas, page, ACTION(PAGE_BOOK_MORE, .book = (int)page.book));
}

/* Names can be longer than a button, so the buttons are numbered like the list. */
static void offer_teams(Canvas *canvas, TallyPage page)
{
    Screen *screen = canvas->screen;
    g_autoptr(GArray) teams =
        tallies_against(canvas->db, tally_page_ledger(canvas, page), ALL_RIVALS);
    Slice slice = slice_of(teams->len, page.slice, TEAMS_A_PAGE);
    tally_page_caption(canvas, page.period, teams->len, N_("Whose results? Tap a number."));
    for (guint i = slice.first; i < slice.end; i++) {
        TallyPage chosen = {
            .verb = page.verb, .book = page.book, .period = page.period, .has_team = true};
        chosen.team = g_array_index(teams, Tally, i).team;
        screen_line(screen, "%u. %s", i + 1, team_name(canvas, page, chosen.team).text);
        screen_button(screen, phrase("%u", i + 1).text, tally_page_action(chosen));
    }
    tally_page_turners(canvas, page, slice);
    tally_page_footer(canvas, page, ACTION(PAGE_BOOK_MORE, .book = (int)page.book));
}

static void describe_rivalry(Canvas *canvas, TallyPage page, const Tally *theirs)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Tally ours = tallies_load(canvas->db, theirs->ledger, page.team, theirs->team);
    screen_gap(screen);
    screen_line(screen, tr(language, "Against %s"), team_name(canvas, page, theirs->team).text);
    /* Translators: here and in the next two, %s is such as "3–1". */
    screen_line(screen, tr(language, "Matches: %s"),
                phrase_bold(words_won_lost(ours.won, ours.lost, language).text).text);
    if (page.book != BOOK_DRAW && (ours.rounds || theirs->rounds))
        screen_line(screen, tr(language, "Rounds: %s"),
                    words_won_lost(ours.rounds, theirs->rounds, language).text);
    if (book_has_points(page.book) && (ours.points || theirs->points))
        screen_line(screen, tr(language, "Points: %s"),
                    words_won_lost(ours.points, theirs->points, language).text);
}

void render_rivals(Canvas *canvas)
{
    TallyPage page = tally_page_read(canvas);
    tally_page_heading(canvas, page, tr(canvas->language, "Head to head"));
    Ledger all_time = {canvas->chat.id, page.book, ALL_TIME};
    page.has_team =
        page.has_team && tallies_load(canvas->db, all_time, page.team, ALL_RIVALS).played > 0;
    if (!page.has_team) {
        offer_teams(canvas, page);
        return;
    }
    g_autoptr(GArray) rivals =
        tallies_against(canvas->db, tally_page_ledger(canvas, page), page.team);
    Slice slice = slice_of(rivals->len, page.slice, TEAMS_A_PAGE);
    screen_title(canvas->screen, "%s", team_name(canvas, page, page.team).text);
    tally_page_caption(canvas, page.period, rivals->len, NULL);
    for (guint i = slice.first; i < slice.end; i++)
        describe_rivalry(canvas, page, &g_array_index(rivals, Tally, i));
    tally_page_turners(canvas, page, slice);
    tally_page_footer(canvas, page,
                      page_with_period(ACTION(PAGE_RIVALS, .book = (int)page.book), page.period));
}
