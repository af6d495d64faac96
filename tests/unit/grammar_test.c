/* Lines are made from known meanings, with the variations that people bring. Each is read rightly,
 * or is ambiguous and has the right reading among the others: never misread. */
#include <string.h>

#include "bot/chat/book/words.h"
#include "bot/chat/common/input/commands.h"
#include "bot/grammar/grammar.h"
#include "bot/text/name_key.h"
#include "bot/text/plain_text.h"
#include "core/random.h"
#include "tests/support/test.h"

enum { LINES = 4000, TODAY = 20260316 };

/* Each row is one person: the name in the app, then ways to type it. The last three are strangers.
 */
static const char *const PEOPLE[][4] = {
    {"Amina 🌸", "amina", "AMINA", "Amína"},
    {"M'hamed", "M’hamed", "mhamed", "M`hamed"},
    {"Jean-Pierre", "jean pierre", "Jean‑Pierre", "JEAN-PIERRE"},
    {"José María", "jose maria", "José Maria", "JOSÉ MARÍA"},
    {"أمينة", "امينه", "أَمِينَة", "امينة"},
    {"وليد", "وليد", "ولـيد", "وَليد"},
    {"مصطفى", "مصطفي", "مصطفى", "مُصطفى"},
    {"عبد الله", "عبدالله", "عبد الله", "عبد اللّه"},
    {"Karim", "karim", "Karim!", "Karim 👑"},
    {"Karima", "karima", "KARIMA", "Karíma"},
    {"Zoé", "Zoé", "Zoé", "Zoé"},
    {"Tonton Ali", "Tonton Ali", "Tonton Ali", "Tonton Ali"},
    {"سعيد", "سعيد", "سعيد", "سعيد"},
};
enum { EVERYONE = G_N_ELEMENTS(PEOPLE), KNOWN = EVERYONE - 3 };

static Rng dice;

static int below(int limit)
{
    return (int)rng_below(&dice, (uint32_t)limit);
}

/* One of the forms between the bars, with `text` for its %s. */
static void add_one_of(GString *line, const char *forms, const char *text)
{
    g_auto(GStrv) each = g_strsplit(forms, "|", -1);
    g_autoptr(GString) form = g_string_new(each[below((int)g_strv_length(each))]);
    g_string_replace(form, "%s", text, 0);
    g_string_append(line, form->str);
}

static Phrase number(int value)
{
    Phrase western = phrase("%d", value);
    g_autoptr(GString) eastern = g_string_new(NULL);
    for (const char *digit = western.text; *digit; digit++)
        g_string_append_unichar(eastern, 0x0660 + (gunichar)(*digit - '0'));
    return below(5) ? western : phrase("%s", eastern->str);
}

static bool knows(const void *people G_GNUC_UNUSED, const char *key)
{
    for (int i = 0; i < KNOWN; i++) {
        if (g_str_equal(name_key(PEOPLE[i][0]).text, key))
            return true;
    }
    return false;
}

static Reading cast(ReadingKind kind, int sides, int team_size, int people[])
{
    Reading meant = {.kind = kind,
                     .team_size = team_size,
                     .book = BOOK_COUNT,
                     .winner = NO_SIDE,
                     .colour = NO_SIDE,
                     .points = -1};
    int pool = below(4) ? KNOWN : EVERYONE;
    for (unsigned taken = 0; meant.name_count < sides * team_size;) {
        int person = below(pool);
        if (taken & 1U << person)
            continue;
        taken |= 1U << person;
        people[meant.name_count] = person;
        TypedName *name = &meant.names[meant.name_count++];
        name->kind = person < KNOWN ? NAME_KNOWN : NAME_NEW;
        g_strlcpy(name->text, PEOPLE[person][0], sizeof name->text);
    }
    return meant;
}

static void add_side(GString *line, const int *people, int team_size)
{
    g_string_append(line, PEOPLE[people[0]][below(4)]);
    if (team_size == 1)
        return;
    const char *partner = PEOPLE[people[1]][below(4)];
    bool is_arabic = (unsigned char)partner[0] >= 0xd8;
    if (is_arabic && below(2))
        g_string_append_printf(line, " و%s", partner);
    else if (people[0] < KNOWN && people[1] < KNOWN && !below(6))
        g_string_append_printf(line, " %s", partner);
    else
        add_one_of(line,
                   " & %s|&%s| and %s| et %s| avec %s| y %s| con %s|/%s| / %s| + %s| و %s| مع %s",
                   partner);
}

static void add_sides(GString *line, const Reading *meant, const int *people)
{
    for (Side side = 0; side < reading_sides(meant); side++) {
        if (side)
            add_one_of(line, " vs | vs. | VS | v | against | contre | contra | ضد | 🆚 |, vs ", "");
        add_side(line, people + side * meant->team_size, meant->team_size);
    }
}

