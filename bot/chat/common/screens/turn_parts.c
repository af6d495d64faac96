#include "bot/chat/common/screens/turn_parts.h"

#include "bot/chat/common/words/game_words.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/text/tiles.h"

enum { TERSE_TURNS = 8 };

/* Before someone took it over, a robot's seat was the robot's. */
static bool was_robots(const Canvas *canvas, Seat seat, int mark)
{
    const Chair *chair = &canvas->game.chairs[seat];
    return !chair->owner || mark < chair->owned_from;
}

static Phrase turn_in_words(const Canvas *canvas, const Turn *turn, int mark, int draws)
{
    const Language *language = canvas->language;
    bool by_robot = was_robots(canvas, turn->seat, mark);
    Phrase name = by_robot && canvas->game.chairs[turn->seat].owner
                      ? roster_robot_name(&canvas->game, turn->seat, language)
                      : canvas->roster.seat_names[turn->seat];
    Phrase tile = tile_text(turn->move);
    switch (turn->kind) {
    case TURN_DRAW:
        return phrase(trn(language, "%s drew %d tile", "%s drew %d tiles", draws), name.text,
                      draws);
    case TURN_PASS:
        if (!GAME_WORDS[canvas->game.match.rules.game].is_algerian)
            return phrase(tr(language, "%s passed"), name.text);
        /* Translators: keep the family's word, tiaret, beside the plain one. */
        return phrase(tr(language, "%s passed · tiaret"), name.text);
    case TURN_OPEN:
        return phrase(tr(language, "%s opened with %s"), name.text, tile.text);
    default:
        if (turn->stand_in && !by_robot)
            return phrase(tr(language, "%s's stand-in played %s"), name.text, tile.text);
        return phrase(tr(language, "%s played %s"), name.text, tile.text);
    }
}

unsigned part_hinted_moves(const Canvas *canvas, RoundSoFar round)
{
    return hints_advice(canvas->db, canvas->game.id, round.number, round.history).given;
}

/* Points for a five go beside its tile, and an all-pass bonus after the third pass. */
static Phrase with_points(const Canvas *canvas, Phrase words, const History *history, int index)
{
    const Rules *rules = &canvas->game.match.rules;
    const Turn *turn = &history->turns[index];
    if (rules_game(rules)->scores_fives)
        return turn->points
                   ? phrase("%s · %s", words.text, phrase_bold(gain_text(turn->points).text).text)
                   : words;
    const Turn *passed = index >= MAX_SEATS - 1 ? turn - (MAX_SEATS - 1) : NULL;
    if (!passed || !passed->points)
        return words;
    const char *bonus = rule_words_bonus(BONUS_ALL_PASS, canvas->language);
    return phrase("%s\n%s", words.text,
                  part_gain(rules_side_of(rules, passed->seat), bonus, passed->points).text);
}

static Phrase marked_turn(const Canvas *canvas, RoundSoFar round, int index, int draws,
                          unsigned hinted)
{
    Phrase words = turn_in_words(canvas, &round.history->turns[index],
                                 game_turn_mark(round.number, index), draws);
    words = with_points(canvas, words, round.history, index);
    for (int choice = 0; hinted >> choice; choice++) {
        if (hinted >> choice & 1 && history_turn_of_choice(round.history, choice) == index)
            return part_with_hint(words, canvas->language);
    }
    return words;
}

Phrase part_gain(Side side, const char *reason, int points)
{
    return phrase("%s %s · %s", roster_colour(side), reason,
                  phrase_bold(gain_text(points).text).text);
}

Phrase part_turn(const Canvas *canvas, RoundSoFar round, int index, unsigned hinted)
{
    int draws = 1;
    while (draws <= index && round.history->turns[index - draws].kind == TURN_DRAW)
        draws++;
    return marked_turn(canvas, round, index, draws, hinted);
}

void part_turns(Canvas *canvas, RoundSoFar round, int first)
{
    const History *history = round.history;
    int draws = 0;
    int choices = 0;
    unsigned hinted = part_hinted_moves(canvas, round);
    if (canvas->terse && history->count - first > TERSE_TURNS && canvas->page.verb == VERB_NONE) {
        first = history->count - TERSE_TURNS;
        screen_line(canvas->screen, "…");
    }
    for (int i = 0; i < history->count; i++) {
        const Turn *turn = &history->turns[i];
        bool second_try = turn->kind == TURN_PLAY && round.taken_back >> choices++ & 1;
        draws = turn->kind == TURN_DRAW ? draws + 1 : 0;
        if (i < first || (draws && i + 1 < history->count && turn[1].kind == TURN_DRAW))
            continue;
        if (second_try)
            part_taken_back(canvas);
        screen_line(canvas->screen, "%s", marked_turn(canvas, round, i, draws, hinted).text);
    }
}

Phrase part_with_hint(Phrase move, const Language *language)
{
    return phrase("%s · %s", move.text, tr(language, "with a hint"));
}

void part_taken_back(Canvas *canvas)
{
    screen_line(canvas->screen, "↩️ %s", tr(canvas->language, "A tile was taken back"));
}

int part_latest_turns(const Canvas *canvas, const History *history, int tiles)
{
    int first = history->count;
    for (bool in_run = !canvas->on_web; first > 0 && (tiles > 0 || in_run); first--) {
        const Turn *turn = &history->turns[first - 1];
        if (turn_lays_tile(turn)) {
            tiles--;
            in_run &= turn->stand_in && !canvas->game.chairs[turn->seat].player;
        }
    }
    return canvas->lists_unshown ? MIN(first, canvas->post->turns_shown) : first;
}

int part_turn_after_own_last(const Canvas *canvas)
{
    const GameView *game = &canvas->game;
    int first = game->seen.history.count;
    for (; first > 0; first--) {
        const Turn *turn = &game->seen.history.turns[first - 1];
        bool stands_in = game->chairs[turn->seat].owner != canvas->viewer.id;
        if (turn->seat == game->seen.seat && turn->kind == TURN_PLAY && turn->stand_in == stands_in)
            break;
    }
    return first;
}
