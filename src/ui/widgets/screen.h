/*
 * The loop of every screen:
 *
 *     const painter picture = {draw_mine, &mine};
 *     for (;;) {
 *         const keypress key = wait_for_key(picture, NO_TIMEOUT);
 *         if (closes_screen(key)) { break; }
 *         switch (meaning_of(key)) { ... }
 *     }
 *
 * Resizing, suspending and too small a window are dealt with here. When the program must end,
 * every wait gives INPUT_QUIT at once, so each screen need only return.
 */
#ifndef TR_UI_WIDGETS_SCREEN_H
#define TR_UI_WIDGETS_SCREEN_H

#include "ui/term/canvas.h"
#include "ui/term/controls.h"
#include "ui/term/mouse.h"

enum {
    /* Screens are designed for 80 x 24, and get by with two rows fewer, as inside tmux. */
    LEAST_COLUMNS = 80,
    LEAST_ROWS = 22,
    NO_TIMEOUT = -1,
    FRAME_MS = 16,
};

/* Draws a whole frame on the canvas, at whatever size that now has. */
typedef struct {
    void (*draw)(const void *subject);
    const void *subject;
} painter;

/* Shows a frame now. False if the window was too small, and it showed that instead. */
bool show(painter picture);

/* Draws, then waits for a key (see mouse.h too), INPUT_TIMEOUT, INPUT_WOKEN or INPUT_QUIT. */
keypress wait_for_key(painter picture, int timeout_ms);

/* The same, for a text field: pasted characters come too. */
keypress wait_for_text(painter picture, int timeout_ms);

/* draw_field calls this: any letter has a meaning while the frame has a field to type it in. */
void note_text_field(void);

/*
 * Shows frames while `*progress` goes from 0 to 1, at the user's pace. A key ends it early, giving
 * false: Space, Enter and the mouse do only that, and any other key is read again afterwards.
 */
bool animate(painter picture, int usual_ms, double *progress);

/* Rings the bell, if the user's settings ask for it. */
void ring_bell(void);

/* From the next frame on. It may hold a user's text. With "" the window has its own title again. */
void set_window_title(const char *title);

/*
 * From the next frame on, a band with this text lies across the foot of every screen; "" is none.
 * It may hold a user's text. True if that is a change.
 */
bool set_alert(ink colour, const char *text);

/* A painter calls this so that the mouse selects text, as it does in the shell. */
void leave_mouse_to_terminal(void);

/* By the keys in force. */
control meaning_of(keypress key);
control meaning_for_player(keypress key, int32_t player);

/* Esc, the key to leave, or INPUT_QUIT. */
bool closes_screen(keypress key);

#endif
