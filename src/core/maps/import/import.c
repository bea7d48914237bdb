/* Deciding whether a file is one of ours, and saying what another program's was taken for. */
#include "core/maps/import/import.h"

#include <stdlib.h>

#include "base/escape.h"
#include "base/utf8.h"
#include "core/formats/map_text.h"
#include "core/maps/import/chooser.h"
#include "core/maps/import/legend.h"

enum {
    MOST_LISTED_CELLS = 8
};

static const char *kind_name(const tr_block *block, const tr_legend *legend)
{
    static const char *const by_layout[] = {
        [TR_SPACED_ROWS] = N_("cells with spaces between"),
        [TR_WIDE_ROWS] = N_("cells several characters wide"),
        [TR_SEPARATED_ROWS] = N_("table of cells"),
        [TR_CODE_ARRAY] = N_("array in a program"),
        [TR_CODE_STRINGS] = N_("strings in a program"),
        [TR_TILED_LAYER] = N_("Tiled layer"),
    };
    static const char *const by_kind[] = {
        [TR_KIND_NUMBERS] = N_("grid of digits"),
        [TR_KIND_BENCHMARK] = N_("path-finding benchmark"),
        [TR_KIND_RAY_CASTER] = N_("ray caster's map"),
        [TR_KIND_COLLECTING] = N_("collecting game's map"),
        [TR_KIND_CHASE] = N_("Pac-Man layout"),
        [TR_KIND_SOKOBAN] = N_("Sokoban level"),
        [TR_KIND_TANK_STAGE] = N_("tank game's stage"),
        [TR_KIND_LINE_MAZE] = N_("maze drawn in lines"),
        [TR_KIND_MAZE] = N_("maze"),
    };
    return _(by_layout[block->layout] != NULL ? by_layout[block->layout] : by_kind[legend->kind]);
}

/* Lists the distinct cells whose meaning is from `least` to `most`. Returns the first's row. */
static int32_t list_cells(tr_text *text, const tr_block *block, const tr_legend *legend,
                          tr_meaning least, tr_meaning most)
{
    tr_cell listed[MOST_LISTED_CELLS];
    int32_t count = 0;
    int32_t first_row = 0;
    for (int32_t i = 0; i < block->columns * block->rows; i++) {
        const tr_cell cell = tr_cell_at(block, i % block->columns, i / block->columns);
        const tr_meaning meaning = tr_meaning_of(legend, cell);
        bool is_new = meaning >= least && meaning <= most;
        for (int32_t earlier = 0; earlier < count; earlier++) {
            is_new = is_new && listed[earlier] != cell;
        }
        if (is_new && count == MOST_LISTED_CELLS) {
            tr_text_add(text, " ...");
            break;
        }
        if (is_new) {
            first_row = count == 0 ? i / block->columns : first_row;
            tr_text_add(text, count > 0 ? " " : "");
            tr_add_cell_name(text, cell);
            listed[count++] = cell;
        }
    }
    return first_row;
}

static bool has_a_line_for_each_row(const tr_block *block)
{
    return block->last_line - block->first_line + 1 == block->rows;
}

static bool check_cells(const tr_block *block, const tr_legend *legend, tr_error *error)
{
    if (legend->unknown == 0 && legend->floor > 0) {
        return true;
    }
    tr_text cells = {0};
    if (legend->unknown > 0) {
        const int32_t row =
            list_cells(&cells, block, legend, TR_MEANS_NOTHING_KNOWN, TR_MEANS_NOTHING_KNOWN);
        tr_error_set(error, block->first_line + (has_a_line_for_each_row(block) ? row : 0),
                     _("this map of %d x %d has cells that could be wall or floor: %s; say which "
                       "with 'tank-royale map import FILE --wall CHARS --floor CHARS'"),
                     (int)block->columns, (int)block->rows, tr_text_string(&cells));
    } else {
        list_cells(&cells, block, legend, TR_MEANS_WALL, TR_MEANS_STEEL);
        tr_error_set(error, block->first_line,
                     _("this map of %d x %d has no empty cell, only these: %s; say which are "
                       "floor with 'tank-royale map import FILE --floor CHARS'"),
                     (int)block->columns, (int)block->rows, tr_text_string(&cells));
    }
    tr_text_free(&cells);
    return false;
}

static bool check_lists(const tr_block *block, const tr_legend *legend, tr_error *error)
{
    tr_cell cell = 0;
    if (!tr_find_cell_in_both_lists(block, legend, &cell)) {
        return true;
    }
    if (legend->options->are_contradictory != NULL) {
        *legend->options->are_contradictory = true;
    }
    tr_text name = {0};
    tr_add_cell_name(&name, cell);
    tr_error_set(error, 0, _("the cell '%s' cannot be both --wall and --floor"),
                 tr_text_string(&name));
    tr_text_free(&name);
    return false;
}

