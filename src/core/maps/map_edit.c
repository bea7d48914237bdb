/* Every edit copies the walls and crates that it keeps into a new map, and adds its own. */
#include "core/maps/map_edit.h"

#include <string.h>

#include "core/game/map_check.h"

int32_t tr_map_tank_in(const tr_map *map, tr_box box, int32_t except)
{
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        if (tank != except && tr_overlap(map->tanks[tank].hull, box)) {
            return tank;
        }
    }
    return -1;
}

tr_tank_plan tr_tank_after(const tr_map *map, tr_edit edit)
{
    const tr_point corner = tr_corner(edit.box, 0);
    const bool is_new = edit.kind == TR_ADD_TANK;
    tr_tank_plan tank = is_new ? tr_default_tank(edit.player, corner) : map->tanks[edit.tank];
    if (map->is_grid) {
        return tr_grid_tank(tank.player, corner);
    }
    const tr_tank_plan model = is_new && map->tank_count > 0 ? map->tanks[0] : tank;
    tank.hull = tr_box_at(corner, model.hull.x1 - model.hull.x0, model.hull.y1 - model.hull.y0);
    tank.step = model.step;
    tank.cannon_width = model.cannon_width;
    tank.cannon_length = model.cannon_length;
    return tank;
}

static tr_box new_crate_box(const tr_map *map, tr_box cursor)
{
    const tr_point corner = tr_corner(cursor, 0);
    return map->is_grid ? tr_grid_tank(0, corner).hull : tr_crate_box(map, corner);
}

bool tr_check_room(const tr_map *map, tr_box box, int32_t except, tr_error *error)
{
    const tr_obstacle_kind obstacle = tr_obstacle_in(&map->arena, box).kind;
    if (obstacle != TR_NOTHING) {
        return TR_FAIL(error, 0, "%s",
                       obstacle == TR_EDGE ? _("there is no room: the arena's edge is in the way")
                                           : _("there is no room: a wall is in the way"));
    }
    return tr_map_tank_in(map, box, except) < 0 ||
           TR_FAIL(error, 0, _("there is no room: a tank is in the way"));
}

static bool holds_anything(const tr_map *map, tr_box box)
{
    bool found =
        tr_obstacle_in(&map->arena, box).kind == TR_WALL || tr_map_tank_in(map, box, -1) >= 0;
    for (int32_t crate = 0; crate < map->crate_count && !found; crate++) {
        found = tr_overlap(map->crates[crate].box, box);
    }
    for (int32_t barrel = 0; barrel < map->barrel_count && !found; barrel++) {
        found = tr_overlap(map->barrels[barrel], box);
    }
    return found;
}

static bool is_within(tr_box box, tr_box bounds)
{
    return tr_inside_or_on(tr_corner(box, 0), bounds) && tr_inside_or_on(tr_corner(box, 3), bounds);
}

static bool check_size(const tr_map *map, tr_box bounds, tr_error *error)
{
    const tr_length most = map->is_grid ? TR_MAX_GRID_SIDE * TR_UNIT : TR_MAX_SIDE;
    if (tr_min(bounds.x1, bounds.y1) <= 0 || tr_max(bounds.x1, bounds.y1) > most) {
        return TR_FAIL(error, 0, _("a side must be more than 0, and at most %d"),
                       (int)most / TR_UNIT);
    }
    if (map->is_grid && (bounds.x1 % TR_UNIT != 0 || bounds.y1 % TR_UNIT != 0)) {
        return TR_FAIL(error, 0, _("a grid's sides must be whole numbers"));
    }
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        if (!is_within(map->tanks[tank].hull, bounds)) {
            return TR_FAIL(error, 0, _("a tank would be left outside; move it or erase it first"));
        }
    }
    return true;
}

