#include "bot/match/lobby.h"

#include "bot/host/access.h"
#include "bot/match/chairs.h"
#include "bot/match/progress.h"
#include "storage/match/queue.h"
#include "storage/members.h"

/* Too many to guess, and short enough for a button. */
enum { KEY_BITS = 46 };

Rules lobby_usual_rules(const Chat *chat)
{
    Rules rules = PRESETS[PRESET_PARTNERSHIP].rules;
    rules_parse(&rules, chat->rules.text);
    return rules;
}

Room lobby_room(Bot *bot, ChatId chat, int64_t topic, PersonId person)
{
    g_autoptr(GArray) here = games_open_at(bot->db, chat, topic);
    if (here->len >= MAX_TABLES_IN_A_TOPIC)
        return NO_ROOM_IN_TOPIC;
    if (bot->config->pacing && games_count_seating(bot->db, person) >= MAX_TABLES_OF_A_PERSON)
        return NO_ROOM_FOR_PERSON;
    return access_is_full(bot) ? NO_ROOM_ON_HOST : ROOM_FOR_A_TABLE;
}

static int64_t unused_key(Bot *bot)
{
    int64_t key = 0;
    while (!key || games_find_by_key(bot->db, key))
        key = (int64_t)(bot->random.next(bot->random.state) >> (64 - KEY_BITS));
    return key;
}

Game lobby_new(Bot *bot, ChatId chat, int64_t topic, const Game *model)
{
    Game game = {
        .key = unused_key(bot),
        .chat = chat,
        .topic = topic,
        .number = games_free_number(bot->db, chat, topic),
        .stage = STAGE_LOBBY,
        .level = cpu_level_or_usual(model->level),
        .started_at = bot->now,
    };
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        PersonId owner = model->chairs[seat].owner;
        /* Carry over only the robots whose seats nobody has taken. */
        game.robots += !owner && seat < model->match.seats && game.robots < model->robots;
        if (members_load(bot->db, chat, owner).present)
            game.chairs[seat] =
                (Chair){.owner = owner,
                        .player = owner,
                        .matches_sat = model->chairs[seat].matches_sat + (model->ended_at != 0)};
    }
    return game;
}

int lobby_seats(const Rules *rules, const Chair chairs[MAX_SEATS], int robots)
{
    return rules_seats_for(rules,
                           chairs_people(chairs) + (rules_game(rules)->takes_robots ? robots : 0));
}

Rules lobby_seated_rules(const Game *game)
{
    const Rules *rules = &game->match.rules;
    return rules_at_table(rules, lobby_seats(rules, game->chairs, game->robots));
}

/* Without teams the order is all that matters, so the players close ranks. */
static void close_gaps(Game *game)
{
    Rules rules = lobby_seated_rules(game);
    if (rules_have_partners(&rules))
        return;
    Seat filled = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Chair chair = game->chairs[seat];
        game->chairs[seat] = (Chair){0};
        if (chair.player)
            game->chairs[filled++] = chair;
    }
}

bool lobby_set_rules(Game *game, const Rules *rules)
{
    if (chairs_people(game->chairs) > rules_max_seats(rules))
        return false;
    game->match = match_new(rules, rules_max_seats(rules));
    /* Where four are partners, a gap may yet be filled, and the teams kept. */
    if (!rules_game(rules)->four_are_partners)
        close_gaps(game);
    return true;
}

void lobby_set_robots(Game *game, int robots)
{
    game->robots = MIN(robots, MAX_SEATS);
}

void lobby_sit(Game *game, Seat seat, PersonId person, Instant now)
{
    Seat own = chairs_played_by(game->chairs, person);
    if (own != NO_SEAT)
        game->chairs[own] = game->chairs[seat];
    game->chairs[seat] = (Chair){.owner = person, .player = person};
    game->started_at = now;
}

Seat lobby_free_seat(const Game *game)
{
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        if (!game->chairs[seat].player)
            return seat;
    }
    return NO_SEAT;
}

News lobby_save(Bot *bot, Game *game)
{
    PersonId seated[MAX_SEATS];
    int count = 0;
    g_autoptr(GArray) waiting = queue_of(bot->db, game->id);
    for (guint i = 0; i < waiting->len; i++) {
        PersonId next = g_array_index(waiting, PersonId, i);
        Seat seat = lobby_free_seat(game);
        if (seat != NO_SEAT && !chairs_hold(game->chairs, next)) {
            lobby_sit(game, seat, next, bot->now);
            seated[count++] = next;
        }
        if (chairs_hold(game->chairs, next))
            queue_remove(bot->db, game->id, next);
    }
    close_gaps(game);
    games_save(bot->db, game);
    games_save_chairs(bot->db, game);
    News news = NEWS_CHANGE;
    while (count)
        news |= NEWS_SEATED(chairs_played_by(game->chairs, seated[--count]));
    return news;
}

News lobby_open(Bot *bot, Game *game, GameId before)
{
    games_save(bot->db, game);
    queue_move(bot->db, before, game->id);
    return NEWS_OPENED | lobby_save(bot, game);
}

News lobby_bring_back(Bot *bot, Game *game)
{
    game->stage = STAGE_LOBBY;
    game->number = games_free_number(bot->db, game->chat, game->topic);
    game->started_at = bot->now;
    game->ended_at = 0;
    game->ended_by = NOBODY;
    return lobby_open(bot, game, 0);
}

News lobby_leave(Bot *bot, Game *game, Seat seat)
{
    game->chairs[seat] = (Chair){0};
    return lobby_save(bot, game);
}

News lobby_deal(Bot *bot, Game *game)
{
    const Rules *rules = &game->match.rules;
    close_gaps(game);
    game->match = match_new(rules, lobby_seats(rules, game->chairs, game->robots));
    return progress_start(bot, game);
}
