#include "bot/web/views/match_json.h"

#include "bot/chat/book/history.h"
#include "bot/chat/book/luck_line.h"
#include "bot/chat/book/words.h"
#include "bot/chat/common/screens/credit_parts.h"
#include "bot/chat/common/screens/parts.h"
#include "bot/chat/common/words/dates.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/web/views/address.h"
#include "bot/web/views/pad_json.h"
#include "bot/web/views/sheet.h"
#include "bot/web/views/text_json.h"
#include "bot/web/views/titles.h"
#include "bot/web/views/view_json.h"
#include "storage/book/entries.h"

void match_json_add_sides(cJSON *object, const Canvas *canvas, const Entry *entry)
{
    cJSON *sides = cJSON_AddArrayToObject(object, "sides");
    for (Side side = 0; side < entry->side_count; side++) {
        cJSON *json = json_append(sides);
        text_add_plain(json, "name",
                       words_team(AUDIENCE(canvas), entry->book, entry->sides[side].team));
        json_add_count_or_null(json, "score",
                               entry_has_score(entry) ? entry->sides[side].score : -1);
    }
    json_add_count_or_null(object, "winner", entry->winner);
}

static void add_rounds(cJSON *object, Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const GameView *game = &canvas->game;
    g_autoptr(GArray) rounds = rounds_results(canvas->db, game->id);
    cJSON *array = cJSON_AddArrayToObject(object, "rounds");
    for (guint i = 0; i < rounds->len; i++) {
        const RoundResult *round = &g_array_index(rounds, RoundResult, i);
        cJSON *json = json_append(array);
        cJSON_AddItemToObject(json, "totals",
                              cJSON_CreateIntArray(round->score, match_sides(&game->match)));
        history_round_lines(canvas, rounds, i, i + 1);
        sheet_add_text(json, "text", visit);
        if (round->outcome.ending != ENDING_ANNULLED)
            address_add(json, canvas,
                        ACTION(PAGE_REPLAY, .key = game->key, .round = round->number));
    }
}

cJSON *match_json_of_table(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    if (!game->round_number)
        return NULL;
    cJSON *json = cJSON_CreateObject();
    text_add_plain(json, "title",
                   game->ended_at ? date_in_words(&canvas->chat, game->ended_at, language)
                                  : title_of_table(canvas, &canvas->chat, game));
    text_add_plain(json, "heading", rule_words_summary(&game->match.rules, language));
    json_add_count_or_null(json, "winner",
                           game->stage == STAGE_FINISHED ? game->match.winner : NO_SIDE);
    part_name_the_credited(canvas);
    view_add_sides(json, canvas, game->match.score);
    add_rounds(json, visit);
    part_cut_short(canvas);
    part_shared_seats(canvas);
    luck_line_add(canvas);
    screen_button(canvas->screen, tr(language, "Score book"), ACTION(PAGE_SCORE));
    sheet_add(json, "lines", "buttons", visit);
    return json;
}

cJSON *match_json_of_entry(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const Language *language = canvas->language;
    Entry entry;
    Pad pad;
    if (!entries_load(canvas->db, canvas->chat.id, visit->query->number, &entry) || entry.game)
        return NULL;
    cJSON *json = cJSON_CreateObject();
    text_add_plain(json, "title", date_in_words(&canvas->chat, entry.ended_at, language));
    text_add_plain(json, "heading", words_real_table(entry.book, language));
    match_json_add_sides(json, canvas, &entry);
    if (pads_load(canvas->db, pads_find_entry(canvas->db, entry.id), &pad))
        pad_json_add_rounds(json, visit, &pad);
    else
        cJSON_AddArrayToObject(json, "rounds");
    screen_button(canvas->screen, tr(language, "Correct it"),
                  ACTION(PAGE_ENTRY, .entry = (int)entry.id));
    sheet_add(json, "lines", "buttons", visit);
    return json;
}
