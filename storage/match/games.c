#include "storage/match/games.h"

#include "storage/db/sql.h"
#include "storage/match/rounds.h"

typedef struct {
    Game game;
    RulesText rules;
} GameRow;

#define GAME_FIELD(member, column) FIELD_AS(GameRow, game.member, column)
#define GAME_KEY(member, column) KEY_FIELD_AS(GameRow, game.member, column)

static const Field FIELDS[] = {
    GAME_KEY(id, "id"),
    GAME_KEY(key, "key"),
    GAME_KEY(chat, "chat"),
    GAME_KEY(topic, "topic"),
    GAME_FIELD(number, "number"),
    GAME_FIELD(successor, "successor"),
    GAME_FIELD(tournament, "tournament"),
    GAME_FIELD(fixture, "fixture"),
    GAME_KEY(stage, "stage"),
    FIELD_AS(GameRow, rules.text, "rules"),
    GAME_FIELD(level, "level"),
    GAME_FIELD(robots, "robots"),
    GAME_FIELD(match.seats, "seats"),
    GAME_FIELD(round_number, "round"),
    GAME_FIELD(match.score[0], "score0"),
    GAME_FIELD(match.score[1], "score1"),
    GAME_FIELD(match.score[2], "score2"),
    GAME_FIELD(match.score[3], "score3"),
    GAME_FIELD(chosen[0], "chosen0"),
    GAME_FIELD(chosen[1], "chosen1"),
    GAME_FIELD(chosen[2], "chosen2"),
    GAME_FIELD(chosen[3], "chosen3"),
    GAME_FIELD(match.winner, "winner"),
    GAME_FIELD(started_at, "started_at"),
    GAME_KEY(ended_at, "ended_at"),
    GAME_FIELD(paused, "paused"),
    GAME_FIELD(paused_by, "paused_by"),
    GAME_FIELD(moves_timed_out, "moves_timed_out"),
    GAME_FIELD(wait.shown_at, "shown_at"),
    GAME_FIELD(wait.clock_from, "clock_from"),
    GAME_FIELD(wait.notices, "notices"),
    GAME_FIELD(wait.noticed_at, "noticed_at"),
    GAME_FIELD(wait.notice_due, "notice_due"),
    GAME_FIELD(wait.wake_at, "wake_at"),
    GAME_FIELD(wait.thinking, "thinking"),
    GAME_FIELD(wait.armed, "armed"),
    GAME_FIELD(wait.armed_at, "armed_at"),
    GAME_FIELD(wait.stall, "stall"),
    GAME_FIELD(wait.nudged_by, "nudged_by"),
    GAME_FIELD(ended_by, "ended_by"),
    GAME_FIELD(last_choice, "last_choice"),
    GAME_FIELD(last_chooser, "last_chooser"),
    GAME_FIELD(take_backs, "take_backs"),
    GAME_FIELD(proposal.kind, "proposal"),
    GAME_FIELD(proposal.by, "proposed_by"),
    GAME_FIELD(proposal.number, "proposal_number"),
};
static const Mapping GAME_ROWS = MAPPING("games", GameRow, FIELDS);

static void load_chairs(Db *db, Game *game)
{
    Rows rows = sql_query(
        db,
        "SELECT seat, owner, player, offered, owned_from, private_round, matches_sat, credited FROM seats WHERE game = ?1",
        WITH(INT(game->id)));
    while (sql_next(&rows)) {
        int64_t seat = sql_column(&rows, 0);
        if (seat >= 0 && seat < MAX_SEATS)
            game->chairs[seat] = (Chair){sql_column(&rows, 1),      sql_column(&rows, 2),
                                         sql_column(&rows, 3) != 0, (int)sql_column(&rows, 4),
                                         (int)sql_column(&rows, 5), (int)sql_column(&rows, 6),
                                         sql_column(&rows, 7)};
    }
}

/* A damaged row must not index past an array: what is out of range falls back to a default. */
static void read_match(Match *match, const char *rules)
{
    match->rules = PRESETS[match->seats == MAX_SEATS ? PRESET_PARTNERSHIP : PRESET_DRAW].rules;
    rules_parse(&match->rules, rules);
    match->seats = rules_seats_for(&match->rules, match->seats);
    match->rules = rules_at_table(&match->rules, match->seats);
    if (match->winner < 0 || match->winner >= match_sides(match))
        match->winner = NO_SIDE;
}

