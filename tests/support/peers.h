/* The program with pipes for its streams, and bare sockets to talk to it. All are on loopback. */
#ifndef TESTS_SUPPORT_PEERS_H
#define TESTS_SUPPORT_PEERS_H

#include <stdbool.h>
#include <sys/types.h>

#include "core/game/match.h"
#include "support/terminal.h"

typedef struct {
    pid_t process;
    int in, out, err;
} peer;

/* PEER("up\n", "host", "--json"). Its input stays open. It is killed at exit, or in two minutes. */
#define PEER(input, ...) start_peer(input, (const char *const[]){__VA_ARGS__, NULL})
peer start_peer(const char *input, const char *const *arguments);

/* Closes its input, and gives its exit status, or 128 plus the signal that ended it. */
int finish_peer(peer *self);
void kill_peer(peer *self);

void put_text(int descriptor, const char *text);

/* Without its newline, and valid until the next call. NULL at the end. Pings are passed over. */
const char *next_line(int descriptor);

/* What a host's first object says. */
typedef struct {
    int port;
    char where[32];
    char codes[3][24];
} host_details;

host_details read_host_details(const peer *host);

/* The same, from the first join line on a host's screen. */
host_details read_lobby(terminal *host);

int connect_to_port(int port);
int listen_on_free_port(int *port);

/* Joins as a bare socket, and reads as far as the first `players`. */
int join_by_hand(const host_details *host, int guest);

/* Sends an action as a guest who has seen that game would. Returns its length. */
size_t act_by_hand(int socket, const tr_match *seen, const char *action);

#endif
