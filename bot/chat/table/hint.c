#include "bot/chat/table/hint.h"

#include "bot/chat/book/lesson.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/throttle.h"
#include "storage/daemon_state.h"

#define NO_HINT N_("Sorry, I could not work out a hint this time.")

typedef enum { THE_MOVE, AND_ITS_REASON, AND_ITS_RIVAL, AND_WHAT_WAS_SEEN } Detail;

static Phrase with_line(Phrase text, Phrase line)
{
    return *line.text ? phrase("%s\n%s", text.text, line.text) : text;
}

static Phrase ready_hint(const GameView *game, const Lesson *lesson, Detail detail)
{
    const Language *language = lesson->language;
    const Hint *hint = &game->hint;
    Phrase move = lesson_move(lesson, hint->move);
    if (game->moves.count == 1)
        return phrase(tr(language, "💡 Your only move is %s."), move.text);
    Phrase text = phrase(tr(language, "💡 I would play %s."), move.text);
    if (hint->is_close)
        return with_line(text, phrase("%s", tr(language, "It is a close choice.")));
    if (hint->reason.kind == REASON_NONE || detail == THE_MOVE)
        return text;
    if (detail == AND_WHAT_WAS_SEEN)
        text = with_line(text, lesson_evidence(lesson, &hint->reason, hint->move));
    text = with_line(text, lesson_reason(lesson, &hint->reason, hint->move));
    if (hint->reason.kind == REASON_WINS_MATCH || hint->reason.kind == REASON_SURE_WIN ||
        detail == AND_ITS_REASON)
        return text;
    return with_line(text,
                     phrase(tr(language, "That beats %s."), lesson_move(lesson, hint->other).text));
}

Phrase hint_words(const GameView *game, const Roster *roster, const Language *language)
{
    if (game->hint_state == HINT_PENDING)
        return phrase("%s", tr(language, "💡 I am thinking it over…"));
    if (game->hint_state == HINT_SET_ASIDE)
        return phrase("💡 %s", tr(language, NO_HINT));
    if (game->hint_state != HINT_READY)
        return (Phrase){""};
    return ready_hint(game, &(Lesson){language, roster, &game->seen}, AND_WHAT_WAS_SEEN);
}

/* A tap is answered at once, so a pop-up can have the hint only at the second asking. */
static void pop_up(Request *request)
{
    GameView game = game_view_load(request->bot, request->game.id, request->person.id);
    if (game.hint_state != HINT_READY) {
        request_say(request, N_("I am thinking it over. Tap Hint again in a moment."));
        return;
    }
    Roster roster = request_roster(request, request->language);
    Lesson lesson = {request->language, &roster, &game.seen};
    Detail detail = AND_WHAT_WAS_SEEN;
    while (detail != THE_MOVE &&
           phrase_utf16_length(ready_hint(&game, &lesson, detail).text) > MAX_ANSWER_LENGTH)
        detail--;
    request_tell(request, "%s", ready_hint(&game, &lesson, detail).text);
}

static bool reads_panel(const Request *request)
{
    return request->event->in_panel || request->event->ephemeral_id ||
           (request->person.hand_view == HAND_IN_PANEL &&
            daemon_state_load(request->db).panels == PANELS_WORK &&
            throttle_has_room_for_hand(request->bot, &request->chat));
}

static void show_in_private(Request *request)
{
    Post hand = posts_hand(request->db, request->chat.id, request->game.id, request->person.id);
    bool tapped_there = hand.id && hand.id == request->tapped.id;
    hand.topic = request->topic;
    posts_want(request->db, &hand, tapped_there ? SHOW_IN_PLACE : SHOW_ANEW, request->bot->now);
    menu_dismiss(request);
}

static void refuse(Request *request, HintState state)
{
    if (state == HINT_NOT_ALLOWED)
        request_say(
            request,
            N_("Hints are off at this table. They can be turned on in the rules, before the deal."));
    else if (state == HINT_UNASKED)
        request_say(request, N_("I am busy just now. Please try again in a minute."));
    else if (state == HINT_SET_ASIDE)
        request_say(request, NO_HINT);
    else if (request->game.paused)
        request_say(request, N_("The match is paused. Tap ▶️ Go on to continue."));
    else
        request_say(request, N_("Ask for a hint when it is your turn."));
}

void handle_hint(Request *request)
{
    const Language *language = request->language;
    const Game *game = &request->game;
    if (!request_is_unseen(request) && !request->chat.is_private &&
        hinting_is_allowed(game, request->seat)) {
        request_tell_and_offer(request, tr(language, "Tap Hint. Only you will see it."),
                               tr(language, "💡 Hint"), ACTION(VERB_HINT, .key = game->key));
        return;
    }
    HintState state = hinting_ask(request->bot, game, request->seat);
    bot_note_change(request->bot, (TableChange){.game = game->id});
    if (state != HINT_PENDING && state != HINT_READY)
        refuse(request, state);
    else if (request->event->from_web)
        menu_dismiss(request);
    else if (request->chat.is_private)
        show_in_private(request);
    else if (reads_panel(request))
        menu_open_panel(request, ACTION(VERB_NONE));
    else
        pop_up(request);
}

void hint_in_hand(Canvas *canvas)
{
    Phrase words = hint_words(&canvas->game, &canvas->roster, canvas->language);
    if (!*words.text)
        return;
    screen_gap(canvas->screen);
    screen_line(canvas->screen, "%s", words.text);
}

void hint_button(Canvas *canvas)
{
    screen_row(canvas->screen);
    screen_button(canvas->screen, tr(canvas->language, "💡 Hint"),
                  ACTION(VERB_HINT, .key = canvas->game.key));
    screen_row(canvas->screen);
}

void hint_table_button(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    if (canvas->chat.is_private || game->paused || game->proposal.kind != PROPOSAL_NONE)
        return;
    if (game->match.rules.hints == HINTS_ON ||
        (hinting_is_for_one(game->chairs) && hints_were_asked_for(canvas->db, game->id)))
        hint_button(canvas);
}

void hint_refresh(Bot *bot, GameId id)
{
    GameView game = game_view_load(bot, id, NOBODY);
    bot_note_change(bot, (TableChange){.game = id});
    if (!game.id || !posts_want_hands(bot->db, id, bot->now))
        return;
    for (Seat seat = 0; seat < game.match.seats; seat++) {
        if (game.awaits[seat] && game.chairs[seat].player)
            posts_hurry_hand(bot->db, id, game.chairs[seat].player, bot->now);
    }
}
