/*
 * Sending the cells that have changed. Curses could, but it goes row by row, and a change of
 * colour costs as much as twenty characters: a tank's step is half as long sent colour by colour.
 */
#include "ui/term/display.h"

#include <stdlib.h>

#include "system/os/charset.h"
#include "system/os/language.h"
#include "ui/term/pen.h"
#include "ui/term/terminal.h"
#include "ui/term/terminal_type.h"

enum {
    /* A larger window is left blank beyond this, rather than cost gigabytes. */
    LONGEST_SIDE = 1000,
    /* More changes than this go in reading order, which takes less time to work out. */
    MOST_SORTED = 400,
    /* Writing this many unchanged cells again is shorter than moving over them. */
    LONGEST_OVERWRITE = 3,
};

/* The right half of a wide character has glyph 0. */
typedef struct {
    uint32_t glyph;
    pen look;
} screen_cell;

static abilities can;
static palette scheme_in_use;
static screen_cell *wanted, *sent;
static int width, height;

static glyph_set find_glyph_set(bool ascii)
{
    if (ascii || this_terminal()->family == FAMILY_HARDWARE || !charset_is_utf8()) {
        return GLYPHS_ASCII;
    }
    return this_terminal()->family == FAMILY_LINUX_CONSOLE ? GLYPHS_CONSOLE : GLYPHS_ALL;
}

void display_open(bool ascii)
{
    const char *no_colour = getenv("NO_COLOR");
    const int count = no_colour == NULL || no_colour[0] == '\0' ? this_terminal()->colour_count : 0;
    can = (abilities){find_glyph_set(ascii), count >= 256 ? 256 : count >= 8 ? 8 : 0};
    if (can.glyphs == GLYPHS_ASCII) {
        drop_accents();
    }
}

void display_close(void)
{
    free(wanted);
    wanted = sent = NULL;
    width = height = 0;
    canvas_free();
}

void display_begin_frame(void)
{
    const window_size size = terminal_size();
    canvas_begin(tr_min(size.columns, LONGEST_SIDE), tr_min(size.rows, LONGEST_SIDE), can);
}

static int32_t number_for(ink colour, ink background)
{
    const bool of_256 = can.colours == 256;
    const bool direct = this_terminal()->colour_count > 256;
    if (colour == INK_CONTRAST) {
        const uint8_t number = contrasting_number(scheme_in_use, background, of_256);
        return !direct ? number : number == WHITE_OF_256 ? 0xFFFFFF : 0x010101;
    }
    if (!direct) {
        return colour_number(scheme_in_use, colour, of_256);
    }
    /* The lowest numbers still name the terminal's own colours. */
    const int32_t rgb = colour_rgb(scheme_in_use, colour);
    return rgb < 256 ? rgb + 0x010100 : rgb;
}

static bool is_block(uint32_t glyph)
{
    return glyph >= L'▀' && glyph <= L'▟';
}

/* Blocks must keep their colours, to match the backgrounds beside them. */
static pen legible_in_8_colours(pen look, ink background)
{
    /* Two inks may come to the same colour, as a shell and a wall do. */
    if (look.fore == look.back) {
        look.fore = number_for(INK_CONTRAST, background);
    }
    look.bold = look.bold || is_dim_on_black(look.fore, look.back);
    return look;
}

static pen pen_for(shown_cell cell)
{
    const style look = cell.look;
    const bool is_blank = cell.glyph == ' ';
    if (can.colours == 0) {
        const bool on_block =
            look.back != INK_BACKGROUND && look.back != INK_FLOOR && look.back != INK_RAISED;
        return (pen){NO_COLOUR, NO_COLOUR, look.bold && !is_blank, on_block};
    }
    const int32_t back = number_for(look.back, look.back);
    if (is_blank) {
        return (pen){NO_COLOUR, back, false, false};
    }
    pen chosen = {number_for(look.fore, look.back), back, look.bold, false};
    if (look.fore == INK_CONTRAST && chosen.fore == BLACK_OF_256 && !look.bold) {
        /* The terminal's own black is five bytes shorter to name. In bold it would be grey. */
        chosen.fore = 0;
    }
    return can.colours == 8 && !is_block(cell.glyph) ? legible_in_8_colours(chosen, look.back)
                                                     : chosen;
}

static void read_canvas(void)
{
    shown_cell last = {0};
    for (int at = 0; at < width * height; at++) {
        const shown_cell cell = canvas_cell(at % width, at / width);
        const bool repeats = at > 0 && cell.glyph == last.glyph &&
                             cell.look.fore == last.look.fore && cell.look.back == last.look.back &&
                             cell.look.bold == last.look.bold;
        wanted[at] = repeats ? wanted[at - 1] : (screen_cell){cell.glyph, pen_for(cell)};
        last = cell;
    }
}

static bool are_alike(const screen_cell *a, const screen_cell *b)
{
    return a->glyph == b->glyph && a->look.fore == b->look.fore && a->look.back == b->look.back &&
           a->look.bold == b->look.bold && a->look.reverse == b->look.reverse;
}

