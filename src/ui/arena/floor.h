/* The floor, and all that lies flat on it. Drawing it is a part of draw_scene. */
#ifndef TR_UI_ARENA_FLOOR_H
#define TR_UI_ARENA_FLOOR_H

#include "core/game/history.h"
#include "ui/arena/pieces.h"

enum {
    MOST_SCARS = 256,
    SCARS_LAST = 200, /* actions */
};

/* Tracks across a box, or a scorch mark that fills it. */
typedef struct {
    enum {
        SCAR_LEVEL_TRACKS,
        SCAR_UPRIGHT_TRACKS,
        SCAR_SCORCH
    } kind;
    tr_box box;
    int32_t action;
} scar;

/* What a fight has left on the floor. Rubble and wrecks are not here: a state has those. */
typedef struct {
    scar latest[MOST_SCARS]; /* a ring */
    int32_t count;           /* ever added */
    int32_t played;          /* the actions that have been noted */
} battle_scars;

static inline bool is_a_kill(const tr_event *event)
{
    return (event->kind == TR_EVENT_HIT || event->kind == TR_EVENT_RING_HIT) && event->armour == 0;
}

/* Notes the next action. */
void add_scars(battle_scars *scars, const tr_state *before, const tr_outcome *outcome);

/* Starts again from a history, with the same result as noting each of its actions. */
void recall_scars(battle_scars *scars, const tr_history *history);

/* What is in view beyond the edge is as solid as a wall. */
void draw_floor(const view *seen);

/* In pixels, or 0 where steps are too small for the floor to have any detail. */
double step_in_pixels(const view *seen);

/* Squares to count steps by, and then the scars, which may be NULL. */
void draw_tiles_and_scars(const view *seen, const battle_scars *scars);

/* Stripes outside the safe area, and the line of the next one. */
void draw_ring(const view *seen);

/* Of all that stops a shot. The light comes from the top left. */
void draw_shadows(const view *seen, const pieces *things);

#endif
