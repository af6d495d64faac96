/* The running tallies against a recount of random matches, made from each round's moves. */
#include <string.h>

#include "storage/match/rounds.h"
#include "tests/support/book_taps.h"
#include "tests/support/test.h"

enum { MATCHES = 400, PEOPLE = USER_LIMIT - AMINA };

static const struct {
    const char *rules;
    int seats;
    Book book;
} PLAYED[] = {
    {"partnership", 4, BOOK_PARTNERS},
    {"partnership 1", 4, BOOK_PARTNERS},
    {"partnership 40 lead=rotate", 4, BOOK_PARTNERS},
    {"latin 60", 4, BOOK_LATIN},
    {"partnership 60 block=team", 4, BOOK_LATIN},
    {"all-pips 80", 4, BOOK_ALL_PIPS},
    {"partnership 80 count=all", 4, BOOK_ALL_PIPS},
    {"six-love", 4, BOOK_SIX_LOVE},
    {"draw", 2, BOOK_DRAW},
    {"draw", 3, BOOK_DRAW},
    {"draw 50", 2, BOOK_DRAW_PLAYED_ON},
    {"draw 50", 3, BOOK_DRAW_PLAYED_ON},
};

/* A match as the recount knows it. */
typedef struct {
    int64_t chat;
    Book book;
    int year;
    int month;
    int sides;
    Side winner;
    Team team[MAX_SIDES];
    int score[MAX_SIDES];
    int rounds[MAX_SIDES];
    int best_round[MAX_SIDES];
    int most_behind[MAX_SIDES];
    bool could_be_shut_out;
} Fact;

static Fact facts[MATCHES];
static int void_rounds;

static void recount_rounds(Db *db, const Game *game, Fact *fact)
{
    Match match = match_new(&game->match.rules, game->match.seats);
    for (int number = 1; !match.over; number++) {
        StoredRound stored;
        Round round;
        assert_true(rounds_load(db, game->id, number, &stored));
        assert_true(rounds_replay(&stored, &match, &round));
        match_score(&match, round.outcome);
        Side won = round.outcome.side;
        void_rounds += round.outcome.ending == ENDING_VOID;
        fact->rounds[MAX(won, 0)] += won != NO_SIDE;
        if (won == NO_SIDE || !book_has_points(fact->book))
            continue;
        fact->best_round[won] = MAX(fact->best_round[won], round.outcome.points);
        for (Side side = 0; side < fact->sides; side++)
            fact->most_behind[side] =
                MAX(fact->most_behind[side], match.score[won] - match.score[side]);
    }
    memcpy(fact->score, match.score, sizeof fact->score);
    fact->winner = match.winner;
    fact->could_be_shut_out = book_has_points(fact->book) && match.rules.target > 1;
}

/* Lina enters it, and now and then takes it out again. */
static void play_in_person(Family *family, Fact *fact, const PersonId seated[], int seats)
{
    book_tap(family, LINA, fact->chat, ACTION(PAGE_DRAFT, .book = (int)fact->book));
    for (Side side = 0; side < fact->sides; side++) {
        for (Seat seat = side; seat < seats; seat += fact->sides)
            book_tap(family, LINA, fact->chat,
                     ACTION(VERB_PICK, .member = member_to_argument(seated[seat])));
    }
    for (Side side = 0; side < fact->sides && book_has_points(fact->book); side++) {
        fact->score[side] = side == 0 ? 100 : (int)rng_below(&family->dice, 3) * 20;
        book_tap(family, LINA, fact->chat,
                 ACTION(VERB_POINTS, .side = side, .points = fact->score[side]));
        fact->could_be_shut_out = true;
    }
    assert_string_equal(book_tap(family, LINA, fact->chat, ACTION(VERB_SAVE)).text, "Saved.");
    if (rng_below(&family->dice, 3) == 0) {
        book_press(family, LINA, fact->chat, "Correct it/Take it out/Yes");
        *fact = (Fact){0};
    }
}