static bool is_wide(int at)
{
    return (at + 1) % width != 0 && wanted[at + 1].glyph == 0;
}

static bool is_due(int at)
{
    return wanted[at].glyph != 0 && !are_alike(&wanted[at], &sent[at]);
}

static void mark_sent(int at, int count)
{
    for (int i = at; i < at + count; i++) {
        sent[i] = wanted[i];
    }
}

/* Terminals disagree on which characters are wide, so the cursor is not trusted after one. */
static void write_cell(int at)
{
    const bool wide = is_wide(at);
    const int end = at + (wide ? 2 : 1);
    if (end < width * height || !this_terminal()->last_cell_scrolls) {
        pen_write(wanted[at].glyph, wide || end % width == 0 ? 0 : 1);
    }
    mark_sent(at, end - at);
}

static void move_to(int at)
{
    const int column = pen_column_on(at / width);
    const int gap = at % width - column;
    bool overwrites = column >= 0 && gap > 0 && gap <= LONGEST_OVERWRITE;
    for (int i = at - gap; overwrites && i < at; i++) {
        overwrites = wanted[i].glyph >= ' ' && wanted[i].glyph < 128 && pen_suits(wanted[i].look);
    }
    for (int i = at - gap; overwrites && i < at; i++) {
        write_cell(i);
    }
    pen_move(at % width, at / width);
}

/* Erases the run of blanks that starts here, if that is shorter than writing them. */
static bool erase_blanks(int at)
{
    const int row_end = (at / width + 1) * width;
    int end = at;
    int due_end = at;
    for (; end < row_end && are_alike(&wanted[end], &wanted[at]); end++) {
        due_end = is_due(end) ? end + 1 : due_end;
    }
    const bool erased = pen_erase(due_end - at, end == row_end && width < LONGEST_SIDE);
    if (erased) {
        mark_sent(at, end - at);
    }
    return erased;
}

static void send_cell(int at)
{
    move_to(at);
    pen_take(wanted[at].look);
    if (wanted[at].glyph != ' ' || !erase_blanks(at)) {
        write_cell(at);
    }
}

/* The less that must change, the better. Text comes before blanks, which can then share its pen. */
static int merit_of(const screen_cell *cell)
{
    const pen now = pen_in_hand();
    if (cell->glyph == ' ') {
        return cell->look.back == now.back ? 3 : 0;
    }
    return 1 + (cell->look.back == now.back ? 3 : 0) + (cell->look.fore == now.fore ? 3 : 0) +
           (cell->look.bold == now.bold ? 1 : 0);
}

/* The cell whose pen to take next, or -1 if none is left. */
static int next_pen_at(const int *changes, int count)
{
    int best = -1;
    for (int i = 0; i < count; i++) {
        if (is_due(changes[i]) &&
            (best < 0 || merit_of(&wanted[changes[i]]) > merit_of(&wanted[best]))) {
            best = changes[i];
        }
    }
    return best;
}

static void send_by_colour(const int *changes, int count)
{
    for (int next = 0; (next = next_pen_at(changes, count)) >= 0;) {
        pen_take(wanted[next].look);
        for (int i = 0; i < count; i++) {
            if (is_due(changes[i]) && pen_suits(wanted[changes[i]].look)) {
                send_cell(changes[i]);
            }
        }
    }
}

static void send_changes(void)
{
    int changes[MOST_SORTED];
    int count = 0;
    int at = 0;
    for (; at < width * height && count < MOST_SORTED; at++) {
        if (is_due(at)) {
            changes[count++] = at;
        }
    }
    if (at == width * height) {
        send_by_colour(changes, count);
        return;
    }
    for (at = 0; at < width * height; at++) {
        if (is_due(at)) {
            send_cell(at);
        }
    }
}

/* False if there is no memory for a frame. */
static bool start_afresh(void)
{
    free(wanted);
    width = canvas_area().width;
    height = canvas_area().height;
    const size_t count = (size_t)width * (size_t)height;
    wanted = count > 0 ? calloc(2 * count, sizeof *wanted) : NULL;
    if (wanted == NULL) {
        return false;
    }
    sent = wanted + count;
    const int32_t back = pen_clear_screen(pen_for((shown_cell){' ', on(INK_BACKGROUND)}).back);
    for (size_t at = 0; at < count; at++) {
        sent[at] = (screen_cell){' ', {NO_COLOUR, back, false, false}};
    }
    return true;
}

void display_show_frame(palette scheme)
{
    scheme_in_use = scheme;
    const bool is_kept = !terminal_lost_picture() && wanted != NULL &&
                         width == canvas_area().width && height == canvas_area().height;
    if (is_kept || start_afresh()) {
        read_canvas();
        send_changes();
        pen_move(resting_cursor().x, resting_cursor().y);
    }
    terminal_flush();
}
