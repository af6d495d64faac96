#include "bot/chat/tournament/list_pages.h"

#include "bot/chat/common/words/rule_words.h"
#include "bot/chat/lobby/rule_choice.h"
#include "bot/chat/tournament/entrant_words.h"
#include "bot/match/tournament.h"

void render_tournament_options(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Tournament tournament;
    if (!entrant_words_load(canvas, &tournament))
        return;
    int id = (int)tournament.id;
    Rules rules = tournament_rules(&tournament);
    bool fixed = tournament.partnering == PARTNERS_FIXED;
    screen_title(screen, "%s · %s", tr(language, "Tournament"), tr(language, "Options"));
    screen_line(screen, "%s", rule_words_summary(&rules, language).text);
    g_autoptr(GArray) guests = tournament_guests(canvas->db, &tournament);
    if (guests->len)
        screen_say(screen, N_("Guests can play only with real dominoes."));
    rule_choice_buttons(canvas, &rules, ACTION(PAGE_TOURNAMENT_GAME, .tournament = id),
                        ACTION(PAGE_TOURNAMENT_LENGTH, .tournament = id));
    /* Translators: partners change from match to match. Up to 16 characters. */
    screen_choice(screen, tr(language, "Rotating"), !fixed,
                  ACTION(VERB_PARTNERING, .tournament = id));
    screen_choice(screen, tr(language, "Fixed pairs"), fixed,
                  ACTION(VERB_PARTNERING, .tournament = id, .on = true));
    screen_switch(screen, tr(language, "With real dominoes"), tournament.at_real_table,
                  ACTION(VERB_REAL_TILES, .tournament = id, .on = !tournament.at_real_table));
    screen_row(screen);
    screen_way_back(screen, tr(language, "Done"), ACTION(VERB_CLOSE));
}

static bool load_choice(Canvas *canvas, RuleChoice *choice)
{
    Tournament tournament;
    if (!entrant_words_load(canvas, &tournament))
        return false;
    int id = (int)tournament.id;
    *choice = (RuleChoice){.rules = tournament_rules(&tournament),
                           .people = MAX_SEATS,
                           .needs_partners = true,
                           .rule = ACTION(VERB_TOURNAMENT_RULE, .tournament = id),
                           .target = ACTION(VERB_MATCH_LENGTH, .tournament = id),
                           .back = ACTION(PAGE_TOURNAMENT_OPTIONS, .tournament = id)};
    return true;
}

void render_tournament_game(Canvas *canvas)
{
    RuleChoice choice;
    if (load_choice(canvas, &choice))
        rule_choice_of_game(canvas, &choice);
}

void render_tournament_length(Canvas *canvas)
{
    RuleChoice choice;
    if (load_choice(canvas, &choice))
        rule_choice_of_length(canvas, &choice);
}

void render_other_rules(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Tournament tournament;
    if (!entrant_words_load(canvas, &tournament))
        return;
    int id = (int)tournament.id;
    Rules chosen = tournament_rules(&tournament);
    Rules asked = chosen;
    rules_parse(&asked, canvas->post->text);
    screen_line(screen, tr(language, "%s, a tournament is already being set up:"),
                label_of(AUDIENCE(canvas), &canvas->viewer).text);
    screen_title(screen, "%s", rule_words_summary(&chosen, language).text);
    screen_say(screen, N_("Join it as it is, or change it for everyone to this?"));
    screen_title(screen, "%s", rule_words_summary(&asked, language).text);
    screen_row_button(screen, tr(language, "Join it as it is"),
                      ACTION(VERB_SIGN_UP, .tournament = id))
        ->stands_out = true;
    screen_row_button(screen, tr(language, "Join, and change it"),
                      ACTION(VERB_SIGN_UP_AND_CHANGE, .tournament = id));
    screen_back_and_close(screen, ACTION(VERB_NONE));
}
