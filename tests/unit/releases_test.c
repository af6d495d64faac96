/* What a release stored, and the buttons that it left in the chats, work in every later version.
 * The files in tests/releases are never changed, and neither are the facts stated here. */
#include "bot/book/streak.h"
#include "bot/text/tiles.h"
#include "core/record.h"
#include "storage/book/entries.h"
#include "storage/db/reader.h"
#include "storage/db/sql.h"
#include "storage/match/seat_shares.h"
#include "storage/people.h"
#include "tests/support/book_taps.h"
#include "tests/support/invariants.h"
#include "tests/support/puzzle_taps.h"
#include "tests/support/scene.h"

/* Of format 2, and the last of format 3. */
enum { FIVES_GROUP = -4003, BLOCK_GROUP = -4004, TOURNAMENT_GROUP = -4005, BOOK_GROUP = -4006 };

enum { COLUMN_ID, COLUMN_CHAT, COLUMN_KIND, COLUMN_LABEL, COLUMN_DATA, COLUMNS };

static char *read_sample(int format, const char *extension, gsize *size)
{
    char *bytes = NULL;
    assert_true(g_file_get_contents(phrase("tests/releases/format-%d.%s", format, extension).text,
                                    &bytes, size, NULL));
    return bytes;
}

/* A message's id is its place in the family's list, so the gaps are filled with deleted ones. */
static void put_button_in_chat(Family *family, char **columns)
{
    guint id = (guint)g_ascii_strtoull(columns[COLUMN_ID], NULL, 10);
    while (family->messages->len < id) {
        Message *blank = g_new(Message, 1);
        *blank = (Message){
            .id = family->messages->len + 1, .screen = screen_new(&ENGLISH), .deleted = true};
        g_ptr_array_add(family->messages, blank);
    }
    Message *message = family->messages->pdata[id - 1];
    message->chat = g_ascii_strtoll(columns[COLUMN_CHAT], NULL, 10);
    message->kind = (PostKind)g_ascii_strtoll(columns[COLUMN_KIND], NULL, 10);
    message->deleted = false;
    Button *button = screen_button(&message->screen, columns[COLUMN_LABEL], ACTION(VERB_NONE));
    g_strlcpy(button->action.text, columns[COLUMN_DATA], sizeof button->action.text);
}

