#include "bot/picture/winding.h"

#include <glib.h>

static Vector moved(Vector from, Vector heading, int distance)
{
    return (Vector){from.x + heading.x * distance, from.y + heading.y * distance};
}

/* Of the two squares with these centres, and all between them. */
static Extent extent_of(Vector a, Vector b)
{
    return (Extent){MIN(a.x, b.x) - GRID_HALF, MIN(a.y, b.y) - GRID_HALF, MAX(a.x, b.x) + GRID_HALF,
                    MAX(a.y, b.y) + GRID_HALF};
}

static Extent joined(Extent a, Extent b)
{
    return (Extent){MIN(a.west, b.west), MIN(a.north, b.north), MAX(a.east, b.east),
                    MAX(a.south, b.south)};
}

/* Even at a corner. */
static bool touch(Extent a, Extent b)
{
    return a.north <= b.south && b.north <= a.south && a.west <= b.east && b.west <= a.east;
}

/* Whether this touches no other arm's place, and no tile but the one that the tip grows from. */
static bool is_clear(const Winding *winding, const Tip *tip, Extent wanted)
{
    for (int i = 0; i < winding->count; i++) {
        if (touch(wanted, winding->covered[i]) && i != tip->last)
            return false;
    }
    for (const Tip *other = winding->tips; other < winding->tips + winding->tip_count; other++) {
        if (other != tip && touch(wanted, extent_of(other->place, other->place)))
            return false;
    }
    return true;
}

static void add_tile(Winding *winding, Spot spot)
{
    Extent covered = extent_of(spot.inner, spot.outer);
    winding->spots[winding->count] = spot;
    winding->covered[winding->count++] = covered;
    winding->extent = joined(winding->extent, covered);
}

static void free_place(Winding *winding, Tip *tip, Vector place)
{
    tip->place = place;
    tip->last = winding->count - 1;
}

Extent winding_extent(const Winding *winding)
{
    Extent extent = winding->extent;
    for (const Tip *tip = winding->tips; tip < winding->tips + winding->tip_count; tip++)
        extent = joined(extent, extent_of(tip->place, tip->place));
    return extent;
}

/* A double lies across the arm, centred on the free place. */
static bool lay_double(Winding *winding, Tip *tip)
{
    Vector across = {tip->heading.y, tip->heading.x};
    Spot spot = {moved(tip->place, across, -GRID_HALF), moved(tip->place, across, GRID_HALF)};
    Vector place = moved(tip->place, tip->heading, GRID_SQUARE);
    if (!is_clear(winding, tip, extent_of(spot.inner, spot.outer)) ||
        !is_clear(winding, tip, extent_of(place, place)))
        return false;
    add_tile(winding, spot);
    free_place(winding, tip, place);
    tip->on_double = true;
    tip->juts = false;
    return true;
}

static bool is_within_reach(Winding *winding, const Tip *tip, int x)
{
    bool is_within = tip->row < 0 ? x >= tip->west : x <= tip->east;
    winding->met_west |= !is_within && x < winding->tips[0].west;
    winding->met_east |= !is_within && x > winding->tips[1].east;
    return is_within;
}

/* The tile's inner half covers the free place. But to turn there would put it alongside a double,
 * so it leaves by one of the double's ends. */
static bool lay_single(Winding *winding, Tip *tip, Vector heading)
{
    bool turns = heading.x != tip->heading.x;
    Vector inner = tip->place;
    if (turns && tip->on_double)
        inner = moved(moved(inner, tip->heading, -GRID_SQUARE), heading, GRID_HALF + GRID_SQUARE);
    if (turns && tip->juts)
        inner = moved(moved(inner, tip->heading, -GRID_SQUARE), heading, GRID_SQUARE);
    Vector place = moved(inner, heading, GRID_TILE);
    if (heading.x && (tip->last > 0 || winding->tip_count==2) && !is_within_reach(winding, tip, place.x))
        return false;
    if (!is_clear(winding, tip, extent_of(inner, place)))
        return false;
    add_tile(winding, (Spot){inner, moved(inner, heading, GRID_SQUARE)});
    free_place(winding, tip, place);
    if (turns && heading.y)
        tip->row = -tip->row;
    tip->heading = heading;
    tip->juts = turns && tip->on_double && heading.y;
    tip->on_double = false;
    winding->turns += turns;
    return true;
}

bool winding_extend(Winding *winding, Arm arm, bool is_double)
{
    Tip *tip = &winding->tips[arm - ARM_LEFT];
    if (is_double)
        return lay_double(winding, tip);
    if (tip->last == 0 && winding->tip_count == MOST_ENDS)
        return lay_single(winding, tip, tip->heading);
    bool rises = arm_is_branch(arm) && ABS(tip->place.y) < winding->rise;
    return (!rises && lay_single(winding, tip, (Vector){tip->row, 0})) ||
           lay_single(winding, tip, (Vector){0, tip->drift});
}

static void add_tip(Winding *winding, Tip tip, int distance)
{
    Tip *added = &winding->tips[winding->tip_count++];
    *added = tip;
    free_place(winding, added, moved((Vector){0, 0}, tip.heading, distance));
}

static Tip row_tip(const Course *course, int row, int drift)
{
    Tip tip = {.heading = {row, 0},
               .row = row,
               .drift = drift,
               .west = course->west,
               .east = course->east};
    if (course->keeps_to_side)
        *(row < 0 ? &tip.east : &tip.west) = row * GRID_TILE;
    return tip;
}

/* Its first row leads away from the end of the row that drifts its way. */
static Tip branch_tip(const Course *course, int drift)
{
    int row = course->left_drift == drift ? 1 : -1;
    Tip tip = {.heading = {0, drift},
               .row = row,
               .drift = drift,
               .west = course->west,
               .east = course->east};
    if (course->keeps_to_side && course->left_drift == drift)
        tip.west = 0;
    if (course->keeps_to_side && course->right_drift == drift)
        tip.east = 0;
    return tip;
}

void winding_start(Winding *winding, const Course *course, bool is_double, bool spins)
{
    winding->tip_count = winding->count = winding->turns = 0;
    winding->met_west = winding->met_east = false;
    winding->extent = (Extent){0};
    winding->rise = course->rise;
    Vector half = is_double ? (Vector){0, GRID_HALF} : (Vector){GRID_HALF, 0};
    add_tile(winding, (Spot){{-half.x, -half.y}, half});
    add_tip(winding, row_tip(course, -1, course->left_drift), half.x + GRID_SQUARE);
    add_tip(winding, row_tip(course, 1, course->right_drift), half.x + GRID_SQUARE);
    winding->tips[0].on_double = winding->tips[1].on_double = is_double;
    for (int drift = -1; spins && drift <= 1; drift += 2)
        add_tip(winding, branch_tip(course, drift), half.y + GRID_SQUARE);
}
