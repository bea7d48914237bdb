/* Pages about a ray: where it starts and heads, its slab tests, its cells, and what it meets. */
#include "explain/pages.h"

#include <math.h>

static tr_digits degrees(tr_angle angle)
{
    return tr_write_decimal(angle, 2, 0);
}

static const char *side_with(tr_real_point muzzle, tr_real_box hull)
{
    if (muzzle.y == hull.y1 || muzzle.y == hull.y0) {
        return muzzle.y == hull.y1 ? "top" : "bottom";
    }
    return muzzle.x == hull.x0 ? "left side" : "right side";
}

void tr_explain_muzzle(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_box hull = test->box;
    const tr_angle reduced = tr_reduced(test->aim.angle);
    tr_entitle(page, "Where the shot starts");
    tr_mark_point(page, TR_MARK_POINT, test->point);
    if (test->aim.stride > 0) {
        tr_show_sum(page, "x: %s + %s / 2 = %s", tr_figure(hull.x0).text,
                    tr_figure(hull.x1 - hull.x0).text, tr_full_figure(test->point.x).text);
        tr_show_sum(page, "y: %s + %s = %s", tr_figure(hull.y0).text,
                    tr_figure(hull.y1 - hull.y0).text, tr_full_figure(test->point.y).text);
        tr_conclude(page, "A textbook shot always starts from the middle of the roof, wherever "
                          "the cannon points.");
        return;
    }
    if (reduced != test->aim.angle) {
        tr_show_sum(page, "%s degrees is the same as %s", degrees(test->aim.angle).text,
                    degrees(reduced).text);
    }
    tr_show_sum(page, "%s degrees faces the %s", degrees(reduced).text,
                side_with(test->point, hull));
    tr_show_sum(page, "its middle: %s", tr_pair_of(test->point).text);
    tr_conclude(page, "The shot starts at the base of the cannon: the middle of the side of the "
                      "hull that the angle faces.");
}

void tr_explain_direction(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_point direction = test->aim.direction;
    const tr_real_point from = test->point;
    const double stride = test->aim.stride;
    const double arrow = tr_in_units(tr_longer_side(&draft->map->arena)) / 5;
    const tr_real_point tip = tr_real_point_ahead(from, direction, arrow);
    tr_entitle(page, "From the angle to a direction");
    tr_show_sum(page, "dx = -sin(%s) = %s", degrees(test->aim.angle).text,
                tr_figure(direction.x).text);
    tr_show_sum(page, "dy =  cos(%s) = %s", degrees(test->aim.angle).text,
                tr_figure(direction.y).text);
    if (stride > 0) {
        tr_show_sum(page, "a step of %s: %s", tr_figure(stride).text,
                    tr_pair_of((tr_real_point){direction.x * stride, direction.y * stride}).text);
    }
    tr_conclude(page, "Angles turn anticlockwise from straight up. For each unit that the ray "
                      "flies, x changes by dx and y by dy.");
    tr_mark_line(page, TR_MARK_GUIDE, from, (tr_real_point){tip.x, from.y});
    tr_mark_line(page, TR_MARK_GUIDE, (tr_real_point){tip.x, from.y}, tip);
    tr_mark_line(page, TR_MARK_PATH, from, tip);
    tr_mark_point(page, TR_MARK_POINT, from);
}

static void show_way_out(tr_explanation *page, const char *axis, double heading, double low,
                         double high, double exit)
{
    if (isinf(exit)) {
        tr_show_sum(page, "%s never changes", axis);
    } else {
        tr_show_sum(page, "reaches %s = %s after %s", axis,
                    tr_figure(heading > 0 ? high : low).text, tr_figure(exit).text);
    }
}

void tr_explain_edge(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_point out = tr_real_point_along(test, test->slab.exit);
    tr_entitle(page, "Where would it leave the arena?");
    show_way_out(page, "x", test->slab.direction.x, test->box.x0, test->box.x1, test->slab.x_exit);
    show_way_out(page, "y", test->slab.direction.y, test->box.y0, test->box.y1, test->slab.y_exit);
    tr_show_sum(page, "the earlier: %s", tr_figure(test->slab.exit).text);
    tr_conclude(
        page,
        "With nothing in its way, the ray would fly this far. Whatever stops it must be nearer.");
    tr_mark_leg(draft, page, out);
    tr_mark_point(page, TR_MARK_POINT, out);
    page->collides = false;
}