static void play_one(Family *family, Fact *fact)
{
    Rng *dice = &family->dice;
    uint32_t kind = rng_below(dice, G_N_ELEMENTS(PLAYED));
    int seats = PLAYED[kind].seats;
    bool in_person = rng_below(dice, 6) == 0;
    g_autoptr(GDateTime) today = g_date_time_new_from_unix_utc(family->bot.now / SECONDS(1));
    *fact = (Fact){
        .chat = rng_below(dice, 5) ? GROUP : OTHER_GROUP,
        .book = PLAYED[kind].book,
        .year = g_date_time_get_year(today),
        .month = g_date_time_get_month(today),
        .sides = seats == 4 ? 2 : seats,
    };
    int64_t users[PEOPLE] = {AMINA, KARIM, LINA, YACINE, GUEST};
    PersonId seated[MAX_SEATS] = {0};
    for (Seat seat = 0; seat < seats; seat++) {
        uint32_t other = (uint32_t)seat + rng_below(dice, (uint32_t)(PEOPLE - seat));
        int64_t user = users[other];
        users[other] = users[seat];
        users[seat] = seat % 2 && rng_below(dice, 4) == 0 ? 0 : user;
        seated[seat] =
            in_person && !users[seat] ? THE_GUEST : book_member(family, fact->chat, users[seat]);
    }
    for (Side side = 0; side < fact->sides; side++)
        fact->team[side] = team_of(seated[side], seats == 4 ? seated[side + 2] : NOBODY);
    if (in_person) {
        play_in_person(family, fact, seated, seats);
    } else {
        Game game = book_add_among(family, fact->chat, PLAYED[kind].rules, seats, users);
        recount_rounds(family->bot.db, &game, fact);
    }
}

/* From March 2026 to late in April 2027. */
static void play_them_all(Family *family)
{
    family->names[GUEST] = "Samir";
    void_rounds = 0;
    for (int i = 0; i < MATCHES; i++) {
        family->bot.now += DAYS(1);
        play_one(family, &facts[i]);
    }
    assert_true(void_rounds > 0);
}

static bool is_counted(const Fact *fact, Book book, int period)
{
    return fact->chat == GROUP && fact->book == book &&
           (period == ALL_TIME || period == fact->year || period == fact->year * 100 + fact->month);
}

static Side side_of(const Fact *fact, Team team)
{
    for (Side side = 0; side < fact->sides; side++) {
        if (team_equals(fact->team[side], team))
            return side;
    }
    return NO_SIDE;
}

static Tally recount(Book book, int period, Team team, Team rival)
{
    bool anyone = team_equals(rival, ALL_RIVALS);
    Tally tally = {.team = team};
    for (const Fact *fact = facts; fact < facts + MATCHES; fact++) {
        Side side = side_of(fact, team);
        Side other = side_of(fact, rival);
        if (!is_counted(fact, book, period) || side == NO_SIDE ||
            (!anyone && (other == NO_SIDE || other == side)))
            continue;
        tally.played++;
        tally.rounds += fact->rounds[side];
        tally.points += fact->score[side];
        tally.best_round.points = MAX(tally.best_round.points, fact->best_round[side]);
        if (fact->winner == side) {
            int all_points = fact->score[0] + fact->score[1] + fact->score[2];
            tally.won++;
            tally.shut_outs += fact->could_be_shut_out && all_points == fact->score[side];
            tally.comeback.points = MAX(tally.comeback.points, fact->most_behind[side]);
        } else if (fact->winner != NO_SIDE) {
            tally.lost += anyone || fact->winner == other;
        }
    }
    return tally;
}

static int recount_streak(Book book, Team team)
{
    int streak = 0;
    for (const Fact *fact = facts; fact < facts + MATCHES; fact++) {
        Side side = side_of(fact, team);
        if (is_counted(fact, book, ALL_TIME) && side != NO_SIDE && fact->winner != NO_SIDE)
            streak = fact->winner == side ? MAX(streak, 0) + 1 : MIN(streak, 0) - 1;
    }
    return streak;
}

/* Every team that there could be. The people's ids run from 1. */
static GArray *all_teams(void)
{
    GArray *teams = g_array_new(false, false, sizeof(Team));
    for (PersonId one = THE_GUEST; one <= PEOPLE; one++) {
        for (PersonId other = one; other <= PEOPLE; other++)
            g_array_append_vals(teams, (Team[]){team_of(one, other)}, 1);
    }
    return teams;
}

static Phrase figures(Tally tally)
{
    return phrase("played %d, %d–%d, %d rounds, %d points, %d shut-outs, best %d, comeback %d",
                  tally.played, tally.won, tally.lost, tally.rounds, tally.points, tally.shut_outs,
                  tally.best_round.points, tally.comeback.points);
}

