/* From outcomes to sentences. */
#include "explain/narrate.h"

#include <stdio.h>
#include <string.h>

#include "formats/action_text.h"
#include "game/lob.h"
#include "text/number.h"

tr_phrase tr_name_tank(const tr_map *map, int32_t tank)
{
    tr_phrase name;
    const int player = (int)map->tanks[tank].player;
    if (tr_team_size(map, player) == 1) {
        snprintf(name.text, sizeof name.text, "player %d's tank", player + 1);
    } else {
        snprintf(name.text, sizeof name.text, "player %d's tank %d", player + 1,
                 (int)tr_tank_number(map, tank));
    }
    return name;
}

static tr_phrase name_wall(const tr_map *map, int32_t wall)
{
    tr_phrase name;
    if (map->is_grid) {
        const tr_box cell = map->walls[wall];
        snprintf(name.text, sizeof name.text, "the wall at column %d, row %d",
                 (int)(cell.x0 / TR_UNIT), (int)((map->height - cell.y1) / TR_UNIT));
    } else {
        snprintf(name.text, sizeof name.text, "wall %d", (int)wall + 1);
    }
    return name;
}

tr_phrase tr_name_obstacle(const tr_map *map, tr_obstacle obstacle)
{
    switch (obstacle.kind) {
    case TR_EDGE:
        return (tr_phrase){"the arena's edge"};
    case TR_WALL:
        return name_wall(map, obstacle.index);
    case TR_HULL:
        return tr_name_tank(map, obstacle.index);
    case TR_CRATE:
        return (tr_phrase){"a crate"};
    default:
        return (tr_phrase){"nothing"};
    }
}

tr_phrase tr_name_real_point(tr_real_point point)
{
    tr_phrase name;
    snprintf(name.text, sizeof name.text, "(%.20s, %.20s)", tr_write_rounded(point.x, 4, 0).text,
             tr_write_rounded(point.y, 4, 0).text);
    return name;
}

tr_phrase tr_name_result(int32_t winner)
{
    if (winner < 0) {
        return winner == TR_DRAW ? (tr_phrase){"The game is a draw"} : (tr_phrase){"Unfinished"};
    }
    tr_phrase result;
    snprintf(result.text, sizeof result.text, "Player %d wins", (int)winner + 1);
    return result;
}

tr_phrase tr_capitalised(tr_phrase phrase)
{
    if (phrase.text[0] >= 'a' && phrase.text[0] <= 'z') {
        phrase.text[0] = (char)(phrase.text[0] - 'a' + 'A');
    }
    return phrase;
}

/* A player's only tank needs no mention. */
static tr_phrase name_actor(const tr_map *map, const tr_outcome *outcome)
{
    tr_phrase name = tr_capitalised(tr_name_tank(map, outcome->tank));
    if (tr_team_size(map, outcome->player) == 1 || outcome->action.kind >= TR_CHOOSE) {
        snprintf(name.text, sizeof name.text, "Player %d", (int)outcome->player + 1);
    }
    return name;
}

static void add_missing_tank(tr_text *text, const tr_map *map, const tr_outcome *outcome)
{
    const int32_t team = tr_team_size(map, outcome->player);
    if (tr_tank_numbered(map, outcome->player, outcome->action.number) >= 0) {
        tr_text_add(text, "it is destroyed");
    } else if (team == 1) {
        tr_text_add(text, "there is only tank 1");
    } else {
        tr_text_printf(text, "the tanks are numbered 1 to %d", (int)team);
    }
}

static void add_reason(tr_text *text, const tr_state *state, const tr_outcome *outcome)
{
    const tr_map *map = state->setup->map;
    switch (outcome->refusal) {
    case TR_TOO_FEW_CREDITS:
        tr_text_printf(text, "%s costs %d credit%s, with %d left",
                       outcome->met.kind == TR_HULL ? "a ram" : "it", (int)outcome->cost,
                       tr_plural(outcome->cost), (int)state->credits[outcome->player]);
        break;
    case TR_HAS_FIRED:
        tr_text_add(text, "a tank that has fired stays put until its next turn");
        break;
    case TR_IS_MID_MOVE:
        tr_text_printf(text, "this move has %d step%s left; go on, or end the turn",
                       (int)state->steps_left, tr_plural(state->steps_left));
        break;
    case TR_NO_SUCH_TANK:
        add_missing_tank(text, map, outcome);
        break;
    case TR_NO_LOB_RULE:
        tr_text_add(text, "the lob rule is off in this game");
        break;
    case TR_NO_SHELLS:
        tr_text_add(text, "there are no shells left");
        break;
    case TR_BAD_DISTANCE:
        tr_text_printf(text, "the distance must be from 0.001 to %s, not %s",
                       tr_write_decimal(tr_longest_lob(state), 3, 0).text,
                       tr_write_decimal(outcome->action.distance, 3, 0).text);
        break;
    case TR_NOTHING_TO_END:
        tr_text_add(text, "a turn needs a step or a shot");
        break;
    default:
        tr_text_add(text, "the game is over");
    }
}

static void add_failure(tr_text *text, const tr_state *state, const tr_outcome *outcome)
{
    const tr_action action = outcome->action;
    if (tr_is_step(action.kind)) {
        tr_text_printf(text, " cannot move %s: ", tr_write_action(action).text);
    } else if (action.kind == TR_CHOOSE) {
        tr_text_printf(text, " cannot choose %s: ", tr_write_action(action).text);
    } else if (action.kind == TR_END) {
        tr_text_add(text, " cannot end the turn: ");
    } else {
        tr_text_add(text, action.kind == TR_LOB ? " cannot lob: " : " cannot fire: ");
    }
    if (outcome->result == TR_BLOCKED) {
        tr_text_printf(text, "%s is in the way",
                       tr_name_obstacle(state->setup->map, outcome->met).text);
    } else {
        add_reason(text, state, outcome);
    }
}

