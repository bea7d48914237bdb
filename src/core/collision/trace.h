/*
 * A trace: each test that the collision code made, with its numbers, in order.
 *
 * Collision functions take a `tr_trace *`, which may be NULL, and only ever write to it. Reading
 * them for the logic, skip the TR_NOTE lines. Numbers in a trace are doubles, in whole units.
 */
#ifndef TR_CORE_COLLISION_TRACE_H
#define TR_CORE_COLLISION_TRACE_H

#include <stddef.h>

#include "core/collision/angle.h"
#include "core/collision/arena.h"

typedef enum {
    TR_TRACE_MOVE,      /* .move gives the new position `point`, and the `box` there */
    TR_TRACE_CORNER,    /* the tests that follow are of corner .number (tr_corner), at `point` */
    TR_TRACE_SAMPLE,    /* the tests that follow are of a stepped ray's point .number, from 0 */
    TR_TRACE_POINT,     /* is `point` strictly inside `box`, or for the edge, outside it? */
    TR_TRACE_OVERLAP,   /* does .moving, a swept area or a hull, overlap `box`? */
    TR_TRACE_MUZZLE,    /* a shot at .aim.angle starts at `point`, on the hull `box` */
    TR_TRACE_DIRECTION, /* .aim, from `point` */
    TR_TRACE_EDGE,      /* .slab: the ray from `point` leaves the arena `box` at .slab.exit */
    TR_TRACE_SLAB,      /* .slab: where the ray from `point` enters and leaves `box` */
    TR_TRACE_SEAM,    /* the ray touches `obstacle` at `point`: is .seam.other on its other side? */
    TR_TRACE_CELL,    /* the grid walk enters .cell, which covers `box`, at `point` */
    TR_TRACE_NEAREST, /* of all that was tested, `obstacle` comes first: at `point`, .distance */
    TR_TRACE_RANGE,   /* is .range.needed too far? If so the shot drops at `point` */
    TR_TRACE_REBOUND, /* .rebound, at `point` */
    TR_TRACE_ARC,     /* .arc: is a lob too low to clear the wall `box`? If so, at `point` */
    TR_TRACE_BLAST,   /* .blast: does a burst at `point` reach `box`, a hull or a barrel? */
    TR_TRACE_BARREL,  /* the barrel `box` bursts from `point`, as far as .distance */
    TR_TRACE_STRIKE,  /* .strike: a shot or a burst at `point` strikes the square `box` */
    TR_TRACE_PUSH,    /* .push: the hull `box`, shot at `point` or rammed, is thrown */
    TR_TRACE_SHAPE,   /* the tests that follow are of a shape (shapes.h), at `point` */
    TR_TRACE_CIRCLE,  /* is `point`, the nearest in `box`, within the circle? */
    TR_TRACE_GROW,    /* `box` grows into .moving, so that a moving box can be cast as a ray */
    TR_TRACE_IMPACT,  /* is the time .distance, when it would meet `box`, within the move? */
    TR_TRACE_PUSH_OUT, /* .moving is pushed out of `box` by `point` */
    TR_TRACE_SHADOWS,  /* .shadows of a turned box and of `box`, on the axis `point` */
    TR_TRACE_LOOK_UP,  /* the index is asked for the .number cells that make up `box` */
    TR_TRACE_VERDICT,  /* the action ended on `obstacle` at `point`; .number is its tr_result */
} tr_trace_kind;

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
    tr_trace_kind kind;
    const char *function; /* the one that made the test */
    tr_obstacle obstacle;
    bool collides;
    tr_real_point point;
    tr_real_box box;
    union {
        int32_t number;
        double distance;
        tr_real_box moving;
        struct {
            tr_real_point from, shift, sum; /* the sum is before rounding */
            bool in_doubles;
        } move;
        struct {
            tr_angle angle;
            tr_real_point direction; /* of length 1 */
            double stride;           /* the length of a step, or 0 if the ray is not stepped */
        } aim;
        struct {
            /* Distances along the whole path; infinite on an axis that the ray is parallel to. */
            double x_enter, x_exit, y_enter, y_exit, enter, exit;
            double start; /* where this leg of the path began */
            tr_real_point direction;
            tr_contact contact;
        } slab;
        struct {
            tr_obstacle other;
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
            tr_real_point normal, before, after;
        } rebound;
        struct {
            double enter, exit, height_at_enter, height_at_exit, wall_height, length;
        } arc;
        struct {
            tr_real_point nearest;
            double distance, radius;
            tr_obstacle shield;
        } blast;
        struct {
            int32_t number; /* of the axis, from 0 */
            bool gap;
            double turned, upright, apart; /* as in tr_shadows */
        } shadows;
        struct {
            int32_t column, row;
            int32_t strikes, needed; /* so far, and for it to fall */
            double radius;           /* of the burst, or 0 for a shot */
        } strike;
        struct {
            tr_real_point heading; /* the shot's, or (0, 0) for a ram */
            tr_real_point step;
            int32_t steps, most_steps;
            tr_obstacle stopper;
        } push;
    };
} tr_trace_entry;

/* Start from {0}; end with tr_trace_free. Set `count` to 0 to use it again. */
typedef struct {
    tr_trace_entry *entries;
    int32_t count, capacity;
    bool cut_short; /* it filled up; the last test is still the latest */
} tr_trace;

void tr_trace_add(tr_trace *trace, const tr_trace_entry *test);
void tr_trace_free(tr_trace *trace);

/* The index of the test that decided the last one's outcome, or of the last one if none did. */
int32_t tr_deciding_entry(const tr_trace *trace);

/* Adds an entry. Without a trace, the arguments are not even worked out. */
#define TR_NOTE(trace, ...) TR_NOTE_FROM(trace, __func__, __VA_ARGS__)
#define TR_NOTE_FROM(trace, where, ...)                                                            \
    ((trace) == NULL                                                                               \
         ? (void)0                                                                                 \
         : tr_trace_add(trace, &(tr_trace_entry){.function = (where), .kind = __VA_ARGS__}))

/* The commonest note: does the box `mover` overlap the obstacle `which`? */
#define TR_NOTE_OVERLAP(trace, mover, which, its_box, answer)                                      \
    TR_NOTE(trace, TR_TRACE_OVERLAP, .obstacle = (which), .collides = (answer),                    \
            .moving = tr_real_box_of(mover), .box = tr_real_box_of(its_box))

#endif
