#include "bot/web/views/view_json.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/match/chairs.h"
#include "bot/match/on_web.h"
#include "bot/text/tiles.h"
#include "bot/web/views/board_json.h"
#include "bot/web/views/controls.h"
#include "bot/web/views/text_json.h"
#include "bot/web/views/titles.h"

int view_move_id(Move move)
{
    return (move.arm * SUIT_COUNT + move.touching) * SUIT_COUNT + move.open;
}

Phrase view_heading(const Canvas *canvas, int round_number)
{
    const Rules *rules = &canvas->game.match.rules;
    return round_number && rules->target != ONE_ROUND
               ? phrase(tr(canvas->language, "Round %d · %s"), round_number,
                        rule_words_length(rules, canvas->language).text)
               : rule_words_summary(rules, canvas->language);
}

static void add_match(cJSON *view, const Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Rules *rules = &game->match.rules;
    bool in_play = game->stage == STAGE_PLAYING;
    cJSON_AddStringToObject(view, "stage", in_play ? "playing" : game->ended_at ? "over" : "lobby");
    text_add_plain(view, "title", title_of_table(canvas, &canvas->chat, game));
    text_add_plain(view, "heading", view_heading(canvas, game->round_number));
    json_add_integer(view, "position", game->position);
    json_add_integer(view, "round", game->round_number);
    RoundResult last;
    bool is_played_out = game->ended_at &&
                         rounds_result(canvas->db, game->id, game->round_number, &last) &&
                         last.outcome.ending != ENDING_NONE;
    json_add_integer(view, "finished", MAX(game->round_number - !is_played_out, 0));
    cJSON_AddBoolToObject(view, "paused", game->paused);
    cJSON_AddBoolToObject(view, "confirms", canvas->viewer.confirms_moves);
    json_add_count_or_null(view, "you", chairs_played_by(game->chairs, canvas->viewer.id));
    json_add_count_or_null(view, "stock",
                           in_play && rules_game(rules)->has_stock ? game->seen.stock_size : -1);
}

void view_add_sides(cJSON *view, const Canvas *canvas, const int score[MAX_SIDES])
{
    const Match *match = &canvas->game.match;
    cJSON *sides = cJSON_AddArrayToObject(view, "sides");
    for (Side side = 0; side < match_sides(match); side++) {
        cJSON *json = json_append(sides);
        const Phrase *names = canvas->roster.seat_names;
        text_add_plain(
            json, "name",
            rules_have_partners(&match->rules)
                ? label_pair(names[side].text, names[seat_partner(side)].text, canvas->language)
                : names[side]);
        json_add_count_or_null(json, "score", rules_single_game(&match->rules) ? -1 : score[side]);
    }
}

static void add_seats(cJSON *view, const Canvas *canvas)
{
    const GameView *game = &canvas->game;
    cJSON *seats = cJSON_AddArrayToObject(view, "seats");
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        cJSON *json = json_append(seats);
        const Phrase *name = &canvas->roster.player_names[seat];
        PersonId player = game->chairs[seat].player;
        int tiles = game->seen.hand_sizes[seat];
        text_add_plain(json, "name", *name);
        json_add_integer(json, "side", rules_side_of(&game->match.rules, seat));
        json_add_integer(json, "tiles", tiles);
        cJSON_AddBoolToObject(json, "robot", !player);
        cJSON_AddBoolToObject(json, "awaited", game->awaits[seat] && !game->paused);
        /* Their own stays the same, or two of their pages would wake each other without end. */
        cJSON_AddBoolToObject(
            json, "present",
            player && (player == canvas->viewer.id || on_web(canvas->bot, game->id, player)));
        /* Translators: a name, and how many tiles they hold. */
        text_add_plain(
            json, "label",
            phrase(trn(canvas->language, "%s, %d tile", "%s, %d tiles", tiles), name->text, tiles));
    }
}

/* Latest first. Drawing stops at a tile that fits, and the order of the others is not known. */
static cJSON *drawn_json(const GameView *game)
{
    TileSet fitting = 0;
    for (int i = 0; i < game->moves.count; i++)
        fitting |= tileset_of(move_tile(game->moves.moves[i])) & game->seen.just_drawn;
    cJSON *drawn = board_hand(game->seen.just_drawn & ~fitting);
    g_autoptr(cJSON) last = board_hand(fitting);
    while (last->child)
        cJSON_InsertItemInArray(drawn, 0, cJSON_DetachItemFromArray(last, 0));
    return drawn;
}

void view_add_hand(cJSON *view, const GameView *game, const Language *language)
{
    const Line *line = &game->seen.line;
    cJSON_AddItemToObject(view, "hand", board_hand(game->seen.hand));
    cJSON_AddItemToObject(view, "drawn", drawn_json(game));
    cJSON *moves = cJSON_AddArrayToObject(view, "moves");
    for (int i = 0; i < game->moves.count; i++) {
        Move move = game->moves.moves[i];
        cJSON *json = json_append(moves);
        json_add_integer(json, "id", view_move_id(move));
        cJSON_AddItemToObject(json, "tile", board_tile(move));
        json_add_count_or_null(json, "end", line->length ? board_end_of(line, move) : -1);
        json_add_integer(json, "points", line_points_for(line, move));
        /* Translators: a tile, then the number at the end of the line where it would go. */
        Phrase label =
            line->length ? phrase(tr(language, "%s on the %d"), tile_text(move).text, move.touching)
                         : tile_text(move);
        text_add(json, "label", label.text);
    }
    json_add_count_or_null(view, "hint",
                           game->hint_state == HINT_READY ? view_move_id(game->hint.move) : -1);
}

void view_append_turn(cJSON *turns, const Turn *turn, Phrase words)
{
    cJSON *json = json_append(turns);
    json_add_integer(json, "seat", turn->seat);
    cJSON_AddStringToObject(json, "kind",
                            turn_lays_tile(turn)      ? "play"
                            : turn->kind == TURN_PASS ? "pass"
                                                      : "draw");
    if (turn_lays_tile(turn))
        cJSON_AddItemToObject(json, "tile", board_tile(turn->move));
    json_add_integer(json, "points", turn->points);
    text_add(json, "text", words.text);
}

static void add_turns(cJSON *view, const Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const History *history = &game->seen.history;
    cJSON *turns = cJSON_AddArrayToObject(view, "turns");
    unsigned hinted = part_hinted_moves(canvas, part_this_round(game));
    for (int i = 0; i < history->count; i++)
        view_append_turn(turns, &history->turns[i],
                         part_turn(canvas, part_this_round(game), i, hinted));
    json_add_integer(view, "since", part_turn_after_own_last(canvas));
}

cJSON *view_json(Visit *visit, const Reactions *reactions)
{
    const Canvas *canvas = &visit->canvas;
    cJSON *view = cJSON_CreateObject();
    add_match(view, canvas);
    view_add_sides(view, canvas, canvas->game.match.score);
    add_seats(view, canvas);
    board_add(view, &canvas->game.seen.line, visit->query->felt);
    view_add_hand(view, &canvas->game, canvas->language);
    add_turns(view, canvas);
    controls_add(view, visit);
    cJSON_AddItemToObject(view, "reactions", reactions_json(reactions, canvas->game.id));
    return view;
}
