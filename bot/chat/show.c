#include "bot/chat/show.h"

#include "bot/chat/roster.h"

Post show_table_post(Bot *bot, const Game *game)
{
    return posts_table(bot->db, game->chat, game->topic, game->id, game->round_number);
}

void show_hand(Bot *bot, const Game *game, const Person *person, Showing showing)
{
    Post hand = posts_hand(bot->db, person->private_chat, game->id, person->id);
    posts_want(bot->db, &hand, showing, bot->now);
}

/* At a table in someone's private chat, their hand stays right below it. */
static void keep_hand_below(Bot *bot, const Game *game, const Post *table)
{
    Person person;
    if (game->stage != STAGE_PLAYING || roster_people(game) != 1 ||
        !people_load(bot->db, game->chairs[0].player, &person) || person.private_chat != game->chat)
        return;
    Post hand = posts_hand(bot->db, game->chat, game->id, person.id);
    if (hand.id && !post_is_anew(table))
        return;
    posts_retire(bot->db, &hand, bot->now);
    show_hand(bot, game, &person, SHOW_ANEW);
}

void show_table(Bot *bot, const Game *game, Showing showing)
{
    Post table = show_table_post(bot, game);
    posts_want(bot->db, &table, showing, bot->now);
    posts_want_hands(bot->db, game->id, bot->now);
    keep_hand_below(bot, game, &table);
}
