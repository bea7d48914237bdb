/* Choosing a graph's scale, finding what is too fine for it, and writing it with its axes. */
#include "teaching/check/case_graph.h"

#include <math.h>
#include <string.h>

#include "base/number.h"

enum {
    CLOSE_REACH = 3, /* rows of a close-up, each way from its middle */
    LEAST_AXIS_WIDTH = 6,
};

/* The least of 1, 2, 2.5, 5, 10 ... times any power of ten that is at least `least`. */
static double round_height(double least)
{
    static const double steps[] = {1, 2, 2.5, 5};
    const double power = pow(10, floor(log10(least)));
    for (int i = 0; i < TR_COUNT_OF(steps); i++) {
        if (steps[i] * power >= least * (1 - 1e-9)) {
            return steps[i] * power;
        }
    }
    return 10 * power;
}

static tr_picture_grid grid_for(tr_real_box view, double usual_row)
{
    const double size = fmax(view.x1 - view.x0, view.y1 - view.y0);
    const double least = size > 0 && size < 2 * usual_row ? size / 8 : usual_row;
    double height = round_height(fmax(least, fmax(size / TR_CASE_COLUMNS, 1e-8)));
    for (int tries = 0; tries < 10 && size < 1e9; tries++) {
        const double left = floor(view.x0 / height + 1e-6) * height;
        const double bottom = floor(view.y0 / height + 1e-6) * height;
        const double columns = 2 * ceil((view.x1 - left) / height - 1e-6) + 1;
        const double rows = ceil((view.y1 - bottom) / height - 1e-6) + 1;
        if (columns > 0 && rows > 0 && columns <= TR_CASE_COLUMNS && rows <= TR_CASE_ROWS) {
            return (tr_picture_grid){(int32_t)columns, (int32_t)rows, left, bottom, height, true};
        }
        height = round_height(height * 1.1);
    }
    return (tr_picture_grid){0};
}

typedef struct {
    double row;   /* of the whole graph */
    double width; /* of the finest gap so far */
    tr_real_point at;
} finest_gap;

static tr_real_point nearest_in_box(tr_real_point to, tr_real_box box)
{
    return (tr_real_point){fmax(box.x0, fmin(to.x, box.x1)), fmax(box.y0, fmin(to.y, box.y1))};
}

/* The point of a line that is nearest to `to`, moved `further` along it as far as the line goes. */
static tr_real_point nearest_on_line(tr_real_point to, tr_real_box line, double further)
{
    const double dx = line.x1 - line.x0;
    const double dy = line.y1 - line.y0;
    const double length = fmax(hypot(dx, dy), 1e-30);
    const double reach = ((to.x - line.x0) * dx + (to.y - line.y0) * dy) / length + further;
    const double t = fmax(0, fmin(reach / length, 1));
    return (tr_real_point){line.x0 + t * dx, line.y0 + t * dy};
}

/* Likewise, of the circle within `box`. */
static tr_real_point nearest_on_circle(tr_real_point to, tr_real_box box, double further)
{
    const double radius = fmax((box.x1 - box.x0) / 2, 1e-30);
    const tr_real_point centre = {box.x0 + radius, box.y0 + radius};
    const double angle = atan2(to.y - centre.y, to.x - centre.x) + further / radius;
    return (tr_real_point){centre.x + radius * cos(angle), centre.y + radius * sin(angle)};
}

/* From a point to each side of a box that it is drawn on or beside. A rounding error is no gap. */
static void measure(finest_gap *finest, tr_real_point point, tr_real_box box)
{
    const double gaps[] = {point.x - box.x0, point.x - box.x1, point.y - box.y0, point.y - box.y1};
    const bool is_near = tr_distance_between(point, nearest_in_box(point, box)) < finest->row;
    for (int i = 0; i < TR_COUNT_OF(gaps) && is_near; i++) {
        if (fabs(gaps[i]) > fmax(1e-8, 1e-12 * finest->row) && fabs(gaps[i]) < finest->width) {
            *finest = (finest_gap){finest->row, fabs(gaps[i]), point};
        }
    }
}

