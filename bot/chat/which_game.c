#include "bot/chat/which_game.h"

#include "bot/match/lobby.h"
#include "bot/match/tournament.h"
#include "storage/match/queue.h"

#define SIGNING_UP_LASTS MINUTES(30)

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

/* The reasons to think that a table is meant, the weakest first. */
typedef enum { FITS_NOT, IS_OPEN, HAS_SENDER, AWAITS_SENDER, IS_LOBBY, IS_LOBBY_FOR_SENDER } Fit;

static Fit fit_of(const Request *request, const Game *game)
{
    PersonId sender = request->person.id;
    Verb verb = request->action.verb;
    bool seated = chairs_hold(game->chairs, sender);
    bool is_lobby = game->stage == STAGE_LOBBY;
    if (verb == VERB_JOIN && is_lobby && !seated)
        return lobby_free_seat(game) != NO_SEAT ? IS_LOBBY_FOR_SENDER : IS_LOBBY;
    if (verb == VERB_DEAL && is_lobby)
        return seated ? IS_LOBBY_FOR_SENDER : IS_LOBBY;
    if (verb == VERB_JOIN)
        return chairs_played_by(game->chairs, sender) != NO_SEAT ? FITS_NOT
               : seated                                          ? HAS_SENDER
                                                                 : IS_OPEN;
    /* Whoever wants a tile back has just played it. */
    if (verb == VERB_UNDO ? game->last_chooser == sender : game_awaits(game, sender))
        return AWAITS_SENDER;
    return seated || queue_place(request->db, game->id, sender) ? HAS_SENDER : IS_OPEN;
}

static Meant in_group(const Request *request, Fit *best)
{
    Meant meant = {0};
    g_autoptr(GArray) open = games_open_at(request->db, request->chat.id, request->topic);
    for (guint i = 0; i < open->len; i++) {
        Game game;
        games_load(request->db, g_array_index(open, GameId, i), &game);
        Fit fit = fit_of(request, &game);
        if (i == 0 || fit > *best)
            meant = (Meant){.game = game.id};
        else if (fit == *best)
            meant = (Meant){.is_unclear = true};
        *best = MAX(*best, fit);
    }
    return meant;
}

/* /join and /deal mean a tournament's list, unless there is a lobby that they suit as well. Beside
 * any table, they mean it only while people are signing up. */
static TournamentId list_meant(const Request *request, const Post *answered, Fit best)
{
    Verb verb = request->action.verb;
    Tournament tournament;
    if ((verb != VERB_JOIN && verb != VERB_DEAL) ||
        (best == IS_LOBBY_FOR_SENDER && answered->kind != POST_SCOREBOARD))
        return 0;
    TournamentId id = tournaments_find_open(request->db, request->chat.id, request->topic);
    if (!tournaments_load(request->db, id, &tournament) || tournament.stage != STAGE_LOBBY)
        return 0;
    Instant now = request->bot->now;
    bool is_current = best == FITS_NOT ? !tournament_is_forgotten(&tournament, now)
                                       : now - tournament.changed_at < SIGNING_UP_LASTS;
    return is_current || answered->kind == POST_SCOREBOARD ? id : 0;
}

static Meant typed(const Request *request)
{
    Verb verb = request->action.verb;
    Post answered;
    posts_find_message(request->db, request->chat.id, request->event->reply_to, &answered);
    if (answered.kind == POST_HAND || answered.kind == POST_TABLE)
        return (Meant){.game = answered.game};

    if (!request->chat.is_private) {
        Fit best = FITS_NOT;
        Meant meant = in_group(request, &best);
        TournamentId list = list_meant(request, &answered, best);
        return list ? (Meant){.list = list} : meant;
    }
    GameId here = games_find_open(request->db, request->chat.id, request->topic);
    bool in_lobby = game_view_load(request->bot, here, NOBODY).stage == STAGE_LOBBY && here;
    bool stays_here = !verb_has(verb, VIA_PRIVATE) || verb_has(verb, NEEDS_LOBBY) ||
                      (in_lobby && !verb_has(verb, NEEDS_MATCH));
    return (Meant){.game = stays_here ? here : at_hand(request, here)};
}

Meant which_game(const Request *request)
{
    if (!request_is_tap(request))
        return typed(request);
    GameId named = request->action.key ? games_find_by_key(request->db, request->action.key) : 0;
    if (request->action.verb != VERB_BOARD)
        return (Meant){.game = named};
    /* The way back to the table stays good from match to match. */
    bool is_open = named && !game_view_load(request->bot, named, NOBODY).ended_at;
    return is_open ? (Meant){.game = named} : typed(request);
}
