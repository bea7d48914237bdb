/* Pages about a shape against the walls: a circle, a moving box, a turned one, the broad phase. */
#include "teaching/explain/pages.h"

#include <math.h>

#include "core/collision/plain/steps.h"

static tr_real_box moved_by(tr_real_box box, tr_real_point by)
{
    return (tr_real_box){box.x0 + by.x, box.y0 + by.y, box.x1 + by.x, box.y1 + by.y};
}

/* Corners 0 to 3, going round. */
static tr_real_point turned_corner(tr_shape shape, int corner)
{
    const double radians = shape.angle * TR_PI / (180 * TR_DEGREE);
    const double across = tr_in_units(shape.size.x) * (corner == 1 || corner == 2 ? 0.5 : -0.5);
    const double along = tr_in_units(shape.size.y) * (corner >= 2 ? 0.5 : -0.5);
    return (tr_real_point){tr_in_units(shape.at.x) + across * cos(radians) - along * sin(radians),
                           tr_in_units(shape.at.y) + across * sin(radians) + along * cos(radians)};
}

/* A box is placed by its lower-left corner, so its moves are drawn from there. */
static void mark_move(tr_explanation *page, tr_real_box from, tr_real_box to)
{
    tr_mark_line(&page->marks, TR_MARK_PATH, (tr_real_point){from.x0, from.y0},
                 (tr_real_point){to.x0, to.y0});
}

void tr_mark_shape(tr_explanation *page, tr_shape shape)
{
    const tr_real_point at = tr_real_point_of(shape.at);
    const tr_real_point move = tr_real_point_of(shape.move);
    const tr_real_box box = tr_real_box_of(tr_box_of_shape(shape));
    const tr_real_box moved = moved_by(box, move);
    switch (shape.kind) {
    case TR_SHAPE_CIRCLE:
        tr_mark_circle(&page->marks, TR_MARK_BLAST, at, tr_in_units(shape.size.x));
        tr_mark_point(&page->marks, TR_MARK_EXIT, at);
        tr_caption_mark(&page->marks, _("centre"));
        break;
    case TR_SHAPE_TURNED:
        for (int corner = 0; corner < 4; corner++) {
            tr_mark_line(&page->marks, TR_MARK_SIDE, turned_corner(shape, corner),
                         turned_corner(shape, (corner + 1) % 4));
        }
        break;
    case TR_SHAPE_RAY:
        tr_mark_line(&page->marks, TR_MARK_PATH, at, tr_real_point_ahead(at, move, 1));
        tr_mark_point(&page->marks, TR_MARK_SAMPLE, at);
        break;
    default:
        tr_mark_box(&page->marks, TR_MARK_MOVING, box);
        if (shape.move.x != 0 || shape.move.y != 0) {
            tr_mark_box(&page->marks, TR_MARK_OUTLINE, moved);
            mark_move(page, box, moved);
        }
    }
}

static void show_box(tr_explanation *page, tr_real_box box)
{
    tr_show_sum(page, _("%s from %s to %s"), "x", tr_figure(box.x0).text, tr_figure(box.x1).text);
    tr_show_sum(page, _("%s from %s to %s"), "y", tr_figure(box.y0).text, tr_figure(box.y1).text);
}

