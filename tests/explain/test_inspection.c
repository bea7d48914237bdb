/* What the inspector says of particular actions. The numbers are worked out by hand. */
#include <string.h>

#include "core/collision/cast.h"
#include "support/faults.h"
#include "support/games.h"
#include "support/program.h"
#include "support/testing.h"
#include "teaching/explain/inspection.h"

static tr_match *match;
static tr_inspection *inspection;
static tr_text report;

static int forget(void **unused __attribute__((unused)))
{
    tr_inspection_free(inspection);
    tr_match_free(match);
    tr_text_free(&report);
    inspection = NULL;
    match = NULL;
    return 0;
}

/* Inspects the last of `actions`, and returns the report. */
static const char *inspect(const char *map, const char *rules, const char *actions)
{
    forget(NULL);
    match = make_match(map, rules);
    const tr_action action = play_actions(match, actions).action;
    const tr_state before = tr_history_state(&match->history, match->history.played - 1);
    inspection = tr_inspect(&before, action);
    assert_non_null(inspection);
    tr_write_inspection(&report, inspection);
    return tr_text_string(&report);
}

static const tr_story *story(void)
{
    return &inspection->trials[inspection->played].story;
}

static void assert_decided_by(tr_trace_kind kind, tr_obstacle_kind obstacle, int32_t index)
{
    const tr_trace_entry *test = tr_entry_of(story(), story()->deciding_page);
    assert_int_equal(test->kind, kind);
    assert_int_equal(test->obstacle.kind, obstacle);
    assert_int_equal(test->obstacle.index, index);
}

static void assert_disagreement(tr_cause cause, int32_t cause_count)
{
    assert_null(inspection->no_other);
    assert_false(inspection->difference.agree);
    assert_int_equal(inspection->difference.cause_count, cause_count);
    assert_int_equal(inspection->difference.causes[0], cause);
}

TEST(corners_miss_a_wall_as_thick_as_the_hull)
{
    const char *text = inspect(STRADDLE_MAP, "textbook", "up");
    assert_disagreement(TR_STRADDLED_WALL, 1);
    assert_contains(text, "Does wall 3 contain corner 1?  x: 0.00 < 0.10 < 0.30: yes; "
                          "y: 0.40 < 0.40 < 0.45: no");
    assert_contains(text, "wall 3 blocks the step");

    text = inspect(STRADDLE_MAP, NULL, "up");
    assert_decided_by(TR_TRACE_OVERLAP, TR_WALL, 2);
    assert_contains(text, "y: 0.35 < 0.45 and 0.40 < 0.45: yes");
    assert_contains(text, "Textbook physics disagrees. There, the tank moves.");
}

TEST(a_sum_is_not_what_it_looks_like)
{
    const char *text = inspect(ROUNDING_MAP, "textbook", "up");
    assert_disagreement(TR_ROUNDING_ERROR, 1);
    assert_decided_by(TR_TRACE_POINT, TR_WALL, 6);
    assert_contains(text, "y: 0.65 + 0.05 = 0.7000000000000001");
    assert_contains(text, "y: 0.70 < 0.7000000000000001 < 0.75: yes");
    assert_contains(text, "should only touch");
}

TEST(a_position_is_shown_before_and_after_rounding)
{
    const char *text = inspect("classic", "textbook", "right");
    assert_contains(text, "x: 0.10 + 0.05 = 0.15000000000000002\n");
    assert_contains(text, "rounded: (0.15, 0.20)\n");
    assert_contains(text, "Exact physics agrees.");
}

TEST(steps_jump_over_corners)
{
    /* The line is at x = 0.3 after 0.2 / sin 64, and at y = 0.45 after 0.1 / cos 64. */
    const char *text = inspect(CORNER_MAP, "textbook", "fire 64");
    assert_disagreement(TR_JUMPED_CORNER, 2);
    assert_int_equal(inspection->difference.causes[1], TR_OTHER_START);
    assert_contains(text, "point 22 is at distance 0.22\n");
    assert_contains(text, "goes in at 0.2225\n");
    assert_contains(text, "out again at 0.2281\n");
    assert_contains(text, "wall 3 lies on");
}

