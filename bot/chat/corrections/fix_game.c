#include "bot/chat/corrections/fix_game.h"

#include "bot/chat/book/book_picker.h"
#include "bot/chat/book/words.h"
#include "bot/chat/corrections/real_match.h"
#include "bot/chat/pad/pad_words.h"

static Book book_of_match(const RealMatch *match)
{
    return match->pad.id ? match->pad.book : match->entry.book;
}

/* The new game must have sides of the same size, and count points the same way. */
static bool suits(const RealMatch *match, Book book)
{
    Book own = book_of_match(match);
    return book < BOOK_COUNT && book_has_pairs(book) == book_has_pairs(own) &&
           (book_has_points(book) == book_has_points(own) ||
            (!match->pad.id && !entry_has_score(&match->entry)));
}

static bool has_target(const RealMatch *match)
{
    return match->pad.id && book_has_points(match->pad.book);
}

static Phrase game_in_words(const RealMatch *match, const Language *language)
{
    const char *game = words_book(book_of_match(match), language);
    return has_target(match)
               ? phrase("%s · %s", game, pad_length_in_words(&match->pad, language).text)
               : phrase("%s", game);
}

void render_fix_game(Canvas *canvas)
{
    static const int TARGETS[] = {50, DEFAULT_TARGET, 150, 200};
    Screen *screen = canvas->screen;
    RealMatch match;
    if (!real_match_for_page(canvas, &match))
        return;
    screen_title(screen, "%s", game_in_words(&match, canvas->language).text);
    screen_say(screen, N_("Which game did you play? Each has its own tallies."));
    unsigned books = 0;
    for (Book book = 0; book < BOOK_COUNT; book++)
        books |= (unsigned)suits(&match, book) << book;
    book_picker(canvas, books, book_of_match(&match), real_match_action(&match, VERB_FIX_GAME));
    Action choice = real_match_action(&match, VERB_FIX_TARGET);
    for (size_t i = 0; has_target(&match) && i < G_N_ELEMENTS(TARGETS); i++) {
        choice.points = TARGETS[i];
        screen_choice(screen, phrase("%d", TARGETS[i]).text, match.pad.target == TARGETS[i],
                      choice);
    }
    screen_back_and_close(screen, real_match_home(&match));
}

static void change(Request *request, const RealMatch *before, RealMatch *match)
{
    const Language *language = real_match_audience(request).language;
    Phrase was = game_in_words(before, language);
    Phrase is = game_in_words(match, language);
    if (g_str_equal(was.text, is.text))
        request_toast(request, tr(request->language, "That is what it says already."));
    else if (real_match_save(request, before, match))
        real_match_announce(request, match, was.text, is.text);
}

void handle_fix_game(Request *request)
{
    RealMatch before;
    Book book = (Book)request->action.book;
    if (!real_match_may_change(request, request->action, &before))
        return;
    RealMatch match = before;
    match.pad.book = match.entry.book = book;
    if (suits(&before, book))
        change(request, &before, &match);
    else
        request_refuse_button(request);
}

void handle_fix_target(Request *request)
{
    RealMatch before;
    if (!real_match_may_change(request, request->action, &before))
        return;
    RealMatch match = before;
    match.pad.target = request->action.points;
    if (has_target(&before) && match.pad.target >= 1 && match.pad.target <= MAX_TARGET)
        change(request, &before, &match);
    else
        request_refuse_button(request);
}