static void maybe_add_game(GString *line, Reading *meant)
{
    Book book = (Book)below(BOOK_COUNT);
    if (below(3) || book_has_pairs(book) != (meant->team_size == 2) || !book_has_points(book))
        return;
    meant->book = book;
    add_one_of(line, " %s|, %s| (%s)", words_book(book, LANGUAGES[below(4)]));
}

static Reading make_sides(GString *line)
{
    int people[MAX_LINE_NAMES];
    Reading meant = cast(READ_SIDES, below(4) ? 2 : 3 + below(2), 1 + below(2), people);
    add_sides(line, &meant, people);
    maybe_add_game(line, &meant);
    if (below(2))
        add_one_of(
            line,
            " %s| %s points|, to %s| first to %s| en %s points| à %s| hasta %s puntos| إلى %s| حتى %s نقطة| %spts| %s.",
            number(meant.target = 1 + below(300)).text);
    return meant;
}

static Phrase date_of(Reading *meant)
{
    static const char *const MONTHS[][3] = {{"April", "avril", "أبريل"},
                                            {"November", "noviembre", "نوفمبر"}};
    int which = below(2);
    int year = 2000 + below(26);
    int month = which ? 11 : 4;
    int day = 1 + below(30);
    const char *name = MONTHS[which][below(3)];
    meant->day = (year * 100 + month) * 100 + day;
    const Phrase forms[] = {
        phrase("%d-%02d-%02d", year, month, day),     phrase("%02d/%02d/%d", day, month, year),
        phrase("%d/%d/%02d", month, day, year % 100), phrase("%d.%d.%d", day, month, year),
        phrase("%d %s %d", day, name, year),          phrase("%s %d, %d", name, day, year),
        phrase("%d de %s de %d", day, name, year)};
    return forms[below(G_N_ELEMENTS(forms))];
}

static Reading make_result(GString *line)
{
    int people[MAX_LINE_NAMES];
    Reading meant = cast(READ_RESULT, 2, 1 + below(2), people);
    meant.winner = below(2);
    meant.scores[meant.winner] = 50 + below(150);
    meant.scores[1 - meant.winner] = below(50);
    Phrase scores[] = {number(meant.scores[0]), number(meant.scores[1])};
    Phrase date = date_of(&meant);
    bool date_is_first = !below(3);
    if (date_is_first)
        add_one_of(line, "%s |%s: |on %s, ", date.text);
    int form = below(4);
    add_side(line, people, meant.team_size);
    if (form == 0)
        add_one_of(line, " %s, | %s |: %s; | %s vs | %s - ", scores[0].text);
    else if (form == 1)
        add_one_of(line, " %s ", phrase("%s - %s", scores[0].text, scores[1].text).text);
    else if (form == 2)
        add_one_of(line, " vs | contre | ضد ", "");
    else
        add_one_of(line,
                   meant.winner ? " lost to | ont perdu contre | خسروا أمام "
                                : " beat | battent | ganaron a | غلبوا ",
                   "");
    add_side(line, people + meant.team_size, meant.team_size);
    if (form == 0)
        add_one_of(line, " %s|: %s| %s points", scores[1].text);
    if (form >= 2) {
        add_one_of(line, " %s|: %s|, %s", scores[0].text);
        add_one_of(line, "-%s| - %s|–%s| to %s| à %s|:%s", scores[1].text);
    }
    if (!date_is_first)
        add_one_of(line, " %s|, %s| on %s| le %s| (%s)| يوم %s", date.text);
    return meant;
}

static Reading make_round(GString *line)
{
    int people[MAX_LINE_NAMES];
    Reading meant = cast(READ_ROUND, 1, 1 + below(2), people);
    if (!below(5))
        add_one_of(line, "round %s |Round %s: |manche %s |ronda %s, |الجولة %s: ",
                   number(meant.round = 1 + below(20)).text);
    int more = below(5) ? 0 : 1 + below(50);
    meant.points = below(170) + more;
    Phrase points = number(meant.points - more);
    if (more)
        points = phrase(below(2) ? "%s+%s" : "%s + %s", points.text, number(more).text);
    bool points_are_first = !meant.round && !below(4);
    if (points_are_first)
        add_one_of(line, "%s |+%s |%s for |%s points pour |%s para |%s لصالح ", points.text);
    add_side(line, people, meant.team_size);
    if (!points_are_first)
        add_one_of(
            line,
            " %s|: %s| : %s| +%s| %s points| - %s| = %s| won %s| marquent %s pts| %s نقطة| %s!",
            points.text);
    return meant;
}

static Readings read_line(const char *line)
{
    g_autofree char *plain = plain_text(line);
    return grammar_read(plain, &(Setting){TODAY, knows, NULL});
}

static bool holds(const Readings *found, const Reading *meant)
{
    bool any = false;
    for (guint i = 0; i < found->readings->len; i++)
        any |= reading_digest(&g_array_index(found->readings, Reading, i)) == reading_digest(meant);
    return any;
}

