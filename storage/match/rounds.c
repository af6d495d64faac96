#include "storage/match/rounds.h"

#include <string.h>

#include "storage/db/sql.h"

static const Field FIELDS[] = {
    KEY_FIELD(StoredRound, game),
    KEY_FIELD(StoredRound, number),
    FIELD_AS(StoredRound, record.text, "record"),
    FIELD_AS(StoredRound, outcome.ending, "ending"),
    FIELD_AS(StoredRound, outcome.side, "side"),
    FIELD_AS(StoredRound, outcome.seat, "seat"),
    FIELD_AS(StoredRound, outcome.points, "points"),
    FIELD_AS(StoredRound, score[0], "score0"),
    FIELD_AS(StoredRound, score[1], "score1"),
    FIELD_AS(StoredRound, score[2], "score2"),
    FIELD_AS(StoredRound, score[3], "score3"),
    FIELD(StoredRound, taken_back),
};
static const Mapping ROUNDS = MAPPING("rounds", StoredRound, FIELDS);

static void put(Db *db, const Game *game, const Record *record, Outcome outcome)
{
    StoredRound stored = {game->id, game->round_number, *record, outcome, {0}, game->taken_back};
    memcpy(stored.score, game->match.score, sizeof stored.score);
    sql_put(db, &ROUNDS, &stored);
}

void rounds_save(Db *db, const Game *game)
{
    Record record = record_of(&game->round);
    put(db, game, &record, game->round.outcome);
}

void rounds_annul(Db *db, const Game *game)
{
    StoredRound stored;
    rounds_load(db, game->id, game->round_number, &stored);
    put(db, game, &stored.record, outcome_without_winner(ENDING_ANNULLED));
}

/* A damaged row must not index past an array. */
static void check_outcome(Outcome *outcome)
{
    bool won = outcome->ending == ENDING_OUT || outcome->ending == ENDING_BLOCKED ||
               outcome->ending == ENDING_TARGET;
    bool has_winner = outcome->side >= 0 && outcome->side < MAX_SIDES && outcome->seat >= 0 &&
                      outcome->seat < MAX_SEATS;
    if (outcome->ending > ENDING_TARGET || (won && !has_winner))
        *outcome = outcome_without_winner(ENDING_ANNULLED);
    else if (!won)
        *outcome = outcome_without_winner(outcome->ending);
}

bool rounds_load(Db *db, GameId game, int number, StoredRound *stored)
{
    bool found =
        sql_load(db, &ROUNDS, stored, "game = ?1 AND number = ?2", WITH(INT(game), INT(number)));
    check_outcome(&stored->outcome);
    return found;
}

GArray *rounds_finished(Db *db, GameId game)
{
    GArray *rounds =
        sql_load_all(db, &ROUNDS, "game = ?1 AND ending <> 0 ORDER BY number", WITH(INT(game)));
    for (guint i = 0; i < rounds->len; i++)
        check_outcome(&g_array_index(rounds, StoredRound, i).outcome);
    return rounds;
}

static RoundResult result_of(const StoredRound *stored)
{
    RoundResult result = {stored->number, stored->outcome, {0}, stored->taken_back};
    memcpy(result.score, stored->score, sizeof result.score);
    return result;
}

bool rounds_result(Db *db, GameId game, int number, RoundResult *result)
{
    StoredRound stored;
    bool found = rounds_load(db, game, number, &stored);
    *result = result_of(&stored);
    return found;
}

GArray *rounds_results(Db *db, GameId game)
{
    g_autoptr(GArray) rounds = rounds_finished(db, game);
    GArray *results = g_array_sized_new(false, false, sizeof(RoundResult), rounds->len);
    for (guint i = 0; i < rounds->len; i++) {
        RoundResult result = result_of(&g_array_index(rounds, StoredRound, i));
        g_array_append_val(results, result);
    }
    return results;
}

int rounds_gain(const Rules *rules, const GArray *results, guint index, Side side)
{
    const RoundResult *round = &g_array_index(results, RoundResult, index);
    if (!rules_score_in_play(rules))
        return side == round->outcome.side ? round->outcome.points : 0;
    return round->score[side] - (index ? round[-1].score[side] : 0);
}

bool rounds_replay(const StoredRound *stored, const Match *match, Round *round)
{
    return record_replay(stored->record.text, &match->rules, round) == REPLAY_OK &&
           round->deal.seats == match->seats;
}
