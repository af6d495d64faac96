/* The figures on people's pages and on the cards, against a recount of the export. */
#include <cJSON.h>
#include <stdio.h>
#include <string.h>

#include "bot/chat/book/tally_page.h"
#include "bot/export/export.h"
#include "storage/db/sql.h"
#include "tests/support/book.h"
#include "tests/support/book_taps.h"
#include "tests/support/notebook_taps.h"
#include "tests/support/test.h"

enum { PEOPLE = 7, PLAYED = 90, IMPORTED = 120, SEEDS = 3, ANYONE = -1 };

/* As the export has it. People are numbered from 0, and robots are left out. */
typedef struct {
    char ended_at[32];
    Side winner;
    Side side_of[PEOPLE];
} Result;

static Result results[PLAYED + IMPORTED];
static const char *season_from;
static const char *season_until;

static const char *name_of(const Family *family, int person)
{
    return family->names[AMINA + person];
}

static void draw_users(Family *family, int64_t users[PEOPLE])
{
    for (int i = 0; i < PEOPLE; i++) {
        int other = (int)rng_below(&family->dice, (uint32_t)i + 1);
        users[i] = AMINA + i;
        users[i] = users[other];
        users[other] = AMINA + i;
    }
}

static void import_old_matches(Family *family)
{
    g_autoptr(GString) file = g_string_new("date,winners,losers\n");
    for (int i = 0; i < IMPORTED; i++) {
        int64_t users[PEOPLE];
        draw_users(family, users);
        g_string_append_printf(file, "2025-%d-%d,%s & %s,%s & %s\n", i * 5 % 12 + 1, i / 12 + 1,
                               family->names[users[0]], family->names[users[1]],
                               family->names[users[2]], family->names[users[3]]);
    }
    notebook_send(family, AMINA, file->str);
    notebook_tap(family, AMINA, "Import");
}

static const char *mark_season(Family *family, const char *command)
{
    family_say(family, LINA, GROUP, command);
    g_autoptr(GDateTime) now = g_date_time_new_from_unix_utc(family->bot.now / SECONDS(1));
    g_autofree char *text = g_date_time_format(now, "%FT%TZ");
    return readable(text);
}

static void fill_book(Family *family)
{
    static const char *const RULES[] = {"50", "50", "latin 50", "draw", "draw 50"};
    family->names[GUEST] = "Samir";
    for (int i = 0; i < PEOPLE; i++)
        book_member(family, GROUP, AMINA + i);
    for (int i = 0; i < PLAYED; i++) {
        int64_t users[PEOPLE];
        uint32_t kind = rng_below(&family->dice, G_N_ELEMENTS(RULES));
        draw_users(family, users);
        users[1] = rng_below(&family->dice, 5) ? users[1] : 0;
        family->bot.now += DAYS(1);
        season_from = i == 10 ? mark_season(family, "/season Spring") : season_from;
        season_until = i == 80 ? mark_season(family, "/season end") : season_until;
        family->bot.now += HOURS(1);
        book_add_among(family, GROUP, RULES[kind], kind < 3 ? 4 : 3, users);
    }
    import_old_matches(family);
    family_wait(family, MINUTES(1));
}

static Result result_of(const Family *family, const cJSON *match)
{
    const cJSON *winner = cJSON_GetObjectItem(match, "winner");
    Result result = {.winner = cJSON_IsNull(winner) ? NO_SIDE : winner->valueint};
    g_strlcpy(result.ended_at, cJSON_GetObjectItem(match, "ended_at")->valuestring,
              sizeof result.ended_at);
    for (int person = 0; person < PEOPLE; person++) {
        Side number = 0;
        result.side_of[person] = NO_SIDE;
        for (const cJSON *side = cJSON_GetObjectItem(match, "sides")->child; side;
             side = side->next, number++) {
            for (const cJSON *player = cJSON_GetObjectItem(side, "players")->child; player;
                 player = player->next) {
                if (g_strcmp0(cJSON_GetObjectItem(player, "name")->valuestring,
                              name_of(family, person)) == 0)
                    result.side_of[person] = number;
            }
        }
    }
    return result;
}

