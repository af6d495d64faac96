/* Every screen, in every language and with the longest names, fits Telegram and a narrow phone. */
#include <string.h>

#include "bot/chat/common/input/commands.h"
#include "bot/chat/routes.h"
#include "tests/support/plainness.h"
#include "tests/support/test.h"
#include "tests/support/tour.h"

#define EMOJI_NAME "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀"

enum { MAX_TEXT = 4096, MAX_CAPTION = 1024, MAX_ANSWER = 200, MAX_DATA = 64, MAX_BUTTONS = 100 };

/* By the number of buttons in the row: the characters that fit each on a phone 320 points wide. */
static const int LABEL_WIDTHS[] = {0, 34, 18, 12, 8, 5, 5, 5};

static bool pages_seen[VERB_COUNT];

static int width_of(const char *text)
{
    int width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        width += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
    }
    return width;
}

static void check_label(const Button *button, guint row_length)
{
    assert_in_range(row_length, 1, G_N_ELEMENTS(LABEL_WIDTHS) - 1);
    assert_true(g_utf8_validate(button->label, -1, NULL));
    /* A name of twenty wide characters may be cut by the app; our own words may not. */
    if (!strstr(button->label, "😀") && width_of(button->label) > LABEL_WIDTHS[row_length])
        fail_msg("\"%s\" is too wide for a row of %u", button->label, row_length);
    if (!*button->url) {
        assert_in_range(strlen(button->action.text), 1, MAX_DATA);
        assert_int_not_equal(action_read(button->action.text).verb, VERB_NONE);
    }
}

static void check_screen(Family *family G_GNUC_UNUSED, const Delivery *delivery)
{
    const Screen *screen = &delivery->screen;
    const char *text = screen->text->str;
    pages_seen[action_read(delivery->post.page).verb] = true;
    assert_true(g_utf8_validate(text, -1, NULL));
    assert_false(g_str_has_suffix(text, "\n"));

    bool short_kind = delivery->post.kind == POST_PANEL || screen->picture.kind != PICTURE_NONE ||
                      verb_has(action_read(delivery->post.page).verb, PERSONAL);
    if (phrase_utf16_length(text) > (short_kind ? MAX_CAPTION : MAX_TEXT))
        fail_msg("too long, at %zu:\n%s", phrase_utf16_length(text), readable(text));

    const char *fault = plainness_fault(delivery);
    if (fault)
        fail_msg("%s:\n%s", fault, plainness_describe(screen).text);

    const Button *buttons = (const Button *)screen->buttons->data;
    assert_in_range(screen->buttons->len, 0, MAX_BUTTONS);
    for (guint first = 0, end = 0; first < screen->buttons->len; first = end) {
        while (++end < screen->buttons->len && !buttons[end].starts_row)
            continue;
        for (guint i = first; i < end; i++)
            check_label(&buttons[i], end - first);
    }
}

static void check_answer(const Answer *answer)
{
    if (phrase_utf16_length(answer->text) > MAX_ANSWER)
        fail_msg("too long for an answer:\n%s", answer->text);
}

static void speak(Family *family, const Language *language)
{
    for (int user = AMINA; user < CROWD_LIMIT; user++) {
        family->names[user] = EMOJI_NAME;
        family->languages[user] = language->code;
    }
}

TEST(every_screen_fits_in_every_language)
{
    for (const Language *const *language = LANGUAGES; *language; language++) {
        void *fixture = NULL;
        family_setup(&fixture);
        Family *family = fixture;
        speak(family, *language);
        family->inspect = check_screen;
        memset(pages_seen, 0, sizeof pages_seen);
        tour_everything(family, check_answer);
        for (Verb verb = 0; verb < VERB_COUNT; verb++) {
            if (ROUTES[verb].render && !pages_seen[verb])
                fail_msg("the tour never opened \"%s\"", action_spell(ACTION(verb)).text);
        }
        family_teardown(&fixture);
    }
}

FAMILY_TEST(twenty_tiles_are_all_in_every_view_of_a_hand)
{
    family_say(family, AMINA, AMINA, "/start");
    tour_deal_twenty_tiles(family, GROUP);
    TileSet hand = family_game(family, GROUP).round.hands[0];
    for (const Language *const *language = LANGUAGES; *language; language++) {
        speak(family, *language);
        Answer answer =
            family_tap(family, AMINA, family_newest(family, GROUP, POST_TABLE), "My tiles");
        check_answer(&answer);
        assert_int_equal(tiles_named_in(answer.text), hand);
        assert_int_equal(
            tiles_named_in(message_text(family_newest(family, GROUP, POST_PANEL))) & hand, hand);
        family_say(family, AMINA, AMINA, "/hand");
        assert_int_equal(
            tiles_named_in(message_text(family_newest(family, AMINA, POST_HAND))) & hand, hand);
    }
}

TEST(every_command_is_described_within_the_limit)
{
    for (const Language *const *language = LANGUAGES; *language; language++) {
        for (const Command *command = COMMANDS; command->name; command++) {
            if (command->description)
                assert_in_range(phrase_utf16_length(tr(*language, command->description)), 3, 256);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_fits_in_every_language),
        family_test(twenty_tiles_are_all_in_every_view_of_a_hand),
        cmocka_unit_test(every_command_is_described_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
