#include "bot/chat/render.h"

#include "bot/chat/book/my_books.h"
#include "bot/chat/common/menu.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/language.h"
#include "bot/chat/lobby/lobby_screen.h"
#include "bot/chat/routes.h"
#include "bot/chat/table/hand_screen.h"
#include "bot/chat/table/result_screen.h"
#include "bot/chat/table/table_screen.h"
#include "bot/chat/table/touch_table.h"
#include "bot/match/chairs.h"
#include "bot/match/on_web.h"
#include "bot/match/quiet.h"

static void render_note(Canvas *canvas)
{
    const Post *post = canvas->post;
    screen_line(canvas->screen, "%s", post->text);
    if (*post->label)
        screen_button(canvas->screen, post->label, canvas->page)->stands_out = true;
    canvas->screen->is_final = true;
    canvas->screen->makes_sound = true; /* if it was posted with an alert */
}

/* The one place that lets a hand into a message: its player's panel, or their private chat. */
static bool is_for_viewer_alone(const Canvas *canvas)
{
    const Person *viewer = &canvas->viewer;
    if (!viewer->user_id)
        return false;
    return canvas->post->kind == POST_PANEL ||
           (canvas->chat.is_private && canvas->chat.telegram_id == viewer->user_id);
}

void render_page(Canvas *canvas)
{
    const Route *route = &ROUTES[canvas->page.verb];
    bool is_for_reader =
        (!verb_has(canvas->page.verb, FOR_HOST) || canvas_is_for_host(canvas)) &&
        (!verb_has(canvas->page.verb, UNSEEN) || canvas->on_web || is_for_viewer_alone(canvas));
    if (route->render && is_for_reader &&
        route_fits_game(canvas->page.verb, canvas->game.id, canvas->game.stage)) {
        Chat here = canvas->chat;
        my_books_go_to_open(canvas);
        route->render(canvas);
        canvas->chat = here;
    } else {
        screen_say(canvas->screen, N_("This menu is out of date."));
        screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
    }
}

static void render_table_post(Canvas *canvas, Delivery *delivery)
{
    const GameView *game = &canvas->game;
    if (game->stage == STAGE_LOBBY) {
        render_lobby(canvas);
        touch_table_button(canvas);
    } else if (game->stage == STAGE_PLAYING && canvas->post->round == game->round_number) {
        render_table(canvas);
        touch_table_button(canvas);
        delivery->turns = game->seen.history.count;
        delivery->position = game->position;
        delivery->is_notice = canvas->is_notice;
    } else {
        render_result(canvas);
    }
}

static void render_hand_post(Canvas *canvas)
{
    hand_screen_answer(canvas);
    render_hand(canvas);
    if (canvas_is_via_private(canvas) && canvas->game.seen.seat != NO_SEAT)
        touch_table_button(canvas);
}

static guint count_all_but_tiles(const Screen *screen)
{
    guint count = 0;
    for (guint i = 0; i < screen->buttons->len; i++)
        count +=
            action_read(g_array_index(screen->buttons, Button, i).action.text).verb != VERB_PLAY;
    return count;
}

/* On a full page it takes the place of Close, since it closes a menu too. A panel keeps its Close,
 * which leads back to the hand. */
static void add_way_to_table(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    GArray *buttons = screen->buttons;
    bool is_full = count_all_but_tiles(screen) >= MAX_BUTTONS_TO_READ;
    if (is_full && canvas->post->kind == POST_PANEL)
        return;
    if (is_full && g_array_index(buttons, Button, buttons->len - 2).is_way_back &&
        g_array_index(buttons, Button, buttons->len - 1).is_way_back)
        g_array_set_size(buttons, buttons->len - 1);
    screen_row_button(screen, tr(canvas->language, "Show the table"),
                      ACTION(VERB_BOARD, .key = canvas->game.key));
}

