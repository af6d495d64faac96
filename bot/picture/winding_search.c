#include "bot/picture/winding_search.h"

#include <glib.h>

/* In pixels. Tiles this large are not worth a turn to enlarge. */
enum { AMPLE_SIDE = 104 };

/* In hundredths of the tiles' size: what a turn must gain, and what moving laid tiles must. */
enum { TURN_PRICE = 1, REWIND_PRICE = 20 };

enum { LONGEST_REACH = 8 * GRID_TILE };

/* Each is tried with every reach to the west and the east. Two ends need only the first. */
static const Course PATTERNS[] = {
    {.left_drift = NORTHWARD, .right_drift = SOUTHWARD},
    {.left_drift = SOUTHWARD, .right_drift = NORTHWARD},
    {.left_drift = NORTHWARD, .right_drift = SOUTHWARD, .keeps_to_side = true},
    {.left_drift = SOUTHWARD, .right_drift = NORTHWARD, .keeps_to_side = true},
    {.left_drift = SOUTHWARD, .right_drift = SOUTHWARD},
    {.left_drift = NORTHWARD, .right_drift = NORTHWARD},
};

static const Course STRAIGHT = {.west = -GRID_ENDLESS, .east = GRID_ENDLESS, .is_straight = true};

/* How a course does after each step. */
typedef struct {
    Course course;
    int count; /* of the steps that it has room for */
    int costs[TILE_COUNT];
    uint32_t shapes[TILE_COUNT]; /* a hash of where the tiles lie */
} Trial;

typedef struct {
    const Growth *growth;
    Area room;
    GArray *trials;
    int64_t ceiling; /* a course that has cost more can never be chosen again */
} Search;

static bool is_double(Step step)
{
    return step.tile.left == step.tile.right;
}

/* It grows as the tiles shrink. */
static int cost_of(Extent extent, int turns, Area room)
{
    int span =
        MAX((extent.east - extent.west) * room.height, (extent.south - extent.north) * room.width);
    int ample = room.width * room.height * GRID_SQUARE / AMPLE_SIDE;
    return MAX(span, ample) * (100 + TURN_PRICE * turns);
}

static void try_course(Search *search, Course course, Winding *winding)
{
    const Growth *growth = search->growth;
    winding_start(winding, course, is_double(growth->steps[0]), growth->spins);
    Trial trial = {.course = course, .count = 1};
    int64_t highest = 0;
    for (int i = 1; i < growth->count; i++, trial.count++) {
        if (!winding_extend(winding, growth->steps[i].arm, is_double(growth->steps[i])) ||
            cost_of(winding->all_covered, winding->turns, search->room) > search->ceiling)
            break;
        Vector at = winding->spots[i].outer;
        trial.costs[i] = cost_of(winding_extent(winding), winding->turns, search->room);
        trial.shapes[i] = trial.shapes[i - 1] * 1000003 + (uint32_t)(at.x * GRID_ENDLESS + at.y);
        highest = MAX(highest, trial.costs[i]);
    }
    if (trial.count == growth->count)
        search->ceiling = MIN(search->ceiling, highest * (100 + REWIND_PRICE) / 100);
    g_array_append_val(search->trials, trial);
}

/* From short rows to long, until they are longer than the line has use for. */
static void try_reaches(Search *search, Course course, Winding *winding)
{
    bool met_west = true;
    for (int west = GRID_TILE; met_west && west <= LONGEST_REACH; west += GRID_TILE) {
        bool met_east = true;
        met_west = false;
        for (int east = GRID_TILE; met_east && east <= LONGEST_REACH; east += GRID_TILE) {
            course.west = -west;
            course.east = east;
            try_course(search, course, winding);
            met_west |= winding->met_west;
            met_east = winding->met_east;
        }
    }
}

/* Chooses after each step in turn, just as it did when that step was the last. So it knows where
 * the tiles have been shown, though nothing is remembered. The first trial has every step. */
static Course follow(const Trial *trials, guint trial_count)
{
    const Trial *shown = trials;
    for (int step = 1; step < trials->count; step++) {
        uint32_t shape = shown->shapes[step - 1];
        int64_t least = INT64_MAX;
        for (const Trial *trial = trials; trial < trials + trial_count; trial++) {
            int price = trial->shapes[step - 1] == shape ? 0 : REWIND_PRICE;
            int64_t cost = (int64_t)trial->costs[step] * (100 + price);
            if (step < trial->count && cost < least) {
                least = cost;
                shown = trial;
            }
        }
    }
    return shown->course;
}

void winding_search(Winding *winding, const Growth *growth, Area room)
{
    g_autoptr(GArray) trials = g_array_new(false, false, sizeof(Trial));
    Search search = {growth, room, trials, INT64_MAX};
    try_course(&search, STRAIGHT, winding);
    for (size_t i = 0; i < (growth->spins ? G_N_ELEMENTS(PATTERNS) : 1); i++)
        try_reaches(&search, PATTERNS[i], winding);
    try_course(&search, follow(&g_array_index(trials, Trial, 0), trials->len), winding);
}
