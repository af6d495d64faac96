#include "bot/cli/transcript.h"

#include "bot/chat/common/words/game_words.h"

#define say(out, ...) g_string_append_printf((out).text, __VA_ARGS__)

typedef struct {
    char text[sizeof "<6:6>"];
} TileText;

static TileText laid_text(LaidTile tile)
{
    return (TileText){{'<', (char)('0' + tile.left), ':', (char)('0' + tile.right), '>'}};
}

static TileText tile_text(Tile tile)
{
    return laid_text((LaidTile){TILE_LOW[tile], TILE_HIGH[tile]});
}

static void say_side(Transcript out, const Rules *rules, Side side)
{
    say(out, "%s", out.names[side]);
    if (rules_have_partners(rules))
        say(out, " & %s", out.names[seat_partner(side)]);
}

static void say_tiles(Transcript out, TileSet tiles)
{
    while (tiles)
        say(out, " %s", tile_text(tileset_pop(&tiles)).text);
}

void transcript_start(Transcript out, const Match *match)
{
    for (Side side = 0; side < match_sides(match); side++) {
        say(out, "%s", side ? " against " : "");
        say_side(out, &match->rules, side);
    }
    say(out, "\nRules: %s\n", rules_spell(&match->rules).text);
}

static void say_deal(Transcript out, const Deal *deal)
{
    if (deal->redealt)
        say(out, "Someone held too many doubles, so the tiles were dealt again\n");
    for (Seat seat = 0; seat < deal->seats; seat++) {
        say(out, "%s holds:", out.names[seat]);
        say_tiles(out, deal->hands[seat]);
        say(out, "\n");
    }
}

static void say_board(Transcript out, const Line *line)
{
    say(out, "Board is now:");
    for (int i = 0; i < line->length; i++)
        say(out, " %s", laid_text(line->tiles[i]).text);
    for (Arm arm = ARM_NORTH; arm <= ARM_SOUTH; arm++) {
        const Branch *branch = line_branch(line, arm);
        if (branch->length)
            say(out, ", %s of %s:", arm == ARM_NORTH ? "north" : "south",
                laid_text(line->tiles[line->spinner]).text);
        for (int i = 0; i < branch->length; i++)
            say(out, " %s", laid_text(branch->tiles[i]).text);
    }
    say(out, "\n");
}

static void say_newest_tile(Transcript out, const Line *line, const char *name)
{
    if (line->length == 1) {
        say(out, "%s leads with tile: %s\n", name, laid_text(line->tiles[0]).text);
        return;
    }
    bool on_branch = arm_is_branch(line->newest_arm);
    const LaidTile *tiles = on_branch ? line_branch(line, line->newest_arm)->tiles : line->tiles;
    LaidTile neighbour =
        line->newest > 0 ? tiles[line->newest - 1] : line->tiles[on_branch ? line->spinner : 1];
    say(out, "%s plays %s to connect to tile %s on the board\n", name,
        laid_text(tiles[line->newest]).text, laid_text(neighbour).text);
    say_board(out, line);
}

static void say_points_in_play(Transcript out, const Line *line, const Turn *turn)
{
    if (line->kind != LINE_PLAIN)
        say(out, "The ends add up to %d%s", line_total(line), turn->points ? ": " : "\n");
    else if (turn->points)
        say(out, "The other three must pass: ");
    if (turn->points)
        say(out, "%s scores %d\n", out.names[turn->seat], turn->points);
}

static void say_turns(Transcript out, const Round *round)
{
    const Tile *stock = round->deal.stock;
    Line line = line_empty(round->line.kind);
    if (round->opening.kind == OPENING_STOCK) {
        LaidTile first = round->line.tiles[round->line.oldest];
        line_extend(&line, move_from(first.left, first.right));
        stock++;
        say(out, "Game starting with tile: %s\n", laid_text(first).text);
    }
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        const char *name = out.names[turn->seat];
        if (turn_lays_tile(turn)) {
            line_extend(&line, turn->move);
            say_newest_tile(out, &line, name);
            say_points_in_play(out, &line, turn);
        } else if (turn->kind == TURN_DRAW) {
            say(out, "%s can't play, drawing tile %s\n", name, tile_text(*stock++).text);
        } else {
            say(out, "%s can't play, passing%s\n", name,
                GAME_WORDS[round->rules.game].is_algerian ? " (tiaret)" : "");
        }
    }
}

static void say_hands_left(Transcript out, const Round *round)
{
    for (Seat seat = 0; seat < round->deal.seats; seat++) {
        if (!round->hands[seat])
            continue;
        int pips = tileset_pips(round->hands[seat]);
        say(out, "%s is left with %d %s:", out.names[seat], pips, pips == 1 ? "pip" : "pips");
        say_tiles(out, round->hands[seat]);
        say(out, "\n");
    }
}

static void say_outcome(Transcript out, const Round *round)
{
    const Rules *rules = &round->rules;
    const Outcome *outcome = &round->outcome;
    bool algerian = GAME_WORDS[rules->game].is_algerian;
    if (outcome->ending == ENDING_TARGET) {
        say(out, "That reaches the target, so no pips are counted\n");
        return;
    }
    if (outcome->ending == ENDING_STOCK_EMPTY)
        say(out, "%s can't play, and the stock is empty\n", out.names[round->turn]);
    else if (outcome->ending != ENDING_OUT)
        say(out, "Nobody can play: the round is blocked%s\n", algerian ? " (tebla3 la3b)" : "");
    say_hands_left(out, round);
    if (rules_single_game(rules))
        return;
    if (outcome->side == NO_SIDE) {
        say(out, "Opponents tie: the round is void%s\n", algerian ? " (ma7roga)" : "");
        return;
    }
    if (outcome->ending == ENDING_OUT)
        say(out, "%s has no tiles left", out.names[outcome->seat]);
    else
        say(out, "%s %s", out.names[outcome->seat],
            rules->block == BLOCK_TEAM ? "is on the lighter team" : "has the lightest hand");
    if (rules->scoring == SCORING_SIX_LOVE)
        say(out, ": the round goes to ");
    else
        say(out, ": %d %s to ", outcome->points, outcome->points == 1 ? "point" : "points");
    say_side(out, rules, outcome->side);
    if (round->capicua)
        say(out, ", %d of them for the capicua", round->capicua);
    say(out, "\n");
}

void transcript_round(Transcript out, const Round *round, int number)
{
    say(out, "\n");
    if (!rules_single_game(&round->rules))
        say(out, "Round %d\n", number);
    say_deal(out, &round->deal);
    say_turns(out, round);
    if (round_is_over(round))
        say_outcome(out, round);
}

void transcript_score(Transcript out, const Match *match)
{
    if (!rules_single_game(&match->rules)) {
        for (Side side = 0; side < match_sides(match); side++) {
            say(out, "%s", side ? ", " : "Score: ");
            say_side(out, &match->rules, side);
            say(out, " %d", match->score[side]);
        }
        say(out, "\n");
    }
    if (!match->over)
        return;
    if (match->winner == NO_SIDE) {
        say(out, "Nobody has won.\n");
        return;
    }
    say(out, "%s ", rules_have_partners(&match->rules) ? "Team" : "Player");
    say_side(out, &match->rules, match->winner);
    say(out, " has won!\n");
}
