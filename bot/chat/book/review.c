#include "bot/chat/book/review.h"

#include <stdlib.h>

#include "bot/chat/book/history.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/match/reviewing.h"
#include "bot/text/tiles.h"
#include "storage/reviews.h"

void review_refresh_readers(Bot *bot, RoundKey key)
{
    GameView game = game_view_load(bot, key.game, NOBODY);
    ActionText page = action_spell(ACTION(PAGE_REVIEW, .key = game.key, .round = key.round));
    g_autoptr(GArray) readers = reviews_readers(bot->db, game.chat, page.text);
    for (guint i = 0; i < readers->len; i++) {
        Post menu;
        if (posts_load(bot->db, g_array_index(readers, PostId, i), &menu))
            posts_want(bot->db, &menu, SHOW_IN_PLACE, bot->now);
    }
}

void handle_review_page(Request *request)
{
    Round round;
    if (!history_round_asked_for(request, &round))
        return;
    if (reviewing_ask(request->bot, &request->game, request->action.round, &round))
        menu_open(request);
    else
        request_say(request, N_("I am busy with other reviews. Please try again in a minute."));
}

static Phrase worth_in_words(const Canvas *canvas, int worth)
{
    const Language *language = canvas->language;
    if (book_has_points(book_of(&canvas->game.match.rules)))
        return phrase(trn(language, "About %d point better.", "About %d points better.", worth),
                      worth);
    /* Translators: the chance of winning the round, in percent. */
    return phrase(tr(language, "About %d%% more chance to win."), worth);
}

static bool is_lead(const Canvas *canvas, int round_number, const Remark *remark)
{
    Round round;
    return game_view_finished_round(canvas->db, canvas->game.id, &canvas->game.match, round_number,
                                    &round) &&
           round_rewound(&round, remark->choice).line.length == 0;
}

static void render_remark(Canvas *canvas, int round_number, const Remark *remark)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Phrase move = phrase(tr(language, "Move %d"), remark->choice + 1);
    Phrase other = tile_text(remark->other);
    bool other_end = move_equals(remark->other, move_flipped(remark->played));
    screen_gap(screen);
    screen_title(screen, "%s %s", remark->worth > 0 ? "👏" : "💡", move.text);
    screen_line(screen, tr(language, "%s played %s"), canvas->roster.seat_names[remark->seat].text,
                tile_text(remark->played).text);
    if (remark->worth > 0 && other_end)
        screen_line(screen, tr(language, "Well chosen, rather than on the %d."),
                    remark->other.touching);
    else if (remark->worth > 0)
        screen_line(screen, tr(language, "Well chosen, rather than %s."), other.text);
    else if (other_end)
        screen_line(screen, tr(language, "I might have put it on the %d."), remark->other.touching);
    else if (remark->other.touching == remark->other.open || is_lead(canvas, round_number, remark))
        screen_line(screen, tr(language, "I might have tried %s."), other.text);
    else
        /* Translators: a tile, then the number at the end of the line where it would go. */
        screen_line(screen, tr(language, "I might have tried %s on the %d."), other.text,
                    remark->other.touching);
    screen_line(screen, "%s", worth_in_words(canvas, abs(remark->worth)).text);
    screen_button(screen, move.text,
                  ACTION(PAGE_REPLAY, .key = canvas->game.key, .round = round_number,
                         .move = remark->choice + 1));
}

void render_review(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    int number = canvas->page.round;
    Review review;
    ReviewState state = reviews_load(canvas->db, (RoundKey){canvas->game.id, number}, &review);
    if (state == REVIEW_UNASKED) {
        render_not_in_book(canvas);
        return;
    }
    screen_title(screen, tr(canvas->language, "Review of round %d"), number);
    if (state == REVIEW_PENDING)
        screen_say(screen, N_("I am going over the moves. One moment…"));
    else if (review.count == 0)
        screen_say(screen, N_("I found no choice that made a clear difference."));
    else
        screen_say(
            screen,
            N_("The choices that mattered most. I looked only at what each player could see."));
    for (int i = 0; i < review.count; i++)
        render_remark(canvas, number, &review.remarks[i]);
    screen_back_and_close(screen, history_page_of_round(&canvas->game, number));
}
