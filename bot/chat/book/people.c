#include "bot/chat/book/people.h"

#include "bot/chat/book/tally_page.h"

enum { PEOPLE_A_PAGE = 8 };

typedef struct {
    PersonId person;
    int won;
    int lost;
    const Tally *best_team; /* NULL until they have won */
} Career;

/* The share of wins, with one win and one loss added so that a lucky 1–0 does not beat 9–1. */
static double form_of(const Tally *tally)
{
    return (tally->won + 1.0) / (tally->won + tally->lost + 2.0);
}

static void credit(GArray *careers, PersonId person, const Tally *team)
{
    if (person == THE_ROBOT || person == THE_GUEST)
        return;
    guint i = 0;
    while (i < careers->len && g_array_index(careers, Career, i).person != person)
        i++;
    if (i == careers->len)
        g_array_append_vals(careers, &(Career){.person = person}, 1);
    Career *career = &g_array_index(careers, Career, i);
    career->won += team->won;
    career->lost += team->lost;
    if (team->won && (!career->best_team || form_of(team) > form_of(career->best_team)))
        career->best_team = team;
}

static int most_wins_first(const void *first, const void *second)
{
    const Career *a = first;
    const Career *b = second;
    return a->won != b->won ? b->won - a->won : a->lost - b->lost;
}

static void describe(Canvas *canvas, TallyPage page, const Career *career)
{
    const Tally *best = career->best_team;
    if (book_has_pairs(page.book))
        screen_gap(canvas->screen);
    tally_line(canvas, words_member(AUDIENCE(canvas), career->person).text, career->won,
               career->lost);
    if (!best || !book_has_pairs(page.book))
        return;
    PersonId partner = best->team.first == career->person ? best->team.second : best->team.first;
    /* Translators: the partner's name, then the matches that the two won and lost, as "3–1". */
    screen_line(canvas->screen, tr(canvas->language, "Best partner: %s, %s"),
                words_member(AUDIENCE(canvas), partner).text,
                words_won_lost(best->won, best->lost, canvas->language).text);
}

void render_people(Canvas *canvas)
{
    TallyPage page = tally_page_read(canvas);
    g_autoptr(GArray) teams =
        tallies_against(canvas->db, tally_page_ledger(canvas, page), ALL_RIVALS);
    g_autoptr(GArray) careers = g_array_new(false, false, sizeof(Career));
    for (guint i = 0; i < teams->len; i++) {
        const Tally *team = &g_array_index(teams, Tally, i);
        credit(careers, team->team.first, team);
        credit(careers, team->team.second, team);
    }
    g_array_sort(careers, most_wins_first);

    Slice slice = slice_of(careers->len, page.number, PEOPLE_A_PAGE);
    tally_page_heading(canvas, page, tr(canvas->language, "People"));
    tally_page_caption(canvas, page.span, careers->len, N_("Matches won–lost:"));
    for (guint i = slice.first; i < slice.end; i++)
        describe(canvas, page, &g_array_index(careers, Career, i));
    tally_page_turners(canvas, page, slice);
    screen_button(canvas->screen, tr(canvas->language, "Who is who"), ACTION(PAGE_WHO));
    tally_page_footer(canvas, page, ACTION(PAGE_SCORE));
}
