/* Pages about a ray: where it starts and heads, its slab tests, its cells, and what it meets. */
#include "teaching/explain/pages.h"

#include <math.h>

tr_real_point tr_real_point_along(const tr_trace_entry *slab, double distance)
{
    return tr_real_point_ahead(slab->point, slab->slab.direction, distance - slab->slab.start);
}

void tr_mark_leg(const tr_draft *draft, tr_explanation *page, tr_real_point end)
{
    /* A stepped ray is its points, and nothing between them. */
    if (draft->leg != NULL && draft->subject == NULL) {
        tr_mark_line(&page->marks, TR_MARK_PATH, draft->leg->point, end);
    }
}

static tr_digits degrees(tr_angle angle)
{
    return tr_write_decimal(angle, 2, 0);
}

static void show_side(tr_explanation *page, tr_angle angle, tr_real_point muzzle, tr_real_box hull)
{
    tr_show_sum(page,
                muzzle.y == hull.y1   ? _("%s degrees faces the top")
                : muzzle.y == hull.y0 ? _("%s degrees faces the bottom")
                : muzzle.x == hull.x0 ? _("%s degrees faces the left side")
                                      : _("%s degrees faces the right side"),
                degrees(angle).text);
}

void tr_explain_muzzle(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_box hull = test->box;
    const tr_angle reduced = tr_reduced(test->aim.angle);
    tr_entitle(page, _("Where the shot starts"));
    tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
    if (test->aim.stride > 0) {
        tr_show_sum(page, "x: %s + %s / 2 = %s", tr_figure(hull.x0).text,
                    tr_figure(hull.x1 - hull.x0).text, tr_full_figure(test->point.x).text);
        tr_show_sum(page, "y: %s + %s = %s", tr_figure(hull.y0).text,
                    tr_figure(hull.y1 - hull.y0).text, tr_full_figure(test->point.y).text);
        tr_conclude(page, _("A textbook shot always starts from the middle of the roof, wherever "
                            "the cannon points."));
        return;
    }
    if (reduced != test->aim.angle) {
        tr_show_sum(page, _("%s degrees is the same as %s"), degrees(test->aim.angle).text,
                    degrees(reduced).text);
    }
    show_side(page, reduced, test->point, hull);
    tr_show_sum(page, _("its middle: %s"), tr_pair_of(test->point).text);
    tr_conclude(page, _("The shot starts at the base of the cannon: the middle of the side of the "
                        "hull that the angle faces."));
}

void tr_explain_direction(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_point direction = test->aim.direction;
    const tr_real_point from = test->point;
    const double stride = test->aim.stride;
    const double arrow = tr_in_units(tr_longer_side(&draft->map->arena)) / 5;
    const tr_real_point tip = tr_real_point_ahead(from, direction, arrow);
    tr_entitle(page, _("From the angle to a direction"));
    tr_show_sum(page, "dx = -sin(%s) = %s", degrees(test->aim.angle).text,
                tr_figure(direction.x).text);
    tr_show_sum(page, "dy =  cos(%s) = %s", degrees(test->aim.angle).text,
                tr_figure(direction.y).text);
    if (stride > 0) {
        tr_show_sum(page, _("a step of %s: %s"), tr_figure(stride).text,
                    tr_pair_of((tr_real_point){direction.x * stride, direction.y * stride}).text);
    }
    tr_conclude(page, _("Angles turn anticlockwise from straight up. For each unit that the ray "
                        "flies, x changes by dx and y by dy."));
    tr_mark_line(&page->marks, TR_MARK_GUIDE, from, (tr_real_point){tip.x, from.y});
    tr_caption_mark(&page->marks, fabs(direction.x) > 0.01 ? "dx" : "");
    tr_mark_line(&page->marks, TR_MARK_GUIDE, (tr_real_point){tip.x, from.y}, tip);
    tr_caption_mark(&page->marks, fabs(direction.y) > 0.01 ? "dy" : "");
    tr_mark_line(&page->marks, TR_MARK_PATH, from, tip);
    tr_mark_point(&page->marks, TR_MARK_POINT, from);
}

