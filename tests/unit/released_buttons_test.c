/* Every button that a release has left in a chat, with what it means. Rows are only ever added. */
#include "bot/chat/book/tally_page.h"
#include "bot/chat/settings/changes.h"
#include "tests/support/test.h"

typedef struct {
    const char *data;
    Action meaning;
} Pin;

static const Pin FORMAT_1[] = {
    {"new", {.verb = VERB_NEW}},
    {"rematch 99", {.verb = VERB_REMATCH, .key = 99}},
    {"join 99", {.verb = VERB_JOIN, .key = 99}},
    {"sit 99 2", {.verb = VERB_SIT, .key = 99, .seat = 2}},
    {"leave 99", {.verb = VERB_LEAVE, .key = 99}},
    {"rule 99 :count=all", {.verb = VERB_RULE, .key = 99, .word = "count=all"}},
    {"target 99 50", {.verb = VERB_TARGET, .key = 99, .points = 50}},
    {"level 99 2", {.verb = VERB_LEVEL, .key = 99, .level = CPU_EXPERT}},
    {"deal 99", {.verb = VERB_DEAL, .key = 99}},
    {"play 99 205 6 3", {.verb = VERB_PLAY, .key = 99, .position = 205, .touching = 6, .open = 3}},
    {"yield 99 205", {.verb = VERB_YIELD, .key = 99, .position = 205}},
    {"tiles 99", {.verb = VERB_TILES, .key = 99}},
    {"hand 99", {.verb = VERB_HAND, .key = 99}},
    {"board 99", {.verb = VERB_BOARD, .key = 99}},
    {"offer 99 1", {.verb = VERB_OFFER, .key = 99, .on = true}},
    {"to-cpu 99 2", {.verb = VERB_TO_CPU, .key = 99, .seat = 2}},
    {"pause 99", {.verb = VERB_PAUSE, .key = 99}},
    {"resume 99", {.verb = VERB_RESUME, .key = 99}},
    {"stop 99 1", {.verb = VERB_STOP, .key = 99, .only_lobby = true}},
    {"start", {.verb = VERB_START}},
    {"name", {.verb = VERB_NAME}},
    {"toggle 0 4 1", {.verb = VERB_TOGGLE, .toggle = TOGGLE_PICTURES, .on = true}},
    {"language 0 1 :fr", {.verb = VERB_LANGUAGE, .scope = SCOPE_GROUP, .word = "fr"}},
    {"zone 0 1 :Africa/Algiers",
     {.verb = VERB_ZONE, .scope = SCOPE_GROUP, .word = "Africa/Algiers"}},
    {"hour 0 1 0 22", {.verb = VERB_HOUR, .scope = SCOPE_GROUP, .edge = QUIET_FROM, .hour = 22}},
    {"no-quiet 0 1", {.verb = VERB_NO_QUIET, .scope = SCOPE_GROUP}},
    {"pictures 0 1", {.verb = VERB_PICTURES, .on = true}},
    {"reminder 0 60", {.verb = VERB_REMINDER, .minutes = 60}},
    {"patience 0 60", {.verb = VERB_PATIENCE, .minutes = 60}},
    {"close", {.verb = VERB_CLOSE}},
    {"step 99 4 12 1", {.verb = VERB_STEP, .key = 99, .round = 4, .move = 12, .onward = true}},
    {"pick 0 5", {.verb = VERB_PICK, .member = 5}},
    {"names 0 7", {.verb = VERB_NAMES, .slice = 7}},
    {"points 0 1 50", {.verb = VERB_POINTS, .side = 1, .points = 50}},
    {"save", {.verb = VERB_SAVE}},
    {"take-back 0 31", {.verb = VERB_TAKE_OUT, .entry = 31}},
    {"forget-me", {.verb = VERB_FORGET_ME}},
    {"erase-book", {.verb = VERB_ERASE_BOOK}},
    {"?welcome", {.verb = PAGE_WELCOME}},
    {"?help", {.verb = PAGE_HELP}},
    {"?rules 99", {.verb = PAGE_RULES, .key = 99}},
    {"?house 99", {.verb = PAGE_HOUSE_RULES, .key = 99}},
    {"?end 99 205 6 3",
     {.verb = PAGE_WHICH_END, .key = 99, .position = 205, .touching = 6, .open = 3}},
    {"?more 99", {.verb = PAGE_MORE, .key = 99}},
    {"?seats 99", {.verb = PAGE_SEATS, .key = 99}},
    {"?stop 99", {.verb = PAGE_STOP, .key = 99}},
    {"?games", {.verb = PAGE_GAMES}},
    {"?me", {.verb = PAGE_SETTINGS}},
    {"?group", {.verb = PAGE_GROUP}},
    {"?language 0 1", {.verb = PAGE_LANGUAGE, .scope = SCOPE_GROUP}},
    {"?quiet 0 1", {.verb = PAGE_QUIET, .scope = SCOPE_GROUP}},
    {"?regions 0 1", {.verb = PAGE_REGIONS, .scope = SCOPE_GROUP}},
    {"?cities 0 1 3", {.verb = PAGE_CITIES, .scope = SCOPE_GROUP, .region = 3}},
    {"?hours 0 1", {.verb = PAGE_HOURS, .scope = SCOPE_GROUP, .edge = QUIET_FROM}},
    {"?reminders", {.verb = PAGE_REMINDERS}},
    {"?patience", {.verb = PAGE_PATIENCE}},
    {"?score 99", {.verb = PAGE_SCORE, .key = 99}},
    {"?teams 0 3 2 7 11 12",
     {.verb = PAGE_TEAMS,
      .book = BOOK_SIX_LOVE,
      .span = SPAN_MONTH,
      .slice = 7,
      .first = 11,
      .second = 12}},
    {"?rivals 0 3 2 7 11 12",
     {.verb = PAGE_RIVALS,
      .book = BOOK_SIX_LOVE,
      .span = SPAN_MONTH,
      .slice = 7,
      .first = 11,
      .second = 12}},
    {"?people 0 3 2 7 11 12",
     {.verb = PAGE_PEOPLE,
      .book = BOOK_SIX_LOVE,
      .span = SPAN_MONTH,
      .slice = 7,
      .first = 11,
      .second = 12}},
    {"?records 0 3 2 7 11 12",
     {.verb = PAGE_RECORDS,
      .book = BOOK_SIX_LOVE,
      .span = SPAN_MONTH,
      .slice = 7,
      .first = 11,
      .second = 12}},
    {"?history 0 7", {.verb = PAGE_HISTORY, .slice = 7}},
    {"?match 99 7", {.verb = PAGE_MATCH, .key = 99, .slice = 7}},
    {"?replay 99 4 12", {.verb = PAGE_REPLAY, .key = 99, .round = 4, .move = 12}},
    {"?review 99 4", {.verb = PAGE_REVIEW, .key = 99, .round = 4}},
    {"?draft 0 3 7 11 12 13 14 87 103",
     {.verb = PAGE_DRAFT,
      .book = BOOK_SIX_LOVE,
      .slice = 7,
      .first = 11,
      .second = 12,
      .third = 13,
      .fourth = 14,
      .losing_score = 87,
      .winning_score = 103}},
    {"?book", {.verb = PAGE_WHICH_BOOK}},
    {"?entry 0 31", {.verb = PAGE_ENTRY, .entry = 31}},
    {"?take-back 0 31", {.verb = PAGE_TAKE_OUT, .entry = 31}},
    {"?privacy", {.verb = PAGE_PRIVACY}},
    {"?forget-me", {.verb = PAGE_FORGET_ME}},
    {"?erase-book", {.verb = PAGE_ERASE_BOOK}},
    {"?counting", {.verb = PAGE_COUNTING}},
};

