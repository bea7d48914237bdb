/* The slab test: a ray is inside a box while it is between the edges on both axes at once. */
#include "core/collision/plain/steps.h"

#include <math.h>

/* When the ray is between `low` and `high` on one axis. */
tr_real_span tr_real_slab(double start, double speed, double low, double high)
{
    if (speed == 0) {
        /* It never crosses these edges: always in, or never. */
        const bool between = low < start && start < high;
        return between ? (tr_real_span){-HUGE_VAL, HUGE_VAL} : (tr_real_span){0, 0};
    }
    const double at_low = (low - start) / speed;
    const double at_high = (high - start) / speed;

    /* With a negative speed it meets the high edge first. */
    return (tr_real_span){fmin(at_low, at_high), fmax(at_low, at_high)};
}

double tr_ray_box(double x, double y, double dx, double dy, tr_real_box box)
{
    const tr_real_span in_x = tr_real_slab(x, dx, box.x0, box.x1);
    const tr_real_span in_y = tr_real_slab(y, dy, box.y0, box.y1);
    double enter = fmax(in_x.enter, in_y.enter);
    const double exit = fmin(in_x.exit, in_y.exit);

    /* What lies behind the start does not count. */
    if (enter <= 0) {
        enter = 0;
    }
    /* If the two are equal, the ray only touches the box. */
    return enter < exit ? enter : TR_NO_HIT;
}
