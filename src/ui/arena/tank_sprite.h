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
    bool is_wreck;
    ink colour;
    int32_t armour, full_armour; /* both 0 where armour is not worth showing */
} tank_sprite;

tank_sprite sprite_on_map(const tr_map *map, int32_t tank);
tank_sprite sprite_in_game(const tr_state *state, int32_t tank);

/* The colour of a player's first tank. */
ink side_ink(const tr_map *map, int32_t player);

/* In the order of drawing. All go together, so that no gun hides a hull or a number. */
void draw_wrecks(const view *seen, const tank_sprite *tanks, int count);
void draw_guns(const view *seen, const tank_sprite *tanks, int count);
void draw_tanks(const view *seen, const tank_sprite *tanks, int count);

/* The cells that show the hull, and those of its label. */
rect label_cells(const view *seen, const tank_sprite *tank);
rect tank_cells(const view *seen, const tank_sprite *tank);

/* Whether any of the tank is drawn in that cell, if its cannon has its full length. */
bool tank_touches_cell(const view *seen, const tank_sprite *tank, int x, int y);

/* False where one hit destroys every tank, as in the classic duel. */
bool any_tank_has_armour(const tr_state *state);

/* The tank as a panel shows it, four columns wide. */
void draw_tank_badge(int x, int y, const tank_sprite *tank);

#endif
