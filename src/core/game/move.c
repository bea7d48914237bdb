/* A step: walls by the game's physics, then barrels and hulls, which are judged exactly in both. */
#include "core/game/move.h"

#include "core/collision/collide.h"
#include "core/collision/primitives.h"
#include "core/game/walls.h"

/* The room between `from` and `other`, in the direction of `shift`. */
static tr_length gap_ahead(tr_box from, tr_point shift, tr_box other)
{
    if (shift.x != 0) {
        return shift.x > 0 ? other.x0 - from.x1 : from.x0 - other.x1;
    }
    return shift.y > 0 ? other.y0 - from.y1 : from.y0 - other.y1;
}

/* The nearest hull in the way. Where a friend and an enemy tie, it is the friend. */
static tr_obstacle hull_test(const tr_state *state, int32_t tank, tr_point shift, tr_trace *trace)
{
    const tr_box from = state->tanks[tank].hull;
    const tr_box swept = tr_bounding_box(from, tr_shifted(from, shift));
    tr_obstacle nearest = {TR_NOTHING, 0};
    tr_length least_gap = INT32_MAX;
    for (int32_t other = 0; other < tr_tank_count(state); other++) {
        if (other == tank || !tr_is_alive(state, other)) {
            continue;
        }
        const tr_obstacle hull = {TR_HULL, other};
        const tr_box box = state->tanks[other].hull;
        const bool overlaps = tr_overlap(swept, box);
        TR_NOTE(trace, TR_TRACE_OVERLAP, .obstacle = hull, .collides = overlaps,
                .moving = tr_real_box_of(swept), .box = tr_real_box_of(box));
        if (!overlaps) {
            continue;
        }
        const bool is_friend = tr_player_of(state, other) == tr_player_of(state, tank);
        if (is_friend && state->setup->rules.version == 1) {
            return hull; /* even from behind an enemy */
        }
        const tr_length gap = gap_ahead(from, shift, box);
        if (gap < least_gap || (gap == least_gap && is_friend)) {
            least_gap = gap;
            nearest = hull;
        }
    }
    return nearest;
}

static tr_obstacle barrel_test(const tr_state *state, tr_box swept, tr_trace *trace)
{
    for (int32_t i = 0; i < state->barrel_count; i++) {
        const tr_solid barrel = {{TR_BARREL, i}, tr_barrel_box(state, i)};
        if (tr_has_barrel(state, i) && tr_box_overlaps(swept, barrel, TR_HERE(trace))) {
            return barrel.obstacle;
        }
    }
    return TR_NO_OBSTACLE;
}

tr_obstacle tr_step_obstacle_and_box(const tr_state *state, int32_t tank, tr_point shift,
                                     tr_box *piece, tr_trace *trace)
{
    const tr_arena *arena = tr_standing_walls(state->walls);
    const tr_box hull = state->tanks[tank].hull;
    const int32_t first_entry = tr_trace_length(trace);
    const tr_obstacle wall = state->setup->rules.physics == TR_EXACT
                                 ? tr_exact_step(arena, hull, shift, trace)
                                 : tr_textbook_step(arena, hull, shift, trace);
    tr_number_as_on_map(arena, trace, first_entry);
    if (wall.kind != TR_NOTHING) {
        return tr_meet(arena, wall, piece);
    }
    const tr_obstacle barrel =
        barrel_test(state, tr_bounding_box(hull, tr_shifted(hull, shift)), trace);
    return barrel.kind != TR_NOTHING ? barrel : hull_test(state, tank, shift, trace);
}

tr_obstacle tr_step_obstacle(const tr_state *state, int32_t tank, tr_point shift, tr_trace *trace)
{
    tr_box piece;
    return tr_step_obstacle_and_box(state, tank, shift, &piece, trace);
}
