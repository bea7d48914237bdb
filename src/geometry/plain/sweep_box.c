/* Time of impact: shrink the moving box to its corner, grow the other to match, and cast a ray. */
#include "tankroyale/geometry.h"

double tr_sweep_box(tr_real_box moving, double dx, double dy, tr_real_box box)
{
    const double width = moving.x1 - moving.x0;
    const double height = moving.y1 - moving.y0;

    /* They overlap when moving's lower-left corner is in here. */
    const tr_real_box grown = {box.x0 - width, box.y0 - height, box.x1, box.y1};
    const double t = tr_ray_box(moving.x0, moving.y0, dx, dy, grown);

    /* At t = 1 the move is over, and they only touch. */
    return t >= 0 && t < 1 ? t : TR_NO_HIT;
}
