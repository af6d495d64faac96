#include "bot/web/views/person_json.h"

#include "bot/book/ladder.h"
#include "bot/book/profile.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/words/dates.h"
#include "bot/chat/stories/grade_page.h"
#include "bot/chat/stories/profile_page.h"
#include "bot/web/views/address.h"
#include "bot/web/views/sheet.h"
#include "bot/web/views/text_json.h"
#include "bot/web/views/titles.h"
#include "storage/book/joins.h"

/* Without marks of direction: the page sets it apart itself. */
static Phrase name_of(const Canvas *canvas, PersonId id)
{
    Person person;
    return people_load(canvas->db, id, &person) ? label_bare(AUDIENCE(canvas), &person)
                                                : words_member(AUDIENCE(canvas), id);
}

cJSON *person_json_append(cJSON *array, const Canvas *canvas, PersonId person, int won, int lost)
{
    cJSON *json = json_append(array);
    text_add_plain(json, "name", name_of(canvas, person));
    json_add_integer(json, "won", won);
    json_add_integer(json, "lost", lost);
    text_add_plain(json, "tally", words_won_lost(won, lost, canvas->language));
    if (person > 0)
        address_add(json, canvas, ACTION(PAGE_PROFILE, .member = member_to_argument(person)));
    return json;
}

void person_json_add_ladder(cJSON *object, const Canvas *canvas, TimeSpan span, PersonId told)
{
    enum { MAX_LINES = 12 };
    const Chat *chat = &canvas->chat;
    TimeSpan played = history_span(canvas->db, chat->id);
    span = (TimeSpan){MAX(span.from, played.from), MIN(span.until, played.until)};
    if (chat->hides_ladder || chat->is_private || span.until - span.from < DAYS(2) ||
        ladder_is_behind(canvas->db, chat->id))
        return;
    g_autoptr(GArray) trends = ladder_trends(canvas->db, chat->id, span.from, span.until);
    if (!trends->len)
        return;
    cJSON *ladder = cJSON_AddObjectToObject(object, "ladder");
    cJSON *dates = cJSON_AddArrayToObject(ladder, "dates");
    cJSON *series = cJSON_AddArrayToObject(ladder, "series");
    for (int point = 0; point < TREND_POINTS; point++)
        cJSON_AddItemToArray(
            dates, text_json(date_in_words(chat,
                                           MIN(ladder_trend_time(span.from, span.until, point),
                                               span.until - 1),
                                           canvas->language)
                                 .text));
    for (guint i = 0; i < trends->len; i++) {
        const Trend *trend = &g_array_index(trends, Trend, i);
        if (i >= MAX_LINES && trend->person != told)
            continue;
        cJSON *json = json_append(series);
        text_add_plain(json, "name", name_of(canvas, trend->person));
        cJSON_AddBoolToObject(json, "told", trend->person == told);
        cJSON_AddItemToObject(json, "shares", cJSON_CreateIntArray(trend->shares, TREND_POINTS));
    }
}

/* `best` and `worst` are English, or NULL for no such note. */
static void add_relations(cJSON *array, const Canvas *canvas, const GArray *relations,
                          const char *best, const char *worst)
{
    enum { MOST_LISTED = 30 };
    for (guint i = 0; i < MIN(relations->len, MOST_LISTED); i++) {
        const Relation *one = &g_array_index(relations, Relation, i);
        const char *note = one == profile_best(relations)    ? best
                           : one == profile_worst(relations) ? worst
                                                             : NULL;
        cJSON *json = person_json_append(array, canvas, one->other, one->won, one->lost);
        if (note)
            cJSON_AddStringToObject(json, "note", tr(canvas->language, note));
    }
}

cJSON *person_json(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const Language *language = canvas->language;
    int member = visit->query->number;
    PersonId person = page_person(canvas, member);
    if (!person)
        return NULL;
    g_auto(Profile) profile = profile_new();
    profile_add(&profile, canvas->db, canvas->chat.id, person, ALL_TIME);
    cJSON *json = cJSON_CreateObject();
    text_add_plain(json, "title", name_of(canvas, person));
    text_add_plain(json, "heading", title_of_chat(canvas));
    text_add_plain(json, "tally", words_won_lost(profile.won, profile.lost, language));
    cJSON *form = cJSON_AddArrayToObject(json, "form");
    for (guint i = profile.form->len; i-- > 0;)
        cJSON_AddItemToArray(form, cJSON_CreateBool(g_array_index(profile.form, Result, i).won));
    add_relations(cJSON_AddArrayToObject(json, "partners"), canvas, profile.partners,
                  N_("The best partner"), NULL);
    add_relations(cJSON_AddArrayToObject(json, "opponents"), canvas, profile.opponents,
                  N_("Favourite opponent"), N_("Toughest opponent"));
    person_json_add_ladder(json, canvas, FOR_EVER, person);
    tally_page_warn_of_recount(canvas, canvas->chat.id);
    if (profile.longest_streak >= 2 && !ladder_is_behind(canvas->db, canvas->chat.id))
        screen_line(canvas->screen, tr(language, "Best run: %s"),
                    words_streak(profile.longest_streak, language).text);
    profile_say_puzzles(canvas, person);
    screen_button(canvas->screen, tr(language, "Past matches"),
                  ACTION(PAGE_HISTORY, .member = member));
    if (person == joins_resolve(canvas->db, canvas->chat.id, canvas->viewer.id))
        grade_page_button(canvas);
    sheet_add(json, "lines", "buttons", visit);
    return json;
}
