#include "bot/chat/book/lesson.h"

#include "bot/chat/common/screens/parts.h"
#include "bot/text/tiles.h"
#include "core/book.h"

Phrase lesson_move(const Lesson *lesson, Move move)
{
    if (lesson->view->line.length == 0 || move.touching == move.open)
        return tile_text(move);
    /* Translators: a tile, then the number at the end of the line where it goes. */
    return phrase(tr(lesson->language, "%s on the %d"), tile_text(move).text, move.touching);
}

static const char *name_of(const Lesson *lesson, Seat seat)
{
    return lesson->roster->seat_names[seat].text;
}

Phrase lesson_evidence(const Lesson *lesson, const Reason *reason, Move better)
{
    const Language *language = lesson->language;
    const char *name = name_of(lesson, reason->seat);
    Phrase tile = tile_text(better);
    int number = reason->number;
    switch (reason->evidence) {
    case EVIDENCE_PASSED:
        /* Translators: these begin with a tile. "%ds" are the tiles that bear one number. */
        return phrase(tr(language, "%s leaves %ds open, and %s passed on those."), tile.text,
                      number, name);
    case EVIDENCE_SPARES_SUIT:
        return phrase(tr(language, "%s spares %s, who passed on %ds."), tile.text, name, number);
    case EVIDENCE_OPENS_SUIT:
        return phrase(tr(language, "%s leaves %ds open, as %s did earlier."), tile.text, number,
                      name);
    case EVIDENCE_COVERS_SUIT:
        return phrase(tr(language, "%s does not leave %ds open, which %s left open earlier."),
                      tile.text, number, name);
    case EVIDENCE_LONG_SUIT:
        return phrase(tr(language, "%s leaves %ds open, with more of them in hand."), tile.text,
                      number);
    case EVIDENCE_LAST_OF_SUIT:
        return phrase(tr(language, "%s leaves %ds open, and nobody else has one."), tile.text,
                      number);
    case EVIDENCE_KEEPS_SUIT:
        return phrase(tr(language, "Playing %s keeps a %d in hand."), tile.text, number);
    case EVIDENCE_NO_FIVE:
        return phrase(tr(language, "After %s, no hidden tile can score at once."), tile.text);
    case EVIDENCE_FEW_TILES:
        return phrase(trn(language, "%s is down to %d tile.", "%s is down to %d tiles.", number),
                      name, number);
    default:
        return (Phrase){""};
    }
}

/* What the move changes for the player's own hand or side, if anything. */
static const char *own_prospect(ReasonKind kind, const Language *language)
{
    switch (kind) {
    case REASON_FREES_NEXT:
        return tr(language, "There is less risk of being stuck next turn");
    case REASON_FREES_LATER:
        return tr(language, "There is less risk of being stuck later on");
    case REASON_SCORES_NEXT:
        return tr(language, "There is more to score next turn");
    case REASON_EARNS_BONUS:
        return tr(language, "There is more to gain in bonuses");
    case REASON_DENIES_BONUS:
        return tr(language, "The others then gain less in bonuses");
    case REASON_WINS_BLOCK:
        return tr(language, "There is more chance to win by a block");
    case REASON_AVOIDS_BLOCK:
        return tr(language, "There is less risk of losing by a block");
    case REASON_GETS_OUT:
        return tr(language, "There is more chance to go out first");
    case REASON_WINS_ROUND:
        return tr(language, "There is more chance to win the round");
    default:
        return "";
    }
}

static Phrase others_prospect(const Lesson *lesson, const Reason *reason)
{
    const Language *language = lesson->language;
    const char *name = name_of(lesson, reason->seat);
    switch (reason->kind) {
    case REASON_STOPS_NEXT:
        return phrase(lesson->view->stock_size ? tr(language, "%s is then more likely to draw")
                                               : tr(language, "%s is then more likely to pass"),
                      name);
    case REASON_STOPS_LATER:
        return phrase(tr(language, "%s is then more likely to be stuck later on"), name);
    case REASON_FREES_NEXT:
        return phrase(tr(language, "%s is then less likely to be stuck next turn"), name);
    case REASON_FREES_LATER:
        return phrase(tr(language, "%s is then less likely to be stuck later on"), name);
    case REASON_GIVES_LESS:
        return phrase(tr(language, "%s then scores less next turn"), name);
    case REASON_SCORES_NEXT:
        return phrase(tr(language, "%s then scores more next turn"), name);
    case REASON_KEEPS_IN:
        return phrase(tr(language, "%s is then less likely to go out first"), name);
    case REASON_GETS_OUT:
        return phrase(tr(language, "%s is then more likely to go out first"), name);
    default:
        return (Phrase){""};
    }
}

static Phrase prospect_of(const Lesson *lesson, const Reason *reason)
{
    return reason->seat == lesson->view->seat
               ? phrase("%s", own_prospect(reason->kind, lesson->language))
               : others_prospect(lesson, reason);
}

