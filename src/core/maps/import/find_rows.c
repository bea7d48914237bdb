/* Finding rows of cells in plain text: a run of lines between titles, headers and blank lines. */
#include <string.h>

#include "base/escape.h"
#include "base/number.h"
#include "core/maps/import/chooser.h"

enum {
    MOST_HEADER_NUMBERS = 4,
    MOST_HEADER_LINES = 4,
    WIDEST_CELL = 4,
    MOST_WIDE_KINDS = 12,
    /* More than a grid's rows, so that a run cut short here is still seen to be too large. */
    MOST_LINES = TR_MAX_GRID_SIDE + 2 * MOST_HEADER_LINES + 1,
};

typedef struct {
    tr_slice lines[MOST_LINES];
    int32_t numbers[MOST_LINES]; /* where each is in the file */
    int32_t first, end;          /* the lines that are rows */
    tr_slice title;
    bool is_benchmark;
} line_run;

/* Takes the next cell of a row that has `separator` between cells. Spaces may come in runs. */
static tr_slice take_field(tr_slice *row, char separator)
{
    return tr_unquoted(separator == ' ' ? tr_take_word(row) : tr_take_until(row, separator));
}

static bool read_field(tr_slice field, tr_cell *cell)
{
    if (tr_read_number_cell(field, cell)) {
        return true;
    }
    *cell = field.length > 0 ? (tr_cell)tr_take_character(&field) : ' ';
    return field.length == 0;
}

/* How many cells the row has if it is cut at `separator`, or 0 if it cannot be. */
static int32_t count_fields(tr_slice row, char separator)
{
    int32_t count = 0;
    for (tr_cell cell = 0; row.length > 0; count++) {
        if (!read_field(take_field(&row, separator), &cell)) {
            return 0;
        }
    }
    return count;
}

static int32_t count_of(tr_slice text, char character)
{
    int32_t count = 0;
    for (size_t i = 0; i < text.length; i++) {
        count += text.start[i] == character ? 1 : 0;
    }
    return count;
}

/* Numbers between spaces must come out even, or they are a ragged map's "111  1111". */
static char find_separator(const line_run *run)
{
    const tr_slice middle = run->lines[(run->first + run->end) / 2];
    for (const char *separator = ",;\t "; *separator != '\0'; separator++) {
        const bool is_blank = *separator == ' ' || *separator == '\t';
        const int32_t usual = count_fields(middle, *separator);
        bool fits = !is_blank || usual >= TR_LEAST_BLOCK_SIDE;
        for (int32_t i = run->first; fits && i < run->end; i++) {
            fits = *separator == ' ' ? count_fields(run->lines[i], ' ') == usual
                                     : tr_holds(run->lines[i], *separator);
        }
        if (fits) {
            return *separator;
        }
    }
    return '\0';
}

static size_t indent_of(tr_slice line)
{
    return (size_t)(tr_trim(line).start - line.start);
}

static size_t common_indent(const line_run *run)
{
    size_t least = SIZE_MAX;
    for (int32_t i = run->first; i < run->end; i++) {
        const size_t indent = indent_of(run->lines[i]);
        least = indent < least ? indent : least;
    }
    return least;
}

static bool is_spaced_out(const line_run *run, size_t indent)
{
    for (int32_t i = run->first; i < run->end; i++) {
        tr_slice row = tr_skip(run->lines[i], indent);
        for (bool is_gap = false; row.length > 0; is_gap = !is_gap) {
            if (tr_take_character(&row) != ' ' && is_gap) {
                return false;
            }
        }
    }
    return true;
}

static void add_typed_row(tr_slice row, bool is_spaced, tr_block_chooser *chooser)
{
    for (bool is_gap = false; row.length > 0; is_gap = is_spaced && !is_gap) {
        const tr_cell cell = (tr_cell)tr_take_character(&row);
        if (!is_gap) {
            tr_add_cell(chooser, cell);
        }
    }
}

