/* Walking a grid: always cross whichever grid line the ray meets sooner. */
#include "tankroyale/geometry.h"

#include <math.h>

/* When the ray leaves the cell from `cell` to `cell` + 1, on one axis. */
static double leaves_at(double start, double speed, double cell)
{
    if (speed == 0) {
        return HUGE_VAL; /* infinity: never */
    }
    const double line = speed > 0 ? cell + 1 : cell;
    return (line - start) / speed;
}

tr_real_point tr_grid_walk(double x, double y, double dx, double dy, int steps)
{
    /* floor, because a cast to int would round -0.5 up to 0. */
    double column = floor(x);
    double row = floor(y);
    for (int step = 0; step < steps; step++) {
        if (leaves_at(x, dx, column) <= leaves_at(y, dy, row)) {
            column += dx > 0 ? 1 : -1;
        } else {
            row += dy > 0 ? 1 : -1;
        }
    }
    return (tr_real_point){column, row};
}
