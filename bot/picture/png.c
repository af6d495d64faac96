#include "bot/picture/png.h"

#include <png.h>

#include "bot/picture/card.h"
#include "bot/picture/paint.h"

/* A whole picture would take 4 to 6 MB, so it is painted and compressed a strip at a time. */
enum { STRIP_HEIGHT = 40 };

/* A card, or else the table that was planned. */
typedef struct {
    const Card *card;
    Plan plan;
    int height;
} Subject;

static void append_bytes(png_structp writer, png_bytep data, size_t length)
{
    g_byte_array_append(png_get_io_ptr(writer), data, (guint)length);
}

static void flush_nothing(png_structp writer G_GNUC_UNUSED)
{
}

static void write_header(png_structp writer, png_infop info, int height)
{
    png_set_IHDR(writer, info, PICTURE_WIDTH, (png_uint_32)height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Flat colours and repeated shapes compress best, and fastest, as they are. */
    png_set_filter(writer, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
    png_write_info(writer, info);

    /* To cairo a pixel is a 32-bit word whose top byte is unused. */
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_bgr(writer);
    png_set_filler(writer, 0,
                   G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
}

static bool paint_strip(cairo_surface_t *strip, const Subject *subject, int top)
{
    cairo_t *cr = cairo_create(strip);
    cairo_translate(cr, 0, -top);
    if (subject->card)
        card_paint(cr, subject->card);
    else
        paint_plan(cr, &subject->plan);
    /* After an error cairo ignores every call, so one check covers them all. */
    bool painted = cairo_status(cr) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cr);
    cairo_surface_flush(strip);
    return painted;
}

static bool write_rows(png_structp writer, cairo_surface_t *strip, const Subject *subject)
{
    for (int y = 0; y < subject->height; y++) {
        int row = y % STRIP_HEIGHT;
        if (row == 0 && !paint_strip(strip, subject, y))
            return false;
        png_write_row(writer, cairo_image_surface_get_data(strip) +
                                  row * cairo_image_surface_get_stride(strip));
    }
    png_write_end(writer, NULL);
    return true;
}

/* libpng jumps back here on an error, so nothing that needs freeing is held across its calls. */
static bool write_file(png_structp writer, png_infop info, cairo_surface_t *strip,
                       const Subject *subject)
{
    if (setjmp(png_jmpbuf(writer)))
        return false;
    write_header(writer, info, subject->height);
    return write_rows(writer, strip, subject);
}

GBytes *picture_of(const PictureSpec *spec)
{
    Subject subject = {.card = spec->kind == PICTURE_CARD ? &spec->card : NULL};
    if (spec->kind == PICTURE_NONE || (subject.card && !card_can_be_written(subject.card)))
        return NULL;
    if (!subject.card)
        subject.plan = plan_picture(spec);
    subject.height = subject.card ? card_height(subject.card) : subject.plan.height;
    g_autoptr(GByteArray) file = g_byte_array_new();
    cairo_surface_t *strip =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, PICTURE_WIDTH, STRIP_HEIGHT);
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(writer);
    bool written = false;
    if (info) {
        png_set_write_fn(writer, file, append_bytes, flush_nothing);
        written = write_file(writer, info, strip, &subject);
    }
    png_destroy_write_struct(&writer, &info);
    cairo_surface_destroy(strip);
    return written ? g_byte_array_free_to_bytes(g_steal_pointer(&file)) : NULL;
}
