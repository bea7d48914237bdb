/* `check`: marking a student's own collision code. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/escape.h"
#include "cli/check_class.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "system/os/clock.h"
#include "system/os/wait.h"
#include "system/runner/checking.h"
#include "system/runner/class_folder.h"
#include "system/runner/tracing.h"
#include "teaching/check/class_report.h"
#include "teaching/check/grade_report.h"

enum {
    USUAL_ROWS = 24
};

static bool is_capable_terminal(void)
{
    const char *kind = getenv("TERM");
    return isatty(STDOUT_FILENO) && kind != NULL && strcmp(kind, "dumb") != 0;
}

static int report_grades(const arguments *line, const char *path, const tr_grades *grades)
{
    tr_text text = {0};
    if (has_flag(line, FLAG_GRADESCOPE)) {
        return write_gradescope(line, grades);
    }
    if (grades->problem.message[0] != '\0') {
        report_error(path, &grades->problem);
    }
    if (has_flag(line, FLAG_JSON)) {
        tr_write_grades_json(&text, path, NULL, grades);
    } else if (has_flag(line, FLAG_CSV)) {
        const tr_student student = {.student = path, .name = "", .id = "", .note = ""};
        const tr_class_row row = tr_class_row_of(&student, path, grades);
        tr_write_class_csv(&text, &row, 1, TR_CSV_FOR_PROGRAMS);
    } else if (grades->problem.message[0] == '\0') {
        const char *no_colour = getenv("NO_COLOR");
        const bool in_colour = is_capable_terminal() && (no_colour == NULL || no_colour[0] == '\0');
        struct winsize window = {0};
        if (has_flag(line, FLAG_WATCH) && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0) {
            /* The last row says that it is waiting. */
            tr_write_first_failure(&text, path, grades, in_colour,
                                   (window.ws_row > 0 ? window.ws_row : USUAL_ROWS) - 1);
        } else {
            tr_write_grades(&text, path, grades, in_colour);
        }
    }
    const int status = print_and_free(&text);
    return tr_grades_right(grades) == tr_grades_total(grades) ? status : STATUS_BAD_INPUT;
}

static int report_with_traces(const arguments *line, const char *path, const tr_grades *grades)
{
    tr_grades traced = *grades;
    tr_code_trace traces[TR_EXERCISE_COUNT];
    /* For a reader, hundreds of lines of right functions would bury the one that fails. */
    trace_all(path, grades, !has_flag(line, FLAG_JSON), traces);
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        traced.of[id].trace = &traces[id];
    }
    const int status = stop_signal() == 0 ? report_grades(line, path, &traced) : STATUS_BAD_INPUT;
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        tr_code_trace_free(&traces[id]);
    }
    return status;
}

static int check_file(const arguments *line, const char *path, tr_check_scope scope)
{
    file_check *check = start_check(path, scope);
    if (check == NULL) {
        return report_no_memory();
    }
    /* A machine that cannot mark must not look like a student who scored nothing. */
    const tr_grades *grades = wait_for_check(check);
    const int status = grades == NULL                ? STATUS_BAD_INPUT
                       : check_is_unsupported(check) ? report_error(NULL, &grades->problem)
                       : has_flag(line, FLAG_TRACE)  ? report_with_traces(line, path, grades)
                                                     : report_grades(line, path, grades);
    end_check(check);
    return status;
}

/* False if a signal asks the program to end. */
static bool wait_for_save(file_watch *watch)
{
    while (wait_until(milliseconds_now() + WATCH_POLL_MS) != WAIT_STOPPED) {
        if (was_saved(watch)) {
            return true;
        }
    }
    return false;
}

static int check_at_each_save(const arguments *line, tr_check_scope scope)
{
    const bool for_person = !has_flag(line, FLAG_JSON);
    file_watch watch = watch_file(line->operand);
    const bool is_there = watch.fingerprint != 0;
    int status = STATUS_DONE;
    do {
        fputs(for_person && is_capable_terminal() ? "\033[H\033[2J" : "", stdout);
        flush_results();
        status = check_file(line, line->operand, scope);
        if (for_person && is_there) {
            printf("%s%s", _("Waiting for the next save. Ctrl-C stops."),
                   is_capable_terminal() ? " " : "\n");
        }
    } while (is_there && flush_results() && wait_for_save(&watch));
    fputs(for_person && is_there && is_capable_terminal() ? "\n" : "", stdout);
    return status;
}

static int check(const arguments *line)
{
    const tr_check_scope scope = {line->set, line->only,
                                  has_flag(line, FLAG_SEED) ? line->options.seed : 0};
    const bool of_folder = holds_files(line->operand);
    if (has_flag(line, FLAG_JSON) + has_flag(line, FLAG_CSV) + has_flag(line, FLAG_GRADESCOPE) >
        1) {
        return usage_error(line, _("give only one of --json, --csv and --gradescope"));
    }
    if (has_flag(line, FLAG_GRADESCOPE) && !has_flag(line, FLAG_SET) &&
        !has_flag(line, FLAG_ONLY)) {
        return usage_error(line, _("--gradescope needs --set, so that all are marked alike"));
    }
    if (has_flag(line, FLAG_WATCH) &&
        (of_folder || has_flag(line, FLAG_CSV) || has_flag(line, FLAG_GRADESCOPE))) {
        return usage_error(line, _("--watch is for one file, without --csv or --gradescope"));
    }
    if (has_flag(line, FLAG_TRACE) &&
        (of_folder || has_flag(line, FLAG_CSV) || has_flag(line, FLAG_GRADESCOPE))) {
        return usage_error(line, _("--trace is for one file, without --csv or --gradescope"));
    }
    if (has_flag(line, FLAG_OUT) && (!of_folder || has_flag(line, FLAG_GRADESCOPE))) {
        return usage_error(line,
                           _("--out is for a class's folder or .zip file, without --gradescope"));
    }
    catch_stop_signals();
    return has_flag(line, FLAG_WATCH) ? check_at_each_save(line, scope)
           : !of_folder               ? check_file(line, line->operand, scope)
                                      : check_class(line, scope);
}

const command check_command = {
    .name = "check",
    .operand = "FILE",
    .summary = N_("test your own collision code, or mark a class's"),
    .details = N_("FILE is a .py, .ipynb or .c file, such as 'tank-royale starter' begins; or a\n"
                  "folder or .zip file with a class's work, as Moodle, Canvas, Blackboard or\n"
                  "GitHub Classroom delivers it, or with a file or a subfolder for each student.\n"
                  "The code is run with your own rights, so mark other people's in a container or\n"
                  "a spare account.\n"
                  "\n"
                  "For example: tank-royale check mine.py --watch\n"),
    .run = check,
};
