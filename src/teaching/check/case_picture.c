/* A scene is gone through twice: to measure what must be in view, and then to draw. */
#include "teaching/check/case_picture.h"

#include <math.h>
#include <string.h>

#include "base/number.h"
#include "core/collision/angle.h"

typedef struct {
    tr_case_picture *picture; /* NULL while measuring */
    tr_real_box view;
} pen;

static const tr_real_box arena = {0, 0, 1, 1};

static void keep_in_view(pen *drawing, double x, double y)
{
    const tr_real_box view = drawing->view;
    drawing->view =
        (tr_real_box){fmin(view.x0, x), fmin(view.y0, y), fmax(view.x1, x), fmax(view.y1, y)};
}

static int cell_of(double position, double first, double size)
{
    return (int)lround(fmax(-1, fmin((position - first) / size + 1e-6, TR_CASE_COLUMNS)));
}

static bool is_in(const tr_case_picture *picture, int column, int row)
{
    return column >= 0 && column < picture->columns && row >= 0 && row < picture->rows;
}

static void put(tr_case_picture *picture, int column, int row, char mark)
{
    if (is_in(picture, column, row)) {
        picture->cells[row][column] = mark;
    }
}

/* It is drawn only if it happens to be in view. */
static void dot(pen *drawing, tr_real_point at, char mark)
{
    tr_case_picture *picture = drawing->picture;
    if (picture != NULL) {
        put(picture, cell_of(at.x, picture->left, picture->row_height / 2),
            cell_of(at.y, picture->bottom, picture->row_height), mark);
    }
}

static void point(pen *drawing, double x, double y, char mark)
{
    keep_in_view(drawing, x, y);
    dot(drawing, (tr_real_point){x, y}, mark);
}

/* The obstacle shows through, so that touching and overlapping look different. */
static void lay_shape(tr_case_picture *picture, int column, int row, bool on_edge)
{
    if (is_in(picture, column, row)) {
        const char under = picture->cells[row][column];
        if (under == TR_DRAWN_WALL && !on_edge) {
            put(picture, column, row, TR_DRAWN_BOTH);
        } else if (strchr("+-|", under) == NULL) {
            put(picture, column, row, TR_DRAWN_SHAPE);
        }
    }
}

/* It need not be in view. A `fill` of 0 draws only the outline; a shape or a tank has none. */
static void backdrop(pen *drawing, tr_real_box box, char fill)
{
    tr_case_picture *picture = drawing->picture;
    if (picture == NULL) {
        return;
    }
    const int left = cell_of(box.x0, picture->left, picture->row_height / 2);
    const int right = cell_of(box.x1, picture->left, picture->row_height / 2);
    const int bottom = cell_of(box.y0, picture->bottom, picture->row_height);
    const int top = cell_of(box.y1, picture->bottom, picture->row_height);
    const bool outlined =
        fill == 0 || (fill == TR_DRAWN_WALL && top - bottom > 1 && right - left > 1);
    for (int row = bottom; row <= top; row++) {
        for (int column = left; column <= right; column++) {
            const int edges =
                (column == left || column == right) + 2 * (row == bottom || row == top);
            if (outlined && edges > 0) {
                put(picture, column, row, " |-+"[edges]);
            } else if (fill == TR_DRAWN_SHAPE) {
                lay_shape(picture, column, row, edges > 0);
            } else if (fill != 0) {
                put(picture, column, row, fill);
            }
        }
    }
}

static void box(pen *drawing, tr_real_box drawn, char fill)
{
    keep_in_view(drawing, drawn.x0, drawn.y0);
    keep_in_view(drawing, drawn.x1, drawn.y1);
    backdrop(drawing, drawn, fill);
}

static tr_real_point along(tr_real_point from, double dx, double dy, double t)
{
    return (tr_real_point){from.x + t * dx, from.y + t * dy};
}

static void stroke(pen *drawing, tr_real_point from, double dx, double dy, char mark)
{
    for (int i = 0; i <= 200; i++) {
        dot(drawing, along(from, dx, dy, i / 200.0), mark);
    }
}

static void ray(pen *drawing, tr_real_point from, double dx, double dy)
{
    const double length = hypot(dx, dy);
    const double size =
        hypot(drawing->view.x1 - drawing->view.x0, drawing->view.y1 - drawing->view.y0);
    if (length > 0 && isfinite(size)) {
        keep_in_view(drawing, from.x + dx / length, from.y + dy / length);
        stroke(drawing, from, 2 * size * dx / length, 2 * size * dy / length, TR_DRAWN_WAY);
    }
}

