/* The heading, the ray and the three methods, in words and numbers. */
#include <stdarg.h>
#include <stdio.h>

#include "explain/figures.h"
#include "explain/narrate.h"
#include "ui/lab/parts.h"

enum {
    LABEL_WIDTH = 10,
    DISTANCE_END = 27, /* columns of the table */
    TESTS_END = 36,
};

void draw_reading(rect *room, const char *label, const char *format, ...)
{
    char text[120];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    canvas_text(room->x, room->y, plain(INK_DIM), label);
    draw_fitted(room->x + LABEL_WIDTH, room->y, room->width - LABEL_WIDTH, plain(INK_TEXT), text);
    take_rows(room, 1);
}

static void draw_angle(rect *room, const char *label, tr_angle angle, const char *convention)
{
    const int x = room->x + LABEL_WIDTH + (int)sizeof "359.99";
    const int y = room->y;
    draw_reading(room, label, "%s°", tr_write_decimal(angle, 2, 0).text);
    if (x + 1 + text_width(tr_slice_of(convention)) <= room->x + room->width) {
        canvas_text(x + 1, y, plain(INK_DIM), convention);
    }
}

void draw_heading_reading(rect *room, const lab_state *lab)
{
    const tr_angle heading = tr_reduced(lab_map(lab)->tanks[lab->tank].cannon);
    draw_heading(*room, "Heading");
    take_rows(room, 1);
    draw_angle(room, "game", heading, "0 up, 90 left");
    draw_angle(room, "maths", tr_mathematical_angle(heading), "0 right, 90 up");
    draw_reading(room, "dx, dy", "%s, %s", tr_write_rounded(lab->study.direction.x, 3, 3).text,
                 tr_write_rounded(lab->study.direction.y, 3, 3).text);
}

/* A grid's wall is named by its cell, which takes too much room to say twice. */
static tr_phrase name_briefly(const tr_map *map, tr_obstacle obstacle)
{
    tr_phrase name = tr_name_obstacle(map, obstacle);
    if (map->is_grid && obstacle.kind == TR_WALL) {
        const char letter = map->wall_styles[obstacle.index].letter;
        snprintf(name.text, sizeof name.text, "a wall marked %c", letter != '\0' ? letter : '#');
    }
    return name;
}

void draw_ray_reading(rect *room, const lab_state *lab)
{
    const tr_finding *exact = &lab->study.by[TR_EXACT_TEST];
    draw_heading(*room, "Ray");
    take_rows(room, 1);
    draw_reading(room, "meets", "%s", name_briefly(lab_map(lab), exact->obstacle).text);
    draw_reading(room, "at", "%s", tr_name_real_point(exact->end).text);
    draw_reading(room, "in cell", "column %d, row %d", (int)lab->study.column, (int)lab->study.row);
    draw_reading(room, "distance", "%s", tr_figure(exact->distance).text);
}

static tr_digits count_of(const tr_finding *finding, int32_t count)
{
    tr_digits digits;
    snprintf(digits.text, sizeof digits.text, "%d%s", (int)count,
             finding->trace.cut_short ? "+" : "");
    return digits;
}

void draw_method_table(rect *room, const lab_state *lab)
{
    const rect distances = {room->x, room->y, DISTANCE_END, 1};
    const rect tests = {room->x, room->y, TESTS_END, 1};
    draw_heading(*room, "Method");
    draw_right_aligned(tests, plain(INK_DIM), "  tests");
    draw_right_aligned(distances, plain(INK_DIM), " distance");
    canvas_put(room->x + DISTANCE_END, room->y, plain(INK_DIM), ' ');
    take_rows(room, 1);
    for (tr_method method = TR_FIXED_STEPS; method < TR_METHOD_COUNT; method++) {
        const tr_finding *finding = &lab->study.by[method];
        const style look = draw_numbered_row(*room, (int)method + 1, tr_method_names[method],
                                             method == lab->method);
        draw_right_aligned((rect){room->x, room->y, DISTANCE_END, 1}, look,
                           tr_write_rounded(finding->distance, 4, 4).text);
        draw_right_aligned((rect){room->x, room->y, TESTS_END, 1}, look,
                           count_of(finding, finding->tests).text);
        take_rows(room, 1);
    }
}

