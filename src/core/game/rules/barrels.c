/*
 * Barrels are placed from the seed in pairs, the second as the first's image when the arena is
 * turned half round, if there is room there. Of many such pairs, the one is kept that leaves the
 * players most nearly the same distance from the barrels.
 */
#include "core/game/rules/burst.h"

#include <stdlib.h>

#include "core/collision/circle.h"
#include "core/game/random.h"

enum {
    TRIES = 200,
    /* A place's flaws, which outweigh any unfairness. */
    OUT_OF_THE_WAY = 1,
    BESIDE_A_BARREL = 1,
    BESIDE_A_TANK = 8,
};

/* Crates number their streams up from 1. */
#define BARREL_STREAM UINT64_MAX

static bool has_room(const tr_state *state, tr_box box)
{
    const tr_map *map = state->setup->map;
    bool vacant = tr_barrel_in(state, box) < 0;
    for (int32_t tank = 0; vacant && tank < map->tank_count; tank++) {
        vacant = !tr_overlap(box, map->tanks[tank].hull);
    }
    for (int32_t crate = 0; vacant && crate < tr_min(map->crate_count, TR_MAX_CRATES); crate++) {
        vacant = !tr_overlap(box, map->crates[crate].box);
    }
    return vacant && tr_obstacle_in(&map->arena, box).kind == TR_NOTHING;
}

/* Mostly where a tank can drive; else anywhere in step with the first, for tanks walled in. */
static tr_point draw_place(const tr_setup *setup, tr_random *random, int32_t *flaws)
{
    const tr_map *map = setup->map;
    if (tr_random_below(random, 4) > 0) {
        const tr_reachable *reachable = &setup->reachable[tr_random_below(random, map->tank_count)];
        return reachable->places[tr_random_below(random, reachable->count)].position;
    }
    *flaws += OUT_OF_THE_WAY;
    const tr_tank_plan *first = &map->tanks[0];
    const int32_t column = tr_random_below(random, map->width / first->step + 1);
    const int32_t row = tr_random_below(random, map->height / first->step + 1);
    return (tr_point){first->hull.x0 % first->step + column * first->step,
                      first->hull.y0 % first->step + row * first->step};
}

static bool add_barrel(tr_state *state, tr_point corner, int32_t *flaws)
{
    const tr_box box = tr_crate_box(state->setup->map, corner);
    if (!has_room(state, box)) {
        return false;
    }
    const tr_circle burst = {tr_centre(box), tr_barrel_radius(state->setup)};
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        *flaws += tr_circle_reaches_box(burst, state->tanks[tank].hull) ? BESIDE_A_TANK : 0;
    }
    for (int32_t other = 0; other < state->barrel_count; other++) {
        *flaws += tr_circle_reaches_box(burst, tr_barrel_box(state, other)) ? BESIDE_A_BARREL : 0;
    }
    state->barrels[state->barrel_count++] = corner;
    return true;
}

static bool add_image(tr_state *state, int32_t *flaws)
{
    const tr_map *map = state->setup->map;
    const tr_box last = tr_barrel_box(state, state->barrel_count - 1);
    return add_barrel(state, (tr_point){map->width - last.x1, map->height - last.y1}, flaws);
}

/* Along the axes, as tanks drive, from the player's nearest tank. */
static int64_t distance_from(const tr_state *state, int32_t player, tr_point point)
{
    int32_t least = INT32_MAX;
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        const tr_point centre = tr_centre(state->tanks[tank].hull);
        if (tr_player_of(state, tank) == player) {
            least = tr_min(least, abs(centre.x - point.x) + abs(centre.y - point.y));
        }
    }
    return least;
}

/* How much the players differ in the way to their nearest barrel, plus that to all of them. */
static int64_t unfairness(const tr_state *state)
{
    int64_t least[2] = {INT64_MAX, INT64_MAX};
    int64_t most[2] = {0, 0};
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        if (state->chosen[player] < 0) {
            continue;
        }
        int64_t ways[2] = {INT64_MAX, 0};
        for (int32_t barrel = 0; barrel < state->barrel_count; barrel++) {
            const int64_t way =
                distance_from(state, player, tr_centre(tr_barrel_box(state, barrel)));
            ways[0] = way < ways[0] ? way : ways[0];
            ways[1] += way;
        }
        for (int i = 0; i < 2; i++) {
            least[i] = ways[i] < least[i] ? ways[i] : least[i];
            most[i] = ways[i] > most[i] ? ways[i] : most[i];
        }
    }
    return most[0] - least[0] + most[1] - least[1];
}

/* Adds one barrel or two. False if no room was found for them. */
static bool place_fairly(tr_state *state, int32_t count, tr_random *random)
{
    const int32_t first = state->barrel_count;
    tr_point best[2] = {{0, 0}, {0, 0}};
    int64_t best_score = INT64_MAX;
    for (int tries = 0; tries < TRIES && best_score > 0; tries++) {
        int32_t flaws = 0;
        if (add_barrel(state, draw_place(state->setup, random, &flaws), &flaws) &&
            (count == 1 || (tries % 2 == 0 && add_image(state, &flaws)) ||
             add_barrel(state, draw_place(state->setup, random, &flaws), &flaws))) {
            const int64_t score = (int64_t)flaws * INT32_MAX + unfairness(state);
            if (score < best_score) {
                best_score = score;
                best[0] = state->barrels[first];
                best[1] = state->barrels[state->barrel_count - 1];
            }
        }
        state->barrel_count = first;
    }
    for (int32_t i = 0; best_score < INT64_MAX && i < count; i++) {
        state->barrels[state->barrel_count++] = best[i > 0];
    }
    return best_score < INT64_MAX;
}

void tr_place_barrels(tr_state *state)
{
    const tr_map *map = state->setup->map;
    const int32_t wanted = tr_rule_value(state->setup, TR_RULE_BARRELS);
    for (int32_t i = 0; wanted > 0 && i < map->barrel_count; i++) {
        state->barrels[state->barrel_count++] = tr_corner(map->barrels[i], 0);
    }
    tr_random random = tr_random_stream(state->setup->seed, BARREL_STREAM);
    for (bool room = map->barrel_count == 0; room && state->barrel_count < wanted;) {
        room = (wanted - state->barrel_count >= 2 && place_fairly(state, 2, &random)) ||
               place_fairly(state, 1, &random);
    }
}