void tr_describe_shape(tr_explanation *page, tr_shape shape)
{
    static const struct {
        const char *title, *sentence;
    } kinds[TR_SHAPE_KIND_COUNT] = {
        [TR_SHAPE_CIRCLE] =
            {N_("A circle"),
             N_("It overlaps a wall if the wall's nearest point is closer than the radius.")},
        [TR_SHAPE_SWEEP] = {N_("A moving box"),
                            N_("Its time t runs from 0, before the move, to 1, after all of it.")},
        [TR_SHAPE_PUSH] =
            {N_("A sliding box"),
             N_("It makes the whole move, and is then pushed out of each wall that it is in.")},
        [TR_SHAPE_TURNED] =
            {N_("A turned box"),
             N_("It is clear of a wall if, on any of four axes, their shadows leave a gap.")},
        [TR_SHAPE_NEAR] = {N_("A box, with the index"),
                           N_("It is tested only against the walls in the cells that it covers.")},
        [TR_SHAPE_BOX] = {N_("A box"), N_("It is tested against every wall.")},
        [TR_SHAPE_RAY] = {N_("A ray"), N_("After a time t it is at (x + t dx, y + t dy).")},
    };
    const tr_pair at = tr_pair_of(tr_real_point_of(shape.at));
    tr_entitle(page, "%s", _(kinds[shape.kind].title));
    tr_conclude(page, "%s", _(kinds[shape.kind].sentence));
    if (shape.kind == TR_SHAPE_CIRCLE) {
        tr_show_sum(page, _("centre %s"), at.text);
        tr_show_sum(page, _("radius %s"), tr_figure(tr_in_units(shape.size.x)).text);
    } else if (shape.kind == TR_SHAPE_TURNED) {
        tr_show_sum(page, _("centre %s"), at.text);
        tr_show_sum(page, _("width %s, height %s"), tr_figure(tr_in_units(shape.size.x)).text,
                    tr_figure(tr_in_units(shape.size.y)).text);
        tr_show_sum(page, _("angle %s"), tr_write_decimal(shape.angle, 2, 0).text);
    } else if (shape.kind == TR_SHAPE_RAY) {
        tr_show_sum(page, _("the start: %s"), at.text);
    } else {
        show_box(page, tr_real_box_of(tr_box_of_shape(shape)));
    }
    if (shape.move.x != 0 || shape.move.y != 0) {
        tr_show_sum(page, "(dx, dy) = %s", tr_pair_of(tr_real_point_of(shape.move)).text);
    }
}

static tr_shape shape_of(const tr_draft *draft)
{
    return *draft->story->scene.shape;
}

void tr_explain_shape(const tr_draft *draft, tr_explanation *page)
{
    tr_describe_shape(page, shape_of(draft));
    tr_mark_shape(page, shape_of(draft));
}

static void show_clamp(tr_explanation *page, const char *axis, double value, double low,
                       double high, double nearest)
{
    /* TRANSLATORS: "x: 0.20 clamped to 0.50..0.80 = 0.50". */
    tr_show_sum(page, _("%s: %s clamped to %s..%s = %s"), axis, tr_figure(value).text,
                tr_figure(low).text, tr_figure(high).text, tr_figure(nearest).text);
}

void tr_explain_circle(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_point centre = tr_real_point_of(shape_of(draft).at);
    const double radius = tr_in_units(shape_of(draft).size.x);
    const tr_real_point gap = {centre.x - test->point.x, centre.y - test->point.y};
    const double distance = tr_distance_between(centre, test->point);
    const bool touches = fabs(distance - radius) < 1e-12;
    tr_entitle(page, _("Does %s overlap the circle?"), draft->obstacle.text);
    show_clamp(page, "x", centre.x, test->box.x0, test->box.x1, test->point.x);
    show_clamp(page, "y", centre.y, test->box.y0, test->box.y1, test->point.y);
    tr_show_sum(page, _("gap from the centre %s"), tr_pair_of(gap).text);
    tr_show_test(page, test->collides, "%s^2 + %s^2 < %s^2", tr_figure(fabs(gap.x)).text,
                 tr_figure(fabs(gap.y)).text, tr_figure(radius).text);
    if (touches) {
        tr_conclude(
            page, _("The nearest point is exactly on the circle, and touching is not colliding."));
    } else {
        tr_conclude(page,
                    test->collides
                        ? _("The nearest point is %s from the centre, which is within the circle.")
                        : _("Even the nearest point is %s from the centre, which is too far."),
                    tr_figure(distance).text);
    }
    tr_mark_obstacle(page, test);
    tr_mark_shape(page, shape_of(draft));
    tr_mark_line(&page->marks, TR_MARK_GUIDE, centre, test->point);
    tr_mark_point(&page->marks, TR_MARK_POINT, test->point);
    tr_caption_mark(&page->marks, _("nearest"));
    tr_focus_on(page, test->point, touches ? 0 : fabs(distance - radius));
    page->routine = !test->collides;
}

