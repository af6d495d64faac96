#include "bot/chat/book/score.h"

#include "bot/book/careers.h"
#include "bot/book/usual_game.h"
#include "bot/chat/book/history.h"
#include "bot/chat/book/my_books.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/chat/people/who_pages.h"
#include "storage/book/seasons.h"
#include "storage/ids.h"
#include "storage/match/tournaments.h"

enum { PEOPLE_AT_A_GLANCE = 10 };

static void render_title(Canvas *canvas, Book book)
{
    /* Translators: then the name of a game, such as Partners. */
    screen_title(canvas->screen, tr(canvas->language, "Score book · %s"),
                 words_book(book, canvas->language));
}

void score_tally_news(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    Entry entry;
    if (!entries_find_game(canvas->db, canvas->game.chat, canvas->game.id, &entry) ||
        entry.winner == NO_SIDE)
        return;
    screen_gap(screen);
    render_title(canvas, entry.book);
    screen_say(screen, N_("Won–lost, counting this match:"));
    for (Side side = 0; side < entry.side_count; side++) {
        Team team = entry.sides[side].team;
        Tally tally =
            tallies_load(canvas->db, (Ledger){entry.chat, entry.book, ALL_TIME}, team, ALL_RIVALS);
        Phrase name = phrase("%s %s", roster_colour(side),
                             words_team(AUDIENCE(canvas), entry.book, team).text);
        tally_line(canvas, name.text, tally.won, tally.lost);
        int streak = entries_streak(canvas->db, entry.chat, entry.book, team);
        if (side == entry.winner && streak >= 2)
            screen_line(screen, "🔥 %s", words_streak(streak, canvas->language).text);
    }
}

static void render_current_match(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    part_heading(canvas);
    part_cut_short(canvas);
    g_autoptr(GArray) rounds = rounds_results(canvas->db, game->id);
    guint first = rounds->len > ROUNDS_A_PAGE ? rounds->len - ROUNDS_A_PAGE : 0;
    screen_gap(canvas->screen);
    if (first)
        screen_line(canvas->screen, "…");
    history_round_lines(canvas, rounds, first, rounds->len);
    screen_gap(canvas->screen);
    if (rounds->len)
        screen_button(canvas->screen, tr(canvas->language, "Watch a round again"),
                      ACTION(PAGE_MATCH, .key = game->key));
}

static void render_season_lead(Canvas *canvas)
{
    Season season;
    if (!seasons_find_open(canvas->db, AUDIENCE(canvas).chat, &season))
        return;
    int period = period_of_season(season.id);
    g_autoptr(GArray) careers = careers_of(canvas->db, (Ledger){season.chat, ALL_BOOKS, period});
    screen_gap(canvas->screen);
    if (careers_count_leaders(careers))
        /* Translators: a season's name, then one name or several. */
        screen_line(canvas->screen, tr(canvas->language, "🏆 Ahead in %s: %s"),
                    words_period(AUDIENCE(canvas), period).text,
                    words_leaders(AUDIENCE(canvas), careers).text);
}

static void render_glance(Canvas *canvas, Book book)
{
    Audience audience = AUDIENCE(canvas);
    Ledger ledger = {audience.chat, book, ALL_TIME};
    g_autoptr(GArray) teams = careers_regular_teams(canvas->db, ledger);
    g_autoptr(GArray) people = teams->len ? NULL : careers_of(canvas->db, ledger);
    render_title(canvas, book);
    tally_page_warn_of_recount(canvas, audience.chat);
    tally_page_caption(canvas, ALL_TIME, people ? people->len : teams->len,
                       N_("Matches won–lost:"));
    for (guint i = 0; i < teams->len; i++) {
        const Tally *tally = &g_array_index(teams, Tally, i);
        tally_line(canvas, words_team(audience, book, tally->team).text, tally->won, tally->lost);
    }
    for (guint i = 0; people && i < MIN(people->len, PEOPLE_AT_A_GLANCE); i++) {
        const Career *career = &g_array_index(people, Career, i);
        tally_line(canvas, label_by_id(audience, career->person).text, career->won, career->lost);
    }
    if (people && people->len > PEOPLE_AT_A_GLANCE)
        screen_line(canvas->screen, "…");
    render_season_lead(canvas);
}

/* That of the match on the page, or else the one that is played most. */
static Book book_at_hand(const Canvas *canvas)
{
    return canvas->game.id ? book_of(&canvas->game.match.rules)
                           : usual_game(canvas->db, canvas->chat.id, USUAL_OF_ALL);
}

