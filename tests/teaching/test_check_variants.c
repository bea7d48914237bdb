/* No variant that variants.py proves wrong passes. CASES_SEED=N tries the cases of `--seed N`. */
#include <stdio.h>
#include <stdlib.h>

#include "core/collision/box.h"
#include "support/program.h"
#include "support/students.h"
#include "support/testing.h"
#include "system/os/child.h"
#include "system/os/wait.h"
#include "system/runner/submission.h"
#include "teaching/check/cases.h"
#include "teaching/check/models.h"

#define ORIGINALS "right, right_plain, right_geometry, right_comprehensions"

/*
 * Python is slow to start, so one submission serves for all. Each run has a fresh process, which
 * takes its functions from variant.py as that file then stands.
 */
static const char *write_submission(void)
{
    tr_text text = {0};
    setenv("PYTHONPATH", STUDENTS, 1);
    tr_text_add(&text, "import functools, " ORIGINALS "\n"
                       "@functools.lru_cache\n"
                       "def variant(loaded_once=(" ORIGINALS ")):\n"
                       "    return __import__('variant')\n");
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        tr_text_printf(&text, "def %s(*given): return variant().%s(*given)\n",
                       tr_exercises[id].name, tr_exercises[id].name);
    }
    write_scratch_file("submission.py", tr_text_string(&text));
    tr_text_free(&text);
    return "submission.py";
}

/* In ever longer runs, since most variants fail early. */
static bool passes(submission *code, const tr_calls *cases)
{
    for (int first = 0, count = 8; first < cases->count; first += count, count *= 4) {
        run_submission(code, cases->items + first, tr_min(count, cases->count - first), 0);
        assert_int_equal(wait_for_submission(code), SUBMISSION_IDLE);
        const tr_conversation *talk = submission_talk(code);
        for (int i = 0; i < talk->answer_count; i++) {
            if (!tr_is_right(&talk->calls[i], &talk->answers[i])) {
                return false;
            }
        }
    }
    return true;
}

/* A line for each: "right" or "wrong", and its function's name. */
static void make_variants(tr_text *lines)
{
    const char *script = TR_SOURCE_DIR "/tests/teaching/variants.py";
    const char *const command[] = {"python3", "-B", script, "1", enter_scratch_folder(), NULL};
    choose_python(false);
    tr_error error;
    child *maker = start_child(&(child_plan){.arguments = command}, &error);
    assert_non_null(maker);
    for (bool runs = true; runs; runs = runs && wait_until(NO_DEADLINE) != WAIT_STOPPED) {
        runs = poll_child(maker) == CHILD_RUNNING;
        for (tr_slice line; take_child_line(maker, CHILD_OUT, &line) ||
                            take_child_line(maker, CHILD_ERR, &line);) {
            tr_text_printf(lines, "%.*s\n", (int)line.length, line.start);
        }
    }
    if (child_code(maker) != 0) {
        fail_msg("%s", tr_text_string(lines));
    }
    stop_child(maker);
}

TEST(no_variant_that_is_proved_wrong_passes)
{
    const char *seed = getenv("CASES_SEED");
    tr_text lines = {0};
    make_variants(&lines);
    submission *code = open_submission(write_submission());
    assert_int_equal(wait_for_submission(code), SUBMISSION_IDLE);
    tr_calls cases[TR_EXERCISE_COUNT] = {{0}};
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        tr_add_cases(&cases[id], (tr_exercise_id)id, seed != NULL ? strtoul(seed, NULL, 10) : 0);
    }

    int count = 0;
    int misjudged = 0;
    for (tr_slice rest = tr_text_slice(&lines); rest.length > 0; count++) {
        const bool is_right = tr_is_word(tr_take_until(&rest, ' '), "right");
        const int id = tr_find_exercise(tr_take_until(&rest, '\n'));
        char path[32];
        snprintf(path, sizeof path, "%d.py", count);
        assert_true(id >= 0 && rename(path, "variant.py") == 0);
        if (passes(code, &cases[id]) != is_right) {
            print_error("This is misjudged:\n%s\n", read_scratch_file("variant.py"));
            misjudged++;
        }
    }
    assert_true(count > 1000);
    assert_int_equal(misjudged, 0);
    close_submission(code);
    tr_text_free(&lines);
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        tr_calls_free(&cases[id]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_variant_that_is_proved_wrong_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
