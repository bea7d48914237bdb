/* Pushing out: of the four ways out of a box, take the shortest. */
#include "tankroyale/geometry.h"

#include <math.h>

tr_real_point tr_push_out(tr_real_box moving, tr_real_box box)
{
    if (!tr_boxes_overlap(moving, box)) {
        return (tr_real_point){0, 0};
    }
    /* How far it must go each way to be just touching. */
    const double left = moving.x1 - box.x0;
    const double right = box.x1 - moving.x0;
    const double down = moving.y1 - box.y0;
    const double up = box.y1 - moving.y0;

    const double dx = left < right ? -left : right;
    const double dy = down < up ? -down : up;
    if (fabs(dx) <= fabs(dy)) {
        return (tr_real_point){dx, 0};
    }
    return (tr_real_point){0, dy};
}