static void measure_mark(finest_gap *finest, const tr_mark *mark, tr_real_box obstacle)
{
    const tr_real_box at = mark->at;
    const tr_real_point middle = {(at.x0 + at.x1) / 2, (at.y0 + at.y1) / 2};
    if (mark->form == TR_FORM_CIRCLE) {
        measure(finest, nearest_on_circle(nearest_in_box(middle, obstacle), at, 0), obstacle);
        return;
    }
    for (int corner = 0; corner < 4; corner++) {
        const tr_real_point theirs = tr_real_corner(obstacle, corner);
        if (mark->form == TR_FORM_LINE) {
            measure(finest, nearest_on_line(theirs, at, 0),
                    (tr_real_box){theirs.x, theirs.y, theirs.x, theirs.y});
            measure(finest, tr_real_corner(at, corner < 2 ? 0 : 3), obstacle);
        } else {
            measure(finest, tr_real_corner(at, corner), obstacle);
            measure(finest, theirs, at);
        }
    }
}

/* Of a run of marks of one kind, as a path is, only the last counts; or a box's last four sides. */
static bool stands_out(const tr_marks *marks, int32_t index)
{
    const tr_mark_kind kind = marks->items[index].kind;
    const int32_t later = index + (kind == TR_MARK_SIDE ? 4 : 1);
    return later >= marks->count || marks->items[later].kind != kind;
}

static finest_gap find_finest_gap(const tr_marks *marks, double row)
{
    finest_gap finest = {row, row / 2, {0, 0}};
    for (int32_t i = 0; i < marks->count; i++) {
        const tr_mark *obstacle = &marks->items[i];
        const bool is_answer = obstacle->kind == TR_MARK_GIVEN_ANSWER && stands_out(marks, i);
        const bool is_fixed = obstacle->kind == TR_MARK_WALL || obstacle->kind == TR_MARK_OUTLINE;
        for (int32_t k = 0; k < marks->count && (is_answer || is_fixed); k++) {
            const tr_mark *mark = &marks->items[k];
            const bool moves = mark->kind == TR_MARK_MOVING || mark->kind == TR_MARK_PATH ||
                               mark->kind == TR_MARK_SIDE || mark->kind >= TR_MARK_POINT;
            if (obstacle->form != TR_FORM_LINE && stands_out(marks, k) &&
                (is_answer ? mark->kind == TR_MARK_RIGHT_ANSWER : moves)) {
                measure_mark(&finest, mark, obstacle->at);
            }
        }
    }
    return finest;
}

/* Lines and circles are painted as a fixed count of dots, so only their nearest parts are given. */
static void graph_close_up(tr_case_picture *picture, const tr_marks *marks, finest_gap gap)
{
    const double row = round_height(gap.width / 2);
    picture->close_grid = (tr_picture_grid){4 * CLOSE_REACH + 1,
                                            2 * CLOSE_REACH + 1,
                                            (round(gap.at.x / row) - CLOSE_REACH) * row,
                                            (round(gap.at.y / row) - CLOSE_REACH) * row,
                                            row,
                                            true};
    tr_marks near = {0};
    for (int32_t i = 0; i < marks->count; i++) {
        const tr_mark *mark = &marks->items[i];
        if (mark->form != TR_FORM_LINE && mark->form != TR_FORM_CIRCLE) {
            tr_add_mark(&near, *mark);
            continue;
        }
        tr_real_point (*const nearest)(tr_real_point, tr_real_box, double) =
            mark->form == TR_FORM_LINE ? nearest_on_line : nearest_on_circle;
        for (int piece = -2 * CLOSE_REACH; piece < 2 * CLOSE_REACH; piece++) {
            tr_mark_line(&near, mark->kind, nearest(gap.at, mark->at, piece * row),
                         nearest(gap.at, mark->at, (piece + 1) * row));
        }
    }
    tr_paint_marks(&picture->close_grid, &near, picture->close_cells);
    tr_marks_free(&near);
}

void tr_graph_marks(tr_case_picture *picture, const tr_marks *marks, tr_real_box view,
                    double usual_row)
{
    *picture = (tr_case_picture){0};
    memset(picture->cells, ' ', sizeof picture->cells);
    memset(picture->close_cells, ' ', sizeof picture->close_cells);
    picture->grid = marks->failed ? picture->grid : grid_for(view, usual_row);
    if (picture->grid.rows > 0) {
        tr_paint_marks(&picture->grid, marks, picture->cells);
        const finest_gap gap = find_finest_gap(marks, picture->grid.row_height);
        if (gap.width < gap.row / 2 * (1 - 1e-6) && hypot(gap.at.x, gap.at.y) < 1e8) {
            graph_close_up(picture, marks, gap);
        }
    }
}

