/* Reading and writing whole files. */
#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "text/decode.h"

#include "platform/clock.h"

enum {
    STREAM_SECONDS = 3, /* a pipe that has not ended by then is taken to be endless */
    MEBIBYTE = 1 << 20,
};

static bool fail_with_errno(tr_error *error, const char *attempt)
{
    return TR_FAIL(error, 0, "%s: %s", attempt, strerror(errno));
}

static bool fail_on_size(size_t limit, const char *what, tr_error *error)
{
    const bool is_large = limit >= MEBIBYTE;
    return TR_FAIL(error, 0, _("this file is too large; the limit for %s is %zu %s"), what,
                   limit / (is_large ? MEBIBYTE : 1024), is_large ? "MiB" : "KiB");
}

static bool wait_for_input(int file, int64_t deadline)
{
    for (int64_t left = 0; (left = deadline - milliseconds_now()) > 0;) {
        if (poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, (int)left) > 0) {
            return true;
        }
    }
    return false;
}

static bool read_open_file(int file, size_t limit, const char *what, tr_text *bytes,
                           tr_error *error)
{
    struct stat status;
    if (fstat(file, &status) != 0) {
        return fail_with_errno(error, "this file cannot be read");
    }
    if (S_ISDIR(status.st_mode) || isatty(file)) {
        return TR_FAIL(error, 0, _("this is a %s, not %s; give a file"),
                       S_ISDIR(status.st_mode) ? "folder" : "terminal", what);
    }
    const bool is_stream = !S_ISREG(status.st_mode);
    if (!is_stream && (uintmax_t)status.st_size > limit) {
        return fail_on_size(limit, what, error);
    }
    const int64_t deadline = milliseconds_now() + STREAM_SECONDS * 1000;
    for (size_t total = 0; total <= limit;) {
        if (is_stream && !wait_for_input(file, deadline)) {
            return TR_FAIL(error, 0,
                           _("this stream did not end within %d seconds; save %s to a file"),
                           STREAM_SECONDS, what);
        }
        char block[1 << 14];
        const ssize_t length = read(file, block, sizeof block);
        if (length == 0) {
            return !bytes->failed || TR_OUT_OF_MEMORY(error);
        }
        if (length > 0) {
            tr_text_add_slice(bytes, (tr_slice){block, (size_t)length});
            total += (size_t)length;
        } else if (errno != EINTR && errno != EAGAIN) {
            return fail_with_errno(error, "this file cannot be read");
        }
    }
    return fail_on_size(limit, what, error);
}

bool read_file(const char *path, size_t limit, const char *what, tr_text *bytes, tr_error *error)
{
    /* Without O_NONBLOCK, opening a pipe that nobody writes to would wait for ever. */
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0) {
        return fail_with_errno(error, "this file cannot be opened");
    }
    const bool done = read_open_file(file, limit, what, bytes, error);
    close(file);
    return done;
}

static bool write_all(int file, tr_slice bytes)
{
    while (bytes.length > 0) {
        const ssize_t length = write(file, bytes.start, bytes.length);
        if (length > 0) {
            bytes = (tr_slice){bytes.start + length, bytes.length - (size_t)length};
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

/* The draft takes the permissions of the file at `path`, if there is one. */
static bool write_draft(const char *draft, const char *path, tr_slice bytes)
{
    unlink(draft);
    const int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return false;
    }
    struct stat old;
    if (stat(path, &old) == 0) {
        fchmod(file, old.st_mode & 0777);
    }
    const bool written = write_all(file, bytes) && fsync(file) == 0;
    return close(file) == 0 && written;
}

/* link() never replaces. Where the file system has no links, the name is claimed first. */
static bool publish_new(const char *draft, const char *path)
{
    if (link(draft, path) == 0) {
        return true;
    }
    const int claim = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return claim >= 0 && close(claim) == 0 && rename(draft, path) == 0;
}

static bool write_by_way_of(const char *draft, const char *path, tr_slice bytes, write_mode mode,
                            tr_error *error)
{
    struct stat old;
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode)) {
        return TR_FAIL(error, 0, _("this is not an ordinary file; choose another name"));
    }
    const bool written =
        write_draft(draft, path, bytes) &&
        (mode == REPLACE_EXISTING ? rename(draft, path) == 0 : publish_new(draft, path));
    if (!written && errno == EEXIST) {
        tr_error_set(error, 0, _("this file already exists; choose another name"));
    } else if (!written) {
        fail_with_errno(error, "this file cannot be written");
    }
    unlink(draft);
    return written;
}

