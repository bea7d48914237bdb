/* Keeping what is drawn: pixels, dots and text. */
#include "ui/term/canvas.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/catalogue.h"
#include "base/escape.h"

enum {
    RIGHT_HALF = 0,
    FULL_COVER = 255,
    FAR_AWAY = 1 << 24,
};

/* Keeps 0.15 * 40 from coming out below 6. */
#define NUDGE 1e-6

static const grain whole_cell = {CELL_WIDTH, CELL_HEIGHT};

/* There is one window, so like curses's own, this is not passed to every call. */
static struct {
    pixel *pixels;
    overlay *overlays;
    bool *has_overlay; /* apart, so that painting can clear a row at once */
    rect area, clip, cursor, anchor;
    abilities can;
} canvas;

abilities canvas_abilities(void)
{
    return canvas.can;
}

void canvas_begin(int width, int height, abilities can)
{
    if (width != canvas.area.width || height != canvas.area.height) {
        const size_t cells = (size_t)width * (size_t)height;
        canvas_free();
        canvas.pixels = calloc(cells * CELL_PIXELS, sizeof *canvas.pixels);
        canvas.overlays = calloc(cells, sizeof *canvas.overlays);
        canvas.has_overlay = calloc(cells, sizeof *canvas.has_overlay);
        if (canvas.pixels != NULL && canvas.overlays != NULL && canvas.has_overlay != NULL) {
            canvas.area = (rect){0, 0, width, height};
        }
    }
    canvas.clip = canvas.area;
    canvas.cursor = canvas.anchor = (rect){0, 0, 1, 1};
    canvas.can = can;
    canvas_fill(canvas.area, on(INK_BACKGROUND), ' ');
}

void canvas_free(void)
{
    free(canvas.pixels);
    free(canvas.overlays);
    free(canvas.has_overlay);
    memset(&canvas, 0, sizeof canvas);
}

rect canvas_area(void)
{
    return canvas.area;
}

static rect common_part(rect a, rect b)
{
    const int x = tr_max(a.x, b.x);
    const int y = tr_max(a.y, b.y);
    return (rect){x, y, tr_max(0, tr_min(a.x + a.width, b.x + b.width) - x),
                  tr_max(0, tr_min(a.y + a.height, b.y + b.height) - y)};
}

rect canvas_clip(rect area)
{
    const rect old = canvas.clip;
    canvas.clip = common_part(old, area);
    return old;
}

void canvas_unclip(rect old)
{
    canvas.clip = old;
}

rect canvas_visible(rect area)
{
    return common_part(area, canvas.clip);
}

void rest_cursor(int x, int y)
{
    if (holds(canvas.clip, x, y)) {
        canvas.cursor = (rect){x, y, 1, 1};
    }
}

rect resting_cursor(void)
{
    return canvas.cursor;
}

static pixel *pixel_at(int x, int y)
{
    return &canvas.pixels[y * CELL_WIDTH * canvas.area.width + x];
}

static int cell_number(int x, int y)
{
    return y * canvas.area.width + x;
}

static rect in_pixels(rect cells)
{
    return (rect){cells.x * CELL_WIDTH, cells.y * CELL_HEIGHT, cells.width * CELL_WIDTH,
                  cells.height * CELL_HEIGHT};
}

/* A map may have thousands of walls that overlap, so rows are copied whole. */
static void fill_pixels(rect pixels, pixel value)
{
    pixels = common_part(pixels, in_pixels(canvas.clip));
    if (pixels.width == 0 || pixels.height == 0) {
        return;
    }
    pixel *first = pixel_at(pixels.x, pixels.y);
    for (int x = 0; x < pixels.width; x++) {
        first[x] = value;
    }
    for (int y = pixels.y + 1; y < pixels.y + pixels.height; y++) {
        memcpy(pixel_at(pixels.x, y), first, (size_t)pixels.width * sizeof *first);
    }
    const int left = pixels.x / CELL_WIDTH;
    const int columns = (pixels.x + pixels.width - 1) / CELL_WIDTH - left + 1;
    for (int y = pixels.y / CELL_HEIGHT; y * CELL_HEIGHT < pixels.y + pixels.height; y++) {
        memset(&canvas.has_overlay[cell_number(left, y)], false, (size_t)columns * sizeof(bool));
    }
}

static void fill_cells(rect area, style look, uint32_t glyph)
{
    area = common_part(area, canvas.clip);
    if (look.back != INK_KEEP) {
        const bool is_page = look.back == INK_BACKGROUND || look.back == INK_FLOOR;
        fill_pixels(in_pixels(area),
                    (pixel){look.back, is_page ? MATERIAL_FLOOR : MATERIAL_PLAIN, 0});
        if (glyph == ' ') {
            return;
        }
    }
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            canvas.has_overlay[cell_number(x, y)] = true;
            canvas.overlays[cell_number(x, y)] =
                (overlay){.text = {glyph}, .fore = look.fore, .bold = look.bold};
        }
    }
}

