#include "bot/chat/book/draft_page.h"

#include "bot/chat/book/book_picker.h"
#include "bot/chat/book/day_picker.h"
#include "bot/chat/book/draft.h"
#include "bot/chat/book/name_picker.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/screens/keypad.h"
#include "bot/chat/pad/pad_words.h"

static void write_side(Canvas *canvas, const Draft *draft, Side side)
{
    const Language *language = canvas->language;
    bool is_keyed = draft->step == STEP_POINTS || draft->step == STEP_POINTS_BY_HAND;
    Phrase names[2];
    for (int i = 0; i < 2; i++) {
        int index = side * draft_team_size(draft) + i;
        names[i] = index < draft->count ? words_member(AUDIENCE(canvas), draft->members[index])
                                        : phrase("…");
    }
    Phrase team =
        draft_team_size(draft) == 2 ? label_pair(names[0].text, names[1].text, language) : names[0];
    if (is_keyed || draft->score[side] != NO_DIGITS)
        team = phrase("%s  %s%s", team.text, keypad_display(draft->score[side]).text,
                      is_keyed && side == draft->side ? " ✏️" : "");
    /* Translators: here and in the next, a colour, then one name or a team's two. */
    screen_line(canvas->screen,
                side == 0 ? tr(language, "%s Won: %s") : tr(language, "%s Lost: %s"),
                roster_colour(side), team.text);
}

static void ask_for_names(Canvas *canvas, const Draft *draft)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    if (draft_is_whole(draft)) {
        screen_say(screen, draft->count == 2 ? N_("If a third person played, tap their name.")
                                             : N_("If a fourth person played, tap their name."));
    } else {
        screen_title(screen, "%s",
                     draft->count < draft_team_size(draft) ? tr(language, "Who won?")
                                                           : tr(language, "Who lost?"));
        screen_say(screen, N_("Tap each name. If someone is not listed, tap Guest."));
        screen_line(screen, tr(language, "To add a guest, send %s"),
                    phrase_left_to_right("/guest Omar").text);
    }
    name_picker_buttons(canvas, (NamePicker){.picked = draft->members,
                                             .picked_count = draft->count,
                                             .slice = draft->slice,
                                             .pick = ACTION(VERB_PICK),
                                             .turn = ACTION(VERB_NAMES)});
    if (draft_is_whole(draft))
        /* Translators: a button that goes on to a form's next step. Up to 12 characters. */
        screen_button(screen, tr(language, "Next"), ACTION(VERB_DRAFT_STEP, .step = STEP_POINTS))
            ->stands_out = true;
}

static void ask_for_points(Canvas *canvas, const Draft *draft)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    /* Translators: a team's colour. */
    screen_title(screen, tr(language, "How many points for %s?"), roster_colour(draft->side));
    for (Side side = 0; side < draft_sides(draft); side++) {
        if (side % 2 == 0)
            screen_row(screen);
        screen_button(
            screen,
            pad_side_label(AUDIENCE(canvas), draft->members[side * draft_team_size(draft)], side)
                .text,
            ACTION(VERB_DRAFT_STEP, .step = STEP_POINTS_BY_HAND, .side = side));
    }
    keypad_buttons(screen,
                   (Keypad){ACTION(VERB_DRAFT_KEY), ACTION(VERB_DRAFT_KEY, .points = KEY_ERASE),
                            tr(language, "Next"), ACTION(VERB_DRAFT_NEXT)});
    screen_button(screen, tr(language, "I do not remember the points"),
                  ACTION(VERB_DRAFT_NEXT, .on = true));
}

/* A tournament's match is today's: with an earlier day it would be taken for another. */
static void ask_for_date(Canvas *canvas, const Draft *draft)
{
    Screen *screen = canvas->screen;
    const Language *language = canvas->language;
    screen_button(screen, draft->pad ? tr(language, "Save") : tr(language, "Today"),
                  ACTION(VERB_SAVE))
        ->stands_out = true;
    if (!draft->pad)
        day_picker_add(canvas, draft->month, ACTION(VERB_SAVE),
                       ACTION(VERB_DRAFT_STEP, .step = STEP_DATE, .side = draft->side));
}

void render_draft(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Draft draft = draft_read(canvas->db, canvas->chat.id, &canvas->page);
    screen_title(screen, "%s", words_real_table(draft.book, language).text);
    screen_gap(screen);
    for (Side side = 0; side < draft_sides(&draft); side++)
        write_side(canvas, &draft, side);
    screen_gap(screen);
    if (draft.step == STEP_NAMES)
        ask_for_names(canvas, &draft);
    else if (draft.step == STEP_DATE)
        ask_for_date(canvas, &draft);
    else
        ask_for_points(canvas, &draft);

    screen_row(screen);
    if (draft.step == STEP_DATE && book_has_points(draft.book))
        screen_button(screen, tr(language, "Change the points"),
                      ACTION(VERB_DRAFT_STEP, .step = STEP_POINTS_BY_HAND, .side = draft.side));
    else if (draft.count)
        screen_button(screen, tr(language, "Start again"),
                      ACTION(PAGE_DRAFT, .book = (int)draft.book));
    else
        screen_button(screen, tr(language, "It was another game"), ACTION(PAGE_WHICH_BOOK));
    screen_back_and_close(screen, draft.count ? ACTION(VERB_NONE) : ACTION(PAGE_SCORE));
}

void render_which_book(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    screen_say(screen, N_("Which game did you play? Each has its own tallies."));
    book_picker(canvas, (1U << BOOK_COUNT) - 1, BOOK_COUNT, ACTION(PAGE_DRAFT));
    screen_back_and_close(screen, ACTION(PAGE_SCORE));
}
