#include "bot/web/serving.h"

#include "bot/match/chairs.h"
#include "bot/match/deadlines.h"
#include "bot/match/on_web.h"
#include "bot/text/digest.h"
#include "bot/web/taps.h"
#include "bot/web/views/book_json.h"
#include "bot/web/views/controls.h"
#include "bot/web/views/history_json.h"
#include "bot/web/views/home_json.h"
#include "bot/web/views/match_json.h"
#include "bot/web/views/pad_json.h"
#include "bot/web/views/page_words.h"
#include "bot/web/views/person_json.h"
#include "bot/web/views/puzzle_json.h"
#include "bot/web/views/round_json.h"
#include "bot/web/views/tournament_json.h"
#include "bot/web/views/view_json.h"
#include <inttypes.h>
#include <stdlib.h>

static void note_presence(const Visit *visit)
{
    const Canvas *canvas = &visit->canvas;
    Bot *bot = canvas->bot;
    GameId id = canvas->game.id;
    PersonId person = canvas->viewer.id;
    if (!person || !id || visit->query->attention == ATTENTION_ELSEWHERE)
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

/* The version is a digest of all the rest, so it differs only with what this person can see. */
static void finish(cJSON *view, Visit *visit)
{
    const Language *language = visit->canvas.language;
    cJSON_AddStringToObject(view, "language", language->code);
    cJSON_AddStringToObject(view, "direction", language->right_to_left ? "rtl" : "ltr");
    home_add_waiting(view, visit);
    char *text = cJSON_PrintUnformatted(view);
    cJSON_AddStringToObject(view, "version",
                            phrase("%" PRIx64, digest_text(DIGEST_START, text)).text);
    free(text);
}

/* NULL if this chat or table has no such thing. */
static cJSON *look(Visit *visit, const Reactions *reactions)
{
    static cJSON *(*const VIEWS[QUERY_MOVE])(Visit *) = {
        [QUERY_HOME] = home_json,
        [QUERY_MENU] = controls_menu_json,
        [QUERY_SCORE] = match_json_of_table,
        [QUERY_ROUND] = round_json,
        [QUERY_BOOK] = book_json,
        [QUERY_HISTORY] = history_json,
        [QUERY_PERSON] = person_json,
        [QUERY_MATCH] = match_json_of_entry,
        [QUERY_PAD] = pad_json,
        [QUERY_TOURNAMENT] = tournament_json,
        [QUERY_PUZZLE] = puzzle_json,
    };
    QueryKind kind = visit->query->kind;
    cJSON *view =
        kind < QUERY_MOVE && VIEWS[kind] ? VIEWS[kind](visit) : view_json(visit, reactions);
    if (view)
        finish(view, visit);
    return view;
}

static Served serve_view(Visit *visit, const Reactions *reactions, bool is_overdue)
{
    const Query *query = visit->query;
    g_autoptr(cJSON) view = look(visit, reactions);
    if (!view)
        return visit_refusal(HTTP_NOT_FOUND, visit->canvas.language,
                             query->kind == QUERY_ROUND ? N_("The table has moved on since then.")
                             : query->kind == QUERY_PUZZLE ? N_("Sorry, I do not have that puzzle.")
                             : query->kind == QUERY_PAD    ? N_("That score pad is closed.")
                                                           : N_("That is not in this score book."));
    bool is_same = query->waits && g_str_equal(json_string(view, "version"), query->after);
    if (!is_overdue && is_same)
        return (Served){HTTP_OK, NULL};
    if (!query->waits)
        cJSON_AddItemToObject(view, "words",
                              page_words(visit->canvas.language, query->kind != QUERY_VIEW));
    return (Served){HTTP_OK, g_steal_pointer(&view)};
}

static Served with_view(Served served, Visit *visit, const Reactions *reactions)
{
    if (served.json && served.status == HTTP_OK && visit->query->subject == SUBJECT_TABLE &&
        visit->canvas.game.id)
        cJSON_AddItemToObject(served.json, "view", look(visit, reactions));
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
    case QUERY_MOVE:
        return asked->is_repeated
                   ? with_view((Served){HTTP_OK, cJSON_CreateObject()}, visit, reactions)
                   : play(visit);
    case QUERY_ACTION:
        return with_view(taps_button(visit), visit, reactions);
    case QUERY_REACTION:
        return taps_reaction(visit, reactions);
    default:
        return serve_view(visit, reactions, asked->is_overdue);
    }
}

Served serving_answer(Bot *bot, Reactions *reactions, WebRequest *asked)
{
    g_auto(Visit) visit = {.who = &asked->who, .query = &asked->query};
    Served served;
    db_begin(bot->db, DB_DURABLE);
    db_begin_step(bot->db);
    if (visit_begin(&visit, bot, &served))
        served = serve(&visit, reactions, asked);
    if (visit.awaits_membership && !asked->is_overdue)
        g_clear_pointer(&served.json, cJSON_Delete);
    asked->watch = visit.watch;
    asked->awaits_membership = visit.awaits_membership;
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
