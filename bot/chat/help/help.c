#include "bot/chat/help/help.h"

#include "bot/chat/common/input/commands.h"
#include "bot/chat/table/touch_table.h"
#include "storage/match/tournaments.h"

static bool has_table(const Canvas *canvas)
{
    return games_find_open(canvas->db, canvas->chat.id, canvas->post->topic) != 0;
}

/* A private chat holds one table, and a group several. */
static void play_buttons(Canvas *canvas, bool offers_another)
{
    const Language *language = canvas->language;
    if (has_table(canvas))
        screen_row_button(canvas->screen, tr(language, "Show the table"), ACTION(VERB_BOARD))
            ->stands_out = true;
    if (!has_table(canvas) || offers_another)
        screen_row_button(canvas->screen, tr(language, "New game"), ACTION(VERB_NEW))->stands_out =
            !has_table(canvas);
}

void render_welcome(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    bool is_private = canvas->chat.is_private;
    screen_title(screen, "%s", tr(language, "Hello! Shall we play dominoes?"));
    if (!is_private)
        screen_say(
            screen,
            N_("I deal, show the table and keep the score. Play a match in an evening, or over weeks."));
    else
        screen_say(screen, N_("Here you can play with robots."));
    if (is_private && canvas->bot->username)
        screen_say(
            screen,
            N_("To play with your family, add me to your group. When it is your turn there, I will tell you here."));
    play_buttons(canvas, !is_private);
    if (is_private && canvas->bot->username)
        screen_button(screen, tr(language, "My tables"), ACTION(PAGE_GAMES));
    screen_button(screen, tr(language, "Score"), ACTION(PAGE_SCORE));
    screen_row(screen);
    screen_button(screen, tr(language, "How to play"), ACTION(PAGE_HELP));
    screen_button(screen, phrase("🌐 %s", tr(language, "Language")).text,
                  ACTION(PAGE_LANGUAGE, .scope = SCOPE_ME));
    screen_row(screen);
    screen_button(screen, tr(language, "🧩 Puzzle"), ACTION(VERB_PUZZLE));
    screen_button(screen, tr(language, "More"), ACTION(PAGE_EXTRAS));
    if (is_private)
        touch_table_button(canvas);
    if (!is_private && canvas->viewer.id)
        screen_way_back(screen, tr(language, "Close"), ACTION(VERB_CLOSE));
}

static void other_ways_to_play(Canvas *canvas)
{
    TournamentId open = tournaments_find_open(canvas->db, canvas->chat.id, canvas->post->topic);
    screen_row(canvas->screen);
    if (!canvas->chat.is_private)
        screen_button(canvas->screen, tr(canvas->language, "Tournament"),
                      open ? ACTION(PAGE_TOURNAMENT, .tournament = (int)open)
                           : ACTION(VERB_TOURNAMENT));
    /* Translators: it keeps the score at a real table, round by round. */
    screen_button(canvas->screen, tr(canvas->language, "Score pad"), ACTION(VERB_PAD));
    screen_row(canvas->screen);
}

void render_extras(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    if (!canvas->chat.is_private)
        screen_say(screen, N_("A tournament is for 4 to 12 people."));
    screen_say(screen, N_("The score pad is for when you play with real dominoes."));
    other_ways_to_play(canvas);
    screen_button(screen, tr(language, "Who is who"), ACTION(PAGE_WHO));
    screen_button(screen, tr(language, "Settings"), ACTION(PAGE_SETTINGS));
    if (canvas->bot->readers)
        screen_row_button(screen, tr(language, "Bring in an old notebook"), ACTION(PAGE_IMPORTS));
    if (canvas_is_for_host(canvas))
        screen_row_button(screen, tr(language, "Hosting"), ACTION(PAGE_HOST));
    screen_back_and_close(screen, ACTION(PAGE_WELCOME));
}

void render_help(Canvas *canvas)
{
    static const char *const STEPS[] = {
        N_("Tap New game. Everyone taps ✋ Join, then someone taps ▶️ Deal."),
        N_("Tap 👀 My tiles. Only you see them."),
        N_("On your turn, tap your tile under the table."),
    };
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(language, "How to play"));
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++) {
        const char *step = STEPS[i];
        if (canvas->chat.is_private && i < 2)
            step = i ? N_("Your tiles are below the table.") : N_("Tap New game, then Deal.");
        screen_line(screen, "%zu. %s", i + 1, tr(language, step));
    }
    screen_say(screen, N_("Take your time: the table waits."));
    play_buttons(canvas, false);
    GameView game = game_view_load(
        canvas->bot, games_only_open(canvas->db, canvas->chat.id, canvas->post->topic), NOBODY);
    screen_button(screen, tr(language, "Rules"), ACTION(PAGE_RULES, .key = game.key));
    screen_button(screen, tr(language, "Commands"), ACTION(PAGE_COMMANDS));
    other_ways_to_play(canvas);
    screen_back_and_close(screen, ACTION(PAGE_WELCOME));
}

void render_commands(Canvas *canvas)
{
    screen_title(canvas->screen, "%s", tr(canvas->language, "If you like typing"));
    for (const Command *command = COMMANDS; command->name; command++) {
        if (command_is_listed(command, canvas->chat.is_private))
            screen_line(canvas->screen, "%s · %s",
                        phrase_left_to_right(phrase("/%s", command->name).text).text,
                        tr(canvas->language, command->description));
    }
    screen_back_and_close(canvas->screen, ACTION(PAGE_HELP));
}