/* A family of two has no game in pairs. */
static Book usual_draft_book(const Canvas *canvas)
{
    unsigned books = tallies_books(canvas->db, canvas->chat.id);
    Book in_pairs = usual_game(canvas->db, canvas->chat.id, USUAL_IN_PAIRS);
    return !books || books & 1U << in_pairs ? in_pairs : book_at_hand(canvas);
}

static bool has_other_books(const Canvas *canvas)
{
    g_autoptr(GArray) books = my_books(canvas->bot, &canvas->chat, canvas->viewer.id);
    return canvas->is_away ||
           (canvas->chat.is_private && books->len > ids_hold(books, canvas->chat.id));
}

static void book_buttons(Canvas *canvas, Book book)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    if (!canvas->is_away)
        who_offer_to_mend(canvas);
    screen_row(screen);
    bool has_matches = entries_last_added(canvas->db, canvas->chat.id);
    if (has_matches && !canvas->game.id)
        screen_row_button(screen, tr(language, "My page"), ACTION(PAGE_ME));
    if (has_matches)
        screen_button(screen, tr(language, "People"), ACTION(PAGE_PEOPLE, .book = (int)book));
    screen_button(screen, tr(language, "Past matches"), ACTION(PAGE_HISTORY));
    if (!canvas->is_away)
        /* Translators: a button to write down a match that was played with real tiles. */
        screen_row_button(screen, tr(language, "Add a match played in person"),
                          ACTION(PAGE_DRAFT, .book = (int)usual_draft_book(canvas)));
    if (has_other_books(canvas))
        screen_row_button(screen, tr(language, "Another score book"), ACTION(PAGE_MY_BOOKS));
    screen_row_button(screen, tr(language, "Teams, records and more"),
                      ACTION(PAGE_BOOK_MORE, .book = (int)book));
}

void render_book_more(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int book = canvas->page.book < BOOK_COUNT ? canvas->page.book : BOOK_PARTNERS;
    TournamentId tournament =
        tournaments_find_open(canvas->db, canvas->chat.id, canvas->post->topic);
    render_title(canvas, (Book)book);
    screen_button(screen, tr(language, "Teams"), ACTION(PAGE_TEAMS, .book = book));
    screen_button(screen, tr(language, "Head to head"), ACTION(PAGE_RIVALS, .book = book));
    screen_row(screen);
    /* Translators: the best that anyone has done, as in sport. */
    screen_button(screen, tr(language, "Records"), ACTION(PAGE_RECORDS, .book = book));
    if (!canvas->chat.hides_ladder && !canvas->chat.is_private)
        /* Translators: the people of the group, ranked by how well they play. */
        screen_button(screen, tr(language, "Ladder"), ACTION(PAGE_LADDER));
    screen_row_button(screen, tr(language, "Tonight, seasons and years"),
                      ACTION(PAGE_WHEN, .book = book, .step = PAGE_PEOPLE - PAGE_TEAMS));
    if (tournament && !canvas->is_away)
        screen_button(screen, tr(language, "Tournament"),
                      ACTION(PAGE_TOURNAMENT, .tournament = (int)tournament));
    screen_back_and_close(screen, ACTION(PAGE_SCORE));
}

void render_score(Canvas *canvas)
{
    GameView *game = &canvas->game;
    if (!game->id) {
        GameId open = games_only_open(canvas->db, canvas->chat.id, canvas->post->topic);
        *game = game_view_load(canvas->bot, open, NOBODY);
        roster_load(&canvas->roster, canvas->db, game, canvas->language, canvas->terse);
    }
    part_place(canvas);
    if (game->id && game->stage != STAGE_LOBBY)
        render_current_match(canvas);
    Book book = book_at_hand(canvas);
    render_glance(canvas, book);
    book_buttons(canvas, book);
    screen_back_and_close(canvas->screen, part_way_home(canvas));
}

void render_counting(Canvas *canvas)
{
    static const char *const RULES[] = {
        N_("Each game has its own tallies. A short match counts as much as a long one."),
        N_("A seat's match counts for the person who chose most of its tiles."),
        N_("All robots count as one player. So do all guests who have no name."),
        N_("A void round counts for nobody. Nor does a match that was ended early. One that was conceded does."),
        N_("A match played in person counts like any other. It adds rounds only if it was kept on the score pad."),
    };
    screen_title(canvas->screen, "%s", tr(canvas->language, "How I count"));
    for (size_t i = 0; i < G_N_ELEMENTS(RULES); i++) {
        screen_gap(canvas->screen);
        screen_say(canvas->screen, RULES[i]);
    }
    screen_back_and_close(canvas->screen, ACTION(PAGE_SCORE));
}
