#include "bot/chat/pad/setting_up.h"

#include "bot/book/usual_game.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/pad/pad_posts.h"
#include "storage/members.h"

Book setting_up_usual_book(Db *db, ChatId chat, bool in_pairs)
{
    return usual_game(db, chat, in_pairs ? USUAL_IN_PAIRS_FOR_POINTS : USUAL_ALONE_FOR_POINTS);
}

Pad setting_up_new(const Request *request)
{
    return (Pad){.chat = request->chat.id,
                 .topic = request->topic,
                 .book = setting_up_usual_book(request->db, request->chat.id, true),
                 .target = DEFAULT_TARGET,
                 .typist = request->person.id,
                 .typed_side = NO_SIDE};
}

static void save(Request *request, Pad *pad, const char *toast)
{
    pads_save(request->db, pad);
    pad_show(request, pad);
    menu_redraw(request);
    request_toast(request, toast);
}

void setting_up_add(Request *request, Pad *pad, PersonId player, const char *typed)
{
    Side side = pad_sides(pad);
    if (pad_add_player(request->db, pad, player, typed))
        save(request, pad,
             phrase("%s %s", roster_colour(side), words_member(AUDIENCE(request), player).text)
                 .text);
    else if (side == MAX_ENTRY_SIDES)
        request_say(request, N_("The pad is full. Tap Start, or Start again to change the names."));
    else
        request_say(request, N_("Already chosen. To change, tap Start again."));
}

/* Reuse a pad whose players are still being chosen, so that a double tap opens only one. */
void handle_pad_another(Request *request)
{
    Pad pad = setting_up_new(request);
    g_autoptr(GArray) open = pads_open_at(request->db, request->chat.id, request->topic);
    for (guint i = 0; i < open->len; i++) {
        Pad other;
        if (pads_load(request->db, g_array_index(open, PadId, i), &other) && !other.has_begun &&
            (!other.player_count || other.typist == request->person.id))
            pad = other;
    }
    if (!pad.id && !pad_has_room(request, request->topic))
        return;
    pads_save(request->db, &pad);
    pad_show(request, &pad);
    menu_dismiss(request);
}

void handle_pad_me(Request *request)
{
    Pad pad;
    if (pad_find_open(request, false, &pad))
        setting_up_add(request, &pad, request->person.id, "");
}

/* Member 0 stands for starting again. */
void handle_pad_pick(Request *request)
{
    Pad pad;
    PersonId player = member_from_argument(request->action.member);
    if (!pad_find_open(request, false, &pad))
        return;
    if (!request->action.member) {
        pad.player_count = 0;
        save(request, &pad, tr(request->language, "Start again"));
    } else if (player == THE_GUEST || members_has(request->db, pad.chat, player)) {
        setting_up_add(request, &pad, player, "");
    } else {
        request_refuse_button(request);
    }
}

void handle_pad_names(Request *request)
{
    Pad pad;
    if (!pad_find_open(request, false, &pad))
        return;
    pad.names_slice = request->action.slice;
    save(request, &pad, tr(request->language, "One moment…"));
}

/* The pad keeps its game if that can be played this way, and else takes the group's. */
static Book book_for(const Request *request, const Pad *pad, bool in_pairs, bool six_love)
{
    Book kept = pad_book(in_pairs, six_love, pad->book);
    if (book_has_points(pad->book) && book_game(kept) == book_game(pad->book))
        return kept;
    return pad_book(in_pairs, six_love, setting_up_usual_book(request->db, pad->chat, in_pairs));
}

void handle_pad_book(Request *request)
{
    Pad pad;
    Book book = (Book)request->action.book;
    if (!pad_find_open(request, false, &pad))
        return;
    if (book < BOOK_COUNT && book_has_points(pad.book))
        pad.book = pad_book(book_has_pairs(pad.book), false, book);
    save(request, &pad, words_book(pad.book, request->language));
}

void handle_pad_pairs(Request *request)
{
    Pad pad;
    if (!pad_find_open(request, false, &pad))
        return;
    pad.book = book_for(request, &pad, request->action.on, !book_has_points(pad.book));
    pad.player_count = MIN(pad.player_count, MAX_ENTRY_SIDES * pad_team_size(&pad));
    save(request, &pad, tr(request->language, "Saved."));
}

/* A target of 0 stands for six-love. */
void handle_pad_target(Request *request)
{
    Pad pad;
    if (!pad_find_open(request, false, &pad))
        return;
    pad.book = book_for(request, &pad, book_has_pairs(pad.book), request->action.points == 0);
    pad.target = MIN(request->action.points, MAX_TARGET);
    save(request, &pad, tr(request->language, "Saved."));
}

void handle_pad_begin(Request *request)
{
    Pad pad;
    if (!pad_find_open(request, false, &pad))
        return;
    pad.has_begun = pad_can_begin(&pad);
    if (!pad.has_begun) {
        request_say(
            request,
            N_("First choose everyone who is playing: two to four sides, and not only guests without a name."));
        return;
    }
    save(request, &pad, tr(request->language, "Saved."));
    members_forget_idle_guests(request->db, pad.chat, request->bot->now);
}

void setting_up_drop_doubles(Bot *bot, ChatId kept, ChatId other)
{
    g_autoptr(GArray) real = pads_open_in(bot->db, kept);
    g_autoptr(GArray) doubles = pads_open_in(bot->db, other);
    for (guint i = 0; real->len && i < doubles->len; i++) {
        Pad pad;
        if (pads_load(bot->db, g_array_index(doubles, PadId, i), &pad) &&
            pads_is_blank(bot->db, pad.id))
            pad_discard(bot, &pad);
    }
}
