/* `check --trace`, brief calls, close-ups, and the plain words for beginners' errors. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/program.h"
#include "support/students.h"
#include "support/testing.h"
#include "teaching/check/case_picture.h"

#define C_TYPES                                                                                    \
    "#include <math.h>\n#include <stdbool.h>\ntypedef struct { double x0, y0, x1, y1; } box;\n"

static int begin(void **unused __attribute__((unused)))
{
    enter_scratch_folder();
    choose_python(false);
    return 0;
}

static const char *trace_of(const char *name, const char *function, const char *source)
{
    return RUN("", "check", write_scratch_file(name, source), "--trace", "--only", function).out;
}

/* Each step's line, then what it set or compared, as "2{a=1}[1 < 2:T] 3". Valid until called again.
 */
static const char *steps_of(const char *name, const char *function, const char *source)
{
    static tr_text told;
    const tr_json file = tr_read_json(tr_slice_of(
        RUN("", "check", write_scratch_file(name, source), "--trace", "--json", "--only", function)
            .out));
    tr_json steps = mark_in(file, function, "trace");
    tr_text_clear(&told);
    for (tr_json step; (step = tr_json_take(&steps)).kind == TR_JSON_OBJECT;) {
        tr_json tests = tr_json_member(step, "tests");
        tr_text_printf(&told, " %g", tr_json_number(tr_json_member(step, "line"), 0));
        tr_text_add_slice(&told, tr_json_member(step, "values").text);
        for (tr_json test; (test = tr_json_take(&tests)).kind == TR_JSON_OBJECT;) {
            tr_text_printf(&told, "[%s:%c]", string_of(tr_json_member(test, "text")),
                           tr_json_member(test, "holds").kind == TR_JSON_TRUE ? 'T' : 'F');
        }
    }
    return tr_text_string(&told);
}

TEST(chains_and_short_circuits_are_evaluated_once_and_only_as_far_as_python_would)
{
    const char *steps = steps_of("chain.py", "out_of_bounds",
                                 "def out_of_bounds(x, y):\n"
                                 "    items = [3, 2, 1]\n"
                                 "    a = 0 < items.pop() <= 1 > 5 < items.pop()\n"
                                 "    b = (1 == 1 or\n"
                                 "         items.pop() > 0)\n"
                                 "    return len(items)\n");
    assert_contains(steps, " 3{\"items\":\"[3, 2]\",\"a\":\"False\"}[0 < 1:T][1 <= 1:T][1 > 5:F]"
                           " 4{\"b\":\"True\"}[1 == 1:T] 6{\"return\":\"2\"}");
}

TEST(helpers_are_followed_and_their_own_printing_is_never_run)
{
    const char *steps = steps_of("helper.py", "out_of_bounds",
                                 "class Range:\n"
                                 "    def __repr__(self):\n"
                                 "        raise SystemExit\n"
                                 "def half(n):\n"
                                 "    return n / 2\n"
                                 "def out_of_bounds(x, y):\n"
                                 "    r = Range()\n"
                                 "    h = half(3)\n"
                                 "    return h\n");
    assert_contains(steps, " 7{\"r\":\"Range()\"} 8{} 4{\"n\":\"3\"} 5{\"return\":\"1.5\"}"
                           " 8{\"h\":\"1.5\"} 9{\"return\":\"1.5\"}");
}

TEST(each_round_shows_its_variables_even_in_a_comprehension_of_an_imported_helper)
{
    write_scratch_file("sums.py", "def signs(pairs):\n    return [a < b for a, b in pairs]\n");
    const char *text = trace_of("imports.py", "out_of_bounds",
                                "import sums\n"
                                "def out_of_bounds(x, y):\n"
                                "    for n in (7, 7):\n"
                                "        pass\n"
                                "    return sums.signs([(1, 2), (1, 0)])\n");
    assert_contains(text, "In sums.py:");
    assert_contains(text, "1 < 2  True");
    assert_contains(text, "-> a = 1, b = 2\n");
    assert_contains(text, "-> a = 1, b = 0\n");
    const char *second = strstr(strstr(text, "n = 7") + 1, "n = 7");
    assert_non_null(second);
    assert_null(strstr(second + 1, "n = 7"));
}

TEST(decorators_handlers_and_counters_are_shown_as_they_were_written)
{
    const char *steps = steps_of("forms.py", "out_of_bounds",
                                 "import functools\n"
                                 "calls = 0\n"
                                 "@functools.lru_cache(None)\n"
                                 "def counted(n):\n"
                                 "    global calls\n"
                                 "    calls += 1\n"
                                 "    return (n,), set()\n"
                                 "def out_of_bounds(x, y):\n"
                                 "    try:\n"
                                 "        1 / 0\n"
                                 "    except ZeroDivisionError:\n"
                                 "        return counted(2)\n");
    assert_contains(steps, "division by zero\"} 11{} 12{} 4{\"calls\":\"0\",\"n\":\"2\"}"
                           " 6{\"calls\":\"1\"} 7{\"return\":\"((2,), set())\"}");
}

