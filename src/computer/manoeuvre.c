/*
 * Tries each place that the tank can afford to drive to, with each attack that it could then make:
 *
 *     gain = hits + crates + progress along the route - credits spent - danger added
 *
 * Danger takes longest to work out, so it is left out when the gain is too low even without it.
 */
#include "computer/manoeuvre.h"

#include "computer/aim.h"
#include "computer/threat_search.h"
#include "game/random.h"
#include "game/sight.h"

enum {
    MOST_NODES = 200,
    PROGRESS_WORTH = 12, /* of a whole move along the route */
    LEADERS_PROGRESS_WORTH = 30,
    CREDIT_WORTH = 3, /* also of one that is too many to carry over */
    SHELL_WORTH = 10,
};

typedef struct {
    tr_evaluator *evaluator;
    const tr_state *state;
    const tr_unit *unit;
    const tr_tank *tank;
    int32_t budget, free_steps, speed;
    int32_t danger_now;
    tr_path_node nodes[MOST_NODES];
    tr_manoeuvre best;
} search;

/* The end of a drive. */
typedef struct {
    int32_t node, place;
    tr_box hull;
    int32_t drive_cost; /* in credits */
    int32_t gain;       /* if it cost nothing, and were safe from fire */
} arrival;

static int32_t worth_of_credits(const search *plan, int32_t credits)
{
    const tr_prices prices = plan->evaluator->prices;
    if (!prices.has_credits) {
        return credits;
    }
    return credits * CREDIT_WORTH +
           tr_min(credits, prices.income) * plan->evaluator->difficulty.credit_worth;
}

static int32_t worth_of_spending(const search *plan, int32_t credits)
{
    return worth_of_credits(plan, plan->budget) - worth_of_credits(plan, plan->budget - credits);
}

/* How much safer the player's other tanks would be with `enemy` destroyed. */
static int32_t relief_of_kill(const search *plan, int32_t enemy)
{
    tr_evaluator *evaluator = plan->evaluator;
    int32_t relief = 0;
    for (const tr_unit *unit = evaluator->units; unit < evaluator->units + evaluator->unit_count;
         unit++) {
        if (unit != plan->unit && tr_is_alive(plan->state, unit->tank)) {
            const int32_t place = tr_place_of(unit->graph, plan->state->tanks[unit->tank].hull);
            relief += tr_danger_at(evaluator, unit, place, -1) -
                      tr_danger_at(evaluator, unit, place, enemy);
        }
    }
    return relief;
}

static void keep(search *plan, const arrival *at, int32_t gain, int32_t target, tr_action attack)
{
    tr_manoeuvre *best = &plan->best;
    *best = (tr_manoeuvre){.gain = gain,
                           .tank = plan->unit->tank,
                           .step_count = plan->nodes[at->node].steps,
                           .target = target,
                           .attack = attack};
    for (int32_t node = at->node; node != 0; node = plan->nodes[node].parent) {
        best->steps[plan->nodes[node].steps - 1] = plan->nodes[node].direction;
    }
}

/* Lines of fire ignore the other hulls. Try the real thing, and if need be, aim round them. */
static bool confirm_attack(const search *plan, const arrival *at, int32_t target, tr_action *attack)
{
    tr_state trial = *plan->state;
    const int32_t tank = plan->unit->tank;
    trial.tanks[tank].hull = at->hull;
    trial.chosen[trial.player] = tank;
    tr_line_cache *lines = plan->evaluator->lines;
    if (tr_has_crowded_walls(lines)) {
        return tr_afford_trial(lines) && tr_would_hit(&trial, *attack, target);
    }
    if (tr_would_hit(&trial, *attack, target)) {
        return true;
    }
    tr_box others[TR_MAX_TANKS];
    tr_sight sight = {&trial.setup->map->arena, at->hull, trial.tanks[target].hull, others, 0};
    for (int32_t other = 0; other < tr_tank_count(&trial); other++) {
        if (other != tank && other != target && tr_is_alive(&trial, other)) {
            others[sight.other_count++] = trial.tanks[other].hull;
        }
    }
    return attack->kind == TR_FIRE && tr_find_shot(&sight, &attack->angle) &&
           tr_would_hit(&trial, *attack, target);
}

