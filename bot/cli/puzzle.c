#include "bot/cli/puzzle.h"

#include <stdio.h>
#include <sysexits.h>

#include "bot/book/calendar.h"
#include "bot/cli/options.h"
#include "bot/host/runtime/system.h"
#include "core/notation.h"
#include "core/puzzle/daily.h"

/* As calendar_day_number() gives it. */
static int read_day(const char *text)
{
    if (!text)
        return calendar_day_number(calendar_date(&(Chat){0}, system_now()));
    g_autofree char *noon = g_strconcat(text, "T12:00:00Z", NULL);
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(noon, NULL);
    return time ? calendar_day_number(
                      (g_date_time_get_year(time) * 100 + g_date_time_get_month(time)) * 100 +
                      g_date_time_get_day_of_month(time))
                : 0;
}

static void print_puzzle(const Puzzle *puzzle)
{
    const Round *round = &puzzle->round;
    printf("hand=%s leader=%d played=", notation_of_tiles(round->hands[SOLVER_SEAT]).text,
           round->leader);
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        printf("%s%s", i ? "," : "",
               turn_lays_tile(turn) ? notation_of_move(turn->move).text : "pass");
    }
    printf(" answer=%s\n", notation_of_move(puzzle->answer).text);
}

int puzzle_main(int argc, char **argv)
{
    g_autofree char *day = NULL;
    const GOptionEntry flags[] = {{"day", 0, 0, G_OPTION_ARG_STRING, &day,
                                   "Such as 2027-01-01; today in UTC unless given", "DATE"},
                                  {0}};
    Options options = {
        .summary = "Print a day's puzzle with its answer, in the words of the engine protocol.",
        .use = OPTIONS_ALONE,
        .extra = flags};
    g_autoptr(GError) error = NULL;
    if (!options_parse(&options, argc, argv, &error))
        return options_misused("puzzle", error->message);
    int number = read_day(day);
    if (!number)
        return options_misused("puzzle", "--day takes a date such as 2027-01-01");
    Puzzle puzzle = daily_puzzle(number);
    print_puzzle(&puzzle);
    return EX_OK;
}
