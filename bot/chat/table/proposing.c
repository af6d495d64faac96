#include "bot/chat/table/proposing.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/happenings.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/match/chairs.h"
#include "bot/match/lapse.h"
#include "bot/match/proposals.h"
#include "bot/text/tiles.h"

static void propose(Request *request, ProposalKind kind)
{
    if (request->game.proposal.by != request->person.id)
        happening_tell_lapse(request->bot, &request->game, lapse_proposal(&request->game));
    request_show(request, proposals_make(request->bot, &request->game, kind, request->person.id));
    if (!request_is_tap(request))
        show_after_typing(request->bot, &request->game, &request->person, request->chat.id);
    menu_dismiss(request);
}

void handle_undo(Request *request)
{
    const Game *game = &request->game;
    TakeBackStatus status = proposals_take_back_status(game, request->person.id);
    if (status == TAKE_BACK_FORBIDDEN) {
        request_say(request, N_("At this table a tile that has been played stays played."));
    } else if (status == TAKE_BACK_AFTER_DRAW) {
        request_say(request, N_("Tiles have been drawn since then, so it cannot be taken back."));
    } else if (status == TAKE_BACK_TOO_LATE) {
        request_say(request, N_("There is no tile that you can take back now."));
    } else {
        propose(request, PROPOSAL_TAKE_BACK);
        request_toast(request, game->proposal.kind == PROPOSAL_NONE
                                   ? tr(request->language, "It is back in your hand.")
                                   : tr(request->language, "I have asked your opponents."));
    }
}

/* An edit of the table makes no sound, and the partner may be away for days. */
static void ask_partner(Request *request)
{
    const Game *game = &request->game;
    Chat home = request_home(request);
    Seat seat = seat_partner(request->seat);
    Person partner;
    people_load(request->db, game->chairs[seat].owner, &partner);
    const Language *language = language_of_person(&partner, &home);
    Phrase name = request_roster(request, language).seat_names[seat];
    Phrase news = phrase(tr(language, "%s offers to concede the match. %s, do you agree?"),
                         request_sender(request, language).text,
                         phrase_mention(name.text, partner.user_id).text);
    /* It may run in another direction than the chat's own language. */
    request_announce(
        request,
        phrase("%s%s", language->right_to_left ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK, news.text)
            .text,
        tr(language, "Answer"), ACTION(PAGE_CONCEDE, .key = game->key));
}

void handle_concede(Request *request)
{
    if (!menu_was_asked(request, PAGE_CONCEDE))
        return;
    if (!proposals_may_concede(&request->game, request->person.id)) {
        request_say(request, N_("Only a seat's owner can concede, and only a match of two sides."));
        return;
    }
    propose(request, PROPOSAL_CONCEDE);
    if (request->game.proposal.kind == PROPOSAL_CONCEDE)
        ask_partner(request);
    request_toast(request, request->game.ended_at
                               ? tr(request->language, "This match is over.")
                               : tr(request->language, "I have asked your partner."));
}

void handle_answer(Request *request)
{
    Game *game = &request->game;
    Proposal proposal = game->proposal;
    bool yes = request->action.on;
    bool withdraws = !yes && proposal.by == request->person.id;
    menu_dismiss(request);
    if (proposal.kind == PROPOSAL_NONE || proposal.number != request->action.proposal) {
        request_say(request, N_("The table has moved on since then."));
    } else if (!withdraws && !proposals_may_accept(game, request->person.id)) {
        request_say(request, proposal.kind == PROPOSAL_CONCEDE
                                 ? N_("That is for their partner to answer.")
                                 : N_("That is for an opponent to answer."));
    } else if (yes && proposal.kind == PROPOSAL_TAKE_BACK &&
               proposals_take_back_status(game, proposal.by) != TAKE_BACK_OK) {
        happening_tell_lapse(request->bot, game, NEWS_TAKE_BACK_LAPSED);
        request_show(request, proposals_answer(request->bot, game, false));
        request_say(request, N_("Tiles have been drawn since then, so it cannot be taken back."));
    } else {
        request_show(request, proposals_answer(request->bot, game, yes));
        if (!yes && !withdraws)
            happening_tell(request->bot, game,
                           proposal.kind == PROPOSAL_TAKE_BACK ? TAKE_BACK_REFUSED
                                                               : CONCESSION_REFUSED,
                           proposal.by, request->person.id);
        request_toast(request, yes ? tr(request->language, "Agreed.")
                                   : tr(request->language, "Play goes on."));
    }
}

