#include "bot/book/pad.h"

#include <string.h>

#include "bot/book/calendar.h"
#include "bot/book/ladder.h"
#include "storage/book/entries.h"
#include "storage/book/joins.h"
#include "storage/book/removals.h"

bool pad_can_begin(const Pad *pad)
{
    bool has_name = false;
    for (int i = 0; i < pad->player_count; i++)
        has_name |= pad->players[i].person != THE_GUEST;
    return has_name && pad_sides(pad) >= 2 && pad->player_count % pad_team_size(pad) == 0;
}

int pad_place_of(const Pad *pad, PersonId person)
{
    for (int i = 0; i < pad->player_count; i++) {
        if (pad->players[i].person == person)
            return i;
    }
    return -1;
}

bool pad_add_player(Db *db, Pad *pad, PersonId person, const char *typed)
{
    PadPlayer player = {person, joins_resolve(db, pad->chat, person), ""};
    g_strlcpy(player.typed, typed, sizeof player.typed);
    if ((person != THE_GUEST && pad_place_of(pad, player.person) >= 0) ||
        pad_sides(pad) == MAX_ENTRY_SIDES)
        return false;
    pad->players[pad->player_count++] = player;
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

static int goal_of(const Pad *pad)
{
    return book_has_points(pad->book) ? pad->target : SIX_LOVE_RUN;
}

Entry pad_sum(const Pad *pad, const GArray *rounds)
{
    Entry entry = {
        .chat = pad->chat, .book = pad->book, .winner = NO_SIDE, .side_count = pad_sides(pad)};
    int score[MAX_ENTRY_SIDES] = {0};
    int behind[MAX_ENTRY_SIDES] = {0};
    for (guint i = 0; i < rounds->len; i++) {
        PadRound round = g_array_index(rounds, PadRound, i);
        if (round.side == NO_SIDE || round.side >= entry.side_count)
            continue;
        EntrySide *won = &entry.sides[round.side];
        won->rounds++;
        won->best_round = MAX(won->best_round, round.points);
        score_round(pad, score, round);
        for (Side side = 0; side < entry.side_count; side++)
            behind[side] = MAX(behind[side], best_rival(score, side) - score[side]);
        if (entry.winner == NO_SIDE && score[round.side] >= goal_of(pad))
            entry.winner = round.side;
    }
    for (Side side = 0; side < entry.side_count; side++) {
        const PadPlayer *players = &pad->players[side * pad_team_size(pad)];
        PersonId partner = pad_team_size(pad) == 2 ? players[1].written : NOBODY;
        entry.sides[side].written = team_of(players[0].written, partner);
        entry.sides[side].score = score[side];
    }
    if (entry.winner != NO_SIDE && book_has_points(pad->book)) {
        entry.comeback = behind[entry.winner];
        entry.shut_out =
            pad->target != ONE_ROUND && rounds->len > 1 && best_rival(score, entry.winner) == 0;
    }
    return entry;
}

static bool is_sound(const Pad *pad, const Entry *sum)
{
    for (Side side = 0; side < sum->side_count && sum->winner != NO_SIDE; side++) {
        int winners = sum->sides[sum->winner].score;
        if (winners < goal_of(pad) || (side != sum->winner && sum->sides[side].score >= winners))
            return false;
    }
    return true;
}

static void enter(Bot *bot, Pad *pad, Entry *entry, PersonId by)
{
    Chat chat;
    chats_load(bot->db, pad->chat, &chat);
    entry->added_by = by;
    entry->ended_at = pad->played_at ? pad->played_at : bot->now;
    entry->month = calendar_month(&chat, entry->ended_at);
    entries_add(bot->db, entry);
    ladder_keep_up(bot->db, pad->chat);
    pad->entry = entry->id;
    pad->ended_at = bot->now;
}

static void enter_again(Db *db, const Entry *before, Entry *entry)
{
    entry->id = before->id;
    entry->added_by = before->added_by;
    entry->ended_at = before->ended_at;
    entry->month = before->month;
    entry->day = before->day;
    entries_replace(db, entry);
}

/* A match of an earlier day keeps its date for when it ends again. */
static void reopen(Bot *bot, Pad *pad, const Entry *entry)
{
    entries_remove(bot->db, entry);
    pad->played_at = bot->now - entry->ended_at > HOURS(12) ? entry->ended_at : 0;
    pad->entry = pad->ended_at = 0;
}

PadChange pad_amend(Bot *bot, Pad *pad, PersonId by)
{
    g_autoptr(GArray) rounds = pads_rounds(bot->db, pad->id);
    Entry sum = pad_sum(pad, rounds);
    if (!is_sound(pad, &sum))
        return PAD_WON_EARLIER;
    Entry entered;
    if (!entries_load(bot->db, pad->chat, pad->entry, &entered)) {
        if (sum.winner != NO_SIDE)
            enter(bot, pad, &sum, by);
    } else if (sum.winner != NO_SIDE) {
        enter_again(bot->db, &entered, &sum);
    } else {
        reopen(bot, pad, &entered);
    }
    pad->typist = by;
    pad->typed_side = NO_SIDE;
    pad->revision++;
    pad->changed_at = bot->now;
    pads_save(bot->db, pad);
    return PAD_CHANGED;
}

PadChange pad_write_round(Bot *bot, Pad *pad, PadRound round, PersonId by)
{
    PadRound before;
    bool is_new = !pads_load_round(bot->db, pad->id, round.id, &before);
    if (is_new && pads_count_rounds(bot->db, pad->id) >= MAX_PAD_ROUNDS)
        return PAD_FULL;
    if (!book_has_points(pad->book) || round.side == NO_SIDE)
        round.points = 0;
    pads_save_round(bot->db, pad->id, round);
    /* A new round is only added to an open pad, which has no winner yet. */
    PadChange change = pad_amend(bot, pad, by);
    if (change != PAD_CHANGED && !is_new)
        pads_save_round(bot->db, pad->id, before);
    return change;
}

static PadChange set_removed(Bot *bot, Pad *pad, int64_t round, bool is_removed, PersonId by)
{
    pads_set_round_removed(bot->db, round, is_removed);
    PadChange change = pad_amend(bot, pad, by);
    if (change != PAD_CHANGED)
        pads_set_round_removed(bot->db, round, !is_removed);
    return change;
}

PadChange pad_remove_round(Bot *bot, Pad *pad, int64_t round, PersonId by)
{
    PadChange change = set_removed(bot, pad, round, true, by);
    if (change == PAD_CHANGED)
        removals_save(bot->db, &(Removal){.chat = pad->chat,
                                          .kind = REMOVED_ROUND,
                                          .subject = pad->id,
                                          .round = round,
                                          .removed_by = by,
                                          .removed_at = bot->now});
    return change;
}

PadChange pad_restore_round(Bot *bot, Pad *pad, int64_t round, PersonId by)
{
    if (pads_count_rounds(bot->db, pad->id) >= MAX_PAD_ROUNDS)
        return PAD_FULL;
    return set_removed(bot, pad, round, false, by);
}

bool pad_would_repeat(Db *db, const Pad *pad, PadRound round, PersonId by, Instant now)
{
    g_autoptr(GArray) rounds = pads_rounds(db, pad->id);
    if (!rounds->len || pad->typist == by || now - pad->changed_at > SAME_MOMENT)
        return false;
    PadRound last = g_array_index(rounds, PadRound, rounds->len - 1);
    return last.side == round.side && last.points == round.points;
}
