/* A file is known by its time, its size and its bytes. */
#include "system/runner/file_watch.h"

#include <sys/stat.h>
#include <time.h>

#include "core/game/random.h"
#include "system/os/files.h"

enum {
    SETTLE_MS = 40,
    MOST_BYTES_READ = 1 << 18,
};

/* 0 only if the file is not there. */
static uint64_t fingerprint_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    uint64_t hash = tr_mix(tr_mix((uint64_t)status.st_mtime) ^ (uint64_t)status.st_size);
    /* Two saves can come within a second, so a small file's bytes count too. */
    tr_text bytes = {0};
    tr_error unused;
    if (S_ISREG(status.st_mode) && read_file(path, MOST_BYTES_READ, &bytes, &unused)) {
        for (size_t i = 0; i < bytes.length; i++) {
            hash = hash * 31 + (unsigned char)bytes.bytes[i];
        }
    }
    tr_text_free(&bytes);
    return hash | 1U;
}

file_watch watch_file(const char *path)
{
    return (file_watch){path, fingerprint_of(path)};
}

bool was_saved(file_watch *watch)
{
    const uint64_t now = watch->path != NULL ? fingerprint_of(watch->path) : 0;
    if (now == 0 || now == watch->fingerprint) {
        return false;
    }
    /* The second look comes within this call, since a game asks only once an action. */
    nanosleep(&(struct timespec){.tv_nsec = SETTLE_MS * 1000000L}, NULL);
    if (fingerprint_of(watch->path) != now) {
        return false;
    }
    watch->fingerprint = now;
    return true;
}