/* The right one is drawn last, and stays in view. The student's does if it is not far off. */
static void results(pen *drawing, const tr_real_point *right, const tr_real_point *given)
{
    if (right != NULL) {
        keep_in_view(drawing, right->x, right->y);
    }
    const tr_real_box view = drawing->view;
    const double farthest = hypot(view.x1 - view.x0, view.y1 - view.y0) * 1.5;
    if (given != NULL && tr_circle_box(given->x, given->y, farthest, view)) {
        point(drawing, given->x, given->y, TR_DRAWN_GIVEN);
    }
    if (right != NULL) {
        dot(drawing, *right, TR_DRAWN_RIGHT);
    }
}

static void walls(pen *drawing, const tr_call *call, bool in_view)
{
    backdrop(drawing, arena, 0);
    for (int i = 0; i < call->wall_count; i++) {
        (in_view ? box : backdrop)(drawing, call->walls[i], TR_DRAWN_WALL);
    }
}

static void paths(pen *drawing, const tr_answer *expected, const tr_answer *given)
{
    for (int i = 0; i < given->point_count; i++) {
        dot(drawing, given->points[i], TR_DRAWN_GIVEN);
    }
    for (int i = 0; i < expected->point_count; i++) {
        dot(drawing, expected->points[i], TR_DRAWN_RIGHT);
    }
    if (expected->point_count > 0) {
        dot(drawing, expected->points[0], TR_DRAWN_POINT);
    }
}

static void shapes(pen *drawing, const tr_answer *given)
{
    for (int i = 0; given->is_proper && i + 1 < given->point_count; i += 2) {
        const tr_real_point size = given->points[i + 1];
        const tr_real_point far = along(given->points[i], size.x, size.y, 1);
        stroke(drawing, given->points[i], size.x, 0, TR_DRAWN_GIVEN);
        stroke(drawing, given->points[i], 0, size.y, TR_DRAWN_GIVEN);
        stroke(drawing, far, -size.x, 0, TR_DRAWN_GIVEN);
        stroke(drawing, far, 0, -size.y, TR_DRAWN_GIVEN);
    }
}

static void course_scene(pen *drawing, const tr_call *call, const tr_answer *expected,
                         const tr_answer *given)
{
    const double x = call->numbers[0];
    const double y = call->numbers[1];
    if (call->id == TR_EX_MOVE_TANK) {
        point(drawing, x, y, TR_DRAWN_POINT);
        results(drawing, &expected->pair, given->is_proper ? &given->pair : NULL);
    } else if (call->id == TR_EX_VALIDATE_MOV) {
        const tr_course_tank own = call->tanks[call->player - 1];
        const tr_real_box hull = tr_hull_of((tr_course_tank){x, y, own.width, own.height});
        keep_in_view(drawing, hull.x0 - 2 * own.width, hull.y0 - 0.8 * own.height);
        keep_in_view(drawing, hull.x1 + 2 * own.width, hull.y1 + 0.8 * own.height);
        walls(drawing, call, false);
        box(drawing, hull, TR_DRAWN_SHAPE);
    } else if (tr_exercises[call->id].gives == TR_GIVES_TRUTH) {
        if (call->id == TR_EX_OUT_OF_BOUNDS) {
            box(drawing, arena, 0);
        } else {
            walls(drawing, call, call->wall_count <= 3);
        }
        keep_in_view(drawing, x - 0.1, y - (call->wall_count > 3 ? 0.1 : 0));
        keep_in_view(drawing, x + 0.1, y + (call->wall_count > 3 ? 0.1 : 0));
        point(drawing, x, y, TR_DRAWN_POINT);
    } else {
        box(drawing, arena, 0);
        walls(drawing, call, false);
        if (call->id == TR_EX_FORMAT_COORD) {
            shapes(drawing, given);
            return;
        }
        paths(drawing, expected, given);
        for (int i = 0; i < 2 && call->id == TR_EX_SHOOT; i++) {
            /* A little less than the hull, so that the shot's start is not covered. */
            const tr_real_box hull = tr_hull_of(call->tanks[i]);
            backdrop(drawing, (tr_real_box){hull.x0, hull.y0, hull.x1, hull.y1 - 0.01}, "12"[i]);
        }
    }
}

