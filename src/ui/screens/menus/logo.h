/* The game's name, between two tanks. */
#ifndef TR_UI_SCREENS_MENUS_LOGO_H
#define TR_UI_SCREENS_MENUS_LOGO_H

#include "ui/term/canvas.h"

int logo_rows(void);

/* In the middle of `area`'s top rows. */
void draw_logo(rect area);

#endif