/* `change` is SQL for something that the release could have stored, and its sample lacks. */
static void upgrade_changed(Family *family, int format, const char *change)
{
    g_autofree char *buttons = read_sample(format, "buttons", NULL);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(buttons), "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) columns = g_strsplit(*line, "\t", COLUMNS);
        assert_int_not_equal(action_read(columns[COLUMN_DATA]).verb, VERB_NONE);
        put_button_in_chat(family, columns);
    }
    gsize size = 0;
    g_autofree char *bytes = read_sample(format, "db", &size);
    g_free(family->db_path);
    family->db_path = g_build_filename(family->folder, "released.db", NULL);
    assert_true(g_file_set_contents(family->db_path, bytes, (gssize)size, NULL));
    sqlite3 *released = NULL;
    sqlite3_open(family->db_path, &released);
    assert_int_equal(sqlite3_exec(released, change, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(released);
    family_restart(family, DAYS(400));
    assert_null(reader_find_damage(family->bot.db, family->db_path));
    for (guint i = 0; i < family->messages->len; i++) {
        Message *message = family->messages->pdata[i];
        const Button *button = message_button(message, "");
        if (button && !message->game)
            message->game = games_find_by_key(family->bot.db, action_read(button->action.text).key);
    }
}

static void upgrade_from(Family *family, int format)
{
    upgrade_changed(family, format, "");
}

static char *describe_schema(Db *db)
{
    GString *text = g_string_new(NULL);
    Rows rows = sql_query(db, "SELECT sql FROM sqlite_schema ORDER BY name", NULL);
    while (sql_next(&rows))
        g_string_append(text, sql_column_text(&rows, 0));
    return g_string_free(text, false);
}

/* This fails if a released migration is edited, where another should have been added. */
FAMILY_TEST(an_upgraded_database_has_the_tables_of_a_new_one)
{
    g_autofree char *fresh = describe_schema(family->bot.db);
    upgrade_from(family, 1);
    g_autofree char *upgraded = describe_schema(family->bot.db);
    assert_contains(fresh, "CREATE TABLE games");
    assert_string_equal(upgraded, fresh);
}

FAMILY_TEST(so_has_one_of_format_2)
{
    g_autofree char *fresh = describe_schema(family->bot.db);
    upgrade_from(family, 2);
    g_autofree char *upgraded = describe_schema(family->bot.db);
    assert_string_equal(upgraded, fresh);
}

FAMILY_TEST(a_partners_match_of_format_1_is_played_to_its_end)
{
    upgrade_from(family, 1);
    Game game = family_game(family, GROUP);
    assert_int_equal(game.round_number, 2);
    assert_int_equal(game.match.score[0], 2);
    assert_int_equal(game.match.score[1], 0);
    assert_string_equal(record_of(&game.round).text,
                        "hands=0-1,0-2,0-3,4-4,3-5,4-5,1-6/1-3,0-4,0-5,5-5,0-6,3-6,4-6/"
                        "1-1,1-2,2-2,3-3,2-4,3-4,2-5/0-0,2-3,1-4,1-5,2-6,5-6,6-6 "
                        "open=either:0 0:2-0 1:0-5 2:2-2 3:2-6 0:6-1");

    Message *old_table = family->messages->pdata[22 - 1];
    Move move = round_moves(&game.round, game.round.turn).moves[0];
    int position = scene_position(family);
    family_tap(family, family_player(family, &game, game.round.turn), old_table,
               tile_label(move).text);
    assert_int_equal(scene_position(family), position + 1);
    family_finish_match(family, GROUP);
    assert_int_equal(entries_count(family->bot.db, game.chat, EVERY_ENTRY), 4);
}

FAMILY_TEST(a_draw_game_of_format_1_is_played_to_its_end)
{
    upgrade_from(family, 1);
    Game game = family_game(family, YACINE);
    assert_int_equal(game.match.rules.game, GAME_DRAW);
    Answer hand = family_press(family, YACINE, YACINE, "My tiles");
    assert_int_equal(tiles_named_in(hand.text),
                     tiles_named_in("[0|0] [2|2] [0|5] [4|5] [5|5] [5|6]"));
    family_finish_match(family, YACINE);
    assert_non_null(family_newest(family, YACINE, POST_ENDING));
}

FAMILY_TEST(a_review_of_format_1_opens_without_reasons)
{
    upgrade_from(family, 1);
    book_tap(family, AMINA, GROUP, ACTION(PAGE_REVIEW, .key = 33922005871288, .round = 2));
    assert_contains(book_page(family, GROUP),
                    " played [4|0] on the 4\nI might have tried [5|1] on the 5.\n"
                    "About 19 points better than [4|0] on the 4.\n\n👏 Move 15\n");
}

FAMILY_TEST(a_lobby_of_format_1_is_joined_and_dealt)
{
    upgrade_from(family, 1);
    family_press(family, AMINA, OTHER_GROUP, "Join");
    family_press(family, LINA, OTHER_GROUP, "Deal");
    Game game = family_game(family, OTHER_GROUP);
    assert_int_equal(game.stage, STAGE_PLAYING);
    assert_int_equal(game.match.rules.target, 150);
    assert_int_equal(game.match.rules.lead, LEAD_ROTATE);
    assert_int_equal(family_player(family, &game, 0), LINA);
    assert_int_equal(family_player(family, &game, 1), GUEST);
    assert_int_equal(family_player(family, &game, 2), AMINA);
}

FAMILY_TEST(the_score_book_of_format_1_keeps_its_tallies_and_rounds)
{
    upgrade_from(family, 1);
    family_press(family, AMINA, GROUP, "Watch again");
    assert_int_not_equal(tiles_named_in(scene_text(family, GROUP, POST_MENU)), 0);
    family_say(family, AMINA, GROUP, "/score");
    assert_contains(scene_text(family, GROUP, POST_MENU), "Karim & Yacine  2–1");
}

FAMILY_TEST(the_settings_of_format_1_are_kept)
{
    upgrade_from(family, 1);
    Db *db = family->bot.db;
    Person person;
    people_find(db, LINA, &person);
    assert_string_equal(person.chosen_name, "Grandma");
    people_find(db, KARIM, &person);
    assert_string_equal(person.chosen_language, "fr");
    people_find(db, AMINA, &person);
    assert_string_equal(person.quiet.zone, "Africa/Algiers");
    Chat chat;
    chats_find(db, GROUP, &chat);
    assert_int_equal(chat.reminder_minutes, 24 * 60);
}

FAMILY_TEST(all_fives_of_format_2_keeps_its_arms_its_points_its_hint_and_its_queue)
{
    upgrade_from(family, 2);
    Game game = family_game(family, FIVES_GROUP);
    assert_int_equal(line_branch(&game.round.line, ARM_NORTH)->length, 1);
    assert_int_equal(line_total(&game.round.line), 5 + 4 + 3);
    assert_int_equal(game.round.scored[0], 15);
    assert_int_equal(game.round.scored[1], 5);
    assert_contains(family_press(family, KARIM, FIVES_GROUP, "Hint").text, "[6|2]");
    family_press(family, KARIM, FIVES_GROUP, "[6|2]");
    game = family_game(family, FIVES_GROUP);
    assert_int_equal(line_branch(&game.round.line, ARM_SOUTH)->length, 1);
    family_finish_match(family, FIVES_GROUP);
    family_press(family, GUEST, FIVES_GROUP, "Next match");
    game = family_game(family, FIVES_GROUP);
    bool is_seated = false;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        is_seated |= family_player(family, &game, seat) == GUEST;
    assert_true(is_seated);
}

FAMILY_TEST(block_the_bonuses_and_a_pad_of_format_2_are_kept)
{
    upgrade_from(family, 2);
    Game game = family_game(family, BLOCK_GROUP);
    assert_int_equal(game.match.rules.bonuses[BONUS_ALL_PASS], 25);
    assert_int_equal(game.round.line.length, 4);
    family_press(family, AMINA, BLOCK_GROUP, "Score");
    assert_contains(book_page(family, BLOCK_GROUP), "Amina  1–0");
    family_say(family, AMINA, BLOCK_GROUP, "/pad Lina 77");
    assert_int_equal(entries_count(family->bot.db, game.chat, EVERY_ENTRY), 2);
    family_finish_round(family, BLOCK_GROUP);
}

FAMILY_TEST(a_tournament_of_format_2_is_played_to_its_end)
{
    upgrade_from(family, 2);
    ChatId chat = family_game(family, TOURNAMENT_GROUP).chat;
    for (GameId id; (id = family_game(family, TOURNAMENT_GROUP).id);)
        family_finish_match_at(family, id);
    assert_int_equal(entries_count(family->bot.db, chat, EVERY_ENTRY), 5);
}

FAMILY_TEST(a_review_and_the_luck_of_format_2_are_kept)
{
    upgrade_from(family, 2);
    book_tap(family, AMINA, GROUP, ACTION(PAGE_REVIEW, .key = 33922005871288, .round = 2));
    assert_contains(book_page(family, GROUP), "100% instead of 56%");
    family_say(family, AMINA, GROUP, "/history");
    book_press(family, AMINA, GROUP, "2");
    assert_contains(book_page(family, GROUP), "the deals, which cost about 25 points");
}

FAMILY_TEST(the_books_of_format_2_add_up_as_they_did)
{
    upgrade_from(family, 2);
    family_wait(family, MINUTES(1));
    assert_string_equal(invariants_broken(family->bot.db), "");
    assert_int_equal(
        sql_integer(
            family->bot.db,
            "SELECT count(*) FROM seats JOIN games ON id = game WHERE stage = 2 AND credited <> owner",
            NULL),
        0);
}

FAMILY_TEST(the_tiles_of_a_match_in_play_count_for_those_who_chose_them_before_the_upgrade)
{
    upgrade_from(family, 2);
    Game game = family_game(family, GROUP);
    int chosen[MAX_SEATS] = {0};
    for (int number = 1; number <= game.round_number; number++) {
        StoredRound stored;
        Round round;
        assert_true(rounds_load(family->bot.db, game.id, number, &stored) &&
                    rounds_replay(&stored, &game.match, &round));
        for (int i = 0; i < round.history.count; i++)
            chosen[round.history.turns[i].seat] += round.history.turns[i].kind == TURN_PLAY;
    }
    g_autoptr(GArray) shares = seat_shares_of(family->bot.db, game.id);
    assert_int_equal(shares->len, MAX_SEATS);
    for (guint i = 0; i < shares->len; i++) {
        const Share *share = &g_array_index(shares, Share, i);
        assert_int_equal(share->person, game.chairs[share->seat].owner);
        assert_int_equal(share->tiles, chosen[share->seat]);
    }
}

FAMILY_TEST(a_pad_of_format_2_is_kept_from_its_old_buttons)
{
    upgrade_from(family, 2);
    const Message *pad = family_newest(family, BLOCK_GROUP, POST_SCOREBOARD);
    static const char *const TAPS[] = {"Undo", "🔵", "1", "0", "0", "Add"};
    for (size_t i = 0; i < G_N_ELEMENTS(TAPS); i++)
        family_tap(family, KARIM, pad, TAPS[i]);
    assert_contains(message_text(pad), "Grandma  0\n🔵 Karim & Samir (guest)  100 🏆");
}

FAMILY_TEST(names_of_format_2_become_the_real_ones_and_a_split_person_is_asked)
{
    upgrade_changed(family, 2,
                    "UPDATE people SET chosen_name = 'mama․dz∕＠＃1' WHERE chosen_name = 'Grandma';"
                    "UPDATE people SET app_name = 'Yacine' WHERE app_name = 'Samir'");
    Person person;
    people_find(family->bot.db, LINA, &person);
    assert_string_equal(person.chosen_name, "mama.dz/@#1");
    family_say(family, YACINE, BLOCK_GROUP, "/help");
    family_press(family, YACINE, BLOCK_GROUP, "That was me");
    assert_contains(scene_text(family, BLOCK_GROUP, POST_BULLETIN), "now count for Yacine");
}

FAMILY_TEST(the_matches_of_format_3_are_played_to_their_end)
{
    upgrade_from(family, 3);
    static const int64_t CHATS[] = {GROUP, FIVES_GROUP, BLOCK_GROUP, YACINE};
    for (size_t i = 0; i < G_N_ELEMENTS(CHATS); i++) {
        int before = book_length(family, CHATS[i]);
        family_finish_match(family, CHATS[i]);
        assert_int_equal(book_length(family, CHATS[i]), before + 1);
    }
}

FAMILY_TEST(a_season_a_notebook_and_a_join_of_format_3_are_kept)
{
    upgrade_from(family, 3);
    assert_int_equal(book_length(family, BOOK_GROUP), 2);
    family_say(family, SAMI, BOOK_GROUP, "/me");
    assert_contains(book_page(family, BOOK_GROUP), "won–lost: 1–1");
    family_say(family, SAMI, BOOK_GROUP, "/season");
    assert_contains(book_page(family, BOOK_GROUP), "Ramadan");
}

FAMILY_TEST(a_puzzle_its_try_and_its_streak_of_format_3_are_kept)
{
    upgrade_from(family, 3);
    Chat group;
    chats_find(family->bot.db, BOOK_GROUP, &group);
    assert_true(group.posts_puzzle);
    assert_int_equal(streak_length(family->bot.db, &group, family->bot.now), 1);
    Puzzle puzzle = puzzle_stored(family, FIRST_DATE);
    assert_contains(puzzle_tap(family, NADIA, BOOK_GROUP, puzzle.answer).text, "Well done");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        family_test(an_upgraded_database_has_the_tables_of_a_new_one),
        family_test(so_has_one_of_format_2),
        family_test(a_partners_match_of_format_1_is_played_to_its_end),
        family_test(a_draw_game_of_format_1_is_played_to_its_end),
        family_test(a_review_of_format_1_opens_without_reasons),
        family_test(a_lobby_of_format_1_is_joined_and_dealt),
        family_test(the_score_book_of_format_1_keeps_its_tallies_and_rounds),
        family_test(the_settings_of_format_1_are_kept),
        family_test(all_fives_of_format_2_keeps_its_arms_its_points_its_hint_and_its_queue),
        family_test(block_the_bonuses_and_a_pad_of_format_2_are_kept),
        family_test(a_tournament_of_format_2_is_played_to_its_end),
        family_test(a_review_and_the_luck_of_format_2_are_kept),
        family_test(the_books_of_format_2_add_up_as_they_did),
        family_test(the_tiles_of_a_match_in_play_count_for_those_who_chose_them_before_the_upgrade),
        family_test(a_pad_of_format_2_is_kept_from_its_old_buttons),
        family_test(names_of_format_2_become_the_real_ones_and_a_split_person_is_asked),
        family_test(the_matches_of_format_3_are_played_to_their_end),
        family_test(a_season_a_notebook_and_a_join_of_format_3_are_kept),
        family_test(a_puzzle_its_try_and_its_streak_of_format_3_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
