#include "bot/cli/engine_position.h"

#include <string.h>

#include "core/cpu/sampler.h"
#include "core/notation.h"

static const char BLANKS[] = " \t\r";

/* A line's fields, before they are checked against each other. */
typedef struct {
    Match match;
    bool plays_for_match;
    TileSet hand;
    Deal deal;
    Seat leader;
    History played; /* without the seats, which follow from the leader */
} Request;

static bool read_number(const char **text, int most, int *number)
{
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9' && *number <= most; ++*text)
        *number = *number * 10 + (**text - '0');
    return *text != start && *number <= most;
}

static bool read_hand(const char **text, Request *request)
{
    return notation_read_tiles(text, &request->hand);
}

static bool read_hands(const char **text, Request *request)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        if ((seat > 0 && !notation_skip(text, "/")) ||
            !notation_read_tiles(text, &request->deal.hands[seat]))
            return false;
    }
    return deal_is_whole(&request->deal, &request->match.rules);
}

static bool read_leader(const char **text, Request *request)
{
    return read_number(text, MAX_SEATS - 1, &request->leader);
}

static bool at_end_of_word(const char *text)
{
    return *text == '\0' || strchr(BLANKS, *text);
}

static bool read_played(const char **text, Request *request)
{
    if (at_end_of_word(*text))
        return true;
    do {
        Turn turn = {.kind = notation_skip(text, "pass") ? TURN_PASS : TURN_PLAY};
        if (request->played.count == MAX_TURNS ||
            (turn.kind == TURN_PLAY && !notation_read_move(text, &turn.move)))
            return false;
        request->played.turns[request->played.count++] = turn;
    } while (notation_skip(text, ","));
    return true;
}

static bool read_rule(const char **text, Rules *rules, Rule rule)
{
    for (int value = 0; RULE_SPELLINGS[rule].values[value]; value++) {
        if (notation_skip(text, RULE_SPELLINGS[rule].values[value]))
            return rules_choose(rules, rule, value) == RULES_OK;
    }
    return false;
}

static bool read_count(const char **text, Request *request)
{
    return read_rule(text, &request->match.rules, RULE_COUNT);
}

static bool read_block(const char **text, Request *request)
{
    return read_rule(text, &request->match.rules, RULE_BLOCK);
}

static bool read_score(const char **text, Request *request)
{
    request->plays_for_match = true;
    return read_number(text, MAX_TARGET, &request->match.score[0]) && notation_skip(text, "-") &&
           read_number(text, MAX_TARGET, &request->match.score[1]);
}

static bool read_target(const char **text, Request *request)
{
    int target = 0;
    request->plays_for_match = true;
    return read_number(text, MAX_TARGET, &target) &&
           rules_choose_target(&request->match.rules, target) == RULES_OK;
}

enum { FOR_MOVE = 1 << ASKS_MOVE, FOR_SOLVE = 1 << ASKS_VALUE, FOR_BOTH = FOR_MOVE | FOR_SOLVE };

static const struct {
    const char *key;
    bool (*read)(const char **text, Request *request);
    int questions;
    bool required;
    const char *complaint;
} FIELDS[] = {
    {"hand=", read_hand, FOR_MOVE, true, "hand= must list different tiles, as in 0-1,6-3"},
    {"hands=", read_hands, FOR_SOLVE, true,
     "hands= must give four hands of seven with / between them, and every tile once"},
    {"leader=", read_leader, FOR_BOTH, true, "leader= must be a seat from 0 to 3"},
    {"played=", read_played, FOR_BOTH, true, "played= must list a round's turns, as in 6-6,pass"},
    {"count=", read_count, FOR_BOTH, false, "count= must be opponents or all"},
    {"block=", read_block, FOR_BOTH, false, "block= must be player or team"},
    {"score=", read_score, FOR_MOVE, false, "score= must be two totals, as in 35-12"},
    {"target=", read_target, FOR_MOVE, false, "target= must be from 1 to 5000"},
};

enum { FIELD_COUNT = sizeof FIELDS / sizeof *FIELDS };

static const char *read_fields(const char *text, Question question, Request *request)
{
    bool given[FIELD_COUNT] = {0};
    while (*(text += strspn(text, BLANKS))) {
        int i = 0;
        while (i < FIELD_COUNT && !notation_skip(&text, FIELDS[i].key))
            i++;
        if (i == FIELD_COUNT || !(FIELDS[i].questions & 1 << question))
            return "a field is not one that this request takes";
        if (given[i])
            return "a field is given twice";
        if (!FIELDS[i].read(&text, request) || !at_end_of_word(text))
            return FIELDS[i].complaint;
        given[i] = true;
    }
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (FIELDS[i].required && FIELDS[i].questions & 1 << question && !given[i])
            return FIELDS[i].complaint;
    }
    return NULL;
}

