#include "bot/chat/help/help.h"

#include "bot/chat/common/input/commands.h"

void render_welcome(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(language, "Hello! Shall we play dominoes?"));
    if (!canvas->chat.is_private) {
        screen_say(
            screen,
            N_("I deal, show the table and keep the score. Play a match in an evening, or over weeks."));
    } else {
        screen_say(screen, N_("Here you can play with robots."));
        if (canvas->bot->username)
            screen_say(
                screen,
                N_("To play with your family, add me to your group. When it is your turn there, I will tell you here."));
    }
    screen_button(screen, tr(language, "New game"), ACTION(VERB_NEW))->stands_out = true;
    if (canvas->chat.is_private && canvas->bot->username)
        screen_button(screen, tr(language, "My tables"), ACTION(PAGE_GAMES));
    screen_row(screen);
    screen_button(screen, tr(language, "How to play"), ACTION(PAGE_HELP));
    screen_button(screen, phrase("🌐 %s", tr(language, "Language")).text,
                  ACTION(PAGE_LANGUAGE, .scope = SCOPE_GROUP));
    screen_row(screen);
    if (canvas_is_for_host(canvas))
        screen_button(screen, tr(language, "Hosting"), ACTION(PAGE_HOST));
}

void render_help(Canvas *canvas)
{
    static const char *const STEPS[] = {
        N_("Tap New game. Everyone who wants to play taps Join, then someone taps Deal."),
        N_("Tap My tiles to see your hand. Nobody else can see it."),
        N_("On your turn, tap your tile under the table. The buttons show every tile that would fit, so they give nothing away."),
        N_("Take your time: the table waits. More has the score, the rules and the settings."),
    };
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_title(screen, "%s", tr(language, "How to play"));
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++)
        screen_line(screen, "%zu. %s", i + 1, tr(language, STEPS[i]));

    screen_gap(screen);
    screen_title(screen, "%s", tr(language, "If you like typing"));
    for (const Command *command = COMMANDS; command->name; command++) {
        if (command_is_listed(command, canvas->chat.is_private))
            screen_line(screen, "%s · %s",
                        phrase_left_to_right(phrase("/%s", command->name).text).text,
                        tr(language, command->description));
    }
    GameView game = game_view_load(
        canvas->bot, games_only_open(canvas->db, canvas->chat.id, canvas->post->topic), NOBODY);
    if (games_find_open(canvas->db, canvas->chat.id, canvas->post->topic))
        screen_button(screen, tr(language, "Show the table"), ACTION(VERB_BOARD, .key = game.key));
    else
        screen_button(screen, tr(language, "New game"), ACTION(VERB_NEW));
    screen_button(screen, tr(language, "Rules"), ACTION(PAGE_RULES, .key = game.key));
    screen_row(screen);
    if (!canvas->chat.is_private)
        screen_button(screen, tr(language, "Tournament"), ACTION(VERB_TOURNAMENT));
    screen_button(screen, tr(language, "Score pad"), ACTION(VERB_PAD));
    screen_back_and_close(screen, ACTION(VERB_NONE));
}
