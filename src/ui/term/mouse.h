/*
 * The mouse, for every screen. While a frame is drawn, its parts say what a click on them means,
 * and wait_for_key turns the click into that. What is drawn later lies on top.
 *
 * The widgets do this themselves, so most screens need no code for it:
 *   - a click on a hint of the footer or of a dialog is that hint's key;
 *   - a click on a list's row selects it, through move_in_list, and a second one is Enter;
 *   - the wheel is INPUT_WHEEL_UP or INPUT_WHEEL_DOWN, which move_in_list knows too.
 */
#ifndef TR_UI_TERM_MOUSE_H
#define TR_UI_TERM_MOUSE_H

#include "ui/term/canvas.h"
#include "ui/term/input.h"

/* A click in `area` is that key. With INPUT_NONE it does nothing. */
void mouse_key(rect area, key_code code);

/*
 * Presses in `area` come as they are: INPUT_CLICK or INPUT_RIGHT_CLICK, with the cell in the
 * keypress. After a click come INPUT_DRAG and INPUT_RELEASE, even from outside the area.
 */
void mouse_area(rect area);

/* The same, and INPUT_POINT as the pointer moves over it with no button down. */
void mouse_area_with_pointing(rect area);

/* The next row of the frame's list. A click on the selected one is the key `confirm`. */
void mouse_row(rect area, bool selected, key_code confirm);

/* This frame's list is a menu that does not scroll: pointing selects, and one click is Enter. */
void mouse_rows_are_buttons(void);

/* Forgets all that has been said of this frame, as a dialog does of the screen behind it. */
void mouse_forget_frame(void);

/* The rest is for screen.c. */
bool mouse_wants_pointing(void);

/* What a mouse report means in the last frame, or INPUT_NONE. Any other key stays as it is. */
keypress mouse_interpret(keypress key);

#endif
