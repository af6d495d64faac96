#include "bot/chat/stories/season_pages.h"

#include "bot/book/calendar.h"
#include "bot/book/careers.h"
#include "bot/book/usual_game.h"
#include "bot/chat/book/my_books.h"
#include "bot/chat/book/people.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/words/dates.h"
#include "bot/grammar/vocabulary.h"
#include "bot/text/name_key.h"
#include "bot/text/names.h"
#include "storage/book/removals.h"
#include "storage/book/seasons.h"
#include <string.h>

enum { SEASONS_A_PAGE = 5 };

#define RULE                                                                                       \
    N_("The champion is whoever wins the most matches, and in a tie whoever lost the fewest.")

static Phrase name_of(const Season *season)
{
    return phrase_isolated(name_clean(season->name).text);
}

static void begin(Request *request, const char *name)
{
    const Language *language = language_of_chat(&request->chat);
    Season season;
    if (seasons_find_open(request->db, request->chat.id, &season)) {
        request_tell_and_offer(
            request,
            phrase(tr(request->language, "The season %s is under way. It must end first."),
                   name_of(&season).text)
                .text,
            tr(request->language, "Standings"), ACTION(PAGE_SEASON, .season = (int)season.id));
        return;
    }
    season = (Season){.chat = request->chat.id};
    phrase_copy(season.name, name, sizeof season.name);
    seasons_begin(request->db, &season, request->bot->now);
    Phrase news =
        phrase(tr(language, "%s began the season %s."), request_sender(request, language).text,
               phrase_bold(name_of(&season).text).text);
    menu_dismiss(request);
    request_announce_always(request, phrase("%s\n%s", news.text, tr(language, RULE)).text,
                            tr(language, "Standings"),
                            ACTION(PAGE_SEASON, .season = (int)season.id));
}

/* With an id of 0, whichever is open. */
static void end(Request *request, SeasonId id)
{
    Season season;
    if (!seasons_find_open(request->db, request->chat.id, &season) || (id && id != season.id)) {
        request_tell_and_offer(request, tr(request->language, "No season is under way."),
                               tr(request->language, "Seasons"), ACTION(PAGE_SEASONS));
        return;
    }
    seasons_end(request->db, &season, request->bot->now);
    Removal removal = {.chat = season.chat,
                       .kind = REMOVED_SEASON,
                       .subject = season.id,
                       .removed_by = request->person.id,
                       .removed_at = request->bot->now};
    removals_save(request->db, &removal);
    menu_dismiss(request);
    bulletin_show(
        request->bot,
        (Bulletin){season.chat, request->topic,
                   ACTION(PAGE_CARD, .season = (int)season.id, .removal = (int)removal.id), NOBODY},
        SHOW_ANEW);
}

/* As in "/season end Ramadan", which is asked about. */
static bool begins_with_end(const char *words)
{
    Phrase key = name_key(words);
    key.text[strcspn(key.text, " ")] = '\0';
    return vocabulary_means(key.text, PIECE_END);
}

void handle_season(Request *request)
{
    Phrase name = name_tidy(request->words);
    Season season;
    if (request_is_tap(request)) {
        begin(request, month_in_words(calendar_month(&request->chat, request->bot->now),
                                      language_of_chat(&request->chat))
                           .text);
    } else if (!*name.text) {
        bool is_open = seasons_find_open(request->db, my_books_open_latest(request), &season);
        menu_show(request,
                  is_open ? ACTION(PAGE_SEASON, .season = (int)season.id) : ACTION(PAGE_SEASONS));
    } else if (request->chat.is_private) {
        request_say(request, N_("That is for groups."));
    } else if (vocabulary_means(name_key(name.text).text, PIECE_END)) {
        end(request, 0);
    } else if (begins_with_end(name.text)) {
        seasons_find_open(request->db, request->chat.id, &season);
        menu_show(request, ACTION(PAGE_END_SEASON, .season = (int)season.id));
    } else if (g_utf8_strlen(name.text, -1) > MAX_NAME_LENGTH) {
        request_tell(request, tr(request->language, "A season's name can have %d letters at most."),
                     MAX_NAME_LENGTH);
        request->was_misread = true;
    } else {
        begin(request, name.text);
    }
}

void handle_end_season(Request *request)
{
    if (menu_was_asked(request, PAGE_END_SEASON))
        end(request, request->action.season);
}

