/* Each wrong submission fails in the right function alone, and its mistake is named. */
#include <stdio.h>
#include <string.h>

#include "support/program.h"
#include "support/students.h"
#include "support/testing.h"
#include "teaching/check/exercises.h"

/* Reads the lines of `check FOLDER --json`, which must be `count`. */
static void check_class(const char *folder, int status, tr_json *files, int count)
{
    choose_python(false);
    const program_run run = RUN("", "check", folder, "--json");
    tr_slice lines = tr_slice_of(run.out);
    for (int i = 0; i < count; i++) {
        files[i] = tr_read_json(tr_take_until(&lines, '\n'));
        assert_int_equal(files[i].kind, TR_JSON_OBJECT);
    }
    assert_int_equal(lines.length, 0);
    assert_int_equal(run.status, status);
}

TEST(right_files_of_every_style_pass)
{
    static const char *const names[] = {"right",
                                        "right_better_overlap",
                                        "right_classes",
                                        "right_comprehensions",
                                        "right_geometry",
                                        "right_notebook_export",
                                        "right_numpy",
                                        "right_plain",
                                        "right_spanish_main"};
    tr_json files[TR_COUNT_OF(names)];
    check_class(STUDENTS, 0, files, TR_COUNT_OF(names));
    for (int i = 0; i < TR_COUNT_OF(names); i++) {
        assert_string_equal(string_of(tr_json_member(files[i], "student")), names[i]);
        assert_string_equal(failures_in(files[i]), "");
    }

    /* The textbook's faults are pointed out, and so are their cures. */
    assert_true(
        tr_is_word(mark_in(files[0], "validate_mov", "faults").text, "[\"corners\",\"sums\"]"));
    assert_true(
        tr_is_word(mark_in(files[1], "validate_mov", "cured").text, "[\"corners\",\"sums\"]"));
    assert_true(tr_is_word(mark_in(files[6], "shoot", "faults").text, "[\"jumps\"]"));
    assert_true(tr_is_word(mark_in(files[6], "shoot", "cured").text, "[\"roof\"]"));
}

static void add_failure(tr_text *failures, const mutant *row)
{
    tr_text_printf(failures, "%s%.*s:%.*s", failures->length > 0 ? " " : "",
                   (int)row->function.length, row->function.start, (int)row->mistake.length,
                   row->mistake.start);
}

TEST(a_common_mistake_costs_only_its_own_function)
{
    static const char *const headings[] = {
        "impact_found inclusive-edges",  "impact_found or-for-and",
        "impact_found first-wall-only",  "impact_found global-map",
        "shoot_rays degrees-as-radians", "move_tank no-rounding",
        "move_tank print-not-return",    "validate_mov missing-corners",
        "shoot through-walls",           "shoot timeout"};
    char text[64];
    for (int i = 0; i < TR_COUNT_OF(headings); i++) {
        snprintf(text, sizeof text, "class/%02d.py", i);
        write_mutant_called(text, headings[i]);
    }
    tr_json files[TR_COUNT_OF(headings)];
    check_class("class", 1, files, TR_COUNT_OF(headings));
    for (int i = 0; i < TR_COUNT_OF(headings); i++) {
        snprintf(text, sizeof text, "%s", headings[i]);
        text[strcspn(text, " ")] = ':';
        assert_string_equal(failures_in(files[i]), text);
    }
    assert_string_equal(string_of(mark_in(files[0], "impact_found", "call")),
                        "impact_found(0.2, 0.1, [[0, 0.2]], [[0, 0.2]])");
    assert_string_equal(string_of(mark_in(files[0], "impact_found", "expected")), "False");
    assert_string_equal(string_of(mark_in(files[0], "impact_found", "got")), "True");
    assert_near(tr_json_number(mark_in(files[9], "shoot", "line"), 0), 57, 0);
}

TEST(slips_of_no_known_kind_are_found_in_the_right_function)
{
    choose_python(false);
    int count = 0;
    mutant row = {0};
    for (tr_slice lines = read_mutants(); take_mutant(&lines, &row);) {
        if (!tr_is_word(row.file, "right.py") && !tr_is_word(row.file, "right_geometry.py")) {
            tr_text expected = {0};
            add_failure(&expected, &row);
            assert_string_equal(failures_in(check_json(write_mutant("mutant.py", &row))),
                                tr_text_string(&expected));
            tr_text_free(&expected);
            count++;
        }
    }
    assert_true(count >= 6);
}

/* Makes each function's mutant of that number at once, which also shows that they stay apart. */
static void mutate(tr_text *source, tr_text *expected, const char *file, int number)
{
    int seen[TR_EXERCISE_COUNT] = {0};
    mutant row = {0};
    for (tr_slice lines = read_mutants(); take_mutant(&lines, &row);) {
        const int id = tr_find_exercise(row.function);
        assert_true(id >= 0);
        if (tr_is_word(row.file, file) && seen[id]++ == number) {
            apply_mutant(source, &row);
            add_failure(expected, &row);
        }
    }
}

static void check_mutants(const char *original)
{
    choose_python(false);
    int number = 0;
    for (bool any = true; any; number++) {
        tr_text source = {0};
        tr_text expected = {0};
        tr_text_add(&source, read_scratch_file(original));
        mutate(&source, &expected, original + strlen(STUDENTS), number);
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
    check_mutants(STUDENTS "right.py");
}

TEST(mistakes_in_the_geometry_set_are_named)
{
    check_mutants(STUDENTS "right_geometry.py");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_files_of_every_style_pass),
        cmocka_unit_test(a_common_mistake_costs_only_its_own_function),
        cmocka_unit_test(slips_of_no_known_kind_are_found_in_the_right_function),
        cmocka_unit_test(mistakes_in_the_course_set_are_named),
        cmocka_unit_test(mistakes_in_the_geometry_set_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
