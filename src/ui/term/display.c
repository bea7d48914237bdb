/*
 * A terminal's cell has one character and two colours, so its eight pixels become one of these:
 *
 *     blocks     ▄ ▚ ▂    where they are of two colours or more
 *     a texture  ┬ ·      where they are all of one material that has one
 *     a sign     # X ~    where the terminal has no blocks, or too few colours
 *     braille    ⠢ ⠄      for dots on a plain cell; or else . : '
 *
 * Text goes over any of them. Last, inks become the terminal's numbers for colours.
 */
#include "ui/term/display.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "ui/term/terminal.h"

enum {
    BRAILLE = 0x2800,
    MIDDLE = CELL_PIXELS / 2,
    UPPER_PIXELS = (1 << MIDDLE) - 1,
};

/* What a cell's pixels come to. */
typedef struct {
    uint32_t glyph;
    style look;
    ink ground;      /* what text is written on */
    bool takes_dots; /* they would hide nothing that matters */
} picture;

static picture flat(ink colour)
{
    return (picture){' ', {colour, colour, false}, colour, true};
}

static uint32_t from_pattern(const wchar_t *pattern, const cell_contents *cell)
{
    const size_t length = wcslen(pattern);
    return (uint32_t)pattern[(cell->column + cell->row * (length / 2)) % length];
}

static picture as_sign(const cell_contents *cell, abilities can)
{
    const pixel middle = cell->pixels[MIDDLE];
    const material_look *kind = &material_looks[middle.kind];
    if (kind->sign == NULL) {
        return flat(middle.colour);
    }
    const bool is_ground = kind->height == HEIGHT_GROUND;
    const bool is_page = kind->behind == INK_BACKGROUND;
    style look = {middle.colour, INK_FLOOR, kind->is_bold};
    if (kind->is_reversed) {
        look = on(middle.colour);
    } else if (is_ground) {
        look = (style){unshaded(middle.colour), has_shades(can) ? middle.colour : INK_FLOOR, false};
    } else if (is_page || (kind->behind != 0 && has_shades(can))) {
        look.back = kind->behind;
    }
    return (picture){from_pattern(kind->sign, cell), look, look.back, is_ground};
}

static picture as_texture(const cell_contents *cell)
{
    const pixel middle = cell->pixels[MIDDLE];
    const material_look *kind = &material_looks[middle.kind];
    const bool is_ground = kind->height == HEIGHT_GROUND;
    /* Marked ground is faint, so its texture has the full colour. */
    const ink fore = is_ground           ? unshaded(middle.colour)
                     : kind->is_reversed ? INK_CONTRAST
                                         : INK_FLOOR;
    return (picture){
        from_pattern(kind->texture, cell), {fore, middle.colour, false}, middle.colour, is_ground};
}

/* With few colours or none, the characters do the shading. */
static picture lit_by_ramp(ink colour, abilities can)
{
    const wchar_t *ramp = can.glyphs == GLYPHS_ASCII ? L"@#%*+=-:" : L"██▓▓▒▒░░";
    return (picture){(uint32_t)ramp[tr_min(sixteenths_of(colour) * 2 / 3, 7)],
                     {unshaded(colour), INK_BACKGROUND, false},
                     INK_BACKGROUND,
                     false};
}

/* Among 256 colours there are many greys but few dark hues, so a hue is dimmed by stippling it. */
static bool is_stippled(pixel one, abilities can)
{
    return one.kind == MATERIAL_LIT_WALL && can.colours == 256 && !is_grey(one.colour);
}

static picture lit_by_stipple(ink colour)
{
    const int level = tr_min(sixteenths_of(colour), 11);
    return (picture){(uint32_t)L"░▒▓" [level / 4],
                     { faded(INK_LINE, 6 + 3 * (level % 4)), unshaded(colour), false },
                     colour,
                     false};
}

/* A bit for each pixel of that colour. */
static unsigned pixels_in(const ink colours[CELL_PIXELS], ink colour)
{
    unsigned bits = 0;
    for (unsigned i = 0; i < CELL_PIXELS; i++) {
        bits |= colours[i] == colour ? 1U << i : 0;
    }
    return bits;
}

