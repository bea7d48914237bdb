/* Running the real program. Its streams are files, so that no pipe can fill up and stall it. */
#include "support/program.h"

#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "support/testing.h"

enum {
    MOST_ARGUMENTS = 64,
    SECONDS_ALLOWED = 300,
};

typedef struct kept {
    struct kept *next;
    tr_text text;
} kept;

static char root[PATH_MAX];
static pid_t root_owner;
static kept *kept_texts;

static int remove_entry(const char *path, const struct stat *status __attribute__((unused)),
                        int kind __attribute__((unused)), struct FTW *walk __attribute__((unused)))
{
    return remove(path);
}

static void clean_up(void)
{
    if (getpid() == root_owner) {
        nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    }
}

const char *enter_scratch_folder(void)
{
    static char folder[PATH_MAX + 16];
    if (root[0] == '\0') {
        const char *temporary = getenv("TMPDIR");
        snprintf(root, sizeof root, "%s/tank-royale-test-XXXXXX",
                 temporary != NULL && temporary[0] == '/' ? temporary : "/tmp");
        assert_non_null(mkdtemp(root));
        root_owner = getpid();
        atexit(clean_up);
    }
    snprintf(folder, sizeof folder, "%s/XXXXXX", root);
    assert_non_null(mkdtemp(folder));
    assert_int_equal(chdir(folder), 0);
    setenv("HOME", folder, 1);
    setenv("LANGUAGE", "en", 1);
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    return folder;
}

void need_scratch_folder(void)
{
    if (root[0] == '\0') {
        enter_scratch_folder();
    }
}

const char *write_scratch_bytes(const char *path, tr_slice bytes)
{
    need_scratch_folder();
    for (const char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        char folder[PATH_MAX];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, 0700);
    }
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.start, 1, bytes.length, file), bytes.length);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *write_scratch_file(const char *path, const char *text)
{
    return write_scratch_bytes(path, tr_slice_of(text));
}

/* Closes the file. */
static const char *keep_contents(FILE *file)
{
    kept *entry = calloc(1, sizeof *entry);
    if (entry == NULL) {
        abort();
    }
    entry->next = kept_texts;
    kept_texts = entry;
    rewind(file);
    char block[4096];
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;) {
        tr_text_add_slice(&entry->text, (tr_slice){block, count});
    }
    fclose(file);
    return tr_text_string(&entry->text);
}

const char *read_scratch_file(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        fail_msg("%s cannot be read", path);
        return "";
    }
    return keep_contents(file);
}

void become_program(const char *const *arguments)
{
    char *values[MOST_ARGUMENTS + 2] = {strdup("tank-royale")};
    for (int i = 0; i < MOST_ARGUMENTS && arguments[i] != NULL; i++) {
        values[i + 1] = strdup(arguments[i]);
    }
    /* A sanitizer's usual status is 1, which a test could take for the error that it expects. */
    setenv("ASAN_OPTIONS", "exitcode=99", 0);
    setenv("UBSAN_OPTIONS", "exitcode=99", 0);
    execv(TR_PROGRAM, values);
    _exit(127);
}

program_run run_program_into(const char *output_path, const char *input,
                             const char *const *arguments)
{
    need_scratch_folder();
    FILE *const streams[3] = {tmpfile(), output_path != NULL ? fopen(output_path, "w") : tmpfile(),
                              tmpfile()};
    assert_true(streams[0] != NULL && streams[1] != NULL && streams[2] != NULL);
    fputs(input, streams[0]);
    rewind(streams[0]);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        for (int i = 0; i < 3; i++) {
            dup2(fileno(streams[i]), i);
        }
        setsid(); /* away from any terminal that the tests were started at */
        alarm(SECONDS_ALLOWED);
        become_program(arguments);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    fclose(streams[0]);
    return (program_run){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                         keep_contents(streams[1]), keep_contents(streams[2])};
}

program_run run_program(const char *input, const char *const *arguments)
{
    return run_program_into(NULL, input, arguments);
}