/* The whole of the leg, as far as the arena's edge. */
static void mark_whole_leg(const tr_draft *draft, tr_explanation *page)
{
    if (draft->leg != NULL && draft->leg->kind == TR_TRACE_EDGE) {
        tr_mark_leg(draft, page, tr_real_point_along(draft->leg, draft->leg->slab.exit));
    }
}

static void show_slab(tr_explanation *page, const char *axis, double enter, double exit)
{
    if (isinf(enter)) {
        tr_show_sum(page, "in %s slab: %s", axis, enter < 0 ? "all the way" : "at no point");
    } else {
        tr_show_sum(page, "in %s slab: %s to %s", axis, tr_figure(enter).text,
                    tr_figure(exit).text);
    }
}

static void mark_slabs(const tr_draft *draft, tr_explanation *page)
{
    const tr_real_box box = draft->test->box;
    const tr_real_box arena = tr_real_box_of(draft->map->arena.bounds);
    tr_mark_obstacle(page, draft->test);
    tr_mark_box(page, TR_MARK_GUIDE, (tr_real_box){box.x0, arena.y0, box.x0, arena.y1});
    tr_mark_box(page, TR_MARK_GUIDE, (tr_real_box){box.x1, arena.y0, box.x1, arena.y1});
    tr_mark_box(page, TR_MARK_GUIDE, (tr_real_box){arena.x0, box.y0, arena.x1, box.y0});
    tr_mark_box(page, TR_MARK_GUIDE, (tr_real_box){arena.x0, box.y1, arena.x1, box.y1});
    mark_whole_leg(draft, page);
}

static void conclude_on_slab(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const char *name = draft->obstacle.text;
    if (test->slab.contact == TR_PIERCES) {
        tr_conclude(page,
                    "For a while the ray is in both slabs at once, so it would enter %s "
                    "after flying %s.",
                    name, tr_figure(test->slab.enter).text);
    } else if (test->slab.contact == TR_TOUCHES) {
        tr_conclude(page, "The ray only %s %s, and touching is not colliding.",
                    test->slab.enter == test->slab.exit ? "grazes a corner of" : "slides along",
                    name);
    } else if (isinf(test->slab.exit)) {
        tr_conclude(page, "The ray runs parallel to a slab and outside it, so it misses %s.", name);
    } else if (test->slab.exit <= test->slab.start) {
        tr_conclude(page, "One slab is already behind the ray as it sets out, so it misses %s.",
                    name);
    } else {
        tr_conclude(page, "The ray leaves one slab before it enters the other, so it misses %s.",
                    name);
    }
}

void tr_explain_slab(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const double enter = test->slab.enter;
    const double exit = test->slab.exit;
    tr_entitle(page, "Does the ray enter %s?", draft->obstacle.text);
    show_slab(page, "x", test->slab.x_enter, test->slab.x_exit);
    show_slab(page, "y", test->slab.y_enter, test->slab.y_exit);
    mark_slabs(draft, page);
    if (isfinite(exit)) {
        const bool from_start = enter > fmax(test->slab.x_enter, test->slab.y_enter);
        tr_show_sum(page, "enter = %s = %s", from_start ? "the ray's start" : "the later entry",
                    tr_figure_among(enter, exit, exit).text);
        tr_show_sum(page, "exit = the earlier exit = %s", tr_figure_among(exit, enter, enter).text);
        tr_show_test(page, enter < exit, "enter < exit");
    }
    if (isfinite(exit) && exit > test->slab.start) {
        tr_mark_point(page, TR_MARK_EXIT, tr_real_point_along(test, exit));
        tr_mark_point(page, TR_MARK_POINT, tr_real_point_along(test, enter));
        tr_focus_on(page, tr_real_point_along(test, (enter + exit) / 2), fabs(exit - enter) / 2);
    }
    conclude_on_slab(draft, page);
    page->routine = test->slab.contact == TR_MISSES;
}

