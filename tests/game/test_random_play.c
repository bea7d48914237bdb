/* What must hold after any action, in games of random actions under random rules. */
#include "core/formats/record.h"
#include "core/game/random.h"
#include "core/referee/referee.h"
#include "support/random_games.h"
#include "support/testing.h"

enum {
    GAMES = 400,
    ACTIONS_WITHOUT_A_RING = 300,
};

/* Often one that is blocked or refused. */
static tr_action draw_action(tr_random *random, const tr_map *map)
{
    tr_action action = {.kind = (tr_action_kind)tr_random_below(random, TR_END + 1)};
    const int32_t rare = tr_random_below(random, 1000);
    if (rare <= 16) {
        action.kind = rare == 0 ? TR_RESIGN : rare <= 8 ? TR_OFFER_DRAW : TR_DECLINE;
    }
    if (action.kind == TR_FIRE || action.kind == TR_LOB) {
        const tr_angle unit = tr_random_below(random, 2) == 0 ? 1 : 45 * TR_DEGREE;
        action.angle = tr_random_below(random, TR_FULL_TURN) / unit * unit;
    }
    action.distance = action.kind == TR_LOB ? 1 + tr_random_below(random, map->width) : 0;
    action.number = action.kind == TR_CHOOSE ? 1 + tr_random_below(random, 4) : 0;
    return action;
}

static void check_tanks(const tr_state *state)
{
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        const tr_tank *own = &state->tanks[tank];
        assert_in_range(own->armour, 0, own->full_armour);
        assert_true(own->shells >= 0);
        if (state->setup->rules.physics == TR_EXACT) {
            assert_int_equal(tr_obstacle_in(tr_standing_walls(state->walls), own->hull).kind,
                             TR_NOTHING);
        }
        assert_true(!tr_is_alive(state, tank) || tr_barrel_in(state, own->hull) < 0);
        for (int32_t other = 0; other < tank && tr_is_alive(state, tank); other++) {
            assert_false(tr_is_alive(state, other) &&
                         tr_overlap(own->hull, state->tanks[other].hull));
        }
    }
    for (int32_t player = 0; player < TR_MAX_PLAYERS; player++) {
        assert_in_range(state->credits[player], 0,
                        2 * tr_rule_value(state->setup, TR_RULE_CREDITS));
    }
}

static bool can_be_taken(const tr_state *state, tr_box crate)
{
    for (int32_t tank = 0; tank < tr_tank_count(state); tank++) {
        const tr_reachable *reach = &state->setup->reachable[tank];
        const tr_box hull = state->tanks[tank].hull;
        for (int32_t i = 0; i < reach->count && tr_is_alive(state, tank); i++) {
            if (tr_overlap(crate, tr_box_at(reach->places[i].position, hull.x1 - hull.x0,
                                            hull.y1 - hull.y0))) {
                return true;
            }
        }
    }
    return false;
}

static void check_start_of_turn(const tr_state *state)
{
    for (int32_t i = 0; i < state->crate_count; i++) {
        assert_true(can_be_taken(state, state->crates[i].box));
    }
    assert_true(state->crate_count + state->due_count >=
                tr_rule_value(state->setup, TR_RULE_PICKUPS));
}

static void check_there_is_an_action(const tr_state *state)
{
    assert_true(tr_is_alive(state, tr_active_tank(state)));
    assert_int_equal(tr_player_of(state, tr_active_tank(state)), state->player);
    assert_true(state->draw_is_offered ||
                tr_refusal_of(state, (tr_action){.kind = TR_END}) == TR_ALLOWED ||
                tr_refusal_of(state, (tr_action){.kind = TR_FIRE}) == TR_ALLOWED);
}

static void check_replay(const tr_match *match)
{
    tr_text text = {0};
    tr_write_record(&text, match);
    tr_error notice;
    tr_error error;
    tr_match *again = tr_read_record(tr_text_slice(&text), NULL, &notice, &error);
    if (again == NULL) {
        fail_msg("line %d: %s", (int)error.line, error.message);
        return;
    }
    assert_int_equal(tr_state_hash(&again->history.now), tr_state_hash(&match->history.now));
    tr_match_free(again);
    tr_text_free(&text);
}

/* Once the ring has closed, each round costs every tank a point of armour. */
static void check_ring_is_ending_it(const tr_state *state)
{
    const int32_t closed = tr_rule_value(state->setup, TR_RULE_RING) +
                           tr_rule_value(state->setup, TR_RULE_RING_ROUNDS);
    assert_true(state->round <= closed + TR_MAX_ARMOUR);
}

static void play_randomly(tr_match *match, int32_t *results)
{
    tr_random random = tr_random_stream(match->setup.seed, 1);
    tr_referee referee = {.match = match};
    const tr_state *now = &match->history.now;
    const bool has_ring = tr_rule_value(&match->setup, TR_RULE_RING) > 0;
    for (int32_t turn = 0; now->winner == TR_STILL_PLAYING &&
                           (has_ring || match->history.played < ACTIONS_WITHOUT_A_RING);) {
        if (now->turn != turn) {
            turn = now->turn;
            check_start_of_turn(now);
        }
        if (has_ring) {
            check_ring_is_ending_it(now);
        }
        check_there_is_an_action(now);
        const uint64_t before = tr_state_hash(now);
        tr_outcome outcome;
        tr_action action = draw_action(&random, &match->map);
        if (now->draw_is_offered && tr_random_below(&random, 2) == 0) {
            action =
                (tr_action){.kind = tr_random_below(&random, 8) == 0 ? TR_OFFER_DRAW : TR_DECLINE};
        }
        assert_true(tr_referee_play(&referee, action, &outcome));
        assert_true(!tr_changed_nothing(outcome.result) || tr_state_hash(now) == before);
        check_tanks(now);
        results[outcome.result]++;
    }
}

TEST(random_games_keep_the_invariants)
{
    int32_t results[TR_RESULT_COUNT] = {0};
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        tr_match *match = make_random_match(seed);
        play_randomly(match, results);
        check_replay(match);
        tr_match_free(match);
    }
    for (int result = 0; result < TR_FORFEITED; result++) {
        assert_in_range(results[result], result <= TR_REFUSED ? 50 : 20, INT32_MAX);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_keep_the_invariants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
