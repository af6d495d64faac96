/* Sets two players against each other in any game, and counts the points scored in play too.
 * Each deal is played with the seats exchanged, so that the luck of the tiles cancels. */
#include "tests/cpu/ismcts.h"
#include "tests/cpu/players.h"
#include "tests/support/net_points.h"
#include "tests/support/thread_clock.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>

/* In one round of so many the rules choose the opening tile, about as in a match. */
enum { ROUNDS_PER_SET_OPENING = 5 };

typedef struct {
    const Player *player;
    GHashTable *chosen; /* its moves on this deal, by the moves before them */
    double seconds;
    int decisions;
} Duellist;

typedef struct {
    Duellist duellists[2];
    Match match;
    Allowance allowance;
    int deals;
    int seed;
} Duel;

/* The most points now, or else the heaviest tile. */
static Move choose_greedy(const SeatView *view, const CpuBudget *budget G_GNUC_UNUSED)
{
    MoveList list = line_moves(&view->line, view->hand);
    Move best = list.moves[0];
    int best_rank = -1;
    for (int i = 0; i < list.count; i++) {
        Move move = list.moves[i];
        int rank = line_points_for(&view->line, move) * 2 * SUIT_COUNT + move.touching + move.open;
        if (rank > best_rank) {
            best = move;
            best_rank = rank;
        }
    }
    return best;
}

/* The expert as it plays where there are no bonuses. */
static Move choose_without_bonuses(const SeatView *view, const CpuBudget *budget)
{
    SeatView blind = *view;
    memset(blind.rules.bonuses, 0, sizeof blind.rules.bonuses);
    return cpu_choose(&blind, CPU_EXPERT, budget);
}

