#include "bot/chat/corrections/fix_round.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/screens/keypad.h"
#include "bot/chat/common/screens/paging.h"
#include "bot/chat/corrections/real_match.h"
#include "bot/chat/pad/pad_posts.h"
#include "bot/chat/pad/pad_words.h"
#include "storage/book/removals.h"

enum { ROUNDS_A_ROW = 6 };

/* The form's `round` is the round's id, and its `typed` is one more than the new points. */
static Action form_for(const RealMatch *match, PadRound round)
{
    Action form = real_match_action(match, PAGE_FIX_ROUND);
    form.round = (int)round.id;
    form.side = MAX(round.side, 0);
    return form;
}

void render_rounds(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    RealMatch match;
    if (!real_match_for_page(canvas, &match))
        return;
    g_autoptr(GArray) rounds = pads_rounds(canvas->db, match.pad.id);
    Slice slice = slice_of(rounds->len, canvas->page.slice, PAD_ROUNDS_LISTED);
    pad_write_sides(canvas, &match.pad, rounds);
    pad_write_rounds(canvas, &match.pad, rounds, slice.first, slice.end);
    bool may_correct = real_match_is_viewers(canvas, &match);
    if (may_correct)
        screen_say(screen, N_("To correct a round, tap its number."));
    for (guint i = slice.first; may_correct && i < slice.end; i++) {
        if ((i - slice.first) % ROUNDS_A_ROW == 0)
            screen_row(screen);
        screen_button(screen, phrase("%u", i + 1).text,
                      form_for(&match, g_array_index(rounds, PadRound, i)));
    }
    slice_buttons(screen, slice, real_match_action(&match, PAGE_ROUNDS));
    screen_back_and_close(screen, real_match_home(&match));
}

/* From 1; or 0 if the pad no longer has it. */
static int find_round(Db *db, const Pad *pad, int64_t id, PadRound *round)
{
    g_autoptr(GArray) rounds = pads_rounds(db, pad->id);
    for (guint i = 0; i < rounds->len; i++) {
        *round = g_array_index(rounds, PadRound, i);
        if (round->id == id)
            return (int)i + 1;
    }
    return 0;
}

/* Until a digit is tapped, it keeps its points. */
static PadRound corrected(const Action *form, const Pad *pad, PadRound before)
{
    return (PadRound){MIN(form->side, pad_sides(pad) - 1),
                      form->typed ? MIN(form->typed - 1, MAX_ROUND_POINTS) : before.points,
                      before.id};
}

static Phrase numbered(Audience audience, const Pad *pad, int number, PadRound round)
{
    return phrase(tr(audience.language, "Round %d: %s"), number,
                  pad_round_in_words(audience, pad, round).text);
}

void render_fix_round(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    RealMatch match;
    PadRound before;
    if (!real_match_for_page(canvas, &match))
        return;
    const Pad *pad = &match.pad;
    Action back = real_match_action(&match, PAGE_ROUNDS);
    int number = find_round(canvas->db, pad, canvas->page.round, &before);
    if (!number) {
        screen_say(screen, N_("The pad has no such round."));
        screen_back_and_close(screen, back);
        return;
    }
    screen_title(screen, "%s", numbered(AUDIENCE(canvas), pad, number, before).text);
    screen_gap(screen);
    screen_say(screen, book_has_points(pad->book)
                           ? N_("Tap who really won it, then the points, then Save.")
                           : N_("Tap who really won it, then Save."));
    screen_line(
        screen, "✏️ %s",
        pad_round_in_words(AUDIENCE(canvas), pad, corrected(&canvas->page, pad, before)).text);
    for (Side side = 0; side < pad_sides(pad); side++) {
        if (side % 2 == 0)
            screen_row(screen);
        PersonId first = pad->players[side * pad_team_size(pad)].person;
        screen_button(screen, pad_side_label(AUDIENCE(canvas), first, side).text,
                      ACTION(VERB_FIX_ROUND_SIDE, .side = side));
    }
    screen_row(screen);
    if (book_has_points(pad->book))
        keypad_buttons(screen, (Keypad){ACTION(VERB_FIX_ROUND_KEY),
                                        ACTION(VERB_FIX_ROUND_KEY, .points = KEY_ERASE),
                                        tr(language, "Save"), ACTION(VERB_FIX_ROUND_SAVE)});
    else
        screen_button(screen, tr(language, "Save"), ACTION(VERB_FIX_ROUND_SAVE))->stands_out = true;
    screen_row(screen);
    screen_button(screen, tr(language, "Void round"), ACTION(VERB_FIX_ROUND_VOID));
    screen_button(screen, tr(language, "Take it off"), ACTION(VERB_FIX_ROUND_REMOVE));
    back.slice = (number - 1) / PAD_ROUNDS_LISTED;
    screen_back_and_close(screen, back);
}