static void say_when(Canvas *canvas, const Season *season)
{
    const Language *language = canvas->language;
    if (season->ended_at)
        screen_line(
            canvas->screen, "%s",
            dates_in_words(&canvas->chat, season->began_at, season->ended_at, language).text);
    else
        screen_line(canvas->screen, tr(language, "Since %s"),
                    date_in_words(&canvas->chat, season->began_at, language).text);
}

static GArray *careers_in(const Canvas *canvas, const Season *season)
{
    return careers_of(canvas->db, (Ledger){season->chat, ALL_BOOKS, period_of_season(season->id)});
}

static void say_champion(Canvas *canvas, const Season *season, const GArray *careers)
{
    if (season->ended_at && careers_count_leaders(careers))
        screen_line(canvas->screen, "🏆 %s",
                    phrase_bold(words_leaders(AUDIENCE(canvas), careers).text).text);
}

void render_seasons(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    g_autoptr(GArray) seasons = seasons_of(canvas->db, canvas->chat.id);
    Slice slice = slice_of(seasons->len, canvas->page.slice, SEASONS_A_PAGE);
    Season open;
    screen_title(screen, "%s", tr(language, "Seasons"));
    screen_say(screen, RULE);
    for (guint i = slice.first; i < slice.end; i++) {
        const Season *season = &g_array_index(seasons, Season, i);
        g_autoptr(GArray) careers = careers_in(canvas, season);
        screen_gap(screen);
        screen_title(screen, "%u. %s", seasons->len - i, name_of(season).text);
        say_when(canvas, season);
        say_champion(canvas, season, careers);
        screen_button(screen, phrase("%u", seasons->len - i).text,
                      ACTION(PAGE_SEASON, .season = (int)season->id));
    }
    slice_buttons(screen, slice, ACTION(PAGE_SEASONS));
    if (!canvas->is_away && !canvas->chat.is_private &&
        !seasons_find_open(canvas->db, canvas->chat.id, &open)) {
        screen_gap(screen);
        screen_line(screen, tr(language, "To begin one with a name of your own, send %s"),
                    phrase_left_to_right("/season Ramadan").text);
        screen_row_button(screen, tr(language, "Begin a season"), ACTION(VERB_SEASON))->stands_out =
            true;
    }
    screen_back_and_close(screen, ACTION(PAGE_SCORE));
}

void render_season(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int id = canvas->page.season;
    Season season;
    if (!seasons_load(canvas->db, canvas->chat.id, id, &season)) {
        render_not_in_book(canvas);
        return;
    }
    g_autoptr(GArray) careers = careers_in(canvas, &season);
    screen_title(screen, "%s", name_of(&season).text);
    say_when(canvas, &season);
    say_champion(canvas, &season, careers);
    tally_page_warn_of_recount(canvas, season.chat);
    screen_gap(screen);
    screen_say(screen,
               careers->len ? N_("Matches won–lost:") : N_("No match has been finished yet."));
    people_list(canvas, careers, canvas->page);
    screen_gap(screen);
    screen_say(screen, RULE);
    if (careers->len) {
        people_card_button(canvas, ACTION(VERB_CARD, .season = id));
        screen_button(screen, tr(language, "Past matches"), ACTION(PAGE_HISTORY, .season = id));
        screen_row_button(screen, tr(language, "Teams"),
                          ACTION(PAGE_TEAMS,
                                 .book = (int)usual_game(canvas->db, season.chat, USUAL_OF_ALL),
                                 .season = id));
    }
    if (!season.ended_at && !canvas->is_away)
        screen_row_button(screen, tr(language, "End the season…"),
                          ACTION(PAGE_END_SEASON, .season = id));
    screen_back_and_close(screen, ACTION(PAGE_SEASONS));
}

void render_end_season(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int id = canvas->page.season;
    Season season;
    if (!seasons_load(canvas->db, canvas->chat.id, id, &season) || season.ended_at) {
        screen_say(screen, N_("No season is under way."));
        screen_back_and_close(screen, ACTION(PAGE_SEASONS));
        return;
    }
    screen_line(screen, tr(language, "End the season %s for everyone, and name its champion?"),
                name_of(&season).text);
    screen_way_back(screen, tr(language, "No, go back"), ACTION(PAGE_SEASON, .season = id));
    screen_row_button(screen, tr(language, "Yes, end it"), ACTION(VERB_END_SEASON, .season = id));
}