void canvas_fill(rect area, style look, uint32_t glyph)
{
    glyph = available_glyph(glyph, canvas.can.glyphs);
    fill_cells(area, look, glyph != 0 ? glyph : ' ');
}

void canvas_put(int x, int y, style look, uint32_t glyph)
{
    canvas_fill((rect){x, y, 1, 1}, look, glyph);
}

void canvas_put_for_colour(int x, int y, uint32_t glyph)
{
    if (canvas.can.colours == 0) {
        canvas_put(x, y, bold(INK_TEXT), glyph);
    }
}

int character_width(uint32_t character)
{
    if (character < 128) {
        return character != 0;
    }
    /* With no UTF-8 locale installed, the C library knows no widths. */
    const int width = wcwidth((wchar_t)character);
    return width < 0 && MB_CUR_MAX == 1 ? 1 : width;
}

/* To the character that ends before column `x`. Marks that a cell has no room for are dropped. */
static void add_combining_mark(int x, int y, uint32_t mark)
{
    if (!holds(canvas.clip, x - 1, y) || !canvas.has_overlay[cell_number(x - 1, y)]) {
        return;
    }
    overlay *base = &canvas.overlays[cell_number(x - 1, y)];
    base -= base->text[0] == RIGHT_HALF && x > 1 ? 1 : 0;
    for (int i = 1; i < CELL_CHARACTERS; i++) {
        if (base->text[i] == 0) {
            base->text[i] = mark;
            return;
        }
    }
}

static int put_character(int x, int y, style look, uint32_t character)
{
    if (character_width(character) == 0) {
        if (canvas.can.glyphs != GLYPHS_ASCII) {
            add_combining_mark(x, y, character);
        }
        return x;
    }
    const uint32_t glyph = available_glyph(character, canvas.can.glyphs);
    const int width = character_width(glyph);
    if (width != 0 && holds(canvas.clip, x, y) && (width < 2 || holds(canvas.clip, x + 1, y))) {
        fill_cells((rect){x, y, 1, 1}, look, width < 0 ? '?' : glyph);
        if (width == 2) {
            fill_cells((rect){x + 1, y, 1, 1}, look, RIGHT_HALF);
        }
    }
    return x + abs(width);
}

int canvas_slice(int x, int y, style look, tr_slice text)
{
    while (text.length > 0) {
        const char *start = text.start;
        const uint32_t character = tr_take_character(&text);
        const bool is_lacking = available_glyph(character, canvas.can.glyphs) == '?';
        const char *spelling = is_lacking ? tr_without_accent(character) : NULL;
        if (spelling != NULL) {
            x = canvas_text(x, y, look, spelling);
        } else if (tr_is_printable(character)) {
            x = put_character(x, y, look, character);
        } else {
            x = canvas_text(x, y, look,
                            tr_excerpt((tr_slice){start, (size_t)(text.start - start)}).text);
        }
    }
    return x;
}

int canvas_text(int x, int y, style look, const char *text)
{
    return canvas_slice(x, y, look, tr_slice_of(text));
}

int canvas_printf(int x, int y, style look, const char *format, ...)
{
    tr_text text = {0};
    va_list values;
    va_start(values, format);
    tr_text_vprintf(&text, format, values);
    va_end(values);
    x = canvas_slice(x, y, look, tr_text_slice(&text));
    tr_text_free(&text);
    return x;
}

int text_width(tr_slice text)
{
    const int off_the_canvas = -1;
    return canvas_slice(0, off_the_canvas, plain(INK_TEXT), text);
}

const char *best_spelling(const char *best, const char *plainer)
{
    for (tr_slice rest = tr_slice_of(best); rest.length > 0;) {
        const uint32_t character = tr_take_character(&rest);
        if (available_glyph(character, canvas.can.glyphs) != character) {
            return plainer;
        }
    }
    return best;
}

static grain grain_of(material kind)
{
    return is_shown_as_sign(kind, canvas.can) ? whole_cell
                                              : (grain){CELL_WIDTH / 2, CELL_HEIGHT / 2};
}

grain canvas_grain(void)
{
    return grain_of(MATERIAL_PLAIN);
}

bool canvas_shows_pictures(void)
{
    return has_blocks(canvas.can) && has_shades(canvas.can);
}

int whole_pixel(double position)
{
    return (int)floor(fmax(-FAR_AWAY, fmin(position + NUDGE, FAR_AWAY)));
}

static void snap_span(double from, double to, int size, int *start, int *length)
{
    const int first = whole_pixel(from / size + 0.5);
    const int count = whole_pixel(to / size + 0.5) - first;
    *start = size * (count > 0 ? first : whole_pixel((from + to) / 2 / size));
    *length = size * tr_max(1, count);
}

rect snap_to_grain(tr_real_box pixels, grain size)
{
    rect result;
    snap_span(pixels.x0, pixels.x1, size.width, &result.x, &result.width);
    snap_span(pixels.y0, pixels.y1, size.height, &result.y, &result.height);
    return result;
}

