/* Counting shots, and judging which was the best. */
#include "core/referee/statistics.h"

static int32_t damage_to_enemies(const tr_state *state, const tr_outcome *outcome)
{
    int32_t damage = 0;
    for (int32_t i = 0; i < outcome->event_count; i++) {
        const tr_event *event = &outcome->events[i];
        if (event->kind == TR_EVENT_HIT && tr_player_of(state, event->tank) != outcome->player) {
            damage += event->damage;
        }
    }
    return damage;
}

/* A point for each armour, rebound and barrel, and up to about one for the length of the flight. */
static double score_of_shot(const tr_state *state, const tr_outcome *shot, int32_t damage)
{
    double score = damage + shot->path_count - 2;
    for (int32_t i = 0; i < shot->event_count; i++) {
        score += shot->events[i].kind == TR_EVENT_EXPLODED ? 1 : 0;
    }
    return score + tr_path_length(shot) / tr_in_units(tr_longer_side(&state->setup->map->arena));
}

tr_statistics tr_statistics_of(const tr_history *history)
{
    tr_statistics found = {.best_shot = -1};
    double best_score = 0;
    tr_state state = tr_history_state(history, 0);
    for (int32_t i = 0; i < history->played; i++) {
        tr_outcome outcome;
        tr_apply(&state, history->entries[i].action, &outcome, NULL);
        const int32_t damage = damage_to_enemies(&state, &outcome);
        tr_shooting *own = &found.players[outcome.player];
        own->damage += damage;
        own->shots += outcome.path_count > 0 ? 1 : 0;
        if (outcome.path_count == 0 || damage == 0) {
            continue;
        }
        own->hits++;
        own->bank_shots += outcome.path_count > 2 ? 1 : 0;
        const double score = score_of_shot(&state, &outcome, damage);
        if (score >= best_score) {
            best_score = score;
            found.best_shot = i;
        }
    }
    return found;
}
