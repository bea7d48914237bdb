/* Building the index of walls, and looking things up in it. */
#include "core/collision/index.h"

#include <stdlib.h>

#include "core/collision/arena.h"

enum {
    MOST_CELLS_A_SIDE = 512,
    /* Many large walls get larger cells rather than more memory. */
    MOST_LISTINGS = 1 << 22,
};

static int32_t cell_of(const tr_arena *arena, tr_length at, int32_t count)
{
    return tr_clamp(at / arena->cell_size, 0, count - 1);
}

/* The columns and rows, inclusive, that the inside of `box` reaches into. */
static tr_box cells_under(const tr_arena *arena, tr_box box)
{
    return (tr_box){cell_of(arena, box.x0, arena->columns), cell_of(arena, box.y0, arena->rows),
                    cell_of(arena, tr_max(box.x0, box.x1 - 1), arena->columns),
                    cell_of(arena, tr_max(box.y0, box.y1 - 1), arena->rows)};
}

static void set_cell_size(tr_arena *arena, tr_length size)
{
    arena->cell_size = size;
    arena->columns = (arena->bounds.x1 + size - 1) / size;
    arena->rows = (arena->bounds.y1 + size - 1) / size;
}

static int64_t count_listings(const tr_arena *arena)
{
    int64_t total = 0;
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        const tr_box cells = cells_under(arena, arena->walls[wall]);
        total += (int64_t)(cells.x1 - cells.x0 + 1) * (cells.y1 - cells.y0 + 1);
    }
    return total;
}

/* Sizes go 1, 2, 5, 10, 20, ..., so that walls at round numbers lie along cell boundaries. */
static void choose_cell_size(tr_arena *arena)
{
    static const tr_length multiples[] = {1, 2, 5};
    const int64_t most_cells = 100 + 8 * (int64_t)arena->wall_count;
    for (tr_length power = 1;; power *= 10) {
        for (int i = 0; i < 3; i++) {
            set_cell_size(arena, power * multiples[i]);
            if (tr_max(arena->columns, arena->rows) <= MOST_CELLS_A_SIDE &&
                arena->columns * arena->rows <= most_cells &&
                count_listings(arena) <= MOST_LISTINGS) {
                return;
            }
        }
    }
}

/* A counting sort. Filling backwards leaves each cell's walls in their own order. */
static void list_walls(tr_arena *arena, bool only_count)
{
    for (int32_t wall = arena->wall_count - 1; wall >= 0; wall--) {
        const tr_box cells = cells_under(arena, arena->walls[wall]);
        for (int32_t row = cells.y0; row <= cells.y1; row++) {
            for (int32_t column = cells.x0; column <= cells.x1; column++) {
                int32_t *first = &arena->first[row * arena->columns + column];
                if (only_count) {
                    ++*first;
                } else {
                    arena->listed[--*first] = wall;
                }
            }
        }
    }
}

/* Whether the wall fills each cell that lists it, as far as the arena goes. */
static bool fills_its_cells(const tr_arena *arena, tr_box wall)
{
    const tr_box cells = cells_under(arena, wall);
    const tr_length size = arena->cell_size;
    return wall.x0 <= cells.x0 * size && wall.y0 <= cells.y0 * size &&
           wall.x1 >= tr_min((cells.x1 + 1) * size, arena->bounds.x1) &&
           wall.y1 >= tr_min((cells.y1 + 1) * size, arena->bounds.y1);
}

static uint64_t *find_tiles(const tr_arena *arena)
{
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        if (!fills_its_cells(arena, arena->walls[wall])) {
            return NULL;
        }
    }
    const int32_t cell_count = arena->columns * arena->rows;
    uint64_t *tiles = calloc((size_t)cell_count / 64 + 1, sizeof *tiles);
    for (int32_t cell = 0; tiles != NULL && cell < cell_count; cell++) {
        tiles[cell / 64] |= (uint64_t)(arena->first[cell] < arena->first[cell + 1]) << cell % 64;
    }
    return tiles;
}

