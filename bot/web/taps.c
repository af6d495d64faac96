#include "bot/web/taps.h"

#include "bot/chat/common/posting/show.h"
#include "bot/chat/dispatch.h"
#include "bot/chat/render.h"
#include "bot/match/chairs.h"
#include "bot/match/turns.h"
#include "bot/web/sheet.h"
#include "bot/web/view_json.h"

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
        return refuse(visit, HTTP_STALE, N_("The match is paused. Tap Go on to continue."));
    if (gate == GATE_STALE)
        return refuse(visit, HTTP_STALE, N_("The table has moved on since then."));
    if (gate == GATE_OUT_OF_TURN)
        return refuse(visit, HTTP_FORBIDDEN, N_("It is not your turn."));
    if (gate != GATE_OPEN || !move)
        return refuse(visit, HTTP_MALFORMED, N_("That tile cannot be played now."));
    show_news(bot, &game, turns_play(bot, &game, &attempt));
    return done();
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
    event.topic = visit->canvas.game.topic;
    event.user_id = visit->who->user_id;
    event.name = visit->who->name;
    event.surname = visit->who->surname;
    event.language = visit->who->language;
    event.text = data.text;
    event.from_web = from.text;
    return dispatch_event(visit->canvas.bot, &event);
}

static void add_page(cJSON *json, Visit *visit, Action page)
{
    if (page.verb == PAGE_REPLAY) {
        cJSON *replay = cJSON_AddObjectToObject(json, "replay");
        json_add_integer(replay, "round", page.round);
        json_add_integer(replay, "move", page.move);
    } else if (sheet_offers(visit, page.verb)) {
        visit->canvas.page = page;
        render_page(&visit->canvas);
        visit->canvas.page = ACTION(VERB_NONE);
        cJSON_AddItemToObject(json, "sheet", sheet_json(visit, page));
    } else {
        cJSON_AddTrueToObject(json, "close");
    }
}

static void add_reply(cJSON *json, Visit *visit, const Reply *reply)
{
    if (*reply->answer.text)
        cJSON_AddStringToObject(json, "say", reply->answer.text);
    if (reply->answer.popup)
        cJSON_AddTrueToObject(json, "insist");
    if (*reply->page.text)
        add_page(json, visit, action_read(reply->page.text));
    else if (reply->closes_page)
        cJSON_AddTrueToObject(json, "close");
}

Served taps_button(Visit *visit)
{
    Action action = visit->query->action;
    action.key = visit->query->key;
    action.scope = SCOPE_ME;
    if (!sheet_offers(visit, action.verb))
        return refuse(visit, HTTP_MALFORMED, N_("This menu is out of date."));

    /* These change nothing, so they cost no allowance. */
    Reply reply = {.closes_page = action.verb == VERB_CLOSE};
    if (action.verb == PAGE_ROUND || action.verb == PAGE_RULES) {
        reply.page = action_spell(action);
    } else if (!reply.closes_page) {
        reply = hand_in(visit, action);
        visit_refresh(visit);
    }
    if (!visit->canvas.game.id)
        return refuse(visit, HTTP_NOT_FOUND,
                      N_("This table is no longer here. Please look in the chat."));
    Served served = done();
    add_reply(served.json, visit, &reply);
    return served;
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
