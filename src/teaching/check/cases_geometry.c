/*
 * Cases for the geometry set. Wherever shapes just touch, the numbers are whole or halves and the
 * directions are powers of two, so that every right way of working it out is exact.
 */
#include "teaching/check/cases.h"

#include <math.h>
#include <string.h>

/* One that is plain to read, and one with fractions and negative edges. */
static const tr_real_box targets[] = {{2, 1, 6, 3}, {-2.5, -4, -1, 0.5}};

static const tr_real_point directions[] = {{1, 0},  {0, 1},   {-1, 0}, {0, -1},    {1, 1}, {-1, 1},
                                           {1, -1}, {-1, -1}, {2, 1},  {-0.5, -2}, {0, 0}};

/* The call's numbers are `numbers`, and then the box. */
static void add(tr_calls *calls, tr_exercise_id id, const double *numbers, size_t size,
                tr_real_box box)
{
    tr_call call = {.id = id};
    const double edges[] = {box.x0, box.y0, box.x1, box.y1};
    memcpy(call.numbers, numbers, size);
    memcpy(call.numbers + size / sizeof(double), edges, sizeof edges);
    tr_calls_add(calls, call);
}

#define ADD(calls, id, box, ...)                                                                   \
    add(calls, id, (const double[]){__VA_ARGS__}, sizeof(const double[]){__VA_ARGS__}, box)

/* Places on one axis, plainest first: inside, outside, on each edge, and either side of it. */
static double place_by(double low, double high, int index)
{
    const double places[] = {low + 1,    low - 2,     high + 2,    low,         high,
                             low + 0.25, high - 0.25, low - 0.001, high + 0.001};
    return round(places[index] * 1000) / 1000 + 0.0;
}

static tr_real_point point_by(tr_real_box box, int index, int places)
{
    return (tr_real_point){place_by(box.x0, box.x1, index % places),
                           place_by(box.y0, box.y1, index / places)};
}

/* The ways in which one range can lie beside another, as x to y. */
static tr_real_point range_by(double low, double high, int index)
{
    const tr_real_point ranges[] = {
        {low - 1, low + 1},   {high - 0.5, high + 2},   {low - 2, low - 1},
        {high + 1, high + 3}, {low - 1, low},           {high, high + 1},
        {low - 1, high + 2},  {low + 0.25, high - 0.5}, {low, high}};
    return ranges[index];
}

static tr_real_box box_by(tr_real_box box, int index, int ranges)
{
    const tr_real_point x = range_by(box.x0, box.x1, index % ranges);
    const tr_real_point y = range_by(box.y0, box.y1, index / ranges);
    return (tr_real_box){x.x, y.x, x.y, y.y};
}

static void add_circles(tr_calls *calls, tr_real_box box)
{
    for (int i = 0; i < 25; i++) {
        const tr_real_point centre = point_by(box, i, 5);
        static const double radii[] = {3, 2, 2.5, 0.5};
        for (int r = 0; r < TR_COUNT_OF(radii); r++) {
            ADD(calls, TR_EX_CIRCLE_BOX, box, centre.x, centre.y, radii[r]);
        }
    }
    for (int corner = 0; corner < 4; corner++) {
        const double x = corner % 2 == 0 ? box.x0 : box.x1;
        const double y = corner < 2 ? box.y0 : box.y1;
        const double across = corner % 2 == 0 ? -1 : 1;
        const double up = corner < 2 ? -1 : 1;
        ADD(calls, TR_EX_CIRCLE_BOX, box, x + 3 * across, y + 4 * up, 5);
        ADD(calls, TR_EX_CIRCLE_BOX, box, x + 3 * across, y + 4 * up, 5.1);
        ADD(calls, TR_EX_CIRCLE_BOX, box, x + 0.25 * across, y + 0.25 * up, 0.4);
        ADD(calls, TR_EX_CIRCLE_BOX, box, x + 0.25 * across, y + 0.25 * up, 0.3);
        ADD(calls, TR_EX_CIRCLE_BOX, box, x + 0.25 * across, y - 0.75 * up, 0.5);
        ADD(calls, TR_EX_CIRCLE_BOX, box, x - 0.75 * across, y + 0.25 * up, 0.5);
    }
    ADD(calls, TR_EX_CIRCLE_BOX, box, 0, 0, 20);
}

