/* Borrowing the terminal and giving it back, whatever happens in between. */
#ifndef TR_UI_TERM_TERMINAL_H
#define TR_UI_TERM_TERMINAL_H

#include <stddef.h>

#include "base/error.h"

bool terminal_open(tr_error *error);
void terminal_close(void);

typedef struct {
    int columns, rows;
} window_size;

window_size terminal_size(void);

/* Whether, since this was last asked, the screen may have been cleared or written over. */
bool terminal_lost_picture(void);

/* What is sent waits in a buffer until it is flushed. */
void terminal_send(const char *bytes);
void terminal_flush(void);

typedef enum {
    MOUSE_OFF,
    MOUSE_BUTTONS,  /* clicks, drags and the wheel */
    MOUSE_POINTING, /* and every movement */
} mouse_reports;

/* Each of these three sends nothing unless it makes a change, and is undone as the game leaves. */
void terminal_report_mouse(mouse_reports wanted);
void terminal_show_cursor(bool shown);
void terminal_set_title(const char *title); /* "" is the user's own title */

void terminal_ring(void);

typedef enum {
    TERMINAL_BYTES,
    TERMINAL_SILENT, /* the time ran out */
    TERMINAL_REDRAW, /* it was resized, or the game was suspended and is back */
    TERMINAL_WOKEN,  /* something else that is watched is ready: see system/os/wait.h */
    TERMINAL_GONE,   /* it was closed, or a signal asked the game to end; this one lasts */
} terminal_event;

/* Sleeps until something happens; with a negative timeout, for ever. `*count` is room, then use. */
terminal_event terminal_read(int timeout_ms, char *bytes, size_t *count);

/* Makes every later read give TERMINAL_GONE, so that all screens close. */
void terminal_quit(void);
bool terminal_is_gone(void);

#endif
