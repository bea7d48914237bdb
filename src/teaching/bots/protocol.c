/* Writing a bot's messages as JSON, and reading its answers. */
#include "teaching/bots/protocol.h"

#include "core/formats/action_text.h"
#include "core/game/apply.h"
#include "core/game/random.h"
#include "core/game/rules/ring.h"
#include "teaching/explain/narrate.h"

enum {
    /* Events are limited, since a person may bump into walls any number of times in a turn. */
    MOST_EVENT_BYTES = 4 << 20
};

static void add_walls(tr_text *text, tr_briefing *briefing, const tr_state *state)
{
    const tr_arena *arena = tr_standing_walls(state->walls);
    tr_json_begin_array(text, "walls");
    for (int32_t i = 0; i < arena->wall_count; i++) {
        tr_write_json_box(text, NULL, arena->walls[i]);
    }
    tr_json_end_array(text);
    tr_json_begin_array(text, "solid");
    for (int32_t i = 0; i < arena->wall_count; i++) {
        tr_json_put_bool(text, NULL, tr_is_solid(state->setup->map, arena, i));
    }
    tr_json_end_array(text);
    tr_json_begin_array(text, "heights");
    for (int32_t i = 0; i < arena->wall_count; i++) {
        tr_json_put_decimal(text, NULL, tr_wall_height(state->setup, tr_wall_number(arena, i)), 3);
    }
    tr_json_end_array(text);
    briefing->walls_stamp = tr_walls_stamp(state->walls);
}

void tr_briefing_free(tr_briefing *briefing)
{
    tr_text_free(&briefing->events);
}

void tr_brief_on_action(tr_briefing *briefing, const tr_state *after, const tr_outcome *outcome)
{
    if (briefing->events.length < MOST_EVENT_BYTES || !tr_changed_nothing(outcome->result)) {
        tr_json_begin_object(&briefing->events, NULL);
        tr_write_outcome_members(&briefing->events, after, outcome);
        tr_json_end_object(&briefing->events);
    }
}

static void end_with_events(tr_text *text, tr_briefing *briefing)
{
    tr_json_begin_array(text, "events");
    tr_json_put_written(text, NULL, tr_text_slice(&briefing->events));
    tr_json_end_array(text);
    tr_json_end_object(text);
    tr_text_add(text, "\n");
    tr_text_clear(&briefing->events);
}

/* Only 31 bits of a hash, from which the game's own seed cannot be worked back. */
static int32_t seed_for(const tr_setup *setup, int32_t player)
{
    return (int32_t)(tr_mix(tr_mix(~setup->seed) + (uint64_t)player) >> 33);
}

void tr_write_start_message(tr_text *text, tr_briefing *briefing, const tr_state *state,
                            int32_t player, int32_t milliseconds)
{
    const tr_setup *setup = state->setup;
    tr_json_begin_object(text, NULL);
    tr_json_put_string(text, "type", "start");
    tr_json_put_int(text, "protocol", TR_BOT_PROTOCOL);
    tr_json_put_int(text, "player", player + 1);
    tr_json_put_string(text, "seed", tr_write_decimal(seed_for(setup, player), 0, 0).text);
    tr_json_put_string(text, "physics", tr_physics_names[setup->rules.physics]);
    tr_json_begin_object(text, "rules");
    for (int rule = 0; rule < TR_RULE_COUNT; rule++) {
        const int decimals = tr_rule_table[rule].type == TR_SHARE ? 3 : 0;
        tr_json_put_decimal(text, tr_rule_table[rule].name, setup->rules.value[rule], decimals);
    }
    tr_json_end_object(text);
    tr_json_put_decimal(text, "width", setup->map->width, 3);
    tr_json_put_decimal(text, "height", setup->map->height, 3);
    tr_json_put_int(text, "milliseconds", milliseconds);
    add_walls(text, briefing, state);
    tr_json_end_object(text);
    tr_text_add(text, "\n");
    tr_text_clear(&briefing->events);
}

/* Whether a ram can be paid for shows only once the step is tried. */
static bool would_be_refused(const tr_state *state, tr_action action)
{
    if (!tr_is_step(action.kind)) {
        return tr_refusal_of(state, action) != TR_ALLOWED;
    }
    tr_state copy = *state;
    copy.foreseen = true;
    tr_outcome outcome;
    tr_apply(&copy, action, &outcome, NULL);
    return outcome.result == TR_REFUSED;
}

static void add_actions(tr_text *text, const tr_state *state)
{
    static const tr_action_kind kinds[] = {TR_UP,   TR_DOWN, TR_LEFT,   TR_RIGHT,
                                           TR_FIRE, TR_LOB,  TR_CHOOSE, TR_END};
    const int32_t other = tr_next_tank(state, state->player, tr_active_tank(state));
    tr_json_begin_array(text, "actions");
    for (int i = 0; i < TR_COUNT_OF(kinds); i++) {
        const tr_action action = {
            .kind = kinds[i], .distance = 1, .number = tr_tank_number(state->setup->map, other)};
        const bool has_no_choice = kinds[i] == TR_CHOOSE && other == tr_active_tank(state);
        if (!has_no_choice && !would_be_refused(state, action)) {
            tr_json_put_string(text, NULL, tr_action_words[kinds[i]]);
        }
    }
    tr_json_end_array(text);
}

