/* Striking walls, and numbering their pieces. */
#include "core/game/walls.h"

#include "core/game/rules/cover.h"

/* A `radius` of 0 is a shot. */
static void strike(tr_state *state, const tr_square_set *squares, tr_real_point from,
                   tr_length radius, tr_outcome *outcome, tr_trace *trace)
{
    const tr_setup *setup = state->setup;
    const int32_t strikes = radius > 0 ? tr_rule_value(setup, TR_RULE_BURST_STRIKES) : 1;
    const int32_t already = outcome->struck.count;
    tr_strike_walls(&state->walls, squares, strikes, already > 0);
    outcome->struck = state->walls.damage->struck;
    for (int32_t i = already; i < outcome->struck.count; i++) {
        const tr_square square = outcome->struck.squares[i];
        outcome->broken_count += tr_has_fallen(setup, square) ? 1 : 0;
        TR_NOTE_FROM(trace, radius > 0 ? "tr_squares_in_burst" : "tr_square_shot", TR_TRACE_STRIKE,
                     .point = from, .box = tr_real_box_of(tr_square_box(setup->map, square)),
                     .strike = {square.column, square.row, square.strikes,
                                tr_rule_value(setup, TR_RULE_COVER), tr_in_units(radius)});
    }
}

void tr_strike_square(tr_state *state, tr_square square, tr_outcome *outcome, tr_trace *trace)
{
    strike(state, &(tr_square_set){.squares = &square, .count = 1}, outcome->end, 0, outcome,
           trace);
}

void tr_strike_in_burst(tr_state *state, tr_circle burst, tr_outcome *outcome, tr_trace *trace)
{
    if (tr_rule_value(state->setup, TR_RULE_COVER) == 0 ||
        tr_rule_value(state->setup, TR_RULE_BURST_STRIKES) == 0) {
        return;
    }
    tr_square_set reached =
        tr_squares_in_burst(state->setup->map, tr_standing_walls(state->walls), burst);
    if (reached.count > 0 || reached.failed) {
        strike(state, &reached, tr_real_point_of(burst.centre), burst.radius, outcome, trace);
    }
    tr_square_set_free(&reached);
}

tr_obstacle tr_meet(const tr_arena *arena, tr_obstacle obstacle, tr_box *piece)
{
    if (obstacle.kind == TR_WALL && piece != NULL) {
        *piece = arena->walls[obstacle.index];
    }
    return tr_as_on_map(arena, obstacle);
}
