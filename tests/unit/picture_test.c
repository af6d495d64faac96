#include <cairo.h>

#include "bot/picture/layout.h"
#include "bot/picture/picture.h"
#include "tests/support/rounds.h"
#include "tests/support/test.h"

static cairo_status_t read_on(void *cursor, unsigned char *data, unsigned length)
{
    const unsigned char **at = cursor;
    memcpy(data, *at, length);
    *at += length;
    return CAIRO_STATUS_SUCCESS;
}

/* Takes the PNG. */
static cairo_surface_t *decoded(GBytes *png)
{
    assert_non_null(png);
    const unsigned char *cursor = g_bytes_get_data(png, NULL);
    cairo_surface_t *image = cairo_image_surface_create_from_png_stream(read_on, &cursor);
    assert_int_equal(cairo_surface_status(image), CAIRO_STATUS_SUCCESS);
    g_bytes_unref(png);
    return image;
}

/* From 0 to 255, as someone who sees no colours would judge it. */
static int brightness(cairo_surface_t *image, int x, int y)
{
    uint32_t pixel;
    memcpy(&pixel,
           cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image) + 4 * x,
           sizeof pixel);
    return (int)(3 * (pixel >> 16 & 0xff) + 6 * (pixel >> 8 & 0xff) + (pixel & 0xff)) / 10;
}

/* How many of the nine places for a pip are dark. */
static int dark_places(cairo_surface_t *image, Square square, int side)
{
    int count = 0;
    for (int place = 0; place < 9; place++)
        count += brightness(image, square.x + (place % 3 - 1) * side / 4,
                            square.y + (place / 3 - 1) * side / 4) < 128;
    return count;
}

static void assert_pips_shown(cairo_surface_t *image, const PlacedTile *tile, int side)
{
    assert_int_equal(dark_places(image, tile->halves[0], side), tile->halves[0].pips);
    assert_int_equal(dark_places(image, tile->halves[1], side), tile->halves[1].pips);
}

TEST(every_tile_and_both_ends_show_their_numbers_on_a_table_of_one_size)
{
    Rng rng = {1};
    for (int length = 0; length <= TILE_COUNT; length += 7) {
        Line line = {0};
        while (line.length < length) {
            if (!rounds_extend_any(&line, false, &rng))
                line = (Line){0};
        }
        cairo_surface_t *image = decoded(picture_of_line(&line));
        assert_int_equal(cairo_image_surface_get_width(image), PICTURE_WIDTH);
        assert_int_equal(cairo_image_surface_get_height(image), TABLE_HEIGHT);
        LineLayout layout = layout_line(&line);
        for (int i = 0; i < layout.count; i++)
            assert_pips_shown(image, &layout.tiles[i], layout.side);
        if (length > 0) {
            assert_int_equal(9 - dark_places(image, layout.ends[0], layout.side), line_left(&line));
            assert_int_equal(9 - dark_places(image, layout.ends[1], layout.side),
                             line_right(&line));
        }
        cairo_surface_destroy(image);
    }
}

TEST(only_the_last_tile_has_a_ring)
{
    Line line = rounds_line("6-3,3-1,6-2");
    LineLayout layout = layout_line(&line);
    cairo_surface_t *image = decoded(picture_of_line(&line));
    for (int i = 0; i < layout.count; i++) {
        Square half = layout.tiles[i].halves[0];
        assert_int_equal(brightness(image, half.x, half.y - layout.side * 53 / 100) > 128, i == 0);
    }
    cairo_surface_destroy(image);
}

TEST(a_hand_shows_its_numbers_and_an_arrow_over_each_playable_tile)
{
    Line line = rounds_line("6-6");
    TileSet hand = rounds_tiles("0-0,1-2,3-4,5-5,0-6,5-6");
    HandLayout layout = layout_hand(hand, line_fitting(&line, hand));
    cairo_surface_t *image =
        decoded(picture_of_table_and_hand(&line, hand, line_fitting(&line, hand)));
    assert_int_equal(cairo_image_surface_get_height(image), layout.bottom);
    for (int i = 0; i < layout.count; i++) {
        Square top = layout.tiles[i].halves[0];
        assert_pips_shown(image, &layout.tiles[i], layout.side);
        assert_int_equal(brightness(image, top.x, top.y - layout.side * 7 / 10) > 128,
                         top.pips == 6);
    }
    cairo_surface_destroy(image);
}

static void *picture_on_thread(void *line)
{
    return picture_of_line(line);
}

TEST(threads_drawing_at_once_get_the_same_picture)
{
    Line line = rounds_line("6-6,6-3,3-3,6-1,1-0");
    GThread *threads[4];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new(NULL, picture_on_thread, &line);
    g_autoptr(GBytes) expected = picture_of_line(&line);
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autoptr(GBytes) png = g_thread_join(threads[i]);
        assert_true(g_bytes_equal(png, expected));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tile_and_both_ends_show_their_numbers_on_a_table_of_one_size),
        cmocka_unit_test(only_the_last_tile_has_a_ring),
        cmocka_unit_test(a_hand_shows_its_numbers_and_an_arrow_over_each_playable_tile),
        cmocka_unit_test(threads_drawing_at_once_get_the_same_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
