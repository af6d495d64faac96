#include "bot/export/export.h"

#include <cJSON.h>
#include <inttypes.h>

#include "bot/book/calendar.h"
#include "bot/text/phrase.h"
#include "storage/book/entries.h"
#include "storage/book/imports.h"
#include "storage/book/joins.h"
#include "storage/book/pads.h"
#include "storage/match/games.h"
#include "storage/match/rounds.h"
#include "storage/people.h"

static const char *const BOOK_WORDS[BOOK_COUNT] = {
    [BOOK_PARTNERS] = "partnership",
    [BOOK_LATIN] = "latin",
    [BOOK_ALL_PIPS] = "all-pips",
    [BOOK_SIX_LOVE] = "six-love",
    [BOOK_DRAW] = "draw",
    [BOOK_DRAW_PLAYED_ON] = "draw-to-points",
    [BOOK_BLOCK] = "block",
    [BOOK_FIVES] = "fives",
    [BOOK_FIVES_IN_PAIRS] = "fives-in-pairs",
    [BOOK_DOMINICAN] = "dominican",
};

static const char *const ENDING_WORDS[] = {
    [ENDING_OUT] = "out",           [ENDING_BLOCKED] = "blocked",
    [ENDING_VOID] = "void",         [ENDING_STOCK_EMPTY] = "stock-empty",
    [ENDING_ANNULLED] = "annulled", [ENDING_TARGET] = "target",
};

typedef struct {
    Db *db;
    const Chat *chat;
    Entry entry;
    Game game; /* with an id of 0 for a match at the real table */
    Pad pad;   /* with an id of 0 unless it was kept on one */
} PastMatch;

static Phrase name_of(Db *db, PersonId member)
{
    if (member == THE_ROBOT || member == THE_GUEST)
        return phrase("%s", member == THE_ROBOT ? "Robot" : "Guest");
    Person person;
    people_load(db, member, &person);
    const char *name = person_name(&person);
    return *name ? phrase("%s", name) : phrase("Player %" PRId64, member);
}

static bool is_named_guest(Db *db, PersonId member)
{
    Person person;
    return people_load(db, member, &person) && person_is_guest(&person);
}

static Phrase time_of(Instant instant)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(instant / SECONDS(1));
    g_autofree char *text = utc ? g_date_time_format_iso8601(utc) : NULL;
    return phrase("%s", text ? text : "");
}

static const char *source_of(const PastMatch *match)
{
    return match->game.id ? "bot" : "table";
}

/* On the family's own clock. */
static Phrase date_of(const PastMatch *match)
{
    Day day = calendar_day(match->chat, match->entry.ended_at);
    return phrase("%04d-%02d-%02d", day.year, day.month, day.day);
}

static bool has_rounds(const PastMatch *match)
{
    return match->game.id || match->pad.id;
}

static bool has_score(const PastMatch *match)
{
    return has_rounds(match) || entry_has_score(&match->entry);
}

static bool has_pad_target(const PastMatch *match)
{
    return match->pad.id && book_has_points(match->pad.book);
}

/* JSON Lines. */

static cJSON *append_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static void add_figure(cJSON *object, const char *name, int figure, bool is_known)
{
    cJSON_AddItemToObject(object, name, is_known ? cJSON_CreateNumber(figure) : cJSON_CreateNull());
}

static void add_side_or_null(cJSON *object, const char *name, Side side)
{
    add_figure(object, name, side, side != NO_SIDE);
}

static void append_player(cJSON *array, Db *db, PersonId member)
{
    cJSON *player = append_object(array);
    cJSON_AddNumberToObject(player, "id", (double)member);
    cJSON_AddStringToObject(player, "name", name_of(db, member).text);
    if (is_named_guest(db, member))
        cJSON_AddTrueToObject(player, "guest");
}

static void add_sides(cJSON *array, const PastMatch *match)
{
    for (Side i = 0; i < match->entry.side_count; i++) {
        const EntrySide *side = &match->entry.sides[i];
        cJSON *object = append_object(array);
        cJSON *players = cJSON_AddArrayToObject(object, "players");
        append_player(players, match->db, side->team.first);
        if (book_has_pairs(match->entry.book))
            append_player(players, match->db, side->team.second);
        add_figure(object, "score", side->score, has_score(match));
        add_figure(object, "rounds_won", side->rounds, has_rounds(match));
    }
}