rect nearest_cells(tr_real_box pixels)
{
    const rect whole = snap_to_grain(pixels, whole_cell);
    return (rect){whole.x / CELL_WIDTH, whole.y / CELL_HEIGHT, whole.width / CELL_WIDTH,
                  whole.height / CELL_HEIGHT};
}

tr_real_box pixels_of(rect cells)
{
    const rect pixels = in_pixels(cells);
    return (tr_real_box){pixels.x, pixels.y, pixels.x + pixels.width, pixels.y + pixels.height};
}

static bool is_wall_at(int x, int y)
{
    return material_looks[pixel_at(x, y)->kind].height == HEIGHT_WALL;
}

/* `share` is how much of a grain the wall really covers. */
static pixel with_speck(pixel old, paint with, double share)
{
    const int cover = tr_min(old.cover + (int)ceil(share * FULL_COVER), FULL_COVER);
    return (pixel){faded(with.colour, (FULL_COVER - cover) * 12 / FULL_COVER),
                   (uint8_t)(cover <= FULL_COVER / 3 ? MATERIAL_SPECKS : with.kind),
                   (uint8_t)cover};
}

void canvas_paint(tr_real_box pixels, paint with)
{
    if (is_left_out(with.kind, canvas.can)) {
        return;
    }
    const grain size = grain_of(with.kind);
    const rect area = common_part(snap_to_grain(pixels, size), in_pixels(canvas.clip));
    const bool is_wall =
        material_looks[with.kind].height == HEIGHT_WALL && with.kind != MATERIAL_BEYOND;
    const pixel value = {with.colour, (uint8_t)with.kind, is_wall ? FULL_COVER : 0};
    const double share =
        (pixels.x1 - pixels.x0) * (pixels.y1 - pixels.y0) / (size.width * size.height);
    const bool is_speck = is_wall && share < 0.5 && area.width == size.width;
    if (!is_speck && !with.spares_walls) {
        fill_pixels(area, value);
        return;
    }
    for (int y = area.y; y < area.y + area.height; y += size.height) {
        for (int x = area.x; x < area.x + area.width; x += size.width) {
            if (!with.spares_walls || !is_wall_at(x, y)) {
                fill_pixels((rect){x, y, size.width, size.height},
                            is_speck ? with_speck(*pixel_at(x, y), with, share) : value);
            }
        }
    }
}

void canvas_repaint(tr_real_box pixels, material from, material to, int sixteenths)
{
    const rect area = common_part(snap_to_grain(pixels, grain_of(to)), in_pixels(canvas.clip));
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            pixel *old = pixel_at(x, y);
            if (old->kind == from) {
                *old = (pixel){faded(old->colour, sixteenths), (uint8_t)to, old->cover};
            }
        }
    }
}

void canvas_paint_pixel(int x, int y, paint with)
{
    if (holds(in_pixels(canvas.clip), x, y) && !(with.spares_walls && is_wall_at(x, y))) {
        *pixel_at(x, y) = (pixel){with.colour, (uint8_t)with.kind, 0};
        canvas.has_overlay[cell_number(x / CELL_WIDTH, y / CELL_HEIGHT)] = false;
    }
}

paint canvas_paint_at(int x, int y)
{
    return holds(in_pixels(canvas.clip), x, y)
               ? (paint){pixel_at(x, y)->colour, (material)pixel_at(x, y)->kind, false}
               : (paint){INK_WALL, MATERIAL_BEYOND, false};
}

void canvas_anchor_patterns(int x, int y)
{
    canvas.anchor = (rect){x, y, 1, 1};
}

void canvas_dot(int x, int y, pen with)
{
    if (!holds(in_pixels(canvas.clip), x, y) || (with.spares_walls && is_wall_at(x, y))) {
        return;
    }
    const int cell = cell_number(x / CELL_WIDTH, y / CELL_HEIGHT);
    overlay *over = &canvas.overlays[cell];
    if (!canvas.has_overlay[cell]) {
        canvas.has_overlay[cell] = true;
        *over = (overlay){.text = {' '}};
    }
    if (over->text[0] == ' ') {
        over->dots |= (uint8_t)(1U << (y % CELL_HEIGHT * CELL_WIDTH + x % CELL_WIDTH));
        over->dotting = (uint8_t)with.dots;
        over->fore = with.colour;
    }
}

cell_contents canvas_contents(int x, int y)
{
    const int cell = cell_number(x, y);
    cell_contents contents = {.over = canvas.has_overlay[cell] ? &canvas.overlays[cell] : NULL,
                              .column = (unsigned)(x - canvas.anchor.x),
                              .row = (unsigned)(y - canvas.anchor.y)};
    for (int i = 0; i < CELL_PIXELS; i += CELL_WIDTH) {
        memcpy(&contents.pixels[i], pixel_at(x * CELL_WIDTH, y * CELL_HEIGHT + i / CELL_WIDTH),
               CELL_WIDTH * sizeof(pixel));
    }
    return contents;
}
