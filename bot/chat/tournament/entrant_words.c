#include "bot/chat/tournament/entrant_words.h"

#include "bot/match/fixture.h"
#include "bot/match/standings.h"
#include "bot/match/tournament.h"
#include "storage/book/joins.h"

bool entrant_words_load(Canvas *canvas, Tournament *tournament)
{
    if (tournaments_load(canvas->db, canvas->page.tournament, tournament) &&
        tournament->chat == canvas->chat.id)
        return true;
    screen_say(canvas->screen, N_("That tournament is over."));
    if (post_is_shared_page(canvas->post))
        canvas->screen->is_final = true;
    else
        screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
    return false;
}

int entrant_viewing(const Canvas *canvas, const Tournament *tournament)
{
    return tournament_find(tournament,
                           joins_resolve(canvas->db, tournament->chat, canvas->viewer.id));
}

static Phrase name_of(Canvas *canvas, const Tournament *tournament, int entrant)
{
    if (entrant == NO_ENTRANT || entrant >= tournament->entrant_count)
        return phrase_isolated(tournament->at_real_table ? tr(canvas->language, "Guest")
                                                         : tr(canvas->language, "Robot"));
    return label_by_id(AUDIENCE(canvas), tournament->entrants[entrant].person);
}

Phrase entrant_row_name(Canvas *canvas, const Tournament *tournament, int entrant)
{
    Phrase first = name_of(canvas, tournament, entrant);
    if (standings_row_size(tournament) == 1)
        return first;
    return label_pair(first.text, name_of(canvas, tournament, entrant + 1).text, canvas->language);
}

Phrase entrant_row_winners(Canvas *canvas, const Tournament *tournament, int entrant)
{
    int last = MIN(entrant + standings_row_size(tournament), tournament->entrant_count) - 1;
    bool first_won = tournament->entrants[entrant].is_winner;
    if (first_won != tournament->entrants[last].is_winner)
        return name_of(canvas, tournament, first_won ? entrant : last);
    return first_won ? entrant_row_name(canvas, tournament, entrant) : phrase("%s", "");
}

/* As the standings count it: a robot or a guest, for someone who is not there. */
static Phrase player_name(Canvas *canvas, const Tournament *tournament, const Fixture *fixture,
                          Seat seat)
{
    int entrant = fixture->pairing.entrants[seat];
    bool is_named = entrant != NO_ENTRANT && (fixture->state == FIXTURE_SKIPPED ||
                                              fixture_people(tournament, fixture) & 1U << entrant);
    return name_of(canvas, tournament, is_named ? entrant : NO_ENTRANT);
}

Phrase entrant_pair(Canvas *canvas, const Tournament *tournament, const Fixture *fixture, Side side)
{
    return label_pair(player_name(canvas, tournament, fixture, side).text,
                      player_name(canvas, tournament, fixture, seat_partner(side)).text,
                      canvas->language);
}

const char *entrant_fixture_state(const Fixture *fixture, const Language *language)
{
    static const char *const STATES[] = {
        /* Translators: here and in the next three, what has become of a tournament's match. */
        [FIXTURE_WAITING] = N_("to come"),
        [FIXTURE_PLAYING] = N_("now playing"),
        [FIXTURE_CUT_SHORT] = N_("ended early"),
        [FIXTURE_SKIPPED] = N_("skipped"),
    };
    const char *state = fixture->state < G_N_ELEMENTS(STATES) ? STATES[fixture->state] : NULL;
    return state ? tr(language, state) : NULL;
}

void entrant_write_fixture(Canvas *canvas, const Tournament *tournament, const Fixture *fixture)
{
    bool is_played = fixture->state == FIXTURE_PLAYED;
    for (Side side = 0; side < 2; side++) {
        Phrase pair = entrant_pair(canvas, tournament, fixture, side);
        if (is_played && (fixture->score[0] || fixture->score[1]))
            pair = phrase("%s  %d", pair.text, fixture->score[side]);
        screen_line(canvas->screen, "%s %s",
                    is_played && fixture->winner == side ? "🏆" : roster_colour(side), pair.text);
    }
}
