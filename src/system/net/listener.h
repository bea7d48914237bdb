/*
 * A host's listening socket, and the connections that have not yet given a right code. They are
 * told nothing, and however many there are, a newcomer gets a place.
 */
#ifndef TR_SYSTEM_NET_LISTENER_H
#define TR_SYSTEM_NET_LISTENER_H

#include "system/net/channel.h"

enum {
    MOST_CALLERS = 64
};

typedef struct {
    channel line;
    bool is_refused; /* and will be told so */
    int64_t since;   /* when it came, or was refused */
} caller;

typedef struct {
    int socket;
    caller callers[MOST_CALLERS];
    /* False for a wrong code. With a right one it takes the channel, and leaves it closed. */
    bool (*admit)(void *context, const tr_wire_message *hello, channel *line);
    void *context;
} net_listener;

/* Accepts, reads and dismisses callers. Returns when it is next needed, if no socket stirs. */
int64_t tend_listener(net_listener *listening);

void close_listener(net_listener *listening);

#endif
