/* What a grid's cells mean, read and written. */
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "core/formats/grid_rows.h"
#include "core/formats/map_parts.h"
#include "core/game/map_check.h"
#include "core/game/rules/lone_tank.h"

/* In the order of tr_crate_kind. Any other small letter is a random crate too. */
static const char crate_letters[TR_CRATE_KIND_COUNT] = {'s', 'a', 'r', 'h', 'm', 'c', 'x'};

static tr_crate_plan crate_in_cell(char letter, tr_point corner)
{
    const char *found = memchr(crate_letters, letter, sizeof crate_letters);
    return (tr_crate_plan){found != NULL ? (tr_crate_kind)(found - crate_letters) : TR_CRATE_RANDOM,
                           tr_grid_tank(0, corner).hull};
}

static int32_t count_cells(const tr_grid_rows *grid, char mark)
{
    int32_t count = 0;
    for (int32_t row = 0; row < grid->rows; row++) {
        for (int32_t column = 0; column < grid->columns; column++) {
            count += grid->cells[row][column] == mark ? 1 : 0;
        }
    }
    return count;
}

/* Tanks are kept by player, then in reading order, so that the order is the same when rewritten. */
static bool add_tank(tr_map *map, int32_t player, tr_point corner, tr_error *error)
{
    if (!tr_check_new_tank(map, player, error)) {
        return false;
    }
    int32_t at = map->tank_count++;
    for (; at > 0 && map->tanks[at - 1].player > player; at--) {
        map->tanks[at] = map->tanks[at - 1];
    }
    map->tanks[at] = tr_grid_tank(player, corner);
    return true;
}

static bool add_cell(tr_map *map, char mark, tr_point corner, bool hash_is_tank, tr_error *error)
{
    if (mark == '.') {
        return true;
    }
    if (mark == '*') {
        if (!tr_check_new_barrel(map, error)) {
            return false;
        }
        map->barrels[map->barrel_count++] = tr_grid_tank(0, corner).hull;
        return true;
    }
    if (mark >= 'a' && mark <= 'z') {
        return tr_map_add_crate(map, crate_in_cell(mark, corner)) || TR_OUT_OF_MEMORY(error);
    }
    if ((mark >= 'A' && mark <= 'Z') || (mark == '#' && !hash_is_tank)) {
        return tr_map_add_wall(map, tr_box_at(corner, TR_UNIT, TR_UNIT),
                               tr_grid_wall_style(mark)) ||
               TR_OUT_OF_MEMORY(error);
    }
    if (hash_is_tank) {
        return add_tank(map, mark == '#' ? 0 : 1, corner, error);
    }
    if (mark < '1' || mark > '0' + TR_MAX_PLAYERS) {
        return TR_FAIL(
            error, 0,
            _("the digit %c in column %d is no player; the limit is 4 players, so use 1 to "
              "4 for tanks, and . for floor"),
            mark, (int)(corner.x / TR_UNIT) + 1);
    }
    return add_tank(map, mark - '1', corner, error);
}

static bool add_opponent(tr_map *map, const tr_grid_rows *grid, tr_error *error)
{
    tr_point position;
    const tr_hiding found = tr_find_opponent_place(map, INT32_MAX, &position);
    if (found == TR_NO_MEMORY_TO_LOOK) {
        return TR_OUT_OF_MEMORY(error);
    }
    if (found == TR_NOWHERE_TO_DRIVE) {
        tr_add_map_note(map, _("The only tank is walled in, so no opponent could be added."));
        return true;
    }
    const int32_t player = map->tanks[0].player == 0 ? 1 : 0;
    const int32_t column = position.x / TR_UNIT;
    const int32_t row = position.y / TR_UNIT;
    tr_add_map_note(map,
                    found == TR_OUT_OF_SIGHT
                        ? _("The grid has one tank, so an opponent was added as player %d, in "
                            "column %d of line %d, out of its sight.")
                        : _("The grid has one tank, so an opponent was added as player %d, in "
                            "column %d of line %d."),
                    (int)player + 1, (int)column + 1, (int)grid->lines[grid->rows - 1 - row]);
    return add_tank(map, player, (tr_point){column * TR_UNIT, row * TR_UNIT}, error);
}

static void note_doubts(tr_map *map, const tr_grid_rows *grid)
{
    if (count_cells(grid, '#') == 1 && count_cells(grid, '1') > 0 && count_cells(grid, '2') > 0) {
        tr_add_map_note(map,
                        _("The one # was read as player 1, and every digit as a tank of player 2. "
                          "If the # is a wall, write it as a capital letter."));
    }
    if (grid->doubtful_line > 0) {
        tr_add_map_note(map, _("Line %d was read as cells; a comment starts with //."),
                        (int)grid->doubtful_line);
    }
    if (grid->blank_line > 0) {
        tr_add_map_note(map, _("Line %d is blank, and was read as a row of floor."),
                        (int)grid->blank_line);
    }
    if (grid->is_indented) {
        tr_add_map_note(map, _("The spaces before each row were read as floor."));
    }
    if (grid->is_spaced_out) {
        tr_add_map_note(
            map, _("The spaces between cells were read as floor; commas would separate them."));
    }
}