static void times(pen *drawing, tr_real_point from, const double *move, const tr_answer *expected,
                  const tr_answer *given)
{
    const tr_real_point right = along(from, move[0], move[1], expected->pair.x);
    const tr_real_point theirs = along(from, move[0], move[1], given->pair.x);
    results(drawing, expected->pair.x != TR_NO_HIT ? &right : NULL,
            given->is_proper && given->pair.x != TR_NO_HIT ? &theirs : NULL);
    point(drawing, from.x, from.y, TR_DRAWN_POINT);
}

static void circle(pen *drawing, double x, double y, double radius)
{
    for (int degrees = 0; degrees < 360; degrees += 3) {
        const double radians = degrees * TR_PI / 180;
        point(drawing, x + radius * cos(radians), y + radius * sin(radians), TR_DRAWN_SHAPE);
    }
}

static void turned_box(pen *drawing, const double *n)
{
    const double c = cos(n[4] * TR_PI / 180);
    const double s = sin(n[4] * TR_PI / 180);
    for (int i = -10; i <= 10; i++) {
        for (int j = -20; j <= 20; j++) {
            const double across = n[2] * i / 20;
            const double up = n[3] * j / 40;
            point(drawing, n[0] + across * c - up * s, n[1] + across * s + up * c, TR_DRAWN_SHAPE);
        }
    }
}

static void grid(pen *drawing)
{
    const tr_real_box view = drawing->view;
    for (int row = 0; row <= 20 && drawing->picture != NULL; row++) {
        for (int column = 0; column <= 40; column++) {
            dot(drawing, (tr_real_point){floor(view.x0) + column, floor(view.y0) + row}, '+');
        }
    }
}

static void pair_scene(pen *drawing, const tr_call *call, const tr_answer *expected,
                       const tr_answer *given)
{
    const double *n = call->numbers;
    tr_real_point start = {n[0], n[1]};
    tr_real_point origin = start; /* what the answer is measured from */
    if (call->id == TR_EX_GRID_WALK) {
        origin = (tr_real_point){0.5, 0.5};
        keep_in_view(drawing, floor(n[0]), floor(n[1]));
        keep_in_view(drawing, expected->pair.x + 1, expected->pair.y + 1);
        grid(drawing);
        ray(drawing, start, n[2], n[3]);
    } else if (call->id == TR_EX_REBOUND) {
        const double half_wall = hypot(n[0], n[1]) * 1.5;
        origin = (tr_real_point){0, 0};
        start = (tr_real_point){-n[0], -n[1]};
        stroke(drawing, along(origin, -n[3], n[2], half_wall), 2 * half_wall * n[3],
               -2 * half_wall * n[2], TR_DRAWN_WALL);
        stroke(drawing, start, n[0], n[1], TR_DRAWN_WAY);
        keep_in_view(drawing, 0, 0);
    } else {
        box(drawing, tr_box_from(n + 4), TR_DRAWN_WALL);
        box(drawing, tr_box_from(n), TR_DRAWN_SHAPE);
    }
    const tr_real_point right = along(origin, expected->pair.x, expected->pair.y, 1);
    const tr_real_point theirs = along(origin, given->pair.x, given->pair.y, 1);
    point(drawing, start.x, start.y, TR_DRAWN_POINT);
    results(drawing, &right, given->is_proper ? &theirs : NULL);
}

static void geometry_scene(pen *drawing, const tr_call *call, const tr_answer *expected,
                           const tr_answer *given)
{
    const double *n = call->numbers;
    const tr_real_point start = {n[0], n[1]};
    switch (call->id) {
    case TR_EX_POINT_IN_BOX:
        box(drawing, tr_box_from(n + 2), TR_DRAWN_WALL);
        point(drawing, n[0], n[1], TR_DRAWN_POINT);
        break;
    case TR_EX_BOXES_OVERLAP:
        box(drawing, tr_box_from(n + 4), TR_DRAWN_WALL);
        box(drawing, tr_box_from(n), TR_DRAWN_SHAPE);
        break;
    case TR_EX_CIRCLE_BOX:
        box(drawing, tr_box_from(n + 3), TR_DRAWN_WALL);
        circle(drawing, n[0], n[1], n[2]);
        point(drawing, n[0], n[1], TR_DRAWN_POINT);
        break;
    case TR_EX_RAY_BOX:
        box(drawing, tr_box_from(n + 4), TR_DRAWN_WALL);
        ray(drawing, start, n[2], n[3]);
        times(drawing, start, n + 2, expected, given);
        break;
    case TR_EX_SWEEP_BOX:
        box(drawing, tr_box_from(n + 6), TR_DRAWN_WALL);
        stroke(drawing, start, n[4], n[5], TR_DRAWN_WAY);
        keep_in_view(drawing, n[0] + n[4], n[1] + n[5]);
        box(drawing, tr_box_from(n), TR_DRAWN_SHAPE);
        times(drawing, start, n + 4, expected, given);
        break;
    case TR_EX_TURNED_BOX:
        box(drawing, tr_box_from(n + 5), TR_DRAWN_WALL);
        turned_box(drawing, n);
        break;
    case TR_EX_CELLS_COVERED:
        keep_in_view(drawing, ceil(n[0]) - 1, ceil(n[1]) - 1);
        keep_in_view(drawing, floor(n[2]) + 1, floor(n[3]) + 1);
        box(drawing, tr_box_from(n), TR_DRAWN_SHAPE);
        grid(drawing);
        break;
    default:
        pair_scene(drawing, call, expected, given);
    }
}

