/* `cast`: one ray against a map's walls, by any of three methods. */

#include "base/json_writer.h"
#include "base/number.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "core/collision/cast.h"
#include "core/collision/surface.h"
#include "core/collision/textbook.h"
#include "system/store/map_files.h"
#include "teaching/explain/narrate.h"

enum {
    USUAL_STEPS_ACROSS = 100, /* as in textbook physics */
    MOST_STEPS = 10000000,
    MOST_WALL_TESTS = 100000000,
    DECIMALS = 6,
};

typedef struct {
    tr_obstacle obstacle;
    tr_real_point point;
    double distance;
    int32_t steps; /* for the stepped method */
} ray_end;

/* All the walls that touch the end point tie, and the first in the map's order wins. */
static tr_obstacle first_wall_at(const tr_arena *arena, const tr_ray *ray, tr_hit hit)
{
    const tr_box around = tr_pixels_around(ray, hit.time);
    for (tr_nearby near = tr_walls_near(arena, around); tr_next_wall(&near);) {
        if (tr_overlap(around, arena->walls[near.wall])) {
            hit.obstacle.index = tr_min(hit.obstacle.index, near.wall);
        }
    }
    return hit.obstacle;
}

static ray_end cast_exactly(const tr_arena *arena, tr_point from, const arguments *line)
{
    const tr_ray ray = tr_ray_from(from, tr_direction(line->angle));
    const tr_hit hit = line->method == CAST_GRID ? tr_cast_through_grid(arena, &ray, NULL)
                                                 : tr_cast_at_every_wall(arena, &ray, NULL);
    return (ray_end){hit.obstacle.kind == TR_WALL ? first_wall_at(arena, &ray, hit) : hit.obstacle,
                     tr_real_point_at(&ray, hit.time), tr_distance_at(&ray, hit.time), 0};
}

static ray_end cast_in_steps(const tr_arena *arena, tr_point from, const arguments *line)
{
    const double usual = tr_in_units(tr_longer_side(arena)) / USUAL_STEPS_ACROSS;
    const int32_t walls_a_step = 1 + tr_cost_of_cast(arena) / (arena->columns + arena->rows);
    const tr_stepped_ray ray = {.start = tr_real_point_of(from),
                                .angle = line->angle,
                                .stride = has_flag(line, FLAG_STEP) ? line->step : usual,
                                .most_steps = tr_min(MOST_STEPS, MOST_WALL_TESTS / walls_a_step)};
    const tr_stepped_hit hit = tr_cast_in_steps(arena, &ray, NULL);
    return (ray_end){hit.obstacle, hit.point, hit.steps * ray.stride, hit.steps};
}

static bool find_start(const tr_map *map, const arguments *line, tr_point *from, tr_error *error)
{
    const int32_t tank = tr_tank_numbered(map, 0, 1);
    if (!has_flag(line, FLAG_FROM) && tank < 0) {
        return TR_FAIL(error, 0, _("player 1 has no tank to cast from; give --from X,Y"));
    }
    *from = has_flag(line, FLAG_FROM) ? line->from : tr_centre(map->tanks[tank].hull);
    const tr_phrase place = tr_name_real_point(tr_real_point_of(*from));
    if (!tr_inside_or_on(*from, map->arena.bounds)) {
        return TR_FAIL(error, 0, _("%s is outside the arena; start within (0, 0) to %s"),
                       place.text,
                       tr_name_real_point(tr_real_point_of(tr_corner(map->arena.bounds, 3))).text);
    }
    return !tr_is_walled_in(&map->arena, *from) ||
           TR_FAIL(error, 0, _("%s is inside a wall; start the ray on the floor"), place.text);
}

static void add_json(tr_text *text, const tr_map *map, const ray_end *end, bool stepped)
{
    const bool met_wall = end->obstacle.kind == TR_WALL;
    tr_json_begin_object(text, NULL);
    tr_json_put_digits(text, "x", tr_write_rounded(end->point.x, DECIMALS, 0));
    tr_json_put_digits(text, "y", tr_write_rounded(end->point.y, DECIMALS, 0));
    tr_json_put_digits(text, "distance", tr_write_rounded(end->distance, DECIMALS, 0));
    if (met_wall) {
        tr_json_put_int(text, "wall", end->obstacle.index + 1);
    } else {
        tr_json_put_null(text, "wall");
    }
    if (map->is_grid && met_wall) {
        const tr_box wall = map->walls[end->obstacle.index];
        tr_json_begin_array(text, "cell");
        tr_json_put_int(text, NULL, wall.x0 / TR_UNIT);
        tr_json_put_int(text, NULL, (map->height - wall.y1) / TR_UNIT);
        tr_json_end_array(text);
    } else if (map->is_grid) {
        tr_json_put_null(text, "cell");
    }
    if (stepped) {
        tr_json_put_int(text, "steps", end->steps);
    }
    tr_json_end_object(text);
    tr_text_add(text, "\n");
}

static void add_sentences(tr_text *text, const tr_map *map, tr_point from, const ray_end *end,
                          bool stepped)
{
    /* TRANSLATORS: The second %s is the subject: a name such as "wall 3". */
    tr_text_printf(text, _("From %s the ray flies until %s stops it at %s, a distance of %s."),
                   tr_name_real_point(tr_real_point_of(from)).text,
                   tr_name_obstacle(map, end->obstacle).text, tr_name_real_point(end->point).text,
                   tr_write_rounded(end->distance, 4, 0).text);
    if (stepped) {
        tr_text_add(text, " ");
        tr_text_printf(text, P_("It takes %d step.", "It takes %d steps.", end->steps),
                       (int)end->steps);
    }
    tr_text_add(text, "\n");
}

static int cast_on(const tr_map *map, const arguments *line)
{
    const bool stepped = line->method == CAST_STEP || has_flag(line, FLAG_STEP);
    tr_point from;
    tr_error error;
    if (!find_start(map, line, &from, &error)) {
        return report_error(line->operand, &error);
    }
    const ray_end end = (stepped ? cast_in_steps : cast_exactly)(&map->arena, from, line);
    if (end.obstacle.kind == TR_NOTHING) {
        return usage_error(line,
                           P_("the ray met nothing in %d step; give a longer --step",
                              "the ray met nothing in %d steps; give a longer --step", end.steps),
                           (int)end.steps);
    }
    tr_text text = {0};
    if (has_flag(line, FLAG_JSON)) {
        add_json(&text, map, &end, stepped);
    } else {
        add_sentences(&text, map, from, &end, stepped);
    }
    return print_and_free(&text);
}

static int cast(const arguments *line)
{
    if (has_flag(line, FLAG_STEP) && has_flag(line, FLAG_METHOD) && line->method != CAST_STEP) {
        return usage_error(line, _("--step goes only with --method step"));
    }
    tr_map map;
    tr_error error;
    if (!load_map_for_walls(line->operand, line->options.seed, &map, &error)) {
        return report_error(line->operand, &error);
    }
    report_import(line->operand, &map);
    const int status = cast_on(&map, line);
    tr_map_free(&map);
    return status;
}

const command cast_command = {
    .name = "cast",
    .operand = "MAP",
    .summary = N_("cast one ray against a map's walls"),
    .details =
        N_("The exact and grid methods always agree. The step method stops at the first step\n"
           "that ends inside a wall or outside the arena. So it overshoots, it can jump a\n"
           "corner, and it can pass through a wall along a seam, where two boxes meet. Its\n"
           "step is a hundredth of the longer side unless --step is given.\n"
           "Tanks are in no ray's way.\n"),
    .run = cast,
};
