#include "bot/chat/book/draft.h"

#include "bot/book/calendar.h"
#include "bot/chat/book/day_picker.h"
#include "bot/chat/book/real_table.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/screens/keypad.h"
#include "storage/book/joins.h"
#include "storage/members.h"

static bool is_full(const Draft *draft)
{
    return draft->count == book_most_sides(draft->book) * draft_team_size(draft);
}

static bool takes_points(const Draft *draft)
{
    return draft_is_whole(draft) && book_has_points(draft->book);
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
    member = joins_resolve(db, chat, member);
    if ((member != THE_GUEST && !members_has(db, chat, member)) || is_full(draft) ||
        is_picked(draft, member))
        return false;
    draft->members[draft->count++] = member;
    return true;
}

Draft draft_read(Db *db, ChatId chat, const Action *page)
{
    const int members[] = {page->first, page->second, page->third, page->fourth};
    const int scores[] = {page->winning_score, page->losing_score, page->third_score,
                          page->fourth_score};
    Draft draft = {.book = page->book < BOOK_COUNT ? (Book)page->book : BOOK_PARTNERS,
                   .slice = page->slice,
                   .month = page->month,
                   .pad = page->pad};
    for (int i = 0; i == draft.count && i < MAX_SEATS; i++)
        add_member(db, chat, &draft, member_from_argument(members[i]));
    for (Side side = 0; side < MAX_SIDES; side++) {
        bool is_given = takes_points(&draft) && side < draft_sides(&draft) &&
                        (scores[side] || page->typed >> side & 1);
        draft.score[side] = is_given ? MIN(scores[side], MAX_MATCH_POINTS) : NO_DIGITS;
    }
    draft.side = MIN(page->side, draft_sides(&draft) - 1);
    draft.step = draft_is_whole(&draft) ? (DraftStep)MIN(page->step, STEP_DATE) : STEP_NAMES;
    if (draft.step == STEP_NAMES && is_full(&draft))
        draft.step = STEP_POINTS;
    if (draft.step != STEP_NAMES && !takes_points(&draft))
        draft.step = STEP_DATE;
    return draft;
}

static void show_draft(Request *request, const Draft *draft)
{
    int members[MAX_SEATS] = {0};
    int scores[MAX_SIDES];
    int typed = 0;
    for (int i = 0; i < draft->count; i++)
        members[i] = member_to_argument(draft->members[i]);
    for (Side side = 0; side < MAX_SIDES; side++) {
        scores[side] = MAX(draft->score[side], 0);
        typed |= (draft->score[side] != NO_DIGITS) << side;
    }
    menu_show(request,
              ACTION(PAGE_DRAFT, .book = (int)draft->book, .slice = draft->slice,
                     .first = members[0], .second = members[1], .third = members[2],
                     .fourth = members[3], .winning_score = scores[0], .losing_score = scores[1],
                     .third_score = scores[2], .fourth_score = scores[3], .step = (int)draft->step,
                     .side = draft->side, .typed = typed, .month = draft->month,
                     .pad = draft->pad));
}

/* The draft on the menu that was tapped. If there is none of theirs, the sender has been told. */
static bool find_tapped(Request *request, Draft *draft)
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

static bool find_whole(Request *request, Draft *draft)
{
    if (!find_tapped(request, draft))
        return false;
    if (!draft_is_whole(draft))
        request_say(request, N_("First choose everyone who played."));
    return draft_is_whole(draft);
}

