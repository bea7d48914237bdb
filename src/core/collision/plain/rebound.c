/* A rebound reverses the part of a direction that goes into the face, and keeps the rest. */
#include "tankroyale/geometry.h"

tr_real_point tr_rebound_direction(double dx, double dy, double nx, double ny)
{
    /* The dot product: how much of d lies along the normal. */
    const double along = dx * nx + dy * ny;

    /* Taking it away once would slide. Twice turns it round. */
    return (tr_real_point){dx - 2 * along * nx, dy - 2 * along * ny};
}
