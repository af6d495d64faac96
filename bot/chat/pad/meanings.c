#include "bot/chat/pad/meanings.h"

#include "bot/book/calendar.h"
#include "bot/chat/common/input/commands.h"
#include "bot/chat/pad/line_faults.h"
#include "bot/chat/pad/named_sides.h"
#include "bot/chat/pad/setting_up.h"
#include "bot/text/plain_text.h"
#include "storage/book/joins.h"

/* For so long, a typed correction can mean a pad that has ended. */
#define SAME_EVENING HOURS(12)

typedef struct {
    const ScoreLine *line;
    Meanings *found;
    GArray *pads; /* of Pad: the open ones, then those of this evening */
    PersonId sender;
} Reader;

/* Once another pad has begun, a slip must not reach back into a match that is over. */
static bool reaches_back(const Reader *reader, PadId id)
{
    bool has_open = false;
    bool has_ended = false;
    for (guint i = 0; i < reader->pads->len; i++) {
        const Pad *pad = &g_array_index(reader->pads, Pad, i);
        has_open |= pad->has_begun && !pad->ended_at;
        has_ended |= pad->id == id && pad->ended_at;
    }
    return has_open && has_ended;
}

static void offer(Reader *reader, Meaning meaning)
{
    meaning.is_sure &= !reaches_back(reader, meaning.pad);
    Digest digest = meaning.kind <= MEANS_PLAYERS ? reading_digest(&meaning.reading) : DIGEST_START;
    const int64_t parts[] = {meaning.kind, meaning.pad, meaning.round.id, meaning.round.side,
                             meaning.round.points};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        digest = digest_number(digest, parts[i]);
    meaning.id = 1 + (int)(digest_finish(digest) % MAX_ACTION_ARG);
    if (!meanings_find(reader->found, meaning.id))
        g_array_append_val(reader->found->all, meaning);
}

static void object(Reader *reader, Phrase problem)
{
    if (!*reader->found->problem.text)
        reader->found->problem = problem;
}

static void object_with_example(Reader *reader, const char *english, Example example)
{
    const Language *language = reader->line->language;
    object(reader, line_with_example(tr(language, english), example, language));
}

static unsigned sides_of(const Reader *reader, const Pad *pad, const TypedName *name)
{
    return named_sides(reader->line->db, &reader->found->directory, pad, name, reader->sender);
}

static bool is_one(unsigned sides)
{
    return sides && !(sides & (sides - 1));
}

/* False, with a reason, if the pad cannot take this round. Sets the id of one that it corrects. */
static bool takes_round(Reader *reader, const Pad *pad, const Reading *reading, PadRound *round)
{
    if (!pad->has_begun || (pad->ended_at && !reading->round))
        return false;
    g_autoptr(GArray) rounds = pads_rounds(reader->line->db, pad->id);
    if (reading->round > (int)rounds->len + !pad->ended_at) {
        object(reader, phrase("%s", tr(reader->line->language, "The pad has no such round.")));
        return false;
    }
    if (reading->kind == READ_ROUND && reading->points < 0 && book_has_points(pad->book)) {
        object_with_example(reader,
                            N_("Type a winner's name and the points, up to 999, like this:"),
                            EXAMPLE_ROUND);
        return false;
    }
    *round = (PadRound){NO_SIDE, book_has_points(pad->book) ? MAX(reading->points, 0) : 0, 0};
    if (reading->round && reading->round <= (int)rounds->len)
        round->id = g_array_index(rounds, PadRound, reading->round - 1).id;
    return true;
}

/* With `forgives`, a name that nobody has may be a slip for anyone's. */
static void offer_round(Reader *reader, const Pad *pad, const Reading *reading, bool forgives)
{
    Meaning meaning = {.kind = MEANS_ROUND, .pad = pad->id, .is_sure = true};
    if (!takes_round(reader, pad, reading, &meaning.round))
        return;
    if (reading->kind == READ_VOID) {
        offer(reader, meaning);
        return;
    }
    unsigned every = (1U << pad_sides(pad)) - 1;
    unsigned agreed = reading->colour == NO_SIDE ? every : every & 1U << reading->colour;
    unsigned named = reading->colour == NO_SIDE ? 0 : agreed;
    for (int i = 0; i < reading->name_count; i++) {
        const TypedName *name = &reading->names[i];
        unsigned sides = sides_of(reader, pad, name);
        if (!sides && !(forgives && name->kind == NAME_NEW)) {
            object(reader, phrase(tr(reader->line->language, "%s is not on the pad."),
                                  phrase_isolated(name_clean(name->text).text).text));
            return;
        }
        agreed &= sides;
        named |= sides ? sides : every;
    }
    meaning.is_sure = is_one(agreed) && (book_has_points(pad->book) || reading->points < 0);
    for (Side side = 0; side < pad_sides(pad); side++) {
        meaning.round.side = side;
        if ((agreed ? agreed : named ? named : every) & 1U << side)
            offer(reader, meaning);
    }
}

