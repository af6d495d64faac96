#include "bot/chat/render.h"

#include "bot/chat/common/language.h"
#include "bot/chat/lobby/lobby_screen.h"
#include "bot/chat/routes.h"
#include "bot/chat/table/hand_screen.h"
#include "bot/chat/table/result_screen.h"
#include "bot/chat/table/table_screen.h"
#include "bot/match/quiet.h"

static void render_note(Canvas *canvas)
{
    const Post *post = canvas->post;
    screen_line(canvas->screen, "%s", post->text);
    if (*post->label)
        screen_button(canvas->screen, post->label, canvas->page);
    canvas->screen->is_final = true;
}

static void render_page(Canvas *canvas)
{
    const Route *route = &ROUTES[canvas->page.verb];
    if (route->render && route_fits_game(canvas->page.verb, canvas->game.id, canvas->game.stage)) {
        route->render(canvas);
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
    } else if (game->stage == STAGE_PLAYING && canvas->post->round == game->round_number) {
        render_table(canvas);
        delivery->position = game->position;
        delivery->is_notice = canvas->is_notice;
    } else {
        render_result(canvas);
    }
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

static bool render(Canvas *canvas, Delivery *delivery)
{
    PostKind kind = canvas->post->kind;
    if ((kind == POST_PANEL || kind == POST_HAND) && !is_for_viewer_alone(canvas))
        return false;
    if ((kind == POST_TABLE || kind == POST_ENDING) && !canvas->game.id)
        return false;

    if (kind == POST_TABLE)
        render_table_post(canvas, delivery);
    else if (kind == POST_ENDING)
        render_ending(canvas);
    else if (kind == POST_NOTE)
        render_note(canvas);
    else if (kind == POST_DELETE || kind == POST_STRIP)
        canvas->screen->is_final = true;
    else if (kind == POST_MENU || canvas->page.verb != VERB_NONE)
        render_page(canvas);
    else
        render_hand(canvas);
    return true;
}

static void load_game(Canvas *canvas)
{
    const Post *post = canvas->post;
    bool is_page = post->kind != POST_NOTE && canvas->page.verb != VERB_NONE;
    GameId id = is_page ? games_find_by_key(canvas->db, canvas->page.key) : post->game;
    canvas->game =
        game_view_load(canvas->bot, id, is_for_viewer_alone(canvas) ? canvas->viewer.id : NOBODY);
    if (canvas->game.chat != post->chat && post->kind != POST_HAND)
        canvas->game = game_view_load(canvas->bot, 0, NOBODY);
}

/* A round that does not replay is voided at the game's next deadline. */
static void wait_for_mending(Bot *bot, const Post *post, GameId game)
{
    Post later = *post;
    later.due_at = bot->now + SECONDS(1);
    posts_save(bot->db, &later);
    games_wake_at(bot->db, game, bot->now);
}

static const Language *language_for(const Canvas *canvas)
{
    PostKind kind = canvas->post->kind;
    bool personal = kind == POST_PANEL || kind == POST_NOTE ||
                    (kind == POST_MENU && verb_has(canvas->page.verb, PERSONAL));
    return personal ? language_of_person(&canvas->viewer, &canvas->chat)
                    : language_of_chat(&canvas->chat);
}

bool render_post(Bot *bot, const Post *post, Delivery *delivery)
{
    *delivery = (Delivery){.post = *post};
    Canvas canvas = {.bot = bot, .db = bot->db, .post = post, .page = action_read(post->page)};
    chats_load(bot->db, post->chat, &canvas.chat);
    people_load(bot->db, post->person, &canvas.viewer);
    load_game(&canvas);
    if (canvas.game.damaged) {
        wait_for_mending(bot, post, canvas.game.id);
        return false;
    }
    canvas.language = language_for(&canvas);
    canvas.wants_picture = canvas.chat.pictures && !post->text_only && post->kind != POST_PANEL;
    if (canvas.game.id)
        roster_load(&canvas.roster, bot->db, &canvas.game, canvas.language);

    delivery->screen = screen_new(canvas.language);
    canvas.screen = &delivery->screen;
    if (!render(&canvas, delivery)) {
        screen_clear(&delivery->screen);
        posts_delete(bot->db, post->id);
        return false;
    }
    Screen *screen = &delivery->screen;
    screen->makes_sound &= post_is_alert(post) && !quiet_at(&canvas.chat.quiet, bot->now);
    delivery->chat = canvas.chat;
    delivery->digest = screen_digest(screen);
    delivery->receiver = post->kind == POST_PANEL ? canvas.viewer.user_id : 0;
    /* A message cannot be edited from text into a picture, or back. */
    delivery->anew =
        screen->text->len &&
        (post_is_anew(post) || post->is_picture != (screen->picture.kind != PICTURE_NONE));
    return true;
}
