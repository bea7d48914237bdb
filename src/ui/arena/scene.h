/*
 * A picture of the arena, as data. A screen says which parts to show, adds figures of its own in
 * any order, and hands it to draw_scene, which alone knows what goes over what:
 *
 *     the frame, the floor and its scars
 *         LAYER_FLOOR     where a tank can get to, threats, visited cells
 *     the ring, shadows, wrecks, rubble and walls
 *         LAYER_WALLS     boxes that are tested, or that are in the way
 *     the walls' labels
 *         LAYER_LINES     trails, rays and guides
 *     crates, barrels and tanks
 *         LAYER_PIECES    marks on those
 *     armour tags
 *         LAYER_AIR       sights, shells, bursts and cursors
 */
#ifndef TR_UI_ARENA_SCENE_H
#define TR_UI_ARENA_SCENE_H

#include "ui/arena/armour.h"
#include "ui/arena/floor.h"

typedef enum {
    SHOW_FRAME = 1 << 0,
    SHOW_AXES = 1 << 1,   /* on the frame */
    SHOW_LEGEND = 1 << 2, /* likewise */
    SHOW_RING = 1 << 3,
    SHOW_WALL_LABELS = 1 << 4,
    SHOW_CRATES = 1 << 5,
    SHOW_BARRELS = 1 << 6,
    SHOW_TANKS = 1 << 7,
    SHOW_ARMOUR = 1 << 8,
    /* Walls and pieces are plain boxes, as the tests see them, and lie beneath LAYER_WALLS. */
    SHOW_AS_BOXES = 1 << 9,

    SHOW_PIECES = SHOW_CRATES | SHOW_BARRELS | SHOW_TANKS,
} scene_part;

typedef enum {
    LAYER_FLOOR,
    LAYER_WALLS,
    LAYER_LINES,
    LAYER_PIECES,
    LAYER_AIR,
} layer;

/* Set the first fields, and leave the rest 0. */
typedef struct {
    view seen;
    unsigned shows;                   /* scene_parts */
    const char *title;                /* of the frame; may be NULL */
    armour_loss losses[TR_MAX_TANKS]; /* for the armour tags */
    const battle_scars *scars;        /* may be NULL */

    bool has_firing_places; /* for the legend */
    struct figure *figures;
    int32_t figure_count, figure_capacity;
} arena_scene;

/* Draws it, and frees its figures. */
void draw_scene(arena_scene *picture);

/*
 * Figures are in the arena's units. Within a layer, each goes over those added before it. If memory
 * runs out, it is left out.
 */
void add_box(arena_scene *picture, layer level, tr_real_box box, paint with);
void add_disc(arena_scene *picture, layer level, tr_real_point centre, double radius, paint with);
void add_fireball(arena_scene *picture, tr_real_point centre, double radius, double age);

void add_dot(arena_scene *picture, layer level, tr_real_point point, pen with);
void add_line(arena_scene *picture, layer level, tr_real_point from, tr_real_point to, pen with);
void add_path(arena_scene *picture, layer level, const tr_real_point *points, int32_t count,
              pen with);
void add_outline(arena_scene *picture, layer level, tr_real_box box, pen with);
void add_circle(arena_scene *picture, layer level, tr_real_point centre, double radius, pen with);

/* A character at a point, or in each cell of a box. */
void add_sign(arena_scene *picture, layer level, tr_real_point point, style look, uint32_t glyph);
void add_signs(arena_scene *picture, layer level, tr_real_box box, style look, uint32_t glyph);

/* `lean` is in pixels, and settles which cell gets a point on the line between two. */
void add_leaning_sign(arena_scene *picture, layer level, tr_real_point point, tr_real_point lean,
                      style look, uint32_t glyph);

/* As add_signs, but one that is out of view is shown on the frame. */
void add_goal(arena_scene *picture, tr_real_box box, style look, uint32_t glyph);

/* Crosses on what a warning means: a wall or a piece, or the side of the frame nearest `point`. */
void add_crosses(arena_scene *picture, layer level, tr_box box);
void add_crosses_on_edge(arena_scene *picture, tr_real_point point);

/* Brackets around a box, with the terminal's cursor at rest on them. */
void add_cursor(arena_scene *picture, tr_box box);

/* "-2", that many rows above a hull, or below it where there is no room. */
void add_damage(arena_scene *picture, tr_box hull, int32_t damage, int rows);

#endif
