#include "bot/chat/book/book.h"

#include "bot/chat/screens/parts.h"

void book_enter(Bot *bot G_GNUC_UNUSED, const Game *game G_GNUC_UNUSED)
{
}

void book_tally_news(Canvas *canvas G_GNUC_UNUSED)
{
}

void book_result_buttons(Canvas *canvas G_GNUC_UNUSED, int round_number G_GNUC_UNUSED)
{
}

void draw_score(Canvas *canvas)
{
    screen_title(canvas->screen, "%s", tr(canvas->language, "Score"));
    if (canvas->game.id)
        part_scores(canvas, canvas->game.match.score);
    screen_back_and_close(canvas->screen, ACTION(VERB_NONE));
}
