/* Finding a size above one of our own grids, and reading the grid without it. */
#include "core/maps/import/size_line.h"

#include "core/formats/map_spellings.h"
#include "core/formats/map_text.h"
#include "core/maps/import/chooser.h"

/* Takes the next row, without its comment, and counts the lines taken. It is empty at the end. */
static tr_slice take_row(tr_slice *text, int32_t *line)
{
    tr_slice row = {0};
    while (row.length == 0 && text->length > 0) {
        row = tr_take_until(text, '\n');
        row.length -= tr_from_first(row, "//").length;
        row = tr_trim(row);
        ++*line;
    }
    return row;
}

static int32_t count_cells(tr_slice row)
{
    int32_t separators = 0;
    for (size_t i = 0; i < row.length; i++) {
        separators += row.start[i] == ',' || row.start[i] == ';' || row.start[i] == '\t' ? 1 : 0;
    }
    return separators > 1 ? separators + 1 : (int32_t)row.length;
}

bool tr_starts_with_digit(tr_slice text)
{
    const tr_slice row = take_row(&text, &(int32_t){0});
    return row.length > 0 && row.start[0] >= '1' && row.start[0] <= '9';
}

tr_size_line tr_find_size_line(tr_slice text)
{
    tr_size_line found = {0};
    int32_t sides[2];
    /* A row such as "1 2" is too small for a size, and is plainly two tanks. */
    if (!tr_read_two_numbers(take_row(&text, &found.line), sides) ||
        tr_max(sides[0], sides[1]) < TR_LEAST_BLOCK_SIDE) {
        return (tr_size_line){0};
    }
    int32_t rows = 0;
    int32_t as_wide_as[2] = {0};
    for (tr_slice row; (row = take_row(&text, &(int32_t){0})).length > 0; rows++) {
        if (tr_is_wall_list_line(row)) {
            return (tr_size_line){0};
        }
        as_wide_as[0] += count_cells(row) == sides[0] ? 1 : 0;
        as_wide_as[1] += count_cells(row) == sides[1] ? 1 : 0;
    }
    /* Either number may be the height. */
    const int32_t fitting = rows == sides[1] ? as_wide_as[0] : rows == sides[0] ? as_wide_as[1] : 0;
    found.fits_most_rows = rows >= TR_LEAST_BLOCK_SIDE && fitting * 2 > rows;
    found.fits_all_rows = found.fits_most_rows && fitting == rows;
    return found;
}

bool tr_read_below_size_line(tr_slice text, int32_t line, tr_map *map, tr_error *error)
{
    tr_text rest = {0};
    /* The lines above keep their places, for errors, and their comments, for names and rules. */
    for (int32_t above = 0; above < line; above++) {
        tr_text_add_slice(&rest, tr_from_first(tr_take_until(&text, '\n'), "//"));
        tr_text_add(&rest, "\n");
    }
    tr_text_add_slice(&rest, text);
    const bool read = tr_read_map(tr_text_slice(&rest), map, error);
    tr_text_free(&rest);
    map->is_imported = read && tr_count_players(map) >= 2;
    tr_note_size_line(map, line);
    return read;
}

void tr_note_size_line(tr_map *map, int32_t line)
{
    tr_add_map_note(map, _("Line %d was read as the size, not as cells."), (int)line);
}