static Seat seat_of_turn(const Request *request, int index)
{
    return (request->leader + index) % MAX_SEATS;
}

/* Plays the listed turns on the deal. The round makes its own passes, which the list must match. */
static const char *replay(const Request *request, const Deal *deal, Round *round)
{
    round_start(round, &request->match.rules, deal, (Opening){OPENING_SEAT, request->leader});
    for (int i = 0; i < request->played.count; i++) {
        const Turn *turn = &request->played.turns[i];
        bool must_pass = i < round->history.count;
        if (!must_pass && round_is_over(round))
            return "a turn comes after the end of the round";
        if (turn->kind == TURN_PASS && !must_pass)
            return "a seat passes although it can play";
        if (turn->kind == TURN_PLAY &&
            round_play(round, seat_of_turn(request, i), turn->move, false) != MOVE_OK)
            return "a tile does not fit, or is not held by the seat on turn";
        if (turn->kind == TURN_PLAY && must_pass)
            return "a pass is missing";
    }
    return NULL;
}

static const char *build_view(const Request *request, SeatView *view)
{
    *view = (SeatView){
        .rules = request->match.rules,
        .seats = MAX_SEATS,
        .seat = seat_of_turn(request, request->played.count),
        .hand = request->hand,
        .hand_sizes = {HAND_SIZE, HAND_SIZE, HAND_SIZE, HAND_SIZE},
        .history = request->played,
        .plays_for_match = request->plays_for_match,
        .score = {request->match.score[0], request->match.score[1]},
    };
    for (int i = 0; i < view->history.count; i++) {
        Turn *turn = &view->history.turns[i];
        turn->seat = seat_of_turn(request, i);
        if (turn->kind == TURN_PASS)
            continue;
        if (!line_accepts(&view->line, turn->move))
            return "a tile does not fit, or is played twice";
        line_extend(&view->line, turn->move);
        if (--view->hand_sizes[turn->seat] == 0)
            return "the round is over";
        if (i == 0 && move_tile(turn->move) == DOUBLE_SIX)
            turn->kind = TURN_OPEN; /* most likely forced, so no sign of its holder's hand */
    }
    if (view->hand & view->line.played)
        return "a tile in the hand has been played";
    if (tileset_count(view->hand) != view->hand_sizes[view->seat])
        return "the hand is not the size that the turns leave it";
    if (view->score[0] >= view->rules.target || view->score[1] >= view->rules.target)
        return "the match is over";
    return NULL;
}

/* The proof is a deal on which the rules themselves accept every turn. */
static const char *prove_possible(const Request *request, const SeatView *view)
{
    Sampler sampler;
    if (!sampler_init(&sampler, view))
        return "no deal agrees with these passes";
    Deal deal = sampler_deal(&sampler, &(Rng){0});
    for (int i = 0; i < view->history.count; i++) {
        const Turn *turn = &view->history.turns[i];
        if (turn_lays_tile(turn))
            deal.hands[turn->seat] |= tileset_of(move_tile(turn->move));
    }
    Round round;
    const char *reason = replay(request, &deal, &round);
    return !reason && round_is_over(&round) ? "the round is over" : reason;
}

const char *position_read(const char *line, Position *position)
{
    line += strspn(line, BLANKS);
    bool asks_move = notation_skip(&line, "move");
    if ((!asks_move && !notation_skip(&line, "solve")) || !at_end_of_word(line))
        return "a request starts with move or solve";
    position->question = asks_move ? ASKS_MOVE : ASKS_VALUE;

    Request request = {
        .match = match_new(&PRESETS[PRESET_PARTNERSHIP].rules, MAX_SEATS),
        .deal.seats = MAX_SEATS,
    };
    request.match.rules.redeal = REDEAL_NEVER; /* the protocol does not say, so any hand can be */
    const char *reason = read_fields(line, position->question, &request);
    if (reason)
        return reason;
    if (!asks_move)
        return replay(&request, &request.deal, &position->round);
    reason = build_view(&request, &position->view);
    return reason ? reason : prove_possible(&request, &position->view);
}
