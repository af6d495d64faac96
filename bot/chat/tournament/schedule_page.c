#include "bot/chat/tournament/schedule_page.h"

#include "bot/chat/common/screens/paging.h"
#include "bot/chat/tournament/entrant_words.h"

enum { FIXTURES_A_PAGE = 6 };

void render_schedule(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Tournament tournament;
    if (!entrant_words_load(canvas, &tournament))
        return;
    Slice slice = slice_of((guint)tournament.fixture_count, canvas->page.slice, FIXTURES_A_PAGE);
    screen_title(screen, "%s", tr(language, "Schedule"));
    for (guint i = slice.first; i < slice.end; i++) {
        const Fixture *fixture = &tournament.fixtures[i];
        const char *state = entrant_fixture_state(fixture, language);
        Phrase title = phrase_bold(phrase(tr(language, "Match %d"), (int)i + 1).text);
        screen_gap(screen);
        screen_line(screen, "%s", state ? phrase("%s · %s", title.text, state).text : title.text);
        entrant_write_fixture(canvas, &tournament, fixture);
    }
    slice_buttons(screen, slice, ACTION(PAGE_SCHEDULE, .tournament = (int)tournament.id));
    if (tournament.stage == STAGE_PLAYING && entrant_viewing(canvas, &tournament) != NO_ENTRANT)
        screen_row_button(screen, tr(language, "Call it off for everyone"),
                          ACTION(PAGE_CALL_OFF, .tournament = (int)tournament.id));
    screen_back_and_close(screen, ACTION(VERB_NONE));
}
