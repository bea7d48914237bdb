/* Pages about what the brawl rules add: barrels, strikes on walls, and knockback. */
#include "teaching/explain/pages.h"

void tr_explain_barrel(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    tr_entitle(page, _("Barrel %d goes off"), (int)test->obstacle.index + 1);
    tr_show_sum(page, _("centre %s"), tr_pair_of(test->point).text);
    tr_show_sum(page, _("radius %s"), tr_figure(test->distance).text);
    tr_conclude(page, _("Its burst is a circle. To test it against a box, clamp the centre to the "
                        "box: that gives the box's nearest point."));
    tr_mark_obstacle(page, test);
    tr_mark_circle(&page->marks, TR_MARK_BLAST, test->point, test->distance);
    tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
}

void tr_explain_strike(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const bool of_burst = test->strike.radius > 0;
    const bool falls = test->strike.strikes >= test->strike.needed;
    tr_entitle(page, _("Does the square that is struck fall?"));
    tr_show_sum(page, _("from %s"), tr_pair_of((tr_real_point){test->box.x0, test->box.y0}).text);
    tr_show_sum(page, _("to   %s"), tr_pair_of((tr_real_point){test->box.x1, test->box.y1}).text);
    tr_show_test(page, falls, _("strikes %d >= cover %d"), (int)test->strike.strikes,
                 (int)test->strike.needed);
    if (of_burst) {
        tr_conclude(page,
                    falls ? _("The burst reaches this square's wall unshielded, and all "
                              "breakable wall within the square falls.")
                          : _("The burst reaches this square's wall unshielded, and cracks it."));
        tr_mark_circle(&page->marks, TR_MARK_BLAST, test->point, test->strike.radius);
    } else {
        tr_conclude(
            page, falls ? _("Breakable wall takes the shot, and all of it within the square falls.")
                        : _("Breakable wall takes the shot, and cracks."));
        tr_mark_leg(draft, page, test->point);
    }
    tr_mark_box(&page->marks, TR_MARK_WALL, test->box);
    tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
}

/* Shows how a shot picks the axis and the side. */
static void show_way_aside(const tr_trace_entry *test, tr_real_point centre, tr_explanation *page)
{
    const tr_real_point heading = test->push.heading;
    const bool along_x = test->push.step.x != 0;
    const double dx = fabs(heading.x);
    const double dy = fabs(heading.y);
    const double line = along_x
                            ? test->point.x + (centre.y - test->point.y) * heading.x / heading.y
                            : test->point.y + (centre.x - test->point.x) * heading.y / heading.x;
    const double middle = along_x ? centre.x : centre.y;
    tr_show_test(page, along_x, "|dy| %s >= |dx| %s", tr_figure_among(dy, dx, dx).text,
                 tr_figure_among(dx, dy, dy).text);
    tr_show_test(page, test->push.step.x + test->push.step.y > 0,
                 along_x ? _("x: centre %s >= line %s") : _("y: centre %s >= line %s"),
                 tr_figure(middle).text, tr_figure(line).text);
}

void tr_explain_push(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_box from = test->box;
    const tr_real_point centre = {(from.x0 + from.x1) / 2, (from.y0 + from.y1) / 2};
    const tr_real_point by = {test->push.step.x * test->push.steps,
                              test->push.step.y * test->push.steps};
    const bool rammed = test->push.heading.x == 0 && test->push.heading.y == 0;
    tr_entitle(page, _("Where is %s thrown?"), draft->obstacle.text);
    if (!rammed) {
        show_way_aside(test, centre, page);
        tr_mark_leg(draft, page, test->point);
    }
    tr_show_sum(page, _("step %s"), tr_pair_of(test->push.step).text);
    tr_show_sum(page, _("steps taken: %d of %d"), (int)test->push.steps,
                (int)test->push.most_steps);
    if (test->push.stopper.kind != TR_NOTHING) {
        tr_conclude(page,
                    rammed ? _("A ram pushes it straight ahead, until %s is in the way.")
                           : _("A shot throws it across the line of fire and away from it, until "
                               "%s is in the way."),
                    tr_name_obstacle(draft->map, test->push.stopper).text);
    } else {
        tr_conclude(page, rammed ? _("A ram pushes it straight ahead, and nothing is in the way.")
                                 : _("A shot throws it across the line of fire and away from it, "
                                     "and nothing is in the way."));
    }
    tr_mark_obstacle(page, test);
    tr_mark_box(&page->marks, TR_MARK_MOVING,
                (tr_real_box){from.x0 + by.x, from.y0 + by.y, from.x1 + by.x, from.y1 + by.y});
    tr_mark_line(&page->marks, TR_MARK_GUIDE, centre,
                 (tr_real_point){centre.x + by.x, centre.y + by.y});
}
