#include "bot/chat/common/roster.h"

#include <string.h>

const char *roster_colour(Side side)
{
    static const char *const COLOURS[MAX_SIDES] = {"🔴", "🔵", "🟢"};
    return COLOURS[side];
}

static Phrase bare_name(const Person *person, const Language *language)
{
    const char *name = person_name(person);
    /* Translators: someone whose name is unknown or was erased. */
    return *name ? phrase("%s", name) : phrase(tr(language, "Player %d"), (int)person->id);
}

Phrase roster_person_name(const Person *person, const Language *language)
{
    return phrase_isolated(bare_name(person, language).text);
}

Phrase roster_pair(const char *first, const char *second, const Language *language)
{
    /* Translators: the two partners of a team. */
    return phrase(tr(language, "%s & %s"), first, second);
}

/* With a letter, since a number would run into the score beside it. */
static Phrase robot_name(const GameView *game, Seat seat, const Language *language)
{
    static const char *const NAMES[MAX_SEATS] = {N_("Robot A"), N_("Robot B"), N_("Robot C"),
                                                 N_("Robot D")};
    return phrase("%s", tr(language, game->match.seats == 2 ? N_("Robot") : NAMES[seat]));
}

static void name_seats(Roster *roster, Db *db, const GameView *game, const Language *language)
{
    Phrase names[MAX_SEATS];
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        Person owner = roster->players[seat];
        if (game->chairs[seat].owner != owner.id)
            people_load(db, game->chairs[seat].owner, &owner);
        names[seat] = owner.id ? bare_name(&owner, language) : robot_name(game, seat, language);
    }
    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        bool shared = false;
        for (Seat other = 0; other < MAX_SEATS; other++)
            shared |= other != seat && strcmp(names[seat].text, names[other].text) == 0;
        Phrase name = shared ? phrase("%s (%d)", names[seat].text, seat + 1) : names[seat];
        roster->seat_names[seat] = phrase_isolated(name.text);
    }
}

void roster_load(Roster *roster, Db *db, const GameView *game, const Language *language)
{
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        people_load(db, game->chairs[seat].player, &roster->players[seat]);
    name_seats(roster, db, game, language);

    for (Seat seat = 0; seat < MAX_SEATS; seat++) {
        const Chair *chair = &game->chairs[seat];
        if (chair->player == chair->owner)
            roster->player_names[seat] = roster->seat_names[seat];
        else if (chair->player)
            roster->player_names[seat] = roster_person_name(&roster->players[seat], language);
        else
            roster->player_names[seat] = phrase_isolated(tr(language, "Robot"));
    }
    for (Side side = 0; side < MAX_SIDES; side++) {
        Phrase name = roster->seat_names[side];
        if (rules_have_partners(&game->match.rules))
            name = roster_pair(name.text, roster->seat_names[seat_partner(side)].text, language);
        roster->side_names[side] = phrase("%s %s", roster_colour(side), name.text);
    }
}
