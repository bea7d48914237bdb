/*
 * Slips show where the answer changes. So besides drawing cases at random, this takes two that
 * differ in one number and in their ruling, and closes in on the border between them. It keeps a
 * sliver to each side of the border, and the border itself.
 */
#include "teaching/check/cases.h"

#include <math.h>

#include "core/game/random.h"
#include "teaching/check/case_numbers.h"

#define ONE_WALL(...) .wall_count = 1, .own_walls = {{__VA_ARGS__}}
#define CORNER_WALL ONE_WALL(0, 0, 0.2, 0.2)
#define MIDDLE_WALL ONE_WALL(0.4, 0.3, 0.7, 0.5)
#define TWO_WALLS .wall_count = 2, .own_walls = {{0.1, 0.6, 0.3, 0.9}, {0.5, 0.1, 0.9, 0.3}}
#define TANKS(mover) .player = (mover), .tanks = {{0.4, 0.2, 0.1, 0.05}, {0.35, 0.6, 0.2, 0.1}}
#define IN_LINE(enemy_x) .player = 1, .tanks = {{0.25, 0.1, 0.5, 0.1}, {enemy_x, 0.5, 0.25, 0.1}}

/* Those that explain best, or that chance would seldom find. Each function's first collides. */
static const tr_call chosen[] = {
    {TR_EX_FORMAT_COORD, MIDDLE_WALL},
    {TR_EX_FORMAT_COORD, TWO_WALLS},
    {TR_EX_MOVE_TANK, {0.5, 0.25, 0.25}, .key = 'd'},
    {TR_EX_MOVE_TANK, {0.5, 0.25, 0.25}, .key = 'w'},
    {TR_EX_MOVE_TANK, {0.1, 0.2, 0.2}, .key = 'd'},
    {TR_EX_SHOOT_RAYS, .numbers = {0.5, 0.2, 0}},
    {TR_EX_SHOOT_RAYS, .numbers = {0.8, 0.5, 90}},
    {TR_EX_SHOOT_RAYS, .numbers = {0, 0, -45}}, /* the longest way across */
    {TR_EX_IMPACT_FOUND, {0.1, 0.1}, CORNER_WALL},
    {TR_EX_IMPACT_FOUND, {0.2, 0.1}, CORNER_WALL},
    {TR_EX_IMPACT_FOUND, {0.7, 0.2}, TWO_WALLS},
    {TR_EX_IMPACT_FOUND, {0.2, 0.7}, TWO_WALLS},
    {TR_EX_IMPACT_FOUND, {0.2, 0.2}, TWO_WALLS},
    {TR_EX_OUT_OF_BOUNDS, .numbers = {1.1, 0.5}},
    {TR_EX_OUT_OF_BOUNDS, .numbers = {0.5, 0.5}},
    {TR_EX_OUT_OF_BOUNDS, .numbers = {1, 0.5}},
    {TR_EX_OUT_OF_BOUNDS, .numbers = {-2, 3}},
    {TR_EX_VALIDATE_COORD, {0.1, 0.1}, CORNER_WALL},
    {TR_EX_VALIDATE_COORD, {0.2, 0.1}, CORNER_WALL},
    {TR_EX_VALIDATE_COORD, {1.1, 0.5}, CORNER_WALL},
    {TR_EX_VALIDATE_COORD, {0.7, 0.2}, TWO_WALLS},
    {TR_EX_VALIDATE_COORD, {0.2, 0.7}, TWO_WALLS},
    {TR_EX_VALIDATE_MOV, {0.32, 0.27}, TANKS(1), MIDDLE_WALL},
    {TR_EX_VALIDATE_MOV, {0.1, 0.1}, TANKS(1), MIDDLE_WALL},
    {TR_EX_VALIDATE_MOV, {0.25, 0.35}, TANKS(2), MIDDLE_WALL},
    {TR_EX_VALIDATE_MOV,
     {0.4, 0.5},
     TANKS(1),
     ONE_WALL(0.44, 0.3, 0.46, 0.58),
     .probes = TR_FAULT_CORNERS},
    {TR_EX_VALIDATE_MOV,
     {0.1, 0.65},
     TANKS(1),
     ONE_WALL(0, 0.7, 0.3, 0.75),
     .probes = TR_FAULT_SUMS},
    {TR_EX_SHOOT, {0}, TANKS(1), ONE_WALL(0.8, 0.1, 0.9, 0.4)},
    {TR_EX_SHOOT, {0}, TANKS(1), ONE_WALL(0.3, 0.4, 0.7, 0.5)},
    {TR_EX_SHOOT, {0}, TANKS(1), ONE_WALL(0.3, 0.8, 0.7, 0.9)},
    {TR_EX_SHOOT, {180}, TANKS(2), ONE_WALL(0.8, 0.1, 0.9, 0.4)},
    {TR_EX_SHOOT, {0}, TANKS(1), ONE_WALL(0.3, 0.402, 0.7, 0.407), .probes = TR_FAULT_JUMPS},
    {TR_EX_SHOOT, {270}, TANKS(1), ONE_WALL(0.8, 0.1, 0.9, 0.4), .probes = TR_FAULT_ROOF},
    /* Along a side of the enemy and of a wall, and then just within the enemy's. */
    {TR_EX_SHOOT, {0}, IN_LINE(0.5), ONE_WALL(0.25, 0.7, 0.5, 0.8)},
    {TR_EX_SHOOT, {0}, IN_LINE(0.25), ONE_WALL(0.5, 0.7, 0.75, 0.8)},
    {TR_EX_SHOOT, {-0.1}, IN_LINE(0.5)},
    {TR_EX_SHOOT, {0.1}, IN_LINE(0.25)},
    /* The longest shot, from corner to corner. */
    {TR_EX_SHOOT, {-44}, .player = 1, .tanks = {{0, 0, 0.1, 0.05}, {0.85, 0.9, 0.1, 0.05}}},

    {TR_EX_POINT_IN_BOX, .numbers = {3, 2, 2, 1, 6, 3}},
    {TR_EX_POINT_IN_BOX, .numbers = {0, 2, 2, 1, 6, 3}},
    {TR_EX_POINT_IN_BOX, .numbers = {2, 2, 2, 1, 6, 3}},
    {TR_EX_BOXES_OVERLAP, .numbers = {1, 0, 3, 2, 2, 1, 6, 3}},
    {TR_EX_BOXES_OVERLAP, .numbers = {1, 0, 2, 2, 2, 1, 6, 3}},
    {TR_EX_BOXES_OVERLAP, .numbers = {3, 0, 4, 5, 2, 1, 6, 3}},
    {TR_EX_CIRCLE_BOX, .numbers = {0, 2, 3, 2, 1, 6, 3}},
    {TR_EX_CIRCLE_BOX, .numbers = {0, 2, 2, 2, 1, 6, 3}},
    {TR_EX_CIRCLE_BOX, .numbers = {0, -1, 2.5, 2, 1, 6, 3}},
    {TR_EX_CIRCLE_BOX, .numbers = {-1, -3, 5, 2, 1, 6, 3}},
    {TR_EX_RAY_BOX, .numbers = {0, 0, 1, 1, 2, 1, 6, 3}},
    {TR_EX_RAY_BOX, .numbers = {0, 2, 1, 0, 2, 1, 6, 3}},
    {TR_EX_RAY_BOX, .numbers = {8, 4, -1, -1, 2, 1, 6, 3}},
    {TR_EX_RAY_BOX, .numbers = {0, 1, 1, 1, 2, 1, 6, 3}},
    {TR_EX_SWEEP_BOX, .numbers = {-2, 1, 0, 2, 4, 0, 2, 1, 6, 3}},
    {TR_EX_SWEEP_BOX, .numbers = {-2, 1, 0, 2, 16, 0, 2, 1, 6, 3}},
    {TR_EX_SWEEP_BOX, .numbers = {-2, 1, 0, 2, 2, 0, 2, 1, 6, 3}},
    {TR_EX_GRID_WALK, .numbers = {0.5, 0.2, 2, 1, 3}},
    {TR_EX_REBOUND, .numbers = {2, 1, -1, 0}},
    {TR_EX_PUSH_OUT, .numbers = {1, 1, 3, 4, 2, 1, 6, 3}},
    {TR_EX_TURNED_BOX, .numbers = {1, 0, 1, 5, -30, 2, 1, 6, 3}},
    {TR_EX_CELLS_COVERED, .numbers = {0.5, 0.5, 2.5, 2}},
};

