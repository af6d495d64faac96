#include "bot/chat/common/parts.h"

#include "bot/chat/common/game_words.h"
#include "bot/chat/common/rule_words.h"
#include "bot/text/tiles.h"

void part_scores(Canvas *canvas, const int score[MAX_SIDES])
{
    const Match *match = &canvas->game.match;
    for (Side side = 0; side < match_sides(match); side++) {
        const char *name = canvas->roster.side_names[side].text;
        if (rules_single_game(&match->rules))
            screen_line(canvas->screen, "%s", name);
        else
            screen_line(canvas->screen, "%s  %s", name,
                        phrase_bold(phrase("%d", score[side]).text).text);
    }
}

void part_heading(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Rules *rules = &game->match.rules;
    if (rules_single_game(rules)) {
        screen_line(canvas->screen, "%s", rule_words_summary(rules, canvas->language).text);
        return;
    }
    part_scores(canvas, game->match.score);
    Phrase length = rule_words_length(rules, canvas->language);
    if (rules->target == ONE_ROUND)
        screen_line(canvas->screen, "%s", rule_words_summary(rules, canvas->language).text);
    else
        screen_line(canvas->screen, tr(canvas->language, "Round %d · %s"), game->round_number,
                    length.text);
}

void part_line(Canvas *canvas, const Line *line)
{
    screen_gap(canvas->screen);
    if (canvas->wants_picture)
        canvas->screen->picture = (PictureSpec){.kind = PICTURE_TABLE, .line = *line};
    else
        screen_line(canvas->screen, "%s", line_text(line).text);
    screen_gap(canvas->screen);
}

static Phrase turn_in_words(const Canvas *canvas, const Turn *turn, int draws)
{
    const Language *language = canvas->language;
    const char *name = canvas->roster.seat_names[turn->seat].text;
    Phrase tile = tile_text(turn->move);
    switch (turn->kind) {
    case TURN_DRAW:
        return phrase(trn(language, "%s drew %d tile", "%s drew %d tiles", draws), name, draws);
    case TURN_PASS:
        if (!GAME_WORDS[canvas->game.match.rules.game].is_algerian)
            return phrase(tr(language, "%s passed"), name);
        /* Translators: keep the family's word, tiaret, beside the plain one. */
        return phrase(tr(language, "%s passed · tiaret"), name);
    case TURN_OPEN:
        return phrase(tr(language, "%s opened with %s"), name, tile.text);
    default:
        if (turn->stand_in && canvas->game.chairs[turn->seat].owner)
            return phrase(tr(language, "%s's stand-in played %s"), name, tile.text);
        return phrase(tr(language, "%s played %s"), name, tile.text);
    }
}

void part_turns(Canvas *canvas, const History *history, int first)
{
    int draws = 0;
    for (int i = MAX(first, 0); i < history->count; i++) {
        const Turn *turn = &history->turns[i];
        draws = turn->kind == TURN_DRAW ? draws + 1 : 0;
        if (!draws || i + 1 == history->count || turn[1].kind != TURN_DRAW)
            screen_line(canvas->screen, "%s", turn_in_words(canvas, turn, draws).text);
    }
}

void part_tile_counts(Canvas *canvas)
{
    const SeatView *seen = &canvas->game.seen;
    Phrase counts[MAX_SEATS + 1];
    int count = 0;
    for (; count < seen->seats; count++)
        counts[count] =
            phrase("%s %d", canvas->roster.seat_names[count].text, seen->hand_sizes[count]);
    if (rules_game(&seen->rules)->has_stock)
        counts[count++] = phrase(tr(canvas->language, "Stock %d"), seen->stock_size);

    screen_gap(canvas->screen);
    screen_say(canvas->screen, N_("Tiles left:"));
    for (int i = 0; i < count; i += 2) {
        if (i + 1 < count)
            screen_line(canvas->screen, "%s · %s", counts[i].text, counts[i + 1].text);
        else
            screen_line(canvas->screen, "%s", counts[i].text);
    }
}

static Phrase addressee(const Canvas *canvas, Seat seat, unsigned mentioned)
{
    const Chair *chair = &canvas->game.chairs[seat];
    Phrase name = canvas->roster.player_names[seat];
    name = mentioned & 1U << seat ? phrase_mention(name.text, canvas->roster.players[seat].user_id)
                                  : phrase_bold(name.text);
    if (chair->player == chair->owner)
        return name;
    /* Translators: a stand-in, then the person whose seat it is. */
    return phrase(tr(canvas->language, "%s (for %s)"), name.text,
                  canvas->roster.seat_names[seat].text);
}

