/* Putting one call to a submission that has a tracer for its driver. */
#include "system/runner/tracing.h"

#include "system/os/wait.h"
#include "teaching/check/cases.h"

bool can_trace(const tr_grade *grade)
{
    return grade->has_call || grade->verdict == TR_GRADE_RIGHT;
}

void begin_tracing(tracing *run, const char *path, const tr_grade *grade)
{
    tr_code_trace_free(&run->trace);
    run->trace.call = grade->has_call ? grade->call : tr_plain_case(grade->id);
    run->trace.language = grade->language;
    run->replaced = grade->used_right_helpers;
    run->has_asked = false;
    if (run->code == NULL) {
        run->code = open_traced_submission(path, &run->trace);
    }
}

void end_tracing(tracing *run)
{
    close_submission(run->code);
    tr_code_trace_free(&run->trace);
    *run = (tracing){0};
}

bool poll_tracing(tracing *run)
{
    tr_error *problem = &run->trace.problem;
    if (run->code == NULL) {
        return !TR_OUT_OF_MEMORY(problem);
    }
    submission_state state = poll_submission(run->code);
    if (state == SUBMISSION_IDLE && !run->has_asked) {
        run->has_asked = true;
        run_submission(run->code, &run->trace.call, 1, run->replaced);
        state = poll_submission(run->code);
    }
    if (state > SUBMISSION_IDLE) {
        *problem = *submission_error(run->code);
    } else if (state == SUBMISSION_IDLE && run->trace.steps.count == 0) {
        tr_error_set(problem, 0, _("no line of this file could be followed"));
    }
    return state != SUBMISSION_BUSY;
}

int64_t tracing_deadline(const tracing *run)
{
    return run->code != NULL ? submission_deadline(run->code) : NO_DEADLINE;
}

void trace_all(const char *path, const tr_grades *grades, bool failures_first,
               tr_code_trace traces[TR_EXERCISE_COUNT])
{
    bool only_failures = false;
    for (int id = 0; id < TR_EXERCISE_COUNT && failures_first; id++) {
        only_failures |= tr_is_reported(grades, id) && grades->of[id].has_call;
    }
    tracing run = {0};
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        traces[id] = (tr_code_trace){0};
        const bool is_wanted = only_failures ? grades->of[id].has_call : can_trace(&grades->of[id]);
        if (tr_is_reported(grades, id) && is_wanted && stop_signal() == 0) {
            begin_tracing(&run, path, &grades->of[id]);
            while (!poll_tracing(&run) && wait_until(tracing_deadline(&run)) != WAIT_STOPPED) {
            }
            traces[id] = run.trace;
            run.trace = (tr_code_trace){0};
        }
    }
    end_tracing(&run);
}
