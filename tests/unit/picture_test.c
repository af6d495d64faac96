#include <cairo.h>

#include "bot/picture/digits.h"
#include "bot/picture/paint.h"
#include "bot/picture/png.h"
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

static uint32_t colour_at(cairo_surface_t *image, int x, int y)
{
    uint32_t pixel;
    memcpy(&pixel,
           cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image) + 4 * x,
           sizeof pixel);
    return pixel & 0xffffff;
}

/* From 0 to 255, as someone who sees no colours would judge it. */
static int brightness(cairo_surface_t *image, int x, int y)
{
    uint32_t pixel = colour_at(image, x, y);
    return (int)(3 * (pixel >> 16) + 6 * (pixel >> 8 & 0xff) + (pixel & 0xff)) / 10;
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

/* The number from 0 to 36 whose strokes best match the area's light or dark pixels. */
static int number_shown(cairo_surface_t *image, Area area, bool dark)
{
    int best = -1;
    int fewest_misses = INT_MAX;
    for (int number = 0; number <= 36; number++) {
        cairo_surface_t *model =
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, area.width, area.height);
        cairo_t *cr = cairo_create(model);
        digits_paint(cr, number, brush_box_of((Area){0, 0, area.width, area.height}), WHITE);
        cairo_destroy(cr);
        int misses = 0;
        for (int y = 0; y < area.height; y += 2) {
            for (int x = 0; x < area.width; x += 2) {
                bool inked = (brightness(image, area.left + x, area.top + y) < 150) == dark;
                misses += inked != (brightness(model, x, y) > 128);
            }
        }
        cairo_surface_destroy(model);
        if (misses < fewest_misses) {
            fewest_misses = misses;
            best = number;
        }
    }
    return best;
}

static void assert_badge_shown(cairo_surface_t *image, Area badge, int number, Side side)
{
    static const Colour COLOURS[MAX_SIDES] = {SIDE_RED, SIDE_BLUE, SIDE_GREEN, SIDE_YELLOW};
    int inset = badge.width / 5;
    assert_int_equal(colour_at(image, badge.left + inset, badge.top + badge.height / 2),
                     COLOURS[side]);
    Area inside = {badge.left + inset, badge.top + inset, badge.width - 2 * inset,
                   badge.height - 2 * inset};
    assert_int_equal(number_shown(image, inside, false), number);
}

static void assert_seat_shown(cairo_surface_t *image, const SeatPlan *seat, int count, bool on_turn)
{
    Area pointer = seat->pointer;
    assert_int_equal(
        brightness(image, pointer.left + pointer.width / 2, pointer.top + pointer.height / 2) > 128,
        on_turn);
    assert_int_equal(seat->count, count);
    Area badge = seat->badge.area;
    uint32_t colour = colour_at(image, badge.left + badge.width / 5, badge.top + badge.height / 2);
    for (int i = 0; i < count; i++) {
        Square top = seat->tiles[i].halves[0];
        if (seat->face_up)
            assert_pips_shown(image, &seat->tiles[i], seat->side);
        else
            assert_int_equal(colour_at(image, top.x, top.y), colour);
    }
    if (!seat->face_up)
        assert_int_equal(number_shown(image, seat->tally.area, on_turn), count);
}

static void assert_line_shown(cairo_surface_t *image, const LineLayout *layout, const Line *line,
                              bool in_play)
{
    for (int i = 0; i < tileset_count(line->played); i++)
        assert_pips_shown(image, &layout->tiles[i], layout->side);
    for (int i = 0; i < layout->end_count; i++) {
        Square end = layout->ends[i];
        int pips = line_end(line, (Arm)(ARM_LEFT + i)).number;
        assert_int_equal(9 - dark_places(image, end, layout->side), in_play ? pips : 0);
        assert_int_equal(colour_at(image, end.x, end.y + layout->side * 3 / 8) == BLUE, in_play);
    }
}

static PictureSpec spec_of(const Round *round, bool open)
{
    PictureSpec spec = {
        .kind = open ? PICTURE_OPEN : PICTURE_LIVE,
        .line = round->line,
        .seats = round->deal.seats,
        .stock_size = rules_game(&round->rules)->has_stock ? round_stock_left(round) : -1,
    };
    for (Seat seat = 0; seat < spec.seats; seat++) {
        spec.sides[seat] = rules_have_partners(&round->rules) ? seat % 2 : seat;
        if (open) {
            spec.open.hands[seat] = round->hands[seat];
        } else {
            spec.live.hand_sizes[seat] = tileset_count(round->hands[seat]);
            spec.live.awaits[seat] = round_awaits(round, seat);
        }
    }
    if (open)
        spec.open.turn = round_is_over(round) ? NO_SEAT : round->turn;
    else
        spec.live.viewer = NO_SEAT;
    return spec;
}

