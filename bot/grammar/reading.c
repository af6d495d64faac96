#include "bot/grammar/reading.h"

#include "bot/text/name_key.h"
#include "core/book.h"

/* What has been gathered from the pieces so far. */
typedef struct {
    Reading *reading;
    int side_sizes[MAX_SIDES];
    int sides;
    int score_count;
    bool in_side; /* the next name is a partner's */
    bool has_target;
    Side said_winner;
    Fault fault;
} Gathered;

static void take_name(Gathered *so_far, const Piece *piece, const Token *tokens)
{
    Reading *reading = so_far->reading;
    so_far->sides += !so_far->in_side;
    if (so_far->sides > MAX_SIDES || ++so_far->side_sizes[so_far->sides - 1] > 2) {
        so_far->fault = FAULT_SHAPE;
        return;
    }
    TypedName *name = &reading->names[reading->name_count++];
    name->kind = piece->kind == PIECE_SENDER      ? NAME_SENDER
                 : piece->kind == PIECE_ANY_GUEST ? NAME_ANY_GUEST
                 : piece->doubt                   ? NAME_NEW
                                                  : NAME_KNOWN;
    const char *start = tokens[piece->first].start;
    Phrase typed = phrase("%.*s", (int)(tokens[piece->end - 1].end - start), start);
    phrase_copy(name->text, name_tidy(typed.text).text, sizeof name->text);
}

static void take_score(Gathered *so_far, int value)
{
    Reading *reading = so_far->reading;
    if (reading->kind == READ_ROUND) {
        if (value < 0 || value > MAX_ROUND_POINTS - MAX(reading->points, 0))
            so_far->fault = FAULT_ROUND_POINTS;
        else
            reading->points = MAX(reading->points, 0) + value;
    } else if (value < 0 || value > MAX_MATCH_POINTS || so_far->score_count == MAX_SIDES) {
        so_far->fault = FAULT_SCORES;
    } else {
        reading->scores[so_far->score_count++] = value;
    }
}

static void take(Gathered *so_far, const Piece *piece, const Token *tokens)
{
    Reading *reading = so_far->reading;
    bool is_name =
        piece->kind == PIECE_NAME || piece->kind == PIECE_SENDER || piece->kind == PIECE_ANY_GUEST;
    bool is_repeat = (piece->kind == PIECE_TARGET && so_far->has_target) ||
                     (piece->kind == PIECE_GAME && reading->book != BOOK_COUNT) ||
                     (piece->kind == PIECE_DATE && reading->day);
    if (is_repeat) {
        so_far->fault = FAULT_WORD;
    } else if (is_name) {
        take_name(so_far, piece, tokens);
    } else if (piece->kind == PIECE_SCORE) {
        take_score(so_far, piece->value);
    } else if (piece->kind == PIECE_TARGET) {
        so_far->has_target = true;
        reading->target = piece->value;
    } else if (piece->kind == PIECE_GAME) {
        reading->book = (Book)piece->value;
    } else if (piece->kind == PIECE_DATE) {
        reading->day = piece->value;
    } else if (piece->kind == PIECE_ROUND) {
        reading->round = piece->value > 0 ? piece->value : INT_MAX;
    } else if (piece->kind == PIECE_COLOUR && reading->kind == READ_ROUND) {
        reading->colour = piece->value;
    } else if (piece->kind == PIECE_BEAT || piece->kind == PIECE_LOST_TO) {
        so_far->said_winner = piece->kind == PIECE_LOST_TO;
    }
    reading->is_loose |= piece->kind == PIECE_BREAK;
    so_far->in_side = is_name || piece->kind == PIECE_AND;
}