static bool load(Db *db, GameId id, bool is_closed_lobby, Game *game)
{
    GameRow row;
    bool found = sql_load(db, &GAME_ROWS, &row, "id = ?1 AND (stage = ?2) = ?3",
                          WITH(INT(id), INT(STAGE_CLOSED), INT(is_closed_lobby)));
    *game = row.game;
    if (!found)
        return false;
    read_match(&game->match, row.rules.text);
    game->match.over = game->stage == STAGE_FINISHED;
    game->robots = CLAMP(game->robots, 0, MAX_SEATS);
    game->level = cpu_level_or_usual(game->level);
    load_chairs(db, game);
    if (game->stage == STAGE_PLAYING) {
        StoredRound stored;
        game->damaged = !rounds_load(db, id, game->round_number, &stored) ||
                        !rounds_replay(&stored, &game->match, &game->round) ||
                        round_is_over(&game->round);
        game->taken_back = stored.taken_back;
        if (game->damaged)
            game->round = (Round){.rules = game->match.rules,
                                  .outcome = outcome_without_winner(ENDING_ANNULLED)};
    }
    return !db_failed(db);
}

bool games_load(Db *db, GameId id, Game *game)
{
    return load(db, id, false, game);
}

bool games_load_closed(Db *db, GameId id, Game *game)
{
    return load(db, id, true, game);
}

GameId games_find_by_key(Db *db, int64_t key)
{
    return sql_integer(db, "SELECT id FROM games WHERE key = ?1", WITH(INT(key)));
}

GameId games_find_open(Db *db, ChatId chat, int64_t topic)
{
    return sql_integer(
        db,
        "SELECT min(id) FROM games INDEXED BY games_open WHERE chat = ?1 AND topic = ?2 AND ended_at = 0",
        WITH(INT(chat), INT(topic)));
}

GArray *games_due(Db *db, Instant now, int most)
{
    return sql_integers(
        db, "SELECT id FROM games WHERE wake_at <> 0 AND wake_at <= ?1 ORDER BY wake_at LIMIT ?2",
        WITH(INT(now), INT(most)));
}

GArray *games_open_at(Db *db, ChatId chat, int64_t topic)
{
    return sql_integers(
        db,
        "SELECT id FROM games INDEXED BY games_open WHERE chat = ?1 AND topic = ?2 AND ended_at = 0 ORDER BY number, id",
        WITH(INT(chat), INT(topic)));
}

GameId games_only_open(Db *db, ChatId chat, int64_t topic)
{
    g_autoptr(GArray) open = games_open_at(db, chat, topic);
    return open->len == 1 ? g_array_index(open, GameId, 0) : 0;
}

int games_free_number(Db *db, ChatId chat, int64_t topic)
{
    g_autoptr(GArray) taken = sql_integers(
        db,
        "SELECT number FROM games INDEXED BY games_open WHERE chat = ?1 AND topic = ?2 AND ended_at = 0 ORDER BY number",
        WITH(INT(chat), INT(topic)));
    int number = 1;
    for (guint i = 0; i < taken->len; i++)
        number += g_array_index(taken, int64_t, i) == number;
    return number;
}

void games_renumber(Db *db, ChatId chat, int64_t topic)
{
    g_autoptr(GArray) games = games_open_at(db, chat, topic);
    for (guint i = 0; i < games->len; i++)
        sql_run(db, "UPDATE games SET number = ?2 WHERE id = ?1",
                WITH(INT(g_array_index(games, GameId, i)), INT(i + 1)));
}

GArray *games_open_in(Db *db, ChatId chat)
{
    return sql_integers(db, "SELECT id FROM games WHERE chat = ?1 AND ended_at = 0",
                        WITH(INT(chat)));
}

