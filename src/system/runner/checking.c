/* Runs a submission on the cases that grading asks for, one function at a time. */
#include "system/runner/checking.h"

#include <stdlib.h>

#include "system/os/files.h"
#include "system/os/wait.h"
#include "system/runner/submission.h"

struct file_check {
    submission *code; /* NULL once it is done */
    tr_check_scope scope;
    bool has_begun, is_unsupported;
    tr_grading grading;
    tr_calls cases;
};

file_check *start_check(const char *path, tr_check_scope scope)
{
    file_check *check = calloc(1, sizeof *check);
    if (check == NULL || (check->code = open_submission(path)) == NULL) {
        free(check);
        return NULL;
    }
    check->scope = scope;
    return check;
}

static void finish(file_check *check, const tr_error *problem)
{
    if (problem != NULL) {
        tr_grade_unreadable(&check->grading.grades, &submission_talk(check->code)->contents,
                            check->scope, problem);
    }
    close_submission(check->code);
    check->code = NULL;
    tr_calls_free(&check->cases);
}

void end_check(file_check *check)
{
    if (check != NULL) {
        finish(check, NULL);
        free(check);
    }
}

static void go_on(file_check *check)
{
    const tr_conversation *talk = submission_talk(check->code);
    if (check->has_begun) {
        tr_grade_run(&check->grading, talk);
    } else {
        tr_begin_grading(&check->grading, &talk->contents, check->scope);
        check->has_begun = true;
    }
    if (!tr_next_run(&check->grading, &check->cases)) {
        finish(check, NULL);
        return;
    }
    if (check->cases.failed) {
        tr_error error;
        check->is_unsupported = !TR_OUT_OF_MEMORY(&error);
        finish(check, &error);
    } else {
        run_submission(check->code, check->cases.items, check->cases.count,
                       check->grading.replaced);
    }
}

const tr_grades *poll_check(file_check *check)
{
    while (check->code != NULL) {
        const submission_state state = poll_submission(check->code);
        if (state == SUBMISSION_BUSY) {
            return NULL;
        }
        if (state == SUBMISSION_IDLE) {
            go_on(check);
        } else {
            check->is_unsupported = state == SUBMISSION_UNSUPPORTED;
            finish(check, submission_error(check->code));
        }
    }
    return &check->grading.grades;
}

int64_t check_deadline(const file_check *check)
{
    return check->code != NULL ? submission_deadline(check->code) : NO_DEADLINE;
}

const tr_grades *wait_for_check(file_check *check)
{
    const tr_grades *grades = poll_check(check);
    while (grades == NULL && wait_until(check_deadline(check)) != WAIT_STOPPED) {
        grades = poll_check(check);
    }
    return grades;
}

bool check_is_unsupported(const file_check *check)
{
    return check->is_unsupported;
}

void begin_watched_check(watched_check *watched, const char *path, tr_check_scope scope)
{
    end_check(watched->running);
    watched->file = watch_file(path);
    watched->scope = scope;
    watched->running = start_check(path, scope);
}

void end_watched_check(watched_check *watched)
{
    end_check(watched->running);
    *watched = (watched_check){0};
}

bool poll_watched_check(watched_check *watched, tr_grades *grades)
{
    if (was_saved(&watched->file)) {
        end_check(watched->running);
        watched->running = start_check(watched->file.path, watched->scope);
    }
    const tr_grades *done = watched->running != NULL ? poll_check(watched->running) : NULL;
    if (done == NULL) {
        return false;
    }
    *grades = *done;
    end_check(watched->running);
    watched->running = NULL;
    return true;
}

bool write_starter_file(const char *path, tr_exercise_set set, tr_code_language language,
                        tr_error *error)
{
    tr_text text = {0};
    tr_write_starter(&text, set, language);
    const bool is_written = text.failed
                                ? TR_OUT_OF_MEMORY(error)
                                : write_file(path, tr_text_slice(&text), KEEP_EXISTING, error);
    tr_text_free(&text);
    return is_written;
}
