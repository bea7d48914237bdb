/* Each wrong submission fails in the right function alone, and its mistake is named. */
#include <string.h>

#include "support/program.h"
#include "support/students.h"
#include "support/testing.h"
#include "teaching/check/exercises.h"

TEST(the_sample_class_gets_its_verdicts)
{
    static const char *const expected[][2] = {
        {"right", ""},
        {"right_better_overlap", ""},
        {"right_geometry", ""},
        {"right_notebook_export", ""},
        {"right_numpy", ""},
        {"wrong_01_inclusive_walls", "impact_found:inclusive-edges"},
        {"wrong_04_or_for_and", "impact_found:or-for-and"},
        {"wrong_05_first_wall_only", "impact_found:first-wall-only"},
        {"wrong_07_degrees_as_radians", "shoot_rays:degrees-as-radians"},
        {"wrong_10_no_rounding", "move_tank:no-rounding"},
        {"wrong_13_two_corners", "validate_mov:missing-corners"},
        {"wrong_17_through_walls", "shoot:through-walls"},
        {"wrong_22_global_obstacles", "impact_found:global-map"},
        {"wrong_23_print_not_return", "move_tank:print-not-return"},
        {"wrong_24_endless_loop", "shoot:timeout"},
    };
    choose_python(false);
    const char *folder = STUDENTS;
    const program_run run = RUN("", "check", folder, "--json");
    tr_slice lines = tr_slice_of(run.out);
    tr_json files[TR_COUNT_OF(expected)];
    for (int i = 0; i < TR_COUNT_OF(expected); i++) {
        files[i] = tr_read_json(tr_take_until(&lines, '\n'));
        assert_string_equal(string_of(tr_json_member(files[i], "student")), expected[i][0]);
        assert_string_equal(failures_in(files[i]), expected[i][1]);
    }
    assert_int_equal(run.status, 1);

    assert_string_equal(string_of(mark_in(files[5], "impact_found", "call")),
                        "impact_found(0.2, 0.1, [[0, 0.2]], [[0, 0.2]])");
    assert_string_equal(string_of(mark_in(files[5], "impact_found", "expected")), "False");
    assert_string_equal(string_of(mark_in(files[5], "impact_found", "got")), "True");
    assert_near(tr_json_number(mark_in(files[14], "shoot", "line"), 0), 57, 0);

    /* The textbook's faults are pointed out, and so are their cures. */
    assert_true(
        tr_is_word(mark_in(files[0], "validate_mov", "faults").text, "[\"corners\",\"sums\"]"));
    assert_true(
        tr_is_word(mark_in(files[1], "validate_mov", "cured").text, "[\"corners\",\"sums\"]"));
    assert_true(tr_is_word(mark_in(files[4], "shoot", "faults").text, "[\"jumps\"]"));
    assert_true(tr_is_word(mark_in(files[4], "shoot", "cured").text, "[\"roof\"]"));
}

/* These were model-written from the exercises' description alone, with no sight of the cases. */
TEST(slips_of_no_known_kind_are_found_in_the_right_function)
{
    static const char *const expected[] = {"",
                                           "",
                                           "",
                                           "move_tank:wrong",
                                           "shoot_rays:wrong",
                                           "validate_mov:wrong",
                                           "validate_mov:wrong",
                                           "shoot:wrong",
                                           "sweep_box:wrong"};
    choose_python(false);
    const char *folder = TR_SOURCE_DIR "/tests/teaching/more_students";
    tr_slice lines = tr_slice_of(RUN("", "check", folder, "--json").out);
    for (int i = 0; i < TR_COUNT_OF(expected); i++) {
        assert_string_equal(failures_in(tr_read_json(tr_take_until(&lines, '\n'))), expected[i]);
    }
    assert_int_equal(lines.length, 0);
}

static void read_code_line(tr_text *code, tr_slice *lines)
{
    tr_text_clear(code);
    tr_text_add_slice(code, tr_skip(tr_take_until(lines, '\n'), 2));
    while (strstr(tr_text_string(code), "\\n") != NULL) {
        replace_in(code, "", "\\n", "\n");
    }
}

/* Makes each function's mutant of that number at once, which also shows that they stay apart. */
static void mutate(tr_text *source, tr_text *expected, tr_exercise_set set, int number)
{
    int seen[TR_EXERCISE_COUNT] = {0};
    tr_text old = {0};
    tr_text new = {0};
    tr_text start = {0};
    for (tr_slice lines = tr_slice_of(read_scratch_file(STUDENTS "mutants.txt"));
         lines.length > 0;) {
        tr_slice heading = tr_take_until(&lines, '\n');
        const int id = tr_find_exercise(tr_take_until(&heading, ' '));
        if (id >= 0 && tr_exercises[id].set == set && seen[id]++ == number) {
            read_code_line(&old, &lines);
            read_code_line(&new, &lines);
            tr_text_clear(&start);
            tr_text_printf(&start, "def %s(", tr_exercises[id].name);
            replace_in(source, tr_text_string(&start), tr_text_string(&old), tr_text_string(&new));
            tr_text_printf(expected, "%s%s:%.*s", expected->length > 0 ? " " : "",
                           tr_exercises[id].name, (int)heading.length, heading.start);
        }
    }
    tr_text_free(&old);
    tr_text_free(&new);
    tr_text_free(&start);
}

static void check_mutants(const char *original, tr_exercise_set set)
{
    choose_python(false);
    int number = 0;
    for (bool any = true; any; number++) {
        tr_text source = {0};
        tr_text expected = {0};
        tr_text_add(&source, read_scratch_file(original));
        mutate(&source, &expected, set, number);
        any = expected.length > 0;
        if (any) {
            write_scratch_file("mutant.py", tr_text_string(&source));
            assert_string_equal(failures_in(check_json("mutant.py")), tr_text_string(&expected));
        }
        tr_text_free(&source);
        tr_text_free(&expected);
    }
    assert_true(number > 8);
}

TEST(mistakes_in_the_course_set_are_named)
{
    check_mutants(STUDENTS "right.py", TR_COURSE_SET);
}

TEST(mistakes_in_the_geometry_set_are_named)
{
    check_mutants(STUDENTS "right_geometry.py", TR_GEOMETRY_SET);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_class_gets_its_verdicts),
        cmocka_unit_test(slips_of_no_known_kind_are_found_in_the_right_function),
        cmocka_unit_test(mistakes_in_the_course_set_are_named),
        cmocka_unit_test(mistakes_in_the_geometry_set_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
