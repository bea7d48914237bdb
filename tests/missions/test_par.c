/* The proof of par: against a plain search, for every built-in puzzle, and for random ones. */
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "core/formats/action_text.h"
#include "core/game/random.h"
#include "core/missions/par.h"
#include "support/testing.h"
#include "teaching/explain/inspection.h"

#define HEADING "// tank-royale mission 1\n// title T\n// brief B\n"

enum {
    NO_WIN = 1000
};

static tr_mission mission_of(const char *text)
{
    tr_mission mission;
    tr_error error;
    if (!tr_read_mission(tr_slice_of(text), &mission, &error)) {
        fail_msg("%d: %s\n%s", (int)error.line, error.message, text);
    }
    return mission;
}

static tr_proof proof_of(const tr_mission *puzzle)
{
    tr_error error;
    tr_proof proof;
    tr_match *match = tr_start_mission(puzzle, &error);
    assert_true(tr_find_par(&match->setup, (tr_patience){0}, &proof, &error));
    tr_match_free(match);
    return proof;
}

/* The plain search tries every sequence of actions. It merges nothing, and keeps no order. */
static int32_t cheapest_win(const tr_state *state, bool may_choose);

static int32_t cheapest_after(const tr_state *state, tr_action action)
{
    tr_state after = *state;
    tr_outcome outcome;
    tr_apply(&after, action, &outcome, NULL);
    if (tr_changed_nothing(outcome.result)) {
        return NO_WIN;
    }
    return outcome.cost + cheapest_win(&after, action.kind != TR_CHOOSE);
}

static int32_t cheapest_win(const tr_state *state, bool may_choose)
{
    if (state->winner != TR_STILL_PLAYING || state->turn > 1) {
        return state->winner == 0 ? 0 : NO_WIN;
    }
    const tr_map *map = state->setup->map;
    int32_t best = NO_WIN;
    for (tr_action_kind way = TR_UP; way <= TR_RIGHT; way++) {
        best = tr_min(best, cheapest_after(state, (tr_action){.kind = way}));
    }
    if (may_choose && state->credits[0] > 0 && tr_team_size(map, 0) == 2) {
        const int32_t other = 3 - tr_tank_number(map, tr_active_tank(state));
        best = tr_min(best, cheapest_after(state, (tr_action){TR_CHOOSE, .number = other}));
    }
    tr_action shot = {.kind = TR_FIRE};
    for (; shot.angle < TR_FULL_TURN && tr_refusal_of(state, shot) == TR_ALLOWED;
         shot.angle += TR_DEGREE) {
        best = tr_min(best, cheapest_after(state, shot));
    }
    tr_action lob = {.kind = TR_LOB, .distance = TR_UNIT};
    for (;
         lob.distance <= hypot(map->width, map->height) && tr_refusal_of(state, lob) == TR_ALLOWED;
         lob.distance += TR_UNIT) {
        for (lob.angle = 0; lob.angle < TR_FULL_TURN;
             lob.angle += TR_LOB_GRID_DEGREES * TR_DEGREE) {
            best = tr_min(best, cheapest_after(state, lob));
        }
    }
    return best;
}

/* Plays a proof through. Returns the cause of its first fault of textbook physics, or "". */
static const char *assert_wins_at_par(const tr_mission *puzzle, const tr_proof *proof)
{
    tr_error error;
    tr_match *match = tr_start_mission(puzzle, &error);
    const char *cause = "";
    for (int32_t i = 0; i < proof->count; i++) {
        const tr_fault fault = tr_find_fault(&match->history.now, proof->actions[i]);
        cause = fault.found && cause[0] == '\0' ? tr_cause_names[fault.cause].key : cause;
        tr_outcome outcome;
        assert_true(tr_history_play(&match->history, proof->actions[i], &outcome, NULL));
    }
    assert_int_equal(match->history.now.winner, 0);
    assert_int_equal(match->history.now.turn, 1);
    assert_int_equal(tr_credits_spent(&match->history), proof->par);
    tr_match_free(match);
    return cause;
}

