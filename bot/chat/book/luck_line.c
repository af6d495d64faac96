#include "bot/chat/book/luck_line.h"

#include "storage/match/lucks.h"

/* The estimate is no finer than this. */
enum { POINTS_STEP = 5 };

static Phrase in_points(int points, int margin, const Language *language)
{
    if (points == 0)
        return phrase("%s", tr(language, "The deals were about even."));
    if (points < 0)
        return phrase(trn(language, "Won against the deals, which cost about %d point.",
                          "Won against the deals, which cost about %d points.", -points),
                      -points);
    if (points >= margin)
        return phrase(trn(language, "The whole margin was in the deals, worth about %d point.",
                          "The whole margin was in the deals, worth about %d points.", points),
                      points);
    /* Translators: the points by which the match was won, then those that the deals account for. */
    return phrase(trn(language, "Of the margin of %d, about %d point was in the deals.",
                      "Of the margin of %d, about %d points were in the deals.", points),
                  margin, points);
}

Phrase luck_line_words(const Match *match, int worth, const Language *language)
{
    int rounded =
        (worth + (worth < 0 ? -POINTS_STEP : POINTS_STEP) / 2) / POINTS_STEP * POINTS_STEP;
    return phrase("🎲 %s",
                  in_points(rounded, ABS(match->score[0] - match->score[1]), language).text);
}

void luck_line_add(Canvas *canvas)
{
    Luck luck;
    if (!lucks_load(canvas->db, canvas->game.id, &luck))
        return;
    if (luck.done)
        screen_line(canvas->screen, "%s",
                    luck_line_words(&canvas->game.match, luck.worth, canvas->language).text);
    canvas->screen->is_pending |= !luck.done;
}

void luck_line_refresh(Bot *bot, GameId game)
{
    bot_note_change(bot, (TableChange){.game = game});
    g_autoptr(GArray) endings = lucks_readers(bot->db, game);
    for (guint i = 0; i < endings->len; i++) {
        Post ending;
        if (posts_load(bot->db, g_array_index(endings, PostId, i), &ending))
            posts_want(bot->db, &ending, SHOW_IN_PLACE, bot->now);
    }
}
