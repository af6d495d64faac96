#include "tests/support/puzzle_taps.h"

#include "core/record.h"
#include "storage/db/sql.h"
#include "storage/puzzles.h"
#include "tests/support/book_taps.h"
#include "tests/support/seeded_rounds.h"

Puzzle puzzle_stored(Family *family, int date)
{
    Puzzle puzzle;
    assert_int_equal(puzzles_load(family->bot.db, date, &puzzle), PUZZLE_READY);
    return puzzle;
}

Move puzzle_wrong_move(const Puzzle *puzzle)
{
    MoveList moves = round_moves(&puzzle->round, SOLVER_SEAT);
    return moves.moves[move_equals(moves.moves[0], puzzle->answer)];
}

Answer puzzle_tap(Family *family, int64_t user, int64_t chat, Move move)
{
    return family_press(family, user, chat, phrase("[%d|%d]", move.touching, move.open).text);
}

void puzzle_solve(Family *family, int64_t user, int64_t chat, int date)
{
    family_say(family, user, chat, "/puzzle");
    puzzle_tap(family, user, chat, puzzle_stored(family, date).answer);
}

Game puzzle_add_round(Family *family, bool was_found, int64_t *player)
{
    Game game = book_add(family, GROUP, "1", 4);
    for (Rng rng = {1};;) {
        Round round = dealt_round(0, &rng);
        Puzzle puzzle;
        play_until(&round, TILE_COUNT, &rng);
        int choice = puzzle_in(&round, &puzzle);
        const Turn *turn =
            &round.history.turns[history_turn_of_choice(&round.history, MAX(choice, 0))];
        if (choice < 0 || move_equals(turn->move, puzzle.answer) != was_found)
            continue;
        sql_run(family->bot.db, "UPDATE rounds SET record = ?2 WHERE game = ?1",
                WITH(INT(game.id), TEXT(record_of(&round).text)));
        *player = AMINA + turn->seat;
        return game;
    }
}
