#include "bot/chat/common/posting/show.h"

#include "bot/chat/common/input/action.h"
#include "bot/chat/common/posting/bulletins.h"
#include "bot/chat/common/posting/happenings.h"
#include "bot/chat/common/posting/throttle.h"
#include "bot/match/chairs.h"
#include "bot/match/deadlines.h"
#include "bot/match/game_view.h"
#include "bot/match/on_web.h"
#include "storage/members.h"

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
    Seat mover = throttle_counts_panels(bot) ? NO_SEAT : history_last_chooser(&view.seen.history);
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        if (game->chairs[seat].player && (view.awaits[seat] || seat == mover))
            posts_hurry_hand(bot->db, game->id, game->chairs[seat].player, bot->now);
    }
}

static void show_post(Bot *bot, const Game *game, Post *table, Showing showing)
{
    posts_want(bot->db, table, showing, bot->now);
    if (showing < SHOW_AS_NOTICE && posts_want_hands(bot->db, game->id, bot->now))
        hurry_hands(bot, game);
    keep_hand_below(bot, game, table);
}

void show_table(Bot *bot, const Game *game, Showing showing)
{
    Post table = table_post(bot, game, game->round_number);
    bot_note_change(bot, (TableChange){.game = game->id});
    show_post(bot, game, &table, showing);
}

void show_after_typing(Bot *bot, const Game *game, const Person *person, ChatId chat)
{
    if (chat == game->chat)
        show_table(bot, game, SHOW_ANEW);
    else
        show_hand(bot, game, person, SHOW_ANEW);
}

void show_new_names(Bot *bot, ChatId chat)
{
    g_autoptr(GArray) games = games_open_in(bot->db, chat);
    for (guint i = 0; i < games->len; i++) {
        Game game;
        if (games_load(bot->db, g_array_index(games, GameId, i), &game))
            show_table(bot, &game, SHOW_IN_PLACE);
    }
    posts_want_scoreboards(bot->db, chat, bot->now);
}

void show_new_name_everywhere(Bot *bot, PersonId person)
{
    g_autoptr(GArray) chats = members_chats_of(bot->db, person);
    for (guint i = 0; i < chats->len; i++)
        show_new_names(bot, g_array_index(chats, ChatId, i));
}

void show_chat_afresh(Bot *bot, ChatId chat, int64_t topic)
{
    show_new_names(bot, chat);
    Post welcome = posts_personal(bot->db, POST_MENU, chat, topic, NOBODY);
    if (welcome.id)
        posts_want(bot->db, &welcome, SHOW_IN_PLACE, bot->now);
}

/* Of a seat's player, if they have played from it in this round or later, and can be told there. */
static bool find_private_chat(Bot *bot, const Chair *chair, int round, Person *person)
{
    return chair->private_round >= round && people_load(bot->db, chair->player, person) &&
           person->private_chat;
}

/* The result takes the place of their hand, which comes anew below it. */
static void show_in_private(Bot *bot, const Game *game, PostKind kind, int round)
{
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        Person person;
        if (!find_private_chat(bot, &game->chairs[seat], round, &person))
            continue;
        Post hand = posts_hand(bot->db, person.private_chat, game->id, person.id);
        Post post = {.kind = kind,
                     .chat = hand.chat,
                     .topic = hand.topic,
                     .game = game->id,
                     .round = round,
                     .person = person.id};
        posts_retire(bot->db, &hand, bot->now);
        posts_want(bot->db, &post, kind == POST_ENDING ? SHOW_WITH_ALERT : SHOW_ANEW, bot->now);
        hand = (Post){.kind = POST_HAND,
                      .chat = hand.chat,
                      .topic = hand.topic,
                      .game = game->id,
                      .person = person.id};
        if (!game->ended_at)
            posts_want(bot->db, &hand, SHOW_ANEW, bot->now);
    }
}

