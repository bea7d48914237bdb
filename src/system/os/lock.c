/* This uses flock(), which unlike fcntl() survives opening and closing the file again. */
#include "system/os/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* is_locked takes the lock for an instant, so one refusal proves nothing. */
enum {
    ATTEMPTS = 10,
    NANOSECONDS_BETWEEN = 5000000,
};

/* Where the file system has no locks, games go without. */
static bool try_lock(int file, int kind)
{
    return flock(file, kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool is_named(int file, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(file, &held) == 0 && stat(path, &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

int open_and_lock(const char *path)
{
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        const int file = open(path, O_RDWR | O_NOCTTY | O_CLOEXEC);
        if (file < 0 || (try_lock(file, LOCK_EX) && is_named(file, path))) {
            return file;
        }
        close(file);
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_BETWEEN}, NULL);
    }
    errno = EWOULDBLOCK;
    return -1;
}

int wait_for_lock(const char *path)
{
    const int file = open(path, O_RDWR | O_CREAT | O_NOCTTY | O_CLOEXEC, 0666);
    while (file >= 0 && flock(file, LOCK_EX) != 0 && errno == EINTR) {
    }
    return file;
}

bool is_locked(int file)
{
    const bool is_free = try_lock(file, LOCK_SH);
    flock(file, LOCK_UN);
    return !is_free;
}
