#include "bot/chat/tournament/fixture_posts.h"

#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/pad/pad_posts.h"
#include "bot/match/fixture.h"
#include "bot/match/tournament.h"

void fixture_discard(Bot *bot, const Tournament *tournament, const Fixture *fixture)
{
    Pad pad;
    if (pads_load(bot->db, fixture->pad, &pad)) {
        pad_discard(bot, &pad);
        return;
    }
    posts_retire_game(bot->db, fixture->game, bot->now);
    games_delete(bot->db, fixture->game);
    bot_note_change(bot, (TableChange){.whole_chat = tournament->chat});
    /* A table that is left alone loses its number. */
    show_new_names(bot, tournament->chat);
}

/* They are on it and have gone, or they could be and are in no other. */
static bool is_outdated(const Tournament *tournament, const Fixture *fixture, int entrant)
{
    unsigned them = 1U << entrant;
    if (tournament->entrants[entrant].dropped_out)
        return fixture_people(tournament, fixture) & them;
    return pairing_seat_of(&fixture->pairing, entrant) != NO_SEAT &&
           !(tournament_who_plays(tournament) & them);
}

void fixture_renew_pads(Bot *bot, Tournament *tournament, int entrant)
{
    for (int i = 0; i < tournament->fixture_count; i++) {
        Fixture *fixture = &tournament->fixtures[i];
        Pad pad;
        if (fixture->state != FIXTURE_PLAYING || !is_outdated(tournament, fixture, entrant) ||
            !pads_load(bot->db, fixture->pad, &pad) || pad.ended_at ||
            !pads_is_blank(bot->db, pad.id))
            continue;
        pad_discard(bot, &pad);
        tournament_renew_pad(bot, tournament, fixture);
        if (fixture->pad)
            scoreboard_show(bot, tournament->chat, tournament->topic,
                            ACTION(PAGE_PAD, .pad = (int)fixture->pad), SHOW_ANEW);
    }
}
