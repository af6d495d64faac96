#include "bot/chat/pad/line_effects.h"

#include "bot/book/calendar.h"
#include "bot/chat/book/real_table.h"
#include "bot/chat/corrections/fix_round.h"
#include "bot/chat/pad/pad_posts.h"
#include "bot/chat/pad/scoring.h"
#include "bot/chat/pad/setting_up.h"
#include "bot/chat/people/guests.h"
#include "storage/book/entries.h"
#include "storage/book/joins.h"
#include "storage/members.h"

/* Adds the new guests, and the relatives from other groups, to those whom this chat knows. */
static bool admit(Request *request, const Meaning *meaning, LinePlayers *players)
{
    int guests = 0;
    for (int i = 0; i < players->count; i++)
        guests += players->people[i] == NEW_GUEST;
    if (guests && !guests_have_room(request, guests))
        return false;
    for (int i = 0; i < players->count; i++) {
        PersonId *person = &players->people[i];
        if (*person == NEW_GUEST)
            *person = guests_add(request, meaning->reading.names[i].text);
        else if (*person != THE_GUEST && !members_has(request->db, request->chat.id, *person))
            members_save(request->db, &(Member){.chat = request->chat.id,
                                                .person = *person,
                                                .named_at = request->bot->now});
    }
    return true;
}

/* Rounds may go on calling them what this line did. "Me" is someone else in the next line. */
static const char *typed_as(const Meaning *meaning, int place)
{
    const TypedName *name = &meaning->reading.names[place];
    return name->kind == NAME_KNOWN || name->kind == NAME_NEW ? name->text : "";
}

static int count_on(const Request *request, const Pad *pad, const LinePlayers *players)
{
    int count = 0;
    for (int i = 0; i < players->count; i++) {
        PersonId person = joins_resolve(request->db, pad->chat, players->people[i]);
        count += person > 0 && pad_place_of(pad, person) >= 0;
    }
    return count;
}

/* A line takes the place of a blank pad that it corrects. False, with a word to the sender, if
 * these players are in mid-match, or there is no room. */
static bool find_room(Request *request, const LinePlayers *players, Pad *pad)
{
    g_autoptr(GArray) open = pads_open_at(request->db, request->chat.id, request->topic);
    for (guint i = open->len; i-- > 0;) {
        Pad other;
        pads_load(request->db, g_array_index(open, PadId, i), &other);
        int shared = count_on(request, &other, players);
        bool is_blank = pads_is_blank(request->db, other.id);
        if (!is_blank && shared == players->count && shared == other.player_count) {
            request_tell_and_offer(
                request,
                tr(request->language,
                   "These players are on a score pad already. Finish it or close it first."),
                tr(request->language, "Show the pad"), pad_page(&other));
            return false;
        }
        bool is_unclaimed =
            !other.has_begun && (!other.player_count || other.typist == request->person.id);
        if (is_blank && (shared || is_unclaimed)) {
            pad->id = other.id;
            pad->revision = other.revision + 1;
        }
    }
    return pad->id || pad_has_room(request, request->topic);
}

static void begin_pad(Request *request, const Meaning *meaning, LinePlayers players)
{
    Pad pad = setting_up_new(request);
    if (!find_room(request, &players, &pad) || !admit(request, meaning, &players))
        return;
    pad.book = meaning->reading.book;
    pad.target = meaning->reading.target;
    for (int i = 0; i < players.count; i++)
        pad_add_player(request->db, &pad, players.people[i], typed_as(meaning, i));
    pad.has_begun = pad_can_begin(&pad);
    pads_save(request->db, &pad);
    members_forget_idle_guests(request->db, pad.chat, request->bot->now);
    pad_show(request, &pad);
}

static Entry entry_of(ChatId chat, const Reading *reading, const LinePlayers *players)
{
    Entry entry = {.chat = chat,
                   .book = reading->book,
                   .winner = reading->winner,
                   .side_count = reading_sides(reading)};
    for (Side side = 0; side < entry.side_count; side++) {
        const PersonId *team = &players->people[side * reading->team_size];
        entry.sides[side] =
            (EntrySide){.written = team_of(team[0], reading->team_size == 2 ? team[1] : NOBODY),
                        .score = reading->scores[side]};
    }
    return entry;
}

static bool repeats_round(const ScoreLine *line, const Meaning *meaning)
{
    Pad pad;
    pads_load(line->db, meaning->pad, &pad);
    return !meaning->round.id &&
           pad_would_repeat(line->db, &pad, meaning->round, line->sender, line->now);
}

static bool repeats_result(const ScoreLine *line, const Meaning *meaning,
                           const LinePlayers *players)
{
    g_autoptr(GArray) newest = entries_newest(line->db, line->chat->id, 0, 1);
    Entry last;
    if (!newest->len ||
        !entries_load(line->db, line->chat->id, g_array_index(newest, EntryId, 0), &last))
        return false;
    Entry entry = entry_of(line->chat->id, &meaning->reading, players);
    bool same = last.side_count == entry.side_count && last.winner == entry.winner &&
                calendar_date(line->chat, last.ended_at) == meaning->reading.day;
    for (Side side = 0; same && side < entry.side_count; side++)
        same = team_equals(last.sides[side].written, entry.sides[side].written) &&
               last.sides[side].score == entry.sides[side].score;
    return same;
}

bool line_would_repeat(const ScoreLine *line, const Meaning *meaning, const LinePlayers *players)
{
    if (meaning->kind == MEANS_ROUND)
        return repeats_round(line, meaning);
    return meaning->kind == MEANS_RESULT && repeats_result(line, meaning, players);
}

static void enter_result(Request *request, const Meaning *meaning, LinePlayers players)
{
    if (!admit(request, meaning, &players))
        return;
    Entry entry = entry_of(request->chat.id, &meaning->reading, &players);
    real_table_enter(request, &entry, meaning->reading.day);
}

void line_apply(Request *request, const Meaning *meaning, const LinePlayers *players)
{
    Pad pad;
    LinePlayers added = *players;
    pads_load(request->db, meaning->pad, &pad);
    if (meaning->kind == MEANS_NEW_PAD) {
        begin_pad(request, meaning, *players);
    } else if (meaning->kind == MEANS_RESULT) {
        enter_result(request, meaning, *players);
    } else if (meaning->kind == MEANS_UNDO) {
        scoring_undo(request, pad.id);
    } else if (meaning->kind == MEANS_ROUND && meaning->round.id) {
        fix_round_write(request, pad.id, meaning->round);
    } else if (meaning->kind == MEANS_ROUND) {
        scoring_add_round(request, &pad, meaning->round);
    } else if (admit(request, meaning, &added)) {
        for (int i = 0; i < added.count; i++)
            setting_up_add(request, &pad, added.people[i], typed_as(meaning, i));
    }
}