static void add_rays(tr_calls *calls, tr_real_box box, bool is_plain)
{
    ADD(calls, TR_EX_RAY_BOX, box, box.x0 - 2, box.y0 - 1, 1, 1);
    for (int d = is_plain ? 0 : 7; d < TR_COUNT_OF(directions); d++) {
        const int places = is_plain ? 5 : 3;
        for (int i = 1; i <= places * places; i++) {
            const tr_real_point start = point_by(box, i % (places * places), places);
            ADD(calls, TR_EX_RAY_BOX, box, start.x, start.y, directions[d].x, directions[d].y);
        }
    }
    ADD(calls, TR_EX_RAY_BOX, box, box.x0 - 3, box.y0 - 3, 0.6, 0.7);
    ADD(calls, TR_EX_RAY_BOX, box, box.x1 + 3, box.y0, -10, 3);
    ADD(calls, TR_EX_RAY_BOX, box, box.x0 - 400, box.y0, 0.25, 0.001);
}

static void add_sweeps(tr_calls *calls, tr_real_box box, bool is_plain)
{
    static const double speeds[] = {4, 16, 2};
    for (int s = 0; s < (is_plain ? TR_COUNT_OF(speeds) : 1); s++) {
        for (int d = 0; d < TR_COUNT_OF(directions) - (s > 0 ? 3 : 0); d++) {
            /* A box of 2 x 1 that starts clear, overlapping, or touching. */
            const double xs[] = {box.x0 - 4, box.x0 + 0.5, box.x1 + 2, box.x0 - 2, box.x1};
            const double ys[] = {box.y0 + 0.5, box.y0 - 3, box.y1 + 2, box.y0 - 1, box.y1};
            const int places = is_plain && s == 0 ? 5 : 3;
            for (int i = 0; i < places * places; i++) {
                const double x = xs[i % places];
                const double y = ys[i / places];
                ADD(calls, TR_EX_SWEEP_BOX, box, x, y, x + 2, y + 1, directions[d].x * speeds[s],
                    directions[d].y * speeds[s]);
            }
        }
    }
    const double x = box.x0;
    const double y = box.y0;
    ADD(calls, TR_EX_SWEEP_BOX, box, x - 4, y, x - 3, y + 1, 2, 0);
    ADD(calls, TR_EX_SWEEP_BOX, box, x - 3, y - 1, x - 2, y + 9, 3, 0);
    ADD(calls, TR_EX_SWEEP_BOX, box, x - 2, y - 5, x - 1, y - 2, 3, 7);
    ADD(calls, TR_EX_SWEEP_BOX, box, x - 3, y + 0.5, x - 2, y + 1, 1000, 0);
}

static void add_pushes(tr_calls *calls, tr_real_box box)
{
    for (int i = 0; i < 64; i++) {
        const tr_real_box moving = box_by(box, i, 8);
        const double depths[] = {moving.x1 - box.x0, box.x1 - moving.x0, moving.y1 - box.y0,
                                 box.y1 - moving.y0};
        const double least = fmin(fmin(depths[0], depths[1]), fmin(depths[2], depths[3]));
        int shortest = 0;
        for (int way = 0; way < 4; way++) {
            shortest += depths[way] == least;
        }
        /* The exercise does not say how to break a tie. */
        if (shortest == 1 || least <= 0) {
            ADD(calls, TR_EX_PUSH_OUT, box, moving.x0, moving.y0, moving.x1, moving.y1);
        }
    }
}

static void add_turned_boxes(tr_calls *calls, tr_real_box box)
{
    static const double angles[] = {0, 90, 45, -30, 120};
    for (int a = 0; a < TR_COUNT_OF(angles); a++) {
        const double xs[] = {box.x0 + 1, box.x0 - 1, box.x1 + 1, box.x0 - 2, box.x1 + 0.5};
        const double ys[] = {box.y0 + 1, box.y0 - 1, box.y1 + 1, box.y0 - 2, box.y1 + 2.5};
        for (int i = 0; i < 25; i++) {
            const double x = xs[i % 5];
            const double y = ys[i / 5];
            /* Once it is turned, rounding decides a touch. */
            if (a == 0 || tr_turned_box(x, y, 1.01, 5.01, angles[a], box) ==
                              tr_turned_box(x, y, 0.99, 4.99, angles[a], box)) {
                ADD(calls, TR_EX_TURNED_BOX, box, x, y, 1, 5, angles[a]);
            }
        }
    }
}

