/* A window on the arena: which of its points falls on which pixel of the canvas. */
#ifndef TR_UI_ARENA_VIEW_H
#define TR_UI_ARENA_VIEW_H

#include "core/game/state.h"
#include "ui/term/canvas.h"

typedef struct {
    const tr_map *map;     /* NULL for a bare floor */
    const tr_state *state; /* set it to show a game; NULL shows the map as it starts */
    tr_real_box bounds;    /* of the floor */
    rect area;             /* of the canvas, in cells; a frame goes around it */
    double scale;          /* pixels to a unit */
    double squeeze;        /* what widths are multiplied by: 1, unless room is short */
    /* `origin` falls on the pixel `anchor`. A lens puts it near, where doubles are finest. */
    tr_real_point origin, anchor;
    bool is_whole;      /* all of the floor is in view */
    bool keeps_columns; /* boxes take whole columns, so that no cell needs a third colour */
} view;

/* Fills `area`. Without a map, the floor is all that is in view. */
view view_from(rect area, const tr_map *map, double scale, tr_real_point origin,
               tr_real_point anchor);

/*
 * The largest view, frame included, in the middle of `room`. It keeps a step a whole number of
 * grains high where it can, so that what touches is seen to. It shows all of the map, or if that
 * would be too small to play, the part around `focus`; `zoomed` asks for the other of the two.
 */
view view_of_map(rect room, const tr_map *map, bool zoomed, tr_real_point focus);

/* All of the map, however small that makes it. */
view view_of_whole(rect room, const tr_map *map);

/* Fills `room`, frame included, with at least `region`, in its middle: for magnifying. */
view view_of_region(rect room, const tr_map *map, tr_real_box region);

/* Where the active tank is, for a view to follow. */
tr_real_point focus_of(const tr_state *state);

/* From the arena to the canvas's pixels. */
tr_real_point view_pixel(const view *seen, tr_real_point point);
tr_real_box view_pixels(const view *seen, tr_real_box box);

/* The pixels that a sprite of that box fills, and the cells that lie wholly in them, if any. */
rect view_squares(const view *seen, tr_box box);
rect view_cells_within(const view *seen, tr_box box);

/* A pixel counted in squares from the anchor, for patterns that scroll with the view. */
tr_point square_on_floor(const view *seen, int x, int y);

/* The cell that holds `point`, which may be out of view. A point on the arena's edge is within. */
rect view_cell(const view *seen, tr_real_point point);
rect cell_at_pixel(const view *seen, tr_real_point at);

/* The cells that `box` covers, or most nearly does. Never empty. */
rect view_cells(const view *seen, tr_real_box box);

/* The other way: the point of the arena in the middle of a cell, and all that is in view. */
tr_real_point point_in_cell(const view *seen, int x, int y);
tr_real_box region_in_view(const view *seen);
tr_box arena_in_view(const view *seen); /* cut to the arena, to look up walls by */

/* The walls that the view shows. */
const tr_arena *view_walls(const view *seen);

/* How far a ray from `from` goes before it meets a wall or the edge. */
double view_clearance(const view *seen, tr_point from, tr_angle angle);

#endif
