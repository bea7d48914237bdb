/* Weighing hits, crates and danger. */
#include "core/computer/evaluation.h"

#include <string.h>

#include "core/computer/distance.h"
#include "core/game/rules/crates.h"
#include "core/game/rules/ring.h"

enum {
    KILL_WORTH = 120,       /* on top of the last hit's */
    LAST_TANK_WORTH = 1000, /* and on top of that */
    RING_ROUNDS_FEARED = 3,
};

static void find_nearest_enemies(const tr_state *state, tr_unit *unit)
{
    bool taken[TR_MAX_TANKS] = {false};
    for (unit->enemy_count = 0; unit->enemy_count < TR_MOST_ENEMIES; unit->enemy_count++) {
        int32_t nearest = -1;
        tr_length least = INT32_MAX;
        for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
            const tr_length gap =
                tr_gap_between(state->tanks[unit->tank].hull, state->tanks[tank].hull);
            if (!taken[tank] && tr_is_enemy(state, tank) && gap < least) {
                least = gap;
                nearest = tank;
            }
        }
        if (nearest < 0) {
            return;
        }
        taken[nearest] = true;
        unit->enemies[unit->enemy_count] = nearest;
    }
}

void tr_begin_evaluation(tr_evaluator *evaluator)
{
    const tr_state *state = &evaluator->state;
    if (tr_has_crowded_walls(evaluator->lines)) {
        /* So few lines of fire can be afforded that all of them go to attacking. */
        evaluator->difficulty.caution = evaluator->difficulty.last_tank_caution = 0;
        evaluator->difficulty.search_depth = evaluator->difficulty.enemy_moves = 0;
    }
    tr_use_walls_of(evaluator->lines, state);
    evaluator->prices = tr_prices_of(state->setup);
    evaluator->unit_count = 0;
    memset(evaluator->exposures, 0, sizeof evaluator->exposures);
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (!tr_is_alive(state, tank)) {
            continue;
        }
        if (tr_player_of(state, tank) != state->player) {
            tr_find_firing_positions(&evaluator->positions[tank], evaluator->pathfinder, state,
                                     state, tank, evaluator->difficulty.enemy_moves);
            continue;
        }
        tr_unit *unit = &evaluator->units[evaluator->unit_count];
        *unit =
            (tr_unit){.tank = tank, .graph = tr_step_graph_for(evaluator->pathfinder, state, tank)};
        find_nearest_enemies(state, unit);
        evaluator->unit_count += unit->graph != NULL ? 1 : 0;
    }
}

static bool is_last_tank(const tr_state *state, int32_t tank)
{
    return tr_next_tank(state, tr_player_of(state, tank), tank) == tank;
}

int32_t tr_worth_of_hits(const tr_state *state, int32_t enemy, int32_t hits)
{
    const int32_t armour = state->tanks[enemy].armour;
    if (hits < armour) {
        /* A hit counts for a little more the nearer it comes to a kill. */
        return hits * TR_HIT_WORTH + KILL_WORTH * hits / armour / 4;
    }
    return armour * TR_HIT_WORTH + KILL_WORTH + (is_last_tank(state, enemy) ? LAST_TANK_WORTH : 0);
}

int32_t tr_worth_of_crate(const tr_state *state, int32_t tank, tr_crate_kind kind)
{
    const tr_tank *own = &state->tanks[tank];
    switch (kind) {
    case TR_CRATE_ARMOUR:
        return own->armour < TR_MAX_ARMOUR ? TR_HIT_WORTH : 0;
    case TR_CRATE_REPAIR:
        return tr_armour_repaired(state, tank) * TR_HIT_WORTH;
    case TR_CRATE_SPEED:
        return own->speed < TR_MAX_SPEED ? TR_HIT_WORTH / 2 : 0;
    case TR_CRATE_RANGE:
        return own->range != TR_UNLIMITED_RANGE ? TR_HIT_WORTH / 2 : 0;
    default:
        return TR_HIT_WORTH / 3;
    }
}

/* Enemies keep still during the turn, so this is worked out once for each place. */
static const tr_exposure *exposure_at(tr_evaluator *evaluator, const tr_unit *unit, int32_t place)
{
    const int32_t key = 1 + place * TR_MAX_TEAM + (int32_t)(unit - evaluator->units);
    tr_exposure *exposure = &evaluator->exposures[key % (TR_EXPOSURE_SLOTS - 1)];
    for (int32_t i = 0; exposure->key != key && i < unit->enemy_count; i++) {
        const int32_t enemy = unit->enemies[i];
        exposure->by[i] = tr_find_moves_to_hit(
            evaluator->lines, &evaluator->difficulty, &evaluator->state.tanks[enemy],
            &evaluator->positions[enemy], tr_hull_at(unit->graph, place));
    }
    exposure->key = key;
    return exposure;
}

