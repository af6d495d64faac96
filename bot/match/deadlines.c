#include "bot/match/deadlines.h"

#include "bot/host/access.h"
#include "bot/match/chairs.h"
#include "bot/match/on_web.h"
#include "bot/match/quiet.h"
#include "bot/match/robots.h"
#include "storage/members.h"

/* Someone who acted this recently is taken to be looking at the chat. */
#define LIVE_FOR MINUTES(5)
/* An edit makes no sound, so a turn that began with one gets its notice after this. */
#define NOTICE_AFTER MINUTES(4)
/* At most this is added to a time limit that ran out in the night. */
#define MORNING_GRACE HOURS(1)
#define STALLED_AFTER MINUTES(30)
#define OVERDUE_AFTER DAYS(1)
#define OVERDUE_IN_A_PAUSE DAYS(30)

enum { MAX_REMINDERS = 3 };

/* The people whom a table waits for: two while either partner may lead. */
typedef struct {
    Chat chat;
    Person people[2];
    int count;
    Seat cpu_seat; /* the seat that a CPU player is to move for without waiting, or NO_SEAT */
} Awaited;

static Awaited find_awaited(Bot *bot, const Game *game)
{
    Awaited awaited = {.cpu_seat = NO_SEAT};
    const Round *round = &game->round;
    chats_load(bot->db, game->chat, &awaited.chat);
    /* In a group that is no longer allowed nobody can move, so the table waits for nobody. */
    if (!awaited.chat.is_private && !access_allows(bot, &awaited.chat) &&
        game->chairs[round->turn].player)
        return awaited;
    for (Seat seat = 0; seat < game->match.seats && awaited.count < 2; seat++) {
        if (round_awaits(round, seat) && game->chairs[seat].player)
            people_load(bot->db, game->chairs[seat].player, &awaited.people[awaited.count++]);
    }
    if (awaited.count == 0 ||
        (awaited.people[0].plays_only_move && round_moves(round, round->turn).count == 1)) {
        awaited.count = 0;
        awaited.cpu_seat = round->turn;
    }
    return awaited;
}

bool deadlines_is_overdue(const Game *game, Seat seat, Instant now)
{
    Instant waited = game->wait.clock_from ? now - game->wait.clock_from : 0;
    if (!game->chairs[seat].player)
        return false;
    if (game->paused)
        return waited >= OVERDUE_IN_A_PAUSE;
    return round_awaits(&game->round, seat) && waited >= OVERDUE_AFTER;
}

/* When the first of them is next awake. */
static Instant awake_from(const Awaited *awaited, Instant at)
{
    Instant first = NEVER;
    for (int i = 0; i < awaited->count; i++)
        first = MIN(first, quiet_end(quiet_hours_of(&awaited->people[i], &awaited->chat), at));
    return first;
}

/* Someone who plays alone keeps nobody waiting, and is left in peace. Someone who has lent their
 * seat to a CPU player is still waiting for the match to go on. */
static bool keeps_others_waiting(const Game *game, const Awaited *awaited)
{
    int owners = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        owners += game->chairs[seat].owner != NOBODY;
    return awaited->count > 0 && owners > 1 && !game->paused;
}

static bool is_awaited_on_web(const Bot *bot, const Game *game, const Awaited *awaited)
{
    for (int i = 0; i < awaited->count; i++) {
        if (on_web(bot, game->id, awaited->people[i].id))
            return true;
    }
    return false;
}

static Instant notice_due(const Bot *bot, const Game *game, const Awaited *awaited)
{
    const Wait *wait = &game->wait;
    int first_reminder = awaited->chat.reminder_minutes;
    if (!keeps_others_waiting(game, awaited) ||
        wait->notices > (first_reminder ? MAX_REMINDERS : 0))
        return NEVER;
    Instant due = wait->notices <= 0
                      ? wait->shown_at + NOTICE_AFTER
                      : wait->noticed_at + MINUTES(first_reminder) * (1 << (wait->notices - 1));
    /* Some apps close the page without a word, so its silence is the only sign. */
    Instant left_page = 0;
    for (int i = 0; i < awaited->count; i++)
        left_page = MAX(left_page, presence_until(bot->presence, game->id, awaited->people[i].id));
    if (wait->notices <= 0 && left_page > wait->shown_at)
        due = MIN(due, left_page);
    Instant earliest = is_awaited_on_web(bot, game, awaited) ? left_page : bot->now;
    return awake_from(awaited, MAX(due, earliest));
}