/* By way of their chats, so that it takes no longer for someone who has played for years. */
GArray *games_played_by(Db *db, PersonId player)
{
    return sql_integers(db,
                        "SELECT id FROM members CROSS JOIN games USING (chat)"
                        " CROSS JOIN seats ON game = id WHERE person = ?1 AND ?1 <> 0"
                        " AND ended_at = 0 AND stage = ?2 AND player = ?1 ORDER BY id",
                        WITH(INT(player), INT(STAGE_PLAYING)));
}

int games_count_open(Db *db)
{
    return (int)sql_integer(
        db, "SELECT count(*) FROM games INDEXED BY games_open WHERE ended_at = 0", NULL);
}

Instant games_next_wake(Db *db)
{
    Instant next = sql_integer(db, "SELECT min(wake_at) FROM games WHERE wake_at <> 0", NULL);
    return next ? next : NEVER;
}

void games_save(Db *db, Game *game)
{
    GameRow row = {*game, rules_spell(&game->match.rules)};
    sql_save(db, &GAME_ROWS, &row);
    game->id = row.game.id;
}

void games_save_chairs(Db *db, const Game *game)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        const Chair *chair = &game->chairs[seat];
        sql_run(db, "REPLACE INTO seats VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
                WITH(INT(game->id), INT(seat), INT(chair->owner), INT(chair->player),
                     INT(chair->offered), INT(chair->owned_from), INT(chair->private_round),
                     INT(chair->matches_sat), INT(chair->credited)));
    }
}

void games_wake_at(Db *db, GameId id, Instant at)
{
    sql_run(db, "UPDATE games SET wake_at = ?2, thinking = 0 WHERE id = ?1",
            WITH(INT(id), INT(at)));
}

void games_delete(Db *db, GameId id)
{
    sql_run(db, "DELETE FROM games WHERE id = ?1", WITH(INT(id)));
}

void games_resume(Db *db, Instant since, Instant now)
{
    sql_run(db,
            "UPDATE games INDEXED BY games_open SET clock_from = min(clock_from + ?2 - ?1, ?2)"
            " WHERE ended_at = 0 AND clock_from <> 0 AND ?1 BETWEEN 1 AND ?2 - 1",
            WITH(INT(since), INT(now)));
    games_forget_thinking(db, now);
}

void games_forget_thinking(Db *db, Instant now)
{
    sql_run(
        db,
        "UPDATE games INDEXED BY games_open SET thinking = 0, wake_at = ?1 WHERE ended_at = 0 AND thinking",
        WITH(INT(now)));
}

void games_note_hand_seen(Db *db, GameId id, int64_t user_id, Seat seat)
{
    sql_run(db, "REPLACE INTO hands_seen VALUES (?1, ?2, ?3)",
            WITH(INT(id), INT(user_id), INT(seat)));
}

Seat games_hand_seen(Db *db, GameId id, int64_t user_id)
{
    return (Seat)sql_integer(
        db, "SELECT coalesce((SELECT seat FROM hands_seen WHERE game = ?1 AND user_id = ?2), ?3)",
        WITH(INT(id), INT(user_id), INT(NO_SEAT)));
}

void games_forget_hands_seen(Db *db, GameId id)
{
    sql_run(db, "DELETE FROM hands_seen WHERE game = ?1", WITH(INT(id)));
}

int games_count_open_of_group(Db *db, ChatId group)
{
    return (int)sql_integer(
        db,
        "SELECT count(*) FROM games WHERE ended_at = 0 AND chat IN (SELECT ?1 UNION"
        " SELECT private_chat FROM members CROSS JOIN people ON id = person"
        " WHERE chat = ?1 AND present)",
        WITH(INT(group)));
}

int games_count_seating(Db *db, PersonId person)
{
    return (int)sql_integer(db,
                            "SELECT count(*) FROM members CROSS JOIN games USING (chat)"
                            " CROSS JOIN seats ON game = id WHERE person = ?1 AND ?1 <> 0"
                            " AND ended_at = 0 AND owner = ?1",
                            WITH(INT(person)));
}

int64_t games_latest_topic(Db *db, ChatId chat)
{
    return sql_integer(db, "SELECT topic FROM games WHERE chat = ?1 ORDER BY ended_at DESC LIMIT 1",
                       WITH(INT(chat)));
}