G_STATIC_ASSERT(G_N_ELEMENTS(FORMAT_1) == 73);

static const Pin FORMAT_2[] = {
    {"another", {.verb = VERB_ANOTHER}},
    {"mix 99", {.verb = VERB_MIX, .key = 99}},
    {"next 99", {.verb = VERB_NEXT_MATCH, .key = 99}},
    {"robots 99 2", {.verb = VERB_ROBOTS, .key = 99, .robots = 2}},
    {"queue 99", {.verb = VERB_QUEUE, .key = 99}},
    {"unqueue 99", {.verb = VERB_LEAVE_QUEUE, .key = 99}},
    {"own-table 99", {.verb = VERB_OWN_TABLE, .key = 99}},
    {"play 99 205 6 3 2",
     {.verb = VERB_PLAY, .key = 99, .position = 205, .touching = 6, .open = 3, .arm = 2}},
    {"hint 99", {.verb = VERB_HINT, .key = 99}},
    {"nudge 99", {.verb = VERB_NUDGE, .key = 99}},
    {"undo 99", {.verb = VERB_UNDO, .key = 99}},
    {"concede 99", {.verb = VERB_CONCEDE, .key = 99}},
    {"answer 99 4 1", {.verb = VERB_ANSWER, .key = 99, .proposal = 4, .on = true}},
    {"tournament", {.verb = VERB_TOURNAMENT}},
    {"t-join 0 8", {.verb = VERB_SIGN_UP, .tournament = 8}},
    {"t-leave 0 8 1", {.verb = VERB_WITHDRAW, .tournament = 8, .on = true}},
    {"t-partners 0 8 1", {.verb = VERB_PARTNERING, .tournament = 8, .on = true}},
    {"t-target 0 8 50", {.verb = VERB_MATCH_LENGTH, .tournament = 8, .points = 50}},
    {"t-deal 0 8", {.verb = VERB_BEGIN_TOURNAMENT, .tournament = 8}},
    {"t-settle 0 8 3 1", {.verb = VERB_SETTLE, .tournament = 8, .fixture = 3, .on = true}},
    {"t-stop 0 8", {.verb = VERB_CALL_OFF, .tournament = 8}},
    {"pad", {.verb = VERB_PAD}},
    {"p-pick 0 8 5", {.verb = VERB_PAD_PICK, .pad = 8, .member = 5}},
    {"p-names 0 8 7", {.verb = VERB_PAD_NAMES, .pad = 8, .slice = 7}},
    {"p-pairs 0 8 1", {.verb = VERB_PAD_PAIRS, .pad = 8, .on = true}},
    {"p-book 0 8 6", {.verb = VERB_PAD_BOOK, .pad = 8, .book = BOOK_BLOCK}},
    {"p-target 0 8 50", {.verb = VERB_PAD_TARGET, .pad = 8, .points = 50}},
    {"p-begin 0 8", {.verb = VERB_PAD_BEGIN, .pad = 8}},
    {"p-side 0 8 1 4", {.verb = VERB_PAD_SIDE, .pad = 8, .side = 1, .round = 4}},
    {"p-digit 0 8 7", {.verb = VERB_PAD_DIGIT, .pad = 8, .points = 7}},
    {"p-delete 0 8", {.verb = VERB_PAD_DELETE, .pad = 8}},
    {"p-add 0 8", {.verb = VERB_PAD_ADD, .pad = 8}},
    {"p-void 0 8 4", {.verb = VERB_PAD_VOID, .pad = 8, .round = 4}},
    {"p-undo 0 8 4", {.verb = VERB_PAD_UNDO, .pad = 8, .round = 4}},
    {"p-close 0 8 1", {.verb = VERB_PAD_CLOSE, .pad = 8, .on = true}},
    {"pins 0 1", {.verb = VERB_PINS, .on = true}},
    {"ladder 0 1", {.verb = VERB_LADDER, .on = true}},
    {"date 0 31 202603 16", {.verb = VERB_DATE, .entry = 31, .month = 202603, .day = 16}},
    {"?another 99", {.verb = PAGE_ANOTHER, .key = 99}},
    {"?round 99", {.verb = PAGE_ROUND, .key = 99}},
    {"?concede 99", {.verb = PAGE_CONCEDE, .key = 99}},
    {"?table :board", {.verb = PAGE_WHICH_TABLE, .word = "board"}},
    {"?touch 99", {.verb = PAGE_TOUCH_TABLE, .key = 99}},
    {"?tournament 0 8", {.verb = PAGE_TOURNAMENT, .tournament = 8}},
    {"?t-leave 0 8", {.verb = PAGE_WITHDRAW, .tournament = 8}},
    {"?pad 0 8", {.verb = PAGE_PAD, .pad = 8}},
    {"?p-close 0 8", {.verb = PAGE_PAD_CLOSE, .pad = 8}},
    {"?ladder 0 7", {.verb = PAGE_LADDER, .slice = 7}},
    {"?date 0 31 202603", {.verb = PAGE_DATE, .entry = 31, .month = 202603}},
};

