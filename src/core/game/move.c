/* What is in the way of a step? First the walls, then the barrels, and then the other tanks. */
#include "core/game/move.h"

#include "core/collision/step.h"
#include "core/collision/textbook.h"

static tr_obstacle barrel_test(const tr_state *state, tr_box swept, tr_trace *trace)
{
    for (int32_t i = 0; i < state->barrel_count; i++) {
        if (!tr_has_barrel(state, i)) {
            continue;
        }
        const tr_obstacle which = {TR_BARREL, i};
        const tr_box barrel = tr_barrel_box(state, i);
        const bool overlaps = tr_overlap(swept, barrel);
        TR_NOTE_OVERLAP(trace, swept, which, barrel, overlaps);
        if (overlaps) {
            return which;
        }
    }
    return TR_NO_OBSTACLE;
}

/* The room between `from` and `other`, in the direction of `shift`. */
static tr_length gap_ahead(tr_box from, tr_point shift, tr_box other)
{
    if (shift.x != 0) {
        return shift.x > 0 ? other.x0 - from.x1 : from.x0 - other.x1;
    }
    return shift.y > 0 ? other.y0 - from.y1 : from.y0 - other.y1;
}

/* Of two tanks in the way, the nearer is met. If they are level, a friend comes before an enemy. */
static bool is_met_before(const tr_state *state, int32_t tank, tr_point shift, int32_t one,
                          int32_t other)
{
    const int32_t player = tr_player_of(state, tank);
    const bool is_friend = tr_player_of(state, one) == player;
    const tr_box from = state->tanks[tank].hull;
    const tr_length gap = gap_ahead(from, shift, state->tanks[one].hull);
    const tr_length other_gap = gap_ahead(from, shift, state->tanks[other].hull);
    /* Under version 1 of the rules the first friend blocks, even from behind an enemy. */
    if (state->setup->rules.version == 1 && (is_friend || tr_player_of(state, other) == player)) {
        return tr_player_of(state, other) != player;
    }
    return gap < other_gap || (gap == other_gap && is_friend);
}

static tr_obstacle hull_test(const tr_state *state, int32_t tank, tr_point shift, tr_box swept,
                             tr_trace *trace)
{
    tr_obstacle met = TR_NO_OBSTACLE;
    for (int32_t other = 0; other < tr_tank_count(state); other++) {
        if (other == tank || !tr_is_alive(state, other)) {
            continue;
        }
        const tr_obstacle which = {TR_HULL, other};
        const tr_box hull = state->tanks[other].hull;
        const bool overlaps = tr_overlap(swept, hull);
        TR_NOTE_OVERLAP(trace, swept, which, hull, overlaps);
        if (overlaps &&
            (met.kind == TR_NOTHING || is_met_before(state, tank, shift, other, met.index))) {
            met = which;
        }
    }
    return met;
}

/* The two physics differ only about walls. Barrels and tanks always get the exact overlap test. */
tr_obstacle tr_step_obstacle(const tr_state *state, int32_t tank, tr_point shift, tr_box *wall_box,
                             tr_trace *trace)
{
    const tr_arena *arena = tr_standing_walls(state->walls); /* less any that were shot down */
    const tr_box hull = state->tanks[tank].hull;
    const tr_obstacle wall = state->setup->rules.physics == TR_EXACT
                                 ? tr_exact_step(arena, hull, shift, trace)
                                 : tr_textbook_step(arena, hull, shift, trace);
    if (wall.kind != TR_NOTHING) {
        return tr_as_on_map_with_box(arena, wall, wall_box);
    }
    const tr_box swept = tr_bounding_box(hull, tr_shifted(hull, shift));
    const tr_obstacle barrel = barrel_test(state, swept, trace);
    if (barrel.kind != TR_NOTHING) {
        return barrel;
    }
    return hull_test(state, tank, shift, swept, trace);
}
