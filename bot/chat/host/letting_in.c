#include "bot/chat/host/letting_in.h"

#include <inttypes.h>

#include "bot/chat/common/menu.h"
#include "bot/chat/common/posting/notes.h"
#include "bot/chat/common/posting/show.h"
#include "bot/host/invitation.h"
#include "bot/text/names.h"
#include "storage/admissions.h"
#include "storage/daemon_state.h"
#include "storage/members.h"

enum { MAX_QUESTIONS_A_DAY = 3 };

static Action question_about(const Chat *chat)
{
    return ACTION(PAGE_REQUEST, .chat = (int)chat->id);
}

void letting_in_withdraw_question(Bot *bot, const Chat *chat)
{
    Chat own;
    if (chats_find(bot->db, access_host(bot), &own))
        shared_page_retire(bot, own.id, question_about(chat));
}

static void let_in(Bot *bot, Chat *chat)
{
    if (chat->turned_away_at) {
        posts_drop_notes(bot->db, chat->id);
        chat->hold_until = 0;
    }
    chat->access = config_has_list(bot->config) ? ACCESS_BESIDE_LIST : ACCESS_LET_IN;
    chat->brought_by = chat->turned_away_at = 0;
    chats_save(bot->db, chat);
    log_info("chat %" PRId64 " is let in", chat->telegram_id);
    /* Its tables have been waiting for nobody. */
    g_autoptr(GArray) games = games_open_in(bot->db, chat->id);
    for (guint i = 0; i < games->len; i++)
        games_wake_at(bot->db, g_array_index(games, GameId, i), bot->now);
}

static void shut_out(Bot *bot, Chat *chat)
{
    chat->access = ACCESS_SHUT_OUT;
    chat->turned_away_at = 0;
    chats_save(bot->db, chat);
    log_info("chat %" PRId64 " is shut out", chat->telegram_id);
    Person person;
    if (chat->is_private && people_find(bot->db, chat->telegram_id, &person)) {
        person.private_chat = 0;
        people_save(bot->db, &person);
    }
}

static bool spends_invitation(const Request *request)
{
    Bot *bot = request->bot;
    if (request->action.verb != VERB_START)
        return false;
    Invitation invitation = invitation_read(bot->config, request->words, bot->now);
    bool is_good = invitation.kind == INVITATION_ASKED_FOR ||
                   (invitation.kind == INVITATION_FIRST && access_is_unclaimed(bot));
    return is_good && admissions_spend_invitation(bot->db, invitation.serial);
}

static void become_host(Request *request)
{
    DaemonState state = daemon_state_load(request->db);
    state.host_user = request->event->user_id;
    daemon_state_save(request->db, &state);
    request->is_new_host = true;
    log_info("user %" PRId64 " is the host", state.host_user);
}

void letting_in_consider(Request *request)
{
    Bot *bot = request->bot;
    const Event *event = request->event;
    if (request->chat.is_private)
        return;
    bool is_invited = spends_invitation(request);
    bool is_added_by_host = event->kind == EVENT_BOT_ADDED && event->user_id &&
                            event->user_id == access_host(bot) && !config_has_list(bot->config);
    if (!is_invited && !is_added_by_host)
        return;
    letting_in_withdraw_question(bot, &request->chat);
    request->chat.asked_at = 0;
    let_in(bot, &request->chat);
    if (event->user_id && !access_host(bot))
        become_host(request);
}

void letting_in_decide(Bot *bot, Chat *chat, bool lets_in)
{
    bool was_served = access_serves(bot, chat);
    if (lets_in)
        let_in(bot, chat);
    else
        shut_out(bot, chat);
    if (lets_in && !was_served && !chat->is_private)
        menu_post(bot, chat->id, 0, NOBODY, ACTION(PAGE_WELCOME));
    Chat own;
    if (chats_find(bot->db, access_host(bot), &own))
        bulletin_refresh(bot, own.id, question_about(chat));
}

