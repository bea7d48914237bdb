/* Each cause is read from the two traces. Nothing here tests for a collision itself. */
#include "teaching/explain/difference.h"

#include <math.h>

#include "core/game/apply.h"
#include "core/game/shot.h"
#include "teaching/explain/labels.h"
#include "teaching/explain/pages.h"

const tr_cause_name tr_cause_names[TR_CAUSE_COUNT] = {
    {"straddle", N_("The corners straddle a wall"), N_("The corners straddle a wall."),
     N_("The tank is in a wall!")},
    {"leap", N_("The step leaps a wall"), N_("The step leaps a wall."),
     N_("The tank leapt a wall!")},
    {"inside", N_("The tank began inside a wall"), N_("The tank began inside a wall."),
     N_("The tank drove out of a wall!")},
    {"rounding", N_("Floating-point error"), N_("A double is a little off."),
     N_("A rounding error made a collision!")},
    {"corner", N_("A step jumps a corner"), N_("A step jumps a corner."),
     N_("The shot jumped a corner!")},
    {"thin-wall", N_("A step jumps a thin wall"), N_("A step jumps a thin wall."),
     N_("The shot jumped a thin wall!")},
    {"seam", N_("The points slip through a seam"), N_("The points slip through a seam."),
     N_("The shot slipped along a seam!")},
    {"range", N_("Range is counted in whole steps"), N_("Range is counted in whole steps."),
     N_("The shot fell short of its range!")},
    {"start", N_("A different starting point"), N_("The shots start at different points."),
     N_("The shot left from the roof!")},
};

bool tr_try_action(tr_trial *trial, const tr_state *before, tr_action action, tr_physics physics)
{
    *trial = (tr_trial){.setup = *before->setup, .before = *before};
    trial->setup.rules.physics = physics;
    trial->before.setup = &trial->setup;
    tr_state after = trial->before;
    tr_apply(&after, action, &trial->outcome, &trial->trace);
    const tr_scene scene = {
        .map = trial->setup.map, .state = &trial->before, .outcome = &trial->outcome};
    return tr_story_init(&trial->story, scene, &trial->trace);
}

void tr_trial_free(tr_trial *trial)
{
    tr_story_free(&trial->story);
    tr_trace_free(&trial->trace);
}

static tr_explanation *add_cause(tr_difference *difference, tr_cause cause)
{
    difference->causes[difference->cause_count] = cause;
    tr_explanation *page = &difference->pages[difference->cause_count++];
    tr_entitle(page, "%s", _(tr_cause_names[cause].title));
    return page;
}

/* A textbook test that found a collision where exact physics finds only a touch. */
static void blame_rounding(tr_difference *difference, const tr_trial *textbook)
{
    tr_explanation *page = add_cause(difference, TR_ROUNDING_ERROR);
    tr_explanation_free(page);
    *page = tr_explain(&textbook->story, textbook->story.deciding_page);
    page->function = NULL;
    tr_entitle(page, "%s", _(tr_cause_names[TR_ROUNDING_ERROR].title));
    tr_text_clear(&page->sentence);
    tr_conclude(page,
                _("A double holds only the nearest binary fraction, so sums come out a little "
                  "off. That tips the textbook's test. Exact physics counts in whole "
                  "numbers, and finds no collision there."));
}

/* The one nearest to `place` comes last, since that is where a lens looks if the hull is large. */
static void mark_corners(tr_marks *marks, tr_real_box hull, tr_real_point place)
{
    const tr_real_point middle = tr_real_centre(hull);
    const int nearest = (place.x > middle.x) + 2 * (place.y > middle.y);
    for (int i = 1; i <= 4; i++) {
        const int corner = (nearest + i) % 4;
        tr_mark_point(
            marks, TR_MARK_POINT,
            (tr_real_point){corner % 2 ? hull.x1 : hull.x0, corner / 2 ? hull.y1 : hull.y0});
    }
    tr_caption_mark(marks, _("corner"));
}

