/* Starting a driver, and carrying its lines to and from check/protocol.h. */
#include "system/runner/submission.h"

#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/utf8.h"
#include "system/os/clock.h"
#include "system/os/files.h"
#include "system/os/paths.h"
#include "system/os/wait.h"
#include "system/runner/c_build.h"
#include "system/runner/compiler.h"
#include "teaching/check/c_program.h"

enum {
    MAX_PYTHON_BYTES = 32 << 20, /* a notebook holds its plots */
    /* Drivers keep their own, shorter limits. This is for one that the student's code has hung. */
    DRIVER_TIMEOUT_MS = 40000,
};

extern const tr_embedded tr_embedded_python_driver[];
extern const tr_embedded tr_embedded_c_driver[];

struct submission {
    submission_state failure; /* or SUBMISSION_BUSY for none */
    tr_error error;
    tr_text source, source_folder; /* its text, and the folder that it is in */
    bool is_notebook;
    scratch_folder folder;
    bool is_building;
    c_build build;
    child *driver;
    tr_text messages; /* on the driver's standard error */
    tr_text request;  /* that waits for the driver to be ready */
    tr_conversation talk;
    tr_code_trace *trace; /* or NULL */
    int64_t deadline;
};

bool is_submission_name(const char *path)
{
    return has_ending(path, ".py") || has_ending(path, ".ipynb") || has_ending(path, ".c");
}

static const char *python_name(const submission *code)
{
    return code->is_notebook ? "submission.ipynb" : "submission.txt";
}

static bool is_under_gdb(const submission *code)
{
    return code->trace != NULL && code->talk.contents.language == TR_IN_C;
}

static bool start_driver(submission *code)
{
    tr_text table[TR_EXERCISE_COUNT] = {{0}};
    const char *python[TR_EXERCISE_COUNT + 6] = {
        "python3", "-B", code->trace != NULL ? "tr_tracer.py" : "tr_driver.py", python_name(code),
        tr_text_string(&code->source_folder)};
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        tr_text_printf(&table[id], "%s:%s", tr_exercises[id].name, tr_exercises[id].kinds);
        python[5 + id] = tr_text_string(&table[id]);
    }
    const char *const gdb[] = {"gdb", "-batch", "-nx", "-x", "tr_gdb_tracer.py", COMPILED_PROGRAM,
                               NULL};
    const child_plan plan = {
        .arguments = is_under_gdb(code) ? gdb
                     : code->talk.contents.language == TR_IN_C
                         ? (const char *const[]){COMPILED_PROGRAM, NULL}
                         : python,
        /* A fixed order for sets; and numpy's threads would not survive the driver's forks. */
        .environment = (const char *const[]){"PYTHONHASHSEED", "0", "OPENBLAS_NUM_THREADS", "1",
                                             "OMP_NUM_THREADS", "1", "PYTHONSAFEPATH", "", NULL},
        .folder = &code->folder,
        .limits = {.memory_mib = 512, .file_mib = 16},
    };
    code->talk.is_ready = false;
    code->driver = start_child(&plan, &code->error);
    if (code->driver == NULL && is_under_gdb(code)) {
        tr_error_set(&code->error, 0,
                     _("C is traced with gdb, so install that: on Debian or Ubuntu, 'sudo apt "
                       "install gdb'"));
    }
    code->deadline = milliseconds_now() + DRIVER_TIMEOUT_MS;
    tr_text_clear(&code->messages);
    for (int id = 0; id < TR_EXERCISE_COUNT; id++) {
        tr_text_free(&table[id]);
    }
    return code->driver != NULL;
}

static bool write_driver(submission *code, const tr_embedded *files, const char *ending)
{
    bool written = true;
    for (; written && files->name != NULL; files++) {
        tr_text name = {0};
        tr_text_printf(&name, "%s%s", files->name, ending);
        written = write_in_scratch(&code->folder, tr_text_string(&name), files->text, &code->error);
        tr_text_free(&name);
    }
    return written;
}

static bool read_source(submission *code, const char *path)
{
    const size_t limit = has_ending(path, ".c") ? TR_MAX_C_BYTES : MAX_PYTHON_BYTES;
    tr_text bytes = {0};
    const bool read = read_file(path, limit, &bytes, &code->error) &&
                      (is_submission_name(path) ||
                       TR_FAIL(&code->error, 0, _("its name must end in .py, .ipynb or .c"))) &&
                      tr_decode_text(tr_text_slice(&bytes), &code->source, &code->error);
    tr_text_free(&bytes);
    char *absolute = realpath(path, NULL);
    tr_text_add(&code->source_folder, absolute != NULL ? absolute : "/");
    free(absolute);
    const char *source_folder = tr_text_string(&code->source_folder);
    const char *slash = strrchr(source_folder, '/');
    tr_text_shorten(&code->source_folder, slash == NULL ? 0 : (size_t)(slash - source_folder) + 1);
    return read;
}

static bool start(submission *code)
{
    if (!make_scratch(&code->folder, &code->error)) {
        return false;
    }
    const bool in_c = code->talk.contents.language == TR_IN_C;
    if ((!in_c || is_under_gdb(code)) &&
        !(write_driver(code, tr_embedded_python_driver, ".py") &&
          write_in_scratch(&code->folder, python_name(code), tr_text_slice(&code->source),
                           &code->error))) {
        return false;
    }
    if (in_c) {
        tr_read_c_contents(&code->talk.contents, tr_text_slice(&code->source));
        code->build =
            (c_build){&code->folder, tr_text_slice(&code->source),
                      tr_text_string(&code->source_folder), .contents = &code->talk.contents};
        code->is_building = true;
        code->deadline = NO_DEADLINE;
        return write_driver(code, tr_embedded_c_driver, ".c");
    }
    return start_driver(code);
}

