/* Pages about points and boxes: a step's position, corners and sweep, and a stepped ray. */
#include "explain/pages.h"

#include <math.h>
#include <stdio.h>

static void show_addition(tr_explanation *page, const char *axis, double from, double by,
                          tr_digits sum)
{
    tr_show_sum(page, "%s: %s %c %s = %s", axis, tr_figure(from).text, by < 0 ? '-' : '+',
                tr_figure(fabs(by)).text, sum.text);
}

void tr_explain_move(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_point sum = test->move.sum;
    tr_entitle(page, "The new position");
    show_addition(page, "x", test->move.from.x, test->move.shift.x, tr_full_figure(sum.x));
    show_addition(page, "y", test->move.from.y, test->move.shift.y, tr_full_figure(sum.y));
    tr_mark_box(page, TR_MARK_MOVING, test->box);
    tr_mark_point(page, TR_MARK_POINT, test->point);
    if (!test->move.in_doubles) {
        tr_conclude(page, "A tank is placed by its lower-left corner. Exact physics counts in "
                          "whole thousandths, so this sum needs no rounding.");
        return;
    }
    tr_show_sum(page, "rounded: %s", tr_pair_of(test->point).text);
    tr_conclude(page, "A tank is placed by its lower-left corner. %s",
                sum.x == test->point.x && sum.y == test->point.y
                    ? "The sum is rounded to two decimals, which this time changes nothing."
                    : "Doubles cannot hold most decimals, so the sum is a little off, and is "
                      "rounded to two decimals.");
}

static void show_corner_sum(tr_explanation *page, const char *axis, double near, double corner)
{
    if (corner == near) {
        tr_show_sum(page, "%s: %s", axis, tr_full_figure(corner).text);
    } else {
        show_addition(page, axis, near, corner - near, tr_full_figure(corner));
    }
}

static bool is_whole_thousandths(double value)
{
    return value == round(value * TR_UNIT) / TR_UNIT;
}

void tr_explain_corner(const tr_draft *draft, tr_explanation *page)
{
    static const struct {
        const char *name, *how;
    } corners[] = {
        {"lower left", "is the new position itself"},
        {"lower right", "is the position plus the hull's width"},
        {"upper left", "is the position plus the hull's height"},
        {"upper right", "is the position plus the hull's width and height"},
    };
    const tr_trace_entry *test = draft->test;
    const bool off = !is_whole_thousandths(test->point.x) || !is_whole_thousandths(test->point.y);
    tr_entitle(page, "Corner %d: %s", (int)test->number + 1, corners[test->number].name);
    show_corner_sum(page, "x", test->box.x0, test->point.x);
    show_corner_sum(page, "y", test->box.y0, test->point.y);
    tr_conclude(page, "This corner %s. %s", corners[test->number].how,
                off ? "In doubles the sum is a little off, and nothing rounds it."
                    : "It must be in the arena, and inside no wall.");
    tr_mark_box(page, TR_MARK_MOVING, test->box);
    tr_mark_point(page, TR_MARK_POINT, test->point);
}

/* How far `point` is from the outline of `area`, along the axis that settles which side it is. */
static double margin_of(tr_real_point point, tr_real_box box)
{
    return fabs(
        fmax(fmax(box.x0 - point.x, point.x - box.x1), fmax(box.y0 - point.y, point.y - box.y1)));
}

static void show_none_inside(tr_explanation *page, int32_t count, const char *kind)
{
    if (count == 1) {
        tr_show_test(page, false, "inside the %s", kind);
    } else if (count > 1) {
        tr_show_test(page, false, "inside any of %d %ss", (int)count, kind);
    }
}

/* The tests that a point brought on to its own page, none of which found anything. */
static void sum_up_clear_point(const tr_draft *draft, tr_explanation *page)
{
    int32_t tested[TR_CRATE + 1] = {0};
    double margin = HUGE_VAL;
    for (const tr_trace_entry *test = draft->test + 1; test < draft->test + draft->test_count;
         test++) {
        tested[test->obstacle.kind]++;
        margin = fmin(margin, margin_of(test->point, test->box));
    }
    tr_show_test(page, true, "in the arena");
    show_none_inside(page, tested[TR_WALL], "wall");
    show_none_inside(page, tested[TR_HULL], "tank");
    tr_focus_on(page, draft->test->point, margin);
    page->routine = true;
}

void tr_explain_sample(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const bool clear = draft->test_count > 1;
    tr_entitle(page, "Point %d", (int)test->number);
    const tr_trace_entry *before = test;
    while (test->number > 0 && before > draft->story->trace->entries &&
           (before == test || before->kind != TR_TRACE_SAMPLE)) {
        before--;
    }
    if (before == test) {
        tr_show_sum(page, "the start: %s", tr_pair_of(test->point).text);
    } else {
        const tr_real_point from = before->point;
        show_addition(page, "x", from.x, test->point.x - from.x, tr_figure(test->point.x));
        show_addition(page, "y", from.y, test->point.y - from.y, tr_figure(test->point.y));
    }
    if (clear) {
        sum_up_clear_point(draft, page);
    }
    tr_conclude(page, clear ? "This point is clear. What lies between it and the next one is "
                              "never looked at."
                            : "This will be the last point. Here are its tests, one at a time.");
    tr_mark_point(page, TR_MARK_POINT, test->point);
}

