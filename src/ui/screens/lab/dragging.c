/*
 * The mouse in the lab. A wall or a tank that is dragged really moves at each step of the pointer,
 * so the ray is seen to change; yet the whole drag is one step to undo.
 */
#include <math.h>

#include "ui/screens/lab/parts.h"

/* The middle of the cell that the pointer is on. It may be outside the arena. */
static tr_real_point point_under(const lab_state *lab, keypress key)
{
    const view seen = lay_out_lab(lab).seen;
    return view_point(&seen, (tr_real_point){key.x + 0.5, 2 * key.y + 1});
}

static tr_point nearest_in_arena(const tr_map *map, tr_real_point point)
{
    return (tr_point){(tr_length)fmax(0, fmin(point.x * TR_UNIT, map->width - 1)),
                      (tr_length)fmax(0, fmin(point.y * TR_UNIT, map->height - 1))};
}

static tr_box box_around(tr_point point, tr_length across, tr_length up)
{
    return (tr_box){point.x - across, point.y - up, point.x + across + 1, point.y + up + 1};
}

/* What is at the middle of the pointer's cell; or else anywhere in it, since walls can be thin. */
static bool grab_piece(lab_state *lab, tr_point point)
{
    const tr_map *map = lab_map(lab);
    const tr_length half_column = (tr_length)(0.45 * TR_UNIT / lay_out_lab(lab).seen.scale);
    for (tr_length margin = 0; margin < 2; margin++) {
        const tr_box box = tr_intersection(
            map->arena.bounds, box_around(point, margin * half_column, 2 * margin * half_column));
        const int32_t tank = tr_map_tank_in(map, box, -1);
        const tr_obstacle wall = tr_obstacle_in(&map->arena, box);
        if (tank >= 0) {
            lab->tank = tank;
            lab->drag.kind = DRAG_TANK;
            lab->drag.first_box = map->tanks[tank].hull;
            return true;
        }
        if (wall.kind == TR_WALL) {
            lab->drag.wall = wall.index;
            lab->drag.kind = DRAG_WALL;
            lab->drag.first_box = map->walls[wall.index];
            return true;
        }
    }
    return false;
}

/* In whole steps of `pitch`, as far as leaves `low` to `high` within the arena's `side`. */
static tr_length snapped(double distance, tr_length pitch, tr_length low, tr_length high,
                         tr_length side)
{
    const tr_length least = tr_min(0, -low) / pitch;
    const tr_length most = tr_max(0, side - high) / pitch;
    return (tr_length)fmax(least, fmin(most, round(distance * TR_UNIT / pitch))) * pitch;
}

/* Each move undoes the one before. If the piece cannot go there, it keeps its last good place. */
static void move_by_edit(lab_state *lab, tr_box box, bool is_back_at_start)
{
    mouse_drag *drag = &lab->drag;
    const bool had_edited = drag->has_edited && tr_workbench_undo(&lab->bench);
    const tr_edit edit = drag->kind == DRAG_WALL ? (tr_edit){TR_MOVE_WALL, box, .wall = drag->wall}
                                                 : (tr_edit){TR_MOVE_TANK, box, .tank = lab->tank};
    tr_error error;
    if (is_back_at_start) {
        drag->has_edited = false;
    } else if (tr_workbench_edit(&lab->bench, edit, &error)) {
        /* On a huge map the version before may have been forgotten, and then the drag must end. */
        drag->has_edited = true;
        drag->kind = lab->bench.current > 0 ? drag->kind : DRAG_NOTHING;
    } else {
        lab_complain(lab, &error);
        drag->has_edited = had_edited && tr_workbench_redo(&lab->bench);
    }
}

static void move_piece(lab_state *lab, tr_real_point to)
{
    const tr_map *map = lab_map(lab);
    const mouse_drag *drag = &lab->drag;
    const tr_box first = drag->first_box;
    const tr_length pitch = lab->build.pitch;
    const tr_point shift = {snapped(to.x - drag->from.x, pitch, first.x0, first.x1, map->width),
                            snapped(to.y - drag->from.y, pitch, first.y0, first.y1, map->height)};
    const tr_box box = tr_shifted(first, shift);
    tr_error error;
    if (drag->kind == DRAG_WALL || lab->is_building) {
        move_by_edit(lab, box, shift.x == 0 && shift.y == 0);
    } else if (tr_check_room(map, box, lab->tank, &error)) {
        place_tank(lab, box, map->tanks[lab->tank].cannon);
    } else {
        lab_complain(lab, &error);
    }
}

static void aim_at(lab_state *lab, tr_real_point point)
{
    const tr_real_point start = lab->study.start;
    const double degrees = atan2(start.x - point.x, point.y - start.y) * 180 / acos(-1);
    place_tank(lab, lab_map(lab)->tanks[lab->tank].hull, (tr_angle)lround(degrees) * TR_DEGREE);
}

static void press(lab_state *lab, keypress key)
{
    const tr_real_point point = point_under(lab, key);
    const tr_point within = nearest_in_arena(lab_map(lab), point);
    const builder *build = &lab->build;
    lab->drag = (mouse_drag){.from = point, .focus = lab_focus(lab)};
    const bool tool_wants_it = lab->is_building && (build->tool == TOOL_ERASE || build->is_holding);
    if (!tool_wants_it && grab_piece(lab, within)) {
        return;
    }
    lab->drag.kind = lab->is_building ? DRAG_TOOL : DRAG_AIM;
    if (!lab->is_building) {
        aim_at(lab, point);
        return;
    }
    lab->build.cursor = within;
    lab_refresh(lab);
    /* A box starts here, and ends where the button is let go. */
    if (build->tool <= TOOL_ERASE && !build->is_holding) {
        use_tool(lab);
    }
}

static void follow(lab_state *lab, tr_real_point point)
{
    if (lab->drag.kind == DRAG_AIM) {
        aim_at(lab, point);
    } else if (lab->drag.kind != DRAG_TOOL) {
        move_piece(lab, point);
    }
    if (lab->is_building) {
        lab->build.cursor = nearest_in_arena(lab_map(lab), point);
    }
}

bool use_mouse(lab_state *lab, keypress key)
{
    const drag_kind kind = lab->drag.kind;
    if (key.code == INPUT_DRAG && kind != DRAG_NOTHING) {
        follow(lab, point_under(lab, key));
        return true;
    }
    /* A key ends a drag too, since it may change the map beneath it. */
    lab->drag.kind = DRAG_NOTHING;
    if (key.code == INPUT_RELEASE && kind == DRAG_TOOL) {
        use_tool(lab);
    } else if (key.code == INPUT_CLICK && tab_at(key.x, key.y) >= 0) {
        open_tab(lab, tab_at(key.x, key.y));
    } else if (key.code == INPUT_CLICK) {
        press(lab, key);
    }
    return key.code == INPUT_CLICK || key.code == INPUT_DRAG || key.code == INPUT_RELEASE;
}
