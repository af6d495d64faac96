#include "bot/chat/pad/scoring.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/bulletins.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/screens/keypad.h"
#include "bot/chat/corrections/real_match.h"
#include "bot/chat/pad/pad_posts.h"
#include "bot/chat/pad/pad_words.h"
#include "storage/members.h"

/* Long enough to notice that the last round was mistyped. */
#define UNDO_AFTER_THE_END MINUTES(30)

/* What one tap does must not be done again by a double tap, or by two people at once. */
static bool is_current(Request *request, const Pad *pad)
{
    if (request->action.revision == pad->revision &&
        request->action.round == pads_count_rounds(request->db, pad->id))
        return true;
    request_say(request, N_("The pad has moved on since then."));
    return false;
}

void scoring_add_round(Request *request, Pad *pad, PadRound round)
{
    PadChange change = pad_write_round(request->bot, pad, round, request->person.id);
    if (change != PAD_CHANGED) {
        request_tell(request, "%s", pad_refusal(change, request->language));
        return;
    }
    pad_show(request, pad);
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
                                                  (PadRound){pad->typed_side, pad->typed_points, 0})
                                   .text);
}

void handle_pad_side(Request *request)
{
    Pad pad;
    if (!pad_find_open(request, true, &pad))
        return;
    if (request->action.side >= pad_sides(&pad)) {
        request_refuse_button(request);
    } else if (book_has_points(pad.book)) {
        /* Whoever wrote last may tap before the message is updated. From anyone else, an old
         * button may mean a round that has just been written. */
        if (pad.typist != request->person.id && !is_current(request, &pad))
            return;
        pad.typist = request->person.id;
        pad.typed_side = request->action.side;
        pad.typed_points = NO_DIGITS;
        echo(request, &pad);
    } else if (is_current(request, &pad)) {
        scoring_add_round(request, &pad, (PadRound){.side = request->action.side});
    }
}

static bool find_typing(Request *request, Pad *pad)
{
    if (!pad_find_open(request, true, pad))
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
    pad.typed_points =
        keypad_press(pad.typed_points, request->action.points % 10, MAX_ROUND_POINTS);
    echo(request, &pad);
}

void handle_pad_delete(Request *request)
{
    Pad pad;
    if (!find_typing(request, &pad))
        return;
    pad.typed_points = keypad_press(pad.typed_points, KEY_ERASE, MAX_ROUND_POINTS);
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
        scoring_add_round(request, &pad, (PadRound){pad.typed_side, pad.typed_points, 0});
}

void handle_pad_round(Request *request)
{
    Action action = request->action;
    Pad pad;
    if (!pad_find_open(request, true, &pad) || !is_current(request, &pad))
        return;
    PadRound round = {action.side, book_has_points(pad.book) ? action.points : 0, 0};
    if (round.side >= pad_sides(&pad) || round.points > MAX_ROUND_POINTS) {
        request_refuse_button(request);
    } else if (!action.on &&
               pad_would_repeat(request->db, &pad, round, request->person.id, request->bot->now)) {
        action.verb = PAGE_PAD_TWICE;
        menu_show(request, action);
    } else {
        menu_dismiss(request);
        scoring_add_round(request, &pad, round);
    }
}

void handle_pad_void(Request *request)
{
    Pad pad;
    if (pad_find_open(request, true, &pad) && is_current(request, &pad))
        scoring_add_round(request, &pad, (PadRound){.side = NO_SIDE});
}

void scoring_undo(Request *request, PadId id)
{
    RealMatch match;
    if (!real_match_may_change(request, ACTION(VERB_NONE, .pad = (int)id), &match))
        return;
    Pad pad = match.pad;
    g_autoptr(GArray) rounds = pads_rounds(request->db, id);
    if (pad.ended_at && request->bot->now - pad.ended_at > UNDO_AFTER_THE_END) {
        request_tell_and_offer(
            request,
            tr(request->language, "That match ended a while ago. To change it, tap Correct it."),
            tr(request->language, "Correct it"), ACTION(PAGE_ENTRY, .entry = (int)pad.entry));
    } else if (!rounds->len) {
        request_say(request, N_("There is no round to undo."));
    } else {
        pad_remove_round(request->bot, &pad, g_array_index(rounds, PadRound, rounds->len - 1).id,
                         request->person.id);
        pad_show_change(request, &match.pad, &pad);
        request_toast(request, tr(request->language, "The last round is undone."));
    }
}

void handle_pad_undo(Request *request)
{
    RealMatch match;
    if (!real_match_load(request->db, request->chat.id, &request->action, &match)) {
        request_say(request, N_("That score pad is closed."));
    } else if (is_current(request, &match.pad)) {
        scoring_undo(request, match.pad.id);
        /* Remove the old winner's message, or it would keep naming the wrong winner. */
        Pad now;
        if (!request->tapped.id && request->event->message_id &&
            pads_load(request->db, match.pad.id, &now) && !now.ended_at && match.pad.ended_at)
            posts_add_chore(request->db, POST_DELETE,
                            &(Post){.kind = POST_SCOREBOARD, .chat = now.chat},
                            request->event->message_id, request->bot->now);
    }
}

void handle_pad_close(Request *request)
{
    Pad pad;
    if (!pads_load(request->db, request->action.pad, &pad) || pad.chat != request->chat.id ||
        pad.ended_at) {
        request_say(request, N_("That score pad is closed."));
        return;
    }
    if (pads_count_rounds(request->db, pad.id) && !request->action.on) {
        menu_show(request, ACTION(PAGE_PAD_CLOSE, .pad = (int)pad.id));
        return;
    }
    if (pad.has_begun) {
        pad.ended_at = request->bot->now;
        pads_save(request->db, &pad);
        shared_page_retire(request->bot, pad.chat, pad_page(&pad));
        bulletin_removed(request->bot,
                         (Removal){.chat = pad.chat,
                                   .kind = REMOVED_PAD,
                                   .subject = pad.id,
                                   .removed_by = request->person.id},
                         pad.topic);
    } else {
        pad_discard(request->bot, &pad);
        members_forget_idle_guests(request->db, pad.chat, request->bot->now);
    }
    menu_dismiss(request);
    request_toast(request, tr(request->language, "That score pad is closed."));
}
