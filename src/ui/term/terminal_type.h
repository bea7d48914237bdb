/* What this kind of terminal can do, and the sequences that make it, from ncurses's terminfo. */
#ifndef TR_UI_TERM_TERMINAL_TYPE_H
#define TR_UI_TERM_TERMINAL_TYPE_H

#include "base/error.h"

typedef enum {
    FAMILY_XTERM, /* and its imitators, which pass over any of its modes that they lack */
    FAMILY_LINUX_CONSOLE,
    FAMILY_HARDWARE,
} terminal_family;

typedef struct {
    terminal_family family;
    int colour_count; /* over 256 if a colour's number is its red, green and blue */
    int usual_columns, usual_rows;
    bool erases_in_colour;
    bool last_cell_scrolls; /* writing in the bottom right corner would scroll the screen */
} terminal_type;

/*
 * Loads the description that TERM names. For a name that this machine does not know it loads the
 * nearest, and says so on standard error. False if the terminal cannot show a screen.
 */
bool load_terminal_type(tr_error *error);
void unload_terminal_type(void);
const terminal_type *this_terminal(void);

typedef enum {
    DO_ENTER_SCREEN,
    DO_LEAVE_SCREEN,
    DO_HIDE_CURSOR,
    DO_SHOW_CURSOR,
    DO_RING,
    DO_CLEAR,
    DO_ERASE_TO_EDGE,
    DO_PLAIN,
    DO_BOLD,
    DO_REVERSE,
    DO_DEFAULT_COLOURS,
    DO_HOME,
    DO_LEFT_ONE,
    DO_RIGHT_ONE,
    DO_UP_ONE,
    DO_DOWN_ONE,

    /* These take a number: of cells, or of a colour. */
    DO_LEFT,
    DO_RIGHT,
    DO_UP,
    DO_DOWN,
    DO_ERASE,
    DO_FOREGROUND,
    DO_BACKGROUND,

    DO_MOVE, /* a row and a column */
    TERMINAL_COMMAND_COUNT,
} terminal_command;

typedef struct {
    char text[96]; /* "" if the terminal has no such command */
} sequence;

sequence sequence_for(terminal_command command);
sequence sequence_with(terminal_command command, int first, int second);

#endif
