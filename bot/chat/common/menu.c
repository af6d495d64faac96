#include "bot/chat/common/menu.h"

#include "bot/chat/common/budget.h"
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
           daemon_state_load(request->db).panels == PANELS_WORK &&
           !budget_counts_panels(request->bot);
}

/* Loaded afresh, since the request may have changed it or taken it away. */
static bool load_tapped(const Request *request, PostKind kind, Post *post)
{
    return request->tapped.id && request->tapped.kind == kind &&
           posts_load(request->db, request->tapped.id, post);
}

/* No tap ends in silence. A handler that has something to say replaces this. */
static void tell_of_any_wait(Request *request, PostKind kind)
{
    const Language *language = request->language;
    Post page = {.kind = kind, .urgency = URGENCY_ASKED};
    Instant wait = budget_ready_at(request->bot, &request->chat, &page) - request->bot->now;
    int seconds = (int)((wait + SECONDS(1) - 1) / SECONDS(1));
    if (!request_is_tap(request) || *request->reply.answer.text)
        return;
    if (request->chat.is_muted)
        request_say(
            request,
            N_("I was not allowed to write here just now. If nothing opens, please ask an admin of the group."));
    else if (wait > SECONDS(5))
        request_toast(request, phrase(trn(language, "This chat is busy. It opens in %d second.",
                                          "This chat is busy. It opens in %d seconds.", seconds),
                                      seconds)
                                   .text);
    else if (wait > 0)
        request_toast(request, tr(language, "One moment…"));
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
    tell_of_any_wait(request,
                     !turns_here && personal && reads_panels(request) ? POST_PANEL : POST_MENU);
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

void menu_welcome(Request *request)
{
    /* A link that adds the bot to a group also sends it /start. */
    Post last = posts_personal(request->db, POST_MENU, request->chat.id, request->topic, NOBODY);
    if (request->chat.is_private || !last.id ||
        ABS(request->bot->now - last.queued_at) > MINUTES(1))
        turn_to(request->bot, &last, ACTION(PAGE_WELCOME), SHOW_ANEW);
}
