/* A grid's comments, separators and row lengths. */
#include "core/formats/grid_rows.h"

#include <string.h>

#include "base/escape.h"
#include "core/formats/action_text.h"
#include "core/formats/map_parts.h"
#include "core/formats/rule_text.h"

enum {
    NO_SEPARATOR = '\0'
};

/* Spaces at the end of a typed row may be floor or may be nothing, so its length has a range. */
typedef struct {
    int32_t least, most;
} row_length;

typedef struct {
    tr_grid_rows *grid;
    tr_error *error;
    char separator;
    bool has_dot;
    bool is_indented, is_spaced_out; /* of every row so far; the grid gets them if all are read */
    row_length lengths[TR_MAX_GRID_SIDE];
} rows_reader;

/* Takes the cells off a line, and leaves what follows any //. A spreadsheet may quote that. */
static tr_slice take_row(tr_slice *line)
{
    const tr_slice whole = *line;
    for (size_t i = 0; i + 1 < whole.length; i++) {
        if (whole.start[i] == '/' && whole.start[i + 1] == '/') {
            *line = (tr_slice){whole.start + i + 2, whole.length - i - 2};
            return (tr_slice){whole.start, i == 1 && whole.start[0] == '"' ? 0 : i};
        }
    }
    line->length = 0;
    return whole;
}

/* A tab that only trails a row separates nothing. */
static char separator_of(tr_slice row)
{
    const tr_slice filled = tr_trim(row);
    if (tr_holds(row, ',') || tr_holds(row, ';')) {
        return tr_holds(row, ',') ? ',' : ';';
    }
    const bool has_tab = tr_holds(filled, '\t') || (filled.length == 1 && row.start[0] == '\t');
    return has_tab ? '\t' : NO_SEPARATOR;
}

/* Most rows decide, so that a stray comma in a typed grid is blamed on its own line. */
static char find_separator(tr_slice text)
{
    char separator = NO_SEPARATOR;
    int32_t separated_rows = 0;
    int32_t typed_rows = 0;
    while (text.length > 0) {
        tr_slice line = tr_take_until(&text, '\n');
        const tr_slice row = take_row(&line);
        const char found = separator_of(row);
        if (found == NO_SEPARATOR) {
            typed_rows += tr_trim(row).length > 1 ? 1 : 0;
            continue;
        }
        separated_rows++;
        if (separator == NO_SEPARATOR || separator == '\t') {
            separator = found;
        }
    }
    if (typed_rows > separated_rows) {
        return NO_SEPARATOR;
    }
    return separator;
}

/* A spreadsheet pads a comment with empty cells, and may quote it. */
static tr_slice without_padding(tr_slice comment, char separator)
{
    const char padding[] = {' ', '"', separator, '\0'};
    while (separator != NO_SEPARATOR && comment.length > 0 &&
           strchr(padding, comment.start[comment.length - 1]) != NULL) {
        comment.length--;
    }
    return comment;
}

/* Reads "player=1 angle=90". Any other words after "cannon" are only a comment. */
static void read_cannon(tr_slice settings, tr_grid_rows *grid)
{
    tr_slice player = tr_take_word(&settings);
    tr_slice angle = tr_trim(settings);
    int32_t number = 0;
    tr_angle cannon = 0;
    tr_error ignored;
    if (tr_is_word(tr_take_until(&player, '='), "player") &&
        tr_read_player(player, &number, &ignored) &&
        tr_is_word(tr_take_until(&angle, '='), "angle") &&
        tr_read_angle(angle, &cannon, &ignored)) {
        grid->cannons[number] = cannon;
    }
}

static bool read_comment(tr_slice comment, tr_grid_rows *grid, tr_map *map, tr_error *error)
{
    tr_slice first_word = tr_take_word(&comment);
    const tr_slice keyword = tr_take_until(&first_word, ':');
    if (first_word.length > 0) {
        return true;
    }
    tr_slice after = comment;
    tr_slice subject = tr_trim(tr_take_until(&after, '='));
    if (tr_is_word(keyword, "name") && map->name[0] == '\0') {
        tr_set_map_label(map->name, sizeof map->name, comment);
    } else if (tr_is_word(keyword, "description") && map->description[0] == '\0') {
        tr_set_map_label(map->description, sizeof map->description, comment);
    } else if (tr_is_word(keyword, "cannon")) {
        read_cannon(comment, grid);
    } else if (tr_is_word(keyword, "rule") && tr_holds(comment, '=') && !tr_holds(subject, ' ')) {
        return tr_read_rule_line(comment, &map->rules, error);
    } else if (tr_is_word(keyword, "tank-royale") && tr_is_word(tr_take_word(&subject), "map")) {
        uint64_t version = 0;
        return !tr_read_whole(tr_trim(subject), &version) || tr_read_map_version(comment, error);
    }
    return true;
}

