/*
 * The picture being drawn: a grid of character cells, (0, 0) at the top left. Each frame is drawn
 * whole, and only what differs from the last is sent. Whatever falls outside the clip is dropped.
 *
 * A cell shows a character; or else 2 x 2 painted quarters; or else 2 x 4 braille dots.
 */
#ifndef TR_UI_TERM_CANVAS_H
#define TR_UI_TERM_CANVAS_H

#include "base/slice.h"
#include "ui/term/glyphs.h"
#include "ui/term/palette.h"

typedef struct {
    int x, y, width, height;
} rect;

static inline rect inset(rect area, int columns, int rows)
{
    return (rect){area.x + columns, area.y + rows, area.width - 2 * columns,
                  area.height - 2 * rows};
}

static inline rect without_top(rect area, int rows)
{
    return (rect){area.x, area.y + rows, area.width, area.height - rows};
}

static inline rect centred(rect room, int width, int height)
{
    return (rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
                  height};
}

static inline bool holds(rect area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

typedef struct {
    ink fore, back;
    bool bold;
} style;

static inline style plain(ink fore)
{
    return (style){fore, INK_KEEP, false};
}

static inline style bold(ink fore)
{
    return (style){fore, INK_KEEP, true};
}

/* Text on a block of colour; without colours, reverse video. */
static inline style on(ink back)
{
    return (style){INK_CONTRAST, back, false};
}

/* What the terminal can show. */
typedef struct {
    glyph_set glyphs;
    int colours; /* 0, 8 or 256 */
} abilities;

abilities canvas_abilities(void);

/* Whether quarters can be painted. If not, draw shapes with characters. */
bool canvas_can_paint(void);

/* Starts a frame: blank, and not clipped. If memory runs out, the canvas has no size. */
void canvas_begin(int width, int height, abilities can);
void canvas_free(void);
rect canvas_area(void);

/* Narrows the clip, and returns the old one to hand to canvas_unclip. */
rect canvas_clip(rect area);
void canvas_unclip(rect old);

/* The part of `area` that the clip lets through. */
rect canvas_visible(rect area);

/*
 * Where the terminal's cursor rests once the frame is shown, for screen readers to follow. The last
 * call in a frame counts. A list's selected row and a text field make it themselves.
 */
void rest_cursor(int x, int y);
rect resting_cursor(void);

void canvas_put(int x, int y, style look, uint32_t glyph);
void canvas_fill(rect area, style look, uint32_t glyph);

/* Any bytes are safe: what is not printable UTF-8 is spelt out. Each returns the next column. */
int canvas_slice(int x, int y, style look, tr_slice text);
int canvas_text(int x, int y, style look, const char *text);
int canvas_printf(int x, int y, style look, const char *format, ...) TR_PRINTF(4, 5);
int text_width(tr_slice text);

/* In quarters: two to a column, and two to a row. */
void canvas_paint(rect quarters, ink colour);

/* In dots, which are square: two to a column, and four to a row. Characters stay on top. */
void canvas_dot(int x, int y, ink colour);

/* A cell as it will be shown. The right half of a wide character has glyph 0. */
typedef struct {
    uint32_t glyph;
    style look;
} shown_cell;

shown_cell canvas_cell(int x, int y);

#endif
