/* The rules drop crates anywhere, so a fair start is found by trying seeds. */
#include "core/maps/brawl_choice.h"

#include "base/slice.h"
#include "core/game/random.h"
#include "core/game/start.h"

enum {
    EVEN_ENOUGH = 2, /* steps */
    MOST_SEEDS_TRIED = 1000,
};

const char *tr_next_brawl_map(const char *last, uint64_t seed)
{
    static const char *const names[] = {"brickyard", "foundry", "refinery", "bunkers"};
    const int found = tr_find_word(tr_slice_of(last), names, TR_COUNT_OF(names));
    const uint64_t next = found >= 0 ? (uint64_t)found + 1 : tr_mix(seed);
    return names[next % (uint64_t)TR_COUNT_OF(names)];
}

/* From where the tank began. TR_MOST_PLACES if it cannot get there. */
static int32_t steps_to(const tr_state *state, int32_t tank, tr_box crate)
{
    const tr_reachable *reachable = &state->setup->reachable[tank];
    const tr_box hull = state->tanks[tank].hull;
    for (int32_t i = 0; i < reachable->count; i++) {
        const tr_place *place = &reachable->places[i];
        if (tr_overlap(tr_box_at(place->position, hull.x1 - hull.x0, hull.y1 - hull.y0), crate)) {
            return place->steps;
        }
    }
    return TR_MOST_PLACES;
}

int32_t tr_crate_advantage(const tr_state *state)
{
    int32_t advantage = 0;
    for (int32_t crate = 0; crate < state->crate_count; crate++) {
        int32_t nearest = TR_MOST_PLACES;
        int32_t furthest = 0;
        for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
            const int32_t steps = steps_to(state, tank, state->crates[crate].box);
            nearest = tr_min(nearest, steps);
            furthest = tr_max(furthest, steps);
        }
        advantage = tr_max(advantage, furthest - nearest);
    }
    return advantage;
}

uint64_t tr_even_seed(const tr_map *map, const tr_options *options)
{
    const tr_rules rules = tr_rules_for(map, options);
    tr_setup setup;
    tr_error ignored; /* starting the game meets the same error, and reports it */
    uint64_t best = options->seed;
    if (!tr_setup_init(&setup, map, &rules, best, options->first_player, &ignored)) {
        return best;
    }
    int32_t least = INT32_MAX;
    for (int tried = 0; tried < MOST_SEEDS_TRIED && least > EVEN_ENOUGH; tried++) {
        const tr_state first = tr_first_state(&setup);
        const int32_t advantage = tr_crate_advantage(&first);
        if (advantage < least) {
            least = advantage;
            best = setup.seed;
        }
        setup.seed = tr_mix(setup.seed + 1);
    }
    tr_setup_free(&setup);
    return best;
}
