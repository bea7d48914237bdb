/* Reading and writing whole files. */
#include "system/os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system/os/clock.h"
#include "system/os/language.h"
#include "system/os/paths.h"

enum {
    STREAM_SECONDS = 3, /* a pipe that has not ended by then is taken to be endless */
    MEBIBYTE = 1 << 20,
};

static bool fail_to_read(tr_error *error)
{
    /* TRANSLATORS: Here and below, %s is the system's reason, such as "Permission denied". */
    return TR_FAIL(error, 0, _("this file cannot be read: %s"), describe_errno(errno));
}

static bool fail_on_size(size_t limit, tr_error *error)
{
    if (limit >= MEBIBYTE) {
        return TR_FAIL(error, 0, _("this file is too large; the limit is %d MiB"),
                       (int)(limit / MEBIBYTE));
    }
    return TR_FAIL(error, 0, _("this file is too large; the limit is %d KiB"), (int)(limit / 1024));
}

static bool becomes_readable(int file, int64_t deadline)
{
    for (int64_t left = 0; (left = deadline - milliseconds_now()) > 0;) {
        if (poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, (int)left) > 0) {
            return true;
        }
    }
    return false;
}

bool read_open_file(int file, size_t limit, tr_text *bytes, tr_error *error)
{
    struct stat status;
    if (fstat(file, &status) != 0) {
        return fail_to_read(error);
    }
    if (S_ISDIR(status.st_mode) || isatty(file)) {
        return TR_FAIL(error, 0, "%s",
                       S_ISDIR(status.st_mode) ? _("this is a folder; give a file")
                                               : _("this is a terminal; give a file"));
    }
    const bool is_stream = !S_ISREG(status.st_mode);
    if (!is_stream && (uintmax_t)status.st_size > limit) {
        return fail_on_size(limit, error);
    }
    const int64_t deadline = milliseconds_now() + STREAM_SECONDS * 1000;
    for (size_t total = 0; total <= limit;) {
        if (is_stream && !becomes_readable(file, deadline)) {
            return TR_FAIL(error, 0,
                           _("this stream did not end within %d seconds; save it to a file"),
                           STREAM_SECONDS);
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
            return fail_to_read(error);
        }
    }
    return fail_on_size(limit, error);
}

bool read_file(const char *path, size_t limit, tr_text *bytes, tr_error *error)
{
    /* Without O_NONBLOCK, opening a pipe that nobody writes to would wait for ever. */
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0) {
        return TR_FAIL(error, 0, _("this file cannot be opened: %s"), describe_errno(errno));
    }
    const bool done = read_open_file(file, limit, bytes, error);
    close(file);
    return done;
}

bool write_all(int file, tr_slice bytes)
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

bool sync_file(int file)
{
#ifdef F_FULLFSYNC
    /* macOS's fsync leaves data in the drive's cache. Not every file system there has this. */
    if (fcntl(file, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(file) == 0;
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
    const bool written = write_all(file, bytes) && sync_file(file);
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
        tr_error_set(error, 0, _("this file cannot be written: %s"), describe_errno(errno));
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

bool set_aside(const char *path, const char *ending, tr_error *error)
{
    tr_text other = {0};
    struct stat status;
    tr_text_printf(&other, "%s.%s", path, ending);
    for (int number = 2; !other.failed && lstat(other.bytes, &status) == 0; number++) {
        tr_text_clear(&other);
        tr_text_printf(&other, "%s.%s-%d", path, ending, number);
    }
    const bool moved = other.failed ? TR_OUT_OF_MEMORY(error)
                                    : rename(path, other.bytes) == 0 ||
                                          TR_FAIL(error, 0, _("this file cannot be renamed: %s"),
                                                  describe_errno(errno));
    tr_text_free(&other);
    return moved;
}

static bool make_folder(const char *path, mode_t mode)
{
    return is_folder(path) || mkdir(path, mode) == 0 || (errno == EEXIST && is_folder(path));
}

static bool make_folders_with(const char *path, mode_t mode, tr_error *error)
{
    char *part = strdup(path);
    if (part == NULL) {
        return TR_OUT_OF_MEMORY(error);
    }
    bool made = true;
    for (char *slash = strchr(part, '/'); made && slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = slash == part || make_folder(part, mode);
        *slash = '/';
    }
    made = (made && make_folder(part, mode)) ||
           TR_FAIL(error, 0, _("its folder cannot be made: %s"), describe_errno(errno));
    free(part);
    return made;
}

bool make_folders(const char *path, tr_error *error)
{
    return make_folders_with(path, 0700, error);
}

bool make_output_folders(const char *path, tr_error *error)
{
    return make_folders_with(path, 0777, error);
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
