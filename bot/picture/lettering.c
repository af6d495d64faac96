#include "bot/picture/lettering.h"

#include <pango/pangocairo.h>

#define FONTS "Noto Sans, Noto Sans Arabic, sans-serif"
#define SMALLEST_SHARE 0.67

static void set_size(PangoLayout *layout, Lettering style, double size)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, FONTS);
    pango_font_description_set_weight(font,
                                      style.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
}

/* Each thread has a font map of its own. */
static PangoLayout *lay_out(const char *text, Lettering style)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_base_dir(context,
                               style.right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_auto_dir(layout, style.is_name);
    pango_layout_set_text(layout, text, -1);
    set_size(layout, style, style.size);
    return layout;
}

static PangoRectangle extent_of(PangoLayout *layout)
{
    PangoRectangle extent;
    pango_layout_get_pixel_extents(layout, NULL, &extent);
    return extent;
}

void lettering_paint(cairo_t *cr, const char *text, Box box, Lettering style)
{
    if (!*text || !brush_reaches(cr, brush_grown(box, style.size / 2)))
        return;
    g_autoptr(PangoLayout) layout = lay_out(text, style);
    double size = style.size;
    double share = box.width / extent_of(layout).width;
    if (share < 1) {
        /* Whole sizes, so that the fonts that are kept stay few. */
        size = (int)(size * MAX(0.97 * share, SMALLEST_SHARE));
        set_size(layout, style, size);
        pango_layout_set_width(layout, (int)box.width * PANGO_SCALE);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    PangoRectangle extent = extent_of(layout);
    double left =
        box.x - extent.width / 2.0 + (int)style.alignment * (box.width - extent.width) / 2;
    /* By the baseline, since an Arabic font's lines are much taller. */
    cairo_move_to(cr, left - extent.x,
                  box.y + 0.34 * size - (double)pango_layout_get_baseline(layout) / PANGO_SCALE);
    brush_use(cr, style.colour);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

double lettering_width(const char *text, Lettering style)
{
    g_autoptr(PangoLayout) layout = lay_out(text, style);
    return extent_of(layout).width;
}

bool lettering_can_write(const char *text)
{
    g_autoptr(PangoLayout) layout = lay_out(text, (Lettering){.size = 32});
    return pango_layout_get_unknown_glyphs_count(layout) == 0;
}
