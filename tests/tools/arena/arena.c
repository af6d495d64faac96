/* Plays two teams against each other in any game. Each deal is played once from every side, with
 * the same seeds, so that the luck of the tiles cancels. */
#include "tests/support/net_points.h"
#include "tests/support/thread_clock.h"
#include "tests/tools/arena/players.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>

/* With free leads, the rules choose the opening tile in one round of so many, as in a match. */
enum { ROUNDS_PER_SET_OPENING = 5 };

/* Bit n is set if the first team has side n. */
typedef unsigned Seating;

/* By the number of sides. Of three, the first team has each in turn; otherwise every other one. */
static const Seating SEATINGS[MAX_SIDES + 1][MAX_SIDES] = {
    [2] = {1, 2}, [3] = {1, 2, 4}, [4] = {1 | 4, 2 | 8}};

typedef struct {
    const char *name;
    const Player *players[2]; /* the second sits opposite the first, at a table of four */
    double seconds;
    int decisions;
} Team;

typedef struct {
    Team teams[2];
    Rules rules;
    Allowance allowance;
    int seats;
    int deals;
    int seed;
    gboolean whole_matches;
    gboolean free_leads;
} Arena;

/* For the first team. */
typedef struct {
    double points; /* net, for each of its sides */
    double won;    /* 1 or 0; or its share, if nobody won */
} Result;

typedef struct {
    double sum;
    double squares;
    int count;
} Series;

static void series_add(Series *series, double value)
{
    series->sum += value;
    series->squares += value * value;
    series->count++;
}

static double series_mean(const Series *series)
{
    return series->sum / series->count;
}

/* Half the width of the 95% interval. */
static double series_margin(const Series *series)
{
    double spread = series->squares - series->sum * series_mean(series);
    return 1.96 * sqrt(fmax(spread, 0) / (series->count - 1) / series->count);
}

static void play_round(Arena *arena, Round *round, const Match *match, Seating seating,
                       uint64_t seed)
{
    while (!round_is_over(round)) {
        Seat seat = round->turn;
        MoveList list = round_moves(round, seat);
        Move move = list.moves[0];
        if (list.count > 1) {
            Team *team = &arena->teams[!(seating >> rules_side_of(&arena->rules, seat) & 1)];
            const Player *player = team->players[arena->seats == MAX_SEATS && seat >= 2];
            SeatView view = view_of(round, match, seat);
            double began = thread_seconds();
            move = player_choose(player, &view, arena->allowance,
                                 rng_next(&(Rng){seed + (uint64_t)round->history.count}));
            team->seconds += thread_seconds() - began;
            team->decisions++;
        }
        if (round_play(round, seat, move, false) != MOVE_OK)
            g_error("an illegal move");
    }
}

static Result result_of(const Round *last, Side winner, int sides, Seating seating)
{
    Result result = {0};
    for (Side side = 0; side < sides; side++) {
        if (seating >> side & 1) {
            result.points += net_points(last, side) / __builtin_popcount(seating);
            result.won += winner == NO_SIDE ? 1.0 / sides : winner == side;
        }
    }
    return result;
}

static Result play_single_round(Arena *arena, Seating seating, Rng rng)
{
    Match match = match_new(&arena->rules, arena->seats);
    Deal deal = deal_shuffled(&arena->rules, arena->seats, rng_source(&rng));
    bool is_free = arena->free_leads && rng_below(&rng, ROUNDS_PER_SET_OPENING) > 0;
    Round round;
    round_start(&round, &arena->rules, &deal,
                is_free ? (Opening){OPENING_SEAT, 0} : match_first_opening(&match));
    play_round(arena, &round, NULL, seating, rng_next(&rng));
    return result_of(&round, round.outcome.side, match_sides(&match), seating);
}

/* Only who won means anything. */
static Result play_match(Arena *arena, Seating seating, Rng rng)
{
    Match match = match_new(&arena->rules, arena->seats);
    Opening opening = match_first_opening(&match);
    Round round;
    do {
        Deal deal = deal_shuffled(&arena->rules, arena->seats, rng_source(&rng));
        match_start_round(&match, &round, &deal, opening);
        play_round(arena, &round, &match, seating, rng_next(&rng));
        match_score_round(&match, &round);
        opening = match_opening_after(&match, &round);
    } while (!match.over);
    return result_of(&round, match.winner, match_sides(&match), seating);
}

static double ms_a_decision(const Team *team)
{
    return 1e3 * team->seconds / MAX(team->decisions, 1);
}