TEST(the_shot_ignores_the_cannon)
{
    const char *text = inspect(ROOF_MAP, "textbook", "fire 270");
    assert_disagreement(TR_OTHER_START, 1);
    assert_contains(text, "textbook starts at (0.15, 0.30)");
    assert_contains(text, "exact starts at    (0.20, 0.275)");
    assert_contains(text, "player 2's tank stops the shot");

    inspect("classic", "textbook", "fire 90");
    assert_true(inspection->difference.agree);
    assert_int_equal(inspection->difference.causes[0], TR_OTHER_START);
}

#define FACING "tank 1 0.45 0.15\ntank 2 0.45 0.8\n"

TEST(the_other_causes_are_named)
{
    inspect("wall 0.2 0.452 0.8 0.458\n" FACING, NULL, "fire 0");
    assert_disagreement(TR_JUMPED_THIN_WALL, 1);

    assert_contains(inspect("wall 0.2 0.4 0.5 0.5\nwall 0.5 0.4 0.8 0.5\n" FACING, NULL, "fire 0"),
                    "leave a gap of no width");
    assert_disagreement(TR_CROSSED_SEAM, 1);
    assert_decided_by(TR_TRACE_SEAM, TR_WALL, 1);

    inspect("wall 0.3 0 0.35 1\ntank 1 0.1 0.1 step=0.3\ntank 2 0.8 0.8\n", NULL, "right");
    assert_disagreement(TR_LEAPT_WALL, 1);

    inspect(STRADDLE_MAP, "textbook", "up; left; up");
    assert_disagreement(TR_LEFT_WALL, 1);

    /* The range is 0.618 and the target 0.61 away, but the last whole step ends at 0.6. */
    inspect("size 2 1\ntank 1 0.45 0.15 range=0.309\ntank 2 0.45 0.81\n", NULL, "fire 0");
    assert_disagreement(TR_RANGE_IN_STEPS, 1);

    /* The roof comes to 0.7000000000000001, so the shot starts inside the wall above it. */
    inspect("wall 0 0.7 1 0.8\ntank 1 0.1 0.65\ntank 2 0.8 0.1\n", "textbook", "fire 180");
    assert_int_equal(inspection->difference.causes[0], TR_ROUNDING_ERROR);
}

TEST(an_exact_shot_gives_each_wall_its_distances)
{
    /* From (0.15, 0.25) at -30: wall 3's bottom is 0.15 / cos 30 away, its end 0.15 / sin 30. */
    const char *text = inspect("classic", NULL, "fire -30");
    assert_decided_by(TR_TRACE_SLAB, TR_WALL, 2);
    assert_contains(text, "dx = -sin(-30) = 0.50");
    assert_contains(text, "(0.00-0.15)/0.50 = -0.30");
    assert_contains(text, "(0.30-0.15)/0.50 = 0.30");
    assert_contains(text, "(0.40-0.25)/0.866 = 0.1732");
    assert_contains(text, "(0.45-0.25)/0.866 = 0.2309");
    assert_contains(text, "0.1732  wall 3\n");
}

TEST(rebounds_range_lobs_and_crates_are_explained)
{
    const char *text = inspect("wall 0.7 0 0.8 1\n" FACING, "ricochet=1", "fire -30");
    assert_contains(text, "A rebound from a vertical face");
    assert_contains(text, "normal  (-1.00, 0.00)");
    assert_contains(text, "after   (-0.50, 0.866)");
    /* The second leg starts at (0.7, 0.5464), after 0.4, and heads left for the far tank's right
     * side. */
    assert_contains(text, "0.40+(0.55-0.70)/-0.50 = 0.70");
    assert_contains(text, "Textbook physics has no rebounds");

    text = inspect("tank 1 0.45 0.15 range=0.5\ntank 2 0.45 0.8\n", NULL, "fire 0");
    assert_decided_by(TR_TRACE_RANGE, TR_NOTHING, 0);
    assert_contains(text, "path 0.60 < range 0.50: no");

    /* 0.2 (0.6 - 0.2) / 0.6 high at the near side, and 0.15 at the far one. */
    text = inspect("wall 0 0.4 1 0.5 height=0.1\n" FACING, "lob=1", "lob 0 0.6");
    assert_decided_by(TR_TRACE_BLAST, TR_HULL, 1);
    assert_contains(text, "d=0.20: height 0.1333 > 0.10: yes");
    assert_contains(text, "d=0.30: height 0.15 > 0.10: yes");
    assert_contains(text, "Textbook physics has no lobs");
    assert_contains(inspect("wall 0 0.4 1 0.5 height=0.14\n" FACING, "lob=1", "lob 0 0.6"),
                    "burst against the side");

    inspect("crate armour 0.45 0.21\n" FACING, "pickups=1 ricochet=2", "up");
    assert_decided_by(TR_TRACE_OVERLAP, TR_CRATE, 0);
    assert_null(inspection->no_other);
}