void tr_explain_grow(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_shape shape = shape_of(draft);
    const tr_real_point corner = tr_real_point_of(shape.at);
    tr_entitle(page, _("First, %s grows"), draft->obstacle.text);
    tr_show_addition(page, "x0", test->box.x0, -tr_in_units(shape.size.x),
                     tr_figure(test->moving.x0));
    tr_show_addition(page, "y0", test->box.y0, -tr_in_units(shape.size.y),
                     tr_figure(test->moving.y0));
    tr_conclude(page, _("The wall grows left by the box's width, and down by its height. The box "
                        "overlaps the wall just when its lower-left corner is in the grown wall, "
                        "so that corner can be cast as a ray."));
    tr_mark_obstacle(page, test);
    tr_mark_box(&page->marks, TR_MARK_OUTLINE, test->moving);
    tr_caption_mark(&page->marks, _("grown wall"));
    tr_mark_box(&page->marks, TR_MARK_MOVING, tr_real_box_of(tr_box_of_shape(shape)));
    tr_mark_line(&page->marks, TR_MARK_PATH, corner,
                 tr_real_point_ahead(corner, tr_real_point_of(shape.move), 1));
    tr_caption_mark(&page->marks, "t=1");
    tr_mark_point(&page->marks, TR_MARK_POINT, corner);
    tr_caption_mark(&page->marks, _("corner"));
}

/* The box as it was, and where `end` puts its lower-left corner. */
static void mark_arrival(tr_explanation *page, tr_shape shape, tr_real_point end)
{
    const tr_real_box box = tr_real_box_of(tr_box_of_shape(shape));
    const tr_real_box moved = moved_by(box, (tr_real_point){end.x - box.x0, end.y - box.y0});
    tr_mark_box(&page->marks, TR_MARK_OUTLINE, box);
    mark_move(page, box, moved);
    tr_mark_box(&page->marks, TR_MARK_MOVING, moved);
}

void tr_explain_impact(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_shape shape = shape_of(draft);
    const tr_real_point end = tr_real_point_ahead(
        tr_real_point_of(shape.at), tr_real_point_of(shape.move), fmin(test->distance, 1));
    tr_entitle(page, _("Is that within the move?"));
    tr_show_test(page, test->collides, "t = %s < 1", tr_figure_among(test->distance, 1, 1).text);
    tr_conclude(page,
                test->collides
                    ? _("This is the time of impact. The box would stop with its corner at %s.")
                    : _("The move is over first, with the box's corner at %s."),
                tr_pair_of(end).text);
    tr_mark_obstacle(page, test);
    mark_arrival(page, shape, end);
}

static void show_depth(tr_explanation *page, const char *way, double from, double less)
{
    tr_show_addition(page, way, from, -less, tr_figure(from - less));
}

void tr_explain_push_out(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    const tr_real_box box = test->moving;
    const tr_real_box pushed = moved_by(box, test->point);
    tr_entitle(page, _("Which way does %s push?"), draft->obstacle.text);
    show_depth(page, C_("direction", "left"), box.x1, test->box.x0);
    show_depth(page, C_("direction", "right"), test->box.x1, box.x0);
    show_depth(page, C_("direction", "down"), box.y1, test->box.y0);
    show_depth(page, C_("direction", "up"), test->box.y1, box.y0);
    tr_show_sum(page, _("the shortest: %s"), tr_pair_of(test->point).text);
    tr_conclude(page, _("The box is in the wall, and takes the shortest way out. The other axis "
                        "keeps its move, so the box slides."));
    tr_mark_obstacle(page, test);
    tr_mark_box(&page->marks, TR_MARK_OUTLINE, pushed);
    tr_caption_mark(&page->marks, _("pushed out"));
    mark_move(page, box, pushed);
    tr_mark_box(&page->marks, TR_MARK_MOVING, box);
}

/* Light falls square on to the line through `origin`. Returns how far along that the shadow lies.
 */
