#include "bot/picture/chart.h"

#include <glib.h>

#include "bot/picture/lettering.h"
#include <stdlib.h>

/* In pixels. A phone shows them at about a third of that. */
enum { NAME_SIZE = 32, NAME_PITCH = 40, NAMES_WIDTH = 250, SCALE_WIDTH = 76, LEADER = 34 };
enum { HEADING = 76, FOOT = 64, LEAST_PLOT = 300, INSET = 28, DATE_WIDTH = 330 };

enum { GRID_STEP = 50, EVEN = 500 }; /* in thousandths */

/* Far apart in hue and brightness, and all bright against the cloth. */
static const Colour INKS[MAX_SERIES] = {GOLD,   CHALK, CORAL, MINT, WHITE, LILAC,
                                        ORANGE, LIME,  PINK,  AQUA, FADED, SKY};

typedef struct {
    Area area;
    int low; /* the shares at its bottom and top */
    int high;
} Plot;

static int count_named(const Chart *chart)
{
    int count = 0;
    for (int i = 0; i < chart->count; i++)
        count += *chart->series[i].name != '\0';
    return count;
}

int chart_height(const Chart *chart)
{
    return HEADING + MAX(LEAST_PLOT, count_named(chart) * NAME_PITCH) + FOOT;
}

static Plot plot_of(const Chart *chart, Area area)
{
    Plot plot = {{area.left + INSET + SCALE_WIDTH, area.top + HEADING + NAME_PITCH / 2,
                  area.width - 2 * INSET - SCALE_WIDTH - LEADER - NAMES_WIDTH,
                  area.height - HEADING - FOOT - NAME_PITCH},
                 EVEN - 1,
                 EVEN + 1};
    for (int i = 0; i < chart->count * CHART_POINTS; i++) {
        int share = chart->series[i / CHART_POINTS].shares[i % CHART_POINTS];
        plot.low = share ? MIN(plot.low, share) : plot.low;
        plot.high = MAX(plot.high, share);
    }
    plot.low = plot.low / GRID_STEP * GRID_STEP;
    plot.high = (plot.high + GRID_STEP - 1) / GRID_STEP * GRID_STEP;
    return plot;
}

static double height_of(const Plot *plot, int share)
{
    return plot->area.top +
           plot->area.height * (double)(plot->high - share) / (plot->high - plot->low);
}

static void paint_grid(cairo_t *cr, const Plot *plot)
{
    int step = plot->high - plot->low > 6 * GRID_STEP ? 2 * GRID_STEP : GRID_STEP;
    for (int share = plot->high / step * step; share >= plot->low; share -= step) {
        double y = height_of(plot, share);
        char label[16];
        g_snprintf(label, sizeof label, "%d%%", share / 10);
        cairo_move_to(cr, plot->area.left, y);
        cairo_rel_line_to(cr, plot->area.width, 0);
        brush_stroke(cr, share == EVEN ? CLOTH_LIGHT : CLOTH, 3);
        lettering_paint(cr, label,
                        (Box){plot->area.left - SCALE_WIDTH / 2.0, y, SCALE_WIDTH, NAME_PITCH},
                        (Lettering){.size = 28, .colour = SAGE, .alignment = ALIGN_LEFT});
    }
}

static void trace(cairo_t *cr, const Plot *plot, const Series *series)
{
    for (int point = 0; point < CHART_POINTS; point++) {
        if (series->shares[point])
            cairo_line_to(cr,
                          plot->area.left + plot->area.width * (double)point / (CHART_POINTS - 1),
                          height_of(plot, series->shares[point]));
    }
}

static int highest_first(const void *first, const void *second)
{
    return (*(const Series *const *)second)->shares[CHART_POINTS - 1] -
           (*(const Series *const *)first)->shares[CHART_POINTS - 1];
}

/* Each name stands as near its line's end as those above and below it allow. */
static void spread_names(const Plot *plot, const Series *const *named, int count, double *heights)
{
    for (int i = 0; i < count; i++) {
        double own = height_of(plot, named[i]->shares[CHART_POINTS - 1]);
        heights[i] = i ? MAX(own, heights[i - 1] + NAME_PITCH) : own;
    }
    double lowest = plot->area.top + plot->area.height;
    for (int i = count; i-- > 0; lowest -= NAME_PITCH) {
        heights[i] = MIN(heights[i], lowest);
        lowest = heights[i];
    }
}

static void paint_lines(cairo_t *cr, const Chart *chart, const Plot *plot)
{
    const Series *named[MAX_SERIES] = {0};
    double heights[MAX_SERIES] = {0};
    int count = 0;
    for (int i = 0; i < chart->count; i++) {
        if (*chart->series[i].name) {
            named[count++] = &chart->series[i];
        } else {
            trace(cr, plot, &chart->series[i]);
            brush_stroke(cr, CLOTH_LIGHT, 3);
        }
    }
    qsort((void *)named, (size_t)count, sizeof *named, highest_first);
    spread_names(plot, named, count, heights);
    double right = plot->area.left + plot->area.width;
    for (int i = count; i-- > 0;) {
        double end = height_of(plot, named[i]->shares[CHART_POINTS - 1]);
        trace(cr, plot, named[i]);
        brush_stroke(cr, INKS[i], i ? 4 : 8);
        cairo_move_to(cr, right, end);
        cairo_line_to(cr, right + LEADER - 8, heights[i]);
        brush_stroke(cr, INKS[i], 2);
        brush_disc(cr, right, end, i ? 6 : 10);
        brush_fill(cr, INKS[i]);
        lettering_paint(
            cr, named[i]->name,
            (Box){right + LEADER + NAMES_WIDTH / 2.0, heights[i], NAMES_WIDTH, NAME_PITCH},
            (Lettering){.size = NAME_SIZE,
                        .colour = INKS[i],
                        .alignment = ALIGN_LEFT,
                        .is_bold = true,
                        .is_name = true});
    }
}

void chart_paint(cairo_t *cr, const Chart *chart, Area area, bool right_to_left)
{
    Box panel = brush_box_of(area);
    if (!brush_reaches(cr, panel))
        return;
    Plot plot = plot_of(chart, area);
    Lettering small = {
        .size = 28, .colour = SAGE, .alignment = ALIGN_LEFT, .right_to_left = right_to_left};
    brush_box(cr, panel, 24);
    brush_fill(cr, CLOTH_DARK);
    lettering_paint(cr, chart->title,
                    (Box){panel.x, area.top + HEADING / 2.0 + 4, area.width - 2 * INSET, HEADING},
                    (Lettering){32, GOLD, right_to_left ? ALIGN_RIGHT : ALIGN_LEFT, true,
                                .right_to_left = right_to_left});
    paint_grid(cr, &plot);
    paint_lines(cr, chart, &plot);
    Box date = {plot.area.left + DATE_WIDTH / 2.0, area.top + area.height - FOOT / 2.0 - 6,
                DATE_WIDTH, FOOT};
    lettering_paint(cr, chart->start, date, small);
    date.x = plot.area.left + plot.area.width;
    small.alignment = ALIGN_CENTRE;
    lettering_paint(cr, chart->end, date, small);
}