bool write_file(const char *path, tr_slice bytes, write_mode mode, tr_error *error)
{
    /* A symbolic link stays one: what it points to is replaced. */
    char *resolved = realpath(path, NULL);
    const char *target = resolved != NULL ? resolved : path;
    tr_text draft = {0};
    tr_text_printf(&draft, "%s.%ld~", target, (long)getpid());
    const bool written = draft.failed ? TR_OUT_OF_MEMORY(error)
                                      : write_by_way_of(draft.bytes, target, bytes, mode, error);
    tr_text_free(&draft);
    free(resolved);
    return written;
}

static bool make_folder(const char *path)
{
    struct stat status;
    return (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) || mkdir(path, 0700) == 0 ||
           (errno == EEXIST && stat(path, &status) == 0 && S_ISDIR(status.st_mode));
}

bool make_folders(const char *path, tr_error *error)
{
    char *part = strdup(path);
    if (part == NULL) {
        return TR_OUT_OF_MEMORY(error);
    }
    bool made = true;
    for (char *slash = strchr(part, '/'); made && slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = slash == part || make_folder(part);
        *slash = '/';
    }
    made = (made && make_folder(part)) || fail_with_errno(error, "its folder cannot be made");
    free(part);
    return made;
}

char *user_path(user_folder folder, const char *name)
{
    static const char *const variables[] = {"XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME"};
    static const char *const defaults[] = {".local/share", ".local/state", ".config"};
    const char *chosen = getenv(variables[folder]);
    const char *home = getenv("HOME");
    tr_text path = {0};
    /* The XDG specification says to ignore a relative path. */
    if (chosen != NULL && chosen[0] == '/') {
        tr_text_printf(&path, "%s/tank-royale", chosen);
    } else if (home != NULL && home[0] != '\0') {
        tr_text_printf(&path, "%s/%s/tank-royale", home, defaults[folder]);
    } else {
        return NULL;
    }
    if (name != NULL) {
        tr_text_printf(&path, "/%s", name);
    }
    if (path.failed) {
        tr_text_free(&path);
    }
    return path.bytes;
}

bool read_state_file(const char *name, const char *heading, tr_text *lines, tr_error *error)
{
    enum {
        MOST_BYTES = 1 << 20
    };
    char *path = user_path(STATE_FOLDER, name);
    tr_text bytes = {0};
    tr_text text = {0};
    bool read = path == NULL || access(path, F_OK) != 0 ||
                (read_file(path, MOST_BYTES, name, &bytes, error) &&
                 tr_decode_text(tr_text_slice(&bytes), &text, error));
    tr_slice rest = tr_text_slice(&text);
    if (read && rest.length > 0 && !tr_is_word(tr_trim(tr_take_until(&rest, '\n')), heading)) {
        read = TR_FAIL(error, 1, _("the file %s does not begin with '%s'"), name, heading);
    }
    if (read) {
        tr_text_add_slice(lines, rest);
        read = !lines->failed || TR_OUT_OF_MEMORY(error);
    }
    tr_text_free(&text);
    tr_text_free(&bytes);
    free(path);
    return read;
}

bool write_user_file(user_folder folder, const char *name, tr_slice bytes, tr_error *error)
{
    char *parent = user_path(folder, NULL);
    char *path = user_path(folder, name);
    const bool written =
        parent == NULL || path == NULL
            ? TR_FAIL(error, 0, _("there is no home folder to write in"))
            : make_folders(parent, error) && write_file(path, bytes, REPLACE_EXISTING, error);
    free(parent);
    free(path);
    return written;
}
