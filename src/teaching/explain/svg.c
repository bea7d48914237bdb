/* Marks as SVG. It uses no ids and no style sheet, so that many pictures can share one page. */
#include "teaching/explain/svg.h"

#include <math.h>
#include <string.h>

#include "base/escape.h"
#include "base/number.h"
#include "teaching/explain/captions.h"
#include "teaching/explain/names.h"

/* In pixels. */
enum {
    LEFT_MARGIN = 46,
    MARGIN = 22,
    BOTTOM_MARGIN = 30,
    OVERHANG = 8, /* how far past the arena's edge anything is drawn */
    LEAST_TICK_GAP = 30,
    LINE_HEIGHT = 18,
    LETTER_WIDTH = 7,
    CAPTION_WIDTH = 6, /* of a letter of a mark's caption */
    CAPTION_HEIGHT = 12,
    LEAST_CAPTION_WIDTH = 440,
    LEAST_NUMBERED_SIDE = 12,
};

#define THIN "stroke=\"#000\" stroke-width=\"1\""
#define THICK "stroke=\"#000\" stroke-width=\"2\""
#define HOLLOW "fill=\"none\" "
#define CENTRED "text-anchor=\"middle\""
#define BOLD " font-weight=\"bold\""
#define WALL_EDGE " stroke=\"#000\" stroke-width=\"0.7\""
#define HALO " stroke=\"#fff\" stroke-width=\"3\" stroke-linejoin=\"round\" paint-order=\"stroke\""
#define ARROW "stroke=\"#000\" stroke-width=\"1.5\""

/* SVG's attributes for each kind of mark. */
typedef struct {
    const char *shape; /* NULL if only its label is drawn */
    const char *label; /* NULL for plain, centred text */
    const char *sign;  /* its label, if it has none of its own */
    const char *group; /* said once for a run of this kind, of which a map may have thousands */
} mark_look;

static const mark_look looks[TR_MARK_KIND_COUNT] = {
    [TR_MARK_GRID] = {.shape = "", .group = "fill=\"#000\" fill-opacity=\"0.04\""},
    [TR_MARK_SLAB] = {.shape = "fill=\"#000\" fill-opacity=\"0.07\""},
    [TR_MARK_CELL] =
        {.shape = "fill=\"#000\" fill-opacity=\"0.09\" stroke=\"#000\" stroke-dasharray=\"2 2\""},
    [TR_MARK_SCENE_WALL] = {.shape = "", .group = "fill=\"#d8d8d8\"" WALL_EDGE},
    [TR_MARK_SCENE_SOLID_WALL] = {.shape = "", .group = "fill=\"#b0b0b0\"" WALL_EDGE},
    [TR_MARK_SCENE_CRACK] = {.shape = THIN},
    [TR_MARK_WALL] = {.shape = "fill=\"#aaa\" " THICK},
    [TR_MARK_PIECE] = {.shape = HOLLOW "stroke=\"#888\" stroke-width=\"8\""},
    [TR_MARK_MOVING] = {.shape = "fill=\"#fff\" fill-opacity=\"0.4\" " THICK},
    [TR_MARK_CLASH] = {.shape = "fill=\"#333\""},
    [TR_MARK_OUTLINE] = {.shape = HOLLOW
                         "stroke=\"#000\" stroke-width=\"1.3\" stroke-dasharray=\"5 3\""},
    [TR_MARK_SCENE_WALL_NUMBER] = {.label = "", .group = CENTRED HALO},
    [TR_MARK_BLAST] = {.shape = HOLLOW THICK},
    [TR_MARK_GUIDE] = {.shape = THIN " stroke-dasharray=\"1.5 3\""},
    [TR_MARK_PATH] = {.shape = ARROW},
    [TR_MARK_SIDE] = {.shape = THICK " stroke-linecap=\"round\""},
    [TR_MARK_OWN_SHADOW] = {.shape = "stroke=\"#000\" stroke-width=\"5\""},
    [TR_MARK_SHADOW] = {.shape = "stroke=\"#888\" stroke-width=\"5\""},
    [TR_MARK_SAMPLE] = {.shape = "fill=\"#000\""},
    [TR_MARK_SCENE_RING] = {.shape = HOLLOW THIN " stroke-dasharray=\"12 4 2 4\""},
    [TR_MARK_SCENE_CRATE] = {.shape = "fill=\"#fff\" " THIN, .sign = "+"},
    [TR_MARK_SCENE_BARREL] = {.shape = "fill=\"#fff\" rx=\"5\" " THICK,
                              .label = CENTRED BOLD,
                              .sign = "!"},
    [TR_MARK_SCENE_CANNON] = {.shape = "stroke=\"#000\" stroke-width=\"3\""},
    /* Black with a white number, so that no tank is taken for a wall. */
    [TR_MARK_SCENE_TANK] = {.shape = "fill=\"#222\"", .label = CENTRED " fill=\"#fff\"" BOLD},
    [TR_MARK_EXIT] = {.shape = "fill=\"#fff\" " THICK},
    [TR_MARK_POINT] = {.shape = "fill=\"#000\" stroke=\"#fff\""},
    [TR_MARK_GIVEN_ANSWER] = {.shape = HOLLOW THIN " stroke-dasharray=\"2 2\""},
    [TR_MARK_RIGHT_ANSWER] = {.shape = HOLLOW THICK},
};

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
    add_line(paper, from, to, ARROW);
    for (int side = -1; side <= 1 && length > 10; side += 2) {
        const tr_real_point back = {(from.x - to.x) / length, (from.y - to.y) / length};
        add_line(paper, to,
                 (tr_real_point){to.x + 8 * back.x + side * 3.5 * back.y,
                                 to.y + 8 * back.y - side * 3.5 * back.x},
                 ARROW " stroke-linecap=\"round\"");
    }
}

