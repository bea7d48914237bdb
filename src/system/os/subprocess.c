/* Forking a subprocess, so that it holds on to nothing of the game's. */
#include "system/os/subprocess.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system/os/wait.h"

static void close_unless_kept(int descriptor, int own_socket, const int *kept, int kept_count)
{
    bool keep = descriptor <= STDERR_FILENO || descriptor == own_socket;
    for (int i = 0; i < kept_count; i++) {
        keep |= descriptor == kept[i];
    }
    if (!keep) {
        close(descriptor);
    }
}

static void close_others(int own_socket, const int *kept, int kept_count)
{
    /* The list saves a thousand calls, where the system has one. */
    DIR *list = opendir("/proc/self/fd");
    if (list == NULL) {
        for (int descriptor = 0; descriptor < FD_SETSIZE; descriptor++) {
            close_unless_kept(descriptor, own_socket, kept, kept_count);
        }
        return;
    }
    for (const struct dirent *entry = readdir(list); entry != NULL; entry = readdir(list)) {
        const int descriptor = (int)strtol(entry->d_name, NULL, 10);
        if (descriptor != dirfd(list)) {
            close_unless_kept(descriptor, own_socket, kept, kept_count);
        }
    }
    closedir(list);
}

bool fork_subprocess(subprocess *forked, const int *kept, int kept_count)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return false;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);

    /* The subprocess leaves them blocked: a signal meant for the game must not stop it tidying up.
     */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    const pid_t process = fork();
    const int cause = errno;
    if (process == 0) {
        setsid();
        const int nowhere = open("/dev/null", O_RDWR);
        for (int stream = 0; nowhere >= 0 && stream <= STDERR_FILENO; stream++) {
            dup2(nowhere, stream);
        }
        close_others(ends[1], kept, kept_count);
        *forked = (subprocess){0, ends[1]};
        return true;
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        errno = cause;
        return false;
    }
    *forked = (subprocess){process, ends[0]};
    return true;
}

void end_subprocess(const subprocess *ending)
{
    /* Closing would not be enough if another process has a copy of this end. */
    shutdown(ending->socket, SHUT_WR);
    while (waitpid(ending->id, NULL, 0) < 0 && errno == EINTR) {
    }
    stop_watching(ending->socket);
    close(ending->socket);
}

bool is_shortage(int cause)
{
    return cause == EMFILE || cause == ENFILE || cause == EAGAIN || cause == ENOMEM ||
           cause == ENOBUFS || cause == ENOSPC || cause == EDQUOT || cause == EFBIG;
}

static tr_error machine_fault;

void blame_machine(const tr_error *cause)
{
    machine_fault = *cause;
}

bool check_machine(tr_error *error)
{
    return machine_fault.message[0] == '\0' ||
           TR_FAIL(error, 0, _("this machine is at fault, so nothing more is scored: %s"),
                   machine_fault.message);
}
