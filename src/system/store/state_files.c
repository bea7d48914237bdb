/* Telling a damaged state file, which is set aside, from a newer one, which is left alone. */
#include "system/store/state_files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/decode.h"
#include "base/number.h"
#include "system/os/files.h"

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

bool read_state_file(const char *name, const char *heading, tr_text *lines, tr_error *error)
{
    char *path = user_path(STATE_FOLDER, name);
    const bool read = examine(path, heading, lines, error) != UNUSABLE || blame_file(path, error);
    free(path);
    return read;
}

bool write_state_file(const char *name, const char *heading, const tr_text *text, tr_error *error)
{
    if (text->failed) {
        return TR_OUT_OF_MEMORY(error);
    }
    char *path = user_path(STATE_FOLDER, name);
    tr_text old = {0};
    const condition found = examine(path, heading, &old, error);
    const bool written =
        (found == SOUND || (found == DAMAGED && set_aside(path, "damaged", error))) &&
        write_user_file(STATE_FOLDER, name, tr_text_slice(text), error);
    if (!written && path != NULL) {
        blame_file(path, error);
    }
    tr_text_free(&old);
    free(path);
    return written;
}
