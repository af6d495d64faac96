#include "core/cpu/fast/board.h"

static Variant variant_of(const Rules *rules)
{
    bool by_team = rules->block == BLOCK_TEAM;
    if (!rules_have_partners(rules))
        return rules_single_game(rules) ? VARIANT_DRAW_ENDS : VARIANT_DRAW_PLAY_ON;
    if (rules->scoring == SCORING_SIX_LOVE || rules->target == ONE_ROUND)
        return by_team ? VARIANT_TEAM_PIPLESS : VARIANT_PLAYER_PIPLESS;
    if (rules->count == COUNT_ALL)
        return by_team ? VARIANT_TEAM_ALL : VARIANT_PLAYER_ALL;
    return by_team ? VARIANT_TEAM_OPPONENTS : VARIANT_PLAYER_OPPONENTS;
}

static void lay(Board *board, Move move)
{
    uint8_t kept = (uint8_t)board_kept_end(board, move);
    board->ends[0] = kept;
    board->ends[1] = move.open;
    board->fitting = SUIT_TILES[kept] | SUIT_TILES[move.open];
    hand_remove(&board->unplayed, move_tile(move));
}

Board board_at_start(const SeatView *view)
{
    Board board = {
        .unplayed = hand_of(ALL_TILES),
        .fitting = ALL_TILES,
        .sizes = {HAND_SIZE, HAND_SIZE, HAND_SIZE, HAND_SIZE},
        .seats = (uint8_t)view->seats,
        .turn = (uint8_t)(view->history.count > 0 ? view->history.turns[0].seat : view->seat),
        .stock_size = (uint8_t)(TILE_COUNT - view->seats * HAND_SIZE),
        .variant = (uint8_t)variant_of(&view->rules),
    };
    if (rules_game(&view->rules)->opening == OPENING_STOCK && view->line.length > 0) {
        LaidTile first = view->line.tiles[view->line.oldest];
        lay(&board, move_from(first.left, first.right));
        board.stock_size--;
    }
    return board;
}

Board board_of(const SeatView *view)
{
    Board board = board_at_start(view);
    for (int i = 0; i < view->history.count; i++)
        board_follow(&board, &view->history.turns[i]);
    return board;
}

void board_play(Board *board, Move move)
{
    static const uint8_t IGNORING[SIGN_COUNT] = {SIGN_IGNORED, SIGN_IGNORED, SIGN_COVERED,
                                                 SIGN_OPENED,  SIGN_PRESSED, SIGN_LACKING};
    static const uint8_t COVERING[SIGN_COUNT] = {SIGN_COVERED, SIGN_COVERED, SIGN_COVERED,
                                                 SIGN_OPENED,  SIGN_PRESSED, SIGN_COVERED};
    static const uint8_t OPENING[SIGN_COUNT] = {SIGN_OPENED,  SIGN_OPENED,  SIGN_OPENED,
                                                SIGN_PRESSED, SIGN_PRESSED, SIGN_OPENED};
    uint8_t *signs = board->signs[board->turn];
    if (board_is_empty(board)) {
        signs[move.touching] = signs[move.open] = SIGN_PRESSED;
    } else {
        int kept = board_kept_end(board, move);
        signs[kept] = IGNORING[signs[kept]];
        signs[move.touching] = COVERING[signs[move.touching]];
        if (move.open != move.touching)
            signs[move.open] = OPENING[signs[move.open]];
    }
    lay(board, move);
    board->sizes[board->turn]--;
    board->turn = (uint8_t)board_seat_after(board, board->turn);
}

static void show_lack(Board *board)
{
    board->lacking[board->turn] |= board->fitting;
    board->signs[board->turn][board->ends[0]] = SIGN_LACKING;
    board->signs[board->turn][board->ends[1]] = SIGN_LACKING;
}

void board_pass(Board *board)
{
    show_lack(board);
    board->turn = (uint8_t)board_seat_after(board, board->turn);
}

void board_draw(Board *board)
{
    board->lacking[board->turn] = 0; /* the new tile may be of a suit that they lacked */
    show_lack(board);
    board->sizes[board->turn]++;
    board->stock_size--;
}

void board_follow(Board *board, const Turn *turn)
{
    if (turn->kind == TURN_PASS)
        board_pass(board);
    else if (turn->kind == TURN_DRAW)
        board_draw(board);
    else
        board_play(board, turn->move);

    if (turn->kind == TURN_OPEN) /* a forced lead says nothing of the hand */
        board->signs[turn->seat][MAX_PIPS] = SIGN_NONE;
}

void board_moves(const Board *board, TileSet tiles, MoveList *choices)
{
    int count = 0;
    if (board_is_empty(board)) {
        while (tiles) {
            Tile tile = tileset_pop(&tiles);
            choices->moves[count++] = move_of(tile, TILE_HIGH[tile]);
        }
    } else {
        int first = board->ends[0];
        int second = board->ends[1];
        for (TileSet left = tiles & SUIT_TILES[first]; left;)
            choices->moves[count++] = move_of(tileset_pop(&left), first);
        for (TileSet left = first == second ? 0 : tiles & SUIT_TILES[second]; left;)
            choices->moves[count++] = move_of(tileset_pop(&left), second);
    }
    choices->count = count;
}
