#include "bot/chat/lobby/opening.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/grammar/typed_rules.h"
#include "bot/match/lobby.h"
#include "bot/match/next_game.h"
#include "bot/text/plain_text.h"
#include "storage/match/queue.h"
#include "storage/members.h"

/* For a table that is opened afresh after a match has ended. */
#define QUEUE_KEEPS_FOR HOURS(6)

/* False, with a word to the sender, if the rules make no sense at this table. */
static bool adopt_rules(Request *request, const Rules *rules, RulesError error)
{
    if (error != RULES_OK) {
        request_tell(request, "%s", rule_words_error(error, request->language));
        request->was_misread = true;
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
    request_lead_to(request, ACTION(VERB_BOARD, .key = game->key));
    if (showing != SHOW_IN_PLACE)
        show_table(request->bot, game, showing);
}

static bool adopt_typed_rules(Request *request, Rules rules)
{
    g_autofree char *words = plain_text(request->words);
    RulesError error = typed_rules_read(&rules, words);
    return adopt_rules(request, &rules, error);
}

bool opening_has_room(Request *request, ChatId chat, int64_t topic)
{
    Room room = lobby_room(request->bot, chat, topic, request->person.id);
    if (room == NO_ROOM_ON_HOST)
        request_say(request,
                    N_("I have as many tables open as my host allows. Please try again later."));
    else if (room == NO_ROOM_FOR_PERSON)
        request_tell(
            request,
            tr(request->language,
               "You have a seat at %d open tables, which is the limit. Please finish or stop one first."),
            MAX_TABLES_OF_A_PERSON);
    else if (room == NO_ROOM_IN_TOPIC)
        request_tell(
            request,
            tr(request->language,
               "There is room here for %d tables, and all are in use. You can join the queue at one of them."),
            MAX_TABLES_IN_A_TOPIC);
    return room == ROOM_FOR_A_TABLE;
}

/* A queue carries over only to a table opened by one of its players, or someone in it. */
static bool find_match_to_follow(const Request *request, Game *ended)
{
    PersonId sender = request->person.id;
    GameId id = queue_left_waiting(request->db, request->chat.id, request->topic,
                                   request->bot->now - QUEUE_KEEPS_FOR);
    return games_load(request->db, id, ended) &&
           (chairs_hold(ended->chairs, sender) || queue_place(request->db, id, sender));
}

static void open_lobby(Request *request)
{
    Bot *bot = request->bot;
    if (!opening_has_room(request, request->chat.id, request->topic))
        return;
    Game model = {.level = request->chat.level};
    model.chairs[0].owner = request->person.id;
    request->game = lobby_new(bot, request->chat.id, request->topic, &model);
    if (!adopt_typed_rules(request, lobby_usual_rules(&request->chat)))
        return;
    Game ended;
    request_show(request, find_match_to_follow(request, &ended)
                              ? next_game_open(bot, &ended, &request->game)
                              : lobby_open(bot, &request->game, 0));
    save_lobby(request, SHOW_WITH_ALERT);
    menu_dismiss(request);
}

/* The sender sits down if they can, and the lobby comes to the bottom of the chat. */
static void come_to_lobby(Request *request)
{
    Game *game = &request->game;
    PersonId sender = request->person.id;
    Seat free_seat = lobby_free_seat(game);
    if (sender && free_seat != NO_SEAT && !chairs_hold(game->chairs, sender))
        lobby_sit(game, free_seat, sender, request->bot->now);
    if (*request->words && !chairs_hold(game->chairs, sender))
        request_say(request,
                    N_("A table is already open here, and only those seated choose its rules."));
    else if (adopt_typed_rules(request, game->match.rules))
        save_lobby(request, SHOW_ANEW);
}

static void refuse_second_private_table(Request *request)
{
    request_lead_to(request, ACTION(VERB_BOARD, .key = request->game.key));
    if (request_is_tap(request))
        show_table(request->bot, &request->game, SHOW_ANEW);
    request_tell_and_offer(
        request,
        tr(request->language,
           "A match is already being played here. Finish it first, or end it with /stop."),
        tr(request->language, "Show the table"), ACTION(VERB_BOARD, .key = request->game.key));
}

/* Rules that were typed become the group's last choice, which a new table starts from. */
static void ask_about_another(Request *request)
{
    Rules rules = lobby_usual_rules(&request->chat);
    g_autofree char *words = plain_text(request->words);
    RulesError error = typed_rules_read(&rules, words);
    if (error != RULES_OK) {
        adopt_rules(request, &rules, error);
        return;
    }
    request->chat.rules = rules_spell(&rules);
    chats_save(request->db, &request->chat);
    menu_show(request, ACTION(PAGE_ANOTHER, .key = request->game.key));
}

/* Loads the sender's own table, or else a lobby that has a seat for them. */
static bool find_table_to_come_to(Request *request)
{
    Game *game = &request->game;
    GameId with_room = 0;
    g_autoptr(GArray) open = games_open_at(request->db, request->chat.id, request->topic);
    for (guint i = open->len; i-- > 0;) {
        games_load(request->db, g_array_index(open, GameId, i), game);
        if (request->chat.is_private || chairs_hold(game->chairs, request->person.id))
            return true;
        if (game->stage == STAGE_LOBBY && lobby_free_seat(game) != NO_SEAT)
            with_room = game->id;
    }
    return games_load(request->db, with_room, game);
}

void handle_new(Request *request)
{
    const Game *game = &request->game;
    if (!find_table_to_come_to(request))
        open_lobby(request);
    else if (game->stage == STAGE_LOBBY && (request->chat.is_private || *request->words ||
                                            !chairs_hold(game->chairs, request->person.id)))
        come_to_lobby(request);
    else if (request->chat.is_private)
        refuse_second_private_table(request);
    else if (game->stage == STAGE_LOBBY && request->is_double_tap)
        request_toast(request, tr(request->language,
                                  "You are in. Tap ▶️ Deal when everyone has joined."));
    else
        ask_about_another(request);
}

void handle_another(Request *request)
{
    if (menu_was_asked(request, PAGE_ANOTHER))
        open_lobby(request);
}

void render_another(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    screen_line(screen, tr(language, "%s, you already have a seat here."),
                label_of(AUDIENCE(canvas), &canvas->viewer).text);
    screen_button(screen, tr(language, "Show my table"),
                  ACTION(VERB_BOARD, .key = canvas->game.key))
        ->stands_out = true;
    screen_button(screen, tr(language, "Open another"), ACTION(VERB_ANOTHER));
    screen_back_and_close(screen, ACTION(VERB_NONE));
}

static void choose(Request *request, const Rules *rules, RulesError error)
{
    if (!adopt_rules(request, rules, error))
        return;
    save_lobby(request, SHOW_IN_PLACE);
    Verb page = action_read(request->tapped.page).verb;
    if (page == PAGE_GAME || page == PAGE_LENGTH)
        menu_show(request, ACTION(PAGE_OPTIONS, .key = request->game.key));
    else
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
    menu_redraw(request);
    request_toast(request, rule_words_level(request->game.level, request->language));
}

void handle_robots(Request *request)
{
    lobby_set_robots(&request->game, request->action.robots);
    save_lobby(request, SHOW_IN_PLACE);
    menu_redraw(request);
    request_toast(request, tr(request->language, "Saved."));
}

void handle_deal(Request *request)
{
    Game *game = &request->game;
    request_show(request, lobby_deal(request->bot, game));
    request->reply.closes_page = true;
    /* After a typed command, the lobby may be far up the chat. */
    if (!request_is_tap(request) || request_is_via_private(request))
        show_table(request->bot, game, SHOW_ANEW);
    if (request_is_via_private(request))
        show_hand(request->bot, game, &request->person, SHOW_ANEW);
}
