/* Each script has one idea and keeps to it. They share the computer's eyes, but not its judgement.
 */
#include "support/players.h"

#include <stdlib.h>

#include "base/slice.h"
#include "core/computer/aim.h"
#include "core/computer/opponent.h"
#include "core/computer/threats.h"
#include "core/game/random.h"
#include "core/game/rules/lob.h"
#include "core/referee/referee.h"
#include "support/testing.h"

typedef enum {
    RANDOM,
    SITTER,
    CAMPER,
    POSSUM,
    RUSHER,
    PEEKER,
    LOBBER,
    RAMMER,
    DIGGER,
} script;

static const char *const script_names[] = {"random", "sitter", "camper", "possum", "rusher",
                                           "peeker", "lobber", "rammer", "digger"};

enum {
    MOST_NODES = 4096
};

struct player {
    tr_seat seat;
    tr_opponent *opponent; /* or else: */
    script script;
    tr_line_cache *lines;
    tr_pathfinder *pathfinder;
    tr_state state; /* with the tank being thought about chosen */
    tr_path_node nodes[MOST_NODES];
};

static tr_reply poll_player(tr_seat *seat, const tr_question *question)
{
    if (question->kind != TR_ASK_ACTION) {
        return (tr_reply){.kind = TR_REPLY_WAIT};
    }
    return (tr_reply){.kind = TR_REPLY_ACTION,
                      .action = player_action((player *)seat, &question->match->history)};
}

static const tr_seat_methods player_methods = {.poll = poll_player};

player *make_player(const tr_setup *setup, const char *name)
{
    player *self = calloc(1, sizeof *self);
    assert_non_null(self);
    self->seat.methods = &player_methods;
    const int level = tr_find_word(tr_slice_of(name), tr_level_names, TR_LEVEL_COUNT);
    const int found = tr_find_word(tr_slice_of(name), script_names, TR_COUNT_OF(script_names));
    if (level > TR_HUMAN) {
        self->opponent = tr_opponent_new(setup, (tr_level)level);
        assert_non_null(self->opponent);
    } else {
        assert_true(found >= 0);
        self->script = (script)found;
        self->lines = tr_line_cache_new(setup);
        self->pathfinder = tr_pathfinder_new(setup);
    }
    return self;
}

void free_player(player *self)
{
    tr_opponent_free(self->opponent);
    tr_line_cache_free(self->lines);
    tr_pathfinder_free(self->pathfinder);
    free(self);
}

static tr_result result_of(const tr_state *state, tr_action action)
{
    tr_state copy = *state;
    tr_outcome outcome;
    tr_apply(&copy, action, &outcome, NULL);
    return outcome.result;
}

static bool is_legal(const tr_state *state, tr_action action)
{
    return !tr_changed_nothing(result_of(state, action));
}

static tr_action random_action(const tr_history *history)
{
    const tr_state *state = &history->now;
    tr_random random = tr_random_stream(~state->setup->seed, (uint64_t)history->played);
    const tr_length longest =
        tr_min(tr_longest_lob(state), tr_longer_side(&state->setup->map->arena));
    for (;;) {
        tr_action action = {.kind = (tr_action_kind)tr_random_below(&random, TR_END + 1)};
        if (action.kind == TR_FIRE || action.kind == TR_LOB) {
            action.angle = tr_random_below(&random, TR_FULL_TURN);
        }
        action.distance = action.kind == TR_LOB ? 1 + tr_random_below(&random, longest) : 0;
        action.number = action.kind == TR_CHOOSE ? 1 + tr_random_below(&random, TR_MAX_TEAM) : 0;
        if (is_legal(state, action)) {
            return action;
        }
    }
}

static tr_line line_from(player *self, tr_flight flight, tr_box hull, int32_t enemy)
{
    const tr_tank *tanks = self->state.tanks;
    if (!tr_is_enemy(&self->state, enemy)) {
        return (tr_line){0};
    }
    return tr_line_of_fire(self->lines, flight, &tanks[tr_active_tank(&self->state)], hull,
                           tanks[enemy].hull);
}

static bool find_attack(player *self, tr_flight flight, tr_action *action)
{
    const tr_state *state = &self->state;
    for (int32_t enemy = 0; enemy < tr_tank_count(state); enemy++) {
        const tr_line line =
            line_from(self, flight, state->tanks[tr_active_tank(state)].hull, enemy);
        *action = flight == TR_LOBBED ? (tr_action){TR_LOB, line.angle, line.length, 0}
                                      : (tr_action){TR_FIRE, line.angle, 0, 0};
        if (line.exists && tr_would_hit(state, *action, enemy)) {
            return true;
        }
    }
    return false;
}

