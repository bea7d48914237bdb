/*
 * The steps of one call of a student's function. A tracer (src/system/runner/drivers) is a driver
 * that says these lines too, before its answer to a call:
 *
 *   {"listing":["def f(x):",...],"first":3}   a function's lines, before the first step in it
 *   {"step":0,"function":"f","line":4,"last":4,"cell":0,"depth":0,"indent":4,"source":"...",
 *    "values":[["x","0.2",true],...],"tests":[{"code":"x < a","text":"0.2 < 1","holds":true},...],
 *    "file":"","skipped":0,"rounds":0}        "step" counts the listings from 0
 *   {"stopped":true}                          if the call was not followed to its end
 *
 * A value is a name, its text after the line, and whether the line set it. "return", "yield" and
 * "raise" stand among the names. A call's first step is its heading, which sets the parameters.
 */
#ifndef TR_TEACHING_CHECK_CODE_TRACE_H
#define TR_TEACHING_CHECK_CODE_TRACE_H

#include "base/json.h"
#include "teaching/check/call.h"

typedef struct {
    tr_text *items;
    int32_t count, capacity;
} tr_tracer_lines;

/* Start from {0}; end with tr_code_trace_free. */
typedef struct {
    tr_call call;
    tr_code_language language;
    tr_tracer_lines steps, listings;
    bool was_stopped;
    tr_error problem; /* why there are no steps; else its message is empty */
} tr_code_trace;

/* Takes in any line at all. False if it is not one of the three above. */
bool tr_hear_step(tr_code_trace *trace, tr_slice line);
void tr_code_trace_free(tr_code_trace *trace);

/* Its texts are printable, and its JSON is borrowed from the trace. */
typedef struct {
    char function[64], source[400];
    char file[64];                 /* a module that the traced file imports; usually empty */
    int32_t line, last_line, cell; /* from 1; the cell is 0 outside a notebook */
    int32_t depth;                 /* of helpers' calls */
    int32_t indent;                /* of its source, beyond its function's heading */
    int32_t steps_skipped;         /* just before it */
    int32_t rounds_skipped;        /* of a loop, if that is what those steps were */
    tr_json values, tests;
    tr_json listing; /* its function's lines, from `first_listed` on */
    int32_t first_listed;
} tr_code_step;

tr_code_step tr_code_step_at(const tr_code_trace *trace, int32_t index);

typedef struct {
    char name[64], text[256];
    bool is_set;     /* by this step */
    bool is_outcome; /* it is no variable, but what the line returned, yielded or raised */
} tr_step_value;

typedef struct {
    char code[128]; /* as the student wrote it; or empty */
    char text[256]; /* with its numbers */
    bool holds;
} tr_step_test;

/* Each takes the next item off a step's list. False when none is left. */
bool tr_take_step_value(tr_json *values, tr_step_value *value);
bool tr_take_step_test(tr_json *tests, tr_step_test *test);
bool tr_take_listed_line(tr_json *listing, char *line, size_t size);

/* "x = 2", or "return 2". */
void tr_write_step_value(tr_text *text, const tr_step_value *value);

/* A sentence for what is left out before a step, or after the last. Nothing if nothing is. */
void tr_write_skipped_steps(tr_text *text, const tr_code_step *step);
void tr_write_trace_ending(tr_text *text, const tr_code_trace *trace);

/* Every step, in whole lines that begin with `margin`. */
void tr_write_code_trace(tr_text *text, const tr_code_trace *trace, const char *margin);

/* The members `trace`, `traced_call` and `trace_note` of the open object. */
void tr_write_code_trace_json(tr_text *json, const tr_code_trace *trace);

#endif
