/* A case as marks, and the part of the plane that must be in view to make sense of them. */
#include "teaching/check/case_picture.h"

#include <math.h>

#include "core/collision/angle.h"

typedef struct {
    const tr_call *call;
    const tr_answer *expected, *given;
    tr_marks marks;
    tr_real_box view;
} case_scene;

static const tr_real_box arena = {0, 0, 1, 1};
static const double ray_step = 0.01; /* a right path may end a step short of what it hits */

static void keep_in_view(case_scene *scene, double x, double y)
{
    const tr_real_box view = scene->view;
    scene->view =
        (tr_real_box){fmin(view.x0, x), fmin(view.y0, y), fmax(view.x1, x), fmax(view.y1, y)};
}

static double view_size(const case_scene *scene)
{
    return hypot(scene->view.x1 - scene->view.x0, scene->view.y1 - scene->view.y0);
}

/* These two mark something, and keep it in view. */
static void show_point(case_scene *scene, tr_real_point point)
{
    keep_in_view(scene, point.x, point.y);
    tr_mark_point(&scene->marks, TR_MARK_POINT, point);
}

static void show_box(case_scene *scene, tr_mark_kind kind, tr_real_box box)
{
    keep_in_view(scene, box.x0, box.y0);
    keep_in_view(scene, box.x1, box.y1);
    tr_mark_box(&scene->marks, kind, box);
}

static tr_real_point along(tr_real_point from, double dx, double dy, double t)
{
    return (tr_real_point){from.x + t * dx, from.y + t * dy};
}

/* Its beginning stays in view, and it runs on out of the picture. */
static void show_ray(case_scene *scene, tr_real_point from, double dx, double dy)
{
    const double length = hypot(dx, dy);
    if (length > 0) {
        const tr_real_point ahead = along(from, dx, dy, view_size(scene) / 8 / length);
        keep_in_view(scene, ahead.x, ahead.y);
        tr_mark_line(&scene->marks, TR_MARK_PATH, from,
                     along(from, dx, dy, 4 * view_size(scene) / length));
    }
}

/* The right one goes on top, and stays in view. The student's does if it is not far off. */
static void show_answers(case_scene *scene, const tr_real_point *right, const tr_real_point *given)
{
    if (right != NULL) {
        keep_in_view(scene, right->x, right->y);
    }
    if (given != NULL && tr_circle_box(given->x, given->y, 1.5 * view_size(scene), scene->view)) {
        keep_in_view(scene, given->x, given->y);
        tr_mark_point(&scene->marks, TR_MARK_GIVEN_ANSWER, *given);
    }
    if (right != NULL) {
        tr_mark_point(&scene->marks, TR_MARK_RIGHT_ANSWER, *right);
    }
}

static void mark_walls(case_scene *scene, bool in_view)
{
    tr_mark_box(&scene->marks, TR_MARK_OUTLINE, arena);
    for (int i = 0; i < scene->call->wall_count; i++) {
        if (in_view) {
            show_box(scene, TR_MARK_WALL, tr_walls_of(scene->call)[i]);
        } else {
            tr_mark_box(&scene->marks, TR_MARK_WALL, tr_walls_of(scene->call)[i]);
        }
    }
}

static void mark_paths(case_scene *scene)
{
    for (int i = 0; i < scene->given->point_count; i++) {
        tr_mark_point(&scene->marks, TR_MARK_GIVEN_ANSWER, scene->given->points[i]);
    }
    for (int i = 0; i < scene->expected->point_count; i++) {
        tr_mark_point(&scene->marks, TR_MARK_RIGHT_ANSWER, scene->expected->points[i]);
    }
    if (scene->expected->point_count > 0) {
        tr_mark_point(&scene->marks, TR_MARK_POINT, scene->expected->points[0]);
    }
    for (int i = 0; i < 2 && scene->call->id == TR_EX_SHOOT; i++) {
        tr_real_box hull = tr_hull_of(scene->call->tanks[i]);
        hull.y1 -= 0.01; /* so that the shot's start is not covered */
        tr_mark_box(&scene->marks, TR_MARK_SCENE_TANK, hull);
        tr_label_mark(&scene->marks, i == 0 ? "1" : "2");
    }
    /* A shot that ends in the wrong place often does so on a tank, or on the right path. */
    if (scene->given->point_count > 0 && scene->expected->point_count > 0) {
        const tr_real_point end = scene->given->points[scene->given->point_count - 1];
        const tr_real_point right = scene->expected->points[scene->expected->point_count - 1];
        if (tr_distance_between(end, right) > 1.5 * ray_step) {
            tr_mark_point(&scene->marks, TR_MARK_GIVEN_ANSWER, end);
        }
    }
}

/* The answer holds each wall's corner and size in turn. */
static void mark_given_walls(case_scene *scene)
{
    const tr_answer *given = scene->given;
    for (int i = 0; given->is_proper && i + 1 < given->point_count; i += 2) {
        const tr_real_point a = given->points[i];
        const tr_real_point b = along(a, given->points[i + 1].x, given->points[i + 1].y, 1);
        tr_mark_box(&scene->marks, TR_MARK_GIVEN_ANSWER,
                    (tr_real_box){fmin(a.x, b.x), fmin(a.y, b.y), fmax(a.x, b.x), fmax(a.y, b.y)});
    }
}