static void add_play(cJSON *object, const PastMatch *match)
{
    const Game *game = &match->game;
    cJSON_AddStringToObject(object, "started_at", time_of(game->started_at).text);
    cJSON_AddStringToObject(object, "rules", rules_spell(&game->match.rules).text);
    cJSON_AddBoolToObject(object, "conceded", game->ended_by != NOBODY);
    cJSON_AddNumberToObject(object, "moves_taken_back", game->take_backs);
    if (game->tournament) {
        cJSON_AddNumberToObject(object, "tournament", (double)game->tournament);
        cJSON_AddNumberToObject(object, "fixture", game->fixture + 1);
    }
    cJSON *seats = cJSON_AddArrayToObject(object, "seats");
    for (Seat seat = 0; seat < game->match.seats; seat++)
        append_player(seats, match->db,
                      joins_resolve(match->db, game->chat, game->chairs[seat].credited));

    cJSON *array = cJSON_AddArrayToObject(object, "rounds");
    g_autoptr(GArray) rounds = rounds_finished(match->db, game->id);
    for (guint i = 0; i < rounds->len; i++) {
        const StoredRound *stored = &g_array_index(rounds, StoredRound, i);
        cJSON *round = append_object(array);
        cJSON_AddStringToObject(round, "ending", ENDING_WORDS[stored->outcome.ending]);
        add_side_or_null(round, "winner", stored->outcome.side);
        cJSON_AddNumberToObject(round, "points", stored->outcome.points);
        cJSON_AddItemToObject(round, "score",
                              cJSON_CreateIntArray(stored->score, match_sides(&game->match)));
        if (stored->outcome.ending != ENDING_ANNULLED)
            cJSON_AddStringToObject(round, "record", stored->record.text);
    }
}

static void add_pad(cJSON *object, const PastMatch *match)
{
    if (has_pad_target(match))
        cJSON_AddNumberToObject(object, "target", match->pad.target);
    cJSON *array = cJSON_AddArrayToObject(object, "rounds");
    g_autoptr(GArray) rounds = pads_rounds(match->db, match->pad.id);
    for (guint i = 0; i < rounds->len; i++) {
        PadRound written = g_array_index(rounds, PadRound, i);
        cJSON *round = append_object(array);
        cJSON_AddStringToObject(round, "ending", written.side == NO_SIDE ? "void" : "won");
        add_side_or_null(round, "winner", written.side);
        cJSON_AddNumberToObject(round, "points", written.points);
    }
}

static void write_json(const PastMatch *match, FILE *out)
{
    const Entry *entry = &match->entry;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "id", (double)entry->id);
    cJSON_AddStringToObject(object, "ended_at", time_of(entry->ended_at).text);
    cJSON_AddStringToObject(object, "date", date_of(match).text);
    cJSON_AddStringToObject(object, "book", BOOK_WORDS[entry->book]);
    cJSON_AddStringToObject(object, "source", source_of(match));
    add_side_or_null(object, "winner", entry->winner);
    add_sides(cJSON_AddArrayToObject(object, "sides"), match);
    if (match->game.id)
        add_play(object, match);
    else if (match->pad.id)
        add_pad(object, match);
    char *line = cJSON_PrintUnformatted(object);
    if (!line)
        g_error("out of memory");
    fprintf(out, "%s\n", line);
    cJSON_free(line);
    cJSON_Delete(object);
}

/* CSV. */

static const char *const COLUMNS[] = {
    "match",      "ended_at",   "book",          "source",        "target",
    "side",       "result",     "score",         "rounds_won",    "player1_id",
    "player1",    "player2_id", "player2",       "conceded",      "moves_taken_back",
    "tournament", "fixture",    "player1_guest", "player2_guest", "date",
    NULL};

typedef struct {
    FILE *out;
    char separator;
} Csv;