static const Player *duellist_named(const char *name)
{
    static const Player BASELINES[] = {
        {"greedy", choose_greedy, false},
        {"ismcts", ismcts_choose, false},
        {"bonusless", choose_without_bonuses, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(BASELINES); i++) {
        if (g_str_equal(name, BASELINES[i].name))
            return &BASELINES[i];
    }
    const Player *player = player_named(name);
    return player && !player->partnership_only ? player : NULL;
}

/* A player that meets a position again, after the seats have turned, is not asked twice. */
static Move choose(Duellist *duellist, const Round *round, Allowance allowance, gint64 position)
{
    const Move *known = g_hash_table_lookup(duellist->chosen, &position);
    if (known)
        return *known;
    SeatView view = view_of(round, NULL, round->turn);
    double began = thread_seconds();
    Move move = player_choose(duellist->player, &view, allowance, (uint64_t)position);
    duellist->seconds += thread_seconds() - began;
    duellist->decisions++;
    g_hash_table_insert(duellist->chosen, g_memdup2(&position, sizeof position),
                        g_memdup2(&move, sizeof move));
    return move;
}

/* The first player's net points, with the sides whose bits are set in `firsts`. */
static double play(Duel *duel, Round round, unsigned firsts, Rng position)
{
    while (!round_is_over(&round)) {
        MoveList list = round_moves(&round, round.turn);
        bool is_first = firsts >> rules_side_of(&round.rules, round.turn) & 1;
        Move move = list.count == 1 ? list.moves[0]
                                    : choose(&duel->duellists[!is_first], &round, duel->allowance,
                                             (gint64)position.state);
        if (round_play(&round, round.turn, move, false) != MOVE_OK)
            g_error("an illegal move");
        position.state =
            rng_next(&position) + (uint64_t)(move.touching << 16 | move.open << 8 | move.arm);
    }
    double net = 0;
    for (Side side = 0; side < MAX_SIDES; side++)
        net += firsts >> side & 1 ? net_points(&round, side) : 0;
    return net / __builtin_popcount(firsts);
}

/* Of three, the first player has each seat in turn. Otherwise each player has every other one. */
static double play_deal(Duel *duel, Rng *rng)
{
    static const unsigned SEATINGS[MAX_SIDES + 1][MAX_SIDES] = {
        [2] = {1, 2}, [3] = {1, 2, 4}, [4] = {1 | 4, 2 | 8}};
    const Match *match = &duel->match;
    Deal deal = deal_shuffled(&match->rules, match->seats, rng_source(rng));
    Opening opening = rng_below(rng, ROUNDS_PER_SET_OPENING) ? (Opening){OPENING_SEAT, 0}
                                                             : match_first_opening(match);
    Round round;
    round_start(&round, &match->rules, &deal, opening);
    for (int i = 0; i < 2; i++)
        duel->duellists[i].chosen =
            g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
    Rng position = {rng_next(rng)};
    const unsigned *seatings = SEATINGS[match_sides(match)];
    double net = 0;
    int count = 0;
    while (seatings[count])
        net += play(duel, round, seatings[count++], position);
    for (int i = 0; i < 2; i++)
        g_hash_table_unref(duel->duellists[i].chosen);
    return net / count;
}

static double ms_a_decision(const Duellist *duellist)
{
    return 1e3 * duellist->seconds / MAX(duellist->decisions, 1);
}

static void run(Duel *duel, const char *rules)
{
    Rng rng = {(uint64_t)duel->seed};
    double sum = 0;
    double squares = 0;
    for (int deal = 0; deal < duel->deals; deal++) {
        double net = play_deal(duel, &rng);
        sum += net;
        squares += net * net;
    }
    double mean = sum / duel->deals;
    double margin = 1.96 * sqrt(fmax(squares - sum * mean, 0) / (duel->deals - 1) / duel->deals);
    const Duellist *duellists = duel->duellists;
    printf("%s for %d, %s against %s, %d deals: %+.2f ± %.2f points, %.1f against %.1f ms\n", rules,
           duel->match.seats, duellists[0].player->name, duellists[1].player->name, duel->deals,
           mean, margin, ms_a_decision(&duellists[0]), ms_a_decision(&duellists[1]));
}

static bool read_options(int *argc, char ***argv, Duel *duel)
{
    Allowance *allowance = &duel->allowance;
    const GOptionEntry entries[] = {
        {"deals", 0, 0, G_OPTION_ARG_INT, &duel->deals, "How many (default 1000)", "N"},
        {"movetime", 0, 0, G_OPTION_ARG_INT, &allowance->movetime_ms, "Default 20", "MS"},
        {"samples", 0, 0, G_OPTION_ARG_INT, &allowance->samples, "In place of a time", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &duel->seed, "Default 1", "N"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("RULES SEATS PLAYER PLAYER");
    g_option_context_set_summary(context, "The players are the arena's, and greedy, ismcts and\n"
                                          "bonusless (expert, but blind to the bonuses).");
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, argc, argv, NULL))
        return false;
    if (allowance->samples == 0 && allowance->movetime_ms == 0)
        allowance->movetime_ms = 20;
    return duel->deals > 1 && allowance->samples >= 0 && allowance->movetime_ms >= 0;
}

static bool read_table(char **words, Duel *duel)
{
    Rules rules = PRESETS[PRESET_PARTNERSHIP].rules;
    guint64 seats;
    if (rules_parse(&rules, words[0]) != RULES_OK ||
        !g_ascii_string_to_unsigned(words[1], 10, (guint64)rules_game(&rules)->fewest_seats,
                                    (guint64)rules_max_seats(&rules), &seats, NULL))
        return false;
    duel->match = match_new(&rules, (int)seats);
    duel->duellists[0].player = duellist_named(words[2]);
    duel->duellists[1].player = duellist_named(words[3]);
    return duel->duellists[0].player && duel->duellists[1].player;
}

int main(int argc, char **argv)
{
    Duel duel = {.deals = 1000, .seed = 1};
    if (!read_options(&argc, &argv, &duel) || argc != 5 || !read_table(argv + 1, &duel)) {
        g_printerr("duel: bad usage; see --help\n");
        return 2;
    }
    run(&duel, argv[1]);
    return 0;
}
