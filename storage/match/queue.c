#include "storage/match/queue.h"

#include "storage/db/sql.h"

GArray *queue_of(Db *db, GameId game)
{
    return sql_integers(db, "SELECT person FROM queue WHERE game = ?1 ORDER BY id",
                        WITH(INT(game)));
}

GArray *queue_unseated(Db *db, GameId game)
{
    return sql_integers(
        db,
        "SELECT person FROM queue WHERE game = ?1 AND person NOT IN (SELECT player"
        " FROM seats JOIN games ON games.id = game WHERE game = ?1 AND ended_at = 0)"
        " ORDER BY id",
        WITH(INT(game)));
}

int queue_place(Db *db, GameId game, PersonId person)
{
    return (int)sql_integer(db,
                            "SELECT count(*) FROM queue WHERE game = ?1"
                            " AND id <= (SELECT id FROM queue WHERE game = ?1 AND person = ?2)",
                            WITH(INT(game), INT(person)));
}

void queue_add(Db *db, GameId game, PersonId person)
{
    sql_run(db, "INSERT OR IGNORE INTO queue (game, person) VALUES (?1, ?2)",
            WITH(INT(game), INT(person)));
}

bool queue_remove(Db *db, GameId game, PersonId person)
{
    return sql_run(db, "DELETE FROM queue WHERE game = ?1 AND person = ?2",
                   WITH(INT(game), INT(person)));
}

void queue_remove_everywhere(Db *db, ChatId chat, PersonId person)
{
    sql_run(
        db,
        "DELETE FROM queue WHERE person = ?2 AND (SELECT chat FROM games WHERE games.id = game) = ?1",
        WITH(INT(chat), INT(person)));
}

void queue_move(Db *db, GameId from, GameId to)
{
    sql_run(db, "UPDATE OR REPLACE queue SET game = ?2 WHERE game = ?1", WITH(INT(from), INT(to)));
}

void queue_give_back(Db *db, GameId lobby)
{
    GameId before = sql_integer(db, "SELECT id FROM games WHERE successor = ?1 AND successor <> 0",
                                WITH(INT(lobby)));
    if (!before)
        return;
    queue_move(db, lobby, before);
    sql_run(db, "UPDATE games SET successor = 0 WHERE id = ?1", WITH(INT(before)));
}

GameId queue_left_waiting(Db *db, ChatId chat, int64_t topic, Instant since)
{
    return sql_integer(
        db,
        "SELECT id FROM games WHERE chat = ?1 AND ended_at > ?3 AND topic = ?2 AND round > 0"
        " AND EXISTS (SELECT 1 FROM queue WHERE game = games.id) ORDER BY ended_at DESC",
        WITH(INT(chat), INT(topic), INT(MAX(since, 0))));
}
