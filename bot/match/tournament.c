#include "bot/match/tournament.h"

#include "bot/book/calendar.h"
#include "bot/match/lobby.h"
#include "bot/match/real_fixture.h"
#include "bot/match/standings.h"
#include "core/book.h"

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

bool tournament_take_back_match(Bot *bot, Tournament *tournament, const Game *game)
{
    Fixture *fixture = &tournament->fixtures[CLAMP(game->fixture, 0, MAX_FIXTURES - 1)];
    if (fixture->game != game->id || !reopen(bot, tournament))
        return false;
    fixture->state = FIXTURE_PLAYING;
    return true;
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
        tournament->fixtures[i] = (Fixture){.pairing = schedule.pairings[i]};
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

/* Bit n is set if entrant n is to play in it in person. */
static unsigned people_in(const Tournament *tournament, const Fixture *fixture)
{
    unsigned people = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        int entrant = fixture->pairing.entrants[seat];
        if (entrant != NO_ENTRANT && !tournament->entrants[entrant].dropped_out)
            people |= 1U << entrant;
    }
    return people;
}

bool tournament_return(Bot *bot, Tournament *tournament, PersonId person)
{
    int number = 0;
    while (number < tournament->entrant_count && tournament->entrants[number].person != person)
        number++;
    if (number == tournament->entrant_count)
        return false;
    Tournament after = *tournament;
    after.entrants[number].dropped_out = false;
    for (int i = 0; i < after.fixture_count; i++) {
        /* It was skipped because only robots were left to play it. */
        Fixture *fixture = &after.fixtures[i];
        if (fixture->state != FIXTURE_SKIPPED || people_in(&after, fixture) != 1U << number)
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

static unsigned who_dropped_out(const Tournament *tournament)
{
    unsigned people = 0;
    for (int i = 0; i < tournament->entrant_count; i++)
        people |= (unsigned)tournament->entrants[i].dropped_out << i;
    return people;
}

static void take_in_result(Bot *bot, const Tournament *tournament, Fixture *fixture)
{
    Game game;
    if (tournament->at_real_table) {
        real_fixture_read(bot->db, tournament, fixture);
    } else if (fixture->state == FIXTURE_PLAYING &&
               (!games_load(bot->db, fixture->game, &game) || game.ended_at)) {
        fixture->state = game.stage == STAGE_FINISHED ? FIXTURE_PLAYED : FIXTURE_CUT_SHORT;
        fixture->winner = game.match.winner;
        fixture->score[0] = game.match.score[0];
        fixture->score[1] = game.match.score[1];
    }
    /* Robots do not play by themselves. */
    bool is_to_come = fixture->state == FIXTURE_WAITING || fixture->state == FIXTURE_CUT_SHORT;
    if (is_to_come && !people_in(tournament, fixture))
        fixture->state = FIXTURE_SKIPPED;
}

static News deal(Bot *bot, Tournament *tournament, int number, Game *game)
{
    Fixture *fixture = &tournament->fixtures[number];
    Rules rules = tournament_rules(tournament);
    News news = NO_NEWS;
    *game =
        lobby_new(bot, tournament->chat, tournament->topic, &(Game){.level = tournament->level});
    game->tournament = tournament->id;
    game->fixture = number;
    game->robots = MAX_SEATS;
    lobby_set_rules(game, &rules);
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        int entrant = fixture->pairing.entrants[seat];
        if (entrant == NO_ENTRANT || tournament->entrants[entrant].dropped_out)
            continue;
        lobby_sit(game, seat, tournament->entrants[entrant].person, bot->now);
        news |= NEWS_SEATED(seat);
    }
    news |= lobby_open(bot, game, 0);
    fixture->game = game->id;
    return news | lobby_deal(bot, game);
}

static void crown(Bot *bot, Tournament *tournament)
{
    Standings standings = standings_of(tournament);
    bool any = false;
    for (int i = 0; i < tournament->entrant_count; i++)
        tournament->entrants[i].is_winner = false;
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
        take_in_result(bot, tournament, fixture);
        if (fixture->state == FIXTURE_PLAYED && before != FIXTURE_PLAYED)
            fixture->absent = who_dropped_out(tournament);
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
        if (fixture->state == FIXTURE_WAITING && !(people_in(tournament, fixture) & busy))
            return i;
    }
    return -1;
}

unsigned tournament_who_plays(const Tournament *tournament)
{
    unsigned people = 0;
    for (int i = 0; i < tournament->fixture_count; i++) {
        if (tournament->fixtures[i].state == FIXTURE_PLAYING)
            people |= people_in(tournament, &tournament->fixtures[i]);
    }
    return people;
}

void tournament_go_on(Bot *bot, Tournament *tournament, TournamentStep *step)
{
    *step = (TournamentStep){.needs_decision = take_in_results(bot, tournament)};
    /* A correction at the real table has undone one of its results. */
    if (tournament->ended_at && !is_played_out(tournament))
        resume(bot, tournament);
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
    fixture->state = FIXTURE_PLAYING;
    if (tournament->at_real_table)
        real_fixture_open(bot, tournament, fixture, tournament_rules(tournament).target);
    else
        step->news = deal(bot, tournament, number, &step->game);
    step->pad = fixture->pad;
}