static int draw_sign(int x, int y, ink colour, uint32_t glyph, const char *meaning)
{
    canvas_put(x, y, bold(colour), glyph);
    return canvas_text(x + 2, y, plain(INK_DIM), meaning) + 1;
}

void draw_method_legend(rect *room, const lab_state *lab, tr_method method)
{
    const bool is_wide = room->width >= 34;
    if (method == TR_FIXED_STEPS) {
        char markup[120];
        const bool is_grid = lab_map(lab)->is_grid;
        snprintf(markup, sizeof markup, "step %s cell%s%s%s",
                 tr_write_decimal(lab->stride, 2, 0).text, is_grid ? "" : " = ",
                 is_grid ? "" : tr_write_rounded(lab->study.stride, 4, 0).text,
                 is_wide ? "; {more}{less} change" : "");
        canvas_put(room->x, room->y, bold(INK_SHELL), L'•');
        draw_markup((rect){room->x + 2, room->y, room->width - 2, 1}, plain(INK_DIM), markup);
    } else if (method == TR_GRID_WALK) {
        const int x = draw_sign(room->x, room->y, VERTICAL_INK, L'┃', "vertical,");
        draw_sign(x, room->y, HORIZONTAL_INK, L'━',
                  is_wide ? "horizontal grid lines" : "horizontal");
    } else {
        draw_sign(room->x, room->y, INK_SHELL, L'○',
                  is_wide ? "where it would enter a wall" : "entering a wall");
    }
    take_rows(room, 1);
}

static void draw_stepping_verdict(rect *room, const lab_state *lab)
{
    const tr_ray_study *study = &lab->study;
    const tr_finding *exact = &study->by[TR_EXACT_TEST];
    const tr_phrase right = tr_name_obstacle(lab_map(lab), exact->obstacle);
    char text[160];
    const double excess = study->by[TR_FIXED_STEPS].distance - exact->distance;
    if (study->fault == TR_OVERSHOT && excess < 0.00005) {
        /* Too little to show in four decimals. */
        snprintf(text, sizeof text, "By luck, a step lands on the face.");
    } else if (study->fault == TR_OVERSHOT) {
        snprintf(text, sizeof text, "It stops %s too far.", tr_figure(excess).text);
    } else {
        snprintf(text, sizeof text, "%s: it jumped over %s!",
                 study->fault == TR_TUNNELLED ? "Tunnelling" : "Wrong", right.text);
    }
    take_rows(
        room,
        draw_wrapped(*room, study->fault == TR_OVERSHOT ? plain(INK_TEXT) : bold(INK_BAD), text));
}

void draw_method_verdict(rect *room, const lab_state *lab, tr_method method)
{
    if (method == TR_FIXED_STEPS) {
        draw_stepping_verdict(room, lab);
        return;
    }
    take_rows(room,
              draw_wrapped(*room, plain(INK_GOOD),
                           method == TR_GRID_WALK ? "Exact, and it tests only the walls on its way."
                                                  : "Exact, but it tests every wall."));
}

void draw_method_costs(rect *room, const lab_state *lab, tr_method method)
{
    static const char *const visited[TR_METHOD_COUNT] = {"points", "cells", "walls"};
    const tr_finding *finding = &lab->study.by[method];
    draw_reading(room, "distance", "%s", tr_write_rounded(finding->distance, 4, 4).text);
    draw_reading(room, visited[method], "%s", count_of(finding, finding->visits).text);
    draw_reading(room, "tests", "%s", count_of(finding, finding->tests).text);
}