/* The sweep found a wall that no corner is in. */
static void blame_corners(tr_difference *difference, const tr_trial *exact)
{
    const tr_real_box wall = tr_decider_of(exact)->box;
    const tr_real_box from = tr_real_box_of(exact->before.tanks[exact->outcome.tank].hull);
    const tr_real_box to = exact->trace.entries[0].box;

    const tr_cause cause = tr_boxes_overlap(to, wall)     ? TR_STRADDLED_WALL
                           : tr_boxes_overlap(from, wall) ? TR_LEFT_WALL
                                                          : TR_LEAPT_WALL;
    tr_explanation *page = add_cause(difference, cause);
    tr_show_sum(page, _("hull x %s to %s, y %s to %s"), tr_figure(to.x0).text,
                tr_figure(to.x1).text, tr_figure(to.y0).text, tr_figure(to.y1).text);
    tr_show_sum(page, _("wall x %s to %s, y %s to %s"), tr_figure(wall.x0).text,
                tr_figure(wall.x1).text, tr_figure(wall.y0).text, tr_figure(wall.y1).text);
    tr_show_test(page, false, _("a corner strictly inside"));
    tr_show_test(page, true,
                 cause == TR_STRADDLED_WALL ? _("the boxes overlap") : _("the sweep overlaps"));
    tr_conclude(
        page,
        cause == TR_STRADDLED_WALL
            ? _("The hull ends up overlapping the wall, yet no corner lands strictly inside it.")
        : cause == TR_LEFT_WALL
            ? _("The hull sets out from inside the wall, yet no corner lands strictly inside it.")
            : _("The hull passes right over the wall, yet no corner lands strictly inside it."));
    tr_conclude(
        page,
        _("The textbook tests only corners; exact physics tests the whole hull, all the way."));
    tr_mark_box(&page->marks, TR_MARK_WALL, wall);
    if (cause != TR_STRADDLED_WALL) {
        tr_mark_box(&page->marks, TR_MARK_OUTLINE, from);
    }
    const tr_real_box unseen = tr_real_intersection(tr_decider_of(exact)->moving, wall);
    tr_focus_on(page, tr_real_centre(unseen), (to.y1 - to.y0) / 2);
    tr_mark_box(&page->marks, TR_MARK_MOVING, to);
    mark_corners(&page->marks, to, page->focus);
}

static void compare_steps(tr_difference *difference, const tr_trial *exact,
                          const tr_trial *textbook)
{
    difference->agree = exact->outcome.result == textbook->outcome.result;
    if (!difference->agree && exact->outcome.met.kind == TR_WALL) {
        blame_corners(difference, exact);
    } else if (!difference->agree) {
        blame_rounding(difference, textbook);
    }
}

/* A shot's trace opens with its muzzle, then its direction. */
static const tr_trace_entry *muzzle_of(const tr_trial *shot)
{
    return &shot->trace.entries[0];
}

/* A textbook shot overshoots by up to a step, perhaps into the next wall. They still agree. */
static bool end_alike(const tr_trial *exact, const tr_trial *textbook)
{
    const tr_obstacle one = exact->outcome.met;
    const tr_obstacle other = textbook->outcome.met;
    const double leeway = muzzle_of(textbook)->aim.stride * 1.001;
    return tr_same_obstacle(one, other) ||
           (one.kind != TR_HULL && other.kind != TR_HULL &&
            tr_distance_between(exact->outcome.end, textbook->outcome.end) <= leeway);
}

