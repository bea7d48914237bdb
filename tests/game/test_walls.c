/* Walls as part of the state: what stands, whose it is, and that copies never disturb each other.
 */
#include <string.h>

#include "base/text.h"
#include "core/game/random.h"
#include "support/checks.h"

static const char thick_wall[] = "size 10 5\nwall 9 0 10 1\nwall 4 0 7 5\n"
                                 "tank 1 0 2 width=1 height=1 step=1\n"
                                 "tank 2 8 4 width=1 height=1 step=1\n";

TEST(what_is_left_of_a_wall_keeps_its_number)
{
    tr_match *match = make_match(thick_wall, "cover=1");
    for (int depth = 0; depth < 3; depth++) {
        const tr_outcome outcome = play_actions(match, "fire 270");
        assert_int_equal(outcome.met.kind, TR_WALL);
        assert_int_equal(outcome.met.index, 1);
        assert_int_equal(outcome.met_box.x0, (4 + depth) * TR_UNIT);
        assert_int_equal(outcome.broken_count, 1);
        assert_int_equal(outcome.struck.squares[0].column, 4 + depth);
        play_actions(match, "fire 0");
    }
    assert_int_equal(play_actions(match, "fire 270").met.kind, TR_EDGE);
    assert_int_equal(play_actions(match, "left; fire 0; left").met.index, 1);
    tr_match_free(match);
}

TEST(the_stamp_changes_only_when_a_square_falls_and_undo_brings_it_back)
{
    tr_match *match = make_match(thick_wall, "cover=2");
    const tr_state *now = &match->history.now;
    play_actions(match, "fire 270; fire 0");
    assert_int_equal(tr_walls_stamp(now->walls), 0);
    assert_ptr_equal(tr_standing_walls(now->walls), &match->map.arena);
    assert_int_equal(tr_struck_squares(now->walls).squares[0].strikes, 1);
    play_actions(match, "fire 270");
    const uint64_t fallen = tr_walls_stamp(now->walls);
    assert_int_not_equal(fallen, 0);
    tr_history_seek(&match->history, 0);
    assert_int_equal(tr_walls_stamp(now->walls), 0);
    assert_int_equal(tr_struck_squares(now->walls).count, 0);
    play_actions(match, "fire 271; fire 90; fire 269");
    assert_int_equal(tr_walls_stamp(now->walls), fallen);
    tr_match_free(match);
}

TEST(of_two_pieces_in_line_the_nearer_decides)
{
    tr_match *match = make_match("size 10 5\nwall 2 2 7 3\ntank 1 0 2 width=1 height=1 step=1\n"
                                 "tank 2 4 4 width=1 height=1 step=1\n",
                                 "cover=1");
    play_actions(match, "fire 0; fire 180");
    tr_state state = match->history.now;
    tr_outcome outcome;
    tr_trace trace = {0};
    tr_apply(&state, (tr_action){TR_FIRE, .angle = 270 * TR_DEGREE}, &outcome, &trace);
    assert_near(trace.entries[tr_deciding_entry(&trace)].box.x0, 2, 1e-9);
    tr_trace_free(&trace);
    tr_match_free(match);
}

TEST(a_crack_changes_the_hash)
{
    tr_match *match = make_match(thick_wall, "cover=2");
    tr_match *without = make_match(thick_wall, NULL);
    assert_int_equal(tr_state_hash(&match->history.now), tr_state_hash(&without->history.now));
    play_actions(match, "fire 270");
    play_actions(without, "fire 270");
    assert_int_not_equal(tr_state_hash(&match->history.now), tr_state_hash(&without->history.now));
    tr_match_free(match);
    tr_match_free(without);
}

static tr_action draw_action(tr_random *random, const tr_map *map)
{
    static const tr_action_kind kinds[] = {TR_UP,   TR_LEFT, TR_DOWN, TR_RIGHT, TR_FIRE,
                                           TR_FIRE, TR_FIRE, TR_FIRE, TR_LOB};
    const tr_action_kind kind = kinds[tr_random_below(random, TR_COUNT_OF(kinds))];
    const tr_angle unit = tr_random_below(random, 3) > 0 ? 1 : 45 * TR_DEGREE;
    return (tr_action){
        .kind = kind,
        .angle = tr_is_step(kind) ? 0 : tr_random_below(random, TR_FULL_TURN) / unit * unit,
        .distance = kind == TR_LOB ? 1 + tr_random_below(random, map->width / 3) : 0};
}

