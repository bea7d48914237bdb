/*
 * A host's listening socket, and the connections that have not yet given a right code. They are
 * told nothing, and however many there are, a newcomer gets a place.
 */
#ifndef TR_SYSTEM_NET_LISTENER_H
#define TR_SYSTEM_NET_LISTENER_H

#include "core/game/map.h"
#include "system/net/channel.h"

enum {
    MOST_CALLERS = 64
};

typedef enum {
    CALLER_SILENT,
    CALLER_REFUSED, /* and will be told so */
    CALLER_IN_LINE, /* its code is yet to be checked */
} caller_stage;

typedef struct {
    channel line;
    caller_stage stage;
    int64_t since; /* when that stage began */
    tr_wire_message hello;
} caller;

typedef struct {
    int socket;
    caller callers[MOST_CALLERS];
    int64_t next_check; /* no code is checked before this */
} net_listener;

/* Accepts, reads and dismisses callers. */
void tend_listener(net_listener *listening);

/*
 * Checks the next code, if it is time to. Returns the player whose code it is, with the caller,
 * whose channel the host then takes or closes; or -1. A player with no code has "".
 */
int32_t admit_caller(net_listener *listening, const tr_code codes[TR_MAX_PLAYERS],
                     caller **admitted);

/* When those two are next needed, if no socket stirs. */
int64_t listener_deadline(const net_listener *listening);

void close_listener(net_listener *listening);

#endif
