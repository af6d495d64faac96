#include "bot/chat/table/hand.h"

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/show.h"
#include "bot/chat/common/posting/throttle.h"
#include "bot/chat/table/touch_table.h"
#include "bot/text/tiles.h"
#include "storage/daemon_state.h"

enum { MAX_HANDS_AT_ONCE = 5 };

/* The server may gain panels, so try again, but seldom: a failed try shows the group a message. */
#define RETRY_PANELS_AFTER DAYS(30)

/* Each tile once, under the end or ends that it fits. */
static Phrase options_in_words(const GameView *view, const Language *language)
{
    const Line *line = &view->seen.line;
    const int ends[] = {line_left(line), line_right(line)};
    TileSet hand = view->seen.hand;
    TileSet both = ends[0] == ends[1] ? 0 : hand & tileset_of(tile_of(ends[0], ends[1]));
    Phrase words = phrase("\n\n%s", tr(language, "You can play:"));
    for (int i = 0; i < (ends[0] == ends[1] ? 1 : 2); i++) {
        TileSet fitting = hand & SUIT_TILES[ends[i]] & ~both;
        if (fitting)
            /* Translators: the number at an end of the line, then the tiles that fit it. */
            words = phrase(
                "%s\n%s", words.text,
                phrase(tr(language, "on the %d: %s"), ends[i], tiles_in_line(fitting).text).text);
    }
    if (both)
        words = phrase("%s\n%s", words.text,
                       phrase(tr(language, "on the %d or the %d: %s"), ends[0], ends[1],
                              tiles_in_line(both).text)
                           .text);
    return words;
}

/* Where ends score, each move under its number, as its button has it. */
static Phrase moves_in_words(const GameView *view, const Language *language)
{
    Phrase words = phrase("\n\n%s", tr(language, "You can play:"));
    for (int number = 0; number < SUIT_COUNT; number++) {
        Phrase moves = {""};
        for (int i = 0; i < view->moves.count; i++) {
            if (view->moves.moves[i].touching == number)
                moves = phrase("%s%s%s", moves.text, *moves.text ? " " : "",
                               move_label(&view->seen.line, view->moves.moves[i]).text);
        }
        if (*moves.text)
            words = phrase(
                "%s\n%s", words.text,
                phrase(tr(language, "on the %d: %s"), number, phrase_left_to_right(moves.text).text)
                    .text);
    }
    return words;
}

void hand_pop_up(Request *request, const char *sentence)
{
    GameView view = request_view(request);
    const Language *language = request->language;
    Phrase tiles = hand_text(view.seen.hand);
    Phrase hand = phrase("%s\n%s", tr(language, "Your tiles:"), tiles.text);
    Phrase hand_and_news = hand;
    if (view.seen.just_drawn)
        hand_and_news = phrase("%s\n%s\n%s", hand.text, tr(language, "Just drawn:"),
                               hand_text(view.seen.just_drawn).text);
    Phrase opening = *sentence ? phrase("%s\n\n", sentence) : (Phrase){""};
    MoveList moves = view.moves;
    Phrase options = {""};
    if (moves.count && view.seen.line.length)
        options = view.seen.line.kind == LINE_PLAIN ? options_in_words(&view, language)
                                                    : moves_in_words(&view, language);
    else if (moves.count)
        options = phrase("\n\n%s", tr(language, "You can lead any of them."));

    const Phrase shorter_and_shorter[] = {
        phrase("%s%s%s", opening.text, hand_and_news.text, options.text),
        phrase("%s%s", opening.text, hand_and_news.text),
        phrase("%s%s", opening.text, hand.text),
        *sentence ? phrase("%s%s", sentence, options.text) : tiles,
        phrase("%s", sentence),
    };
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(shorter_and_shorter) &&
           phrase_utf16_length(shorter_and_shorter[i].text) > MAX_ANSWER_LENGTH)
        i++;
    request_tell(request, "%s", shorter_and_shorter[i].text);
}

void handle_tiles(Request *request)
{
    hand_pop_up(request, "");
    if (request->chat.is_private || request->person.hand_view == HAND_IN_POPUP)
        return;
    DaemonState state = daemon_state_load(request->db);
    if (state.panels == PANELS_MISSING &&
        request->bot->now - state.panels_tried_at < RETRY_PANELS_AFTER)
        return;
    if (!throttle_has_room_for_hand(request->bot, &request->chat))
        return;
    menu_open_panel(request, ACTION(VERB_NONE));
    if (state.panels == PANELS_WORK && request->person.hand_view == HAND_IN_PANEL)
        request_toast(request, hand_text(request_view(request).seen.hand).text);
}

void handle_hand_picture(Request *request)
{
    request->person.pictures = request->action.on != 0;
    request_save_person(request);
    if (!request->chat.is_private)
        menu_open_panel(request, ACTION(VERB_NONE));
    else
        show_hand(request->bot, &request->game, &request->person, SHOW_IN_PLACE);
}

/* A private chat can have topics too, and the hand stays in the one where it was asked for. */
static void show_hand_here(Request *request, const Game *game)
{
    Post hand = posts_hand(request->db, request->chat.id, game->id, request->person.id);
    hand.topic = request->topic;
    posts_want(request->db, &hand, SHOW_ANEW, request->bot->now);
}

/* Returns how many were shown. */
static int show_hands(Request *request, bool only_on_turn)
{
    g_autoptr(GArray) games = games_played_by(request->db, request->person.id);
    int shown = 0;
    for (guint i = 0; i < games->len && shown < MAX_HANDS_AT_ONCE; i++) {
        Game game;
        if (!games_load(request->db, g_array_index(games, GameId, i), &game))
            continue;
        if (only_on_turn && !game_awaits(&game, request->person.id))
            continue;
        show_hand_here(request, &game);
        shown++;
    }
    return shown;
}

void handle_hand(Request *request)
{
    const Language *language = request->language;
    const Game *game = &request->game;
    bool playing = game->id && game->stage == STAGE_PLAYING;
    if (request->event->ephemeral_id && playing && request->seat != NO_SEAT)
        menu_open_panel(request, ACTION(VERB_NONE));
    else if (request->event->ephemeral_id && playing)
        request_refuse_spectator(request);
    else if (!request->chat.is_private && playing)
        request_tell_and_offer(request, tr(language, "Tap 👀 My tiles. Only you will see them."),
                               tr(language, "My tiles"), ACTION(VERB_TILES, .key = game->key));
    else if (!request->chat.is_private)
        request_say(request, N_("No tiles have been dealt here."));
    else if (request_is_tap(request) && playing && request->seat != NO_SEAT)
        show_hand_here(request, game);
    else if (request_is_tap(request) || show_hands(request, false) == 0)
        request_say(request, N_("You have no tiles at the moment."));
}

void handle_start(Request *request)
{
    if (touch_table_answer_link(request))
        return;
    if (request->language == language_of_chat(&request->chat) || !request->person.id)
        menu_welcome(request);
    else
        menu_show(request, ACTION(PAGE_WELCOME));
    if (request->chat.is_private)
        show_hands(request, true);
}