static void add_shot(tr_text *text, const tr_map *map, const tr_outcome *outcome)
{
    const int32_t rebounds = outcome->path_count - 2;
    tr_text_printf(text, " fires at %s%s: ", tr_write_decimal(outcome->action.angle, 2, 0).text,
                   outcome->result == TR_MISS ? " and misses" : "");
    if (rebounds > 0) {
        tr_text_printf(text, "after %d rebound%s ", (int)rebounds, tr_plural(rebounds));
    }
    if (outcome->met.kind == TR_NOTHING) {
        tr_text_add(text, "the shot runs out of range");
    } else {
        tr_text_printf(text, "the shot %s %s", outcome->met.kind == TR_HULL ? "hits" : "ends on",
                       tr_name_obstacle(map, outcome->met).text);
    }
    tr_text_printf(text, " at %s", tr_name_real_point(outcome->end).text);
}

static void add_lob(tr_text *text, const tr_map *map, const tr_outcome *outcome)
{
    tr_text_printf(text, " lobs at %s for %s%s: the shell ",
                   tr_write_decimal(outcome->action.angle, 2, 0).text,
                   tr_write_decimal(outcome->action.distance, 3, 0).text,
                   outcome->result == TR_MISS ? " and misses" : "");
    if (outcome->met.kind == TR_NOTHING) {
        tr_text_add(text, "comes down");
    } else if (outcome->met.kind == TR_EDGE) {
        tr_text_add(text, "leaves the arena");
    } else {
        tr_text_printf(text, "bursts on %s", tr_name_obstacle(map, outcome->met).text);
    }
    tr_text_printf(text, " at %s", tr_name_real_point(outcome->end).text);
}

static void add_deed(tr_text *text, const tr_map *map, const tr_outcome *outcome)
{
    const tr_action_text action = tr_write_action(outcome->action);
    if (outcome->result == TR_MOVED) {
        tr_text_printf(text, " moves %s to %s", action.text, tr_name_real_point(outcome->end).text);
    } else if (outcome->result == TR_RAMMED) {
        tr_text_printf(text, " rams %s", tr_name_obstacle(map, outcome->met).text);
    } else if (outcome->result == TR_CHOSEN) {
        tr_text_printf(text, " chooses %s, at %s", action.text,
                       tr_name_real_point(outcome->end).text);
    } else if (outcome->result == TR_ENDED) {
        tr_text_add(text, " ends the turn");
    } else if (outcome->action.kind == TR_LOB) {
        add_lob(text, map, outcome);
    } else {
        add_shot(text, map, outcome);
    }
}

static void add_damage(tr_text *text, const char *subject, const char *joint, int32_t armour)
{
    if (armour > 0) {
        tr_text_printf(text, " %s%s has %d armour left.", subject, joint, (int)armour);
    } else {
        tr_text_printf(text, " %s%s is destroyed.", subject, joint);
    }
}

static void add_event(tr_text *text, const tr_map *map, const tr_outcome *outcome, tr_event event)
{
    const char *article = event.crate == TR_CRATE_ARMOUR ? "n" : "";
    if (event.kind == TR_EVENT_CRATE_TAKEN) {
        tr_text_printf(text, " It takes a%s %s crate.", article, tr_crate_names[event.crate]);
    } else if (event.kind == TR_EVENT_CRATE_APPEARED) {
        tr_text_printf(text, " A%s %s crate appears at %s.", article, tr_crate_names[event.crate],
                       tr_name_real_point(tr_real_point_of(tr_corner(event.box, 0))).text);
    } else if (event.kind == TR_EVENT_HIT && outcome->action.kind != TR_LOB) {
        add_damage(text, "That tank", "", event.armour);
    } else {
        add_damage(text, tr_capitalised(tr_name_tank(map, event.tank)).text,
                   event.kind == TR_EVENT_HIT ? " is caught in the burst and"
                                              : " is caught outside the ring and",
                   event.armour);
    }
}

void tr_narrate(tr_text *text, const tr_state *state, const tr_outcome *outcome)
{
    const tr_map *map = state->setup->map;
    tr_text_add(text, name_actor(map, outcome).text);
    if (tr_changed_nothing(outcome->result)) {
        add_failure(text, state, outcome);
    } else {
        add_deed(text, map, outcome);
    }
    tr_text_add(text, ".");
    for (int32_t i = 0; i < outcome->event_count; i++) {
        add_event(text, map, outcome, outcome->events[i]);
    }
}

tr_phrase tr_narrate_briefly(tr_action action, tr_result result)
{
    tr_phrase brief;
    char ending[12] = "";
    if (result != TR_MOVED && result != TR_CHOSEN && result != TR_ENDED) {
        snprintf(ending, sizeof ending, ": %s", tr_result_names[result]);
    }
    /* Whole numbers are dropped from the end to make room, since part of one would mislead. */
    tr_action_text words = tr_write_action(action);
    while (strlen(words.text) + strlen(ending) > TR_BRIEF_WIDTH) {
        *strrchr(words.text, ' ') = '\0';
    }
    snprintf(brief.text, sizeof brief.text, "%s%s", words.text, ending);
    return brief;
}
