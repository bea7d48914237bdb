/* Putting a slab test into a trace, with its ticks as distances. */
#include "geometry/slab.h"

void tr_note_slab(tr_trace *trace, const tr_ray *ray, tr_thing thing, tr_box box)
{
    const tr_crossing crossing = tr_slab_test(ray, box);
    const tr_test test = {
        .kind = thing.kind == TR_EDGE ? TR_TEST_EDGE : TR_TEST_SLAB,
        .function = "tr_slab_test",
        .thing = thing,
        .collides = thing.kind == TR_EDGE || crossing.contact == TR_PIERCES,
        .point = tr_spot_at(ray, ray->start),
        .area = tr_area_of(box),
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
