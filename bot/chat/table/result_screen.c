#include "bot/chat/table/result_screen.h"

#include "bot/chat/book/luck_line.h"
#include "bot/chat/book/records.h"
#include "bot/chat/book/replay.h"
#include "bot/chat/book/score.h"
#include "bot/chat/common/screens/credit_parts.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/game_words.h"
#include "bot/chat/table/queueing.h"
#include "bot/chat/table/result_sum.h"
#include "storage/book/removals.h"
#include "storage/match/queue.h"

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

static void name_lighter_hand(Canvas *canvas, const Round *round)
{
    Outcome lightest = outcome_of(&round->rules, round->deal.seats, round->hands);
    screen_gap(canvas->screen);
    if (lightest.seat == NO_SEAT)
        screen_say(canvas->screen, N_("Opponents tie for the lightest hand."));
    else
        screen_line(canvas->screen, tr(canvas->language, "%s has the lightest hand."),
                    canvas->roster.seat_names[lightest.seat].text);
}

static void explain_ending(Canvas *canvas, const RoundResult *result, const Round *round)
{
    const Outcome *outcome = &round->outcome;
    part_open_line(canvas, round);
    part_turns(canvas, (RoundSoFar){result->number, &round->history, result->taken_back},
               part_latest_turns(canvas, &round->history, 1));
    if (outcome->ending == ENDING_OUT)
        screen_line(canvas->screen, tr(canvas->language, "%s has no tiles left."),
                    canvas->roster.seat_names[outcome->seat].text);
    else if (outcome->ending == ENDING_STOCK_EMPTY)
        screen_line(canvas->screen,
                    tr(canvas->language, "%s cannot play, and has nothing to draw."),
                    canvas->roster.seat_names[round->turn].text);
    else if (outcome->ending == ENDING_TARGET)
        screen_line(canvas->screen,
                    tr(canvas->language, "That reaches %d, so no pips are counted."),
                    round->rules.target);
    else
        explain_block(canvas, round);
    if (round->capicua)
        screen_say(canvas->screen, N_("Capicúa: the last tile fitted both ends."));
    screen_gap(canvas->screen);
    part_open_hands(canvas, round);
    if (outcome->ending == ENDING_STOCK_EMPTY)
        name_lighter_hand(canvas, round);
}

void result_explain(Canvas *canvas, const RoundResult *result)
{
    const GameView *game = &canvas->game;
    Round round = {0};
    if (result->outcome.ending == ENDING_ANNULLED) {
        screen_say(canvas->screen,
                   N_("Sorry, my record of this round was damaged, so I have dealt again."));
    } else if (game_view_finished_round(canvas->db, game->id, &game->match, result->number,
                                        &round)) {
        explain_ending(canvas, result, &round);
        replay_buttons(canvas, result->number);
    }
    result_sum(canvas, result, &round);
}

void render_result(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Screen *screen = canvas->screen;
    screen->is_final = true;
    part_place(canvas);
    RoundResult result;
    if (!rounds_result(canvas->db, game->id, canvas->post->round, &result) ||
        result.outcome.ending == ENDING_NONE) {
        part_cut_short(canvas);
        part_scores(canvas, game->match.score);
        return;
    }
    screen_title(screen, "%s", part_verdict(canvas, result.number, &result.outcome).text);
    result_explain(canvas, &result);
}

static void offer_what_follows(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    g_autoptr(GArray) waiting = queue_of(canvas->db, game->id);
    queueing_words(canvas);
    if (game->tournament && !canvas_is_via_private(canvas))
        screen_button(screen, tr(language, "Standings"),
                      ACTION(PAGE_TOURNAMENT, .tournament = (int)game->tournament))
            ->stands_out = !waiting->len;
    if (waiting->len)
        screen_button(screen, tr(language, "Next match"), ACTION(VERB_NEXT_MATCH, .key = game->key))
            ->stands_out = true;
    if (!game->tournament)
        screen_button(screen, tr(language, "Rematch"), ACTION(VERB_REMATCH, .key = game->key))
            ->stands_out = !waiting->len;
    bool may_mix = !canvas->on_web || chairs_owned_by(game->chairs, canvas->viewer.id) != NO_SEAT;
    if (may_mix && !game->tournament && rules_have_partners(&game->match.rules) &&
        chairs_people(game->chairs) > 1) {
        if (waiting->len)
            screen_row(screen);
        screen_button(screen, tr(language, "Mix the teams"), ACTION(VERB_MIX, .key = game->key));
        if (!waiting->len)
            screen_row(screen);
    }
    screen_button(screen, tr(language, "Score"), ACTION(PAGE_SCORE, .key = game->key));
    queueing_buttons(canvas);
}

/* False if the match was not conceded, or that is final by now. */
static bool offer_to_undo_concession(Canvas *canvas)
{
    Removal removal;
    if (!removals_find(canvas->db, canvas->game.chat, REMOVED_BY_CONCEDING, canvas->game.id,
                       canvas->bot->now, &removal))
        return false;
    screen_row(canvas->screen);
    if (!canvas_is_via_private(canvas))
        screen_button(canvas->screen, tr(canvas->language, "Bring it back"),
                      ACTION(VERB_BRING_BACK, .removal = (int)removal.id));
    return true;
}

void ending_headline(Canvas *canvas)
{
    if (canvas->game.match.winner == NO_SIDE)
        screen_title(canvas->screen, "%s", tr(canvas->language, "Nobody wins this time."));
    else
        part_winner(canvas);
}

void ending_remarks(Canvas *canvas)
{
    part_shared_seats(canvas);
    luck_line_add(canvas);
    records_news(canvas);
    score_tally_news(canvas);
    offer_what_follows(canvas);
    canvas->screen->is_final = !offer_to_undo_concession(canvas) && !canvas->screen->is_pending;
}

void render_ending(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    part_place(canvas);
    part_name_the_credited(canvas);
    ending_headline(canvas);
    part_cut_short(canvas);
    if (!rules_single_game(&game->match.rules)) {
        screen_gap(canvas->screen);
        part_scores(canvas, game->match.score);
    }
    ending_remarks(canvas);
    canvas->screen->makes_sound = true;
}
