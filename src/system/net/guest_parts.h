/* What guest.c and guest_seat.c share. Callers use guest.h. */
#ifndef TR_SYSTEM_NET_GUEST_PARTS_H
#define TR_SYSTEM_NET_GUEST_PARTS_H

#include "system/net/channel.h"
#include "system/net/dialler.h"
#include "system/net/guest.h"

enum {
    MOST_QUEUED = 256 /* with this many waiting for the referee, the socket is left unread */
};

typedef struct guest guest;

typedef struct {
    tr_seat seat;
    guest *owner;
} host_seat;

struct guest {
    net_link link;
    host_seat everyone;
    dialler phone;
    tr_code code;
    channel line;
    int64_t lost_at, retry_at;
    int32_t player; /* -1 until this connection's welcome */

    tr_match *offered; /* the host's record, until it is taken; the queue follows on from it */
    tr_level hosts_seats[TR_MAX_PLAYERS];
    tr_wire_message queue[MOST_QUEUED];
    int first, count;

    int32_t own_player;
    /* The last one sent; or if `is_acting` is false, where the next will be. */
    tr_wire_message action;
    tr_wire_message answer; /* to an undo, if `is_asked` */
    bool is_asked, wants_next_game;
    bool has_open_undo; /* the referee here waits for the host to settle one */
};

extern const tr_seat_methods host_seat_methods;

/* It is dropped unless the link is up, and the host's record has been taken. */
void tell_host(guest *self, tr_wire_message message);

#endif