submission *open_submission(const char *path)
{
    return open_traced_submission(path, NULL);
}

submission *open_traced_submission(const char *path, tr_code_trace *trace)
{
    submission *code = calloc(1, sizeof *code);
    if (code != NULL) {
        code->trace = trace;
        code->is_notebook = has_ending(path, ".ipynb");
        code->talk.contents.language = has_ending(path, ".c") ? TR_IN_C : TR_IN_PYTHON;
        code->failure = !read_source(code, path) ? SUBMISSION_UNREADABLE
                        : !start(code)           ? SUBMISSION_UNSUPPORTED
                                                 : SUBMISSION_BUSY;
    }
    return code;
}

void close_submission(submission *code)
{
    if (code != NULL) {
        end_c_build(&code->build);
        stop_child(code->driver);
        remove_scratch(&code->folder);
        tr_end_run(&code->talk);
        tr_text_free(&code->source);
        tr_text_free(&code->source_folder);
        tr_text_free(&code->messages);
        tr_text_free(&code->request);
        free(code);
    }
}

static void poll_building(submission *code)
{
    const c_build_stage stage = poll_c_build(&code->build, &code->error);
    code->is_building = stage < C_BUILD_DONE;
    if (stage == C_BUILD_REFUSED) {
        code->failure = SUBMISSION_UNREADABLE;
    } else if (stage == C_BUILD_UNSUPPORTED || (stage == C_BUILD_DONE && !start_driver(code))) {
        code->failure = SUBMISSION_UNSUPPORTED;
    }
}

static void report_driver_end(submission *code, bool is_late)
{
    stop_child(code->driver);
    code->driver = NULL;
    if (code->talk.is_ready) {
        tr_cut_run_short(&code->talk,
                         &(tr_trouble){.kind = is_late ? TR_TROUBLE_ENDLESS : TR_TROUBLE_EXIT});
    } else if (code->talk.is_unreadable) {
        code->failure = SUBMISSION_UNREADABLE;
        tr_error_set(&code->error, 0, _("this is not a Jupyter notebook, or it is damaged"));
    } else if (code->messages.length > 0) {
        /* The driver closes its standard error before it runs any of the student's code. */
        char message[300];
        tr_copy_printable(message, sizeof message, tr_text_slice(&code->messages));
        code->failure = SUBMISSION_UNSUPPORTED;
        tr_error_set(
            &code->error, 0,
            is_under_gdb(code)
                ? _("this needs a gdb that has Python and may debug programs, but gdb says: %s")
                : _("this needs Python 3.8 or later, but python3 says: %s"),
            message);
    } else {
        code->failure = SUBMISSION_UNREADABLE;
        tr_error_set(&code->error, 0, _("it crashed or hung while it was being loaded"));
    }
}

static void poll_driver(submission *code)
{
    const child_state state = poll_child(code->driver);
    tr_text reply = {0};
    tr_slice line;
    while (take_child_line(code->driver, CHILD_ERR, &line)) {
        tr_text_clear(&code->messages);
        tr_text_add_slice(&code->messages, line);
    }
    while (take_child_line(code->driver, CHILD_OUT, &line)) {
        if (code->trace == NULL || !tr_hear_step(code->trace, line)) {
            tr_hear(&code->talk, line, &reply);
        }
    }
    if (code->talk.is_ready && code->request.length > 0) {
        tr_text_add_slice(&reply, tr_text_slice(&code->request));
        tr_text_free(&code->request);
    }
    send_to_child(code->driver, tr_text_slice(&reply));
    tr_text_free(&reply);
    const bool is_late =
        (!code->talk.is_ready || code->talk.is_running) && milliseconds_now() >= code->deadline;
    if (state != CHILD_RUNNING || is_late) {
        report_driver_end(code, is_late);
    }
}

submission_state poll_submission(submission *code)
{
    if (code->failure == SUBMISSION_BUSY && code->is_building) {
        poll_building(code);
    }
    if (code->failure == SUBMISSION_BUSY && code->driver != NULL) {
        poll_driver(code);
    }
    return code->failure != SUBMISSION_BUSY                ? code->failure
           : code->talk.is_ready && !code->talk.is_running ? SUBMISSION_IDLE
                                                           : SUBMISSION_BUSY;
}

int64_t submission_deadline(const submission *code)
{
    return code->deadline;
}

submission_state wait_for_submission(submission *code)
{
    submission_state state = poll_submission(code);
    while (state == SUBMISSION_BUSY && wait_until(code->deadline) != WAIT_STOPPED) {
        state = poll_submission(code);
    }
    return state;
}

void run_submission(submission *code, const tr_call *calls, int count, tr_exercise_bits replaced)
{
    code->deadline = milliseconds_now() + DRIVER_TIMEOUT_MS;
    const bool begun = tr_begin_run(&code->talk, calls, count, replaced, &code->request) ||
                       TR_OUT_OF_MEMORY(&code->error);
    if (!begun || (code->driver == NULL && !start_driver(code))) {
        code->failure = SUBMISSION_UNSUPPORTED;
    }
}

const tr_conversation *submission_talk(const submission *code)
{
    return &code->talk;
}

const tr_error *submission_error(const submission *code)
{
    return &code->error;
}
