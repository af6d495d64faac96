#include "bot/chat/pad/pad_words.h"

#include "bot/chat/book/words.h"
#include "bot/chat/common/words/rule_words.h"
#include "bot/text/names.h"

enum { NAME_ON_A_BUTTON = 14 };

static Phrase player_name(Audience audience, const Pad *pad, int place)
{
    return place < pad->player_count ? words_member(audience, pad->players[place].person)
                                     : phrase("…");
}

Phrase pad_team(Audience audience, const Pad *pad, Side side)
{
    int first = side * pad_team_size(pad);
    Phrase name = player_name(audience, pad, first);
    return pad_team_size(pad) == 2
               ? label_pair(name.text, player_name(audience, pad, first + 1).text,
                            audience.language)
               : name;
}

Phrase pad_side_name(Audience audience, const Pad *pad, Side side)
{
    return phrase("%s %s", roster_colour(side), pad_team(audience, pad, side).text);
}

Phrase pad_side_label(Audience audience, PersonId first, Side side)
{
    Person person;
    Phrase name = phrase("%s", tr(audience.language, "Guest"));
    if (people_load(audience.db, first, &person))
        name =
            person_is_guest(&person) ? name_clean(person.app_name) : label_bare(audience, &person);
    return phrase("%s %s", roster_colour(side),
                  phrase_isolated(name_shorten(name.text, NAME_ON_A_BUTTON).text).text);
}

static Phrase gain(const Pad *pad, PadRound round)
{
    return book_has_points(pad->book)
               ? phrase(" %s", phrase_left_to_right(phrase("+%d", round.points).text).text)
               : (Phrase){""};
}

Phrase pad_round_in_words(Audience audience, const Pad *pad, PadRound round)
{
    if (round.side == NO_SIDE)
        return phrase("%s", tr(audience.language, "Void round"));
    return phrase("%s%s", pad_side_name(audience, pad, round.side).text, gain(pad, round).text);
}

Phrase pad_length_in_words(const Pad *pad, const Language *language)
{
    Rules length = {.target = pad->target,
                    .scoring = book_has_points(pad->book) ? SCORING_PIPS : SCORING_SIX_LOVE};
    return rule_words_length(&length, language);
}

const char *pad_refusal(PadChange change, const Language *language)
{
    if (change == PAD_FULL)
        return tr(language, "This pad has no room for more rounds.");
    return tr(
        language,
        "Then one side would have won before the last rounds, and another after them. Correct the last rounds first.");
}

void pad_write_sides(Canvas *canvas, const Pad *pad, const GArray *rounds)
{
    Entry sum = pad_sum(pad, rounds);
    for (Side side = 0; side < sum.side_count; side++)
        screen_line(canvas->screen, "%s  %s%s", pad_side_name(AUDIENCE(canvas), pad, side).text,
                    phrase_bold(phrase("%d", sum.sides[side].score).text).text,
                    side == sum.winner ? " 🏆" : "");
    screen_gap(canvas->screen);
}

void pad_write_rounds(Canvas *canvas, const Pad *pad, const GArray *rounds, guint first, guint end)
{
    for (guint i = first; i < end; i++) {
        PadRound round = g_array_index(rounds, PadRound, i);
        if (round.side == NO_SIDE)
            screen_line(canvas->screen, tr(canvas->language, "Round %d is void"), (int)i + 1);
        else
            screen_line(canvas->screen, tr(canvas->language, "Round %d: %s"), (int)i + 1,
                        phrase("%s%s", roster_colour(round.side), gain(pad, round).text).text);
    }
    screen_gap(canvas->screen);
}

void pad_write_out(Canvas *canvas, const Pad *pad, const GArray *rounds)
{
    guint first = rounds->len > PAD_ROUNDS_LISTED ? rounds->len - PAD_ROUNDS_LISTED : 0;
    pad_write_sides(canvas, pad, rounds);
    if (first)
        screen_line(canvas->screen, "…");
    pad_write_rounds(canvas, pad, rounds, first, rounds->len);
}
