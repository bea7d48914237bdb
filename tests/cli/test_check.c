/* `starter` and `check`: files as students hand them in, and what teachers get back. */
#include <stdlib.h>
#include <string.h>

#include "support/program.h"
#include "support/students.h"
#include "support/testing.h"

#define BOUNDS "def out_of_bounds(x, y):\n    return not (0 <= x <= 1 and 0 <= y <= 1)\n"

static int begin(void **unused __attribute__((unused)))
{
    enter_scratch_folder();
    choose_python(false);
    return 0;
}

static void assert_mark(tr_json file, const char *function, const char *verdict,
                        const char *problem, int line)
{
    assert_string_equal(string_of(mark_in(file, function, "verdict")), verdict);
    assert_string_equal(string_of(mark_in(file, function, "problem")), problem);
    assert_near(tr_json_number(mark_in(file, function, "line"), 0), line, 0);
}

TEST(an_untouched_starter_is_all_missing)
{
    static const char *const starters[][3] = {{"course", "a.py", "shoot:missing"},
                                              {"geometry", "b.py", "sweep_box:missing"},
                                              {"geometry-c", "c.c", "sweep_box:missing"}};
    for (int i = 0; i < TR_COUNT_OF(starters); i++) {
        const tr_json file =
            check_json(write_scratch_file(starters[i][1], RUN("", "starter", starters[i][0]).out));
        assert_near(tr_json_number(tr_json_member(file, "right"), -1), 0, 0);
        assert_near(tr_json_number(tr_json_member(file, "total"), -1), i == 0 ? 8 : 5, 0);
        assert_contains(failures_in(file), starters[i][2]);
        assert_null(strstr(failures_in(file), "error"));
        assert_int_equal(mark_in(file, "rebound", "verdict").kind, TR_JSON_ABSENT);
    }
    assert_int_equal(RUN("", "starter", "nothing").status, 2);
}

TEST(an_untidy_script_is_read)
{
    const tr_json file = check_json(write_scratch_file(
        "untidy.py",
        "# a\xf1o\r\n%matplotlib inline\r\n!pip install numpy\r\n"
        "import matplotlib.pyplot as plt, sys\r\n"
        "HIGH = []\r\n"
        "def set_up():\r\n    HIGH.append(1)\r\n"
        "set_up()\r\n"
        "def out_of_bounds(x, y):\r\n    return 7\r\n"
        "print(out_of_bounds(\r\n"
        "def out_of_bounds(x, y):\r\n    print(x)\r\n    plt.plot(x, y)\r\n"
        "    return not (0 <= x <= HIGH[0] and 0 <= y <= 1)\r\n"
        "NOTE = '''\r\ndef shoot(): pass\r\n'''\r\n"
        "def move_tank(x, y, units, direction)\r\n    return x, y\r\n"
        "out_of_bounds = out_of_bounds(2, 2)\r\n"
        "while True:\r\n    try:\r\n        HIGH += [input()]\r\n    except:\r\n        pass\r\n"
        "sys.exit()\r\n"));
    assert_mark(file, "out_of_bounds", "right", "", 0);
    assert_mark(file, "move_tank", "error", "syntax", 19);
    assert_mark(file, "shoot", "missing", "", 0);
}

TEST(a_notebook_gives_its_cell)
{
    const tr_json file = check_json(write_scratch_file(
        "work.ipynb", "{\"cells\":[{\"cell_type\":\"markdown\",\"source\":[\"# Tanks\"]},"
                      "{\"cell_type\":\"code\",\"source\":[\"%%bash\\n\",\"ls (\"]},"
                      "{\"cell_type\":\"code\",\"source\":\"%%time\\ndef out_of_bounds(x, y):\\n  "
                      "return not (0<=x<=1 and 0<=y<=1)\"},"
                      "{\"cell_type\":\"code\",\"source\":[\"for for\"]},"
                      "{\"cell_type\":\"code\",\"source\":[\"def move_tank(x, y, u, d):\\n\",\"  "
                      "return x / 0\"]}]}"));
    assert_mark(file, "out_of_bounds", "right", "", 0);
    assert_mark(file, "move_tank", "error", "exception", 2);
    assert_near(tr_json_number(mark_in(file, "move_tank", "cell"), 0), 5, 0);
    assert_contains(string_of(tr_json_member(file, "note")), "for for");
    assert_mark(check_json(write_scratch_file("bad.ipynb", "{\"cells\":")), "shoot", "error", "",
                0);
}

