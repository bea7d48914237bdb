/* The right-hand side of a screen with a list: a picture of a map, and words beneath it. */
#ifndef TR_UI_SHARED_PREVIEW_H
#define TR_UI_SHARED_PREVIEW_H

#include "core/game/state.h"
#include "ui/term/canvas.h"

typedef struct {
    rect list, picture, words;
} two_columns;

/* Divides the body of the screen. */
two_columns split_body(int list_width);

/* `state` may be NULL, for the map as it starts. */
void draw_preview(rect room, const tr_map *map, const tr_state *state);

#endif
