/* Drawing into cells, and settling what each one shows. */
#include "ui/term/canvas.h"

#include <stdarg.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/accents.h"
#include "base/escape.h"

enum {
    RIGHT_HALF = 0,
    BRAILLE = 0x2800,
};

typedef struct {
    uint32_t glyph;
    ink fore; /* of the character or the dots, or the quarter that was painted last */
    ink quarters[4];
    uint8_t dots;
    bool bold;
} cell;

static struct {
    cell *cells;
    rect area, clip, cursor;
    abilities can;
} canvas;

abilities canvas_abilities(void)
{
    return canvas.can;
}

bool canvas_can_paint(void)
{
    return canvas.can.glyphs == GLYPHS_ALL && canvas.can.colours > 0;
}

void canvas_begin(int width, int height, abilities can)
{
    if (width != canvas.area.width || height != canvas.area.height) {
        free(canvas.cells);
        canvas.cells = calloc((size_t)width * (size_t)height, sizeof *canvas.cells);
    }
    canvas.area = canvas.cells != NULL ? (rect){0, 0, width, height} : (rect){0};
    canvas.clip = canvas.area;
    canvas.cursor = (rect){0, 0, 1, 1};
    canvas.can = can;
    canvas_fill(canvas.area, (style){INK_TEXT, INK_BACKGROUND, false}, ' ');
}

void canvas_free(void)
{
    free(canvas.cells);
    canvas.cells = NULL;
    canvas.area = canvas.clip = (rect){0};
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

static cell *cell_at(int x, int y)
{
    return &canvas.cells[y * canvas.area.width + x];
}

/* The commonest ink among the quarters, leaving one out; or that one if there is no other. */
static ink commonest(const cell *place, ink except)
{
    ink best = except;
    int most = 0;
    for (int i = 0; i < 4; i++) {
        int count = 0;
        for (int j = i; j < 4; j++) {
            count += place->quarters[j] == place->quarters[i] ? 1 : 0;
        }
        if (place->quarters[i] != except && count > most) {
            best = place->quarters[i];
            most = count;
        }
    }
    return best;
}

static void set_cell(int x, int y, style look, uint32_t glyph)
{
    cell *place = cell_at(x, y);
    const ink back = look.back == INK_KEEP ? commonest(place, INK_KEEP) : look.back;
    *place = (cell){glyph, look.fore, {back, back, back, back}, 0, look.bold};
}

void canvas_put(int x, int y, style look, uint32_t glyph)
{
    if (holds(canvas.clip, x, y)) {
        glyph = available_glyph(glyph, canvas.can.glyphs);
        set_cell(x, y, look, glyph != 0 ? glyph : ' ');
    }
}

void canvas_fill(rect area, style look, uint32_t glyph)
{
    area = common_part(area, canvas.clip);
    glyph = available_glyph(glyph, canvas.can.glyphs);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            set_cell(x, y, look, glyph);
        }
    }
}

static int width_of(uint32_t glyph)
{
    if (glyph < 128) {
        return glyph != 0;
    }
    /* With no UTF-8 locale installed, the C library knows no widths. */
    const int width = wcwidth((wchar_t)glyph);
    return width < 0 && MB_CUR_MAX == 1 ? 1 : width;
}

static int put_character(int x, int y, style look, uint32_t character)
{
    const uint32_t glyph = available_glyph(character, canvas.can.glyphs);
    const int width = width_of(glyph);
    if (width != 0 && holds(canvas.clip, x, y) && (width < 2 || holds(canvas.clip, x + 1, y))) {
        set_cell(x, y, look, width < 0 ? '?' : glyph);
        if (width == 2) {
            set_cell(x + 1, y, look, RIGHT_HALF);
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

void canvas_paint(rect quarters, ink colour)
{
    const rect clip = canvas.clip;
    quarters =
        common_part(quarters, (rect){2 * clip.x, 2 * clip.y, 2 * clip.width, 2 * clip.height});
    for (int y = quarters.y; y < quarters.y + quarters.height; y++) {
        for (int x = quarters.x; x < quarters.x + quarters.width; x++) {
            cell *place = cell_at(x / 2, y / 2);
            place->quarters[y % 2 * 2 + x % 2] = colour;
            place->fore = colour;
            place->glyph = ' ';
            place->dots = 0;
            place->bold = false;
        }
    }
}

static bool is_one_colour(const cell *place)
{
    const ink *quarter = place->quarters;
    return quarter[0] == quarter[1] && quarter[0] == quarter[2] && quarter[0] == quarter[3];
}

void canvas_dot(int x, int y, ink colour)
{
    static const uint8_t bits[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    if (x < 0 || y < 0 || !holds(canvas.clip, x / 2, y / 4)) {
        return;
    }
    cell *place = cell_at(x / 2, y / 4);
    if (place->glyph == ' ' && is_one_colour(place)) {
        place->dots |= bits[y % 4][x % 2];
        place->fore = colour;
    }
}

static uint32_t glyph_for_dots(unsigned dots)
{
    if (canvas.can.glyphs == GLYPHS_ALL) {
        return BRAILLE + dots;
    }
    const bool high = (dots & 0x1B) != 0;
    const bool low = (dots & 0xE4) != 0;
    return high && low ? ':' : high ? '\'' : '.';
}

shown_cell canvas_cell(int x, int y)
{
    const cell *place = cell_at(x, y);
    if (place->dots != 0) {
        return (shown_cell){glyph_for_dots(place->dots), {place->fore, place->quarters[0], false}};
    }
    if (!is_one_colour(place)) {
        unsigned filled = 0;
        for (unsigned i = 0; i < 4; i++) {
            filled |= place->quarters[i] == place->fore ? 1U << i : 0;
        }
        /* Fonts' upper blocks often stop short of the cell's top. A background never does. */
        const bool swap = (filled & 3U) == 3 && canvas.can.colours == 256;
        const ink other = commonest(place, place->fore);
        return (shown_cell){
            available_glyph(quarter_block(swap ? ~filled : filled), canvas.can.glyphs),
            {swap ? other : place->fore, swap ? place->fore : other, false}};
    }
    /* Half of a wide character may have been drawn over. */
    uint32_t glyph = place->glyph;
    const bool followed = x + 1 < canvas.area.width && place[1].glyph == RIGHT_HALF;
    if (glyph == RIGHT_HALF ? x == 0 || width_of(place[-1].glyph) != 2
                            : width_of(glyph) == 2 && !followed) {
        glyph = ' ';
    }
    return (shown_cell){glyph, {place->fore, place->quarters[0], place->bold}};
}
