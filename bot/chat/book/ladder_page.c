#include "bot/chat/book/ladder_page.h"

#include "bot/book/ladder.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/screens/paging.h"

enum { PEOPLE_A_PAGE = 12 };

static void list_rankings(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    g_autoptr(GArray) rankings = ladder_rankings(canvas->db, canvas->chat.id);
    Slice slice = slice_of(rankings->len, canvas->page.slice, PEOPLE_A_PAGE);
    bool all_ranked = true;
    screen_say(screen,
               N_("How often each would win with an average partner, against average players."));
    screen_gap(screen);
    for (guint i = slice.first; i < slice.end; i++) {
        const Ranking *ranking = &g_array_index(rankings, Ranking, i);
        Phrase name = label_by_id(AUDIENCE(canvas), ranking->person);
        if (ranking->rank) {
            Phrase share = phrase_left_to_right(phrase("%d%%", ranking->percent_of_wins).text);
            screen_line(screen, "%d. %s  %s", ranking->rank, name.text,
                        phrase_bold(share.text).text);
            continue;
        }
        if (all_ranked) {
            screen_gap(screen);
            screen_say(screen, N_("Not ranked before ten matches:"));
        }
        all_ranked = false;
        screen_line(screen, "%s · %s", name.text, words_matches(ranking->matches, language).text);
    }
    if (!rankings->len)
        screen_say(screen, N_("No match has been finished yet."));
    slice_buttons(screen, slice, ACTION(PAGE_LADDER));
}

void render_ladder(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(canvas->language, "Ladder"));
    if (canvas->chat.hides_ladder)
        screen_say(screen, N_("This group has hidden its ladder."));
    else if (ladder_is_behind(canvas->db, canvas->chat.id))
        screen_say(screen, N_("I am still working it out. Please look again in a moment."));
    else
        list_rankings(canvas);
    screen_back_and_close(screen, ACTION(PAGE_SCORE));
}