static bool check_edit(const tr_map *map, tr_edit edit, tr_error *error)
{
    switch (edit.kind) {
    case TR_BUILD_WALL:
        return tr_map_tank_in(map, edit.box, -1) < 0 ||
               TR_FAIL(error, 0, _("a tank is in the way; move it or erase it first"));
    case TR_MOVE_WALL:
        if (map->is_grid) {
            return tr_check_room(map, edit.box, -1, error);
        }
        return tr_map_tank_in(map, edit.box, -1) < 0 ||
               TR_FAIL(error, 0, _("there is no room: a tank is in the way"));
    case TR_ERASE:
        return holds_anything(map, edit.box) ||
               TR_FAIL(error, 0, _("there is nothing here to erase"));
    case TR_ADD_TANK:
        return tr_check_new_tank(map, edit.player, error) &&
               tr_check_room(map, tr_tank_after(map, edit).hull, -1, error);
    case TR_MOVE_TANK:
        return tr_check_room(map, tr_tank_after(map, edit).hull, edit.tank, error);
    case TR_ADD_CRATE:
        return tr_check_room(map, new_crate_box(map, edit.box), -1, error);
    case TR_ADD_BARREL:
        return tr_check_new_barrel(map, error) &&
               tr_check_room(map, new_crate_box(map, edit.box), -1, error);
    default:
        return check_size(map, edit.box, error);
    }
}

static bool add_wall(tr_map *map, tr_box box, tr_wall_style style, tr_error *error)
{
    return tr_check_new_wall(map, box, error) &&
           (tr_map_add_wall(map, box, style) || TR_OUT_OF_MEMORY(error));
}

/*
 * Adds what is left of a wall with a hole cut in it:     +---------------+
 *                                                        |     above     |
 *                                                        +----+-----+----+
 *                                                        |left| hole|right
 *                                                        +----+-----+----+
 *                                                        |     below     |
 *                                                        +---------------+
 */
static bool add_remains(tr_map *map, tr_box wall, tr_wall_style style, tr_box hole, tr_error *error)
{
    const tr_length low = tr_max(wall.y0, hole.y0);
    const tr_length high = tr_min(wall.y1, hole.y1);
    const tr_box pieces[] = {{wall.x0, high, wall.x1, wall.y1},
                             {wall.x0, low, hole.x0, high},
                             {hole.x1, low, wall.x1, high},
                             {wall.x0, wall.y0, wall.x1, low}};
    for (int i = 0; i < 4; i++) {
        const tr_box piece = pieces[i];
        const bool counts = piece.x0 < piece.x1 && piece.y0 < piece.y1 &&
                            tr_overlap(piece, (tr_box){0, 0, map->width, map->height});
        if (counts && !add_wall(map, piece, style, error)) {
            return false;
        }
    }
    return true;
}

static bool edit_wall_list(const tr_map *map, tr_edit edit, tr_map *edited, tr_error *error)
{
    const bool builds = edit.kind == TR_BUILD_WALL;
    bool added = true;
    for (int32_t i = 0; added && i < map->wall_count; i++) {
        const tr_box wall = edit.kind == TR_MOVE_WALL && i == edit.wall ? edit.box : map->walls[i];
        const bool is_gone = (builds && is_within(wall, edit.box)) ||
                             (edit.kind == TR_RESIZE && !tr_overlap(wall, edit.box));
        if (edit.kind == TR_ERASE && tr_overlap(wall, edit.box)) {
            added = add_remains(edited, wall, map->wall_styles[i], edit.box, error);
        } else if (!is_gone) {
            added = add_wall(edited, wall, map->wall_styles[i], error);
        }
    }
    return added && (!builds || add_wall(edited, edit.box, edit.style, error));
}

/* A grid's walls must stay single cells in reading order, so this goes through the cells so. */
static bool edit_grid(const tr_map *map, tr_edit edit, tr_map *edited, tr_error *error)
{
    bool added = true;
    for (tr_length y = edited->height - TR_UNIT; added && y >= 0; y -= TR_UNIT) {
        for (tr_length x = 0; added && x < edited->width; x += TR_UNIT) {
            const tr_box cell = tr_box_at((tr_point){x, y}, TR_UNIT, TR_UNIT);
            const tr_obstacle old = tr_obstacle_in(&map->arena, cell);
            const bool is_chosen = tr_overlap(cell, edit.box);
            const bool is_cleared = edit.kind == TR_MOVE_WALL ? old.index == edit.wall
                                                              : is_chosen && edit.kind == TR_ERASE;
            if (is_chosen && edit.kind == TR_BUILD_WALL) {
                added = add_wall(edited, cell, edit.style, error);
            } else if (is_chosen && edit.kind == TR_MOVE_WALL) {
                added = add_wall(edited, cell, map->wall_styles[edit.wall], error);
            } else if (old.kind == TR_WALL && !is_cleared) {
                added = add_wall(edited, cell, map->wall_styles[old.index], error);
            }
        }
    }
    return added;
}

