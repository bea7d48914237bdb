/* Walls, the tanks of start cells, and places for the tanks that are missing. */
#include <stdlib.h>
#include <string.h>

#include "core/formats/map_text.h"
#include "core/game/rules/lone_tank.h"
#include "core/maps/import/legend.h"

enum {
    MOST_CELLS = TR_MAX_GRID_SIDE * TR_MAX_GRID_SIDE,
    MOST_FIRST_PLACES = 24,         /* tried in search of one that has cover near it */
    MOST_WALLS_TO_A_FLOOR_CELL = 6, /* beyond this, the reading is in doubt */
};

static tr_point corner_of(const tr_block *block, int32_t cell)
{
    return (tr_point){cell % block->columns * TR_UNIT,
                      (block->rows - 1 - cell / block->columns) * TR_UNIT};
}

static tr_cell cell_numbered(const tr_block *block, int32_t cell)
{
    return tr_cell_at(block, cell % block->columns, cell / block->columns);
}

static bool add_walls(const tr_block *block, const tr_legend *legend, tr_map *map)
{
    /* For wall, brick and steel. A grid's only # would be a tank. */
    const char *letters = legend->walls > 1 && legend->kind != TR_KIND_TANK_STAGE ? "#BX" : "ABX";
    for (int32_t cell = 0; cell < block->columns * block->rows; cell++) {
        const tr_meaning meaning = tr_meaning_of(legend, cell_numbered(block, cell));
        if (tr_means_wall(meaning) &&
            !tr_map_add_wall(map, tr_box_at(corner_of(block, cell), TR_UNIT, TR_UNIT),
                             tr_grid_wall_style(letters[meaning - TR_MEANS_WALL]))) {
            return false;
        }
    }
    return tr_map_finish(map);
}

/* The cells of one meaning become the tanks of the next player. */
static void add_starts(const tr_block *block, const tr_legend *legend, tr_meaning wanted,
                       tr_map *map)
{
    static const char compass[] = "NWSE"; /* an angle of 0 is up, and 90 is left */
    const int32_t player = tr_count_players(map);
    int32_t count = 0;
    for (int32_t cell = 0; cell < block->columns * block->rows; cell++) {
        const tr_cell mark = cell_numbered(block, cell);
        if (tr_meaning_of(legend, mark) == wanted && ++count <= TR_MAX_TEAM) {
            const char *facing = legend->kind == TR_KIND_RAY_CASTER ? strchr(compass, mark) : NULL;
            tr_tank_plan tank = tr_grid_tank(player, corner_of(block, cell));
            tank.cannon = facing != NULL ? (tr_angle)(facing - compass) * 90 * TR_DEGREE : 0;
            map->tanks[map->tank_count++] = tank;
        }
    }
    if (count > TR_MAX_TEAM) {
        tr_add_map_note(map, _("Of player %d's starts, only the first %d became tanks."),
                        (int)player + 1, TR_MAX_TEAM);
    }
}

/* The floor, sorted into regions by flooding one after another. */
typedef struct {
    bool is_closed[MOST_CELLS]; /* a wall, or already in a region */
    int32_t cells[MOST_CELLS];
    int32_t count;
} floor_regions;

static void close_walls(const tr_block *block, const tr_legend *legend, floor_regions *floor)
{
    for (int32_t cell = 0; cell < block->columns * block->rows; cell++) {
        floor->is_closed[cell] = tr_means_wall(tr_meaning_of(legend, cell_numbered(block, cell)));
    }
}

/* Appends the region around `start`. False if it is only the blank outside a ragged map. */
static bool flood(const tr_block *block, floor_regions *floor, int32_t start)
{
    static const tr_vector steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    bool is_blank = true;
    bool meets_edge = false;
    floor->is_closed[start] = true;
    floor->cells[floor->count++] = start;
    for (int32_t next = floor->count - 1; next < floor->count; next++) {
        const int32_t cell = floor->cells[next];
        is_blank = is_blank && cell_numbered(block, cell) == ' ';
        for (int way = 0; way < TR_COUNT_OF(steps); way++) {
            const int32_t column = cell % block->columns + steps[way].x;
            const int32_t row = cell / block->columns + steps[way].y;
            const int32_t neighbour = row * block->columns + column;
            if (column < 0 || row < 0 || column == block->columns || row == block->rows) {
                meets_edge = true;
            } else if (!floor->is_closed[neighbour]) {
                floor->is_closed[neighbour] = true;
                floor->cells[floor->count++] = neighbour;
            }
        }
    }
    return !is_blank || !meets_edge;
}

/* The largest region, as a part of floor->cells. The outside counts for an eighth of its size. */
static int32_t find_main_region(const tr_block *block, const tr_legend *legend,
                                floor_regions *floor, int32_t *size)
{
    const int32_t cells = block->columns * block->rows;
    close_walls(block, legend, floor);
    int32_t best = 0;
    int32_t best_weight = 0;
    floor->count = *size = 0;
    for (int32_t cell = 0; cell < cells; cell++) {
        const int32_t first = floor->count;
        const bool is_inside = !floor->is_closed[cell] && flood(block, floor, cell);
        const int32_t found = floor->count - first;
        const int32_t weight = found * (is_inside ? 8 : 1);
        if (found > 1 && weight > best_weight) {
            best = first;
            best_weight = weight;
            *size = found;
        }
    }
    return best;
}

