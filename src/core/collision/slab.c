/* Putting a slab test into a trace, with its ticks as distances. */
#include "core/collision/slab.h"

void tr_note_slab(tr_trace *trace, const tr_ray *ray, tr_solid solid)
{
    const tr_obstacle obstacle = solid.obstacle;
    const tr_box box = solid.box;
    const tr_crossing crossing = tr_slab_test(ray, box);
    const tr_trace_entry test = {
        .kind = obstacle.kind == TR_EDGE ? TR_TRACE_EDGE : TR_TRACE_SLAB,
        .function = "tr_slab_test",
        .obstacle = obstacle,
        .collides = obstacle.kind == TR_EDGE || crossing.contact == TR_PIERCES,
        .point = tr_real_point_at(ray, ray->start),
        .box = tr_real_box_of(box),
        .slab = {.x_enter = tr_distance_at(ray, crossing.x.enter),
                 .x_exit = tr_distance_at(ray, crossing.x.exit),
                 .y_enter = tr_distance_at(ray, crossing.y.enter),
                 .y_exit = tr_distance_at(ray, crossing.y.exit),
                 .enter = tr_distance_at(ray, crossing.enter),
                 .exit = tr_distance_at(ray, crossing.exit),
                 .start = tr_distance_at(ray, ray->start),
                 .direction = tr_heading(ray),
                 .contact = crossing.contact},
    };
    tr_trace_add(trace, &test);
}
