/* What would spoil a game on a map. */
#ifndef TR_MAPS_MAP_WARNINGS_H
#define TR_MAPS_MAP_WARNINGS_H

#include "game/setup.h"
#include "text/text.h"

typedef enum {
    TR_QUICK_LOOK,   /* for a screen that must keep up with keys: no solver, and less effort */
    TR_THOROUGH_LOOK /* for `map check` */
} tr_look;

/* How a sentence begins if it only tells of a check that the map was too large for. */
#define TR_NOT_CHECKED "Not checked"

/* Appends a sentence and a newline for each warning, and returns how many. The work is bounded. */
int32_t tr_add_map_warnings(tr_text *text, const tr_setup *setup, tr_look look);

#endif