/* A crate or a barrel gives way to whatever is put in its place. */
static bool outlasts(const tr_map *map, tr_edit edit, tr_box box)
{
    switch (edit.kind) {
    case TR_ADD_TANK:
    case TR_MOVE_TANK:
        return !tr_overlap(box, tr_tank_after(map, edit).hull);
    case TR_ADD_CRATE:
    case TR_ADD_BARREL:
        return !tr_overlap(box, new_crate_box(map, edit.box));
    case TR_RESIZE:
        return is_within(box, edit.box);
    default:
        return !tr_overlap(box, edit.box);
    }
}

static bool edit_crates(const tr_map *map, tr_edit edit, tr_map *edited)
{
    for (int32_t i = 0; i < map->crate_count; i++) {
        if (outlasts(map, edit, map->crates[i].box) && !tr_map_add_crate(edited, map->crates[i])) {
            return false;
        }
    }
    return edit.kind != TR_ADD_CRATE ||
           tr_map_add_crate(edited, (tr_crate_plan){edit.crate, new_crate_box(map, edit.box)});
}

/* A grid's file lists barrels from the top left, and their order decides ties. */
static void add_barrel(tr_map *map, tr_box box)
{
    int32_t at = map->barrel_count++;
    for (; map->is_grid && at > 0; at--) {
        const tr_box last = map->barrels[at - 1];
        if (last.y0 != box.y0 ? last.y0 > box.y0 : last.x0 < box.x0) {
            break;
        }
        map->barrels[at] = last;
    }
    map->barrels[at] = box;
}

/* A barrel's size follows the first tank's, so after any edit one may no longer fit, and goes. */
static void edit_barrels(const tr_map *map, tr_edit edit, tr_map *edited)
{
    edited->barrel_count = 0;
    for (int32_t i = 0; i < map->barrel_count; i++) {
        const tr_box box = map->barrels[i];
        if (outlasts(map, edit, box)) {
            add_barrel(edited, map->is_grid ? box : tr_crate_box(edited, tr_corner(box, 0)));
        }
    }
    if (edit.kind == TR_ADD_BARREL) {
        add_barrel(edited, new_crate_box(map, edit.box));
    }
    tr_error ignored;
    for (int32_t misfit = 0; !tr_check_barrels(edited, &misfit, &ignored);) {
        edited->barrel_count--;
        memmove(&edited->barrels[misfit], &edited->barrels[misfit + 1],
                (size_t)(edited->barrel_count - misfit) * sizeof(tr_box));
    }
}

static void edit_tanks(const tr_map *map, tr_edit edit, tr_map *edited)
{
    edited->tank_count = 0;
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        if (edit.kind != TR_ERASE || !tr_overlap(map->tanks[tank].hull, edit.box)) {
            edited->tanks[edited->tank_count++] = map->tanks[tank];
        }
    }
    if (edit.kind == TR_ADD_TANK) {
        edited->tanks[edited->tank_count++] = tr_tank_after(map, edit);
    } else if (edit.kind == TR_MOVE_TANK) {
        edited->tanks[edit.tank] = tr_tank_after(map, edit);
    }
}

bool tr_edit_map(const tr_map *map, tr_edit edit, tr_map *edited, tr_error *error)
{
    if (!check_edit(map, edit, error)) {
        return false;
    }
    *edited = tr_map_without_lists(map);
    edited->note[0] = '\0';
    if (edit.kind == TR_RESIZE) {
        edited->width = edit.box.x1;
        edited->height = edit.box.y1;
    }
    edit_tanks(map, edit, edited);
    const bool made =
        (map->is_grid ? edit_grid : edit_wall_list)(map, edit, edited, error) &&
        ((edit_crates(map, edit, edited) && tr_map_finish(edited)) || TR_OUT_OF_MEMORY(error));
    if (made) {
        edit_barrels(map, edit, edited);
    } else {
        tr_map_free(edited);
    }
    return made;
}
