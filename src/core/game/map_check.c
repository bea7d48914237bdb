/* Checking walls, tanks and barrels. */
#include "core/game/map_check.h"

#include <stdio.h>

#include "base/number.h"

typedef struct {
    char text[80];
} box_words;

static box_words describe(tr_box box)
{
    box_words words;
    /* TRANSLATORS: a box's two opposite corners. Messages put "from" or "within" before it. */
    snprintf(words.text, sizeof words.text, _("(%.12s, %.12s) to (%.12s, %.12s)"),
             tr_write_decimal(box.x0, 3, 0).text, tr_write_decimal(box.y0, 3, 0).text,
             tr_write_decimal(box.x1, 3, 0).text, tr_write_decimal(box.y1, 3, 0).text);
    return words;
}

tr_box tr_box_between(tr_point corner, tr_point opposite)
{
    return tr_bounding_box(tr_box_at(corner, 0, 0), tr_box_at(opposite, 0, 0));
}

bool tr_check_new_wall(const tr_map *map, tr_box wall, tr_error *error)
{
    if (map->wall_count >= TR_MAX_WALLS) {
        return TR_FAIL(error, 0, _("there are too many walls; the limit is 65,536"));
    }
    if (wall.x0 >= wall.x1 || wall.y0 >= wall.y1) {
        return TR_FAIL(error, 0,
                       wall.x0 >= wall.x1
                           ? _("the wall from %s has no area; make it at least 0.001 wide")
                           : _("the wall from %s has no area; make it at least 0.001 high"),
                       describe(wall).text);
    }
    return true;
}

bool tr_check_new_tank(const tr_map *map, int32_t player, tr_error *error)
{
    if (tr_team_size(map, player) >= TR_MAX_TEAM) {
        return TR_FAIL(error, 0, _("player %d has too many tanks; the limit is %d tanks a player"),
                       (int)player + 1, TR_MAX_TEAM);
    }
    return true;
}

static bool check_tank(const tr_map *map, int32_t tank, tr_error *error)
{
    const tr_box hull = map->tanks[tank].hull;
    const int player = (int)map->tanks[tank].player + 1;
    const tr_obstacle obstacle = tr_obstacle_in(&map->arena, hull);
    if (obstacle.kind == TR_EDGE) {
        return TR_FAIL(
            error, 0,
            _("player %d's tank, from %s, is partly or wholly outside the arena; keep it "
              "within %s"),
            player, describe(hull).text, describe(map->arena.bounds).text);
    }
    if (obstacle.kind == TR_WALL) {
        return TR_FAIL(error, 0,
                       _("player %d's tank, from %s, is inside the wall from %s; move one of them "
                         "(they may touch)"),
                       player, describe(hull).text, describe(map->walls[obstacle.index]).text);
    }
    for (int32_t other = 0; other < tank; other++) {
        if (tr_overlap(hull, map->tanks[other].hull)) {
            return TR_FAIL(error, 0,
                           _("player %d's tank, from %s, overlaps player %d's tank, from %s; move "
                             "one of them (they may touch)"),
                           player, describe(hull).text, (int)map->tanks[other].player + 1,
                           describe(map->tanks[other].hull).text);
        }
    }
    return true;
}

bool tr_check_tanks(const tr_map *map, int32_t *culprit, tr_error *error)
{
    for (*culprit = 0; *culprit < map->tank_count; ++*culprit) {
        if (!check_tank(map, *culprit, error)) {
            return false;
        }
    }
    return true;
}

bool tr_check_new_barrel(const tr_map *map, tr_error *error)
{
    return map->barrel_count < TR_MAX_BARRELS ||
           TR_FAIL(error, 0, _("there are too many barrels; the limit is %d"), TR_MAX_BARRELS);
}

static bool check_barrel(const tr_map *map, int32_t barrel, tr_error *error)
{
    const tr_box box = map->barrels[barrel];
    const tr_obstacle obstacle = tr_obstacle_in(&map->arena, box);
    if (obstacle.kind == TR_EDGE) {
        return TR_FAIL(
            error, 0,
            _("the barrel from %s is partly or wholly outside the arena; keep it within %s"),
            describe(box).text, describe(map->arena.bounds).text);
    }
    if (obstacle.kind == TR_WALL) {
        return TR_FAIL(
            error, 0,
            _("the barrel from %s is inside the wall from %s; move one of them (they may touch)"),
            describe(box).text, describe(map->walls[obstacle.index]).text);
    }
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        if (tr_overlap(box, map->tanks[tank].hull)) {
            return TR_FAIL(error, 0,
                           _("the barrel from %s overlaps player %d's tank; move one of them (they "
                             "may touch)"),
                           describe(box).text, (int)map->tanks[tank].player + 1);
        }
    }
    for (int32_t other = 0; other < barrel; other++) {
        if (tr_overlap(box, map->barrels[other])) {
            return TR_FAIL(error, 0,
                           _("the barrel from %s overlaps the barrel from %s; move one of them "
                             "(they may touch)"),
                           describe(box).text, describe(map->barrels[other]).text);
        }
    }
    return true;
}

bool tr_check_barrels(const tr_map *map, int32_t *culprit, tr_error *error)
{
    for (*culprit = 0; *culprit < map->barrel_count; ++*culprit) {
        if (!check_barrel(map, *culprit, error)) {
            return false;
        }
    }
    return true;
}
