/* Handing the plain collision functions their lists of walls. */
#include "core/collision/collide.h"

#include "core/collision/step.h"

/* A little larger than the hull's path, since textbook sums can poke just out of it. */
static tr_box region_of_step(tr_box hull, tr_point shift)
{
    return tr_grown(tr_bounding_box(hull, tr_shifted(hull, shift)), 1);
}

static tr_box region_of_point(tr_real_point point)
{
    return tr_grown(tr_box_at(tr_rounded_point(point), 0, 0), 1);
}

tr_obstacle tr_exact_step(const tr_arena *arena, tr_box hull, tr_point shift, tr_trace *trace)
{
    tr_shortlist room;
    const tr_wall_list walls = tr_shortlist_walls(arena, region_of_step(hull, shift), &room);
    return tr_corners_then_sweep(hull, shift, walls, trace);
}

tr_obstacle tr_textbook_step(const tr_arena *arena, tr_box hull, tr_point shift, tr_trace *trace)
{
    tr_shortlist room;
    const tr_wall_list walls = tr_shortlist_walls(arena, region_of_step(hull, shift), &room);
    return tr_corners_only(hull, shift, walls, trace);
}

tr_obstacle tr_textbook_point(const tr_arena *arena, tr_real_point point, tr_trace *trace)
{
    tr_shortlist room;
    return tr_obstacle_at(point, tr_shortlist_walls(arena, region_of_point(point), &room), trace);
}

tr_stepped_hit tr_cast_in_steps(const tr_arena *arena, const tr_stepped_ray *ray, tr_trace *trace)
{
    tr_point_row row = {.start = ray->start,
                        .step = tr_ray_step(ray->start, ray->angle, ray->stride, trace),
                        .targets = ray->targets,
                        .target_count = ray->target_count};
    /* A list of every wall serves the whole ray. A shorter list serves only one point. */
    for (;;) {
        tr_shortlist room;
        const tr_wall_list walls = tr_shortlist_walls(arena, region_of_point(row.start), &room);
        row.last = arena->wall_count <= TR_FEW_WALLS ? ray->most_steps : row.first;
        const tr_stepped_hit hit = tr_step_along_ray(row, walls, trace);
        if (hit.obstacle.kind != TR_NOTHING || hit.steps >= ray->most_steps) {
            return hit;
        }
        row.start = (tr_real_point){hit.point.x + row.step.x, hit.point.y + row.step.y};
        row.first = hit.steps + 1;
    }
}
