#include "bot/web/views/history_json.h"

#include "bot/book/periods.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/dates.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/web/views/address.h"
#include "bot/web/views/match_json.h"
#include "bot/web/views/sheet.h"
#include "bot/web/views/text_json.h"
#include "bot/web/views/titles.h"
#include "bot/web/views/view_json.h"
#include "storage/book/entries.h"
#include "storage/book/history.h"
#include "storage/match/tournaments.h"

enum { MATCHES_A_PAGE = 15 };

static void add_match(cJSON *json, Visit *visit, const PastMatchKey *key)
{
    Canvas *canvas = &visit->canvas;
    const GameView *game = &canvas->game;
    Entry entry = {.game = key->game};
    bool is_entry = key->entry && entries_load(canvas->db, canvas->chat.id, key->entry, &entry);
    visit_look_at(visit, entry.game);
    text_add_plain(json, "title", date_in_words(&canvas->chat, key->ended_at, canvas->language));
    text_add_plain(json, "heading",
                   game->id ? rule_words_summary(&game->match.rules, canvas->language)
                            : words_real_table(entry.book, canvas->language));
    address_add(json, canvas, ACTION(PAGE_MATCH, .key = game->key, .entry = (int)entry.id));
    if (is_entry)
        match_json_add_sides(json, canvas, &entry);
    else
        view_add_sides(json, canvas, game->match.score);
    if (game->id ? game->tournament != 0 : tournaments_has_entry(canvas->db, entry.id))
        screen_line(canvas->screen, "🏅 %s", tr(canvas->language, "Tournament"));
    part_cut_short(canvas);
    sheet_add_text(json, "status", visit);
}

cJSON *history_json(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const Language *language = canvas->language;
    Action page = canvas->page = visit->query->filter;
    int period = page_period(canvas);
    HistoryFilter filter = {canvas->chat.id, period_span(canvas->db, &canvas->chat, period),
                            page_person(canvas, page.member)};
    int total = history_count(canvas->db, filter);
    page.verb = PAGE_HISTORY;
    page.slice = MIN(page.slice, MAX(total - 1, 0) / MATCHES_A_PAGE);
    g_autoptr(GArray) keys =
        history_newest(canvas->db, filter, page.slice * MATCHES_A_PAGE, MATCHES_A_PAGE);

    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "title", tr(language, "Past matches"));
    text_add_plain(json, "heading",
                   phrase("%s · %s",
                          (filter.person ? words_member(AUDIENCE(canvas), filter.person)
                                         : phrase_isolated(title_of_chat(canvas).text))
                              .text,
                          words_period(AUDIENCE(canvas), period).text));
    cJSON *matches = cJSON_AddArrayToObject(json, "matches");
    for (guint i = 0; i < keys->len; i++)
        add_match(json_append(matches), visit, &g_array_index(keys, PastMatchKey, i));
    visit_look_at(visit, 0);
    Action turned = page;
    turned.slice = page.slice - 1;
    if (page.slice)
        screen_button(canvas->screen, tr(language, "Previous page"), turned);
    turned.slice = page.slice + 1;
    if (turned.slice * MATCHES_A_PAGE < total)
        screen_button(canvas->screen, tr(language, "Next page"), turned);
    screen_line(canvas->screen, "%s", words_matches(total, language).text);
    sheet_add(json, "lines", "buttons", visit);
    return json;
}