/* A case's numbers are multiples of `unit`, and it is some `span` units across. */
typedef struct {
    double unit;
    int span;
} grain;

/* The roundest come first, since a run that never ends is shown as it is. */
static const grain course_grains[] = {{0.25, 4}, {0.1, 10}, {0.125, 8}, {0.05, 20}, {0.01, 100}};
static const grain geometry_grains[] = {{1, 4},    {1, 8},      {0.5, 8},       {0.25, 6},
                                        {0.1, 60}, {0.01, 200}, {TR_SLIVER, 8}, {1000, 6}};

typedef struct {
    tr_random random;
    tr_exercise_id id;
    grain grain;
    double pace;  /* of this case's motion along an axis or a diagonal; or 0 for any motion */
    double haste; /* the unit of any other motion */
} dice;

static int roll(dice *from, int low, int high)
{
    return low + tr_random_below(&from->random, high - low + 1);
}

static bool one_in(dice *from, int count)
{
    return roll(from, 1, count) == 1;
}

static bool is_course(const dice *from)
{
    return tr_exercises[from->id].set == TR_COURSE_SET;
}

static double draw_place(dice *from)
{
    const int span = from->grain.span;
    if (!is_course(from)) {
        return from->grain.unit * roll(from, -span / 2, span);
    }
    const int beyond_arena = one_in(from, tr_takes(from->id, 'X') ? 4 : 2) ? 1 + span / 4 : 0;
    return from->grain.unit * roll(from, -beyond_arena, span + beyond_arena);
}

