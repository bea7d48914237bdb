/* Sine and cosine in integers, because libm's last digit differs from machine to machine. */
#include "core/collision/angle.h"

#include <assert.h>
#include <math.h>

/* Fractions here are scaled by 2^32: two bits finer than the result, to absorb rounding. */
#define ONE (UINT64_C(1) << 32)
#define RADIANS_PER_HUNDREDTH_SCALED_BY_2_TO_56 UINT64_C(12576422670273)

enum {
    QUARTER_TURN = TR_FULL_TURN / 4,
    EIGHTH_TURN = TR_FULL_TURN / 8,
};

static uint64_t times(uint64_t a, uint64_t b)
{
    return (a * b + ONE / 2) >> 32;
}

/* Up to 45 degrees, Taylor's series has converged by its seventh term. */
static tr_vector sine_and_cosine(tr_angle angle)
{
    const uint64_t x =
        ((uint64_t)angle * RADIANS_PER_HUNDREDTH_SCALED_BY_2_TO_56 + (1 << 23)) >> 24;
    const uint64_t square = times(x, x);
    uint64_t sine_over_x = ONE;
    uint64_t cosine = ONE;
    for (uint64_t n = 12; n > 0; n -= 2) {
        sine_over_x = ONE - times(square, sine_over_x) / (n * (n + 1));
        cosine = ONE - times(square, cosine) / (n * (n - 1));
    }
    const uint64_t sine = angle == EIGHTH_TURN ? cosine : times(x, sine_over_x);
    return (tr_vector){(int32_t)((sine + 2) >> 2), (int32_t)((cosine + 2) >> 2)};
}

tr_angle tr_reduced(tr_angle angle)
{
    return (angle % TR_FULL_TURN + TR_FULL_TURN) % TR_FULL_TURN;
}

tr_vector tr_direction(tr_angle angle)
{
    /* Every direction is a reflection of one in the first eighth, so symmetry is exact. */
    const tr_angle reduced = tr_reduced(angle);
    const tr_angle rest = reduced % QUARTER_TURN;
    const bool steep = rest <= EIGHTH_TURN;
    const tr_vector pair = sine_and_cosine(steep ? rest : QUARTER_TURN - rest);
    tr_vector direction = steep ? (tr_vector){-pair.x, pair.y} : (tr_vector){-pair.y, pair.x};
    for (int turns = reduced / QUARTER_TURN; turns > 0; turns--) {
        direction = (tr_vector){-direction.y, direction.x};
    }
    return direction;
}

tr_angle tr_bearing(tr_vector vector)
{
    assert(vector.x != 0 || vector.y != 0);
    /* libm only gets close. An exact comparison has the last word. */
    const double radians = atan2(-(double)vector.x, (double)vector.y);
    const tr_angle nearest = (tr_angle)lround(radians * TR_FULL_TURN / (2 * TR_PI));
    return tr_reduced(tr_cross(vector, tr_direction(nearest)) >= 0 ? nearest : nearest + 1);
}