Fault reading_fit_book(Reading *reading)
{
    bool in_pairs = reading->team_size == 2;
    bool has_points = reading->kind == READ_SIDES || reading->has_scores;
    if (reading->book == BOOK_SIX_LOVE && reading->target)
        return FAULT_SIX_LOVE_TARGET;
    if (reading->book == BOOK_SIX_LOVE && !in_pairs)
        reading->book = BOOK_DRAW;
    else if (reading->book == BOOK_DRAW && has_points)
        reading->book = BOOK_DRAW_PLAYED_ON;
    else if (reading->book == BOOK_FIVES && in_pairs)
        reading->book = BOOK_FIVES_IN_PAIRS;
    if (reading->book == BOOK_COUNT || book_has_pairs(reading->book) == in_pairs)
        return NO_FAULT;
    return in_pairs ? FAULT_GAME_ALONE : FAULT_GAME_IN_PAIRS;
}

static Fault find_winner(const Gathered *so_far)
{
    Reading *reading = so_far->reading;
    int *scores = reading->scores;
    reading->winner = so_far->said_winner;
    reading->has_scores = so_far->score_count > 0;
    if (!reading->has_scores)
        return reading->winner == NO_SIDE ? FAULT_NO_WINNER : NO_FAULT;
    if (so_far->score_count != so_far->sides)
        return FAULT_SCORES;

    /* "Lost to them 104-78" and "78-104" are the same. */
    if (reading->winner != NO_SIDE && scores[reading->winner] < scores[1 - reading->winner]) {
        int higher = scores[1 - reading->winner];
        scores[1 - reading->winner] = scores[reading->winner];
        scores[reading->winner] = higher;
    }
    int best = -1;
    for (Side side = 0; side < so_far->sides; side++) {
        if (scores[side] >= best)
            reading->winner = scores[side] > best ? side : NO_SIDE;
        best = MAX(best, scores[side]);
    }
    return NO_FAULT;
}

static Fault check_match(const Gathered *so_far)
{
    Reading *reading = so_far->reading;
    for (Side side = 0; side < so_far->sides; side++) {
        if (so_far->side_sizes[side] != reading->team_size)
            return FAULT_SHAPE;
    }
    if (so_far->has_target && (reading->target < 1 || reading->target > MAX_TARGET))
        return FAULT_TARGET;
    if (reading->day < 0)
        return reading->day == FUTURE_DAY ? FAULT_FUTURE_DAY : FAULT_NO_SUCH_DAY;
    Fault fault = reading->kind == READ_RESULT ? find_winner(so_far) : NO_FAULT;
    return fault ? fault : reading_fit_book(reading);
}

Fault reading_make(ReadingKind kind, const Piece *pieces, int count, const Token *tokens,
                   Reading *reading)
{
    *reading = (Reading){
        .kind = kind, .book = BOOK_COUNT, .winner = NO_SIDE, .colour = NO_SIDE, .points = -1};
    Gathered gathered = {.reading = reading, .said_winner = NO_SIDE};
    for (int i = 0; i < count && !gathered.fault; i++)
        take(&gathered, &pieces[i], tokens);
    reading->team_size = MAX(gathered.side_sizes[0], 1);
    reading->is_loose &= kind == READ_SIDES && reading->team_size == 1;
    if (gathered.fault || (kind != READ_SIDES && kind != READ_RESULT))
        return gathered.fault;
    return check_match(&gathered);
}

Digest reading_digest(const Reading *reading)
{
    const int figures[] = {(int)reading->kind, reading->team_size, (int)reading->book,
                           reading->target,    reading->winner,    reading->day,
                           reading->round,     reading->colour,    reading->points,
                           reading->scores[0], reading->scores[1], reading->scores[2],
                           reading->scores[3]};
    Digest digest = DIGEST_START;
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
        digest = digest_number(digest, figures[i]);
    /* A new name becomes a known one when its person turns up, and the line means the same. */
    for (int i = 0; i < reading->name_count; i++) {
        const TypedName *name = &reading->names[i];
        digest =
            digest_text(digest_number(digest, name->kind == NAME_NEW ? NAME_KNOWN : name->kind),
                        name_key(name->text).text);
    }
    return digest;
}