/* Without a byte order mark, Excel reads the names in the local code page. */
static void write_csv_header(Csv csv)
{
    fprintf(csv.out, "\ufeff%s", COLUMNS[0]);
    for (const char *const *column = COLUMNS + 1; *column; column++)
        fprintf(csv.out, "%c%s", csv.separator, *column);
    fputs("\r\n", csv.out);
}

static void write_word(Csv csv, const char *word)
{
    fprintf(csv.out, "%c%s", csv.separator, word);
}

static void write_figure(Csv csv, int64_t figure, bool is_known)
{
    write_word(csv, is_known ? phrase("%" PRId64, figure).text : "");
}

/* An apostrophe keeps a spreadsheet from taking a name for a formula or a number. One that expects
 * another separator starts a cell at each of those. */
static void write_player(Csv csv, Db *db, PersonId member, bool is_there)
{
    Phrase name = name_of(db, member);
    write_figure(csv, member, is_there);
    write_word(csv, is_there ? "\"" : "");
    for (const char *at = name.text; is_there && *at; at++) {
        bool starts_cell = at == name.text || at[-1] == ';' ||
                           (at[-1] == ',' && csv.separator != ',' && *at != ' ');
        if (starts_cell && !g_unichar_isalpha(g_utf8_get_char(at)))
            fputc('\'', csv.out);
        if (*at == '"')
            fputc('"', csv.out);
        fputc(*at, csv.out);
    }
    fputs(is_there ? "\"" : "", csv.out);
}

static void write_csv(const PastMatch *match, Csv csv)
{
    const Entry *entry = &match->entry;
    const Game *game = &match->game;
    bool has_pairs = book_has_pairs(entry->book);
    for (Side i = 0; i < entry->side_count; i++) {
        const EntrySide *side = &entry->sides[i];
        fprintf(csv.out, "%" PRId64, entry->id);
        write_word(csv, time_of(entry->ended_at).text);
        write_word(csv, BOOK_WORDS[entry->book]);
        write_word(csv, source_of(match));
        write_figure(csv, game->id ? game->match.rules.target : match->pad.target,
                     game->id || has_pad_target(match));
        write_figure(csv, i, true);
        write_word(csv, entry->winner == NO_SIDE ? "undecided"
                        : entry->winner == i     ? "won"
                                                 : "lost");
        write_figure(csv, side->score, has_score(match));
        write_figure(csv, side->rounds, has_rounds(match));
        write_player(csv, match->db, side->team.first, true);
        write_player(csv, match->db, side->team.second, has_pairs);
        write_figure(csv, game->ended_by != NOBODY, game->id);
        write_figure(csv, game->take_backs, game->id);
        write_figure(csv, game->tournament, game->tournament);
        write_figure(csv, game->fixture + 1, game->tournament);
        write_figure(csv, is_named_guest(match->db, side->team.first), true);
        write_figure(csv, is_named_guest(match->db, side->team.second), has_pairs);
        write_word(csv, date_of(match).text);
        fputs("\r\n", csv.out);
    }
}

void export_write(Db *db, const Chat *chat, ExportFormat format, FILE *out)
{
    Csv csv = {out, format == EXPORT_SEMICOLON_CSV ? ';' : ','};
    if (format != EXPORT_JSON_LINES)
        write_csv_header(csv);
    g_autoptr(GTimeZone) held G_GNUC_UNUSED = calendar_zone(chat);
    g_autoptr(GArray) ids = entries_after(db, chat->id, 0, -1);
    for (guint i = 0; i < ids->len && !ferror(out); i++) {
        PastMatch match = {.db = db, .chat = chat};
        if (!entries_load(db, chat->id, g_array_index(ids, EntryId, i), &match.entry) ||
            imports_is_half_way(db, match.entry.import))
            continue;
        /* The bot may not have got this far with a join. */
        entries_resolve_teams(db, &match.entry);
        games_load(db, match.entry.game, &match.game);
        pads_load(db, pads_find_entry(db, match.entry.id), &match.pad);
        if (format == EXPORT_JSON_LINES)
            write_json(&match, out);
        else
            write_csv(&match, csv);
    }
}