static tr_real_span mark_shadow(tr_marks *marks, tr_mark_kind kind, const tr_real_point corners[4],
                                tr_real_point origin, tr_real_point axis)
{
    double along[4];
    int least = 0;
    int most = 0;
    for (int i = 0; i < 4; i++) {
        along[i] = (corners[i].x - origin.x) * axis.x + (corners[i].y - origin.y) * axis.y;
        least = along[i] < along[least] ? i : least;
        most = along[i] > along[most] ? i : most;
    }
    const tr_real_point from = tr_real_point_ahead(origin, axis, along[least]);
    const tr_real_point to = tr_real_point_ahead(origin, axis, along[most]);
    tr_mark_line(marks, TR_MARK_GUIDE, corners[least], from);
    tr_mark_line(marks, TR_MARK_GUIDE, corners[most], to);
    tr_mark_line(marks, kind, from, to);
    tr_caption_mark(marks, kind == TR_MARK_SHADOW ? _("wall's shadow") : _("box's shadow"));
    return (tr_real_span){along[least], along[most]};
}

/* They fall on two lines close together, beyond the turned box as seen from the wall. */
void tr_mark_shadows(tr_marks *marks, tr_shape turned, const tr_real_box *wall, tr_real_point axis)
{
    const tr_real_point centre = tr_real_point_of(turned.at);
    const tr_real_point other = wall != NULL ? tr_real_centre(*wall) : centre;
    const tr_real_point aside = {axis.y, -axis.x};
    /* With the wall dead ahead either side will do, and rounding must not choose. */
    const bool is_towards_wall =
        (other.x - centre.x) * aside.x + (other.y - centre.y) * aside.y > 1e-9;
    const double away =
        hypot(tr_in_units(turned.size.x), tr_in_units(turned.size.y)) * (is_towards_wall ? -1 : 1);
    const tr_real_point near = tr_real_point_ahead(centre, aside, 0.56 * away);
    const tr_real_point corners[4] = {turned_corner(turned, 0), turned_corner(turned, 1),
                                      turned_corner(turned, 2), turned_corner(turned, 3)};
    const tr_real_span own = mark_shadow(marks, TR_MARK_OWN_SHADOW, corners, near, axis);
    const tr_real_point tail = tr_real_point_ahead(near, axis, own.enter - fabs(away) / 4);
    tr_mark_line(marks, TR_MARK_GUIDE, tail,
                 tr_real_point_ahead(near, axis, own.exit + fabs(away)));
    tr_mark_point(marks, TR_MARK_CAPTION, tail);
    tr_caption_mark(marks, _("axis"));
    if (wall == NULL) {
        return;
    }
    const tr_real_point upright[4] = {
        {wall->x0, wall->y0}, {wall->x1, wall->y0}, {wall->x1, wall->y1}, {wall->x0, wall->y1}};
    const tr_real_span walls = mark_shadow(marks, TR_MARK_SHADOW, upright,
                                           tr_real_point_ahead(centre, aside, 0.64 * away), axis);
    const double first_end = fmin(own.exit, walls.exit);
    const double second_start = fmax(own.enter, walls.enter);
    if (first_end < second_start) {
        tr_mark_point(marks, TR_MARK_CAPTION,
                      tr_real_point_ahead(near, axis, (first_end + second_start) / 2));
        tr_caption_mark(marks, _("gap"));
    }
}

