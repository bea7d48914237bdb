/* Telling a damaged state file, which is set aside, from a newer one, which is left alone. */
#include "system/store/state_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/number.h"
#include "base/utf8.h"
#include "system/os/files.h"
#include "system/os/lock.h"

enum {
    MOST_BYTES = 1 << 20
};

typedef enum {
    SOUND,
    DAMAGED,
    UNUSABLE, /* the error says why */
} condition;

static bool blame_file(const char *path, tr_error *error)
{
    const tr_error cause = *error;
    return TR_FAIL(error, 0, "%s: %s", path, cause.message);
}

static bool is_later_version(tr_slice line, const char *heading)
{
    const size_t stem = (size_t)(strrchr(heading, ' ') - heading) + 1;
    uint64_t version = 0;
    return line.length > stem && memcmp(line.start, heading, stem) == 0 &&
           tr_read_whole((tr_slice){line.start + stem, line.length - stem}, &version) &&
           version > 0;
}

static condition read_lines(tr_slice bytes, const char *heading, tr_text *lines, tr_error *error)
{
    tr_text text = {0};
    condition found = tr_decode_text(bytes, &text, error) ? SOUND : DAMAGED;
    tr_slice rest = tr_text_slice(&text);
    const tr_slice first = tr_trim(tr_take_until(&rest, '\n'));
    if (found == SOUND && text.length > 0 && !tr_is_word(first, heading)) {
        found = is_later_version(first, heading) ? UNUSABLE : DAMAGED;
        tr_error_set(error, 0,
                     _("a newer Tank Royale wrote this file; update, or move the file away"));
    }
    if (found == SOUND) {
        tr_text_add_slice(lines, rest);
    }
    if (text.failed || lines->failed) {
        (void)TR_OUT_OF_MEMORY(error);
        found = UNUSABLE;
    }
    tr_text_free(&text);
    return found;
}

static condition examine(const char *path, const char *heading, tr_text *lines, tr_error *error)
{
    struct stat status;
    if (path == NULL || stat(path, &status) != 0) {
        return SOUND;
    }
    if (!S_ISREG(status.st_mode) || status.st_size > MOST_BYTES) {
        return DAMAGED;
    }
    tr_text bytes = {0};
    condition found = UNUSABLE;
    if (read_file(path, MOST_BYTES, &bytes, error)) {
        found = read_lines(tr_text_slice(&bytes), heading, lines, error);
    } else {
        const tr_error cause = *error;
        /* TRANSLATORS: %s says why a file cannot be read. */
        tr_error_set(error, 0, _("%s; mend its permissions, or move it away"), cause.message);
    }
    tr_text_free(&bytes);
    return found;
}

bool read_state_lines(const state_file *file, tr_text *lines, tr_error *error)
{
    char *path = user_path(STATE_FOLDER, file->name);
    const bool read =
        examine(path, file->heading, lines, error) != UNUSABLE || blame_file(path, error);
    free(path);
    return read;
}

static bool has_key(const state_file *file, tr_slice line, const void *key)
{
    return file->has_key != NULL ? file->has_key(line, key) : tr_is_word(tr_take_word(&line), key);
}

/* Returns the key's line, the last if there are several. Any `others` gets the rest. */
static tr_slice find_line(const state_file *file, const void *key, tr_slice lines, tr_text *others)
{
    tr_slice found = tr_slice_of("");
    while (lines.length > 0) {
        const tr_slice line = tr_take_until(&lines, '\n');
        if (has_key(file, line, key)) {
            found = line;
        } else if (others != NULL && line.length > 0) {
            tr_text_add_slice(others, line);
            tr_text_add(others, "\n");
        }
    }
    return found;
}

bool read_state_line(const state_file *file, const void *key, tr_text *line)
{
    tr_text lines = {0};
    tr_error ignored;
    const bool read = read_state_lines(file, &lines, &ignored);
    tr_text_add_slice(line, find_line(file, key, tr_text_slice(&lines), NULL));
    tr_text_free(&lines);
    return read;
}

/* One lock serves all the files, since each is replaced and so cannot hold its own. -1 for none. */
static int lock_state_folder(void)
{
    char *folder = user_path(STATE_FOLDER, NULL);
    char *path = user_path(STATE_FOLDER, ".lock");
    tr_error ignored; /* the write that follows fails too, and says why */
    const int lock =
        folder != NULL && path != NULL && make_folders(folder, &ignored) ? wait_for_lock(path) : -1;
    free(folder);
    free(path);
    return lock;
}

bool update_state_line(const state_file *file, const void *key, state_line_writer *write_line,
                       const void *context, tr_error *error)
{
    const int lock = lock_state_folder();
    char *path = user_path(STATE_FOLDER, file->name);
    tr_text lines = {0};
    const condition found = examine(path, file->heading, &lines, error);

    tr_text text = {0};
    tr_text_printf(&text, "%s\n", file->heading);
    write_line(&text, find_line(file, key, tr_text_slice(&lines), &text), context);

    const bool written =
        (!text.failed || TR_OUT_OF_MEMORY(error)) &&
        (found == SOUND || (found == DAMAGED && set_aside(path, "damaged", error))) &&
        write_user_file(STATE_FOLDER, file->name, tr_text_slice(&text), error);
    if (!written && path != NULL) {
        blame_file(path, error);
    }
    tr_text_free(&text);
    tr_text_free(&lines);
    free(path);
    if (lock >= 0) {
        close(lock);
    }
    return written;
}

static void write_as_given(tr_text *text, tr_slice old, const void *line)
{
    (void)old;
    tr_text_add(text, line);
}

bool set_state_line(const state_file *file, const void *key, const char *line, tr_error *error)
{
    return update_state_line(file, key, write_as_given, line, error);
}
