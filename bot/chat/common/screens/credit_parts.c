#include "bot/chat/common/screens/credit_parts.h"

#include "bot/chat/common/words/labels.h"
#include "storage/match/seat_shares.h"

enum { MOST_NAMED = 4 };

void part_name_the_credited(Canvas *canvas)
{
    GameView credited = canvas->game;
    if (credited.stage != STAGE_FINISHED)
        return;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        credited.chairs[seat].owner = credited.chairs[seat].player = credited.chairs[seat].credited;
    roster_load(&canvas->roster, canvas->db, &credited, canvas->language, canvas->terse);
}

void part_shared_seats(Canvas *canvas)
{
    const GameView *game = &canvas->game;
    const Language *language = canvas->language;
    if (game->stage != STAGE_FINISHED)
        return;
    g_autoptr(GArray) shares = seat_shares_of(canvas->db, game->id);
    for (Seat seat = 0; seat < game->match.seats; seat++) {
        const Chair *chair = &game->chairs[seat];
        const char *name = canvas->roster.seat_names[seat].text;
        g_autoptr(GString) others = g_string_new(NULL);
        for (guint i = 0, named = 0; i < shares->len && named < MOST_NAMED; i++) {
            const Share *share = &g_array_index(shares, Share, i);
            if (share->seat != seat || share->person == chair->credited)
                continue;
            label_list_add(others, label_by_id(AUDIENCE(canvas), share->person).text, language);
            named++;
        }
        if (chair->credited && chair->credited != chair->owner)
            screen_line(
                canvas->screen,
                game->tournament
                    ? tr(language, "It counts for %s in the score book, but not in the standings.")
                    : tr(language, "It counts for %s, who chose most of a seat's tiles."),
                name);
        if (others->len)
            /* Translators: whose seat it was, then one name or several. */
            screen_line(canvas->screen, tr(language, "Also played in the seat of %s: %s"), name,
                        others->str);
    }
}