static bool build_map(const tr_grid_rows *grid, tr_map *map, tr_error *error)
{
    const bool hash_is_tank = count_cells(grid, '#') == 1;
    map->is_grid = true;
    map->width = grid->columns * TR_UNIT;
    map->height = grid->rows * TR_UNIT;
    for (int32_t row = 0; row < grid->rows; row++) {
        for (int32_t column = 0; column < grid->columns; column++) {
            const tr_point corner = {column * TR_UNIT, (grid->rows - 1 - row) * TR_UNIT};
            if (!add_cell(map, grid->cells[row][column], corner, hash_is_tank, error)) {
                return tr_blame_line(error, grid->lines[row]);
            }
        }
    }
    if (!tr_map_finish(map)) {
        return TR_OUT_OF_MEMORY(error);
    }
    if (map->tank_count == 1 && !add_opponent(map, grid, error)) {
        return false;
    }
    for (int32_t tank = 0; tank < map->tank_count; tank++) {
        map->tanks[tank].cannon = grid->cannons[map->tanks[tank].player];
    }
    return true;
}

bool tr_read_grid(tr_slice text, tr_keyword_table *added, tr_map *map, tr_error *error)
{
    tr_grid_rows *grid = malloc(sizeof *grid);
    if (grid == NULL) {
        return TR_OUT_OF_MEMORY(error);
    }
    const bool read =
        tr_read_grid_rows(text, added, grid, map, error) && build_map(grid, map, error);
    note_doubts(map, grid);
    free(grid);
    return read;
}

/* False unless `box` is a free cell of the grid, less `margin` on each side. */
static bool mark_cell(tr_grid_rows *grid, tr_box box, tr_length margin, char mark)
{
    const tr_box cell = tr_grown(box, margin);
    const int32_t column = cell.x0 / TR_UNIT;
    const int32_t row = grid->rows - 1 - cell.y0 / TR_UNIT;
    if (cell.x0 % TR_UNIT != 0 || cell.y0 % TR_UNIT != 0 || cell.x1 - cell.x0 != TR_UNIT ||
        cell.y1 - cell.y0 != TR_UNIT || column < 0 || column >= grid->columns || row < 0 ||
        row >= grid->rows || grid->cells[row][column] != '.') {
        return false;
    }
    grid->cells[row][column] = mark;
    return true;
}

static bool is_plain_grid_tank(const tr_tank_plan *tank)
{
    return tank->step == TR_UNIT && !tank->has_class && tank->colour == TR_USUAL_COLOUR &&
           tank->armour == 0 && tank->range == 0;
}

static bool mark_cells(tr_grid_rows *grid, const tr_map *map)
{
    const tr_length margin = tr_grid_tank(0, (tr_point){0, 0}).hull.x0;
    int32_t hashes = 0;
    for (int32_t wall = 0; wall < map->wall_count; wall++) {
        hashes += map->wall_styles[wall].letter == '#' ? 1 : 0;
    }
    bool fits = true;
    for (int32_t wall = 0; fits && wall < map->wall_count; wall++) {
        tr_wall_style style = map->wall_styles[wall];
        /* After editing, a wall may have no letter, or be a lone # that would read as a tank. */
        if (style.letter == '\0' || (style.letter == '#' && hashes == 1)) {
            style.letter = style.solid ? 'X' : 'A';
        }
        fits = style.height == 0 && style.solid == (style.letter == 'X') &&
               mark_cell(grid, map->walls[wall], 0, style.letter);
    }
    for (int32_t tank = 0; fits && tank < map->tank_count; tank++) {
        const tr_tank_plan *plan = &map->tanks[tank];
        fits = is_plain_grid_tank(plan) &&
               mark_cell(grid, plan->hull, margin, (char)('1' + plan->player));
    }
    for (int32_t crate = 0; fits && crate < map->crate_count; crate++) {
        const tr_crate_plan *plan = &map->crates[crate];
        fits = mark_cell(grid, plan->box, margin, crate_letters[plan->kind]);
    }
    for (int32_t barrel = 0; fits && barrel < map->barrel_count; barrel++) {
        fits = mark_cell(grid, map->barrels[barrel], margin, '*');
    }
    return fits;
}

/* A grid has one angle for each player, and takes it from that player's first tank. */
static void write_cannons(tr_text *text, const tr_map *map)
{
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        const int32_t tank = tr_tank_numbered(map, player, 1);
        if (tank >= 0 && map->tanks[tank].cannon != 0) {
            tr_text_printf(text, "// cannon player=%d angle=%s\n", (int)player + 1,
                           tr_write_decimal(map->tanks[tank].cannon, 2, 0).text);
        }
    }
}

bool tr_write_grid(tr_text *text, const tr_map *map)
{
    tr_grid_rows *grid = malloc(sizeof *grid);
    if (grid == NULL) {
        text->failed = true;
        return true;
    }
    grid->columns = map->width / TR_UNIT;
    grid->rows = map->height / TR_UNIT;
    memset(grid->cells, '.', sizeof grid->cells);
    const bool fits = map->width % TR_UNIT == 0 && map->height % TR_UNIT == 0 &&
                      tr_max(grid->columns, grid->rows) <= TR_MAX_GRID_SIDE &&
                      mark_cells(grid, map);
    if (fits) {
        tr_write_map_heading(text, map, "// ");
        write_cannons(text, map);
        for (int32_t row = 0; row < grid->rows; row++) {
            tr_text_add_slice(text, (tr_slice){grid->cells[row], (size_t)grid->columns});
            tr_text_add(text, "\n");
        }
    }
    free(grid);
    return fits;
}
