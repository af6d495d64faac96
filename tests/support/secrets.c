#include "tests/support/secrets.h"

#include <string.h>

#include "storage/match/rounds.h"
#include "storage/people.h"

TileSet secrets_known_to(Db *db, const Game *game, int64_t user)
{
    if (game->stage != STAGE_PLAYING)
        return 0;
    Person player;
    for (Seat seat = 0; user && seat < MAX_SEATS; seat++) {
        if (people_load(db, game->chairs[seat].player, &player) && player.user_id == user)
            return game->round.line.played | game->round.hands[seat];
    }
    return game->round.line.played;
}

static bool is_pips(char character)
{
    return character >= '0' && character <= '6';
}

TileSet secrets_named_in(const char *text)
{
    /* Marks of emphasis and direction may come in the middle of a tile. */
    g_autoptr(GString) bare = g_string_new(NULL);
    for (const char *at = text; *at; at++) {
        if (g_ascii_isprint(*at))
            g_string_append_c(bare, *at);
    }
    TileSet tiles = 0;
    for (const char *at = bare->str; (at = strchr(at, '[')); at++) {
        if (is_pips(at[1]) && at[2] == '|' && is_pips(at[3]) && at[4] == ']')
            tiles |= tileset_of(tile_of(at[1] - '0', at[3] - '0'));
    }
    return tiles;
}

TileSet secrets_shown_on(const Screen *screen)
{
    const PictureSpec *picture = &screen->picture;
    TileSet tiles = secrets_named_in(screen->text->str) | picture->line.played;
    for (Seat seat = 0; picture->kind == PICTURE_OPEN && seat < MAX_SEATS; seat++)
        tiles |= picture->open.hands[seat];
    if (picture->kind == PICTURE_LIVE)
        tiles |= picture->live.hand | picture->live.playable | picture->live.just_drawn;
    return tiles;
}

static TileSet on_buttons(const Screen *screen)
{
    TileSet tiles = 0;
    for (guint i = 0; i < screen->buttons->len; i++)
        tiles |= secrets_named_in(g_array_index(screen->buttons, Button, i).label);
    return tiles;
}

/* A round that is over has no secrets. */
static bool shows_a_finished_round(Db *db, const Post *post)
{
    Action page = action_read(post->page);
    bool is_page = page.verb == PAGE_REPLAY || page.verb == PAGE_REVIEW;
    StoredRound stored;
    return (is_page || post->kind == POST_TABLE || post->kind == POST_RESULT) &&
           rounds_load(db, is_page ? games_find_by_key(db, page.key) : post->game,
                       is_page ? page.round : post->round, &stored) &&
           stored.outcome.ending != ENDING_NONE;
}

bool secrets_is_daily_puzzle(const Post *post)
{
    Action page = action_read(post->page);
    return (page.verb == PAGE_PUZZLE || page.verb == PAGE_PROOF) && !page.game;
}

Disclosure secrets_disclosed_by(Db *db, const Delivery *delivery)
{
    const Post *post = &delivery->post;
    if (shows_a_finished_round(db, post) || secrets_is_daily_puzzle(post))
        return (Disclosure){0};
    Game game;
    GameId paged = games_find_by_key(db, action_read(post->page).key);
    games_load(db, paged ? paged : post->game, &game);
    int64_t reader = delivery->chat.is_private ? delivery->chat.telegram_id : delivery->receiver;
    TileSet known = secrets_known_to(db, &game, reader);
    TileSet shown = secrets_shown_on(&delivery->screen);

    /* Under the table they must be every tile that fits, since a choice would be a clue. */
    TileSet offered = on_buttons(&delivery->screen);
    const Line *line = &game.round.line;
    TileSet hinted =
        post->kind == POST_TABLE && offered
            ? offered ^ line_fitting(line, rules_tiles(&game.match.rules, game.match.seats) &
                                               ~line->played)
            : offered & ~known;
    return (Disclosure){.own = shown & known & ~line->played, .leaked = (shown & ~known) | hinted};
}
