/* A drive's gain is its crates and its progress along the route, less what the ring would take. */
#include "core/computer/drives.h"

#include "core/game/random.h"

enum {
    PROGRESS_WORTH = 12, /* of a whole move along the route */
    LEADERS_PROGRESS_WORTH = 30,
    CREDIT_WORTH = 3, /* also of one that is too many to carry over */
};

void tr_find_drives(tr_drives *drives, tr_evaluator *evaluator, const tr_state *state,
                    const tr_unit *unit, const int32_t *distances)
{
    const tr_prices prices = evaluator->prices;
    const tr_tank *tank = &state->tanks[unit->tank];
    const bool has_fired = tank->shots_this_turn > 0;
    drives->evaluator = evaluator;
    drives->state = state;
    drives->unit = unit;
    drives->tank = tank;
    drives->distances = distances;
    drives->budget =
        prices.has_credits ? state->credits[state->player] : (state->steps_left > 0 ? 0 : 1);
    drives->move_cost = has_fired ? prices.retreat : prices.move;
    drives->free_steps = state->moving_tank == unit->tank ? state->steps_left : 0;
    drives->speed = tr_speed_of(state, unit->tank);

    const int32_t retreats =
        tr_rule_value(state->setup, TR_RULE_RETREAT) - tank->retreats_this_turn;
    const int32_t moves =
        tr_min(drives->budget / tr_max(1, drives->move_cost), has_fired ? retreats : TR_MOST_STEPS);
    const int32_t steps = tr_min(drives->free_steps + moves * drives->speed, TR_MOST_STEPS);
    const tr_path_query query = {unit->graph, unit->tank, true, steps, TR_MOST_DRIVES};
    drives->count = tr_find_paths(state, query, drives->nodes);
}

static int32_t worth_of_credits(const tr_drives *drives, int32_t credits)
{
    const tr_prices prices = drives->evaluator->prices;
    if (!prices.has_credits) {
        return credits;
    }
    return credits * CREDIT_WORTH +
           tr_min(credits, prices.income) * drives->evaluator->difficulty.credit_worth;
}

int32_t tr_worth_of_spending(const tr_drives *drives, int32_t credits)
{
    return worth_of_credits(drives, drives->budget) -
           worth_of_credits(drives, drives->budget - credits);
}

static int32_t worth_of_crates_on_the_way(const tr_drives *drives, int32_t end)
{
    const tr_state *state = drives->state;
    int32_t worth = 0;
    for (const tr_crate *crate = state->crates; crate < state->crates + state->crate_count;
         crate++) {
        int32_t node = end;
        while (node != 0 && !tr_overlap(crate->box, tr_hull_at(drives->unit->graph,
                                                               drives->nodes[node].place))) {
            node = drives->nodes[node].previous;
        }
        worth += node != 0 ? tr_worth_of_crate(state, drives->unit->tank, crate->kind) : 0;
    }
    return worth;
}

/* A random addition to a place's worth. It is fixed for the turn, or the tank would dither. */
static int32_t noise_at(const tr_drives *drives, int32_t place)
{
    /* Random moves would waste the credits that are being saved for a shot. */
    if (drives->budget < drives->evaluator->prices.shot) {
        return 0;
    }
    const uint64_t stream = (uint64_t)drives->state->turn << 32 | (uint32_t)place;
    tr_random random = tr_random_stream(drives->state->setup->seed, stream);
    return tr_random_below(&random, drives->evaluator->difficulty.noise + 1);
}

tr_arrival tr_arrive(const tr_drives *drives, int32_t node)
{
    const int32_t start = drives->nodes[0].place;
    const int32_t place = drives->nodes[node].place;
    const int32_t steps = drives->nodes[node].steps;
    const int32_t moves =
        (tr_max(0, steps - drives->free_steps) + drives->speed - 1) / drives->speed;
    const tr_box hull = tr_hull_at(drives->unit->graph, place);
    const int32_t progress =
        tr_clamp(drives->distances[start] - drives->distances[place], -steps, steps);
    const int32_t gain =
        progress * (drives->unit->leads ? LEADERS_PROGRESS_WORTH : PROGRESS_WORTH) / drives->speed +
        worth_of_crates_on_the_way(drives, node) + noise_at(drives, place) -
        noise_at(drives, start) - tr_ring_danger(drives->state, drives->unit->tank, hull);
    return (tr_arrival){node, place, hull, moves * drives->move_cost, gain};
}