static void show_way_out(tr_explanation *page, const char *axis, double heading, double low,
                         double high, double exit)
{
    if (isinf(exit)) {
        tr_show_sum(page, _("%s never changes"), axis);
    } else {
        tr_show_sum(page, _("reaches %s = %s after %s"), axis,
                    tr_figure(heading > 0 ? high : low).text, tr_figure(exit).text);
    }
}

void tr_explain_edge(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_point out = tr_real_point_along(test, test->slab.exit);
    tr_entitle(page, _("Where would it leave the arena?"));
    show_way_out(page, "x", test->slab.direction.x, test->box.x0, test->box.x1, test->slab.x_exit);
    show_way_out(page, "y", test->slab.direction.y, test->box.y0, test->box.y1, test->slab.y_exit);
    tr_show_sum(page, _("the earlier: %s"), tr_figure(test->slab.exit).text);
    tr_conclude(page, _("With nothing in its way, the ray would fly this far. Whatever stops it "
                        "must be nearer."));
    tr_mark_leg(draft, page, out);
    tr_mark_point(&page->marks, TR_MARK_POINT, out);
    page->collides = false;
}

/* The whole of the leg, as far as the arena's edge. */
static void mark_whole_leg(const tr_draft *draft, tr_explanation *page)
{
    if (draft->leg != NULL && draft->leg->kind == TR_TRACE_EDGE) {
        tr_mark_leg(draft, page, tr_real_point_along(draft->leg, draft->leg->slab.exit));
    }
}

/* Shows "(edge-start)/speed = time". After a rebound, the path so far is added to it. */
static void show_division(tr_explanation *page, const char *label, double edge, double start,
                          double speed, double flown, double time)
{
    tr_show_sum(page, "%s %s%s(%s%c%s)/%s = %s", label, flown > 0 ? tr_figure(flown).text : "",
                flown > 0 ? "+" : "", tr_figure(edge).text, start < 0 ? '+' : '-',
                tr_figure(fabs(start)).text, tr_figure(speed).text, tr_figure(time).text);
}

static void show_slab(tr_explanation *page, const tr_trace_entry *test, bool is_x)
{
    const double low = is_x ? test->box.x0 : test->box.y0;
    const double high = is_x ? test->box.x1 : test->box.y1;
    const double start = is_x ? test->point.x : test->point.y;
    const double speed = is_x ? test->slab.direction.x : test->slab.direction.y;
    const double enter = is_x ? test->slab.x_enter : test->slab.y_enter;
    const double exit = is_x ? test->slab.x_exit : test->slab.y_exit;
    const char *axis = is_x ? "x" : "y";
    if (isinf(enter)) {
        tr_show_sum(page,
                    enter < 0 ? _("%s stays at %s: always in its slab")
                              : _("%s stays at %s: never in its slab"),
                    axis, tr_figure(start).text);
        return;
    }
    /* TRANSLATORS: When a ray enters and leaves the x or y slab. A long sum follows: keep it short.
     */
    show_division(page, tr_phrase_of(_("%s in: "), axis).text, speed > 0 ? low : high, start, speed,
                  test->slab.start, enter);
    show_division(page, tr_phrase_of(_("%s out:"), axis).text, speed > 0 ? high : low, start, speed,
                  test->slab.start, exit);
}

static void mark_slabs(const tr_draft *draft, tr_explanation *page)
{
    const tr_real_box box = draft->test->box;
    const tr_shape *shape = draft->story->scene.shape;
    tr_mark_slab(&page->marks, &draft->map->arena, true, box.x0, box.x1, _("x slab"));
    tr_mark_slab(&page->marks, &draft->map->arena, false, box.y0, box.y1, _("y slab"));
    tr_mark_obstacle(page, draft->test);
    if (shape != NULL && shape->kind == TR_SHAPE_SWEEP) {
        tr_caption_mark(&page->marks, _("grown wall"));
        tr_mark_box(&page->marks, TR_MARK_OUTLINE, tr_real_box_of(tr_box_of_shape(*shape)));
    }
    mark_whole_leg(draft, page);
    if (shape != NULL) {
        const double exit = draft->test->slab.exit;
        tr_mark_line(&page->marks, TR_MARK_PATH, draft->test->point,
                     tr_real_point_along(draft->test, isfinite(exit) ? fmax(1, exit) : 1));
    }
}

