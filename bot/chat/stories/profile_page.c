#include "bot/chat/stories/profile_page.h"

#include "bot/book/ladder.h"
#include "bot/book/profile.h"
#include "bot/chat/book/my_books.h"
#include "bot/chat/book/people.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/stories/grade_page.h"
#include "storage/book/joins.h"
#include "storage/puzzles.h"

enum { PARTNERS_A_PAGE = 12, GROUPS_LISTED = 5 };

static Phrase name_of(const Canvas *canvas, const Relation *relation)
{
    return words_member((Audience){canvas->db, relation->chat, canvas->language}, relation->other);
}

static void describe_form(Canvas *canvas, const Profile *profile, bool knows_streak)
{
    const Language *language = canvas->language;
    g_autoptr(GString) marks = g_string_new(NULL);
    for (guint i = 0; i < profile->form->len; i++)
        g_string_prepend(marks, g_array_index(profile->form, Result, i).won ? "🏆" : "▫️");
    if (marks->len)
        /* Translators: a cup for each recent win and a square for each loss, the latest last. */
        screen_line(canvas->screen, tr(language, "Lately: %s"), marks->str);
    if (knows_streak && profile->longest_streak >= 2)
        /* Translators: then such as "6 wins in a row". */
        screen_line(canvas->screen, tr(language, "Best run: %s"),
                    words_streak(profile->longest_streak, language).text);
}

static void describe_opponent(Canvas *canvas, const char *title, const Relation *opponent)
{
    if (!opponent)
        return;
    screen_gap(canvas->screen);
    screen_title(canvas->screen, "%s", title);
    tally_line(canvas, name_of(canvas, opponent).text, opponent->won, opponent->lost);
}

static void describe_others(Canvas *canvas, const Profile *profile, Slice slice)
{
    const Relation *best = profile_best(profile->partners);
    screen_gap(canvas->screen);
    if (profile->partners->len)
        screen_title(canvas->screen, "%s", tr(canvas->language, "With each partner"));
    for (guint i = slice.first; i < slice.end; i++) {
        const Relation *partner = &g_array_index(profile->partners, Relation, i);
        tally_line(canvas,
                   phrase("%s%s", name_of(canvas, partner).text, partner == best ? " ⭐" : "").text,
                   partner->won, partner->lost);
    }
    describe_opponent(canvas, tr(canvas->language, "Toughest opponent"),
                      profile_worst(profile->opponents));
    describe_opponent(canvas, tr(canvas->language, "Favourite opponent"),
                      profile_best(profile->opponents));
}

static void describe_total(Canvas *canvas, const Profile *profile)
{
    /* Translators: %s is such as "3–1". */
    screen_line(
        canvas->screen, tr(canvas->language, "Matches won–lost: %s"),
        phrase_bold(words_won_lost(profile->won, profile->lost, canvas->language).text).text);
}

void profile_say_puzzles(Canvas *canvas, PersonId person)
{
    int solved = puzzles_solved_by(canvas->db, canvas->chat.id, person);
    if (solved)
        screen_line(canvas->screen, tr(canvas->language, "🧩 Puzzles solved: %d"), solved);
}

void render_profile(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    ChatId chat = canvas->chat.id;
    int member = canvas->page.member;
    PersonId person = page_person(canvas, member);
    if (!person) {
        render_not_in_book(canvas);
        return;
    }
    g_auto(Profile) profile = profile_new();
    profile_add(&profile, canvas->db, chat, person, ALL_TIME);
    screen_title(screen, "%s", label_by_id(AUDIENCE(canvas), person).text);
    tally_page_warn_of_recount(canvas, chat);
    if (!profile.won && !profile.lost) {
        screen_say(screen, N_("No match has been finished yet."));
        profile_say_puzzles(canvas, person);
        screen_back_and_close(screen, ACTION(PAGE_SCORE));
        return;
    }
    Slice slice = slice_of(profile.partners->len, canvas->page.slice, PARTNERS_A_PAGE);
    describe_total(canvas, &profile);
    describe_form(canvas, &profile, !ladder_is_behind(canvas->db, chat));
    profile_say_puzzles(canvas, person);
    describe_others(canvas, &profile, slice);
    slice_buttons(screen, slice, canvas->page);
    /* Translators: a button to compare this person with an opponent. */
    screen_button(screen, tr(language, "Against…"), ACTION(PAGE_VERSUS, .first = member));
    screen_button(screen, tr(language, "Past matches"), ACTION(PAGE_HISTORY, .member = member));
    screen_row(screen);
    people_card_button(canvas, ACTION(VERB_CARD, .member = member));
    if (person == joins_resolve(canvas->db, chat, canvas->viewer.id))
        grade_page_button(canvas);
    screen_back_and_close(screen, ACTION(PAGE_SCORE));
}

/* The groups that they are in, and have played in. The caller frees the array of ChatId. */
static GArray *groups_played_in(const Bot *bot, const Chat *here, PersonId person)
{
    GArray *books = my_books(bot, here, person);
    for (guint i = books->len; i-- > 0;) {
        ChatId book = g_array_index(books, ChatId, i);
        if (book == here->id ||
            !tallies_matches_of(bot->db, book, joins_resolve(bot->db, book, person)))
            g_array_remove_index(books, i);
    }
    return books;
}

void profile_open_own(Request *request)
{
    ChatId book = request->chat.id;
    if (request->chat.is_private) {
        g_autoptr(GArray) groups =
            groups_played_in(request->bot, &request->chat, request->person.id);
        if (groups->len > 1) {
            menu_open(request);
            return;
        }
        book = groups->len ? g_array_index(groups, ChatId, 0) : book;
        my_books_open(request, book);
    }
    PersonId record = joins_resolve(request->db, book, request->person.id);
    menu_show(request, ACTION(PAGE_PROFILE, .member = member_to_argument(record)));
}

void render_me(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    PersonId viewer = canvas->viewer.id;
    g_autoptr(GArray) groups = groups_played_in(canvas->bot, &canvas->chat, viewer);
    g_auto(Profile) profile = profile_new();
    bool knows_streak = true;
    screen_title(screen, tr(canvas->language, "%s, in all your groups"),
                 label_of(AUDIENCE(canvas), &canvas->viewer).text);
    for (guint i = 0; i < groups->len; i++) {
        ChatId group = g_array_index(groups, ChatId, i);
        Profile before = profile;
        profile_add(&profile, canvas->db, group, joins_resolve(canvas->db, group, viewer),
                    ALL_TIME);
        knows_streak &= !ladder_is_behind(canvas->db, group);
        if (i >= GROUPS_LISTED)
            continue;
        Phrase name = my_books_name(canvas, group);
        tally_line(canvas, name.text, profile.won - before.won, profile.lost - before.lost);
        screen_row_button(screen, name.text,
                          ACTION(VERB_OPEN_BOOK, .chat = (int)group, .on = true));
    }
    screen_gap(screen);
    describe_total(canvas, &profile);
    describe_form(canvas, &profile, knows_streak);
    profile_say_puzzles(canvas, viewer);
    describe_others(canvas, &profile, slice_of(profile.partners->len, 0, PARTNERS_A_PAGE));
    grade_page_button(canvas);
    screen_back_and_close(screen, ACTION(PAGE_SCORE));
}
