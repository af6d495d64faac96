#include "bot/chat/book/review.h"

#include "bot/chat/book/history.h"
#include "bot/chat/book/lesson.h"
#include "bot/chat/book/tally_page.h"
#include "bot/chat/common/menu.h"
#include "bot/match/coach/reviewing.h"
#include "storage/match/reviews.h"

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

static void render_remark(Canvas *canvas, const Round *round, const Remark *remark)
{
    Screen *screen = canvas->screen;
    Round before = round_rewound(round, remark->choice);
    SeatView view = view_of(&before, NULL, remark->seat);
    Lesson lesson = {canvas->language, &canvas->roster, &view};
    unsigned hinted =
        hints_advice(canvas->db, canvas->game.id, canvas->page.round, &round->history).given;
    bool was_hinted =
        remark->choice >= 0 && remark->choice < TILE_COUNT && hinted >> remark->choice & 1;
    RemarkWords words = lesson_remark(&lesson, remark, was_hinted);
    Phrase move = phrase(tr(canvas->language, "Move %d"), remark->choice + 1);
    screen_gap(screen);
    screen_title(screen, "%s %s", remark->worth > 0 ? "👏" : "💡", move.text);
    for (int i = 0; i < words.count; i++)
        screen_line(screen, "%s", words.lines[i].text);
    screen_button(screen, move.text,
                  ACTION(PAGE_REPLAY, .key = canvas->game.key, .round = canvas->page.round,
                         .move = remark->choice + 1));
}

void render_review(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    int number = canvas->page.round;
    Review review;
    ReviewState state = reviews_load(canvas->db, (RoundKey){canvas->game.id, number}, &review);
    Round round;
    if (state == REVIEW_UNASKED || !game_view_finished_round(canvas->db, canvas->game.id,
                                                             &canvas->game.match, number, &round)) {
        render_not_in_book(canvas);
        return;
    }
    screen_title(screen, tr(canvas->language, "Review of round %d"), number);
    screen->is_pending = state == REVIEW_PENDING;
    if (state == REVIEW_PENDING)
        screen_say(screen, N_("I am going over the moves. One moment…"));
    else if (state == REVIEW_SET_ASIDE)
        screen_say(screen, N_("Sorry, I could not go over this round."));
    else if (review.count == 0)
        screen_say(screen, N_("I found no choice that made a clear difference."));
    else
        screen_say(
            screen,
            N_("The choices that mattered most. I looked only at what each player could see."));
    for (int i = 0; i < review.count; i++)
        render_remark(canvas, &round, &review.remarks[i]);
    if (review.puzzle)
        screen_row_button(screen, tr(canvas->language, "🧩 This round held a puzzle"),
                          ACTION(PAGE_PUZZLE, .game = (int)canvas->game.id, .round = number));
    screen_back_and_close(screen, history_page_of_round(&canvas->game, number));
}
