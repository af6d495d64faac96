#include "bot/chat/puzzle/puzzle_words.h"

#include "bot/book/calendar.h"
#include "bot/book/streak.h"
#include "bot/chat/common/words/dates.h"
#include "bot/text/tiles.h"
#include "core/puzzle/daily.h"

enum { SOLVERS_NAMED = 10 };

const char *puzzle_seat_name(Seat seat, const Language *language)
{
    static const char *const NAMES[MAX_SEATS] = {
        N_("You"),
        /* Translators: the name of the opponent on one's right, who plays next. */
        N_("Right"), N_("Partner"),
        /* Translators: the name of the opponent on one's left. */
        N_("Left")};
    return tr(language, NAMES[seat]);
}

Phrase puzzle_date(int date, const Language *language)
{
    const Chat universal = {0};
    return date_in_words(&universal, calendar_noon(&universal, date), language);
}

Phrase puzzle_dated_title(const Asked *asked, const Language *language)
{
    return asked->page.game ? phrase("%s", tr(language, "A puzzle from your own table"))
                            : phrase(tr(language, "The puzzle of %s"),
                                     puzzle_date(asked->page.date, language).text);
}

Phrase puzzle_subtitle(const Asked *asked, const Language *language)
{
    /* Translators: how hard a puzzle is. */
    static const char *const LEVELS[] = {N_("gentle"), N_("middling"), N_("tough")};
    const char *level = tr(language, LEVELS[daily_level(calendar_day_number(asked->page.date))]);
    const char *practice = tr(language, "for practice");
    return asked->page.game   ? phrase("%s", practice)
           : asked->is_todays ? phrase("%s", level)
                              : phrase("%s · %s", level, practice);
}

Phrase puzzle_passes(const Round *round, Seat seat, const Language *language)
{
    SeatView view = view_of(round, NULL, SOLVER_SEAT);
    g_autoptr(GString) numbers = g_string_new(NULL);
    for (int number = 0; number < SUIT_COUNT; number++) {
        if (view_passed_on(&view, seat) >> number & 1)
            label_list_add(numbers, phrase("%d", number).text, language);
    }
    return phrase("%s", numbers->str);
}

static Phrase move_in_words(Move move, const Language *language)
{
    return move.touching == move.open
               ? tile_text(move)
               : phrase(tr(language, "%s on the %d"), tile_text(move).text, move.touching);
}

Phrase puzzle_verdict(const Puzzle *puzzle, Move move, const Language *language)
{
    Phrase answer = move_in_words(puzzle->answer, language);
    if (move_equals(move, puzzle->answer))
        return phrase(tr(language, "✅ Well done! %s is sure to win."), answer.text);
    return phrase(tr(language, "❌ %s can lose. The sure move is %s."),
                  move_in_words(move, language).text, answer.text);
}

Phrase puzzle_turn(const Turn *turn, const Language *language)
{
    const char *name = puzzle_seat_name(turn->seat, language);
    Phrase tile = tile_text(turn->move);
    if (turn->seat == SOLVER_SEAT)
        return turn_lays_tile(turn) ? phrase(tr(language, "You play %s."), tile.text)
                                    : phrase("%s", tr(language, "You must pass."));
    return turn_lays_tile(turn) ? phrase(tr(language, "%s plays %s."), name, tile.text)
                                : phrase(tr(language, "%s must pass."), name);
}

Phrase puzzle_ending(const Round *finished, const Language *language)
{
    Outcome outcome = finished->outcome;
    if (outcome.side == NO_SIDE)
        return phrase(
            "%s", tr(language, "The game is blocked, and the lightest hands tie. Nobody wins."));
    const char *name = puzzle_seat_name(outcome.seat, language);
    bool is_hers = outcome.seat == SOLVER_SEAT;
    if (outcome.ending == ENDING_OUT)
        return is_hers ? phrase("%s", tr(language, "You go out first."))
                       : phrase(tr(language, "%s goes out first."), name);
    return is_hers
               ? phrase("%s", tr(language, "The game is blocked, and you have the lightest hand."))
               : phrase(tr(language, "The game is blocked, and %s has the lightest hand."), name);
}

void puzzle_say_solvers(Canvas *canvas, const Asked *asked)
{
    const Language *language = canvas->language;
    Audience audience = {canvas->db, asked->page.game ? asked->home : canvas->chat.id, language};
    if (asked->finder)
        screen_line(canvas->screen, tr(language, "👏 %s found it at the table."),
                    label_by_id(audience, asked->finder).text);
    g_autoptr(GArray) solvers = puzzles_solvers(canvas->db, canvas->chat.id, asked->page.date);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(solvers->len, canvas->terse ? 1 : SOLVERS_NAMED); i++)
        label_list_add(names, label_by_id(audience, g_array_index(solvers, PersonId, i)).text,
                       language);
    if (solvers->len > (canvas->terse ? 1 : SOLVERS_NAMED))
        label_list_add(names, "…", language);
    if (solvers->len)
        screen_line(canvas->screen, tr(language, "✅ Solved by %s"), names->str);
    int days = asked->is_todays ? streak_length(canvas->db, &canvas->chat, canvas->bot->now) : 0;
    if (days > 1)
        screen_line(canvas->screen, trn(language, "🔥 %d day in a row", "🔥 %d days in a row", days),
                    days);
}

void puzzle_say_not_ready(Canvas *canvas, const Asked *asked)
{
    canvas->screen->is_pending = asked->state == PUZZLE_PENDING;
    screen_say(canvas->screen, canvas->screen->is_pending
                                   ? N_("I am setting up the puzzle. One moment…")
                                   : N_("Sorry, I do not have that puzzle."));
}
