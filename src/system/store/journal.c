/*
 * The file changes in only three ways, and is a good record at every instant of each, so the
 * program may be killed at any time: lines are appended; it is cut back to the start of a line;
 * or a whole new copy is renamed over it.
 */
#include "system/store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/utf8.h"
#include "core/formats/record.h"
#include "system/os/clock.h"
#include "system/os/files.h"
#include "system/os/language.h"
#include "system/os/lock.h"
#include "system/os/wait.h"
#include "system/store/saved_games.h"

enum {
    MOST_GAMES_A_SECOND = 1000,

    /* The wait before a sync is this multiple of the last sync's time, within these limits. */
    SYNC_SPACING = 20,
    LEAST_SYNC_DELAY_MS = 20,
    MOST_SYNC_DELAY_MS = 400,
};

struct journal {
    char *path; /* NULL while the game has none */
    int file;   /* open and locked, or -1 until the first save */
    tr_record record;
    size_t size;  /* of the file, as it was left */
    size_t right; /* how many of its leading bytes are those of the record's text */
    tr_error notice;

    timer sync;
    int64_t sync_took; /* in milliseconds */
    bool has_unsynced_text, has_unsynced_name;
};

/* The caller frees it. */
static char *folder_of(const char *path)
{
    char *copy = strdup(path);
    char *folder = copy != NULL ? strdup(dirname(copy)) : NULL;
    free(copy);
    return folder;
}

static void sync_now(void *context)
{
    journal *log = context;
    const int64_t start = milliseconds_now();
    if (log->has_unsynced_text) {
        sync_file(log->file);
    }
    char *path = log->has_unsynced_name ? folder_of(log->path) : NULL;
    const int folder = path != NULL ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (folder >= 0) {
        sync_file(folder);
        close(folder);
    }
    free(path);
    log->has_unsynced_text = log->has_unsynced_name = false;
    log->sync_took = milliseconds_now() - start;
}

static void sync_soon(journal *log)
{
    const int64_t delay = LEAST_SYNC_DELAY_MS + SYNC_SPACING * log->sync_took;
    set_timer(&log->sync,
              milliseconds_now() + (delay < MOST_SYNC_DELAY_MS ? delay : MOST_SYNC_DELAY_MS));
}

static bool fail_to_save(tr_error *error)
{
    if (errno == EWOULDBLOCK) {
        return TR_FAIL(error, 0, _("another game has this record open; leave that game first"));
    }
    if (errno == EEXIST) {
        return TR_FAIL(error, 0, _("this file already exists; choose another name, or remove it"));
    }
    return TR_FAIL(error, 0, _("the record cannot be written: %s"), describe_errno(errno));
}

static bool take_file(journal *log, const char *path, tr_error *error)
{
    char *copy = strdup(path);
    const int file = copy != NULL ? open_and_lock(path) : -1;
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

/* Sets errno if it is false. */
static bool can_be_made(const char *path)
{
    struct stat status;
    if (lstat(path, &status) == 0) {
        errno = EEXIST;
    }
    char *folder = errno == ENOENT ? folder_of(path) : NULL;
    const bool can = folder != NULL && access(folder, W_OK | X_OK) == 0;
    free(folder);
    return can;
}

journal *journal_create(const char *path, tr_error *error)
{
    if (path != NULL && !can_be_made(path)) {
        fail_to_save(error);
        return NULL;
    }
    journal *log = malloc(sizeof *log);
    char *copy = path != NULL ? strdup(path) : NULL;
    if (log == NULL || (path != NULL && copy == NULL)) {
        (void)TR_OUT_OF_MEMORY(error);
        free(copy);
        free(log);
        return NULL;
    }
    *log = (journal){.path = copy, .file = -1, .sync = {.run = sync_now, .context = log}};
    return log;
}

static bool is_writable_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && (status.st_mode & 0222) != 0 &&
           access(path, W_OK) == 0;
}

