#include "bot/chat/common/menu.h"

#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/throttle.h"
#include "storage/daemon_state.h"

#define MENU_LIFE MINUTES(10)
#define DRAFT_LIFE DAYS(2) /* it holds what someone has entered */
#define IN_USE_FOR MINUTES(2)

static void turn_to(Bot *bot, Post *post, Action page, Showing showing)
{
    if (post->expires_at)
        post->expires_at = bot->now + (page.verb == PAGE_DRAFT ? DRAFT_LIFE : MENU_LIFE);
    g_strlcpy(post->page, action_spell(page).text, sizeof post->page);
    posts_want(bot->db, post, showing, bot->now);
}

void menu_turn(Bot *bot, Post *menu, Action page)
{
    turn_to(bot, menu, page, SHOW_IN_PLACE);
}

bool menu_holds_draft(const Post *menu)
{
    return action_read(menu->page).verb == PAGE_DRAFT;
}

/* The one that a person's next page takes the place of. */
static Post last_menu(Db *db, ChatId chat, int64_t topic, PersonId person)
{
    Post last = posts_personal(db, POST_MENU, chat, topic, person);
    return menu_holds_draft(&last)
               ? (Post){.kind = POST_MENU, .chat = chat, .topic = topic, .person = person}
               : last;
}

void menu_post(Bot *bot, ChatId chat, int64_t topic, PersonId person, Action page)
{
    Post menu = last_menu(bot->db, chat, topic, person);
    Chat place;
    if (chats_load(bot->db, chat, &place) && !place.is_private && person)
        menu.expires_at = bot->now + MENU_LIFE;
    turn_to(bot, &menu, page, SHOW_ANEW);
}

void menu_ask_about(Request *request, Action page, const char *text)
{
    menu_post(request->bot, request->chat.id, request->topic, request->person.id, page);
    Post menu = posts_personal(request->db, POST_MENU, request->chat.id, request->topic,
                               request->person.id);
    phrase_copy(menu.text, text, sizeof menu.text);
    posts_save(request->db, &menu);
}

/* Loaded afresh, since the request may have changed it or taken it away. */
static bool load_tapped(const Request *request, PostKind kind, Post *post)
{
    return request->tapped.id && request->tapped.kind == kind &&
           posts_load(request->db, request->tapped.id, post);
}

static void open_panel(Request *request, Action page, const char *answer)
{
    /* A person has a panel for each table. A page about no table uses the panel that was tapped. */
    GameId game = request->game.ended_at ? 0 : request->game.id;
    Post panel;
    if (game || !load_tapped(request, POST_PANEL, &panel))
        panel =
            posts_panel(request->db, request->chat.id, request->topic, request->person.id, game);
    if (game || *answer)
        panel.game = game;
    g_strlcpy(panel.tap_id, request->event->tap_id, sizeof panel.tap_id);
    panel.answers_command = request->event->ephemeral_id;
    phrase_copy(panel.text, answer, sizeof panel.text);
    panel.round = game ? game_position(&request->game) : 0;
    bool tapped_there = panel.id && panel.id == request->tapped.id;
    turn_to(request->bot, &panel, page, tapped_there ? SHOW_IN_PLACE : SHOW_ANEW);
}

void menu_open_panel(Request *request, Action page)
{
    open_panel(request, page, "");
}

void menu_answer_command(Request *request)
{
    const Answer *answer = &request->reply.answer;
    if (request->event->ephemeral_id && answer->popup)
        open_panel(request, ACTION(VERB_NONE), answer->text);
}

static bool reads_panels(const Request *request)
{
    return request_is_tap(request) && !request->chat.is_private &&
           request->person.hand_view == HAND_IN_PANEL &&
           daemon_state_load(request->db).panels == PANELS_WORK &&
           !throttle_counts_panels(request->bot);
}

