/* Listening, looking up names and connecting. Sockets never block, and no child inherits one. */
#ifndef TR_SYSTEM_NET_SOCKETS_H
#define TR_SYSTEM_NET_SOCKETS_H

#include <sys/socket.h>

#include "system/net/join_line.h"
#include "system/os/subprocess.h"

#define THIS_MACHINE "127.0.0.1"
#define EVERY_NETWORK "0.0.0.0"

enum {
    NO_SOCKET = -1,
    MOST_ADDRESSES = 4,
};

/* What a name stands for, in the order to try. */
typedef struct {
    int count;
    socklen_t lengths[MOST_ADDRESSES];
    struct sockaddr_storage addresses[MOST_ADDRESSES];
} address_list;

/*
 * Puts the port taken in place of a port of 0. NO_SOCKET on an error, with errno set. It blocks
 * while it looks up a name, so a screen may give only numbers.
 */
int listen_at(tr_endpoint *where, tr_error *error);

/* NO_SOCKET if nobody is waiting. */
int accept_from(int listener);

/* Whether only this machine can reach that socket's address. */
bool is_private(int listener);

/* What a guest should connect to: for an address that means all, this machine's on its network. */
tr_endpoint endpoint_for_guests(int listener, const tr_endpoint *listening);

/* The system's look-up blocks, so a forked copy of the program makes it. Start from {0}. */
typedef struct {
    bool is_running;
    subprocess helper;
    size_t received;
    address_list found;
} lookup;

/* Starts it, or looks at it. True once `found` is whole; it is empty if the name is unknown. */
bool look_up(lookup *search, const tr_endpoint *where);
void cancel_lookup(lookup *search);

/* NO_SOCKET, with errno set, if it fails at once. */
int start_connecting(const address_list *list, int index);

/* 0 once it is connected, EINPROGRESS until then, or else why it failed. */
int connection_status(int socket);

void close_socket(int socket);

#endif
