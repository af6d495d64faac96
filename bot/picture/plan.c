#include "bot/picture/plan.h"

#include <glib.h>

/* In pixels. Seven tiles face up just fit on a plate half as wide as the picture. */
enum {
    GAP = 8,
    PLATE_HEIGHT = 124,
    BADGE = 72,
    TALLY_WIDTH = 80,
    TALLY_HEIGHT = 56,
    SIGN = 76,
    COUNTER_WIDTH = SIGN + TALLY_WIDTH + 4 * GAP,
    POINTER_HEIGHT = GAP + TABLE_MARGIN - 8,
    FACE_SIDE = 50,
    FACE_PITCH = 53,
    ROOMY_FACE_PITCH = 62,
    FACE_ROW = 2 * FACE_SIDE + GAP,
    LARGEST_BACK = 40,
    TWO_ROW_BACK = 24, /* the largest of which two rows fit on a plate */
    SMALL_BACK = 20,
    SMALLEST_BACK = 6,
    BACK_GAP = 6,
};

/* Tiles face down stand in fives, which the eye counts at once. */
enum { GROUP = 5 };

/* The seats along one edge of the table, from left to right. */
typedef struct {
    Seat seats[MAX_SEATS / 2];
    int count;
    int width; /* that their plates share, with a gap after each */
    bool is_near;
} Edge;

static int rows_for(int count, int columns)
{
    return MAX(1, (count + columns - 1) / columns);
}

static Area centred_on(Area plate, int left, int width, int height)
{
    return (Area){left, plate.top + (plate.height - height) / 2, width, height};
}

static int plate_width(const Edge *edge)
{
    return edge->width / edge->count - GAP;
}

static int rack_width(int plate)
{
    return plate - BADGE - 3 * GAP;
}

static int face_columns(int rack)
{
    return (rack + FACE_PITCH - FACE_SIDE) / FACE_PITCH;
}

/* A long hand face up takes room from the table, where the line is then short. */
static int plate_height(const PictureSpec *spec, const Edge *edge)
{
    int rows = 1;
    for (int i = 0; spec->kind == PICTURE_OPEN && i < edge->count; i++) {
        int count = tileset_count(spec->open.hands[edge->seats[i]]);
        rows = MAX(rows, rows_for(count, face_columns(rack_width(plate_width(edge)))));
    }
    return PLATE_HEIGHT + (rows - 1) * FACE_ROW;
}

static int row_middle(Area rack, int row, int rows, int row_height)
{
    return rack.top + (rack.height + (2 * row + 1 - rows) * row_height) / 2;
}

static void lay_faces(SeatPlan *seat, TileSet hand)
{
    seat->face_up = true;
    seat->side = FACE_SIDE;
    seat->count = tileset_count(hand);
    int rows = rows_for(seat->count, face_columns(seat->rack.width));
    int columns = rows_for(seat->count, rows);
    int pitch = MIN(ROOMY_FACE_PITCH, (seat->rack.width - FACE_SIDE) / MAX(1, columns - 1));
    for (int i = 0; i < seat->count; i++) {
        int x = seat->rack.left + i % columns * pitch + FACE_SIDE / 2;
        int y = row_middle(seat->rack, i / columns, rows, FACE_ROW);
        seat->tiles[i] = hand_upright(tileset_pop(&hand), x, y, FACE_SIDE);
    }
}

static int back_offset(int column, int side)
{
    return column * (side + BACK_GAP) + column / GROUP * side / 2;
}

static int backs_width(int columns, int side)
{
    return back_offset(columns - 1, side) + side;
}

/* One row while the tiles are large; then two, broken between groups if the rack is wide enough. */
static int back_columns(int count, int side, int rack)
{
    int grouped = rows_for(count, 2 * GROUP) * GROUP;
    if (side > TWO_ROW_BACK)
        return count;
    return backs_width(grouped, side) <= rack || side > SMALL_BACK ? grouped : rows_for(count, 2);
}

static void lay_backs(SeatPlan *seat, int count)
{
    seat->rack.width -= TALLY_WIDTH + GAP;
    int side = LARGEST_BACK;
    while (side > SMALLEST_BACK &&
           backs_width(back_columns(count, side, seat->rack.width), side) > seat->rack.width)
        side -= 2;
    seat->side = side;
    seat->count = count;
    int columns = back_columns(count, side, seat->rack.width);
    for (int i = 0; i < count; i++) {
        int x = seat->rack.left + back_offset(i % columns, side) + side / 2;
        int y = row_middle(seat->rack, i / columns, rows_for(count, columns), 2 * side + BACK_GAP);
        seat->tiles[i] = hand_upright(tile_of(0, 0), x, y, side);
    }

    /* Close to the tiles that it counts, and so away from the next seat's number. */
    if (count > 0)
        seat->rack.width = backs_width(columns, side);
    int left = seat->rack.left + seat->rack.width + GAP;
    seat->tally = (Figure){centred_on(seat->plate, left, TALLY_WIDTH, TALLY_HEIGHT), count};
}

