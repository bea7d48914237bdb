/* The writers of each kind of page, for tr_explain to choose among, and what they share. */
#ifndef TR_TEACHING_EXPLAIN_PAGES_H
#define TR_TEACHING_EXPLAIN_PAGES_H

#include "teaching/explain/figures.h"
#include "teaching/explain/narrate.h"
#include "teaching/explain/story.h"

/* A page being written. */
typedef struct {
    const tr_story *story;
    const tr_map *map;
    const tr_trace_entry *test;
    int32_t test_count;
    const tr_trace_entry *subject, *leg; /* see tr_page; either may be NULL */
    tr_phrase obstacle; /* the test's, by name: see names.h for where it may stand */
} tr_draft;

typedef void tr_page_writer(const tr_draft *draft, tr_explanation *page);

/* point_pages.c */
tr_page_writer tr_explain_move, tr_explain_corner, tr_explain_sample, tr_explain_point,
    tr_explain_overlap, tr_explain_clear_points, tr_explain_clear_box;

/* ray_pages.c */
tr_page_writer tr_explain_muzzle, tr_explain_direction, tr_explain_edge, tr_explain_slab,
    tr_explain_seam, tr_explain_cell, tr_explain_nearest, tr_explain_misses;

/* tactics_pages.c */
tr_page_writer tr_explain_range, tr_explain_rebound, tr_explain_arc, tr_explain_blast;

/* brawl_pages.c */
tr_page_writer tr_explain_barrel, tr_explain_strike, tr_explain_push;

/* shape_pages.c */
tr_page_writer tr_explain_shape, tr_explain_circle, tr_explain_grow, tr_explain_impact,
    tr_explain_push_out, tr_explain_shadows, tr_explain_look_up;

/* The parts of a page about a shape: its marks; its title, numbers and method; what came of it. */
void tr_mark_shape(tr_explanation *page, tr_shape shape);
void tr_describe_shape(tr_explanation *page, tr_shape shape);
void tr_sum_up_shape(tr_explanation *page, const tr_map *map, tr_shape shape,
                     const tr_shape_result *result);

/* The shadows of a turned box and of `wall`, which may be NULL, on an axis of length 1. */
void tr_mark_shadows(tr_marks *marks, tr_shape turned, const tr_real_box *wall, tr_real_point axis);

/* Shows "x: 0.10 + 0.05 = SUM", with a minus sign if `by` is negative. */
void tr_show_addition(tr_explanation *page, const char *axis, double from, double by,
                      tr_digits sum);

/* The point `distance` along the whole path, on the leg of an edge or slab test. */
tr_real_point tr_real_point_along(const tr_trace_entry *slab, double distance);

/* Marks the leg that is being flown, as far as `end`. */
void tr_mark_leg(const tr_draft *draft, tr_explanation *page, tr_real_point end);

static inline tr_real_point tr_real_point_ahead(tr_real_point from, tr_real_point direction,
                                                double distance)
{
    return (tr_real_point){from.x + direction.x * distance, from.y + direction.y * distance};
}

#endif