static int32_t price_of(const search *plan, tr_action_kind kind, int32_t earlier_hits)
{
    const tr_prices prices = plan->evaluator->prices;
    if (tr_is_step(kind)) {
        return prices.ram;
    }
    return (kind == TR_LOB ? prices.lob : prices.shot) + plan->tank->shots_this_turn + earlier_hits;
}

/* The attack once, twice and so on. Only the first is kept: the rest are chosen again after it. */
static void try_attack(search *plan, const arrival *at, int32_t target, tr_action attack)
{
    const int32_t armour = plan->state->tanks[target].armour;
    const int32_t most = attack.kind == TR_LOB ? tr_min(armour, plan->tank->shells) : armour;
    int32_t spent = at->drive_cost;
    for (int32_t hits = 1; hits <= most; hits++) {
        spent += price_of(plan, attack.kind, hits - 1);
        if (spent > plan->budget) {
            return;
        }
        const int32_t destroyed = hits == armour ? target : -1;
        int32_t gain = at->gain + tr_worth_of_hits(plan->state, target, hits) -
                       worth_of_spending(plan, spent) -
                       (attack.kind == TR_LOB ? hits * SHELL_WORTH : 0) +
                       (destroyed >= 0 ? relief_of_kill(plan, destroyed) : 0);
        if (gain <= plan->best.gain) {
            continue;
        }
        gain -= tr_danger_at(plan->evaluator, plan->unit, at->place, destroyed);
        if (gain > plan->best.gain) {
            if (!confirm_attack(plan, at, target, &attack)) {
                return;
            }
            keep(plan, at, gain, target, attack);
        }
    }
}

static bool try_line(search *plan, const arrival *at, int32_t target, tr_flight flight)
{
    const tr_action_kind kind = flight == TR_LOBBED ? TR_LOB : TR_FIRE;
    if (at->drive_cost + price_of(plan, kind, 0) > plan->budget) {
        return false;
    }
    const tr_line line = tr_line_of_fire(plan->evaluator->lines, flight, plan->tank, at->hull,
                                         plan->state->tanks[target].hull);
    /* A level that aims badly does not drive anywhere for the sake of a narrow shot. */
    if (line.exists && (line.obvious || flight != TR_STRAIGHT || at->node == 0 ||
                        plan->evaluator->difficulty.aim_error == 0)) {
        try_attack(plan, at, target,
                   (tr_action){kind, line.angle, kind == TR_LOB ? line.length : 0, 0});
    }
    return line.obvious;
}

static void try_attacks(search *plan, const arrival *at, int32_t target)
{
    /* At a drive's start, look further even so: another tank may be in the way. */
    if (!try_line(plan, at, target, TR_STRAIGHT) || at->node == 0) {
        if (at->node < plan->evaluator->difficulty.bank_positions) {
            (void)try_line(plan, at, target, TR_BANKED);
        }
        (void)try_line(plan, at, target, TR_LOBBED);
    }
    const int direction =
        tr_ram_direction(plan->unit->graph, at->place, plan->state->tanks[target].hull);
    if (direction >= 0 && plan->tank->shots_this_turn == 0) {
        try_attack(plan, at, target, (tr_action){.kind = (tr_action_kind)direction});
    }
}

static void try_stopping(search *plan, const arrival *at)
{
    int32_t gain = at->gain - worth_of_spending(plan, at->drive_cost) +
                   tr_worth_of_forced_line(plan->evaluator, plan->unit, at->place);
    if (gain > plan->best.gain) {
        gain -= tr_danger_at(plan->evaluator, plan->unit, at->place, -1);
    }
    if (gain > plan->best.gain) {
        keep(plan, at, gain, -1, (tr_action){0});
    }
}

