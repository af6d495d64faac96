#include "bot/chat/which_game.h"

/* The game of the message that the sender answered. */
static GameId replied_to(const Request *request)
{
    Post post;
    posts_find_message(request->db, request->chat.id, request->event->reply_to, &post);
    return post.kind == POST_HAND || post.kind == POST_TABLE ? post.game : 0;
}

/* In a private chat: of the sender's tables, the one shown there last. A move goes to one that is
 * waiting for it. */
static GameId at_hand(const Request *request, GameId own)
{
    GameId best = own;
    bool best_fits = false;
    int64_t newest = -1;
    g_autoptr(GArray) games = games_played_by(request->db, request->person.id);
    for (guint i = 0; i < games->len; i++) {
        Game game;
        games_load(request->db, g_array_index(games, GameId, i), &game);
        if (game.chat == request->chat.id && game.id != own)
            continue;
        bool fits = request->action.verb == VERB_PLAY && game_awaits(&game, request->person.id);
        int64_t shown =
            posts_hand(request->db, request->chat.id, game.id, request->person.id).message_id;
        if (fits != best_fits ? fits : shown > newest) {
            best = game.id;
            best_fits = fits;
            newest = shown;
        }
    }
    return best;
}

GameId which_game(const Request *request)
{
    Verb verb = request->action.verb;
    /* The way back to the table stays good from match to match, so it names none. */
    if (request_is_tap(request) && (request->action.key || verb != VERB_BOARD))
        return request->action.key ? games_find_by_key(request->db, request->action.key) : 0;

    GameId here = games_find_open(request->db, request->chat.id, request->topic);
    if (!request->chat.is_private || !verb_has(verb, FROM_AFAR) || verb_has(verb, NEEDS_LOBBY))
        return here;
    GameId answered = replied_to(request);
    if (answered)
        return answered;
    bool in_lobby = here && game_view_load(request->bot, here, NOBODY).stage == STAGE_LOBBY;
    return in_lobby && verb != VERB_PLAY ? here : at_hand(request, here);
}
