/* What the signs in the arena mean. */
#ifndef TR_UI_SCREENS_PLAY_LEGEND_H
#define TR_UI_SCREENS_PLAY_LEGEND_H

#include "ui/arena/view.h"

/* Along the bottom of the frame: those that the view's game has, as far as they fit. */
void draw_legend(const view *seen);

#endif