static int oldest_first(const void *first, const void *second)
{
    return strcmp(((const Result *)first)->ended_at, ((const Result *)second)->ended_at);
}

static void read_export(Family *family)
{
    Chat chat;
    char *text = NULL;
    size_t length = 0;
    chats_find(family->bot.db, GROUP, &chat);
    FILE *out = open_memstream(&text, &length);
    export_write(family->bot.db, &chat, EXPORT_JSON_LINES, out);
    fclose(out);
    const char *at = text;
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++) {
        cJSON *match = cJSON_ParseWithOpts(at, &at, false);
        assert_non_null(match);
        results[i] = result_of(family, match);
        cJSON_Delete(match);
    }
    free(text);
    qsort(results, G_N_ELEMENTS(results), sizeof *results, oldest_first);
}

typedef struct {
    int won;
    int lost;
} Count;

/* `when` is "", "season", or the start of a date. */
static bool is_within(const Result *result, const char *when)
{
    if (g_str_equal(when, "season"))
        return strcmp(result->ended_at, season_from) > 0 &&
               strcmp(result->ended_at, season_until) < 0;
    return g_str_has_prefix(result->ended_at, when);
}

static Count count(const char *when, int person, int partner, int opponent)
{
    Count found = {0};
    for (const Result *result = results; result < results + G_N_ELEMENTS(results); result++) {
        Side side = result->side_of[person];
        if (!is_within(result, when) || side == NO_SIDE || result->winner == NO_SIDE ||
            (partner != ANYONE && result->side_of[partner] != side) ||
            (opponent != ANYONE &&
             (result->side_of[opponent] == side || result->side_of[opponent] == NO_SIDE)))
            continue;
        found.won += result->winner == side;
        found.lost += opponent == ANYONE ? result->winner != side
                                         : result->winner == result->side_of[opponent];
    }
    return found;
}

static Phrase tally(Count count)
{
    return phrase("%d–%d", count.won, count.lost);
}

static double merit(Count count)
{
    return (count.won + 1.0) / (count.won + count.lost + 2);
}

static const char *open_page(Family *family, Action page)
{
    book_tap(family, LINA, GROUP, page);
    PostKind kind = page.verb == VERB_CARD ? POST_BULLETIN : POST_MENU;
    g_autofree char *text =
        g_strconcat(message_text(family_newest(family, GROUP, kind)), "\n", NULL);
    return readable(text);
}

static int argument_for(Family *family, int person)
{
    return member_to_argument(book_member(family, GROUP, AMINA + person));
}

static void check_form(const char *page, int person)
{
    g_autoptr(GString) marks = g_string_new("\n");
    int run = 0;
    int longest = 0;
    int seen = 0;
    for (size_t i = G_N_ELEMENTS(results); i-- > 0;) {
        bool has_won = results[i].side_of[person] == results[i].winner;
        if (results[i].side_of[person] == NO_SIDE)
            continue;
        if (seen++ < 8 && results[i].winner != NO_SIDE)
            g_string_prepend(marks, has_won ? "🏆" : "▫️");
        run = results[i].winner == NO_SIDE ? run : has_won ? run + 1 : 0;
        longest = MAX(longest, run);
    }
    assert_contains(page, phrase("Lately: %sBest run: %d wins", marks->str, longest).text);
}

/* Of those who are equally good, any may be named. */
typedef struct {
    double best;
    bool is_named;
} Claim;

static void weigh(Claim *claim, double worth, const char *page, Phrase words)
{
    bool is_named = strstr(page, words.text) != NULL;
    claim->is_named =
        worth > claim->best ? is_named : claim->is_named || (worth == claim->best && is_named);
    claim->best = MAX(claim->best, worth);
}

static void assert_claim(Claim claim, const char *page, const char *title)
{
    if (claim.best > 0 ? !claim.is_named : strstr(page, title) != NULL)
        fail_msg("\"%s\" is wrong in:\n%s", title, page);
}

