/* Students' C: warnings, missing returns, either standard, any names and any linker. */
#include <stdlib.h>
#include <sys/stat.h>

#include "support/program.h"
#include "support/students.h"
#include "support/testing.h"

/* Three lines, so that each test's own code begins on line 4. */
#define TOP                                                                                        \
    "#include <math.h>\n#include <string.h>\ntypedef struct { double x0, y0, x1, y1; } box;\n"
#define BEGIN "int point_in_box(double x, double y, box b) {\n"
#define INSIDE "b.x0 < x && x < b.x1 && b.y0 < y && y < b.y1"
#define RIGHT BEGIN "return " INSIDE "; }\n"
#define CIRCLE "int circle_box(double x, double y, double r, box b) {\n"

static tr_json check_c(const char *source)
{
    return check_json(write_scratch_file("mine.c", source));
}

static void assert_problem(tr_json file, const char *function, const char *problem, int line)
{
    assert_string_equal(string_of(mark_in(file, function, "problem")), problem);
    assert_near(tr_json_number(mark_in(file, function, "line"), 0), line, 0);
}

static void assert_right(tr_json file)
{
    assert_string_equal(string_of(mark_in(file, "point_in_box", "verdict")), "right");
}

TEST(a_warning_is_shown_with_its_line)
{
    const tr_json file = check_c(TOP BEGIN "if (x = b.x0) return 0;\nreturn " INSIDE "; }\n");
    assert_string_equal(string_of(mark_in(file, "point_in_box", "verdict")), "wrong");
    assert_contains(string_of(tr_json_member(file, "note")), "Line 5: The compiler warns:");
    assert_int_equal(tr_json_member(check_c(TOP RIGHT), "note").kind, TR_JSON_NULL);
    assert_string_equal(
        string_of(mark_in(check_c(TOP BEGIN "return b.x0 < x < b.x1 && b.y0 < y < b.y1; }"),
                          "point_in_box", "verdict")),
        "wrong");
}

TEST(a_function_that_ends_without_returning_fails)
{
    assert_problem(check_c(TOP BEGIN "if (" INSIDE ") return 1;\n}\n"), "point_in_box", "return",
                   6);
    assert_problem(
        check_c(TOP "int in(double a, double v, double b) { if (a < v) return v < b; }\n" BEGIN
                    "return in(b.x0, x, b.x1) && in(b.y0, y, b.y1); }\n"),
        "point_in_box", "return", 4);
    /* The compiler doubts this one too, but it always returns. */
    assert_right(check_c(TOP BEGIN "if (" INSIDE ") return 1;\nif (!(" INSIDE ")) return 0; }\n"));
}

TEST(either_standard_and_any_names_will_do)
{
    assert_right(check_c(TOP "int index; double y1;\n" RIGHT));
    assert_right(check_c(TOP BEGIN "return M_PI > 3 && " INSIDE "; }\n"));
    assert_right(check_c("struct rect { double x0, y0, x1, y1; };\nint fork, alarm;\n"
                         "int open(struct rect b, double x, double y) { return " INSIDE "; }\n"
                         "int point_in_box(double x, double y, const struct rect b) {\n"
                         "return open(b, x, y); }\nint main(void) { return 1; }\n"));

    /* A slip elsewhere does not turn either dialect against a function. */
    const tr_json file =
        check_c(TOP BEGIN "int unix = " INSIDE "; return unix; }\n" CIRCLE "return z; }\n");
    assert_right(file);
    assert_problem(file, "circle_box", "compile", 7);
    assert_right(check_c(TOP BEGIN "return M_PI > 3 && " INSIDE "; }\n" CIRCLE "return z; }\n"));
}

TEST(a_missing_helper_costs_one_function_under_any_linker)
{
    static const char *const linkers[] = {"bfd", "gold", "lld"};
    const char *folder = enter_scratch_folder();
    tr_text path = {0};
    tr_text text = {0};
    tr_text_add(&path, getenv("PATH"));
    tr_text_printf(&text, "%s:%s", folder, tr_text_string(&path));
    setenv("PATH", tr_text_string(&text), 1);
    for (int i = 0; i < TR_COUNT_OF(linkers); i++) {
        /* Where that linker is not installed, this is the usual one. */
        tr_text_clear(&text);
        tr_text_printf(&text,
                       "#!/bin/sh\nPATH='%s'\ncommand -v ld.%s >/dev/null && use=-fuse-ld=%s\n"
                       "exec cc $use \"$@\"\n",
                       tr_text_string(&path), linkers[i], linkers[i]);
        chmod(write_scratch_file("cc", tr_text_string(&text)), 0700);
        const tr_json file = check_c(TOP "double clamp(double);\nint open;\n" RIGHT CIRCLE
                                         "return clamp(x) < r; }\n");
        assert_right(file);
        assert_problem(file, "circle_box", "compile", 9);
    }
    tr_text_free(&path);
    tr_text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_warning_is_shown_with_its_line),
        cmocka_unit_test(a_function_that_ends_without_returning_fails),
        cmocka_unit_test(either_standard_and_any_names_will_do),
        cmocka_unit_test(a_missing_helper_costs_one_function_under_any_linker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
