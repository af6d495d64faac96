#include "bot/chat/puzzle/puzzle_page.h"

#include "bot/book/calendar.h"
#include "bot/book/streak.h"
#include "bot/chat/common/screens/paging.h"
#include "bot/chat/puzzle/puzzle_words.h"
#include "bot/chat/table/touch_table.h"
#include "bot/text/tiles.h"

enum { DAYS_A_PAGE = 4 };

static void paint(Canvas *canvas, const SeatView *view)
{
    PictureSpec *picture = &canvas->screen->picture;
    *picture = (PictureSpec){.kind = PICTURE_LIVE,
                             .line = view->line,
                             .seats = MAX_SEATS,
                             .stock_size = -1,
                             .live = {.awaits[SOLVER_SEAT] = true,
                                      .viewer = SOLVER_SEAT,
                                      .hand = view->hand,
                                      .playable = line_fitting(&view->line, view->hand)}};
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        picture->sides[seat] = rules_side_of(&view->rules, seat);
        picture->live.hand_sizes[seat] = view->hand_sizes[seat];
        phrase_copy(picture->names[seat], puzzle_seat_name(seat, canvas->language), SHORT_TEXT);
    }
}

static void describe_seat(Canvas *canvas, const Puzzle *puzzle, Seat seat)
{
    const Language *language = canvas->language;
    const Round *round = &puzzle->round;
    int tiles = tileset_count(round->hands[seat]);
    TileSet played = round->deal.hands[seat] & round->line.played;
    Phrase passes = puzzle_passes(&puzzle->round, seat, language);
    screen_title(canvas->screen, "%s %s", roster_colour(rules_side_of(&round->rules, seat)),
                 phrase(trn(language, "%s, %d tile", "%s, %d tiles", tiles),
                        puzzle_seat_name(seat, language), tiles)
                     .text);
    if (played && !canvas->terse)
        screen_line(canvas->screen, tr(language, "Played %s"), tiles_in_line(played).text);
    if (*passes.text)
        screen_line(canvas->screen, tr(language, "Passed on %s"), passes.text);
}

static void show_position(Canvas *canvas, const Asked *asked)
{
    Screen *screen = canvas->screen;
    SeatView view = view_of(&asked->puzzle.round, NULL, SOLVER_SEAT);
    bool is_picture = canvas->wants_picture || (canvas->page.on && !canvas->post->text_only);
    screen_gap(screen);
    if (is_picture)
        paint(canvas, &view);
    else
        screen_line(screen, "%s", line_text(&view.line).text);
    screen_gap(screen);
    screen_say(screen, N_("They play after you, in this order:"));
    for (Seat seat = SOLVER_SEAT + 1; seat < MAX_SEATS; seat++)
        describe_seat(canvas, &asked->puzzle, seat);
    screen_gap(screen);
    if (!is_picture) {
        screen_title(screen, "%s %s", roster_colour(0), tr(canvas->language, "Your hand"));
        screen_line(screen, "%s", hand_text(view.hand).text);
    }
}

/* As under a table, each end starts a row. */
static void move_buttons(Canvas *canvas, const Asked *asked)
{
    const Round *round = &asked->puzzle.round;
    MoveList moves = round_moves(round, SOLVER_SEAT);
    for (int i = 0; i < moves.count; i++) {
        if (i && moves.moves[i].touching != moves.moves[i - 1].touching)
            screen_row(canvas->screen);
        screen_button(canvas->screen, move_label(&round->line, moves.moves[i]).text,
                      asked_action(asked, VERB_SOLVE, moves.moves[i]));
    }
    screen_row(canvas->screen);
}

void render_puzzle(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    Asked asked = asked_load(canvas->bot, &canvas->chat, canvas->viewer.id, canvas->page);
    bool is_shared = post_is_shared_page(canvas->post);
    if (asked.state != PUZZLE_READY) {
        puzzle_say_not_ready(canvas, &asked);
        screen_back_and_close(screen, ACTION(PAGE_WELCOME));
        return;
    }
    /* A message stays as it is when its day is over. */
    Phrase title = puzzle_dated_title(&asked, language);
    screen_line(screen, "🧩 %s · %s", phrase_bold(title.text).text,
                puzzle_subtitle(&asked, language).text);
    screen_say(screen, N_("Which move is sure to win the round, whatever the other three do?"));
    show_position(canvas, &asked);
    screen_gap(screen);
    if (asked.is_todays)
        screen_say(screen, N_("Each has one try. Only you see your verdict."));
    puzzle_say_solvers(canvas, &asked);
    move_buttons(canvas, &asked);
    if (asked.is_todays && (is_shared || asked.has_tried))
        screen_button(screen, tr(language, "The proof"),
                      ACTION(PAGE_PROOF, .date = asked.page.date))
            ->stands_out = !is_shared;
    if (!asked.page.game)
        screen_button(screen, tr(language, "More"),
                      ACTION(PAGE_PUZZLE_MORE, .date = asked.page.date));
    if (asked.is_todays)
        touch_table_puzzle_button(canvas);
    if (!is_shared)
        screen_back_and_close(screen, asked.is_todays || asked.page.game
                                          ? ACTION(PAGE_WELCOME)
                                          : ACTION(PAGE_PAST_PUZZLES));
    if (asked.is_todays && asked.has_tried)
        return;
    /* The next step is a move, and none may stand out from the others. */
    for (guint i = 0; i < screen->buttons->len; i++)
        g_array_index(screen->buttons, Button, i).stands_out = false;
}

void render_puzzle_more(Canvas *canvas)
{
    const Language *language = canvas->language;
    Screen *screen = canvas->screen;
    int date = canvas->page.date;
    screen_title(screen, "🧩 %s", tr(language, "The daily puzzle"));
    screen_say(
        screen,
        N_("It is gentle on Monday and tough at the weekend. Any one of you keeps the streak alive."));
    screen_say(
        screen,
        N_("The round goes to the side that goes out first. If nobody can play, it goes to the side of the lightest hand."));
    screen_row_button(screen, tr(language, "As a picture"),
                      ACTION(PAGE_PUZZLE, .date = date, .on = true));
    screen_row_button(screen, tr(language, "Earlier days"), ACTION(PAGE_PAST_PUZZLES));
    if (!canvas->chat.is_private)
        screen_switch(screen, tr(language, "The puzzle every morning"), canvas->chat.posts_puzzle,
                      ACTION(VERB_MORNINGS, .on = !canvas->chat.posts_puzzle));
    screen_back_and_close(screen, ACTION(PAGE_PUZZLE, .date = date));
}

void render_past_puzzles(Canvas *canvas)
{
    Screen *screen = canvas->screen;
    int today = streak_today(canvas->db, &canvas->chat, canvas->bot->now);
    Slice slice = slice_of(DAYS_OF_PRACTICE, canvas->page.slice, DAYS_A_PAGE);
    screen_title(screen, "%s", tr(canvas->language, "Earlier days"));
    screen_say(screen, N_("These are for practice, and do not count."));
    for (guint i = slice.first; i < slice.end; i++) {
        int date = calendar_add_days(today, -1 - (int)i);
        screen_row_button(screen, puzzle_date(date, canvas->language).text,
                          ACTION(PAGE_PUZZLE, .date = date));
    }
    slice_buttons(screen, slice, canvas->page);
    screen_back_and_close(screen, ACTION(PAGE_PUZZLE));
}
