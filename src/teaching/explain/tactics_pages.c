/* Pages about what the tactics rules add: range, rebounds, and a lob's arc and blast. */
#include "teaching/explain/pages.h"

void tr_explain_range(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const double needed = test->range.needed;
    const double limit = test->range.limit;
    tr_entitle(page, _("Does the shot reach that far?"));
    tr_show_test(page, !test->collides, _("path %s < range %s"),
                 tr_figure_among(needed, limit, limit).text,
                 tr_figure_among(limit, needed, needed).text);
    if (test->collides) {
        tr_conclude(page, _("The range runs out first, so the shot drops at %s."),
                    tr_pair_of(test->point).text);
    } else {
        tr_conclude(page, _("The whole path so far is within the tank's range."));
    }
    tr_mark_leg(draft, page, test->point);
    tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
}

void tr_explain_rebound(const tr_draft *draft, tr_explanation *page)
{
    static const struct {
        const char *title, *sentence;
    } faces[] = {
        [TR_VERTICAL_FACE] =
            {N_("A rebound from a vertical face"),
             N_("A vertical face mirrors the ray: dx changes sign, and dy stays.")},
        [TR_HORIZONTAL_FACE] =
            {N_("A rebound from a horizontal face"),
             N_("A horizontal face mirrors the ray: dy changes sign, and dx stays.")},
        [TR_OUTER_CORNER] = {N_("A rebound from an outer corner"),
                             N_("An outer corner belongs to two faces: both dx and dy change sign, "
                                "and the ray goes straight back.")},
        [TR_INNER_CORNER] = {N_("A rebound from an inner corner"),
                             N_("An inner corner is two faces at once: both dx and dy change sign, "
                                "and the ray goes straight back.")},
        [TR_CLOSED_GAP] =
            {N_("A rebound from a gap of no width"),
             N_("A gap of no width has no face to mirror the ray, so it goes straight back.")},
    };
    const tr_trace_entry *test = draft->test;
    const tr_real_point at = test->point;
    const double arrow = tr_in_units(tr_longer_side(&draft->map->arena)) / 6;
    tr_entitle(page, "%s", _(faces[test->rebound.face].title));
    tr_show_sum(page, _("at      %s"), tr_pair_of(at).text);
    tr_show_sum(page, _("normal  %s"), tr_pair_of(test->rebound.normal).text);
    tr_show_sum(page, _("before  %s"), tr_pair_of(test->rebound.before).text);
    tr_show_sum(page, _("after   %s"), tr_pair_of(test->rebound.after).text);
    tr_conclude(page, "%s", _(faces[test->rebound.face].sentence));
    tr_mark_leg(draft, page, at);
    tr_mark_line(&page->marks, TR_MARK_GUIDE, at,
                 tr_real_point_ahead(at, test->rebound.normal, arrow));
    tr_caption_mark(&page->marks, C_("geometry", "normal"));
    tr_mark_line(&page->marks, TR_MARK_PATH, at,
                 tr_real_point_ahead(at, test->rebound.after, arrow));
    tr_mark_point(&page->marks, TR_MARK_POINT, at);
}

static bool show_height(tr_explanation *page, double flown, double height, double wall)
{
    tr_show_test(page, height > wall, _("d=%s: height %s > %s"), tr_figure(flown).text,
                 tr_figure_among(height, wall, wall).text, tr_figure(wall).text);
    return height > wall;
}

void tr_explain_arc(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_digits length = tr_figure(test->arc.length);
    const double wall = test->arc.wall_height;
    tr_entitle(page, _("Is %s low enough to clear?"), draft->obstacle.text);
    tr_show_sum(page, _("after flying a distance d,"));
    tr_show_sum(page, _("height = d (%s - d) / %s"), length.text, length.text);
    const bool over = show_height(page, test->arc.enter, test->arc.height_at_enter, wall);
    show_height(page, test->arc.exit, test->arc.height_at_exit, wall);
    if (!test->collides) {
        tr_conclude(page,
                    _("The shell is higher than the wall at both its sides, so it flies on."));
    } else if (over) {
        tr_conclude(page,
                    _("The shell gets over the near side, but comes down on top of the wall."));
    } else {
        tr_conclude(page, _("The shell is no higher than the wall as it arrives, so it would burst "
                            "against the side."));
    }
    tr_mark_obstacle(page, test);
    tr_mark_leg(draft, page, test->point);
    tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
}

void tr_explain_blast(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_point at = test->point;
    const double radius = test->blast.radius;
    const bool shielded = test->blast.shield.kind != TR_NOTHING;
    const bool within = test->collides || shielded;
    tr_entitle(page, _("Is %s within the blast?"), draft->obstacle.text);
    tr_show_sum(page, _("nearest point %s"), tr_pair_of(test->blast.nearest).text);
    tr_show_test(page, within, _("distance %s <= radius %s"),
                 tr_figure_among(test->blast.distance, radius, radius).text,
                 tr_figure(radius).text);
    if (within) {
        tr_show_test(page, shielded, _("a wall between them"));
        tr_focus_on(page, at, radius);
    }
    const bool is_hull = test->obstacle.kind == TR_HULL;
    if (shielded) {
        tr_conclude(page,
                    is_hull ? _("The hull is near enough, but %s shields it.")
                            : _("The barrel is near enough, but %s shields it."),
                    tr_name_obstacle(draft->map, test->blast.shield).text);
    } else if (within) {
        tr_conclude(page, is_hull ? _("The hull is within the blast, with no wall between: a hit.")
                                  : _("The barrel is within the blast, with no wall between, so it "
                                      "will go off too."));
    } else {
        tr_conclude(page, is_hull ? _("Even the nearest point of the hull is beyond the blast.")
                                  : _("Even the nearest point of the barrel is beyond the blast."));
    }
    tr_mark_obstacle(page, test);
    tr_mark_circle(&page->marks, TR_MARK_BLAST, at, radius);
    tr_mark_line(&page->marks, TR_MARK_GUIDE, at, test->blast.nearest);
    tr_mark_point(&page->marks, TR_MARK_POINT, at);
    page->routine = !within;
}
