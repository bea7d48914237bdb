/* The heading, the ray and the three methods, in words and numbers. */
#include "ui/screens/lab/panel.h"

#include <stdarg.h>

#include "teaching/explain/figures.h"
#include "teaching/explain/narrate.h"

enum {
    WIDEST_LABEL = 12,
    DISTANCE_END = 27, /* columns of the table */
    TESTS_END = 36,
};

/* The panel starts level with the map, if that leaves it room. */
side_by_side lay_out_lab(const lab_state *lab)
{
    const tr_map *map = lab_map(lab);
    const tr_real_point focus = lab_focus(lab);
    /* Nothing can be built with a cursor that is less than a row high, so then begin close up. */
    const view usual = lay_out_beside(map, false, focus).seen;
    const bool too_small = lab->is_building && usual.is_whole &&
                           usual.scale * tr_in_units(lab->build.pitch) < CELL_HEIGHT - 0.02;
    const bool starts_close = too_small || is_better_cropped(map);
    side_by_side layout = lay_out_beside(map, lab->zoomed != starts_close, focus);
    take_rows(&layout.panel,
              tr_min(layout.seen.area.y - 1 - layout.panel.y, layout.panel.height - ROOMY_PANEL));
    return layout;
}

style draw_numbered_row(rect row, int number, const char *name, bool selected)
{
    const style look = draw_list_row(row, selected);
    canvas_printf(row.x + 2, row.y, selected ? look : bold(INK_ACCENT), "%d", number);
    canvas_text(row.x + 4, row.y, look, name);
    mouse_key((rect){row.x, row.y, row.width, 1}, '0' + number);
    return look;
}

void draw_lab_message(const lab_state *lab, rect room, const char *otherwise)
{
    if (lab->message.length == 0) {
        draw_markup(room, plain(INK_TEXT), otherwise);
        return;
    }
    /* A long one covers what is above it, rather than lose its end. */
    const int spill =
        tr_max(0, wrapped_height(room.width, tr_text_string(&lab->message)) - room.height);
    room = (rect){room.x, room.y - spill, room.width, room.height + spill};
    canvas_fill(room, on(INK_BACKGROUND), ' ');
    draw_wrapped(room, bold(lab->message_ink), tr_text_string(&lab->message));
}

/* Returns the column of the values, which is the same for every reading. */
static int draw_label(rect room, reading which)
{
    /* TRANSLATORS: the labels of the lab's readings, in at most 11 columns. */
    const char *const labels[READING_COUNT] = {
        [READING_CENTRE] = C_("reading", "centre"),
        [READING_PHYSICS] = C_("reading", "physics"),
        [READING_GAME_ANGLE] = C_("reading", "game"),
        [READING_MATHS_ANGLE] = C_("reading", "maths"),
        [READING_DIRECTION] = "dx, dy",
        [READING_MEETS] = C_("reading", "meets"),
        [READING_AT] = C_("reading", "at"),
        [READING_IN_CELL] = C_("reading", "in cell"),
        [READING_DISTANCE] = C_("reading", "distance"),
        [READING_POINTS] = C_("reading", "points"),
        [READING_CELLS] = C_("reading", "cells"),
        [READING_WALLS] = C_("reading", "walls"),
        [READING_TESTS] = C_("reading", "tests"),
        [READING_COVERS] = C_("reading", "covers"),
        [READING_TANKS] = C_("reading", "tanks"),
    };
    const int width = tr_min(widest_of(labels, READING_COUNT) + 2, WIDEST_LABEL);
    draw_fitted(room.x, room.y, width - 1, plain(INK_DIM), labels[which]);
    return room.x + width;
}

int draw_reading(rect *room, reading which, const char *format, ...)
{
    tr_text text = {0};
    va_list values;
    va_start(values, format);
    tr_text_vprintf(&text, format, values);
    va_end(values);
    const int x = draw_label(*room, which);
    draw_fitted(x, room->y, room->x + room->width - x, plain(INK_TEXT), tr_text_string(&text));
    tr_text_free(&text);
    take_rows(room, 1);
    return x;
}