static void read_round(Reader *reader, const Reading *reading)
{
    guint before = reader->found->all->len;
    bool is_only_names = reading->name_count && reading->points < 0 && !reading->round;
    for (int forgives = 0; forgives < 2 && reader->found->all->len == before; forgives++) {
        for (guint i = 0; i < reader->pads->len; i++) {
            const Pad *pad = &g_array_index(reader->pads, Pad, i);
            if (!pad->has_begun && is_only_names)
                offer(reader, (Meaning){MEANS_PLAYERS, 0, true, *reading, pad->id, {0}});
            offer_round(reader, pad, reading, forgives);
        }
    }
}

/* A figure for each side may be one round's points, or the totals after it. True if it surely is a
 * round, and so no past match. */
static bool offer_figures(Reader *reader, const Pad *pad, const Reading *reading)
{
    if (!pad->has_begun || pad->ended_at || !book_has_points(pad->book))
        return false;
    g_autoptr(GArray) rounds = pads_rounds(reader->line->db, pad->id);
    Entry sum = pad_sum(pad, rounds);
    unsigned seen = 0;
    PadRound alone = {0};
    PadRound rise = {0};
    int scorers = 0;
    int changes = 0;
    for (int i = 0; i < reading_sides(reading); i++) {
        unsigned sides = ~seen;
        for (int j = 0; j < reading->team_size; j++)
            sides &= sides_of(reader, pad, &reading->names[i * reading->team_size + j]);
        if (!is_one(sides))
            return false;
        seen |= sides;
        Side side = g_bit_nth_lsf(sides, -1);
        if (reading->scores[i] && !scorers++)
            alone = (PadRound){side, reading->scores[i], 0};
        if (reading->scores[i] != sum.sides[side].score && !changes++)
            rise = (PadRound){side, reading->scores[i] - sum.sides[side].score, 0};
    }
    bool is_round = scorers == 1 && alone.points <= MAX_ROUND_POINTS;
    if (is_round)
        offer(reader,
              (Meaning){.kind = MEANS_ROUND, .is_sure = true, .pad = pad->id, .round = alone});
    if (changes == 1 && rise.points > 0 && rise.points <= MAX_ROUND_POINTS)
        offer(reader, (Meaning){.kind = MEANS_ROUND, .pad = pad->id, .round = rise});
    return is_round;
}

static Meaning with_its_game(const Reader *reader, MeaningKind kind, const Reading *reading)
{
    const ScoreLine *line = reader->line;
    Meaning meaning = {.kind = kind, .is_sure = !reading->is_loose, .reading = *reading};
    if (kind == MEANS_NEW_PAD && !reading->target)
        meaning.reading.target = DEFAULT_TARGET;
    if (kind == MEANS_NEW_PAD && !reading->target && reading->book != BOOK_COUNT)
        meaning.reading.target =
            MAX(PRESETS[BOOKS[reading->book].preset].rules.target, DEFAULT_TARGET);
    if (reading->book == BOOK_COUNT)
        meaning.reading.book =
            setting_up_usual_book(line->db, line->chat->id, reading->team_size == 2);
    return meaning;
}

static void read_result(Reader *reader, const Reading *reading)
{
    const ScoreLine *line = reader->line;
    bool is_round = false;
    for (guint i = 0; i < reader->pads->len; i++) {
        if (reading->has_scores && !reading->day && reading->book == BOOK_COUNT)
            is_round |= offer_figures(reader, &g_array_index(reader->pads, Pad, i), reading);
    }
    if (reading->winner == NO_SIDE)
        object(reader,
               phrase("%s", tr(line->language, "The winners need more points than the others.")));
    if (is_round || reading->winner == NO_SIDE)
        return;
    Meaning meaning = with_its_game(reader, MEANS_RESULT, reading);
    if (reading->day) {
        offer(reader, meaning);
        return;
    }
    int today = calendar_date(line->chat, line->now);
    meaning.is_sure = false;
    meaning.reading.day = today;
    offer(reader, meaning);
    meaning.reading.day = calendar_date(line->chat, calendar_noon(line->chat, today) - DAYS(1));
    offer(reader, meaning);
}

