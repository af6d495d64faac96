#include "core/record.h"

#include "core/notation.h"
#include "core/writer.h"

static const char *const OPENING_WORDS[] = {
    [OPENING_DOUBLE_SIX] = " open=six",
    [OPENING_SEAT] = " open=seat:",
    [OPENING_EITHER_PARTNER] = " open=either:",
    [OPENING_STOCK] = " open=stock:",
};

static void put_deal(Writer *out, const Deal *deal)
{
    for (Seat seat = 0; seat < deal->seats; seat++) {
        writer_put(out, seat ? "/" : "hands=");
        writer_put(out, notation_of_tiles(deal->hands[seat]).text);
    }
    for (int i = 0; i < deal->stock_size; i++) {
        writer_put(out, i ? "," : " stock=");
        writer_put(out, notation_of_tiles(tileset_of(deal->stock[i])).text);
    }
    if (deal->redealt)
        writer_put(out, " redealt");
}

Record record_of(const Round *round)
{
    Record record;
    Writer out = writer_on(record.text, sizeof record.text);
    put_deal(&out, &round->deal);
    writer_put(&out, OPENING_WORDS[round->opening.kind]);
    if (round->opening.kind != OPENING_DOUBLE_SIX)
        writer_add(&out, "%d", round->opening.seat);
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        if (turn->kind == TURN_PLAY)
            writer_add(&out, " %d:%s%s", turn->seat, notation_of_move(turn->move).text,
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

static bool read_opening(const char **text, const Deal *deal, Opening *opening)
{
    for (OpeningKind kind = OPENING_DOUBLE_SIX; kind <= OPENING_STOCK; kind++) {
        if (!notation_skip(text, OPENING_WORDS[kind]))
            continue;
        *opening = (Opening){kind, 0};
        return (kind == OPENING_STOCK) == (deal->stock_size > 0) &&
               (kind == OPENING_DOUBLE_SIX || read_seat(text, deal->seats, &opening->seat));
    }
    return false;
}

ReplayError record_replay(const char *text, const Rules *rules, Round *round)
{
    Deal deal = {0};
    Opening opening;
    if (!read_deal(&text, &deal) || !deal_is_whole(&deal, rules) ||
        !read_opening(&text, &deal, &opening))
        return REPLAY_BAD_DEAL;
    round_start(round, rules, &deal, opening);

    while (*text) {
        Seat seat;
        Move move;
        if (!notation_skip(&text, " ") || !read_seat(&text, deal.seats, &seat) ||
            !notation_skip(&text, ":") || !notation_read_move(&text, &move))
            return REPLAY_BAD_MOVE;
        if (round_play(round, seat, move, notation_skip(&text, "*")) != MOVE_OK)
            return REPLAY_BAD_MOVE;
    }
    return REPLAY_OK;
}
