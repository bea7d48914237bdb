/* Two boxes overlap when, on both axes, each begins before the other ends. */
#include "tankroyale/geometry.h"

bool tr_boxes_overlap(tr_real_box a, tr_real_box b)
{
    /* With < and not <=, boxes that only touch do not overlap. */
    const bool overlap_in_x = a.x0 < b.x1 && b.x0 < a.x1;
    const bool overlap_in_y = a.y0 < b.y1 && b.y0 < a.y1;
    return overlap_in_x && overlap_in_y;
}
