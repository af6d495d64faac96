#include "bot/chat/removals/bringing_back.h"

#include "bot/book/refiling.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/corrections/real_match.h"
#include "bot/chat/lobby/opening.h"
#include "bot/chat/pad/pad_posts.h"
#include "bot/chat/pad/pad_words.h"
#include "bot/chat/removals/took_part.h"
#include "bot/chat/table/departure.h"
#include "bot/chat/tournament/leaving.h"
#include "bot/chat/tournament/returning.h"
#include "bot/chat/tournament/standings_scoreboard.h"
#include "bot/match/lobby.h"
#include "bot/match/progress.h"
#include "bot/match/tournament.h"
#include "storage/book/entries.h"
#include "storage/book/imports.h"
#include "storage/book/removals.h"
#include "storage/book/seasons.h"
#include "storage/members.h"

/* From here on, each that is false has changed nothing, and the sender is told why. */
static bool may_undo(Request *request, const Removal *removal)
{
    if (removal_concerns(request->db, removal, request->person.id))
        return true;
    if (removal->kind != REMOVED_ENTRANT)
        return request_is_from_admin(
            request, tr(request->language, "That is for those who took part, or for an admin."));
    /* The tournament would wait for someone who has gone. */
    request_tell(request, tr(request->language, "That is for %s."),
                 label_by_id(AUDIENCE(request), removal->removed_by).text);
    return false;
}

static bool is_gone(Request *request)
{
    request_say(request, N_("That can no longer be brought back."));
    return false;
}

static bool may_reopen_table(Request *request, const Game *game)
{
    if (request->chat.is_private && games_find_open(request->db, game->chat, game->topic)) {
        request_say(
            request,
            N_("A match is already being played here. Finish it first, or end it with /stop."));
        return false;
    }
    return opening_has_room(request, game->chat, game->topic);
}

static void show_reopened_table(Request *request, const Game *game, News news)
{
    show_news(request->bot, game, NEWS_OPENED | news);
    show_table(request->bot, game, SHOW_ANEW);
    for (int i = 0; i < 2 * MAX_SEATS; i++) {
        PersonId person = i % 2 ? game->chairs[i / 2].owner : game->chairs[i / 2].player;
        if (person && !members_load(request->db, game->chat, person).present)
            departure_from_group(request->bot, game->chat, person);
    }
}

static bool bring_back_lobby(Request *request, const Removal *removal)
{
    Game game;
    if (!games_load_closed(request->db, removal->subject, &game))
        return is_gone(request);
    if (!may_reopen_table(request, &game))
        return false;
    show_reopened_table(request, &game, lobby_bring_back(request->bot, &game));
    return true;
}

static bool bring_back_match(Request *request, const Removal *removal)
{
    Game game;
    if (!games_load(request->db, removal->subject, &game) || !game.ended_by)
        return is_gone(request);
    if (!may_reopen_table(request, &game) || !returning_match(request, &game))
        return false;
    posts_retire_endings(request->db, game.id, request->bot->now);
    show_reopened_table(request, &game, progress_bring_back(request->bot, &game));
    returning_unseat_drop_outs(request->bot, game.id);
    return true;
}

static bool bring_back_entrant(Request *request, const Removal *removal)
{
    Tournament tournament;
    if (!tournaments_load(request->db, removal->subject, &tournament) ||
        !returning_entrant(request->bot, &tournament, request_record(request))) {
        request_say(request, N_("That tournament is over."));
        return false;
    }
    standings_show(request->bot, &tournament, SHOW_ANEW);
    return true;
}

static bool bring_back_tournament(Request *request, const Removal *removal)
{
    Tournament tournament;
    if (!tournaments_load(request->db, removal->subject, &tournament) ||
        tournament.stage != STAGE_STOPPED)
        return is_gone(request);
    if (tournaments_find_open(request->db, tournament.chat, tournament.topic)) {
        request_say(request, N_("Another tournament is open here. It must end first."));
        return false;
    }
    tournament_bring_back(request->bot, &tournament);
    tournaments_save(request->db, &tournament);
    standings_show(request->bot, &tournament, SHOW_ANEW);
    for (int i = 0; i < tournament.entrant_count; i++) {
        if (!members_load(request->db, tournament.chat, tournament.entrants[i].person).present)
            leaving_everywhere(request->bot, tournament.chat, tournament.entrants[i].person);
    }
    return true;
}