static bool check_choice(const tr_block_chooser *chooser, tr_error *error)
{
    const char *names = tr_text_string(&chooser->names);
    if (chooser->count == 0) {
        return TR_FAIL(error, 0, _("no rows of cells were found; a map has at least 3 x 3"));
    }
    if (chooser->best_number == 0) {
        return TR_FAIL(error, 0, _("there is no layer, level or array '%s'; the file has: %s"),
                       tr_excerpt(tr_slice_of(chooser->options->layer)).text, names);
    }
    /* A Tiled map's layers all have one size, so no choice among them would help. */
    if (chooser->is_tied &&
        !(chooser->best->layout == TR_TILED_LAYER && chooser->best->is_too_large)) {
        return TR_FAIL(error, 0,
                       _("several layers or arrays could hold the walls: %s; choose one with "
                         "'tank-royale map import FILE --layer NAME'"),
                       names);
    }
    if (chooser->best->bad_line > 0) {
        return TR_FAIL(error, chooser->best->bad_line,
                       _("'%s' is no cell of a map; write a whole number, or one character"),
                       tr_excerpt(chooser->best->bad_cell).text);
    }
    return !chooser->best->is_too_large ||
           TR_FAIL(error, chooser->best->first_line,
                   _("this map is too large; the limit is 256 x 256 cells"));
}

static void note_reading(const tr_block_chooser *chooser, const tr_legend *legend, tr_map *map)
{
    const tr_block *block = chooser->best;
    tr_text cells = {0};
    list_cells(&cells, block, legend, TR_MEANS_WALL, TR_MEANS_STEEL);
    const char *walls = cells.length > 0 ? tr_text_string(&cells) : C_("walls", "none");
    /* TRANSLATORS: the first %s is a kind of map, the second its wall cells, such as "# @". */
    if (has_a_line_for_each_row(block)) {
        tr_add_map_note(map, _("Imported lines %d to %d (%s; walls: %s)."), (int)block->first_line,
                        (int)block->last_line, kind_name(block, legend), walls);
    } else {
        tr_add_map_note(map, _("Imported from line %d (%s; walls: %s)."), (int)block->first_line,
                        kind_name(block, legend), walls);
    }
    if (block->has_size_line) {
        tr_add_map_note(map, _("The numbers above them are the size."));
    }
    tr_text_clear(&cells);
    list_cells(&cells, block, legend, TR_MEANS_WATER, TR_MEANS_WATER);
    if (cells.length > 0) {
        tr_add_map_note(map, _("Water (~) is floor here."));
    }
    tr_text_free(&cells);
    if (chooser->count > 1 && chooser->options->layer == NULL) {
        tr_add_map_note(map, _("This is number %d of %d (%s); 'map import --layer' takes another."),
                        (int)chooser->best_number, (int)chooser->count,
                        tr_text_string(&chooser->names));
    }
    if (chooser->objects.text[0] != '\0') {
        tr_add_map_note(map, _("Object layers, such as '%s', were left out."),
                        chooser->objects.text);
    }
    if (chooser->slant.text[0] != '\0') {
        tr_add_map_note(map, _("Its orientation is '%s', but its cells were read as squares."),
                        chooser->slant.text);
    }
}

/* A size written above one of our own grids, which the grid's reader would take for tanks. */
typedef struct {
    int32_t line; /* the first that is not blank or a comment, if it is two numbers; or 0 */
    bool fits_all_rows, fits_most_rows;
} size_line;

static void note_size_line(tr_map *map, int32_t line)
{
    tr_add_map_note(map, _("Line %d was read as the size, not as cells."), (int)line);
}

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

/* Could the first row be a size? This saves looking for one in most of our own maps. */
static bool starts_with_digit(tr_slice text)
{
    const tr_slice row = take_row(&text, &(int32_t){0});
    return row.length > 0 && row.start[0] >= '1' && row.start[0] <= '9';
}

