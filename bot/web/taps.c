#include "bot/web/taps.h"

#include "bot/chat/common/posting/show.h"
#include "bot/chat/dispatch.h"
#include "bot/chat/render.h"
#include "bot/match/chairs.h"
#include "bot/match/turns.h"
#include "bot/web/views/address.h"
#include "bot/web/views/sheet.h"
#include "bot/web/views/text_json.h"
#include "bot/web/views/view_json.h"
#include "storage/book/pads.h"
#include "storage/match/tournaments.h"

static Served refuse(const Visit *visit, HttpStatus status, const char *english)
{
    return visit_refusal(status, visit->canvas.language, english);
}

static Served done(void)
{
    return (Served){HTTP_OK, cJSON_CreateObject()};
}

static const Move *offered_move(const Visit *visit)
{
    const MoveList *moves = &visit->canvas.game.moves;
    for (int i = 0; i < moves->count; i++) {
        if (view_move_id(moves->moves[i]) == visit->query->move)
            return &moves->moves[i];
    }
    return NULL;
}

Served taps_move(Visit *visit)
{
    Bot *bot = visit->canvas.bot;
    Game game;
    games_load(bot->db, visit->canvas.game.id, &game);
    Seat seat = chairs_played_by(game.chairs, visit->canvas.viewer.id);
    if (seat == NO_SEAT)
        return refuse(visit, HTTP_FORBIDDEN, N_("You are watching this match."));

    /* With an id that was not offered, any tile shows whether the gate had another reason. */
    const Move *move = offered_move(visit);
    Attempt attempt = {visit->query->position, seat, move ? *move : (Move){0}, BY_PLAYER};
    Gate gate = turns_check(&game, &attempt);
    if (gate == GATE_PAUSED)
        return refuse(visit, HTTP_STALE, N_("The match is paused. Tap ▶️ Go on to continue."));
    if (gate == GATE_STALE)
        return refuse(visit, HTTP_STALE, N_("The table has moved on since then."));
    if (gate == GATE_OUT_OF_TURN)
        return refuse(visit, HTTP_FORBIDDEN, N_("It is not your turn."));
    if (gate != GATE_OPEN || !move)
        return refuse(visit, HTTP_MALFORMED, N_("That tile cannot be played now."));
    show_news(bot, &game, turns_play(bot, &game, &attempt));
    return done();
}

static int64_t topic_of(const Visit *visit, const Action *action)
{
    const Canvas *canvas = &visit->canvas;
    Pad pad;
    Tournament tournament;
    if (canvas->game.id)
        return canvas->game.topic;
    if (pads_load(canvas->db, action->pad, &pad) && pad.chat == canvas->chat.id)
        return pad.topic;
    if (tournaments_load(canvas->db, action->tournament, &tournament) &&
        tournament.chat == canvas->chat.id)
        return tournament.topic;
    return games_latest_topic(canvas->db, canvas->chat.id);
}

static Reply hand_in(Visit *visit, Action action)
{
    const Chat *chat = &visit->canvas.chat;
    ActionText data = action_spell(action);
    ActionText from = action_spell(visit->query->from);
    Event event = EVENT_BLANK;
    event.kind = EVENT_TAP;
    event.chat_id = chat->telegram_id;
    event.is_private = chat->is_private;
    event.topic = topic_of(visit, &action);
    event.user_id = visit->who->user_id;
    event.name = visit->who->name;
    event.surname = visit->who->surname;
    event.language = visit->who->language;
    event.text = data.text;
    event.from_web = from.text;
    /* What only an admin may do is done in the chat, where Telegram can be asked who is one. */
    event.authority = AUTHORITY_NONE;
    return dispatch_event(visit->canvas.bot, &event);
}

static void add_sheet(cJSON *json, Visit *visit, Action page)
{
    Canvas *canvas = &visit->canvas;
    if (!canvas->game.id)
        visit_look_at(visit, games_find_by_key(canvas->db, page.key));
    canvas->page = page;
    render_page(canvas);
    canvas->page = ACTION(VERB_NONE);
    cJSON_AddItemToObject(json, "sheet", sheet_json(visit, page));
}

static cJSON *answer_json(Visit *visit, const Reply *reply)
{
    cJSON *json = cJSON_CreateObject();
    Action page = action_read(reply->page.text);
    Phrase place = address_of(&visit->canvas, action_read(reply->leads_to.text));
    if (*reply->answer.text)
        cJSON_AddItemToObject(json, "say", text_json(reply->answer.text));
    if (reply->answer.popup)
        cJSON_AddTrueToObject(json, "insist");
    if (*place.text)
        cJSON_AddStringToObject(json, "go", place.text);
    if (verb_has(page.verb, ON_WEB))
        add_sheet(json, visit, page);
    else if (page.verb || reply->closes_page)
        cJSON_AddTrueToObject(json, "close");
    return json;
}

/* She has closed her lobby, which leaves nothing to look at. */
static Served go_home(void)
{
    Served served = done();
    cJSON_AddStringToObject(served.json, "go", "me");
    return served;
}

Served taps_button(Visit *visit)
{
    bool is_table = visit->query->subject == SUBJECT_TABLE;
    Action action = visit->query->action;
    action.key = is_table ? visit->query->key : 0;
    if (!sheet_may_send(&visit->canvas, action))
        return refuse(visit, HTTP_MALFORMED, N_("This menu is out of date."));
    /* These change nothing, so they cost no allowance. */
    Reply reply = {.closes_page = action.verb == VERB_CLOSE};
    if (action.verb == PAGE_ROUND || action.verb == PAGE_RULES) {
        reply.page = action_spell(action);
    } else if (!reply.closes_page) {
        reply = hand_in(visit, action);
        visit_refresh(visit);
    }
    if (reply.awaits_membership)
        return refuse(visit, HTTP_UNAVAILABLE, N_("One moment…"));
    if (is_table && !visit->canvas.game.id)
        return go_home();
    return (Served){HTTP_OK, answer_json(visit, &reply)};
}

Served taps_reaction(Visit *visit, Reactions *reactions)
{
    const Canvas *canvas = &visit->canvas;
    Seat seat = chairs_played_by(canvas->game.chairs, canvas->viewer.id);
    if (seat == NO_SEAT)
        return refuse(visit, HTTP_FORBIDDEN, N_("You are watching this match."));
    if (!reactions_add(reactions, canvas->game.id, seat, visit->query->reaction, canvas->bot->now))
        return refuse(visit, HTTP_MALFORMED, N_("This menu is out of date."));
    bot_note_change(canvas->bot, (TableChange){.game = canvas->game.id});
    return done();
}
