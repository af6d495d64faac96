#include "bot/chat/book/draft.h"

#include "bot/chat/book/name_picker.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "storage/members.h"

enum { MAX_POINTS = 9999 };

static int team_size(const Draft *draft)
{
    return book_has_pairs(draft->book) ? 2 : 1;
}

bool draft_is_whole(const Draft *draft)
{
    return draft->count >= 2 * team_size(draft);
}

static bool is_full(const Draft *draft)
{
    return draft->count == book_most_sides(draft->book) * team_size(draft);
}

int draft_sides(const Draft *draft)
{
    return MAX(2, draft->count / team_size(draft));
}

static bool takes_points(const Draft *draft)
{
    return draft_is_whole(draft) && book_has_points(draft->book);
}

Team draft_team(const Draft *draft, Side side)
{
    const PersonId *members = &draft->members[side * team_size(draft)];
    return team_of(members[0], team_size(draft) == 2 ? members[1] : NOBODY);
}

static bool is_picked(const Draft *draft, PersonId member)
{
    for (int i = 0; i < draft->count; i++) {
        if (draft->members[i] == member)
            return member != THE_GUEST;
    }
    return false;
}

static bool add_member(Db *db, ChatId chat, Draft *draft, PersonId member)
{
    bool known = member == THE_GUEST || members_load(db, chat, member).present;
    if (!known || is_full(draft) || is_picked(draft, member))
        return false;
    draft->members[draft->count++] = member;
    return true;
}

/* Pages from earlier releases have the third side's score in `fourth`, in a book of three sides. */
static Draft draft_read(Db *db, ChatId chat, const Action *page)
{
    const int members[] = {page->first, page->second, page->third, page->fourth};
    int scores[] = {page->winning_score, page->losing_score, page->third_score, page->fourth_score};
    Draft draft = {
        .book = page->book < BOOK_COUNT ? (Book)page->book : BOOK_PARTNERS,
        .page = page->page,
    };
    if (book_most_sides(draft.book) < MAX_SIDES && !scores[2])
        scores[2] = page->fourth;
    for (int i = 0; i == draft.count && i < MAX_SEATS; i++)
        add_member(db, chat, &draft, member_from_argument(members[i]));
    for (Side side = 0; side < MIN(draft_sides(&draft), MAX_SIDES) && takes_points(&draft); side++)
        draft.score[side] = MIN(scores[side], MAX_POINTS);
    return draft;
}

static void show_draft(Request *request, const Draft *draft)
{
    int members[MAX_SEATS] = {0};
    for (int i = 0; i < draft->count; i++)
        members[i] = member_to_argument(draft->members[i]);
    menu_show(request,
              ACTION(PAGE_DRAFT, .book = (int)draft->book, .page = draft->page, .first = members[0],
                     .second = members[1], .third = members[2], .fourth = members[3],
                     .winning_score = draft->score[0], .losing_score = draft->score[1],
                     .third_score = draft->score[2], .fourth_score = draft->score[3]));
}

bool draft_tapped(Request *request, Draft *draft)
{
    Action page = action_read(request->tapped.page);
    *draft = draft_read(request->db, request->chat.id, &page);
    if (page.verb != PAGE_DRAFT)
        request_say(request,
                    N_("That match is already saved or closed. Send /history to see the book."));
    else if (request->tapped.person != request->person.id)
        request_say(request, N_("Someone else is writing this match down."));
    else
        return true;
    return false;
}

void handle_pick(Request *request)
{
    Draft draft;
    if (!draft_tapped(request, &draft))
        return;
    PersonId member = member_from_argument(request->action.member);
    if (add_member(request->db, request->chat.id, &draft, member)) {
        show_draft(request, &draft);
        request_toast(request, phrase("%s %s", draft.count <= team_size(&draft) ? "🏆" : "✓",
                                      words_member(AUDIENCE(request), member).text)
                                   .text);
    } else if (is_picked(&draft, member) || is_full(&draft)) {
        request_toast(request,
                      tr(request->language, "Already chosen. To change, tap Start again."));
    } else {
        request_refuse_button(request);
    }
}

void handle_names(Request *request)
{
    Draft draft;
    if (!draft_tapped(request, &draft))
        return;
    draft.page = MIN(request->action.page, MAX_POINTS);
    show_draft(request, &draft);
}

void handle_points(Request *request)
{
    Draft draft;
    if (!draft_tapped(request, &draft))
        return;
    Side side = request->action.side;
    int points = request->action.points;
    if (side >= draft_sides(&draft) || !takes_points(&draft)) {
        request_refuse_button(request);
        return;
    }
    draft.score[side] = points ? MIN(draft.score[side] + points, MAX_POINTS) : 0;
    show_draft(request, &draft);
    request_toast(request, phrase("%s %d", roster_colour(side), draft.score[side]).text);
}

