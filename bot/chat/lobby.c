#include "bot/chat/lobby.h"

#include "bot/chat/commands.h"
#include "bot/chat/flow.h"
#include "bot/chat/menu.h"
#include "bot/chat/screens/rule_words.h"
#include "bot/chat/show.h"
#include "storage/members.h"

/* Too many to guess, and short enough for a button. */
enum { KEY_BITS = 46 };

Rules lobby_usual_rules(const Chat *chat)
{
    Rules rules = PRESETS[PRESET_PARTNERSHIP].rules;
    rules_parse(&rules, chat->rules.text);
    return rules;
}

/* The draw game has no teams, so its players close ranks. */
static void close_gaps(Game *game)
{
    Seat filled = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Chair chair = game->chairs[seat];
        game->chairs[seat] = (Chair){0};
        if (chair.player)
            game->chairs[filled++] = chair;
    }
}

/* False, with a word to the sender, if the rules make no sense at this table. */
static bool adopt_rules(Request *request, const Rules *rules, RulesError error)
{
    Game *game = &request->game;
    if (error != RULES_OK) {
        request_tell(request, "%s", rule_words_error(error, request->language));
        return false;
    }
    if (roster_people(game) > rules_max_seats(rules)) {
        request_say(request, N_("The draw game is for two or three, and four are seated."));
        return false;
    }
    game->match = match_new(rules, rules_max_seats(rules));
    if (rules->game == GAME_DRAW)
        close_gaps(game);
    return true;
}

/* The table's choices are also the group's for next time. */
static void save_lobby(Request *request, Showing showing)
{
    Game *game = &request->game;
    games_save(request->db, game);
    games_save_chairs(request->db, game);
    request->chat.rules = rules_spell(&game->match.rules);
    request->chat.level = game->level;
    chats_save(request->db, &request->chat);
    show_table(request->bot, game, showing);
}

static bool adopt_typed_rules(Request *request, Rules rules)
{
    g_autofree char *words = command_ascii_digits(request->words);
    RulesError error = rules_parse(&rules, words);
    return adopt_rules(request, &rules, error);
}

static int64_t unused_key(Bot *bot)
{
    int64_t key = 0;
    while (!key || games_find_by_key(bot->db, key))
        key = (int64_t)(bot->random.next(bot->random.state) >> (64 - KEY_BITS));
    return key;
}

/* `model` gives the rules, the level and who sits where. */
static void open_lobby(Request *request, const Game *model)
{
    Bot *bot = request->bot;
    Game *game = &request->game;
    if (games_count_open(bot->db) >= bot->config->max_open_tables) {
        request_say(request,
                    N_("I have as many tables open as my host allows. Please try again later."));
        return;
    }
    *game = (Game){
        .key = unused_key(bot),
        .chat = request->chat.id,
        .topic = request->topic,
        .stage = STAGE_LOBBY,
        .level = cpu_level_or_usual(model->level),
        .started_at = bot->now,
    };
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        PersonId owner = model->chairs[seat].owner;
        if (members_load(bot->db, game->chat, owner).present)
            game->chairs[seat] = (Chair){owner, owner, false};
    }
    if (adopt_typed_rules(request, model->match.rules))
        save_lobby(request, SHOW_WITH_ALERT);
}

/* With a table already open, that one comes to the bottom of the chat instead. */
static bool bring_open_table(Request *request)
{
    Game *game = &request->game;
    if (!flow_load(request->bot, games_find_open(request->db, request->chat.id, request->topic),
                   game))
        return false;
    if (game->stage == STAGE_PLAYING) {
        request_tell_and_offer(
            request,
            tr(request->language,
               "A match is already being played here. Finish it first, or end it with /stop."),
            tr(request->language, "Show the table"), ACTION(VERB_BOARD, game->key));
        return true;
    }
    PersonId sender = request->person.id;
    for (Seat seat = 0; seat < game->match.seats && roster_seat_played_by(game, sender) == NO_SEAT;
         seat++) {
        if (!game->chairs[seat].player)
            game->chairs[seat] = (Chair){sender, sender, false};
    }
    if (*request->words && roster_seat_played_by(game, sender) == NO_SEAT)
        request_say(request,
                    N_("A table is already open here, and only those seated choose its rules."));
    else if (adopt_typed_rules(request, game->match.rules))
        save_lobby(request, SHOW_ANEW);
    return true;
}

void lobby_new(Request *request)
{
    Game model = {.level = request->chat.level, .match.rules = lobby_usual_rules(&request->chat)};
    model.chairs[0].owner = request->person.id;
    if (!bring_open_table(request))
        open_lobby(request, &model);
}

void lobby_rematch(Request *request)
{
    Game model = request->game;
    /* Only someone who played may seat the others again. */
    if (roster_seat_owned_by(&model, request->person.id) == NO_SEAT)
        lobby_new(request);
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

void lobby_choose_rules(Request *request)
{
    Rules rules = request->game.match.rules;
    RulesError error = rules_parse(&rules, request->action.word);
    choose(request, &rules, error);
}

void lobby_choose_target(Request *request)
{
    Rules rules = request->game.match.rules;
    RulesError error = rules_choose_target(&rules, request->action.args[0]);
    choose(request, &rules, error);
}

void lobby_choose_level(Request *request)
{
    if (request->action.args[0] >= CPU_LEVEL_COUNT) {
        request_refuse_button(request);
        return;
    }
    request->game.level = (CpuLevel)request->action.args[0];
    save_lobby(request, SHOW_IN_PLACE);
    request_toast(request, rule_words_level(request->game.level, request->language));
}

void lobby_deal(Request *request)
{
    Game *game = &request->game;
    if (game->match.rules.game == GAME_DRAW) {
        close_gaps(game);
        game->match.seats = MAX(roster_people(game), 2);
    }
    flow_start(request->bot, game);
    /* After a typed command, the lobby may be far up the chat. */
    if (!request_is_tap(request))
        show_table(request->bot, game, SHOW_ANEW);
}
