/*
 * A trace: each test that the collision code made, with its numbers, in order.
 *
 * Collision functions take a `tr_trace *`, which may be NULL, and only ever write to it. Reading
 * them for the logic, skip the TR_NOTE lines. Numbers in a trace are doubles, in whole units.
 */
#ifndef TR_GEOMETRY_TRACE_H
#define TR_GEOMETRY_TRACE_H

#include <stddef.h>

#include "geometry/angle.h"
#include "geometry/arena.h"

typedef enum {
    TR_TEST_MOVE,      /* .move gives the new position `point`, and the box `area` there */
    TR_TEST_CORNER,    /* the tests that follow are of corner .number (tr_corner), at `point` */
    TR_TEST_SAMPLE,    /* the tests that follow are of a stepped ray's point .number, from 0 */
    TR_TEST_POINT,     /* is `point` strictly inside `area`, or for the edge, outside it? */
    TR_TEST_OVERLAP,   /* does .moving, a swept area or a hull, overlap `area`? */
    TR_TEST_MUZZLE,    /* a shot at .aim.angle starts at `point`, on the hull `area` */
    TR_TEST_DIRECTION, /* .aim, from `point` */
    TR_TEST_EDGE,      /* .slab: the ray from `point` leaves the arena `area` at .slab.exit */
    TR_TEST_SLAB,      /* .slab: where the ray from `point` enters and leaves `area` */
    TR_TEST_SEAM,      /* the ray touches `thing` at `point`: is .seam.other on its other side? */
    TR_TEST_CELL,      /* the grid walk enters .cell, which covers `area`, at `point` */
    TR_TEST_NEAREST,   /* of all that was tested, `thing` comes first: at `point`, .distance */
    TR_TEST_RANGE,     /* is .range.needed too far? If so the shot drops at `point` */
    TR_TEST_REBOUND,   /* .rebound, at `point` */
    TR_TEST_ARC,       /* .arc: is a lob too low to clear the wall `area`? If so, at `point` */
    TR_TEST_BLAST,     /* .blast: does a burst at `point` reach the hull `area`? */
    TR_TEST_VERDICT,   /* the action ended on `thing` at `point`; .number is its tr_result */
} tr_test_kind;

/* How a ray meets a box. */
typedef enum {
    TR_MISSES,
    TR_TOUCHES, /* it grazes a corner or slides along a face */
    TR_PIERCES,
} tr_contact;

typedef enum {
    TR_CROSSED_NONE, /* the first cell, or one alongside the ray */
    TR_CROSSED_VERTICAL,
    TR_CROSSED_HORIZONTAL,
} tr_crossed;

typedef enum {
    TR_VERTICAL_FACE,
    TR_HORIZONTAL_FACE,
    TR_OUTER_CORNER,
    TR_INNER_CORNER,
    TR_CLOSED_GAP,
} tr_face;

typedef struct {
    tr_test_kind kind;
    const char *function; /* the one that made the test */
    tr_thing thing;
    bool collides;
    tr_spot point;
    tr_area area;
    union {
        int32_t number;
        double distance;
        tr_area moving;
        struct {
            tr_spot from, shift, sum; /* the sum is before rounding */
            bool in_doubles;
        } move;
        struct {
            tr_angle angle;
            tr_spot direction; /* of length 1 */
            double stride;     /* the length of a step, or 0 if the ray is not stepped */
        } aim;
        struct {
            /* Distances along the whole path; infinite on an axis that the ray is parallel to. */
            double x_enter, x_exit, y_enter, y_exit, enter, exit;
            double start; /* where this leg of the path began */
            tr_spot direction;
            tr_contact contact;
        } slab;
        struct {
            tr_thing other;
        } seam;
        struct {
            int32_t column, row, wall_count; /* rows count from the bottom */
            tr_crossed crossed;
            double distance;
        } cell;
        struct {
            double needed, limit;
        } range;
        struct {
            tr_face face;
            tr_spot normal, before, after;
        } rebound;
        struct {
            double enter, exit, height_at_enter, height_at_exit, wall_height, length;
        } arc;
        struct {
            tr_spot nearest;
            double distance, radius;
            tr_thing shield;
        } blast;
    };
} tr_test;

/* Start from {0}; end with tr_trace_free. Set `count` to 0 to use it again. */
typedef struct {
    tr_test *tests;
    int32_t count, capacity;
    bool cut_short; /* it filled up; the last test is still the latest */
} tr_trace;

void tr_trace_add(tr_trace *trace, const tr_test *test);
void tr_trace_free(tr_trace *trace);

/* The index of the test that decided the last one's outcome, or of the last one if none did. */
int32_t tr_deciding_test(const tr_trace *trace);

/* Without a trace, the arguments are not even worked out. */
#define TR_NOTE(trace, ...)                                                                        \
    ((trace) == NULL ? (void)0                                                                     \
                     : tr_trace_add(trace, &(tr_test){.function = __func__, .kind = __VA_ARGS__}))

#endif
