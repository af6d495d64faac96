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

static Served refuse_outsider(const Visit *visit, const Language *language)
{
    if (visit->canvas.chat.is_private)
        return visit_refusal(HTTP_FORBIDDEN, language, N_("This table is someone else's."));
    if (visit->membership == MEMBERSHIP_PENDING)
        return visit_refusal(HTTP_UNAVAILABLE, language, N_("One moment…"));
    return visit_refusal(
        HTTP_FORBIDDEN, language,
        visit->membership == MEMBERSHIP_OUT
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

static void dress(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    canvas->language = language_of_person(&canvas->viewer, &canvas->chat);
    visit_wipe(visit);
    roster_load(&canvas->roster, canvas->db, &canvas->game, canvas->language, false);
}

bool visit_begin(Visit *visit, Bot *bot, Served *refusal)
{
    Canvas *canvas = &visit->canvas;
    *canvas = (Canvas){
        .bot = bot, .db = bot->db, .post = &visit->post, .screen = &visit->screen, .on_web = true};
    load_viewer(visit);
    const GameView *game = &canvas->game;
    canvas->game =
        game_view_load(bot, games_find_by_key(bot->db, visit->query->key), canvas->viewer.id);
    chats_load(bot->db, game->chat, &canvas->chat);
    const Language *language = language_of_person(&canvas->viewer, &canvas->chat);
    bool is_here = game->id && !canvas->chat.is_erased;
    visit->membership =
        is_here && access_serves(bot, &canvas->chat) ? find_membership(visit) : MEMBERSHIP_OUT;
    if (!is_here) {
        *refusal = visit_refusal(HTTP_NOT_FOUND, language,
                                 N_("This table is no longer here. Please look in the chat."));
    } else if (visit->membership != MEMBERSHIP_IN) {
        *refusal = refuse_outsider(visit, language);
    } else if (game->damaged) {
        games_wake_at(bot->db, game->id, bot->now);
        *refusal = visit_refusal(HTTP_UNAVAILABLE, language, N_("One moment…"));
    } else {
        visit->post = (Post){.kind = POST_TABLE,
                             .chat = game->chat,
                             .topic = game->topic,
                             .game = game->id,
                             .round = game->round_number};
        dress(visit);
        return true;
    }
    return false;
}

void visit_refresh(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    load_viewer(visit);
    canvas->game = game_view_load(canvas->bot, canvas->game.id, canvas->viewer.id);
    dress(visit);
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