/* The numbers that buttons carry. */
G_STATIC_ASSERT(CPU_EASY == 0 && CPU_NORMAL == 1 && CPU_EXPERT == 2);
G_STATIC_ASSERT(SCOPE_ME == 0 && SCOPE_GROUP == 1 && QUIET_FROM == 0 && QUIET_UNTIL == 1);
G_STATIC_ASSERT(TOGGLE_PANEL == 0 && TOGGLE_ONLY_MOVE == 1 && TOGGLE_CONFIRM == 2 &&
                TOGGLE_TURNS_IN_PRIVATE == 3 && TOGGLE_PICTURES == 4);
G_STATIC_ASSERT(SPAN_ALL_TIME == 0 && SPAN_YEAR == 1 && SPAN_MONTH == 2);
G_STATIC_ASSERT(BOOK_PARTNERS == 0 && BOOK_LATIN == 1 && BOOK_ALL_PIPS == 2 && BOOK_SIX_LOVE == 3 &&
                BOOK_DRAW == 4 && BOOK_DRAW_PLAYED_ON == 5);

/* The arguments are plain ints, from `seat` to `losing_score`. */
static void assert_same_action(const Action *read, const Action *meaning)
{
    assert_int_equal(read->verb, meaning->verb);
    assert_int_equal(read->key, meaning->key);
    assert_string_equal(read->word, meaning->word);
    assert_memory_equal(&read->seat, &meaning->seat,
                        offsetof(Action, losing_score) + sizeof(int) - offsetof(Action, seat));
}

static void assert_kept(const Pin *pins, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Action read = action_read(pins[i].data);
        assert_same_action(&read, &pins[i].meaning);
        assert_string_equal(action_spell(pins[i].meaning).text, pins[i].data);
    }
}

TEST(each_released_button_keeps_its_meaning_and_its_spelling)
{
    assert_kept(FORMAT_1, G_N_ELEMENTS(FORMAT_1));
    assert_kept(FORMAT_2, G_N_ELEMENTS(FORMAT_2));
}

TEST(no_two_verbs_share_a_spelling)
{
    for (Verb verb = VERB_NONE + 1; verb < VERB_COUNT; verb++)
        assert_int_equal(action_read(action_spell(ACTION(verb)).text).verb, verb);
}

TEST(a_member_is_carried_as_their_id_plus_two)
{
    assert_int_equal(member_from_argument(1), THE_GUEST);
    assert_int_equal(member_from_argument(2), THE_ROBOT);
    assert_int_equal(member_from_argument(11), 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_released_button_keeps_its_meaning_and_its_spelling),
        cmocka_unit_test(no_two_verbs_share_a_spelling),
        cmocka_unit_test(a_member_is_carried_as_their_id_plus_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
