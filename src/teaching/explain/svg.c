/* It uses no ids and no style sheet, so that many pictures can share one page. */
#include "teaching/explain/svg.h"

#include <math.h>

#include "base/escape.h"
#include "base/number.h"
#include "core/game/rules/ring.h"
#include "core/game/shot.h"
#include "core/game/walls.h"

/* In pixels. */
enum {
    LEFT_MARGIN = 46,
    MARGIN = 22,
    BOTTOM_MARGIN = 30,
    OVERHANG = 8, /* how far past the arena's edge anything is drawn */
    LEAST_TICK_GAP = 30,
    LINE_HEIGHT = 18,
    LETTER_WIDTH = 7,
    LEAST_CAPTION_WIDTH = 440,
    LEAST_NUMBERED_SIDE = 12,
};

#define THIN "stroke=\"#000\" stroke-width=\"1\""
#define THICK "stroke=\"#000\" stroke-width=\"2\""
#define HOLLOW "fill=\"none\" "
#define CENTRED "text-anchor=\"middle\""

typedef struct {
    tr_text *text;
    const tr_map *map;
    double scale;      /* pixels to a unit */
    int width, height; /* of the arena, whose top-left corner is (0, 0) */
} sheet;

void tr_text_add_xml(tr_text *text, tr_slice raw)
{
    while (raw.length > 0) {
        const char *start = raw.start;
        const uint32_t character = tr_take_character(&raw);
        if (character == '&' || character == '<' || character == '>' || character == '"' ||
            character == '\'' || character == '\t') {
            tr_text_printf(text, "&#%d;", (int)character);
        } else if (character == 0xFFFE || character == 0xFFFF) {
            tr_text_add(text, "&#xFFFD;"); /* XML forbids these two */
        } else {
            tr_text_add_printable(text, (tr_slice){start, (size_t)(raw.start - start)});
        }
    }
}

static tr_digits pixels(double value)
{
    return tr_write_rounded(fmax(-1e8, fmin(value, 1e8)), 2, 0);
}

static tr_real_point place(const sheet *paper, double x, double y)
{
    return (tr_real_point){x * paper->scale, paper->height - y * paper->scale};
}

static void add_rect(const sheet *paper, tr_real_box box, const char *look)
{
    const tr_real_point corner = place(paper, box.x0, box.y1);
    tr_text_printf(paper->text, "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" %s/>\n",
                   pixels(corner.x).text, pixels(corner.y).text,
                   pixels(fmax(0.01, (box.x1 - box.x0) * paper->scale)).text,
                   pixels(fmax(0.01, (box.y1 - box.y0) * paper->scale)).text, look);
}

/* These three take pixels. */
static void add_line(const sheet *paper, tr_real_point from, tr_real_point to, const char *look)
{
    tr_text_printf(paper->text, "<line x1=\"%s\" y1=\"%s\" x2=\"%s\" y2=\"%s\" %s/>\n",
                   pixels(from.x).text, pixels(from.y).text, pixels(to.x).text, pixels(to.y).text,
                   look);
}

static void add_circle(const sheet *paper, tr_real_point centre, double radius, const char *look)
{
    tr_text_printf(paper->text, "<circle cx=\"%s\" cy=\"%s\" r=\"%s\" %s/>\n",
                   pixels(centre.x).text, pixels(centre.y).text, pixels(radius).text, look);
}

static void add_label(const sheet *paper, tr_real_point at, const char *look, tr_slice words)
{
    tr_text_printf(paper->text, "<text x=\"%s\" y=\"%s\" %s>", pixels(at.x).text,
                   pixels(at.y + 4).text, look);
    tr_text_add_xml(paper->text, words);
    tr_text_add(paper->text, "</text>\n");
}