/* No tap ends in silence. A handler that has something to say replaces this. */
static void tell_of_any_wait(Request *request, PostKind kind)
{
    const Language *language = request->language;
    Post page = {.kind = kind, .urgency = URGENCY_ASKED};
    Instant wait = throttle_ready_at(request->bot, &request->chat, &page) - request->bot->now;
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

/* Someone else's menu is theirs while they are using it. A personal page always is. */
static bool may_use(const Request *request, const Post *menu)
{
    return !menu->person || menu->person == request->person.id ||
           request->bot->now - menu->queued_at >= IN_USE_FOR;
}

/* A group's welcome is everyone's, and stays as it is. */
static bool may_turn(const Request *request, const Post *menu, Action page)
{
    bool personal =
        verb_has(page.verb, PERSONAL) || verb_has(action_read(menu->page).verb, PERSONAL);
    return request->chat.is_private || menu->person == request->person.id ||
           (menu->person && !personal && may_use(request, menu));
}

/* Someone who uses an idle menu becomes its owner. */
static void take_over(Request *request, Post *menu, Action page)
{
    if (menu->person != request->person.id) {
        Post last = last_menu(request->db, menu->chat, menu->topic, request->person.id);
        posts_retire(request->db, &last, request->bot->now);
        menu->person = request->person.id;
    }
    turn_to(request->bot, menu, page, SHOW_IN_PLACE);
}

static bool may_open_panel(const Request *request)
{
    return request->event->in_panel || request->event->ephemeral_id ||
           (request_is_tap(request) && request->person.hand_view != HAND_IN_POPUP &&
            daemon_state_load(request->db).panels != PANELS_MISSING);
}

/* On her panel, or else in her private chat. A handler's own answer stays, with a word on where. */
static void show_unseen(Request *request, Action page)
{
    const Language *language = request->language;
    if (may_open_panel(request)) {
        menu_open_panel(request, page);
        return;
    }
    Phrase said =
        phrase("%s%s", request->reply.answer.text, *request->reply.answer.text ? "\n\n" : "");
    if (request->person.private_chat)
        menu_post(request->bot, request->person.private_chat, 0, request->person.id, page);
    request_tell(
        request, "%s%s", said.text,
        request->person.private_chat
            ? tr(language, "The rest is in our private chat.")
            : tr(language, "For the rest, open a private chat with me, and then tap here again."));
}

void menu_show(Request *request, Action page)
{
    if (request->event->from_web) {
        request->reply.page = action_spell(page);
        return;
    }
    if (verb_has(page.verb, UNSEEN) && !request->chat.is_private) {
        show_unseen(request, page);
        return;
    }
    Post menu;
    bool turns_here = load_tapped(request, POST_MENU, &menu) && may_turn(request, &menu, page);
    bool in_panel = !turns_here && (reads_panels(request) || request->event->in_panel ||
                                    request->event->ephemeral_id);
    if (turns_here)
        take_over(request, &menu, page);
    else if (in_panel)
        menu_open_panel(request, page);
    else
        menu_post(request->bot, request->chat.id, request->topic, request->person.id, page);
    tell_of_any_wait(request, in_panel ? POST_PANEL : POST_MENU);
}

void menu_open(Request *request)
{
    menu_show(request, request->action);
}

void menu_redraw(Request *request)
{
    Post menu;
    if (request->event->from_web && action_read(request->tapped.page).verb != VERB_NONE)
        menu_show(request, action_read(request->tapped.page));
    else if (load_tapped(request, POST_MENU, &menu) || load_tapped(request, POST_PANEL, &menu))
        posts_want(request->db, &menu, SHOW_IN_PLACE, request->bot->now);
}

/* A panel that has no hand to go back to goes away. */
static void return_to_hand(Request *request, Post *panel)
{
    GameView game = game_view_load(request->bot, panel->game, request->person.id);
    g_strlcpy(panel->tap_id, request->event->tap_id, sizeof panel->tap_id);
    panel->answers_command = 0;
    if (game.seen.seat == NO_SEAT)
        posts_retire(request->db, panel, request->bot->now);
    else
        turn_to(request->bot, panel, ACTION(VERB_NONE), SHOW_IN_PLACE);
}

void menu_dismiss(Request *request)
{
    Post menu;
    request->reply.closes_page = true;
    if (load_tapped(request, POST_MENU, &menu))
        posts_retire(request->db, &menu, request->bot->now);
    else if (load_tapped(request, POST_PANEL, &menu) && *menu.page)
        return_to_hand(request, &menu);
}

void handle_close(Request *request)
{
    if (request->tapped.kind == POST_MENU && !may_use(request, &request->tapped))
        request_tell(request,
                     tr(request->language, "%s is using this menu. It will clear itself away."),
                     label_by_id(AUDIENCE(request), request->tapped.person).text);
    else if (request->tapped.kind == POST_MENU ||
             (request->event->in_panel && *request->tapped.page))
        menu_dismiss(request);
    else
        request_say(request, N_("That menu is already closed."));
}

void menu_welcome(Request *request)
{
    if (request->chat.is_private) {
        menu_post(request->bot, request->chat.id, request->topic, request->person.id,
                  ACTION(PAGE_WELCOME));
        return;
    }
    /* A link that adds the bot to a group also sends it /start. */
    Post last = posts_personal(request->db, POST_MENU, request->chat.id, request->topic, NOBODY);
    if (!last.id || ABS(request->bot->now - last.queued_at) > MINUTES(1))
        turn_to(request->bot, &last, ACTION(PAGE_WELCOME), SHOW_ANEW);
}

void menu_leave_something_to_tap(Request *request)
{
    Post tapped;
    if (request->chat.id && request->tapped.id && request->tapped.kind != POST_PANEL &&
        !posts_load(request->db, request->tapped.id, &tapped) &&
        !posts_offer_a_tap(request->db, request->chat.id, request->topic))
        menu_welcome(request);
}

void menu_move_to_chat(Bot *bot, const Post *panel)
{
    Person person;
    Chat chat;
    Action page = action_read(panel->page);
    posts_retire(bot->db, panel, bot->now);
    if (panel->answers_command && people_load(bot->db, panel->person, &person) &&
        chats_load(bot->db, panel->chat, &chat))
        note_post(bot,
                  (Note){panel->chat, panel->topic, person.id,
                         .text = tr(
                             language_of_person(&person, &chat),
                             "I could not answer you privately. Please use the table's buttons.")});
    else if (*panel->page && !verb_has(page.verb, UNSEEN))
        menu_post(bot, panel->chat, panel->topic, panel->person, page);
    else if (*panel->page && people_load(bot->db, panel->person, &person) && person.private_chat)
        menu_post(bot, person.private_chat, 0, person.id, page);
}

bool menu_was_asked(Request *request, Verb question)
{
    if (action_read(request->tapped.page).verb != question)
        request_say(request, N_("This menu is out of date."));
    else if (request->tapped.person != request->person.id)
        request_say(request, N_("That question is for someone else."));
    else
        return true;
    return false;
}

bool menu_read_form(Request *request, Verb form, Action *page)
{
    *page = action_read(request->tapped.page);
    return menu_was_asked(request, form);
}