static bool bring_back_pad(Request *request, const Removal *removal)
{
    RealMatch match = {0};
    Pad *pad = &match.pad;
    if (!pads_load(request->db, removal->subject, pad) || !pad->ended_at)
        return is_gone(request);
    if (!pad_has_room(request, pad->topic) || !returning_pad(request, pad))
        return false;
    pad->ended_at = 0;
    pads_save(request->db, pad);
    pad_show(request, pad);
    return true;
}

static bool bring_back_entry(Request *request, const Removal *removal)
{
    RealMatch match = {0};
    if (!entries_load_taken_out(request->db, removal->chat, removal->subject, &match.entry))
        return is_gone(request);
    entries_bring_back(request->db, &match.entry);
    /* The time zone may have been chosen meanwhile. */
    refiling_do_one(request->db, &request->chat, &match.entry);
    bulletin_refresh(request->bot, removal->chat,
                     ACTION(PAGE_PAD, .pad = (int)pads_find_entry(request->db, match.entry.id)));
    return true;
}

static bool bring_back_round(Request *request, const Removal *removal)
{
    RealMatch match;
    if (!real_match_load(request->db, removal->chat,
                         &ACTION(VERB_NONE, .pad = (int)removal->subject), &match))
        return is_gone(request);
    Pad pad = match.pad;
    PadChange change = pad_restore_round(request->bot, &pad, removal->round, request->person.id);
    if (change == PAD_CHANGED)
        pad_show_change(request, &match.pad, &pad);
    else
        request_tell(request, "%s", pad_refusal(change, request->language));
    return change == PAD_CHANGED;
}

/* What was played since it ended then counts in it too. */
static bool bring_back_season(Request *request, const Removal *removal)
{
    Season season;
    if (!seasons_load(request->db, removal->chat, removal->subject, &season))
        return is_gone(request);
    seasons_reopen(request->db, &season);
    refiling_begin(request->db, removal->chat);
    shared_page_retire(request->bot, removal->chat,
                       ACTION(PAGE_CARD, .season = (int)season.id, .removal = (int)removal->id));
    return true;
}

static bool bring_back_import(Request *request, const Removal *removal)
{
    Import import;
    if (!imports_load(request->db, removal->subject, &import))
        return is_gone(request);
    imports_set_going(request->db, &import, IMPORT_RETURNING);
    return true;
}

void handle_bring_back(Request *request)
{
    static bool (*const BRING_BACK[REMOVAL_KIND_COUNT])(Request *, const Removal *) = {
        [REMOVED_MATCH] = bring_back_match,        [REMOVED_PAD] = bring_back_pad,
        [REMOVED_ENTRY] = bring_back_entry,        [REMOVED_TOURNAMENT] = bring_back_tournament,
        [REMOVED_ROUND] = bring_back_round,        [REMOVED_LOBBY] = bring_back_lobby,
        [REMOVED_BY_CONCEDING] = bring_back_match, [REMOVED_ENTRANT] = bring_back_entrant,
        [REMOVED_SEASON] = bring_back_season,      [REMOVED_IMPORT] = bring_back_import,
    };
    Removal removal;
    bool found = removals_load(request->db, request->chat.id, request->action.removal, &removal);
    if (found && removal.restored_by) {
        request_toast(request, tr(request->language, "It is back already."));
        return;
    }
    if (!found || !removal_can_be_undone(&removal, request->bot->now)) {
        is_gone(request);
        return;
    }
    if (!may_undo(request, &removal) || !BRING_BACK[removal.kind](request, &removal))
        return;
    removal.restored_by = request->person.id;
    removals_save(request->db, &removal);

    /* An entry has no message of its own to come back, and the others had no bulletin. */
    Action page = ACTION(PAGE_REMOVAL, .removal = (int)removal.id);
    if (removal.kind == REMOVED_ENTRY || removal.kind == REMOVED_BY_CONCEDING ||
        removal.kind == REMOVED_SEASON)
        bulletin_show(request->bot, (Bulletin){removal.chat, request->topic, page, NOBODY},
                      SHOW_ANEW);
    else
        bulletin_refresh(request->bot, removal.chat, page);
    menu_dismiss(request);
    request_toast(request, removal.kind == REMOVED_ENTRANT ? tr(request->language, "Welcome back!")
                                                           : tr(request->language, "It is back."));
}
