/* Keeping what is shown in step with the game, and giving advice on it. */
#include "ui/board/board.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "core/computer/sights.h"
#include "system/os/clock.h"
#include "teaching/explain/labels.h"
#include "teaching/explain/narrate.h"
#include "ui/arena/tank_sprite.h"
#include "ui/inspector/inspector.h"
#include "ui/settings/settings.h"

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
    tr_drive_range_free(&shown->range);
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
        kept->pushed = false;
        for (int32_t i = 0; i < outcome->event_count; i++) {
            if (outcome->events[i].kind == TR_EVENT_PUSHED) {
                kept->pushed = true;
                kept->from = outcome->events[i].from;
            }
        }
    }
}

/* Makes the adviser when it is first needed. False if memory runs out. */
static bool has_adviser(board *shown)
{
    if (shown->adviser == NULL) {
        shown->adviser = tr_adviser_new(&shown->match->setup);
    }
    return shown->adviser != NULL;
}

/* For long work to give way to. The key is left to be read. A mouse that only moves is none. */
static bool is_key_waiting(void)
{
    keypress key = read_key(0);
    while (key.code == INPUT_POINT || key.code == INPUT_RELEASE) {
        key = read_key(0);
    }
    unread_key(key);
    return key.code != INPUT_TIMEOUT;
}

/* False if a key came first, and is kept. */
static bool think_of_threats(board *shown)
{
    const int64_t start = milliseconds_now();
    bool patient = has_adviser(shown);
    while (patient && !tr_think_of_threats(shown->adviser, &shown->state)) {
        patient = milliseconds_now() - start <= UNNOTICED_MS || !is_key_waiting();
    }
    return patient;
}

static void refresh_threats(board *shown)
{
    const bool wanted = shown->shows_threats && shown->state.winner == TR_STILL_PLAYING;
    if (wanted && shown->advises_people && shown->match->seats[shown->state.player] != TR_HUMAN) {
        return;
    }
    free(shown->threats);
    shown->threats = NULL;
    shown->threat_count = 0;
    if (!wanted || !think_of_threats(shown)) {
        return;
    }
    const tr_threat *found = NULL;
    const int32_t count = tr_find_threats(shown->adviser, &shown->state, &found);
    shown->threats = count > 0 ? malloc((size_t)count * sizeof *found) : NULL;
    if (shown->threats != NULL) {
        memcpy(shown->threats, found, (size_t)count * sizeof *found);
        shown->threat_count = count;
    }
}

static void catch_up(board *shown)
{
    shown->state = shown->match->history.now;
    shown->played = shown->match->history.played;
    shown->was_blocked = false;
    shown->pointed = (pointed_at){0};
    tr_text_clear(&shown->message);
    refresh_threats(shown);
    if (shown->state.winner == TR_STILL_PLAYING &&
        shown->match->seats[shown->state.player] == TR_HUMAN) {
        tr_find_drive_range(&shown->range, &shown->state);
    } else {
        tr_drive_range_free(&shown->range);
    }
}

static void tell_of_one_way_sight(board *shown, const tr_state *before, const tr_outcome *outcome)
{
    if (tr_could_not_be_returned(before, outcome)) {
        const key_code key = key_in_force(CONTROL_INSPECT, ANY_PLAYER);
        board_say(shown, INK_ACCENT,
                  /* TRANSLATORS: a player's name, and the key for the inspector. */
                  _("Sight was one-way: %s had no shot back. Press %s to see where this one got "
                    "through."),
                  tr_tank_label(shown->match, outcome->met.index).text, name_of_key(key).text);
    }
}

/* A fault stays news while others reply, or a person would never get to read of it. */
static void tell_of_fault(board *shown, const tr_state *before, tr_action action)
{
    const tr_fault fault = tr_find_fault(before, action);
    const bool is_reply = shown->fault.found && shown->advises_people &&
                          shown->match->seats[before->player] != TR_HUMAN;
    if (fault.found || !is_reply) {
        shown->fault = fault;
        shown->fault_action = shown->played - 1;
    }
    if (shown->fault.found) {
        const key_code key = key_in_force(CONTROL_INSPECT, ANY_PLAYER);
        board_say(shown, INK_FIRE,
                  /* TRANSLATORS: "The tank is in a wall!", and the key for the inspector. */
                  _("%s Exact physics disagrees: %s shows why."),
                  _(tr_cause_names[shown->fault.cause].news), name_of_key(key).text);
    }
}