void part_whose_turn(Canvas *canvas, unsigned mentioned)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    const Line *line = &game->seen.line;
    Screen *screen = canvas->screen;
    Phrase names[MAX_SEATS];
    int people = 0;
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        if (game->awaits[seat] && game->chairs[seat].player)
            names[people++] = addressee(canvas, seat, mentioned);
    }
    screen_gap(screen);
    if (game->paused)
        screen_title(screen, "⏸ %s", tr(language, "The match is paused."));
    else if (people == 0)
        screen_line(screen, tr(language, "%s is thinking…"), addressee(canvas, game->turn, 0).text);
    else if (people > 1)
        screen_line(screen, tr(language, "%s or %s: lead any tile. The first to tap leads."),
                    names[0].text, names[1].text);
    else if (line->length == 0)
        screen_line(screen, tr(language, "%s, your turn: lead any tile"), names[0].text);
    else if (line_left(line) == line_right(line))
        screen_line(screen, tr(language, "%s, your turn: a %d"), names[0].text, line_left(line));
    else
        screen_line(screen, tr(language, "%s, your turn: a %d or a %d"), names[0].text,
                    line_left(line), line_right(line));
}

Phrase part_verdict(const Canvas *canvas, int round_number, const Outcome *outcome)
{
    const Language *language = canvas->language;
    if (outcome->ending == ENDING_STOCK_EMPTY)
        return phrase("%s", tr(language, "The stock is empty: nobody wins"));
    if (outcome->side == NO_SIDE && GAME_WORDS[canvas->game.match.rules.game].is_algerian)
        /* Translators: keep the family's word, ma7roga, beside the plain one. */
        return phrase(tr(language, "Round %d is void · ma7roga"), round_number);
    if (outcome->side == NO_SIDE)
        return phrase(tr(language, "Round %d is void"), round_number);
    const char *winners = canvas->roster.side_names[outcome->side].text;
    if (rules_single_game(&canvas->game.match.rules))
        return phrase(tr(language, "The game goes to %s"), winners);
    return phrase(tr(language, "Round %d goes to %s"), round_number, winners);
}

void part_open_hands(Canvas *canvas, const Round *round)
{
    for (Seat seat = 0; seat < round->deal.seats; seat++) {
        int pips = tileset_pips(round->hands[seat]);
        if (!round->hands[seat])
            continue;
        screen_line(canvas->screen, "%s %s · %s", roster_colour(rules_side_of(&round->rules, seat)),
                    canvas->roster.seat_names[seat].text,
                    phrase(trn(canvas->language, "%d pip", "%d pips", pips), pips).text);
        screen_line(canvas->screen, "%s", hand_text(round->hands[seat]).text);
    }
}

void part_move_buttons(Canvas *canvas, const MoveList *moves)
{
    const GameView *game = &canvas->game;
    for (int i = 0; i < moves->count && !game->paused; i++) {
        Move move = moves->moves[i];
        /* One hand's leads fit a single row. */
        bool one_row = game->seen.line.length == 0 && moves->count <= HAND_SIZE;
        if (i == 0 || (!one_row && move.touching != moves->moves[i - 1].touching))
            screen_row(canvas->screen);
        screen_button(canvas->screen, tile_label(move).text,
                      ACTION(VERB_PLAY, .key = game->key, .position = game->position,
                             .touching = move.touching, .open = move.open));
    }
}

void part_yield_button(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Seat seat = game->turn;
    Seat partner = seat_partner(seat);
    bool either = rules_have_partners(&game->match.rules) && game->awaits[partner];
    if (game->paused || !either || !game->chairs[seat].player == !game->chairs[partner].player)
        return;
    screen_row(canvas->screen);
    screen_button(canvas->screen, tr(canvas->language, "Let my partner lead"),
                  ACTION(VERB_YIELD, .key = game->key, .position = game->position));
}

void part_footer(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    screen_row(screen);
    screen_button(screen, tr(canvas->language, "My tiles"),
                  ACTION(VERB_TILES, .key = canvas->game.key))
        ->stands_out = true;
    screen_button(screen, tr(canvas->language, "More"), ACTION(PAGE_MORE, .key = canvas->game.key));
}
