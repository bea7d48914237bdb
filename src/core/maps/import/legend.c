/* Telling the kind of a map from its cells, and each kind's meanings. */
#include "core/maps/import/legend.h"

#include <string.h>

#include "base/escape.h"

#define NON_ZERO_DIGITS "123456789"

enum {
    MINUS_ONE = TR_NUMBER_CELL - 1
};

/* The characters of each meaning. Dots and spaces are floor in every kind. */
static const struct {
    const char *wall, *floor, *start, *rival;
} conventions[] = {
    [TR_KIND_NUMBERS] = {"", "", "", ""},
    [TR_KIND_BENCHMARK] = {"@OTW", "GS", "", ""},
    [TR_KIND_RAY_CASTER] = {NON_ZERO_DIGITS "#", "0_D", "NSEWPp", ""},
    [TR_KIND_COLLECTING] = {"1", "0CE", "P", ""},
    [TR_KIND_CHASE] = {"%", "o", "P13", "G24"},
    [TR_KIND_SOKOBAN] = {"#", "$*bB-_", "@+pP", ""},
    [TR_KIND_TANK_STAGE] = {"", "%-", "", ""},
    [TR_KIND_LINE_MAZE] = {"+-|_=", "", "", ""},
    [TR_KIND_MAZE] = {"#", "_-0", "", ""},
};

typedef struct {
    int32_t all[TR_ASCII_COUNT], border[TR_ASCII_COUNT];
    int32_t cells, border_cells, long_numbers, minus_ones;
} histogram;

static bool is_on_border(const tr_block *block, int32_t column, int32_t row)
{
    return row == 0 || column == 0 || row == block->rows - 1 || column == block->columns - 1;
}

static histogram count_cells(const tr_block *block)
{
    histogram counts = {.cells = block->columns * block->rows};
    for (int32_t i = 0; i < counts.cells; i++) {
        const tr_cell cell = tr_cell_at(block, i % block->columns, i / block->columns);
        const bool on_border = is_on_border(block, i % block->columns, i / block->columns);
        counts.border_cells += on_border ? 1 : 0;
        counts.long_numbers += cell > TR_NUMBER_CELL / 2 ? 1 : 0;
        counts.minus_ones += cell == MINUS_ONE ? 1 : 0;
        if (cell < TR_ASCII_COUNT) {
            counts.all[cell]++;
            counts.border[cell] += on_border ? 1 : 0;
        }
    }
    return counts;
}

static int32_t sum(const int32_t *counts, const char *characters)
{
    int32_t total = 0;
    for (; *characters != '\0'; characters++) {
        total += counts[(int)*characters];
    }
    return total;
}

static tr_map_kind kind_of(const tr_block *block, const histogram *counts)
{
    const int32_t *all = counts->all;
    const int32_t digits = sum(all, "0" NON_ZERO_DIGITS);
    const int32_t pushers = sum(all, "@+");
    if (block->layout == TR_BENCHMARK_ROWS) {
        return TR_KIND_BENCHMARK;
    }
    if (digits + counts->long_numbers + all[' '] == counts->cells) {
        return TR_KIND_NUMBERS;
    }
    if (sum(counts->border, NON_ZERO_DIGITS) * 2 > counts->border_cells - counts->border[' '] ||
        digits * 2 > counts->cells) {
        const bool collects = all['P'] > 0 && sum(all, "CE") > 0;
        return collects ? TR_KIND_COLLECTING : TR_KIND_RAY_CASTER;
    }
    if (all['|'] > 0 && sum(all, "+-_") > 0) {
        return TR_KIND_LINE_MAZE;
    }
    if (all['%'] > 0 && sum(all, "#@") == 0) {
        return TR_KIND_CHASE;
    }
    /* In letters, P and B could be a maze's start and goal, so each box must have its goal. */
    const bool is_in_letters = sum(all, "pP") == 1 && all['b'] > 0 && all['b'] == sum(all, ".P");
    if (((pushers == 1 && sum(all, "$*") > 0) || is_in_letters) && all['#'] > 0) {
        return TR_KIND_SOKOBAN;
    }
    /* With nothing else of a tank game about it, a lone @ is a roguelike's hero. */
    const bool is_stage = all['@'] > 1 || (sum(all, "#@") > 0 && sum(all, "~%") > 0);
    return is_stage ? TR_KIND_TANK_STAGE : TR_KIND_MAZE;
}

