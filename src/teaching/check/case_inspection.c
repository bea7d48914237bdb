/* The course's cases are played in textbook physics, and the geometry set's are tried as shapes. */
#include "teaching/check/case_inspection.h"

#include "core/game/start.h"

#include <math.h>
#include <string.h>

static tr_point point_of(double x, double y)
{
    return (tr_point){tr_rounded_length(x), tr_rounded_length(y)};
}

bool tr_can_inspect(tr_exercise_id id)
{
    return id != TR_EX_FORMAT_COORD && id != TR_EX_REBOUND && id != TR_EX_GRID_WALK &&
           id != TR_EX_CELLS_COVERED;
}

static void add_tank(tr_map *map, tr_course_tank tank, tr_length step)
{
    tr_tank_plan *plan = &map->tanks[map->tank_count];
    *plan = tr_default_tank(map->tank_count++, (tr_point){0, 0});
    plan->hull = tr_rounded_box(tr_hull_of(tank));
    plan->step = step;
}

/* Places the tanks, and gives the action that makes the call's test. */
static tr_action set_up_action(tr_map *map, const tr_call *call)
{
    const double *n = call->numbers;
    const tr_length step = tr_rounded_length(0.05);
    if (call->id == TR_EX_MOVE_TANK) {
        add_tank(map, (tr_course_tank){n[0], n[1], 0.1, 0.05}, tr_rounded_length(n[2]));
        return (tr_action){
            .kind = (tr_action_kind)(TR_UP + (int)strcspn("wasd", (char[]){call->key, 0}))};
    }
    if (call->id == TR_EX_SHOOT_RAYS) {
        add_tank(map, (tr_course_tank){n[0] - 0.05, n[1] - 0.05, 0.1, 0.05}, step);
        return (tr_action){TR_FIRE, .angle = (tr_angle)lround(n[2] * TR_DEGREE)};
    }
    if (call->id == TR_EX_SHOOT) {
        add_tank(map, call->tanks[0], step);
        add_tank(map, call->tanks[1], step);
        return (tr_action){TR_FIRE, .angle = (tr_angle)lround(n[0] * TR_DEGREE)};
    }
    /* The tank arrives from a side on which it was free, if there is one. */
    const tr_course_tank own = call->tanks[call->player - 1];
    add_tank(map, (tr_course_tank){n[0], n[1], own.width, own.height}, step);
    const tr_box there = map->tanks[0].hull;
    tr_action_kind kind = TR_UP;
    for (;; kind++) {
        map->tanks[0].hull = tr_shifted(there, tr_step_shift(kind, -step));
        if (kind == TR_RIGHT ||
            tr_obstacle_in(&map->arena, map->tanks[0].hull).kind == TR_NOTHING) {
            return (tr_action){.kind = kind};
        }
    }
}

static tr_inspection *inspect_course(tr_inspected_case *inspected, const tr_call *call)
{
    tr_map *map = &inspected->map;
    bool made = true;
    map->width = map->height = TR_UNIT;
    for (int i = 0; i < call->wall_count && strchr(tr_exercises[call->id].kinds, 'X') != NULL;
         i++) {
        made =
            made && tr_map_add_wall(map, tr_rounded_box(tr_walls_of(call)[i]), (tr_wall_style){0});
    }
    if (!made || !tr_map_finish(map)) {
        return NULL;
    }
    if (call->id >= TR_EX_IMPACT_FOUND && call->id <= TR_EX_VALIDATE_COORD) {
        return tr_inspect_point((tr_scene){.map = map},
                                point_of(call->numbers[0], call->numbers[1]));
    }
    const tr_action action = set_up_action(map, call);
    /* tr_setup_init would refuse a lone tank, or one inside a wall. */
    inspected->setup = (tr_setup){.map = map,
                                  .rules = tr_rules_of(TR_CLASSIC, TR_TEXTBOOK),
                                  .first_player = call->id == TR_EX_SHOOT ? call->player - 1 : 0};
    const tr_state before = tr_first_state(&inspected->setup);
    return tr_inspect(&before, action);
}

