#include "bot/book/streak.h"

#include "bot/book/calendar.h"
#include "storage/members.h"
#include "storage/puzzles.h"

/* A tap that comes during a shorter one is answered just after it. */
#define LEAST_DOWNTIME MINUTES(5)

int streak_today(Db *db, const Chat *chat, Instant now)
{
    Chat clock = *chat;
    Person person;
    if (chat->is_private && !*chat->quiet.zone && people_find(db, chat->telegram_id, &person)) {
        g_autoptr(GArray) groups = members_groups_of(db, person.id);
        for (guint i = 0; i < groups->len && !*clock.quiet.zone; i++)
            chats_load(db, g_array_index(groups, ChatId, i), &clock);
    }
    return calendar_date(&clock, now);
}

static bool stands_on(const Streak *streak, int date)
{
    return streak->kept_until >= calendar_add_days(date, -1);
}

int streak_length(Db *db, const Chat *chat, Instant now)
{
    Streak streak = puzzles_load_streak(db, chat->id);
    return stands_on(&streak, streak_today(db, chat, now)) ? streak.length : 0;
}

void streak_tend(Db *db, const Chat *chat, Instant now)
{
    int today = streak_today(db, chat, now);
    Streak streak = puzzles_load_streak(db, chat->id);
    g_autoptr(GArray) solvers = puzzles_solvers(db, chat->id, today);
    if (!solvers->len || streak.solved_on >= today)
        return;
    streak.length = stands_on(&streak, today) ? streak.length + 1 : 1;
    streak.solved_on = today;
    streak.kept_until = MAX(streak.kept_until, today);
    puzzles_save_streak(db, &streak);
}

void streak_excuse_downtime(Db *db, Instant since, Instant now)
{
    if (now - since < LEAST_DOWNTIME)
        return;
    /* A chat's date is within a day of UTC's, and its streak may date from the day before. */
    g_autoptr(GArray) streaks =
        puzzles_streaks_since(db, calendar_date(&(Chat){0}, since - DAYS(2)));
    for (guint i = 0; i < streaks->len; i++) {
        Streak *streak = &g_array_index(streaks, Streak, i);
        Chat chat;
        if (!chats_load(db, streak->chat, &chat) ||
            !stands_on(streak, streak_today(db, &chat, since)))
            continue;
        streak->kept_until = MAX(streak->kept_until, streak_today(db, &chat, now));
        puzzles_save_streak(db, streak);
    }
}
