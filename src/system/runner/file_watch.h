/*
 * Noticing that a student has saved a file, or one that it imports or includes from its folder.
 * Shared folders send no events, so the files are polled.
 */
#ifndef TR_SYSTEM_RUNNER_FILE_WATCH_H
#define TR_SYSTEM_RUNNER_FILE_WATCH_H

#include <stdbool.h>
#include <stdint.h>

enum {
    WATCH_POLL_MS = 250 /* how often to ask was_saved, while waiting for a save */
};

/* A plain value. {0} watches nothing. */
typedef struct {
    const char *path;     /* borrowed */
    uint64_t fingerprint; /* of the file as it was last reported; 0 if it was not there */
} file_watch;

/* Starts from the file as it is now. It need not be there. */
file_watch watch_file(const char *path);

/*
 * True once for each save: when the file is there, is not as it was, and has stopped changing. An
 * editor may take a file away or empty it for a moment as it saves, and neither counts.
 */
bool was_saved(file_watch *watch);

#endif
