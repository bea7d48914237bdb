/* Time of impact: shrink the moving box to its corner, grow the other to match, and cast a ray. */
#include "core/collision/plain/steps.h"

/* The two overlap when moving's lower-left corner is inside this box. */
tr_real_box tr_grown_to_fit(tr_real_box box, tr_real_box moving)
{
    const double width = moving.x1 - moving.x0;
    const double height = moving.y1 - moving.y0;
    return (tr_real_box){box.x0 - width, box.y0 - height, box.x1, box.y1};
}

double tr_sweep_box(tr_real_box moving, double dx, double dy, tr_real_box box)
{
    const tr_real_box grown = tr_grown_to_fit(box, moving);
    const double t = tr_ray_box(moving.x0, moving.y0, dx, dy, grown);

    /* At t = 1 the move is over, and they only touch. */
    return t >= 0 && t < 1 ? t : TR_NO_HIT;
}
