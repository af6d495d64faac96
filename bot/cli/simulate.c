#include "bot/cli/simulate.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sysexits.h>

#include "bot/cli/options.h"
#include "bot/cli/round_record.h"
#include "bot/cli/transcript.h"
#include "bot/host/runtime/fail.h"
#include "core/cpu/cpu.h"

enum { SAMPLES_PER_MOVE = 16 };

static const char *const SPARE_NAMES[MAX_SEATS] = {"Amina", "Karim", "Lina", "Yacine"};

static const char *const RULES_REFUSALS[] = {
    [RULES_UNKNOWN_WORD] = "a word is not a preset, a target or a house rule",
    [RULES_TARGET_OUT_OF_RANGE] = "the target must be from 1 to 5000",
    [RULES_SIX_LOVE_HAS_NO_TARGET] = "six-love is won by six rounds in a row, not at a target",
    [RULES_SIX_LOVE_COUNTS_NO_PIPS] = "six-love counts rounds, not pips",
    [RULES_ONLY_FOR_PARTNERS] =
        "scoring, block, count, lead, redeal and bonuses are only for partners",
    [RULES_ONLY_FOR_DRAW] = "stock is only for the draw game",
    [RULES_SINGLE_GAME_HAS_NO_TARGET] = "with stock=ends one game is the match: it has no target",
    [RULES_ONLY_FOR_FIVES] = "only fives has a spinner",
    [RULES_BONUS_OUT_OF_RANGE] = "a bonus must be from 0 to 100",
    [RULES_SIX_LOVE_HAS_NO_BONUS] = "six-love scores no points, so it has no bonuses",
};

typedef struct {
    Rules rules;
    GPtrArray *names; /* one a seat */
    uint64_t seed;
    bool seed_given;
    gboolean json;
} Simulation;

/* A copy that a terminal shows and does not obey. */
static char *printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *shown = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        bool breaks_or_reorders = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
        g_string_append_unichar(shown, g_unichar_iscntrl(c) || breaks_or_reorders ? 0xfffd : c);
    }
    return g_string_free(shown, FALSE);
}

static bool is_seated(GPtrArray *names, const char *name)
{
    return g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL);
}

static bool seat_players(Simulation *simulation, const char *list, GError **error)
{
    GPtrArray *names = simulation->names;
    g_auto(GStrv) given = g_strsplit(list ? list : "", ",", -1);
    int most = rules_max_seats(&simulation->rules);
    if (g_strv_length(given) > (guint)most)
        return fail(error, "--players: this game seats at most %d", most);
    for (char **word = given; *word; word++) {
        g_autofree char *name = printable(g_strstrip(*word));
        if (!*name)
            return fail(error, "--players: a name is empty");
        if (is_seated(names, name))
            return fail(error, "--players: two players are called %s", name);
        g_ptr_array_add(names, g_steal_pointer(&name));
    }
    guint fewest = (guint)rules_game(&simulation->rules)->fewest_seats;
    for (int i = 0; i < MAX_SEATS && names->len < fewest; i++) {
        if (!is_seated(names, SPARE_NAMES[i]))
            g_ptr_array_add(names, g_strdup(SPARE_NAMES[i]));
    }
    return true;
}

static char *rules_help(void)
{
    GString *help = g_string_new("RULES is a preset, a target and house rules, each optional:\n"
                                 "  presets:");
    for (PresetId preset = 0; preset < PRESET_TOTAL; preset++)
        g_string_append_printf(help, "%s %s", preset ? "," : "", PRESETS[preset].name);
    g_string_append_printf(help, "\n  target: %d (one round) to %d", ONE_ROUND, MAX_TARGET);
    for (Rule rule = 0; rule < RULE_TOTAL; rule++) {
        const RuleSpelling *spelling = &RULE_SPELLINGS[rule];
        g_string_append_printf(help, "\n  %s", spelling->name);
        for (int i = 0; spelling->values[i]; i++)
            g_string_append_printf(help, "%c%s", i ? '|' : '=', spelling->values[i]);
    }
    for (Bonus bonus = 0; bonus < BONUS_COUNT; bonus++)
        g_string_append_printf(help, "\n  %s=0 to %d", BONUS_SPELLINGS[bonus], MAX_BONUS);
    g_string_append(help, "\n\nExamples:\n"
                          "  dominobot simulate --rules draw --players Alice,Bob\n"
                          "  dominobot simulate --rules 'latin 150 count=all' --seed 7\n");
    return g_string_free(help, FALSE);
}

