#include "bot/book/joining.h"

#include "bot/book/pad.h"
#include "bot/book/refiling.h"
#include "storage/book/tallies.h"
#include "storage/match/tournaments.h"
#include "storage/members.h"

bool joining_stands_alone(Db *db, ChatId chat, PersonId person)
{
    return members_has(db, chat, person) && joins_resolve(db, chat, person) == person;
}

static bool share_a_pad(Db *db, ChatId chat, PersonId one, PersonId other)
{
    g_autoptr(GArray) open = pads_open_in(db, chat);
    for (guint i = 0; i < open->len; i++) {
        Pad pad;
        if (pads_load(db, g_array_index(open, PadId, i), &pad) && pad_place_of(&pad, one) >= 0 &&
            pad_place_of(&pad, other) >= 0)
            return true;
    }
    return false;
}

static bool share_a_tournament(Db *db, ChatId chat, PersonId one, PersonId other)
{
    g_autoptr(GArray) open = tournaments_open_in(db, chat);
    for (guint i = 0; i < open->len; i++) {
        Tournament tournament;
        int found = 0;
        tournaments_load(db, g_array_index(open, TournamentId, i), &tournament);
        for (int j = 0; j < tournament.entrant_count; j++)
            found += tournament.entrants[j].person == one || tournament.entrants[j].person == other;
        if (found > 1)
            return true;
    }
    return false;
}

JoiningStatus joining_status(Db *db, ChatId chat, PersonId person, PersonId kept)
{
    Person joined;
    Person keeper;
    if (person == kept || !joining_stands_alone(db, chat, person) ||
        !joining_stands_alone(db, chat, kept) || !people_load(db, person, &joined) ||
        !people_load(db, kept, &keeper) || (joined.user_id && !keeper.user_id))
        return JOINING_OUT_OF_DATE;
    bool have_met = tallies_have_met(db, chat, person, kept) ||
                    share_a_pad(db, chat, person, kept) ||
                    share_a_tournament(db, chat, person, kept);
    return have_met ? JOINING_HAVE_MET : JOINING_OK;
}

void joining_decide(Bot *bot, Join *join, JoinState state, PersonId by)
{
    join->state = state;
    join->decided_by = by;
    join->decided_at = bot->now;
    joins_save(bot->db, join);
    if (state == JOIN_MADE || state == JOIN_UNDONE)
        refiling_begin(bot->db, join->chat);
}