TEST(a_plain_search_agrees_on_small_boards)
{
    static const struct {
        const char *rules, *pieces;
    } kinds[] = {
        {"credits=5\n// rule ricochet=1", "122XXXX"},
        {"credits=5\n// rule cover=1\n// rule barrels=1", "122*RRXX"},
        {"credits=4\n// rule lob=1\n// rule blast-radius=0.2", "122XXXXX"},
        {"credits=4\n// rule classes=on\n// rule knockback=1\n// rule shot-cost=3\n"
         "// rule standard-armour=2\n// rule lone-armour=0",
         "12XX"},
        {"credits=4\n// rule shot-cost=3", "112XXXXXXX"},
        {"credits=4\n// physics textbook", "12XXXXXXX"},
    };
    int wins = 0;
    const int boards = 4 * TR_COUNT_OF(kinds);
    for (int board = 0; board < boards; board++) {
        char cells[] = ".....\n.....\n.....\n.....\n";
        tr_random random = tr_random_stream(1, (uint64_t)board);
        for (const char *piece = kinds[board / 4].pieces; *piece != '\0';) {
            char *cell = &cells[tr_random_below(&random, (int32_t)strlen(cells))];
            if (*cell == '.') {
                *cell = *piece++;
            }
        }
        tr_text text = {0};
        tr_text_printf(&text, HEADING "// rule %s\n%s", kinds[board / 4].rules, cells);
        tr_mission puzzle = mission_of(tr_text_string(&text));
        const tr_proof proof = proof_of(&puzzle);
        tr_error error;
        tr_match *match = tr_start_mission(&puzzle, &error);
        const int32_t plain = cheapest_win(&match->history.now, true);
        if (proof.par != (plain >= NO_WIN ? 0 : plain)) {
            fail_msg("par %d, but plainly %d:\n%s", (int)proof.par, (int)plain, text.bytes);
        }
        if (proof.par > 0) {
            assert_wins_at_par(&puzzle, &proof);
            wins++;
        }
        tr_match_free(match);
        tr_mission_free(&puzzle);
        tr_text_free(&text);
    }
    assert_in_range(wins, boards / 2, boards - 1);
}

TEST(a_lob_is_tried_from_corner_to_corner)
{
    tr_mission puzzle = mission_of(HEADING "// rule credits=3\n// rule lob=1\n"
                                           "........2\n.........\n.........\n.........\n"
                                           "XXXXXXXXX\n"
                                           ".........\n.........\n.........\n1........\n");
    const tr_proof proof = proof_of(&puzzle);
    assert_int_equal(proof.par, 3);
    assert_true(proof.actions[0].distance > puzzle.map.width);
    assert_wins_at_par(&puzzle, &proof);
    tr_mission_free(&puzzle);
}

TEST(each_built_in_puzzle_has_its_par_a_fair_window_and_room_for_every_star)
{
    tr_text causes = {0};
    for (int i = 0; i < tr_built_in_mission_count(); i++) {
        tr_mission mission;
        tr_error error;
        assert_true(tr_load_built_in_mission(i, &mission, &error));
        assert_string_not_equal(mission.hint, "");
        if (mission.kind == TR_PUZZLE) {
            const tr_proof proof = proof_of(&mission);
            const bool is_fair =
                proof.window >= TR_FAIR_WINDOW || strcmp(mission.name, "seam") == 0;
            if (proof.par == 0 || proof.par != mission.par || !is_fair ||
                proof.credits < proof.par + 2) {
                fail_msg("%s: par %d, window %d", mission.name, (int)proof.par, (int)proof.window);
            }
            const char *cause = assert_wins_at_par(&mission, &proof);
            assert_int_equal(cause[0] != '\0', mission.physics == TR_TEXTBOOK);
            tr_text_printf(&causes, "%s%s", cause, cause[0] != '\0' ? " " : "");
        }
        if (mission.physics == TR_TEXTBOOK) {
            mission.physics = TR_EXACT;
            assert_int_equal(proof_of(&mission).par, 0);
        }
        tr_mission_free(&mission);
    }
    assert_contains(tr_text_string(&causes), "thin-wall straddle start seam corner leap ");
    tr_text_free(&causes);
}