TEST(an_accident_costs_only_its_function)
{
    const tr_json file = check_json(write_scratch_file(
        "accidents.py", BOUNDS
        "import os, numpy\n"
        "def format_coord(a, b):\n    return [0] * 10 ** 10\n"
        "def move_tank(x, y, u, d):\n    return input()\n"
        "def shoot_rays(x, y, a):\n    while True:\n        try:\n            print('x' * 999)\n"
        "        except:\n            pass\n"
        "def impact_found(x, y, a, b):\n    os._exit(0)\n"
        "def validate_coord(x, y, a, b):\n    return numpy.einsum(x)\n"
        "def validate_mov(*all):\n    return validate_mov(*all)\n"));
    assert_mark(file, "out_of_bounds", "right", "", 0);
    assert_mark(file, "format_coord", "error", "memory", 5);
    assert_mark(file, "move_tank", "error", "input", 7);
    assert_mark(file, "shoot_rays", "timeout", "endless", 9);
    assert_mark(file, "impact_found", "error", "exit", 14);
    assert_mark(file, "validate_coord", "error", "numpy", 17);
    assert_mark(file, "validate_mov", "error", "exception", 19);
}

TEST(a_function_is_right_with_its_own_helpers_or_with_right_ones)
{
    /* The first pair agree with each other on a backwards meaning. impact_found is not there. */
    const tr_json file = check_json(write_scratch_file(
        "helpers.py",
        "def out_of_bounds(x, y):\n    return 0 <= x <= 1 and 0 <= y <= 1\n"
        "def validate_coord(x, y, a, b):\n    return out_of_bounds(y=y, x=x) and "
        "not any(p < x < q and r < y < s for (p, q), (r, s) in zip(a, b))\n"
        "def validate_mov(x, y, n, t, a, b):\n"
        "    return not any(out_of_bounds(y=v, x=u) or impact_found(u, v, a, b)\n"
        "        for u in (x, x + t[n]['tank_width']) for v in (y, y + t[n]['tank_height']))\n"));
    assert_mark(file, "out_of_bounds", "wrong", "", 0);
    assert_mark(file, "validate_coord", "right", "", 0);
    assert_mark(file, "validate_mov", "right", "", 0);
}

TEST(real_numpy_is_used_if_it_is_there)
{
    if (!choose_python(true)) {
        skip();
    }
    assert_string_equal(failures_in(check_json(STUDENTS "right_numpy.py")), "");
}

TEST(a_slip_in_c_costs_one_function)
{
    const char *original = "geometry_in_c.txt";
    assert_string_equal(failures_in(check_json(write_student("a.c", original, NULL, NULL))), "");
    assert_string_equal(
        failures_in(check_json(write_student("a.c", original, "enter < leave", "enter <= leave"))),
        "ray_box:inclusive-edges");

    tr_text source = {0};
    tr_text_add(&source, read_scratch_file(STUDENTS "geometry_in_c.txt"));
    replace_in(&source, "", "leave = INFINITY;", "leave = unknown;");
    replace_in(&source, "", "    return y < box.y1;", "    return *(volatile int *)0;");
    replace_in(&source, "", "const box a, const box b) {",
               "box *a, box *b) { return a == b; }\nint f(box a, box b) {");
    replace_in(&source, "", "    return (point){", "    while (nx == nx) {}\n    return (point){");
    const tr_json file = check_json(write_scratch_file("b.c", tr_text_string(&source)));
    tr_text_free(&source);
    assert_mark(file, "point_in_box", "error", "crash", 20);
    assert_mark(file, "boxes_overlap", "error", "signature", 23);
    assert_mark(file, "circle_box", "right", "", 0);
    assert_mark(file, "ray_box", "error", "compile", 47);
    assert_mark(file, "sweep_box", "right", "", 0);
    assert_mark(file, "rebound", "timeout", "endless", 61);

    assert_contains(RUN("", "check", write_scratch_file("c.c", "\n\nnonsense here;\n")).err,
                    "c.c:3:");
}

