#include "bot/web/views/book_json.h"

#include "bot/book/calendar.h"
#include "bot/book/careers.h"
#include "bot/book/periods.h"
#include "bot/book/records.h"
#include "bot/book/summary.h"
#include "bot/book/usual_game.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/words/dates.h"
#include "bot/web/views/address.h"
#include "bot/web/views/person_json.h"
#include "bot/web/views/sheet.h"
#include "bot/web/views/text_json.h"
#include "bot/web/views/titles.h"
#include "storage/book/joins.h"
#include "storage/book/seasons.h"
#include "storage/match/tournaments.h"

/* A chart or a list has room for so many. */
enum { PEOPLE_COMPARED = 12, RIVALRIES = 5, SEASONS_LISTED = 24, CHAMPIONS = 8 };

static Action page_of(Book book, int period)
{
    return page_with_period(ACTION(PAGE_PEOPLE, .book = (int)book), period);
}

static void add_choice(cJSON *choices, const Canvas *canvas, const char *label, Action page,
                       bool is_chosen)
{
    cJSON *json = json_append(choices);
    text_add(json, "label", label);
    address_add(json, canvas, page);
    cJSON_AddBoolToObject(json, "chosen", is_chosen);
}

static void offer_period(cJSON *choices, const Canvas *canvas, Ledger open, int period)
{
    if (period == ALL_TIME || period == open.period ||
        tallies_has_period(canvas->db, open.chat, period))
        add_choice(choices, canvas, words_period(AUDIENCE(canvas), period).text,
                   page_of(open.book, period), period == open.period);
}

/* The months are those of the year that is open, or else of this one. */
static void add_choices(cJSON *json, const Canvas *canvas, Ledger open)
{
    cJSON *games = cJSON_AddArrayToObject(json, "games");
    cJSON *periods = cJSON_AddArrayToObject(json, "periods");
    unsigned books =
        open.book == ALL_BOOKS ? 0 : tallies_books(canvas->db, open.chat) | 1U << open.book;
    for (Book book = 0; book < BOOK_COUNT; book++) {
        if (books & 1U << book)
            add_choice(games, canvas, words_book(book, canvas->language),
                       page_of(book, open.period), book == open.book);
    }
    int this_year = calendar_day(&canvas->chat, canvas->bot->now).year;
    int open_year = open.period <= 0               ? this_year
                    : period_is_month(open.period) ? open.period / 100
                                                   : open.period;
    TimeSpan played = history_span(canvas->db, open.chat);
    int first_year = played.until ? calendar_day(&canvas->chat, played.from).year : this_year;
    offer_period(periods, canvas, open, ALL_TIME);
    if (period_season(open.period))
        offer_period(periods, canvas, open, open.period);
    for (int year = this_year; year >= first_year; year--) {
        offer_period(periods, canvas, open, year);
        for (int month = 12; year == open_year && month >= 1; month--)
            offer_period(periods, canvas, open, year * 100 + month);
    }
}

static int place_among(const GArray *careers, PersonId person)
{
    for (guint i = 0; i < MIN(careers->len, PEOPLE_COMPARED); i++) {
        if (g_array_index(careers, Career, i).person == person)
            return (int)i;
    }
    return -1;
}

/* Each names two of `people` by their places. */
static void add_duo(cJSON *array, const Canvas *canvas, int first, int second, int won, int lost)
{
    cJSON *json = json_append(array);
    json_add_integer(json, "first", first);
    json_add_integer(json, "second", second);
    json_add_integer(json, "won", won);
    json_add_integer(json, "lost", lost);
    text_add_plain(json, "tally", words_won_lost(won, lost, canvas->language));
}

static void add_pairs(cJSON *array, const Canvas *canvas, Ledger ledger, const GArray *careers)
{
    g_autoptr(GArray) teams = tallies_against(canvas->db, ledger, ALL_RIVALS);
    int sums[PEOPLE_COMPARED][PEOPLE_COMPARED][2] = {0};
    for (guint i = 0; i < teams->len; i++) {
        const Tally *tally = &g_array_index(teams, Tally, i);
        int first = place_among(careers, tally->team.first);
        int second = place_among(careers, tally->team.second);
        if (first >= 0 && second >= 0) {
            sums[MIN(first, second)][MAX(first, second)][0] += tally->won;
            sums[MIN(first, second)][MAX(first, second)][1] += tally->lost;
        }
    }
    for (int i = 0; i < PEOPLE_COMPARED * PEOPLE_COMPARED; i++) {
        const int *sum = sums[i / PEOPLE_COMPARED][i % PEOPLE_COMPARED];
        if (sum[0] || sum[1])
            add_duo(array, canvas, i / PEOPLE_COMPARED, i % PEOPLE_COMPARED, sum[0], sum[1]);
    }
}

static void add_rivalries(cJSON *array, const Canvas *canvas, int period, const GArray *careers)
{
    g_autoptr(GArray) duos = summary_rivalries(canvas->db, canvas->chat.id, period, careers);
    for (guint i = 0; i < duos->len && cJSON_GetArraySize(array) < RIVALRIES; i++) {
        const Duo *duo = &g_array_index(duos, Duo, i);
        int first = place_among(careers, duo->person);
        int second = place_among(careers, duo->relation.other);
        if (first >= 0 && second >= 0)
            add_duo(array, canvas, first, second, duo->relation.won, duo->relation.lost);
    }
}