const char *letting_in_state(const Bot *bot, const Chat *chat, const Language *language)
{
    if (access_serves(bot, chat))
        return tr(language, "It is let in.");
    if (chat->access == ACCESS_WAITING)
        return tr(language, "It is waiting for your answer.");
    return chat->access == ACCESS_SHUT_OUT && members_has_any(bot->db, chat->id)
               ? tr(language, "It is shut out. Nothing was erased.")
               : tr(language, "It is not let in.");
}

void handle_let_in(Request *request)
{
    Chat chat;
    if (!chats_load(request->db, request->action.chat, &chat) || chat.is_erased ||
        chat.id == request->chat.id) {
        request_say(request, N_("This menu is out of date."));
        return;
    }
    letting_in_decide(request->bot, &chat, request->action.on);
    menu_redraw(request);
    request_toast(request, letting_in_state(request->bot, &chat, request->language));
}

/* Someone who is waiting, or was refused, gets no second question by making another group. */
static bool may_ask(const Request *request, int64_t host)
{
    int64_t asker = request->event->user_id;
    return asker == host ||
           (asker && !admissions_has_asked(request->db, asker) &&
            admissions_count_asked(request->db, request->bot->now - DAYS(1)) < MAX_QUESTIONS_A_DAY);
}

static Chat hosts_chat(Db *db, int64_t host)
{
    Chat own;
    if (!chats_find(db, host, &own)) {
        own = chat_new(host);
        own.is_private = true;
        chats_save(db, &own);
    }
    return own;
}

void letting_in_ask_host(Request *request)
{
    Bot *bot = request->bot;
    const Event *event = request->event;
    Chat *chat = &request->chat;
    int64_t host = access_host(bot);
    if (!host || chat->is_private || chat->access != ACCESS_UNDECIDED ||
        config_has_list(bot->config) || !may_ask(request, host))
        return;
    chat->access = ACCESS_WAITING;
    chat->asked_at = bot->now;
    chat->brought_by = event->user_id;
    if (*event->title)
        phrase_copy(chat->title, name_clean(event->title).text, sizeof chat->title);
    if (!*chat->language)
        g_strlcpy(chat->language, request->language->code, sizeof chat->language);
    chats_save(bot->db, chat);

    Person reader;
    people_find(bot->db, host, &reader);
    Post question = {.kind = POST_BULLETIN,
                     .chat = hosts_chat(bot->db, host).id,
                     .person = reader.id,
                     .rest_until = bot->now + letting_in_grace(bot)};
    g_strlcpy(question.page, action_spell(question_about(chat)).text, sizeof question.page);
    phrase_copy(question.text, name_clean(event->name).text, sizeof question.text);
    posts_want(bot->db, &question, SHOW_ANEW, bot->now);
}

void render_request(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Chat group;
    if (!chats_load(canvas->db, canvas->page.chat, &group) || group.is_erased) {
        screen_say(screen, N_("This menu is out of date."));
        return;
    }
    /* Translators: a person's name, then a group's. */
    screen_line(screen, tr(language, "%s asks me to play in the group %s."),
                phrase_isolated(canvas->post->text).text, phrase_isolated(group.title).text);
    if (group.access != ACCESS_WAITING) {
        screen_line(screen, "%s", letting_in_state(canvas->bot, &group, language));
        screen_button(screen, tr(language, "Chats"), ACTION(PAGE_CHATS));
        screen->is_final = true;
        return;
    }
    screen_say(
        screen,
        N_("Anyone can take any name, so say yes only if you expected this. Its members could then play with me in private too."));
    screen_button(screen, tr(language, "Yes, let it in"),
                  ACTION(VERB_LET_IN, .chat = (int)group.id, .on = true));
    screen_button(screen, tr(language, "No"), ACTION(VERB_LET_IN, .chat = (int)group.id));
}

void render_new_host(Canvas *canvas)
{
    const Language *language = canvas->language;
    screen_line(
        canvas->screen,
        tr(language,
           "%s, you are my host. Open our private chat: there I ask you about other groups, and can send you backups."),
        label_of(AUDIENCE(canvas), &canvas->viewer).text);
    if (canvas->bot->username)
        screen_link_to_bot(canvas->screen, tr(language, "Open the private chat"),
                           canvas->bot->username);
    canvas->screen->is_final = true;
}