static bool is_above_ending(const Canvas *canvas)
{
    PostKind kind = canvas->post->kind;
    return (kind == POST_TABLE || kind == POST_HAND) && canvas->game.stage == STAGE_FINISHED &&
           canvas->game.chat == canvas->chat.id;
}

/* For those who never type: every message has something to tap, and a table that talk has buried
 * is a tap away from any other. */
static void add_way_on(Canvas *canvas, const Delivery *delivery)
{
    const Post *post = canvas->post;
    bool is_table =
        post->kind == POST_TABLE && (delivery->position || canvas->game.stage == STAGE_LOBBY);
    if (is_table || post_is_chore(post) || screen_has_button(canvas->screen, VERB_BOARD))
        return;
    bool is_bare = canvas->screen->buttons->len == 0;
    if ((is_bare || !canvas->chat.is_private) &&
        games_find_open(canvas->db, post->chat, post->topic))
        add_way_to_table(canvas);
    else if (is_bare && !is_above_ending(canvas) && access_serves(canvas->bot, &canvas->chat))
        part_button(canvas, "🏠", N_("Home"), ACTION(PAGE_WELCOME));
}

static void render(Canvas *canvas, Delivery *delivery)
{
    PostKind kind = canvas->post->kind;
    if (canvas->game.id)
        roster_load(&canvas->roster, canvas->db, &canvas->game, canvas->language, canvas->terse);
    screen_clear(&delivery->screen);
    delivery->screen = screen_new(canvas->language);
    if (kind == POST_TABLE)
        render_table_post(canvas, delivery);
    else if (kind == POST_RESULT)
        render_result(canvas);
    else if (kind == POST_ENDING)
        render_ending(canvas);
    else if (kind == POST_NOTE)
        render_note(canvas);
    else if (post_is_chore(canvas->post))
        canvas->screen->is_final = true;
    else if (kind == POST_MENU || post_is_shared_page(canvas->post) ||
             canvas->page.verb != VERB_NONE)
        render_page(canvas);
    else
        render_hand_post(canvas);
    canvas->screen->is_final |= kind == POST_FILE;
    add_way_on(canvas, delivery);
    screen_end(canvas->screen);
}

static bool has_nothing_to_show(const Canvas *canvas)
{
    PostKind kind = canvas->post->kind;
    if (kind == POST_PANEL || kind == POST_HAND)
        return !is_for_viewer_alone(canvas);
    if (kind == POST_DELETE && canvas->post->person)
        return !canvas->viewer.user_id;
    return post_is_games_own(canvas->post) && !post_is_shared_page(canvas->post) &&
           !canvas->game.id;
}

/* A panel and a picture's caption hold a quarter of what a message does. */
static bool overflows(const Canvas *canvas)
{
    const Screen *screen = canvas->screen;
    return (canvas->post->kind == POST_PANEL || screen->picture.kind != PICTURE_NONE) &&
           phrase_utf16_length(screen->text->str) > MAX_CAPTION_LENGTH;
}

static void load_game(Canvas *canvas)
{
    const Post *post = canvas->post;
    PersonId viewer = canvas->viewer.id;
    bool is_page = post->kind != POST_NOTE && canvas->page.verb != VERB_NONE;
    GameId id = is_page ? games_find_by_key(canvas->db, canvas->page.key) : post->game;
    GameView *game = &canvas->game;
    *game = is_for_viewer_alone(canvas) ? game_view_load(canvas->bot, id, viewer)
                                        : game_view_in_public(canvas->bot, id, viewer);
    bool may_see_via_private = post->kind == POST_HAND ||
                               (canvas->chat.is_private && chairs_hold(game->chairs, viewer)) ||
                               (verb_has(canvas->page.verb, IN_BOOK) &&
                                my_books_may_read(canvas->bot, &canvas->chat, viewer, game->chat));
    if (game->chat != post->chat && !may_see_via_private)
        *game = game_view_load(canvas->bot, 0, NOBODY);
}

