/* Where an enemy could fire from, and what it could hit from there. */
#include "core/computer/threats.h"

#include "core/game/rules/burst.h"
#include "core/game/rules/cover.h"
#include "core/game/walls.h"

enum {
    MOST_NODES = 256,
    /* Per cent: the first hit may throw the target out of the second shot's sight. */
    CHANCE_OF_A_SECOND_HIT = 70,
};

tr_prices tr_prices_of(const tr_setup *setup)
{
    const int32_t income = tr_rule_value(setup, TR_RULE_CREDITS);
    if (income == 0) {
        return (tr_prices){false, 1, 1, 1, 1, 1, 1, 1};
    }
    return (tr_prices){true,
                       income,
                       2 * income,
                       tr_rule_value(setup, TR_RULE_MOVE_COST),
                       tr_rule_value(setup, TR_RULE_SHOT_COST),
                       tr_rule_value(setup, TR_RULE_RAM_COST),
                       tr_rule_value(setup, TR_RULE_LOB_COST),
                       tr_rule_value(setup, TR_RULE_RETREAT_COST)};
}

int32_t tr_credits_next_turn(const tr_state *state, int32_t player)
{
    const tr_prices prices = tr_prices_of(state->setup);
    return tr_min(state->credits[player] + prices.income, prices.most);
}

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
        pathfinder, state, (tr_path_query){graph, enemy, false, moves * speed, MOST_NODES}, nodes);
    for (int32_t i = 1; i < count && positions->count < TR_MOST_FIRING_POSITIONS; i++) {
        if (nodes[i].steps % speed == 0) {
            positions->at[positions->count].hull = tr_hull_at(graph, nodes[i].place);
            positions->at[positions->count++].moves = nodes[i].steps / speed;
        }
    }
}

tr_moves_to_hit tr_find_moves_to_hit(tr_line_cache *lines, const tr_difficulty *difficulty,
                                     const tr_tank *enemy, const tr_firing_positions *positions,
                                     tr_box target)
{
    tr_moves_to_hit needed = {TR_NEVER, TR_NEVER, false};
    for (int32_t i = 0; i < positions->count && needed.shot == TR_NEVER; i++) {
        const tr_box hull = positions->at[i].hull;
        const int8_t moves = (int8_t)positions->at[i].moves;
        const tr_line line = tr_line_of_fire(lines, TR_STRAIGHT, enemy, hull, target);
        if (line.obvious || (line.exists && difficulty->sees_narrow_shots) ||
            (i < difficulty->indirect_positions &&
             tr_line_of_fire(lines, TR_BANKED, enemy, hull, target).exists)) {
            needed.shot = moves;
            needed.obvious = line.obvious;
        } else if (i < difficulty->indirect_positions && needed.lob == TR_NEVER &&
                   tr_line_of_fire(lines, TR_LOBBED, enemy, hull, target).exists) {
            needed.lob = moves;
        }
    }
    return needed;
}

bool tr_has_brawl_rules(const tr_setup *setup)
{
    bool any = false;
    for (int rule = TR_RULE_COVER; rule <= TR_RULE_BANK_BONUS; rule++) {
        any = any || tr_rule_value(setup, (tr_rule)rule) > 0;
    }
    return any;
}

bool tr_barrel_reaches(const tr_state *state, int32_t barrel, tr_box hull)
{
    const tr_circle burst = {tr_centre(tr_barrel_box(state, barrel)),
                             tr_barrel_radius(state->setup)};
    return tr_has_barrel(state, barrel) && tr_circle_reaches_box(burst, hull) &&
           tr_shield_between(tr_standing_walls(state->walls), burst.centre,
                             tr_nearest_point(hull, burst.centre))
                   .kind == TR_NOTHING;
}

/* One enemy's ways to harm one hull. */
typedef struct {
    tr_line_cache *lines;
    const tr_state *state;
    const tr_tank *enemy;
    tr_box target;
    tr_box barrels[TR_MAX_BARRELS]; /* those that would reach it */
    int32_t barrel_count;
} menace;

static bool has_line(const menace *threat, tr_flight flight, tr_box from, tr_box to)
{
    return tr_line_of_fire(threat->lines, flight, threat->enemy, from, to).exists;
}

/* The most armour that one shot from `hull` would take, if that is over `known`; else 0. */
static int32_t damage_of_shot(const menace *threat, tr_box hull, tr_flight straight, bool banks,
                              int32_t known)
{
    const tr_setup *setup = threat->state->setup;
    const int32_t by_barrel = tr_rule_value(setup, TR_RULE_BARREL_DAMAGE);
    const int32_t by_bank = 1 + tr_rule_value(setup, TR_RULE_BANK_BONUS);
    int32_t most = known;
    for (int32_t i = 0; by_barrel > most && i < threat->barrel_count; i++) {
        most = has_line(threat, straight, hull, threat->barrels[i]) ? by_barrel : most;
    }
    if (most < 1 && has_line(threat, straight, hull, threat->target)) {
        most = 1;
    }
    if (most < by_bank && banks && has_line(threat, TR_BANKED, hull, threat->target)) {
        most = by_bank;
    }
    return most > known ? most : 0;
}

int32_t tr_expected_damage(tr_line_cache *lines, const tr_difficulty *difficulty,
                           const tr_state *state, int32_t enemy,
                           const tr_firing_positions *positions, tr_box target)
{
    menace threat = {lines, state, &state->tanks[enemy], target, .barrel_count = 0};
    for (int32_t barrel = 0; barrel < state->barrel_count; barrel++) {
        if (tr_barrel_reaches(state, barrel, target)) {
            threat.barrels[threat.barrel_count++] = tr_barrel_box(state, barrel);
        }
    }
    const tr_prices prices = tr_prices_of(state->setup);
    const int32_t credits = tr_credits_next_turn(state, tr_player_of(state, enemy));
    int32_t worst = 0;
    for (int32_t i = 0; i < positions->count; i++) {
        const tr_box hull = positions->at[i].hull;
        const int32_t moves = positions->at[i].moves;
        const int32_t left = credits - moves * prices.move;
        const int32_t second = left > 2 * prices.shot ? CHANCE_OF_A_SECOND_HIT : 0;
        const bool is_indirect_seen = i < difficulty->indirect_positions;
        const tr_flight straight =
            difficulty->sees_narrow_shots && moves <= 1 ? TR_STRAIGHT : TR_OBVIOUS;
        const int32_t damage = left < prices.shot
                                   ? 0
                                   : damage_of_shot(&threat, hull, straight, is_indirect_seen,
                                                    tr_max(0, worst - second) / 100);
        if (damage > 0) {
            worst = tr_max(worst, 100 * damage + second);
        } else if (worst == 0 && is_indirect_seen && left >= prices.lob &&
                   has_line(&threat, TR_LOBBED, hull, target)) {
            worst = 100;
        }
    }
    return worst;
}