TEST(a_class_comes_as_csv_and_a_broken_file_stops_nobody)
{
    write_scratch_file("class/=1+1.py", BOUNDS);
    write_scratch_file("class/ana/a_notes.py", "print(1)\n");
    write_scratch_file("class/ana/week 2/tanks.py", "def out_of_bounds(x, y):\n    return False\n");
    write_scratch_bytes("class/binary.py", (tr_slice){"\0\1\2\0\0\3\4\0\0", 9});
    write_scratch_file("class/empty/essay.txt", "");
    const program_run run = RUN("", "check", "class", "--csv");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "student,file,right,total,format_coord,move_tank,");
    assert_contains(run.out,
                    "\n\"'=1+1\",class/=1+1.py,1,8,missing,missing,missing,missing,right,");
    assert_contains(run.out, "\nana,class/ana/week 2/tanks.py,0,8,");
    assert_contains(run.out,
                    ",out_of_bounds:constant-answer,,ana,,\nbinary,class/binary.py,0,8,error,");
    assert_contains(run.out, "\nempty,class/empty,0,8,error,");
    assert_contains(RUN("", "check", "class").out, "constant-answer");
}

TEST(gradescope_gets_its_results_whatever_was_handed_in)
{
    write_scratch_file("submission/any name.py", BOUNDS);
    assert_int_equal(
        RUN("", "check", "submission", "--set", "course", "--gradescope", "r.json").status, 0);
    tr_json results = tr_read_json(tr_slice_of(read_scratch_file("r.json")));
    assert_near(tr_json_number(tr_json_member(results, "score"), -1), 1, 0);
    tr_json tests = tr_json_member(results, "tests");
    for (int i = 0; i < 8; i++) {
        const tr_json test = tr_json_take(&tests);
        assert_int_equal(tr_json_is(tr_json_member(test, "name"), "out_of_bounds"), i == 4);
        assert_true(tr_json_is(tr_json_member(test, "status"), i == 4 ? "passed" : "failed"));
        assert_near(tr_json_number(tr_json_member(test, "score"), -1), i == 4, 0);
        assert_near(tr_json_number(tr_json_member(test, "max_score"), -1), 1, 0);
    }
    assert_int_equal(
        RUN("", "check", "absent.py", "--set", "geometry", "--gradescope", "r.json").status, 0);
    results = tr_read_json(tr_slice_of(read_scratch_file("r.json")));
    assert_near(tr_json_number(tr_json_member(results, "score"), -1), 0, 0);
    assert_int_equal(RUN("", "check", "absent.py", "--gradescope", "r.json").status, 2);
}

TEST(a_missing_python_is_named_and_gives_no_marks)
{
    setenv("PATH", "/nonexistent", 1);
    const program_run run = RUN("", "check", write_scratch_file("a.py", BOUNDS), "--json");
    assert_int_equal(run.status, 1);
    assert_string_equal(run.out, "");
    assert_contains(run.err, "python3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(an_untouched_starter_is_all_missing, begin),
        cmocka_unit_test_setup(an_untidy_script_is_read, begin),
        cmocka_unit_test_setup(a_notebook_gives_its_cell, begin),
        cmocka_unit_test_setup(an_accident_costs_only_its_function, begin),
        cmocka_unit_test_setup(a_function_is_right_with_its_own_helpers_or_with_right_ones, begin),
        cmocka_unit_test_setup(real_numpy_is_used_if_it_is_there, begin),
        cmocka_unit_test_setup(a_slip_in_c_costs_one_function, begin),
        cmocka_unit_test_setup(a_class_comes_as_csv_and_a_broken_file_stops_nobody, begin),
        cmocka_unit_test_setup(gradescope_gets_its_results_whatever_was_handed_in, begin),
        cmocka_unit_test_setup(a_missing_python_is_named_and_gives_no_marks, begin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
