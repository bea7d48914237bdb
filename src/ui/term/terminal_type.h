/* Which of terminfo's descriptions to go by, and what it says of things that curses leaves to us.
 */
#ifndef TR_UI_TERM_TERMINAL_TYPE_H
#define TR_UI_TERM_TERMINAL_TYPE_H

#include "base/error.h"
#include "ui/term/glyphs.h"

typedef struct {
    char name[80];
    glyph_set glyphs; /* that its font has, if the locale allows */
    bool has_mouse, marks_pastes, has_title;
} terminal_type;

/*
 * The type that TERM names. For a name that this machine does not know it gives the nearest, and
 * says so on standard error. False if the terminal cannot show a screen.
 */
bool find_terminal_type(terminal_type *type, tr_error *error);

#endif