/* The clock starts when they are awake, and runs out only when they are awake and have had time to
 * answer a notice. After two laps of the table with no person's move, nobody is there, and it
 * stops. */
static Instant time_out_due(const Bot *bot, const Game *game, const Awaited *awaited)
{
    Instant patience = MINUTES(awaited->chat.patience_minutes);
    bool knows = game->wait.notices || is_awaited_on_web(bot, game, awaited);
    if (!patience || !knows || !keeps_others_waiting(game, awaited) ||
        game->moves_timed_out >= chairs_people(game->chairs) * 2)
        return NEVER;
    Instant due = awake_from(awaited, game->wait.clock_from) + patience;
    Instant morning = awake_from(awaited, due);
    if (morning > due)
        due = morning + MIN(patience, MORNING_GRACE);
    due = MAX(due, game->wait.noticed_at + NOTICE_AFTER);
    return awake_from(awaited, MAX(due, bot->now));
}

static Instant stall_due(const Game *game, const Awaited *awaited)
{
    if (!keeps_others_waiting(game, awaited) || game->wait.stall >= STALL_OVERDUE)
        return NEVER;
    return game->wait.clock_from + (game->wait.stall == STALL_NONE ? STALLED_AFTER : OVERDUE_AFTER);
}

/* Of two partners who may lead, the clock never moves for one who is asleep. */
static Seat seat_awake(const Bot *bot, const Game *game, const Awaited *awaited)
{
    int awake = quiet_may_disturb(&awaited->people[0], &awaited->chat, bot->now) ? 0 : 1;
    return chairs_played_by(game->chairs, awaited->people[awake].id);
}

int deadlines_people_to_tell(Bot *bot, const Game *game, Person people[2])
{
    Awaited awaited = find_awaited(bot, game);
    int count = 0;
    for (int i = 0; i < awaited.count && keeps_others_waiting(game, &awaited); i++) {
        if (quiet_may_disturb(&awaited.people[i], &awaited.chat, bot->now))
            people[count++] = awaited.people[i];
    }
    return count;
}

bool deadlines_is_looking(Bot *bot, ChatId chat, PersonId person)
{
    Instant acted_at = members_load(bot->db, chat, person).acted_at;
    return ABS(bot->now - acted_at) < LIVE_FOR; /* the clock may have been set back */
}

static bool anyone_is_looking(Bot *bot, const Awaited *awaited)
{
    for (int i = 0; i < awaited->count; i++) {
        if (deadlines_is_looking(bot, awaited->chat.id, awaited->people[i].id))
            return true;
    }
    return false;
}

/* The page shows a position at once, so a robot need not wait for the chat. A move that is made for
 * a person waits until that person has been shown it. */
static bool think_for_web(Bot *bot, Game *game, const Awaited *awaited)
{
    if (awaited->cpu_seat == NO_SEAT || game->paused || game->wait.thinking)
        return false;
    PersonId player = game->chairs[awaited->cpu_seat].player;
    if (player ? !on_web(bot, game->id, player) : !on_web_anyone(bot, game->id, game->chairs))
        return false;
    game->wait = (Wait){.shown_at = bot->now, .clock_from = bot->now};
    robots_think(bot, game, awaited->cpu_seat, BY_CPU);
    return true;
}

void deadlines_web_opened(Bot *bot, Game *game)
{
    if (game->stage != STAGE_PLAYING)
        return;
    Awaited awaited = find_awaited(bot, game);
    if (think_for_web(bot, game, &awaited))
        games_save(bot->db, game);
}

bool deadlines_robot_may_hurry(Bot *bot, const Game *game)
{
    const Round *round = &game->round;
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        if (round_awaits(round, seat) && game->chairs[seat].player)
            return false;
    }
    return !game->paused && !round_is_over(round) && bot->is_short_of_messages &&
           bot->is_short_of_messages(bot, game->chat);
}

