/* The search for places. Crates appear at them by index, so records depend on its order. */
#include "core/game/reachable.h"

#include <stdlib.h>

#include "base/array.h"
#include "core/collision/textbook.h"
#include "core/game/random.h"

enum {
    FREE_SLOT = 0, /* slots hold an index plus one */
    FEWEST_SLOTS = 512,
};

static int32_t *slot_for(const tr_reachable *reachable, tr_point position, int32_t crates)
{
    const uint64_t mask = (uint64_t)reachable->slot_count - 1;
    uint64_t at = tr_mix((uint64_t)(uint32_t)position.x << 32 | (uint32_t)position.y);
    for (;; at++) {
        int32_t *slot = &reachable->slots[at & mask];
        if (*slot == FREE_SLOT) {
            return slot;
        }
        const tr_place *held = &reachable->places[*slot - 1];
        if (held->position.x == position.x && held->position.y == position.y &&
            held->crates == crates) {
            return slot;
        }
    }
}

static bool grow_slots(tr_reachable *reachable)
{
    const int32_t slot_count = tr_max(FEWEST_SLOTS, 2 * reachable->slot_count);
    int32_t *slots = calloc((size_t)slot_count, sizeof *slots);
    if (slots == NULL) {
        return false;
    }
    free(reachable->slots);
    reachable->slots = slots;
    reachable->slot_count = slot_count;
    for (int32_t i = 0; i < reachable->count; i++) {
        *slot_for(reachable, reachable->places[i].position, reachable->places[i].crates) = i + 1;
    }
    return true;
}

bool tr_add_place(tr_reachable *reachable, tr_place place)
{
    if (reachable->count == reachable->most_places) {
        reachable->is_full = true;
        return false;
    }
    if (!TR_RESERVE(reachable->places, reachable->capacity, reachable->count + 1) ||
        (2 * reachable->count == reachable->slot_count && !grow_slots(reachable))) {
        reachable->failed = true;
        return false;
    }
    int32_t *slot = slot_for(reachable, place.position, place.crates);
    if (*slot != FREE_SLOT) {
        return false;
    }
    reachable->places[reachable->count++] = place;
    *slot = reachable->count;
    return true;
}

void tr_begin_search(tr_reachable *reachable, tr_point start, tr_length step, int32_t most_places)
{
    *reachable = (tr_reachable){.step = step, .most_places = tr_max(1, most_places)};
    tr_add_place(reachable, (tr_place){.position = start, .previous = TR_NO_PLACE});
}

/* The list of places is the queue too: the four steps are tried from each in turn. */
bool tr_next_step(tr_reachable *reachable, tr_place *next)
{
    if (reachable->is_full || reachable->failed) {
        return false;
    }
    while (reachable->steps_tried < reachable->count * TR_DIRECTIONS) {
        const int32_t previous = reachable->steps_tried / TR_DIRECTIONS;
        const tr_action_kind way = (tr_action_kind)(reachable->steps_tried++ % TR_DIRECTIONS);
        const tr_place *from = &reachable->places[previous];
        if (previous > 0 && way == (from->way + 2) % TR_DIRECTIONS && from->crates == 0) {
            continue; /* straight back */
        }
        const tr_point shift = tr_step_shift(way, reachable->step);
        const tr_point position = {from->position.x + shift.x, from->position.y + shift.y};
        if (*slot_for(reachable, position, from->crates) == FREE_SLOT) {
            *next = (tr_place){position, from->steps + 1, previous, way, from->crates};
            return true;
        }
    }
    reachable->complete = true;
    return false;
}

void tr_reachable_free(tr_reachable *reachable)
{
    free(reachable->places);
    free(reachable->slots);
    *reachable = (tr_reachable){0};
}

int32_t tr_place_at(const tr_reachable *reachable, tr_point position)
{
    return *slot_for(reachable, position, 0) - 1;
}

/*
 * tr_find_reachable has a budget, and each step that it tries has a price, which is higher among
 * many walls. Where the budget runs out decides where crates can appear, so these numbers and the
 * prices are part of rules versions 1 and 2. The grid of prices resembles the arena's index, but
 * must not use it: the index is free to change, and this is not.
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

bool tr_can_step(const tr_arena *arena, tr_box from, tr_point shift, tr_physics physics)
{
    const tr_box swept = tr_bounding_box(from, tr_shifted(from, shift));
    return tr_obstacle_in(arena, swept).kind == TR_NOTHING &&
           (physics != TR_TEXTBOOK ||
            tr_textbook_step(arena, from, shift, NULL).kind == TR_NOTHING);
}

bool tr_find_reachable(tr_reachable *reachable, const tr_arena *arena, tr_box hull, tr_length step,
                       tr_physics physics, int32_t most_places)
{
    price_grid prices;
    tr_begin_search(reachable, tr_corner(hull, 0), step, most_places);
    reachable->failed |= !make_price_grid(&prices, arena);
    int64_t budget = (int64_t)most_places * BUDGET_FOR_EACH_PLACE;
    for (tr_place next; budget >= 0 && tr_next_step(reachable, &next);) {
        const tr_box from = tr_box_at(reachable->places[next.previous].position, hull.x1 - hull.x0,
                                      hull.y1 - hull.y0);
        const tr_point shift = tr_step_shift(next.way, step);
        budget -= price_of(&prices, tr_bounding_box(from, tr_shifted(from, shift)));
        if (budget >= 0 && tr_can_step(arena, from, shift, physics)) {
            tr_add_place(reachable, next);
        }
    }
    free(prices.walls_in);
    if (reachable->failed) {
        tr_reachable_free(reachable);
        return false;
    }
    return true;
}
