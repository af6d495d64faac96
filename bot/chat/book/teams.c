/* The teams' tallies: against everyone, and head to head. */
#include "bot/chat/book/leaf.h"
#include "bot/chat/book/pages.h"

enum { TEAMS_A_PAGE = 6 };

static Phrase team_name(Canvas *canvas, Leaf leaf, Team team)
{
    return words_team(READING(canvas), leaf.book, team);
}

static void describe_team(Canvas *canvas, Leaf leaf, const Tally *tally)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_gap(screen);
    leaf_tally_line(canvas, team_name(canvas, leaf, tally->team).text, tally->won, tally->lost);
    Phrase rounds =
        phrase(trn(language, "%d round won", "%d rounds won", tally->rounds), tally->rounds);
    Phrase points = words_points(tally->points, language);
    /* Matches played in person bring no rounds, and perhaps no points. */
    bool has_rounds = tally->rounds && leaf.book != BOOK_DRAW;
    bool has_points = tally->points && book_has_points(leaf.book);
    if (has_rounds && has_points)
        screen_line(screen, "%s · %s", rounds.text, points.text);
    else if (has_rounds || has_points)
        screen_line(screen, "%s", has_rounds ? rounds.text : points.text);
    int open = tally->played - tally->won - tally->lost;
    if (open)
        screen_line(screen,
                    trn(language, "%d game with no winner", "%d games with no winner", open), open);
    int streak = entries_streak(canvas->db, canvas->chat.id, leaf.book, tally->team);
    screen_line(screen, "%s", words_streak(streak, language).text);
}

void draw_teams(Canvas *canvas)
{
    Leaf leaf = leaf_read(canvas);
    g_autoptr(GArray) teams = tallies_against(canvas->db, leaf_ledger(canvas, leaf), ALL_RIVALS);
    Slice slice = slice_of(teams->len, leaf.page, TEAMS_A_PAGE);
    leaf_heading(canvas, leaf, tr(canvas->language, "Teams"));
    leaf_caption(canvas, leaf.span, teams->len, N_("Matches won–lost:"));
    for (guint i = slice.first; i < slice.end; i++)
        describe_team(canvas, leaf, &g_array_index(teams, Tally, i));
    leaf_page_buttons(canvas, leaf, slice);
    leaf_footer(canvas, leaf, ACTION(PAGE_SCORE));
}

/* Names can be longer than a button, so the buttons are numbered like the list. */
static void offer_teams(Canvas *canvas, Leaf leaf)
{
    Screen *screen = canvas->screen;
    g_autoptr(GArray) teams = tallies_against(canvas->db, leaf_ledger(canvas, leaf), ALL_RIVALS);
    Slice slice = slice_of(teams->len, leaf.page, TEAMS_A_PAGE);
    leaf_caption(canvas, leaf.span, teams->len, N_("Whose results? Tap a number."));
    for (guint i = slice.first; i < slice.end; i++) {
        Leaf chosen = {.verb = leaf.verb, .book = leaf.book, .span = leaf.span, .has_team = true};
        chosen.team = g_array_index(teams, Tally, i).team;
        screen_line(screen, "%u. %s", i + 1, team_name(canvas, leaf, chosen.team).text);
        screen_button(screen, phrase("%u", i + 1).text, leaf_action(chosen));
    }
    leaf_page_buttons(canvas, leaf, slice);
    leaf_footer(canvas, leaf, ACTION(PAGE_SCORE));
}

static void describe_rivalry(Canvas *canvas, Leaf leaf, const Tally *theirs)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Tally ours = tallies_load(canvas->db, theirs->ledger, leaf.team, theirs->team);
    screen_gap(screen);
    screen_line(screen, tr(language, "Against %s"), team_name(canvas, leaf, theirs->team).text);
    /* Translators: here and in the next two, %s is such as "3–1". */
    screen_line(screen, tr(language, "Matches: %s"),
                phrase_bold(words_won_lost(ours.won, ours.lost, language).text).text);
    if (leaf.book != BOOK_DRAW && (ours.rounds || theirs->rounds))
        screen_line(screen, tr(language, "Rounds: %s"),
                    words_won_lost(ours.rounds, theirs->rounds, language).text);
    if (book_has_points(leaf.book) && (ours.points || theirs->points))
        screen_line(screen, tr(language, "Points: %s"),
                    words_won_lost(ours.points, theirs->points, language).text);
}

void draw_rivals(Canvas *canvas)
{
    Leaf leaf = leaf_read(canvas);
    leaf_heading(canvas, leaf, tr(canvas->language, "Head to head"));
    Ledger all_time = {canvas->chat.id, leaf.book, ALL_TIME};
    leaf.has_team =
        leaf.has_team && tallies_load(canvas->db, all_time, leaf.team, ALL_RIVALS).played > 0;
    if (!leaf.has_team) {
        offer_teams(canvas, leaf);
        return;
    }
    g_autoptr(GArray) rivals = tallies_against(canvas->db, leaf_ledger(canvas, leaf), leaf.team);
    Slice slice = slice_of(rivals->len, leaf.page, TEAMS_A_PAGE);
    screen_title(canvas->screen, "%s", team_name(canvas, leaf, leaf.team).text);
    leaf_caption(canvas, leaf.span, rivals->len, NULL);
    for (guint i = slice.first; i < slice.end; i++)
        describe_rivalry(canvas, leaf, &g_array_index(rivals, Tally, i));
    leaf_page_buttons(canvas, leaf, slice);
    leaf_footer(canvas, leaf, ACTION(PAGE_RIVALS, 0, {(int)leaf.book, (int)leaf.span}));
}
