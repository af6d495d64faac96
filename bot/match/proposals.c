#include "bot/match/proposals.h"

#include "bot/match/chairs.h"
#include "bot/match/progress.h"

TakeBackStatus proposals_take_back_status(const Game *game, PersonId person)
{
    const History *history = &game->round.history;
    int turn = history_turn_of_choice(history, game->last_choice);
    if (game->match.rules.undo == UNDO_OFF)
        return TAKE_BACK_FORBIDDEN;
    if (!person || person != game->last_chooser || turn == history->count ||
        game->chairs[history->turns[turn].seat].player != person)
        return TAKE_BACK_TOO_LATE;
    for (Seat own = history->turns[turn].seat; turn < history->count; turn++) {
        Seat seat = history->turns[turn].seat;
        if (history->turns[turn].kind == TURN_DRAW)
            return TAKE_BACK_AFTER_DRAW;
        /* A robot that stands in has shown a tile of someone's hand. */
        if (history->turns[turn].kind == TURN_PLAY && seat != own && game->chairs[seat].owner)
            return TAKE_BACK_TOO_LATE;
    }
    return TAKE_BACK_OK;
}

bool proposals_may_concede(const Game *game, PersonId person)
{
    Seat seat = chairs_played_by(game->chairs, person);
    return seat != NO_SEAT && game->chairs[seat].owner == person && match_sides(&game->match) == 2;
}

/* Whoever plays a seat may agree to a take-back. Only its owner may agree to concede. */
static PersonId person_of(const Game *game, Seat seat)
{
    const Chair *chair = &game->chairs[seat];
    return game->proposal.kind == PROPOSAL_CONCEDE ? chair->owner : chair->player;
}

unsigned proposals_who_decides(const Game *game)
{
    const Rules *rules = &game->match.rules;
    Seat asker = chairs_played_by(game->chairs, game->proposal.by);
    unsigned seats = 0;
    for (Seat seat = 0; game->proposal.kind != PROPOSAL_NONE && seat < game->match.seats; seat++) {
        bool same_side = rules_side_of(rules, seat) == rules_side_of(rules, asker);
        if (seat != asker && person_of(game, seat) &&
            same_side == (game->proposal.kind == PROPOSAL_CONCEDE))
            seats |= 1U << seat;
    }
    return seats;
}

bool proposals_may_accept(const Game *game, PersonId person)
{
    unsigned seats = proposals_who_decides(game);
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        if (seats & 1U << seat && person_of(game, seat) == person)
            return true;
    }
    return false;
}

static News take_back(Bot *bot, Game *game, PersonId by)
{
    game->chosen[chairs_played_by(game->chairs, by)]--;
    game->round = round_rewound(&game->round, game->last_choice);
    game->taken_back |= 1U << game->last_choice;
    game->take_backs++;
    int mark = game_turn_mark(game->round_number, game->round.history.count);
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        game->chairs[seat].owned_from = MIN(game->chairs[seat].owned_from, mark);
    games_save_chairs(bot->db, game);
    return progress_go_on(bot, game);
}

News proposals_answer(Bot *bot, Game *game, bool yes)
{
    ProposalKind kind = game->proposal.kind;
    PersonId by = game->proposal.by;
    /* While the question was open, a robot may have drawn. */
    bool takes_back =
        yes && kind == PROPOSAL_TAKE_BACK && proposals_take_back_status(game, by) == TAKE_BACK_OK;
    game->proposal.kind = PROPOSAL_NONE;
    if (kind == PROPOSAL_TAKE_BACK)
        game->last_chooser = NOBODY;
    if (takes_back)
        return take_back(bot, game, by);
    if (yes && kind == PROPOSAL_CONCEDE)
        return progress_concede(bot, game, by);
    games_save(bot->db, game);
    return NEWS_CHANGE;
}

News proposals_make(Bot *bot, Game *game, ProposalKind kind, PersonId by)
{
    game->proposal = (Proposal){kind, by, game->proposal.number + 1};
    if (!proposals_who_decides(game))
        return proposals_answer(bot, game, true);
    games_save(bot->db, game);
    return NEWS_CHANGE;
}
