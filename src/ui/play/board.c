/* Keeping what is shown in step with the game. */
#include "ui/play/board.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "explain/narrate.h"
#include "ui/play/advice.h"
#include "ui/play/effects.h"

void board_init(board *shown, const tr_match *match)
{
    *shown = (board){.match = match};
    board_sync(shown);
}

void board_free(board *shown)
{
    tr_text_free(&shown->message);
    tr_adviser_free(shown->adviser);
    free(shown->threats);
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
}

void board_sync(board *shown)
{
    const tr_history *history = &shown->match->history;
    catch_up(shown);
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
    char words[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(words, sizeof words, format, values);
    va_end(values);
    tr_text_add(&shown->message, shown->message.length > 0 ? "\n" : "");
    tr_text_add(&shown->message, words);
    shown->message_ink = colour;
}

void board_tell_of(board *shown, const tr_outcome *outcome)
{
    const bool refused = tr_changed_nothing(outcome->result);
    if (refused || outcome->path_count > 0 || outcome->event_count > 0) {
        tr_narrate(&shown->message, &shown->state, outcome);
        shown->message_ink = refused ? INK_BAD : INK_TEXT;
    }
    if (outcome->result == TR_BLOCKED) {
        shown->was_blocked = true;
        shown->blocked = *outcome;
    }
}

void board_show_action(board *shown, painter picture, const tr_outcome *outcome)
{
    bool watching = true;
    shown->was_blocked = false;
    tr_text_clear(&shown->message);
    shown->moving = (effect){.outcome = outcome};
    if (outcome->path_count > 0) {
        shown->trails[outcome->player].count = 0;
        shown->state.tanks[outcome->tank].cannon = outcome->action.angle;
        watching =
            animate(picture, flight_ms(&shown->match->map, outcome), &shown->moving.progress);
    }
    keep_trail(shown, outcome);
    if (watching && has_burst(outcome)) {
        shown->moving.bursting = true;
        shown->state.tanks[outcome->tank].hull =
            shown->match->history.now.tanks[outcome->tank].hull;
        animate(picture, BURST_MS, &shown->moving.progress);
    }
    shown->moving.outcome = NULL;
    catch_up(shown);
    board_tell_of(shown, outcome);
}