static int32_t worth_of_crates_on_the_way(const search *plan, int32_t end)
{
    const tr_state *state = plan->state;
    int32_t worth = 0;
    for (const tr_crate *crate = state->crates; crate < state->crates + state->crate_count;
         crate++) {
        int32_t node = end;
        while (node != 0 &&
               !tr_overlap(crate->box, tr_hull_at(plan->unit->graph, plan->nodes[node].place))) {
            node = plan->nodes[node].parent;
        }
        worth += node != 0 ? tr_worth_of_crate(state, plan->unit->tank, crate->kind) : 0;
    }
    return worth;
}

/* A random addition to a place's worth. It is fixed for the turn, or the tank would dither. */
static int32_t noise_at(const search *plan, int32_t place)
{
    /* Random moves would waste the credits that are being saved for a shot. */
    if (plan->budget < plan->evaluator->prices.shot) {
        return 0;
    }
    const uint64_t stream = (uint64_t)plan->state->turn << 32 | (uint32_t)place;
    tr_random random = tr_random_stream(plan->state->setup->seed, stream);
    return tr_random_below(&random, plan->evaluator->difficulty.noise + 1);
}

static arrival arrive(const search *plan, int32_t node, const int32_t *distances)
{
    const int32_t start = plan->nodes[0].place;
    const int32_t place = plan->nodes[node].place;
    const int32_t steps = plan->nodes[node].steps;
    const int32_t moves = (tr_max(0, steps - plan->free_steps) + plan->speed - 1) / plan->speed;
    const tr_box hull = tr_hull_at(plan->unit->graph, place);
    const int32_t progress = tr_clamp(distances[start] - distances[place], -steps, steps);
    const int32_t gain =
        progress * (plan->unit->leads ? LEADERS_PROGRESS_WORTH : PROGRESS_WORTH) / plan->speed +
        worth_of_crates_on_the_way(plan, node) + noise_at(plan, place) - noise_at(plan, start) +
        plan->danger_now - tr_ring_danger(plan->state, plan->unit->tank, hull);
    return (arrival){node, place, hull, moves * plan->evaluator->prices.move, gain};
}

tr_manoeuvre tr_best_manoeuvre(tr_evaluator *evaluator, const tr_unit *unit,
                               const int32_t *distances)
{
    const tr_state *state = &evaluator->state;
    const tr_tank *tank = &state->tanks[unit->tank];
    search plan = {evaluator, state, unit, tank, .speed = tr_speed_of(state, unit->tank)};
    plan.free_steps = state->moving_tank == unit->tank ? state->steps_left : 0;
    plan.budget = evaluator->prices.has_credits ? state->credits[state->player]
                                                : (state->steps_left > 0 ? 0 : 1);
    const int32_t paid_steps = plan.budget / evaluator->prices.move * plan.speed;
    const int32_t steps = tank->shots_this_turn > 0 ? 0 : plan.free_steps + paid_steps;
    const tr_path_query query = {unit->graph, unit->tank, true, tr_min(steps, TR_MOST_STEPS),
                                 MOST_NODES};
    const int32_t count = tr_find_paths(evaluator->pathfinder, state, query, plan.nodes);

    const int32_t start = plan.nodes[0].place;
    plan.danger_now = tr_danger_at(evaluator, unit, start, -1) +
                      tr_ring_danger(state, unit->tank, tank->hull) -
                      tr_min(0, tr_worth_of_forced_line(evaluator, unit, start));
    /* Even with no work left it looks one step ahead, so that it always makes progress. */
    for (int32_t node = 0;
         node < count && (node <= TR_DIRECTIONS || !tr_is_out_of_work(evaluator->lines)); node++) {
        const arrival at = arrive(&plan, node, distances);
        for (int32_t i = 0; i < unit->enemy_count; i++) {
            if (tr_is_alive(state, unit->enemies[i])) {
                try_attacks(&plan, &at, unit->enemies[i]);
            }
        }
        if (node > 0) {
            try_stopping(&plan, &at);
        }
    }
    return plan.best;
}
