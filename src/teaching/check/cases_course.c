/* Cases for the course set: every side, corner, wall order, player and sign, on several maps. */
#include "teaching/check/cases.h"

#include <math.h>

typedef struct {
    const tr_real_box *walls;
    int count;
} wall_list;

#define WALLS(array)                                                                               \
    {                                                                                              \
        array, TR_COUNT_OF(array)                                                                  \
    }

static const tr_real_box in_corner[] = {{0, 0, 0.2, 0.2}};
static const tr_real_box in_middle[] = {{0.4, 0.3, 0.7, 0.5}};
static const tr_real_box two[] = {{0.1, 0.6, 0.3, 0.9}, {0.5, 0.1, 0.9, 0.3}};
static const tr_real_box three[] = {
    {0.6, 0.6, 0.9, 0.8}, {0.1, 0.1, 0.3, 0.4}, {0.2, 0.3, 0.5, 0.7}};
static const tr_real_box classic[] = {
    {0, 0, 0.2, 0.2},        {0.3, 0.15, 0.7, 0.2}, {0, 0.4, 0.3, 0.45}, {0.8, 0.2, 0.85, 0.6},
    {0.55, 0.6, 0.85, 0.65}, {0.55, 0.8, 1, 1.25},  {0, 0.7, 0.4, 0.75}, {0.7, 0, 0.75, 0.2}};
static const wall_list maps[] = {WALLS(in_corner), WALLS(in_middle), WALLS(two), WALLS(three),
                                 WALLS(classic)};

static const tr_course_tank fleets[][2] = {
    {{0.1, 0.3, 0.1, 0.05}, {0.7, 0.8, 0.2, 0.1}},
    {{0.8, 0.4, 0.05, 0.15}, {0.1, 0.9, 0.1, 0.05}},
};

/* The double that a student gets by typing the number. */
static double tidy(double number)
{
    return round(number * 1000) / 1000 + 0.0;
}

static tr_call on_map(tr_exercise_id id, wall_list map, double x, double y)
{
    return (tr_call){id, {tidy(x), tidy(y)}, .walls = map.walls, .wall_count = map.count};
}

/* Places on one axis, plainest first: inside, on each edge, outside, and just either side. */
static double place_by(double low, double high, int index)
{
    const double places[] = {(low + high) / 2, high,        low,          high + 0.1, low - 0.1,
                             high - 0.001,     low + 0.001, high + 0.001, low - 0.001};
    return places[index];
}

static void add_points_round(tr_calls *calls, tr_exercise_id id, wall_list map, tr_real_box box,
                             int places)
{
    /* Those in line with the middle come first, and the nearest misses last. */
    for (int ring = 0; ring < places; ring++) {
        for (int other = 0; other <= ring && (ring < 5 || other == 0); other++) {
            tr_calls_add(calls, on_map(id, map, place_by(box.x0, box.x1, ring),
                                       place_by(box.y0, box.y1, other)));
            if (other < ring) {
                tr_calls_add(calls, on_map(id, map, place_by(box.x0, box.x1, other),
                                           place_by(box.y0, box.y1, ring)));
            }
        }
    }
}

static void add_points(tr_calls *calls, tr_exercise_id id)
{
    for (int map = 0; map < TR_COUNT_OF(maps) && id != TR_EX_OUT_OF_BOUNDS; map++) {
        for (int wall = 0; wall < maps[map].count; wall++) {
            add_points_round(calls, id, maps[map], maps[map].walls[wall],
                             map < 2    ? 9
                             : map == 2 ? 3
                                        : 1);
        }
        /* The same points on every map show up a function that ignores the map. */
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4; column++) {
                tr_calls_add(calls, on_map(id, maps[map], 0.15 + column * 0.22, 0.18 + row * 0.22));
            }
        }
    }
    if (id != TR_EX_IMPACT_FOUND) {
        add_points_round(calls, id, maps[1], (tr_real_box){0, 0, 1, 1}, 9);
        tr_calls_add(calls, on_map(id, maps[4], 0.8, 1.1));
        tr_calls_add(calls, on_map(id, maps[1], -2, 3));
    }
}

static void add_steps(tr_calls *calls)
{
    static const double steps[][3] = {{0.5, 0.25, 0.25},  {0.1, 0.2, 0.2},   {0.1, 0.65, 0.05},
                                      {0.7, 0.35, 0.1},   {0, 1, 0.05},      {1, 0, 0.3},
                                      {0.57, 0.29, 0.01}, {0.4, 0.6, 0.127}, {0.3, 0.8, 0.033}};
    for (int i = 0; i < TR_COUNT_OF(steps); i++) {
        for (const char *key = "dwas"; *key != '\0'; key++) {
            tr_calls_add(
                calls,
                (tr_call){TR_EX_MOVE_TANK, {steps[i][0], steps[i][1], steps[i][2]}, .key = *key});
        }
    }
}

