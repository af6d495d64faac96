/* A table is sent again only if its digest has changed, so whatever a picture shows must be in it.
 */
#include "bot/chat/common/screens/screen.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

static int64_t digest_of(const char *moves, int stock_size)
{
    Screen screen = screen_new(NULL);
    screen.picture = (PictureSpec){.kind = PICTURE_LIVE,
                                   .line = rounds_line_of(LINE_SPINNING, moves),
                                   .stock_size = stock_size};
    int64_t digest = screen_digest(&screen);
    screen_clear(&screen);
    return digest;
}

TEST(the_same_tiles_laid_another_way_are_another_picture)
{
    static const char *const WAYS[] = {
        "5-5,5-0r,5-6l,5-1n,5-2s,1-2n", "5-5,5-0r,5-6l,5-1n,5-2s,2-1s",
        "5-5,5-0r,5-6l,5-2n,5-1s,2-1n", "5-5,5-6r,5-0l,5-1n,5-2s,1-2n",
        "5-5,5-0r,5-6l,5-2s,5-1n,1-2n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        for (size_t other = 0; other <= i; other++)
            assert_int_equal(digest_of(WAYS[i], 5) == digest_of(WAYS[other], 5), i == other);
    }
}

TEST(another_stock_is_another_picture)
{
    assert_int_not_equal(digest_of("5-5", 5), digest_of("5-5", 4));
}

TEST(so_is_a_tile_just_drawn_another_turn_or_another_side)
{
    static const PictureSpec PICTURES[] = {
        {.kind = PICTURE_LIVE, .seats = 2},
        {.kind = PICTURE_LIVE, .seats = 2, .live.just_drawn = 1},
        {.kind = PICTURE_LIVE, .seats = 2, .live.viewer = 1},
        {.kind = PICTURE_LIVE, .seats = 2, .sides = {0, 1}},
        {.kind = PICTURE_OPEN, .seats = 2},
        {.kind = PICTURE_OPEN, .seats = 2, .open.turn = 1},
    };
    Screen screen = screen_new(NULL);
    int64_t digests[G_N_ELEMENTS(PICTURES)];
    for (size_t i = 0; i < G_N_ELEMENTS(PICTURES); i++) {
        screen.picture = PICTURES[i];
        digests[i] = screen_digest(&screen);
        for (size_t other = 0; other < i; other++)
            assert_int_not_equal(digests[i], digests[other]);
    }
    screen_clear(&screen);
}

TEST(a_button_that_leads_elsewhere_is_another_screen)
{
    Screen screen = screen_new(&ENGLISH);
    Button *button = screen_button(&screen, "Touch table", ACTION(VERB_NONE));
    g_strlcpy(button->url, "https://old.example", sizeof button->url);
    int64_t old = screen_digest(&screen);
    g_strlcpy(button->url, "https://new.example", sizeof button->url);
    int64_t moved = screen_digest(&screen);
    button->opens_app = true;
    assert_int_not_equal(old, moved);
    assert_int_not_equal(moved, screen_digest(&screen));
    screen_clear(&screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_tiles_laid_another_way_are_another_picture),
        cmocka_unit_test(another_stock_is_another_picture),
        cmocka_unit_test(so_is_a_tile_just_drawn_another_turn_or_another_side),
        cmocka_unit_test(a_button_that_leads_elsewhere_is_another_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
