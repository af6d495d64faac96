#include "bot/chat/common/show.h"

#include "bot/chat/common/budget.h"
#include "bot/match/chairs.h"
#include "bot/match/deadlines.h"
#include "bot/match/game_view.h"

/* Round 0 is the lobby. */
static Post table_post(Bot *bot, const Game *game, int round)
{
    return posts_table(bot->db, game->chat, game->topic, game->id, round);
}

void show_hand(Bot *bot, const Game *game, const Person *person, Showing showing)
{
    Post hand = posts_hand(bot->db, person->private_chat, game->id, person->id);
    if (game->chat == person->private_chat)
        hand.topic = game->topic;
    posts_want(bot->db, &hand, showing, bot->now);
}

/* At a table in someone's private chat, their hand stays right below it. */
static void keep_hand_below(Bot *bot, const Game *game, const Post *table)
{
    Person person;
    if (game->stage != STAGE_PLAYING || chairs_people(game->chairs) != 1 ||
        !people_load(bot->db, game->chairs[0].player, &person) || person.private_chat != game->chat)
        return;
    Post hand = posts_hand(bot->db, game->chat, game->id, person.id);
    if (hand.id && !post_is_anew(table))
        return;
    posts_retire(bot->db, &hand, bot->now);
    show_hand(bot, game, &person, SHOW_ANEW);
}

/* The hands whose buttons have changed: of whoever is on turn, and if panels are free, of whoever
 * just played. */
static void hurry_hands(Bot *bot, const Game *game)
{
    GameView view = game_view_of(game, NOBODY, bot->now);
    Seat mover = budget_counts_panels(bot) ? NO_SEAT : history_last_chooser(&view.seen.history);
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        if (game->chairs[seat].player && (view.awaits[seat] || seat == mover))
            posts_hurry_hand(bot->db, game->id, game->chairs[seat].player, bot->now);
    }
}

static void show_post(Bot *bot, const Game *game, Post *table, Showing showing)
{
    posts_want(bot->db, table, showing, bot->now);
    if (showing != SHOW_AS_NOTICE && posts_want_hands(bot->db, game->id, bot->now))
        hurry_hands(bot, game);
    keep_hand_below(bot, game, table);
}

void show_table(Bot *bot, const Game *game, Showing showing)
{
    Post table = table_post(bot, game, game->round_number);
    show_post(bot, game, &table, showing);
}

/* The round's table becomes its result. Nobody is waited for there any more. */
static void show_result(Bot *bot, const Game *game, int round)
{
    Post result = table_post(bot, game, round);
    result.alert_version = 0;
    posts_want(bot->db, &result, SHOW_IN_PLACE, bot->now);
}

static void show_ending(Bot *bot, const Game *game)
{
    show_table(bot, game, SHOW_IN_PLACE);
    Post ending = {.kind = POST_ENDING, .chat = game->chat, .topic = game->topic, .game = game->id};
    if (game->stage == STAGE_FINISHED)
        posts_want(bot->db, &ending, SHOW_WITH_ALERT, bot->now);
}

/* The table, and their hand for each who is awaited and is told in private. */
static void show_turn(Bot *bot, const Game *game, Showing showing)
{
    Post table = table_post(bot, game, game->round_number);
    table.alert_version = 0; /* a notice that is still unsent was for the turn before */
    show_post(bot, game, &table, showing);

    Person people[2];
    for (int i = 0, count = deadlines_people_to_tell(bot, game, people); i < count; i++) {
        if (person_is_told_in_private(&people[i]))
            show_hand(bot, game, &people[i], showing);
    }
}

void show_news(Bot *bot, const Game *game, News news)
{
    if (news & (NEWS_DEALT | NEWS_CLOSED)) {
        Post lobby = table_post(bot, game, 0);
        lobby.round = 1;
        if (news & NEWS_CLOSED)
            posts_retire(bot->db, &lobby, bot->now);
        else
            posts_save(bot->db, &lobby);
    }
    if (news & NEWS_ROUND_END)
        show_result(bot, game, game->ended_at ? game->round_number : game->round_number - 1);

    if (news & NEWS_MATCH_END)
        show_ending(bot, game);
    else if (news & NEWS_TURN)
        show_turn(bot, game, news & NEWS_NOTICE ? SHOW_WITH_ALERT : SHOW_IN_PLACE);
    else if (news & NEWS_NOTICE)
        show_turn(bot, game, SHOW_AS_NOTICE);
    else if (news & NEWS_CHANGE)
        show_table(bot, game, SHOW_IN_PLACE);
}