static SeatPlan plan_seat(const PictureSpec *spec, Seat seat, Area plate, bool is_near)
{
    Area badge = centred_on(plate, plate.left + GAP, BADGE, BADGE);
    int pointer_top = is_near ? plate.top - POINTER_HEIGHT : plate.top + plate.height;
    SeatPlan plan = {
        .plate = plate,
        .badge = {badge, seat + 1},
        .colour = spec->sides[seat],
        .on_turn = spec->kind == PICTURE_OPEN ? spec->open.turn == seat : spec->live.awaits[seat],
        .pointer = {plate.left + 2 * GAP, pointer_top, 2 * POINTER_HEIGHT, POINTER_HEIGHT},
        .name = spec->names[seat],
        .name_room = {plate.left + 3 * GAP + 2 * POINTER_HEIGHT, pointer_top,
                      plate.width - 6 * GAP - 2 * POINTER_HEIGHT, POINTER_HEIGHT},
        .rack = centred_on(plate, badge.left + BADGE + GAP, rack_width(plate.width),
                           plate.height - 2 * GAP),
    };
    if (spec->kind == PICTURE_OPEN)
        lay_faces(&plan, spec->open.hands[seat]);
    else
        lay_backs(&plan, spec->live.hand_sizes[seat]);
    return plan;
}

/* Returns the room that is left on the right, for counters. */
static Area plan_edge(Plan *plan, const PictureSpec *spec, const Edge *edge)
{
    int height = plate_height(spec, edge);
    int width = plate_width(edge);
    int top = edge->is_near ? PICTURE_HEIGHT - GAP - height : GAP;
    for (int i = 0; i < edge->count; i++) {
        Area plate = {GAP + i * (width + GAP), top, width, height};
        plan->seats[edge->seats[i]] = plan_seat(spec, edge->seats[i], plate, edge->is_near);
    }
    return (Area){GAP + edge->width, top, PICTURE_WIDTH - 2 * GAP - edge->width, height};
}

static CounterPlan plan_counter(int value, int left, Area room)
{
    Area plate = {left, room.top, COUNTER_WIDTH, room.height};
    Area sign = centred_on(plate, plate.left + 2 * GAP, SIGN, PLATE_HEIGHT - 2 * GAP);
    Area tally = centred_on(plate, sign.left + SIGN + GAP / 2, TALLY_WIDTH, TALLY_HEIGHT);
    return (CounterPlan){plate, sign, {tally, value}};
}

/* The stock is in the bottom right corner. The total is in the top right one, or beside the stock
 * when the near edge has fewer seats. */
static void plan_edges(Plan *plan, const PictureSpec *spec, Seat first)
{
    Edge near = {.count = spec->seats / 2, .width = PICTURE_WIDTH - GAP, .is_near = true};
    Edge far = {.count = spec->seats - near.count, .width = PICTURE_WIDTH - GAP};
    for (int i = 0; i < spec->seats; i++) {
        Seat *place = i < near.count ? &near.seats[i] : &far.seats[spec->seats - 1 - i];
        *place = (first + i) % spec->seats;
    }
    Edge *with_total = near.count < far.count ? &near : &far;
    near.width -= plan->has_stock ? COUNTER_WIDTH + GAP : 0;
    with_total->width -= plan->has_total ? COUNTER_WIDTH + GAP : 0;

    Area above = plan_edge(plan, spec, &far);
    Area below = plan_edge(plan, spec, &near);
    Area for_total = with_total == &near ? below : above;
    if (plan->has_stock)
        plan->stock = plan_counter(spec->stock_size, PICTURE_WIDTH - GAP - COUNTER_WIDTH, below);
    if (plan->has_total)
        plan->total = plan_counter(line_total(&spec->line), for_total.left, for_total);
    int top = above.top + above.height + GAP;
    plan->table = (Area){0, top, PICTURE_WIDTH, below.top - GAP - top};
}

Plan plan_picture(const PictureSpec *spec)
{
    bool has_viewer = spec->kind == PICTURE_LIVE && spec->live.viewer != NO_SEAT;
    Plan plan = {
        .height = PICTURE_HEIGHT,
        .in_play = spec->kind == PICTURE_LIVE || spec->open.turn != NO_SEAT,
        .seat_count = spec->seats,
        .has_stock = spec->stock_size >= 0,
        .has_total = spec->line.kind != LINE_PLAIN,
    };
    plan_edges(&plan, spec, has_viewer ? spec->live.viewer : 0);
    plan.line = layout_line(&spec->line, area_inset(plan.table, TABLE_MARGIN));
    if (has_viewer) {
        plan.hand = hand_layout(spec->live.hand, spec->live.playable, spec->live.just_drawn);
        plan.height = plan.hand.bottom;
    }
    return plan;
}
