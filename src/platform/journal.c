/*
 * The file changes in only three ways, and is a good record at every instant of each, so the
 * program may be killed at any time: lines are appended; it is cut back to the start of a line;
 * or a whole new copy is renamed over it.
 */
#include "platform/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "formats/record.h"
#include "platform/files.h"
#include "platform/record_lock.h"
#include "platform/saved_games.h"

enum {
    MOST_GAMES_A_SECOND = 1000
};

struct journal {
    char *path;  /* NULL while there is no file */
    int file;    /* open and locked, or -1 */
    bool is_new; /* this game made the file, and so may remove it if it stays empty */
    tr_record record;
    size_t size;  /* of the file, as it was left */
    size_t right; /* how many of its leading bytes are those of the record's text */
};

static bool fail_to_save(tr_error *error)
{
    if (errno == EWOULDBLOCK) {
        return TR_FAIL(error, 0, _("another game has this record open; leave that game first"));
    }
    if (errno == EEXIST) {
        return TR_FAIL(error, 0, _("this file already exists; choose another name, or remove it"));
    }
    return TR_FAIL(error, 0, _("the record cannot be written: %s"), strerror(errno));
}

static bool take_file(journal *log, const char *path, int more_flags, tr_error *error)
{
    char *copy = strdup(path);
    const int file = copy != NULL ? open_and_lock(path, more_flags) : -1;
    if (file < 0) {
        fail_to_save(error);
        free(copy);
        return false;
    }
    if (log->file >= 0) {
        close(log->file);
    }
    free(log->path);
    log->path = copy;
    log->file = file;
    return true;
}

journal *journal_create(const char *path, tr_error *error)
{
    journal *log = malloc(sizeof *log);
    if (log == NULL) {
        (void)TR_OUT_OF_MEMORY(error);
        return NULL;
    }
    *log = (journal){.file = -1, .is_new = path != NULL};
    if (path != NULL && !take_file(log, path, O_CREAT | O_EXCL, error)) {
        free(log);
        return NULL;
    }
    return log;
}

static bool is_writable_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && (status.st_mode & 0222) != 0 &&
           access(path, W_OK) == 0;
}

static tr_match *read_into(journal *log, const char *path, tr_error *notice, tr_error *error)
{
    tr_text bytes = {0};
    tr_match *match = NULL;
    if (read_file(path, TR_MAX_RECORD_BYTES, "a record", &bytes, error)) {
        match = tr_read_record(tr_text_slice(&bytes), &log->record, notice, error);
    }
    /* If its encoding or its line ends are not ours, none of it is right. */
    const tr_text *text = &log->record.text;
    if (match != NULL && bytes.length >= text->length &&
        memcmp(bytes.bytes, text->bytes, text->length) == 0) {
        log->right = text->length;
    }
    log->size = bytes.length;
    tr_text_free(&bytes);
    return match;
}

journal *journal_resume(const char *path, tr_match **match, tr_error *notice, tr_error *error)
{
    *match = NULL;
    *notice = (tr_error){0};
    journal *log = journal_create(NULL, error);
    /* The lock comes first, so that what is read is what will be added to. */
    if (log != NULL && (!is_writable_file(path) || take_file(log, path, 0, error))) {
        *match = read_into(log, path, notice, error);
    }
    if (*match == NULL) {
        journal_close(log);
        return NULL;
    }
    if (log->path == NULL) {
        const tr_error earlier = *notice;
        tr_error_set(notice, earlier.line,
                     _("%s%sthis record is read-only, so play goes on in a copy"), earlier.message,
                     earlier.message[0] != '\0' ? "; " : "");
    }
    return log;
}

static bool write_whole(journal *log, const char *path, write_mode mode, tr_error *error)
{
    if (!write_file(path, tr_text_slice(&log->record.text), mode, error) ||
        !take_file(log, path, 0, error)) {
        return false;
    }
    log->size = log->right = log->record.text.length;
    return true;
}

static bool write_under_new_name(journal *log, const char *folder, tr_error *error)
{
    char stamp[32];
    struct tm now = {0};
    localtime_r(&(time_t){time(NULL)}, &now);
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", &now);
    tr_text path = {0};
    bool written = false;
    bool is_taken = true;
    for (int number = 1; !written && is_taken && number <= MOST_GAMES_A_SECOND; number++) {
        tr_text_clear(&path);
        tr_text_printf(&path, "%s/%s", folder, stamp);
        if (number > 1) {
            tr_text_printf(&path, "-%d", number);
        }
        tr_text_add(&path, RECORD_ENDING);
        written = path.failed ? TR_OUT_OF_MEMORY(error)
                              : write_whole(log, path.bytes, KEEP_EXISTING, error);
        is_taken = access(tr_text_string(&path), F_OK) == 0;
    }
    tr_text_free(&path);
    return written;
}

static bool write_to_state_folder(journal *log, tr_error *error)
{
    char *folder = user_path(STATE_FOLDER, NULL);
    if (folder == NULL) {
        return TR_FAIL(error, 0, _("there is no folder to save in; set HOME or XDG_STATE_HOME"));
    }
    const bool written = make_folders(folder, error) && write_under_new_name(log, folder, error);
    free(folder);
    return written;
}

static bool write_changes(journal *log, tr_error *error)
{
    const tr_text *text = &log->record.text;
    if (log->size > log->right && ftruncate(log->file, (off_t)log->right) != 0) {
        return fail_to_save(error);
    }
    for (log->size = log->right; log->right < text->length; log->size = log->right) {
        const ssize_t length = pwrite(log->file, text->bytes + log->right,
                                      text->length - log->right, (off_t)log->right);
        if (length > 0) {
            log->right += (size_t)length;
        } else if (errno != EINTR) {
            return fail_to_save(error);
        }
    }
    return true;
}

bool journal_save(journal *log, const tr_match *match, tr_error *error)
{
    if (log->path == NULL && match->history.played == 0) {
        return true;
    }
    const size_t unchanged = tr_update_record(&log->record, match);
    log->right = unchanged < log->right ? unchanged : log->right;
    if (log->record.text.failed) {
        return TR_OUT_OF_MEMORY(error);
    }
    if (log->path == NULL) {
        return write_to_state_folder(log, error);
    }
    struct stat status;
    if (stat(log->path, &status) != 0) {
        return write_whole(log, log->path, KEEP_EXISTING, error); /* someone removed it */
    }
    if (!is_named(log->file, log->path)) {
        return TR_FAIL(error, 0,
                       _("another program has put a different file in the record's place"));
    }
    if ((size_t)status.st_size != log->size || (log->size > 0 && log->right == 0)) {
        return write_whole(log, log->path, REPLACE_EXISTING, error);
    }
    return write_changes(log, error);
}

const char *journal_path(const journal *log)
{
    return log->path;
}

void journal_close(journal *log)
{
    if (log == NULL) {
        return;
    }
    if (log->is_new && log->size == 0 && is_named(log->file, log->path)) {
        unlink(log->path);
    }
    if (log->file >= 0 && log->record.text.length > 0) {
        futimens(log->file, NULL); /* the game that was left last is the one to resume */
    }
    if (log->file >= 0) {
        fsync(log->file);
        close(log->file);
    }
    tr_record_free(&log->record);
    free(log->path);
    free(log);
}
