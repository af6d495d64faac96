#include "bot/web/serving.h"

#include "bot/match/chairs.h"
#include "bot/match/deadlines.h"
#include "bot/match/on_web.h"
#include "bot/web/page_words.h"
#include "bot/web/round_json.h"
#include "bot/web/taps.h"
#include "bot/web/view_json.h"

static void note_presence(const Visit *visit)
{
    const Canvas *canvas = &visit->canvas;
    Bot *bot = canvas->bot;
    GameId id = canvas->game.id;
    PersonId person = canvas->viewer.id;
    if (!person || visit->query->attention == ATTENTION_ELSEWHERE)
        return;
    bool is_there = visit->query->attention == ATTENTION_HERE;
    bool was_there = on_web(bot, id, person);
    on_web_note(bot, id, person, is_there);
    if (is_there == was_there || chairs_played_by(canvas->game.chairs, person) == NO_SEAT)
        return;
    bot_note_change(bot, (TableChange){.game = id});
    Game game;
    if (is_there && games_load(bot->db, id, &game))
        deadlines_web_opened(bot, &game);
}

static Served serve_view(Visit *visit, const Reactions *reactions, bool is_overdue)
{
    const Query *query = visit->query;
    g_autoptr(cJSON) view = view_json(visit, reactions);
    if (!query->waits)
        cJSON_AddItemToObject(view, "words", page_words(visit->canvas.language));
    else if (!is_overdue && g_str_equal(json_string(view, "version"), query->after))
        return (Served){HTTP_OK, NULL};
    return (Served){HTTP_OK, g_steal_pointer(&view)};
}

static Served with_view(Served served, Visit *visit, const Reactions *reactions)
{
    if (served.status == HTTP_OK)
        cJSON_AddItemToObject(served.json, "view", view_json(visit, reactions));
    return served;
}

/* A move that is played waits for its view, so that the other players can have theirs first. */
static Served play(Visit *visit)
{
    Served served = taps_move(visit);
    if (served.status == HTTP_OK)
        g_clear_pointer(&served.json, cJSON_Delete);
    return served;
}

static Served serve(Visit *visit, Reactions *reactions, const WebRequest *asked)
{
    if (!asked->is_repeated)
        note_presence(visit);
    switch (asked->query.kind) {
    case QUERY_VIEW:
        return serve_view(visit, reactions, asked->is_overdue);
    case QUERY_ROUND:
        return round_json(visit);
    case QUERY_MOVE:
        return asked->is_repeated
                   ? with_view((Served){HTTP_OK, cJSON_CreateObject()}, visit, reactions)
                   : play(visit);
    case QUERY_ACTION:
        return with_view(taps_button(visit), visit, reactions);
    case QUERY_REACTION:
        return taps_reaction(visit, reactions);
    }
    g_assert_not_reached();
}

Served serving_answer(Bot *bot, Reactions *reactions, WebRequest *asked)
{
    g_auto(Visit) visit = {.who = &asked->who, .query = &asked->query};
    Served served;
    db_begin(bot->db, DB_DURABLE);
    db_begin_step(bot->db);
    bool is_let_in = visit_begin(&visit, bot, &served);
    asked->game = visit.canvas.game.id;
    asked->chat = visit.canvas.game.chat;
    asked->awaits_membership = visit.membership == MEMBERSHIP_PENDING;
    if (is_let_in)
        served = serve(&visit, reactions, asked);
    else if (asked->awaits_membership && !asked->is_overdue)
        g_clear_pointer(&served.json, cJSON_Delete);
    /* One game's bad rows must not pass for a fault of the disk, which holds up every table. */
    bool went_through = db_end_step(bot->db);
    asked->could_not_save = !db_commit(bot->db);
    if (went_through && !asked->could_not_save)
        return served;
    cJSON_Delete(served.json);
    return visit_refusal(
        HTTP_UNAVAILABLE, language_find(asked->who.language, &ENGLISH),
        N_("Sorry, I am having trouble just now. Please look at the table again in a little while."));
}
