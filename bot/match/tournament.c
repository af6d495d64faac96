#include "bot/match/tournament.h"

#include "bot/book/calendar.h"
#include "bot/match/fixture.h"
#include "bot/match/real_fixture.h"
#include "bot/match/standings.h"
#include "core/book.h"
#include "storage/match/games.h"
#include "storage/people.h"

Tournament tournament_new(const Chat *chat, int64_t topic, const Rules *rules)
{
    Tournament tournament = {
        .chat = chat->id, .topic = topic, .level = cpu_level_or_usual(chat->level)};
    tournament_set_rules(&tournament, rules);
    return tournament;
}

Rules tournament_rules(const Tournament *tournament)
{
    Rules rules = PRESETS[PRESET_PARTNERSHIP].rules;
    rules_parse(&rules, tournament->rules.text);
    return rules_at_table(&rules, MAX_SEATS);
}

void tournament_set_rules(Tournament *tournament, const Rules *rules)
{
    tournament->rules = rules_spell(rules);
    tournament->book = book_of(rules);
}

bool tournament_is_forgotten(const Tournament *tournament, Instant now)
{
    return tournament->stage == STAGE_LOBBY && now - tournament->changed_at > DAYS(2);
}

int tournament_find(const Tournament *tournament, PersonId person)
{
    for (int i = 0; i < tournament->entrant_count; i++) {
        if (tournament->entrants[i].person == person && !tournament->entrants[i].dropped_out)
            return i;
    }
    return NO_ENTRANT;
}

bool tournament_is_guest(Db *db, const Tournament *tournament, int entrant)
{
    Person person;
    return people_load(db, tournament->entrants[entrant].person, &person) &&
           person_is_guest(&person);
}

GArray *tournament_guests(Db *db, const Tournament *tournament)
{
    GArray *guests = g_array_new(false, false, sizeof(PersonId));
    for (int i = 0; i < tournament->entrant_count; i++) {
        if (tournament_is_guest(db, tournament, i))
            g_array_append_val(guests, tournament->entrants[i].person);
    }
    return guests;
}

void tournament_set_real_tiles(Bot *bot, Tournament *tournament, bool at_real_table)
{
    tournament->at_real_table = at_real_table;
    for (int i = tournament->entrant_count; !at_real_table && i-- > 0;) {
        if (tournament_is_guest(bot->db, tournament, i))
            tournament_withdraw(bot, tournament, tournament->entrants[i].person);
    }
}

bool tournament_sign_up(Tournament *tournament, PersonId person)
{
    if (tournament_find(tournament, person) == NO_ENTRANT &&
        tournament->entrant_count < MAX_ENTRANTS)
        tournament->entrants[tournament->entrant_count++] =
            (Entrant){.written = person, .person = person};
    return tournament_find(tournament, person) != NO_ENTRANT;
}

static void end(Bot *bot, Tournament *tournament, Stage stage)
{
    Chat chat;
    chats_load(bot->db, tournament->chat, &chat);
    tournament->stage = stage;
    tournament->ended_at = bot->now;
    tournament->month = calendar_month(&chat, bot->now);
    tournament->due_at = 0;
}

void tournament_call_off(Bot *bot, Tournament *tournament)
{
    end(bot, tournament, STAGE_STOPPED);
}

void tournament_bring_back(Bot *bot, Tournament *tournament)
{
    tournament->stage = STAGE_PLAYING;
    tournament->ended_at = 0;
    tournament->due_at = bot->now;
}

const Fixture *tournament_first_in_state(const Tournament *tournament, FixtureState state)
{
    for (int i = 0; i < tournament->fixture_count; i++) {
        if (tournament->fixtures[i].state == state)
            return &tournament->fixtures[i];
    }
    return NULL;
}

static bool is_played_out(const Tournament *tournament)
{
    for (int i = 0; i < tournament->fixture_count; i++) {
        if (!fixture_is_settled(&tournament->fixtures[i]))
            return false;
    }
    return true;
}

/* False if it cannot, since another has been opened. */
static bool resume(Bot *bot, Tournament *tournament)
{
    if (tournaments_find_open(bot->db, tournament->chat, tournament->topic))
        return false;
    for (int i = 0; i < tournament->entrant_count; i++)
        tournament->entrants[i].is_winner = false;
    tournament_bring_back(bot, tournament);
    return true;
}

