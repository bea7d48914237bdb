/* The terminal, through curses: borrowing it, showing frames on it, and giving it back. */
#ifndef TR_UI_TERM_TERMINAL_H
#define TR_UI_TERM_TERMINAL_H

#include <stddef.h>

#include "base/error.h"
#include "ui/term/cells.h"
#include "ui/term/glyphs.h"

/* With `ascii` it is taken to have no other characters. */
bool terminal_open(bool ascii, tr_error *error);

/* Gives the terminal back, and prints the exit message. */
void terminal_close(void);

/* A line for terminal_close to print, in place of any earlier one. It may hold a user's text. */
void set_exit_message(const char *line);

typedef struct {
    int columns, rows;
} window_size;

window_size terminal_size(void);
glyph_set terminal_glyphs(void);

/* 0, 8, 256 or DIRECT_COLOURS. */
int terminal_colours(void);

/* Shows a whole frame, given row by row. Curses sends only what differs from the last. */
void terminal_show(const terminal_cell *cells, int width, int height, int cursor_x, int cursor_y);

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

enum {
    /* Curses waits this long for the rest of a key that it may know. */
    KEY_WAIT_MS = 20,
    /* The room that terminal_read needs for one key. */
    LONGEST_KEY = 16,
};

/*
 * Sleeps until something happens; with a negative timeout, for ever. Then reads all the keys that
 * have come, in xterm's spelling whatever the terminal. `*count` is room, then use.
 */
terminal_event terminal_read(int timeout_ms, char *bytes, size_t *count);

/* Makes every later read give TERMINAL_GONE, so that all screens close. */
void terminal_quit(void);
bool terminal_is_gone(void);

#endif