/* A last separator only ends a full row. Among other empty cells, it leaves one more. */
static void add_separated_row(tr_slice row, char separator, int32_t line, tr_block_chooser *chooser)
{
    const bool ends_in_separator = row.start[row.length - 1] == separator;
    bool has_empty = false;
    while (row.length > 0) {
        const tr_slice field = take_field(&row, separator);
        tr_cell cell = 0;
        if (!read_field(field, &cell)) {
            tr_block *block = chooser->current;
            block->bad_cell = block->bad_line == 0 ? field : block->bad_cell;
            block->bad_line = block->bad_line == 0 ? line : block->bad_line;
            cell = '0';
        }
        tr_add_cell(chooser, cell);
        has_empty = has_empty || cell == ' ';
    }
    if (ends_in_separator && has_empty) {
        tr_add_cell(chooser, ' ');
    }
}

static void cut_into_cells(const line_run *run, tr_block_chooser *chooser)
{
    const size_t indent = common_indent(run);
    const bool is_spaced = is_spaced_out(run, indent);
    char separator = '\0';
    tr_layout layout = is_spaced ? TR_SPACED_ROWS : TR_BENCHMARK_ROWS;
    if (!is_spaced && !run->is_benchmark) {
        separator = find_separator(run);
        layout = separator != '\0' ? TR_SEPARATED_ROWS : TR_TYPED_ROWS;
    }
    tr_begin_block(chooser, layout, run->title, run->numbers[run->first]);
    for (int32_t i = run->first; i < run->end; i++) {
        if (separator != '\0') {
            add_separated_row(run->lines[i], separator, run->numbers[i], chooser);
        } else {
            add_typed_row(tr_skip(run->lines[i], indent), is_spaced, chooser);
        }
        tr_end_row(chooser);
    }
}

typedef struct {
    uint64_t values[MOST_HEADER_LINES * MOST_HEADER_NUMBERS];
    int32_t count;
} header_numbers;

/* Adds the line's numbers, if it is only a few small ones: "11 13", "11,13" or "11x13". */
static bool read_header_line(tr_slice line, header_numbers *numbers)
{
    header_numbers more = *numbers;
    for (size_t at = 0; at < line.length; at++) {
        tr_slice digits = {line.start + at, 0};
        for (; at < line.length && strchr(" \t,;x", line.start[at]) == NULL; at++) {
            digits.length++;
        }
        if (digits.length > 0 &&
            (digits.length > 3 || more.count == numbers->count + MOST_HEADER_NUMBERS ||
             !tr_read_whole(digits, &more.values[more.count++]))) {
            return false;
        }
    }
    const bool found = more.count > numbers->count;
    *numbers = more;
    return found;
}

bool tr_read_two_numbers(tr_slice line, int32_t pair[2])
{
    header_numbers numbers = {0};
    const bool read = read_header_line(line, &numbers) && numbers.count == 2;
    pair[0] = (int32_t)numbers.values[0];
    pair[1] = (int32_t)numbers.values[1];
    return read;
}

static bool gives_size(const header_numbers *numbers, const tr_block *block)
{
    const uint64_t first = numbers->values[0];
    const uint64_t second = numbers->values[numbers->count > 1 ? 1 : 0];
    const uint64_t columns = (uint64_t)block->columns;
    const uint64_t rows = (uint64_t)block->rows;
    return (first == columns && second == rows) || (first == rows && second == columns);
}

static bool is_ruling(tr_slice line)
{
    size_t same = 0;
    while (same < line.length && line.start[same] == line.start[0]) {
        same++;
    }
    return same == line.length;
}

/* Short lines of numbers around the rows give a size or a start, unless they are rows too. */
static bool drop_headers(line_run *run, tr_block_chooser *chooser)
{
    header_numbers numbers = {0};
    line_run body = *run;
    while (body.first < MOST_HEADER_LINES && body.end - body.first > TR_LEAST_BLOCK_SIDE &&
           read_header_line(body.lines[body.first], &numbers)) {
        body.first++;
        cut_into_cells(&body, chooser);
        if (gives_size(&numbers, chooser->current)) {
            run->first = body.first;
        }
    }
    const bool has_size_line = run->first > 0;
    for (int32_t dropped = 0;
         dropped < MOST_HEADER_LINES && body.end - body.first > TR_LEAST_BLOCK_SIDE &&
         read_header_line(body.lines[body.end - 1], &(header_numbers){0});
         dropped++) {
        body.end--;
    }
    if (body.first > 0 || body.end < run->end) {
        cut_into_cells(&body, chooser);
        const tr_cell corner = tr_cell_at(chooser->current, 0, chooser->current->rows / 2);
        const bool are_rows_digits = chooser->current->layout == TR_TYPED_ROWS &&
                                     (corner == ' ' || (corner >= '0' && corner <= '9'));
        if (!are_rows_digits && chooser->current->columns > MOST_HEADER_NUMBERS) {
            *run = body;
        }
    }
    return has_size_line;
}

