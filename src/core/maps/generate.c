/*
 * Scatter pieces of wall in pairs, each the other turned half round, with room to drive between
 * any two. Throw the map away if it is unfair, and scatter again.
 *
 * People share seeds, so the order in which numbers are drawn here must not change.
 */
#include "core/maps/generate.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/computer/solver.h"
#include "core/formats/map_text.h"
#include "core/game/options.h"
#include "core/game/random.h"
#include "core/game/shot.h"
#include "core/game/sight.h"
#include "core/game/start.h"

enum {
    LONGEST_SEED_SHOWN = 999999999,
    MOST_PAIRS = 8,
    LEAST_PAIRS = 4,
    TRIES_FOR_PIECES = 150,
    PAIR_COLOURS = 3,
    STEEL = 'X', /* the letter of a brawl's solid pieces */
};

/* All in cells, but for the size of one. */
typedef struct {
    tr_length cell;
    int32_t columns, rows;
    tr_point tank; /* its width and height, and so the gap that it needs */
    int32_t longest_bar;
} dimensions;

static const dimensions dimensions_of[] = {
    [TR_WALL_LIST_MAP] = {50, 24, 18, {2, 1}, 7},
    [TR_GRID_MAP] = {TR_UNIT, 21, 13, {1, 1}, 6},
    [TR_BRAWL_MAP] = {50, 27, 20, {2, 2}, 5},
};

/* Two bars: an L, a T or a cross, or one bar twice. */
typedef struct {
    tr_box bars[2];
    char letter; /* gives its colour */
} piece;

typedef struct {
    const dimensions *size;
    tr_box tank;
    piece pieces[2 * MOST_PAIRS];
    int32_t piece_count;
} layout;

static int32_t between(tr_random *random, int32_t least, int32_t most)
{
    return least + tr_random_below(random, most - least + 1);
}

static tr_box turned(const dimensions *size, tr_box box)
{
    return (tr_box){size->columns - box.x1, size->rows - box.y1, size->columns - box.x0,
                    size->rows - box.y0};
}

static piece draw_piece(const dimensions *size, tr_random *random)
{
    static const char *const letters = "XBS";
    /* One draw to a statement: C leaves open the order of those within one. */
    const int32_t shape = tr_random_below(random, 6);
    const int32_t width = shape == 0 ? 1 : between(random, 2, size->longest_bar);
    const int32_t height = shape == 1 ? 1 : between(random, 2, size->longest_bar - 2);
    const int32_t x = between(random, 0, size->columns - width);
    const int32_t y = between(random, 0, size->rows - height);
    const int32_t beam = shape == 3 ? height / 2 : tr_random_below(random, 2) * (height - 1);
    const int32_t post = shape == 4 ? width / 2 : tr_random_below(random, 2) * (width - 1);
    piece made = {.letter = letters[tr_random_below(random, PAIR_COLOURS)]};
    made.bars[0] = tr_box_at((tr_point){x, y + beam}, width, 1);
    made.bars[1] = tr_box_at((tr_point){x + post, y}, 1, height);
    if (shape <= 1) {
        made.bars[shape] = made.bars[1 - shape];
    }
    return made;
}

/* Is there less than a roomy lane between the piece and `box`? */
static bool crowds(const piece *one, tr_box box)
{
    const tr_box lane = tr_grown(box, 2);
    return tr_overlap(one->bars[0], lane) || tr_overlap(one->bars[1], lane);
}

static bool crowds_piece(const piece *one, const piece *other)
{
    return crowds(one, other->bars[0]) || crowds(one, other->bars[1]);
}

/* A piece either touches a side of the arena or leaves a tank room to pass. */
static bool suits_the_sides(const dimensions *size, const piece *one)
{
    const tr_box box = tr_bounding_box(one->bars[0], one->bars[1]);
    const int32_t across = tr_min(box.x0, size->columns - box.x1);
    const int32_t up = tr_min(box.y0, size->rows - box.y1);
    return (across == 0 || across >= size->tank.x) && (up == 0 || up >= size->tank.y);
}

static void try_pair(layout *plan, piece one)
{
    const dimensions *size = plan->size;
    const piece twin = {{turned(size, one.bars[0]), turned(size, one.bars[1])}, one.letter};
    const tr_box start_area = tr_grown(plan->tank, -1);
    bool fits = suits_the_sides(size, &one) && !crowds_piece(&one, &twin) &&
                !crowds(&one, start_area) && !crowds(&twin, start_area);
    for (int32_t i = 0; fits && i < plan->piece_count; i++) {
        fits = !crowds_piece(&one, &plan->pieces[i]);
    }
    if (fits) {
        plan->pieces[plan->piece_count++] = one;
        plan->pieces[plan->piece_count++] = twin;
    }
}

