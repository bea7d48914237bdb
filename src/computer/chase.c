/* Only steps that threaten are tried. They leave few answers, so the search is narrow and deep. */
#include "computer/chase.h"

enum {
    CHASE_WORTH = 2 * TR_HIT_WORTH,
    WORTH_OF_A_STEP_SOONER = 40,
};

typedef struct {
    const tr_tank *tank;
    const tr_ground *ground;
    int32_t place;
} runner;

static runner moved(runner tank, int way)
{
    return (runner){tank.tank, tank.ground, tank.ground->next[tank.place][way]};
}

static bool hits(tr_outlook *outlook, runner firer, runner target)
{
    const tr_box from = tr_hull_at(firer.ground, firer.place);
    const tr_box to = tr_hull_at(target.ground, target.place);
    return tr_line_of_fire(outlook->gunnery, TR_STRAIGHT, firer.tank, from, to).exists ||
           tr_line_of_fire(outlook->gunnery, TR_BANKED, firer.tank, from, to).exists ||
           tr_line_of_fire(outlook->gunnery, TR_LOBBED, firer.tank, from, to).exists;
}

static bool wins(tr_outlook *outlook, runner hunter, runner prey, int32_t depth);

/* With the prey to move. */
static bool is_cornered(tr_outlook *outlook, runner hunter, runner prey, int32_t depth)
{
    if (hits(outlook, prey, hunter) || !wins(outlook, hunter, prey, depth)) {
        return false;
    }
    for (int way = 0; way < TR_WAYS; way++) {
        const runner fled = moved(prey, way);
        if (fled.place != TR_NO_PLACE && !wins(outlook, hunter, fled, depth)) {
            return false;
        }
    }
    return true;
}

/* With the hunter to move, and `depth` steps to make before its shot. */
static bool wins(tr_outlook *outlook, runner hunter, runner prey, int32_t depth)
{
    if (hits(outlook, hunter, prey)) {
        return true;
    }
    for (int way = 0; depth > 0 && way < TR_WAYS && !tr_is_tired(outlook); way++) {
        const runner closer = moved(hunter, way);
        if (closer.place != TR_NO_PLACE && hits(outlook, closer, prey) &&
            is_cornered(outlook, closer, prey, depth - 1)) {
            return true;
        }
    }
    return false;
}

static bool is_plain(const tr_state *state, int32_t tank)
{
    return state->tanks[tank].armour == 1 && tr_speed_of(state, tank) == 1;
}

/* False unless this is a duel that the player reads ahead. */
static bool find_runners(tr_outlook *outlook, const tr_unit *unit, int32_t place, runner *own,
                         runner *other)
{
    const tr_state *state = &outlook->state;
    const int32_t enemy = unit->rivals[0];
    if (outlook->temper.chase_depth == 0 || outlook->prices.has_credits ||
        outlook->unit_count != 1 || unit->rival_count != 1 || !is_plain(state, unit->tank) ||
        !is_plain(state, enemy)) {
        return false;
    }
    const tr_ground *ground = tr_ground_under(outlook->terrain, state, enemy);
    if (ground == NULL) {
        return false;
    }
    *own = (runner){&state->tanks[unit->tank], unit->ground, place};
    *other = (runner){&state->tanks[enemy], ground, tr_place_of(ground, state->tanks[enemy].hull)};
    return true;
}

bool tr_is_trap(tr_outlook *outlook, const tr_unit *unit, int32_t place)
{
    runner own;
    runner other;
    return find_runners(outlook, unit, place, &own, &other) &&
           wins(outlook, other, own, outlook->temper.chase_depth);
}

int32_t tr_worth_of_chase(tr_outlook *outlook, const tr_unit *unit, int32_t place)
{
    runner own;
    runner other;
    if (!find_runners(outlook, unit, place, &own, &other)) {
        return 0;
    }
    const int32_t most = outlook->temper.chase_depth;
    for (int32_t depth = 0; depth <= most; depth++) {
        const int32_t worth = CHASE_WORTH + (most - depth) * WORTH_OF_A_STEP_SOONER;
        if (wins(outlook, other, own, depth)) {
            return outlook->temper.dread > 0 ? -worth : 0;
        }
        if (is_cornered(outlook, own, other, depth)) {
            return worth;
        }
    }
    return 0;
}