static bool is_only_separators(tr_slice line)
{
    return (size_t)count_of(line, ',') == line.length || (size_t)count_of(line, ';') == line.length;
}

/* A spreadsheet saves empty rows around a table. They are floor only if its own cells are empty. */
static void drop_empty_rows(line_run *run)
{
    const tr_slice middle = run->lines[(run->first + run->end) / 2];
    if (is_only_separators(middle) || tr_from_first(middle, ",,").length > 0 ||
        tr_from_first(middle, ";;").length > 0) {
        return;
    }
    while (is_only_separators(run->lines[run->first])) {
        run->first++;
    }
    while (is_only_separators(run->lines[run->end - 1])) {
        run->end--;
    }
}

typedef struct {
    tr_cell characters[WIDEST_CELL]; /* the second tells which cell it is */
} wide_cell;

static wide_cell wide_cell_at(const tr_block *block, int32_t column, int32_t row, int32_t width)
{
    wide_cell cell = {{0}};
    for (int32_t i = 0; i < width; i++) {
        cell.characters[i] = column + i > 0 ? tr_cell_at(block, column + i - 1, row) : ' ';
    }
    return cell;
}

/* In ".#." the dots are cells of their own, so only a space may be both padding and a cell. */
static bool are_padded(const wide_cell *kinds, int32_t count)
{
    bool has_padding = false;
    for (int32_t one = 0; one < count; one++) {
        const tr_cell before = kinds[one].characters[0];
        has_padding = has_padding || before != kinds[one].characters[1];
        for (int32_t other = 0; other < count; other++) {
            if (other != one && before != ' ' && before == kinds[other].characters[1]) {
                return false;
            }
        }
    }
    return has_padding;
}

/* Whether every `width`th character, from `first`, settles the padding around it. */
static bool has_wide_cells(const tr_block *block, int32_t first, int32_t width)
{
    wide_cell kinds[MOST_WIDE_KINDS];
    int32_t count = 0;
    for (int32_t row = 0; row < block->rows; row++) {
        for (int32_t column = first; column - 1 < block->columns; column += width) {
            const wide_cell cell = wide_cell_at(block, column, row, width);
            int32_t kind = 0;
            while (kind < count && kinds[kind].characters[1] != cell.characters[1]) {
                kind++;
            }
            if (kind == MOST_WIDE_KINDS ||
                (kind < count && memcmp(&kinds[kind], &cell, sizeof cell) != 0)) {
                return false;
            }
            kinds[kind] = cell;
            count = tr_max(count, kind + 1);
        }
    }
    return count > 1 && are_padded(kinds, count) &&
           block->columns > first + width * (TR_LEAST_BLOCK_SIDE - 1);
}

/* Keeps one character of each cell such as [#]. In " # ", the first space went with the indent. */
static void narrow_wide_cells(tr_block *block)
{
    for (int32_t width = 3; width <= WIDEST_CELL; width++) {
        for (int32_t first = 1; first >= 0; first--) {
            if (block->layout != TR_TYPED_ROWS || !has_wide_cells(block, first, width)) {
                continue;
            }
            block->layout = TR_WIDE_ROWS;
            block->columns = (block->columns - first + width - 1) / width;
            for (int32_t row = 0; row < block->rows; row++) {
                for (int32_t column = 0; column < block->columns; column++) {
                    block->cells[row][column] = tr_cell_at(block, first + column * width, row);
                }
                block->lengths[row] = block->columns;
            }
        }
    }
}

