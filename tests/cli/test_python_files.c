/* `check` reads Python as Jupyter and python3 would run it, with numpy or without. */
#include <string.h>

#include "base/text.h"
#include "support/program.h"
#include "support/students.h"
#include "support/testing.h"

#define HEAD "def point_in_box(x, y, b):"
#define BODY " return b[0] + E < x < b[2] and b[1] < y < b[3]"
#define CELL(source) "{\"cell_type\":\"code\",\"source\":\"" source "\"}"
#define NOTEBOOK(cells) "{\"cells\":[" cells "]}"

static int begin(void **unused __attribute__((unused)))
{
    enter_scratch_folder();
    choose_python(false);
    return 0;
}

static const char *said_of(const char *script, const char *key)
{
    return string_of(mark_in(check_json(write_scratch_file("a.py", script)), "point_in_box", key));
}

TEST(a_notebook_is_read_as_jupyter_runs_it)
{
    static const char *const notebooks[] = {
        NOTEBOOK(CELL("%time E = 0") "," CELL(HEAD BODY)),
        NOTEBOOK(CELL("%run -i my-own.py") "," CELL(HEAD BODY)),
        NOTEBOOK(CELL("%pylab inline\\nE = sin(0)") "," CELL(HEAD " plot(x);" BODY)),
        NOTEBOOK(CELL(">>> E = 0\\n>>> " HEAD "\\n...  " BODY)),
        "{\"worksheets\":[{\"cells\":[{\"cell_type\":\"code\",\"input\":[\"E = 0\\n" HEAD BODY
        "\"]}]}]}",
    };
    write_scratch_file("my-own.py", "%run my-own\nE = 0\ninput()\n");
    for (int i = 0; i < TR_COUNT_OF(notebooks); i++) {
        const tr_json file = check_json(write_scratch_file("a.ipynb", notebooks[i]));
        assert_string_equal(string_of(mark_in(file, "point_in_box", "verdict")), "right");
        assert_string_equal(string_of(tr_json_member(file, "note")), "");
    }
}

TEST(what_is_left_out_or_replaced_is_reported)
{
    const tr_json file = check_json(write_scratch_file(
        "a.ipynb",
        NOTEBOOK(CELL(HEAD BODY) "," CELL("%%bash\\nls") "," CELL(
            HEAD " pass") ","
                          "{\"cell_type\":\"raw\",\"source\":\"\\ndef ray_box(): pass\"},"
                          "{\"cell_type\":\"markdown\",\"source\":\"" HEAD
                          "\"}," CELL("\\nif x:\\ny"))));
    const char *note = string_of(tr_json_member(file, "note"));
    assert_contains(note, "Cell 1, line 1: A later definition replaces");
    assert_contains(note, "Cell 2, line 1: This cell is not run");
    assert_contains(note, "Cell 4, line 2: This cell is not run");
    assert_null(strstr(note, "Cell 5"));
    assert_contains(note, "Cell 6, line 2: Python cannot read");
    assert_contains(note, " (Python 3.");
}

TEST(output_is_a_real_stream)
{
    assert_string_equal(said_of("import sys\nE = 0\n" HEAD "\n out = sys.stdout\n"
                                " out.buffer.write(b'a'); out.reconfigure(encoding='utf-8')\n"
                                " print(out.fileno(), out.encoding.lower(), flush=True)\n" BODY,
                                "verdict"),
                        "right");
    assert_string_equal(said_of("import sys\n" HEAD " sys.stdout.write(x)", "problem"),
                        "exception");
}

/* Were the cost to grow with the square of the length, these would pass the limits. */
TEST(a_long_file_is_marked)
{
    static const char *const lines[] = {"it is not not\n", "x = [1,\n"};
    for (int kind = 0; kind <= TR_COUNT_OF(lines); kind++) {
        tr_text script = {0};
        for (int i = 0; i < 12000; i++) {
            if (kind < TR_COUNT_OF(lines)) {
                tr_text_add(&script, lines[kind]);
            } else {
                tr_text_printf(&script, "v%d = %s%d\n", i + 1, i > 0 ? "v" : "", i);
            }
        }
        tr_text_printf(&script, "E = %s\n" HEAD BODY, kind < TR_COUNT_OF(lines) ? "0" : "v12000");
        assert_string_equal(said_of(tr_text_string(&script), "verdict"), "right");
        tr_text_free(&script);
    }
}

#define WITH_NUMPY(lines) "from numpy import *\n" HEAD "\n " lines "\n" BODY

TEST(the_stand_in_for_numpy_neither_passes_nor_fails_what_numpy_would_not)
{
    static const char *const doubtful[] = {
        WITH_NUMPY("p = q = zeros(1); p += 1; E = q[0]"),
        WITH_NUMPY("p = array([0]); p += 0.5; E = p[0] - 0.5"),
        WITH_NUMPY("p = zeros(2); p[:1][0] = 1; E = p[0]"),
        WITH_NUMPY("p = zeros(1); asarray(p)[0] = 1; E = p[0]"),
        WITH_NUMPY("E = any(v for v in [0])"),
        WITH_NUMPY("E = max(-1, 0)"),
        WITH_NUMPY("E = minimum(zeros(1), nan)[0]"),
        WITH_NUMPY("E = 1 / (1 / sin(0))"),
        WITH_NUMPY("E = ones(1)[0]"),
    };
    for (int i = 0; i < TR_COUNT_OF(doubtful); i++) {
        assert_string_equal(said_of(doubtful[i], "problem"), "numpy");
    }
    assert_contains(said_of(doubtful[0], "got"), "pip install numpy");
    assert_string_equal(said_of(WITH_NUMPY("p = q = ones(1); p -= 1; E = q[0]"), "verdict"),
                        "right");
    assert_string_equal(said_of(WITH_NUMPY("E = cos(0)"), "verdict"), "wrong");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_notebook_is_read_as_jupyter_runs_it, begin),
        cmocka_unit_test_setup(what_is_left_out_or_replaced_is_reported, begin),
        cmocka_unit_test_setup(output_is_a_real_stream, begin),
        cmocka_unit_test_setup(a_long_file_is_marked, begin),
        cmocka_unit_test_setup(the_stand_in_for_numpy_neither_passes_nor_fails_what_numpy_would_not,
                               begin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
