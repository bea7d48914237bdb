/* libvterm, and ways around its quirks. */
#include "support/emulator.h"

#include <stdio.h>

#include "base/escape.h"
#include "ui/term/controls.h"

static int note_property(VTermProp property, VTermValue *value, void *subject)
{
    emulator *self = subject;
    if (property == VTERM_PROP_CURSORVISIBLE) {
        self->cursor_shown = value->boolean != 0;
    } else if (property == VTERM_PROP_ALTSCREEN) {
        self->on_alternate_screen = value->boolean != 0;
    } else if (property == VTERM_PROP_MOUSE) {
        self->reports_mouse = value->number != VTERM_PROP_MOUSE_NONE;
    }
    return 1;
}

void emulator_open(emulator *self, int columns, int rows)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    *self = (emulator){.vterm = vterm_new(rows, columns),
                       .columns = columns,
                       .rows = rows,
                       .cursor_shown = true,
                       .text_is_stale = true};
    vterm_set_utf8(self->vterm, 1);
    VTermScreen *screen = vterm_obtain_screen(self->vterm);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_set_callbacks(screen, &callbacks, self);
    vterm_screen_reset(screen, 1);
}

void emulator_close(emulator *self)
{
    vterm_free(self->vterm);
    tr_text_free(&self->received);
    tr_text_free(&self->text);
}

/* libvterm can garble a character that comes in two pieces, so the first is held back. */
static size_t whole_characters(tr_slice bytes)
{
    for (size_t have = 1; have < 4 && have <= bytes.length; have++) {
        const unsigned char byte = (unsigned char)bytes.start[bytes.length - have];
        if (byte < 0x80 || byte >= 0xC0) {
            const size_t need = byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : byte >= 0xC0 ? 2 : 1;
            return bytes.length - (have < need ? have : 0);
        }
    }
    return bytes.length;
}

void emulator_receive(emulator *self, tr_slice bytes)
{
    tr_text_add_slice(&self->received, bytes);
    const size_t end = whole_characters(tr_text_slice(&self->received));
    vterm_input_write(self->vterm, self->received.bytes + self->interpreted,
                      end - self->interpreted);
    self->interpreted = end;
    self->text_is_stale = true;
}

void emulator_resize(emulator *self, int columns, int rows)
{
    vterm_set_size(self->vterm, rows, columns);
    /* libvterm keeps the old margins and cursor, and crashes if they are now off the screen. */
    const screen_place cursor = emulator_cursor(self);
    char reset[40];
    const int length =
        snprintf(reset, sizeof reset, "\033[r\033[%d;%dH", cursor.row + 1, cursor.column + 1);
    vterm_input_write(self->vterm, reset, (size_t)length);
    self->columns = columns;
    self->rows = rows;
    self->text_is_stale = true;
}

static int number_of(const VTermColor *colour)
{
    if ((colour->type & VTERM_COLOR_DEFAULT_MASK) != 0) {
        return DEFAULT_COLOUR;
    }
    return VTERM_COLOR_IS_INDEXED(colour)
               ? colour->indexed.idx
               : DIRECT_COLOUR +
                     (colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue);
}

screen_cell emulator_cell(const emulator *self, int column, int row)
{
    VTermScreenCell cell = {0};
    assert_true(
        vterm_screen_get_cell(vterm_obtain_screen(self->vterm), (VTermPos){row, column}, &cell));
    const uint32_t first = cell.chars[0];
    const uint32_t character = first == UINT32_MAX ? 0 : first == 0 ? ' ' : first;
    return (screen_cell){character,           number_of(&cell.fg),
                         number_of(&cell.bg), cell.attrs.bold,
                         cell.attrs.reverse,  first != 0 && character != 0 ? cell.chars[1] : 0};
}

screen_place emulator_cursor(const emulator *self)
{
    VTermPos place;
    vterm_state_get_cursorpos(vterm_obtain_state(self->vterm), &place);
    return (screen_place){place.col, place.row};
}

const char *emulator_text(emulator *self)
{
    if (self->text_is_stale) {
        tr_text_clear(&self->text);
        for (int row = 0; row < self->rows; row++) {
            for (int column = 0; column < self->columns; column++) {
                const key_code character = (key_code)emulator_cell(self, column, row).character;
                char bytes[4];
                const size_t length =
                    character != 0 ? tr_encode_character((uint32_t)character, bytes) : 0;
                tr_text_add_slice(&self->text, (tr_slice){bytes, length});
            }
            tr_text_add(&self->text, "\n");
        }
        self->text_is_stale = false;
    }
    return tr_text_string(&self->text);
}

/* libvterm keeps this mode to itself, but brackets a paste only while it is on. */
bool emulator_brackets_pastes(const emulator *self)
{
    char reply[64];
    while (vterm_output_read(self->vterm, reply, sizeof reply) > 0) {
    }
    vterm_keyboard_start_paste(self->vterm);
    return vterm_output_read(self->vterm, reply, sizeof reply) > 0;
}
