/*
 * Seeing in perspective: one ray for each column of a picture.
 *
 *      =======+=======+===  a flat wall
 *             |      /
 *       depth |     / distance      A thing looks 1 / depth tall. Dividing by the distance
 *          ---+----+---  picture    instead would bend this wall away at both sides: the
 *             |   /                 fish-eye.
 *             |  /
 *             eye
 */
#ifndef TR_CORE_COLLISION_PERSPECTIVE_H
#define TR_CORE_COLLISION_PERSPECTIVE_H

#include "core/collision/cast.h"

typedef struct {
    tr_point eye;
    tr_angle heading;
} tr_camera;

/* The ray through a flat picture one unit ahead, `aside` units (-1 to 1) right of its middle. */
tr_ray tr_column_ray(tr_camera camera, double aside);

typedef struct {
    tr_obstacle obstacle;
    tr_real_point point;
    double depth;     /* along the heading, in whole units */
    bool is_vertical; /* the face met runs up the map, not across it */
} tr_view_hit;

/* What the camera makes of a hit by one of its rays on `box`: a wall, a hull or the bounds. */
tr_view_hit tr_view_hit_of(tr_camera camera, const tr_ray *ray, tr_hit hit, tr_box box);

/* The same for the first wall, or the edge, that the ray meets. */
tr_view_hit tr_look_along(const tr_arena *arena, tr_camera camera, const tr_ray *ray);

#endif
