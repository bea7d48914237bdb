/* The search for places. Crates appear at them by index, so records depend on its order. */
#include "core/game/reachable.h"

#include <stdlib.h>

#include "core/collision/collide.h"
#include "core/game/action.h"
#include "core/game/random.h"

/*
 * The search has a budget, and each step that it tries has a price, which is higher among many
 * walls. Where the budget runs out decides where crates can appear, so these numbers and the prices
 * are part of rules versions 1 and 2. The grid of prices resembles the arena's index, but must not
 * use it: the index is free to change, and this is not.
 */
enum {
    BUDGET_FOR_EACH_PLACE = 80,
    MOST_WALLS_AT_A_FLAT_PRICE = 16,
    MOST_CELLS_A_SIDE = 512,
    CELLS_FOR_ANY_MAP = 100,
    CELLS_FOR_EACH_WALL = 8,
    MOST_CELLS_UNDER_WALLS = 1 << 22,
};

typedef struct {
    int32_t wall_count;
    tr_length cell_size;
    int32_t columns, rows;
    int32_t *walls_in; /* each cell, along rows; NULL at the flat price */
} price_grid;

/* The columns and rows, inclusive, that the inside of `box` reaches into. */
static tr_box cells_under(const price_grid *grid, tr_box box)
{
    const tr_length size = grid->cell_size;
    return (tr_box){tr_clamp(box.x0 / size, 0, grid->columns - 1),
                    tr_clamp(box.y0 / size, 0, grid->rows - 1),
                    tr_clamp(tr_max(box.x0, box.x1 - 1) / size, 0, grid->columns - 1),
                    tr_clamp(tr_max(box.y0, box.y1 - 1) / size, 0, grid->rows - 1)};
}

static bool is_coarse_enough(const price_grid *grid, const tr_arena *arena)
{
    if (tr_max(grid->columns, grid->rows) > MOST_CELLS_A_SIDE ||
        grid->columns * grid->rows > CELLS_FOR_ANY_MAP + CELLS_FOR_EACH_WALL * arena->wall_count) {
        return false;
    }
    int64_t under_walls = 0;
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        const tr_box cells = cells_under(grid, arena->walls[wall]);
        under_walls += (int64_t)(cells.x1 - cells.x0 + 1) * (cells.y1 - cells.y0 + 1);
    }
    return under_walls <= MOST_CELLS_UNDER_WALLS;
}

/* Its cells have the first of the sizes 1, 2, 5, 10, 20, ... that is coarse enough. */
static price_grid empty_price_grid(const tr_arena *arena)
{
    static const tr_length multiples[] = {1, 2, 5};
    for (tr_length power = 1;; power *= 10) {
        for (int i = 0; i < 3; i++) {
            const tr_length size = power * multiples[i];
            const price_grid grid = {arena->wall_count, size, (arena->bounds.x1 + size - 1) / size,
                                     (arena->bounds.y1 + size - 1) / size, NULL};
            if (is_coarse_enough(&grid, arena)) {
                return grid;
            }
        }
    }
}

/* False if memory runs out. */
static bool make_price_grid(price_grid *grid, const tr_arena *arena)
{
    *grid = empty_price_grid(arena);
    if (arena->wall_count <= MOST_WALLS_AT_A_FLAT_PRICE) {
        return true;
    }
    grid->walls_in = calloc((size_t)grid->columns * (size_t)grid->rows, sizeof *grid->walls_in);
    for (int32_t wall = 0; grid->walls_in != NULL && wall < arena->wall_count; wall++) {
        const tr_box cells = cells_under(grid, arena->walls[wall]);
        for (int32_t row = cells.y0; row <= cells.y1; row++) {
            for (int32_t column = cells.x0; column <= cells.x1; column++) {
                grid->walls_in[row * grid->columns + column]++;
            }
        }
    }
    return grid->walls_in != NULL;
}

/* One for each cell that the step sweeps, and one for each wall in each of those cells. */
static int32_t price_of(const price_grid *grid, tr_box swept)
{
    if (grid->walls_in == NULL) {
        return 1 + grid->wall_count;
    }
    const tr_box cells = cells_under(grid, swept);
    int32_t price = 0;
    for (int32_t row = cells.y0; row <= cells.y1; row++) {
        for (int32_t column = cells.x0; column <= cells.x1; column++) {
            price += 1 + grid->walls_in[row * grid->columns + column];
        }
    }
    return price;
}

