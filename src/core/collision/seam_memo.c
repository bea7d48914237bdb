/* Sort a ray's touches by time, and sweep until one on the left meets one on the right. */
#include "core/collision/seam_memo.h"

#include <stdlib.h>

#include "core/collision/slab.h"

enum {
    COSTLY = 1 << 16
};

typedef struct {
    tr_span span;
    bool is_left;
} touch;

static bool lies_left(const tr_ray *ray, tr_box box)
{
    /* A box that is only touched lies all on one side, so its middle does, doubled or not. */
    const tr_vector to_middle = {box.x0 + box.x1 - 2 * ray->origin.x,
                                 box.y0 + box.y1 - 2 * ray->origin.y};
    return tr_cross(ray->direction, to_middle) > 0;
}

static int compare_touches(const void *one, const void *other)
{
    const tr_ticks a = ((const touch *)one)->span.enter;
    const tr_ticks b = ((const touch *)other)->span.enter;
    return (a > b) - (a < b);
}

static tr_ticks first_seam_of(const tr_arena *arena, const tr_ray *ray, touch *touches)
{
    size_t count = 0;
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        const tr_crossing crossing = tr_slab_test(ray, arena->walls[wall]);
        if (crossing.contact == TR_TOUCHES) {
            touches[count++] =
                (touch){{crossing.enter, crossing.exit}, lies_left(ray, arena->walls[wall])};
        }
    }
    qsort(touches, count, sizeof *touches, compare_touches);
    tr_ticks touched_until[2] = {-1, -1};
    if (tr_slab_test(ray, arena->bounds).contact == TR_TOUCHES) {
        touched_until[!lies_left(ray, arena->bounds)] = TR_FOREVER;
    }
    for (const touch *next = touches; next < touches + count; next++) {
        if (touched_until[!next->is_left] >= next->span.enter) {
            return next->span.enter;
        }
        touched_until[next->is_left] = tr_later(touched_until[next->is_left], next->span.exit);
    }
    return TR_FOREVER;
}

bool tr_may_be_first_seam(tr_seam_memo *memo, const tr_arena *arena, const tr_ray *ray,
                          tr_ticks time)
{
    if (!memo->known) {
        memo->work += tr_cost_near(arena, tr_grown(tr_box_at(tr_point_at(ray, time), 0, 0), 1));
    }
    if (!memo->known && memo->work > COSTLY) {
        /* Without the memory, the tests just go on being made. */
        touch *touches = malloc((size_t)arena->wall_count * sizeof *touches);
        *memo = (tr_seam_memo){.known = touches != NULL};
        memo->first_seam = touches != NULL ? first_seam_of(arena, ray, touches) : 0;
        free(touches);
    }
    return !memo->known || time == memo->first_seam;
}
