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
    /* -g lets the linker name a line. Unfused arithmetic gives the same digits on any machine. */
    const char *arguments[MOST_WORDS + 8] = {"cc", "-g",     "-w", "-ffp-contract=off",
                                             "-o", "program"};
    int count = 6;
    for (; *words != NULL; words++) {
        assert(count < 6 + MOST_WORDS);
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
static void read_place(tr_slice place, compile_error *found)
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

bool take_compile_error(tr_slice *messages, compile_error *found)
{
    while (messages->length > 0) {
        const tr_slice line = tr_take_until(messages, '\n');
        const size_t error = find(line, "error: ");
        const size_t at = error < line.length ? error : find(line, "undefined reference");
        /* A quotation of the source begins with a space. */
        if (at < line.length && line.start[0] != ' ') {
            const size_t start = at == error ? at + strlen("error: ") : at;
            *found = (compile_error){{"", 0}, 0, {line.start + start, line.length - start}};
            read_place((tr_slice){line.start, at}, found);
            return true;
        }
    }
    return false;
}

static void explain_failure(tr_slice messages, tr_error *error)
{
    compile_error first;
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
    const char *const words[] = {"-O1", "-iquote", beside != NULL ? beside : ".", absolute, NULL};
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
        explain_failure(tr_text_slice(&messages), error);
    }
    stop_child(compiler);
    tr_text_free(&messages);
    return built;
}
