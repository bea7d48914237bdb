/* Every read blocks, so each test is as quick as the program. An alarm ends one that hangs. */
#include "support/peers.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/program.h"
#include "support/testing.h"
#include "system/net/wire.h"

enum {
    MOST_PEERS = 64,
    SECONDS_ALLOWED = 120,
};

static pid_t running[MOST_PEERS];
static int started;

static void kill_leftovers(void)
{
    for (int i = 0; i < started; i++) {
        if (running[i] != 0) {
            kill(running[i], SIGKILL);
        }
    }
}

static int kept_from_children(int descriptor)
{
    assert_int_equal(fcntl(descriptor, F_SETFD, FD_CLOEXEC), 0);
    return descriptor;
}

peer start_peer(const char *input, const char *const *arguments)
{
    need_scratch_folder();
    int pipes[3][2];
    for (int stream = 0; stream < 3; stream++) {
        assert_int_equal(pipe(pipes[stream]), 0);
        kept_from_children(pipes[stream][0]);
        kept_from_children(pipes[stream][1]);
    }
    const peer self = {fork(), pipes[0][1], pipes[1][0], pipes[2][0]};
    assert_true(self.process >= 0 && started < MOST_PEERS);
    for (int stream = 0; stream < 3; stream++) {
        const int childs_end = pipes[stream][stream == STDIN_FILENO ? 0 : 1];
        if (self.process == 0) {
            dup2(childs_end, stream);
        }
        close(childs_end);
    }
    if (self.process == 0) {
        alarm(SECONDS_ALLOWED);
        become_program(arguments);
    }
    if (started == 0) {
        atexit(kill_leftovers);
        signal(SIGPIPE, SIG_IGN);
    }
    running[started++] = self.process;
    put_text(self.in, input);
    return self;
}

int finish_peer(peer *self)
{
    int status = 0;
    close(self->in);
    assert_int_equal(waitpid(self->process, &status, 0), self->process);
    for (int i = 0; i < started; i++) {
        running[i] = running[i] == self->process ? 0 : running[i];
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void kill_peer(peer *self)
{
    kill(self->process, SIGKILL);
    assert_int_equal(finish_peer(self), 128 + SIGKILL);
}

void put_text(int descriptor, const char *text)
{
    if (text[0] != '\0') {
        assert_int_equal(write(descriptor, text, strlen(text)), strlen(text));
    }
}

static bool read_byte(int descriptor, char *byte)
{
    struct pollfd watched = {.fd = descriptor, .events = POLLIN};
    assert_int_equal(poll(&watched, 1, SECONDS_ALLOWED * 1000), 1);
    return read(descriptor, byte, 1) == 1;
}

const char *next_line(int descriptor)
{
    static char line[4096];
    do {
        size_t length = 0;
        for (char byte = 0; byte != '\n' && length < sizeof line; line[length++] = byte) {
            if (!read_byte(descriptor, &byte)) {
                return NULL;
            }
        }
        line[length - 1] = '\0';
    } while (strcmp(line, "ping") == 0);
    return line;
}

host_details read_host_details(const peer *host)
{
    const char *line = next_line(host->out);
    assert_contains(line != NULL ? line : "", "{\"port\":");
    tr_slice rest = tr_slice_of(line);
    tr_take_until(&rest, ':');
    host_details found = {.port = (int)strtol(rest.start, NULL, 10)};
    snprintf(found.where, sizeof found.where, "127.0.0.1:%d", found.port);
    tr_take_until(&rest, '[');
    tr_slice codes = tr_take_until(&rest, ']');
    for (int i = 0; i < TR_COUNT_OF(found.codes) && codes.length > 0; i++) {
        const tr_slice quoted = tr_take_until(&codes, ',');
        snprintf(found.codes[i], sizeof found.codes[i], "%.*s", (int)quoted.length - 2,
                 quoted.start + 1);
    }
    return found;
}

host_details read_lobby(terminal *host)
{
    term_wait_for(host, "tank-royale join ");
    host_details found = {0};
    const char *line = strstr(term_text(host), "tank-royale join ");
    assert_int_equal(sscanf(line, "tank-royale join %31s %23s", found.where, found.codes[0]), 2);
    found.port = (int)strtol(strchr(found.where, ':') + 1, NULL, 10);
    return found;
}

static struct sockaddr_in loopback_port(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

int connect_to_port(int port)
{
    const int own = kept_from_children(socket(AF_INET, SOCK_STREAM, 0));
    const struct sockaddr_in address = loopback_port(port);
    const int yes = 1;
    setsockopt(own, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    assert_int_equal(connect(own, (const struct sockaddr *)&address, sizeof address), 0);
    return own;
}

int listen_on_free_port(int *port)
{
    const int listener = kept_from_children(socket(AF_INET, SOCK_STREAM, 0));
    struct sockaddr_in address = loopback_port(0);
    socklen_t length = sizeof address;
    assert_int_equal(bind(listener, (const struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(listener, 4), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &length), 0);
    *port = ntohs(address.sin_port);
    return listener;
}

int join_by_hand(const host_details *host, int guest)
{
    tr_code code;
    tr_error error;
    assert_true(tr_read_code(tr_slice_of(host->codes[guest]), &code, &error));
    const tr_wire_message hello = tr_wire_hello(&code);
    tr_text text = {0};
    tr_write_wire(&text, &hello);
    const int own = connect_to_port(host->port);
    put_text(own, tr_text_string(&text));
    tr_text_free(&text);
    const char *line = "";
    while (line != NULL && !tr_starts_with(tr_slice_of(line), "players ")) {
        line = next_line(own);
    }
    assert_non_null(line);
    return own;
}

size_t act_by_hand(int socket, const tr_match *seen, const char *action)
{
    char line[100];
    snprintf(line, sizeof line, "act %d %lu %s\n", (int)seen->history.played,
             (unsigned long)(uint32_t)tr_state_hash(&seen->history.now), action);
    put_text(socket, line);
    return strlen(line);
}
