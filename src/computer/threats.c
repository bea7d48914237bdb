/* An enemy's firing places, and what they bear on. */
#include "computer/threats.h"

enum {
    MOST_STOPS = 256,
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

int32_t tr_next_purse(const tr_state *state, int32_t player)
{
    const tr_prices prices = tr_prices_of(state->setup);
    return tr_min(state->credits[player] + prices.income, prices.most);
}

void tr_find_stands(tr_stands *stands, tr_terrain *terrain, const tr_state *state, int32_t enemy,
                    int32_t most_moves)
{
    stands->at[0].hull = state->tanks[enemy].hull;
    stands->at[0].moves = 0;
    stands->count = 1;

    const tr_prices prices = tr_prices_of(state->setup);
    const int32_t spare = tr_next_purse(state, tr_player_of(state, enemy)) - prices.shot;
    const int32_t moves = tr_min(most_moves, spare / prices.move);
    const tr_ground *ground = moves > 0 ? tr_ground_under(terrain, state, enemy) : NULL;
    if (ground == NULL) {
        return;
    }
    const int32_t speed = tr_speed_of(state, enemy);
    tr_stop stops[MOST_STOPS];
    const int32_t count = tr_find_stops(
        terrain, state, (tr_drive){ground, enemy, false, moves * speed, MOST_STOPS}, stops);
    for (int32_t i = 1; i < count && stands->count < TR_MOST_STANDS; i++) {
        if (stops[i].steps % speed == 0) {
            stands->at[stands->count].hull = tr_hull_at(ground, stops[i].place);
            stands->at[stands->count++].moves = stops[i].steps / speed;
        }
    }
}

tr_access tr_access_to(tr_gunnery *gunnery, const tr_temper *temper, const tr_tank *enemy,
                       const tr_stands *stands, tr_box target)
{
    tr_access access = {TR_OUT_OF_REACH, TR_OUT_OF_REACH, false};
    for (int32_t i = 0; i < stands->count && access.shot == TR_OUT_OF_REACH; i++) {
        const tr_box hull = stands->at[i].hull;
        const int8_t moves = (int8_t)stands->at[i].moves;
        const tr_line line = tr_line_of_fire(gunnery, TR_STRAIGHT, enemy, hull, target);
        if (line.obvious || (line.exists && temper->fears_slivers) ||
            (i < temper->tricks_feared &&
             tr_line_of_fire(gunnery, TR_BANKED, enemy, hull, target).exists)) {
            access.shot = moves;
            access.obvious = line.obvious;
        } else if (i < temper->tricks_feared && access.lob == TR_OUT_OF_REACH &&
                   tr_line_of_fire(gunnery, TR_LOBBED, enemy, hull, target).exists) {
            access.lob = moves;
        }
    }
    return access;
}