static bool has_new_name(const Reading *reading)
{
    bool any = false;
    for (int i = 0; i < reading->name_count; i++)
        any |= reading->names[i].kind == NAME_NEW;
    return any;
}

static Reading make_any(GString *line)
{
    static Reading (*const MAKERS[])(GString *) = {make_sides, make_result, make_round};
    return MAKERS[below(G_N_ELEMENTS(MAKERS))](line);
}

TEST(a_line_is_read_rightly_or_is_asked_about_and_nearly_always_the_first)
{
    int sure = 0;
    int of_known = 0;
    dice = (Rng){1};
    for (int i = 0; i < LINES; i++) {
        g_autoptr(GString) line = g_string_new(NULL);
        Reading meant = make_any(line);
        g_auto(Readings) found = read_line(line->str);
        if (!holds(&found, &meant))
            fail_msg("\"%s\" was not read as it was meant (fault %d, %u readings)", line->str,
                     found.fault, found.readings->len);
        of_known += !has_new_name(&meant);
        sure += !has_new_name(&meant) && found.readings->len == 1;
    }
    assert_in_range(100 * sure / of_known, 85, 100);
}

/* It may be taken for a name, which is then asked about. */
TEST(a_stray_word_is_never_passed_over)
{
    static const char *const STRAYS[] = {"not",   "minus", "twice", "pas", "moins",
                                         "menos", "ناقص",  "?",     "x",   "%"};
    dice = (Rng){2};
    for (int i = 0; i < LINES; i++) {
        g_autoptr(GString) line = g_string_new(NULL);
        make_any(line);
        const char *gap = strchr(line->str + below((int)line->len), ' ');
        g_string_insert(line, gap ? gap - line->str : -1,
                        phrase(" %s", STRAYS[below(G_N_ELEMENTS(STRAYS))]).text);
        g_auto(Readings) found = read_line(line->str);
        for (guint j = 0; j < found.readings->len; j++) {
            if (!has_new_name(&g_array_index(found.readings, Reading, j)))
                fail_msg("a word of \"%s\" was passed over", line->str);
        }
    }
}

TEST(the_words_and_examples_that_the_bot_shows_can_be_typed_back)
{
    static const char *const EXAMPLES[] = {"Amina & Lina vs Karim & Yacine 100", "Lina 23",
                                           "Amina & Lina 104, Karim & Yacine 78 yesterday"};
    static const ReadingKind KINDS[] = {READ_SIDES, READ_ROUND, READ_RESULT, READ_UNDO, READ_VOID};
    for (const Language *const *language = LANGUAGES; *language; language++) {
        for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
            g_auto(Readings) found = read_line(tr(*language, i < 3    ? EXAMPLES[i]
                                                             : i == 3 ? "Undo"
                                                                      : "Void round"));
            assert_int_equal(found.readings->len, 1);
            assert_int_equal(g_array_index(found.readings, Reading, 0).kind, KINDS[i]);
        }
        for (Book book = 0; book < BOOK_COUNT; book++) {
            const char *sides =
                book_has_pairs(book) ? "Amina & Karim beat وليد & Karima" : "Amina beat Karim";
            g_auto(Readings) found =
                read_line(phrase("%s %s", sides, words_book(book, *language)).text);
            assert_int_equal(found.readings->len, 1);
            assert_int_equal(g_array_index(found.readings, Reading, 0).book, book);
        }
    }
}

TEST(names_that_differ_are_never_the_same_but_may_be_alike)
{
    static const char *const ALIKE[][2] = {
        {"Karim A.", "Karima"}, {"Amine", "Amina"},     {"Yassine", "Yacine"},
        {"أمين", "أمينة"},      {"Omar", "عمر"},        {"Mustapha", "مصطفى"},
        {"Amnia", "Amina"},     {"Omar", "Uncle Omar"}, {"Abdel Kader", "Abdelkader"},
        {"Ana/Eva", "Ana Eva"}};
    static const char *const UNLIKE[][2] = {
        {"Omar", "Maria"}, {"Karim", "Yacine"}, {"Lina", "عمر"}, {"🌸", "🌹"}, {"", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(ALIKE); i++) {
        assert_string_not_equal(name_key(ALIKE[i][0]).text, name_key(ALIKE[i][1]).text);
        assert_true(name_key_is_like(name_key(ALIKE[i][0]).text, name_key(ALIKE[i][1]).text));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(UNLIKE); i++)
        assert_false(name_key_is_like(name_key(UNLIKE[i][0]).text, name_key(UNLIKE[i][1]).text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_read_rightly_or_is_asked_about_and_nearly_always_the_first),
        cmocka_unit_test(a_stray_word_is_never_passed_over),
        cmocka_unit_test(the_words_and_examples_that_the_bot_shows_can_be_typed_back),
        cmocka_unit_test(names_that_differ_are_never_the_same_but_may_be_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