static void draw_angle(rect *room, reading which, tr_angle angle, const char *convention)
{
    const int y = room->y;
    const int x =
        draw_reading(room, which, "%s°", tr_write_decimal(angle, 2, 0).text) + (int)sizeof "359.99";
    if (x + 1 + string_width(convention) <= room->x + room->width) {
        canvas_text(x + 1, y, plain(INK_DIM), convention);
    }
}

void draw_heading_reading(rect *room, const lab_state *lab)
{
    const tr_angle heading = tr_reduced(own_tank(lab)->cannon);
    draw_heading(take_rows(room, 1), C_("direction", "Heading"));
    draw_angle(room, READING_GAME_ANGLE, heading, _("0 up, 90 left"));
    draw_angle(room, READING_MATHS_ANGLE, tr_mathematical_angle(heading), _("0 right, 90 up"));
    draw_reading(room, READING_DIRECTION, "%s, %s",
                 tr_write_rounded(lab->study.direction.x, 3, 3).text,
                 tr_write_rounded(lab->study.direction.y, 3, 3).text);
}

/* A grid's wall is named by its cell, which takes too much room to say twice. */
static tr_phrase name_briefly(const tr_map *map, tr_obstacle obstacle)
{
    if (!map->is_grid || obstacle.kind != TR_WALL) {
        return tr_name_obstacle(map, obstacle);
    }
    const char letter = map->wall_styles[obstacle.index].letter;
    return tr_phrase_of(_("a wall marked %c"), letter != '\0' ? letter : '#');
}

void draw_ray_reading(rect *room, const lab_state *lab)
{
    const tr_finding *exact = &lab->study.by[TR_EXACT_TEST];
    draw_heading(take_rows(room, 1), _("Ray"));
    draw_reading(room, READING_MEETS, "%s", name_briefly(lab_map(lab), exact->obstacle).text);
    draw_reading(room, READING_AT, "%s", tr_name_real_point(exact->end).text);
    draw_reading(room, READING_IN_CELL, _("column %d, row %d"), (int)lab->study.column,
                 (int)lab->study.row);
    draw_reading(room, READING_DISTANCE, "%s", tr_figure(exact->distance).text);
}

static tr_phrase count_of(const tr_finding *finding, int32_t count)
{
    return tr_phrase_of("%d%s", (int)count, finding->trace.cut_short ? "+" : "");
}

static void draw_method_row(const void *subject, list_row row)
{
    const lab_state *lab = subject;
    const tr_finding *finding = &lab->study.by[row.index];
    const style look =
        draw_numbered_row(row.area, row.index + 1, _(tr_method_names[row.index]), row.is_selected);
    draw_right_aligned((rect){row.area.x, row.area.y, DISTANCE_END, 1}, look,
                       tr_write_rounded(finding->distance, 4, 4).text);
    draw_right_aligned((rect){row.area.x, row.area.y, TESTS_END, 1}, look,
                       count_of(finding, finding->tests).text);
}

void draw_method_table(rect *room, const lab_state *lab)
{
    const rect distances = {room->x, room->y, DISTANCE_END, 1};
    const rect tests = {room->x, room->y, TESTS_END, 1};
    draw_heading(*room, _("Method"));
    /* TRANSLATORS: the headings of two columns, of 8 and 9 characters at most. */
    draw_right_aligned(tests, plain(INK_DIM), tr_phrase_of("    %s", C_("column", "tests")).text);
    draw_right_aligned(distances, plain(INK_DIM),
                       tr_phrase_of(" %s", C_("column", "distance")).text);
    take_rows(room, 1);
    draw_list(take_rows(room, TR_METHOD_COUNT),
              (list_view){TR_METHOD_COUNT, (int)lab->method, draw_method_row, lab, NULL});
}