/* The form that was tapped, with its pad and its round as they stand. */
typedef struct {
    Action page;
    RealMatch match;
    PadRound round;
} Form;

static bool read_form(Request *request, Form *form)
{
    if (!menu_read_form(request, PAGE_FIX_ROUND, &form->page))
        return false;
    if (real_match_load(request->db, request->chat.id, &form->page, &form->match) &&
        find_round(request->db, &form->match.pad, form->page.round, &form->round))
        return true;
    request_say(request, N_("The pad has no such round."));
    return false;
}

static void echo(Request *request, const Form *form)
{
    const Pad *pad = &form->match.pad;
    request_toast(
        request,
        pad_round_in_words(AUDIENCE(request), pad, corrected(&form->page, pad, form->round)).text);
    menu_show(request, form->page);
}

void handle_fix_round_side(Request *request)
{
    Form form;
    if (!read_form(request, &form))
        return;
    form.page.side = request->action.side;
    echo(request, &form);
}

void handle_fix_round_key(Request *request)
{
    Form form;
    if (!read_form(request, &form))
        return;
    form.page.typed =
        MAX(keypad_press(form.page.typed - 1, request->action.points, MAX_ROUND_POINTS), 0) + 1;
    echo(request, &form);
}

void fix_round_write(Request *request, PadId id, PadRound round)
{
    RealMatch match;
    PadRound before = {0};
    if (!real_match_may_change(request, ACTION(VERB_NONE, .pad = (int)id), &match))
        return;
    Pad old = match.pad;
    int number = find_round(request->db, &old, round.id, &before);
    if (before.side == round.side && before.points == round.points) {
        request_remark(request, tr(request->language, "That is what it says already."));
        return;
    }
    PadChange change = pad_write_round(request->bot, &match.pad, round, request->person.id);
    if (change != PAD_CHANGED) {
        request_tell(request, "%s", pad_refusal(change, request->language));
        return;
    }
    Audience group = real_match_audience(request);
    real_match_announce(request, &match, numbered(group, &old, number, before).text,
                        numbered(group, &old, number, round).text);
    pad_show_change(request, &old, &match.pad);
}

void handle_fix_round_save(Request *request)
{
    Form form;
    if (read_form(request, &form))
        fix_round_write(request, form.match.pad.id,
                        corrected(&form.page, &form.match.pad, form.round));
}

void handle_fix_round_void(Request *request)
{
    Form form;
    if (read_form(request, &form))
        fix_round_write(request, form.match.pad.id, (PadRound){NO_SIDE, 0, form.round.id});
}

void handle_fix_round_remove(Request *request)
{
    Form form;
    if (!read_form(request, &form) || !real_match_may_change(request, form.page, &form.match))
        return;
    Pad pad = form.match.pad;
    PadChange change = pad_remove_round(request->bot, &pad, form.round.id, request->person.id);
    if (change != PAD_CHANGED) {
        request_tell(request, "%s", pad_refusal(change, request->language));
        return;
    }
    /* An open pad says so itself. */
    Removal removal;
    if (pad.ended_at &&
        removals_find(request->db, pad.chat, REMOVED_ROUND, pad.id, request->bot->now, &removal))
        bulletin_show(request->bot,
                      (Bulletin){pad.chat, request->topic,
                                 ACTION(PAGE_REMOVAL, .removal = (int)removal.id), NOBODY},
                      SHOW_ANEW);
    pad_show_change(request, &form.match.pad, &pad);
    menu_dismiss(request);
    request_toast(request, tr(request->language, "Saved."));
}
