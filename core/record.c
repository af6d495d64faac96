#include "core/record.h"

#include "core/notation.h"
#include "core/text_buffer.h"

static const char *const OPENING_WORDS[] = {
    [OPENING_DOUBLE_SIX] = " open=six",         [OPENING_SEAT] = " open=seat:",
    [OPENING_EITHER_PARTNER] = " open=either:", [OPENING_STOCK] = " open=stock:",
    [OPENING_HIGHEST] = " open=highest",
};

static bool names_a_seat(OpeningKind kind)
{
    return kind != OPENING_DOUBLE_SIX && kind != OPENING_HIGHEST;
}

static void put_deal(TextBuffer *out, const Deal *deal)
{
    for (Seat seat = 0; seat < deal->seats; seat++) {
        text_buffer_put(out, seat ? "/" : "hands=");
        text_buffer_put(out, notation_of_tiles(deal->hands[seat]).text);
    }
    for (int i = 0; i < deal->stock_size; i++) {
        text_buffer_put(out, i ? "," : " stock=");
        text_buffer_put(out, notation_of_tiles(tileset_of(deal->stock[i])).text);
    }
    if (deal->redealt)
        text_buffer_put(out, " redealt");
}

Record record_of(const Round *round)
{
    Record record;
    TextBuffer out = text_buffer_on(record.text, sizeof record.text);
    put_deal(&out, &round->deal);
    for (Side side = 0; side < MAX_SIDES && round->needs[side]; side++)
        text_buffer_add(&out, "%s%d", side ? "," : " needs=", round->needs[side]);
    text_buffer_put(&out, OPENING_WORDS[round->opening.kind]);
    if (names_a_seat(round->opening.kind))
        text_buffer_add(&out, "%d", round->opening.seat);
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        if (turn->kind == TURN_PLAY)
            text_buffer_add(&out, " %d:%s%s", turn->seat, notation_of_move(turn->move).text,
                            turn->stand_in ? "*" : "");
    }
    return record;
}

static bool read_seat(const char **text, int seats, Seat *seat)
{
    if (**text < '0' || **text >= '0' + seats)
        return false;
    *seat = *(*text)++ - '0';
    return true;
}

static bool read_deal(const char **text, Deal *deal)
{
    if (!notation_skip(text, "hands="))
        return false;
    do {
        if (deal->seats == MAX_SEATS || !notation_read_tiles(text, &deal->hands[deal->seats++]))
            return false;
    } while (notation_skip(text, "/"));

    for (bool more = notation_skip(text, " stock="); more; more = notation_skip(text, ",")) {
        Move move;
        if (deal->stock_size == MAX_STOCK || !notation_read_move(text, &move))
            return false;
        deal->stock[deal->stock_size++] = move_tile(move);
    }
    deal->redealt = notation_skip(text, " redealt");
    return true;
}

static bool read_needs(const char **text, int needs[MAX_SIDES])
{
    Side side = 0;
    for (bool more = notation_skip(text, " needs="); more; more = notation_skip(text, ",")) {
        int points = 0;
        while (**text >= '0' && **text <= '9' && points <= MAX_TARGET)
            points = points * 10 + *(*text)++ - '0';
        if (side == MAX_SIDES || points == 0 || points > MAX_TARGET)
            return false;
        needs[side++] = points;
    }
    return true;
}

static bool can_open(const Rules *rules, int seats, OpeningKind kind)
{
    OpeningKind first = rules_game(rules)->opening;
    Rules seated = rules_at_table(rules, seats);
    if (kind == OPENING_EITHER_PARTNER)
        return rules_have_partners(&seated);
    return kind == first || (kind == OPENING_SEAT && first != OPENING_STOCK);
}

static bool read_opening(const char **text, const Rules *rules, int seats, Opening *opening)
{
    for (OpeningKind kind = OPENING_DOUBLE_SIX; kind <= OPENING_HIGHEST; kind++) {
        if (!notation_skip(text, OPENING_WORDS[kind]))
            continue;
        *opening = (Opening){kind, 0};
        return can_open(rules, seats, kind) &&
               (!names_a_seat(kind) || read_seat(text, seats, &opening->seat));
    }
    return false;
}

ReplayError record_replay(const char *text, const Rules *rules, Round *round)
{
    Deal deal = {0};
    int needs[MAX_SIDES] = {0};
    Opening opening;
    if (!read_deal(&text, &deal) || !deal_is_whole(&deal, rules) || !read_needs(&text, needs) ||
        !read_opening(&text, rules, deal.seats, &opening))
        return REPLAY_BAD_DEAL;
    round_start_needing(round, rules, &deal, opening, needs);

    while (*text) {
        Seat seat;
        Move move;
        if (!notation_skip(&text, " ") || !read_seat(&text, deal.seats, &seat) ||
            !notation_skip(&text, ":") || !notation_read_move(&text, &move))
            return REPLAY_BAD_MOVE;
        move = move_on(move, notation_read_arm(&text));
        if (round_play(round, seat, move, notation_skip(&text, "*")) != MOVE_OK)
            return REPLAY_BAD_MOVE;
    }
    return REPLAY_OK;
}
