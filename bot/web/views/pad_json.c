#include "bot/web/views/pad_json.h"

#include "bot/book/pad.h"
#include "bot/chat/book/records.h"
#include "bot/chat/book/words.h"
#include "bot/chat/pad/pad_posts.h"
#include "bot/chat/pad/pad_scoreboard.h"
#include "bot/chat/pad/pad_words.h"
#include "bot/web/views/sheet.h"
#include "bot/web/views/text_json.h"
#include "storage/book/entries.h"

void pad_json_add_sides(cJSON *object, const Canvas *canvas, const Pad *pad)
{
    g_autoptr(GArray) rounds = pads_rounds(canvas->db, pad->id);
    Entry sum = pad_sum(pad, rounds);
    cJSON *sides = cJSON_AddArrayToObject(object, "sides");
    for (Side side = 0; side < 2 || side * pad_team_size(pad) < pad->player_count; side++) {
        cJSON *json = json_append(sides);
        text_add_plain(json, "name", pad_team(AUDIENCE(canvas), pad, side));
        json_add_count_or_null(json, "score", pad->has_begun ? sum.sides[side].score : -1);
        if (pad->has_begun && !pad->ended_at)
            cJSON_AddStringToObject(
                json, "action",
                action_spell(ACTION(VERB_PAD_ROUND, .pad = (int)pad->id, .side = side,
                                    .round = (int)rounds->len, .revision = pad->revision))
                    .text);
    }
}

void pad_json_add_rounds(cJSON *object, Visit *visit, const Pad *pad)
{
    g_autoptr(GArray) rounds = pads_rounds(visit->canvas.db, pad->id);
    g_autoptr(GArray) so_far = g_array_new(false, false, sizeof(PadRound));
    cJSON *array = cJSON_AddArrayToObject(object, "rounds");
    for (guint i = 0; i < rounds->len; i++) {
        Entry sum = pad_sum(pad, g_array_append_val(so_far, g_array_index(rounds, PadRound, i)));
        cJSON *json = json_append(array);
        cJSON *totals = cJSON_AddArrayToObject(json, "totals");
        for (Side side = 0; side < pad_sides(pad); side++)
            cJSON_AddItemToArray(totals, cJSON_CreateNumber(sum.sides[side].score));
        pad_write_rounds(&visit->canvas, pad, rounds, i, i + 1);
        sheet_add_text(json, "text", visit);
    }
}

cJSON *pad_json(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const Language *language = canvas->language;
    Pad pad;
    Entry entry = {.winner = NO_SIDE};
    if (!pads_load(canvas->db, visit->query->number, &pad) || pad.chat != canvas->chat.id ||
        (pad.ended_at && !entries_load(canvas->db, pad.chat, pad.entry, &entry)))
        return NULL;
    cJSON *json = cJSON_CreateObject();
    canvas->page = pad_page(&pad);
    cJSON_AddStringToObject(json, "page", action_spell(canvas->page).text);
    cJSON_AddStringToObject(json, "title", tr(language, "Score pad"));
    text_add_plain(json, "heading",
                   phrase("%s · %s", words_book(pad.book, language),
                          pad_length_in_words(&pad, language).text));
    cJSON_AddStringToObject(json, "stage",
                            pad.ended_at    ? "over"
                            : pad.has_begun ? "playing"
                                            : "lobby");
    json_add_count_or_null(json, "most_points", book_has_points(pad.book) ? MAX_ROUND_POINTS : -1);
    json_add_count_or_null(json, "winner", pad.ended_at ? entry.winner : NO_SIDE);
    pad_json_add_sides(json, canvas, &pad);
    pad_json_add_rounds(json, visit, &pad);
    if (pad.ended_at)
        pad_say_winner(canvas, &pad, &entry);
    else if (!pad.has_begun)
        pad_ask_who_plays(canvas, &pad);
    sheet_add(json, "lines", NULL, visit);
    render_pad(canvas);
    sheet_add_rows(json, "rows", visit);
    return json;
}