static cJSON *add_feat(cJSON *array, const char *title, Phrase who, Phrase what)
{
    cJSON *json = json_append(array);
    text_add(json, "title", title);
    text_add_plain(json, "who", who);
    text_add_plain(json, "what", what);
    return json;
}

static void add_record(cJSON *array, const Canvas *canvas, const char *title, BookRecord record,
                       Phrase figure)
{
    if (record.points)
        add_feat(array, title, words_team(AUDIENCE(canvas), record.book, record.team),
                 phrase("%s · %s", figure.text,
                        date_in_words(&canvas->chat, record.set_at, canvas->language).text));
}

static void add_records(cJSON *array, const Canvas *canvas, Ledger ledger)
{
    const Language *language = canvas->language;
    Records records = records_of(canvas->db, ledger);
    add_record(array, canvas, tr(language, "The biggest round"), records.round,
               words_points(records.round.points, language));
    add_record(array, canvas, tr(language, "The greatest comeback"), records.comeback,
               words_comeback(records.comeback.points, language));
    if (ledger.book == ALL_BOOKS)
        return;
    if (records.shut_out_count)
        add_feat(array, tr(language, "Shut-outs"),
                 words_team(AUDIENCE(canvas), ledger.book, records.shut_outs[0].team),
                 phrase("%d", records.shut_outs[0].wins));
    g_autoptr(GArray) champions =
        tournaments_champions(canvas->db, ledger.chat, ledger.book, ledger.period, CHAMPIONS);
    for (guint i = 0; i < champions->len; i++) {
        const Champion *champion = &g_array_index(champions, Champion, i);
        add_feat(array, tr(language, "Tournaments won"),
                 words_member(AUDIENCE(canvas), champion->person), phrase("%d", champion->titles));
    }
}

static void add_seasons(cJSON *array, const Canvas *canvas)
{
    const Chat *chat = &canvas->chat;
    const Language *language = canvas->language;
    g_autoptr(GArray) seasons = seasons_of(canvas->db, chat->id);
    for (guint i = 0; i < MIN(seasons->len, SEASONS_LISTED); i++) {
        const Season *season = &g_array_index(seasons, Season, i);
        int period = period_of_season(season->id);
        g_autoptr(GArray) careers = careers_of(canvas->db, (Ledger){chat->id, ALL_BOOKS, period});
        Phrase leaders = words_leaders(AUDIENCE(canvas), careers);
        cJSON *json = add_feat(
            array, words_period(AUDIENCE(canvas), period).text,
            season->ended_at && *leaders.text ? phrase("🏆 %s", leaders.text) : leaders,
            season->ended_at ? dates_in_words(chat, season->began_at, season->ended_at, language)
                             : phrase(tr(language, "Since %s"),
                                      date_in_words(chat, season->began_at, language).text));
        address_add(json, canvas, page_of(ALL_BOOKS, period));
    }
}

/* A season counts every game. */
static Ledger ledger_asked_for(Canvas *canvas, Action filter)
{
    canvas->page = filter;
    int period = page_period(canvas);
    Book book = filter.book < BOOK_COUNT ? (Book)filter.book
                                         : usual_game(canvas->db, canvas->chat.id, USUAL_OF_ALL);
    return (Ledger){canvas->chat.id, period_season(period) ? ALL_BOOKS : book, period};
}

cJSON *book_json(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    Ledger ledger = ledger_asked_for(canvas, visit->query->filter);
    PersonId viewer = joins_resolve(canvas->db, ledger.chat, canvas->viewer.id);
    g_autoptr(GArray) careers = careers_of(canvas->db, ledger);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "title", tr(canvas->language, "Score book"));
    text_add_plain(json, "heading", title_of_chat(canvas));
    add_choices(json, canvas, ledger);
    cJSON *people = cJSON_AddArrayToObject(json, "people");
    for (guint i = 0; i < careers->len; i++) {
        const Career *career = &g_array_index(careers, Career, i);
        cJSON_AddBoolToObject(
            person_json_append(people, canvas, career->person, career->won, career->lost), "you",
            career->person == viewer);
    }
    add_pairs(cJSON_AddArrayToObject(json, "pairs"), canvas, ledger, careers);
    add_rivalries(cJSON_AddArrayToObject(json, "rivalries"), canvas, ledger.period, careers);
    person_json_add_ladder(json, canvas, period_span(canvas->db, &canvas->chat, ledger.period),
                           viewer);
    add_records(cJSON_AddArrayToObject(json, "records"), canvas, ledger);
    add_seasons(cJSON_AddArrayToObject(json, "seasons"), canvas);
    tally_page_warn_of_recount(canvas, ledger.chat);
    tally_page_caption(canvas, ledger.period, careers->len, NULL);
    screen_button(canvas->screen, tr(canvas->language, "Past matches"),
                  page_with_period(ACTION(PAGE_HISTORY), ledger.period));
    sheet_add(json, "lines", "buttons", visit);
    return json;
}