static void blame_jump(tr_difference *difference, const tr_trial *line, const tr_trial *textbook)
{
    const tr_trace_entry *slab = tr_decider_of(line);
    const double enter = slab->slab.enter;
    const double exit = slab->slab.exit;
    const double stride = muzzle_of(textbook)->aim.stride;
    const bool enters_by_side = slab->slab.x_enter > slab->slab.y_enter;
    const bool leaves_by_side = slab->slab.x_exit < slab->slab.y_exit;
    const bool right_through = enters_by_side == leaves_by_side && slab->obstacle.kind == TR_WALL;
    /* The nudge keeps a point that is on the near face from counting as past it. */
    const int before = (int)floor(enter / stride + 1e-9);
    tr_explanation *page =
        add_cause(difference, right_through ? TR_JUMPED_THIN_WALL : TR_JUMPED_CORNER);
    tr_show_sum(page, _("point %d is at distance %s"), before, tr_figure(before * stride).text);
    tr_show_sum(page, _("the line goes in at %s"), tr_figure_among(enter, exit, exit).text);
    tr_show_sum(page, _("and out again at %s"), tr_figure_among(exit, enter, enter).text);
    tr_show_sum(page, _("point %d is at distance %s"), before + 1,
                tr_figure((before + 1) * stride).text);
    tr_conclude(page,
                _("Though %s lies on the textbook shot's line, it falls between one point and the "
                  "next, so no test sees it. This is called tunnelling."),
                tr_name_obstacle(line->setup.map, slab->obstacle).text);
    tr_mark_obstacle(page, slab);
    tr_mark_line(&page->marks, TR_MARK_PATH, slab->point, textbook->outcome.end);
    for (int point = before; point <= before + 1; point++) {
        tr_mark_point(&page->marks, TR_MARK_POINT, tr_real_point_along(slab, point * stride));
        tr_caption_mark(&page->marks, tr_phrase_of(_("Point %d"), point).text);
    }
    tr_focus_on(page, tr_real_point_along(slab, (before + 0.5) * stride), stride / 2);
}

static void blame_seam(tr_difference *difference, const tr_trial *line, const tr_trial *textbook)
{
    const tr_trace_entry *seam = tr_decider_of(line);
    tr_explanation *page = add_cause(difference, TR_CROSSED_SEAM);
    tr_show_sum(page, _("at %s"), tr_pair_of(seam->point).text);
    tr_show_test(page, true, _("solid on both sides"));
    tr_show_test(page, false, _("strictly inside either"));
    tr_conclude(page,
                _("Here %s and %s meet with no gap. A point on the join is strictly inside "
                  "neither, so the textbook shot gets through; exact physics closes the seam."),
                tr_name_obstacle(line->setup.map, seam->obstacle).text,
                tr_name_obstacle(line->setup.map, seam->seam.other).text);
    tr_mark_box(&page->marks, TR_MARK_WALL, seam->box);
    tr_mark_line(&page->marks, TR_MARK_PATH, muzzle_of(textbook)->point, textbook->outcome.end);
    tr_mark_point(&page->marks, TR_MARK_POINT, seam->point);
    tr_focus_on(page, seam->point, 0);
}

static void blame_range(tr_difference *difference, const tr_trial *line, const tr_trial *textbook)
{
    const tr_real_point start = muzzle_of(textbook)->point;
    tr_explanation *page = add_cause(difference, TR_RANGE_IN_STEPS);
    tr_show_sum(page, _("the last point comes after %s"),
                tr_figure(tr_distance_between(start, textbook->outcome.end)).text);
    tr_show_sum(page, _("the exact shot ends after %s"),
                tr_figure(tr_distance_between(start, line->outcome.end)).text);
    tr_conclude(page,
                _("The textbook shot stops at the last whole step within its range. The "
                  "exact shot flies the rest, where %s is in its way."),
                tr_name_obstacle(line->setup.map, line->outcome.met).text);
    tr_mark_point(&page->marks, TR_MARK_SAMPLE, textbook->outcome.end);
    tr_mark_point(&page->marks, TR_MARK_POINT, line->outcome.end);
    tr_focus_on(page, line->outcome.end, muzzle_of(textbook)->aim.stride);
}