static void assert_round_shown(const Round *round, bool open)
{
    PictureSpec spec = spec_of(round, open);
    Plan plan = plan_picture(&spec);
    cairo_surface_t *image = decoded(picture_of(&spec));
    assert_int_equal(cairo_image_surface_get_width(image), PICTURE_WIDTH);
    assert_int_equal(cairo_image_surface_get_height(image), PICTURE_HEIGHT);
    assert_line_shown(image, &plan.line, &round->line, !open || !round_is_over(round));
    for (Seat seat = 0; seat < spec.seats; seat++) {
        assert_badge_shown(image, plan.seats[seat].badge.area, seat + 1, spec.sides[seat]);
        assert_seat_shown(image, &plan.seats[seat], tileset_count(round->hands[seat]),
                          open ? seat == spec.open.turn : round_awaits(round, seat));
    }
    if (spec.stock_size >= 0)
        assert_int_equal(number_shown(image, plan.stock.tally.area, false), spec.stock_size);
    if (round->line.kind != LINE_PLAIN)
        assert_int_equal(number_shown(image, plan.total.tally.area, false),
                         line_total(&round->line));
    cairo_surface_destroy(image);
}

static PictureSpec spec_of_line(const char *moves)
{
    Round round = rounds_position("100", moves, "0-0/0-1/0-2/0-4", "");
    return spec_of(&round, false);
}

TEST(a_round_is_shown_as_it_stands_on_pictures_of_one_size)
{
    Rng rng = {1};
    for (int seats = 2; seats <= 4; seats++) {
        bool draws = seats < 4;
        Match match = {.rules = rounds_rules(draws ? "draw 100" : "100"), .seats = seats};
        Opening opening = {draws ? OPENING_STOCK : OPENING_EITHER_PARTNER, 1};
        Round round = rounds_deal(&match, opening, &rng);
        for (int move = 0; !round_is_over(&round); move++) {
            if (move % 3 == 0)
                assert_round_shown(&round, move % 2);
            rounds_play_any(&round, &rng);
        }
        assert_round_shown(&round, true);
    }
}

TEST(all_fives_is_shown_with_four_arms_and_the_total_of_their_ends)
{
    Round round = rounds_position("fives", "5-5,5-0r,0-0r,5-6l,0-4r,5-1n,5-4s,4-4s,6-6l",
                                  "0-1/0-2/0-3/1-2", "2-2,2-3");
    PictureSpec spec = spec_of(&round, false);
    Plan plan = plan_picture(&spec);
    assert_int_equal(plan.line.end_count, 4);
    assert_int_equal(plan.total.tally.value, 25);
    assert_round_shown(&round, false);
}

TEST(block_is_shown_with_four_sides_or_nine_tiles_each_and_no_stock)
{
    Rng rng = {1};
    for (int seats = 3; seats <= 4; seats++) {
        Rules rules = rounds_rules("block");
        Match match = match_new(&rules, seats);
        Round round = rounds_deal(&match, (Opening){OPENING_SEAT, 0}, &rng);
        assert_int_equal(tileset_count(round.hands[0]), seats == 3 ? 9 : 7);
        assert_round_shown(&round, seats == 3);
    }
}

TEST(a_hand_of_21_is_shown_face_down_and_face_up)
{
    Round round = rounds_position("draw", "6-6", "0-6/1-6", "");
    round.hands[1] = ALL_TILES & ~SUIT_TILES[6];
    assert_round_shown(&round, false);
    assert_round_shown(&round, true);
}

TEST(only_the_last_tile_has_a_ring)
{
    PictureSpec spec = spec_of_line("6-3,3-1,6-2");
    LineLayout layout = plan_picture(&spec).line;
    cairo_surface_t *image = decoded(picture_of(&spec));
    for (int i = 0; i < layout.count; i++) {
        Square half = layout.tiles[i].halves[0];
        assert_int_equal(brightness(image, half.x, half.y - layout.side * 53 / 100) > 128, i == 0);
    }
    cairo_surface_destroy(image);
}

static PictureSpec spec_with_viewer(void)
{
    PictureSpec spec = spec_of_line("6-6");
    spec.live.viewer = 0;
    spec.live.hand = rounds_tiles("0-0,1-2,3-4,5-5,0-6,5-6");
    spec.live.playable = rounds_tiles("0-6,5-6");
    spec.live.just_drawn = rounds_tiles("5-5,5-6");
    return spec;
}

TEST(a_hand_has_an_arrow_over_each_playable_tile_and_a_plus_under_each_new_one)
{
    PictureSpec spec = spec_with_viewer();
    HandLayout layout = plan_picture(&spec).hand;
    cairo_surface_t *image = decoded(picture_of(&spec));
    assert_int_equal(cairo_image_surface_get_height(image), layout.bottom);
    assert_int_equal(layout.count, 6);
    for (int i = 0; i < layout.count; i++) {
        Square top = layout.tiles[i].halves[0];
        Square foot = layout.tiles[i].halves[1];
        assert_pips_shown(image, &layout.tiles[i], layout.side);
        assert_int_equal(brightness(image, top.x, top.y - layout.side * 7 / 10) > 128,
                         top.pips == 6);
        assert_int_equal(brightness(image, foot.x, foot.y + layout.side * 6 / 10) > 128,
                         foot.pips == 5);
    }
    cairo_surface_destroy(image);
}

