#include "bot/chat/table/result_sum.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/text/tiles.h"

/* Where the points for pips came from, as " (2 + 13)" or " (2 + 11 ≈ 15)"; nothing if they are just
 * one hand's. */
static Phrase sum_of_pips(const Round *round)
{
    Phrase sum = {""};
    int hands = 0;
    int total = 0;
    for (Seat seat = 0; seat < round->deal.seats; seat++) {
        int pips = tileset_pips(round->hands[seat]);
        if (round->hands[seat] && outcome_counts(&round->rules, round->outcome.side, seat)) {
            sum = phrase("%s%s%d", sum.text, hands++ ? " + " : "", pips);
            total += pips;
        }
    }
    int points = round->outcome.points - round->capicua;
    if (points != total && rules_game(&round->rules)->scores_fives)
        sum = phrase("%s ≈ %d", sum.text, points);
    else if (hands < 2)
        return (Phrase){""};
    return phrase(" %s", phrase_left_to_right(phrase("(%s)", sum.text).text).text);
}

static Phrase worth(const Canvas *canvas, int points)
{
    return phrase(trn(canvas->language, "The round is worth %d point",
                      "The round is worth %d points", points),
                  points);
}

static bool has_extras(const Round *round)
{
    bool any = round->capicua > 0;
    for (Side side = 0; side < MAX_SIDES; side++)
        any |= round->scored[side] > 0;
    return any;
}

static void list_points_in_play(Canvas *canvas, const Round *round, Side side)
{
    const char *reason =
        rules_game(&round->rules)->scores_fives
            /* Translators: the points from ends that added up to a multiple of five. */
            ? tr(canvas->language, "Fives")
            : rule_words_bonus(BONUS_ALL_PASS, canvas->language);
    if (round->scored[side])
        screen_line(canvas->screen, "%s", part_gain(side, reason, round->scored[side]).text);
}

/* The winners' points and each part of them, then what the others scored in play. */
static void itemise(Canvas *canvas, const Round *round)
{
    const Language *language = canvas->language;
    const Outcome *outcome = &round->outcome;
    Screen *screen = canvas->screen;
    Side winners = outcome->side;
    if (winners == NO_SIDE) {
        screen_say(screen, N_("Only the points made in play count."));
    } else {
        screen_line(screen, "%s", worth(canvas, outcome->points + round->scored[winners]).text);
        if (outcome->ending != ENDING_TARGET)
            screen_line(
                screen, "%s%s",
                part_gain(winners, tr(language, "Pips"), outcome->points - round->capicua).text,
                sum_of_pips(round).text);
        if (round->capicua)
            screen_line(
                screen, "%s",
                part_gain(winners, rule_words_bonus(BONUS_CAPICUA, language), round->capicua).text);
        list_points_in_play(canvas, round, winners);
    }
    for (Side side = 0; side < MAX_SIDES; side++) {
        if (side != winners)
            list_points_in_play(canvas, round, side);
    }
    screen_gap(screen);
}

void result_sum(Canvas *canvas, const RoundResult *result, const Round *round)
{
    const Rules *rules = &canvas->game.match.rules;
    const Outcome *outcome = &result->outcome;
    Screen *screen = canvas->screen;
    if (rules_single_game(rules))
        return;
    screen_gap(screen);
    if (has_extras(round))
        itemise(canvas, round);
    else if (outcome->side == NO_SIDE)
        screen_say(screen, N_("Nobody scores."));
    else if (rules->scoring == SCORING_SIX_LOVE && result->score[outcome->side] == 0)
        screen_say(screen, N_("The run is broken: both teams start again."));
    else if (rules->scoring == SCORING_SIX_LOVE)
        screen_line(screen,
                    trn(canvas->language, "That makes %d round in a row.",
                        "That makes %d rounds in a row.", result->score[outcome->side]),
                    result->score[outcome->side]);
    else
        screen_line(screen, "%s%s", worth(canvas, outcome->points).text, sum_of_pips(round).text);
    part_scores(canvas, result->score);
}