TEST(a_failure_is_not_buried_under_right_functions_or_its_own_line)
{
    const char *path = write_scratch_file("two.py", "def out_of_bounds(x, y):\n"
                                                    "    return min(x, y) < 0 or max(x, y) > 1\n"
                                                    "def move_tank(x, y, units, direction):\n"
                                                    "    return [n for n in (x, y)]\n");
    const char *text = RUN("", "check", path, "--trace").out;
    assert_null(strstr(text, "Step by step, out_of_bounds"));
    assert_contains(text, "-> n = ");
    assert_null(strstr(strstr(text, "[n for n") + 1, "[n for n"));
    assert_contains(RUN("", "check", path, "--trace", "--only", "out_of_bounds").out,
                    "Step by step, out_of_bounds");
    assert_contains(RUN("", "check", path, "--trace", "--json").out, "min(x, y) < 0");
}

TEST(a_shot_that_ends_on_a_tank_shows_where)
{
    tr_real_point path[] = {{0.45, 0.25}, {0.45, 0.59}, {0.45, 0.69}};
    const tr_call call = {TR_EX_SHOOT, .player = 1,
                          .tanks = {{0.4, 0.2, 0.1, 0.05}, {0.35, 0.6, 0.2, 0.1}}};
    tr_case_picture picture;
    tr_text text = {0};
    tr_draw_case(&picture, &call, &(tr_answer){.points = path, .point_count = 2},
                 &(tr_answer){.points = path, .point_count = 3});
    tr_write_case_picture(&text, &picture, "");
    assert_contains(tr_text_string(&text), "22x22");
    tr_text_free(&text);
}

TEST(a_long_loop_keeps_its_first_and_last_rounds)
{
    const char *text = trace_of("long.py", "out_of_bounds",
                                "def out_of_bounds(x, y):\n"
                                "    for i in range(1000):\n"
                                "        n = i + 1\n"
                                "    return 1 / (n - 1000)\n");
    assert_contains(text, "-> n = 1\n");
    assert_contains(text, "992 rounds of the loop are left out");
    assert_contains(text, "-> n = 1000\n");
    assert_contains(text, "-> raise ZeroDivisionError");
    assert_null(strstr(text, "n = 500"));
}

TEST(an_endless_loop_shows_the_steps_that_led_there)
{
    const char *text =
        trace_of("endless.py", "out_of_bounds",
                 "def out_of_bounds(x, y):\n    t = 0\n    while t < 1:\n        t *= 2\n");
    assert_contains(text, "0 < 1  True");
    assert_contains(text, "still running here");
}

TEST(an_endless_recursion_keeps_its_first_and_last_calls)
{
    const char *text = trace_of(
        "deep.py", "out_of_bounds",
        "def down(n):\n    return down(n + 1)\ndef out_of_bounds(x, y):\n    return down(1)\n");
    assert_contains(text, "-> n = 2\n");
    assert_contains(text, "steps are left out");
    assert_contains(text, "-> raise RecursionError");
    assert_null(strstr(text, "n = 500"));
}

TEST(a_notebooks_steps_name_their_cells)
{
    const char *text = trace_of(
        "cells.ipynb", "out_of_bounds",
        "{\"cells\":[{\"cell_type\":\"code\",\"source\":\"def one():\\n  return 1\"},"
        "{\"cell_type\":\"code\",\"source\":\"def out_of_bounds(x, y):\\n  return x > one()\"}]}");
    assert_contains(text, "In cell 1:\n       1  | def one():");
    assert_contains(text, "In cell 2:");
}

TEST(tracing_changes_no_mark_and_a_right_function_is_traced_on_a_collision)
{
    const char *path = STUDENTS "right_geometry.py";
    const program_run run = RUN("", "check", path, "--trace", "--json");
    const tr_json file = tr_read_json(tr_slice_of(run.out));
    assert_int_equal(run.status, 0);
    tr_json steps = mark_in(file, "boxes_overlap", "trace");
    tr_json last = {0};
    for (tr_json step; (step = tr_json_take(&steps)).kind == TR_JSON_OBJECT;) {
        last = step;
    }
    assert_string_equal(string_of(tr_json_member(tr_json_member(last, "values"), "return")),
                        "True");
    assert_int_equal(mark_in(check_json(path), "boxes_overlap", "trace").kind, TR_JSON_ABSENT);
    assert_int_equal(RUN("", "check", path, "--trace", "--csv").status, 2);
}

TEST(c_is_traced_by_lines_and_values_up_to_a_crash)
{
    const char *steps = steps_of("crash.c", "point_in_box",
                                 C_TYPES "static double half(double n)\n{\n    return n / 2;\n}\n"
                                         "bool point_in_box(double x, double y, box b)\n{\n"
                                         "    double h = half(0.2) +\n        1;\n"
                                         "    int *none = 0;\n"
                                         "    return *none + h;\n}\n");
    assert_contains(steps, " 10{} 4{\"n\":\"0.2\"} 6{\"return\":\"0.1\"} 10{\"h\":\"1.1\"}"
                           " 12{\"none\":\"NULL\"} 13{\"raise\":\"SIGSEGV\"}");
}

