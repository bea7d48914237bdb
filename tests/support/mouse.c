/* Mouse reports, as xterm sends them in its mode 1006. */
#include "support/mouse.h"

#include <stdio.h>

enum {
    LEFT_BUTTON = 0,
    DRAGGING = 32,
    POINTING = 35,
};

static void send_report(terminal *term, int buttons, screen_place place, char last)
{
    char bytes[48];
    snprintf(bytes, sizeof bytes, "\033[<%d;%d;%d%c", buttons, place.column + 1, place.row + 1,
             last);
    term_press(term, bytes);
}

void term_click(terminal *term, screen_place place)
{
    send_report(term, LEFT_BUTTON, place, 'M');
    send_report(term, LEFT_BUTTON, place, 'm');
}

void term_point(terminal *term, screen_place place)
{
    send_report(term, POINTING, place, 'M');
}

void term_drag(terminal *term, screen_place from, screen_place to)
{
    send_report(term, LEFT_BUTTON, from, 'M');
    send_report(term, DRAGGING, to, 'M');
    send_report(term, LEFT_BUTTON, to, 'm');
}

void term_click_on(terminal *term, const char *text)
{
    term_settle(term);
    term_click(term, term_find(term, text));
}
