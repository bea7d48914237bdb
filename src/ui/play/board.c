/* Keeping what is shown in step with the game. */
#include "ui/play/board.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "explain/narrate.h"
#include "ui/arena/armour.h"
#include "ui/base/settings.h"
#include "ui/play/advice.h"
#include "ui/play/effects.h"
#include "ui/play/labels.h"
#include "ui/play/one_way_sight.h"

void board_init(board *shown, const tr_match *match)
{
    *shown = (board){.match = match, .log = calloc(1, sizeof *shown->log)};
    board_sync(shown);
}

void board_free(board *shown)
{
    tr_text_free(&shown->message);
    tr_adviser_free(shown->adviser);
    free(shown->threats);
    free(shown->log);
    drive_range_free(&shown->range);
}

void recall_outcome(const tr_history *history, int32_t index, tr_outcome *outcome)
{
    tr_state state = tr_history_state(history, index);
    tr_apply(&state, history->entries[index].action, outcome, NULL);
}

static void keep_trail(board *shown, const tr_outcome *outcome)
{
    trail *kept = &shown->trails[outcome->player];
    if (outcome->path_count > 0) {
        memcpy(kept->points, outcome->path, (size_t)outcome->path_count * sizeof *kept->points);
        kept->count = outcome->path_count;
        kept->lobbed = outcome->action.kind == TR_LOB;
    }
}

static void catch_up(board *shown)
{
    shown->state = shown->match->history.now;
    shown->played = shown->match->history.played;
    shown->was_blocked = false;
    tr_text_clear(&shown->message);
    refresh_threats(shown);
    if (shown->state.winner == TR_STILL_PLAYING &&
        shown->match->seats[shown->state.player] == TR_HUMAN) {
        find_drive_range(&shown->range, &shown->state);
    } else {
        drive_range_free(&shown->range);
    }
}

static void tell_of_one_way_sight(board *shown, const tr_state *before, const tr_outcome *outcome)
{
    if (could_not_be_returned(before, outcome)) {
        const key_code key = keymap_key(&settings_in_force()->keys, CONTROL_INSPECT, ANY_PLAYER);
        board_say(shown, INK_ACCENT,
                  /* TRANSLATORS: a player's name, and the key for the inspector. */
                  _("Sight was one-way: %s had no shot back. Press %s to see where this one got "
                    "through."),
                  tank_label(shown->match, outcome->met.index).text, name_of_key(key).text);
    }
}

void board_sync(board *shown)
{
    const tr_history *history = &shown->match->history;
    catch_up(shown);
    if (shown->log != NULL) {
        rebuild_log(shown->log, history);
    }
    if (history->played > 0 && history->entries[history->played - 1].result == TR_HIT) {
        const tr_state before = tr_history_state(history, history->played - 1);
        tr_outcome outcome;
        recall_outcome(history, history->played - 1, &outcome);
        tell_of_one_way_sight(shown, &before, &outcome);
    }
    memset(shown->trails, 0, sizeof shown->trails);
    for (int32_t i = history->played - 1; i >= 0; i--) {
        const tr_entry *entry = &history->entries[i];
        if ((entry->result == TR_HIT || entry->result == TR_MISS) &&
            shown->trails[entry->player].count == 0) {
            tr_outcome outcome;
            recall_outcome(history, i, &outcome);
            keep_trail(shown, &outcome);
        }
    }
}

void board_say(board *shown, ink colour, const char *format, ...)
{
    tr_text_add(&shown->message, shown->message.length > 0 ? "\n" : "");
    va_list values;
    va_start(values, format);
    tr_text_vprintf(&shown->message, format, values);
    va_end(values);
    shown->message_ink = colour;
}

/* The arena marks the obstacle, so the words need not number it. */
static const char *why_blocked(tr_obstacle met)
{
    switch (met.kind) {
    case TR_EDGE:
        return _("The arena's edge is in the way.");
    case TR_HULL:
        return _("Your own tank is in the way.");
    default:
        return _("The marked wall is in the way.");
    }
}

void board_tell_of(board *shown, const tr_outcome *outcome)
{
    if (outcome->result == TR_BLOCKED) {
        shown->was_blocked = true;
        shown->blocked = *outcome;
        board_say(shown, INK_BAD, "%s", why_blocked(outcome->met));
    } else if (outcome->result == TR_REFUSED) {
        tr_narrate(&shown->message, &shown->state, outcome);
        shown->message_ink = INK_BAD;
    }
}

/* The shell's flight and its bursts. False if a key cut them short. */
static bool animate_blow(board *shown, painter picture, const tr_outcome *outcome)
{
    effect *moving = &shown->moving;
    bool watching = true;
    if (outcome->path_count > 0) {
        shown->trails[outcome->player].count = 0;
        shown->state.tanks[outcome->tank].cannon = outcome->action.angle;
        watching = animate(picture, flight_ms(&shown->match->map, outcome), &moving->progress);
    }
    keep_trail(shown, outcome);
    if (watching && has_burst(outcome)) {
        moving->phase = PHASE_BURST;
        shown->state.tanks[outcome->tank].hull =
            shown->match->history.now.tanks[outcome->tank].hull;
        watching = animate(picture, BURST_MS, &moving->progress);
    }
    return watching;
}

/* Returns whether any tank lost armour. */
static bool count_damage(effect *moving, const tr_state *before, const tr_outcome *outcome)
{
    bool any = false;
    for (int32_t i = 0; i < outcome->event_count; i++) {
        const tr_event *event = &outcome->events[i];
        if (is_a_hit(event)) {
            moving->damage[event->tank] =
                tr_max(1, before->tanks[event->tank].armour - event->armour);
            any = true;
        }
    }
    return any;
}

void board_show_action(board *shown, painter picture, const tr_outcome *outcome)
{
    const tr_state before = shown->state;
    shown->was_blocked = false;
    tr_text_clear(&shown->message);
    shown->moving = (effect){.outcome = outcome};
    const bool watching = animate_blow(shown, picture, outcome);
    const bool hurt = count_damage(&shown->moving, &before, outcome);
    if (hurt) {
        ring_bell();
    }
    if (shown->log != NULL) {
        log_action(shown->log, &before, outcome);
    }
    if (hurt && watching && any_tank_has_armour(&before)) {
        shown->moving.phase = PHASE_DAMAGE;
        memcpy(shown->state.tanks, shown->match->history.now.tanks, sizeof shown->state.tanks);
        animate(picture, DAMAGE_MS, &shown->moving.progress);
    }
    shown->moving.outcome = NULL;
    catch_up(shown);
    board_tell_of(shown, outcome);
    tell_of_one_way_sight(shown, &before, outcome);
}