bool tr_build_index(tr_arena *arena, tr_length cell_size)
{
    if (cell_size > 0) {
        set_cell_size(arena, cell_size);
    } else {
        choose_cell_size(arena);
    }
    const int32_t cell_count = arena->columns * arena->rows;
    arena->first = calloc((size_t)cell_count + 1, sizeof *arena->first);
    arena->listed = calloc((size_t)count_listings(arena) + 1, sizeof *arena->listed);
    if (arena->first == NULL || arena->listed == NULL) {
        return false;
    }
    list_walls(arena, true);
    for (int32_t cell = 1; cell <= cell_count; cell++) {
        arena->first[cell] += arena->first[cell - 1];
    }
    list_walls(arena, false);
    arena->tiles = find_tiles(arena);
    return true;
}

tr_nearby tr_walls_near(const tr_arena *arena, tr_box region)
{
    tr_nearby near = {.wall = -1, .arena = arena};
    if (arena->wall_count > TR_FEW_WALLS) {
        near.cells = cells_under(arena, region);
        near.column = near.cells.x0 - 1;
        near.row = near.cells.y0;
    }
    return near;
}

static bool enter_next_cell(tr_nearby *near)
{
    if (++near->column > near->cells.x1) {
        near->column = near->cells.x0;
        near->row++;
    }
    if (near->row > near->cells.y1) {
        return false;
    }
    const int32_t cell = near->row * near->arena->columns + near->column;
    near->next = near->arena->first[cell];
    near->end = near->arena->first[cell + 1];
    return true;
}

bool tr_next_wall(tr_nearby *near)
{
    const tr_arena *arena = near->arena;
    if (arena->wall_count <= TR_FEW_WALLS) {
        return ++near->wall < arena->wall_count;
    }
    do {
        while (near->next < near->end) {
            near->wall = arena->listed[near->next++];
            /* A wall in several cells is visited in the lower left one of them. */
            const tr_box wall = arena->walls[near->wall];
            if ((near->column == near->cells.x0 || wall.x0 >= near->column * arena->cell_size) &&
                (near->row == near->cells.y0 || wall.y0 >= near->row * arena->cell_size)) {
                return true;
            }
        }
    } while (enter_next_cell(near));
    return false;
}

int32_t tr_cost_near(const tr_arena *arena, tr_box region)
{
    if (arena->wall_count <= TR_FEW_WALLS) {
        return arena->wall_count + 1;
    }
    const tr_box cells = cells_under(arena, region);
    int32_t cost = 0;
    for (int32_t row = cells.y0; row <= cells.y1; row++) {
        const int32_t *first = &arena->first[row * arena->columns];
        cost += first[cells.x1 + 1] - first[cells.x0] + cells.x1 + 1 - cells.x0;
    }
    return cost;
}

int32_t tr_cost_of_cast(const tr_arena *arena)
{
    if (arena->wall_count <= TR_FEW_WALLS) {
        return arena->wall_count + 1;
    }
    const int32_t cell_count = arena->columns * arena->rows;
    int32_t fullest = 0;
    for (int32_t cell = 0; cell < cell_count; cell++) {
        fullest = tr_max(fullest, arena->first[cell + 1] - arena->first[cell]);
    }
    const int32_t crossed = arena->columns + arena->rows;
    return crossed + tr_min(crossed * fullest, arena->first[cell_count]);
}

tr_wall_list tr_shortlist_walls(const tr_arena *arena, tr_box region, tr_shortlist *room)
{
    const tr_wall_list all = {arena->bounds, arena->wall_count, arena->walls, NULL};
    if (arena->wall_count <= TR_FEW_WALLS) {
        return all;
    }
    int32_t count = 0;
    for (tr_nearby near = tr_walls_near(arena, region); tr_next_wall(&near);) {
        if (!tr_overlap(region, arena->walls[near.wall])) {
            continue;
        }
        if (count == (int32_t)(sizeof room->chosen / sizeof room->chosen[0])) {
            return all;
        }
        /* Kept in order, so that of two walls in the way, the whole list's first is met. */
        int32_t at = count++;
        for (; at > 0 && room->chosen[at - 1] > near.wall; at--) {
            room->chosen[at] = room->chosen[at - 1];
        }
        room->chosen[at] = near.wall;
    }
    return (tr_wall_list){arena->bounds, count, arena->walls, room->chosen};
}