/* The pinned figures keep a day's puzzle the same on every machine, and in every release. */
TEST(a_date_always_gives_the_same_puzzle)
{
    tr_mission puzzle;
    tr_error error;
    assert_true(tr_daily_puzzle(2030, 1, 31, &puzzle, &error));
    assert_string_equal(puzzle.name, "daily-2030-01-31");
    const tr_proof proof = proof_of(&puzzle);
    assert_int_equal(proof.par, puzzle.par);
    assert_wins_at_par(&puzzle, &proof);
    tr_text actions = {0};
    for (int32_t i = 0; i < proof.count; i++) {
        tr_text_printf(&actions, "%s;", tr_write_action(proof.actions[i]).text);
    }
    assert_string_equal(tr_text_string(&actions), "up;fire 0;fire 81;");
    tr_text_free(&actions);
    tr_mission_free(&puzzle);
}

TEST(random_puzzles_take_more_than_a_shot_from_the_start)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        tr_mission puzzle;
        tr_error error;
        assert_true(tr_random_puzzle(seed, &puzzle, &error));
        const tr_proof proof = proof_of(&puzzle);
        assert_int_equal(proof.par, puzzle.par);
        assert_in_range(proof.par, 4, 7);
        assert_int_equal(proof.credits, proof.par + 2);
        assert_true(proof.window >= TR_FAIR_WINDOW);
        tr_mission_free(&puzzle);
    }
}

static bool never(void *context, int32_t percent)
{
    (void)percent;
    ++*(int *)context;
    return false;
}

TEST(a_search_stops_when_it_is_told_to)
{
    tr_mission puzzle = mission_of(HEADING "// rule credits=9\n1X2\n");
    int questions = 0;
    tr_proof proof;
    tr_error error;
    assert_false(tr_prove_puzzle(&puzzle, (tr_patience){never, &questions}, &proof, &error));
    assert_int_equal(questions, 1);
    assert_contains(error.message, "too large");
    tr_mission_free(&puzzle);
}

static int stars_for(const tr_mission *mission, const char *actions)
{
    tr_error error;
    tr_match *match = tr_start_mission(mission, &error);
    for (tr_slice rest = tr_slice_of(actions); rest.length > 0;) {
        tr_action action;
        tr_outcome outcome;
        assert_true(tr_read_action(tr_take_until(&rest, ';'), &action, &error));
        assert_true(tr_history_play(&match->history, action, &outcome, NULL));
    }
    const int stars = tr_stars_earned(mission, &match->history);
    tr_match_free(match);
    return stars;
}

TEST(stars_go_by_credits_in_a_puzzle_and_by_armour_in_a_battle)
{
    tr_mission mission = mission_of(HEADING "// par 2\n// rule credits=9\n1.....2\n");
    assert_int_equal(stars_for(&mission, "up;fire 270"), 3); /* a blocked step is free */
    assert_int_equal(stars_for(&mission, "right;fire 270"), 2);
    assert_int_equal(stars_for(&mission, "right;right;right;fire 270"), 1);
    assert_int_equal(stars_for(&mission, "fire 0"), 0);
    tr_mission_free(&mission);

    mission = mission_of("tank-royale mission 1\ntitle T\nbrief B\nkind battle\nrule credits=20\n"
                         "rule knockback=0\nrule barrels=0\nrule pickups=0\n"
                         "tank 1 0.1 0.1 armour=3\ntank 2 0.4 0.1 armour=1\n");
    assert_int_equal(stars_for(&mission, "fire 270"), 3);
    assert_int_equal(stars_for(&mission, "end;fire 90;end;fire 270"), 2);
    assert_int_equal(stars_for(&mission, "end;fire 90;fire 90;end;fire 270"), 1);
    tr_mission_free(&mission);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_search_agrees_on_small_boards),
        cmocka_unit_test(a_lob_is_tried_from_corner_to_corner),
        cmocka_unit_test(each_built_in_puzzle_has_its_par_a_fair_window_and_room_for_every_star),
        cmocka_unit_test(a_date_always_gives_the_same_puzzle),
        cmocka_unit_test(random_puzzles_take_more_than_a_shot_from_the_start),
        cmocka_unit_test(a_search_stops_when_it_is_told_to),
        cmocka_unit_test(stars_go_by_credits_in_a_puzzle_and_by_armour_in_a_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