void tr_explain_shadows(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    tr_entitle(page, _("Axis %d of 4: does %s leave a gap?"), (int)test->shadows.number + 1,
               draft->obstacle.text);
    tr_show_sum(page, _("axis %s"), tr_pair_of(test->point).text);
    tr_show_sum(page, _("half the box's shadow: %s"), tr_figure(test->shadows.turned).text);
    tr_show_sum(page, _("half the wall's shadow: %s"), tr_figure(test->shadows.upright).text);
    tr_show_sum(page, _("between their centres: %s"), tr_figure(test->shadows.apart).text);
    tr_show_test(page, test->shadows.gap, "%s >= %s + %s", tr_figure(test->shadows.apart).text,
                 tr_figure(test->shadows.turned).text, tr_figure(test->shadows.upright).text);
    tr_conclude(page, test->shadows.gap
                          ? _("The shadows are apart, so the boxes are too. One gap is enough.")
                      : test->collides
                          ? _("The shadows overlap on all four axes, so the boxes overlap.")
                          : _("The shadows overlap, which proves nothing yet."));
    tr_mark_obstacle(page, test);
    tr_mark_shadows(&page->marks, shape_of(draft), &test->box, test->point);
    tr_mark_shape(page, shape_of(draft));
    page->routine = !test->collides;
}

void tr_explain_look_up(const tr_draft *draft, tr_explanation *page)
{
    const tr_trace_entry *test = draft->test;
    tr_entitle(page, _("Which cells does the box cover?"));
    tr_show_sum(page, _("a cell's side: %s"),
                tr_figure(tr_in_units(draft->map->arena.cell_size)).text);
    show_box(page, test->box);
    const tr_phrase cells =
        tr_phrase_of(P_("%d cell", "%d cells", test->number), (int)test->number);
    tr_show_sum(page, "%s", cells.text);
    tr_conclude(page, _("The box is rounded outwards to whole cells. A wall that is filed under "
                        "none of them cannot overlap it, and is never looked at."));
    tr_mark_grid(&page->marks, &draft->map->arena);
    tr_mark_box(&page->marks, TR_MARK_CELL, test->box);
    tr_caption_mark(&page->marks, cells.text);
    tr_mark_shape(page, shape_of(draft));
}

static void conclude_on_shape(tr_explanation *page, tr_shape shape, const tr_shape_result *result,
                              const char *wall)
{
    const bool met = result->wall.kind != TR_NOTHING;
    const tr_pair end = tr_pair_of(result->end);
    if (met && result->time >= 0) {
        /* TRANSLATORS: The second %s is the subject: a name such as "wall 3". */
        tr_conclude(page, _("At t = %s, %s stops it at %s."), tr_figure(result->time).text, wall,
                    end.text);
    } else if (shape.kind == TR_SHAPE_SWEEP || shape.kind == TR_SHAPE_PUSH) {
        tr_conclude(page,
                    met ? _("It is pushed out, and its corner ends at %s.")
                        : _("Nothing is in the way, and its corner ends at %s."),
                    end.text);
    } else if (met) {
        tr_conclude(page, _("They collide: %s overlaps it."), wall);
    } else {
        tr_conclude(page, shape.kind == TR_SHAPE_RAY ? _("The ray enters no wall.")
                                                     : _("It overlaps no wall."));
    }
}

void tr_sum_up_shape(tr_explanation *page, const tr_map *map, tr_shape shape,
                     const tr_shape_result *result)
{
    const tr_arena *arena = &map->arena;
    const bool is_bare = page->marks.count == 0; /* else a test's marks show the shape already */
    conclude_on_shape(page, shape, result, tr_name_obstacle(map, result->wall).text);
    if (shape.kind == TR_SHAPE_NEAR) {
        tr_show_sum(page, _("tests with the index: %d"), (int)result->tests);
        tr_show_sum(page, _("tests without it: %d"), (int)arena->wall_count);
    }
    if (result->wall.kind == TR_WALL) {
        tr_mark_box(&page->marks, TR_MARK_WALL, tr_real_box_of(arena->walls[result->wall.index]));
        page->collides = true;
    }
    if (shape.kind == TR_SHAPE_SWEEP || shape.kind == TR_SHAPE_PUSH) {
        mark_arrival(page, shape, result->end);
        return;
    }
    if (is_bare) {
        tr_mark_shape(page, shape);
    }
    if (is_bare && shape.kind == TR_SHAPE_RAY && result->time >= 0) {
        tr_mark_line(&page->marks, TR_MARK_PATH, tr_real_point_of(shape.at), result->end);
        tr_mark_point(&page->marks, TR_MARK_POINT, result->end);
    }
}
