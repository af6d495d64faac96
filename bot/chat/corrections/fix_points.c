#include "bot/chat/corrections/fix_points.h"

#include "bot/chat/book/tally_page.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/screens/keypad.h"
#include "bot/chat/corrections/real_match.h"
#include "bot/chat/pad/pad_words.h"

/* In the form, bit n of `typed` is set once side n has new points. The others keep theirs. */
static int *score_in(Action *form, Side side)
{
    int *scores[] = {&form->winning_score, &form->losing_score, &form->third_score,
                     &form->fourth_score};
    return scores[side];
}

static Side chosen_side(const Action *form, const Entry *entry)
{
    return MIN(form->side, entry->side_count - 1);
}

static Entry corrected(Action form, Entry entry)
{
    for (Side side = 0; side < entry.side_count; side++) {
        if (form.typed >> side & 1)
            entry.sides[side].score = MIN(*score_in(&form, side), MAX_MATCH_POINTS);
    }
    return entry;
}

static Phrase side_line(Audience audience, const Entry *entry, Side side)
{
    Phrase name = phrase("%s %s", roster_colour(side),
                         words_team(audience, entry->book, entry->sides[side].team).text);
    if (!book_has_points(entry->book))
        return name;
    return phrase(
        "%s  %s", name.text,
        keypad_display(entry_has_score(entry) ? entry->sides[side].score : NO_DIGITS).text);
}

void render_fix_points(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    RealMatch match;
    if (!real_match_load(canvas->db, canvas->chat.id, &canvas->page, &match) || match.pad.id) {
        render_not_in_book(canvas);
        return;
    }
    Entry entry = corrected(canvas->page, match.entry);
    Side chosen = chosen_side(&canvas->page, &entry);
    for (Side side = 0; side < entry.side_count; side++) {
        screen_line(screen, "%s%s", side_line(AUDIENCE(canvas), &entry, side).text,
                    side == chosen ? " ✏️" : "");
        if (side % 2 == 0)
            screen_row(screen);
        screen_button(screen,
                      pad_side_label(AUDIENCE(canvas), entry.sides[side].team.first, side).text,
                      ACTION(VERB_FIX_POINTS_SIDE, .side = side));
    }
    screen_gap(screen);
    screen_row(screen);
    if (book_has_points(entry.book)) {
        screen_say(screen, N_("Tap a side, then its points, then Save. The most points win."));
        keypad_buttons(screen, (Keypad){ACTION(VERB_FIX_POINTS_KEY),
                                        ACTION(VERB_FIX_POINTS_KEY, .points = KEY_ERASE),
                                        tr(language, "Save"), ACTION(VERB_FIX_POINTS_SAVE)});
    } else {
        screen_title(screen, "%s", tr(language, "Who won?"));
    }
    /* Translators: a team's colour. */
    screen_button(screen,
                  phrase(tr(language, "A win for %s, without points"), roster_colour(chosen)).text,
                  ACTION(VERB_FIX_POINTS_SAVE, .on = true));
    screen_back_and_close(screen, real_match_home(&match));
}

static bool read_form(Request *request, Action *form, RealMatch *match)
{
    if (!menu_read_form(request, PAGE_FIX_POINTS, form))
        return false;
    if (real_match_load(request->db, request->chat.id, form, match) && !match->pad.id)
        return true;
    request_say(request, N_("That is not in this score book."));
    return false;
}

static void echo(Request *request, const Action *form, const RealMatch *match)
{
    Entry entry = corrected(*form, match->entry);
    request_toast(request, side_line(AUDIENCE(request), &entry, chosen_side(form, &entry)).text);
    menu_show(request, *form);
}

void handle_fix_points_side(Request *request)
{
    Action form;
    RealMatch match;
    if (!read_form(request, &form, &match))
        return;
    form.side = request->action.side;
    echo(request, &form, &match);
}

void handle_fix_points_key(Request *request)
{
    Action form;
    RealMatch match;
    if (!read_form(request, &form, &match))
        return;
    Side side = chosen_side(&form, &match.entry);
    int *score = score_in(&form, side);
    *score = MAX(keypad_press(*score, request->action.points, MAX_MATCH_POINTS), 0);
    form.typed |= 1 << side;
    echo(request, &form, &match);
}

/* With `on`, the chosen side wins without points. */
void handle_fix_points_save(Request *request)
{
    Action form;
    RealMatch before;
    if (!read_form(request, &form, &before) || !real_match_may_change(request, form, &before))
        return;
    RealMatch match = {.entry = corrected(form, before.entry)};
    Entry *entry = &match.entry;
    for (Side side = 0; request->action.on && side < entry->side_count; side++) {
        entry->sides[side].score = 0;
        entry->winner = chosen_side(&form, entry);
    }
    bool lacks_points = !request->action.on && !entry_has_score(&before.entry) &&
                        form.typed != (1 << entry->side_count) - 1;
    bool has_winner = real_match_judge(request->db, entry);
    Audience group = real_match_audience(request);
    g_autofree char *was = words_entry_sides(group, &before.entry);
    g_autofree char *is = words_entry_sides(group, entry);
    if (lacks_points)
        request_say(request, N_("Give each side its points. For none, tap 0."));
    else if (!has_winner)
        request_say(request, N_("The winners need more points than the others."));
    else if (g_str_equal(was, is))
        request_toast(request, tr(request->language, "That is what it says already."));
    else if (real_match_save(request, &before, &match))
        real_match_announce(request, &match, was, is);
}