static void mark_course_case(case_scene *scene)
{
    const tr_call *call = scene->call;
    const tr_real_point at = {call->numbers[0], call->numbers[1]};
    if (call->id == TR_EX_MOVE_TANK) {
        show_point(scene, at);
        show_answers(scene, &scene->expected->pair,
                     scene->given->is_proper ? &scene->given->pair : NULL);
    } else if (call->id == TR_EX_VALIDATE_MOV) {
        const tr_course_tank own = call->tanks[call->player - 1];
        const tr_real_box hull = tr_hull_of((tr_course_tank){at.x, at.y, own.width, own.height});
        keep_in_view(scene, hull.x0 - 1.2 * own.width, hull.y0 - 0.8 * own.height);
        keep_in_view(scene, hull.x1 + 1.2 * own.width, hull.y1 + 0.8 * own.height);
        mark_walls(scene, false);
        show_box(scene, TR_MARK_MOVING, hull);
    } else if (tr_exercises[call->id].gives == TR_GIVES_TRUTH) {
        const bool has_few_walls = call->wall_count <= 3;
        if (call->id == TR_EX_OUT_OF_BOUNDS) {
            show_box(scene, TR_MARK_OUTLINE, arena);
        } else {
            mark_walls(scene, has_few_walls);
        }
        keep_in_view(scene, at.x - 0.1, at.y - (has_few_walls ? 0 : 0.1));
        keep_in_view(scene, at.x + 0.1, at.y + (has_few_walls ? 0 : 0.1));
        show_point(scene, at);
    } else {
        scene->view = arena;
        mark_walls(scene, false);
        (call->id == TR_EX_FORMAT_COORD ? mark_given_walls : mark_paths)(scene);
    }
}

/* For answers that are times along `move`. */
static void show_times(case_scene *scene, tr_real_point from, const double *move)
{
    const double expected = scene->expected->pair.x;
    const double given = scene->given->pair.x;
    const tr_real_point right = along(from, move[0], move[1], expected);
    const tr_real_point theirs = along(from, move[0], move[1], given);
    show_answers(scene, expected != TR_NO_HIT ? &right : NULL,
                 scene->given->is_proper && given != TR_NO_HIT ? &theirs : NULL);
    show_point(scene, from);
}

/* For answers that are offsets from `origin`. */
static void show_offsets(case_scene *scene, tr_real_point start, tr_real_point origin)
{
    const tr_real_point right = along(origin, scene->expected->pair.x, scene->expected->pair.y, 1);
    const tr_real_point theirs = along(origin, scene->given->pair.x, scene->given->pair.y, 1);
    show_point(scene, start);
    show_answers(scene, &right, scene->given->is_proper ? &theirs : NULL);
}

/* `n` is its centre, width, height and angle. Lines from end to end fill it. */
static void show_turned_box(case_scene *scene, const double *n)
{
    const double c = cos(n[4] * TR_PI / 180);
    const double s = sin(n[4] * TR_PI / 180);
    for (int i = -10; i <= 10; i++) {
        const tr_real_point middle = along((tr_real_point){n[0], n[1]}, c, s, n[2] * i / 20);
        const tr_real_point from = along(middle, s, -c, n[3] / 2);
        const tr_real_point to = along(middle, -s, c, n[3] / 2);
        keep_in_view(scene, from.x, from.y);
        keep_in_view(scene, to.x, to.y);
        tr_mark_line(&scene->marks, TR_MARK_SIDE, from, to);
    }
    /* Its sides come last, for the close-up. */
    tr_real_point corners[4];
    for (int i = 0; i < 4; i++) {
        const tr_real_point end =
            along((tr_real_point){n[0], n[1]}, c, s, n[2] * (i < 2 ? 0.5 : -0.5));
        corners[i] = along(end, s, -c, n[3] * (i % 3 == 0 ? 0.5 : -0.5));
    }
    for (int i = 0; i < 4; i++) {
        tr_mark_line(&scene->marks, TR_MARK_SIDE, corners[i], corners[(i + 1) % 4]);
    }
}

/* The corners of the cells, for as far as the largest picture reaches from the view's corner. */
static void mark_grid(tr_marks *marks, tr_real_box view)
{
    const bool is_too_fine =
        view.x1 - view.x0 > TR_CASE_COLUMNS / 2.0 || view.y1 - view.y0 > TR_CASE_ROWS;
    for (int row = 0; row <= 2 * TR_CASE_ROWS && !is_too_fine; row++) {
        for (int column = 0; column <= TR_CASE_COLUMNS; column++) {
            tr_mark_point(marks, TR_MARK_GUIDE,
                          (tr_real_point){floor(view.x0) + column, floor(view.y0) + row});
        }
    }
}

