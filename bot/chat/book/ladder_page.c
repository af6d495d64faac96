#include "bot/chat/book/ladder_page.h"

#include <math.h>

#include "bot/book/ladder.h"
#include "bot/chat/common/paging.h"
#include "storage/refilings.h"

enum { PEOPLE_A_PAGE = 12 };

static int ranked_first(const void *first, const void *second)
{
    const Rung *a = first;
    const Rung *b = second;
    int a_matches = MIN(a->matches, MATCHES_TO_BE_RANKED);
    int b_matches = MIN(b->matches, MATCHES_TO_BE_RANKED);
    if (a_matches != b_matches)
        return b_matches - a_matches;
    /* The order of those who are not ranked must not tell their ratings. */
    return a_matches < MATCHES_TO_BE_RANKED ? (a->person > b->person) - (a->person < b->person) : 0;
}

static void list_rungs(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    g_autoptr(GArray) rungs = ratings_of_chat(canvas->db, canvas->chat.id);
    g_array_sort(rungs, ranked_first);
    Slice slice = slice_of(rungs->len, canvas->page.page, PEOPLE_A_PAGE);
    bool all_ranked = true;
    screen_say(screen,
               N_("How often each would win with an average partner, against average players."));
    screen_gap(screen);
    for (guint i = slice.first; i < slice.end; i++) {
        const Rung *rung = &g_array_index(rungs, Rung, i);
        Phrase name = label_by_id(AUDIENCE(canvas), rung->person);
        if (rung->matches >= MATCHES_TO_BE_RANKED) {
            Phrase share = phrase_left_to_right(
                phrase("%ld%%", lround(100 * rating_share_of_wins(rung->rating))).text);
            screen_line(screen, "%u. %s  %s", i + 1, name.text, phrase_bold(share.text).text);
            continue;
        }
        if (all_ranked) {
            screen_gap(screen);
            screen_say(screen, N_("Not ranked before ten matches:"));
        }
        all_ranked = false;
        screen_line(
            screen, "%s · %s", name.text,
            phrase(trn(language, "%d match", "%d matches", rung->matches), rung->matches).text);
    }
    if (!rungs->len)
        screen_say(screen, N_("No match has been finished yet."));
    slice_buttons(screen, slice, ACTION(PAGE_LADDER));
}

void render_ladder(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(canvas->language, "Ladder"));
    if (canvas->chat.hides_ladder)
        screen_say(screen, N_("This group has hidden its ladder."));
    else if (ratings_are_behind(canvas->db, canvas->chat.id) ||
             refilings_is_under_way(canvas->db, canvas->chat.id))
        screen_say(screen, N_("I am still working it out. Please look again in a moment."));
    else
        list_rungs(canvas);
    screen_back_and_close(screen, ACTION(PAGE_SCORE));
}