static void add_rays(tr_calls *calls)
{
    static const double rays[][3] = {
        {0.5, 0.2, 0},   {0.8, 0.5, 90},  {0.5, 0.8, 180},  {0.2, 0.5, 270}, {0.2, 0.5, -90},
        {0.9, 0.1, 45},  {0, 0, -45},     {0.9, 0.8, 120},  {0.1, 0.9, 210}, {0.3, 0.1, -30},
        {0.5, 0.1, 360}, {0.7, 0.2, 400}, {0.6, 0.3, 22.5}, {0.4, 0.9, -200}};
    for (int i = 0; i < TR_COUNT_OF(rays); i++) {
        tr_calls_add(calls,
                     (tr_call){TR_EX_SHOOT_RAYS, .numbers = {rays[i][0], rays[i][1], rays[i][2]}});
    }
}

static tr_call move_of(wall_list map, int fleet, int player, double x, double y)
{
    tr_call call = on_map(TR_EX_VALIDATE_MOV, map, x, y);
    call.player = player;
    call.tanks[0] = fleets[fleet][0];
    call.tanks[1] = fleets[fleet][1];
    return call;
}

/* Where a tank of that size begins: within, across each edge, touching each, and clear. */
static double start_by(double low, double high, double size, int index)
{
    const double places[] = {low + 0.02, low - size + 0.02, high - 0.02,      low - size,
                             high,       high + 0.02,       low - size - 0.02};
    return places[index];
}

static void add_moves_round(tr_calls *calls, wall_list map, int fleet, int player, tr_real_box box)
{
    const tr_course_tank tank = fleets[fleet][player - 1];
    for (int row = 0; row < 7; row++) {
        for (int column = 0; column < 7; column++) {
            if ((row < 3 && column < 3) || row == 0 || column == 0 || (row < 5 && row == column)) {
                tr_calls_add(calls, move_of(map, fleet, player,
                                            start_by(box.x0, box.x1, tank.width, column),
                                            start_by(box.y0, box.y1, tank.height, row)));
            }
        }
    }
}

static void add_moves_at_edges(tr_calls *calls, int player)
{
    const tr_course_tank tank = fleets[0][player - 1];
    for (int out = 0; out < 2; out++) {
        const double beyond = 0.02 * out;
        tr_calls_add(calls, move_of(maps[1], 0, player, 0 - beyond, 0.6));
        tr_calls_add(calls, move_of(maps[1], 0, player, 0.2, 0 - beyond));
        tr_calls_add(calls, move_of(maps[1], 0, player, 0 - beyond, 0 - beyond));
        tr_calls_add(calls, move_of(maps[1], 0, player, 1 - tank.width + beyond, 0.1));
        tr_calls_add(calls, move_of(maps[1], 0, player, 0.2, 1 - tank.height + beyond));
    }
}

static void add_moves(tr_calls *calls)
{
    static const tr_real_box thin[] = {{0.44, 0.1, 0.46, 0.9}};
    static const tr_real_box ceiling[] = {{0, 0.7, 0.4, 0.75}};
    tr_calls_add(calls, move_of(maps[1], 0, 1, 0.1, 0.1));
    for (int player = 1; player <= 2; player++) {
        add_moves_round(calls, maps[1], 0, player, in_middle[0]);
        add_moves_at_edges(calls, player);
        const tr_course_tank other = fleets[0][2 - player];
        tr_calls_add(calls, move_of(maps[1], 0, player, other.x + 0.02, other.y + 0.02));
    }
    add_moves_round(calls, maps[1], 1, 1, in_middle[0]);
    for (int map = 0; map < TR_COUNT_OF(maps); map++) {
        for (int wall = 0; wall < maps[map].count; wall++) {
            const tr_real_box box = maps[map].walls[wall];
            tr_calls_add(calls, move_of(maps[map], 1, 2, box.x0 + 0.02, box.y0 + 0.02));
        }
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                tr_calls_add(calls,
                             move_of(maps[map], 0, 1, 0.12 + column * 0.3, 0.16 + row * 0.26));
            }
        }
    }
    tr_call probe = move_of((wall_list)WALLS(thin), 0, 1, 0.4, 0.5);
    probe.probes = TR_FAULT_CORNERS;
    tr_calls_add(calls, probe);
    probe = move_of((wall_list)WALLS(ceiling), 0, 1, 0.1, 0.65);
    probe.probes = TR_FAULT_SUMS;
    tr_calls_add(calls, probe);
}

