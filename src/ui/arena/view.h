/*
 * A window on the arena, and shapes drawn through it. A cell is taken to be twice as tall as it
 * is wide, so a pixel here is one column by half a row, and square.
 */
#ifndef TR_UI_ARENA_VIEW_H
#define TR_UI_ARENA_VIEW_H

#include "core/game/state.h"
#include "ui/term/canvas.h"

typedef struct {
    const tr_map *map;
    const tr_state *state; /* set it to show the walls of a game; NULL shows those of the map */
    rect area;             /* of the canvas; a frame goes around it */
    double scale;          /* pixels to a unit */
    double left, top;      /* in pixels from the arena's origin: the area's top-left corner */
    bool is_whole;         /* all of the arena is in view */
    bool spares_walls;     /* dots and discs are drawn only on the floor */
} view;

/*
 * The largest view, frame included, in the middle of `room`. It keeps a tank a whole number of
 * pixels high where it can, so that what touches is seen to. It shows all of the map, or if that
 * would be too small to play, the part around `focus`; `zoomed` asks for the other of the two.
 */
view view_of_map(rect room, const tr_map *map, bool zoomed, tr_real_point focus);

/* All of the map, however small that makes it. */
view view_of_whole(rect room, const tr_map *map);

/* Fills `room`, frame included, with at least `region`, in its middle: for magnifying. */
view view_of_region(rect room, const tr_map *map, tr_real_box region);

/* On the canvas, in pixels. */
tr_real_point view_pixel(const view *seen, tr_real_point point);

/* The other way: the point of the arena that is drawn at `pixel`. */
tr_real_point view_point(const view *seen, tr_real_point pixel);

/* The walls that the view shows. */
const tr_arena *view_walls(const view *seen);

/* Whether `point` is within the arena and outside every wall. */
bool view_is_floor(const view *seen, tr_real_point point);

/* How far a ray from `from` goes before it meets a wall or the edge. */
double view_clearance(const view *seen, tr_point from, tr_angle angle);

/* The cell that holds `point`, which may be out of view. A point on the arena's edge is within. */
rect view_cell(const view *seen, tr_real_point point);

/* What `box` covers, in the canvas's quarters, or in whole cells. Never empty. */
rect view_quarters(const view *seen, tr_real_box box);
rect view_cells(const view *seen, tr_real_box box);

/* All of these keep within the view. Where the canvas cannot paint, `glyph` is used instead. */
void view_fill(const view *seen, tr_real_box box, ink colour, uint32_t glyph);
void view_mark(const view *seen, tr_real_point point, style look, uint32_t glyph);
void view_disc(const view *seen, tr_real_point centre, double radius, ink colour, uint32_t glyph);

/* A wash over the floor, for drawing before the walls. */
void view_tint(const view *seen, tr_real_box box, ink colour, uint32_t glyph);

/* One dot. */
void view_dot(const view *seen, tr_real_point point, ink colour);

/* In dots: every one for a `spacing` of 1, every third for 3. */
void view_line(const view *seen, tr_real_point from, tr_real_point to, ink colour, int spacing);
void view_outline(const view *seen, tr_real_box box, ink colour, int spacing);
void view_circle(const view *seen, tr_real_point centre, double radius, ink colour, int spacing);

/* A short line between two pixels of the canvas, in characters that lean its way. */
void draw_strokes(tr_real_point from, tr_real_point to, style look);

#endif