/* A round that does not replay is voided at the game's next deadline. */
static void wait_for_mending(Bot *bot, const Post *post, GameId game)
{
    Post later = *post;
    later.due_at = bot->now + SECONDS(1);
    posts_save(bot->db, &later);
    games_wake_at(bot->db, game, bot->now);
}

/* Whatever someone asked for is in their language. A game's own messages are in the chat's. */
static const Language *language_for(const Canvas *canvas)
{
    return canvas->post->is_for_all ? language_of_chat(&canvas->chat)
                                    : language_of_person(&canvas->viewer, &canvas->chat);
}

/* A picture cannot be edited back into text, and only a tap can open a new panel. */
static bool suits_panel(const Canvas *canvas)
{
    const Post *post = canvas->post;
    bool needs_new = post->is_picture && canvas->screen->picture.kind == PICTURE_NONE;
    return !(*post->page && overflows(canvas)) && !(needs_new && post->urgency != URGENCY_ASKED);
}

/* In private, a group's match keeps the night of its player, or else of the group. Where no time
 * zone is known, a reminder may come at any hour of theirs. */
static bool may_be_night(const Canvas *canvas)
{
    Chat home;
    const QuietHours *quiet = &canvas->chat.quiet;
    if (canvas_is_via_private(canvas) && chats_load(canvas->db, canvas->game.chat, &home))
        quiet = quiet_hours_of(&canvas->viewer, &home);
    return *quiet->zone ? quiet_at(quiet, canvas->bot->now) : canvas->post->is_reminder;
}

bool render_post(Bot *bot, const Post *post, Delivery *delivery)
{
    *delivery = (Delivery){.post = *post};
    Screen *screen = &delivery->screen;
    Canvas canvas = {
        .bot = bot, .db = bot->db, .post = post, .page = action_read(post->page), .screen = screen};
    chats_load(bot->db, post->chat, &canvas.chat);
    people_load(bot->db, post->person, &canvas.viewer);
    load_game(&canvas);
    if (canvas.game.damaged) {
        wait_for_mending(bot, post, canvas.game.id);
        return false;
    }
    if (has_nothing_to_show(&canvas)) {
        posts_delete(bot->db, post->id);
        return false;
    }

    canvas.language = language_for(&canvas);
    bool is_own_hand = post->kind == POST_PANEL && !*post->page;
    canvas.wants_picture =
        (canvas.chat.pictures || (is_own_hand && canvas.viewer.pictures)) && !post->text_only;
    /* Play on the touch table outruns the chat, whose players must still see every move. */
    canvas.lists_unshown = bot->presence && post->kind == POST_TABLE &&
                           !on_web_everyone(bot, canvas.game.id, canvas.game.chairs);
    render(&canvas, delivery);
    canvas.terse = overflows(&canvas);
    if (canvas.terse)
        render(&canvas, delivery);
    if (post->kind == POST_PANEL && !suits_panel(&canvas)) {
        screen_clear(screen);
        menu_move_to_chat(bot, post);
        return false;
    }
    /* Its reader may have lost the right to it since it was asked for. */
    if (post->kind == POST_FILE && screen->attachment.kind == ATTACHMENT_NONE) {
        screen_clear(screen);
        posts_delete(bot->db, post->id);
        return false;
    }

    screen->makes_sound &= post_is_alert(post) && !may_be_night(&canvas);
    bool is_panels = post->kind == POST_PANEL || post->kind == POST_DELETE;
    bool is_picture = screen->picture.kind != PICTURE_NONE;
    delivery->chat = canvas.chat;
    delivery->digest = screen_digest(screen);
    delivery->receiver = is_panels ? canvas.viewer.user_id : 0;
    /* A panel always opens as text, and is then edited into a picture. */
    bool changes_form =
        post->kind == POST_PANEL ? post->is_picture && !is_picture : post->is_picture != is_picture;
    delivery->anew = screen->text->len && (post_is_anew(post) || changes_form);
    return true;
}