void render_concede(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Screen *screen = canvas->screen;
    Seat seat = chairs_played_by(game->chairs, canvas->viewer.id);
    part_place(canvas);
    screen_title(screen, "%s", label_of(AUDIENCE(canvas), &canvas->viewer).text);
    screen_say(screen, N_("Concede this match? It will count as a win for the other side."));
    Action yes = ACTION(VERB_CONCEDE, .key = game->key);
    Action no = ACTION(VERB_CLOSE);
    if (seat != NO_SEAT && game->proposal.kind == PROPOSAL_CONCEDE && game->deciders & 1U << seat) {
        yes = no = ACTION(VERB_ANSWER, .key = game->key, .proposal = game->proposal.number);
        yes.on = true;
    } else if (seat != NO_SEAT && rules_have_partners(&game->match.rules) &&
               game->chairs[seat_partner(seat)].owner) {
        screen_say(screen, N_("Your partner will be asked too."));
    }
    screen_button(screen, tr(canvas->language, "Yes, concede"), yes);
    screen_way_back(screen, tr(canvas->language, "No, play on"), no);
}

static Move last_move_of(const History *history, Seat seat)
{
    int index = history->count - 1;
    while (index > 0 &&
           (history->turns[index].seat != seat || history->turns[index].kind != TURN_PLAY))
        index--;
    return history->turns[MAX(index, 0)].move;
}

void proposing_question(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    Seat asker = chairs_played_by(game->chairs, game->proposal.by);
    if (game->proposal.kind == PROPOSAL_NONE || asker == NO_SEAT)
        return;
    const Roster *roster = &canvas->roster;
    screen_gap(canvas->screen);
    if (game->proposal.kind == PROPOSAL_TAKE_BACK)
        screen_line(canvas->screen,
                    tr(language, "↩️ %s asks to take %s back. An opponent decides."),
                    roster->player_names[asker].text,
                    tile_text(last_move_of(&game->seen.history, asker)).text);
    else
        screen_line(canvas->screen,
                    tr(language, "🏳️ %s offers to concede the match. It is for %s to agree."),
                    roster->player_names[asker].text, roster->seat_names[seat_partner(asker)].text);
}

void proposing_buttons(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    Screen *screen = canvas->screen;
    Seat viewer = game->seen.seat;
    Action answer = ACTION(VERB_ANSWER, .key = game->key, .proposal = game->proposal.number);
    if (game->proposal.kind != PROPOSAL_NONE && viewer != NO_SEAT &&
        game->proposal.by == canvas->viewer.id)
        /* Translators: a button to take back one's own offer or request. */
        screen_row_button(screen, tr(canvas->language, "Never mind"), answer);
    if (game->proposal.kind == PROPOSAL_NONE ||
        (viewer != NO_SEAT && !(game->deciders & 1U << viewer)))
        return;
    Action agree = answer;
    agree.on = true;
    screen_row(screen);
    part_button(canvas, "✅",
                game->proposal.kind == PROPOSAL_TAKE_BACK ? N_("Allow") : N_("Concede"), agree);
    part_button(canvas, "❌", N_("No"), answer);
    screen_row(screen);
}

void proposing_take_back_button(Canvas *canvas)
{
    if (!canvas->game.can_take_back || canvas->game.proposal.kind != PROPOSAL_NONE)
        return;
    screen_row(canvas->screen);
    screen_button(canvas->screen, tr(canvas->language, "Take my tile back"),
                  ACTION(VERB_UNDO, .key = canvas->game.key));
    screen_row(canvas->screen);
}