static void render_side(Canvas *canvas, const Draft *draft, Side side)
{
    const Language *language = canvas->language;
    Phrase names[2];
    for (int i = 0; i < 2; i++) {
        int index = side * team_size(draft) + i;
        names[i] = index < draft->count ? words_member(AUDIENCE(canvas), draft->members[index])
                                        : phrase("…");
    }
    Phrase team =
        team_size(draft) == 2 ? label_pair(names[0].text, names[1].text, language) : names[0];
    if (draft->score[0] || draft->score[1] || draft->score[2] || draft->score[3])
        team = phrase("%s  %s", team.text, phrase_bold(phrase("%d", draft->score[side]).text).text);
    /* Translators: here and in the next, a colour, then one name or a team's two. */
    screen_line(canvas->screen,
                side == 0 ? tr(language, "%s Won: %s") : tr(language, "%s Lost: %s"),
                roster_colour(side), team.text);
}

static void name_buttons(Canvas *canvas, const Draft *draft)
{
    name_picker_buttons(canvas, (NamePicker){draft->members, draft->count, draft->page,
                                             ACTION(VERB_PICK), ACTION(VERB_NAMES)});
}

static void ask_for_names(Canvas *canvas, const Draft *draft)
{
    Screen *screen = canvas->screen;
    screen_gap(screen);
    if (draft->count < team_size(draft))
        screen_title(screen, "%s", tr(canvas->language, "Who won?"));
    else
        screen_title(screen, "%s", tr(canvas->language, "Who lost?"));
    screen_say(screen, N_("Tap each name. If someone is not listed, tap Guest."));
    name_buttons(canvas, draft);
}

static void ask_for_points(Canvas *canvas, const Draft *draft)
{
    static const int STEPS[] = {1, 5, 10, 50};
    Screen *screen = canvas->screen;
    screen_gap(screen);
    screen_say(screen, N_("Add the points if you remember them, then tap Save."));
    for (Side side = 0; side < draft_sides(draft); side++) {
        screen_row(screen);
        for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++)
            screen_button(screen,
                          phrase(LEFT_TO_RIGHT_MARK "%s+%d", roster_colour(side), STEPS[i]).text,
                          ACTION(VERB_POINTS, .side = side, .points = STEPS[i]));
    }
    for (Side side = 0; side < draft_sides(draft); side++) {
        if (side == 0 || (side == 2 && draft_sides(draft) == MAX_SIDES))
            screen_row(screen);
        /* Translators: a team's colour, on a button that clears its points. Up to 9 letters. */
        screen_button(screen, phrase(tr(canvas->language, "%s Clear"), roster_colour(side)).text,
                      ACTION(VERB_POINTS, .side = side, .points = 0));
    }
    screen_row(screen);
}

void render_draft(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Draft draft = draft_read(canvas->db, canvas->chat.id, &canvas->page);
    screen_title(screen, "%s", words_real_table(draft.book, language).text);
    screen_gap(screen);
    for (Side side = 0; side < draft_sides(&draft); side++)
        render_side(canvas, &draft, side);
    if (!draft_is_whole(&draft)) {
        ask_for_names(canvas, &draft);
    } else {
        if (!is_full(&draft)) {
            screen_gap(screen);
            screen_say(screen, draft.count == 2 ? N_("If a third person played, tap their name.")
                                                : N_("If a fourth person played, tap their name."));
            name_buttons(canvas, &draft);
        }
        if (takes_points(&draft))
            ask_for_points(canvas, &draft);
        screen_button(screen, tr(language, "Save"), ACTION(VERB_SAVE))->stands_out = true;
    }
    if (draft.count)
        screen_button(screen, tr(language, "Start again"),
                      ACTION(PAGE_DRAFT, .book = (int)draft.book));
    else
        screen_button(screen, tr(language, "It was another game"), ACTION(PAGE_WHICH_BOOK));
    screen_back_and_close(screen, ACTION(PAGE_SCORE));
}

void render_which_book(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    screen_say(screen, N_("Which game did you play? Each has its own tallies."));
    for (Book book = 0; book < BOOK_COUNT; book++) {
        if (book % 2 == 0)
            screen_row(screen);
        screen_button(screen, words_book(book, canvas->language),
                      ACTION(PAGE_DRAFT, .book = (int)book));
    }
    screen_back_and_close(screen, ACTION(PAGE_SCORE));
}
