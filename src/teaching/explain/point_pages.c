/* Pages about points and boxes: a step's position, corners and sweep, and a stepped ray. */
#include "teaching/explain/pages.h"

#include <math.h>

void tr_show_addition(tr_explanation *page, const char *axis, double from, double by, tr_digits sum)
{
    tr_show_sum(page, "%s: %s %c %s = %s", axis, tr_figure(from).text, by < 0 ? '-' : '+',
                tr_figure(fabs(by)).text, sum.text);
}

void tr_explain_move(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_point sum = test->move.sum;
    tr_entitle(page, _("The new position"));
    tr_show_addition(page, "x", test->move.from.x, test->move.shift.x, tr_full_figure(sum.x));
    tr_show_addition(page, "y", test->move.from.y, test->move.shift.y, tr_full_figure(sum.y));
    tr_mark_box(&page->marks, TR_MARK_MOVING, test->box);
    tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
    tr_conclude(page, _("A tank is placed by its lower-left corner."));
    if (!test->move.in_doubles) {
        tr_conclude(page,
                    _("Exact physics counts in whole thousandths, so this sum needs no rounding."));
        return;
    }
    tr_show_sum(page, _("rounded: %s"), tr_pair_of(test->point).text);
    tr_conclude(page, "%s",
                sum.x == test->point.x && sum.y == test->point.y
                    ? _("The sum is rounded to two decimals, which this time changes nothing.")
                    : _("Doubles cannot hold most decimals, so the sum is a little off, and is "
                        "rounded to two decimals."));
}

static void show_corner_sum(tr_explanation *page, const char *axis, double near, double corner)
{
    if (corner == near) {
        tr_show_sum(page, "%s: %s", axis, tr_full_figure(corner).text);
    } else {
        tr_show_addition(page, axis, near, corner - near, tr_full_figure(corner));
    }
}

static bool is_whole_thousandths(double value)
{
    return value == round(value * TR_UNIT) / TR_UNIT;
}

void tr_explain_corner(const tr_draft *draft, tr_explanation *page)
{
    static const struct {
        const char *title, *sentence;
    } corners[] = {
        {N_("Corner 1: lower left"), N_("This corner is the new position itself.")},
        {N_("Corner 2: lower right"), N_("This corner is the position plus the hull's width.")},
        {N_("Corner 3: upper left"), N_("This corner is the position plus the hull's height.")},
        {N_("Corner 4: upper right"),
         N_("This corner is the position plus the hull's width and height.")},
    };
    const tr_trace_entry *test = draft->test;
    const bool off = !is_whole_thousandths(test->point.x) || !is_whole_thousandths(test->point.y);
    tr_entitle(page, "%s", _(corners[test->number].title));
    show_corner_sum(page, "x", test->box.x0, test->point.x);
    show_corner_sum(page, "y", test->box.y0, test->point.y);
    tr_conclude(page, "%s", _(corners[test->number].sentence));
    tr_conclude(page, off ? _("In doubles the sum is a little off, and nothing rounds it.")
                          : _("It must be in the arena, and inside no wall."));
    tr_mark_box(&page->marks, TR_MARK_MOVING, test->box);
    tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
}

/* How far `point` is from the outline of `box`, along the axis that settles which side it is. */
static double margin_of(tr_real_point point, tr_real_box box)
{
    return fabs(
        fmax(fmax(box.x0 - point.x, point.x - box.x1), fmax(box.y0 - point.y, point.y - box.y1)));
}

/* A point that hit nothing shares one page with all of its tests. These are those tests. */
static void sum_up_clear_point(const tr_draft *draft, tr_explanation *page)
{
    int walls = 0;
    int tanks = 0;
    double margin = HUGE_VAL;
    for (const tr_trace_entry *test = draft->test + 1; test < draft->test + draft->test_count;
         test++) {
        walls += test->obstacle.kind == TR_WALL;
        tanks += test->obstacle.kind == TR_HULL;
        margin = fmin(margin, margin_of(test->point, test->box));
    }
    tr_show_test(page, true, _("in the arena"));
    if (walls > 0) {
        tr_show_test(page, false, P_("inside %d wall", "inside any of %d walls", walls), walls);
    }
    if (tanks > 0) {
        tr_show_test(page, false, P_("inside %d tank", "inside any of %d tanks", tanks), tanks);
    }
    tr_focus_on(page, draft->test->point, margin);
    page->routine = true;
}

