/* Showing a tank's armour, and the damage that it has just taken or is about to take. */
#ifndef TR_UI_ARENA_ARMOUR_H
#define TR_UI_ARENA_ARMOUR_H

#include "ui/arena/pieces.h"

typedef struct {
    int32_t amount;
    bool is_foretold; /* else it has just been lost */
} armour_loss;

/* A heart for each point if they fit in `width`, else a number. Returns the next column. */
int draw_armour(int x, int y, int width, style look, const tank_sprite *tank);

/* On each hull that is large enough, else on bare floor beside it. A part of draw_scene. */
void draw_armour_tags(const view *seen, const pieces *things,
                      const armour_loss losses[TR_MAX_TANKS]);

/* "-2", that many rows above `hull` or else below it, and kept within the view. */
void draw_damage(const view *seen, rect hull, int32_t damage, int rows);

#endif
