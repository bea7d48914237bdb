/* The slab test: a ray is inside a box while it is between the edges on both axes at once. */
#include "tankroyale/geometry.h"

#include <math.h>

typedef struct {
    double enter, exit;
} span;

/* When the ray is between `low` and `high` on one axis. */
static span slab(double start, double speed, double low, double high)
{
    if (speed == 0) {
        /* It never crosses these edges: always in, or never. */
        const bool between = low < start && start < high;
        return between ? (span){-HUGE_VAL, HUGE_VAL} : (span){0, 0};
    }
    const double at_low = (low - start) / speed;
    const double at_high = (high - start) / speed;

    /* With a negative speed it meets the high edge first. */
    return (span){fmin(at_low, at_high), fmax(at_low, at_high)};
}

double tr_ray_box(double x, double y, double dx, double dy, tr_real_box box)
{
    const span in_x = slab(x, dx, box.x0, box.x1);
    const span in_y = slab(y, dy, box.y0, box.y1);
    double enter = fmax(in_x.enter, in_y.enter);
    const double exit = fmin(in_x.exit, in_y.exit);

    /* What lies behind the start does not count. */
    if (enter <= 0) {
        enter = 0;
    }
    /* If the two are equal, the ray only touches the box. */
    return enter < exit ? enter : TR_NO_HIT;
}
