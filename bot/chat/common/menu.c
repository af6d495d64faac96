#include "bot/chat/common/menu.h"

#include "storage/daemon_state.h"

static void turn_to(Bot *bot, Post *post, Action page, Showing showing)
{
    g_strlcpy(post->page, action_spell(page).text, sizeof post->page);
    posts_want(bot->db, post, showing, bot->now);
}

void menu_post(Bot *bot, ChatId chat, int64_t topic, PersonId person, Action page)
{
    Post menu = posts_personal(bot->db, POST_MENU, chat, topic, person);
    turn_to(bot, &menu, page, SHOW_ANEW);
}

void menu_open_panel(Request *request, Action page)
{
    Post panel = posts_personal(request->db, POST_PANEL, request->chat.id, request->topic,
                                request->person.id);
    if (request->game.id)
        panel.game = request->game.id;
    g_strlcpy(panel.tap_id, request->event->tap_id, sizeof panel.tap_id);
    bool tapped_there = panel.id && panel.id == request->tapped.id;
    turn_to(request->bot, &panel, page, tapped_there ? SHOW_IN_PLACE : SHOW_ANEW);
}

static bool reads_panels(const Request *request)
{
    return request_is_tap(request) && !request->chat.is_private &&
           request->person.hand_view == HAND_IN_PANEL &&
           daemon_state_load(request->db).panels == PANELS_WORK;
}

/* Loaded afresh, since the request may have changed it or taken it away. */
static bool load_tapped(const Request *request, PostKind kind, Post *post)
{
    return request->tapped.id && request->tapped.kind == kind &&
           posts_load(request->db, request->tapped.id, post);
}

void menu_show(Request *request, Action page)
{
    bool personal = verb_has(page.verb, PERSONAL);
    Post menu;
    /* Anyone may leaf through a shared page, but a personal one is its owner's alone. */
    bool turns_here = load_tapped(request, POST_MENU, &menu) &&
                      (menu.person == request->person.id ||
                       (!personal && !verb_has(action_read(menu.page).verb, PERSONAL)));
    if (turns_here)
        turn_to(request->bot, &menu, page, SHOW_IN_PLACE);
    else if (personal && (reads_panels(request) || request->event->in_panel))
        menu_open_panel(request, page);
    else
        menu_post(request->bot, request->chat.id, request->topic, request->person.id, page);
}

void menu_open(Request *request)
{
    menu_show(request, request->action);
}

void menu_redraw(Request *request)
{
    Post menu;
    if (load_tapped(request, POST_MENU, &menu) || load_tapped(request, POST_PANEL, &menu))
        posts_want(request->db, &menu, SHOW_IN_PLACE, request->bot->now);
}

void menu_dismiss(Request *request)
{
    Post menu;
    if (load_tapped(request, POST_MENU, &menu))
        posts_retire(request->db, &menu, request->bot->now);
    else if (load_tapped(request, POST_PANEL, &menu) && *menu.page)
        turn_to(request->bot, &menu, ACTION(VERB_NONE), SHOW_IN_PLACE);
}

void handle_close(Request *request)
{
    if (request->tapped.kind == POST_MENU || (request->event->in_panel && *request->tapped.page))
        menu_dismiss(request);
    else
        request_say(request, N_("That menu is already closed."));
}
