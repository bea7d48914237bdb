/* The lab's whole screen. */
#ifndef TR_UI_SCREENS_LAB_PICTURE_H
#define TR_UI_SCREENS_LAB_PICTURE_H

#include "ui/screens/lab/state.h"

painter lab_picture(const lab_state *lab);

/* The tab whose name is at that cell, or -1. */
int tab_at(int x, int y);

#endif
