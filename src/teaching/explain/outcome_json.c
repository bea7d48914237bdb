/* Writing an outcome as JSON. Players, tanks and walls are counted from 1. */
#include "teaching/explain/narrate.h"

#include "core/formats/action_text.h"

void tr_write_json_box(tr_text *text, const char *key, tr_box box)
{
    tr_json_begin_array(text, key);
    tr_json_put_decimal(text, NULL, box.x0, 3);
    tr_json_put_decimal(text, NULL, box.y0, 3);
    tr_json_put_decimal(text, NULL, box.x1, 3);
    tr_json_put_decimal(text, NULL, box.y1, 3);
    tr_json_end_array(text);
}

static tr_digits coordinate(double value)
{
    return tr_write_rounded(value, 6, 0);
}

static void add_tank(tr_text *text, const tr_map *map, int32_t tank)
{
    tr_json_put_int(text, "player", map->tanks[tank].player + 1);
    tr_json_put_int(text, "tank", tr_tank_number(map, tank));
}

static void add_met(tr_text *text, const tr_map *map, tr_obstacle met)
{
    static const char *const kinds[] = {
        [TR_EDGE] = "edge", [TR_WALL] = "wall", [TR_HULL] = "tank", [TR_BARREL] = "barrel"};
    if (kinds[met.kind] == NULL) {
        tr_json_put_null(text, "met");
        return;
    }
    tr_json_begin_object(text, "met");
    tr_json_put_string(text, "kind", kinds[met.kind]);
    if (met.kind == TR_HULL) {
        add_tank(text, map, met.index);
    } else if (met.kind != TR_EDGE) {
        tr_json_put_int(text, kinds[met.kind], met.index + 1);
    }
    tr_json_end_object(text);
}

static void add_point(tr_text *text, tr_point point)
{
    tr_json_put_decimal(text, "x", point.x, 3);
    tr_json_put_decimal(text, "y", point.y, 3);
}

void tr_write_placement_members(tr_text *text, tr_box box)
{
    add_point(text, tr_corner(box, 0));
    tr_json_put_decimal(text, "width", box.x1 - box.x0, 3);
    tr_json_put_decimal(text, "height", box.y1 - box.y0, 3);
}

static void add_event(tr_text *text, const tr_map *map, const tr_event *event)
{
    if (event->kind == TR_EVENT_HIT || event->kind == TR_EVENT_RING_HIT) {
        add_tank(text, map, event->tank);
        tr_json_put_int(text, "armour", event->armour);
    } else if (event->kind == TR_EVENT_PUSHED) {
        add_tank(text, map, event->tank);
        add_point(text, tr_corner(event->box, 0));
    } else if (event->kind == TR_EVENT_EXPLODED) {
        add_point(text, tr_centre(event->box));
    } else {
        tr_json_put_string(text, "kind", tr_crate_names[event->crate]);
        add_point(text, tr_corner(event->box, 0));
    }
}

/* An empty list is left out, unless it is to be there `always`. */
static void add_events(tr_text *text, const tr_map *map, const tr_outcome *outcome,
                       tr_event_kind kind, const char *key, bool always)
{
    bool is_wanted = always;
    for (int32_t i = 0; i < outcome->event_count; i++) {
        is_wanted = is_wanted || outcome->events[i].kind == kind;
    }
    if (!is_wanted) {
        return;
    }
    tr_json_begin_array(text, key);
    for (int32_t i = 0; i < outcome->event_count; i++) {
        if (outcome->events[i].kind == kind) {
            tr_json_begin_object(text, NULL);
            add_event(text, map, &outcome->events[i]);
            tr_json_end_object(text);
        }
    }
    tr_json_end_array(text);
}

/* The squares that the action brought down; or those that it struck, and that still stand. */
static void add_squares(tr_text *text, const tr_state *after, const tr_outcome *outcome,
                        bool fallen)
{
    const tr_setup *setup = after->setup;
    const tr_square_list struck = outcome->struck;
    tr_json_begin_array(text, fallen ? "broken" : "cracked");
    for (int32_t i = 0; i < struck.count; i++) {
        if (tr_has_fallen(setup, struck.squares[i]) == fallen) {
            tr_write_json_box(text, NULL, tr_square_box(setup->map, struck.squares[i]));
        }
    }
    tr_json_end_array(text);
}