/* Usually at most that share of the span. */
static double draw_size(dice *from, int parts)
{
    const int most = from->grain.span * (one_in(from, 8) ? 3 : 1) / parts;
    return one_in(from, 12) ? TR_SLIVER : from->grain.unit * roll(from, 1, most > 1 ? most : 2);
}

static double draw_speed(dice *from)
{
    if (from->pace != 0) {
        return from->pace * roll(from, -1, 1);
    }
    const double units = roll(from, -2 * from->grain.span, 2 * from->grain.span);
    return one_in(from, 8) ? 0 : units * from->haste;
}

static double draw_angle(dice *from)
{
    static const double steps[] = {90, 15, 1, 0.5};
    const double step = steps[roll(from, 0, TR_COUNT_OF(steps) - 1)];
    const bool can_touch = from->id == TR_EX_TURNED_BOX && from->pace != 0 && one_in(from, 2);
    return can_touch ? 0 : step * roll(from, (int)(-360 / step), (int)(450 / step));
}

/* The second part makes the length 1. */
static double draw_normal(dice *from, const double *first_part)
{
    static const double parts[] = {0, 1, 0.6, 0.8, 0.28, 0.96};
    const double size = first_part != NULL ? sqrt(1 - *first_part * *first_part)
                                           : parts[roll(from, 0, TR_COUNT_OF(parts) - 1)];
    return one_in(from, 2) ? size : -size;
}

static double draw_number(dice *from, const tr_case_numbers *numbers, int index)
{
    switch (numbers->roles[index]) {
    case TR_ROLE_RIGHT:
    case TR_ROLE_TOP:
        return *numbers->at[index - 2] + draw_size(from, is_course(from) ? 2 : 1);
    case TR_ROLE_LENGTH:
        return draw_size(from, is_course(from) ? 4 : 1);
    case TR_ROLE_SPEED:
        return draw_speed(from);
    case TR_ROLE_ANGLE:
        return draw_angle(from);
    case TR_ROLE_STEPS:
        return roll(from, 0, one_in(from, 8) ? 30 : 6);
    case TR_ROLE_NORMAL:
        return draw_normal(
            from, numbers->roles[index - 1] == TR_ROLE_NORMAL ? numbers->at[index - 1] : NULL);
    default:
        return draw_place(from);
    }
}

/* Such walls confuse a function that looks one range up by the other. */
static void share_a_range(dice *from, tr_call *call)
{
    const tr_real_box first = call->own_walls[0];
    tr_real_box *last = &call->own_walls[call->wall_count - 1];
    *last = one_in(from, 2) ? (tr_real_box){first.x0, last->y0, first.x1, last->y1}
                            : (tr_real_box){last->x0, first.y0, last->x1, first.y1};
}

static tr_call draw_case(dice *from)
{
    static const int wall_counts[] = {0, 1, 1, 1, 2, 2, 3, TR_MOST_OWN_WALLS};
    static const double paces[] = {1, 1, 2, 4, 4, 8, 0.5, 1024};
    const double unit = from->grain.unit;
    const bool is_in_eighths = unit * 8 == floor(unit * 8);
    from->pace =
        is_in_eighths && !one_in(from, 3) ? paces[roll(from, 0, TR_COUNT_OF(paces) - 1)] : 0;
    from->haste = one_in(from, 5) ? 0.0001 : unit * (unit <= 1 && one_in(from, 4) ? 2000 : 1);

    tr_call call = {from->id, .is_generated = true};
    call.key = "wasd"[roll(from, 0, 3)];
    call.player = roll(from, 1, 2);
    call.wall_count =
        tr_takes(from->id, 'X') ? wall_counts[roll(from, 0, TR_COUNT_OF(wall_counts) - 1)] : 0;
    const tr_case_numbers numbers = tr_numbers_of_case(&call);
    for (int i = 0; i < numbers.count; i++) {
        *numbers.at[i] = tr_typed(draw_number(from, &numbers, i), TR_CASE_DECIMALS);
    }
    if (call.wall_count > 1 && one_in(from, 3)) {
        share_a_range(from, &call);
    }
    return call;
}