static void run(Arena *arena)
{
    Rng dealer = {(uint64_t)arena->seed};
    const Seating *seatings = SEATINGS[rules_sides(&arena->rules, arena->seats)];
    int count = 0;
    while (seatings[count])
        count++;
    Series points = {0};
    Series wins = {0};
    for (int deal = 0; deal < arena->deals; deal++) {
        Rng rng = {rng_next(&dealer)};
        double net = 0;
        double won = 0;
        for (int i = 0; i < count; i++) {
            Result result =
                (arena->whole_matches ? play_match : play_single_round)(arena, seatings[i], rng);
            net += result.points;
            won += result.won;
        }
        series_add(&points, net / count);
        series_add(&wins, 100 * won / count);
    }
    printf("%s against %s, %s, %d seats, %d x %d %s: ", arena->teams[0].name, arena->teams[1].name,
           rules_preset(&arena->rules) == PRESET_TOTAL ? "house rules"
                                                       : PRESETS[rules_preset(&arena->rules)].name,
           arena->seats, arena->deals, count, arena->whole_matches ? "matches" : "rounds");
    if (!arena->whole_matches && arena->rules.scoring == SCORING_PIPS &&
        !rules_single_game(&arena->rules))
        printf("%+.2f ± %.2f points, ", series_mean(&points), series_margin(&points));
    printf("%.1f%% ± %.1f won, %.1f against %.1f ms\n", series_mean(&wins), series_margin(&wins),
           ms_a_decision(&arena->teams[0]), ms_a_decision(&arena->teams[1]));
}

static bool read_team(const char *name, const Arena *arena, Team *team)
{
    g_auto(GStrv) names = g_strsplit(name, "+", 2);
    if (!names[0] || (names[1] && arena->seats < MAX_SEATS))
        return false;
    *team = (Team){name, {player_named(names[0]), player_named(names[names[1] != NULL])}, 0, 0};
    return team->players[0] && team->players[1] &&
           (game_is_for_partners_only(arena->rules.game) ||
            (!team->players[0]->partnership_only && !team->players[1]->partnership_only));
}

static bool read_options(int argc, char **argv, Arena *arena)
{
    g_autofree char *rules = NULL;
    g_autofree char *rival = NULL;
    Allowance *allowance = &arena->allowance;
    const GOptionEntry entries[] = {
        {"deals", 0, 0, G_OPTION_ARG_INT, &arena->deals, "How many (default 2000)", "N"},
        {"movetime", 0, 0, G_OPTION_ARG_INT, &allowance->movetime_ms, "Default 20", "MS"},
        {"samples", 0, 0, G_OPTION_ARG_INT, &allowance->samples, "In place of a time", "N"},
        {"rules", 0, 0, G_OPTION_ARG_STRING, &rules, "Such as 'latin count=all'", "WORDS"},
        {"seats", 0, 0, G_OPTION_ARG_INT, &arena->seats, "Default: the fewest", "N"},
        {"free-leads", 0, 0, G_OPTION_ARG_NONE, &arena->free_leads, "In 4 rounds of 5", NULL},
        {"matches", 0, 0, G_OPTION_ARG_NONE, &arena->whole_matches, "Play whole matches", NULL},
        {"seed", 0, 0, G_OPTION_ARG_INT, &arena->seed, "Default 1", "N"},
        {"rival", 0, 0, G_OPTION_ARG_FILENAME, &rival, "Another commit's expert", "LIBRARY"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("TEAM TEAM");
    g_option_context_set_summary(
        context, "A team is a player, or two as in expert+random. The players are easy, normal,\n"
                 "expert, scoreless and bonusless (expert, but blind to those), random, heaviest,\n"
                 "doubles, greedy, ismcts, and in the partnership game pimc and rival.");
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc != 3 ||
        (rival && !players_load_rival(rival)) ||
        (rules && rules_parse(&arena->rules, rules) != RULES_OK))
        return false;
    if (allowance->samples == 0 && allowance->movetime_ms == 0)
        allowance->movetime_ms = 20;
    const GameSpec *game = rules_game(&arena->rules);
    if (arena->seats == 0)
        arena->seats = game->fewest_seats;
    arena->rules = rules_at_table(&arena->rules, arena->seats);
    return arena->seats >= game->fewest_seats && arena->seats <= rules_max_seats(&arena->rules) &&
           !(arena->free_leads && game->opening == OPENING_STOCK) && arena->deals > 1 &&
           allowance->samples >= 0 && allowance->movetime_ms >= 0 &&
           read_team(argv[1], arena, &arena->teams[0]) &&
           read_team(argv[2], arena, &arena->teams[1]);
}

int main(int argc, char **argv)
{
    Arena arena = {.rules = PRESETS[PRESET_PARTNERSHIP].rules, .deals = 2000, .seed = 1};
    if (!read_options(argc, argv, &arena)) {
        g_printerr("arena: bad usage; see --help\n");
        return 2;
    }
    run(&arena);
    return 0;
}