static void conclude_on_slab(const tr_trace_entry *test, tr_explanation *page)
{
    if (test->slab.contact == TR_PIERCES) {
        tr_conclude(page, _("The ray is in both slabs at once, so it would enter the box at %s."),
                    tr_figure(test->slab.enter).text);
    } else if (test->slab.contact == TR_TOUCHES) {
        tr_conclude(page,
                    test->slab.enter == test->slab.exit
                        ? _("The ray only grazes a corner, and touching is not colliding.")
                        : _("The ray only slides along a face, and touching is not colliding."));
    } else if (isinf(test->slab.exit)) {
        tr_conclude(page, _("The ray runs parallel to a slab and outside it, so it misses."));
    } else if (test->slab.exit <= test->slab.start) {
        tr_conclude(page, _("One slab is already behind the ray as it sets out, so it misses."));
    } else {
        tr_conclude(page, _("The ray leaves one slab before it enters the other, so it misses."));
    }
}

void tr_explain_slab(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const double enter = test->slab.enter;
    const double exit = test->slab.exit;
    tr_entitle(page, _("Is %s in the ray's way?"), draft->obstacle.text);
    show_slab(page, test, true);
    show_slab(page, test, false);
    mark_slabs(draft, page);
    /* A ray that is never in one slab has no times to compare. */
    const bool has_times =
        fmax(test->slab.x_enter, test->slab.y_enter) < HUGE_VAL && isfinite(exit);
    if (has_times) {
        const bool from_start = enter > fmax(test->slab.x_enter, test->slab.y_enter);
        tr_show_sum(page,
                    from_start ? _("enter = the ray's start = %s")
                               : _("enter = the later entry = %s"),
                    tr_figure_among(enter, exit, exit).text);
        /* TRANSLATORS: Leave "enter" and "exit" as they are: they are names in the code. */
        tr_show_sum(page, _("exit = the earlier exit = %s"),
                    tr_figure_among(exit, enter, enter).text);
        tr_show_test(page, enter < exit, "enter < exit");
    }
    if (isfinite(exit) && exit > test->slab.start) {
        tr_mark_point(&page->marks, TR_MARK_EXIT, tr_real_point_along(test, exit));
        tr_caption_mark(&page->marks, "exit");
        tr_mark_point(&page->marks, TR_MARK_POINT, tr_real_point_along(test, enter));
        tr_caption_mark(&page->marks, "enter");
        tr_focus_on(page, tr_real_point_along(test, (enter + exit) / 2), fabs(exit - enter) / 2);
    }
    conclude_on_slab(test, page);
    page->routine = test->slab.contact == TR_MISSES;
}

void tr_explain_seam(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    tr_entitle(page, _("Is this a seam?"));
    tr_show_sum(page, _("at %s"), tr_pair_of(test->point).text);
    tr_show_sum(page, _("on one side: %s"), draft->obstacle.text);
    tr_show_test(page, test->collides, _("solid on the other side too"));
    if (test->collides) {
        tr_conclude(page,
                    _("Here %s and %s leave a gap of no width, and no shot fits through that."),
                    draft->obstacle.text, tr_name_obstacle(draft->map, test->seam.other).text);
    } else {
        tr_conclude(page, _("The other side is open, so the ray passes."));
    }
    tr_mark_box(&page->marks, TR_MARK_WALL, test->box);
    mark_whole_leg(draft, page);
    tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
    tr_focus_on(page, test->point, 0);
}