static layout scatter(const dimensions *size, tr_random *random)
{
    const int32_t x = between(random, 0, 2);
    const int32_t y = between(random, 1, size->rows - 2);
    layout plan = {.size = size, .tank = tr_box_at((tr_point){x, y}, size->tank.x, size->tank.y)};
    for (int tries = 0; tries < TRIES_FOR_PIECES && plan.piece_count < 2 * MOST_PAIRS; tries++) {
        try_pair(&plan, draw_piece(size, random));
    }
    return plan;
}

static tr_box scaled(const dimensions *size, tr_box cells)
{
    return (tr_box){cells.x0 * size->cell, cells.y0 * size->cell, cells.x1 * size->cell,
                    cells.y1 * size->cell};
}

static bool add_bars(const layout *plan, bool is_brawl, tr_map *map)
{
    bool added = true;
    for (int32_t i = 0; i < plan->piece_count; i++) {
        const piece *one = &plan->pieces[i];
        const tr_wall_style style =
            is_brawl ? (tr_wall_style){.solid = one->letter == STEEL}
                     : (tr_wall_style){.colour = tr_grid_wall_style(one->letter).colour};
        const bool is_one_bar =
            one->bars[0].x1 - one->bars[0].x0 == one->bars[1].x1 - one->bars[1].x0;
        for (int bar = is_one_bar ? 1 : 0; added && bar < 2; bar++) {
            added = tr_map_add_wall(map, scaled(plan->size, one->bars[bar]), style);
        }
    }
    return added;
}

static const piece *piece_on(const layout *plan, tr_box cell)
{
    for (int32_t i = 0; i < plan->piece_count; i++) {
        const piece *one = &plan->pieces[i];
        if (tr_overlap(one->bars[0], cell) || tr_overlap(one->bars[1], cell)) {
            return one;
        }
    }
    return NULL;
}

static bool add_cells(const layout *plan, tr_map *map)
{
    bool added = true;
    for (int32_t row = plan->size->rows - 1; row >= 0; row--) {
        for (int32_t column = 0; added && column < plan->size->columns; column++) {
            const tr_box cell = tr_box_at((tr_point){column, row}, 1, 1);
            const piece *one = piece_on(plan, cell);
            added = one == NULL ||
                    tr_map_add_wall(map, scaled(plan->size, cell), tr_grid_wall_style(one->letter));
        }
    }
    return added;
}

static bool build(const layout *plan, tr_map_style style, tr_map *map)
{
    const dimensions *size = plan->size;
    *map = (tr_map){.width = size->columns * size->cell,
                    .height = size->rows * size->cell,
                    .is_grid = style == TR_GRID_MAP,
                    .tank_count = 2};
    for (int32_t player = 0; player < 2; player++) {
        const tr_point corner =
            tr_corner(scaled(size, player == 0 ? plan->tank : turned(size, plan->tank)), 0);
        map->tanks[player] = (map->is_grid ? tr_grid_tank : tr_default_tank)(player, corner);
        if (!map->is_grid) {
            map->tanks[player].cannon = (player == 0 ? 270 : 90) * TR_DEGREE;
            map->tanks[player].hull =
                tr_box_at(corner, size->tank.x * size->cell, size->tank.y * size->cell);
        }
    }
    return (map->is_grid ? add_cells(plan, map) : add_bars(plan, style == TR_BRAWL_MAP, map)) &&
           tr_map_finish(map);
}

static int32_t count_free_places(const layout *plan)
{
    const dimensions *size = plan->size;
    int32_t count = 0;
    for (int32_t y = 0; y + size->tank.y <= size->rows; y++) {
        for (int32_t x = 0; x + size->tank.x <= size->columns; x++) {
            count +=
                piece_on(plan, tr_box_at((tr_point){x, y}, size->tank.x, size->tank.y)) == NULL;
        }
    }
    return count;
}

static bool is_drawn_from_either_side(const tr_solver *solver, tr_setup *setup)
{
    bool drawn = true;
    for (int32_t player = 0; player < 2; player++) {
        setup->first_player = player;
        const tr_state start = tr_first_state(setup);
        drawn = drawn && tr_verdict_of(solver, &start).fate == TR_DRAWN;
    }
    return drawn;
}