static tr_real_point middle_of(const sheet *paper, tr_real_box box)
{
    return place(paper, (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2);
}

static void add_arrow(const sheet *paper, tr_real_point from, tr_real_point to)
{
    const double length = tr_distance_between(from, to);
    add_line(paper, from, to, "stroke=\"#000\" stroke-width=\"1.5\"");
    for (int side = -1; side <= 1 && length > 10; side += 2) {
        const tr_real_point back = {(from.x - to.x) / length, (from.y - to.y) / length};
        add_line(paper, to,
                 (tr_real_point){to.x + 8 * back.x + side * 3.5 * back.y,
                                 to.y + 8 * back.y - side * 3.5 * back.x},
                 "stroke=\"#000\" stroke-width=\"1.5\" stroke-linecap=\"round\"");
    }
}

static void add_mark(const sheet *paper, tr_mark mark)
{
    static const char *const looks[TR_MARK_KIND_COUNT] = {
        [TR_MARK_CELL] = "fill=\"#000\" fill-opacity=\"0.07\" stroke=\"#777\"",
        [TR_MARK_WALL] = "fill=\"#aaa\" " THICK,
        [TR_MARK_PIECE] = HOLLOW "stroke=\"#888\" stroke-width=\"8\"",
        [TR_MARK_MOVING] = "fill=\"#fff\" fill-opacity=\"0.4\" " THICK,
        [TR_MARK_CLASH] = "fill=\"#333\"",
        [TR_MARK_OUTLINE] = HOLLOW "stroke=\"#000\" stroke-width=\"1.3\" stroke-dasharray=\"5 3\"",
        [TR_MARK_BLAST] = HOLLOW THICK,
        [TR_MARK_GUIDE] = THIN " stroke-dasharray=\"1.5 3\"",
        [TR_MARK_SIDE] = THICK " stroke-linecap=\"round\"",
        [TR_MARK_SHADOW] = "stroke=\"#888\" stroke-width=\"5\"",
        [TR_MARK_SAMPLE] = "fill=\"#000\"",
        [TR_MARK_EXIT] = "fill=\"#fff\" " THICK,
        [TR_MARK_POINT] = "fill=\"#000\" stroke=\"#fff\"",
    };
    const char *look =
        mark.kind == TR_MARK_WALL && mark.collides ? "fill=\"#888\" " THICK : looks[mark.kind];
    const tr_real_point from = place(paper, mark.at.x0, mark.at.y0);
    const tr_real_point to = place(paper, mark.at.x1, mark.at.y1);
    if (mark.form == TR_FORM_BOX) {
        add_rect(paper, mark.at, look);
    } else if (mark.form == TR_FORM_CIRCLE) {
        add_circle(paper, middle_of(paper, mark.at), (to.x - from.x) / 2, look);
    } else if (mark.kind == TR_MARK_PATH) {
        add_arrow(paper, from, to);
    } else if (mark.form == TR_FORM_LINE) {
        add_line(paper, from, to, look);
    } else {
        add_circle(paper, from, mark.kind == TR_MARK_SAMPLE ? 1.5 : 4, look);
    }
}

/* The least of 1, 2, 5, 10, 20 ... thousandths at which the numbers have room. */
static tr_length tick_gap(const sheet *paper)
{
    tr_length gap = paper->map->is_grid ? TR_UNIT : 1;
    for (int i = 0;
         tr_in_units(gap) * paper->scale < LEAST_TICK_GAP * (gap < TR_UNIT / 10 ? 1.3 : 1); i++) {
        gap = i % 3 == 1 ? gap / 2 * 5 : gap * 2;
    }
    return gap;
}

static void add_axes(const sheet *paper)
{
    const char *rule = "stroke=\"#ccc\" stroke-width=\"0.6\"";
    const tr_length gap = tick_gap(paper);
    for (tr_length x = 0; x <= paper->map->width; x += gap) {
        const double at = tr_in_units(x) * paper->scale;
        add_line(paper, (tr_real_point){at, 0}, (tr_real_point){at, paper->height + 4}, rule);
        add_label(paper, (tr_real_point){at, paper->height + 15}, CENTRED,
                  tr_slice_of(tr_write_decimal(x, 3, 0).text));
    }
    for (tr_length y = 0; y <= paper->map->height; y += gap) {
        const double at = place(paper, 0, tr_in_units(y)).y;
        add_line(paper, (tr_real_point){-4, at}, (tr_real_point){paper->width, at}, rule);
        add_label(paper, (tr_real_point){-9, at}, "text-anchor=\"end\"",
                  tr_slice_of(tr_write_decimal(y, 3, 0).text));
    }
    add_label(paper, (tr_real_point){paper->width + 12, paper->height}, "font-style=\"italic\"",
              tr_slice_of("x"));
    add_label(paper, (tr_real_point){-3, -14}, "font-style=\"italic\"", tr_slice_of("y"));
    add_rect(paper, tr_real_box_of(paper->map->arena.bounds), HOLLOW THIN);
}

/* A wall that never breaks is darker, and a cracked square is crossed. */
static void add_walls(const sheet *paper, const tr_drawing *drawing)
{
    const tr_state *state = drawing->scene.state;
    const tr_arena *arena = tr_drawn_walls(drawing);
    tr_real_box part;
    tr_text_add(paper->text, "<g fill=\"#d8d8d8\" stroke=\"#000\" stroke-width=\"0.7\">\n");
    for (int32_t i = 0; i < arena->wall_count; i++) {
        if (tr_part_in_arena(paper->map, arena->walls[i], &part)) {
            add_rect(paper, part, tr_is_solid(paper->map, arena, i) ? "fill=\"#b0b0b0\"" : "");
        }
    }
    tr_text_add(paper->text, "</g>\n");
    const tr_square_list struck =
        state != NULL ? tr_struck_squares(state->walls) : (tr_square_list){0};
    for (int32_t i = 0; i < struck.count; i++) {
        if (!tr_has_fallen(state->setup, struck.squares[i])) {
            const tr_real_box box = tr_real_box_of(tr_square_box(paper->map, struck.squares[i]));
            add_line(paper, place(paper, box.x0, box.y0), place(paper, box.x1, box.y1), THIN);
            add_line(paper, place(paper, box.x0, box.y1), place(paper, box.x1, box.y0), THIN);
        }
    }
}

/* A number that would not fit along its wall is left out. */
static void number_walls(const sheet *paper, const tr_arena *arena)
{
    tr_real_box part;
    tr_text_add(
        paper->text,
        "<g " CENTRED
        " stroke=\"#fff\" stroke-width=\"3\" stroke-linejoin=\"round\" paint-order=\"stroke\">\n");
    for (int32_t i = 0; i < arena->wall_count; i++) {
        const tr_digits number = tr_write_decimal(tr_wall_number(arena, i) + 1, 0, 0);
        const double needed =
            fmax(LEAST_NUMBERED_SIDE, (double)tr_slice_of(number.text).length * LETTER_WIDTH);
        if (tr_part_in_arena(paper->map, arena->walls[i], &part) &&
            fmax(part.x1 - part.x0, part.y1 - part.y0) * paper->scale >= needed) {
            add_label(paper, middle_of(paper, part), "", tr_slice_of(number.text));
        }
    }
    tr_text_add(paper->text, "</g>\n");
}

/* Tanks are black with a white number, so that none is taken for a wall. */
static void add_tank(const sheet *paper, int32_t tank, tr_box hull, tr_angle cannon)
{
    const tr_tank_plan *plan = &paper->map->tanks[tank];
    const tr_real_point muzzle = tr_real_point_of(tr_muzzle(hull, cannon));
    const tr_vector heading = tr_direction(cannon);
    const double length = tr_in_units(plan->cannon_length) / TR_SINE_SCALE;
    char name[] = {(char)('1' + plan->player), '\0', '\0'};
    if (tr_team_size(paper->map, plan->player) > 1) {
        name[1] = (char)('a' + tr_tank_number(paper->map, tank) - 1);
    }
    add_line(paper, place(paper, muzzle.x, muzzle.y),
             place(paper, muzzle.x + heading.x * length, muzzle.y + heading.y * length),
             "stroke=\"#000\" stroke-width=\"3\"");
    add_rect(paper, tr_real_box_of(hull), "fill=\"#222\"");
    add_label(paper, middle_of(paper, tr_real_box_of(hull)),
              CENTRED " fill=\"#fff\" font-weight=\"bold\"", tr_slice_of(name));
}

static void add_crate(const sheet *paper, tr_box box)
{
    add_rect(paper, tr_real_box_of(box), "fill=\"#fff\" " THIN);
    add_label(paper, middle_of(paper, tr_real_box_of(box)), CENTRED, tr_slice_of("+"));
}

static void add_barrel(const sheet *paper, tr_box box)
{
    add_rect(paper, tr_real_box_of(box), "fill=\"#fff\" rx=\"5\" " THICK);
    add_label(paper, middle_of(paper, tr_real_box_of(box)), CENTRED " font-weight=\"bold\"",
              tr_slice_of("!"));
}

static void add_start(const sheet *paper)
{
    const tr_map *map = paper->map;
    for (int32_t i = 0; i < map->crate_count; i++) {
        add_crate(paper, map->crates[i].box);
    }
    for (int32_t i = 0; i < map->barrel_count; i++) {
        add_barrel(paper, map->barrels[i]);
    }
    for (int32_t i = 0; i < map->tank_count; i++) {
        add_tank(paper, i, map->tanks[i].hull, map->tanks[i].cannon);
    }
}

static void add_pieces(const sheet *paper, const tr_state *state)
{
    if (tr_rule_value(state->setup, TR_RULE_RING) > 0) {
        add_rect(paper, tr_real_box_of(tr_safe_area(state->setup, state->round)),
                 HOLLOW THIN " stroke-dasharray=\"12 4 2 4\"");
    }
    for (int32_t i = 0; i < state->crate_count; i++) {
        add_crate(paper, state->crates[i].box);
    }
    for (int32_t i = 0; i < state->barrel_count; i++) {
        if (tr_has_barrel(state, i)) {
            add_barrel(paper, tr_barrel_box(state, i));
        }
    }
    for (int32_t i = 0; i < tr_tank_count(state); i++) {
        if (tr_is_alive(state, i)) {
            add_tank(paper, i, state->tanks[i].hull, state->tanks[i].cannon);
        }
    }
}

static void add_marks(const sheet *paper, const tr_marks *marks, tr_mark_kind first,
                      tr_mark_kind last)
{
    for (int32_t i = 0; i < marks->count; i++) {
        if (marks->items[i].kind >= first && marks->items[i].kind <= last) {
            add_mark(paper, marks->items[i]);
        }
    }
}

static void add_arena(sheet *paper, const tr_drawing *drawing)
{
    tr_marks marks = tr_marks_of(drawing);
    add_axes(paper);
    /* An inner <svg> clips what it holds. */
    const int width = paper->width + 2 * OVERHANG;
    const int height = paper->height + 2 * OVERHANG;
    tr_text_printf(paper->text,
                   "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\">\n",
                   -OVERHANG, -OVERHANG, width, height, -OVERHANG, -OVERHANG, width, height);
    add_marks(paper, &marks, TR_MARK_CELL, TR_MARK_CELL);
    add_walls(paper, drawing);
    add_marks(paper, &marks, TR_MARK_WALL, TR_MARK_OUTLINE);
    number_walls(paper, tr_drawn_walls(drawing));
    add_marks(paper, &marks, TR_MARK_BLAST, TR_MARK_SAMPLE);
    if (drawing->scene.state != NULL) {
        const tr_state state = tr_drawn_state(drawing);
        add_pieces(paper, &state);
    } else if (drawing->shows_start) {
        add_start(paper);
    }
    add_marks(paper, &marks, TR_MARK_EXIT, TR_MARK_POINT);
    tr_text_add(paper->text, "</svg>\n");
    tr_marks_free(&marks);
}

/* SVG does not wrap text. This takes as many whole words as fit `letters`, or that many letters. */
static tr_slice take_row(tr_slice *paragraph, int letters)
{
    tr_slice rest = *paragraph;
    size_t length = 0;
    for (int count = 0; rest.length > 0 && count < letters; count++) {
        length = tr_take_character(&rest) == ' ' ? paragraph->length - rest.length : length;
    }
    length = length == 0 || rest.length == 0 ? paragraph->length - rest.length : length;
    const tr_slice row = {paragraph->start, length};
    *paragraph = (tr_slice){row.start + length, paragraph->length - length};
    return row;
}

/* Adds rows of text from `y` down, and returns the `y` below them. */
static int add_rows(const sheet *paper, int y, int width, const char *look, tr_slice words)
{
    while (words.length > 0) {
        for (tr_slice paragraph = tr_take_until(&words, '\n'); paragraph.length > 0;
             y += LINE_HEIGHT) {
            add_label(paper, (tr_real_point){0, y}, look,
                      take_row(&paragraph, width / LETTER_WIDTH));
        }
    }
    return y;
}

void tr_write_svg(tr_text *text, const tr_drawing *drawing, int size, tr_slice title,
                  tr_slice caption)
{
    const tr_map *map = drawing->scene.map;
    tr_text body = {0};
    sheet paper = {
        .text = &body, .map = map, .scale = size / tr_in_units(tr_longer_side(&map->arena))};
    paper.width = (int)lround(tr_in_units(map->width) * paper.scale);
    paper.height = (int)lround(tr_in_units(map->height) * paper.scale);
    add_arena(&paper, drawing);

    int width = paper.width;
    int bottom = paper.height + BOTTOM_MARGIN;
    if (caption.length > 0) {
        width = tr_max(width, LEAST_CAPTION_WIDTH);
        bottom = add_rows(&paper, bottom + LINE_HEIGHT / 2, width * 7 / 8, "font-weight=\"bold\"",
                          title);
        bottom = add_rows(&paper, bottom, width, "", caption);
    }
    width += LEFT_MARGIN + MARGIN;
    const int height = bottom + MARGIN;
    tr_text_printf(
        text,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"%d\" height=\"%d\" "
        "viewBox=\"%d %d %d %d\" font-family=\"sans-serif\" font-size=\"12\">\n<title>",
        width, height, -LEFT_MARGIN, -MARGIN, width, height);
    tr_text_add_xml(text, title);
    tr_text_printf(
        text,
        "</title>\n<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n%s</svg>\n",
        -LEFT_MARGIN, -MARGIN, width, height, tr_text_string(&body));
    text->failed = text->failed || body.failed;
    tr_text_free(&body);
}
