/* Each wrong submission fails in the right function alone, and its mistake is named. */
#include <stdio.h>
#include <string.h>

#include "support/program.h"
#include "support/students.h"
#include "support/testing.h"
#include "teaching/check/mistakes.h"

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
                                        "right_classes",
                                        "right_comprehensions",
                                        "right_exact_flight",
                                        "right_geometry",
                                        "right_notebook_export",
                                        "right_numpy",
                                        "right_plain",
                                        "right_spanish_main",
                                        "right_tolerant"};
    tr_json files[TR_COUNT_OF(names)];
    check_class(STUDENTS, 0, files, TR_COUNT_OF(names));
    for (int i = 0; i < TR_COUNT_OF(names); i++) {
        assert_string_equal(string_of(tr_json_member(files[i], "student")), names[i]);
        assert_string_equal(failures_in(files[i]), "");
    }

    /* The textbook's faults are pointed out, and so are their cures. */
    assert_true(
        tr_is_word(mark_in(files[0], "validate_mov", "faults").text, "[\"corners\",\"sums\"]"));
    assert_true(tr_is_word(mark_in(files[6], "shoot", "faults").text, "[\"jumps\"]"));
    assert_true(tr_is_word(mark_in(files[6], "shoot", "cured").text, "[\"roof\"]"));
}

TEST(a_move_test_that_is_better_than_asked_passes_and_its_cures_are_named)
{
    choose_python(false);
    const tr_json file = check_json(write_student(
        "better.py", "right.py",
        "    return all(validate_coord(cx, cy, obstacles_x, obstacles_y) for cx, cy in corners)",
        "    x1, y1 = round(new_x + w, 2), round(new_y + h, 2)\n"
        "    if out_of_bounds(new_x, new_y) or out_of_bounds(x1, y1):\n"
        "        return False\n"
        "    return not any(new_x < right and left < x1 and new_y < top and bottom < y1\n"
        "                   for (left, right), (bottom, top) in zip(obstacles_x, obstacles_y))"));
    assert_string_equal(failures_in(file), "");
    assert_true(tr_is_word(mark_in(file, "validate_mov", "cured").text, "[\"corners\",\"sums\"]"));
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

static const char *write_geometry(const char *old, const char *new)
{
    choose_python(false);
    return write_student("mine.py", "right_geometry.py", old, new);
}

TEST(blame_falls_on_the_function_that_holds_the_slip_under_only)
{
    program_run run =
        RUN("", "check", write_geometry("t is not None and", "t and"), "--only", "sweep_box");
    assert_int_equal(run.status, 1);
    assert_null(strstr(run.out, "ray_box"));
    assert_null(strstr(run.out, "helpers"));
    run =
        RUN("", "check", write_geometry("enter < leave", "enter <= leave"), "--only", "sweep_box");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "once its helpers are right");
}

/* A lost minus gives the very answers of two axes, though all four are tried. */
TEST(advice_speaks_of_the_answers_and_not_of_the_code)
{
    choose_python(false);
    const tr_json file = check_json(write_scratch_file(
        "mine.py", "from math import *\n"
                   "def turned_box(x, y, w, h, angle, b):\n"
                   "    c, s = cos(radians(angle)), sin(radians(angle))\n"
                   "    return all(abs((b[0] + b[2] - 2 * x) * p + (b[1] + b[3] - 2 * y) * q)\n"
                   "               < w * abs(c * p + s * q) + h * abs(s * p + c * q)\n"
                   "               + (b[2] - b[0]) * abs(p) + (b[3] - b[1]) * abs(q)\n"
                   "               for p, q in [(1, 0), (0, 1), (c, s), (s, c)])\n"));
    assert_contains(string_of(mark_in(file, "turned_box", "advice")),
                    "Is each of the four axes right?");
    for (const tr_mistake *mistake = tr_mistakes; mistake->code != NULL; mistake++) {
        assert_null(strpbrk(mistake->advice, "<>"));
    }
}

TEST(a_shot_that_grazes_the_enemy_is_not_said_to_touch_a_wall)
{
    choose_python(false);
    const tr_json file = check_json(
        write_student("mine.py", "right.py", "impact_found(px, py, foe_x, foe_y)",
                      "foe_x[0][0] <= px <= foe_x[0][1] and foe_y[0][0] <= py <= foe_y[0][1]"));
    assert_string_equal(string_of(mark_in(file, "shoot", "advice")),
                        "Your answers count touching as colliding. It is not. See lesson 6.");
}

TEST(a_failure_is_shrunk_and_a_seed_gives_the_same_one_each_time)
{
    const char *path = write_geometry("(low - start)", "int(low - start)");
    const char *first = RUN("", "check", path, "--only", "ray_box", "--json").out;
    assert_string_equal(RUN("", "check", path, "--only", "ray_box", "--json", "--seed", "0").out,
                        first);
    /* One fraction is all that it takes. */
    const char *call = string_of(mark_in(tr_read_json(tr_slice_of(first)), "ray_box", "call"));
    assert_non_null(strchr(call, '.'));
    assert_ptr_equal(strchr(call, '.'), strrchr(call, '.'));
    assert_true(strlen(call) <= strlen("ray_box(-0.5, -1, -1, -1, (0, 0, 1, 1))"));
    const program_run other = RUN("", "check", path, "--only", "ray_box", "--json", "--seed", "7");
    assert_int_equal(other.status, 1);
    assert_string_not_equal(other.out, first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_files_of_every_style_pass),
        cmocka_unit_test(a_move_test_that_is_better_than_asked_passes_and_its_cures_are_named),
        cmocka_unit_test(a_common_mistake_costs_only_its_own_function),
        cmocka_unit_test(slips_of_no_known_kind_are_found_in_the_right_function),
        cmocka_unit_test(mistakes_in_the_course_set_are_named),
        cmocka_unit_test(mistakes_in_the_geometry_set_are_named),
        cmocka_unit_test(blame_falls_on_the_function_that_holds_the_slip_under_only),
        cmocka_unit_test(advice_speaks_of_the_answers_and_not_of_the_code),
        cmocka_unit_test(a_shot_that_grazes_the_enemy_is_not_said_to_touch_a_wall),
        cmocka_unit_test(a_failure_is_shrunk_and_a_seed_gives_the_same_one_each_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