TEST(the_strips_join_into_the_picture_as_if_painted_whole)
{
    PictureSpec spec = spec_with_viewer();
    spec.line = rounds_line("6-6,6-3,3-3,6-1,1-0,0-4,4-4,4-2");
    spec.stock_size = 12;
    Plan plan = plan_picture(&spec);
    cairo_surface_t *whole =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, PICTURE_WIDTH, plan.height);
    cairo_t *cr = cairo_create(whole);
    paint_plan(cr, &plan);
    cairo_destroy(cr);
    cairo_surface_t *image = decoded(picture_of(&spec));
    /* Cairo smooths a clipped edge a little differently. */
    for (int y = 0; y < plan.height; y++) {
        for (int x = 0; x < PICTURE_WIDTH; x++)
            assert_true(abs(brightness(image, x, y) - brightness(whole, x, y)) < 24);
    }
    cairo_surface_destroy(image);
    cairo_surface_destroy(whole);
}

TEST(a_spec_of_all_zeroes_is_no_picture)
{
    assert_null(picture_of(&(PictureSpec){0}));
}

static void *picture_on_thread(void *spec)
{
    return picture_of(spec);
}

TEST(threads_drawing_at_once_get_the_same_picture)
{
    PictureSpec spec = spec_of_line("6-6,6-3,3-3,6-1,1-0");
    GThread *threads[4];
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new(NULL, picture_on_thread, &spec);
    g_autoptr(GBytes) expected = picture_of(&spec);
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_autoptr(GBytes) png = g_thread_join(threads[i]);
        assert_true(g_bytes_equal(png, expected));
    }
}

static PictureSpec card_of(const char *name, bool right_to_left)
{
    PictureSpec spec = {.kind = PICTURE_CARD,
                        .card = {.right_to_left = right_to_left,
                                 .hero.label = "Champion",
                                 .fact_count = MAX_CARD_FACTS,
                                 .chart.count = MAX_SERIES}};
    Card *card = &spec.card;
    g_strlcpy(card->title, name, sizeof card->title);
    g_strlcpy(card->hero.names, name, sizeof card->hero.names);
    for (int i = 0; i < MAX_CARD_FACTS; i++)
        g_strlcpy(card->facts[i].names, name, sizeof card->facts[i].names);
    for (int i = 0; i < MAX_SERIES; i++) {
        g_strlcpy(card->chart.series[i].name, name, sizeof card->chart.series[i].name);
        for (int point = 0; point < CHART_POINTS; point++)
            card->chart.series[i].shares[point] = (short)(500 + i * point / 4);
    }
    return spec;
}

static void long_names_on_a_card_never_reach_its_margins(void **state G_GNUC_UNUSED)
{
    enum { MARGIN = 72 };
    static const char *const NAMES[] = {
        "WWWWWWWWWWWWWWWWWWWW & WWWWWWWWWWWWWWWWWWWW, WWWWWWWWWWWWWWWWWWWW",
        "عبد الرحمن بن محمد الشريف وفاطمة الزهراء بنت عبد القادر", "🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸🌸"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(NAMES); i++) {
        PictureSpec short_names = card_of("A", i % 2);
        PictureSpec long_names = card_of(NAMES[i / 2], i % 2);
        cairo_surface_t *plain = decoded(picture_of(&short_names));
        cairo_surface_t *image = decoded(picture_of(&long_names));
        int width = cairo_image_surface_get_width(image);
        int changed[2] = {0};
        for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
            for (int x = 0; x < width; x++)
                changed[x < MARGIN || x >= width - MARGIN] +=
                    colour_at(image, x, y) != colour_at(plain, x, y);
        }
        cairo_surface_destroy(plain);
        cairo_surface_destroy(image);
        assert_true(changed[0] > 10000);
        assert_int_equal(changed[1], 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_is_shown_as_it_stands_on_pictures_of_one_size),
        cmocka_unit_test(all_fives_is_shown_with_four_arms_and_the_total_of_their_ends),
        cmocka_unit_test(block_is_shown_with_four_sides_or_nine_tiles_each_and_no_stock),
        cmocka_unit_test(a_hand_of_21_is_shown_face_down_and_face_up),
        cmocka_unit_test(only_the_last_tile_has_a_ring),
        cmocka_unit_test(a_hand_has_an_arrow_over_each_playable_tile_and_a_plus_under_each_new_one),
        cmocka_unit_test(the_strips_join_into_the_picture_as_if_painted_whole),
        cmocka_unit_test(long_names_on_a_card_never_reach_its_margins),
        cmocka_unit_test(a_spec_of_all_zeroes_is_no_picture),
        cmocka_unit_test(threads_drawing_at_once_get_the_same_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