/* For a match that is to be played after all. One that was called off stays so. */
static bool reopen(Bot *bot, Tournament *tournament)
{
    return !tournament->ended_at || !is_played_out(tournament) || resume(bot, tournament);
}

bool tournament_take_back_match(Bot *bot, Tournament *tournament, const Fixture *old)
{
    Fixture *fixture = &tournament->fixtures[old->number];
    bool is_replayed =
        fixture->state == FIXTURE_PLAYED ||
        (fixture->state == FIXTURE_PLAYING && !fixture_can_give_way(bot->db, fixture, old));
    if ((is_replayed && !fixture_is_same_play(fixture, old)) || !reopen(bot, tournament))
        return false;
    fixture->state = FIXTURE_PLAYING;
    fixture->game = old->game;
    fixture->pad = old->pad;
    Game game;
    if (games_load(bot->db, old->game, &game))
        fixture_read_seats(fixture, &game);
    if (!tournament->ended_at)
        tournament->due_at = bot->now;
    return true;
}

const Fixture *tournament_find_obstacle(Db *db, const Tournament *tournament, int number)
{
    const Fixture *wanted = &tournament->fixtures[number];
    for (int i = 0; i < tournament->fixture_count; i++) {
        const Fixture *other = &tournament->fixtures[i];
        if (fixture_clashes(tournament, other, wanted) &&
            (tournament->ended_at || !fixture_can_give_way(db, other, wanted)))
            return other;
    }
    return NULL;
}

void tournament_withdraw(Bot *bot, Tournament *tournament, PersonId person)
{
    int number = tournament_find(tournament, person);
    if (number == NO_ENTRANT)
        return;
    if (tournament->stage == STAGE_PLAYING) {
        tournament->entrants[number].dropped_out = true;
        tournament->due_at = bot->now;
        return;
    }
    for (tournament->entrant_count--; number < tournament->entrant_count; number++)
        tournament->entrants[number] = tournament->entrants[number + 1];
    if (tournament->entrant_count == 0)
        tournament_call_off(bot, tournament);
}

bool tournament_start(Bot *bot, Tournament *tournament)
{
    Schedule schedule = schedule_for(tournament->entrant_count, tournament->partnering);
    if (!schedule.count)
        return false;
    for (int i = 0; i < schedule.count; i++)
        tournament->fixtures[i] = (Fixture){.number = i, .pairing = schedule.pairings[i]};
    tournament->fixture_count = schedule.count;
    tournament->stage = STAGE_PLAYING;
    tournament->due_at = bot->now;
    return true;
}

bool tournament_settle(Bot *bot, Tournament *tournament, int fixture, bool play_again)
{
    if (fixture >= tournament->fixture_count ||
        tournament->fixtures[fixture].state != FIXTURE_CUT_SHORT)
        return false;
    tournament->fixtures[fixture].state = play_again ? FIXTURE_WAITING : FIXTURE_SKIPPED;
    tournament->due_at = bot->now;
    return true;
}

bool tournament_return(Bot *bot, Tournament *tournament, PersonId person)
{
    int number = tournament_find_ever(tournament, person);
    if (number == NO_ENTRANT)
        return false;
    Tournament after = *tournament;
    after.entrants[number].dropped_out = false;
    for (int i = 0; i < after.fixture_count; i++) {
        /* It was skipped because only robots were left to play it. */
        Fixture *fixture = &after.fixtures[i];
        if (fixture->state != FIXTURE_SKIPPED || fixture_people(&after, fixture) != 1U << number)
            continue;
        if (!reopen(bot, &after))
            return false;
        fixture->state = FIXTURE_WAITING;
    }
    if (after.ended_at)
        return false;
    after.due_at = bot->now;
    *tournament = after;
    return true;
}