void tr_explain_cell(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const int walls = (int)test->cell.wall_count;
    const bool vertical = test->cell.crossed == TR_CROSSED_VERTICAL;
    const char *how = _("Only the walls in the cells on the ray's way need testing.");
    /* TRANSLATORS: %s is the cell's lower-left corner. */
    tr_entitle(page, _("The cell at %s"),
               tr_name_real_point((tr_real_point){test->box.x0, test->box.y0}).text);
    if (test->cell.crossed == TR_CROSSED_NONE) {
        tr_show_sum(page, _("the ray is at %s"), tr_pair_of(test->point).text);
    } else {
        tr_show_sum(page, _("crosses %s = %s after %s"), vertical ? "x" : "y",
                    tr_figure(vertical ? test->point.x : test->point.y).text,
                    tr_figure(test->cell.distance).text);
        how = vertical ? _("The next grid line is a vertical one, so the walk changes column.")
                       : _("The next grid line is a horizontal one, so the walk changes row.");
    }
    tr_show_sum(page, _("walls in this cell: %d"), walls);
    tr_conclude(page, "%s", how);
    tr_conclude(page, walls == 0 ? _("There is nothing to test here.")
                                 : _("Here there is something to test."));
    tr_mark_grid(&page->marks, &draft->map->arena);
    tr_mark_box(&page->marks, TR_MARK_CELL, test->box);
    tr_mark_leg(draft, page, test->point);
    tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
    page->routine = walls == 0;
}

/* A fold of cells, and of slab tests that missed. */
void tr_explain_misses(const tr_draft *draft, tr_explanation *page)
{
    int cells = 0;
    for (const tr_trace_entry *test = draft->test; test < draft->test + draft->test_count; test++) {
        if (test->kind == TR_TRACE_CELL) {
            cells++;
        } else {
            tr_mark_obstacle(page, test);
        }
    }
    tr_entitle(page, _("None of these is in the ray's way"));
    if (cells > 0) {
        tr_show_sum(page, _("cells visited: %d"), cells);
        tr_mark_grid(&page->marks, &draft->map->arena);
    }
    tr_show_sum(page, _("boxes tested: %d"), (int)draft->test_count - cells);
    tr_conclude(page, cells > 0 ? _("Only the walls in the cells on the ray's way need testing.")
                                : _("The ray is never in both slabs of any of these boxes."));
    mark_whole_leg(draft, page);
    if (draft->story->scene.shape != NULL) {
        tr_mark_shape(page, *draft->story->scene.shape);
    }
}

/* How far along the path a test that collides would stop the ray. */
static double stop_of(const tr_trace_entry *test, const tr_trace_entry *leg)
{
    if (test->kind == TR_TRACE_EDGE || test->kind == TR_TRACE_SLAB) {
        return test->kind == TR_TRACE_EDGE ? test->slab.exit : test->slab.enter;
    }
    return leg->slab.start + tr_distance_between(leg->point, test->point);
}

/* Lists the nearest few of the obstacles that would stop this leg. */
static void show_contenders(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *shown[5];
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
                        ? _("a seam")
                        : tr_name_obstacle(draft->map, next->obstacle).text);
        tr_mark_point(&page->marks, TR_MARK_SAMPLE,
                      tr_real_point_along(draft->leg, stop_of(next, draft->leg)));
    }
}

void tr_explain_nearest(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    tr_entitle(page, _("Which comes first?"));
    if (test->obstacle.kind == TR_NOTHING) {
        tr_show_sum(page, _("%s  where it was aimed"), tr_write_rounded(test->distance, 4, 4).text);
        tr_conclude(page, _("Nothing stops the shell sooner, so it comes down at %s."),
                    tr_pair_of(test->point).text);
    } else {
        tr_conclude(page, _("Of all that would stop it, %s is the nearest."), draft->obstacle.text);
    }
    if (draft->leg != NULL && draft->leg->kind == TR_TRACE_EDGE) {
        show_contenders(draft, page);
    }
    tr_mark_leg(draft, page, test->point);
    tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
}
