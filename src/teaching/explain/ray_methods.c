/* Running the real casts with traces, and counting what is in them. */
#include "teaching/explain/ray_methods.h"

#include <math.h>

#include "core/collision/cast.h"
#include "core/collision/textbook.h"
#include "teaching/explain/story.h"

/* Far less than a thousandth, and far more than doubles are out by. */
#define HAIR 1e-7

const char *const tr_method_names[TR_METHOD_COUNT] = {N_("Fixed steps"), N_("Grid walk"),
                                                      N_("Exact test")};

static void conclude(tr_finding *finding, tr_method method)
{
    static const tr_trace_kind visited[] = {TR_TRACE_SAMPLE, TR_TRACE_CELL, TR_TRACE_SLAB};
    static const char *const functions[] = {"tr_cast_in_steps", "tr_cast_through_grid",
                                            "tr_cast_at_every_wall"};
    finding->visits = finding->tests = 0;
    for (int32_t i = 0; i < finding->trace.count; i++) {
        const tr_trace_kind kind = finding->trace.entries[i].kind;
        finding->visits += kind == visited[method] ? 1 : 0;
        finding->tests += kind != TR_TRACE_DIRECTION && kind != TR_TRACE_SAMPLE ? 1 : 0;
    }
    tr_add_verdict(&finding->trace, functions[method], finding->obstacle, finding->end);
}

static void note_hit(tr_finding *finding, const tr_ray *ray, tr_hit hit)
{
    finding->obstacle = hit.obstacle;
    finding->end = tr_real_point_at(ray, hit.time);
    finding->distance = tr_distance_at(ray, hit.time);
}

/* A hit is often on a line between cells. The cell meant is the one on the wall's side. */
static void find_cell(tr_ray_study *study, const tr_arena *arena)
{
    const tr_finding *found = &study->by[TR_GRID_WALK];
    const tr_real_box box = tr_real_box_of(
        found->obstacle.kind == TR_WALL ? arena->walls[found->obstacle.index] : arena->bounds);
    const double size = tr_in_units(arena->cell_size);
    const double x = fmin(fmax(found->end.x, box.x0) + HAIR, box.x1 - HAIR);
    const double y = fmin(fmax(found->end.y, box.y0) + HAIR, box.y1 - HAIR);
    study->column = tr_clamp((int32_t)(x / size), 0, arena->columns - 1);
    study->row = arena->rows - 1 - tr_clamp((int32_t)(y / size), 0, arena->rows - 1);
}

static tr_stepping_fault fault_of(const tr_ray_study *study)
{
    const tr_finding *stepped = &study->by[TR_FIXED_STEPS];
    const tr_finding *exact = &study->by[TR_EXACT_TEST];
    if (stepped->distance - study->stride > exact->distance + HAIR) {
        return TR_TUNNELLED;
    }
    return tr_same_obstacle(stepped->obstacle, exact->obstacle) ? TR_OVERSHOT : TR_WRONG_WALL;
}

void tr_study_ray(tr_ray_study *study, const tr_arena *arena, tr_point from, tr_angle angle,
                  double stride)
{
    const tr_ray ray = tr_ray_from(from, tr_direction(angle));
    study->start = tr_real_point_of(from);
    study->direction = tr_heading(&ray);
    study->stride = stride;
    for (int method = 0; method < TR_METHOD_COUNT; method++) {
        study->by[method].trace.count = 0;
    }

    tr_finding *stepped = &study->by[TR_FIXED_STEPS];
    const tr_stepped_ray steps = {
        .start = study->start, .angle = angle, .stride = stride, .most_steps = INT32_MAX};
    const tr_stepped_hit hit = tr_cast_in_steps(arena, &steps, &stepped->trace);
    stepped->obstacle = hit.obstacle;
    stepped->end = hit.point;
    stepped->distance = hit.steps * stride;

    tr_finding *walked = &study->by[TR_GRID_WALK];
    note_hit(walked, &ray, tr_cast_through_grid(arena, &ray, &walked->trace));
    tr_finding *exact = &study->by[TR_EXACT_TEST];
    note_hit(exact, &ray, tr_cast_at_every_wall(arena, &ray, &exact->trace));

    for (int method = 0; method < TR_METHOD_COUNT; method++) {
        conclude(&study->by[method], (tr_method)method);
    }
    study->fault = fault_of(study);
    find_cell(study, arena);
}

void tr_ray_study_free(tr_ray_study *study)
{
    for (int method = 0; method < TR_METHOD_COUNT; method++) {
        tr_trace_free(&study->by[method].trace);
    }
}

tr_angle tr_mathematical_angle(tr_angle angle)
{
    return tr_reduced(angle + TR_FULL_TURN / 4);
}
