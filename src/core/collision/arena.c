/* Building an arena's index, and looking things up in it. */
#include "core/collision/arena.h"

#include <stdlib.h>

enum {
    MOST_CELLS_A_SIDE = 512,
    /* Many large walls get larger cells rather than more memory. */
    MOST_LISTINGS = 1 << 22,
    /* With more walls than this in one cell, the arena gets a tree as well. */
    MOST_TO_SEARCH = 256,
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
static void file_walls(tr_arena *arena, bool only_count)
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

static int32_t fullest_cell(const tr_arena *arena)
{
    int32_t fullest = 0;
    for (int32_t cell = 0; cell < arena->columns * arena->rows; cell++) {
        fullest = tr_max(fullest, arena->first[cell + 1] - arena->first[cell]);
    }
    return fullest;
}

static bool build_index(tr_arena *arena, tr_length cell_size)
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
    file_walls(arena, true);
    for (int32_t cell = 1; cell <= cell_count; cell++) {
        arena->first[cell] += arena->first[cell - 1];
    }
    file_walls(arena, false);
    if (fullest_cell(arena) <= MOST_TO_SEARCH) {
        return true;
    }
    arena->tree = tr_box_tree_new(arena->walls, arena->wall_count);
    return arena->tree != NULL;
}

bool tr_arena_init(tr_arena *arena, tr_length width, tr_length height, const tr_box *walls,
                   int32_t wall_count, tr_length cell_size)
{
    *arena = (tr_arena){.bounds = {0, 0, width, height}, .walls = walls, .wall_count = wall_count};
    if (!build_index(arena, cell_size)) {
        tr_arena_free(arena);
        return false;
    }
    return true;
}

void tr_arena_free(tr_arena *arena)
{
    free(arena->first);
    free(arena->listed);
    free(arena->tree);
    *arena = (tr_arena){0};
}

tr_length tr_longer_side(const tr_arena *arena)
{
    return tr_max(arena->bounds.x1, arena->bounds.y1);
}

tr_obstacle tr_obstacle_in(const tr_arena *arena, tr_box box)
{
    if (box.x0 < 0 || box.y0 < 0 || box.x1 > arena->bounds.x1 || box.y1 > arena->bounds.y1) {
        return TR_ARENA_EDGE;
    }
    if (arena->tree != NULL) {
        const int32_t wall = tr_first_overlap(arena->tree, box);
        return wall >= 0 ? (tr_obstacle){TR_WALL, wall} : TR_NO_OBSTACLE;
    }
    for (tr_nearby near = tr_walls_near(arena, box); tr_next_wall(&near);) {
        if (tr_overlap(box, arena->walls[near.wall])) {
            return (tr_obstacle){TR_WALL, near.wall};
        }
    }
    return TR_NO_OBSTACLE;
}

bool tr_is_walled_in(const tr_arena *arena, tr_point point)
{
    bool any_wall = false;
    for (int corner = 0; corner < 4; corner++) {
        const tr_point pixel = {point.x - corner % 2, point.y - corner / 2};
        const tr_obstacle_kind kind = tr_obstacle_in(arena, tr_box_at(pixel, 1, 1)).kind;
        if (kind == TR_NOTHING) {
            return false;
        }
        any_wall = any_wall || kind == TR_WALL;
    }
    return any_wall;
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

void tr_list_walls(tr_wall_list *list, const tr_arena *arena, tr_box region)
{
    const int32_t room = (int32_t)(sizeof list->chosen / sizeof list->chosen[0]);
    const tr_box vicinity = tr_grown(region, 1);
    list->count = arena->wall_count;
    list->is_all = true;
    if (arena->wall_count <= TR_FEW_WALLS) {
        return;
    }
    int32_t count = 0;
    for (tr_nearby near = tr_walls_near(arena, vicinity); tr_next_wall(&near);) {
        if (!tr_overlap(vicinity, arena->walls[near.wall])) {
            continue;
        }
        if (count == room) {
            return;
        }
        /* Kept in order, so that of two walls in the way, the whole list's first is met. */
        int32_t at = count++;
        for (; at > 0 && list->chosen[at - 1] > near.wall; at--) {
            list->chosen[at] = list->chosen[at - 1];
        }
        list->chosen[at] = near.wall;
    }
    list->count = count;
    list->is_all = false;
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
    const int32_t crossed = arena->columns + arena->rows;
    return crossed +
           tr_min(crossed * fullest_cell(arena), arena->first[arena->columns * arena->rows]);
}
