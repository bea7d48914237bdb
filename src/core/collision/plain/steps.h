/* Steps of the plain functions, by name, so that the inspector can show what each one gives. */
#ifndef TR_CORE_COLLISION_PLAIN_STEPS_H
#define TR_CORE_COLLISION_PLAIN_STEPS_H

#include "tankroyale/geometry.h"

typedef struct {
    double enter, exit;
} tr_real_span;

/* Two boxes' shadows on one axis. Each reaches that far either side of its box's centre. */
typedef struct {
    tr_real_point axis;
    double turned, upright;
    double apart; /* the distance between the centres, along the axis */
} tr_shadows;

tr_real_point tr_nearest_in_box(double x, double y, tr_real_box box);
tr_real_span tr_real_slab(double start, double speed, double low, double high);
tr_real_box tr_grown_to_fit(tr_real_box box, tr_real_box moving);
tr_shadows tr_cast_shadows(int which, double x, double y, double width, double height, double angle,
                           tr_real_box box);

#endif
