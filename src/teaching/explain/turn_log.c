/* From outcomes to items. Their words are in turn_words.c. */
#include "teaching/explain/turn_log.h"

#include <string.h>

#include "core/game/apply.h"

enum {
    /* A log is rebuilt from no more actions than this, so that a jump in a replay is quick. */
    MOST_RECALLED = 200
};

static void remove_turn(tr_turn_log *log, int32_t index)
{
    log->count--;
    memmove(&log->turns[index], &log->turns[index + 1],
            (size_t)(log->count - index) * sizeof *log->turns);
}

static tr_turn_summary *summary_for(tr_turn_log *log, const tr_outcome *outcome)
{
    if (log->count > 0) {
        tr_turn_summary *last = &log->turns[log->count - 1];
        if (last->turn == outcome->turn && last->player == outcome->player) {
            return last;
        }
    }
    for (int32_t i = log->count - 1; i >= 0; i--) {
        if (log->turns[i].is_one_step && log->turns[i].player == outcome->player) {
            remove_turn(log, i);
        }
    }
    if (log->count == TR_LOGGED_TURNS) {
        remove_turn(log, 0);
    }
    log->turns[log->count] = (tr_turn_summary){.turn = outcome->turn, .player = outcome->player};
    return &log->turns[log->count++];
}

/* Steps add up across a crate or a miss, but not across a hit: a retreat is told after it. */
static tr_log_item *like_item(tr_turn_summary *turn, tr_log_item item)
{
    for (int32_t i = turn->item_count - 1; i >= 0; i--) {
        tr_log_item *earlier = &turn->items[i];
        const bool same_tank = tr_takes_armour(earlier->kind) && earlier->tank == item.tank;
        if (earlier->kind == item.kind && item.kind != TR_ITEM_DECLARED &&
            earlier->crate == item.crate && earlier->flight == item.flight &&
            earlier->is_own == item.is_own &&
            (!tr_takes_armour(item.kind) ||
             (same_tank && earlier->armour_after == item.armour_before))) {
            return earlier;
        }
        if (item.kind == TR_ITEM_DROVE && tr_takes_armour(earlier->kind)) {
            break;
        }
    }
    return NULL;
}

static void add_item(tr_turn_summary *turn, tr_log_item item)
{
    tr_log_item *earlier = like_item(turn, item);
    if (earlier != NULL) {
        earlier->count += item.count;
        earlier->action = item.action;
        earlier->armour_after = item.armour_after;
    } else if (turn->item_count < TR_MOST_ITEMS) {
        turn->items[turn->item_count++] = item;
    }
}

static tr_item_kind kind_of_hit(const tr_outcome *outcome, const tr_event *event)
{
    if (event->kind == TR_EVENT_RING_HIT) {
        return TR_ITEM_RING_HIT;
    }
    if (event->by_barrel) {
        return TR_ITEM_BARREL_HIT;
    }
    if (outcome->action.kind == TR_FIRE) {
        return outcome->path_count > 2 ? TR_ITEM_BANK_SHOT : TR_ITEM_SHOT;
    }
    return outcome->action.kind == TR_LOB ? TR_ITEM_SHELLED : TR_ITEM_RAMMED;
}

static void note_push(tr_turn_summary *turn, int32_t tank)
{
    for (int32_t i = turn->item_count - 1; i >= 0; i--) {
        if (tr_takes_armour(turn->items[i].kind) && turn->items[i].tank == tank) {
            turn->items[i].was_pushed = true;
            return;
        }
    }
}

/* A wall that falls is told in place of the crack that a like shot just made. */
static void add_wall_damage(tr_turn_summary *turn, const tr_outcome *outcome)
{
    const tr_log_item *last = &turn->items[tr_max(0, turn->item_count - 1)];
    const tr_flight_kind flight = outcome->action.kind == TR_LOB ? TR_FLEW_LOBBED
                                  : outcome->path_count > 2      ? TR_FLEW_REBOUNDING
                                                                 : TR_FLEW_STRAIGHT;
    if (outcome->broken_count > 0 && turn->item_count > 0 && last->kind == TR_ITEM_CRACKED_WALL &&
        last->flight == flight) {
        turn->item_count--;
    }
    add_item(turn, (tr_log_item){.kind = outcome->broken_count > 0 ? TR_ITEM_BROKE_WALL
                                                                   : TR_ITEM_CRACKED_WALL,
                                 .count = 1,
                                 .flight = flight});
}