static tr_digits number_on_axis(double first, double step, int index)
{
    return tr_write_rounded(fmax(-9e8, fmin(first + index * step, 9e8)), 9, 0);
}

int tr_write_graph(tr_text *text, const tr_picture_grid *grid, const char *cells)
{
    int axis = LEAST_AXIS_WIDTH;
    for (int row = 0; row < grid->rows; row++) {
        axis = tr_max(axis, (int)strlen(number_on_axis(grid->bottom, grid->row_height, row).text));
    }
    for (int row = grid->rows - 1; row >= 0; row--) {
        const char *line = &cells[row * grid->columns];
        int length = grid->columns;
        while (length > 0 && line[length - 1] == ' ') {
            length--;
        }
        tr_text_printf(text, "%*s%s%.*s\n", axis,
                       number_on_axis(grid->bottom, grid->row_height, row).text,
                       length > 0 ? "  " : "", length, line);
    }
    /* Each number begins under its column. */
    tr_text_printf(text, "%*s", axis + 2, "");
    int used = 0;
    for (int column = 0; column < grid->columns; column += 4) {
        const tr_digits x = number_on_axis(grid->left, grid->row_height / 2, column);
        const int end = column + (int)strlen(x.text);
        if (column == 0 || (column > used && end <= TR_CASE_COLUMNS + 1)) {
            tr_text_printf(text, "%*s%s", column - used, "", x.text);
            used = end;
        }
    }
    tr_text_add(text, "\n");
    return axis + 2;
}

void tr_write_case_picture(tr_text *text, const tr_case_picture *picture, const char *margin)
{
    tr_text whole = {0};
    tr_text close = {0};
    tr_write_graph(&whole, &picture->grid, picture->cells);
    if (picture->close_grid.rows > 0) {
        tr_text_printf(&close, "  %s\n", _("Close up:"));
        tr_write_graph(&close, &picture->close_grid, picture->close_cells);
    }
    int width = 0;
    for (tr_slice rest = tr_text_slice(&whole); rest.length > 0;) {
        width = tr_max(width, (int)tr_take_until(&rest, '\n').length + 2);
    }
    tr_slice left = tr_text_slice(&whole);
    tr_slice right = tr_text_slice(&close);
    while (left.length + right.length > 0) {
        const tr_slice line = tr_take_until(&left, '\n');
        const tr_slice beside = tr_take_until(&right, '\n');
        tr_text_printf(text, "%s%-*.*s", margin, beside.length > 0 ? width : 0, (int)line.length,
                       line.start);
        tr_text_add_slice(text, beside);
        tr_text_add(text, "\n");
    }
    tr_text_free(&whole);
    tr_text_free(&close);
}

void tr_write_case_key(tr_text *text, const tr_case_picture *picture)
{
    static const struct {
        tr_mark_kind kind;
        const char *meaning;
    } key[] = {
        /* TRANSLATORS: these label the characters of a small picture. */
        {TR_MARK_POINT, N_("the point")},
        {TR_MARK_WALL, N_("the obstacle")},
        {TR_MARK_MOVING, N_("the shape")},
        {TR_MARK_CLASH, N_("both")},
        {TR_MARK_PATH, N_("its way")},
        {TR_MARK_RIGHT_ANSWER, N_("right answer")},
        {TR_MARK_GIVEN_ANSWER, N_("your answer")},
    };
    const char *gap = "";
    for (int i = 0; i < TR_COUNT_OF(key); i++) {
        const char drawn = tr_mark_character(key[i].kind);
        if (memchr(picture->cells, drawn, sizeof picture->cells) != NULL ||
            memchr(picture->close_cells, drawn, sizeof picture->close_cells) != NULL) {
            tr_text_printf(text, "%s%c %s", gap, drawn, _(key[i].meaning));
            gap = ", ";
        }
    }
}
