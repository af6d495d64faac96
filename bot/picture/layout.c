#include "bot/picture/layout.h"

#include <glib.h>

#include "bot/picture/winding_search.h"

enum { LARGEST_SIDE = 160 }; /* in pixels */

/* The tile that lies `depth` from the middle one. */
static Step step_at(const Line *line, int middle, Arm arm, int depth)
{
    if (arm == ARM_LEFT) {
        LaidTile tile = line->tiles[middle - depth];
        return (Step){arm, {tile.right, tile.left}, middle - depth};
    }
    if (arm == ARM_RIGHT)
        return (Step){arm, line->tiles[middle + depth], middle + depth};
    int first = line->length + (arm == ARM_SOUTH ? line_branch(line, ARM_NORTH)->length : 0);
    return (Step){arm, line_branch(line, arm)->tiles[depth - 1], first + depth - 1};
}

static Growth growth_of(const Line *line)
{
    int middle = line->spinning ? line->spinner : line->oldest;
    Growth growth = {
        .steps = {step_at(line, middle, ARM_RIGHT, 0)},
        .count = tileset_count(line->played),
        .spins = line->spinning != 0,
    };
    int depths[] = {middle, line->length - 1 - middle, line_branch(line, ARM_NORTH)->length,
                    line_branch(line, ARM_SOUTH)->length};
    for (int i = growth.count - 1; i > 0; i--) {
        Arm arm = line_arm_played(line, growth.count - 1 - i);
        /* The spinner and the tiles before it went on either end, but lie on one side of it. */
        if (depths[arm - ARM_LEFT] == 0)
            arm = arm == ARM_LEFT ? ARM_RIGHT : ARM_LEFT;
        growth.steps[i] = step_at(line, middle, arm, depths[arm - ARM_LEFT]--);
    }
    return growth;
}

/* From the grid to pixels. */
typedef struct {
    Vector origin;
    int scale;
} Zoom;

static Zoom zoom_to_fill(Extent extent, Area room)
{
    int across = room.width / (extent.east - extent.west);
    int down = room.height / (extent.south - extent.north);
    int scale = MIN(across, down);
    scale = MIN(scale, LARGEST_SIDE / GRID_SQUARE);
    return (Zoom){{room.left + (room.width - (extent.west + extent.east) * scale) / 2,
                   room.top + (room.height - (extent.north + extent.south) * scale) / 2},
                  scale};
}

static Square square_at(Zoom zoom, Vector at, int pips)
{
    return (Square){zoom.origin.x + at.x * zoom.scale, zoom.origin.y + at.y * zoom.scale, pips};
}

static int newest_index(const Line *line)
{
    if (!arm_is_branch(line->newest_arm))
        return line->newest;
    return step_at(line, line->spinner, line->newest_arm, line->newest + 1).index;
}

LineLayout layout_line(const Line *line, Area room)
{
    if (line->length == 0)
        return (LineLayout){0};
    Growth growth = growth_of(line);
    Winding winding;
    winding_search(&winding, &growth, room);
    Zoom zoom = zoom_to_fill(winding_extent(&winding), room);
    LineLayout layout = {
        .side = GRID_SQUARE * zoom.scale,
        .count = growth.count,
        .newest = newest_index(line),
        .end_count = line_has_branches(line) ? MOST_ENDS : 2,
    };
    for (int i = 0; i < growth.count; i++) {
        Step step = growth.steps[i];
        Square *halves = layout.tiles[step.index].halves;
        halves[step.arm == ARM_LEFT] = square_at(zoom, winding.spots[i].inner, step.tile.left);
        halves[step.arm != ARM_LEFT] = square_at(zoom, winding.spots[i].outer, step.tile.right);
    }
    for (int i = 0; i < layout.end_count; i++)
        layout.ends[i] =
            square_at(zoom, winding.tips[i].place, line_end(line, (Arm)(ARM_LEFT + i)).number);
    return layout;
}
