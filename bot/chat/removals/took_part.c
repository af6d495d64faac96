#include "bot/chat/removals/took_part.h"

#include "bot/chat/corrections/real_match.h"
#include "bot/match/chairs.h"
#include "bot/match/tournament.h"
#include "storage/book/entries.h"
#include "storage/book/imports.h"
#include "storage/book/joins.h"

static bool took_part(Db *db, const Removal *removal, PersonId person)
{
    Game game;
    Tournament tournament;
    Import import;
    RealMatch match = {0};
    switch (removal->kind) {
    case REMOVED_LOBBY:
        return games_load_closed(db, removal->subject, &game) && chairs_hold(game.chairs, person);
    case REMOVED_MATCH:
    case REMOVED_BY_CONCEDING:
        return games_load(db, removal->subject, &game) && chairs_hold(game.chairs, person);
    case REMOVED_TOURNAMENT:
        return tournaments_load(db, removal->subject, &tournament) &&
               tournament_find_ever(&tournament, joins_resolve(db, removal->chat, person)) !=
                   NO_ENTRANT;
    case REMOVED_PAD:
        return pads_load(db, removal->subject, &match.pad) &&
               real_match_took_part(db, &match, person);
    case REMOVED_ENTRY:
        return entries_load_taken_out(db, removal->chat, removal->subject, &match.entry) &&
               real_match_took_part(db, &match, person);
    case REMOVED_ROUND:
        /* Anyone may write on a pad that is open. */
        return real_match_load(db, removal->chat, &ACTION(VERB_NONE, .pad = (int)removal->subject),
                               &match) &&
               (!match.entry.id || real_match_took_part(db, &match, person));
    case REMOVED_SEASON:
        return true; /* it is the whole group's */
    case REMOVED_IMPORT:
        return imports_load(db, removal->subject, &import) &&
               (import.person == person || imports_had_player(db, import.id, person));
    default:
        return false;
    }
}

bool removal_concerns(Db *db, const Removal *removal, PersonId person)
{
    return removal->removed_by == person || took_part(db, removal, person);
}