/* On an SMB share a lock is mandatory, and only the descriptor that holds it may read the file. */
static tr_match *read_into(journal *log, const char *path, tr_error *notice, tr_error *error)
{
    tr_text bytes = {0};
    tr_match *match = NULL;
    if (log->file >= 0 ? read_open_file(log->file, TR_MAX_RECORD_BYTES, &bytes, error)
                       : read_file(path, TR_MAX_RECORD_BYTES, &bytes, error)) {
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
    if (log != NULL && (!is_writable_file(path) || take_file(log, path, error))) {
        *match = read_into(log, path, notice, error);
    }
    if (*match == NULL) {
        journal_close(log);
        return NULL;
    }
    if (log->path == NULL) {
        const tr_error earlier = *notice;
        tr_error_set(notice, earlier.line, "%s%s%s", earlier.message,
                     earlier.message[0] != '\0' ? "; " : "",
                     _("this record is read-only, so play goes on in a copy"));
    }
    return log;
}

static bool write_whole(journal *log, const char *path, write_mode mode, tr_error *error)
{
    if (!write_file(path, tr_text_slice(&log->record.text), mode, error) ||
        !take_file(log, path, error)) {
        return false;
    }
    log->size = log->right = log->record.text.length;
    log->has_unsynced_name = true;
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
    log->has_unsynced_text = true;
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

/* What another program may leave at the record's path. */
typedef enum {
    A_COPY,  /* of this game's record, as it is or was; or nothing at all */
    AN_EDIT, /* this game, but with changes that must not be lost */
    A_STRANGER,
} replacement;

static replacement identify(const tr_text *found, const tr_text *own)
{
    if (found->length <= own->length &&
        memcmp(tr_text_string(found), own->bytes, found->length) == 0) {
        return A_COPY;
    }
    tr_record_summary theirs;
    tr_record_summary ours;
    const bool is_same_game = tr_skim_heading(tr_text_slice(found), &theirs) &&
                              tr_skim_heading(tr_text_slice(own), &ours) &&
                              theirs.seed == ours.seed && theirs.started == ours.started;
    return is_same_game ? AN_EDIT : A_STRANGER;
}

/* It is compared with the record's text as last saved. A file that another game holds is a
 * stranger. */
static replacement examine_replacement(journal *log)
{
    const bool is_own = is_named(log->file, log->path);
    const int file = is_own ? log->file : open_and_lock(log->path);
    tr_text bytes = {0};
    tr_text text = {0};
    tr_error ignored;
    const bool read = file >= 0 && lseek(file, 0, SEEK_SET) == 0 &&
                      read_open_file(file, TR_MAX_RECORD_BYTES, &bytes, &ignored) &&
                      tr_decode_text(tr_text_slice(&bytes), &text, &ignored);
    const replacement found = read ? identify(&text, &log->record.text) : A_STRANGER;
    if (file >= 0 && !is_own) {
        close(file);
    }
    tr_text_free(&text);
    tr_text_free(&bytes);
    return found;
}

/* Editors and sync tools replace a file with a new one. Neither game nor file may be lost. */
static bool save_over(journal *log, replacement found, tr_error *error)
{
    if (found == A_COPY) {
        return write_whole(log, log->path, REPLACE_EXISTING, error);
    }
    if (found == AN_EDIT) {
        if (!set_aside(log->path, "edited", error)) {
            return false;
        }
        tr_error_set(&log->notice, 0,
                     _("another program changed the record; its version is kept beside it, with "
                       "'.edited' added to the name"));
        return write_whole(log, log->path, KEEP_EXISTING, error);
    }
    if (!write_to_state_folder(log, error)) {
        return false;
    }
    tr_error_set(&log->notice, 0,
                 _("another program has put a different file in the record's place, so the game is "
                   "now saved as %s"),
                 log->path);
    return true;
}

static bool save(journal *log, const tr_match *match, tr_error *error)
{
    struct stat status;
    const bool exists = log->path != NULL && log->file >= 0 && stat(log->path, &status) == 0;
    const bool is_replaced =
        exists && (!is_named(log->file, log->path) || (size_t)status.st_size != log->size);
    const replacement found = is_replaced ? examine_replacement(log) : A_COPY;

    const size_t unchanged = tr_update_record(&log->record, match);
    log->right = unchanged < log->right ? unchanged : log->right;
    if (log->record.text.failed) {
        return TR_OUT_OF_MEMORY(error);
    }
    if (log->path == NULL) {
        return write_to_state_folder(log, error);
    }
    if (!exists) {
        return write_whole(log, log->path, KEEP_EXISTING, error); /* it is new, or was removed */
    }
    return is_replaced || log->right == 0 ? save_over(log, found, error)
                                          : write_changes(log, error);
}

bool journal_save(journal *log, const tr_match *match, tr_error *error)
{
    const bool is_blank = match->history.played == 0 && !tr_has_score(&match->series);
    return (log->path == NULL && is_blank) || journal_save_now(log, match, error);
}

bool journal_save_now(journal *log, const tr_match *match, tr_error *error)
{
    const bool saved = save(log, match, error);
    if (log->file >= 0) {
        sync_soon(log);
    }
    return saved;
}

void journal_keep_longer(journal *log)
{
    if (log->file < 0) {
        return;
    }
    sync_now(log);
    tr_error ignored;
    if (set_aside(log->path, "longer", &ignored)) {
        tr_error_set(&log->notice, 0,
                     _("the host has lost some actions, and play goes on without them; your full "
                       "record is kept beside %s, with '.longer' added to the name"),
                     log->path);
        return;
    }
    tr_error_set(&log->notice, 0,
                 _("the host has lost some actions, and play goes on without them in a new record; "
                   "your full one is %s"),
                 log->path);
    close(log->file);
    log->file = -1;
    free(log->path);
    log->path = NULL;
}

bool journal_take_notice(journal *log, tr_error *notice)
{
    if (log->notice.message[0] == '\0') {
        return false;
    }
    *notice = log->notice;
    log->notice.message[0] = '\0';
    return true;
}

const char *journal_path(const journal *log)
{
    return log->file >= 0 ? log->path : NULL;
}

void journal_close(journal *log)
{
    if (log == NULL) {
        return;
    }
    cancel_timer(&log->sync);
    if (log->file >= 0 && log->record.text.length > 0) {
        futimens(log->file, NULL); /* the game that was left last is the one to resume */
    }
    if (log->file >= 0) {
        sync_now(log);
        close(log->file);
    }
    tr_record_free(&log->record);
    free(log->path);
    free(log);
}