/* What a script looks for in a place. */
typedef bool wish(player *self, tr_box hull);

static bool has_line(player *self, tr_flight flight, tr_box hull)
{
    bool found = false;
    for (int32_t enemy = 0; enemy < tr_tank_count(&self->state) && !found; enemy++) {
        found = line_from(self, flight, hull, enemy).exists;
    }
    return found;
}

static bool has_shot(player *self, tr_box hull)
{
    return has_line(self, TR_STRAIGHT, hull);
}

static bool suits_a_lobber(player *self, tr_box hull)
{
    const tr_state *state = &self->state;
    if (state->tanks[tr_active_tank(state)].shells > 0) {
        return has_line(self, TR_LOBBED, hull);
    }
    bool found = false;
    for (int32_t i = 0; i < state->crate_count; i++) {
        found |= state->crates[i].kind == TR_CRATE_SHELLS && tr_overlap(hull, state->crates[i].box);
    }
    return found;
}

static bool is_hidden(player *self, tr_box hull)
{
    const tr_state *state = &self->state;
    for (int32_t enemy = 0; enemy < tr_tank_count(state); enemy++) {
        const tr_tank *tank = &state->tanks[enemy];
        if (tr_is_enemy(state, enemy) &&
            tr_line_of_fire(self->lines, TR_STRAIGHT, tank, tank->hull, hull).exists) {
            return false;
        }
    }
    return true;
}

typedef struct {
    int32_t steps; /* 0 if the tank is there already, or there is no such place */
    tr_action first;
    tr_box next; /* where the first step leads */
} route;

static route route_to(player *self, wish *wanted)
{
    const int32_t tank = tr_active_tank(&self->state);
    const tr_step_graph *graph = tr_step_graph_for(self->pathfinder, &self->state, tank);
    const tr_path_query query = {graph, tank, true, INT32_MAX, MOST_NODES};
    const int32_t count = tr_find_paths(&self->state, query, self->nodes);
    int32_t node = 0;
    while (node < count && !wanted(self, tr_hull_at(graph, self->nodes[node].place))) {
        node++;
    }
    route found = {.steps = node < count ? self->nodes[node].steps : 0};
    for (; found.steps > 0 && node != 0; node = self->nodes[node].previous) {
        found.first.kind = self->nodes[node].way;
        found.next = tr_hull_at(graph, self->nodes[node].place);
    }
    return found;
}

static bool follow(const player *self, route heading, tr_action *action)
{
    *action = heading.first;
    return heading.steps > 0 && is_legal(&self->state, *action);
}

/* With credits it comes out once it can pay for the drive and a shot; without, only unseen. */
static bool peek(player *self, tr_action *action)
{
    const tr_state *state = &self->state;
    const int32_t tank = tr_active_tank(state);
    const tr_prices prices = tr_prices_of(state->setup);
    const route out = route_to(self, has_shot);
    const int32_t speed = tr_speed_of(state, tank);
    const int32_t free_steps = state->moving_tank == tank ? state->steps_left : 0;
    const int32_t drive_cost =
        (tr_max(0, out.steps - free_steps) + speed - 1) / speed * prices.move;
    if (out.steps > 0 &&
        (drive_cost + prices.shot <= state->credits[state->player] || is_hidden(self, out.next))) {
        return follow(self, out, action);
    }
    return follow(self, route_to(self, is_hidden), action);
}

/* Tries the four steps, since a barrel or a lack of credits may be in the way. */
static bool find_ram(const player *self, tr_action *action)
{
    for (int direction = 0; direction < TR_DIRECTIONS; direction++) {
        *action = (tr_action){.kind = (tr_action_kind)direction};
        if (result_of(&self->state, *action) == TR_RAMMED) {
            return true;
        }
    }
    return false;
}

/* Straight at an enemy, if that strikes a wall. */
static bool find_dig(const player *self, tr_action *action)
{
    const tr_state *state = &self->state;
    for (int32_t enemy = 0; enemy < tr_tank_count(state); enemy++) {
        if (tr_is_enemy(state, enemy)) {
            tr_state copy = *state;
            tr_outcome outcome;
            *action = tr_passing_shot(state, enemy);
            tr_apply(&copy, *action, &outcome, NULL);
            if (outcome.struck.count > 0) {
                return true;
            }
        }
    }
    return false;
}

static bool touches_enemy(player *self, tr_box hull)
{
    const tr_state *state = &self->state;
    const tr_length step = state->setup->map->tanks[tr_active_tank(state)].step;
    for (int direction = 0; direction < TR_DIRECTIONS; direction++) {
        const tr_box ahead = tr_shifted(hull, tr_step_shift((tr_action_kind)direction, step));
        const int32_t met = tr_tank_in(state, ahead, tr_active_tank(state));
        if (met >= 0 && tr_is_enemy(state, met) &&
            tr_obstacle_in(tr_standing_walls(state->walls), ahead).kind == TR_NOTHING) {
            return true;
        }
    }
    return false;
}

