/* Grades as JSON. */
#include "teaching/check/grade_report.h"

#include "base/json_writer.h"

enum {
    OUTPUT_WIDTH = 79
};

/* An empty string is written as null. */
static void add_member(tr_text *text, const char *key, const char *value)
{
    tr_json_put_string(text, key, value[0] != '\0' ? value : NULL);
}

static void add_and_free(tr_text *text, const char *key, tr_text *value)
{
    add_member(text, key, tr_text_string(value));
    tr_text_free(value);
}

/* A count of 0 is written as null. */
static void add_count(tr_text *text, const char *key, int value)
{
    if (value > 0) {
        tr_json_put_int(text, key, value);
    } else {
        tr_json_put_null(text, key);
    }
}

static void add_faults(tr_text *text, const char *key, unsigned bits)
{
    static const char *const codes[TR_FAULT_COUNT] = {"", "corners", "sums", "jumps", "roof"};
    tr_json_begin_array(text, key);
    for (unsigned fault = 0; fault < TR_FAULT_COUNT; fault++) {
        if ((bits >> fault & 1U) != 0) {
            tr_json_put_string(text, NULL, codes[fault]);
        }
    }
    tr_json_end_array(text);
}

static void add_function(tr_text *text, const tr_grade *grade)
{
    const bool has_trouble = grade->trouble.kind != TR_NO_TROUBLE;
    tr_text words = {0};
    tr_json_begin_object(text, tr_exercises[grade->id].name);
    tr_json_put_string(text, "verdict", tr_verdict_codes[grade->verdict]);
    if (grade->has_call) {
        tr_write_call(&words, &grade->call, grade->language);
    }
    add_and_free(text, "call", &words);
    add_member(text, "expected", grade->expected);
    if (has_trouble) {
        tr_write_trouble(&words, &grade->trouble);
    }
    tr_text_add(&words, grade->got);
    add_and_free(text, "got", &words);
    add_member(text, "mistake", grade->mistake != NULL ? grade->mistake->code : "");
    tr_write_advice(&words, grade);
    add_and_free(text, "advice", &words);
    add_count(text, "lesson", tr_lesson_for(grade));
    add_member(text, "problem", tr_trouble_codes[grade->trouble.kind]);
    add_count(text, "line", has_trouble ? grade->trouble.line : 0);
    add_count(text, "cell", has_trouble ? grade->trouble.cell : 0);
    add_faults(text, "faults", grade->faults_kept);
    add_faults(text, "cured", grade->faults_cured);
    tr_json_put_bool(text, "extra", tr_exercises[grade->id].is_extra);
    if (grade->trace != NULL) {
        tr_write_code_trace_json(text, grade->trace);
    }
    tr_json_end_object(text);
}

void tr_write_grades_json(tr_text *text, const char *file, const tr_student *student,
                          const tr_grades *grades)
{
    tr_json_begin_object(text, NULL);
    tr_json_put_string(text, "file", file);
    if (student != NULL) {
        add_member(text, "student", student->student);
        add_member(text, "name", student->name);
        add_member(text, "id", student->id);
        tr_json_put_bool(text, "late", student->is_late);
    }
    tr_json_put_string(text, "set", tr_set_names[grades->set]);
    tr_json_put_int(text, "right", tr_grades_right(grades));
    tr_json_put_int(text, "total", tr_grades_total(grades));
    tr_text notes = {0};
    if (student != NULL && student->note[0] != '\0') {
        tr_text_printf(&notes, "%s\n", student->note);
    }
    tr_describe_file(&notes, grades, INT32_MAX);
    tr_text_shorten(&notes, notes.length > 0 ? notes.length - 1 : 0);
    add_and_free(text, "note", &notes);
    tr_json_begin_object(text, "functions");
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        if (tr_is_reported(grades, id)) {
            add_function(text, &grades->of[id]);
        }
    }
    tr_json_end_object(text);
    tr_json_end_object(text);
    tr_text_add(text, "\n");
}

static void add_output(tr_text *text, tr_text *words)
{
    tr_json_put_string(text, "output_format", "text");
    tr_json_put_slice(text, "output", tr_text_slice(words));
    tr_text_free(words);
}

void tr_write_gradescope(tr_text *text, const tr_grades *grades)
{
    tr_text words = {0};
    tr_json_begin_object(text, NULL);
    tr_json_put_int(text, "score", tr_grades_right(grades));
    tr_describe_file(&words, grades, OUTPUT_WIDTH);
    add_output(text, &words);
    tr_json_begin_array(text, "tests");
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        const tr_grade *grade = &grades->of[id];
        if (tr_is_reported(grades, id)) {
            const bool counts = (grades->counted & TR_EXERCISE_BIT(id)) != 0;
            const bool passed = grade->verdict == TR_GRADE_RIGHT;
            tr_json_begin_object(text, NULL);
            tr_json_put_string(text, "name", tr_exercises[id].name);
            tr_json_put_int(text, "score", counts && passed ? 1 : 0);
            tr_json_put_int(text, "max_score", counts ? 1 : 0);
            tr_json_put_string(text, "status", passed ? "passed" : "failed");
            tr_text_printf(&words, "%s\n", tr_verdict_label(grade->verdict));
            tr_describe_grade(&words, grade, "", OUTPUT_WIDTH);
            add_output(text, &words);
            tr_json_end_object(text);
        }
    }
    tr_json_end_array(text);
    tr_json_end_object(text);
    tr_text_add(text, "\n");
}