static void add_shape(const sheet *paper, const tr_mark *mark, const char *look)
{
    const tr_real_box at = mark->at;
    const tr_real_point from = place(paper, at.x0, at.y0);
    const tr_real_point to = place(paper, at.x1, at.y1);
    if (mark->kind == TR_MARK_SCENE_CRACK) {
        add_line(paper, from, to, look);
        add_line(paper, place(paper, at.x0, at.y1), place(paper, at.x1, at.y0), look);
    } else if (mark->form == TR_FORM_BOX) {
        add_rect(paper, at, look);
    } else if (mark->form == TR_FORM_CIRCLE) {
        add_circle(paper, middle_of(paper, at), (to.x - from.x) / 2, look);
    } else if (mark->form == TR_FORM_POINT) {
        add_circle(paper, from, mark->kind == TR_MARK_SAMPLE ? 1.5 : 4, look);
    } else if (mark->kind == TR_MARK_PATH) {
        add_arrow(paper, from, to);
    } else {
        add_line(paper, from, to, look);
    }
}

/* A number that would not fit along its wall is left out. */
static bool has_room_for_label(const sheet *paper, const tr_mark *mark)
{
    const double side = fmax(mark->at.x1 - mark->at.x0, mark->at.y1 - mark->at.y0) * paper->scale;
    return mark->kind != TR_MARK_SCENE_WALL_NUMBER ||
           side >= fmax(LEAST_NUMBERED_SIDE, (double)strlen(mark->label) * LETTER_WIDTH);
}

static void add_mark(const sheet *paper, const tr_mark *mark)
{
    const mark_look *look = &looks[mark->kind];
    const char *label = mark->label[0] != '\0' ? mark->label : look->sign;
    if (look->shape != NULL) {
        const bool is_struck_wall = mark->kind == TR_MARK_WALL && mark->collides;
        add_shape(paper, mark, is_struck_wall ? "fill=\"#888\" " THICK : look->shape);
    }
    if (label != NULL && has_room_for_label(paper, mark)) {
        add_label(paper, middle_of(paper, mark->at), look->label != NULL ? look->label : CENTRED,
                  tr_slice_of(label));
    }
}