static const char *side_of(tr_real_point point, tr_real_box box)
{
    if (point.x < box.x0 || point.x > box.x1) {
        return point.x < box.x0 ? "to the left of" : "to the right of";
    }
    return point.y < box.y0 ? "below" : "above";
}

static void conclude_on_point(const tr_draft *draft, tr_explanation *page, const char *noun)
{
    /* No true difference between lengths in a map is as small as this. */
    const double rounding_error = 1e-9;
    const tr_trace_entry *test = draft->test;
    const bool edge = test->obstacle.kind == TR_EDGE;
    if (test->collides && page->margin < rounding_error) {
        tr_conclude(page,
                    "The %s should only touch %s, but an error in the last digit of a double "
                    "puts it %s.",
                    noun, draft->obstacle.text, edge ? "outside" : "inside");
    } else if (edge && test->collides) {
        tr_conclude(page, "The %s is outside the arena, %s it.", noun,
                    side_of(test->point, test->box));
    } else if (edge) {
        tr_conclude(page, "The %s is in the arena. %s", noun,
                    page->margin == 0 ? "It is on the very edge, which <= allows."
                                      : "Both comparisons hold.");
    } else if (test->collides) {
        tr_conclude(page, "Both comparisons hold, so the %s is inside %s.", noun,
                    draft->obstacle.text);
    } else if (page->margin == 0) {
        tr_conclude(page,
                    "The %s is exactly on the outline of %s. The test is < and not <=, so "
                    "touching does not count.",
                    noun, draft->obstacle.text);
    } else {
        tr_conclude(page, "The %s is %s %s. To be inside, it would need a yes for both x and y.",
                    noun, side_of(test->point, test->box), draft->obstacle.text);
    }
}

void tr_explain_point(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const bool corner = draft->subject != NULL && draft->subject->kind == TR_TRACE_CORNER;
    const bool edge = test->obstacle.kind == TR_EDGE;
    char subject[24] = "the point";
    if (draft->subject != NULL) {
        snprintf(subject, sizeof subject, "%s %d", corner ? "corner" : "point",
                 (int)draft->subject->number + corner);
    }
    tr_entitle(page, "Is %s %s %s?", subject, edge ? "in" : "inside",
               edge ? "the arena" : draft->obstacle.text);
    tr_show_between(page, "x:", test->box.x0, test->point.x, test->box.x1, edge);
    tr_show_between(page, "y:", test->box.y0, test->point.y, test->box.y1, edge);
    tr_focus_on(page, test->point, margin_of(test->point, test->box));
    conclude_on_point(draft, page, corner ? "corner" : "point");
    tr_mark_obstacle(page, test);
    if (corner) {
        tr_mark_box(page, TR_MARK_MOVING, draft->subject->box);
    }
    tr_mark_point(page, TR_MARK_POINT, test->point);
    page->routine = !test->collides;
}

static void show_overlap(tr_explanation *page, const char *axis, double low, double high,
                         double other_low, double other_high)
{
    tr_show_test(page, low < other_high && other_low < high, "%s: %s < %s and %s < %s", axis,
                 tr_figure(low).text, tr_figure(other_high).text, tr_figure(other_low).text,
                 tr_figure(high).text);
}

void tr_explain_overlap(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_box own = test->moving;
    const tr_real_box other = test->box;
    const tr_real_box shared = tr_shared_area(own, other);
    const bool crate = test->obstacle.kind == TR_CRATE;
    const char *mover = crate ? "hull" : "swept area";
    tr_entitle(page, "Does the %s overlap %s?", crate ? "hull" : "sweep", draft->obstacle.text);
    show_overlap(page, "x", own.x0, own.x1, other.x0, other.x1);
    show_overlap(page, "y", own.y0, own.y1, other.y0, other.y1);
    tr_focus_on(page, (tr_real_point){(shared.x0 + shared.x1) / 2, (shared.y0 + shared.y1) / 2},
                fabs(fmin(shared.x1 - shared.x0, shared.y1 - shared.y0)));
    if (test->collides) {
        tr_conclude(page,
                    "On both axes each box begins before the other ends, so the %s "
                    "overlaps %s%s.",
                    mover, draft->obstacle.text, crate ? ", and takes it" : "");
    } else if (page->margin == 0) {
        tr_conclude(page, "The %s only touches %s, and touching is not colliding.", mover,
                    draft->obstacle.text);
    } else {
        tr_conclude(page,
                    "%sBoxes overlap only if, on both axes, each begins before the other ends.",
                    crate ? "" : "The sweep is all the ground that the hull would pass over. ");
    }
    tr_mark_obstacle(page, test);
    tr_mark_box(page, TR_MARK_MOVING, own);
    page->routine = !test->collides;
}
