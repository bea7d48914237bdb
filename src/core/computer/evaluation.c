/* Weighing hits, crates and danger. */
#include "core/computer/evaluation.h"

#include "core/computer/aim.h"
#include "core/game/rules/crates.h"
#include "core/game/rules/ring.h"
#include "core/game/shot.h"

enum {
    KILL_WORTH = 120,       /* on top of the last hit's */
    LAST_TANK_WORTH = 1000, /* and on top of that */
    AIMED_AT_DANGER = 35,   /* of standing where an enemy need not even aim again */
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
    tr_use_walls_of(evaluator->lines, state);
    evaluator->prices = tr_prices_of(state->setup);
    evaluator->unit_count = 0;
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (!tr_is_alive(state, tank) || tr_player_of(state, tank) != state->player) {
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

void tr_find_enemies(tr_enemies *enemies, tr_evaluator *evaluator, const tr_unit *unit,
                     const tr_state *state)
{
    enemies->state = state;
    enemies->unit = unit;
    for (int32_t i = 0; i < unit->enemy_count; i++) {
        if (tr_is_alive(state, unit->enemies[i])) {
            tr_find_firing_positions(&enemies->of[i], evaluator->pathfinder, &evaluator->state,
                                     state, unit->enemies[i], evaluator->difficulty.enemy_moves);
        }
    }
}

/* From the unit's enemy `i`. */
static tr_enemy_attack attack_by(tr_evaluator *evaluator, const tr_enemies *enemies, int32_t i,
                                 int32_t credits, tr_box hull)
{
    const int32_t enemy = enemies->unit->enemies[i];
    if (!tr_is_alive(enemies->state, enemy) || credits == 0) {
        return (tr_enemy_attack){0, credits};
    }
    tr_use_walls_of(evaluator->lines, enemies->state);
    return tr_worst_attack(evaluator->lines, &evaluator->difficulty, enemies->state, enemy, credits,
                           &enemies->of[i], hull);
}

static bool points_at(const tr_tank *enemy, tr_box hull)
{
    const tr_ray ray = tr_aim_ray(enemy->hull, enemy->cannon, NULL);
    return tr_slab_test(&ray, hull).contact == TR_PIERCES;
}

/*
 * In hundredths of a hit. A player's tanks share one turn's credits: the one that can do most harm
 * spends first, and then the next. Sets `is_aimed_at` if one that can hit points at `hull` already.
 */
static int32_t damage_from(tr_evaluator *evaluator, const tr_enemies *enemies, int32_t player,
                           tr_box hull, bool *is_aimed_at)
{
    const tr_state *state = enemies->state;
    bool has_attacked[TR_MOST_ENEMIES] = {false};
    int32_t credits = tr_credits_next_turn(state, player);
    for (int32_t damage = 0;;) {
        tr_enemy_attack worst = {0};
        int32_t attacker = 0;
        for (int32_t i = 0; i < enemies->unit->enemy_count; i++) {
            const int32_t enemy = enemies->unit->enemies[i];
            if (has_attacked[i] || tr_player_of(state, enemy) != player) {
                continue;
            }
            const tr_enemy_attack attack = attack_by(evaluator, enemies, i, credits, hull);
            *is_aimed_at |= attack.damage > 0 && points_at(&state->tanks[enemy], hull);
            if (attack.damage > worst.damage) {
                worst = attack;
                attacker = i;
            }
        }
        if (worst.damage == 0) {
            return damage;
        }
        has_attacked[attacker] = true;
        damage += worst.damage;
        credits = worst.credits_left;
    }
}

static int32_t worth_of_taking_hits(const tr_difficulty *difficulty, const tr_state *state,
                                    int32_t tank, int32_t hits)
{
    const bool fatal = hits >= state->tanks[tank].armour && is_last_tank(state, tank);
    return tr_worth_of_hits(state, tank, hits) *
           (fatal ? difficulty->last_tank_caution : difficulty->caution) / 100;
}

int32_t tr_danger_at(tr_evaluator *evaluator, const tr_enemies *enemies, tr_box hull)
{
    const tr_state *state = enemies->state;
    const tr_unit *unit = enemies->unit;
    const tr_difficulty *difficulty = &evaluator->difficulty;
    if ((difficulty->caution == 0 && difficulty->last_tank_caution == 0) ||
        !tr_is_alive(state, unit->tank)) {
        return 0;
    }
    bool is_aimed_at = false;
    int32_t damage = 0;
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        damage += damage_from(evaluator, enemies, player, hull, &is_aimed_at);
    }
    const int32_t sure = worth_of_taking_hits(difficulty, state, unit->tank, damage / 100);
    const int32_t possible = worth_of_taking_hits(difficulty, state, unit->tank, damage / 100 + 1);
    return sure + (possible - sure) * (damage % 100) / 100 + (is_aimed_at ? AIMED_AT_DANGER : 0);
}

tr_visibility tr_visibility_at(tr_evaluator *evaluator, const tr_enemies *enemies, tr_box hull)
{
    tr_visibility visibility = TR_HIDDEN;
    for (int32_t i = 0; i < enemies->unit->enemy_count && visibility != TR_IN_PLAIN_VIEW; i++) {
        if (attack_by(evaluator, enemies, i, evaluator->prices.shot, hull).damage > 0) {
            const tr_tank *enemy = &enemies->state->tanks[enemies->unit->enemies[i]];
            const tr_line line =
                tr_line_of_fire(evaluator->lines, TR_STRAIGHT, enemy, enemy->hull, hull);
            visibility = line.obvious ? TR_IN_PLAIN_VIEW : TR_BARELY_VISIBLE;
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