/* The round's table becomes its result. Nobody is waited for there any more. */
static void show_result(Bot *bot, const Game *game, int round)
{
    Post result = table_post(bot, game, round);
    result.alert_version = 0;
    posts_want(bot->db, &result, SHOW_IN_PLACE, bot->now);
    show_in_private(bot, game, POST_RESULT, round);
}

static void show_ending(Bot *bot, const Game *game)
{
    show_table(bot, game, SHOW_IN_PLACE);
    Post ending = {.kind = POST_ENDING, .chat = game->chat, .topic = game->topic, .game = game->id};
    if (game->stage != STAGE_FINISHED)
        return;
    posts_want(bot->db, &ending, SHOW_WITH_ALERT, bot->now);
    show_in_private(bot, game, POST_ENDING, 1);
    bulletin_ask_for_zone(bot, game->chat, game->topic);
}

/* The table, and their hand for each who is awaited and is told in private. */
static void show_turn(Bot *bot, const Game *game, Showing showing)
{
    Post table = table_post(bot, game, game->round_number);
    table.alert_version = 0; /* a notice that is still unsent was for the turn before */
    show_post(bot, game, &table, showing);

    Person people[2];
    for (int i = 0, count = deadlines_people_to_tell(bot, game, people); i < count; i++) {
        if (person_is_told_in_private(&people[i]) && !on_web(bot, game->id, people[i].id))
            show_hand(bot, game, &people[i], showing);
    }
}

/* A table is numbered only while it is not alone. */
static void show_other_tables(Bot *bot, const Game *game)
{
    g_autoptr(GArray) games = games_open_at(bot->db, game->chat, game->topic);
    for (guint i = 0; games->len == 2 && i < games->len; i++) {
        Game other;
        if (games_load(bot->db, g_array_index(games, GameId, i), &other) && other.id != game->id)
            show_table(bot, &other, SHOW_IN_PLACE);
    }
}

/* What was being chosen for a lobby is settled once it is dealt or closed. */
static void close_lobby_menus(Bot *bot, const Game *game)
{
    g_autoptr(GArray) menus = posts_menus(bot->db, game->chat);
    for (guint i = 0; i < menus->len; i++) {
        const Post *menu = &g_array_index(menus, Post, i);
        Action page = action_read(menu->page);
        if (page.key == game->key && verb_has(page.verb, NEEDS_LOBBY))
            posts_retire(bot->db, menu, bot->now);
    }
}

void show_news(Bot *bot, const Game *game, News news)
{
    bool may_follow_another = news & (NEWS_OPENED | NEWS_DEALT);
    bot_note_change(bot, (TableChange){game->id, may_follow_another ? game->chat : 0,
                                       game->ended_at ? game->chat : 0});
    if (news & NEWS_OPENED)
        show_other_tables(bot, game);
    if (news & (NEWS_DEALT | NEWS_CLOSED) && !(news & NEWS_OPENED)) {
        Post lobby = table_post(bot, game, 0);
        lobby.round = 1;
        close_lobby_menus(bot, game);
        if (news & NEWS_CLOSED)
            posts_retire(bot->db, &lobby, bot->now);
        else
            posts_save(bot->db, &lobby);
    }
    if (news & NEWS_WON_AT_ONCE)
        show_result(bot, game, game->round_number - 1);
    if (news & NEWS_ROUND_END)
        show_result(bot, game, game->ended_at ? game->round_number : game->round_number - 1);

    if (news & NEWS_MATCH_END)
        show_ending(bot, game);
    else if (news & NEWS_TURN)
        show_turn(bot, game, news & NEWS_NOTICE ? SHOW_WITH_ALERT : SHOW_IN_PLACE);
    else if (news & NEWS_NOTICE)
        show_turn(bot, game, news & NEWS_REMINDER ? SHOW_AS_REMINDER : SHOW_AS_NOTICE);
    else if (news & (NEWS_CHANGE | NEWS_STALL))
        show_table(bot, game, SHOW_IN_PLACE);
    if (news & NEWS_STALL)
        bulletin_offer_quiet_hours(bot, game);
    bulletin_seated(bot, game, news);
    happening_tell_lapse(bot, game, news);
}
