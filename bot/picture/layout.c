#include "bot/picture/layout.h"

#include <glib.h>

#include "bot/picture/winding.h"

/* In pixels. Tiles that are ample are not worth a turn to enlarge. */
enum { LARGEST_SIDE = 160, AMPLE_SIDE = 104 };

/* In hundredths of the tiles' size: what a turn must gain, and what moving laid tiles must. */
enum { TURN_PRICE = 1, REWIND_PRICE = 20 };

enum { LONGEST_REACH = 8 * GRID_TILE };

static const Course STRAIGHT = {-GRID_ENDLESS, GRID_ENDLESS, GRID_ENDLESS, -1, 1, false};

/* Each is tried with every reach to the west and the east. A line of two ends needs the first. */
static const Course PATTERNS[] = {
    {.left_drift = -1, .right_drift = 1},
    {.left_drift = 1, .right_drift = -1},
    {.left_drift = -1, .right_drift = 1, .keeps_to_side = true},
    {.left_drift = 1, .right_drift = -1, .keeps_to_side = true},
    {.left_drift = 1, .right_drift = 1},
    {.left_drift = -1, .right_drift = -1},
};

typedef struct {
    Arm arm;
    LaidTile tile; /* with its inner half on the left */
    int index;     /* in the layout */
} Step;

/* The order in which a line is laid: its middle tile, what was played before that, and the rest. */
typedef struct {
    Step steps[TILE_COUNT];
    int count;
    bool spins;
} Growth;

/* How a course does after each step. */
typedef struct {
    Course course;
    int count; /* of the steps that it has room for */
    int costs[TILE_COUNT];
    uint32_t shapes[TILE_COUNT]; /* a hash of where the tiles lie */
} Trial;

static bool is_double(LaidTile tile)
{
    return tile.left == tile.right;
}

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
    Growth growth = {{step_at(line, middle, ARM_RIGHT, 0)}, 1, line->spinning != 0};
    int depths[] = {middle, line->length - 1 - middle, line_branch(line, ARM_NORTH)->length,
                    line_branch(line, ARM_SOUTH)->length};
    growth.count = tileset_count(line->played);
    for (int i = growth.count - 1; i > 0; i--) {
        Arm arm = line_arm_played(line, growth.count - 1 - i);
        /* The spinner and the tiles before it went on either end, but lie on one side of it. */
        if (depths[arm - ARM_LEFT] == 0)
            arm = arm == ARM_LEFT ? ARM_RIGHT : ARM_LEFT;
        growth.steps[i] = step_at(line, middle, arm, depths[arm - ARM_LEFT]--);
    }
    return growth;
}

/* Grows as the tiles shrink. */
static int cost_of(const Winding *winding, Area room)
{
    Extent extent = winding_extent(winding);
    int span =
        MAX((extent.east - extent.west) * room.height, (extent.south - extent.north) * room.width);
    int ample = room.width * room.height * GRID_SQUARE / AMPLE_SIDE;
    return MAX(span, ample) * (100 + TURN_PRICE * winding->turns);
}

static Trial wind(Winding *winding, const Growth *growth, Course course, Area room)
{
    winding_start(winding, &course, is_double(growth->steps[0].tile), growth->spins);
    Trial trial = {course, 1, {cost_of(winding, room)}, {0}};
    for (int i = 1; i < growth->count; i++, trial.count++) {
        if (!winding_extend(winding, growth->steps[i].arm, is_double(growth->steps[i].tile)))
            break;
        Vector at = winding->spots[i].outer;
        trial.costs[i] = cost_of(winding, room);
        trial.shapes[i] = trial.shapes[i - 1] * 1000003 + (uint32_t)(at.x * GRID_ENDLESS + at.y);
    }
    return trial;
}

static void try_reaches(GArray *trials, const Growth *growth, Course course, Area room)
{
    bool met_west = true;
    for (course.west = -GRID_TILE; met_west && course.west >= -LONGEST_REACH;
         course.west -= GRID_TILE) {
        Winding winding = {.met_east = true};
        met_west = false;
        for (course.east = GRID_TILE; winding.met_east && course.east <= LONGEST_REACH;
             course.east += GRID_TILE) {
            Trial trial = wind(&winding, growth, course, room);
            g_array_append_val(trials, trial);
            met_west |= winding.met_west;
        }
    }
}

/* Goes through the round as it was seen, so that no earlier layout need be remembered. The first
 * trial has room for every step. */
static Course course_followed(const Trial *trials, int trial_count)
{
    const Trial *shown = trials;
    for (int step = 1; step < trials->count; step++) {
        uint32_t shape = shown->shapes[step - 1];
        int64_t least = INT64_MAX;
        for (const Trial *trial = trials; trial < trials + trial_count; trial++) {
            if (step >= trial->count)
                continue;
            int price = trial->shapes[step - 1] == shape ? 0 : REWIND_PRICE;
            int64_t cost = (int64_t)trial->costs[step] * (100 + price);
            if (cost < least) {
                least = cost;
                shown = trial;
            }
        }
    }
    return shown->course;
}

static Course choose_course(const Growth *growth, Area room)
{
    g_autoptr(GArray) trials = g_array_new(false, false, sizeof(Trial));
    Winding winding;
    Trial straight = wind(&winding, growth, STRAIGHT, room);
    g_array_append_val(trials, straight);
    for (size_t i = 0; i < (growth->spins ? G_N_ELEMENTS(PATTERNS) : 1); i++)
        try_reaches(trials, growth, PATTERNS[i], room);
    return course_followed(&g_array_index(trials, Trial, 0), (int)trials->len);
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
    wind(&winding, &growth, choose_course(&growth, room), room);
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