static Phrase change_of_chance(const Lesson *lesson, const Reason *reason)
{
    const Language *language = lesson->language;
    const char *name = name_of(lesson, reason->seat);
    if (reason->kind == REASON_STOPS_NEXT && reason->with == 100)
        return phrase(lesson->view->stock_size ? tr(language, "%s then has to draw.")
                                               : tr(language, "%s then has to pass."),
                      name);
    Phrase prospect = prospect_of(lesson, reason);
    if (!*prospect.text)
        return prospect;
    /* Translators: a sentence, then its chance after the better move and after the other. */
    return phrase(tr(language, "%s: %d%% instead of %d%%."), prospect.text, reason->with,
                  reason->without);
}

static Phrase change_of_points(const Lesson *lesson, const Reason *reason, Phrase prospect)
{
    /* Translators: a sentence, then the points after the better move and after the other. */
    return phrase(tr(lesson->language, "%s: on average %d instead of %d."), prospect.text,
                  reason->with, reason->without);
}

Phrase lesson_reason(const Lesson *lesson, const Reason *reason, Move better)
{
    const Language *language = lesson->language;
    Phrase tile = tile_text(better);
    switch (reason->kind) {
    case REASON_SCORES:
        return phrase(trn(language, "%s scores %d point at once.", "%s scores %d points at once.",
                          reason->with),
                      tile.text, reason->with);
    case REASON_GIVES_LESS:
    case REASON_SCORES_NEXT:
    case REASON_EARNS_BONUS:
    case REASON_DENIES_BONUS:
        return change_of_points(lesson, reason, prospect_of(lesson, reason));
    case REASON_WINS_MATCH:
        return phrase(tr(language, "%s reaches the target, and wins the match!"), tile.text);
    case REASON_SURE_WIN:
        return phrase(
            tr(language, "After %s the round can be won for certain, whoever holds what."),
            tile.text);
    case REASON_ON_BALANCE:
        return book_has_points(book_of(&lesson->view->rules))
                   ? phrase(trn(language,
                                "It gains about %d point on average, in several small ways.",
                                "It gains about %d points on average, in several small ways.",
                                reason->with),
                            reason->with)
                   : phrase(tr(language, "It gives about %d%% more chance to win the round."),
                            reason->with);
    case REASON_FOR_MATCH:
        return phrase(
            tr(language, "At this score, it gives about %d%% more chance to win the match."),
            reason->with);
    case REASON_CLOSES:
        return phrase(
            tr(language, "%s closes the game, and wins on the lighter hand %d%% of the time."),
            tile.text, reason->with);
    case REASON_KEEPS_OPEN:
        return phrase(tr(language, "%s keeps the game open. Closing it loses %d%% of the time."),
                      tile.text, reason->without);
    case REASON_SHEDS_DOUBLE:
        return phrase(
            tr(language,
               "It sheds %s before it is dead. If kept, it is left over %d%% of the time."),
            tile.text, reason->without);
    case REASON_SHEDS_WEIGHT:
        return phrase(trn(language, "%s sheds %d more pip, which counts if the round is lost.",
                          "%s sheds %d more pips, which count if the round is lost.",
                          reason->number),
                      tile.text, reason->number);
    default:
        return change_of_chance(lesson, reason);
    }
}

static Phrase worth_in_words(const Lesson *lesson, int worth, Move worse)
{
    const Language *language = lesson->language;
    Phrase move = lesson_move(lesson, worse);
    if (book_has_points(book_of(&lesson->view->rules)))
        return phrase(trn(language, "About %d point better than %s.",
                          "About %d points better than %s.", worth),
                      worth, move.text);
    /* Translators: the chance of winning the round, in percent, then a move. */
    return phrase(tr(language, "About %d%% more chance to win than %s."), worth, move.text);
}

static void add(RemarkWords *words, Phrase line)
{
    if (*line.text)
        words->lines[words->count++] = line;
}

RemarkWords lesson_remark(const Lesson *lesson, const Remark *remark, bool was_hinted)
{
    const Language *language = lesson->language;
    RemarkWords words = {0};
    Phrase played = phrase(tr(language, "%s played %s"), name_of(lesson, remark->seat),
                           lesson_move(lesson, remark->played).text);
    add(&words, was_hinted ? part_with_hint(played, language) : played);
    if (remark->worth < 0)
        add(&words, phrase(tr(language, "I might have tried %s."),
                           lesson_move(lesson, remark->other).text));
    add(&words, lesson_evidence(lesson, &remark->reason, remark_better(remark)));
    add(&words, lesson_reason(lesson, &remark->reason, remark_better(remark)));
    add(&words, worth_in_words(lesson, ABS(remark->worth), remark_worse(remark)));
    return words;
}
