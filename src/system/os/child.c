/*
 * The game's side of a child: three pipes to the program, and a socket to its supervisor.
 *
 *     game --- supervisor --- program --- whatever that starts
 */
#include "system/os/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/escape.h"
#include "system/os/language.h"
#include "system/os/wait.h"

enum {
    CLOSED = -1,
    MOST_QUEUED = 16 << 20,
};

typedef struct {
    int descriptor;
    size_t start, end; /* of what is not yet taken */
    char bytes[CHILD_BUFFER];
} inflow;

struct child {
    subprocess supervisor;
    pid_t program;
    child_report status;
    /* The game holds the reading end too, so that writing never raises SIGPIPE. */
    int input[2];
    tr_text queued;
    size_t sent;
    bool input_is_ending;
    size_t received, output_limit;
    inflow streams[2];
};

static void close_once(int *descriptor)
{
    if (*descriptor != CLOSED) {
        stop_watching(*descriptor);
        close(*descriptor);
        *descriptor = CLOSED;
    }
}

static bool open_pipe(int *reading, int *writing)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    /* Above the standard streams, which may have been closed when the game began. */
    *reading = fcntl(ends[0], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    *writing = fcntl(ends[1], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(ends[0]);
    close(ends[1]);
    errno = EMFILE;
    return *reading >= 0 && *writing >= 0 && *writing < FD_SETSIZE - 2;
}

/* 0, or the errno of why the program did not start. */
static int launch(child *made, const child_plan *plan)
{
    int far[4] = {CLOSED, CLOSED, CLOSED, CLOSED};
    bool forked = open_pipe(&made->input[0], &made->input[1]) &&
                  open_pipe(&made->streams[CHILD_OUT].descriptor, &far[1]) &&
                  open_pipe(&made->streams[CHILD_ERR].descriptor, &far[2]);
    far[0] = made->input[0];
    /* While the supervisor holds this socket, the folder outlasts the program. */
    far[3] = plan->folder == NULL ? CLOSED : plan->folder->remover.socket;
    forked = forked && fork_subprocess(&made->supervisor, far, 4);
    if (forked && made->supervisor.id == 0) {
        supervise(plan, far, made->supervisor.socket);
    }
    child_report first = {CHILD_EXITED, forked ? ECHILD : errno};
    close_once(&far[1]);
    close_once(&far[2]);
    while (forked && read(made->supervisor.socket, &first, sizeof first) < 0 && errno == EINTR) {
    }
    if (first.state != CHILD_RUNNING) {
        return first.code;
    }
    made->program = first.code;
    fcntl(made->supervisor.socket, F_SETFL, O_NONBLOCK);
    fcntl(made->input[1], F_SETFL, O_NONBLOCK);
    fcntl(made->streams[CHILD_OUT].descriptor, F_SETFL, O_NONBLOCK);
    fcntl(made->streams[CHILD_ERR].descriptor, F_SETFL, O_NONBLOCK);
    return 0;
}

child *start_child(const child_plan *plan, tr_error *error)
{
    child *made = calloc(1, sizeof *made);
    if (made == NULL) {
        (void)TR_OUT_OF_MEMORY(error);
        blame_machine(error);
        return NULL;
    }
    made->input[0] = made->input[1] = CLOSED;
    made->streams[CHILD_OUT].descriptor = made->streams[CHILD_ERR].descriptor = CLOSED;
    made->output_limit = plan->limits.output;
    const int cause = launch(made, plan);
    if (cause == 0) {
        return made;
    }
    const tr_excerpted name = tr_excerpt(tr_slice_of(plan->arguments[0]));
    if (cause == ENOENT && strchr(plan->arguments[0], '/') == NULL) {
        tr_error_set(error, 0, _("this needs the program %s, which is not in PATH; install it"),
                     name.text);
    } else {
        tr_error_set(error, 0, _("the program %s cannot be run: %s"), name.text,
                     describe_errno(cause));
    }
    if (is_shortage(cause) || cause == ECHILD) {
        blame_machine(error);
    }
    stop_child(made);
    return NULL;
}

static void end_supervisor(child *running)
{
    if (running->supervisor.id > 0) {
        end_subprocess(&running->supervisor);
        running->supervisor.id = 0;
    }
}

void stop_child(child *running)
{
    if (running != NULL) {
        end_supervisor(running);
        close_once(&running->input[0]);
        close_once(&running->input[1]);
        close_once(&running->streams[CHILD_OUT].descriptor);
        close_once(&running->streams[CHILD_ERR].descriptor);
        tr_text_free(&running->queued);
        free(running);
    }
}

static void write_queued(child *running)
{
    tr_text *queued = &running->queued;
    if (running->sent < queued->length) {
        const ssize_t length =
            write(running->input[1], queued->bytes + running->sent, queued->length - running->sent);
        running->sent += length > 0 ? (size_t)length : 0;
    }
    if (running->sent < queued->length) {
        wake_when_writable(running->input[1]);
    } else {
        tr_text_clear(queued);
        running->sent = 0;
        if (running->input_is_ending) {
            close_once(&running->input[1]);
        }
    }
}

void end_child_input(child *running)
{
    running->input_is_ending = true;
    write_queued(running);
}

bool send_to_child(child *running, tr_slice bytes)
{
    if (running->queued.length >= MOST_QUEUED) {
        return false;
    }
    tr_text_add_slice(&running->queued, bytes);
    const bool kept = !running->queued.failed;
    write_queued(running);
    return kept;
}

/* True if the pipe is empty for now, or closed. */
static bool read_stream(child *running, inflow *stream)
{
    memmove(stream->bytes, stream->bytes + stream->start, stream->end - stream->start);
    stream->end -= stream->start;
    stream->start = 0;
    while (stream->descriptor != CLOSED) {
        wake_when_readable(stream->descriptor);
        if (stream->end == CHILD_BUFFER) {
            return false;
        }
        const ssize_t length =
            read(stream->descriptor, stream->bytes + stream->end, CHILD_BUFFER - stream->end);
        if (length > 0) {
            stream->end += (size_t)length;
            running->received += (size_t)length;
        } else if (length == 0 || (errno != EAGAIN && errno != EINTR)) {
            close_once(&stream->descriptor);
        } else {
            break;
        }
    }
    return true;
}

static void read_report(child *running)
{
    const ssize_t length =
        read(running->supervisor.socket, &running->status, sizeof running->status);
    if (length < 0 && (errno == EAGAIN || errno == EINTR)) {
        wake_when_readable(running->supervisor.socket);
        return;
    }
    if (length <= 0) {
        /* The supervisor itself was killed. */
        kill(-running->program, SIGKILL);
        running->status = (child_report){CHILD_SIGNALLED, SIGKILL};
    }
    end_supervisor(running);
}

child_state poll_child(child *running)
{
    /* The report is read first, so that an end is never told before the last of the output. */
    if (running->status.state == CHILD_RUNNING) {
        write_queued(running);
        read_report(running);
    }
    const bool out_is_read = read_stream(running, &running->streams[CHILD_OUT]);
    const bool err_is_read = read_stream(running, &running->streams[CHILD_ERR]);
    if (running->output_limit > 0 && running->received > running->output_limit) {
        end_supervisor(running);
        running->status = (child_report){CHILD_FLOODED, 0};
    } else if (running->status.state == CHILD_RUNNING || !out_is_read || !err_is_read) {
        return CHILD_RUNNING;
    }
    close_once(&running->streams[CHILD_OUT].descriptor);
    close_once(&running->streams[CHILD_ERR].descriptor);
    return running->status.state;
}

tr_slice child_untaken(const child *running, child_stream stream)
{
    const inflow *held = &running->streams[stream];
    return (tr_slice){held->bytes + held->start, held->end - held->start};
}

bool take_child_line(child *running, child_stream stream, tr_slice *line)
{
    const tr_slice untaken = child_untaken(running, stream);
    const char *end = memchr(untaken.start, '\n', untaken.length);
    const bool is_last = untaken.length > 0 && child_closed(running, stream);
    if (end == NULL && !is_last && untaken.length < CHILD_BUFFER) {
        return false;
    }
    *line = (tr_slice){untaken.start, end == NULL ? untaken.length : (size_t)(end - untaken.start)};
    running->streams[stream].start += line->length + (end != NULL);
    if (line->length > 0 && line->start[line->length - 1] == '\r') {
        line->length--;
    }
    return true;
}

bool child_closed(const child *running, child_stream stream)
{
    return running->streams[stream].descriptor == CLOSED;
}

int child_code(const child *running)
{
    return running->status.code;
}
