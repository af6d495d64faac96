#include "bot/picture/picture.h"

#include "bot/picture/paint.h"

static cairo_status_t append_bytes(void *png, const unsigned char *data, unsigned length)
{
    g_byte_array_append(png, data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* `hand` is NULL for the table alone. */
static GBytes *render(const Line *line, const HandLayout *hand)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, PICTURE_WIDTH,
                                                          hand ? hand->bottom : TABLE_HEIGHT);
    cairo_t *cr = cairo_create(surface);
    LineLayout layout = layout_line(line);
    paint_table(cr);
    paint_line(cr, &layout, line->newest);
    if (hand)
        paint_hand(cr, hand);

    /* After an error cairo ignores every call, so one check covers them all. */
    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_status_t status = cairo_status(cr);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_write_to_png_stream(surface, append_bytes, png);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return status == CAIRO_STATUS_SUCCESS ? g_byte_array_free_to_bytes(g_steal_pointer(&png))
                                          : NULL;
}

GBytes *picture_of_line(const Line *line)
{
    return render(line, NULL);
}

GBytes *picture_of_table_and_hand(const Line *line, TileSet hand, TileSet playable)
{
    HandLayout layout = layout_hand(hand, playable);
    return render(line, &layout);
}
