/* Curses's own alloc_pair would take back a pair that the frame in hand is still using. */
#include "ui/term/cells.h"

#include <curses.h>
#include <limits.h>
#include <wchar.h>
#include <wctype.h>

#include "core/collision/box.h"

static int pair_count(void)
{
    return tr_min(COLOR_PAIRS, MOST_PAIRS) - 1;
}

/* Going round in order takes the pair that was defined longest ago. */
static int define_pair(colour_pairs *pairs, int fore, int back)
{
    do {
        pairs->last_defined = pairs->last_defined % pair_count() + 1;
    } while (pairs->last_used[pairs->last_defined] == pairs->frame);
    init_extended_pair(pairs->last_defined, fore, back);
    return pairs->last_defined;
}

/* Part 0 is blue, 1 green and 2 red. After 16 colours, xterm has a cube of 216, then 24 greys. */
static int part_of(int colour, int part)
{
    static const int strides[] = {1, 6, 36};
    if (COLORS > 256) {
        return colour >> (8 * part) & 0xFF;
    }
    if (colour < 16) {
        return (colour >> (2 - part) & 1) * 205;
    }
    if (colour >= 232) {
        return 8 + 10 * (colour - 232);
    }
    const int level = (colour - 16) / strides[part] % 6;
    return level == 0 ? 0 : 55 + 40 * level;
}

static int distance(int a, int b)
{
    int sum = 0;
    for (int part = 0; part < 3; part++) {
        const int difference = part_of(a, part) - part_of(b, part);
        sum += difference * difference;
    }
    return sum;
}

static int nearest_pair(int fore, int back)
{
    int nearest = 0;
    int least = INT_MAX;
    for (int pair = 1; pair <= pair_count(); pair++) {
        int its_fore = 0;
        int its_back = 0;
        extended_pair_content(pair, &its_fore, &its_back);
        const int apart = distance(fore, its_fore) + distance(back, its_back);
        if (apart < least) {
            nearest = pair;
            least = apart;
        }
    }
    return nearest;
}

static short pair_for(colour_pairs *pairs, int32_t fore, int32_t back)
{
    int pair = find_pair(fore, back);
    if (pair <= 0 && pairs->taken >= pair_count()) {
        return (short)nearest_pair(fore, back);
    }
    if (pair <= 0) {
        pair = define_pair(pairs, fore, back);
    }
    if (pairs->last_used[pair] != pairs->frame) {
        pairs->last_used[pair] = pairs->frame;
        pairs->taken++;
    }
    return (short)pair;
}

/* Even with direct colour, the lowest numbers name the terminal's own colours. */
static int32_t curses_colour(const colour_pairs *pairs, int32_t colour)
{
    return pairs->colours == DIRECT_COLOURS && colour < 256 ? colour + 0x010100 : colour;
}

static bool looks_blank(const terminal_cell *cell)
{
    return cell->fore == cell->back ? wcwidth(cell->text[0]) == 1
                                    : wcscmp(cell->text, L" ") == 0 && !cell->reverse;
}

/*
 * All that looks blank on one background is made alike, so that curses does not send it again. With
 * no pair of one colour twice, 8 colours need 56 pairs, of the 63 that such terminals have.
 */
static cchar_t curses_cell(colour_pairs *pairs, terminal_cell cell)
{
    short pair = 0;
    if (pairs->colours > 0) {
        if (looks_blank(&cell)) {
            const int32_t fore = cell.back == COLOR_WHITE ? COLOR_BLACK : COLOR_WHITE;
            cell = (terminal_cell){L" ", fore, cell.back, false, false};
        }
        pair = pair_for(pairs, curses_colour(pairs, cell.fore), curses_colour(pairs, cell.back));
    }
    cchar_t converted;
    setcchar(&converted, cell.text, (cell.bold ? A_BOLD : 0) | (cell.reverse ? A_REVERSE : 0), pair,
             NULL);
    return converted;
}

static bool are_alike(const terminal_cell *a, const terminal_cell *b)
{
    return a->fore == b->fore && a->back == b->back && a->bold == b->bold &&
           a->reverse == b->reverse && wcscmp(a->text, b->text) == 0;
}

static void put_row(colour_pairs *pairs, int y, const terminal_cell *cells, int width)
{
    cchar_t row[LONGEST_SIDE];
    int count = 0;
    for (int x = 0; x < width; x++) {
        if (cells[x].text[0] != 0) {
            const bool repeats = x > 0 && are_alike(&cells[x], &cells[x - 1]);
            row[count] = repeats ? row[count - 1] : curses_cell(pairs, cells[x]);
            count++;
        }
    }
    mvadd_wchnstr(y, 0, row, count);
}

/* Where pairs run short, a picture can bear the nearest colours better than words can. */
static void take_pairs_for_words(colour_pairs *pairs, const terminal_cell *cells, int count)
{
    for (int i = 0; i < count; i++) {
        if (iswalnum((wint_t)cells[i].text[0])) {
            curses_cell(pairs, cells[i]);
        }
    }
}

void put_cells(colour_pairs *pairs, const terminal_cell *cells, int width, int height)
{
    pairs->frame++;
    pairs->taken = 0;
    if (pairs->colours > 0 && pair_count() < width * height) {
        take_pairs_for_words(pairs, cells, width * height);
    }
    for (int y = 0; y < height; y++) {
        put_row(pairs, y, &cells[(ptrdiff_t)y * width], tr_min(width, LONGEST_SIDE));
    }
}
