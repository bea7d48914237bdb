/* What a terminal would show for the bytes that it is sent. Tests use terminal.h instead. */
#ifndef TESTS_SUPPORT_EMULATOR_H
#define TESTS_SUPPORT_EMULATOR_H

#include <vterm.h>

#include "base/text.h"
#include "support/terminal.h"

typedef struct {
    VTerm *vterm;
    int columns, rows;
    bool cursor_shown, on_alternate_screen, reports_mouse;
    tr_text received;
    size_t interpreted; /* how much of that */
    tr_text text;
    bool text_is_stale;
} emulator;

/* It must not be moved afterwards. */
void emulator_open(emulator *self, int columns, int rows);
void emulator_close(emulator *self);

void emulator_receive(emulator *self, tr_slice bytes);
void emulator_resize(emulator *self, int columns, int rows);

screen_cell emulator_cell(const emulator *self, int column, int row);
screen_place emulator_cursor(const emulator *self);
const char *emulator_text(emulator *self);
bool emulator_brackets_pastes(const emulator *self);

#endif
