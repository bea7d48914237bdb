/* Filling in an outcome. */
#include "core/game/outcome.h"

#include <assert.h>

const char *const tr_result_names[TR_RESULT_COUNT] = {
    "moved",   "blocked",  "rammed",  "hit",   "miss",     "chosen",   "ended",
    "refused", "resigned", "offered", "drawn", "declined", "forfeited"};

void tr_add_event(tr_outcome *outcome, tr_event event)
{
    assert(outcome->event_count < TR_MAX_EVENTS);
    outcome->events[outcome->event_count++] = event;
}

void tr_add_to_path(tr_outcome *outcome, tr_real_point point)
{
    assert(outcome->path_count < TR_MAX_PATH);
    outcome->path[outcome->path_count++] = point;
    outcome->end = point;
}

double tr_path_length(const tr_outcome *outcome)
{
    double length = 0;
    for (int32_t i = 1; i < outcome->path_count; i++) {
        length += tr_distance_between(outcome->path[i - 1], outcome->path[i]);
    }
    return length;
}

void tr_hit_tank(tr_state *state, tr_event hit, tr_outcome *outcome)
{
    tr_tank *victim = &state->tanks[hit.tank];
    hit.damage = tr_min(hit.damage, victim->armour);
    victim->armour -= hit.damage;
    hit.armour = victim->armour;
    hit.box = victim->hull;
    for (int32_t i = 0; hit.by_barrel && i < outcome->event_count; i++) {
        tr_event *earlier = &outcome->events[i];
        if (earlier->by_barrel && earlier->tank == hit.tank) {
            earlier->damage += hit.damage;
            earlier->armour = hit.armour;
            return;
        }
    }
    tr_add_event(outcome, hit);
}

int32_t tr_count_events(const tr_outcome *outcome, tr_event_kind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < outcome->event_count; i++) {
        count += outcome->events[i].kind == kind ? 1 : 0;
    }
    return count;
}

bool tr_hit_any_tank(const tr_outcome *outcome)
{
    return tr_count_events(outcome, TR_EVENT_HIT) > 0;
}

bool tr_hits_a_tank(const tr_map *map, const tr_outcome *outcome, bool own)
{
    for (int32_t i = 0; i < outcome->event_count; i++) {
        const tr_event *event = &outcome->events[i];
        if (event->kind == TR_EVENT_HIT &&
            (map->tanks[event->tank].player == outcome->player) == own) {
            return true;
        }
    }
    return false;
}
