#include "bot/chat/book/people.h"

#include "bot/book/careers.h"
#include "bot/chat/book/tally_page.h"

enum { PEOPLE_A_PAGE = 8 };

static void describe(Canvas *canvas, TallyPage page, const Career *career)
{
    Partnership best = career->best;
    if (book_has_pairs(page.book))
        screen_gap(canvas->screen);
    tally_line(canvas, words_member(AUDIENCE(canvas), career->person).text, career->won,
               career->lost);
    if (!best.won)
        return;
    /* Translators: the partner's name, then the matches that the two won and lost, as "3–1". */
    screen_line(canvas->screen, tr(canvas->language, "Best partner: %s, %s"),
                words_member(AUDIENCE(canvas), best.partner).text,
                words_won_lost(best.won, best.lost, canvas->language).text);
}

void render_people(Canvas *canvas)
{
    TallyPage page = tally_page_read(canvas);
    g_autoptr(GArray) careers = careers_of(canvas->db, tally_page_ledger(canvas, page));
    Slice slice = slice_of(careers->len, page.slice, PEOPLE_A_PAGE);
    tally_page_heading(canvas, page, tr(canvas->language, "People"));
    tally_page_caption(canvas, page.span, careers->len, N_("Matches won–lost:"));
    for (guint i = slice.first; i < slice.end; i++)
        describe(canvas, page, &g_array_index(careers, Career, i));
    tally_page_turners(canvas, page, slice);
    if (!canvas->is_away)
        screen_button(canvas->screen, tr(canvas->language, "Who is who"), ACTION(PAGE_WHO));
    tally_page_footer(canvas, page, ACTION(PAGE_SCORE));
}