/* Walls of both kinds that overlap and lie off the squares' lines, and tanks that last. */
static tr_match *make_quarry(tr_random *random)
{
    tr_text text = {0};
    tr_text_add(&text, "size 2 2\ntank 1 0.95 0.9 armour=99\ntank 2 0.95 1.05 armour=99\n");
    for (int walls = 0; walls < 30;) {
        const tr_length grain = tr_random_below(random, 2) == 0 ? 50 : 1;
        const tr_length x = tr_random_below(random, 2100) / grain * grain - 100;
        const tr_length y = tr_random_below(random, 2100) / grain * grain - 100;
        const tr_length width = 50 + tr_random_below(random, 400) / grain * grain;
        const tr_box wall = tr_box_at((tr_point){x, y}, width, 500 - width);
        if (!tr_overlap(wall, (tr_box){900, 850, 1100, 1150})) {
            const tr_real_box at = tr_real_box_of(wall);
            tr_text_printf(&text, "wall %.3f %.3f %.3f %.3f solid=%s\n", at.x0, at.y0, at.x1, at.y1,
                           ++walls % 6 == 0 ? "on" : "off");
        }
    }
    tr_match *match = make_match(tr_text_string(&text),
                                 "cover=2 lob=20 ricochet=1 barrels=6 knockback=1 burst-strikes=1");
    tr_text_free(&text);
    return match;
}

/* The first wall of the map that still covers this thousandth, by the rule's own words; or -1. */
static int32_t wall_by_the_rule(const tr_state *state, tr_box dot)
{
    const tr_map *map = state->setup->map;
    const tr_square_list struck = tr_struck_squares(state->walls);
    bool fallen = false;
    for (int32_t i = 0; i < struck.count; i++) {
        fallen = fallen || (tr_has_fallen(state->setup, struck.squares[i]) &&
                            tr_overlap(dot, tr_square_box(map, struck.squares[i])));
    }
    for (int32_t wall = 0; wall < map->wall_count; wall++) {
        if (tr_overlap(dot, map->walls[wall]) && (map->wall_styles[wall].solid || !fallen)) {
            return wall;
        }
    }
    return -1;
}

static void check_what_stands(const tr_state *state, tr_random *random)
{
    for (int i = 0; i < 200; i++) {
        const tr_length x = 500 + tr_random_below(random, 1000);
        const tr_box dot = tr_box_at((tr_point){x, 500 + tr_random_below(random, 1000)}, 1, 1);
        const tr_arena *arena = tr_standing_walls(state->walls);
        const tr_obstacle found = tr_as_on_map(arena, tr_obstacle_in(arena, dot));
        assert_int_equal(found.kind == TR_WALL ? found.index : -1, wall_by_the_rule(state, dot));
    }
}

static uint64_t hash_of_walls(const tr_state *state)
{
    const tr_arena *arena = tr_standing_walls(state->walls);
    uint64_t hash = tr_state_hash(state);
    for (int32_t i = 0; i < arena->wall_count; i++) {
        const tr_box box = arena->walls[i];
        hash = tr_mix(hash + (uint64_t)(box.x0 + 3 * box.y0 + 5 * box.x1 + 7 * box.y1));
    }
    const tr_square_list struck = tr_struck_squares(state->walls);
    for (int32_t i = 0; i < struck.count; i++) {
        const tr_square square = struck.squares[i];
        hash = tr_mix(hash + (uint64_t)(square.column + 100 * square.row + 9999 * square.strikes));
    }
    return hash;
}