enum {
    FREE_SLOT = 0 /* slots hold an index plus one */
};

static int32_t *slot_for(const tr_reachable *reachable, tr_point position)
{
    const uint64_t mask = 2 * (uint64_t)reachable->capacity - 1;
    uint64_t at = tr_mix((uint64_t)(uint32_t)position.x << 32 | (uint32_t)position.y);
    for (;; at++) {
        int32_t *slot = &reachable->slots[at & mask];
        if (*slot == FREE_SLOT) {
            return slot;
        }
        const tr_point held = reachable->places[*slot - 1].position;
        if (held.x == position.x && held.y == position.y) {
            return slot;
        }
    }
}

static bool grow(tr_reachable *reachable)
{
    const int32_t capacity = tr_max(512, 2 * reachable->capacity);
    tr_place *places = realloc(reachable->places, (size_t)capacity * sizeof *places);
    if (places == NULL) {
        return false;
    }
    reachable->places = places;
    reachable->capacity = capacity;
    free(reachable->slots);
    reachable->slots = calloc(2 * (size_t)capacity, sizeof *reachable->slots);
    for (int32_t i = 0; reachable->slots != NULL && i < reachable->count; i++) {
        *slot_for(reachable, places[i].position) = i + 1;
    }
    return reachable->slots != NULL;
}

static bool add_place(tr_reachable *reachable, tr_place place)
{
    if (reachable->count == reachable->capacity && !grow(reachable)) {
        tr_reachable_free(reachable);
        return false;
    }
    reachable->places[reachable->count++] = place;
    *slot_for(reachable, place.position) = reachable->count;
    return true;
}

static bool can_step(const tr_arena *arena, tr_box from, tr_point shift, tr_physics physics)
{
    const tr_box swept = tr_bounding_box(from, tr_shifted(from, shift));
    return tr_obstacle_in(arena, swept).kind == TR_NOTHING &&
           (physics != TR_TEXTBOOK ||
            tr_textbook_step(arena, from, shift, NULL).kind == TR_NOTHING);
}

/* False if memory runs out. */
static bool search(tr_reachable *reachable, const tr_arena *arena, const price_grid *prices,
                   tr_box hull, tr_length step, tr_physics physics, int32_t most_places)
{
    int64_t budget = (int64_t)most_places * BUDGET_FOR_EACH_PLACE;
    for (int32_t next = 0; next < reachable->count; next++) {
        const tr_place place = reachable->places[next];
        const tr_box from = tr_box_at(place.position, hull.x1 - hull.x0, hull.y1 - hull.y0);
        for (int way = TR_UP; way <= TR_RIGHT; way++) {
            const tr_point shift = tr_step_shift((tr_action_kind)way, step);
            const tr_box to = tr_shifted(from, shift);
            if (tr_place_at(reachable, tr_corner(to, 0)) >= 0) {
                continue;
            }
            budget -= price_of(prices, tr_bounding_box(from, to));
            if (budget < 0) {
                return true;
            }
            if (!can_step(arena, from, shift, physics)) {
                continue;
            }
            if (reachable->count == most_places) {
                return true;
            }
            if (!add_place(reachable, (tr_place){tr_corner(to, 0), place.steps + 1})) {
                return false;
            }
        }
    }
    reachable->complete = true;
    return true;
}

bool tr_find_reachable(tr_reachable *reachable, const tr_arena *arena, tr_box hull, tr_length step,
                       tr_physics physics, int32_t most_places)
{
    *reachable = (tr_reachable){0};
    price_grid prices;
    const bool found = make_price_grid(&prices, arena) &&
                       add_place(reachable, (tr_place){tr_corner(hull, 0), 0}) &&
                       search(reachable, arena, &prices, hull, step, physics, most_places);
    free(prices.walls_in);
    return found;
}

void tr_reachable_free(tr_reachable *reachable)
{
    free(reachable->places);
    free(reachable->slots);
    *reachable = (tr_reachable){0};
}

int32_t tr_place_at(const tr_reachable *reachable, tr_point position)
{
    return *slot_for(reachable, position) - 1;
}