static void add_marks(const sheet *paper, const tr_marks *marks)
{
    for (int32_t i = 0; i < marks->count; i++) {
        const tr_mark *mark = &marks->items[i];
        const char *group = looks[mark->kind].group;
        if (group != NULL && (i == 0 || mark[-1].kind != mark->kind)) {
            tr_text_printf(paper->text, "<g %s>\n", group);
        }
        add_mark(paper, mark);
        if (group != NULL && (i + 1 == marks->count || mark[1].kind != mark->kind)) {
            tr_text_add(paper->text, "</g>\n");
        }
    }
    paper->text->failed = paper->text->failed || marks->failed;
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

static tr_real_box area_of(const sheet *paper, tr_box window)
{
    const double scale = paper->scale;
    return (tr_real_box){window.x0 / scale, (paper->height - window.y1) / scale, window.x1 / scale,
                         (paper->height - window.y0) / scale};
}

/* Shows the pixels `window` of `paper` with their top-left corner at `at`, and clips the rest. */
static void add_view(const sheet *paper, const tr_drawing *drawing, bool in_lens, tr_box window,
                     tr_point at)
{
    const int width = window.x1 - window.x0;
    const int height = window.y1 - window.y0;
    const double scale = paper->scale;
    const tr_real_box view = area_of(paper, window);
    /* Captions keep off the frame. */
    const tr_real_box within = area_of(paper, tr_grown(window, in_lens ? -2 : -2 - OVERHANG));
    tr_marks marks = tr_marks_with_scene(drawing);
    tr_marks captions = tr_place_captions(
        drawing, (tr_caption_room){
                     within, {CAPTION_WIDTH / scale, CAPTION_HEIGHT / scale}, .is_lens = in_lens});
    tr_text_printf(
        paper->text, "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"%d %d %d %d\">\n",
        (int)at.x, (int)at.y, width, height, (int)window.x0, (int)window.y0, width, height);
    if (in_lens) {
        add_rect(paper, view, "fill=\"#fff\"");
    }
    add_marks(paper, &marks);
    if (tr_has_lens(drawing)) {
        add_rect(paper, in_lens ? view : drawing->lens, in_lens ? HOLLOW THICK : HOLLOW THIN);
    }
    for (int32_t i = 0; i < captions.count; i++) {
        add_label(paper, middle_of(paper, captions.items[i].at),
                  CENTRED HALO " font-size=\"11\" font-style=\"italic\"",
                  tr_slice_of(captions.items[i].caption));
    }
    tr_text_add(paper->text, "</svg>\n");
    tr_marks_free(&captions);
    tr_marks_free(&marks);
}

/* In the corner that is farthest from what it magnifies. */
static void add_lens(const sheet *paper, const tr_drawing *drawing)
{
    const int side = tr_min(paper->width, paper->height) * 2 / 5;
    const tr_real_box lens = drawing->lens;
    const tr_real_point spot = middle_of(paper, lens);
    sheet close = *paper;
    close.scale = side / (lens.x1 - lens.x0);
    const tr_real_point corner = place(&close, lens.x0, lens.y1);
    /* A lens that is tiny or far away would overflow, and shows nothing anyway. */
    if (side == 0 || fabs(corner.x) > 1e8 || fabs(corner.y) > 1e8) {
        return;
    }
    const tr_point at = {2 * spot.x <= paper->width ? paper->width - side : 0,
                         2 * spot.y >= paper->height ? 0 : paper->height - side};
    add_view(&close, drawing, true,
             tr_box_at((tr_point){(tr_length)corner.x, (tr_length)corner.y}, side, side), at);
    add_label(paper, (tr_real_point){at.x + side / 2.0, at.y - 9}, CENTRED HALO,
              tr_slice_of(tr_phrase_of(_("Lens ×%ld"), lround(close.scale / paper->scale)).text));
}

static void add_arena(const sheet *paper, const tr_drawing *drawing)
{
    add_axes(paper);
    add_view(paper, drawing, false, tr_grown((tr_box){0, 0, paper->width, paper->height}, OVERHANG),
             (tr_point){-OVERHANG, -OVERHANG});
    if (tr_has_lens(drawing)) {
        add_lens(paper, drawing);
    }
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
