#include "bot/match/real_fixture.h"

#include "bot/book/calendar.h"
#include "bot/book/pad.h"
#include "storage/book/entries.h"

/* The seat of each of a pad's players. */
static const Seat SIDE_BY_SIDE[MAX_SEATS] = {0, 2, 1, 3};

static PersonId player_at(const Tournament *tournament, const Fixture *fixture, Seat seat)
{
    int number = fixture->pairing.entrants[seat];
    return number == NO_ENTRANT || fixture->absent & 1U << number
               ? THE_GUEST
               : tournament->entrants[number].person;
}

void real_fixture_open(Bot *bot, const Tournament *tournament, Fixture *fixture, int target)
{
    Pad pad = {.chat = tournament->chat,
               .topic = tournament->topic,
               .has_begun = true,
               .book = tournament->book,
               .target = target,
               .typed_side = NO_SIDE,
               .changed_at = bot->now};
    for (int i = 0; i < MAX_SEATS; i++) {
        /* Two entrants may have been joined into one person since they signed up. */
        if (!pad_add_player(bot->db, &pad, player_at(tournament, fixture, SIDE_BY_SIDE[i]), ""))
            pad_add_player(bot->db, &pad, THE_GUEST, "");
    }
    pads_save(bot->db, &pad);
    fixture->pad = pad.id;
    fixture->entry = 0;
}

/* Which of the entry's two sides is the fixture's first, going by anyone who is in both. */
static Side first_side_in(const Entry *entry, const Tournament *tournament, const Fixture *fixture)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        int number = fixture->pairing.entrants[seat];
        for (Side side = 0; side < 2 && number != NO_ENTRANT; side++) {
            Team team = entry->sides[side].team;
            PersonId person = tournament->entrants[number].person;
            if (team.first == person || team.second == person)
                return (side + seat) % 2;
        }
    }
    return 0;
}

static bool is_in_entry(const Entry *entry, PersonId person)
{
    for (Side side = 0; side < entry->side_count; side++) {
        if (entry->sides[side].team.first == person || entry->sides[side].team.second == person)
            return true;
    }
    return false;
}

/* Whoever neither its pad nor its entry names is absent. One that it lacks is blank. */
static void read_players(const Tournament *tournament, Fixture *fixture, const Pad *pad,
                         const Entry *entry)
{
    fixture->absent = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        int number = fixture->pairing.entrants[seat];
        if (number == NO_ENTRANT)
            continue;
        PersonId person = tournament->entrants[number].person;
        if (pad_place_of(pad, person) < 0 && !is_in_entry(entry, person))
            fixture->absent |= 1U << number;
    }
}

void real_fixture_read(Db *db, const Tournament *tournament, Fixture *fixture)
{
    Pad pad;
    Entry entry;
    bool has_pad = pads_load(db, fixture->pad, &pad);
    if (has_pad)
        fixture->entry = pad.entry;
    bool has_entry = entries_load(db, tournament->chat, fixture->entry, &entry);
    if (has_pad || has_entry)
        read_players(tournament, fixture, has_pad ? &pad : &(Pad){0},
                     has_entry ? &entry : &(Entry){0});
    if (has_entry && entry.winner != NO_SIDE) {
        Side first = first_side_in(&entry, tournament, fixture);
        fixture->state = FIXTURE_PLAYED;
        fixture->winner = entry.winner == first ? 0 : 1;
        fixture->score[0] = entry.sides[first].score;
        fixture->score[1] = entry.sides[1 - first].score;
    } else if (has_pad && !pad.ended_at) {
        fixture->state = FIXTURE_PLAYING;
    } else if (fixture->state == FIXTURE_PLAYING || fixture->state == FIXTURE_PLAYED) {
        fixture->state = FIXTURE_CUT_SHORT;
    }
}

static bool is_result_of(Db *db, const Chat *chat, const Entry *entry, const Pad *pad)
{
    Team red = team_of(pad->players[0].person, pad->players[1].person);
    Team blue = team_of(pad->players[2].person, pad->players[3].person);
    Side red_side = team_equals(entry->sides[0].team, red) ? 0 : 1;
    return entry->side_count == 2 && team_equals(entry->sides[red_side].team, red) &&
           team_equals(entry->sides[1 - red_side].team, blue) && pads_is_blank(db, pad->id) &&
           calendar_date(chat, entry->ended_at) >= calendar_date(chat, pad->changed_at);
}

bool real_fixture_take_result(Bot *bot, const Chat *chat, const Entry *entry, Pad *pad)
{
    g_autoptr(GArray) open = pads_open_in(bot->db, chat->id);
    for (guint i = 0; i < open->len; i++) {
        Fixture found;
        Tournament tournament;
        if (!pads_load(bot->db, g_array_index(open, PadId, i), pad) ||
            !tournaments_find_fixture(bot->db, pad->id, &found) ||
            !is_result_of(bot->db, chat, entry, pad) ||
            !tournaments_load(bot->db, found.tournament, &tournament))
            continue;
        Fixture *fixture = &tournament.fixtures[CLAMP(found.number, 0, MAX_FIXTURES - 1)];
        fixture->pad = 0;
        fixture->entry = entry->id;
        tournaments_save(bot->db, &tournament);
        tournaments_set_due(bot->db, tournament.id, bot->now);
        return true;
    }
    return false;
}

bool real_fixture_replays(const Tournament *tournament, const Fixture *fixture, const Pad *pad)
{
    bool is_same =
        fixture->pad > pad->id && pad->book == tournament->book && pad->player_count == MAX_SEATS;
    for (int i = 0; is_same && i < MAX_SEATS; i++)
        is_same = pad->players[i].person == player_at(tournament, fixture, SIDE_BY_SIDE[i]);
    return is_same;
}

static Seat scheduled_seat(const Tournament *tournament, const Fixture *fixture, PersonId person)
{
    int number = tournament_find_ever(tournament, person);
    return number == NO_ENTRANT ? NO_SEAT : pairing_seat_of(&fixture->pairing, number);
}

bool real_fixture_may_name(const Tournament *tournament, const Fixture *fixture, const Pad *players,
                           int place, PersonId person)
{
    Seat own = scheduled_seat(tournament, fixture, person);
    bool tells_the_sides = false;
    for (int i = 0; i < players->player_count; i++) {
        PersonId other = players->players[i].person;
        Seat seat = scheduled_seat(tournament, fixture, other);
        bool are_partners = i / 2 == place / 2;
        if (i == place)
            continue;
        if (other == person && person != THE_GUEST)
            return false;
        if (seat != NO_SEAT && own != NO_SEAT && are_partners != (seat_partner(seat) == own))
            return false;
        tells_the_sides |= seat != NO_SEAT;
    }
    return tells_the_sides;
}
