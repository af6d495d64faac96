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
    winding->all_covered = joined(winding->all_covered, covered);
}

static void grow(Winding *winding, Tip *tip, Spot spot, Vector place)
{
    tip->place = place;
    tip->last = winding->count;
    add_tile(winding, spot);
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
    grow(winding, tip, spot, place);
    tip->footing = ON_DOUBLE;
    return true;
}

static bool is_within_reach(Winding *winding, const Tip *tip, int x)
{
    bool is_within = tip->row == WESTWARD ? x >= tip->west : x <= tip->east;
    winding->met_west |= !is_within && x < winding->course.west;
    winding->met_east |= !is_within && x > winding->course.east;
    return is_within;
}

/* Where the inner half of a tile that turns lies. As a rule it covers the free place. But there it
 * would lie alongside a double, so it leaves by one of the double's ends. That takes room, which
 * the next tile wins back by leaving from its side. */
static Vector corner(const Tip *tip, Vector heading)
{
    if (tip->footing == ON_SINGLE)
        return tip->place;
    Vector last = moved(tip->place, tip->heading, -GRID_SQUARE);
    return moved(last, heading, GRID_SQUARE + (tip->footing == ON_DOUBLE ? GRID_HALF : 0));
}

static bool leaves_spinner(const Winding *winding, const Tip *tip)
{
    return tip->last == 0 && winding->tip_count == MOST_ENDS;
}

static bool lay_single(Winding *winding, Tip *tip, Vector heading)
{
    bool turns = heading.x != tip->heading.x;
    Vector inner = turns ? corner(tip, heading) : tip->place;
    Vector place = moved(inner, heading, GRID_TILE);
    if (heading.x && !leaves_spinner(winding, tip) && !is_within_reach(winding, tip, place.x))
        return false;
    if (!is_clear(winding, tip, extent_of(inner, place)))
        return false;
    grow(winding, tip, (Spot){inner, moved(inner, heading, GRID_SQUARE)}, place);
    bool ends_row = turns && heading.y;
    tip->row = ends_row ? -tip->row : tip->row;
    tip->footing = ends_row && tip->footing == ON_DOUBLE ? PAST_DOUBLE : ON_SINGLE;
    tip->heading = heading;
    winding->turns += turns;
    return true;
}

bool winding_extend(Winding *winding, Arm arm, bool is_double)
{
    Tip *tip = &winding->tips[arm - ARM_LEFT];
    if (is_double)
        return lay_double(winding, tip);
    if (winding->course.is_straight || leaves_spinner(winding, tip))
        return lay_single(winding, tip, tip->heading);
    return lay_single(winding, tip, (Vector){tip->row, 0}) ||
           lay_single(winding, tip, (Vector){0, tip->drift});
}

static Tip row_tip(Course course, int row, bool on_double)
{
    return (Tip){
        .place = {row * (on_double ? GRID_SQUARE : GRID_HALF + GRID_SQUARE), 0},
        .heading = {row, 0},
        .row = row,
        .drift = row == WESTWARD ? course.left_drift : course.right_drift,
        .west = course.keeps_to_side && row == EASTWARD ? GRID_TILE : course.west,
        .east = course.keeps_to_side && row == WESTWARD ? -GRID_TILE : course.east,
        .footing = on_double ? ON_DOUBLE : ON_SINGLE,
    };
}

/* Its first row leads away from the arm of the row that drifts its way. */
static Tip branch_tip(Course course, int drift)
{
    return (Tip){
        .place = {0, drift * (GRID_HALF + GRID_SQUARE)},
        .heading = {0, drift},
        .row = course.left_drift == drift ? EASTWARD : WESTWARD,
        .drift = drift,
        .west = course.keeps_to_side && course.left_drift == drift ? 0 : course.west,
        .east = course.keeps_to_side && course.right_drift == drift ? 0 : course.east,
    };
}

void winding_start(Winding *winding, Course course, bool is_double, bool spins)
{
    *winding = (Winding){
        .course = course,
        .tips = {row_tip(course, WESTWARD, is_double), row_tip(course, EASTWARD, is_double),
                 branch_tip(course, NORTHWARD), branch_tip(course, SOUTHWARD)},
        .tip_count = spins ? MOST_ENDS : 2,
    };
    Vector half = is_double ? (Vector){0, GRID_HALF} : (Vector){GRID_HALF, 0};
    add_tile(winding, (Spot){{-half.x, -half.y}, half});
}

Extent winding_extent(const Winding *winding)
{
    Extent extent = winding->all_covered;
    for (const Tip *tip = winding->tips; tip < winding->tips + winding->tip_count; tip++)
        extent = joined(extent, extent_of(tip->place, tip->place));
    return extent;
}
