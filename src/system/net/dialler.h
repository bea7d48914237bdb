/* Getting a connection to a host, without ever blocking. */
#ifndef TR_SYSTEM_NET_DIALLER_H
#define TR_SYSTEM_NET_DIALLER_H

#include "system/net/sockets.h"

/* Start from {.host = ...}. The name is looked up only once, however often it dials. */
typedef struct {
    tr_endpoint host;
    lookup search;
    bool is_resolved, is_connecting;
    int tried; /* of the addresses, in this call */
    int socket;
    int cause;        /* why the last of them failed */
    int64_t deadline; /* poll again by then, or when woken */
} dialler;

typedef enum {
    DIAL_PENDING,
    DIAL_CONNECTED, /* the caller now owns `socket` */
    DIAL_FAILED,
} dial_result;

/* After either of the last two results, another poll dials again. */
dial_result poll_dialler(dialler *dial, tr_error *error);

void stop_dialling(dialler *dial);

#endif