static int draw_sign(int x, int y, ink colour, uint32_t glyph, const char *meaning)
{
    canvas_put(x, y, bold(colour), glyph);
    return canvas_text(x + 2, y, plain(INK_DIM), meaning) + 2;
}

static const char *fitting(int width, const char *longer, const char *shorter)
{
    return string_width(longer) <= width ? longer : shorter;
}

/* The hint on its keys is left out if it would need a second row. */
static void draw_stride(rect row, const lab_state *lab)
{
    const tr_digits cells = tr_write_decimal(lab->stride, 2, 0);
    const tr_phrase stride = lab_map(lab)->is_grid
                                 ? tr_phrase_of(_("step %s cell"), cells.text)
                                 : tr_phrase_of(_("step %s cell = %s"), cells.text,
                                                tr_write_rounded(lab->study.stride, 4, 0).text);
    const int x = draw_sign(row.x, row.y, INK_SHELL, L'•', stride.text);
    const rect rest = {x, row.y, row.x + row.width - x, 1};
    const char *hint = _("{more}{less} change");
    if (draw_markup((rect){.width = rest.width}, plain(INK_DIM), hint) == 1) {
        draw_hints(rest, hint);
    }
}

void draw_method_legend(rect *room, const lab_state *lab, tr_method method)
{
    const int right = room->x + room->width;
    const rect old = canvas_clip(*room);
    if (method == TR_FIXED_STEPS) {
        draw_stride(*room, lab);
    } else if (method == TR_GRID_WALK) {
        const int x = draw_sign(room->x, room->y, VERTICAL_INK, L'┃', C_("grid line", "vertical"));
        draw_sign(
            x, room->y, HORIZONTAL_INK, L'━',
            fitting(right - x - 2, _("horizontal grid lines"), C_("grid line", "horizontal")));
    } else {
        draw_sign(room->x, room->y, INK_SHELL, L'○',
                  fitting(room->width - 2, _("where it would enter a wall"), _("entering a wall")));
    }
    canvas_unclip(old);
    take_rows(room, 1);
}

static void draw_stepping_verdict(rect *room, const lab_state *lab)
{
    const tr_ray_study *study = &lab->study;
    const tr_finding *exact = &study->by[TR_EXACT_TEST];
    const tr_phrase right = tr_name_obstacle(lab_map(lab), exact->obstacle);
    const double excess = study->by[TR_FIXED_STEPS].distance - exact->distance;
    if (study->fault == TR_OVERSHOT && excess < 0.00005) {
        /* Too little to show in four decimals. */
        put_wrapped(room, plain(INK_TEXT), _("By luck, a step lands on the face."));
    } else if (study->fault == TR_OVERSHOT) {
        put_wrapped(room, plain(INK_TEXT), _("It stops %s too far."), tr_figure(excess).text);
    } else if (study->fault == TR_TUNNELLED) {
        put_wrapped(room, bold(INK_BAD), _("Tunnelling! It jumped over this: %s."), right.text);
    } else {
        put_wrapped(room, bold(INK_BAD), _("Wrong! It jumped over this: %s."), right.text);
    }
}

void draw_method_verdict(rect *room, const lab_state *lab, tr_method method)
{
    if (method == TR_FIXED_STEPS) {
        draw_stepping_verdict(room, lab);
        return;
    }
    put_wrapped(room, plain(INK_GOOD),
                method == TR_GRID_WALK ? _("Exact, and it tests only the walls on its way.")
                                       : _("Exact, but it tests every wall."));
}

void draw_method_costs(rect *room, const lab_state *lab, tr_method method)
{
    static const reading visited[TR_METHOD_COUNT] = {READING_POINTS, READING_CELLS, READING_WALLS};
    const tr_finding *finding = &lab->study.by[method];
    draw_reading(room, READING_DISTANCE, "%s", tr_write_rounded(finding->distance, 4, 4).text);
    draw_reading(room, visited[method], "%s", count_of(finding, finding->visits).text);
    draw_reading(room, READING_TESTS, "%s", count_of(finding, finding->tests).text);
}
