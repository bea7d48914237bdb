/* How walls look. This is a part of draw_scene. */
#ifndef TR_UI_ARENA_WALLS_H
#define TR_UI_ARENA_WALLS_H

#include "ui/arena/view.h"

ink wall_ink(const tr_map *map, int32_t wall);
paint wall_paint(tr_wall_style look, material kind);

/* Whether walls are worth telling apart as brick and steel: under the cover rule, or its maps. */
bool shows_materials(const view *seen);

/* With `materials`, as brick and steel, with their cracks and rubble. */
void draw_walls(const view *seen, bool materials);

/* Lights the edges of plain walls and steel, once they are drawn. */
void light_walls(const view *seen);

/* Each wall's number, if there are few; on a grid, dots to count the cells by. */
void label_walls(const view *seen);

#endif
