/* A whole game along one row, with its shots and hits marked. */
#ifndef TR_UI_SCREENS_PLAY_TIMELINE_H
#define TR_UI_SCREENS_PLAY_TIMELINE_H

#include "core/game/match.h"
#include "ui/term/canvas.h"

/* `played` of `count` actions are behind the cursor. `blunder` is an action's index, or -1. */
void draw_timeline(rect row, const tr_match *match, int32_t played, int32_t count, int32_t blunder);

#endif
