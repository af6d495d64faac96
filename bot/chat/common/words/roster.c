#include "bot/chat/common/words/roster.h"

#include "bot/text/names.h"

enum { TERSE_LENGTH = 8 };

const char *roster_colour(Side side)
{
    static const char *const COLOURS[] = {"🔴", "🔵", "🟢", "🟡"};
    return COLOURS[side];
}

/* With a letter, since a number would run into the score beside it. */
static const char *robot_name(const GameView *game, Seat seat, const Language *language)
{
    static const char *const NAMES[MAX_SEATS] = {N_("Robot A"), N_("Robot B"), N_("Robot C"),
                                                 N_("Robot D")};
    return tr(language, game->match.seats == 2 ? N_("Robot") : NAMES[seat]);
}

Phrase roster_robot_name(const GameView *game, Seat seat, const Language *language)
{
    return phrase_isolated(robot_name(game, seat, language));
}

static Phrase name_of(Audience audience, const Person *person, bool terse)
{
    Phrase label = label_bare(audience, person);
    return terse ? name_shorten(label.text, TERSE_LENGTH) : label;
}

static void name_seats(Roster *roster, Audience audience, const GameView *game, bool terse)
{
    Phrase names[MAX_SEATS];
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Person owner = roster->players[seat];
        if (game->chairs[seat].owner != owner.id)
            people_load(audience.db, game->chairs[seat].owner, &owner);
        names[seat] = owner.id ? name_of(audience, &owner, terse)
                               : phrase("%s", robot_name(game, seat, audience.language));
    }
    /* Labels differ, unless they were cut short or someone is called as a robot is. */
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        bool shared = false;
        for (Seat other = 0; other < game->match.seats; other++)
            shared |= other != seat && g_str_equal(names[seat].text, names[other].text);
        Phrase name = shared ? phrase("%s (%d)", names[seat].text, seat + 1) : names[seat];
        roster->seat_names[seat] = phrase_isolated(name.text);
    }
}

void roster_load(Roster *roster, Db *db, const GameView *game, const Language *language, bool terse)
{
    Audience audience = {db, game->chat, language};
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        people_load(db, game->chairs[seat].player, &roster->players[seat]);
    name_seats(roster, audience, game, terse);

    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        const Chair *chair = &game->chairs[seat];
        if (chair->player == chair->owner)
            roster->player_names[seat] = roster->seat_names[seat];
        else if (chair->player)
            roster->player_names[seat] =
                phrase_isolated(name_of(audience, &roster->players[seat], terse).text);
        else
            roster->player_names[seat] = phrase_isolated(tr(language, "Robot"));
    }
    for (Side side = 0; side < MAX_SIDES; side++) {
        Phrase name = roster->seat_names[side];
        if (rules_have_partners(&game->match.rules))
            name = label_pair(name.text, roster->seat_names[seat_partner(side)].text, language);
        roster->side_names[side] = phrase("%s %s", roster_colour(side), name.text);
    }
}
