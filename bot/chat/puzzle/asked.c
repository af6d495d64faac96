#include "bot/chat/puzzle/asked.h"

#include "bot/book/calendar.h"
#include "bot/book/streak.h"
#include "bot/chat/book/my_books.h"
#include "bot/match/game_view.h"
#include "storage/match/reviews.h"

static void load_daily(Bot *bot, const Chat *chat, PersonId person, int date, Asked *asked)
{
    int today = streak_today(bot->db, chat, bot->now);
    date = date ? date : today;
    int age = calendar_day_number(today) - calendar_day_number(date);
    PuzzleTry attempt;
    asked->page.date = date;
    asked->has_tried = puzzles_load_try(bot->db, person, date, &attempt);
    asked->tried = attempt.move;
    /* Her private chat's clock may be behind that of the group where she has tried it. */
    asked->exists = asked->has_tried || (age >= 0 && age <= DAYS_OF_PRACTICE);
    asked->is_todays = age <= 0;
    if (asked->exists)
        asked->state = puzzles_load(bot->db, date, &asked->puzzle);
}

static PersonId finder_of(const Game *game, int number, const Round *round, int choice, Move answer)
{
    int index = history_turn_of_choice(&round->history, choice);
    const Turn *turn = &round->history.turns[index];
    const Chair *chair = &game->chairs[turn->seat];
    bool is_hers = !turn->stand_in && game_turn_mark(number, index) >= chair->owned_from;
    return is_hers && move_equals(turn->move, answer) ? chair->owner : NOBODY;
}

static void load_from_round(Bot *bot, const Chat *chat, PersonId person, RoundKey key, Asked *asked)
{
    Game game;
    Review review;
    Round round;
    asked->page.game = (int)key.game;
    asked->page.round = key.round;
    if (!games_load(bot->db, key.game, &game) ||
        (game.chat != chat->id && !my_books_may_read(bot, chat, person, game.chat)) ||
        reviews_load(bot->db, key, &review) != REVIEW_DONE || review.puzzle <= 0 ||
        !game_view_finished_round(bot->db, game.id, &game.match, key.round, &round))
        return;
    Round earlier = round_rewound(&round, review.puzzle - 1);
    asked->exists = puzzle_propose(&earlier, &asked->puzzle);
    if (!asked->exists)
        return;
    asked->state = PUZZLE_READY;
    asked->home = game.chat;
    asked->finder = finder_of(&game, key.round, &round, review.puzzle - 1, asked->puzzle.answer);
}

Asked asked_load(Bot *bot, const Chat *chat, PersonId person, Action action)
{
    Asked asked = {.page = ACTION(PAGE_PUZZLE)};
    if (action.game)
        load_from_round(bot, chat, person, (RoundKey){action.game, action.round}, &asked);
    else
        load_daily(bot, chat, person, action.date, &asked);
    return asked;
}

Action asked_action(const Asked *asked, Verb verb, Move move)
{
    Action action = asked->page;
    action.verb = verb;
    action.touching = move.touching;
    action.open = move.open;
    return action;
}

bool asked_read_move(const Asked *asked, Action action, Move *move)
{
    *move = move_from(action.touching, action.open);
    return asked->state == PUZZLE_READY && action.touching <= MAX_PIPS && action.open <= MAX_PIPS &&
           round_check(&asked->puzzle.round, SOLVER_SEAT, *move) == MOVE_OK;
}