News deadlines_begin_turn(Bot *bot, Game *game)
{
    if (deadlines_robot_may_hurry(bot, game)) {
        deadlines_continue_run(bot, game);
        return NEWS_TURN;
    }
    Awaited awaited = find_awaited(bot, game);
    game->wait = (Wait){
        .notice_due = keeps_others_waiting(game, &awaited) && !anyone_is_looking(bot, &awaited) &&
                      !is_awaited_on_web(bot, game, &awaited) &&
                      awake_from(&awaited, bot->now) == bot->now,
    };
    think_for_web(bot, game, &awaited);
    games_save(bot->db, game);
    return game->wait.notice_due ? NEWS_TURN | NEWS_NOTICE : NEWS_TURN;
}

void deadlines_continue_run(Bot *bot, Game *game)
{
    game->wait = (Wait){.shown_at = bot->now, .clock_from = bot->now};
    robots_think_on(bot, game);
    games_save(bot->db, game);
}

static bool is_on_the_clock(const Game *game)
{
    const Wait *wait = &game->wait;
    return game->stage == STAGE_PLAYING && !game->paused && wait->shown_at && !wait->thinking &&
           !wait->notice_due;
}

void deadlines_schedule(Bot *bot, Game *game)
{
    Instant next = NEVER;
    if (game->damaged) {
        next = bot->now;
    } else if (is_on_the_clock(game)) {
        Awaited awaited = find_awaited(bot, game);
        Instant notice = notice_due(bot, game, &awaited);
        Instant time_out = time_out_due(bot, game, &awaited);
        Instant stall = stall_due(game, &awaited);
        next = awaited.cpu_seat != NO_SEAT ? bot->now : MIN(MIN(notice, time_out), stall);
    }
    game->wait.wake_at = next == NEVER ? 0 : next;
    games_save(bot->db, game);
}

void deadlines_position_shown(Bot *bot, Game *game, NoticeState notice)
{
    Wait *wait = &game->wait;
    if (!wait->shown_at)
        wait->shown_at = wait->clock_from = bot->now;
    wait->notice_due = notice == NOTICE_ON_ITS_WAY;
    if (notice == NOTICE_GIVEN) {
        wait->notices++;
        wait->noticed_at = bot->now;
    }
    deadlines_schedule(bot, game);
}

void deadlines_notice_again(Bot *bot, Game *game)
{
    game->wait.notices = 0;
    game->wait.notice_due = true;
    deadlines_schedule(bot, game);
}

News deadlines_wake(Bot *bot, Game *game)
{
    News news = NO_NEWS;
    if (is_on_the_clock(game)) {
        Awaited awaited = find_awaited(bot, game);
        if (awaited.cpu_seat != NO_SEAT)
            robots_think(bot, game, awaited.cpu_seat, BY_CPU);
        else if (time_out_due(bot, game, &awaited) <= bot->now)
            robots_think(bot, game, seat_awake(bot, game, &awaited), BY_THE_CLOCK);
        else if (notice_due(bot, game, &awaited) <= bot->now)
            news = game->wait.notices > 0 ? NEWS_NOTICE | NEWS_REMINDER : NEWS_NOTICE;
        for (; stall_due(game, &awaited) <= bot->now; news |= NEWS_STALL)
            game->wait.stall++;
    }
    game->wait.notice_due |= (news & NEWS_NOTICE) != 0;
    deadlines_schedule(bot, game);
    return news;
}

NudgeStatus deadlines_nudge_status(Bot *bot, const Game *game, PersonId by)
{
    Person awake[2];
    if (game_awaits(game, by))
        return NUDGE_ONESELF;
    if (game->wait.stall == STALL_NONE)
        return NUDGE_NOT_YET;
    if (game->wait.nudged_by)
        return NUDGE_USED;
    return deadlines_people_to_tell(bot, game, awake) ? NUDGE_OK : NUDGE_AT_NIGHT;
}

News deadlines_nudge(Bot *bot, Game *game, PersonId by)
{
    if (deadlines_nudge_status(bot, game, by) != NUDGE_OK)
        return NO_NEWS;
    game->wait.nudged_by = by;
    game->wait.notice_due = true;
    game->wait.notices = MAX(game->wait.notices - 1, 0); /* it takes the place of no reminder */
    deadlines_schedule(bot, game);
    return NEWS_TURN | NEWS_NOTICE;
}
