#include "bot/picture/brush.h"

#include <glib.h>

void brush_use(cairo_t *cr, Colour colour)
{
    cairo_set_source_rgb(cr, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0);
}

void brush_fill(cairo_t *cr, Colour colour)
{
    brush_use(cr, colour);
    cairo_fill(cr);
}

void brush_stroke(cairo_t *cr, Colour colour, double width)
{
    brush_use(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

void brush_fill_outlined(cairo_t *cr, Colour inside, Colour outline, double width)
{
    brush_use(cr, inside);
    cairo_fill_preserve(cr);
    brush_stroke(cr, outline, width);
}

Box brush_box_of(Area area)
{
    return (Box){area.left + area.width / 2.0, area.top + area.height / 2.0, area.width,
                 area.height};
}

bool brush_reaches(cairo_t *cr, Box box)
{
    double left, top, right, bottom;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    return box.y + box.height / 2 >= top && box.y - box.height / 2 <= bottom;
}

Box brush_grown(Box box, double by)
{
    return (Box){box.x, box.y, box.width + 2 * by, box.height + 2 * by};
}

void brush_box(cairo_t *cr, Box box, double radius)
{
    double dx = box.width / 2 - radius;
    double dy = box.height / 2 - radius;
    cairo_new_sub_path(cr);
    cairo_arc(cr, box.x + dx, box.y + dy, radius, 0, G_PI_2);
    cairo_arc(cr, box.x - dx, box.y + dy, radius, G_PI_2, G_PI);
    cairo_arc(cr, box.x - dx, box.y - dy, radius, G_PI, 3 * G_PI_2);
    cairo_arc(cr, box.x + dx, box.y - dy, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(cr);
}

void brush_disc(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}
