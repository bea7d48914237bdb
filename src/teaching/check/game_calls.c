/* Which calls an action or a place comes to. */
#include "teaching/check/game_calls.h"

#include <math.h>

enum {
    PIECES_OF_PATH = 32
};

/* Lengths are divided by this. */
static double scale_for(tr_exercise_id id, const tr_arena *arena)
{
    return tr_exercises[id].set == TR_COURSE_SET ? tr_longer_side(arena) : 1;
}

static tr_real_box scaled(tr_box box, double scale)
{
    return (tr_real_box){box.x0 / scale, box.y0 / scale, box.x1 / scale, box.y1 / scale};
}

static tr_course_tank tank_of(tr_box hull, double scale)
{
    return (tr_course_tank){hull.x0 / scale, hull.y0 / scale, (hull.x1 - hull.x0) / scale,
                            (hull.y1 - hull.y0) / scale};
}

static void add_wall(tr_call_walls *walls, tr_real_box box)
{
    for (int i = 0; i < walls->count; i++) {
        const tr_real_box kept = walls->boxes[i];
        if (kept.x0 == box.x0 && kept.y0 == box.y0 && kept.x1 == box.x1 && kept.y1 == box.y1) {
            return;
        }
    }
    if (walls->count < TR_MOST_CALL_WALLS) {
        walls->boxes[walls->count++] = box;
    }
}

static void add_walls_in(tr_call_walls *walls, const tr_arena *arena, tr_box region, double scale)
{
    for (tr_nearby near = tr_walls_near(arena, region); tr_next_wall(&near);) {
        if (tr_overlap(arena->walls[near.wall], region)) {
            add_wall(walls, scaled(arena->walls[near.wall], scale));
        }
    }
}

static void begin_walls(tr_call_walls *walls, tr_exercise_id id, const tr_arena *arena,
                        bool with_all)
{
    const double scale = scale_for(id, arena);
    const tr_real_box bounds = scaled(arena->bounds, scale);
    walls->count = 0;
    for (int32_t i = 0; with_all && i < arena->wall_count; i++) {
        add_wall(walls, scaled(arena->walls[i], scale));
    }
    /* A wall fills what an oblong arena leaves of the square. */
    if (tr_exercises[id].set == TR_COURSE_SET && bounds.x1 != bounds.y1) {
        walls->boxes[walls->count++] = bounds.x1 < bounds.y1 ? (tr_real_box){bounds.x1, -1, 2, 2}
                                                             : (tr_real_box){-1, bounds.y1, 2, 2};
    }
}

static void add_for_each_wall(tr_calls *calls, const tr_call_walls *walls, tr_call call, int box_at)
{
    for (int i = 0; i < walls->count; i++) {
        const tr_real_box box = walls->boxes[i];
        call.numbers[box_at] = box.x0;
        call.numbers[box_at + 1] = box.y0;
        call.numbers[box_at + 2] = box.x1;
        call.numbers[box_at + 3] = box.y1;
        tr_calls_add(calls, call);
    }
}

static bool is_small(const tr_arena *arena)
{
    return arena->wall_count <= TR_FEW_WALLS;
}

void tr_add_place_calls(tr_calls *calls, tr_call_walls *walls, tr_exercise_id id,
                        const tr_arena *arena, tr_box hull)
{
    const double scale = scale_for(id, arena);
    const tr_real_box box = scaled(hull, scale);
    const tr_course_tank tank = tank_of(hull, scale);
    begin_walls(walls, id, arena, is_small(arena));
    add_walls_in(walls, arena, tr_grown(hull, 1), scale);
    tr_call call = {id, .player = 1, .tanks = {tank, {2, 2, 0.1, 0.05}}, .walls = walls->boxes,
                    .wall_count = walls->count};
    if (id == TR_EX_BOXES_OVERLAP) {
        add_for_each_wall(calls, walls, (tr_call){id, .numbers = {box.x0, box.y0, box.x1, box.y1}},
                          4);
        return;
    }
    for (int corner = 0; corner < (id == TR_EX_VALIDATE_MOV ? 1 : 4); corner++) {
        call.numbers[0] = corner % 2 == 0 ? box.x0 : box.x1;
        call.numbers[1] = corner < 2 ? box.y0 : box.y1;
        if (id == TR_EX_POINT_IN_BOX) {
            add_for_each_wall(calls, walls, call, 2);
        } else {
            tr_calls_add(calls, call);
        }
    }
}

