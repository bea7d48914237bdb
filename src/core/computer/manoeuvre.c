/*
 * Tries each place that the tank can afford to drive to, with each attack that it could then make:
 *
 *     gain = hits + crates + progress along the route - credits spent - danger added
 *
 * Danger takes longest to work out, so it is left out when the gain is too low even without it.
 */
#include "core/computer/manoeuvre.h"

#include "core/computer/aim.h"
#include "core/computer/drives.h"
#include "core/computer/threat_search.h"
#include "core/game/sight.h"
#include "core/game/walls.h"

typedef struct {
    tr_evaluator *evaluator;
    const tr_state *state;
    const tr_unit *unit;
    const tr_drives *drives;
    tr_manoeuvre best;
} search;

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

/* Lines of fire ignore the other hulls. Try the real thing, and if need be, aim round them. */
static bool confirm_attack(const search *plan, const tr_arrival *at, int32_t target,
                           tr_action *attack)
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
    tr_sight sight = {tr_standing_walls(trial.walls), at->hull, trial.tanks[target].hull, others,
                      0};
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
    return (kind == TR_LOB ? prices.lob : prices.shot) + plan->drives->tank->shots_this_turn +
           earlier_hits;
}

/* The attack once, twice and so on. Only the first is kept: the rest are chosen again after it. */
static void try_attack(search *plan, const tr_arrival *at, int32_t target, tr_action attack)
{
    const int32_t armour = plan->state->tanks[target].armour;
    const int32_t most =
        attack.kind == TR_LOB ? tr_min(armour, plan->drives->tank->shells) : armour;
    int32_t spent = at->drive_cost;
    for (int32_t hits = 1; hits <= most; hits++) {
        spent += price_of(plan, attack.kind, hits - 1);
        if (spent > plan->drives->budget) {
            return;
        }
        const int32_t destroyed = hits == armour ? target : -1;
        int32_t gain = at->gain + tr_worth_of_hits(plan->state, target, hits) -
                       tr_worth_of_spending(plan->drives, spent) -
                       (attack.kind == TR_LOB ? hits * TR_SHELL_WORTH : 0) +
                       (destroyed >= 0 ? relief_of_kill(plan, destroyed) : 0);
        if (gain <= plan->best.gain) {
            continue;
        }
        gain -= tr_danger_at(plan->evaluator, plan->unit, at->place, destroyed);
        if (gain > plan->best.gain) {
            if (!confirm_attack(plan, at, target, &attack)) {
                return;
            }
            plan->best = tr_drive_to(plan->drives, at->node, gain);
            plan->best.attacks = true;
            plan->best.target = target;
            plan->best.attack = attack;
        }
    }
}

static bool try_line(search *plan, const tr_arrival *at, int32_t target, tr_flight flight)
{
    const tr_action_kind kind = flight == TR_LOBBED ? TR_LOB : TR_FIRE;
    if (at->drive_cost + price_of(plan, kind, 0) > plan->drives->budget) {
        return false;
    }
    const tr_line line = tr_line_of_fire(plan->evaluator->lines, flight, plan->drives->tank,
                                         at->hull, plan->state->tanks[target].hull);
    /* A level that aims badly does not drive anywhere for the sake of a narrow shot. */
    if (line.exists && (line.obvious || flight != TR_STRAIGHT || at->node == 0 ||
                        plan->evaluator->difficulty.aim_error == 0)) {
        try_attack(plan, at, target,
                   (tr_action){kind, line.angle, kind == TR_LOB ? line.length : 0, 0});
    }
    return line.obvious;
}

static void try_attacks(search *plan, const tr_arrival *at, int32_t target)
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
    if (direction >= 0 && plan->drives->tank->shots_this_turn == 0) {
        try_attack(plan, at, target, (tr_action){.kind = (tr_action_kind)direction});
    }
}

static void try_stopping(search *plan, const tr_arrival *at)
{
    int32_t gain = at->gain - tr_worth_of_spending(plan->drives, at->drive_cost) +
                   tr_worth_of_forced_line(plan->evaluator, plan->unit, at->place);
    if (gain > plan->best.gain) {
        gain -= tr_danger_at(plan->evaluator, plan->unit, at->place, -1);
    }
    if (gain > plan->best.gain) {
        plan->best = tr_drive_to(plan->drives, at->node, gain);
    }
}

tr_manoeuvre tr_best_manoeuvre(tr_evaluator *evaluator, const tr_unit *unit,
                               const int32_t *distances)
{
    const tr_state *state = &evaluator->state;
    tr_drives drives;
    tr_find_drives(&drives, evaluator, state, unit, distances);
    search plan = {evaluator, state, unit, &drives, {0}};

    const int32_t start = drives.nodes[0].place;
    int32_t danger_now = tr_danger_at(evaluator, unit, start, -1);
    danger_now += tr_ring_danger(state, unit->tank, drives.tank->hull) -
                  tr_min(0, tr_worth_of_forced_line(evaluator, unit, start));
    /* Even with no work left it looks one step ahead, so that it always makes progress. */
    for (int32_t node = 0;
         node < drives.count && (node <= TR_DIRECTIONS || !tr_is_out_of_work(evaluator->lines));
         node++) {
        tr_arrival at = tr_arrive(&drives, node);
        at.gain += danger_now;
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