static void add_events(tr_turn_summary *turn, const tr_outcome *outcome)
{
    for (int32_t i = 0; i < outcome->event_count; i++) {
        const tr_event *event = &outcome->events[i];
        if (event->kind == TR_EVENT_CRATE_TAKEN) {
            add_item(turn,
                     (tr_log_item){.kind = TR_ITEM_TOOK_CRATE, .count = 1, .crate = event->crate});
        } else if (event->kind == TR_EVENT_EXPLODED) {
            add_item(turn, (tr_log_item){.kind = TR_ITEM_SET_OFF_BARREL, .count = 1});
        } else if (event->kind == TR_EVENT_PUSHED) {
            note_push(turn, event->tank);
        } else if (event->kind == TR_EVENT_HIT || event->kind == TR_EVENT_RING_HIT) {
            add_item(turn, (tr_log_item){.kind = kind_of_hit(outcome, event),
                                         .count = 1,
                                         .action = outcome->action,
                                         .tank = event->tank,
                                         .armour_before = event->armour + event->damage,
                                         .armour_after = event->armour,
                                         .is_own = event->tank == outcome->tank});
        }
    }
}

static bool breaks_something(const tr_outcome *outcome)
{
    return outcome->struck.count > 0 || tr_count_events(outcome, TR_EVENT_EXPLODED) > 0;
}

static bool moves_by_one_step(const tr_state *state, int32_t tank)
{
    return tr_rule_value(state->setup, TR_RULE_CREDITS) == 0 && tr_speed_of(state, tank) == 1;
}

void tr_log_action(tr_turn_log *log, const tr_state *before, const tr_outcome *outcome)
{
    if (tr_changed_nothing(outcome->result) || outcome->result == TR_CHOSEN) {
        return;
    }
    tr_turn_summary *turn = summary_for(log, outcome);
    tr_log_item item = {.kind = TR_ITEM_DROVE, .count = 1, .action = outcome->action};
    if (outcome->result == TR_MOVED) {
        add_item(turn, item);
    } else if ((outcome->result == TR_MISS && !breaks_something(outcome)) ||
               tr_is_declaration(outcome->action.kind)) {
        item.fell_short = outcome->path_count == 2 && outcome->met.kind == TR_NOTHING;
        const bool accepts = outcome->action.kind == TR_OFFER_DRAW && before->draw_is_offered;
        item.kind = outcome->result == TR_MISS ? TR_ITEM_MISSED
                    : accepts                  ? TR_ITEM_ACCEPTED_DRAW
                                               : TR_ITEM_DECLARED;
        add_item(turn, item);
    }
    add_events(turn, outcome);
    /* Beside a hit, the harm to walls is not worth the room. */
    if (outcome->struck.count > 0 && !tr_hit_any_tank(outcome)) {
        add_wall_damage(turn, outcome);
    }
    turn->is_one_step = outcome->result == TR_MOVED && turn->item_count == 1 &&
                        moves_by_one_step(before, outcome->tank);
}

void tr_rebuild_log(tr_turn_log *log, const tr_history *history)
{
    int32_t first = tr_max(0, history->played - MOST_RECALLED);
    while (first > 0 && first < history->played &&
           history->entries[first].turn == history->entries[first - 1].turn) {
        first++;
    }
    log->count = 0;
    tr_state state = tr_history_state(history, first);
    for (int32_t i = first; i < history->played; i++) {
        const tr_state before = state;
        tr_outcome outcome;
        tr_apply(&state, history->entries[i].action, &outcome, NULL);
        tr_log_action(log, &before, &outcome);
    }
}

int32_t tr_first_news(const tr_turn_log *log, const tr_state *state)
{
    int32_t first = tr_max(0, log->count - 1);
    const bool has_acted = log->count > 0 && log->turns[first].turn == state->turn;
    while (first > 0 && !has_acted && log->turns[first - 1].player != state->player) {
        first--;
    }
    return first;
}

int32_t tr_recent_damage(const tr_turn_log *log, const tr_state *state, int32_t tank)
{
    int32_t damage = 0;
    for (int32_t turn = tr_first_news(log, state); turn < log->count; turn++) {
        for (int32_t i = 0; i < log->turns[turn].item_count; i++) {
            const tr_log_item *item = &log->turns[turn].items[i];
            damage += tr_takes_armour(item->kind) && item->tank == tank
                          ? item->armour_before - item->armour_after
                          : 0;
        }
    }
    return damage;
}

tr_turn_summary tr_abridge_turn(const tr_turn_summary *turn, tr_log_detail detail,
                                const tr_state *state)
{
    tr_turn_summary brief = *turn;
    if (detail == TR_DETAIL_ALL) {
        return brief;
    }
    brief.item_count = 0;
    for (int32_t i = 0; i < turn->item_count; i++) {
        tr_log_item item = turn->items[i];
        item.was_pushed = false;
        if (tr_takes_armour(item.kind) &&
            (detail == TR_DETAIL_HITS || tr_player_of(state, item.tank) == state->player)) {
            brief.items[brief.item_count++] = item;
        }
    }
    if (detail == TR_DETAIL_HITS && brief.item_count == 0 && turn->item_count > 0) {
        brief.items[brief.item_count++] = turn->items[turn->item_count - 1];
    }
    brief.is_abridged = brief.item_count < turn->item_count;
    return brief;
}
