/* Each archive has its own limit, so that one student's cannot use up the room of the others. */
#include "system/runner/archive.h"

#include <string.h>

#include "base/embedded.h"
#include "base/escape.h"
#include "base/number.h"
#include "system/os/child.h"
#include "system/os/files.h"
#include "system/os/wait.h"

enum {
    MOST_MIB = 256,
    MOST_FILES = 20000,
    FULL_ARCHIVES = 8, /* all together may hold as much as so many at the limit */
    UNPACK_MILLISECONDS = 120000,
};

#define LEFT_BY_TOOLS "__MACOSX", "__pycache__", "venv", "site-packages", "node_modules"

extern const tr_embedded tr_embedded_python_driver[];

void free_workspace(workspace *space)
{
    remove_scratch(&space->scratch);
    name_list_free(&space->strings);
    *space = (workspace){0};
}

const char *keep_string(workspace *space, const char *format, ...)
{
    tr_text text = {0};
    va_list values;
    va_start(values, format);
    tr_text_vprintf(&text, format, values);
    va_end(values);
    space->failed |= text.failed || !name_list_add(&space->strings, tr_text_string(&text));
    tr_text_free(&text);
    return space->failed ? "" : space->strings.names[space->strings.count - 1];
}

const char *keep_path(workspace *space, const char *folder, const char *name)
{
    const bool needs_slash = folder[0] != '\0' && name[0] != '\0' && *file_name_of(folder) != '\0';
    return keep_string(space, "%s%s%s", folder, needs_slash ? "/" : "", name);
}

const char *new_folder(workspace *space, tr_error *error)
{
    if (space->scratch.path.length == 0 && !make_scratch(&space->scratch, error)) {
        return NULL;
    }
    const char *path =
        keep_string(space, "%s/%d", tr_text_string(&space->scratch.path), ++space->folder_count);
    return make_folders(path, error) ? path : NULL;
}

bool is_archive(const char *path)
{
    return has_ending(path, ".zip") && is_file(path);
}

bool is_left_by_tools(const char *name)
{
    static const char *const names[] = {LEFT_BY_TOOLS};
    return tr_find_word(tr_slice_of(name), names, TR_COUNT_OF(names)) >= 0;
}

static child *start_unpacking(workspace *space, const char *path, const char *folder,
                              tr_error *error)
{
    const tr_embedded *script = tr_embedded_python_driver;
    while (strcmp(script->name, "tr_unpack") != 0) {
        script++;
    }
    const child_plan plan = {
        .arguments =
            (const char *const[]){
                "python3", "-I", "-c",
                keep_string(space, "%.*s", (int)script->text.length, script->text.start), path,
                folder, keep_string(space, "%d", MOST_MIB << 20),
                keep_string(space, "%d", MOST_FILES), LEFT_BY_TOOLS, NULL},
        .limits = {.milliseconds = UNPACK_MILLISECONDS, .memory_mib = 512, .output = CHILD_BUFFER},
    };
    return start_child(&plan, error);
}

static bool finish_unpacking(workspace *space, child *python, tr_error *error)
{
    while (poll_child(python) == CHILD_RUNNING && wait_until(NO_DEADLINE) != WAIT_STOPPED) {
    }
    tr_slice line = tr_slice_of("");
    uint64_t bytes = 0;
    uint64_t files = 0;
    if (!take_child_line(python, CHILD_OUT, &line) || !tr_read_whole(tr_take_word(&line), &bytes) ||
        !tr_read_whole(tr_take_word(&line), &files)) {
        take_child_line(python, CHILD_ERR, &line);
        return TR_FAIL(error, 0, _("this .zip file cannot be unpacked: %s"), tr_excerpt(line).text);
    }
    if (bytes > MOST_MIB << 20 || files > MOST_FILES) {
        return TR_FAIL(error, 0,
                       _("this .zip file holds over %d MiB or %d files; unpack it yourself"),
                       MOST_MIB, MOST_FILES);
    }
    space->unpacked_bytes += bytes;
    space->unpacked_files += files;
    return true;
}

const char *unpack(workspace *space, const char *path, tr_error *error)
{
    if (space->unpacked_bytes >> 20 >= (uint64_t)FULL_ARCHIVES * MOST_MIB ||
        space->unpacked_files >= (uint64_t)FULL_ARCHIVES * MOST_FILES) {
        tr_error_set(error, 0, _("too much has been unpacked already; unpack this file yourself"));
        return NULL;
    }
    const char *folder = new_folder(space, error);
    child *python = folder != NULL ? start_unpacking(space, path, folder, error) : NULL;
    const bool unpacked = python != NULL && finish_unpacking(space, python, error);
    stop_child(python);
    return unpacked ? folder : NULL;
}
