/* A burst reaches whatever has its nearest point within the circle, with no wall in between. */
#include "core/game/rules/burst.h"

#include "core/game/rules/cover.h"

/* Barrels that have been reached, in the order in which they go off. */
typedef struct {
    int32_t barrels[TR_MAX_BARRELS];
    int32_t count;
} barrel_queue;

tr_length tr_shell_radius(const tr_setup *setup)
{
    return tr_share_of(setup->map, tr_rule_value(setup, TR_RULE_BLAST_RADIUS));
}

tr_length tr_barrel_radius(const tr_setup *setup)
{
    return tr_share_of(setup->map, tr_rule_value(setup, TR_RULE_BARREL_RADIUS));
}

static bool blast_test(const tr_arena *arena, tr_circle burst, tr_obstacle target, tr_box box,
                       tr_trace *trace)
{
    const tr_point nearest = tr_nearest_point(box, burst.centre);
    const bool within = tr_circle_reaches_box(burst, box);
    const tr_obstacle shield =
        within ? tr_shield_between(arena, burst.centre, nearest) : TR_NO_OBSTACLE;
    const bool reached = within && shield.kind == TR_NOTHING;
    if (trace != NULL) {
        tr_note_circle(trace, burst, target, box, tr_as_on_map(arena, shield));
    }
    return reached;
}

bool tr_barrel_reaches(const tr_state *state, int32_t barrel, tr_box box)
{
    const tr_circle burst = {tr_centre(tr_barrel_box(state, barrel)),
                             tr_barrel_radius(state->setup)};
    return tr_has_barrel(state, barrel) &&
           blast_test(tr_standing_walls(state->walls), burst, TR_NO_OBSTACLE, box, NULL);
}

static void take_barrel(tr_state *state, int32_t barrel)
{
    state->barrels_gone |= (uint32_t)1 << barrel;
}

/* Adds the barrels that a burst reaches to the queue, nearest first. */
static void reach_barrels(tr_state *state, tr_circle burst, barrel_queue *queue, tr_trace *trace)
{
    const int32_t first = queue->count;
    for (int32_t barrel = 0; barrel < state->barrel_count; barrel++) {
        const tr_box box = tr_barrel_box(state, barrel);
        if (!tr_has_barrel(state, barrel) ||
            !blast_test(tr_standing_walls(state->walls), burst, (tr_obstacle){TR_BARREL, barrel},
                        box, trace)) {
            continue;
        }
        take_barrel(state, barrel);
        const int64_t gap = tr_squared_distance_to_box(burst.centre, box);
        int32_t at = queue->count++;
        for (; at > first && gap < tr_squared_distance_to_box(
                                       burst.centre, tr_barrel_box(state, queue->barrels[at - 1]));
             at--) {
            queue->barrels[at] = queue->barrels[at - 1];
        }
        queue->barrels[at] = barrel;
    }
}

/* Walls are struck last, so that they shield from the burst that brings them down. */
static void burst(tr_state *state, tr_circle circle, bool of_barrel, barrel_queue *queue,
                  tr_outcome *outcome, tr_trace *trace)
{
    const int32_t damage = of_barrel ? tr_rule_value(state->setup, TR_RULE_BARREL_DAMAGE) : 1;
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        if (tr_is_alive(state, tank) &&
            blast_test(tr_standing_walls(state->walls), circle, (tr_obstacle){TR_HULL, tank},
                       state->tanks[tank].hull, trace)) {
            tr_hit_tank(state,
                        (tr_event){TR_EVENT_HIT, tank, .damage = damage, .by_barrel = of_barrel},
                        outcome);
        }
    }
    reach_barrels(state, circle, queue, trace);
    tr_strike_in_burst(state, circle, outcome, trace);
}

static void set_off(tr_state *state, barrel_queue *queue, tr_outcome *outcome, tr_trace *trace)
{
    for (int32_t next = 0; next < queue->count; next++) {
        const int32_t barrel = queue->barrels[next];
        const tr_box box = tr_barrel_box(state, barrel);
        const tr_circle circle = {tr_centre(box), tr_barrel_radius(state->setup)};
        tr_add_event(outcome, (tr_event){.kind = TR_EVENT_EXPLODED, .tank = -1, .box = box});
        TR_NOTE(trace, TR_TRACE_BARREL, .obstacle = {TR_BARREL, barrel},
                .point = tr_real_point_of(circle.centre), .box = tr_real_box_of(box),
                .distance = tr_in_units(circle.radius));
        burst(state, circle, true, queue, outcome, trace);
    }
}

void tr_burst_shell(tr_state *state, tr_point where, tr_outcome *outcome, tr_trace *trace)
{
    barrel_queue queue = {0};
    burst(state, (tr_circle){where, tr_shell_radius(state->setup)}, false, &queue, outcome, trace);
    set_off(state, &queue, outcome, trace);
}

void tr_burst_barrel(tr_state *state, int32_t barrel, tr_outcome *outcome, tr_trace *trace)
{
    barrel_queue queue = {{barrel}, 1};
    take_barrel(state, barrel);
    set_off(state, &queue, outcome, trace);
}