enum {
    MOST_DRAWS = 200, /* in search of one fair case */
    MOST_STARTS = 12, /* fair cases tried in search of one border */
    MOST_REDRAWS = 6, /* of the number that is to cross it */
};

static bool draw_fair_case(dice *from, tr_call *call)
{
    for (int i = 0; i < MOST_DRAWS; i++) {
        *call = draw_case(from);
        if (tr_is_fair_case(call)) {
            return true;
        }
    }
    return false;
}

/* False if no other value of that number was found to change the ruling. */
static bool add_border(tr_calls *calls, dice *from, tr_call call, int which)
{
    const tr_case_numbers numbers = tr_numbers_of_case(&call);
    const int index = which % numbers.count;
    double *number = numbers.at[index];
    const double ruling = tr_ruling_on(&call);
    const double start = *number;
    for (int i = 0; tr_ruling_on(&call) == ruling; i++) {
        if (i == MOST_REDRAWS) {
            return false;
        }
        *number = draw_number(from, &numbers, index);
    }
    const double end = *number;
    double near = start;
    for (double far = end; fabs(far - near) > 1e-5;) {
        *number = (near + far) / 2;
        *(tr_ruling_on(&call) == ruling ? &near : &far) = *number;
    }
    const double sliver = numbers.roles[index] == TR_ROLE_ANGLE ? 100 * TR_SLIVER : TR_SLIVER;
    const double values[] = {start, end, round(near * 8) / 8, near - sliver, near + sliver};
    for (int i = 0; i < TR_COUNT_OF(values); i++) {
        *number = tr_typed(values[i], TR_CASE_DECIMALS);
        const bool is_repeat = i >= 2 && (*number == start || *number == end);
        if (!is_repeat && tr_is_fair_case(&call)) {
            tr_calls_add(calls, call);
        }
    }
    return true;
}

/* Chance seldom puts two walls on a shot's line. Each place in the list has a turn as nearest. */
static void add_shots_at_rows_of_walls(tr_calls *calls)
{
    for (int turn = 0; turn < TR_MOST_OWN_WALLS; turn++) {
        tr_call call = {TR_EX_SHOOT, .is_generated = true, .player = 1,
                        .tanks = {{0.4, 0.1, 0.2, 0.1}, {0.4, 0.8, 0.2, 0.1}},
                        .wall_count = TR_MOST_OWN_WALLS};
        for (int i = 0; i < call.wall_count; i++) {
            const int tenths = 3 + (i + turn) % call.wall_count;
            /* The farthest stands aside, so that a mix-up of the walls' ranges shows too. */
            const bool is_aside = tenths == 7;
            call.own_walls[i] = (tr_real_box){is_aside ? 0.1 : 0.3, tenths / 10.0,
                                              is_aside ? 0.2 : 0.7, (tenths + 0.5) / 10};
        }
        tr_calls_add(calls, call);
    }
}

void tr_add_cases(tr_calls *calls, tr_exercise_id id, uint64_t seed)
{
    for (int i = 0; i < TR_COUNT_OF(chosen); i++) {
        if (chosen[i].id == id) {
            tr_calls_add(calls, chosen[i]);
        }
    }
    if (id == TR_EX_SHOOT) {
        add_shots_at_rows_of_walls(calls);
    }
    dice from = {tr_random_stream(seed, id), .id = id};
    const grain *grains = is_course(&from) ? course_grains : geometry_grains;
    /* A loop over cells must end in time, so a grid goes without the last grain. */
    const bool on_grid = id == TR_EX_GRID_WALK || id == TR_EX_CELLS_COVERED;
    const int grain_count =
        is_course(&from) ? TR_COUNT_OF(course_grains) : TR_COUNT_OF(geometry_grains) - on_grid;
    const tr_answer_kind gives = tr_exercises[id].gives;
    const bool has_borders =
        gives != TR_GIVES_SHAPES && gives != TR_GIVES_RAY && id != TR_EX_REBOUND;
    /* Paths are slow to send. */
    const int turns = gives == TR_GIVES_RAY                    ? 20
                      : gives == TR_GIVES_SHOT || !has_borders ? 50
                                                               : 160;
    for (int turn = 0; turn < turns; turn++) {
        from.grain = grains[turn * grain_count / turns];
        tr_call call;
        for (int i = 0; i < MOST_STARTS && draw_fair_case(&from, &call); i++) {
            if (i == 0) {
                tr_calls_add(calls, call);
            }
            if (!has_borders || add_border(calls, &from, call, turn)) {
                break;
            }
        }
    }
}

tr_call tr_plain_case(tr_exercise_id id)
{
    const tr_call *first = chosen;
    while (first->id != id) {
        first++;
    }
    return *first;
}
