/* Convoy, the solo arcade mode. */
#ifndef TR_UI_SCREENS_CONVOY_CONVOY_SCREEN_H
#define TR_UI_SCREENS_CONVOY_CONVOY_SCREEN_H

#include "core/game/map.h"

/* On a map that tr_convoy_init accepts, or for NULL on the empty field. */
void ui_convoy(const tr_map *map, uint64_t seed);

#endif