static void add_shot(tr_calls *calls, wall_list map, const tr_course_tank tanks[2], int player,
                     double angle, tr_textbook_fault probes)
{
    tr_calls_add(calls, (tr_call){TR_EX_SHOOT,
                                  {angle},
                                  0,
                                  player,
                                  {tanks[0], tanks[1]},
                                  map.walls,
                                  map.count,
                                  .probes = probes});
}

static void add_shots(tr_calls *calls)
{
    static const tr_real_box aside[] = {{0.8, 0.1, 0.9, 0.4}};
    static const tr_real_box between[] = {{0.3, 0.4, 0.7, 0.5}};
    static const tr_real_box behind[] = {{0.3, 0.8, 0.7, 0.9}, {0.1, 0.1, 0.2, 0.5}};
    static const tr_real_box all_round[] = {
        {0.3, 0.8, 0.7, 0.9}, {0.3, 0.4, 0.7, 0.5}, {0.7, 0.1, 0.8, 0.3}};
    static const tr_real_box thin[] = {{0.3, 0.402, 0.7, 0.407}};
    static const tr_real_box alongside[] = {{0.125, 0.75, 0.25, 0.875}};
    static const wall_list fields[] = {WALLS(aside), WALLS(between), WALLS(behind),
                                       WALLS(all_round)};
    static const tr_course_tank facing[] = {{0.4, 0.2, 0.1, 0.05}, {0.35, 0.6, 0.2, 0.1}};
    static const tr_course_tank abreast[] = {{0.6, 0.65, 0.1, 0.05}, {0.2, 0.6, 0.1, 0.2}};
    static const tr_course_tank far_apart[] = {{0, 0, 0.1, 0.05}, {0.85, 0.9, 0.1, 0.05}};
    static const tr_course_tank in_line[] = {{0.125, 0.125, 0.25, 0.125}, {0.25, 0.5, 0.25, 0.125}};
    static const tr_course_tank opening[] = {{0.1, 0.2, 0.1, 0.05}, {0.1, 0.9, 0.1, 0.05}};
    static const double angles[] = {0, 180, 90, -90, -12, 12, 22.5, 135, 200, 310};

    for (int field = 0; field < TR_COUNT_OF(fields); field++) {
        for (int i = 0; i < (field == 0 ? TR_COUNT_OF(angles) : 5); i++) {
            add_shot(calls, fields[field], facing, 1, angles[i], TR_NO_FAULT);
            add_shot(calls, fields[field], facing, 2, angles[i], TR_NO_FAULT);
        }
    }
    for (int player = 1; player <= 2; player++) {
        add_shot(calls, fields[0], abreast, player, player == 1 ? 90 : 253, TR_NO_FAULT);
        add_shot(calls, fields[0], abreast, player, player == 1 ? 80 : 270, TR_NO_FAULT);
        add_shot(calls, fields[0], far_apart, player, player == 1 ? -44 : 137, TR_NO_FAULT);
        for (int angle = -150; angle < 180; angle += 75) {
            add_shot(calls, maps[4], opening, player, angle, TR_NO_FAULT);
        }
    }
    add_shot(calls, (wall_list)WALLS(alongside), in_line, 1, 0, TR_NO_FAULT);
    add_shot(calls, (wall_list)WALLS(thin), facing, 1, 0, TR_FAULT_JUMPS);
    add_shot(calls, fields[0], facing, 1, 270, TR_FAULT_ROOF);
}

void tr_add_course_cases(tr_calls *calls, tr_exercise_id id)
{
    switch (id) {
    case TR_EX_FORMAT_COORD:
        for (int map = 1; map <= TR_COUNT_OF(maps); map++) {
            tr_calls_add(calls, on_map(id, maps[map % TR_COUNT_OF(maps)], 0, 0));
        }
        break;
    case TR_EX_MOVE_TANK:
        add_steps(calls);
        break;
    case TR_EX_SHOOT_RAYS:
        add_rays(calls);
        break;
    case TR_EX_VALIDATE_MOV:
        add_moves(calls);
        break;
    case TR_EX_SHOOT:
        add_shots(calls);
        break;
    default:
        add_points(calls, id);
    }
}
