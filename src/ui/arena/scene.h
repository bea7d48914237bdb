/* What stands in the arena. Draw the floor, any tints, the walls, and then the rest. */
#ifndef TR_UI_ARENA_SCENE_H
#define TR_UI_ARENA_SCENE_H

#include "core/game/state.h"
#include "ui/arena/view.h"

/* The floor and the frame around it, whose title may be NULL. */
void draw_floor(const view *seen, const char *title);

/* With their cracks and rubble. No wall vanishes, however small the scale. */
void draw_walls(const view *seen);
ink wall_ink(const tr_map *map, int32_t wall);

/* Whether walls are drawn as brick and steel: under the cover rule, or on a map made for it. */
bool shows_materials(const view *seen);

/* What is outside the safe area, as a tint; and the line of the next one. */
void draw_ring(const view *seen, const tr_state *state);

void draw_crate(const view *seen, tr_box box, tr_crate_kind kind);
void draw_barrel(const view *seen, tr_box box);

/* As a legend shows them: a crate is one column wide, and the others two. */
void draw_crate_sign(int x, int y, tr_crate_kind kind);
void draw_barrel_sign(int x, int y);
void draw_wall_sign(int x, int y, bool is_steel);

/* Crates, barrels and tanks, wrecks included, with markers towards those out of view. */
void draw_pieces(const view *seen, const tr_state *state);

/* All of the above for a moment of a game; or for a map with no game on it. */
void draw_scene(const view *seen, const tr_state *state, const char *title);
void draw_map(const view *seen, const char *title);

/* Where the active tank is, for a view to follow. */
tr_real_point focus_of(const tr_state *state);

#endif