static int count_of(unsigned bits)
{
    int count = 0;
    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

/* The block whose foreground is those pixels, of which the last, at the lower right, is one. */
static uint32_t block_for(unsigned bits)
{
    /* A level edge can be drawn to an eighth of a row. */
    const int count = count_of(bits);
    if (bits == (0xFFU << (CELL_PIXELS - count) & 0xFF)) {
        return L'█' - (uint32_t)(CELL_PIXELS - count);
    }
    const unsigned other_quarters = (bits >> 2 & 3) | (bits >> 4 & 4);
    return (uint32_t)L"▗▚▐▜▄▙▟█"[other_quarters];
}

static material_height height_at(const cell_contents *cell, int index)
{
    return material_looks[cell->pixels[index].kind].height;
}

/* The highest thing keeps its shape, and the commonest other colour fills the rest. */
static picture as_blocks(const cell_contents *cell, abilities can)
{
    ink colours[CELL_PIXELS];
    for (int i = 0; i < CELL_PIXELS; i++) {
        const pixel one = cell->pixels[i];
        colours[i] = is_shown_as_sign((material)one.kind, can) ? INK_FLOOR
                     : is_stippled(one, can)                   ? unshaded(one.colour)
                                                               : one.colour;
    }
    int counts[CELL_PIXELS];
    int top = 0;
    int top_rank = 0;
    for (int i = 0; i < CELL_PIXELS; i++) {
        counts[i] = count_of(pixels_in(colours, colours[i]));
        const int rank = CELL_PIXELS * (int)height_at(cell, i) + counts[i];
        top = rank > top_rank ? i : top;
        top_rank = tr_max(rank, top_rank);
    }
    int rest = top;
    for (int i = 0; i < CELL_PIXELS; i++) {
        const bool ties_lower =
            counts[i] == counts[rest] &&
            (height_at(cell, i) < height_at(cell, rest) || cell->pixels[i].kind == MATERIAL_FLOOR);
        if (colours[i] != colours[top] && (rest == top || counts[i] > counts[rest] || ties_lower)) {
            rest = i;
        }
    }
    if (rest == top) {
        return flat(colours[top]);
    }
    /* A third colour loses its shade, but leaves no hole: a cannon stays on its tank. */
    unsigned shape = pixels_in(colours, colours[top]);
    for (int i = 0; i < CELL_PIXELS; i++) {
        shape |=
            colours[i] != colours[rest] && height_at(cell, i) > height_at(cell, rest) ? 1U << i : 0;
    }
    /* Fonts' upper blocks often stop short of the cell's top. A background never does. */
    const bool is_low = shape >> (CELL_PIXELS - 1) != 0;
    const uint32_t glyph = block_for(is_low ? shape : ~shape & 0xFF);
    const bool hangs = glyph == L'▜';
    const bool top_is_fore = is_low != hangs;
    /* A line of dots would drag a shadow out to the whole of each cell that it crosses. */
    const bool top_is_ground =
        cell->pixels[top].kind != MATERIAL_DEBRIS &&
        (counts[top] >= counts[rest] || cell->pixels[rest].kind == MATERIAL_DEBRIS);
    return (picture){hangs ? L'▖' : glyph,
                     {colours[top_is_fore ? top : rest], colours[top_is_fore ? rest : top], false},
                     colours[top_is_ground ? top : rest],
                     height_at(cell, top) == HEIGHT_GROUND};
}

static picture picture_of(const cell_contents *cell, abilities can)
{
    const pixel middle = cell->pixels[MIDDLE];
    const material kind = (material)middle.kind;
    bool is_one_kind = true;
    bool is_one_colour = true;
    for (int i = 0; i < CELL_PIXELS; i++) {
        is_one_kind &= cell->pixels[i].kind == middle.kind;
        is_one_colour &= cell->pixels[i].colour == middle.colour;
    }
    if (kind == MATERIAL_LIT_WALL && is_shown_as_sign(kind, can)) {
        return lit_by_ramp(middle.colour, can);
    }
    if (!is_one_kind && has_blocks(can)) {
        return as_blocks(cell, can);
    }
    if (is_shown_as_sign(kind, can)) {
        return as_sign(cell, can);
    }
    if (is_stippled(middle, can)) {
        return lit_by_stipple(middle.colour);
    }
    if (material_looks[kind].texture != NULL && is_one_colour) {
        return as_texture(cell);
    }
    return is_one_colour ? flat(middle.colour) : as_blocks(cell, can);
}

static uint32_t glyph_for_dots(const overlay *over, abilities can)
{
    static const uint8_t braille_bits[CELL_PIXELS] = {1, 8, 2, 16, 4, 32, 64, 128};
    if (can.glyphs == GLYPHS_ALL) {
        uint32_t glyph = BRAILLE;
        for (int i = 0; i < CELL_PIXELS; i++) {
            glyph |= (over->dots >> i & 1) != 0 ? braille_bits[i] : 0U;
        }
        return glyph;
    }
    if (over->dotting == DOTS_RUBBLE || over->dotting == DOTS_DIAL) {
        return available_glyph(over->dotting == DOTS_RUBBLE ? ',' : L'·', can.glyphs);
    }
    const bool high = (over->dots & UPPER_PIXELS) != 0;
    const bool low = over->dots > UPPER_PIXELS;
    return high && low ? ':' : high ? '\'' : '.';
}

/* ' ' where there is no text, or no such cell. */
static uint32_t character_at(int x, int y)
{
    const overlay *over = holds(canvas_area(), x, y) ? canvas_contents(x, y).over : NULL;
    return over != NULL ? over->text[0] : ' ';
}

static bool is_block(uint32_t glyph)
{
    return glyph >= L'▀' && glyph <= L'▟';
}

/* Dots cost a cell its second colour, and faint ones are not worth a notch in a shadow. */
static bool shows_dots(const picture *under, const overlay *over)
{
    return under->takes_dots && !(over->dotting == DOTS_FAINT && is_block(under->glyph));
}

shown_cell canvas_cell(int x, int y)
{
    const abilities can = canvas_abilities();
    const cell_contents cell = canvas_contents(x, y);
    const picture under = picture_of(&cell, can);
    const overlay *over = cell.over;
    const bool is_gun = cell.pixels[MIDDLE].kind == MATERIAL_GUN;
    if (over == NULL || (over->dots != 0 && (is_gun || !shows_dots(&under, over)))) {
        return (shown_cell){.glyph = available_glyph(under.glyph, can.glyphs), .look = under.look};
    }
    shown_cell shown = {.glyph = over->text[0], .look = {over->fore, under.ground, over->bold}};
    if (over->dots != 0) {
        shown.glyph = glyph_for_dots(over, can);
    } else if (shown.glyph == 0
                   ? character_width(character_at(x - 1, y)) != 2
                   : character_width(shown.glyph) == 2 && character_at(x + 1, y) != 0) {
        /* The other half of a wide character has been drawn over. */
        shown.glyph = ' ';
    } else {
        memcpy(shown.marks, &over->text[1], sizeof shown.marks);
    }
    return shown;
}

static terminal_cell in_colours(shown_cell cell, palette scheme, int colours)
{
    const style look = cell.look;
    const bool is_blank = cell.glyph == ' ';
    terminal_cell shown = {
        {(wchar_t)cell.glyph}, NO_COLOUR, NO_COLOUR, look.bold && !is_blank, false};
    for (int i = 0; i < TR_COUNT_OF(cell.marks); i++) {
        shown.text[i + 1] = (wchar_t)cell.marks[i];
    }
    if (colours == 0) {
        shown.reverse =
            look.back != INK_BACKGROUND && look.back != INK_FLOOR && look.back != INK_RAISED;
        return shown;
    }
    shown.back = colour_number(scheme, look.back, colours);
    shown.fore = is_blank                    ? shown.back
                 : look.fore == INK_CONTRAST ? contrasting_number(scheme, look.back, colours)
                                             : colour_number(scheme, look.fore, colours);
    /* Blocks must keep their colours, to match the backgrounds beside them. */
    if (colours == 8 && !is_blank && !is_block(cell.glyph)) {
        /* Two inks may come to the same colour, as a shell and a wall do. */
        if (shown.fore == shown.back) {
            shown.fore = contrasting_number(scheme, look.back, colours);
        }
        shown.bold = shown.bold || is_dim_on_black(shown.fore, shown.back);
    }
    return shown;
}

void display_begin_frame(void)
{
    const window_size size = terminal_size();
    canvas_begin(size.columns, size.rows, (abilities){terminal_glyphs(), terminal_colours()});
}

void display_show_frame(palette scheme)
{
    const rect area = canvas_area();
    const int count = area.width * area.height;
    terminal_cell *cells = count > 0 ? malloc((size_t)count * sizeof *cells) : NULL;
    if (cells == NULL) {
        return;
    }
    const int colours = canvas_abilities().colours;
    for (int y = 0; y < area.height; y++) {
        ink run = INK_KEEP; /* which no cell has */
        for (int x = 0; x < area.width; x++) {
            const shown_cell cell = canvas_cell(x, y);
            terminal_cell *shown = &cells[y * area.width + x];
            /* Most of a frame is runs of blanks, whose colour need be looked up only once. */
            const bool is_blank = cell.glyph == ' ' && cell.marks[0] == 0;
            *shown =
                is_blank && cell.look.back == run ? shown[-1] : in_colours(cell, scheme, colours);
            run = is_blank ? cell.look.back : INK_KEEP;
        }
    }
    terminal_show(cells, area.width, area.height, resting_cursor().x, resting_cursor().y);
    free(cells);
}