static void add_step_calls(tr_calls *calls, tr_call_walls *walls, tr_exercise_id id,
                           const tr_state *before, const tr_outcome *outcome)
{
    const tr_arena *arena = tr_standing_walls(before->walls);
    const tr_box hull = before->tanks[outcome->tank].hull;
    const tr_length step = before->setup->map->tanks[outcome->tank].step;
    const tr_point shift = tr_step_shift(outcome->action.kind, step);
    const tr_box moved = tr_shifted(hull, shift);
    switch (id) {
    case TR_EX_MOVE_TANK:
        /* After knockback a tank may stand between hundredths, which may round either way. */
        if (hull.x0 % 10 == 0 && hull.y0 % 10 == 0) {
            tr_calls_add(calls,
                         (tr_call){id,
                                   {tr_in_units(hull.x0), tr_in_units(hull.y0), tr_in_units(step)},
                                   .key = "wasd"[outcome->action.kind - TR_UP]});
        }
        break;
    case TR_EX_SWEEP_BOX:
        begin_walls(walls, id, arena, is_small(arena));
        add_walls_in(walls, arena, tr_grown(tr_bounding_box(hull, moved), 1), 1);
        add_for_each_wall(
            calls, walls,
            (tr_call){id, .numbers = {hull.x0, hull.y0, hull.x1, hull.y1, shift.x, shift.y}}, 6);
        break;
    case TR_EX_IMPACT_FOUND:
    case TR_EX_OUT_OF_BOUNDS:
    case TR_EX_VALIDATE_COORD:
    case TR_EX_VALIDATE_MOV:
    case TR_EX_POINT_IN_BOX:
    case TR_EX_BOXES_OVERLAP:
        tr_add_place_calls(calls, walls, id, arena, moved);
        break;
    default:
        break;
    }
}

/* The course's shoot knows one enemy: the one nearest to where the shot ended. */
static tr_box enemy_near(const tr_state *state, int32_t player, tr_real_point end)
{
    tr_box nearest = {0};
    double least = HUGE_VAL;
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        const tr_box hull = state->tanks[tank].hull;
        const double distance = tr_distance_between(tr_real_point_of(tr_centre(hull)), end);
        if (tr_player_of(state, tank) != player && state->tanks[tank].armour > 0 &&
            distance < least) {
            least = distance;
            nearest = hull;
        }
    }
    return nearest;
}

void tr_add_shot_calls(tr_calls *calls, tr_call_walls *walls, tr_exercise_id id,
                       const tr_arena *arena, const tr_asked_shot *shot)
{
    const double scale = scale_for(id, arena);
    const tr_box hull = shot->hull;
    const tr_point start = tr_rounded_point(shot->start);
    const tr_point end = tr_rounded_point(shot->end);
    const double angle = (double)shot->angle / TR_DEGREE;
    const tr_length margin = tr_longer_side(arena) / PIECES_OF_PATH + 1;
    begin_walls(walls, id, arena, is_small(arena));
    for (int piece = PIECES_OF_PATH; piece >= 0; piece--) {
        const tr_point on = {start.x + (end.x - start.x) * piece / PIECES_OF_PATH,
                             start.y + (end.y - start.y) * piece / PIECES_OF_PATH};
        add_walls_in(walls, arena, tr_grown(tr_box_at(on, 0, 0), margin), scale);
    }
    if (id == TR_EX_SHOOT_RAYS) {
        tr_calls_add(calls, (tr_call){id, .numbers = {start.x / scale, start.y / scale, angle}});
    } else if (id == TR_EX_SHOOT) {
        tr_call call = {id,
                        {angle},
                        .player = shot->player == 0 ? 1 : 2,
                        .walls = walls->boxes,
                        .wall_count = walls->count};
        call.tanks[call.player - 1] = tank_of(hull, scale);
        call.tanks[2 - call.player] = tank_of(shot->enemy, scale);
        tr_calls_add(calls, call);
    } else if (id == TR_EX_RAY_BOX || id == TR_EX_CIRCLE_BOX) {
        const tr_vector way = tr_direction(shot->angle);
        const tr_call ray = {id, .numbers = {start.x, start.y, round(way.x * 1e3 / TR_SINE_SCALE),
                                             round(way.y * 1e3 / TR_SINE_SCALE)}};
        const tr_call burst = {id, .numbers = {end.x, end.y, hull.x1 - hull.x0}};
        walls->boxes[walls->count < TR_MOST_CALL_WALLS ? walls->count++ : 0] =
            scaled(shot->enemy, 1);
        add_for_each_wall(calls, walls, id == TR_EX_RAY_BOX ? ray : burst,
                          id == TR_EX_RAY_BOX ? 4 : 3);
    }
}

void tr_add_action_calls(tr_calls *calls, tr_call_walls *walls, tr_exercise_id id,
                         const tr_state *before, const tr_outcome *outcome)
{
    const tr_action_kind kind = outcome->action.kind;
    if (outcome->result != TR_REFUSED && tr_is_step(kind)) {
        add_step_calls(calls, walls, id, before, outcome);
    } else if (outcome->path_count >= 2 && (kind == TR_LOB) == (id == TR_EX_CIRCLE_BOX)) {
        const tr_asked_shot shot = {outcome->player,
                                    before->tanks[outcome->tank].hull,
                                    enemy_near(before, outcome->player, outcome->path[1]),
                                    outcome->path[0],
                                    outcome->path[1],
                                    outcome->action.angle};
        tr_add_shot_calls(calls, walls, id, tr_standing_walls(before->walls), &shot);
    }
}
