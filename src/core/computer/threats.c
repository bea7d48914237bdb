/* Where an enemy could fire from, and what it could hit from there. */
#include "core/computer/threats.h"

#include "core/game/rules/burst.h"

enum {
    MOST_NODES = 256,
    /* Per cent: a hit may throw the target out of the next shot's sight. */
    CHANCE_AFTER_KNOCKBACK = 70,
};

void tr_find_firing_positions(tr_firing_positions *positions, tr_pathfinder *pathfinder,
                              const tr_state *base, const tr_state *state, int32_t enemy,
                              int32_t most_moves)
{
    positions->at[0].hull = state->tanks[enemy].hull;
    positions->at[0].moves = 0;
    positions->count = 1;

    const tr_prices prices = tr_prices_of(state->setup);
    const int32_t spare = tr_credits_next_turn(state, tr_player_of(state, enemy)) - prices.shot;
    const int32_t moves = tr_min(most_moves, spare / prices.move);
    const tr_step_graph *graph = moves > 0 ? tr_step_graph_for(pathfinder, base, enemy) : NULL;
    if (graph == NULL || tr_place_of(graph, state->tanks[enemy].hull) == TR_NO_PLACE) {
        return;
    }
    const int32_t speed = tr_speed_of(state, enemy);
    tr_path_node nodes[MOST_NODES];
    const int32_t count = tr_find_paths(
        state, (tr_path_query){graph, enemy, false, moves * speed, MOST_NODES}, nodes);
    for (int32_t i = 1; i < count && positions->count < TR_MOST_FIRING_POSITIONS; i++) {
        if (nodes[i].steps % speed == 0) {
            positions->at[positions->count].hull = tr_hull_at(graph, nodes[i].place);
            positions->at[positions->count++].moves = nodes[i].steps / speed;
        }
    }
}

/* One enemy's ways to harm one hull. */
typedef struct {
    tr_line_cache *lines;
    const tr_state *state;
    const tr_tank *tank;
    tr_box target;
    tr_box barrels[TR_MAX_BARRELS]; /* those that would reach it */
    int32_t barrel_count;
} attacker;

static bool has_line(const attacker *enemy, tr_flight flight, tr_box from, tr_box to)
{
    return tr_line_of_fire(enemy->lines, flight, enemy->tank, from, to).exists;
}

/* The most armour that one shot from `hull` would take, if that is over `known`; else 0. */
static int32_t damage_of_shot(const attacker *enemy, tr_box hull, tr_flight straight, bool banks,
                              int32_t known)
{
    const tr_setup *setup = enemy->state->setup;
    const int32_t by_barrel = tr_rule_value(setup, TR_RULE_BARREL_DAMAGE);
    const int32_t by_bank = 1 + tr_rule_value(setup, TR_RULE_BANK_BONUS);
    int32_t most = known;
    for (int32_t i = 0; by_barrel > most && i < enemy->barrel_count; i++) {
        most = has_line(enemy, straight, hull, enemy->barrels[i]) ? by_barrel : most;
    }
    if (most < 1 && has_line(enemy, straight, hull, enemy->target)) {
        most = 1;
    }
    if (most < by_bank && banks && has_line(enemy, TR_BANKED, hull, enemy->target)) {
        most = by_bank;
    }
    return most > known ? most : 0;
}

/* The shots after the first that `credits` buy. */
static tr_enemy_attack further_shots(const tr_setup *setup, int32_t first_price, int32_t credits)
{
    const bool throws = tr_rule_value(setup, TR_RULE_KNOCKBACK) > 0;
    tr_enemy_attack further = {0, credits - first_price};
    for (int32_t fired = 1; tr_with_surcharge(first_price, fired) <= further.credits_left;
         fired++) {
        further.credits_left -= tr_with_surcharge(first_price, fired);
        further.damage += throws ? CHANCE_AFTER_KNOCKBACK : 100;
    }
    return further;
}

tr_enemy_attack tr_worst_attack(tr_line_cache *lines, const tr_difficulty *difficulty,
                                const tr_state *state, int32_t enemy, int32_t credits,
                                const tr_firing_positions *positions, tr_box target)
{
    attacker firer = {lines, state, &state->tanks[enemy], target, .barrel_count = 0};
    for (int32_t barrel = 0; barrel < state->barrel_count; barrel++) {
        if (tr_barrel_reaches(state, barrel, target)) {
            firer.barrels[firer.barrel_count++] = tr_barrel_box(state, barrel);
        }
    }
    const tr_prices prices = tr_prices_of(state->setup);
    tr_enemy_attack worst = {0, credits};
    for (int32_t i = 0; i < positions->count; i++) {
        const tr_box hull = positions->at[i].hull;
        const int32_t moves = positions->at[i].moves;
        const int32_t left = credits - moves * prices.move;
        const tr_enemy_attack further = further_shots(state->setup, prices.shot, left);
        const bool is_indirect_seen = i < difficulty->indirect_positions;
        const bool is_narrow_seen =
            difficulty->sees_narrow_shots && moves <= difficulty->narrow_shot_moves;
        const int32_t to_beat = tr_max(0, worst.damage - further.damage) / 100;
        const int32_t first =
            left < prices.shot
                ? 0
                : damage_of_shot(&firer, hull, is_narrow_seen ? TR_STRAIGHT : TR_OBVIOUS,
                                 is_indirect_seen, to_beat);
        if (first > 0) {
            worst = (tr_enemy_attack){100 * first + further.damage, further.credits_left};
        } else if (worst.damage == 0 && is_indirect_seen && left >= prices.lob &&
                   has_line(&firer, TR_LOBBED, hull, target)) {
            worst = (tr_enemy_attack){100, left - prices.lob};
        }
    }
    return worst;
}
