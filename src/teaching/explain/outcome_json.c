/* Writing an outcome as JSON. Players, tanks and walls are counted from 1. */
#include "teaching/explain/outcome_json.h"

#include "base/number.h"
#include "core/formats/action_text.h"
#include "core/game/walls.h"

void tr_write_json_box(tr_text *text, tr_box box)
{
    tr_text_printf(text, "[%s,%s,%s,%s]", tr_write_decimal(box.x0, 3, 0).text,
                   tr_write_decimal(box.y0, 3, 0).text, tr_write_decimal(box.x1, 3, 0).text,
                   tr_write_decimal(box.y1, 3, 0).text);
}

static tr_digits coordinate(double value)
{
    return tr_write_rounded(value, 6, 0);
}

static void add_tank(tr_text *text, const tr_map *map, int32_t tank)
{
    tr_text_printf(text, "\"player\":%d,\"tank\":%d", (int)map->tanks[tank].player + 1,
                   (int)tr_tank_number(map, tank));
}

static void add_met(tr_text *text, const tr_map *map, tr_obstacle met)
{
    tr_text_add(text, ",\"met\":");
    if (met.kind == TR_HULL) {
        tr_text_add(text, "{\"kind\":\"tank\",");
        add_tank(text, map, met.index);
        tr_text_add(text, "}");
    } else if (met.kind == TR_WALL) {
        tr_text_printf(text, "{\"kind\":\"wall\",\"wall\":%d}", (int)met.index + 1);
    } else if (met.kind == TR_BARREL) {
        tr_text_printf(text, "{\"kind\":\"barrel\",\"barrel\":%d}", (int)met.index + 1);
    } else {
        tr_text_add(text, met.kind == TR_EDGE ? "{\"kind\":\"edge\"}" : "null");
    }
}

static void add_point(tr_text *text, tr_point point)
{
    tr_text_printf(text, "\"x\":%s,\"y\":%s", tr_write_decimal(point.x, 3, 0).text,
                   tr_write_decimal(point.y, 3, 0).text);
}

static void add_event(tr_text *text, const tr_map *map, const tr_event *event)
{
    if (event->kind == TR_EVENT_HIT || event->kind == TR_EVENT_RING_HIT) {
        add_tank(text, map, event->tank);
        tr_text_printf(text, ",\"armour\":%d", (int)event->armour);
    } else if (event->kind == TR_EVENT_PUSHED) {
        add_tank(text, map, event->tank);
        tr_text_add(text, ",");
        add_point(text, tr_corner(event->box, 0));
    } else if (event->kind == TR_EVENT_EXPLODED) {
        add_point(text, tr_centre(event->box));
    } else {
        tr_text_printf(text, "\"kind\":\"%s\",", tr_crate_names[event->crate]);
        add_point(text, tr_corner(event->box, 0));
    }
}

/* An empty list is left out, unless it is to be there `always`. */
static void add_events(tr_text *text, const tr_map *map, const tr_outcome *outcome,
                       tr_event_kind kind, const char *key, bool always)
{
    bool any = false;
    for (int32_t i = 0; i < outcome->event_count; i++) {
        if (outcome->events[i].kind == kind) {
            if (!any) {
                tr_text_printf(text, ",\"%s\":[", key);
            }
            tr_text_add(text, any ? ",{" : "{");
            add_event(text, map, &outcome->events[i]);
            tr_text_add(text, "}");
            any = true;
        }
    }
    if (any) {
        tr_text_add(text, "]");
    } else if (always) {
        tr_text_printf(text, ",\"%s\":[]", key);
    }
}

/* The squares that the action brought down; or those that it struck, and that still stand. */
static void add_squares(tr_text *text, const tr_state *after, const tr_outcome *outcome,
                        bool fallen)
{
    const tr_setup *setup = after->setup;
    const tr_square_list struck = outcome->struck;
    tr_text_add(text, fallen ? ",\"broken\":[" : ",\"cracked\":[");
    for (int32_t i = 0, written = 0; i < struck.count; i++) {
        if (tr_has_fallen(setup, struck.squares[i]) == fallen) {
            tr_text_add(text, written++ > 0 ? "," : "");
            tr_write_json_box(text, tr_square_box(setup->map, struck.squares[i]));
        }
    }
    tr_text_add(text, "]");
}

static void add_path(tr_text *text, const tr_outcome *outcome)
{
    for (int32_t i = 0; i < outcome->path_count; i++) {
        tr_text_printf(text, "%s[%s,%s]", i == 0 ? ",\"path\":[" : ",",
                       coordinate(outcome->path[i].x).text, coordinate(outcome->path[i].y).text);
    }
    tr_text_add(text, outcome->path_count > 0 ? "]" : "");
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
    const tr_digits winner = after->winner == TR_STILL_PLAYING
                                 ? (tr_digits){"null"}
                                 : tr_write_decimal(tr_max(0, after->winner + 1), 0, 0);
    tr_text_printf(
        text,
        "\"turn\":%d,\"player\":%d,\"action\":\"%s\",\"result\":\"%s\",\"x\":%s,\"y\":%s,"
        "\"winner\":%s,\"tank\":%d",
        (int)outcome->turn, (int)outcome->player + 1, tr_write_action(outcome->action).text,
        tr_result_names[outcome->result], coordinate(outcome->end.x).text,
        coordinate(outcome->end.y).text, winner.text, (int)tr_tank_number(map, outcome->tank));
    add_events(text, map, outcome, TR_EVENT_HIT, "hit", true);
    add_met(text, map, outcome->met);
    add_path(text, outcome);
    if (outcome->result == TR_REFUSED) {
        tr_text_printf(text, ",\"reason\":\"%s\"", name_refusal(outcome->refusal));
    } else if (outcome->result == TR_FORFEITED) {
        tr_text_printf(text, ",\"reason\":\"%s\"", tr_forfeit_names[outcome->action.number]);
    }
    if (tr_rule_value(after->setup, TR_RULE_CREDITS) > 0) {
        tr_text_printf(text, ",\"credits\":%d", (int)after->credits[outcome->player]);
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
