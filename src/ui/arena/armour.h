/* Showing a tank's armour, and the damage that it has just taken. */
#ifndef TR_UI_ARENA_ARMOUR_H
#define TR_UI_ARENA_ARMOUR_H

#include "ui/arena/tank_sprite.h"

/* False where one hit destroys every tank, as in the classic duel. */
bool any_tank_has_armour(const tr_state *state);

/* From column `x`, in at most `width`: a heart for each point if they fit, else a number. */
void draw_armour(int x, int y, int width, style look, const tank_sprite *tank);

/*
 * On the hull if it is large enough, else beside it. `damage` may be 0. Call this after all else
 * that stands in the arena is drawn, since it looks for the place where it hides least.
 */
void draw_armour_tag(const view *seen, const tank_sprite *tank, int32_t damage);

/* "-2", as a hit shows it. It is centred on `cell`, but kept within the view. */
void draw_damage(const view *seen, rect cell, int32_t damage);

#endif
