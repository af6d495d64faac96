#include "bot/chat/routes.h"

#include "bot/chat/book/pages.h"
#include "bot/chat/hand.h"
#include "bot/chat/lobby.h"
#include "bot/chat/menu.h"
#include "bot/chat/play.h"
#include "bot/chat/screens/screens.h"
#include "bot/chat/seats.h"
#include "bot/chat/settings.h"

#define ACT(function, needs)                                                                       \
    {                                                                                              \
        .act = (function), .flags = (needs)                                                        \
    }
#define PAGE(function, needs)                                                                      \
    {                                                                                              \
        .act = menu_open, .draw = (function), .flags = (needs)                                     \
    }

const Route ROUTES[VERB_COUNT] = {
    [VERB_NEW] = ACT(lobby_new, 0),
    [VERB_REMATCH] = ACT(lobby_rematch, NEEDS_PERSON),
    [VERB_JOIN] = ACT(seats_join, NEEDS_TABLE | NEEDS_PERSON),
    [VERB_SIT] = ACT(seats_sit, NEEDS_TABLE | NEEDS_PERSON),
    [VERB_LEAVE] = ACT(seats_leave, NEEDS_SEAT),
    [VERB_RULE] = ACT(lobby_choose_rules, NEEDS_LOBBY | NEEDS_SEAT),
    [VERB_TARGET] = ACT(lobby_choose_target, NEEDS_LOBBY | NEEDS_SEAT),
    [VERB_LEVEL] = ACT(lobby_choose_level, NEEDS_LOBBY | NEEDS_SEAT),
    [VERB_DEAL] = ACT(lobby_deal, NEEDS_LOBBY | NEEDS_SEAT),
    [VERB_PLAY] = ACT(play_move, NEEDS_MATCH | NEEDS_SEAT | FROM_AFAR),
    [VERB_YIELD] = ACT(play_yield_lead, NEEDS_MATCH | NEEDS_SEAT | FROM_AFAR),
    [VERB_TILES] = ACT(hand_my_tiles, NEEDS_MATCH | NEEDS_SEAT | FROM_AFAR),
    [VERB_HAND] = ACT(hand_ask, FROM_AFAR),
    [VERB_BOARD] = ACT(play_board, NEEDS_TABLE),
    [VERB_OFFER] = ACT(seats_offer, NEEDS_MATCH | NEEDS_SEAT | NEEDS_GROUP),
    [VERB_TO_CPU] = ACT(seats_hand_to_cpu, NEEDS_MATCH | NEEDS_SEAT),
    [VERB_PAUSE] = ACT(play_pause, NEEDS_MATCH | NEEDS_SEAT),
    [VERB_RESUME] = ACT(play_resume, NEEDS_MATCH | NEEDS_SEAT),
    [VERB_STOP] = ACT(play_stop, NEEDS_TABLE | NEEDS_PERSON),
    [VERB_START] = ACT(hand_start, 0),
    [VERB_NAME] = ACT(settings_name, NEEDS_PERSON),
    [VERB_TOGGLE] = ACT(settings_toggle, NEEDS_PERSON),
    [VERB_LANGUAGE] = ACT(settings_language, NEEDS_PERSON),
    [VERB_ZONE] = ACT(settings_zone, NEEDS_PERSON),
    [VERB_HOUR] = ACT(settings_hour, NEEDS_PERSON),
    [VERB_NO_QUIET] = ACT(settings_no_quiet, NEEDS_PERSON),
    [VERB_PICTURES] = ACT(settings_pictures, NEEDS_GROUP),
    [VERB_REMINDER] = ACT(settings_reminder, NEEDS_GROUP),
    [VERB_PATIENCE] = ACT(settings_patience, NEEDS_GROUP),
    [VERB_CLOSE] = ACT(menu_close, 0),
    [VERB_STEP] = ACT(replay_step, 0),
    [VERB_PICK] = ACT(draft_pick, NEEDS_PERSON),
    [VERB_NAMES] = ACT(draft_turn_names, NEEDS_PERSON),
    [VERB_POINTS] = ACT(draft_add_points, NEEDS_PERSON),
    [VERB_SAVE] = ACT(real_table_save, NEEDS_PERSON),
    [VERB_TAKE_BACK] = ACT(real_table_take_back, NEEDS_PERSON),
    [VERB_FORGET_ME] = ACT(privacy_forget_me, NEEDS_PERSON),
    [VERB_ERASE_BOOK] = ACT(privacy_erase_book, NEEDS_PERSON),

    [PAGE_WELCOME] = PAGE(draw_welcome, 0),
    [PAGE_HELP] = PAGE(draw_help, 0),
    [PAGE_RULES] = PAGE(draw_rules, 0),
    [PAGE_HOUSE_RULES] = PAGE(draw_house_rules, NEEDS_LOBBY | NEEDS_SEAT),
    [PAGE_WHICH_END] = PAGE(draw_which_end, NEEDS_MATCH | NEEDS_SEAT),
    [PAGE_MORE] = PAGE(draw_more, PERSONAL | NEEDS_MATCH | NEEDS_PERSON),
    [PAGE_SEATS] = PAGE(draw_seats, PERSONAL | NEEDS_MATCH | NEEDS_PERSON),
    [PAGE_STOP] = {play_ask_to_stop, draw_stop, PERSONAL | NEEDS_TABLE | NEEDS_PERSON},
    [PAGE_GAMES] = PAGE(draw_games, PERSONAL | NEEDS_PERSON),
    [PAGE_SETTINGS] = PAGE(draw_settings, PERSONAL | NEEDS_PERSON),
    [PAGE_GROUP] = PAGE(draw_group_settings, PERSONAL | NEEDS_GROUP),
    [PAGE_LANGUAGE] = PAGE(draw_languages, PERSONAL),
    [PAGE_QUIET] = PAGE(draw_quiet_hours, PERSONAL),
    [PAGE_REGIONS] = PAGE(draw_regions, PERSONAL),
    [PAGE_CITIES] = PAGE(draw_cities, PERSONAL),
    [PAGE_HOURS] = PAGE(draw_hours, PERSONAL),
    [PAGE_REMINDERS] = PAGE(draw_reminders, PERSONAL | NEEDS_GROUP),
    [PAGE_PATIENCE] = PAGE(draw_patience, PERSONAL | NEEDS_GROUP),
    [PAGE_SCORE] = PAGE(draw_score, 0),
    [PAGE_TEAMS] = PAGE(draw_teams, 0),
    [PAGE_RIVALS] = PAGE(draw_rivals, 0),
    [PAGE_PEOPLE] = PAGE(draw_people, 0),
    [PAGE_RECORDS] = PAGE(draw_records, 0),
    [PAGE_HISTORY] = PAGE(draw_history, 0),
    [PAGE_MATCH] = PAGE(draw_match, 0),
    [PAGE_REPLAY] = {replay_open, draw_replay, 0},
    [PAGE_REVIEW] = {review_open, draw_review, 0},
    [PAGE_DRAFT] = PAGE(draw_draft, PERSONAL | NEEDS_PERSON),
    [PAGE_WHICH_BOOK] = PAGE(draw_which_book, PERSONAL | NEEDS_PERSON),
    [PAGE_ENTRY] = PAGE(draw_entry, 0),
    [PAGE_TAKE_BACK] = PAGE(draw_take_back, PERSONAL | NEEDS_PERSON),
    [PAGE_PRIVACY] = PAGE(draw_privacy, PERSONAL | NEEDS_PERSON),
    [PAGE_FORGET_ME] = PAGE(draw_forget_me, PERSONAL | NEEDS_PERSON),
    [PAGE_ERASE_BOOK] = PAGE(draw_erase_book, PERSONAL | NEEDS_PERSON),
    [PAGE_COUNTING] = PAGE(draw_counting, 0),
};

bool route_fits_game(const Route *route, const Game *game)
{
    if (route_has(route, NEEDS_TABLE) && (!game->id || game->ended_at))
        return false;
    if (route_has(route, NEEDS_LOBBY))
        return game->stage == STAGE_LOBBY;
    return !route_has(route, NEEDS_MATCH) || game->stage == STAGE_PLAYING;
}
