#include "bot/web/visit.h"

#include "bot/chat/common/words/language.h"
#include "bot/host/access.h"
#include "bot/match/chairs.h"
#include "bot/match/deadlines.h"
#include "storage/admissions.h"
#include "storage/members.h"

static const char *error_code(HttpStatus status)
{
    switch (status) {
    case HTTP_UNPROVEN:
        return "unproven";
    case HTTP_FORBIDDEN:
        return "forbidden";
    case HTTP_NOT_FOUND:
        return "missing";
    case HTTP_STALE:
        return "stale";
    case HTTP_TOO_MANY:
    case HTTP_UNAVAILABLE:
        return "later";
    default:
        return "malformed";
    }
}

Served visit_refusal(HttpStatus status, const Language *language, const char *english)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "error", error_code(status));
    cJSON_AddStringToObject(json, "say", tr(language, english));
    return (Served){status, json};
}

/* Without an answer, the page stays open to its players, and to whoever was confirmed today. */
static Membership confirm_member(const Canvas *canvas, const Member *member)
{
    Membership answer = access_confirm(canvas->bot, &canvas->chat, &canvas->viewer);
    bool is_trusted = chairs_hold(canvas->game.chairs, member->person) ||
                      canvas->bot->now - member->confirmed_at < DAYS(1);
    bool is_playing = deadlines_is_looking(canvas->bot, member->chat, member->person);
    return (answer == MEMBERSHIP_UNKNOWN && is_trusted) ||
                   (answer == MEMBERSHIP_PENDING && is_playing)
               ? MEMBERSHIP_IN
               : answer;
}

/* A link can be forwarded, so having it proves nothing. */
static Membership find_membership(const Visit *visit)
{
    const Canvas *canvas = &visit->canvas;
    const Chat *chat = &canvas->chat;
    if (chat->is_private)
        return chat->telegram_id == visit->who->user_id ? MEMBERSHIP_IN : MEMBERSHIP_OUT;
    Member member = members_load(canvas->db, chat->id, canvas->viewer.id);
    if (member.present)
        return confirm_member(canvas, &member);
    if (admissions_has_departed(canvas->db, chat->id, visit->who->user_id))
        return MEMBERSHIP_OUT;
    return membership_of(canvas->bot->memberships, chat, visit->who->user_id, ABOUT_STRANGER);
}

static Served refuse_outsider(const Visit *visit, Membership membership)
{
    const Language *language = visit->canvas.language;
    if (membership == MEMBERSHIP_PENDING)
        return visit_refusal(HTTP_UNAVAILABLE, language, N_("One moment…"));
    /* A chat's key can be guessed, so this says the same whether or not there is such a chat. */
    if (visit->query->subject == SUBJECT_CHAT)
        return visit_refusal(HTTP_FORBIDDEN, language,
                             N_("That is only for the people in its group."));
    if (visit->canvas.chat.is_private)
        return visit_refusal(HTTP_FORBIDDEN, language, N_("This table is someone else's."));
    return visit_refusal(
        HTTP_FORBIDDEN, language,
        membership == MEMBERSHIP_OUT
            ? N_("This table is only for the people in its group. If you have just joined it, send /board there first.")
            : N_("I cannot tell whether you are in this table's group. Send /board there, then open this page again."));
}

static void load_viewer(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    if (!people_find(canvas->db, visit->who->user_id, &canvas->viewer))
        canvas->viewer = (Person){0};
    if (*visit->who->language)
        g_strlcpy(canvas->viewer.app_language, visit->who->language, LANGUAGE_SIZE);
}

static void load_chat(Visit *visit, ChatId id)
{
    Canvas *canvas = &visit->canvas;
    if (id != OWN_CHAT) {
        chats_load(canvas->db, id, &canvas->chat);
    } else if (!chats_find(canvas->db, visit->who->user_id, &canvas->chat)) {
        canvas->chat = chat_new(visit->who->user_id);
        canvas->chat.is_private = true;
    }
}

static Membership check_chat(Visit *visit)
{
    const Chat *chat = &visit->canvas.chat;
    bool is_served =
        chat->telegram_id && !chat->is_erased && access_serves(visit->canvas.bot, chat);
    Membership membership = is_served ? find_membership(visit) : MEMBERSHIP_OUT;
    visit->awaits_membership |= membership == MEMBERSHIP_PENDING;
    watch_chat(&visit->watch, chat->id);
    return membership;
}

bool visit_enter_chat(Visit *visit, ChatId chat)
{
    load_chat(visit, chat);
    visit_look_at(visit, 0);
    return check_chat(visit) == MEMBERSHIP_IN;
}

static void seat_the_players(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const GameView *game = &canvas->game;
    visit->post = (Post){.kind = POST_TABLE,
                         .chat = canvas->chat.id,
                         .topic = game->topic,
                         .game = game->id,
                         .round = game->round_number};
    if (game->id)
        roster_load(&canvas->roster, canvas->db, game, canvas->language, false);
}

void visit_look_at(Visit *visit, GameId game)
{
    Canvas *canvas = &visit->canvas;
    canvas->game = game_view_load(canvas->bot, game, canvas->viewer.id);
    if (canvas->game.id && canvas->game.chat != canvas->chat.id)
        canvas->game = game_view_load(canvas->bot, 0, NOBODY);
    seat_the_players(visit);
}

static void choose_language(Visit *visit)
{
    visit->canvas.language = language_of_person(&visit->canvas.viewer, &visit->canvas.chat);
    visit_wipe(visit);
}

bool visit_begin(Visit *visit, Bot *bot, Served *refusal)
{
    const Query *query = visit->query;
    Canvas *canvas = &visit->canvas;
    const GameView *game = &canvas->game;
    bool is_table = query->subject == SUBJECT_TABLE;
    *canvas = (Canvas){
        .bot = bot, .db = bot->db, .post = &visit->post, .screen = &visit->screen, .on_web = true};
    load_viewer(visit);
    canvas->game = game_view_load(bot, is_table ? games_find_by_key(bot->db, query->key) : 0,
                                  canvas->viewer.id);
    load_chat(visit, is_table ? game->chat : query->key);
    choose_language(visit);
    watch_game(&visit->watch, game->id);
    visit->watch.has_pages = !is_table;
    if (is_table && (!game->id || canvas->chat.is_erased)) {
        *refusal = visit_refusal(HTTP_NOT_FOUND, canvas->language,
                                 N_("This table is no longer here. Please look in the chat."));
        return false;
    }
    Membership membership = query->subject == SUBJECT_ME ? MEMBERSHIP_IN : check_chat(visit);
    if (membership != MEMBERSHIP_IN) {
        *refusal = refuse_outsider(visit, membership);
        return false;
    }
    if (game->damaged) {
        games_wake_at(bot->db, game->id, bot->now);
        *refusal = visit_refusal(HTTP_UNAVAILABLE, canvas->language, N_("One moment…"));
        return false;
    }
    seat_the_players(visit);
    return true;
}

void visit_refresh(Visit *visit)
{
    load_viewer(visit);
    load_chat(visit, visit->canvas.chat.id);
    choose_language(visit);
    visit_look_at(visit, visit->canvas.game.id);
}

void visit_wipe(Visit *visit)
{
    screen_clear(&visit->screen);
    visit->screen = screen_new(visit->canvas.language);
}

void visit_clear(Visit *visit)
{
    screen_clear(&visit->screen);
}