static bool read_command_line(Simulation *simulation, int argc, char **argv, GError **error)
{
    g_autofree char *rules = NULL;
    g_autofree char *players = NULL;
    g_autofree char *seed = NULL;
    /* As file names the bytes arrive unconverted, so any name works in any locale. */
    const GOptionEntry entries[] = {
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &rules, "The game (default: partnership)", "RULES"},
        {"players", 0, 0, G_OPTION_ARG_FILENAME, &players,
         "In turn order: up to 4, or 3 in the draw game", "NAME,NAME"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, "The same seed plays the same match", "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &simulation->json,
         "One JSON object a line for each round", NULL},
        {0},
    };
    g_autofree char *details = rules_help();
    const Options options = {
        .summary = "Plays a match between CPU players and prints it with open hands.",
        .details = details,
        .use = OPTIONS_ALONE,
        .extra = entries,
    };
    if (!options_parse(&options, argc, argv, error))
        return false;
    RulesError refusal = rules_parse(&simulation->rules, rules ? rules : "");
    if (refusal != RULES_OK)
        return fail(error, "--rules '%s': %s", rules, RULES_REFUSALS[refusal]);
    simulation->seed_given = seed != NULL;
    if (!seed)
        simulation->seed = g_random_int();
    else if (!g_ascii_string_to_unsigned(seed, 10, 0, UINT64_MAX, &simulation->seed, NULL))
        return fail(error, "--seed '%s': give a whole number from 0 to %" PRIu64, seed, UINT64_MAX);
    return seat_players(simulation, players, error);
}

/* When either partner may lead, the one who won the last round does. */
static void play_out(Round *round, const Match *match, Rng *thoughts)
{
    while (!round_is_over(round)) {
        SeatView view = view_of(round, match, round->turn);
        CpuBudget budget = {.seed = rng_next(thoughts), .samples = SAMPLES_PER_MOVE};
        if (round_play(round, view.seat, cpu_choose(&view, CPU_EXPERT, &budget), false) != MOVE_OK)
            g_error("the CPU player chose an illegal move");
    }
}

static bool print_and_empty(GString *text)
{
    bool printed = fputs(text->str, stdout) != EOF && fflush(stdout) == 0;
    if (!printed)
        log_error("the match could not be written in full: %s", g_strerror(errno));
    g_string_truncate(text, 0);
    return printed;
}

static int play_match(const Simulation *simulation)
{
    g_autoptr(GString) text = g_string_new(NULL);
    Transcript out = {text, (const char *const *)simulation->names->pdata};
    Rng seeds = {simulation->seed};
    Rng deals = {rng_next(&seeds)};
    Rng thoughts = {rng_next(&seeds)};
    Match match = match_new(&simulation->rules, (int)simulation->names->len);

    if (!simulation->seed_given && !simulation->json)
        g_string_printf(text, "To see this match again, add --seed %" PRIu64 "\n",
                        simulation->seed);
    if (!simulation->json)
        transcript_start(out, &match);
    Opening opening = match_first_opening(&match);
    for (int number = 1; !match.over; number++) {
        Deal deal = deal_shuffled(&match.rules, match.seats, rng_source(&deals));
        Round round;
        match_start_round(&match, &round, &deal, opening);
        play_out(&round, &match, &thoughts);
        match_score_round(&match, &round);
        opening = match_opening_after(&match, &round);
        if (simulation->json) {
            round_record_json(text, &round, &match);
        } else {
            transcript_round(out, &round, number);
            transcript_score(out, &match);
        }
        if (!print_and_empty(text))
            return EX_IOERR;
    }
    return EX_OK;
}

int simulate_main(int argc, char **argv)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    Simulation simulation = {.rules = PRESETS[PRESET_PARTNERSHIP].rules, .names = names};
    g_autoptr(GError) error = NULL;
    if (read_command_line(&simulation, argc, argv, &error))
        return play_match(&simulation);
    return options_misused("simulate", error->message);
}