/* A packed level takes the whole run, or else each takes one line. */
static bool offer_packed_levels(const line_run *run, tr_block_chooser *chooser)
{
    const tr_slice first = run->lines[0];
    const tr_slice last = run->lines[run->end - 1];
    const tr_slice all = {first.start, (size_t)(last.start - first.start) + last.length};
    if (tr_offer_run_lengths(all, run->numbers[0], run->title, chooser)) {
        return true;
    }
    bool found = false;
    for (int32_t i = 0; i < run->end; i++) {
        if (count_of(run->lines[i], '|') >= TR_LEAST_BLOCK_SIDE - 1 &&
            tr_offer_run_lengths(run->lines[i], run->numbers[i], run->title, chooser)) {
            found = true;
        }
    }
    return found;
}

static void offer(line_run *run, tr_block_chooser *chooser)
{
    bool is_only_rulings = true;
    for (int32_t i = 0; i < run->end; i++) {
        is_only_rulings = is_only_rulings && is_ruling(tr_trim(run->lines[i]));
    }
    if (!is_only_rulings && !offer_packed_levels(run, chooser) && run->end >= TR_LEAST_BLOCK_SIDE) {
        const bool has_size_line = drop_headers(run, chooser);
        drop_empty_rows(run);
        cut_into_cells(run, chooser);
        narrow_wide_cells(chooser->current);
        chooser->current->has_size_line = has_size_line;
        tr_end_block(chooser, run->numbers[run->end - 1]);
    }
    run->first = run->end = 0;
}

static bool is_like_last_row(const line_run *run, tr_slice line)
{
    if (run->end == 0 || line.length == 0) {
        return false;
    }
    const tr_slice above = run->lines[run->end - 1];
    const int32_t commas = count_of(above, ',');
    return commas > 1 ? count_of(line, ',') == commas
                      : line.length == above.length &&
                            (line.start[0] == above.start[0] || run->is_benchmark);
}

/* A row's letters may spell a word by chance, and a table may have a word for a cell. */
static bool continues(const line_run *run, tr_slice line)
{
    return is_like_last_row(run, line) && !tr_holds(line, ' ');
}

/* A blank line parts two levels, unless the rows on one side of it are too few for a level. */
static bool is_stray_blank(const line_run *run, tr_slice below)
{
    int32_t rows_below = 0;
    while (rows_below < TR_LEAST_BLOCK_SIDE) {
        const tr_slice line = tr_take_until(&below, '\n');
        if (line.length == 0 || tr_is_prose(line) ||
            (rows_below == 0 && !is_like_last_row(run, line))) {
            break;
        }
        rows_below++;
    }
    return rows_below > 0 && tr_min(run->end, rows_below) < TR_LEAST_BLOCK_SIDE;
}

static tr_slice title_in(tr_slice line)
{
    while (line.length > 0 && strchr(" \t;#/'\"", line.start[0]) != NULL) {
        line = tr_skip(line, 1);
    }
    line.length -= line.length > 0 && strchr("'\":", line.start[line.length - 1]) != NULL ? 1 : 0;
    return line;
}

void tr_find_rows(tr_slice text, int32_t first_line, tr_slice name, tr_block_chooser *chooser)
{
    line_run run = {.title = name};
    for (int32_t number = first_line; text.length > 0; number++) {
        tr_slice line = tr_take_until(&text, '\n');
        const tr_slice filled = tr_trim(line);
        line.length = filled.length > 0 ? indent_of(line) + filled.length : 0;
        if (line.length > 0 && (continues(&run, line) || !tr_is_prose(line))) {
            if (run.end < MOST_LINES) {
                run.numbers[run.end] = number;
                run.lines[run.end++] = line;
            }
            continue;
        }
        if (line.length == 0 && is_stray_blank(&run, text)) {
            continue;
        }
        if (run.end > 0) {
            offer(&run, chooser);
            run.title = name;
        }
        run.is_benchmark = run.is_benchmark || tr_is_word(filled, "type octile");
        if (line.length > 0 && name.length == 0) {
            run.title = title_in(line);
        }
    }
    offer(&run, chooser);
}
