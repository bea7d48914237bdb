/* Colour pairs and wide characters. Curses works out what has changed, and sends only that. */
#include "ui/base/display.h"

#include <curses.h>
#include <langinfo.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A larger window is left blank beyond this, rather than cost gigabytes. */
    LONGEST_SIDE = 1000,
    /* The foreground of bare floor may as well be one with a short escape sequence. */
    INK_UNSEEN = INK_KEEP,
};

static abilities can;
static palette scheme_in_use;
static short pair_of[256][256]; /* by foreground and background; 0 until first used */
static short pair_count;

static glyph_set find_glyph_set(bool ascii)
{
    const char *name = termname();
    const bool old_hardware = strncmp(name, "vt", 2) == 0 && strncmp(name, "vte", 3) != 0;
    if (ascii || old_hardware || strcmp(nl_langinfo(CODESET), "UTF-8") != 0) {
        return GLYPHS_ASCII;
    }
    return strncmp(name, "linux", 5) == 0 ? GLYPHS_CONSOLE : GLYPHS_ALL;
}

void display_open(bool ascii)
{
    const char *no_colour = getenv("NO_COLOR");
    can.glyphs = find_glyph_set(ascii);
    if ((no_colour == NULL || no_colour[0] == '\0') && has_colors() && start_color() == OK) {
        use_default_colors(); /* or curses would end each frame by asking for white on black */
        /* With more than 256, a colour's number is its red, green and blue. */
        can.colours = COLORS == 256 ? 256 : COLORS >= 8 ? 8 : 0;
    }
}

void display_begin_frame(void)
{
    canvas_begin(tr_min(COLS, LONGEST_SIDE), tr_min(LINES, LONGEST_SIDE), can);
}

static short pair_for(style look)
{
    if (can.colours == 0) {
        return 0;
    }
    const bool of_256 = can.colours == 256;
    const uint8_t back = colour_number(scheme_in_use, look.back, of_256);
    const uint8_t fore = look.fore == INK_UNSEEN ? COLOR_WHITE
                         : look.fore == INK_CONTRAST
                             ? contrasting_number(scheme_in_use, look.back, of_256)
                             : colour_number(scheme_in_use, look.fore, of_256);
    short *pair = &pair_of[fore][back];
    if (*pair == 0 && pair_count < tr_min(COLOR_PAIRS - 1, SHRT_MAX)) {
        *pair = ++pair_count;
        init_pair(*pair, fore, back);
    }
    return *pair;
}

static attr_t attributes_for(style look)
{
    const bool on_block =
        look.back != INK_BACKGROUND && look.back != INK_FLOOR && look.back != INK_RAISED;
    return (look.bold ? A_BOLD : A_NORMAL) | (can.colours == 0 && on_block ? A_REVERSE : A_NORMAL);
}

static bool is_block(uint32_t glyph)
{
    return glyph >= L'▀' && glyph <= L'▟';
}

/* Of 8 colours, two inks may come to the same one, as a shell and a wall do. */
static bool would_vanish(shown_cell cell)
{
    return can.colours == 8 && cell.glyph != ' ' && !is_block(cell.glyph) &&
           colour_number(scheme_in_use, cell.look.fore, false) ==
               colour_number(scheme_in_use, cell.look.back, false);
}

/* Of 8 colours, plain blue and red are too dark to read on black. Blocks must match backgrounds. */
static bool needs_brightening(shown_cell cell)
{
    if (can.colours != 8 || is_block(cell.glyph)) {
        return false;
    }
    const uint8_t fore = colour_number(scheme_in_use, cell.look.fore, false);
    return (fore == COLOR_BLUE || fore == COLOR_RED) &&
           colour_number(scheme_in_use, cell.look.back, false) == COLOR_BLACK;
}

static bool same_style(style a, style b)
{
    return a.fore == b.fore && a.back == b.back && a.bold == b.bold;
}

static void show_row(int y)
{
    style look = {INK_TEXT, INK_KEEP, false};
    attr_t attributes = A_NORMAL;
    short pair = 0;
    for (int x = 0; x < canvas_area().width; x++) {
        shown_cell cell = canvas_cell(x, y);
        if (cell.glyph == 0) {
            continue;
        }
        /* All blanks of one colour must be alike, or curses would send them again. */
        if (cell.glyph == ' ') {
            const bool on_page = cell.look.back == INK_BACKGROUND;
            const ink fore = cell.look.back == INK_FLOOR ? INK_UNSEEN : INK_CONTRAST;
            cell.look = (style){on_page ? INK_TEXT : fore, cell.look.back, false};
        }
        cell.look.fore = would_vanish(cell) ? INK_CONTRAST : cell.look.fore;
        cell.look.bold = cell.look.bold || needs_brightening(cell);
        if (!same_style(cell.look, look)) {
            look = cell.look;
            attributes = attributes_for(look);
            pair = pair_for(look);
        }
        const wchar_t text[] = {(wchar_t)cell.glyph, 0};
        cchar_t character;
        setcchar(&character, text, attributes, pair, NULL);
        mvadd_wch(y, x, &character);
    }
}

/* Whether some row's characters have just moved up or down by one. */
static bool has_moved_a_row(void)
{
    static uint64_t hashes[LONGEST_SIDE];
    uint64_t old_above = 0;
    bool moved = false;
    for (int y = 0; y < canvas_area().height; y++) {
        const uint64_t old = hashes[y];
        hashes[y] = 0;
        for (int x = 0; x < canvas_area().width; x++) {
            hashes[y] = hashes[y] * 31 + canvas_cell(x, y).glyph;
        }
        moved = moved || (y > 0 && hashes[y] != old && hashes[y - 1] != old_above &&
                          (hashes[y] == old_above || hashes[y - 1] == old));
        old_above = old;
    }
    return moved;
}

/*
 * Curses matches rows by their characters alone, and scrolls those that seem to have moved. Floor
 * and walls differ only in colour, so it would scroll half the arena and then paint it back. It
 * cannot be told not to, but it sees no movement if alternate rows are sent separately.
 */
void display_show_frame(palette scheme)
{
    scheme_in_use = scheme;
    const int passes = has_moved_a_row() ? 2 : 1;
    for (int pass = 0; pass < passes; pass++) {
        for (int y = pass; y < canvas_area().height; y += passes) {
            show_row(y);
        }
        move(resting_cursor().y, resting_cursor().x);
        refresh();
    }
}
