/* The broad phase files each box under the grid cells that it covers. How many are those? */
#include "tankroyale/geometry.h"

#include <math.h>

double tr_cells_covered(tr_real_box box)
{
    /* Round outwards to grid lines. An edge that is on a line already stays there. */
    const double columns = ceil(box.x1) - floor(box.x0);
    const double rows = ceil(box.y1) - floor(box.y0);
    return columns * rows;
}
