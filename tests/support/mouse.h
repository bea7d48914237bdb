/* Using the mouse on a terminal. Each of these settles before and after, as term_press does. */
#ifndef TESTS_SUPPORT_MOUSE_H
#define TESTS_SUPPORT_MOUSE_H

#include "support/terminal.h"

#define WHEEL_UP "\033[<64;40;12M"
#define WHEEL_DOWN "\033[<65;40;12M"

void term_click(terminal *term, screen_place place);
void term_point(terminal *term, screen_place place);
void term_drag(terminal *term, screen_place from, screen_place to);

/* Where the text first begins. */
void term_click_on(terminal *term, const char *text);

#endif
