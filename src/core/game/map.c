/* Putting a map together. */
#include "core/game/map.h"

#include "base/array.h"

#include <stdlib.h>

const char *const tr_colour_names[TR_COLOUR_COUNT] = {
    "default", "blue",  "red",  "green", "yellow",   "cyan",  "magenta", "orange",
    "purple",  "brown", "grey", "white", "dark-red", "brick", "olive",   "teal"};

const char *const tr_crate_names[TR_CRATE_KIND_COUNT] = {"speed",  "armour",  "range", "repair",
                                                         "shells", "credits", "random"};

tr_tank_plan tr_default_tank(int32_t player, tr_point position)
{
    return (tr_tank_plan){.player = player,
                          .hull = tr_box_at(position, 100, 50),
                          .step = 50,
                          .cannon_width = 10,
                          .cannon_length = 50};
}

tr_tank_plan tr_grid_tank(int32_t player, tr_point cell_corner)
{
    return (tr_tank_plan){.player = player,
                          .hull = tr_grown(tr_box_at(cell_corner, TR_UNIT, TR_UNIT), -100),
                          .step = TR_UNIT,
                          .cannon_width = 160,
                          .cannon_length = 600};
}

bool tr_map_add_wall(tr_map *map, tr_box box, tr_wall_style style)
{
    if (!TR_RESERVE(map->walls, map->wall_capacity, map->wall_count + 1) ||
        !TR_RESERVE(map->wall_styles, map->style_capacity, map->wall_count + 1)) {
        return false;
    }
    map->walls[map->wall_count] = box;
    map->wall_styles[map->wall_count++] = style;
    return true;
}

bool tr_map_add_crate(tr_map *map, tr_crate_plan crate)
{
    if (!TR_RESERVE(map->crates, map->crate_capacity, map->crate_count + 1)) {
        return false;
    }
    map->crates[map->crate_count++] = crate;
    return true;
}

tr_box tr_crate_box(const tr_map *map, tr_point lower_left)
{
    const tr_box hull = (map->tank_count > 0 ? map->tanks[0] : tr_default_tank(0, lower_left)).hull;
    const tr_length side = tr_min(hull.x1 - hull.x0, hull.y1 - hull.y0);
    return tr_box_at(lower_left, side, side);
}

bool tr_map_finish(tr_map *map)
{
    tr_arena_free(&map->arena);
    return tr_arena_init(&map->arena, map->width, map->height, map->walls, map->wall_count,
                         map->is_grid ? TR_UNIT : 0);
}

tr_map tr_map_without_lists(const tr_map *map)
{
    tr_map bare = *map;
    bare.walls = NULL;
    bare.wall_styles = NULL;
    bare.crates = NULL;
    bare.wall_count = bare.wall_capacity = bare.style_capacity = 0;
    bare.crate_count = bare.crate_capacity = 0;
    bare.arena = (tr_arena){0};
    return bare;
}

bool tr_map_copy(tr_map *copy, const tr_map *map)
{
    *copy = tr_map_without_lists(map);
    bool copied = true;
    for (int32_t i = 0; copied && i < map->wall_count; i++) {
        copied = tr_map_add_wall(copy, map->walls[i], map->wall_styles[i]);
    }
    for (int32_t i = 0; copied && i < map->crate_count; i++) {
        copied = tr_map_add_crate(copy, map->crates[i]);
    }
    if (copied && tr_map_finish(copy)) {
        return true;
    }
    tr_map_free(copy);
    return false;
}

void tr_map_free(tr_map *map)
{
    free(map->walls);
    free(map->wall_styles);
    free(map->crates);
    tr_arena_free(&map->arena);
    *map = (tr_map){0};
}

static int32_t count_tanks(const tr_map *map, int32_t player, int32_t end)
{
    int32_t count = 0;
    for (int32_t tank = 0; tank < end; tank++) {
        count += map->tanks[tank].player == player ? 1 : 0;
    }
    return count;
}

int32_t tr_team_size(const tr_map *map, int32_t player)
{
    return count_tanks(map, player, map->tank_count);
}

int32_t tr_count_players(const tr_map *map)
{
    int32_t count = 0;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        count += tr_team_size(map, player) > 0 ? 1 : 0;
    }
    return count;
}

int32_t tr_player_from(const tr_map *map, int32_t player)
{
    for (int i = 0; i < TR_MAX_PLAYERS && tr_team_size(map, player % TR_MAX_PLAYERS) == 0; i++) {
        player++;
    }
    return player % TR_MAX_PLAYERS;
}

int32_t tr_tank_number(const tr_map *map, int32_t tank)
{
    return count_tanks(map, map->tanks[tank].player, tank + 1);
}

int32_t tr_tank_numbered(const tr_map *map, int32_t player, int32_t number)
{
    int32_t seen = 0;
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        if (map->tanks[tank].player == player && ++seen == number) {
            return tank;
        }
    }
    return -1;
}

tr_length tr_share_of(const tr_map *map, int32_t share)
{
    return tr_max(1, (tr_length)((int64_t)tr_max(map->width, map->height) * share / TR_UNIT));
}
