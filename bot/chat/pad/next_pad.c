#include "bot/chat/pad/next_pad.h"

#include <math.h>

#include "bot/chat/pad/pad_posts.h"
#include "storage/book/entries.h"
#include "storage/book/ratings.h"
#include "storage/members.h"

/* With the same game and target, and nobody on it. */
static Pad pad_after(const Request *request, const Pad *ended)
{
    return (Pad){.chat = ended->chat,
                 .topic = ended->topic,
                 .book = ended->book,
                 .target = ended->target,
                 .typist = request->person.id,
                 .typed_side = NO_SIDE};
}

/* Someone who has gone anonymous since becomes a nameless guest. */
static void carry_over(Db *db, Pad *next, const PadPlayer *player)
{
    bool is_known = members_has(db, next->chat, player->person);
    pad_add_player(db, next, is_known ? player->person : THE_GUEST, player->typed);
}

static bool find_ended(Request *request, Pad *ended, Entry *entry)
{
    if (pads_load(request->db, request->action.pad, ended) && ended->chat == request->chat.id &&
        entries_load(request->db, ended->chat, ended->entry, entry) && entry->winner != NO_SIDE)
        return true;
    request_say(request, N_("The pad has moved on since then."));
    return false;
}

static bool have_same_players(const Pad *one, const Pad *other)
{
    bool same = one->player_count == other->player_count;
    for (int i = 0; same && i < one->player_count; i++)
        same = one->players[i].person == other->players[i].person;
    return same;
}

static void announce_change(Request *request)
{
    const Language *language = language_of_chat(&request->chat);
    Phrase news = phrase(tr(language, "%s changed who plays on the next pad."),
                         request_sender(request, language).text);
    request_announce_always(request, news.text, NULL, ACTION(VERB_NONE));
}

/* Another choice takes the place of the first, until a round is written. */
static void open_next(Request *request, Pad *ended, Pad *next)
{
    Pad opened;
    if (pads_load(request->db, ended->successor, &opened) && !opened.ended_at) {
        if (!pads_is_blank(request->db, opened.id)) {
            pad_show(request, &opened);
            request_toast(request, tr(request->language, "The next match has already begun."));
            return;
        }
        next->id = opened.id;
        if (opened.typist != next->typist && !have_same_players(&opened, next))
            announce_change(request);
    } else if (!pad_has_room(request, next->topic)) {
        return;
    }
    pads_save(request->db, next);
    ended->successor = next->id;
    pads_save(request->db, ended);
    pad_show(request, next);
    request_toast(request, tr(request->language, "The next pad is ready."));
}

void handle_pad_again(Request *request)
{
    Pad ended;
    Entry entry;
    if (!find_ended(request, &ended, &entry))
        return;
    Pad next = pad_after(request, &ended);
    for (int i = 0; i < ended.player_count; i++)
        carry_over(request->db, &next, &ended.players[i]);
    next.has_begun = pad_can_begin(&next);
    open_next(request, &ended, &next);
}

void handle_pad_stay(Request *request)
{
    Pad ended;
    Entry entry;
    if (!find_ended(request, &ended, &entry))
        return;
    Pad next = pad_after(request, &ended);
    for (int i = 0; i < pad_team_size(&ended); i++)
        carry_over(request->db, &next, &ended.players[entry.winner * pad_team_size(&ended) + i]);
    open_next(request, &ended, &next);
}

static double unevenness(Db *db, const Pad *pad, const int order[MAX_SEATS])
{
    double lead = 0;
    for (int i = 0; i < MAX_SEATS; i++)
        lead +=
            (i < 2 ? 1 : -1) * ratings_load(db, pad->chat, pad->players[order[i]].person).rating.mu;
    return fabs(lead);
}

void handle_pad_mix(Request *request)
{
    static const int ORDERS[2][MAX_SEATS] = {{0, 2, 1, 3}, {0, 3, 1, 2}};
    Pad ended;
    Entry entry;
    if (!find_ended(request, &ended, &entry))
        return;
    if (pad_team_size(&ended) != 2 || pad_sides(&ended) != 2) {
        request_refuse_button(request);
        return;
    }
    bool second_is_fairer =
        unevenness(request->db, &ended, ORDERS[1]) < unevenness(request->db, &ended, ORDERS[0]);
    Pad next = pad_after(request, &ended);
    for (int i = 0; i < MAX_SEATS; i++)
        carry_over(request->db, &next, &ended.players[ORDERS[second_is_fairer][i]]);
    next.has_begun = pad_can_begin(&next);
    open_next(request, &ended, &next);
}
