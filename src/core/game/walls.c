/* Striking a state's walls, and asking what has become of them. */
#include "core/game/walls.h"

tr_square_list tr_struck_squares(const tr_state *state)
{
    return state->damage.blow_count == 0
               ? (tr_square_list){0}
               : tr_squares_after(state->setup->wall_store, &state->damage);
}

tr_square_list tr_strikes_of(const tr_setup *setup, const tr_outcome *outcome)
{
    return outcome->blow_count == 0
               ? (tr_square_list){0}
               : tr_strikes_since(setup->wall_store, &outcome->damage,
                                  outcome->damage.blow_count - outcome->blow_count);
}

/* Tells of the blow that has just been dealt, if it struck anything. */
static void report_blow(const tr_state *state, int32_t blows_before, tr_real_point from,
                        tr_length radius, tr_outcome *outcome, tr_trace *trace)
{
    const tr_setup *setup = state->setup;
    const tr_square_list struck = tr_strikes_since(setup->wall_store, &state->damage, blows_before);
    if (struck.count > 0) {
        outcome->blow_count++;
        outcome->damage = state->damage;
    }
    for (int32_t i = 0; i < struck.count; i++) {
        const tr_square square = struck.squares[i];
        outcome->broken_count += tr_has_fallen(setup, square) ? 1 : 0;
        TR_NOTE_FROM(trace, radius > 0 ? "tr_visit_squares_in_burst" : "tr_square_shot",
                     TR_TRACE_STRIKE, .point = from,
                     .box = tr_real_box_of(tr_square_box(setup->map, square)),
                     .strike = {square.column, square.row, square.strikes,
                                tr_rule_value(setup, TR_RULE_COVER), tr_in_units(radius)});
    }
}

void tr_strike_square(tr_state *state, tr_square square, tr_outcome *outcome, tr_trace *trace)
{
    const int32_t blows_before = state->damage.blow_count;
    tr_damage_square(state->setup->wall_store, &state->damage, square);
    report_blow(state, blows_before, outcome->end, 0, outcome, trace);
}

void tr_strike_in_burst(tr_state *state, tr_circle burst, tr_outcome *outcome, tr_trace *trace)
{
    if (tr_rule_value(state->setup, TR_RULE_COVER) > 0 &&
        tr_rule_value(state->setup, TR_RULE_BURST_STRIKES) > 0) {
        const int32_t blows_before = state->damage.blow_count;
        tr_damage_in_burst(state->setup->wall_store, &state->damage, burst);
        report_blow(state, blows_before, tr_real_point_of(burst.centre), burst.radius, outcome,
                    trace);
    }
}

tr_obstacle tr_as_on_map(const tr_arena *arena, tr_obstacle obstacle)
{
    return obstacle.kind == TR_WALL ? (tr_obstacle){TR_WALL, tr_wall_number(arena, obstacle.index)}
                                    : obstacle;
}

tr_obstacle tr_meet(const tr_arena *arena, tr_obstacle obstacle, tr_box *piece)
{
    if (obstacle.kind == TR_WALL) {
        *piece = arena->walls[obstacle.index];
    }
    return tr_as_on_map(arena, obstacle);
}

void tr_number_as_on_map(const tr_arena *arena, tr_trace *trace, int32_t first_entry)
{
    for (int32_t i = first_entry; arena->numbers != NULL && i < tr_trace_length(trace); i++) {
        tr_trace_entry *entry = &trace->entries[i];
        entry->obstacle = tr_as_on_map(arena, entry->obstacle);
        if (entry->kind == TR_TRACE_SEAM) {
            entry->seam.other = tr_as_on_map(arena, entry->seam.other);
        }
    }
}