static void check_ledger(Db *db, Ledger ledger, const GArray *teams, Team rival)
{
    guint expected = 0;
    for (guint i = 0; i < teams->len; i++) {
        Team team = g_array_index(teams, Team, i);
        expected += recount(ledger.book, ledger.period, team, rival).played > 0;
    }
    g_autoptr(GArray) listed = tallies_against(db, ledger, rival);
    assert_int_equal(listed->len, expected);
    for (guint i = 0; i < listed->len; i++) {
        const Tally *tally = &g_array_index(listed, Tally, i);
        assert_string_equal(figures(*tally).text,
                            figures(recount(ledger.book, ledger.period, tally->team, rival)).text);
        assert_true(i == 0 || tally[-1].won >= tally->won);
    }
}

FAMILY_TEST(every_tally_and_streak_equals_the_recount)
{
    static const int PERIODS[] = {ALL_TIME, 2025, 2026, 2027, 202603, 202612, 202701, 202703};
    play_them_all(family);
    Db *db = family->bot.db;
    ChatId chat = book_chat(db, GROUP);
    g_autoptr(GArray) teams = all_teams();
    for (Book book = 0; book < BOOK_COUNT; book++) {
        for (size_t i = 0; i < G_N_ELEMENTS(PERIODS); i++) {
            Ledger ledger = {chat, book, PERIODS[i]};
            check_ledger(db, ledger, teams, ALL_RIVALS);
            for (guint rival = 0; rival < teams->len; rival++)
                check_ledger(db, ledger, teams, g_array_index(teams, Team, rival));
        }
        for (guint i = 0; i < teams->len; i++) {
            Team team = g_array_index(teams, Team, i);
            assert_int_equal(entries_streak(db, chat, book, team), recount_streak(book, team));
        }
    }
}

static const char *open_page(Family *family, Verb verb, TallyPage page)
{
    page.verb = verb;
    book_tap(family, LINA, GROUP, tally_page_action(page));
    return readable(phrase("%s\n", book_page(family, GROUP)).text);
}

static const char *name_of(Family *family, PersonId member)
{
    Person person;
    if (!people_load(family->bot.db, member, &person))
        return member == THE_ROBOT ? "Robot" : "Guest";
    return family->names[person.user_id];
}

static void check_person(Family *family, const char *page, Book book, int period, PersonId person)
{
    Tally career = {0};
    for (PersonId partner = THE_GUEST; partner <= PEOPLE; partner++) {
        Tally pair = recount(book, period, team_of(person, partner), ALL_RIVALS);
        career.played += pair.played;
        career.won += pair.won;
        career.lost += pair.lost;
    }
    Phrase line = phrase("\n%s  %d–%d\n", name_of(family, person), career.won, career.lost);
    family_assert_contains(page, line.text, career.played > 0, __FILE__, __LINE__);
}

/* The first to have reached the highest figure holds the record. */
static void check_record(Family *family, const char *page, Book book, int period, bool is_comeback)
{
    int most = 0;
    Team holder = {0};
    for (const Fact *fact = facts; fact < facts + MATCHES; fact++) {
        for (Side side = 0; is_counted(fact, book, period) && side < fact->sides; side++) {
            int comeback = side == fact->winner ? fact->most_behind[side] : 0;
            int figure = is_comeback ? comeback : fact->best_round[side];
            holder = figure > most ? fact->team[side] : holder;
            most = MAX(most, figure);
        }
    }
    const char *title = is_comeback ? "The greatest comeback" : "The biggest round";
    Phrase team = phrase("%s", name_of(family, holder.first));
    if (book_has_pairs(book))
        team = phrase("%s & %s", team.text, name_of(family, holder.second));
    Phrase lines =
        phrase("%s\n%s\n%s%d point", title, team.text, is_comeback ? "Won from " : "", most);
    family_assert_contains(page, most ? lines.text : title, most > 0, __FILE__, __LINE__);
}

FAMILY_TEST(each_persons_tally_and_the_records_equal_the_recount)
{
    static const int PERIODS[] = {ALL_TIME, 2026, 2027, 202605, 202704};
    family->dice = (Rng){2};
    play_them_all(family);
    for (Book book = 0; book < BOOK_COUNT; book++) {
        for (size_t i = 0; i < G_N_ELEMENTS(PERIODS); i++) {
            TallyPage page = {.book = book, .period = PERIODS[i]};
            const char *people = open_page(family, PAGE_PEOPLE, page);
            for (PersonId person = 1; person <= PEOPLE; person++)
                check_person(family, people, book, PERIODS[i], person);
            const char *records = open_page(family, PAGE_RECORDS, page);
            check_record(family, records, book, PERIODS[i], false);
            check_record(family, records, book, PERIODS[i], true);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(every_tally_and_streak_equals_the_recount),
        family_test(each_persons_tally_and_the_records_equal_the_recount),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