static void add_walks(tr_calls *calls)
{
    /* From these starts, no ray in these directions passes through a corner of the grid. */
    static const tr_real_point starts[] = {{0.5, 0.2}, {3.1, 5.8}, {-0.3, -1.6}};
    static const int steps[] = {1, 0, 2, 5, 12};
    for (int s = 0; s < TR_COUNT_OF(starts); s++) {
        for (int n = 0; n < TR_COUNT_OF(steps); n++) {
            for (int d = 0; d < TR_COUNT_OF(directions) - 1; d++) {
                const tr_real_point to = directions[d];
                tr_calls_add(calls, (tr_call){TR_EX_GRID_WALK, .numbers = {starts[s].x, starts[s].y,
                                                                           to.x, to.y, steps[n]}});
            }
        }
    }
}

static void add_rebounds(tr_calls *calls)
{
    static const tr_real_point normals[] = {{-1, 0}, {0, -1},    {1, 0},
                                            {0, 1},  {0.6, 0.8}, {-0.8, 0.6}};
    static const tr_real_point arrivals[] = {{2, 1}, {-1, 3}, {-3, -2}, {1, -2}, {1, 0}, {0, -0.5}};
    for (int n = 0; n < TR_COUNT_OF(normals); n++) {
        for (int d = 0; d < TR_COUNT_OF(arrivals); d++) {
            const tr_real_point to = arrivals[d];
            if (to.x * normals[n].x + to.y * normals[n].y < 0) {
                tr_calls_add(calls, (tr_call){TR_EX_REBOUND,
                                              .numbers = {to.x, to.y, normals[n].x, normals[n].y}});
            }
        }
    }
}

static void add_calls_near(tr_calls *calls, tr_exercise_id id, tr_real_box box, bool is_plain)
{
    for (int i = 0; i < 81; i++) {
        const tr_real_point point = point_by(box, i, 9);
        const tr_real_box other = box_by(box, i, 9);
        if (id == TR_EX_POINT_IN_BOX) {
            ADD(calls, id, box, point.x, point.y);
        } else if (id == TR_EX_CELLS_COVERED && i % 2 == 0) {
            tr_calls_add(calls, (tr_call){id, .numbers = {other.x0, other.y0, other.x1, other.y1}});
        } else if (id == TR_EX_BOXES_OVERLAP && is_plain) {
            ADD(calls, id, box, other.x0, other.y0, other.x1, other.y1);
        } else if (id == TR_EX_BOXES_OVERLAP) {
            ADD(calls, id, other, box.x0, box.y0, box.x1, box.y1);
        }
    }
}

void tr_add_geometry_cases(tr_calls *calls, tr_exercise_id id)
{
    if (id == TR_EX_GRID_WALK) {
        add_walks(calls);
    } else if (id == TR_EX_REBOUND) {
        add_rebounds(calls);
    }
    for (int t = 0; t < TR_COUNT_OF(targets); t++) {
        switch (id) {
        case TR_EX_CIRCLE_BOX:
            add_circles(calls, targets[t]);
            break;
        case TR_EX_RAY_BOX:
            add_rays(calls, targets[t], t == 0);
            break;
        case TR_EX_SWEEP_BOX:
            add_sweeps(calls, targets[t], t == 0);
            break;
        case TR_EX_PUSH_OUT:
            add_pushes(calls, targets[t]);
            break;
        case TR_EX_TURNED_BOX:
            add_turned_boxes(calls, targets[t]);
            break;
        default:
            add_calls_near(calls, id, targets[t], t == 0);
        }
    }
    if (id == TR_EX_POINT_IN_BOX) {
        /* This is still a box when its numbers are read in the wrong order. */
        ADD(calls, id, ((tr_real_box){1, 4, 6, 9}), 2, 8);
        ADD(calls, id, ((tr_real_box){1, 4, 6, 9}), 5, 5);
    }
}
