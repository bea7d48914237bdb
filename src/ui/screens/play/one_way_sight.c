/* Tries the victim's shots by the rules themselves, so the answer holds in both physics. */
#include "ui/screens/play/one_way_sight.h"

#include "core/game/apply.h"

static double radius_of(tr_box hull)
{
    return hypot(tr_in_units(hull.x1 - hull.x0), tr_in_units(hull.y1 - hull.y0)) / 2;
}

/* False for most angles, which pass too wide of the target wherever on the hull they start. */
static bool is_worth_trying(tr_box hull, tr_box target, tr_angle angle)
{
    const tr_vector between = tr_vector_between(tr_centre(hull), tr_centre(target));
    const double aside = (double)tr_cross(tr_direction(angle), between) / TR_SINE_SCALE / TR_UNIT;
    return fabs(aside) <= radius_of(hull) + radius_of(target);
}

bool could_not_be_returned(const tr_state *before, const tr_outcome *shot)
{
    if (!tr_is_classic(&before->setup->rules) || shot->action.kind != TR_FIRE ||
        shot->met.kind != TR_HULL || before->tanks[shot->met.index].armour > 1 ||
        tr_player_of(before, shot->met.index) == shot->player) {
        return false;
    }
    const int32_t victim = shot->met.index;
    tr_state turned = *before;
    turned.player = tr_player_of(before, victim);
    turned.chosen[turned.player] = victim;
    for (tr_angle angle = 0; angle < TR_FULL_TURN; angle++) {
        if (is_worth_trying(before->tanks[victim].hull, before->tanks[shot->tank].hull, angle)) {
            tr_state trial = turned;
            tr_outcome reply;
            tr_apply(&trial, (tr_action){.kind = TR_FIRE, .angle = angle}, &reply, NULL);
            if (tr_same_obstacle(reply.met, (tr_obstacle){TR_HULL, shot->tank})) {
                return false;
            }
        }
    }
    return true;
}
