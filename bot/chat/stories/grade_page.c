#include "bot/chat/stories/grade_page.h"

#include <math.h>

#include "bot/chat/common/menu.h"
#include "bot/match/coach/grading.h"
#include "storage/match/grades.h"

/* What the robots give away in the partnership game: see `make measure-grades`. */
static const double ROBOTS_LOSE[CPU_LEVEL_COUNT] = {3.0, 1.4, 0.1};

enum { FEWEST_CHOICES = 10, CLEAR_ERRORS = 2 };

static const char *const MISTAKES[MISTAKE_COUNT] = {
    [MISTAKE_FREES_OPPONENT] = N_("missing a chance to make an opponent pass"),
    [MISTAKE_STRANDS_SELF] = N_("leaving yourself without a move"),
    [MISTAKE_STRANDS_PARTNER] = N_("leaving your partner without a move"),
    [MISTAKE_BLOCK] = N_("misjudging when to block the game"),
    [MISTAKE_KEEPS_WEIGHT] = N_("keeping doubles and heavy tiles too long"),
    [MISTAKE_POINTS_IN_PLAY] =
        N_("missing the points that are scored in play, or giving them away"),
};

void grade_page_button(Canvas *canvas)
{
    screen_row_button(canvas->screen, tr(canvas->language, "How well did I play?"),
                      ACTION(PAGE_GRADE));
}

void handle_grade(Request *request)
{
    grading_ask(request->bot, request->person.id);
    menu_open(request);
}

void grade_page_refresh(Bot *bot)
{
    if (!grades_find_pending(bot->db, &(StoredGrade){0}))
        posts_want_page(bot->db, action_spell(ACTION(PAGE_GRADE)).text, bot->now);
}

static Phrase figure(double points, const Language *language)
{
    int tenths = (int)lround(10 * points);
    /* Translators: a number with one decimal. */
    return phrase(tr(language, "%d.%d"), tenths / 10, tenths % 10);
}

static bool tells_something(const Stretch *stretch)
{
    return stretch->matches >= FEWEST_MATCHES_GRADED && stretch->grade.choices >= FEWEST_CHOICES;
}

static void say_trend(Canvas *canvas, const Grade *latest, const Grade *before)
{
    const Language *language = canvas->language;
    double change = grade_mean(latest) - grade_mean(before);
    bool is_clear = fabs(change) > CLEAR_ERRORS * hypot(grade_error(latest), grade_error(before));
    screen_line(canvas->screen,
                !is_clear ? tr(language, "Before that it was %s. The difference could be chance.")
                : change < 0
                    ? tr(language, "Before that it was %s. You are getting better!")
                    : tr(language, "Before that it was %s. You have played better than this."),
                figure(grade_mean(before), language).text);
}

static void say_report(Canvas *canvas, const Report *report)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    const Grade *grade = &report->latest.grade;
    screen_line(screen, tr(language, "Points given away for each real choice: %s"),
                phrase_bold(figure(grade_mean(grade), language).text).text);
    screen_line(screen, tr(language, "Matches: %d · choices: %d"), report->latest.matches,
                grade->choices);
    if (tells_something(&report->before))
        say_trend(canvas, grade, &report->before.grade);
    screen_gap(screen);
    Mistake mistake = grade_commonest_mistake(grade);
    if (mistake != MISTAKE_COUNT)
        screen_line(screen, tr(language, "Your commonest slip: %s."),
                    tr(language, MISTAKES[mistake]));
    else
        screen_say(screen, N_("No one kind of slip stands out."));
    screen_gap(screen);
    if (game_is_for_partners_only(report->game))
        screen_line(
            screen,
            tr(language, "The easy robot gives away %s, the normal one %s, and the expert %s."),
            figure(ROBOTS_LOSE[CPU_EASY], language).text,
            figure(ROBOTS_LOSE[CPU_NORMAL], language).text,
            figure(ROBOTS_LOSE[CPU_EXPERT], language).text);
    screen_say(
        screen,
        N_("It is my estimate, from what you could see. Moves with a hint are left out. Only you see this."));
}

void render_grade(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    Report report = grading_report(canvas->db, canvas->viewer.id);
    screen_title(screen, "%s", tr(canvas->language, "How well did I play?"));
    screen->is_pending = report.is_pending;
    if (report.is_pending)
        screen_say(screen, N_("I am going over your last matches. It can take a minute."));
    else if (tells_something(&report.latest))
        say_report(canvas, &report);
    else if (report.latest.matches >= FEWEST_MATCHES_GRADED)
        screen_say(screen, N_("You have made too few choices without a hint for me to tell."));
    else
        screen_line(
            screen,
            tr(canvas->language,
               "I can tell once you have finished five matches of one game with me, for points. So far: %d."),
            report.latest.matches);
    screen_back_and_close(screen, canvas->on_web ? ACTION(VERB_NONE) : ACTION(PAGE_ME));
}
