#include "bot/chat/pad/pad_posts.h"

#include "bot/chat/common/posting/bulletins.h"
#include "bot/chat/common/posting/notes.h"

bool pad_find_open(Request *request, bool has_begun, Pad *pad)
{
    if (!pads_load(request->db, request->action.pad, pad) || pad->chat != request->chat.id ||
        pad->ended_at)
        request_say(request, N_("That score pad is closed."));
    else if (pad->has_begun != has_begun)
        request_say(request, N_("The pad has moved on since then."));
    else
        return true;
    return false;
}

void pad_show(Request *request, const Pad *pad)
{
    bool was_tapped = g_str_equal(request->tapped.page, action_spell(pad_page(pad)).text) ||
                      action_read(request->tapped.page).verb == PAGE_PAD_OPTIONS;
    Showing showing = was_tapped ? SHOW_IN_PLACE : SHOW_ANEW;
    request_lead_to(request, pad_page(pad));
    if (!pad->ended_at) {
        scoreboard_show(request->bot, pad->chat, pad->topic, pad_page(pad), showing);
        return;
    }
    bulletin_show(request->bot, (Bulletin){pad->chat, pad->topic, pad_page(pad), NOBODY}, showing);
    bulletin_ask_for_zone(request->bot, pad->chat, pad->topic);
}

/* The next match cannot have begun while this one goes on. */
static void discard_unused_successor(Request *request, const Pad *pad)
{
    Pad next;
    if (pads_load(request->db, pad->successor, &next) && !next.ended_at &&
        pads_is_blank(request->db, next.id))
        pad_discard(request->bot, &next);
}

void pad_show_change(Request *request, const Pad *before, const Pad *pad)
{
    if (before->ended_at && !pad->ended_at)
        discard_unused_successor(request, pad);
    if (before->ended_at && pad->ended_at)
        bulletin_refresh(request->bot, pad->chat, pad_page(pad));
    else
        pad_show(request, pad);
}

void pad_discard(Bot *bot, const Pad *pad)
{
    shared_page_retire(bot, pad->chat, pad_page(pad));
    pads_delete(bot->db, pad->id);
}

bool pad_has_room(Request *request, int64_t topic)
{
    g_autoptr(GArray) open = pads_open_at(request->db, request->chat.id, topic);
    if (open->len < MAX_PADS_IN_A_TOPIC)
        return true;
    request_tell_and_offer(
        request,
        phrase(
            tr(request->language,
               "There is room here for %d score pads, and all are in use. Finish one or close it first."),
            MAX_PADS_IN_A_TOPIC)
            .text,
        tr(request->language, "Show the pads"), ACTION(PAGE_PADS));
    return false;
}