TEST(an_endless_loop_in_c_is_stopped)
{
    const char *text =
        trace_of("endless.c", "point_in_box",
                 C_TYPES "bool point_in_box(double x, double y, box b)\n{\n"
                         "    for (int i = 0; i >= 0; i = 1) {\n        x = 7;\n    }\n"
                         "    return x;\n}\n");
    assert_contains(text, "-> x = 7");
    assert_contains(text, "still running here");
}

TEST(beginners_errors_get_plain_words)
{
    static const char *const slips[][3] = {
        {"a.py", "def point_in_box(x, y, b):\n    return true\n", "with a capital"},
        {"b.py", "def ray_box(x, y, dx, dy, b):\n    return none\n", "with a capital"},
        {"c.py", "def point_in_box(x, y, b):\n    return x < 1 && y < 1\n", "and, or, not"},
        {"d.py", "def point_in_box(x, y, b):\n    raise NotImplementedError\n    return x < 1\n",
         "the starter's"},
        {"e.c", C_TYPES "bool point_in_box(double x, double y, box b) { return min(x, y) < 1; }\n",
         "fmin and fmax"},
        {"f.c",
         C_TYPES "void abort(void);\nbool point_in_box(double x, double y, box b) "
                 "{\nabort();\nreturn x < 1; }\n",
         "the starter's"},
        {"g.py", "def pointInBox(x, y, b):\n    return x < 1\n", "meant to be point_in_box"},
        {"h.c", C_TYPES "bool box_overlap(box a, box b) { return a.x0 < b.x0; }\n",
         "meant to be boxes_overlap"},
        {"i.py", "def validate_coord(x, y, a, b):\n    return out_of_bonds(x, y)\n",
         "Did you mean out_of_bounds?"},
    };
    for (int i = 0; i < TR_COUNT_OF(slips); i++) {
        assert_contains(RUN("", "check", write_scratch_file(slips[i][0], slips[i][1])).out,
                        slips[i][2]);
    }
}

TEST(a_long_call_shows_what_matters_and_is_kept_whole_for_pasting)
{
    const char *text =
        RUN("", "check",
            write_scratch_file("brief.py",
                               "def validate_mov(x, y, p, tanks, xs, ys):\n    return True\n"),
            "--only", "validate_mov")
            .out;
    const char *whole = strstr(text, "to paste:");
    assert_non_null(whole);
    assert_true(strstr(text, "{width ") < whole && strstr(text, "canon_width") > whole);
}

TEST(a_fault_too_fine_for_the_picture_gets_a_close_up)
{
    for (int power = -3; power <= 5; power++) {
        const double size = pow(10, power);
        const tr_call call = {TR_EX_POINT_IN_BOX,
                              .numbers = {1.999 * size, size / 2, 0, 0, 2 * size, size}};
        tr_case_picture picture;
        tr_text text = {0};
        tr_draw_case(&picture, &call, &(tr_answer){0}, &(tr_answer){0});
        tr_write_case_picture(&text, &picture, "");
        assert_contains(tr_text_string(&text), "+-------");
        assert_contains(tr_text_string(&text), "#@###|");
        tr_text_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            chains_and_short_circuits_are_evaluated_once_and_only_as_far_as_python_would),
        cmocka_unit_test(helpers_are_followed_and_their_own_printing_is_never_run),
        cmocka_unit_test(
            each_round_shows_its_variables_even_in_a_comprehension_of_an_imported_helper),
        cmocka_unit_test(decorators_handlers_and_counters_are_shown_as_they_were_written),
        cmocka_unit_test(a_failure_is_not_buried_under_right_functions_or_its_own_line),
        cmocka_unit_test(a_shot_that_ends_on_a_tank_shows_where),
        cmocka_unit_test(a_long_loop_keeps_its_first_and_last_rounds),
        cmocka_unit_test(an_endless_loop_shows_the_steps_that_led_there),
        cmocka_unit_test(an_endless_recursion_keeps_its_first_and_last_calls),
        cmocka_unit_test(a_notebooks_steps_name_their_cells),
        cmocka_unit_test(tracing_changes_no_mark_and_a_right_function_is_traced_on_a_collision),
        cmocka_unit_test(c_is_traced_by_lines_and_values_up_to_a_crash),
        cmocka_unit_test(an_endless_loop_in_c_is_stopped),
        cmocka_unit_test(a_long_call_shows_what_matters_and_is_kept_whole_for_pasting),
        cmocka_unit_test(a_fault_too_fine_for_the_picture_gets_a_close_up),
        cmocka_unit_test(beginners_errors_get_plain_words),
    };
    return cmocka_run_group_tests(tests, begin, NULL);
}
