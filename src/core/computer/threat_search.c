/* Only steps that threaten are tried. They leave few answers, so the search is narrow and deep. */
#include "core/computer/evaluation.h"

enum {
    FORCED_WIN_WORTH = 2 * TR_HIT_WORTH,
    WORTH_OF_A_STEP_SOONER = 40,
};

typedef struct {
    const tr_tank *tank;
    const tr_step_graph *graph;
    int32_t place;
} duellist;

static duellist moved(duellist tank, int direction)
{
    return (duellist){tank.tank, tank.graph, tank.graph->next[tank.place][direction]};
}

static bool hits(tr_evaluator *evaluator, duellist firer, duellist target)
{
    const tr_box from = tr_hull_at(firer.graph, firer.place);
    const tr_box to = tr_hull_at(target.graph, target.place);
    return tr_line_of_fire(evaluator->lines, TR_STRAIGHT, firer.tank, from, to).exists ||
           tr_line_of_fire(evaluator->lines, TR_BANKED, firer.tank, from, to).exists ||
           tr_line_of_fire(evaluator->lines, TR_LOBBED, firer.tank, from, to).exists;
}

static bool wins(tr_evaluator *evaluator, duellist attacker, duellist defender, int32_t depth);

/* True if the attacker wins whatever the defender, who is to move, does. */
static bool is_cornered(tr_evaluator *evaluator, duellist attacker, duellist defender,
                        int32_t depth)
{
    if (hits(evaluator, defender, attacker) || !wins(evaluator, attacker, defender, depth)) {
        return false;
    }
    for (int direction = 0; direction < TR_DIRECTIONS; direction++) {
        const duellist fled = moved(defender, direction);
        if (fled.place != TR_NO_PLACE && !wins(evaluator, attacker, fled, depth)) {
            return false;
        }
    }
    return true;
}

/* True if the attacker, who is to move, can force a hit with at most `depth` steps first. */
static bool wins(tr_evaluator *evaluator, duellist attacker, duellist defender, int32_t depth)
{
    if (hits(evaluator, attacker, defender)) {
        return true;
    }
    for (int direction = 0;
         depth > 0 && direction < TR_DIRECTIONS && !tr_is_out_of_work(evaluator->lines);
         direction++) {
        const duellist closer = moved(attacker, direction);
        if (closer.place != TR_NO_PLACE && hits(evaluator, closer, defender) &&
            is_cornered(evaluator, closer, defender, depth - 1)) {
            return true;
        }
    }
    return false;
}

static bool is_plain(const tr_state *state, int32_t tank)
{
    return state->tanks[tank].armour == 1 && tr_speed_of(state, tank) == 1;
}

/* False unless this is a duel of one-hit tanks, and the level searches it. */
static bool find_duellists(tr_evaluator *evaluator, const tr_unit *unit, int32_t place,
                           duellist *own, duellist *other)
{
    const tr_state *state = &evaluator->state;
    const int32_t enemy = unit->enemies[0];
    if (evaluator->difficulty.search_depth == 0 || evaluator->prices.has_credits ||
        evaluator->unit_count != 1 || unit->enemy_count != 1 || !is_plain(state, unit->tank) ||
        !is_plain(state, enemy)) {
        return false;
    }
    const tr_step_graph *graph = tr_step_graph_for(evaluator->pathfinder, state, enemy);
    if (graph == NULL) {
        return false;
    }
    *own = (duellist){&state->tanks[unit->tank], unit->graph, place};
    *other = (duellist){&state->tanks[enemy], graph, tr_place_of(graph, state->tanks[enemy].hull)};
    return true;
}

bool tr_is_trap(tr_evaluator *evaluator, const tr_unit *unit, int32_t place)
{
    duellist own;
    duellist other;
    return find_duellists(evaluator, unit, place, &own, &other) &&
           wins(evaluator, other, own, evaluator->difficulty.search_depth);
}

int32_t tr_worth_of_forced_line(tr_evaluator *evaluator, const tr_unit *unit, int32_t place)
{
    duellist own;
    duellist other;
    if (!find_duellists(evaluator, unit, place, &own, &other)) {
        return 0;
    }
    const int32_t most = evaluator->difficulty.search_depth;
    for (int32_t depth = 0; depth <= most; depth++) {
        const int32_t worth = FORCED_WIN_WORTH + (most - depth) * WORTH_OF_A_STEP_SOONER;
        if (wins(evaluator, other, own, depth)) {
            return evaluator->difficulty.last_tank_caution > 0 ? -worth : 0;
        }
        if (is_cornered(evaluator, own, other, depth)) {
            return worth;
        }
    }
    return 0;
}
