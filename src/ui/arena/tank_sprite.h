/* How a tank looks, at any scale. */
#ifndef TR_UI_ARENA_TANK_SPRITE_H
#define TR_UI_ARENA_TANK_SPRITE_H

#include "core/game/state.h"
#include "ui/arena/view.h"

typedef struct {
    tr_box hull;
    tr_angle cannon;
    tr_length cannon_width, cannon_length;
    int32_t player;
    int32_t number; /* in its team, or 0 if it is alone */
    tr_class class;
    bool shows_class;
    bool is_chosen; /* among its team, on its player's turn */
    ink colour;
    int32_t armour, full_armour; /* both 0 where armour is not worth showing */
} tank_sprite;

tank_sprite sprite_on_map(const tr_map *map, int32_t tank);
tank_sprite sprite_in_game(const tr_state *state, int32_t tank);

/* The colour of a player's first tank. */
ink side_ink(const tr_map *map, int32_t player);

/* Together, so that no cannon hides a hull and no hull a number. */
void draw_tanks(const view *seen, const tank_sprite *tanks, int count);
void draw_wreck(const view *seen, const tank_sprite *tank);

/* The cells that show the hull. */
rect tank_cells(const view *seen, const tank_sprite *tank);

/* The tank as a panel shows it, four columns wide. */
void draw_tank_badge(int x, int y, const tank_sprite *tank);

#endif
