/* What the rules and the map together say of a tank or a wall. */
#include "core/game/setup.h"

tr_class tr_class_of(const tr_setup *setup, int32_t tank)
{
    static const tr_class by_number[] = {TR_STANDARD, TR_SCOUT, TR_HEAVY, TR_ARTILLERY};
    const tr_tank_plan *plan = &setup->map->tanks[tank];
    return plan->has_class ? plan->class
                           : by_number[(tr_tank_number(setup->map, tank) - 1) % TR_CLASS_COUNT];
}

int32_t tr_starting_value(const tr_setup *setup, int32_t tank, tr_class_value value)
{
    const tr_tank_plan *plan = &setup->map->tanks[tank];
    if (value == TR_CLASS_ARMOUR && plan->armour > 0) {
        return plan->armour;
    }
    if (value == TR_CLASS_RANGE && plan->range > 0) {
        return tr_share_of(setup->map, plan->range);
    }
    if (tr_rule_value(setup, TR_RULE_CLASSES) == 0) {
        return value == TR_CLASS_RANGE ? 0 : 1;
    }
    const int32_t of_class = tr_rule_value(setup, tr_class_rule(tr_class_of(setup, tank), value));
    if (value == TR_CLASS_RANGE) {
        return tr_share_of(setup->map, of_class);
    }
    /* A lone tank draws all of the enemy's fire, and would fall in a turn or two. */
    const bool lone = !plan->has_class && tr_team_size(setup->map, plan->player) == 1;
    return of_class +
           (value == TR_CLASS_ARMOUR && lone ? tr_rule_value(setup, TR_RULE_LONE_ARMOUR) : 0);
}

tr_length tr_wall_height(const tr_setup *setup, int32_t wall)
{
    const tr_length own = setup->map->wall_styles[wall].height;
    return own > 0 ? own : tr_share_of(setup->map, tr_rule_value(setup, TR_RULE_WALL_HEIGHT));
}
