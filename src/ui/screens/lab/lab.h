/* The lab: a place to try collisions and rays, and the map editor. */
#ifndef TR_UI_SCREENS_LAB_LAB_H
#define TR_UI_SCREENS_LAB_LAB_H

#include "ui/screens/lab/picture.h"

/*
 * Works on a copy of `map`, which load_map found as `source`. The options are for playing on it.
 * False if memory runs out.
 */
bool lab_open(lab_state *lab, const tr_map *map, const char *source, const tr_options *options);

/* True if the user asks for a game on `*to_play`, which the caller frees. False if they leave. */
bool run_lab(lab_state *lab, tr_map *to_play);
void lab_close(lab_state *lab);

#endif