static void crown(Bot *bot, Tournament *tournament)
{
    Standings standings = standings_of(tournament);
    bool any = false;
    for (int i = 0; i < tournament->entrant_count; i++)
        tournament->entrants[i].is_winner = false;
    /* A correction has reopened it, and the next tournament keeps this one from going on. */
    if (tournament_first_in_state(tournament, FIXTURE_PLAYING))
        return;
    for (int i = 0; i < standings.count && standings.rows[i].place == 1 && standings.rows[i].won;
         i++) {
        int first = standings.rows[i].entrant;
        for (int j = first;
             j < MIN(first + standings_row_size(tournament), tournament->entrant_count); j++) {
            tournament->entrants[j].is_winner = !tournament->entrants[j].dropped_out;
            any |= tournament->entrants[j].is_winner;
        }
    }
    if (!tournament->ended_at)
        end(bot, tournament, any ? STAGE_FINISHED : STAGE_STOPPED);
}

/* True if one of them has just been cut short. */
static bool take_in_results(Bot *bot, Tournament *tournament)
{
    bool needs_decision = false;
    for (int i = 0; i < tournament->fixture_count; i++) {
        Fixture *fixture = &tournament->fixtures[i];
        FixtureState before = fixture->state;
        fixture_read(bot->db, tournament, fixture);
        needs_decision |= fixture->state == FIXTURE_CUT_SHORT && before != FIXTURE_CUT_SHORT;
    }
    return needs_decision;
}

/* The first whose four are free, or -1. */
static int next_to_deal(const Tournament *tournament)
{
    unsigned busy = tournament_who_plays(tournament);
    for (int i = 0; i < tournament->fixture_count; i++) {
        const Fixture *fixture = &tournament->fixtures[i];
        if (fixture->state == FIXTURE_WAITING && !(fixture_people(tournament, fixture) & busy))
            return i;
    }
    return -1;
}

unsigned tournament_who_plays(const Tournament *tournament)
{
    unsigned people = 0;
    for (int i = 0; i < tournament->fixture_count; i++) {
        if (tournament->fixtures[i].state == FIXTURE_PLAYING)
            people |= fixture_people(tournament, &tournament->fixtures[i]);
    }
    return people;
}

static News start(Bot *bot, Tournament *tournament, Fixture *fixture, Game *game)
{
    Rules rules = tournament_rules(tournament);
    fixture->absent = fixture_drop_outs(tournament) | tournament_who_plays(tournament);
    fixture->state = FIXTURE_PLAYING;
    if (!tournament->at_real_table)
        return fixture_deal(bot, tournament, fixture, &rules, game);
    real_fixture_open(bot, tournament, fixture, rules.target);
    return NO_NEWS;
}

void tournament_renew_pad(Bot *bot, Tournament *tournament, Fixture *fixture)
{
    fixture->state = FIXTURE_WAITING;
    fixture->pad = 0;
    if (fixture_people(tournament, fixture))
        start(bot, tournament, fixture, NULL);
}

/* False if no match has to wait for an older one. */
static bool make_way(Db *db, Tournament *tournament, TournamentStep *step)
{
    for (int i = 0; i < tournament->fixture_count; i++) {
        Fixture *fixture = &tournament->fixtures[i];
        for (int j = 0; j < tournament->fixture_count; j++) {
            const Fixture *other = &tournament->fixtures[j];
            if (!fixture_clashes(tournament, fixture, other) ||
                !fixture_can_give_way(db, fixture, other))
                continue;
            step->gave_way = *fixture;
            *fixture = (Fixture){.number = i, .pairing = fixture->pairing};
            return true;
        }
    }
    return false;
}

void tournament_go_on(Bot *bot, Tournament *tournament, TournamentStep *step)
{
    *step = (TournamentStep){.needs_decision = take_in_results(bot, tournament)};
    /* A correction at the real table has undone one of its results. */
    if (tournament->ended_at && !is_played_out(tournament))
        resume(bot, tournament);
    if (!tournament->ended_at && make_way(bot->db, tournament, step))
        return;
    int number = tournament->ended_at ? -1 : next_to_deal(tournament);
    if (number < 0) {
        tournament->due_at = 0;
        if (tournament->ended_at || is_played_out(tournament))
            crown(bot, tournament);
        else
            step->needs_decision |= !tournament_who_plays(tournament);
        return;
    }
    Fixture *fixture = &tournament->fixtures[number];
    step->news = start(bot, tournament, fixture, &step->game);
    step->pad = fixture->pad;
}