void tr_explain_sample(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const bool clear = draft->test_count > 1;
    tr_entitle(page, _("Point %d"), (int)test->number);
    const tr_trace_entry *before = test;
    while (test->number > 0 && before > draft->story->trace->entries &&
           (before == test || before->kind != TR_TRACE_SAMPLE)) {
        before--;
    }
    if (before == test) {
        tr_show_sum(page, _("the start: %s"), tr_pair_of(test->point).text);
    } else {
        const tr_real_point from = before->point;
        tr_show_addition(page, "x", from.x, test->point.x - from.x, tr_figure(test->point.x));
        tr_show_addition(page, "y", from.y, test->point.y - from.y, tr_figure(test->point.y));
    }
    if (clear) {
        sum_up_clear_point(draft, page);
    }
    tr_conclude(page, clear ? _("This point is clear. What lies between it and the next one is "
                                "never looked at.")
                            : _("This will be the last point. Here are its tests, one at a time."));
    tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
}

/* A fold: a corner or a last point as far as it is clear, or a run of clear points. */
void tr_explain_clear_points(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *first = draft->test;
    const tr_trace_entry *end = first + draft->test_count;
    const tr_trace_entry *last = end - 1;
    while (last->kind == TR_TRACE_POINT) {
        last--;
    }
    if (last > first) {
        tr_entitle(page, _("Points %d to %d"), (int)first->number, (int)last->number);
        tr_show_sum(page, _("the first: %s"), tr_pair_of(first->point).text);
        tr_show_sum(page, _("the last: %s"), tr_pair_of(last->point).text);
        tr_show_test(page, false, _("any inside something"));
        tr_conclude(page, _("These points are all clear. What lies between them is never looked "
                            "at."));
        tr_mark_point(&page->marks, TR_MARK_POINT, last->point);
        return;
    }
    if (first->kind == TR_TRACE_CORNER) {
        tr_explain_corner(draft, page);
        sum_up_clear_point(draft, page);
    } else {
        tr_explain_sample(draft, page);
    }
    tr_text_clear(&page->sentence);
    tr_conclude(page, end->kind == TR_TRACE_POINT
                          ? _("It is clear so far. The next test finds something.")
                          : _("It is in the arena and inside nothing, so it is clear."));
}

static const char *which_side(tr_real_point point, tr_real_box box)
{
    if (point.x < box.x0 || point.x > box.x1) {
        return point.x < box.x0 ? _("The point is too far to the left.")
                                : _("The point is too far to the right.");
    }
    return point.y < box.y0 ? _("The point is too low.") : _("The point is too high.");
}

static void conclude_on_point(const tr_trace_entry *test, tr_explanation *page)
{
    /* No true difference between lengths in a map is as small as this. */
    const double rounding_error = 1e-9;
    const bool edge = test->obstacle.kind == TR_EDGE;
    if (test->collides && page->margin < rounding_error) {
        tr_conclude(page, _("The point should only touch the outline, but an error in the last "
                            "digit of a double puts it over the line."));
    } else if (edge && test->collides) {
        tr_conclude(page, "%s", which_side(test->point, test->box));
        tr_conclude(page, _("It is outside the arena."));
    } else if (edge) {
        tr_conclude(page, page->margin == 0
                              ? _("The point is on the arena's very edge, which <= allows.")
                              : _("Both comparisons hold, so the point is in the arena."));
    } else if (test->collides) {
        tr_conclude(page, _("Both comparisons hold, so the point is inside the box."));
    } else if (page->margin == 0) {
        tr_conclude(page, _("The point is exactly on the outline. The test is < and not <=, so "
                            "touching does not count."));
    } else {
        tr_conclude(page, "%s", which_side(test->point, test->box));
        tr_conclude(page, _("To be inside, it would need a yes for both x and y."));
    }
}

static void entitle_point(const tr_draft *draft, tr_explanation *page, bool is_corner)
{
    const char *name = draft->obstacle.text;
    const int number = draft->subject != NULL ? (int)draft->subject->number + is_corner : 0;
    if (draft->test->obstacle.kind != TR_EDGE && draft->subject != NULL) {
        /* TRANSLATORS: In these titles %s is the subject: a name such as "wall 3". */
        tr_entitle(page,
                   is_corner ? _("Does %s contain corner %d?") : _("Does %s contain point %d?"),
                   name, number);
    } else if (draft->test->obstacle.kind != TR_EDGE) {
        tr_entitle(page, _("Does %s contain the point?"), name);
    } else if (draft->subject != NULL) {
        tr_entitle(page,
                   is_corner ? _("Is corner %d in the arena?") : _("Is point %d in the arena?"),
                   number);
    } else {
        tr_entitle(page, _("Is the point in the arena?"));
    }
}

