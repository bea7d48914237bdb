/* What a block's cells mean. The kind of map shows in which characters it uses, and how often. */
#ifndef TR_CORE_MAPS_IMPORT_LEGEND_H
#define TR_CORE_MAPS_IMPORT_LEGEND_H

#include "core/maps/import/block.h"
#include "core/maps/import/options.h"

typedef enum {
    TR_MEANS_NOTHING_KNOWN,
    TR_MEANS_FLOOR,
    TR_MEANS_WATER, /* which is floor here */
    TR_MEANS_START,
    TR_MEANS_RIVAL, /* a goal or a ghost, where player 2 starts */
    TR_MEANS_WALL,
    TR_MEANS_BRICK,
    TR_MEANS_STEEL,
} tr_meaning;

typedef enum {
    TR_KIND_NUMBERS,
    TR_KIND_BENCHMARK,
    TR_KIND_RAY_CASTER,
    TR_KIND_COLLECTING,
    TR_KIND_CHASE,
    TR_KIND_SOKOBAN,
    TR_KIND_TANK_STAGE,
    TR_KIND_LINE_MAZE,
    TR_KIND_MAZE,
} tr_map_kind;

enum {
    TR_ASCII_COUNT = 128
};

typedef struct {
    tr_map_kind kind;
    const tr_import_options *options;
    tr_meaning of_ascii[TR_ASCII_COUNT];
    tr_cell empty;         /* among numbers, the one that is floor */
    bool has_long_numbers; /* then the options list numbers, not characters */
    bool is_swapped; /* the options took all the floor for walls, or all the walls for floor */

    int32_t walls, floor, unknown; /* how many cells; starts count as floor */
    bool is_enclosed;              /* walls all round */
    bool is_open_all_round;        /* no wall on the border */
    bool may_be_ours;              /* a few digits among other walls, as our grids have tanks */
} tr_legend;

tr_legend tr_make_legend(const tr_block *block, const tr_import_options *options);
tr_meaning tr_meaning_of(const tr_legend *legend, tr_cell cell);

/* Finds a cell that the options call both wall and floor. */
bool tr_find_cell_in_both_lists(const tr_block *block, const tr_legend *legend, tr_cell *cell);

static inline bool tr_means_wall(tr_meaning meaning)
{
    return meaning >= TR_MEANS_WALL;
}

/* In build_map.c: fills and finishes an empty map, and adds to its note. The caller frees it. */
bool tr_build_imported_map(const tr_block *block, const tr_legend *legend, tr_map *map,
                           tr_error *error);

#endif
