#include "bot/match/lobby.h"

#include "bot/match/chairs.h"
#include "bot/match/progress.h"
#include "storage/members.h"

/* Too many to guess, and short enough for a button. */
enum { KEY_BITS = 46 };

Rules lobby_usual_rules(const Chat *chat)
{
    Rules rules = PRESETS[PRESET_PARTNERSHIP].rules;
    rules_parse(&rules, chat->rules.text);
    return rules;
}

bool lobby_has_room(Bot *bot)
{
    return games_count_open(bot->db) < bot->config->max_open_tables;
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
        .stage = STAGE_LOBBY,
        .level = cpu_level_or_usual(model->level),
        .started_at = bot->now,
    };
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        PersonId owner = model->chairs[seat].owner;
        if (members_load(bot->db, chat, owner).present)
            game.chairs[seat] = (Chair){.owner = owner, .player = owner};
    }
    return game;
}

/* Without teams the order is all that matters, so the players close ranks. */
static void close_gaps(Game *game)
{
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
    if (!rules_have_partners(rules))
        close_gaps(game);
    return true;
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
    games_save(bot->db, game);
    games_save_chairs(bot->db, game);
    return NEWS_CHANGE;
}

News lobby_leave(Bot *bot, Game *game, Seat seat)
{
    game->chairs[seat] = (Chair){0};
    return lobby_save(bot, game);
}

News lobby_deal(Bot *bot, Game *game)
{
    if (!rules_have_partners(&game->match.rules))
        close_gaps(game);
    game->match.seats = rules_seats_for(&game->match.rules, chairs_people(game->chairs));
    return progress_start(bot, game);
}
