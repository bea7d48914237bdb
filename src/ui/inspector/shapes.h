/* Moving a shape among a map's walls, for the lab and the lessons. Each returns as it closes. */
#ifndef TR_UI_SCREENS_LAB_SHAPES_H
#define TR_UI_SCREENS_LAB_SHAPES_H

#include "core/collision/shapes.h"
#include "core/game/map.h"

void ui_play_with_shape(const tr_map *map, tr_shape shape);

/* Begins with a burst around that tank. */
void ui_play_with_shapes(const tr_map *map, int32_t tank);

#endif