/* A comment may be any prose, so it is read by the added table only if it starts with a keyword. */
static bool is_added_keyword(const tr_keyword_table *added, tr_slice comment)
{
    return tr_find_keyword(added, tr_take_word(&comment)) != NULL;
}

static bool read_added_keyword(tr_keyword_table *added, tr_slice comment, int32_t line,
                               tr_error *error)
{
    tr_keyword_reader reader = {
        .comments = TR_HASH_AT_LINE_START, .table = added, .error = error, .line = line};
    tr_set_line(&reader, comment);
    return tr_read_keyword_line(&reader);
}

static bool is_lower_case(char character)
{
    return character >= 'a' && character <= 'z';
}

/* A # and then words. It could be a wall and some crates, so this only ever adds advice. */
static bool looks_like_comment(tr_slice row)
{
    row = tr_trim(row);
    if (row.length == 0 || row.start[0] != '#' || row.start[row.length - 1] == '#') {
        return false;
    }
    for (size_t i = 2; i < row.length; i++) {
        if (is_lower_case(row.start[i - 1]) && is_lower_case(row.start[i])) {
            return true;
        }
    }
    return false;
}

/* As in "A A . A". The spaces are floor all the same, so this too only adds advice. */
static bool looks_spaced_out(tr_slice row)
{
    row = tr_trim(row);
    for (size_t i = 1; i < row.length; i += 2) {
        if (row.start[i] != ' ') {
            return false;
        }
    }
    return row.length >= sizeof "A A A" - 1;
}

static bool add_cell(rows_reader *reader, tr_slice cell, int32_t line)
{
    const int32_t row = reader->grid->rows;
    const int32_t column = reader->lengths[row].least++;
    if (column == TR_MAX_GRID_SIDE) {
        return TR_FAIL(reader->error, line,
                       _("this row is too long; the limit is 256 x 256 cells"));
    }
    const char mark = *(cell.length > 0 ? cell.start : " ");
    const bool is_known = is_lower_case(mark) || (mark >= 'A' && mark <= 'Z') ||
                          (mark >= '0' && mark <= '9') || mark == '#' || mark == '*' ||
                          mark == '.' || mark == ' ';
    if (mark == '\t') {
        return TR_FAIL(reader->error, line,
                       _("column %d is a tab, whose width is unknown; use . or spaces for floor"),
                       (int)column + 1);
    }
    if (cell.length > 1 || !is_known) {
        return TR_FAIL(
            reader->error, line,
            reader->grid->doubtful_line == line
                ? _("'%s' in column %d is not a grid's cell; in a grid a comment starts with //")
                : _("'%s' in column %d is not a grid's cell; use one character: a capital or # "
                    "for a wall, . for floor, a digit for a tank, * for a barrel or a small letter "
                    "for a crate"),
            tr_excerpt(cell).text, (int)column + 1);
    }
    reader->has_dot = reader->has_dot || mark == '.';
    if (mark != ' ') {
        reader->grid->cells[row][column] = mark;
    }
    return true;
}

static bool add_typed_cells(rows_reader *reader, tr_slice row, int32_t line)
{
    const tr_slice filled = tr_trim(row);
    reader->lengths[reader->grid->rows].most =
        row.length > TR_MAX_GRID_SIDE ? TR_MAX_GRID_SIDE : (int32_t)row.length;
    row.length = filled.length > 0 ? (size_t)(filled.start - row.start) + filled.length : 0;
    while (row.length > 0) {
        const char *start = row.start;
        tr_take_character(&row);
        if (!add_cell(reader, (tr_slice){start, (size_t)(row.start - start)}, line)) {
            return false;
        }
    }
    return true;
}

static bool add_separated_cells(rows_reader *reader, tr_slice row, int32_t line)
{
    for (bool more = true; more;) {
        more = tr_holds(row, reader->separator);
        if (!add_cell(reader, tr_unquoted(tr_take_until(&row, reader->separator)), line)) {
            return false;
        }
    }
    row_length *length = &reader->lengths[reader->grid->rows];
    length->most = length->least;
    return true;
}