static bool find_shot(player *self, tr_action *action)
{
    if (self->script == RAMMER) {
        return find_ram(self, action);
    }
    if (self->script == LOBBER) {
        return find_attack(self, TR_LOBBED, action);
    }
    return self->script != SITTER &&
           (find_attack(self, TR_STRAIGHT, action) || find_attack(self, TR_BANKED, action) ||
            (self->script == DIGGER && find_dig(self, action)));
}

static bool find_step(player *self, tr_action *action)
{
    if (self->script == RUSHER || self->script == DIGGER) {
        return follow(self, route_to(self, has_shot), action);
    }
    if (self->script == LOBBER || self->script == RAMMER) {
        return follow(self, route_to(self, self->script == LOBBER ? suits_a_lobber : touches_enemy),
                      action);
    }
    return self->script == PEEKER && peek(self, action);
}

/* Asks the tank that is mid-move first, and then the others, beginning with another each round. */
static bool ask_tanks(player *self, const tr_state *state, bool (*find)(player *, tr_action *),
                      tr_action *action)
{
    const int32_t count = tr_tank_count(state);
    const int32_t first = state->steps_left > 0 ? state->moving_tank : state->round % count;
    for (int32_t i = 0; i < count; i++) {
        const int32_t tank = (first + i) % count;
        const tr_action choice = {.kind = TR_CHOOSE,
                                  .number = tr_tank_number(state->setup->map, tank)};
        const bool active = tank == tr_active_tank(state);
        self->state = *state;
        self->state.chosen[state->player] = tank;
        if (tr_player_of(state, tank) == state->player &&
            (active || tr_refusal_of(state, choice) == TR_ALLOWED) && find(self, action)) {
            *action = active ? *action : choice;
            return true;
        }
    }
    return false;
}

static tr_action pass(const player *self, const tr_state *state)
{
    if (is_legal(state, (tr_action){.kind = TR_END})) {
        return (tr_action){.kind = TR_END};
    }
    int32_t enemy = 0;
    while (!tr_is_enemy(state, enemy)) {
        enemy++;
    }
    const bool dozes = self->script == SITTER || self->script == POSSUM;
    tr_action shot = {.kind = TR_FIRE, .angle = dozes ? 0 : tr_passing_shot(state, enemy).angle};
    /* A pass must not hit by luck. */
    for (int tries = 0; tries < 100 && result_of(state, shot) != TR_MISS; tries++) {
        shot.angle = tr_reduced(shot.angle + 7 * TR_DEGREE);
    }
    return shot;
}

tr_action player_action(player *self, const tr_history *history)
{
    const tr_state *state = &history->now;
    if (self->opponent != NULL) {
        return tr_opponent_action(self->opponent, history);
    }
    if (self->script == RANDOM) {
        return random_action(history);
    }
    tr_use_walls_of(self->lines, state);
    tr_action action;
    if (ask_tanks(self, state, find_shot, &action) || ask_tanks(self, state, find_step, &action)) {
        return action;
    }
    return pass(self, state);
}

tr_outcome play_one(tr_match *match, player *self)
{
    tr_outcome outcome;
    assert_true(
        tr_history_play(&match->history, player_action(self, &match->history), &outcome, NULL));
    assert_false(tr_changed_nothing(outcome.result));
    return outcome;
}

int32_t play_watched(tr_match *match, player *const *seats, int32_t most_rounds, watcher *watch,
                     void *context)
{
    const tr_state *now = &match->history.now;
    tr_referee referee = {.match = match};
    for (int32_t seat = 0; seat < TR_MAX_PLAYERS; seat++) {
        referee.seats[seat] = tr_team_size(&match->map, seat) > 0 ? &seats[seat]->seat : NULL;
    }
    tr_referee_begin(&referee);
    while (now->winner == TR_STILL_PLAYING && now->round <= most_rounds) {
        const tr_state before = *now;
        tr_outcome outcome;
        assert_int_equal(tr_referee_poll(&referee, &outcome), TR_STEP_PLAYED);
        assert_false(tr_changed_nothing(outcome.result));
        if (watch != NULL) {
            watch(context, &before, &outcome);
        }
    }
    return now->winner;
}

int32_t play_out(tr_match *match, player *const *seats, int32_t most_rounds)
{
    return play_watched(match, seats, most_rounds, NULL, NULL);
}
