#include "core/line.h"

#include <string.h>

static const Arm PREFERRED[] = {ARM_RIGHT, ARM_LEFT, ARM_NORTH, ARM_SOUTH};

static inline int arms_open(const Line *line)
{
    return line->length == 0 ? 0 : line_has_branches(line) ? 4 : 2;
}

/* Of an open arm. */
static inline int number_at(const Line *line, Arm arm)
{
    if (!arm_is_branch(arm))
        return arm == ARM_LEFT ? line_left(line) : line_right(line);
    const Branch *branch = line_branch(line, arm);
    return (branch->length ? branch->tiles[branch->length - 1] : line->tiles[line->spinner]).right;
}

End line_end(const Line *line, Arm arm)
{
    if ((int)arm > arms_open(line))
        return (End){END_CLOSED, 0, 0};
    int number = number_at(line, arm);
    const LaidTile *last = &line->tiles[arm == ARM_LEFT ? 0 : line->length - 1];
    if (arm_is_branch(arm)) {
        const Branch *branch = line_branch(line, arm);
        if (branch->length == 0)
            return (End){END_BARE, number, 0};
        last = &branch->tiles[branch->length - 1];
    }
    if (last->left != last->right || line->length == 1)
        return (End){END_SINGLE, number, number};
    bool spins = line->spinning && last == &line->tiles[line->spinner];
    return (End){spins ? END_SPINNER : END_DOUBLE, number, 2 * number};
}

unsigned line_open_numbers(const Line *line)
{
    unsigned numbers = 0;
    for (Arm arm = ARM_LEFT; (int)arm <= arms_open(line); arm++)
        numbers |= 1U << number_at(line, arm);
    return numbers;
}

int line_total(const Line *line)
{
    int total = 0;
    for (Arm arm = ARM_LEFT; (int)arm <= arms_open(line); arm++)
        total += line_end(line, arm).worth;
    return total;
}

int line_total_after(const Line *line, Move move)
{
    if (line->length == 0)
        return move.touching + move.open;
    int added = move.open == move.touching ? 2 * move.open : move.open;
    /* A double that led stays at the other end, with both its halves. */
    if (line->length == 1 && line_left(line) == line_right(line))
        return line_total(line) + added;
    return line_total(line) - line_end(line, line_arm_for(line, move)).worth + added;
}

int line_points_for(const Line *line, Move move)
{
    int total = line->kind == LINE_PLAIN ? 0 : line_total_after(line, move);
    return total % SCORING_MULTIPLE == 0 ? total : 0;
}

TileSet line_fitting(const Line *line, TileSet tiles)
{
    if (line->length == 0)
        return tiles;
    TileSet fitting = SUIT_TILES[line_left(line)] | SUIT_TILES[line_right(line)];
    if (line_has_branches(line))
        fitting |= SUIT_TILES[number_at(line, ARM_NORTH)] | SUIT_TILES[number_at(line, ARM_SOUTH)];
    return tiles & fitting;
}

/* Of two ends with one number: whether the game goes on in the same way from either. */
static bool are_alike(End a, End b)
{
    return a.worth == b.worth && (a.kind == END_SPINNER) == (b.kind == END_SPINNER);
}

/* What a listed move calls this open arm. */
static Arm listed_arm(const Line *line, Arm arm)
{
    if (line->kind == LINE_PLAIN)
        return ANY_ARM;
    int number = number_at(line, arm);
    Arm first_alike = ANY_ARM;
    bool matters = false;
    for (int i = 0; i < arms_open(line); i++) {
        Arm other = PREFERRED[i];
        if (number_at(line, other) != number)
            continue;
        if (other != arm && !are_alike(line_end(line, arm), line_end(line, other)))
            matters = true;
        else if (first_alike == ANY_ARM)
            first_alike = other;
    }
    return matters ? first_alike : ANY_ARM;
}

MoveList line_moves(const Line *line, TileSet tiles)
{
    MoveList list = {0};
    while (line->length == 0 && tiles) {
        Tile tile = tileset_pop(&tiles);
        list.moves[list.count++] = move_of(tile, TILE_HIGH[tile]);
    }
    unsigned listed = 0;
    for (Arm arm = ARM_LEFT; (int)arm <= arms_open(line); arm++) {
        int number = number_at(line, arm);
        TileSet fitting = tiles & SUIT_TILES[number];
        Arm name = fitting ? listed_arm(line, arm) : ANY_ARM;
        if (name == ANY_ARM ? listed >> number & 1 : name != arm)
            continue;
        listed |= 1U << number;
        while (fitting)
            list.moves[list.count++] = move_on(move_of(tileset_pop(&fitting), number), name);
    }
    return list;
}

int move_list_find(const MoveList *list, Move move)
{
    int flipped = 0;
    for (int i = 0; i < list->count; i++) {
        if (move_equals(list->moves[i], move))
            return i;
        if (move_tile(list->moves[i]) == move_tile(move))
            flipped = i;
    }
    return flipped;
}

bool line_accepts(const Line *line, Move move)
{
    if (move.touching > MAX_PIPS || move.open > MAX_PIPS || move.arm > arms_open(line))
        return false;
    if (tileset_has(line->played, move_tile(move)))
        return false;
    return line->length == 0 || line_arm_for(line, move) != ANY_ARM;
}

Move line_listed(const Line *line, Move move)
{
    return line->length == 0 ? move : move_on(move, listed_arm(line, line_arm_for(line, move)));
}

Arm line_arm_for(const Line *line, Move move)
{
    for (int i = 0; i < arms_open(line); i++) {
        Arm arm = PREFERRED[i];
        if ((move.arm == ANY_ARM || move.arm == arm) && number_at(line, arm) == move.touching)
            return arm;
    }
    return ANY_ARM;
}

void line_extend(Line *line, Move move)
{
    Arm arm = line_arm_for(line, move);
    if (arm_is_branch(arm)) {
        Branch *branch = &line->branches[arm - ARM_NORTH];
        line->newest = branch->length++;
        branch->tiles[line->newest] = (LaidTile){move.touching, move.open};
    } else if (arm == ARM_LEFT) {
        memmove(line->tiles + 1, line->tiles, (size_t)line->length++ * sizeof *line->tiles);
        line->tiles[0] = (LaidTile){move.open, move.touching};
        line->newest = 0;
        line->oldest++;
        line->spinner += line->spinning != 0;
    } else {
        line->newest = line->length++;
        line->tiles[line->newest] = (LaidTile){move.touching, move.open};
    }
    if (line->kind == LINE_SPINNING && !line->spinning && move.touching == move.open) {
        line->spinning = tileset_of(move_tile(move));
        line->spinner = line->newest;
    }
    line->newest_arm = arm;
    line->order = arm == ANY_ARM ? 0 : line->order << 2 | (arm - ARM_LEFT);
    line->played |= tileset_of(move_tile(move));
}
