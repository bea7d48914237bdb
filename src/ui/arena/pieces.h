/* What stands on the floor: crates, barrels and tanks. Drawing them is a part of draw_scene. */
#ifndef TR_UI_ARENA_PIECES_H
#define TR_UI_ARENA_PIECES_H

#include "ui/arena/tank_sprite.h"

typedef struct {
    const tr_crate *crates_in_play; /* or NULL, for those on the map */
    const tr_crate_plan *crates_on_map;
    tr_box barrels[TR_MAX_BARRELS];
    tank_sprite tanks[TR_MAX_TANKS]; /* wrecks included */
    int32_t crate_count, barrel_count, tank_count;
} pieces;

/* Those of the view's game, or else of its map. */
pieces pieces_in(const view *seen);
tr_crate_plan crate_among(const pieces *things, int32_t index);

/* All but the wrecks, which lie on the floor. */
void draw_pieces(const view *seen, const pieces *things);

/* A cannon, which never collides, and a wreck are left out. */
void draw_pieces_as_boxes(const view *seen, const pieces *things);

/* As help and a legend show them on this terminal. Each is two columns wide. */
const char *crate_sign(tr_crate_kind kind);
const char *barrel_sign(void);
void draw_crate_sign(int x, int y, tr_crate_kind kind);
void draw_barrel_sign(int x, int y, const view *seen, tr_box barrel);

#endif