/* `line` is the exact shot along the textbook shot's own line. */
static void blame_stepping(tr_difference *difference, const tr_trial *line,
                           const tr_trial *textbook)
{
    const tr_real_point start = muzzle_of(textbook)->point;
    const bool overtook = tr_distance_between(start, textbook->outcome.end) >
                          tr_distance_between(start, line->outcome.end) + 1e-9;
    const tr_trace_kind stopped_by = tr_decider_of(line)->kind;
    if (overtook && stopped_by == TR_TRACE_SEAM) {
        blame_seam(difference, line, textbook);
    } else if (overtook && stopped_by == TR_TRACE_SLAB) {
        blame_jump(difference, line, textbook);
    } else if (textbook->outcome.met.kind == TR_NOTHING) {
        blame_range(difference, line, textbook);
    } else {
        blame_rounding(difference, textbook);
    }
}

static void blame_start(tr_difference *difference, const tr_trial *exact, const tr_trial *textbook)
{
    const tr_real_point roof = muzzle_of(textbook)->point;
    const tr_real_point cannon = muzzle_of(exact)->point;
    tr_explanation *page = add_cause(difference, TR_OTHER_START);
    tr_show_sum(page, _("textbook starts at %s"), tr_pair_of(roof).text);
    tr_show_sum(page, _("exact starts at    %s"), tr_pair_of(cannon).text);
    tr_conclude(page, _("The textbook shot ignores the cannon and leaves from the roof. The exact "
                        "shot leaves from the side that the cannon faces, so their lines differ."));
    tr_mark_line(&page->marks, TR_MARK_GUIDE, roof, textbook->outcome.end);
    tr_mark_line(&page->marks, TR_MARK_PATH, cannon, exact->outcome.end);
    tr_mark_point(&page->marks, TR_MARK_EXIT, roof);
    tr_caption_mark(&page->marks, tr_physics_label(TR_TEXTBOOK));
    tr_mark_point(&page->marks, TR_MARK_POINT, cannon);
    tr_caption_mark(&page->marks, tr_physics_label(TR_EXACT));
    tr_focus_on(page, (tr_real_point){(roof.x + cannon.x) / 2, (roof.y + cannon.y) / 2},
                tr_distance_between(roof, cannon) / 2);
}

/*
 * Two shots may differ both in where they start and in how they fly. To tell the two apart, fire
 * a third: an exact one, with the tank shifted so that its muzzle is where the roof was.
 */
static bool compare_shots(tr_difference *difference, const tr_trial *exact,
                          const tr_trial *textbook)
{
    const tr_action action = exact->outcome.action;
    tr_state shifted = exact->before;
    tr_box *hull = &shifted.tanks[exact->outcome.tank].hull;
    const tr_vector shift = tr_vector_between(tr_muzzle(*hull, action.angle), tr_muzzle(*hull, 0));
    *hull = tr_shifted(*hull, (tr_point){shift.x, shift.y});

    tr_trial line;
    const bool fired = tr_try_action(&line, &shifted, action, TR_EXACT);
    if (fired && !end_alike(&line, textbook)) {
        blame_stepping(difference, &line, textbook);
    }
    if (shift.x != 0 || shift.y != 0) {
        blame_start(difference, exact, textbook);
    }
    difference->agree = end_alike(exact, textbook);
    tr_trial_free(&line);
    return fired;
}

bool tr_find_difference(tr_difference *difference, const tr_trial *exact, const tr_trial *textbook)
{
    *difference = (tr_difference){0};
    if (exact->outcome.action.kind == TR_FIRE) {
        return compare_shots(difference, exact, textbook);
    }
    compare_steps(difference, exact, textbook);
    return true;
}

void tr_difference_free(tr_difference *difference)
{
    for (int32_t i = 0; i < difference->cause_count; i++) {
        tr_explanation_free(&difference->pages[i]);
    }
}
