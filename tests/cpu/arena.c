/* Plays two teams against each other. Each deal is played once from every side, with the same
 * seeds, so that the luck of the tiles cancels. */
#include "tests/cpu/players.h"
#include "tests/support/thread_clock.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>

typedef struct {
    const char *name;
    const Player *players[2]; /* partners; the draw game uses the first */
    double seconds;
    int decisions;
} Team;

typedef struct {
    Team teams[2]; /* in a draw game for three, the second takes two seats */
    Rules rules;
    Allowance allowance;
    int seats;
    int deals;
    int seed;
    gboolean whole_matches;
} Arena;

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

static void play_round(Arena *arena, Round *round, const Match *match, Side first, uint64_t seed)
{
    while (!round_is_over(round)) {
        Seat seat = round->turn;
        MoveList list = round_moves(round, seat);
        Move move = list.moves[0];
        if (list.count > 1) {
            Team *team = &arena->teams[rules_side_of(&arena->rules, seat) != first];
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

/* One round, or a whole match, with the first team on side `first`. */
static Outcome play(Arena *arena, Side first, Rng rng)
{
    Match match = match_new(&arena->rules, arena->seats);
    Opening opening = match_first_opening(&match);
    while (!match.over) {
        Deal deal = deal_shuffled(&arena->rules, arena->seats, rng_source(&rng));
        Round round;
        round_start(&round, &arena->rules, &deal, opening);
        play_round(arena, &round, arena->whole_matches ? &match : NULL, first, rng_next(&rng));
        if (!arena->whole_matches)
            return round.outcome;
        match_score(&match, round.outcome);
        opening = match_opening_after(&match, &round);
    }
    return (Outcome){.side = match.winner};
}

static double ms_a_decision(const Team *team)
{
    return 1e3 * team->seconds / MAX(team->decisions, 1);
}

static void run(Arena *arena)
{
    Rng dealer = {(uint64_t)arena->seed};
    int sides = rules_sides(&arena->rules, arena->seats);
    Series points = {0};
    Series wins = {0};
    for (int deal = 0; deal < arena->deals; deal++) {
        Rng rng = {rng_next(&dealer)};
        double net = 0;
        double won = 0;
        for (Side side = 0; side < sides; side++) {
            Outcome outcome = play(arena, side, rng);
            net += outcome.side == side ? outcome.points : -outcome.points / (sides - 1.0);
            won += outcome.side == NO_SIDE ? 1.0 / sides : outcome.side == side;
        }
        series_add(&points, net / sides);
        series_add(&wins, 100 * won / sides);
    }
    printf("%s against %s, %s, %d seats, %d x %d %s: ", arena->teams[0].name, arena->teams[1].name,
           rules_preset(&arena->rules) == PRESET_TOTAL ? "house rules"
                                                       : PRESETS[rules_preset(&arena->rules)].name,
           arena->seats, arena->deals, sides, arena->whole_matches ? "matches" : "rounds");
    if (!arena->whole_matches && arena->rules.scoring == SCORING_PIPS &&
        !rules_single_game(&arena->rules))
        printf("%+.2f ± %.2f points, ", series_mean(&points), series_margin(&points));
    printf("%.1f%% ± %.1f won, %.1f against %.1f ms\n", series_mean(&wins), series_margin(&wins),
           ms_a_decision(&arena->teams[0]), ms_a_decision(&arena->teams[1]));
}

static bool read_team(const char *name, const Rules *rules, Team *team)
{
    g_auto(GStrv) names = g_strsplit(name, "+", 2);
    if (!names[0])
        return false;
    *team = (Team){name, {player_named(names[0]), player_named(names[names[1] != NULL])}, 0, 0};
    return team->players[0] && team->players[1] &&
           (rules_have_partners(rules) || (!names[1] && !team->players[0]->partnership_only));
}

static bool read_options(int argc, char **argv, Arena *arena)
{
    g_autofree char *rules = NULL;
    g_autofree char *rival = NULL;
    gboolean three = false;
    Allowance *allowance = &arena->allowance;
    const GOptionEntry entries[] = {
        {"deals", 0, 0, G_OPTION_ARG_INT, &arena->deals, "How many (default 2000)", "N"},
        {"movetime", 0, 0, G_OPTION_ARG_INT, &allowance->movetime_ms, "Default 20", "MS"},
        {"samples", 0, 0, G_OPTION_ARG_INT, &allowance->samples, "In place of a time", "N"},
        {"rules", 0, 0, G_OPTION_ARG_STRING, &rules, "Such as 'latin count=all'", "WORDS"},
        {"three", 0, 0, G_OPTION_ARG_NONE, &three, "A draw game of one against two", NULL},
        {"matches", 0, 0, G_OPTION_ARG_NONE, &arena->whole_matches, "Play whole matches", NULL},
        {"seed", 0, 0, G_OPTION_ARG_INT, &arena->seed, "Default 1", "N"},
        {"rival", 0, 0, G_OPTION_ARG_FILENAME, &rival, "Another commit's expert", "LIBRARY"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("TEAM TEAM");
    g_option_context_set_summary(
        context, "A team is a player, or two as in expert+random. The players are easy, normal,\n"
                 "expert, scoreless (expert, but blind to the score), random, heaviest, doubles,\n"
                 "and in the partnership game pimc and rival.");
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc != 3 ||
        (rival && !players_load_rival(rival)) ||
        (rules && rules_parse(&arena->rules, rules) != RULES_OK))
        return false;
    if (allowance->samples == 0 && allowance->movetime_ms == 0)
        allowance->movetime_ms = 20;
    arena->seats = rules_have_partners(&arena->rules) ? MAX_SEATS : three ? 3 : 2;
    return arena->deals > 1 && allowance->samples >= 0 && allowance->movetime_ms >= 0 &&
           read_team(argv[1], &arena->rules, &arena->teams[0]) &&
           read_team(argv[2], &arena->rules, &arena->teams[1]);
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