static void add_path(tr_text *text, const tr_outcome *outcome)
{
    tr_json_begin_array(text, "path");
    for (int32_t i = 0; i < outcome->path_count; i++) {
        tr_json_begin_array(text, NULL);
        tr_json_put_digits(text, NULL, coordinate(outcome->path[i].x));
        tr_json_put_digits(text, NULL, coordinate(outcome->path[i].y));
        tr_json_end_array(text);
    }
    tr_json_end_array(text);
}

static const char *name_refusal(tr_refusal refusal)
{
    static const char *const names[] = {[TR_GAME_IS_OVER] = "game-over",
                                        [TR_TOO_FEW_CREDITS] = "too-few-credits",
                                        [TR_HAS_FIRED] = "has-fired",
                                        [TR_IS_MID_MOVE] = "mid-move",
                                        [TR_NO_SUCH_TANK] = "no-such-tank",
                                        [TR_NO_LOB_RULE] = "no-lob-rule",
                                        [TR_NO_SHELLS] = "no-shells",
                                        [TR_BAD_DISTANCE] = "bad-distance",
                                        [TR_NOTHING_TO_END] = "nothing-to-end",
                                        [TR_MUST_ANSWER] = "must-answer",
                                        [TR_NOTHING_TO_DECLINE] = "nothing-to-decline",
                                        [TR_NO_RETREAT_LEFT] = "no-retreat-left",
                                        [TR_RAM_IN_RETREAT] = "ram-in-retreat",
                                        [TR_HAS_RETREATED] = "has-retreated"};
    return names[refusal];
}

void tr_write_outcome_members(tr_text *text, const tr_state *after, const tr_outcome *outcome)
{
    const tr_map *map = after->setup->map;
    tr_json_put_int(text, "turn", outcome->turn);
    tr_json_put_int(text, "player", outcome->player + 1);
    tr_json_put_string(text, "action", tr_write_action(outcome->action).text);
    tr_json_put_string(text, "result", tr_result_names[outcome->result]);
    tr_json_put_digits(text, "x", coordinate(outcome->end.x));
    tr_json_put_digits(text, "y", coordinate(outcome->end.y));
    if (after->winner == TR_STILL_PLAYING) {
        tr_json_put_null(text, "winner");
    } else {
        tr_json_put_int(text, "winner", tr_max(0, after->winner + 1));
    }
    tr_json_put_int(text, "tank", tr_tank_number(map, outcome->tank));
    add_events(text, map, outcome, TR_EVENT_HIT, "hit", true);
    add_met(text, map, outcome->met);
    if (outcome->path_count > 0) {
        add_path(text, outcome);
    }
    if (outcome->result == TR_REFUSED) {
        tr_json_put_string(text, "reason", name_refusal(outcome->refusal));
    } else if (outcome->result == TR_FORFEITED) {
        tr_json_put_string(text, "reason", tr_forfeit_names[outcome->action.number]);
    }
    if (tr_rule_value(after->setup, TR_RULE_CREDITS) > 0) {
        tr_json_put_int(text, "credits", after->credits[outcome->player]);
    }
    add_events(text, map, outcome, TR_EVENT_CRATE_TAKEN, "crates_taken", false);
    add_events(text, map, outcome, TR_EVENT_CRATE_APPEARED, "crates_appeared", false);
    add_events(text, map, outcome, TR_EVENT_RING_HIT, "ring_hit", false);
    if (tr_rule_value(after->setup, TR_RULE_COVER) > 0) {
        add_squares(text, after, outcome, true);
        add_squares(text, after, outcome, false);
    }
    add_events(text, map, outcome, TR_EVENT_PUSHED, "pushed",
               tr_rule_value(after->setup, TR_RULE_KNOCKBACK) > 0);
    add_events(text, map, outcome, TR_EVENT_EXPLODED, "exploded",
               tr_rule_value(after->setup, TR_RULE_BARRELS) > 0);
}
