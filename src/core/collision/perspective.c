/* A column's ray, and the depth of what it meets. */
#include "core/collision/perspective.h"

#include <math.h>

tr_ray tr_column_ray(tr_camera camera, double aside)
{
    /* To the right of (x, y) is (y, -x). Halving keeps the sum short enough for a direction. */
    const tr_vector ahead = tr_direction(camera.heading);
    return tr_ray_from(camera.eye, (tr_vector){(int32_t)lround((ahead.x + aside * ahead.y) / 2),
                                               (int32_t)lround((ahead.y - aside * ahead.x) / 2)});
}

tr_view_hit tr_view_hit_of(tr_camera camera, const tr_ray *ray, tr_hit hit, tr_box box)
{
    const tr_vector ahead = tr_direction(camera.heading);
    const tr_real_point eye = tr_real_point_of(camera.eye);
    const tr_real_point point = tr_real_point_at(ray, hit.time);
    const double depth =
        ((point.x - eye.x) * ahead.x + (point.y - eye.y) * ahead.y) / TR_SINE_SCALE;
    const tr_span x = tr_slab_test(ray, box).x;
    return (tr_view_hit){hit.obstacle, point, depth, hit.time == x.enter || hit.time == x.exit};
}

tr_view_hit tr_look_along(const tr_arena *arena, tr_camera camera, const tr_ray *ray)
{
    const tr_hit hit = tr_cast(arena, ray, NULL);
    const tr_box box =
        hit.obstacle.kind == TR_WALL ? arena->walls[hit.obstacle.index] : arena->bounds;
    return tr_view_hit_of(camera, ray, hit, box);
}