void tr_explain_seam(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    tr_entitle(page, "Is this a seam?");
    tr_show_sum(page, "at %s", tr_pair_of(test->point).text);
    tr_show_sum(page, "on one side: %s", draft->obstacle.text);
    tr_show_test(page, test->collides, "solid on the other side too");
    if (test->collides) {
        tr_conclude(page, "%s and %s leave a gap of no width, and no shot fits through that.",
                    draft->obstacle.text, tr_name_obstacle(draft->map, test->seam.other).text);
    } else {
        tr_conclude(page, "The other side is open, so the ray passes.");
    }
    tr_mark_box(page, TR_MARK_WALL, test->box);
    mark_whole_leg(draft, page);
    tr_mark_point(page, TR_MARK_POINT, test->point);
    tr_focus_on(page, test->point, 0);
}

void tr_explain_cell(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const int walls = (int)test->cell.wall_count;
    const bool vertical = test->cell.crossed == TR_CROSSED_VERTICAL;
    const char *how = "Only the walls in the cells on the ray's way need testing.";
    /* Counted from the top left, as the walls of a grid are. */
    tr_entitle(page, "The cell at column %d, row %d", (int)test->cell.column,
               (int)(draft->map->arena.rows - 1 - test->cell.row));
    if (test->cell.crossed == TR_CROSSED_NONE) {
        tr_show_sum(page, "the ray is at %s", tr_pair_of(test->point).text);
    } else {
        tr_show_sum(page, "crosses %s = %s after %s", vertical ? "x" : "y",
                    tr_figure(vertical ? test->point.x : test->point.y).text,
                    tr_figure(test->cell.distance).text);
        how = vertical ? "The next grid line is a vertical one, so the walk changes column."
                       : "The next grid line is a horizontal one, so the walk changes row.";
    }
    tr_show_sum(page, "walls in this cell: %d", walls);
    tr_conclude(page, "%s %s", how,
                walls == 0 ? "There is nothing to test here." : "Here there is something to test.");
    tr_mark_box(page, TR_MARK_CELL, test->box);
    tr_mark_leg(draft, page, test->point);
    tr_mark_point(page, TR_MARK_POINT, test->point);
    page->routine = walls == 0;
}

/* How far along the path a test that collides would stop the ray. */
static double stop_of(const tr_trace_entry *test, const tr_trace_entry *leg)
{
    if (test->kind == TR_TRACE_EDGE || test->kind == TR_TRACE_SLAB) {
        return test->kind == TR_TRACE_EDGE ? test->slab.exit : test->slab.enter;
    }
    return leg->slab.start + tr_distance_between(leg->point, test->point);
}

/* Lists the nearest few of the things that would stop this leg. */
static void show_contenders(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *shown[TR_MAX_WORKING - 1];
    for (int count = 0; count < TR_COUNT_OF(shown); count++) {
        const tr_trace_entry *next = NULL;
        for (const tr_trace_entry *test = draft->leg; test < draft->test; test++) {
            bool wanted = test->collides;
            for (int i = 0; i < count && wanted; i++) {
                wanted = !tr_same_obstacle(shown[i]->obstacle, test->obstacle);
            }
            if (wanted && (next == NULL || stop_of(test, draft->leg) < stop_of(next, draft->leg))) {
                next = test;
            }
        }
        if (next == NULL) {
            return;
        }
        shown[count] = next;
        tr_show_sum(page, "%s  %s", tr_write_rounded(stop_of(next, draft->leg), 4, 4).text,
                    next->kind == TR_TRACE_SEAM
                        ? "a seam"
                        : tr_name_obstacle(draft->map, next->obstacle).text);
        tr_mark_point(page, TR_MARK_SAMPLE,
                      tr_real_point_along(draft->leg, stop_of(next, draft->leg)));
    }
}

void tr_explain_nearest(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    tr_entitle(page, "Which comes first?");
    if (test->obstacle.kind == TR_NOTHING) {
        tr_show_sum(page, "%s  where it was aimed", tr_write_rounded(test->distance, 4, 4).text);
        tr_conclude(page, "Nothing stops the shell sooner, so it comes down at %s.",
                    tr_pair_of(test->point).text);
    } else {
        tr_conclude(page, "Of all that would stop it, %s is the nearest.", draft->obstacle.text);
    }
    if (draft->leg != NULL && draft->leg->kind == TR_TRACE_EDGE) {
        show_contenders(draft, page);
    }
    tr_mark_leg(draft, page, test->point);
    tr_mark_point(page, TR_MARK_POINT, test->point);
}
