/* What is written on the frame around a view. These are parts of draw_scene. */
#ifndef TR_UI_ARENA_FRAME_H
#define TR_UI_ARENA_FRAME_H

#include "ui/arena/pieces.h"

/* A line, or a solid rim that what touches the edge is seen to touch. `title` may be NULL. */
void draw_arena_frame(const view *seen, const char *title, bool is_solid);

/* The coordinates of three corners of the view. */
void label_axes(const view *seen);

/* What the crates, barrels and walls of a game are. It is here since the panel has no row spare. */
void draw_legend(const view *seen, const pieces *things, bool has_firing_places);

/* An arrow and a player's number towards each tank that is out of view. */
void point_to_hidden_tanks(const view *seen, const pieces *things);

/* `cells` if they are in view, or else the nearest cell of the frame. */
rect within_frame(const view *seen, rect cells);

rect nearest_side_of_frame(const view *seen, tr_real_point point);

#endif