static void check_person(Family *family, int person)
{
    const char *page =
        open_page(family, ACTION(PAGE_PROFILE, .member = argument_for(family, person)));
    Claim toughest = {0};
    Claim favourite = {0};
    assert_contains(page,
                    phrase("won–lost: %s\n", tally(count("", person, ANYONE, ANYONE)).text).text);
    check_form(page, person);
    for (int other = 0; other < PEOPLE; other++) {
        if (other == person)
            continue;
        Count against = count("", person, ANYONE, other);
        Phrase with = tally(count("", person, other, ANYONE));
        Phrase line = phrase("opponent\n%s  %s\n", name_of(family, other), tally(against).text);
        assert_true(strstr(page, phrase("\n%s  %s\n", name_of(family, other), with.text).text) ||
                    strstr(page, phrase("\n%s ⭐  %s\n", name_of(family, other), with.text).text));
        if (against.lost > against.won)
            weigh(&toughest, 1 - merit(against), page, phrase("Toughest %s", line.text));
        if (against.won > against.lost)
            weigh(&favourite, merit(against), page, phrase("Favourite %s", line.text));
        const char *versus =
            open_page(family, ACTION(PAGE_VERSUS, .first = argument_for(family, person),
                                     .member = argument_for(family, other)));
        assert_contains(versus, phrase("any partner: %s\nThis year: %s\n\nAs partners: %s\n",
                                       tally(against).text,
                                       tally(count("2026", person, ANYONE, other)).text, with.text)
                                    .text);
    }
    assert_claim(toughest, page, "Toughest");
    assert_claim(favourite, page, "Favourite");
}

static void check_card(Family *family, const char *when, Action card)
{
    const char *page = open_page(family, card);
    Claim champion = {0};
    Claim pair = {0};
    Claim rivalry = {0};
    int matches = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++)
        matches += is_within(&results[i], when) && results[i].winner != NO_SIDE;
    assert_contains(page, phrase(" · %d matches\n", matches).text);
    for (int person = 0; person < PEOPLE; person++) {
        const char *name = name_of(family, person);
        Count own = count(when, person, ANYONE, ANYONE);
        weigh(&champion, own.won * 1000 - own.lost, page,
              phrase("%s  %s\n", name, tally(own).text));
        for (int other = 0; other < PEOPLE; other++) {
            Count with = count(when, person, other, ANYONE);
            Count against = count(when, person, ANYONE, other);
            if (other != person && with.won + with.lost >= 5 && with.won > with.lost)
                weigh(
                    &pair, merit(with), page,
                    phrase("pair\n%s & %s  %s\n", name, name_of(family, other), tally(with).text));
            if (against.won + against.lost >= 5 && MIN(against.won, against.lost) >= 2)
                weigh(&rivalry,
                      MIN(against.won, against.lost) * 1000 - ABS(against.won - against.lost), page,
                      phrase("rivalry\n%s against %s  %s\n", name, name_of(family, other),
                             tally(against).text));
        }
    }
    assert_claim(champion, page, "\n");
    assert_claim(pair, page, "The best pair");
    assert_claim(rivalry, page, "The great rivalry");
}

static void every_figure_equals_the_recount(void **state G_GNUC_UNUSED)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        void *fixture = NULL;
        family_setup(&fixture);
        Family *family = fixture;
        family->dice = (Rng){seed};
        family->config.commands_per_minute = 600;
        fill_book(family);
        read_export(family);
        for (int person = 0; person < PEOPLE; person++)
            check_person(family, person);
        check_card(family, "2025", ACTION(VERB_CARD, .month = 2025));
        check_card(family, "2025-06", ACTION(VERB_CARD, .month = 202506));
        check_card(family, "2026-04", ACTION(VERB_CARD, .month = 202604));
        check_card(family, "season", ACTION(VERB_CARD, .season = 1));
        check_card(family, "", ACTION(VERB_CARD));
        family_teardown(&fixture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_figure_equals_the_recount)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