/* The least round height of a row, from `least` up, at which the view fits. */
static void frame(tr_case_picture *picture, tr_real_box view, double least)
{
    static const double steps[] = {1, 2, 2.5, 5};
    for (int i = 0; i < 60; i++) {
        const int decade = i / 4 - 3;
        const double height = steps[i % 4] * pow(10, decade);
        const double left = floor(view.x0 / height + 1e-6) * height;
        const double bottom = floor(view.y0 / height + 1e-6) * height;
        const double columns = 2 * ceil((view.x1 - left) / height - 1e-6) + 1;
        const double rows = ceil((view.y1 - bottom) / height - 1e-6) + 1;
        if (height >= least && columns <= TR_CASE_COLUMNS && rows <= TR_CASE_ROWS) {
            *picture = (tr_case_picture){(int)rows, (int)columns, left, bottom, height, {{0}}};
            memset(picture->cells, ' ', sizeof picture->cells);
            return;
        }
    }
}

void tr_draw_case(tr_case_picture *picture, const tr_call *call, const tr_answer *expected,
                  const tr_answer *given)
{
    const bool is_course = tr_exercises[call->id].set == TR_COURSE_SET;
    pen drawing = {NULL, {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL}};
    (is_course ? course_scene : geometry_scene)(&drawing, call, expected, given);
    *picture = (tr_case_picture){0};
    frame(picture, drawing.view,
          !is_course                       ? 0.49
          : call->id == TR_EX_VALIDATE_MOV ? 0.009
                                           : 0.049);
    if (picture->rows > 0) {
        drawing.picture = picture;
        (is_course ? course_scene : geometry_scene)(&drawing, call, expected, given);
    }
}

void tr_write_case_picture(tr_text *text, const tr_case_picture *picture, const char *margin)
{
    for (int row = picture->rows - 1; row >= 0; row--) {
        const tr_digits y = tr_write_rounded(picture->bottom + row * picture->row_height, 4, 0);
        int length = picture->columns;
        while (length > 0 && picture->cells[row][length - 1] == ' ') {
            length--;
        }
        tr_text_printf(text, "%s%6s%s%.*s\n", margin, y.text, length > 0 ? "  " : "", length,
                       picture->cells[row]);
    }
    /* Each number begins under its column. */
    tr_text_printf(text, "%s%8s", margin, "");
    int used = 0;
    for (int column = 0; column < picture->columns; column += 4) {
        const tr_digits x =
            tr_write_rounded(picture->left + column * picture->row_height / 2, 4, 0);
        if (column == 0 || column > used) {
            tr_text_printf(text, "%*s%s", column - used, "", x.text);
            used = column + (int)strlen(x.text);
        }
    }
    tr_text_add(text, "\n");
}

void tr_write_case_key(tr_text *text, const tr_case_picture *picture)
{
    static const struct {
        char mark;
        const char *meaning;
    } key[] = {
        /* TRANSLATORS: these label the characters of a small picture. */
        {TR_DRAWN_POINT, N_("the point")},   {TR_DRAWN_WALL, N_("the obstacle")},
        {TR_DRAWN_SHAPE, N_("the shape")},   {TR_DRAWN_BOTH, N_("both")},
        {TR_DRAWN_WAY, N_("its way")},       {TR_DRAWN_RIGHT, N_("right answer")},
        {TR_DRAWN_GIVEN, N_("your answer")},
    };
    const char *gap = "";
    for (int i = 0; i < TR_COUNT_OF(key); i++) {
        if (memchr(picture->cells, key[i].mark, sizeof picture->cells) != NULL) {
            tr_text_printf(text, "%s%c %s", gap, key[i].mark, _(key[i].meaning));
            gap = ", ";
        }
    }
}
