#include "bot/chat/flow.h"

#include <inttypes.h>

#include "bot/chat/book/book.h"
#include "bot/chat/show.h"
#include "bot/chat/waiting.h"
#include "storage/rounds.h"

enum { POSITIONS_A_ROUND = 100 };

int flow_position(const Game *game)
{
    return game->round_number * POSITIONS_A_ROUND + round_choices(&game->round);
}

static void end_match(Bot *bot, Game *game, Stage stage)
{
    game->stage = stage;
    game->ended_at = bot->now;
    game->paused = false;
    game->wait = (Wait){0};
    games_save(bot->db, game);
    show_table(bot, game, SHOW_IN_PLACE);
}

static void deal_round(Bot *bot, Game *game, Opening opening)
{
    const Match *match = &game->match;
    game->round_number++;
    /* A draw game can be over before anyone has chosen a move; that deal is not worth showing. */
    do {
        Deal deal = deal_shuffled(&match->rules, match->seats, bot->random);
        round_start(&game->round, &match->rules, &deal, opening);
    } while (round_is_over(&game->round));
    game->damaged = false;
    rounds_save(bot->db, game);
    waiting_begin(bot, game);
}

/* The round's table becomes its result. Nobody is waited for there any more. */
static void close_round(Bot *bot, Game *game)
{
    games_forget_hands_seen(bot->db, game->id);
    Post result = show_table_post(bot, game);
    result.alert_version = 0;
    posts_want(bot->db, &result, SHOW_IN_PLACE, bot->now);
}

bool flow_load(Bot *bot, GameId id, Game *game)
{
    if (!games_load(bot->db, id, game))
        return false;
    if (game->damaged) {
        log_warning("round %d of game %" PRId64 " does not replay, and is voided",
                    game->round_number, game->id);
        rounds_annul(bot->db, game);
        close_round(bot, game);
        deal_round(bot, game, match_first_opening(&game->match));
    }
    return !db_failed(bot->db);
}

void flow_start(Bot *bot, Game *game)
{
    Post lobby = show_table_post(bot, game);
    lobby.round = 1;
    posts_save(bot->db, &lobby);

    game->stage = STAGE_PLAYING;
    game->started_at = bot->now;
    games_save_chairs(bot->db, game);
    deal_round(bot, game, match_first_opening(&game->match));
}

static void finish_round(Bot *bot, Game *game)
{
    match_score(&game->match, game->round.outcome);
    rounds_save(bot->db, game);
    close_round(bot, game);
    if (!game->match.over) {
        deal_round(bot, game, match_opening_after(&game->match, &game->round));
        return;
    }
    end_match(bot, game, STAGE_FINISHED);
    book_enter(bot, game);
    Post ending = {.kind = POST_ENDING, .chat = game->chat, .topic = game->topic, .game = game->id};
    posts_want(bot->db, &ending, SHOW_WITH_ALERT, bot->now);
}

Gate flow_check(const Game *game, const Attempt *attempt)
{
    static const Gate GATES[] = {
        [MOVE_OK] = GATE_OPEN,
        [MOVE_ROUND_OVER] = GATE_STALE,
        [MOVE_OUT_OF_TURN] = GATE_OUT_OF_TURN,
        [MOVE_DOES_NOT_FIT] = GATE_DOES_NOT_FIT,
        [MOVE_NOT_HELD] = GATE_NOT_HELD,
    };
    if (game->paused)
        return GATE_PAUSED;
    if (game->stage != STAGE_PLAYING || attempt->position != flow_position(game))
        return GATE_STALE;
    return GATES[round_check(&game->round, attempt->seat, attempt->move)];
}

Gate flow_play(Bot *bot, Game *game, const Attempt *attempt)
{
    Gate gate = flow_check(game, attempt);
    if (gate != GATE_OPEN)
        return gate;
    const Chair *chair = &game->chairs[attempt->seat];
    if (attempt->author == BY_THE_CLOCK)
        game->moves_timed_out++;
    else if (attempt->author == BY_PLAYER)
        game->moves_timed_out = 0;
    bool by_owner =
        chair->owner && chair->player == chair->owner && attempt->author != BY_THE_CLOCK;
    round_play(&game->round, attempt->seat, attempt->move, !by_owner);

    if (round_is_over(&game->round)) {
        finish_round(bot, game);
    } else {
        rounds_save(bot->db, game);
        waiting_begin(bot, game);
    }
    return GATE_OPEN;
}

void flow_stop(Bot *bot, Game *game)
{
    if (game->stage == STAGE_PLAYING) {
        close_round(bot, game);
        end_match(bot, game, STAGE_STOPPED);
        return;
    }
    Post lobby = show_table_post(bot, game);
    posts_retire(bot->db, &lobby, bot->now);
    games_delete(bot->db, game->id);
}
