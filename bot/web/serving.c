#include "bot/web/serving.h"

#include "bot/match/chairs.h"
#include "bot/match/deadlines.h"
#include "bot/match/on_page.h"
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
    bool was_there = on_page(bot, id, person);
    on_page_note(bot, id, person, is_there);
    if (is_there == was_there || chairs_played_by(canvas->game.chairs, person) == NO_SEAT)
        return;
    bot_note_change(bot, (TableChange){.game = id});
    Game game;
    if (is_there && games_load(bot->db, id, &game))
        deadlines_page_opened(bot, &game);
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

static Served serve(Visit *visit, Reactions *reactions, const Errand *errand)
{
    if (!errand->is_repeated)
        note_presence(visit);
    switch (errand->query.kind) {
    case QUERY_VIEW:
        return serve_view(visit, reactions, errand->is_overdue);
    case QUERY_ROUND:
        return round_json(visit);
    case QUERY_MOVE:
        return errand->is_repeated
                   ? with_view((Served){HTTP_OK, cJSON_CreateObject()}, visit, reactions)
                   : play(visit);
    case QUERY_ACTION:
        return with_view(taps_button(visit), visit, reactions);
    case QUERY_REACTION:
        return taps_reaction(visit, reactions);
    }
    g_assert_not_reached();
}

Served serving_answer(Bot *bot, Reactions *reactions, Errand *errand)
{
    g_auto(Visit) visit = {.who = &errand->who, .query = &errand->query};
    Served served;
    db_begin(bot->db, DB_DURABLE);
    db_begin_step(bot->db);
    bool is_let_in = visit_begin(&visit, bot, &served);
    errand->game = visit.canvas.game.id;
    errand->chat = visit.canvas.game.chat;
    errand->awaits_membership = visit.membership == MEMBERSHIP_PENDING;
    if (is_let_in)
        served = serve(&visit, reactions, errand);
    else if (errand->awaits_membership && !errand->is_overdue)
        g_clear_pointer(&served.json, cJSON_Delete);
    /* One game's bad rows must not pass for a fault of the disk, which holds up every table. */
    bool went_through = db_end_step(bot->db);
    errand->could_not_save = !db_commit(bot->db);
    if (went_through && !errand->could_not_save)
        return served;
    cJSON_Delete(served.json);
    return visit_refusal(
        HTTP_UNAVAILABLE, language_find(errand->who.language, &ENGLISH),
        N_("Sorry, I am having trouble just now. Please look at the table again in a little while."));
}
