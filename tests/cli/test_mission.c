/* `mission` without a terminal: the list, proofs, and a teacher's files. */
#include <string.h>

#include "base/json.h"
#include "support/program.h"
#include "support/testing.h"

#define HEADING "tank-royale mission 1\ntitle T\nbrief B\n"
#define TANKS "tank 1 0.1 0.1\ntank 2 0.8 0.1\n"

TEST(the_list_has_each_mission_with_its_stars)
{
    enter_scratch_folder();
    write_scratch_file(".local/state/tank-royale/mission-stars",
                       "tank-royale mission-stars 1\r\ngraze 2\r\ngap 77\r\nrubbish\r\n");
    assert_contains(RUN("", "mission").out, "Angles\n  ...  gap ");
    assert_contains(RUN("", "mission").out, "\n  **.  graze ");
    const char *json = RUN("", "mission", "--json").out;
    assert_contains(json, "{\"name\":\"graze\",\"kind\":\"puzzle\",\"stars\":2}\n");
    assert_contains(json, "{\"name\":\"goliath\",\"kind\":\"battle\",\"stars\":0}\n");
}

TEST(run_wins_with_the_map_and_solution_of_a_proof)
{
    static const char *const names[] = {"mortar", "nudge", "straddle", "random-5"};
    for (int i = 0; i < TR_COUNT_OF(names); i++) {
        const tr_json proof =
            tr_read_json(tr_slice_of(RUN("", "mission", names[i], "--verify", "--json").out));
        assert_true(tr_json_is(tr_json_member(proof, "name"), names[i]));
        tr_text map = {0};
        tr_text actions = {0};
        tr_json_add_string(&map, tr_json_member(proof, "map"));
        for (tr_json rest = tr_json_member(proof, "solution"), action;
             (action = tr_json_take(&rest)).kind == TR_JSON_STRING;) {
            tr_json_add_string(&actions, action);
            tr_text_add(&actions, "\n");
        }
        const bool is_exact = tr_json_is(tr_json_member(proof, "physics"), "exact");
        assert_contains(RUN(tr_text_string(&actions), "run",
                            write_scratch_file("proved.map", tr_text_string(&map)), "--physics",
                            is_exact ? "exact" : "textbook")
                            .out,
                        "Player 1 wins");
        tr_text_free(&map);
        tr_text_free(&actions);
    }
    assert_string_equal(RUN("", "mission", "random", "--seed", "5", "--verify").out,
                        RUN("", "mission", "random-5", "--verify").out);
    assert_contains(RUN("", "mission", "daily", "--verify").out, "daily-2");
}

TEST(a_bad_file_is_refused_with_its_line_and_cause)
{
    static const struct {
        const char *text, *message;
    } files[] = {
        {TANKS, "m.txt:1: a mission begins with"},
        {"tank-royale map 1\n" TANKS, "m.txt:1: a mission begins with"},
        {"tank-royale mission 2\n" TANKS, "m.txt:1: this file is in version 2"},
        {"tank-royale mission 1\ntitle T\n" TANKS, "needs a 'brief' line"},
        {HEADING "kind puzle\n" TANKS, "m.txt:4: 'puzle' is not known here (did you mean puzzle?)"},
        {HEADING "par 0\n" TANKS, "m.txt:4: '0' will not do"},
        {HEADING "opponent human\n" TANKS, "m.txt:4: 'human' is not known"},
        {HEADING TANKS, "needs credits"},
        {HEADING "rule credits=4\nrule barrels=1\n" TANKS, "nothing to chance"},
        {HEADING "rule credits=4\nrule pickups=1\n" TANKS, "nothing to chance"},
        {HEADING "rule credits=4\nrule lob=1\nphysics textbook\n" TANKS, "needs exact physics"},
        {HEADING "rule credits=4\nwall 0.5 0 0.6 1\n" TANKS, "no solution"},
        {HEADING "rule credits=4\npar 3\n" TANKS, "m.txt:5: the par is 2, not 3"},
    };
    for (int i = 0; i < TR_COUNT_OF(files); i++) {
        const program_run run =
            RUN("", "mission", write_scratch_file("m.txt", files[i].text), "--verify");
        assert_int_equal(run.status, 1);
        assert_contains(run.err, files[i].message);
    }
}

TEST(a_proof_warns_only_of_a_narrow_window)
{
    assert_contains(RUN("", "mission", "seam", "--verify").out, "1 degree out may fail");
    assert_null(strstr(RUN("", "mission", "graze", "--verify").out, "Note"));
}

TEST(a_teachers_title_stays_text)
{
    const char *path = write_scratch_file(
        "m.txt", "\xef\xbb\xbftank-royale mission 1\r\ntitle No. #1 \"\033[2J\r\n"
                 "brief B\r\nrule credits=4\r\n" TANKS);
    const char *words = RUN("", "mission", path, "--verify").out;
    assert_contains(words, "No. #1 \"\\x1b[2J: par 2, of 4");
    const char *json = RUN("", "mission", path, "--verify", "--json").out;
    assert_int_equal(tr_read_json(tr_slice_of(json)).kind, TR_JSON_OBJECT);
    assert_null(strchr(json, '\033'));
}

TEST(flags_and_names_that_make_no_sense_are_refused)
{
    assert_int_equal(RUN("", "mission", "--verify").status, 2);
    assert_int_equal(RUN("", "mission", "gap", "--json").status, 2);
    assert_int_equal(RUN("", "mission", "daily", "--seed", "1").status, 2);
    assert_contains(RUN("", "mission", "daily-2030-02-29", "--verify").err, "no such date");
    assert_int_equal(RUN("", "mission", "daily-2032-02-29", "--verify").status, 0);
    assert_contains(RUN("", "mission", "gape").err, "no such mission");
    assert_contains(RUN("", "mission", "goliath", "--verify").err, "only a puzzle");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_has_each_mission_with_its_stars),
        cmocka_unit_test(run_wins_with_the_map_and_solution_of_a_proof),
        cmocka_unit_test(a_bad_file_is_refused_with_its_line_and_cause),
        cmocka_unit_test(a_proof_warns_only_of_a_narrow_window),
        cmocka_unit_test(a_teachers_title_stays_text),
        cmocka_unit_test(flags_and_names_that_make_no_sense_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
