#include "bot/match/progress.h"

#include <string.h>

#include <inttypes.h>

#include "bot/match/book_entry.h"
#include "bot/match/chairs.h"
#include "bot/match/coach/luck_job.h"
#include "bot/match/deadlines.h"
#include "bot/match/lapse.h"
#include "bot/match/on_web.h"
#include "storage/book/entries.h"
#include "storage/book/removals.h"
#include "storage/match/queue.h"
#include "storage/match/rounds.h"
#include "storage/match/tournaments.h"

/* A round can be over before anyone has chosen a move. That deal is not worth showing, unless its
 * opening tile wins a match that may end here. */
static void deal_tiles(Bot *bot, Game *game, Opening opening, bool may_end_match)
{
    const Match *match = &game->match;
    const Outcome *outcome = &game->round.outcome;
    game->round_number++;
    do {
        Deal deal = deal_shuffled(&match->rules, match->seats, bot->random);
        match_start_round(match, &game->round, &deal, opening);
    } while (round_is_over(&game->round) && !(may_end_match && outcome->ending == ENDING_TARGET));
    game->damaged = false;
    game->taken_back = 0;
    game->last_chooser = NOBODY;
    game->proposal.kind = PROPOSAL_NONE;
    games_forget_hands_seen(bot->db, game->id);
}

static void save_round(Bot *bot, Game *game)
{
    if (round_is_over(&game->round))
        match_score_round(&game->match, &game->round);
    rounds_save(bot->db, game);
}

static News deal_first_opening(Bot *bot, Game *game)
{
    deal_tiles(bot, game, match_first_opening(&game->match), false);
    save_round(bot, game);
    return deadlines_begin_turn(bot, game);
}

static News end_match(Bot *bot, Game *game, Stage stage)
{
    if (!round_is_over(&game->round))
        match_score_play(&game->match, &game->round);
    game->stage = stage;
    game->ended_at = bot->now;
    game->paused = false;
    game->paused_by = NOBODY;
    game->proposal.kind = PROPOSAL_NONE;
    game->wait = (Wait){0};
    games_save(bot->db, game);
    /* One that someone stopped or conceded may be brought back, with the same hands. */
    if (!game->ended_by)
        games_forget_hands_seen(bot->db, game->id);
    if (stage == STAGE_FINISHED)
        book_entry_add(bot, game);
    luck_job_ask(bot, game);
    if (game->tournament)
        tournaments_set_due(bot->db, game->tournament, bot->now);
    return NEWS_ROUND_END | NEWS_MATCH_END;
}

News progress_start(Bot *bot, Game *game)
{
    game->stage = STAGE_PLAYING;
    game->started_at = bot->now;
    games_save_chairs(bot->db, game);
    on_web_expect(bot, game);
    return NEWS_DEALT | deal_first_opening(bot, game);
}

News progress_go_on(Bot *bot, Game *game)
{
    save_round(bot, game);
    if (!round_is_over(&game->round))
        return deadlines_begin_turn(bot, game);
    if (game->match.over)
        return end_match(bot, game, STAGE_FINISHED);
    News news = lapse_proposal(game);
    deal_tiles(bot, game, match_opening_after(&game->match, &game->round), true);
    save_round(bot, game);
    return game->match.over ? NEWS_WON_AT_ONCE | end_match(bot, game, STAGE_FINISHED)
                            : news | NEWS_ROUND_END | deadlines_begin_turn(bot, game);
}

News progress_mend(Bot *bot, Game *game)
{
    if (!game->damaged)
        return NO_NEWS;
    log_warning("round %d of game %" PRId64 " does not replay, and is voided", game->round_number,
                game->id);
    rounds_annul(bot->db, game);
    return NEWS_ROUND_END | deal_first_opening(bot, game);
}

News progress_set_paused(Bot *bot, Game *game, PersonId by)
{
    game->paused = by != NOBODY;
    game->paused_by = by;
    return deadlines_begin_turn(bot, game);
}

News progress_concede(Bot *bot, Game *game, PersonId by)
{
    game->ended_by = by;
    game->match.over = true;
    game->match.winner = 1 - rules_side_of(&game->match.rules, chairs_owned_by(game->chairs, by));
    removals_save(bot->db, &(Removal){.chat = game->chat,
                                      .kind = REMOVED_BY_CONCEDING,
                                      .subject = game->id,
                                      .removed_by = by,
                                      .removed_at = bot->now});
    return end_match(bot, game, STAGE_FINISHED);
}

News progress_stop(Bot *bot, Game *game, PersonId by)
{
    game->ended_by = by;
    if (game->stage == STAGE_PLAYING)
        return end_match(bot, game, STAGE_STOPPED);
    queue_give_back(bot->db, game->id);
    game->stage = STAGE_CLOSED;
    game->ended_at = bot->now;
    games_save(bot->db, game);
    return NEWS_CLOSED;
}

News progress_bring_back(Bot *bot, Game *game)
{
    /* Ending it added what the round had scored in play, which the round will add again. */
    RoundResult current;
    if (rounds_result(bot->db, game->id, game->round_number, &current))
        memcpy(game->match.score, current.score, sizeof current.score);
    Entry conceded;
    if (entries_find_game(bot->db, game->chat, game->id, &conceded))
        entries_remove(bot->db, &conceded);
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        game->chairs[seat].credited = NOBODY;
    games_save_chairs(bot->db, game);
    game->match.winner = NO_SIDE;
    game->number = games_free_number(bot->db, game->chat, game->topic);
    game->stage = STAGE_PLAYING;
    game->ended_at = 0;
    game->ended_by = NOBODY;
    game->successor = 0;
    games_save(bot->db, game);
    games_load(bot->db, game->id, game);
    return game->damaged ? progress_mend(bot, game) : deadlines_begin_turn(bot, game);
}

/* Anyone may close a lobby that is empty, or has been idle for two days. */
bool progress_may_stop(const Game *game, PersonId person, Instant now)
{
    bool forgotten = game->stage == STAGE_LOBBY &&
                     (chairs_people(game->chairs) == 0 || now - game->started_at > DAYS(2));
    return forgotten || chairs_hold(game->chairs, person);
}
