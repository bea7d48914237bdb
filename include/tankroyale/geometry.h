/*
 * The classic collision tests, as short plain functions in doubles. They are the right answers to
 * the exercises that `tank-royale check` marks.
 *
 * x runs right and y runs up. Touching is not colliding: shapes collide only if they share some
 * area. The arguments must be finite. What this header declares will keep working.
 */
#ifndef TANKROYALE_GEOMETRY_H
#define TANKROYALE_GEOMETRY_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A point, or a direction. */
typedef struct {
    double x, y;
} tr_real_point;

/* The lower-left corner, then the upper-right one: x0 < x1 and y0 < y1. */
typedef struct {
    double x0, y0, x1, y1;
} tr_real_box;

/* What tr_ray_box and tr_sweep_box give when nothing is hit. */
#define TR_NO_HIT (-1.0)

/* Whether the point is strictly inside the box. */
bool tr_point_in_box(double x, double y, tr_real_box box);

/* Whether the boxes share any area. */
bool tr_boxes_overlap(tr_real_box a, tr_real_box b);

/* Whether the circle around (x, y) shares any area with the box. The radius is above 0. */
bool tr_circle_box(double x, double y, double radius, tr_real_box box);

/*
 * The least t >= 0 at which (x + t dx, y + t dy) enters the box: 0 from inside, and TR_NO_HIT for a
 * miss. To graze a corner or slide along a face is to miss. (dx, dy) may have any length, even 0.
 */
double tr_ray_box(double x, double y, double dx, double dy, tr_real_box box);

/*
 * The share of the move (dx, dy), at least 0 and less than 1, after which `moving` first overlaps
 * the box. TR_NO_HIT if it never does, or only ends touching it.
 */
double tr_sweep_box(tr_real_box moving, double dx, double dy, tr_real_box box);

/*
 * The cell that the ray from (x, y) is in after it has crossed `steps` lines of a grid of 1 x 1
 * cells. A cell is named by its lower-left corner: (column, row). Through a corner of the grid,
 * the ray crosses the vertical line first. (dx, dy) must not be (0, 0).
 */
tr_real_point tr_grid_walk(double x, double y, double dx, double dy, int steps);

/* The direction (dx, dy) after a rebound from a face whose normal (nx, ny) has length 1. */
tr_real_point tr_rebound_direction(double dx, double dy, double nx, double ny);

/*
 * The shortest move along one axis that takes `moving` out of the box; (0, 0) if they do not
 * overlap. On a tie x comes before y, and right and up before left and down.
 */
tr_real_point tr_push_out(tr_real_box moving, tr_real_box box);

/*
 * Whether a box of that width and height, centred on (x, y) and turned anticlockwise by `angle`
 * degrees, shares any area with `box`. Once it is turned, rounding decides an exact touch.
 */
bool tr_turned_box(double x, double y, double width, double height, double angle, tr_real_box box);

/* How many cells of a grid of 1 x 1 cells the box shares area with: a whole number. */
double tr_cells_covered(tr_real_box box);

#ifdef __cplusplus
}
#endif

#endif
