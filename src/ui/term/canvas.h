/*
 * The surface that every screen draws on: square pixels, with text over them. (0, 0) is the top
 * left. A pixel has a colour and a material, and a character covers a cell of 2 x 4 pixels. Thin
 * lines are dots, a pixel each, which lie between the pixels and the text.
 *
 * Each frame is drawn whole, back to front, and whatever falls outside the clip is dropped. Only
 * ui/term knows what the terminal can show; display.c makes the surface into that.
 */
#ifndef TR_UI_TERM_CANVAS_H
#define TR_UI_TERM_CANVAS_H

#include "base/slice.h"
#include "ui/term/materials.h"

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

/* Starts a frame: blank, and not clipped. If memory runs out, the canvas has no size. */
void canvas_begin(int width, int height, abilities can);
void canvas_free(void);
rect canvas_area(void);
abilities canvas_abilities(void);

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

/* Text, which is placed by column and row. */

void canvas_put(int x, int y, style look, uint32_t glyph);
void canvas_fill(rect area, style look, uint32_t glyph);

/* Any bytes are safe: what is not printable UTF-8 is spelt out. Each returns the next column. */
int canvas_slice(int x, int y, style look, tr_slice text);
int canvas_text(int x, int y, style look, const char *text);
int canvas_printf(int x, int y, style look, const char *format, ...) TR_PRINTF(4, 5);
int text_width(tr_slice text);

/* `best` if the terminal has all of its characters, or else `plainer`. */
const char *best_spelling(const char *best, const char *plainer);

/* A character that says what a colour says, and so is shown only where there are none. */
void canvas_put_for_colour(int x, int y, uint32_t glyph);

/* Pixels. Boxes of them run from (x0, y0) at the top left. painting.h has other shapes. */

enum {
    CELL_WIDTH = 2,
    CELL_HEIGHT = 4,
    CELL_PIXELS = CELL_WIDTH * CELL_HEIGHT,
    SQUARE = 2, /* pixels each way: a column by half a row. A cell can show any two of them */
    CELL_CHARACTERS = 5, /* one, and the marks that combine with it */
};

typedef struct {
    ink colour;
    material kind;
    bool spares_walls; /* it goes only where no wall has been painted */
} paint;

/* The smallest patch that can have a colour of its own: 1 x 2 pixels, or else a whole cell. */
typedef struct {
    int width, height;
} grain;

grain canvas_grain(void);

/* Whether there are the blocks and the shades for a picture to read better than letters. */
bool canvas_shows_pictures(void);

/* Rounds down, and keeps what is far off the canvas safe to add and multiply. */
int whole_pixel(double position);

/* To the nearest whole grains, rounding all sides alike so that neighbours meet. Never empty. */
rect snap_to_grain(tr_real_box pixels, grain size);

/* Likewise to whole cells, and counted in them. */
rect nearest_cells(tr_real_box pixels);
tr_real_box pixels_of(rect cells);

/*
 * Snaps the box to the grain, so nothing vanishes however thin; but walls far smaller than a grain
 * add up to a shade, rather than a solid mass. It covers any text and dots in the cells it touches.
 */
void canvas_paint(tr_real_box pixels, paint with);

/* Turns the pixels of one material into another, and fades their own colours by `sixteenths`. */
void canvas_repaint(tr_real_box pixels, material from, material to, int sixteenths);

/* One pixel, not snapped: for pictures that may be blurred to fit a cell. */
void canvas_paint_pixel(int x, int y, paint with);

/* What has been painted on a pixel. Outside the clip, it is as beyond the arena. */
paint canvas_paint_at(int x, int y);

/* Patterns count from this cell, so that they move with a view that scrolls. */
void canvas_anchor_patterns(int x, int y);

/* How dots are set out along a line. */
typedef enum {
    DOTS_SOLID,
    DOTS_TRAIL, /* solid only where dots are fine */
    DOTS_CLOSE,
    DOTS_WIDE,
    DOTS_FAINT, /* left out where they would be as loud as the rest */
    DOTS_DIAL,
    DOTS_NEEDLE,
    DOTS_RUBBLE,
    DOTTING_COUNT,
} dotting;

typedef struct {
    ink colour;
    dotting dots;
    bool spares_walls;
} pen;

/* Characters stay on top, and so do textures and the edges of things. */
void canvas_dot(int x, int y, pen with);

/* What follows is for the rest of ui/term. */

typedef struct {
    ink colour;
    uint8_t kind;  /* a material */
    uint8_t cover; /* how much of it is wall, out of 255 */
} pixel;

typedef struct {
    uint32_t text[CELL_CHARACTERS]; /* with its combining marks; 0 is a wide one's right half */
    ink fore;                       /* of the character or the dots */
    bool bold;
    uint8_t dots; /* a bit for each pixel, row by row */
    uint8_t dotting;
} overlay;

/* All that was drawn in one cell. */
typedef struct {
    pixel pixels[CELL_PIXELS]; /* row by row */
    const overlay *over;       /* or NULL. It is dots if it has any, or else text */
    unsigned column, row;      /* for patterns */
} cell_contents;

cell_contents canvas_contents(int x, int y);

/* In columns: 0 for a combining mark, and -1 if it is unknown. */
int character_width(uint32_t character);

#endif