static void define(tr_legend *legend, const char *characters, tr_meaning meaning)
{
    for (; *characters != '\0'; characters++) {
        legend->of_ascii[(int)*characters] = meaning;
    }
}

/* Defines the first of `letters` that the map has exactly once, and that has no meaning yet. */
static void define_single(tr_legend *legend, const histogram *counts, const char *letters,
                          tr_meaning meaning)
{
    for (; *letters != '\0'; letters++) {
        const int letter = (unsigned char)*letters;
        if (counts->all[letter] == 1 && legend->of_ascii[letter] == TR_MEANS_NOTHING_KNOWN) {
            legend->of_ascii[letter] = meaning;
            return;
        }
    }
}

/* Whatever makes up most of a maze's border is a wall, and single letters are start and goal. */
static void define_maze(tr_legend *legend, const histogram *counts)
{
    for (int cell = 0; cell < TR_ASCII_COUNT; cell++) {
        if (legend->of_ascii[cell] == TR_MEANS_NOTHING_KNOWN &&
            counts->border[cell] * 2 > counts->border_cells - counts->border[' ']) {
            legend->of_ascii[cell] = TR_MEANS_WALL;
        }
    }
    define_single(legend, counts, "SsAaPp@Oo", TR_MEANS_START);
    define_single(legend, counts, "GgBbEeFfTtXx", TR_MEANS_RIVAL);
}

static tr_cell empty_number(const tr_block *block, const histogram *counts)
{
    /* In a program's array, a rare -1 among zeros is only some special wall. */
    const bool is_rare = block->layout == TR_CODE_ARRAY && counts->all['0'] > 0 &&
                         counts->minus_ones * 10 < counts->cells;
    if (counts->minus_ones > 0 && !is_rare) {
        return MINUS_ONE;
    }
    /* Where digits all round enclose spaces, 0 is the number of a wall's texture. */
    const bool zero_is_wall =
        counts->border['0'] > 0 && counts->border[' '] == 0 && counts->all[' '] > counts->all['0'];
    return zero_is_wall ? ' ' : '0';
}

/* Takes the next cell that an option's list names. False at the end of the list. */
static bool take_listed(const tr_legend *legend, tr_slice *list, tr_cell *cell)
{
    while (list->length > 0) {
        if (!legend->has_long_numbers) {
            *cell = (tr_cell)tr_take_character(list);
            return true;
        }
        tr_slice word = {list->start, 0};
        while (word.length < list->length && strchr(", \t", word.start[word.length]) == NULL) {
            word.length++;
        }
        *list = tr_skip(*list, word.length > 0 ? word.length : 1);
        *cell = word.length == 1 ? (unsigned char)word.start[0] : 0;
        if (*cell != 0 || (word.length > 0 && tr_read_number_cell(word, cell))) {
            return true;
        }
    }
    return false;
}

static bool is_listed(const tr_legend *legend, const char *list, tr_cell cell)
{
    tr_slice rest = tr_slice_of(list != NULL ? list : "");
    for (tr_cell listed = 0; take_listed(legend, &rest, &listed);) {
        if (listed == cell) {
            return true;
        }
    }
    return false;
}

bool tr_find_cell_in_both_lists(const tr_block *block, const tr_legend *legend, tr_cell *cell)
{
    const tr_import_options *options = legend->options;
    tr_slice rest = tr_slice_of(options->wall != NULL ? options->wall : "");
    while (take_listed(legend, &rest, cell)) {
        /* In "1,2" and "0,3" the comma is only punctuation, unless the map has such a cell. */
        const bool may_be_punctuation = *cell == ',' || *cell == ' ';
        if (is_listed(legend, options->floor, *cell) &&
            (!may_be_punctuation || count_cells(block).all[*cell] > 0)) {
            return true;
        }
    }
    return false;
}

static tr_meaning usual_meaning(const tr_legend *legend, tr_cell cell)
{
    if (legend->kind == TR_KIND_NUMBERS) {
        return cell == legend->empty || cell == ' ' ? TR_MEANS_FLOOR : TR_MEANS_WALL;
    }
    if (cell < TR_ASCII_COUNT) {
        return legend->of_ascii[cell];
    }
    if (cell == L'·' || cell == L'░' || cell == L'⬜') {
        return TR_MEANS_FLOOR;
    }
    const bool is_line_or_block = (cell >= L'─' && cell <= L'■') || cell == L'⬛';
    return is_line_or_block ? TR_MEANS_WALL : TR_MEANS_NOTHING_KNOWN;
}

