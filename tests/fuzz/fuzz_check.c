/* Any bytes as a student's C file, and as what a driver says. All that comes of them is text. */
#include "checks.h"

#include "base/json.h"
#include "teaching/check/c_program.h"
#include "teaching/check/cases.h"
#include "teaching/check/grade_report.h"

static void read_as_c(tr_slice source)
{
    tr_contents contents;
    tr_text program = {0};
    tr_read_c_contents(&contents, source);
    tr_blame_c_error(&contents, source, tr_slice_of(TR_C_STUDENT_FILE), 16, source);
    tr_note_c_warning(&contents, source, tr_find_c_use(&contents, source, tr_slice_of("x")),
                      source);
    tr_write_c_program(&program, source, &contents, source.length % 2 == 0);
    REQUIRE(program.length > 0);
    tr_text_free(&program);
}

static void grade_from(tr_slice lines, tr_exercise_id id)
{
    tr_conversation talk = {0};
    tr_code_trace trace = {.call = tr_plain_case(id)};
    tr_calls cases = {0};
    tr_text text = {0};
    for (int i = 0; i < 4; i++) {
        tr_calls_add(&cases, tr_plain_case(id));
    }
    REQUIRE(tr_begin_run(&talk, cases.items, 4, 0, &text));
    while (lines.length > 0) {
        const tr_slice line = tr_take_until(&lines, '\n');
        if (!tr_hear_step(&trace, line)) {
            tr_hear(&talk, line, &text);
        }
    }
    tr_cut_run_short(&talk, &(tr_trouble){0});

    tr_grading grading;
    tr_begin_grading(&grading, &talk.contents, (tr_check_scope){.only = &tr_exercises[id]});
    tr_grade_run(&grading, &talk);
    grading.grades.of[id].trace = &trace;
    tr_text_clear(&text);
    tr_write_grades(&text, "file", &grading.grades, false);
    require_printable(tr_text_slice(&text));
    tr_text_clear(&text);
    tr_write_grades_json(&text, "file", NULL, &grading.grades);
    REQUIRE_WITH(tr_read_json(tr_text_slice(&text)).kind == TR_JSON_OBJECT, tr_text_string(&text));
    tr_text_free(&text);
    tr_end_run(&talk);
    tr_code_trace_free(&trace);
    tr_calls_free(&cases);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    read_as_c(input_of(bytes, size));
    grade_from(input_of(bytes, size), (tr_exercise_id)(size % TR_EXERCISE_COUNT));
    return 0;
}