static void show_grid_walk(case_scene *scene, const double *n)
{
    const tr_real_point start = {n[0], n[1]};
    keep_in_view(scene, floor(n[0]), floor(n[1]));
    keep_in_view(scene, scene->expected->pair.x + 1, scene->expected->pair.y + 1);
    show_ray(scene, start, n[2], n[3]);
    show_offsets(scene, start, (tr_real_point){0.5, 0.5});

    /* The grid goes under the rest, but only now is the view known. */
    tr_marks rest = scene->marks;
    scene->marks = (tr_marks){0};
    mark_grid(&scene->marks, scene->view);
    tr_add_marks(&scene->marks, &rest);
    tr_marks_free(&rest);
}

/* `n` is the velocity, then the wall's normal. The two meet at the origin. */
static void show_rebound(case_scene *scene, const double *n)
{
    const tr_real_point origin = {0, 0};
    const tr_real_point start = {-n[0], -n[1]};
    const double half_wall = hypot(n[0], n[1]) * 1.5;
    tr_mark_line(&scene->marks, TR_MARK_WALL, along(origin, -n[3], n[2], half_wall),
                 along(origin, n[3], -n[2], half_wall));
    tr_mark_line(&scene->marks, TR_MARK_PATH, start, origin);
    keep_in_view(scene, 0, 0);
    show_offsets(scene, start, origin);
}

/* `n` is a box, then its move. The way of its lower-left corner is drawn as far as can be seen. */
static void show_move(case_scene *scene, const double *n)
{
    const tr_real_point start = {n[0], n[1]};
    keep_in_view(scene, n[0], n[1]);
    keep_in_view(scene, n[2], n[3]);
    /* The end of a very long move would shrink the boxes to dots. */
    const double share = fmin(1, 2 * view_size(scene) / fmax(hypot(n[4], n[5]), 1e-30));
    if (share == 1) {
        keep_in_view(scene, n[0] + n[4], n[1] + n[5]);
    }
    tr_mark_box(&scene->marks, TR_MARK_MOVING, tr_box_from(n));
    tr_mark_line(&scene->marks, TR_MARK_PATH, start, along(start, n[4], n[5], share));
}

static void mark_geometry_case(case_scene *scene)
{
    const double *n = scene->call->numbers;
    const tr_real_point start = {n[0], n[1]};
    switch (scene->call->id) {
    case TR_EX_POINT_IN_BOX:
        show_box(scene, TR_MARK_WALL, tr_box_from(n + 2));
        show_point(scene, start);
        break;
    case TR_EX_CIRCLE_BOX:
        show_box(scene, TR_MARK_WALL, tr_box_from(n + 3));
        keep_in_view(scene, n[0] - n[2], n[1] - n[2]);
        keep_in_view(scene, n[0] + n[2], n[1] + n[2]);
        tr_mark_circle(&scene->marks, TR_MARK_MOVING, start, n[2]);
        show_point(scene, start);
        break;
    case TR_EX_RAY_BOX:
        show_box(scene, TR_MARK_WALL, tr_box_from(n + 4));
        keep_in_view(scene, n[0], n[1]);
        show_ray(scene, start, n[2], n[3]);
        show_times(scene, start, n + 2);
        break;
    case TR_EX_SWEEP_BOX:
        show_box(scene, TR_MARK_WALL, tr_box_from(n + 6));
        show_move(scene, n);
        show_times(scene, start, n + 4);
        break;
    case TR_EX_TURNED_BOX:
        show_box(scene, TR_MARK_WALL, tr_box_from(n + 5));
        show_turned_box(scene, n);
        break;
    case TR_EX_CELLS_COVERED:
        keep_in_view(scene, ceil(n[0]) - 1, ceil(n[1]) - 1);
        keep_in_view(scene, floor(n[2]) + 1, floor(n[3]) + 1);
        show_box(scene, TR_MARK_MOVING, tr_box_from(n));
        mark_grid(&scene->marks, scene->view);
        break;
    case TR_EX_GRID_WALK:
        show_grid_walk(scene, n);
        break;
    case TR_EX_REBOUND:
        show_rebound(scene, n);
        break;
    default: /* two boxes */
        show_box(scene, TR_MARK_WALL, tr_box_from(n + 4));
        show_box(scene, TR_MARK_MOVING, tr_box_from(n));
        if (scene->call->id == TR_EX_PUSH_OUT) {
            show_offsets(scene, start, start);
        }
    }
}

void tr_draw_case(tr_case_picture *picture, const tr_call *call, const tr_answer *expected,
                  const tr_answer *given)
{
    const bool is_course = tr_exercises[call->id].set == TR_COURSE_SET;
    const double usual_row = !is_course ? 0.5 : call->id == TR_EX_VALIDATE_MOV ? 0.01 : 0.05;
    case_scene scene = {call, expected, given, .view = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL}};
    (is_course ? mark_course_case : mark_geometry_case)(&scene);
    tr_graph_marks(picture, &scene.marks, scene.view, usual_row);
    tr_marks_free(&scene.marks);
}
