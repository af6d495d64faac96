#include "bot/chat/pad/keeping.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/notes.h"
#include "bot/chat/pad/pad_sheet.h"
#include "bot/match/pad.h"

/* Long enough to notice that the last round was mistyped. */
#define UNDO_AFTER_THE_END MINUTES(30)

static Post sheet_of(const Request *request, const Pad *pad)
{
    return posts_sheet(request->db, pad->chat, pad->topic,
                       action_spell(ACTION(PAGE_PAD, .sheet = (int)pad->id)).text);
}

void keeping_show(Request *request, const Pad *pad)
{
    bool was_tapped = request->tapped.id && request->tapped.id == sheet_of(request, pad).id;
    sheet_show(request->bot, pad->chat, pad->topic, ACTION(PAGE_PAD, .sheet = (int)pad->id),
               was_tapped ? SHOW_IN_PLACE : SHOW_ANEW);
}

static bool load(Request *request, Pad *pad)
{
    return pads_load(request->db, request->action.sheet, pad) && pad->chat == request->chat.id;
}

bool keeping_find(Request *request, bool has_begun, Pad *pad)
{
    if (!load(request, pad) || pad->ended_at)
        request_say(request, N_("That score pad is closed."));
    else if (pad->has_begun != has_begun)
        request_say(request, N_("The pad has moved on since then."));
    else
        return true;
    return false;
}

/* What one tap does must not be done again by a double tap, or by two people at once. */
static bool is_current(Request *request, const Pad *pad)
{
    g_autoptr(GArray) rounds = pads_rounds(request->db, pad->id);
    if ((int)rounds->len == request->action.round)
        return true;
    request_say(request, N_("The pad has moved on since then."));
    return false;
}

void keeping_add_round(Request *request, Pad *pad, PadRound round)
{
    if (!pad_add_round(request->bot, pad, round, request->person.id)) {
        request_say(request, N_("This pad has no room for more rounds."));
        return;
    }
    keeping_show(request, pad);
    request_toast(request,
                  phrase("✓ %s", pad_round_in_words(AUDIENCE(request), pad, round).text).text);
}

/* Digits change no message, so they cost the group's budget nothing. */
static void echo(Request *request, Pad *pad)
{
    pads_save(request->db, pad);
    Phrase side = pad_side_name(AUDIENCE(request), pad, pad->typed_side);
    if (pad->typed_points < 0)
        /* Translators: a player or a team. */
        request_toast(
            request, phrase(tr(request->language, "%s: tap the points, then Add"), side.text).text);
    else
        request_toast(request, pad_round_in_words(AUDIENCE(request), pad,
                                                  (PadRound){pad->typed_side, pad->typed_points})
                                   .text);
}

void handle_pad_side(Request *request)
{
    Pad pad;
    if (!keeping_find(request, true, &pad))
        return;
    if (request->action.side >= pad_sides(&pad)) {
        request_refuse_button(request);
    } else if (book_has_points(pad.book)) {
        /* Its keeper may run ahead of the message. Anyone else may be writing the same round. */
        if (pad.typist != request->person.id && !is_current(request, &pad))
            return;
        pad.typist = request->person.id;
        pad.typed_side = request->action.side;
        pad.typed_points = -1;
        echo(request, &pad);
    } else if (is_current(request, &pad)) {
        keeping_add_round(request, &pad, (PadRound){request->action.side, 0});
    }
}

static bool find_typing(Request *request, Pad *pad)
{
    if (!keeping_find(request, true, pad))
        return false;
    if (!pad->typist || pad->typed_side < 0 || pad->typed_side >= pad_sides(pad))
        request_say(request, N_("First tap the side that won the round."));
    else if (pad->typist != request->person.id)
        request_tell(
            request,
            tr(request->language,
               "%s is writing this round down. To do it yourself, first tap the side that won it."),
            label_by_id(AUDIENCE(request), pad->typist).text);
    else
        return true;
    return false;
}

void handle_pad_digit(Request *request)
{
    Pad pad;
    if (!find_typing(request, &pad))
        return;
    int points = CLAMP(pad.typed_points, 0, MAX_ROUND_POINTS) * 10 + request->action.points % 10;
    if (points <= MAX_ROUND_POINTS)
        pad.typed_points = points;
    echo(request, &pad);
}

void handle_pad_delete(Request *request)
{
    Pad pad;
    if (!find_typing(request, &pad))
        return;
    pad.typed_points = pad.typed_points < 10 ? -1 : pad.typed_points / 10;
    echo(request, &pad);
}

void handle_pad_add(Request *request)
{
    Pad pad;
    if (!find_typing(request, &pad))
        return;
    if (pad.typed_points < 0)
        echo(request, &pad);
    else
        keeping_add_round(request, &pad, (PadRound){pad.typed_side, pad.typed_points});
}

void handle_pad_void(Request *request)
{
    Pad pad;
    if (keeping_find(request, true, &pad) && is_current(request, &pad))
        keeping_add_round(request, &pad, (PadRound){NO_SIDE, 0});
}

static bool is_too_late(const Request *request, const Pad *pad)
{
    return pad->ended_at && (request->bot->now - pad->ended_at > UNDO_AFTER_THE_END ||
                             pads_find_open(request->db, pad->chat, pad->topic));
}

void keeping_undo(Request *request, Pad *pad)
{
    if (is_too_late(request, pad)) {
        request_say(request,
                    N_("That match is in the score book now. To take it out, send /history."));
        return;
    }
    if (!pad_undo(request->bot, pad, request->person.id)) {
        request_say(request, N_("There is no round to undo."));
        return;
    }
    keeping_show(request, pad);
    request_toast(request, tr(request->language, "The last round is undone."));
}

/* A pad that has ended keeps no post, so it comes anew in place of the message that was tapped. */
static void reopen(Request *request, Pad *pad)
{
    if (!is_current(request, pad))
        return;
    Post sheet = sheet_of(request, pad);
    if (!sheet.id && !is_too_late(request, pad))
        posts_add_chore(request->db, POST_DELETE, &sheet, request->event->message_id,
                        request->bot->now);
    keeping_undo(request, pad);
}

void handle_pad_undo(Request *request)
{
    Pad pad;
    if (load(request, &pad) && pad.ended_at)
        reopen(request, &pad);
    else if (keeping_find(request, true, &pad) && is_current(request, &pad))
        keeping_undo(request, &pad);
}

void handle_pad_close(Request *request)
{
    Pad pad;
    if (!load(request, &pad) || pad.ended_at) {
        request_say(request, N_("That score pad is closed."));
        return;
    }
    g_autoptr(GArray) rounds = pads_rounds(request->db, pad.id);
    if (rounds->len && !request->action.on) {
        menu_show(request, ACTION(PAGE_PAD_CLOSE, .sheet = (int)pad.id));
        return;
    }
    Post sheet = sheet_of(request, &pad);
    const Language *language = language_of_chat(&request->chat);
    posts_retire(request->db, &sheet, request->bot->now);
    pads_delete(request->db, pad.id);
    pads_forget_idle_guests(request->db, pad.chat);
    menu_dismiss(request);
    if (rounds->len)
        request_announce_always(
            request,
            phrase(tr(language, "%s closed the score pad."), request_sender(request, language).text)
                .text,
            NULL, ACTION(VERB_NONE));
    request_toast(request, tr(request->language, "That score pad is closed."));
}