static bool add_row(rows_reader *reader, tr_slice row, int32_t line)
{
    tr_grid_rows *grid = reader->grid;
    if (grid->rows == TR_MAX_GRID_SIDE) {
        return TR_FAIL(reader->error, line,
                       _("there are too many rows; the limit is 256 x 256 cells"));
    }
    if (grid->doubtful_line == 0 && looks_like_comment(row)) {
        grid->doubtful_line = line;
    }
    if (grid->blank_line == 0 && reader->separator != NO_SEPARATOR && tr_trim(row).length == 0 &&
        !tr_holds(row, reader->separator)) {
        grid->blank_line = line;
    }
    reader->is_indented = reader->is_indented && row.length > 0 && row.start[0] == ' ';
    reader->is_spaced_out = reader->is_spaced_out && looks_spaced_out(row);
    memset(grid->cells[grid->rows], '.', TR_MAX_GRID_SIDE);
    grid->lines[grid->rows] = line;
    if (!(reader->separator == NO_SEPARATOR ? add_typed_cells(reader, row, line)
                                            : add_separated_cells(reader, row, line))) {
        return false;
    }
    grid->columns = tr_max(grid->columns, reader->lengths[grid->rows++].least);
    return true;
}

/* The row at fault is the first that differs from most of the others. */
static bool fail_on_ragged_row(const rows_reader *reader)
{
    const tr_grid_rows *grid = reader->grid;
    int32_t rows_of_length[TR_MAX_GRID_SIDE + 1] = {0};
    int32_t usual = reader->lengths[0].least;
    for (int32_t row = 0; row < grid->rows; row++) {
        const int32_t length = reader->lengths[row].least;
        rows_of_length[length] += length > 0 ? 1 : 0;
        usual = rows_of_length[length] > rows_of_length[usual] ? length : usual;
    }
    int32_t row = 0;
    while (row < grid->rows - 1 && reader->lengths[row].least == usual) {
        row++;
    }
    const int32_t length = reader->lengths[row].least;
    if (grid->doubtful_line == grid->lines[row]) {
        return TR_FAIL(reader->error, grid->lines[row],
                       _("this row is ragged; in a grid a comment starts with //"));
    }
    return TR_FAIL(reader->error, grid->lines[row],
                   P_("this row is ragged: it has %d cell where others have %d; make the rows "
                      "equally long, with . for floor",
                      "this row is ragged: it has %d cells where others have %d; make the rows "
                      "equally long, with . for floor",
                      length),
                   (int)length, (int)usual);
}

static bool check_lengths(const rows_reader *reader)
{
    if (reader->grid->rows == 0) {
        return TR_FAIL(reader->error, 0,
                       _("this map is empty; write a wall list, a grid or coordinate lists"));
    }
    for (int32_t row = 0; reader->has_dot && row < reader->grid->rows; row++) {
        if (reader->lengths[row].most < reader->grid->columns) {
            return fail_on_ragged_row(reader);
        }
    }
    return true;
}

static bool has_cells(const rows_reader *reader, tr_slice row)
{
    const bool is_excel_hint = row.length == 5 && memcmp(row.start, "sep=", 4) == 0;
    return !is_excel_hint && (tr_trim(row).length > 0 || tr_holds(row, reader->separator));
}

/* Blank lines are rows of floor if they lie between other rows, and otherwise nothing. */
static int32_t find_last_row(const rows_reader *reader, tr_slice text)
{
    int32_t last = 0;
    for (int32_t number = 1; text.length > 0; number++) {
        tr_slice line = tr_take_until(&text, '\n');
        last = has_cells(reader, take_row(&line)) ? number : last;
    }
    return last;
}

bool tr_read_grid_rows(tr_slice text, tr_keyword_table *added, tr_grid_rows *grid, tr_map *map,
                       tr_error *error)
{
    rows_reader reader = {.grid = grid, .error = error, .separator = find_separator(text)};
    const int32_t last_row = find_last_row(&reader, text);
    grid->columns = grid->rows = grid->doubtful_line = grid->blank_line = 0;
    grid->is_indented = grid->is_spaced_out = false;
    memset(grid->cannons, 0, sizeof grid->cannons);
    reader.is_indented = reader.is_spaced_out = reader.separator == NO_SEPARATOR;
    for (int32_t number = 1; text.length > 0; number++) {
        const tr_slice line = tr_take_until(&text, '\n');
        tr_slice comment = line;
        const tr_slice row = take_row(&comment);
        const bool has_comment = row.length < line.length;
        comment = without_padding(comment, reader.separator);
        if (has_comment &&
            !(is_added_keyword(added, comment) ? read_added_keyword(added, comment, number, error)
                                               : read_comment(comment, grid, map, error))) {
            return tr_blame_line(error, number);
        }
        const bool is_between_rows = !has_comment && grid->rows > 0 && number < last_row;
        if ((has_cells(&reader, row) || is_between_rows) && !add_row(&reader, row, number)) {
            return false;
        }
    }
    grid->is_indented = reader.is_indented && reader.has_dot;
    grid->is_spaced_out = reader.is_spaced_out && grid->rows > 1;
    return check_lengths(&reader);
}
