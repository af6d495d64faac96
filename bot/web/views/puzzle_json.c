#include "bot/web/views/puzzle_json.h"

#include "bot/chat/puzzle/puzzle_words.h"
#include "bot/match/coach/puzzling.h"
#include "bot/web/views/board_json.h"
#include "bot/web/views/sheet.h"
#include "bot/web/views/text_json.h"
#include "bot/web/views/view_json.h"
#include "core/puzzle/open_hands.h"

/* The defence takes whichever deal still fits and is worst for her latest move. */
static bool play_out(Round *round, const MoveList *played)
{
    for (int i = 0; i < played->count; i++) {
        if (round_check(round, SOLVER_SEAT, played->moves[i]) != MOVE_OK)
            return false;
        *round = open_hands_worst_deal(round, played->moves[i]);
        round_play(round, SOLVER_SEAT, played->moves[i], false);
        open_hands_play_until(round, SOLVER_SEAT);
    }
    return true;
}

static void add_seats(cJSON *view, const Round *round, const Language *language)
{
    cJSON *seats = cJSON_AddArrayToObject(view, "seats");
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        cJSON *json = json_append(seats);
        const char *name = puzzle_seat_name(seat, language);
        int tiles = tileset_count(round->hands[seat]);
        Phrase passes = puzzle_passes(round, seat, language);
        Phrase note = *passes.text ? phrase(tr(language, "Passed on %s"), passes.text) : passes;
        cJSON_AddStringToObject(json, "name", name);
        json_add_integer(json, "side", rules_side_of(&round->rules, seat));
        json_add_integer(json, "tiles", tiles);
        cJSON_AddBoolToObject(json, "awaited", round_awaits(round, seat));
        text_add_plain(json, "note", note);
        text_add_plain(
            json, "label",
            phrase("%s. %s",
                   phrase(trn(language, "%s, %d tile", "%s, %d tiles", tiles), name, tiles).text,
                   note.text));
    }
}

static void add_round(cJSON *view, const Visit *visit, const Round *round, int posed_at)
{
    const Language *language = visit->canvas.language;
    GameView game = {.seen = view_of(round, NULL, SOLVER_SEAT),
                     .moves = round_moves(round, SOLVER_SEAT)};
    json_add_integer(view, "position", round_choices(round));
    add_seats(view, round, language);
    board_add(view, &round->line, visit->query->felt);
    view_add_hand(view, &game, language);
    cJSON *turns = cJSON_AddArrayToObject(view, "turns");
    for (int i = 0; i < round->history.count; i++) {
        const Turn *turn = &round->history.turns[i];
        view_append_turn(turns, turn, i < posed_at ? (Phrase){""} : puzzle_turn(turn, language));
    }
    json_add_integer(view, "since", posed_at);
    cJSON *shown = round_is_over(round) ? cJSON_AddArrayToObject(view, "shown") : NULL;
    for (Seat seat = 0; shown && seat < MAX_SEATS; seat++)
        cJSON_AddItemToArray(shown, board_hand(round->hands[seat]));
}

/* Her first move is then sent as her try. */
static void offer_try(cJSON *view, const Asked *asked)
{
    MoveList moves = round_moves(&asked->puzzle.round, SOLVER_SEAT);
    for (int i = 0; i < moves.count; i++)
        cJSON_AddStringToObject(cJSON_GetArrayItem(json_member(view, "moves"), i), "action",
                                action_spell(asked_action(asked, VERB_SOLVE, moves.moves[i])).text);
}

static void add_words(cJSON *view, Visit *visit, const Asked *asked, const Round *round)
{
    Canvas *canvas = &visit->canvas;
    const Language *language = canvas->language;
    const MoveList *played = &visit->query->played;
    Move first = played->count ? played->moves[0] : asked->tried;
    if (round_is_over(round))
        screen_title(canvas->screen, "%s", puzzle_ending(round, language).text);
    else
        screen_say(canvas->screen, played->count ? N_("Now play it out.")
                                                 : N_("Which move is sure to win the round?"));
    sheet_add_text(view, "status", visit);
    if (round_is_over(round) && round->outcome.side != 0 &&
        move_equals(first, asked->puzzle.answer))
        screen_say(canvas->screen,
                   N_("Your first move was the right one, but a later one let the win slip."));
    else if (played->count)
        screen_line(canvas->screen, "%s", puzzle_verdict(&asked->puzzle, first, language).text);
    else if (asked->is_todays)
        screen_say(canvas->screen, asked->has_tried
                                       ? N_("You have had your try.")
                                       : N_("Each has one try. Only you see your verdict."));
    if (!played->count)
        puzzle_say_solvers(canvas, asked);
    if (played->count || asked->has_tried)
        screen_button(canvas->screen, tr(language, "The proof"),
                      asked_action(asked, PAGE_PROOF, first))
            ->stands_out = round_is_over(round);
    if (!asked->page.game && (!played->count || round_is_over(round)))
        screen_button(canvas->screen, tr(language, "Earlier days"), ACTION(PAGE_PAST_PUZZLES));
    sheet_add(view, "notes", "buttons", visit);
}

cJSON *puzzle_json(Visit *visit)
{
    Canvas *canvas = &visit->canvas;
    const MoveList *played = &visit->query->played;
    Asked asked = asked_load(canvas->bot, &canvas->chat, canvas->viewer.id, visit->query->filter);
    Round round = asked.puzzle.round;
    if (!asked.exists || asked.state == PUZZLE_SET_ASIDE ||
        (played->count && !asked_is_open(&asked)) || !play_out(&round, played))
        return NULL;
    cJSON *view = cJSON_CreateObject();
    if (asked.state != PUZZLE_READY) {
        puzzling_ask(canvas->bot, canvas->chat.id, asked.page.date);
        cJSON_AddTrueToObject(view, "pending");
        return view;
    }
    text_add_plain(view, "title",
                   asked.is_todays ? phrase("%s", tr(canvas->language, "Today's puzzle"))
                                   : puzzle_dated_title(&asked, canvas->language));
    text_add_plain(view, "heading", puzzle_subtitle(&asked, canvas->language));
    json_add_integer(view, "date", asked.page.date);
    cJSON_AddBoolToObject(view, "confirms",
                          canvas->viewer.confirms_moves || !asked_is_open(&asked));
    add_round(view, visit, &round, asked.puzzle.round.history.count);
    if (!asked_is_open(&asked))
        offer_try(view, &asked);
    add_words(view, visit, &asked, &round);
    return view;
}
