#include "bot/chat/pad/setting_up.h"

#include "bot/chat/book/tally_page.h"
#include "bot/chat/pad/keeping.h"
#include "bot/match/lobby.h"
#include "bot/match/pad.h"
#include "storage/members.h"

Book setting_up_usual_book(const Request *request)
{
    Rules usual = lobby_usual_rules(&request->chat);
    return book_of(&usual);
}

Pad setting_up_new(const Request *request)
{
    return (Pad){.chat = request->chat.id,
                 .topic = request->topic,
                 .book = pad_book(true, false, setting_up_usual_book(request)),
                 .target = DEFAULT_TARGET};
}

static void save(Request *request, Pad *pad, const char *toast)
{
    pads_save(request->db, pad);
    keeping_show(request, pad);
    request_toast(request, toast);
}

void setting_up_add(Request *request, Pad *pad, PersonId player)
{
    Side side = pad_sides(pad);
    if (pad_add_player(pad, player))
        save(request, pad,
             phrase("%s %s", roster_colour(side), words_member(AUDIENCE(request), player).text)
                 .text);
    else if (side == MAX_ENTRY_SIDES)
        request_say(request, N_("The pad is full. Tap Start, or Start again to change the names."));
    else
        request_say(request, N_("Already chosen. To change, tap Start again."));
}

/* Member 0 stands for starting again. */
void handle_pad_pick(Request *request)
{
    Pad pad;
    PersonId player = member_from_argument(request->action.member);
    if (!keeping_find(request, false, &pad))
        return;
    if (!request->action.member) {
        pad.player_count = 0;
        save(request, &pad, tr(request->language, "Start again"));
    } else if (player == THE_GUEST ||
               (player && members_load(request->db, pad.chat, player).present)) {
        setting_up_add(request, &pad, player);
    } else {
        request_refuse_button(request);
    }
}

void handle_pad_names(Request *request)
{
    Pad pad;
    if (!keeping_find(request, false, &pad))
        return;
    pad.names_page = request->action.page;
    save(request, &pad, tr(request->language, "One moment…"));
}

/* The pad keeps its game if that can be played this way, and else takes the group's. */
static Book book_for(const Request *request, const Pad *pad, bool in_pairs, bool six_love)
{
    Book kept = pad_book(in_pairs, six_love, pad->book);
    if (book_has_points(pad->book) && book_game(kept) == book_game(pad->book))
        return kept;
    return pad_book(in_pairs, six_love, setting_up_usual_book(request));
}

void handle_pad_book(Request *request)
{
    Pad pad;
    Book book = (Book)request->action.book;
    if (!keeping_find(request, false, &pad))
        return;
    if (book < BOOK_COUNT && book_has_points(pad.book))
        pad.book = pad_book(book_has_pairs(pad.book), false, book);
    save(request, &pad, words_book(pad.book, request->language));
}

void handle_pad_pairs(Request *request)
{
    Pad pad;
    if (!keeping_find(request, false, &pad))
        return;
    pad.book = book_for(request, &pad, request->action.on, !book_has_points(pad.book));
    pad.player_count = MIN(pad.player_count, MAX_ENTRY_SIDES * pad_team_size(&pad));
    save(request, &pad, tr(request->language, "Saved."));
}

/* A target of 0 stands for six-love. */
void handle_pad_target(Request *request)
{
    Pad pad;
    if (!keeping_find(request, false, &pad))
        return;
    pad.book = book_for(request, &pad, book_has_pairs(pad.book), request->action.points == 0);
    pad.target = MIN(request->action.points, MAX_TARGET);
    save(request, &pad, tr(request->language, "Saved."));
}

void handle_pad_begin(Request *request)
{
    Pad pad;
    if (!keeping_find(request, false, &pad))
        return;
    pad.has_begun = pad_can_begin(&pad);
    if (!pad.has_begun) {
        request_say(
            request,
            N_("First choose everyone who is playing: two to four sides, and not only guests without a name."));
        return;
    }
    save(request, &pad, tr(request->language, "Saved."));
    pads_forget_idle_guests(request->db, pad.chat);
}
