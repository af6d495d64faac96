/* The CPU player's second look at a finished round: worked out once, on a worker, and kept. */
#include <stdlib.h>

#include "bot/chat/book/book.h"
#include "bot/chat/book/history.h"
#include "bot/chat/book/leaf.h"
#include "bot/chat/book/pages.h"
#include "bot/chat/menu.h"
#include "storage/reviews.h"

/* For each worker. A review takes about a second. */
enum { MAX_REVIEWS_WAITING = 20 };

typedef struct {
    Job job;
    RoundKey key;
    Round round;
    unsigned seats;
    Review review;
} Study;

/* On a busy host this thread gets little time, and the daemon must not wait for it to stop. */
static bool is_stopping(void *workers)
{
    return workers_stopping(workers);
}

static void study_round(Job *job, const Workers *workers)
{
    Study *study = (Study *)job;
    study->review =
        review_round(&study->round, study->seats, (Interruption){is_stopping, (void *)workers});
}

static void publish(Job *job, void *context)
{
    const Study *study = (Study *)job;
    Bot *bot = context;
    Game game;
    /* Meanwhile the book may have been erased. */
    if (!games_load(bot->db, study->key.game, &game))
        return;
    reviews_save(bot->db, study->key, &study->review);
    ActionText page = action_spell(ACTION(PAGE_REVIEW, game.key, {study->key.round}));
    g_autoptr(GArray) readers = reviews_readers(bot->db, game.chat, page.text);
    for (guint i = 0; i < readers->len; i++) {
        Post menu;
        if (posts_load(bot->db, g_array_index(readers, PostId, i), &menu))
            posts_want(bot->db, &menu, SHOW_IN_PLACE, bot->now);
    }
}

static void start_study(Bot *bot, const Game *game, int number, const Round *round)
{
    Study *study = g_new(Study, 1);
    *study = (Study){.job = {study_round, publish, 0}, .key = {game->id, number}, .round = *round};
    for (Seat seat = 0; seat < game->match.seats; seat++)
        study->seats |= game->chairs[seat].owner ? 1U << seat : 0;
    workers_submit(bot->reviewers, &study->job);
}

void book_resume(Bot *bot)
{
    g_autoptr(GArray) pending = reviews_pending(bot->db);
    for (guint i = 0; i < pending->len; i++) {
        RoundKey key = g_array_index(pending, RoundKey, i);
        Game game;
        Round round;
        if (games_load(bot->db, key.game, &game) &&
            history_finished_round(bot->db, &game, key.round, &round))
            start_study(bot, &game, key.round, &round);
    }
}

void review_open(Request *request)
{
    RoundKey key = {request->game.id, request->action.args[0]};
    Round round;
    Review review;
    if (!history_round_asked_for(request, &round))
        return;
    if (reviews_load(request->db, key, &review) == REVIEW_UNASKED) {
        if (workers_backlog(request->bot->reviewers) >= MAX_REVIEWS_WAITING) {
            request_say(request, N_("I am busy with other reviews. Please try again in a minute."));
            return;
        }
        reviews_ask(request->db, key);
        start_study(request->bot, &request->game, key.round, &round);
    }
    menu_show(request, ACTION(PAGE_REVIEW, request->game.key, {key.round}));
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
    return history_finished_round(canvas->db, &canvas->game, round_number, &round) &&
           round_rewound(&round, remark->choice).line.length == 0;
}

static void draw_remark(Canvas *canvas, int round_number, const Remark *remark)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Phrase move = phrase(tr(language, "Move %d"), remark->choice + 1);
    Phrase other = phrase_tile(remark->other);
    bool other_end = move_equals(remark->other, move_flipped(remark->played));
    screen_gap(screen);
    screen_title(screen, "%s %s", remark->worth > 0 ? "👏" : "💡", move.text);
    screen_line(screen, tr(language, "%s played %s"), canvas->roster.seat_names[remark->seat].text,
                phrase_tile(remark->played).text);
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
                  ACTION(PAGE_REPLAY, canvas->game.key, {round_number, remark->choice + 1}));
}

void draw_review(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    int number = canvas->page.args[0];
    Review review;
    ReviewState state = reviews_load(canvas->db, (RoundKey){canvas->game.id, number}, &review);
    if (state == REVIEW_UNASKED) {
        leaf_missing(canvas);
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
        draw_remark(canvas, number, &review.remarks[i]);
    screen_back_and_close(screen, history_page_of_round(&canvas->game, number));
}
