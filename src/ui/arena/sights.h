/* Pictures that help with aiming and driving. */
#ifndef TR_UI_ARENA_SIGHTS_H
#define TR_UI_ARENA_SIGHTS_H

#include "core/computer/drive_range.h"
#include "core/computer/sights.h"
#include "ui/arena/scene.h"

enum {
    COMPASS_ROWS = 7,
    SIDE_VIEW_ROWS = 4,
};

/*
 * For a shot, a short line from the cannon and the limit of its range; for a lob, a crosshair and
 * the blast's circle. It marks a wall that spoils the action.
 */
void add_sights(arena_scene *picture, const tr_outcome *preview);

/* In place of those: all of the preview's flight, and what it does to tanks, barrels and walls. */
void add_forecast(arena_scene *picture, const tr_outcome *preview);

/* Whether it harms the firer's side, only others, or no tank. */
ink forecast_ink(const tr_state *state, const tr_outcome *preview);

/* A circle in the tank's colour. It is fainter where a wall stops a straight shot first. */
void add_range_limit(arena_scene *picture, int32_t tank);

void draw_compass(rect area, tr_angle angle, ink colour);

/*
 * A lob from the side, to scale, in `area`: distance along the ground runs to the right. The walls
 * are those of the trace's arc tests.
 */
arena_scene lob_from_side(rect area, const tr_outcome *lob, const tr_trace *trace);

/* The wall of an arc test, as such a scene has it. */
static inline tr_real_box wall_from_side(const tr_trace_entry *arc)
{
    return (tr_real_box){arc->arc.enter, 0, arc->arc.exit, arc->arc.wall_height};
}

/* That picture of a lob being aimed, under a heading. It does not tell whether a tank is hit. */
void draw_side_view(rect area, const tr_state *state, tr_action lob);

/* A shade on the floor, with a spot at each place from which the tank could still fire. */
void add_drive_range(arena_scene *picture, const tr_drive_range *range);

/* The way to one of its places, and the outline of the tank there. */
void add_drive(arena_scene *picture, const tr_drive_range *range, int32_t place);

#endif
