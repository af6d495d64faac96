#include "bot/chat/table/result_screen.h"

#include "bot/chat/book/replay.h"
#include "bot/chat/book/score.h"
#include "bot/chat/common/game_words.h"
#include "bot/chat/common/parts.h"

static int last_tile_turn(const History *history)
{
    int last = history->count - 1;
    while (last > 0 && !turn_lays_tile(&history->turns[last]))
        last--;
    return last;
}

static void explain_block(Canvas *canvas, const Round *round)
{
    const Language *language = canvas->language;
    const Outcome *outcome = &round->outcome;
    Screen *screen = canvas->screen;
    if (GAME_WORDS[round->rules.game].is_algerian)
        /* Translators: keep the family's words, tebla3 la3b, beside the plain one. */
        screen_say(screen, N_("Blocked · tebla3 la3b"));
    else
        screen_say(screen, N_("Blocked: nobody can play."));

    if (round->rules.block == BLOCK_TEAM) {
        int totals[2];
        for (Side side = 0; side < 2; side++)
            totals[side] = tileset_pips(round->hands[side] | round->hands[seat_partner(side)]);
        if (outcome->side == NO_SIDE)
            screen_line(screen, tr(language, "The teams tie, with %d each."), totals[0]);
        else
            screen_line(screen, tr(language, "The lighter team wins: %d against %d."),
                        totals[outcome->side], totals[1 - outcome->side]);
    } else if (outcome->side == NO_SIDE) {
        screen_say(screen, N_("Opponents tie for the lightest hand."));
    } else {
        screen_line(screen, tr(language, "%s has the lightest hand."),
                    canvas->roster.seat_names[outcome->seat].text);
    }
}

static void explain_ending(Canvas *canvas, const Round *round)
{
    const Outcome *outcome = &round->outcome;
    part_line(canvas, &round->line);
    part_turns(canvas, &round->history, last_tile_turn(&round->history));
    if (outcome->ending == ENDING_OUT)
        screen_line(canvas->screen, tr(canvas->language, "%s has no tiles left."),
                    canvas->roster.seat_names[outcome->seat].text);
    else if (outcome->ending == ENDING_STOCK_EMPTY)
        screen_line(canvas->screen,
                    tr(canvas->language, "%s cannot play, and has nothing to draw."),
                    canvas->roster.seat_names[round->turn].text);
    else
        explain_block(canvas, round);
    screen_gap(canvas->screen);
    part_open_hands(canvas, round);
}

/* Where the points came from, as " (2 + 13)", if from more than one hand. */
static Phrase sum_of_pips(const Round *round)
{
    Phrase sum = {""};
    int hands = 0;
    for (Seat seat = 0; seat < round->deal.seats; seat++) {
        if (round->hands[seat] && outcome_counts(&round->rules, round->outcome.side, seat))
            sum =
                phrase("%s%s%d", sum.text, hands++ ? " + " : "", tileset_pips(round->hands[seat]));
    }
    return hands > 1 ? phrase(" %s", phrase_left_to_right(phrase("(%s)", sum.text).text).text)
                     : (Phrase){""};
}

static void render_points(Canvas *canvas, const RoundResult *result, const Round *round)
{
    const Rules *rules = &canvas->game.match.rules;
    const Outcome *outcome = &result->outcome;
    Screen *screen = canvas->screen;
    if (rules_single_game(rules))
        return;
    screen_gap(screen);
    if (outcome->side == NO_SIDE)
        screen_say(screen, N_("Nobody scores."));
    else if (rules->scoring == SCORING_SIX_LOVE && result->score[outcome->side] == 0)
        screen_say(screen, N_("The run is broken: both teams start again."));
    else if (rules->scoring == SCORING_SIX_LOVE)
        screen_line(screen,
                    trn(canvas->language, "That makes %d round in a row.",
                        "That makes %d rounds in a row.", result->score[outcome->side]),
                    result->score[outcome->side]);
    else
        screen_line(screen, "%s%s",
                    phrase(trn(canvas->language, "%s scores %d point", "%s scores %d points",
                               outcome->points),
                           roster_colour(outcome->side), outcome->points)
                        .text,
                    sum_of_pips(round).text);
    part_scores(canvas, result->score);
}

void render_result(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Screen *screen = canvas->screen;
    screen->is_final = true;

    RoundResult result;
    if (!rounds_result(canvas->db, game->id, canvas->post->round, &result) ||
        result.outcome.ending == ENDING_NONE) {
        screen_say(screen, N_("This match was ended early, and does not count."));
        part_scores(canvas, game->match.score);
        return;
    }
    screen_title(screen, "%s", part_verdict(canvas, result.number, &result.outcome).text);
    Round round = {0};
    if (result.outcome.ending == ENDING_ANNULLED) {
        screen_say(screen,
                   N_("Sorry, my record of this round was damaged, so I have dealt again."));
    } else if (game_view_finished_round(canvas->db, game->id, &game->match, result.number,
                                        &round)) {
        explain_ending(canvas, &round);
        replay_buttons(canvas, result.number);
    }
    render_points(canvas, &result, &round);
}

void render_ending(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    if (game->match.winner == NO_SIDE)
        screen_title(screen, "%s", tr(language, "Nobody wins this time."));
    else
        screen_title(screen, tr(language, "🏆 The match goes to %s!"),
                     canvas->roster.side_names[game->match.winner].text);
    if (!rules_single_game(&game->match.rules)) {
        screen_gap(screen);
        part_scores(canvas, game->match.score);
    }
    score_tally_news(canvas);
    screen_button(screen, tr(language, "Rematch"), ACTION(VERB_REMATCH, .key = game->key))
        ->stands_out = true;
    screen_button(screen, tr(language, "Score"), ACTION(PAGE_SCORE, .key = game->key));
    screen->makes_sound = true;
    screen->is_final = true;
}