/* Some steel to bank shots from, but mostly brick; and brick ahead, so no first shot comes back. */
static bool suits_a_brawl(const layout *plan, const tr_map *map)
{
    const tr_ray ray = tr_aim_ray(map->tanks[0].hull, map->tanks[0].cannon, NULL);
    const tr_obstacle ahead = tr_cast(&map->arena, &ray, NULL).obstacle;
    const tr_box track = {map->tanks[0].hull.x1, ray.origin.y - 1, map->width, ray.origin.y + 1};
    bool is_safe = ahead.kind == TR_WALL;
    for (int32_t wall = 0; wall < map->wall_count; wall++) {
        is_safe = is_safe && !(map->wall_styles[wall].solid && tr_overlap(map->walls[wall], track));
    }
    int32_t steel = 0;
    for (int32_t i = 0; i < plan->piece_count; i++) {
        steel += plan->pieces[i].letter == STEEL ? 1 : 0;
    }
    return is_safe && steel > 0 && 3 * steel <= plan->piece_count;
}

/* The cheap tests come first. False if memory runs out. */
static bool judge(const layout *plan, tr_map_style style, const tr_map *map, bool *is_fair,
                  tr_error *error)
{
    const tr_tank_plan *tanks = map->tanks;
    const tr_sight sight = {.arena = &map->arena, .hull = tanks[0].hull, .target = tanks[1].hull};
    tr_angle angle = 0;
    tr_reachable reachable;
    if (!tr_find_reachable(&reachable, &map->arena, tanks[0].hull, tanks[0].step, TR_EXACT,
                           TR_MAX_SOLVED_POSITIONS)) {
        return TR_OUT_OF_MEMORY(error);
    }
    *is_fair = plan->piece_count >= 2 * LEAST_PAIRS && reachable.count == count_free_places(plan) &&
               !tr_find_shot(&sight, &angle);
    tr_reachable_free(&reachable);
    if (!*is_fair || style == TR_BRAWL_MAP) {
        *is_fair = *is_fair && suits_a_brawl(plan, map);
        return true;
    }
    const tr_rules rules = tr_rules_of(TR_CLASSIC, TR_EXACT);
    tr_setup setup;
    tr_solver *solver =
        tr_setup_init(&setup, map, &rules, 0, 0, error) ? tr_solve(&setup, error) : NULL;
    const bool solved = solver != NULL;
    *is_fair = solved && is_drawn_from_either_side(solver, &setup);
    tr_solver_free(solver);
    tr_setup_free(&setup);
    return solved;
}

/* A seed that someone typed is worth showing. One from the clock has twenty digits. */
static void name_map(tr_map *map, uint64_t seed)
{
    static const char *const starts[] = {"Ash",   "Black", "Cinder", "Cold", "Dust",  "Ember",
                                         "Flint", "Grey",  "Iron",   "Long", "North", "Raven",
                                         "Rust",  "Salt",  "Stone",  "Thorn"};
    static const char *const ends[] = {"bridge", "brook", "bury",  "cross", "dale", "field",
                                       "ford",   "gate",  "haven", "mill",  "moor", "pass",
                                       "ridge",  "vale",  "well",  "yard"};
    if (seed <= LONGEST_SEED_SHOWN) {
        snprintf(map->name, sizeof map->name, "Random %" PRIu64, seed);
        return;
    }
    tr_random random = tr_random_stream(seed, 0);
    const char *start = starts[tr_random_below(&random, TR_COUNT_OF(starts))];
    snprintf(map->name, sizeof map->name, "%s%s", start,
             ends[tr_random_below(&random, TR_COUNT_OF(ends))]);
}

bool tr_generate_map(uint64_t seed, tr_map_style style, tr_map *map, tr_error *error)
{
    tr_random random = tr_random_stream(seed, (uint64_t)style);
    for (;;) {
        const layout plan = scatter(&dimensions_of[style], &random);
        bool is_fair = false;
        const bool judged = (build(&plan, style, map) || TR_OUT_OF_MEMORY(error)) &&
                            judge(&plan, style, map, &is_fair, error);
        if (judged && is_fair) {
            name_map(map, seed);
            snprintf(map->description, sizeof map->description, "%s",
                     N_("Made from a seed: the same for both sides, with no opening shot."));
            if (style == TR_BRAWL_MAP) {
                tr_give_brawl_rules(map);
            }
            return true;
        }
        tr_map_free(map);
        if (!judged) {
            return false;
        }
    }
}
