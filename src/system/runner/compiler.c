/* Running `cc`, and reading what GCC, Clang and their linkers say. */
#include "system/runner/compiler.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "base/number.h"
#include "system/os/language.h"
#include "system/os/wait.h"

enum {
    MOST_WORDS = 12
};

child *start_compiler(const scratch_folder *folder, const char *const *words, tr_error *error)
{
    /* -g is for gdb and the linker's lines. Unfused arithmetic has the same digits anywhere. */
    const char *arguments[MOST_WORDS + 5] = {"cc", "-g", "-ffp-contract=off"};
    int count = 3;
    for (; *words != NULL; words++) {
        assert(count < 3 + MOST_WORDS);
        arguments[count++] = *words;
    }
    arguments[count] = "-lm";
    const child_plan plan = {
        .arguments = arguments,
        .environment = (const char *const[]){"LC_ALL", "C", NULL},
        .folder = folder,
        .limits = {.milliseconds = 60000, .memory_mib = 1024, .file_mib = 64, .output = 1 << 20},
    };
    return start_child(&plan, error);
}

bool poll_compiler(child *compiler, tr_text *messages, bool *built)
{
    const child_state state = poll_child(compiler);
    for (tr_slice line; take_child_line(compiler, CHILD_ERR, &line) ||
                        take_child_line(compiler, CHILD_OUT, &line);) {
        tr_text_add_slice(messages, line);
        tr_text_add(messages, "\n");
    }
    *built = state == CHILD_EXITED && child_code(compiler) == 0;
    return state != CHILD_RUNNING;
}

/* Where `part` begins in `text`, or the length of `text`. */
static size_t find(tr_slice text, const char *part)
{
    const size_t length = strlen(part);
    for (size_t at = 0; at + length <= text.length; at++) {
        if (memcmp(text.start + at, part, length) == 0) {
            return at;
        }
    }
    return text.length;
}

/* A place reads FILE:LINE:COLUMN:, or from a linker, PROGRAM: FILE:LINE:. */
static void read_place(tr_slice place, compiler_message *found)
{
    for (tr_slice file = tr_take_until(&place, ':'); place.length > 0;) {
        const tr_slice next = tr_take_until(&place, ':');
        uint64_t line = 0;
        if (tr_read_whole(next, &line) && line <= INT32_MAX) {
            while (file.length > 0) {
                found->file = tr_trim(tr_take_until(&file, '/'));
            }
            found->line = (int32_t)line;
            return;
        }
        file = next;
    }
}

/* GNU's linkers say "undefined reference to `f'", and others "undefined symbol: f". */
static tr_slice undefined_name(tr_slice message)
{
    if (!tr_take_prefix(&message, "undefined reference to ") &&
        !tr_take_prefix(&message, "undefined symbol: ")) {
        return (tr_slice){"", 0};
    }
    message = tr_skip(message, tr_starts_with(message, "`") || tr_starts_with(message, "'"));
    return tr_take_until(&message, '\'');
}

/* The message is what follows `label`; or with no label, what begins with `opening`. */
static bool read_message(tr_slice line, const char *label, const char *opening,
                         compiler_message *found)
{
    const size_t at = find(line, label[0] != '\0' ? label : opening);
    /* A quotation of the source begins with a space. */
    if (at == line.length || line.start[0] == ' ') {
        return false;
    }
    const tr_slice message = tr_skip(line, at + strlen(label));
    *found = (compiler_message){{"", 0}, 0, message, undefined_name(message)};
    read_place((tr_slice){line.start, at}, found);
    return true;
}

bool take_compile_error(tr_slice *messages, compiler_message *found)
{
    while (messages->length > 0) {
        const tr_slice line = tr_take_until(messages, '\n');
        if (read_message(line, "error: ", "", found) ||
            read_message(line, "", "undefined reference", found)) {
            return true;
        }
    }
    return false;
}

bool take_compile_warning(tr_slice *messages, compiler_message *found)
{
    while (messages->length > 0) {
        if (read_message(tr_take_until(messages, '\n'), "warning: ", "", found)) {
            return true;
        }
    }
    return false;
}

void explain_compile_failure(tr_slice messages, tr_error *error)
{
    compiler_message first;
    if (!take_compile_error(&messages, &first)) {
        tr_error_set(error, 0, _("the compiler did not finish"));
        return;
    }
    tr_text said = {0};
    tr_text_add_printable(&said, first.message);
    tr_error_set(error, first.line, _("this does not compile: %.300s"), tr_text_string(&said));
    tr_text_free(&said);
}

bool compile_file(const scratch_folder *folder, const char *path, const char *headers,
                  tr_error *error)
{
    char *absolute = realpath(path, NULL);
    if (absolute == NULL) {
        return TR_FAIL(error, 0, _("this file cannot be opened: %s"), describe_errno(errno));
    }
    char *beside = realpath(headers, NULL);
    const char *const words[] = {
        "-w",     "-O1", "-o", COMPILED_PROGRAM, "-iquote", beside != NULL ? beside : ".",
        absolute, NULL};
    child *compiler = start_compiler(folder, words, error);
    free(beside);
    free(absolute);
    if (compiler == NULL) {
        return false;
    }
    tr_text messages = {0};
    bool built = false;
    while (!poll_compiler(compiler, &messages, &built) && wait_until(NO_DEADLINE) != WAIT_STOPPED) {
    }
    if (!built) {
        explain_compile_failure(tr_text_slice(&messages), error);
    }
    stop_child(compiler);
    tr_text_free(&messages);
    return built;
}