/* Whether floor runs all round the edge, and walls shut some more floor off from that. */
static bool looks_inside_out(const tr_block *block, const tr_legend *legend)
{
    floor_regions *floor = legend->is_open_all_round ? calloc(1, sizeof *floor) : NULL;
    if (floor == NULL) {
        return false;
    }
    close_walls(block, legend, floor);
    flood(block, floor, 0);
    const bool has_more = floor->count < legend->floor;
    free(floor);
    return has_more;
}

/* The cell that most of the inner walls are, if there is one: Boyer and Moore's vote. */
static tr_cell commonest_inner_wall(const tr_block *block, const tr_legend *legend)
{
    tr_cell leader = tr_cell_at(block, 0, 0);
    int32_t lead = 0;
    for (int32_t row = 1; row < block->rows - 1; row++) {
        for (int32_t column = 1; column < block->columns - 1; column++) {
            const tr_cell cell = tr_cell_at(block, column, row);
            if (tr_means_wall(tr_meaning_of(legend, cell))) {
                leader = lead == 0 ? cell : leader;
                lead += cell == leader ? 1 : -1;
            }
        }
    }
    return leader;
}

/* There is no doubt once the user has said which is which, nor about blanks and dots. */
static void note_doubt(const tr_block *block, const tr_legend *legend, tr_map *map)
{
    if (legend->options->wall != NULL || legend->options->floor != NULL) {
        return;
    }
    const tr_cell corner = tr_cell_at(block, 0, 0);
    tr_text cell = {0};
    if (legend->walls > legend->floor * MOST_WALLS_TO_A_FLOOR_CELL) {
        tr_add_cell_name(&cell, commonest_inner_wall(block, legend));
        tr_add_map_note(
            map, _("It is nearly all wall; if that is wrong, try 'map import' with --floor '%s'."),
            tr_text_string(&cell));
    } else if (corner != ' ' && corner != '.' && looks_inside_out(block, legend)) {
        tr_add_cell_name(&cell, corner);
        tr_add_map_note(map,
                        _("Its border is all floor, so it may be inside out; 'map import' with "
                          "--wall '%s' reverses it."),
                        tr_text_string(&cell));
    }
    tr_text_free(&cell);
}

static tr_hiding add_opponent(tr_map *map)
{
    tr_point position;
    const tr_hiding found = tr_find_opponent_place(map, TR_MOST_STEPS_APART, &position);
    if (found == TR_OUT_OF_SIGHT || found == TR_IN_SIGHT) {
        const tr_point corner = {position.x / TR_UNIT * TR_UNIT, position.y / TR_UNIT * TR_UNIT};
        map->tanks[map->tank_count++] = tr_grid_tank(1, corner);
    }
    return found;
}

static tr_hiding add_pair_from(tr_map *map, tr_point corner)
{
    map->tanks[0] = tr_grid_tank(0, corner);
    map->tank_count = 1;
    return add_opponent(map);
}

static tr_hiding add_both_tanks(const tr_block *block, const tr_legend *legend, tr_map *map)
{
    floor_regions *floor = calloc(1, sizeof *floor);
    if (floor == NULL) {
        return TR_NO_MEMORY_TO_LOOK;
    }
    int32_t size = 0;
    const int32_t *region = floor->cells + find_main_region(block, legend, floor, &size);
    const int32_t tries = tr_min(size, MOST_FIRST_PLACES);
    tr_hiding found = size > 0 ? TR_IN_SIGHT : TR_NOWHERE_TO_DRIVE;
    /* The last try goes back to the region's first corner, which is best if nowhere has cover. */
    for (int32_t i = 0; found == TR_IN_SIGHT && i <= tries; i++) {
        found = add_pair_from(map, corner_of(block, region[i % tries * size / tries]));
    }
    free(floor);
    return found;
}

static bool add_missing_tanks(const tr_block *block, const tr_legend *legend, tr_map *map,
                              tr_error *error)
{
    if (map->tank_count > 1 && tr_count_players(map) == 1) {
        for (int32_t tank = map->tank_count / 2; tank < map->tank_count; tank++) {
            map->tanks[tank].player = 1;
        }
        tr_add_map_note(map, _("The starts were shared between two players."));
        return true;
    }
    tr_hiding found = map->tank_count == 1 ? add_opponent(map) : TR_NOWHERE_TO_DRIVE;
    if (found != TR_NOWHERE_TO_DRIVE) {
        tr_add_map_note(map, _("Player 2 was added."));
    } else {
        tr_add_map_note(map, map->tank_count == 0
                                 ? _("Both tanks were added.")
                                 : _("The start is walled in, so both tanks were put elsewhere."));
        found = add_both_tanks(block, legend, map);
    }
    if (found == TR_IN_SIGHT) {
        tr_add_map_note(map, _("No place was found that hides one from the other."));
    }
    if (found == TR_NOWHERE_TO_DRIVE) {
        return TR_FAIL(error, block->first_line,
                       _("no two floor cells of this map touch, so no tank could move; say which "
                         "cells are floor with 'tank-royale map import FILE --floor CHARS'"));
    }
    return found != TR_NO_MEMORY_TO_LOOK || TR_OUT_OF_MEMORY(error);
}

bool tr_build_imported_map(const tr_block *block, const tr_legend *legend, tr_map *map,
                           tr_error *error)
{
    map->is_grid = map->is_imported = true;
    map->width = block->columns * TR_UNIT;
    map->height = block->rows * TR_UNIT;
    if (!add_walls(block, legend, map)) {
        return TR_OUT_OF_MEMORY(error);
    }
    note_doubt(block, legend, map);
    add_starts(block, legend, TR_MEANS_START, map);
    add_starts(block, legend, TR_MEANS_RIVAL, map);
    return tr_count_players(map) == 2 || add_missing_tanks(block, legend, map, error);
}
