#include "bot/match/pad.h"

#include <string.h>

#include "bot/match/calendar.h"
#include "storage/entries.h"

bool pad_can_begin(const Pad *pad)
{
    bool has_name = false;
    for (int i = 0; i < pad->player_count; i++)
        has_name |= pad->players[i] != THE_GUEST;
    return has_name && pad_sides(pad) >= 2 && pad->player_count % pad_team_size(pad) == 0;
}

bool pad_add_player(Pad *pad, PersonId person)
{
    for (int i = 0; i < pad->player_count; i++) {
        if (pad->players[i] == person && person != THE_GUEST)
            return false;
    }
    if (pad_sides(pad) == MAX_ENTRY_SIDES)
        return false;
    pad->players[pad->player_count++] = person;
    return true;
}

Book pad_book(bool in_pairs, bool six_love, Book preferred)
{
    if (six_love)
        return in_pairs ? BOOK_SIX_LOVE : BOOK_DRAW;
    if (preferred == BOOK_FIVES || preferred == BOOK_FIVES_IN_PAIRS)
        return in_pairs ? BOOK_FIVES_IN_PAIRS : BOOK_FIVES;
    if (book_has_pairs(preferred) == in_pairs && book_has_points(preferred))
        return preferred;
    return in_pairs ? BOOK_PARTNERS : BOOK_DRAW_PLAYED_ON;
}

Book pad_next_book(Book book)
{
    Book next = book;
    do {
        next = (next + 1) % BOOK_COUNT;
    } while (book_has_pairs(next) != book_has_pairs(book) || !book_has_points(next));
    return next;
}

static int best_rival(const int score[MAX_ENTRY_SIDES], Side side)
{
    int best = 0;
    for (Side other = 0; other < MAX_ENTRY_SIDES; other++)
        best = other == side ? best : MAX(best, score[other]);
    return best;
}

/* In six-love, a win against a side that is on a run only puts everyone back to nothing. */
static void score_round(const Pad *pad, int score[MAX_ENTRY_SIDES], PadRound round)
{
    if (book_has_points(pad->book))
        score[round.side] += round.points;
    else if (best_rival(score, round.side) == 0)
        score[round.side]++;
    else
        memset(score, 0, MAX_ENTRY_SIDES * sizeof *score);
}

Entry pad_sum(const Pad *pad, const GArray *rounds)
{
    Entry entry = {
        .chat = pad->chat, .book = pad->book, .winner = NO_SIDE, .side_count = pad_sides(pad)};
    bool has_points = book_has_points(pad->book);
    int score[MAX_ENTRY_SIDES] = {0};
    int behind[MAX_ENTRY_SIDES] = {0};
    for (guint i = 0; i < rounds->len; i++) {
        PadRound round = g_array_index(rounds, PadRound, i);
        if (round.side == NO_SIDE)
            continue;
        EntrySide *won = &entry.sides[round.side];
        won->rounds++;
        won->best_round = MAX(won->best_round, round.points);
        score_round(pad, score, round);
        for (Side side = 0; side < entry.side_count; side++)
            behind[side] = MAX(behind[side], best_rival(score, side) - score[side]);
    }
    for (Side side = 0; side < entry.side_count; side++) {
        const PersonId *players = &pad->players[side * pad_team_size(pad)];
        entry.sides[side].team = team_of(players[0], pad_team_size(pad) == 2 ? players[1] : NOBODY);
        entry.sides[side].score = score[side];
        if (score[side] < (has_points ? pad->target : SIX_LOVE_RUN))
            continue;
        entry.winner = side;
        entry.comeback = has_points ? behind[side] : 0;
        entry.shut_out = has_points && rounds->len > 1 && best_rival(score, side) == 0;
    }
    return entry;
}

static void enter(Bot *bot, Pad *pad, Entry *entry, PersonId by)
{
    Chat chat;
    chats_load(bot->db, pad->chat, &chat);
    entry->added_by = by;
    entry->ended_at = pad->ended_at = bot->now;
    entry->month = calendar_month(&chat, bot->now);
    entries_add(bot->db, entry);
    pad->entry = entry->id;
}

bool pad_add_round(Bot *bot, Pad *pad, PadRound round, PersonId by)
{
    g_autoptr(GArray) rounds = pads_rounds(bot->db, pad->id);
    if (rounds->len >= MAX_PAD_ROUNDS)
        return false;
    if (!book_has_points(pad->book))
        round.points = 0;
    pads_add_round(bot->db, pad->id, round);
    g_array_append_val(rounds, round);
    Entry entry = pad_sum(pad, rounds);
    if (entry.winner != NO_SIDE)
        enter(bot, pad, &entry, by);
    pad->typist = by;
    pad->typed_side = NO_SIDE;
    pads_save(bot->db, pad);
    return true;
}

bool pad_undo(Bot *bot, Pad *pad, PersonId by)
{
    Entry entry;
    if (!pads_drop_last_round(bot->db, pad->id))
        return false;
    if (entries_load(bot->db, pad->chat, pad->entry, &entry))
        entries_remove(bot->db, &entry);
    pad->entry = pad->ended_at = 0;
    pad->typist = by;
    pad->typed_side = NO_SIDE;
    pads_save(bot->db, pad);
    return true;
}