/* Undo means the last round written. If someone else wrote it and there are other pads, ask. */
static void read_undo(Reader *reader)
{
    const ScoreLine *line = reader->line;
    const Pad *latest = NULL;
    for (guint i = 0; i < reader->pads->len; i++) {
        const Pad *pad = &g_array_index(reader->pads, Pad, i);
        if (pads_count_rounds(line->db, pad->id) &&
            (!latest || pad->changed_at > latest->changed_at))
            latest = pad;
    }
    for (guint i = 0; latest && i < reader->pads->len; i++) {
        const Pad *pad = &g_array_index(reader->pads, Pad, i);
        g_autoptr(GArray) rounds = pads_rounds(line->db, pad->id);
        if (rounds->len && (pad == latest || (!pad->ended_at && latest->typist != line->sender)))
            offer(reader, (Meaning){.kind = MEANS_UNDO,
                                    .is_sure = true,
                                    .pad = pad->id,
                                    .round = g_array_index(rounds, PadRound, rounds->len - 1)});
    }
    if (reader->pads->len)
        object(reader, phrase("%s", tr(line->language, "There is no round to undo.")));
}

static void add_pads(Reader *reader, GArray *ids)
{
    for (guint i = 0; i < ids->len; i++) {
        Pad pad;
        if (pads_load(reader->line->db, g_array_index(ids, PadId, i), &pad))
            g_array_append_val(reader->pads, pad);
    }
    g_array_unref(ids);
}

static void load_pads(Reader *reader)
{
    const ScoreLine *line = reader->line;
    Pad replied;
    if (pads_load(line->db, line->replied_to, &replied) && replied.chat == line->chat->id) {
        g_array_append_val(reader->pads, replied);
        return;
    }
    add_pads(reader, pads_open_at(line->db, line->chat->id, line->topic));
    add_pads(reader,
             pads_won_since(line->db, line->chat->id, line->topic, line->now - SAME_EVENING));
}

static bool knows(const void *context, const char *key)
{
    const Reader *reader = context;
    bool found = directory_find(&reader->found->directory, key) != NULL;
    for (guint i = 0; i < reader->pads->len && !found; i++) {
        const Pad *pad = &g_array_index(reader->pads, Pad, i);
        found = !pad->ended_at && named_on_pad(pad, key);
    }
    return found;
}

static void read_each(Reader *reader, const GArray *readings)
{
    for (guint i = 0; i < readings->len; i++) {
        const Reading *reading = &g_array_index(readings, Reading, i);
        if (reading->kind == READ_ROUND || reading->kind == READ_VOID)
            read_round(reader, reading);
        else if (reading->kind == READ_RESULT)
            read_result(reader, reading);
        else if (reading->kind == READ_UNDO)
            read_undo(reader);
    }
    /* "Amina, Lina 23" starts no pad between two partners. */
    bool is_a_round = meanings_find(reader->found, 0) != NULL;
    for (guint i = 0; i < readings->len; i++) {
        const Reading *reading = &g_array_index(readings, Reading, i);
        if (reading->kind == READ_SIDES && !(reading->is_loose && is_a_round))
            offer(reader, with_its_game(reader, MEANS_NEW_PAD, reading));
    }
}

Meanings meanings_of(const ScoreLine *line)
{
    Meanings found = {
        directory_load(line->db, line->chat->id), g_array_new(false, false, sizeof(Meaning)), {""}};
    g_autoptr(GArray) pads = g_array_new(false, false, sizeof(Pad));
    Reader reader = {line, &found, pads, joins_resolve(line->db, line->chat->id, line->sender)};
    load_pads(&reader);
    bool is_keeping =
        pads->len && g_array_index(pads, Pad, 0).has_begun && !g_array_index(pads, Pad, 0).ended_at;

    g_autofree char *plain = plain_text(line->text);
    g_auto(Readings) readings =
        grammar_read(plain, &(Setting){calendar_date(line->chat, line->now), knows, &reader});
    if (readings.fault)
        object(&reader, line_fault_in_words(&readings, is_keeping ? EXAMPLE_ROUND : EXAMPLE_SIDES,
                                            line->language));
    read_each(&reader, readings.readings);
    if (pads->len && !g_array_index(pads, Pad, 0).has_begun)
        object(&reader,
               phrase("%s", tr(line->language,
                               "The pad has not begun. Choose its players, then tap Start.")));
    object_with_example(
        &reader, N_("No score is being kept here. Send /pad alone, or name the sides, like this:"),
        EXAMPLE_SIDES);
    return found;
}

void meanings_clear(Meanings *meanings)
{
    directory_clear(&meanings->directory);
    g_clear_pointer(&meanings->all, g_array_unref);
}

const Meaning *meanings_find(const Meanings *meanings, int id)
{
    for (guint i = 0; i < meanings->all->len; i++) {
        const Meaning *meaning = &g_array_index(meanings->all, Meaning, i);
        if (id ? meaning->id == id : meaning->is_sure && meanings->all->len == 1)
            return meaning;
    }
    return NULL;
}
