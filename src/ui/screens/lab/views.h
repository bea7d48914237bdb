/* The lab's views of the map, which picture.c puts on the screen. */
#ifndef TR_UI_SCREENS_LAB_VIEWS_H
#define TR_UI_SCREENS_LAB_VIEWS_H

#include "ui/screens/lab/panel.h"

/* ray_picture.c: the crates, barrels and tanks. */

/* The floor, the walls, the ray, and what that method did along it. */
void draw_method(const view *seen, const lab_state *lab, tr_method method);

/* A whole body for the screen each, in first_person.c and build_picture.c. */
void draw_first_person(const lab_state *lab);
void draw_builder(const lab_state *lab);

#endif
