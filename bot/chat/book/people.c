#include "bot/chat/book/people.h"

#include "bot/book/careers.h"
#include "bot/chat/book/name_picker.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/screens/parts.h"

void people_list(Canvas *canvas, const GArray *careers, Action turn)
{
    Slice slice = slice_of(careers->len, turn.slice, NAMES_A_PAGE);
    g_autoptr(GArray) people = g_array_new(false, false, sizeof(PersonId));
    for (guint i = 0; i < careers->len; i++) {
        const Career *career = &g_array_index(careers, Career, i);
        g_array_append_val(people, career->person);
        if (i >= slice.first && i < slice.end)
            tally_line(canvas, words_member(AUDIENCE(canvas), career->person).text, career->won,
                       career->lost);
    }
    name_picker_among(
        canvas, people,
        (NamePicker){.slice = slice.number, .pick = ACTION(PAGE_PROFILE), .turn = turn});
}

void people_card_button(Canvas *canvas, Action card)
{
    /* A terminal shows no picture. */
    if (canvas->bot->username)
        part_button(canvas, "🖼", N_("Picture"), card);
}

void render_people(Canvas *canvas)
{
    TallyPage page = tally_page_read(canvas);
    g_autoptr(GArray) careers = careers_of(canvas->db, tally_page_ledger(canvas, page));
    tally_page_heading(canvas, page, tr(canvas->language, "People"));
    tally_page_caption(canvas, page.period, careers->len, N_("Matches won–lost:"));
    people_list(canvas, careers, tally_page_action(page));
    if (page.period != ALL_TIME && careers->len)
        people_card_button(canvas, page_with_period(ACTION(VERB_CARD), page.period));
    else if (!canvas->is_away)
        screen_button(canvas->screen, tr(canvas->language, "Who is who"), ACTION(PAGE_WHO));
    tally_page_footer(canvas, page, ACTION(PAGE_SCORE));
}