/* Branches grow from old states in random order, and every state must stay as it was made. */
TEST(states_on_many_branches_keep_their_own_walls)
{
    enum {
        STATES = 400
    };
    static tr_state states[STATES];
    static uint64_t hashes[STATES];
    int32_t deepest = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        tr_random random = tr_random_stream(seed, 1);
        tr_match *match = make_quarry(&random);
        states[0] = match->history.now;
        hashes[0] = hash_of_walls(&states[0]);
        for (int32_t i = 1; i < STATES; i++) {
            const int32_t back = tr_random_below(&random, 20) == 0 ? tr_min(i, 30) : 1;
            states[i] = states[i - 1 - tr_random_below(&random, back)];
            tr_outcome outcome;
            tr_apply(&states[i], draw_action(&random, &match->map), &outcome, NULL);
            hashes[i] = hash_of_walls(&states[i]);
            deepest = tr_max(deepest, states[i].walls.damage->depth);
            const int32_t other = tr_random_below(&random, i);
            assert_int_equal(hash_of_walls(&states[other]), hashes[other]);
            if (i % 40 == 0) {
                check_what_stands(&states[i], &random);
            }
        }
        tr_match_free(match);
    }
    assert_true(deepest > 50);
}

TEST(undoing_and_playing_again_share_the_damage_that_is_already_written_down)
{
    tr_random random = tr_random_stream(1, 1);
    tr_match *match = make_quarry(&random);
    tr_history *history = &match->history;
    while (history->now.walls.damage->depth < 50) {
        tr_outcome outcome;
        assert_true(tr_history_play(history, draw_action(&random, &match->map), &outcome, NULL));
        assert_int_equal(history->now.winner, TR_STILL_PLAYING);
        assert_ptr_equal(tr_history_state(history, history->count).walls.damage,
                         history->now.walls.damage);
    }
    tr_match_free(match);
}

TEST(tracing_changes_nothing_and_names_walls_as_the_map_does)
{
    tr_random random = tr_random_stream(2, 1);
    tr_match *match = make_quarry(&random);
    tr_trace trace = {0};
    for (int i = 0; i < 200; i++) {
        const tr_action action = draw_action(&random, &match->map);
        tr_state traced = match->history.now;
        tr_outcome outcome;
        trace.count = 0;
        tr_apply(&traced, action, &outcome, &trace);
        assert_true(tr_history_play(&match->history, action, &outcome, NULL));
        assert_int_equal(tr_state_hash(&traced), tr_state_hash(&match->history.now));
        for (const tr_trace_entry *entry = trace.entries; entry < trace.entries + trace.count;
             entry++) {
            if (entry->obstacle.kind == TR_WALL && entry->box.x1 > entry->box.x0) {
                assert_in_range(entry->obstacle.index, 0, match->map.wall_count - 1);
                const tr_real_box wall = tr_real_box_of(match->map.walls[entry->obstacle.index]);
                assert_true(entry->kind == TR_TRACE_SEAM ||
                            (wall.x0 <= entry->box.x0 && entry->box.x1 <= wall.x1));
            }
        }
    }
    tr_trace_free(&trace);
    tr_match_free(match);
}

TEST(the_largest_grid_can_be_dug_through)
{
    char row[TR_MAX_GRID_SIDE + 2] = {[TR_MAX_GRID_SIDE] = '\n'};
    tr_text text = {0};
    for (int y = 0; y < TR_MAX_GRID_SIDE; y++) {
        memset(row, 'A', TR_MAX_GRID_SIDE);
        if (y == 100) {
            row[0] = '1';
            row[21] = '2';
        }
        tr_text_add(&text, row);
    }
    tr_match *match = make_match(tr_text_string(&text), "cover=1");
    for (int round = 0; round < 10; round++) {
        assert_result(match, "fire 270; fire 90", TR_MISS);
    }
    assert_result(match, "fire 270", TR_HIT);
    tr_match_free(match);
    tr_text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_left_of_a_wall_keeps_its_number),
        cmocka_unit_test(the_stamp_changes_only_when_a_square_falls_and_undo_brings_it_back),
        cmocka_unit_test(of_two_pieces_in_line_the_nearer_decides),
        cmocka_unit_test(a_crack_changes_the_hash),
        cmocka_unit_test(states_on_many_branches_keep_their_own_walls),
        cmocka_unit_test(undoing_and_playing_again_share_the_damage_that_is_already_written_down),
        cmocka_unit_test(tracing_changes_nothing_and_names_walls_as_the_map_does),
        cmocka_unit_test(the_largest_grid_can_be_dug_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
