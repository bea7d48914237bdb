/* Pages about what the tactics rules add: range, rebounds, and a lob's arc and blast. */
#include "explain/pages.h"

void tr_explain_range(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const double needed = test->range.needed;
    const double limit = test->range.limit;
    tr_entitle(page, "Does the shot reach that far?");
    tr_show_test(page, !test->collides, "path %s < range %s",
                 tr_figure_among(needed, limit, limit).text,
                 tr_figure_among(limit, needed, needed).text);
    if (test->collides) {
        tr_conclude(page, "The range runs out first, so the shot drops at %s.",
                    tr_pair_of(test->point).text);
    } else {
        tr_conclude(page, "The whole path so far is within the tank's range.");
    }
    tr_mark_leg(draft, page, test->point);
    tr_mark_point(page, TR_MARK_POINT, test->point);
}

void tr_explain_rebound(const tr_draft *draft, tr_explanation *page)
{
    static const struct {
        const char *name, *effect;
    } faces[] = {
        [TR_VERTICAL_FACE] = {"a vertical face", "mirrors the ray: dx changes sign, and dy stays"},
        [TR_HORIZONTAL_FACE] = {"a horizontal face",
                                "mirrors the ray: dy changes sign, and dx stays"},
        [TR_OUTER_CORNER] = {"an outer corner",
                             "belongs to two faces: both dx and dy change sign, and the ray goes "
                             "straight back"},
        [TR_INNER_CORNER] = {"an inner corner",
                             "is two faces at once: both dx and dy change sign, and the ray goes "
                             "straight back"},
        [TR_CLOSED_GAP] = {"a gap of no width",
                           "has no face to mirror the ray, so it goes straight back"},
    };
    const tr_trace_entry *test = draft->test;
    const tr_real_point at = test->point;
    const double arrow = tr_in_units(tr_longer_side(&draft->map->arena)) / 6;
    tr_entitle(page, "A rebound from %s", faces[test->rebound.face].name);
    tr_show_sum(page, "at      %s", tr_pair_of(at).text);
    tr_show_sum(page, "normal  %s", tr_pair_of(test->rebound.normal).text);
    tr_show_sum(page, "before  %s", tr_pair_of(test->rebound.before).text);
    tr_show_sum(page, "after   %s", tr_pair_of(test->rebound.after).text);
    tr_conclude(page, "%s %s.", faces[test->rebound.face].name, faces[test->rebound.face].effect);
    tr_mark_leg(draft, page, at);
    tr_mark_line(page, TR_MARK_GUIDE, at, tr_real_point_ahead(at, test->rebound.normal, arrow));
    tr_mark_line(page, TR_MARK_PATH, at, tr_real_point_ahead(at, test->rebound.after, arrow));
    tr_mark_point(page, TR_MARK_POINT, at);
}

static bool show_height(tr_explanation *page, double flown, double height, double wall)
{
    tr_show_test(page, height > wall, "d=%s: height %s > %s", tr_figure(flown).text,
                 tr_figure_among(height, wall, wall).text, tr_figure(wall).text);
    return height > wall;
}

void tr_explain_arc(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_digits length = tr_figure(test->arc.length);
    const double wall = test->arc.wall_height;
    tr_entitle(page, "Does the shell clear %s?", draft->obstacle.text);
    tr_show_sum(page, "after flying a distance d,");
    tr_show_sum(page, "height = d (%s - d) / %s", length.text, length.text);
    const bool over = show_height(page, test->arc.enter, test->arc.height_at_enter, wall);
    show_height(page, test->arc.exit, test->arc.height_at_exit, wall);
    if (!test->collides) {
        tr_conclude(page, "The shell is higher than the wall at both its sides, so it flies on.");
    } else if (over) {
        tr_conclude(page, "The shell gets over the near side, but comes down on top of the wall.");
    } else {
        tr_conclude(page, "The shell is no higher than the wall as it arrives, so it would burst "
                          "against the side.");
    }
    tr_mark_obstacle(page, test);
    tr_mark_leg(draft, page, test->point);
    tr_mark_point(page, TR_MARK_POINT, test->point);
}

void tr_explain_blast(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_point at = test->point;
    const double radius = test->blast.radius;
    const bool shielded = test->blast.shield.kind != TR_NOTHING;
    const bool within = test->collides || shielded;
    tr_entitle(page, "Does the blast reach %s?", draft->obstacle.text);
    tr_show_sum(page, "nearest point %s", tr_pair_of(test->blast.nearest).text);
    tr_show_test(page, within, "distance %s <= radius %s",
                 tr_figure_among(test->blast.distance, radius, radius).text,
                 tr_figure(radius).text);
    if (within) {
        tr_show_test(page, shielded, "a wall between them");
        tr_focus_on(page, at, radius);
    }
    if (shielded) {
        tr_conclude(page, "The hull is near enough, but %s shields it.",
                    tr_name_obstacle(draft->map, test->blast.shield).text);
    } else {
        tr_conclude(page, within ? "The hull is within the blast, with no wall between: a hit."
                                 : "Even the nearest point of the hull is beyond the blast.");
    }
    tr_mark_obstacle(page, test);
    tr_mark_box(page, TR_MARK_BLAST,
                (tr_real_box){at.x - radius, at.y - radius, at.x + radius, at.y + radius});
    tr_mark_line(page, TR_MARK_GUIDE, at, test->blast.nearest);
    tr_mark_point(page, TR_MARK_POINT, at);
    page->routine = !within;
}