static size_line find_size_line(tr_slice text)
{
    size_line found = {0};
    int32_t sides[2];
    /* A row such as "1 2" is too small for a size, and is plainly two tanks. */
    if (!tr_read_two_numbers(take_row(&text, &found.line), sides) ||
        tr_max(sides[0], sides[1]) < TR_LEAST_BLOCK_SIDE) {
        return (size_line){0};
    }
    int32_t rows = 0;
    int32_t as_wide_as[2] = {0};
    for (tr_slice row; (row = take_row(&text, &(int32_t){0})).length > 0; rows++) {
        if (tr_is_wall_list_line(row)) {
            return (size_line){0};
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

/* Reads what follows `line` as one of our own maps. The note is filled in even on an error. */
static bool read_below_size_line(tr_slice text, int32_t line, tr_map *map, tr_error *error)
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
    note_size_line(map, line);
    return read;
}

typedef struct {
    bool is_foreign;   /* the file is plainly another program's, even if it gave no map */
    int32_t size_line; /* the last line of a size above the rows, or 0 */
} findings;

static bool import_with(tr_block_chooser *chooser, tr_slice text, findings *found, tr_map *map,
                        tr_error *error)
{
    if (!tr_find_tiled_layers(text, chooser, error)) {
        found->is_foreign = true;
        return false;
    }
    if (chooser->count == 0) {
        tr_find_arrays(text, chooser);
    }
    if (chooser->count == 0) {
        tr_find_rows(text, 1, tr_slice_of(""), chooser);
    }
    if (chooser->best_number == 0) {
        return check_choice(chooser, error);
    }
    const tr_block *block = chooser->best;
    const tr_legend legend = tr_make_legend(block, chooser->options);
    found->size_line = block->has_size_line ? block->first_line - 1 : 0;
    found->is_foreign = block->layout > TR_SEPARATED_ROWS ||
                        (!legend.may_be_ours && legend.walls > 0 && legend.unknown < legend.walls);
    if (!check_choice(chooser, error) || !check_lists(block, &legend, error) ||
        !check_cells(block, &legend, error)) {
        if (found->size_line > 0) {
            note_size_line(map, found->size_line);
        }
        return false;
    }
    note_reading(chooser, &legend, map);
    return tr_build_imported_map(block, &legend, map, error);
}

static bool import_text(tr_slice text, const tr_import_options *options, findings *found,
                        tr_map *map, tr_error *error)
{
    *map = (tr_map){0};
    tr_block *blocks = malloc(2 * sizeof *blocks);
    if (blocks == NULL) {
        return TR_OUT_OF_MEMORY(error);
    }
    tr_block_chooser chooser = {.options = options, .current = &blocks[0], .best = &blocks[1]};
    const bool imported = import_with(&chooser, text, found, map, error);
    tr_text_free(&chooser.names);
    free(blocks);
    if (!imported) {
        tr_free_map_but_note(map);
    }
    return imported;
}

/* `map` and `error` hold what tr_read_map gave. They stay, unless importing does better. */
static bool try_importing(tr_slice text, tr_map_use use, tr_inflater *inflate, bool was_read,
                          tr_map *map, tr_error *error)
{
    findings found = {0};
    tr_map other;
    tr_error other_error;
    const bool imported =
        import_text(text, &(tr_import_options){.inflate = inflate}, &found, &other, &other_error);
    const size_line first = find_size_line(text);
    /* In a grid that has an error, the row that differs from the size is the likelier fault. */
    if (found.size_line == 0 && (was_read ? first.fits_all_rows : first.fits_most_rows)) {
        found.size_line = first.line;
    }
    if (found.size_line > 0) {
        tr_map_free(map);
        const bool read = read_below_size_line(text, found.size_line, map, error);
        if (map->is_imported || !found.is_foreign) {
            tr_map_free(&other);
            return read;
        }
    }
    const bool lacks_tanks = was_read && map->tank_count == 0;
    const bool gives_way =
        !was_read || found.size_line > 0 || (imported && lacks_tanks && use == TR_FOR_A_GAME);
    if (found.is_foreign && gives_way) {
        tr_map_free(map);
        *map = other;
        if (!imported) {
            *error = other_error;
        }
        return imported;
    }
    if (first.line > 0) {
        tr_add_map_note(map,
                        _("Line %d looks like a size but does not match the rows, so it was read "
                          "as cells."),
                        (int)first.line);
    }
    if (lacks_tanks && found.is_foreign) {
        tr_add_map_note(map, _("This grid has no tanks; 'tank-royale map import' reads it as "
                               "another game's map, and places them."));
    }
    tr_map_free(&other);
    return was_read;
}

bool tr_open_map(tr_slice bytes, tr_map_use use, tr_inflater *inflate, tr_map *map, tr_error *error)
{
    bool opened = tr_read_map(bytes, map, error);
    if (opened && !map->is_grid) {
        return true;
    }
    tr_text decoded = {0};
    tr_error ignored;
    if (tr_decode_text(bytes, &decoded, &ignored)) {
        const tr_slice text = tr_text_slice(&decoded);
        const bool is_in_doubt = !opened || map->tank_count == 0 || starts_with_digit(text);
        if (is_in_doubt && !tr_declares_our_format(text)) {
            opened = try_importing(text, use, inflate, opened, map, error);
        }
    }
    tr_text_free(&decoded);
    return opened;
}

bool tr_import_map(tr_slice bytes, const tr_import_options *options, tr_map *map, tr_error *error)
{
    *map = (tr_map){0};
    const bool has_options =
        options->wall != NULL || options->floor != NULL || options->layer != NULL;
    const bool opened =
        !has_options && tr_open_map(bytes, TR_FOR_A_GAME, options->inflate, map, error);
    if (opened && (!map->is_grid || tr_count_players(map) >= 2)) {
        if (!map->is_imported) {
            tr_add_map_note(map, _("This is a Tank Royale map already."));
        }
        return true;
    }
    tr_map_free(map);
    tr_text text = {0};
    bool imported = tr_decode_text(bytes, &text, error);
    /* One of our own maps with a mistake keeps the error that it has been given. */
    if (imported && !has_options && !opened && tr_declares_our_format(tr_text_slice(&text))) {
        imported = false;
    }
    imported = imported && import_text(tr_text_slice(&text), options, &(findings){0}, map, error);
    tr_text_free(&text);
    return imported;
}
