/* The lab: a place to try collisions and rays, and the map editor. */
#ifndef TR_UI_SCREENS_LAB_LAB_H
#define TR_UI_SCREENS_LAB_LAB_H

#include "core/game/options.h"

/* Works on a copy of `map`, which load_map found as `source`. The options are for playing on it. */
void ui_lab(const tr_map *map, const char *source, const tr_options *options);

#endif
