/* From the canvas's inks to the terminal's colours. */
#include "ui/term/display.h"

#include <stdlib.h>

#include "system/os/language.h"
#include "ui/term/terminal.h"

static abilities can;

void display_open(bool ascii)
{
    can = (abilities){ascii ? GLYPHS_ASCII : terminal_glyphs(), tr_min(terminal_colours(), 256)};
    if (can.glyphs == GLYPHS_ASCII) {
        drop_accents();
    }
}

void display_close(void)
{
    canvas_free();
}

void display_begin_frame(void)
{
    const window_size size = terminal_size();
    canvas_begin(size.columns, size.rows, can);
}

static int32_t number_for(palette scheme, ink colour, ink background)
{
    const bool of_256 = can.colours == 256;
    const bool direct = terminal_colours() == DIRECT_COLOURS;
    if (colour == INK_CONTRAST) {
        const uint8_t number = contrasting_number(scheme, background, of_256);
        return !direct ? number : number == WHITE_OF_256 ? 0xFFFFFF : 0;
    }
    return direct ? colour_rgb(scheme, colour) : colour_number(scheme, colour, of_256);
}

static bool is_block(uint32_t glyph)
{
    return glyph >= L'▀' && glyph <= L'▟';
}

static terminal_cell finished(palette scheme, shown_cell cell)
{
    const style look = cell.look;
    terminal_cell shown = {
        {(wchar_t)cell.glyph}, NO_COLOUR, NO_COLOUR, look.bold && cell.glyph != ' ', false};
    if (can.colours == 0) {
        shown.reverse =
            look.back != INK_BACKGROUND && look.back != INK_FLOOR && look.back != INK_RAISED;
        return shown;
    }
    shown.back = number_for(scheme, look.back, look.back);
    shown.fore = cell.glyph == ' ' ? shown.back : number_for(scheme, look.fore, look.back);
    /* Blocks must keep their colours, to match the backgrounds beside them. */
    if (can.colours == 8 && !is_block(cell.glyph)) {
        /* Two inks may come to the same colour, as a shell and a wall do. */
        if (shown.fore == shown.back) {
            shown.fore = number_for(scheme, INK_CONTRAST, look.back);
        }
        shown.bold = shown.bold || is_dim_on_black(shown.fore, shown.back);
    }
    return shown;
}

void display_show_frame(palette scheme)
{
    const rect area = canvas_area();
    const int count = area.width * area.height;
    terminal_cell *cells = count > 0 ? calloc((size_t)count, sizeof *cells) : NULL;
    if (cells == NULL) {
        return;
    }
    for (int at = 0; at < count; at++) {
        cells[at] = finished(scheme, canvas_cell(at % area.width, at / area.width));
    }
    terminal_show(cells, area.width, area.height, resting_cursor().x, resting_cursor().y);
    free(cells);
}