/* How often `player` could hit the unit, always buying the cheapest hit next. */
static int32_t hits_from(const tr_evaluator *evaluator, const tr_unit *unit,
                         const tr_exposure *exposure, int32_t player, int32_t destroyed)
{
    const tr_state *state = &evaluator->state;
    const tr_prices prices = evaluator->prices;
    int32_t drive_costs[TR_MOST_ENEMIES];
    int32_t shots[TR_MOST_ENEMIES];
    int32_t count = 0;
    for (int32_t i = 0; i < unit->enemy_count; i++) {
        const int32_t enemy = unit->enemies[i];
        if (enemy != destroyed && tr_is_alive(state, enemy) &&
            tr_player_of(state, enemy) == player) {
            const tr_moves_to_hit needed = exposure->by[i];
            const bool lobs =
                needed.lob * prices.move + prices.lob < needed.shot * prices.move + prices.shot;
            drive_costs[count] = (lobs ? needed.lob : needed.shot) * prices.move;
            shots[count++] = lobs ? prices.lob : prices.shot;
        }
    }
    int32_t hits = 0;
    for (int32_t budget = tr_credits_next_turn(state, player); count > 0; hits++) {
        int32_t best = 0;
        for (int32_t i = 1; i < count; i++) {
            best = drive_costs[i] + shots[i] < drive_costs[best] + shots[best] ? i : best;
        }
        budget -= drive_costs[best] + shots[best];
        if (budget < 0) {
            break;
        }
        drive_costs[best] = 0;
        shots[best]++;
    }
    return hits;
}

int32_t tr_worth_of_danger(const tr_evaluator *evaluator, const tr_state *state, int32_t tank,
                           int32_t hits)
{
    const tr_difficulty *difficulty = &evaluator->difficulty;
    const bool fatal = hits >= state->tanks[tank].armour && is_last_tank(state, tank);
    return tr_worth_of_hits(state, tank, hits) *
           (fatal ? difficulty->last_tank_caution : difficulty->caution) / 100;
}

int32_t tr_danger_at(tr_evaluator *evaluator, const tr_unit *unit, int32_t place, int32_t destroyed)
{
    const tr_state *state = &evaluator->state;
    const tr_difficulty *difficulty = &evaluator->difficulty;
    if (difficulty->caution == 0 && difficulty->last_tank_caution == 0) {
        return 0;
    }
    const tr_exposure *exposure = exposure_at(evaluator, unit, place);
    int32_t hits = 0;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        hits +=
            player != state->player ? hits_from(evaluator, unit, exposure, player, destroyed) : 0;
    }
    return tr_worth_of_danger(evaluator, state, unit->tank, hits);
}

tr_visibility tr_visibility_at(tr_evaluator *evaluator, const tr_unit *unit, int32_t place)
{
    const tr_exposure *exposure = exposure_at(evaluator, unit, place);
    tr_visibility visibility = TR_HIDDEN;
    for (int32_t i = 0; i < unit->enemy_count && visibility != TR_IN_PLAIN_VIEW; i++) {
        const tr_moves_to_hit needed = exposure->by[i];
        if (needed.shot == 0 || needed.lob == 0) {
            visibility = needed.obvious ? TR_IN_PLAIN_VIEW : TR_BARELY_VISIBLE;
        }
    }
    return visibility;
}

int32_t tr_ring_danger(const tr_state *state, int32_t tank, tr_box hull)
{
    const int32_t ring = tr_rule_value(state->setup, TR_RULE_RING);
    if (ring == 0 || state->round + RING_ROUNDS_FEARED <= ring) {
        return 0;
    }
    if (!tr_is_safe(tr_safe_area(state->setup, state->round), hull)) {
        return tr_worth_of_hits(state, tank, 1);
    }
    for (int32_t ahead = 1; ahead < RING_ROUNDS_FEARED; ahead++) {
        if (!tr_is_safe(tr_safe_area(state->setup, state->round + ahead), hull)) {
            return TR_HIT_WORTH / (4 * ahead);
        }
    }
    return 0;
}
