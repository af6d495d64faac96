/* From a post to the function that draws it. */
#include "bot/chat/flow.h"
#include "bot/chat/outbox.h"
#include "bot/chat/quiet.h"
#include "bot/chat/routes.h"
#include "bot/chat/screens/screens.h"

static void draw_note(Canvas *canvas)
{
    const Post *post = canvas->post;
    screen_line(canvas->screen, "%s", post->text);
    if (*post->label)
        screen_button(canvas->screen, post->label, canvas->page);
    canvas->screen->is_final = true;
}

static void draw_page(Canvas *canvas)
{
    const Route *route = &ROUTES[canvas->page.verb];
    if (route->draw && route_fits_game(route, &canvas->game)) {
        route->draw(canvas);
    } else {
        screen_say(canvas->screen, N_("This menu is out of date."));
        screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
    }
}

static void draw_table_post(Canvas *canvas, Delivery *delivery)
{
    const Game *game = &canvas->game;
    if (game->stage == STAGE_LOBBY) {
        draw_lobby(canvas);
    } else if (game->stage == STAGE_PLAYING && canvas->post->round == game->round_number) {
        draw_table(canvas);
        delivery->position = flow_position(game);
        delivery->is_notice = canvas->is_notice;
    } else {
        draw_result(canvas);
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

static bool draw(Canvas *canvas, Delivery *delivery)
{
    PostKind kind = canvas->post->kind;
    if ((kind == POST_PANEL || kind == POST_HAND) && !is_for_viewer_alone(canvas))
        return false;
    if ((kind == POST_TABLE || kind == POST_ENDING) && !canvas->game.id)
        return false;

    if (kind == POST_TABLE)
        draw_table_post(canvas, delivery);
    else if (kind == POST_ENDING)
        draw_ending(canvas);
    else if (kind == POST_NOTE)
        draw_note(canvas);
    else if (kind == POST_DELETE || kind == POST_STRIP)
        canvas->screen->is_final = true;
    else if (kind == POST_MENU || canvas->page.verb != VERB_NONE)
        draw_page(canvas);
    else
        draw_hand(canvas);
    return true;
}

static void load_game(Canvas *canvas)
{
    const Post *post = canvas->post;
    Game *game = &canvas->game;
    bool is_page = post->kind != POST_NOTE && canvas->page.verb != VERB_NONE;
    GameId id = is_page ? games_find_by_key(canvas->db, canvas->page.key) : post->game;
    if (!id || !flow_load(canvas->bot, id, game) ||
        (game->chat != post->chat && post->kind != POST_HAND))
        *game = (Game){0};
}

static const Language *language_for(const Canvas *canvas)
{
    PostKind kind = canvas->post->kind;
    bool personal = kind == POST_PANEL || kind == POST_NOTE ||
                    (kind == POST_MENU && route_has(&ROUTES[canvas->page.verb], PERSONAL));
    return personal ? roster_person_language(&canvas->viewer, &canvas->chat)
                    : roster_chat_language(&canvas->chat);
}

bool outbox_draw(Bot *bot, const Post *post, Delivery *delivery)
{
    *delivery = (Delivery){.post = *post};
    Canvas canvas = {.bot = bot, .db = bot->db, .post = post, .page = action_read(post->page)};
    chats_load(bot->db, post->chat, &canvas.chat);
    people_load(bot->db, post->person, &canvas.viewer);
    load_game(&canvas);
    /* Voiding a damaged round has just asked for a later version. */
    if (post->game)
        posts_load(bot->db, post->id, &delivery->post);
    canvas.language = language_for(&canvas);
    canvas.wants_picture = canvas.chat.pictures && !post->text_only && post->kind != POST_PANEL;
    if (canvas.game.id)
        roster_load(&canvas.roster, bot->db, &canvas.game, canvas.language);

    delivery->screen = screen_new(canvas.language);
    canvas.screen = &delivery->screen;
    if (!draw(&canvas, delivery)) {
        screen_clear(&delivery->screen);
        posts_delete(bot->db, post->id);
        return false;
    }
    Screen *screen = &delivery->screen;
    screen->makes_sound &= post_is_alert(post) && !quiet_at(&canvas.chat.quiet, bot->now);
    delivery->chat = canvas.chat;
    delivery->receiver = post->kind == POST_PANEL ? canvas.viewer.user_id : 0;
    /* A message cannot be edited from text into a picture, or back. */
    delivery->anew =
        screen->text->len &&
        (post_is_anew(post) || post->is_picture != (screen->sketch.kind != SKETCH_NONE));
    return true;
}