void tr_explain_point(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_trace_entry *subject = draft->subject;
    const bool is_lone = subject == NULL;
    const bool corner = !is_lone && subject->kind == TR_TRACE_CORNER;
    const bool edge = test->obstacle.kind == TR_EDGE;
    entitle_point(draft, page, corner);
    tr_show_between(page, "x:", test->box.x0, test->point.x, test->box.x1, edge);
    tr_show_between(page, "y:", test->box.y0, test->point.y, test->box.y1, edge);
    tr_focus_on(page, test->point, margin_of(test->point, test->box));
    conclude_on_point(test, page);
    if (is_lone && !edge) {
        tr_mark_slab(&page->marks, &draft->map->arena, true, test->box.x0, test->box.x1, "x0..x1");
        tr_mark_slab(&page->marks, &draft->map->arena, false, test->box.y0, test->box.y1, "y0..y1");
    }
    tr_mark_obstacle(page, test);
    if (corner) {
        tr_mark_box(&page->marks, TR_MARK_MOVING, subject->box);
    }
    tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
    page->routine = !test->collides;
}

static void show_overlap(tr_explanation *page, const char *axis, double low, double high,
                         double other_low, double other_high)
{
    tr_show_test(page, low < other_high && other_low < high, _("%s: %s < %s and %s < %s"), axis,
                 tr_figure(low).text, tr_figure(other_high).text, tr_figure(other_low).text,
                 tr_figure(high).text);
}

void tr_explain_overlap(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_box own = test->moving;
    const tr_real_box other = test->box;
    const tr_real_box shared = tr_real_intersection(own, other);
    const bool is_crate = test->obstacle.kind == TR_CRATE;
    const bool is_sweep = !is_crate && draft->story->trace->entries[0].kind == TR_TRACE_MOVE;
    tr_entitle(page,
               is_sweep   ? _("Does %s overlap the sweep?")
               : is_crate ? _("Does %s overlap the hull?")
                          : _("Does %s overlap the box?"),
               draft->obstacle.text);
    show_overlap(page, "x", own.x0, own.x1, other.x0, other.x1);
    show_overlap(page, "y", own.y0, own.y1, other.y0, other.y1);
    tr_focus_on(page, (tr_real_point){(shared.x0 + shared.x1) / 2, (shared.y0 + shared.y1) / 2},
                fabs(fmin(shared.x1 - shared.x0, shared.y1 - shared.y0)));
    if (is_sweep) {
        tr_conclude(page, _("The sweep is all the ground that the hull would pass over."));
    }
    if (test->collides) {
        tr_conclude(page,
                    _("On both axes each box begins before the other ends, so they overlap."));
    } else if (page->margin == 0) {
        tr_conclude(page, _("The boxes only touch, and touching is not colliding."));
    } else {
        tr_conclude(page,
                    _("Boxes overlap only if, on both axes, each begins before the other ends."));
    }
    if (test->collides && is_crate) {
        tr_conclude(page, _("The tank takes the crate."));
    }
    tr_mark_obstacle(page, test);
    tr_mark_box(&page->marks, TR_MARK_MOVING, own);
    page->routine = !test->collides;
}

/* A fold of overlap tests. */
void tr_explain_clear_box(const tr_draft *draft, tr_explanation *page)
{
    tr_entitle(page, _("None of these overlaps it"));
    tr_show_sum(page, _("boxes tested: %d"), (int)draft->test_count);
    if (draft->story->trace->entries[0].kind == TR_TRACE_MOVE &&
        draft->test->obstacle.kind != TR_CRATE) {
        tr_conclude(page, _("The sweep is all the ground that the hull would pass over."));
    }
    tr_conclude(page, _("Boxes overlap only if, on both axes, each begins before the other ends."));
    for (int32_t i = 0; i < draft->test_count; i++) {
        tr_mark_obstacle(page, &draft->test[i]);
    }
    tr_mark_box(&page->marks, TR_MARK_MOVING, draft->test->moving);
}