TEST(an_action_with_no_test_says_so)
{
    assert_contains(inspect("classic", "credits=4", "end"), "no collision had to be tested");
    assert_int_equal(story()->page_count, 1);
}

TEST(long_traces_have_few_stages_and_a_short_report)
{
    tr_text grid = {0};
    for (int row = 0; row < 256; row++) {
        for (int column = 0; column < 256; column++) {
            const char *floor = row == 254 && column < 2 ? (column == 0 ? "2" : "1") : ".";
            tr_text_add(&grid, row == 0 || column == 255 ? "W" : floor);
        }
        tr_text_add(&grid, "\n");
    }
    for (int physics = 0; physics < TR_PHYSICS_COUNT; physics++) {
        const char *text = inspect(tr_text_string(&grid), tr_physics_names[physics], "fire -40");
        assert_true(story()->page_count > (physics == TR_EXACT ? 400 : 120));
        assert_in_range(story()->stage_count, 5, 9);
        assert_contains(text, " more like these ...");
        assert_true(strlen(text) < 4000);
    }
    tr_text_free(&grid);
}

TEST(a_bare_ray_needs_only_a_map)
{
    tr_map map = make_map("classic");
    tr_trace trace = {0};
    tr_story bare;
    const tr_ray ray = tr_ray_from((tr_point){150, 250}, tr_direction(0));
    const tr_hit hit = tr_cast_through_grid(&map.arena, &ray, &trace);
    tr_add_verdict(&trace, "tr_cast_through_grid", hit.obstacle, tr_real_point_at(&ray, hit.time));
    assert_true(tr_story_init(&bare, (tr_scene){.map = &map}, &trace));
    assert_int_equal(tr_entry_of(&bare, bare.deciding_page)->obstacle.index, 2);
    tr_explanation verdict = tr_explain(&bare, bare.page_count - 1);
    assert_contains(tr_text_string(&verdict.sentence), "(0.15, 0.40): wall 3");
    tr_explanation_free(&verdict);
    tr_story_free(&bare);
    tr_trace_free(&trace);
    tr_map_free(&map);
}

TEST(run_and_replay_print_the_same_explanations)
{
    const char *map = write_scratch_file("rounding.map", ROUNDING_MAP);
    const program_run run =
        RUN("up\n", "run", map, "--physics", "textbook", "--explain", "--record", "game.txt");
    assert_contains(run.out, inspect(ROUNDING_MAP, "textbook", "up"));
    assert_contains(RUN("", "replay", "game.txt", "--explain").out, tr_text_string(&report));

    const char *json = RUN("", "replay", "game.txt", "--explain", "--json").out;
    assert_contains(json, "\"explain\":{\"physics\":\"textbook\",\"deciding\":30,");
    assert_contains(json, "\"other\":{\"physics\":\"exact\",\"result\":\"moved\",\"x\":0.10,"
                          "\"y\":0.65,\"agrees\":false,\"causes\":[\"rounding\"]}");
    assert_contains(json, "{\"holds\":true,\"text\":\"y: 0.70 < 0.7000000000000001 < 0.75\"}");
    assert_contains(json, "{\"kind\":\"point\",\"at\":[0.10,0.7000000000000001]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corners_miss_a_wall_as_thick_as_the_hull),
        cmocka_unit_test(a_sum_is_not_what_it_looks_like),
        cmocka_unit_test(a_position_is_shown_before_and_after_rounding),
        cmocka_unit_test(steps_jump_over_corners),
        cmocka_unit_test(the_shot_ignores_the_cannon),
        cmocka_unit_test(the_other_causes_are_named),
        cmocka_unit_test(an_exact_shot_gives_each_wall_its_distances),
        cmocka_unit_test(rebounds_range_lobs_and_crates_are_explained),
        cmocka_unit_test(an_action_with_no_test_says_so),
        cmocka_unit_test(long_traces_have_few_stages_and_a_short_report),
        cmocka_unit_test(a_bare_ray_needs_only_a_map),
        cmocka_unit_test(run_and_replay_print_the_same_explanations),
    };
    return cmocka_run_group_tests(tests, NULL, forget);
}