void board_sync(board *shown)
{
    const tr_history *history = &shown->match->history;
    catch_up(shown);
    shown->is_skipping = false;
    if (shown->log != NULL) {
        tr_rebuild_log(shown->log, history);
    }
    shown->fault.found = false;
    const bool is_textbook = shown->match->setup.rules.physics == TR_TEXTBOOK;
    if (history->played > 0 &&
        (is_textbook || history->entries[history->played - 1].result == TR_HIT)) {
        const tr_state before = tr_history_state(history, history->played - 1);
        tr_outcome outcome;
        recall_outcome(history, history->played - 1, &outcome);
        tell_of_one_way_sight(shown, &before, &outcome);
        tell_of_fault(shown, &before, outcome.action);
    }
    recall_scars(&shown->scars, history);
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

void board_say_only(board *shown, const char *message)
{
    tr_text_clear(&shown->message);
    board_say(shown, INK_TEXT, "%s", message);
}

void board_say_thinking(board *shown, int32_t percent_solved)
{
    tr_text_clear(&shown->message);
    if (percent_solved >= 0) {
        board_say(shown, INK_DIM, _("Solving the map: %d%%"), (int)percent_solved);
    } else {
        board_say(shown, INK_DIM, _("The computer is thinking."));
    }
}

/* The arena marks the obstacle, so the words need not number it. */
static const char *why_blocked(tr_obstacle met)
{
    switch (met.kind) {
    case TR_EDGE:
        return _("The arena's edge is in the way.");
    case TR_HULL:
        return _("Your own tank is in the way.");
    case TR_BARREL:
        return _("A barrel is in the way.");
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

static bool animate_phase(board *shown, painter picture, effect_phase phase, int milliseconds)
{
    shown->moving.phase = phase;
    return animate(picture, milliseconds, &shown->moving.progress);
}

static void take_away_barrel(tr_state *state, tr_box box)
{
    for (int32_t barrel = 0; barrel < state->barrel_count; barrel++) {
        if (state->barrels[barrel].x == box.x0 && state->barrels[barrel].y == box.y0) {
            state->barrels_gone |= (uint32_t)1 << barrel;
        }
    }
}

/* One after another. The walls fall with the last. False if a key cut them short. */
static bool animate_barrels(board *shown, painter picture, const tr_outcome *outcome)
{
    const int32_t count = tr_count_events(outcome, TR_EVENT_EXPLODED);
    bool watching = true;
    for (int32_t i = 0, left = count; i < outcome->event_count && watching; i++) {
        if (outcome->events[i].kind == TR_EVENT_EXPLODED) {
            take_away_barrel(&shown->state, outcome->events[i].box);
            shown->state.walls = --left == 0 ? shown->match->history.now.walls : shown->state.walls;
            shown->moving.event = i;
            watching = animate_phase(shown, picture, PHASE_BARREL,
                                     tr_min(BARREL_MS, LONGEST_CHAIN_MS / count));
        }
    }
    return watching;
}

/* Each phase is shown only if no key has cut an earlier one short. */
static bool animate_action(board *shown, painter picture, const tr_outcome *outcome)
{
    const tr_state *after = &shown->match->history.now;
    bool watching = true;
    if (outcome->path_count > 0) {
        shown->trails[outcome->player].count = 0;
        shown->state.tanks[outcome->tank].cannon = outcome->action.angle;
        watching =
            animate_phase(shown, picture, PHASE_FLIGHT, flight_ms(&shown->match->map, outcome));
    }
    const bool hurts =
        tr_count_events(outcome, TR_EVENT_HIT) + tr_count_events(outcome, TR_EVENT_RING_HIT) > 0;
    if (hurts) {
        ring_bell();
    }
    if (watching && (hurts || outcome->path_count > 0) && outcome->met.kind != TR_BARREL) {
        shown->state.walls =
            tr_count_events(outcome, TR_EVENT_EXPLODED) == 0 ? after->walls : shown->state.walls;
        if (outcome->result == TR_MOVED) {
            shown->state.tanks[outcome->tank].hull = after->tanks[outcome->tank].hull;
        }
        watching = animate_phase(shown, picture, PHASE_BURST, BURST_MS);
    }
    watching = watching && animate_barrels(shown, picture, outcome);
    if (watching && hurts) {
        memcpy(shown->state.tanks, after->tanks, sizeof after->tanks);
        watching = animate_phase(shown, picture, PHASE_DAMAGE,
                                 destroys_a_tank(outcome) ? KILL_MS : DAMAGE_MS);
    }
    return watching;
}

bool board_show_action(board *shown, painter picture, const tr_outcome *outcome)
{
    const tr_state before = shown->state;
    shown->was_blocked = false;
    tr_text_clear(&shown->message);
    shown->moving = (effect){.outcome = outcome};
    const bool was_watched = !shown->is_skipping && animate_action(shown, picture, outcome);
    keep_trail(shown, outcome);
    add_scars(&shown->scars, &before, outcome);
    if (shown->log != NULL) {
        tr_log_action(shown->log, &before, outcome);
    }
    shown->moving.outcome = NULL;
    catch_up(shown);
    board_tell_of(shown, outcome);
    tell_of_one_way_sight(shown, &before, outcome);
    tell_of_fault(shown, &before, outcome->action);
    return was_watched;
}

/* Shows one frame of the progress. Returns a key that is waiting, and leaves it so. */
static keypress show_progress(board *shown, painter picture, int32_t percent_solved)
{
    board_say_thinking(shown, percent_solved < 100 ? percent_solved : -1);
    keypress key = wait_for_key(picture, 0);
    key.code = key.code == INPUT_POINT ? INPUT_TIMEOUT : key.code;
    unread_key(key);
    tr_text_clear(&shown->message);
    return key;
}

bool prepare_advice(board *shown)
{
    bool ready = has_adviser(shown);
    while (ready && tr_adviser_prepare(shown->adviser) < 100) {
        ready = !is_key_waiting();
    }
    return ready;
}

/* False if a key came first, and is kept. */
static bool think_of_hint(board *shown, painter picture)
{
    const int64_t start = milliseconds_now();
    bool patient = has_adviser(shown);
    while (patient) {
        const int32_t solved = tr_adviser_prepare(shown->adviser);
        if (solved == 100 && tr_think_of_hint(shown->adviser, &shown->match->history)) {
            return true;
        }
        patient = milliseconds_now() - start <= UNNOTICED_MS ||
                  show_progress(shown, picture, solved).code == INPUT_TIMEOUT;
    }
    return false;
}

static tr_phrase hint_in_words(const tr_hint *hint)
{
    static const char *const steps[] = {[TR_UP] = N_("Hint: step up."),
                                        [TR_LEFT] = N_("Hint: step left."),
                                        [TR_DOWN] = N_("Hint: step down."),
                                        [TR_RIGHT] = N_("Hint: step right.")};
    const tr_action action = hint->action;
    const tr_digits angle = tr_write_decimal(action.angle, 2, 0);
    switch (action.kind) {
    case TR_FIRE:
        return tr_phrase_of(hint->is_pass ? _("Hint: stay put, by firing a miss at %s.")
                                          : _("Hint: fire at %s."),
                            angle.text);
    case TR_LOB:
        return tr_phrase_of(_("Hint: lob at %s, for a distance of %s."), angle.text,
                            tr_write_decimal(action.distance, 3, 0).text);
    case TR_CHOOSE:
        return tr_phrase_of(_("Hint: choose tank %d."), (int)action.number);
    case TR_END:
        return tr_phrase_of("%s", _("Hint: end the turn."));
    default:
        return tr_phrase_of("%s", tr_is_step(action.kind) ? _(steps[action.kind])
                                                          : _("Hint: answer the offer of a draw."));
    }
}

static void give_hint(board *shown, painter picture)
{
    tr_text_clear(&shown->message);
    if (shown->state.winner != TR_STILL_PLAYING) {
        board_say(shown, INK_DIM, _("The game is over, so there is nothing to hint at."));
        return;
    }
    if (!think_of_hint(shown, picture)) {
        return;
    }
    const tr_hint hint = tr_hint_for(shown->adviser, &shown->match->history);
    const int actions = (int)hint.verdict.actions;
    board_say(shown, INK_GOOD, "%s", hint_in_words(&hint).text);
    if (!hint.solved) {
        board_say(shown, INK_GOOD, _("That is what the hard computer would do."));
    } else if (hint.verdict.fate == TR_DRAWN) {
        board_say(shown, INK_GOOD, _("With best play this is a draw."));
    } else if (actions == 1) {
        board_say(shown, INK_GOOD, _("That wins at once."));
    } else {
        board_say(shown, INK_GOOD,
                  hint.verdict.fate == TR_WON
                      ? P_("With best play, %s wins in %d action.",
                           "With best play, %s wins in %d actions.", actions)
                      : P_("With best play, %s loses in %d action.",
                           "With best play, %s loses in %d actions.", actions),
                  tr_player_name(shown->match, shown->state.player).text, actions);
    }
}

static void toggle_threats(board *shown)
{
    shown->shows_threats = !shown->shows_threats;
    refresh_threats(shown);
    tr_text_clear(&shown->message);
    if (shown->shows_threats) {
        board_say(shown, INK_TEXT,
                  _("If this tank ends with its middle in the shade, it can be hit."));
        if (tr_rule_value(shown->state.setup, TR_RULE_CREDITS) > 0) {
            board_say(shown, INK_TEXT, _("Fainter: if the enemy drives first."));
        }
    }
}

void take_board_key(board *shown, painter picture, control meaning)
{
    if (meaning == CONTROL_ZOOM) {
        shown->zoomed = !shown->zoomed;
    } else if (meaning == CONTROL_HINT) {
        give_hint(shown, picture);
    } else if (meaning == CONTROL_THREATS) {
        toggle_threats(shown);
    } else if (meaning == CONTROL_INSPECT && shown->played == 0) {
        board_say_only(shown, _("There is no action to inspect yet."));
    } else if (meaning == CONTROL_INSPECT) {
        ui_inspect(&shown->match->history,
                   shown->fault.found ? shown->fault_action : shown->played - 1);
    }
}