static void add_credits(tr_text *text, const tr_state *state)
{
    if (tr_rule_value(state->setup, TR_RULE_CREDITS) == 0) {
        tr_json_put_null(text, "credits");
        return;
    }
    int32_t count = TR_MAX_PLAYERS;
    while (tr_team_size(state->setup->map, count - 1) == 0) {
        count--;
    }
    tr_json_begin_array(text, "credits");
    for (int32_t player = 0; player < count; player++) {
        tr_json_put_int(text, NULL, state->credits[player]);
    }
    tr_json_end_array(text);
}

static void add_tank(tr_text *text, const tr_state *state, int32_t index)
{
    const tr_map *map = state->setup->map;
    const tr_tank *tank = &state->tanks[index];
    tr_json_begin_object(text, NULL);
    tr_json_put_int(text, "player", tr_player_of(state, index) + 1);
    tr_json_put_int(text, "tank", tr_tank_number(map, index));
    tr_write_placement_members(text, tank->hull);
    tr_json_put_decimal(text, "step", map->tanks[index].step, 3);
    tr_json_put_decimal(text, "angle", tank->cannon, 2);
    tr_json_put_int(text, "armour", tank->armour);
    tr_json_put_int(text, "speed", tr_speed_of(state, index));
    if (tank->range == TR_UNLIMITED_RANGE) {
        tr_json_put_null(text, "range");
    } else {
        tr_json_put_decimal(text, "range", tank->range, 3);
    }
    tr_json_put_int(text, "shells", tank->shells);
    tr_json_end_object(text);
}

static void add_pieces(tr_text *text, const tr_state *state)
{
    tr_json_begin_array(text, "tanks");
    for (int32_t i = 0; i < tr_tank_count(state); i++) {
        if (tr_is_alive(state, i)) {
            add_tank(text, state, i);
        }
    }
    tr_json_end_array(text);
    tr_json_begin_array(text, "crates");
    for (int32_t i = 0; i < state->crate_count; i++) {
        tr_json_begin_object(text, NULL);
        tr_json_put_string(text, "kind", tr_crate_names[state->crates[i].kind]);
        tr_write_placement_members(text, state->crates[i].box);
        tr_json_end_object(text);
    }
    tr_json_end_array(text);
    tr_json_begin_array(text, "barrels");
    for (int32_t i = 0; i < state->barrel_count; i++) {
        if (tr_has_barrel(state, i)) {
            tr_write_json_box(text, NULL, tr_barrel_box(state, i));
        }
    }
    tr_json_end_array(text);
}

static void add_cracks(tr_text *text, const tr_state *state)
{
    const tr_square_list struck = tr_struck_squares(state->walls);
    tr_json_begin_array(text, "cracks");
    for (int32_t i = 0; i < struck.count; i++) {
        if (!tr_has_fallen(state->setup, struck.squares[i])) {
            tr_json_begin_object(text, NULL);
            tr_write_json_box(text, "box", tr_square_box(state->setup->map, struck.squares[i]));
            tr_json_put_int(text, "strikes", struck.squares[i].strikes);
            tr_json_end_object(text);
        }
    }
    tr_json_end_array(text);
}

static void add_ring(tr_text *text, const char *key, const tr_setup *setup, int32_t round)
{
    if (tr_rule_value(setup, TR_RULE_RING) > 0) {
        tr_write_json_box(text, key, tr_safe_area(setup, round));
    } else {
        tr_json_put_null(text, key);
    }
}

void tr_write_turn_message(tr_text *text, tr_briefing *briefing, const tr_state *state)
{
    const int32_t tank = tr_active_tank(state);
    tr_json_begin_object(text, NULL);
    tr_json_put_string(text, "type", "turn");
    tr_json_put_int(text, "turn", state->turn);
    tr_json_put_int(text, "round", state->round);
    tr_json_put_int(text, "tank", tr_tank_number(state->setup->map, tank));
    tr_json_put_int(text, "steps_left", state->moving_tank == tank ? state->steps_left : 0);
    add_actions(text, state);
    add_credits(text, state);
    add_pieces(text, state);
    add_cracks(text, state);
    add_ring(text, "ring", state->setup, state->round);
    add_ring(text, "next_ring", state->setup, state->round + 1);
    if (briefing->walls_stamp != tr_walls_stamp(state->walls)) {
        add_walls(text, briefing, state);
    }
    end_with_events(text, briefing);
}

void tr_write_end_message(tr_text *text, tr_briefing *briefing, const tr_state *state)
{
    tr_json_begin_object(text, NULL);
    tr_json_put_string(text, "type", "end");
    tr_json_put_int(text, "winner", tr_max(0, state->winner + 1));
    end_with_events(text, briefing);
}

/* "Fire 30" is an action, but "Fire when ready" is a remark, and so is a lone "d". */
tr_bot_line tr_read_bot_line(tr_slice line, tr_action *action, tr_error *error)
{
    tr_slice rest = line;
    const tr_slice first = tr_take_word(&rest);
    const int kind = tr_find_word(first, tr_action_words, TR_FORFEIT);
    if (kind < 0) {
        return TR_BOT_SAYS_REMARK;
    }
    if (tr_read_action(line, action, error)) {
        return TR_BOT_SAYS_ACTION;
    }
    return first.start[0] == tr_action_words[kind][0] ? TR_BOT_SAYS_NONSENSE : TR_BOT_SAYS_REMARK;
}
