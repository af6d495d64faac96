#include "bot/chat/lobby/opening.h"

#include "bot/chat/common/commands.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/rule_words.h"
#include "bot/chat/common/show.h"
#include "bot/match/lobby.h"
#include "storage/members.h"

/* False, with a word to the sender, if the rules make no sense at this table. */
static bool adopt_rules(Request *request, const Rules *rules, RulesError error)
{
    if (error != RULES_OK) {
        request_tell(request, "%s", rule_words_error(error, request->language));
        return false;
    }
    if (!lobby_set_rules(&request->game, rules)) {
        request_say(request, N_("The draw game is for two or three, and four are seated."));
        return false;
    }

    return true;
}

/* The table's choices are also the group's for next time. */
static void save_lobby(Request *request, Showing showing)
{
    Game *game = &request->game;
    request_show(request, lobby_save(request->bot, game));
    request->chat.rules = rules_spell(&game->match.rules);
    request->chat.level = game->level;
    chats_save(request->db, &request->chat);
    if (showing != SHOW_IN_PLACE)
        show_table(request->bot, game, showing);
}

static bool adopt_typed_rules(Request *request, Rules rules)
{
    g_autofree char *words = command_ascii_digits(request->words);
    RulesError error = rules_parse(&rules, words);
    return adopt_rules(request, &rules, error);
}

/* `model` gives the rules, the level and who sits where. */
static void open_lobby(Request *request, const Game *model)
{
    if (!lobby_has_room(request->bot)) {
        request_say(request,
                    N_("I have as many tables open as my host allows. Please try again later."));
        return;
    }
    request->game = lobby_new(request->bot, request->chat.id, request->topic, model);
    if (adopt_typed_rules(request, model->match.rules))
        save_lobby(request, SHOW_WITH_ALERT);
}

/* With a table already open, that one comes to the bottom of the chat instead. */
static bool bring_open_table(Request *request)
{
    Game *game = &request->game;
    if (!games_load(request->db, games_find_open(request->db, request->chat.id, request->topic),
                    game))
        return false;
    if (game->stage == STAGE_PLAYING) {
        request_tell_and_offer(
            request,
            tr(request->language,
               "A match is already being played here. Finish it first, or end it with /stop."),
            tr(request->language, "Show the table"), ACTION(VERB_BOARD, .key = game->key));
        return true;
    }
    PersonId sender = request->person.id;
    Seat free_seat = lobby_free_seat(game);
    if (sender && free_seat != NO_SEAT && chairs_played_by(game->chairs, sender) == NO_SEAT)
        lobby_sit(game, free_seat, sender, request->bot->now);
    if (*request->words && chairs_played_by(game->chairs, sender) == NO_SEAT)
        request_say(request,
                    N_("A table is already open here, and only those seated choose its rules."));
    else if (adopt_typed_rules(request, game->match.rules))
        save_lobby(request, SHOW_ANEW);
    return true;
}

void handle_new(Request *request)
{
    Game model = {.level = request->chat.level, .match.rules = lobby_usual_rules(&request->chat)};
    model.chairs[0].owner = request->person.id;
    if (!bring_open_table(request))
        open_lobby(request, &model);
}

void handle_rematch(Request *request)
{
    Game model = request->game;
    /* Only someone who played may seat the others again. */
    if (chairs_owned_by(model.chairs, request->person.id) == NO_SEAT)
        handle_new(request);
    else if (!bring_open_table(request))
        open_lobby(request, &model);
}

static void choose(Request *request, const Rules *rules, RulesError error)
{
    if (!adopt_rules(request, rules, error))
        return;
    save_lobby(request, SHOW_IN_PLACE);
    menu_redraw(request);
    request_toast(request, rule_words_summary(rules, request->language).text);
}

void handle_rule(Request *request)
{
    Rules rules = request->game.match.rules;
    RulesError error = rules_parse(&rules, request->action.word);
    choose(request, &rules, error);
}

void handle_target(Request *request)
{
    Rules rules = request->game.match.rules;
    RulesError error = rules_choose_target(&rules, request->action.points);
    choose(request, &rules, error);
}

void handle_level(Request *request)
{
    if (request->action.level >= CPU_LEVEL_COUNT) {
        request_refuse_button(request);
        return;
    }
    request->game.level = (CpuLevel)request->action.level;
    save_lobby(request, SHOW_IN_PLACE);
    request_toast(request, rule_words_level(request->game.level, request->language));
}

void handle_deal(Request *request)
{
    Game *game = &request->game;
    request_show(request, lobby_deal(request->bot, game));
    /* After a typed command, the lobby may be far up the chat. */
    if (!request_is_tap(request))
        show_table(request->bot, game, SHOW_ANEW);
}
