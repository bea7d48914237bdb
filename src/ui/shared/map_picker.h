/* Choosing a map from a list, and the preview that goes beside such a list. */
#ifndef TR_UI_SHARED_MAP_PICKER_H
#define TR_UI_SHARED_MAP_PICKER_H

#include "core/game/map.h"
#include "ui/term/canvas.h"

typedef struct {
    char name[1024]; /* for load_map */
    uint64_t seed;   /* for the random map */
} map_choice;

/*
 * Opens on `*choice`. True once one is chosen: it is then in `*choice`, and loaded into `*map`,
 * which the caller frees.
 */
bool pick_map(const char *title, map_choice *choice, tr_map *map);

typedef struct {
    rect list, picture, words;
} two_columns;

/* Divides the body of the screen. */
two_columns split_body(int list_width);

/* The map as a game on it starts. */
void draw_preview(rect room, const tr_map *map);

#endif