void handle_pick(Request *request)
{
    Draft draft;
    if (!find_tapped(request, &draft))
        return;
    PersonId member = member_from_argument(request->action.member);
    if (add_member(request->db, request->chat.id, &draft, member)) {
        request_toast(request, phrase("%s %s", draft.count <= draft_team_size(&draft) ? "🏆" : "✓",
                                      words_member(AUDIENCE(request), member).text)
                                   .text);
        show_draft(request, &draft);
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
    if (!find_tapped(request, &draft))
        return;
    draft.slice = request->action.slice;
    show_draft(request, &draft);
}

static void echo(Request *request, const Draft *draft, Side side)
{
    request_toast(
        request,
        phrase("%s %s", roster_colour(side), keypad_display(draft->score[side]).text).text);
    show_draft(request, draft);
}

/* For buttons such as +50, which older forms in the chats still have. */
void handle_points(Request *request)
{
    Draft draft;
    if (!find_tapped(request, &draft))
        return;
    Side side = request->action.side;
    int points = request->action.points;
    if (side >= draft_sides(&draft) || !takes_points(&draft)) {
        request_refuse_button(request);
        return;
    }
    draft.score[side] = points ? MIN(MAX(draft.score[side], 0) + points, MAX_MATCH_POINTS) : 0;
    echo(request, &draft, side);
}

void handle_draft_step(Request *request)
{
    Draft draft;
    if (!find_whole(request, &draft))
        return;
    draft.step = (DraftStep)MIN(request->action.step, STEP_DATE);
    draft.side = MIN(request->action.side, draft_sides(&draft) - 1);
    draft.month = request->action.month;
    if (draft.step == STEP_POINTS_BY_HAND)
        draft.score[draft.side] = NO_DIGITS;
    show_draft(request, &draft);
}

/* The first side that lacks its points, or NO_SIDE. */
static Side side_to_fill(const Draft *draft)
{
    for (Side side = 0; side < draft_sides(draft); side++) {
        if (draft->score[side] == NO_DIGITS)
            return side;
    }
    return NO_SIDE;
}

static bool has_points(const Draft *draft)
{
    bool any = false;
    for (Side side = 0; side < MAX_SIDES; side++)
        any |= draft->score[side] != NO_DIGITS;
    return any;
}

static bool winners_lead(const Draft *draft)
{
    bool lead = true;
    for (Side side = 1; side < MAX_SIDES; side++)
        lead &= draft->score[side] < draft->score[0];
    return lead;
}

static void leave_side(Request *request, Draft *draft)
{
    if (side_to_fill(draft) != NO_SIDE)
        draft->side = side_to_fill(draft);
    else if (winners_lead(draft))
        draft->step = STEP_DATE;
    else
        request_say(request, N_("The winners need more points than the others."));
}

void handle_draft_key(Request *request)
{
    Draft draft;
    int key = request->action.points;
    if (!find_whole(request, &draft))
        return;
    if (!takes_points(&draft) || (draft.step == STEP_DATE && key < KEY_ERASE)) {
        request_toast(request, tr(request->language, "On which day was it played?"));
        return;
    }
    /* With no digit left to erase, go back to the side before. */
    if (key >= KEY_ERASE && draft.score[draft.side] == NO_DIGITS && draft.side > 0)
        draft.side--;
    draft.step = draft.step == STEP_POINTS_BY_HAND ? draft.step : STEP_POINTS;
    Side side = draft.side;
    int score = draft.score[side] = keypad_press(draft.score[side], key, MAX_MATCH_POINTS);
    bool is_complete = side == 0 ? score >= 100 : score == 0 || score * 10 >= draft.score[0];
    if (key < KEY_ERASE && draft.step == STEP_POINTS && is_complete)
        leave_side(request, &draft);
    if (request->reply.answer.popup)
        show_draft(request, &draft);
    else
        echo(request, &draft, side);
}

/* With `on`, it goes on without points. */
void handle_draft_next(Request *request)
{
    Draft draft;
    if (!find_whole(request, &draft))
        return;
    if (request->action.on || !has_points(&draft)) {
        for (Side side = 0; side < MAX_SIDES; side++)
            draft.score[side] = NO_DIGITS;
        draft.step = STEP_DATE;
    } else if (draft.score[draft.side] == NO_DIGITS) {
        request_toast(request,
                      draft.side
                          ? tr(request->language, "Now the next side's points. For none, tap 0.")
                          : tr(request->language, "Give each side its points. For none, tap 0."));
    } else {
        leave_side(request, &draft);
    }
    show_draft(request, &draft);
}

/* The calendar comes up by itself, so a tap right after it may have been meant for the keypad. */
static bool is_too_soon(const Request *request, const Draft *draft)
{
    return request->bot->config->pacing && draft->step == STEP_DATE && !draft->month &&
           has_points(draft) && ABS(request->bot->now - request->tapped.queued_at) < SECONDS(1);
}

void handle_save(Request *request)
{
    const Chat *chat = &request->chat;
    Instant now = request->bot->now;
    int date = request->action.month ? day_picker_date(&request->action) : calendar_date(chat, now);
    Draft draft;
    if (!find_whole(request, &draft))
        return;
    if (is_too_soon(request, &draft)) {
        request_toast(request, tr(request->language, "On which day was it played?"));
        return;
    }
    if (!calendar_is_past(chat, date, now)) {
        request_refuse_button(request);
        return;
    }
    if (has_points(&draft) && side_to_fill(&draft) != NO_SIDE) {
        request_say(request, N_("Give each side its points. For none, tap 0."));
        return;
    }
    Entry entry = {.book = draft.book, .winner = 0, .side_count = draft_sides(&draft)};
    for (Side side = 0; side < entry.side_count; side++) {
        const PersonId *team = &draft.members[side * draft_team_size(&draft)];
        entry.sides[side] = (EntrySide){
            .written = team_of(team[0], draft_team_size(&draft) == 2 ? team[1] : NOBODY),
            .score = MAX(draft.score[side], 0)};
    }
    real_table_enter(request, &entry, date);
}
