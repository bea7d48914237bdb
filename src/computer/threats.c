/* Where an enemy could fire from, and what it could hit from there. */
#include "computer/threats.h"

enum {
    MOST_NODES = 256,
};

tr_prices tr_prices_of(const tr_setup *setup)
{
    const int32_t income = tr_rule_value(setup, TR_RULE_CREDITS);
    if (income == 0) {
        return (tr_prices){false, 1, 1, 1, 1, 1, 1};
    }
    return (tr_prices){true,
                       income,
                       2 * income,
                       tr_rule_value(setup, TR_RULE_MOVE_COST),
                       tr_rule_value(setup, TR_RULE_SHOT_COST),
                       tr_rule_value(setup, TR_RULE_RAM_COST),
                       tr_rule_value(setup, TR_RULE_LOB_COST)};
}

int32_t tr_credits_next_turn(const tr_state *state, int32_t player)
{
    const tr_prices prices = tr_prices_of(state->setup);
    return tr_min(state->credits[player] + prices.income, prices.most);
}

void tr_find_firing_positions(tr_firing_positions *positions, tr_pathfinder *pathfinder,
                              const tr_state *state, int32_t enemy, int32_t most_moves)
{
    positions->at[0].hull = state->tanks[enemy].hull;
    positions->at[0].moves = 0;
    positions->count = 1;

    const tr_prices prices = tr_prices_of(state->setup);
    const int32_t spare = tr_credits_next_turn(state, tr_player_of(state, enemy)) - prices.shot;
    const int32_t moves = tr_min(most_moves, spare / prices.move);
    const tr_step_graph *graph = moves > 0 ? tr_step_graph_for(pathfinder, state, enemy) : NULL;
    if (graph == NULL) {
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