static tr_shape shape_of(const tr_call *call)
{
    const double *n = call->numbers;
    const tr_point at = point_of(n[0], n[1]);
    const tr_point size = point_of(n[2] - n[0], n[3] - n[1]);
    switch (call->id) {
    case TR_EX_BOXES_OVERLAP:
        return (tr_shape){TR_SHAPE_BOX, at, .size = size};
    case TR_EX_CIRCLE_BOX:
        return (tr_shape){TR_SHAPE_CIRCLE, at, .size = point_of(n[2], n[2])};
    case TR_EX_RAY_BOX:
        return (tr_shape){TR_SHAPE_RAY, at, .move = point_of(n[2], n[3])};
    case TR_EX_SWEEP_BOX:
        return (tr_shape){TR_SHAPE_SWEEP, at, size, .move = point_of(n[4], n[5])};
    case TR_EX_PUSH_OUT:
        return (tr_shape){TR_SHAPE_PUSH, at, .size = size};
    case TR_EX_TURNED_BOX:
        return (tr_shape){TR_SHAPE_TURNED, at, point_of(n[2], n[3]),
                          .angle = (tr_angle)lround(n[4] * TR_DEGREE)};
    default:
        return (tr_shape){.at = at};
    }
}

static bool is_length(const tr_call *call, int index)
{
    return call->id != TR_EX_TURNED_BOX || index != 4;
}

/* The least power of ten that keeps every digit; or less, if the case would not fit in an arena. */
static double scale_for(const tr_call *call)
{
    const double room = tr_in_units(TR_MAX_SIDE) / 5;
    double largest = 0;
    int power = 0;
    for (int i = 0; i < TR_MOST_NUMBERS; i++) {
        const double length = is_length(call, i) ? call->numbers[i] : 0;
        largest = fmax(largest, fabs(length));
        while (power < 9 && fabs(remainder(length * pow(10, power) * TR_UNIT, 1)) > 1e-4) {
            power++;
        }
    }
    while (power > -9 && largest * pow(10, power) > room) {
        power--;
    }
    return pow(10, power);
}

static tr_inspection *inspect_geometry(tr_inspected_case *inspected, const tr_call *given)
{
    tr_call scaled = *given;
    const tr_call *call = &scaled;
    inspected->scale = scale_for(given);
    for (int i = 0; i < TR_MOST_NUMBERS; i++) {
        scaled.numbers[i] *= is_length(given, i) ? inspected->scale : 1;
    }
    /* The box is the last argument. */
    int before_box = 0;
    for (const char *kind = tr_exercises[call->id].kinds; kind[1] != '\0'; kind++) {
        before_box += *kind == 'b' ? 4 : 1;
    }
    tr_shape shape = shape_of(call);
    const tr_box wall = tr_rounded_box(tr_box_from(call->numbers + before_box));
    const tr_box all = tr_bounding_box(wall, tr_box_of_shape(shape));
    const tr_point shift = {(tr_max(0, -all.x0) + TR_UNIT - 1) / TR_UNIT * TR_UNIT,
                            (tr_max(0, -all.y0) + TR_UNIT - 1) / TR_UNIT * TR_UNIT};
    shape.at = (tr_point){shape.at.x + shift.x, shape.at.y + shift.y};
    inspected->moved_by = tr_real_point_of(shift);

    tr_map *map = &inspected->map;
    map->width = tr_min(all.x1 + shift.x + 2 * TR_UNIT, TR_MAX_SIDE);
    map->height = tr_min(all.y1 + shift.y + 2 * TR_UNIT, TR_MAX_SIDE);
    if (!tr_map_add_wall(map, tr_shifted(wall, shift), (tr_wall_style){0}) || !tr_map_finish(map)) {
        return NULL;
    }
    const tr_scene scene = {.map = map};
    return call->id == TR_EX_POINT_IN_BOX ? tr_inspect_point(scene, shape.at)
                                          : tr_inspect_shape(scene, shape);
}

bool tr_inspect_case(tr_inspected_case *inspected, const tr_call *call)
{
    *inspected = (tr_inspected_case){.scale = 1};
    inspected->inspection = tr_exercises[call->id].set == TR_COURSE_SET
                                ? inspect_course(inspected, call)
                                : inspect_geometry(inspected, call);
    return inspected->inspection != NULL;
}

void tr_inspected_case_free(tr_inspected_case *inspected)
{
    tr_inspection_free(inspected->inspection);
    tr_map_free(&inspected->map);
}