tr_meaning tr_meaning_of(const tr_legend *legend, tr_cell cell)
{
    const tr_import_options *options = legend->options;
    const tr_meaning usual = usual_meaning(legend, cell);
    if (is_listed(legend, options->wall, cell)) {
        return tr_means_wall(usual) ? usual : TR_MEANS_WALL;
    }
    if (is_listed(legend, options->floor, cell)) {
        return TR_MEANS_FLOOR;
    }
    if ((options->wall == NULL) == (options->floor == NULL)) {
        return usual;
    }
    /* One list alone leaves whatever is in doubt to the other. */
    if (options->wall != NULL) {
        const bool lists_all = legend->is_swapped || legend->kind == TR_KIND_NUMBERS;
        const bool is_floor = tr_means_wall(usual) ? lists_all : usual == TR_MEANS_NOTHING_KNOWN;
        return is_floor ? TR_MEANS_FLOOR : usual;
    }
    const bool is_wall =
        usual == TR_MEANS_FLOOR ? legend->is_swapped : usual == TR_MEANS_NOTHING_KNOWN;
    return is_wall ? TR_MEANS_WALL : usual;
}

static void count_meanings(tr_legend *legend, const tr_block *block)
{
    legend->walls = legend->floor = legend->unknown = 0;
    legend->is_enclosed = legend->is_open_all_round = true;
    for (int32_t row = 0; row < block->rows; row++) {
        for (int32_t column = 0; column < block->columns; column++) {
            const tr_meaning meaning = tr_meaning_of(legend, tr_cell_at(block, column, row));
            if (tr_means_wall(meaning)) {
                legend->walls++;
                legend->is_open_all_round =
                    legend->is_open_all_round && !is_on_border(block, column, row);
                continue;
            }
            legend->unknown += meaning == TR_MEANS_NOTHING_KNOWN ? 1 : 0;
            legend->floor += meaning == TR_MEANS_NOTHING_KNOWN ? 0 : 1;
            legend->is_enclosed = legend->is_enclosed && !is_on_border(block, column, row);
        }
    }
}

tr_legend tr_make_legend(const tr_block *block, const tr_import_options *options)
{
    const histogram counts = count_cells(block);
    tr_legend legend = {.kind = kind_of(block, &counts),
                        .options = options,
                        .empty = empty_number(block, &counts),
                        .has_long_numbers = counts.long_numbers > 0};
    define(&legend, ". ", TR_MEANS_FLOOR);
    define(&legend, conventions[legend.kind].wall, TR_MEANS_WALL);
    define(&legend, conventions[legend.kind].floor, TR_MEANS_FLOOR);
    define(&legend, conventions[legend.kind].start, TR_MEANS_START);
    define(&legend, conventions[legend.kind].rival, TR_MEANS_RIVAL);
    if (legend.kind == TR_KIND_TANK_STAGE) {
        define(&legend, "#", TR_MEANS_BRICK);
        define(&legend, "@", TR_MEANS_STEEL);
        define(&legend, "~", TR_MEANS_WATER);
    } else if (legend.kind == TR_KIND_RAY_CASTER && sum(counts.all, "NSEWPp") > 1) {
        /* Several such letters are no compass point, but S and E may be a start and an end. */
        define(&legend, "NSEWPp", TR_MEANS_NOTHING_KNOWN);
        legend.kind = TR_KIND_MAZE;
    }
    if (legend.kind == TR_KIND_MAZE || legend.kind == TR_KIND_LINE_MAZE) {
        define_maze(&legend, &counts);
    }
    count_meanings(&legend, block);
    legend.is_swapped = options->wall != NULL ? legend.floor <= 2 : legend.walls == 0;
    if (legend.is_swapped) {
        count_meanings(&legend, block);
    }
    const int32_t tanks = sum(counts.all, NON_ZERO_DIGITS);
    const bool has_tanks = usual_meaning(&legend, '1') == TR_MEANS_NOTHING_KNOWN
                               ? tanks > 0 || counts.all['#'] == 1
                               : tanks <= TR_MAX_TEAM && counts.all['0'] + counts.all['%'] == 0;
    legend.may_be_ours =
        block->layout <= TR_SEPARATED_ROWS && !legend.has_long_numbers && has_tanks;
    return legend;
}
