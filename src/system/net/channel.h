/* Messages over one connected socket. Nothing here blocks, and both directions are bounded. */
#ifndef TR_SYSTEM_NET_CHANNEL_H
#define TR_SYSTEM_NET_CHANNEL_H

#include "system/net/wire.h"

enum {
    /* A side that has nothing to say sends a ping. One that is silent for longer has gone. */
    PING_MS = 3000,
    SILENCE_MS = 8000,
    GOODBYE_MS = 500,
};

/* {0} is closed. */
typedef struct {
    bool is_open;
    int socket;
    tr_wire_reader reader;
    char block[4096]; /* as it was read */
    size_t taken, filled;
    int reads_left; /* before the next watch_channel, so that a flood shuts out nothing else */
    tr_text outbox;
    size_t sent;
    int64_t heard_at, spoke_at;
} channel;

void open_channel(channel *line, int socket, bool reads_host);

/* Sends what the system will take of the outbox, and closes. It may be closed already. */
void close_channel(channel *line);

/*
 * The same, after a bye, which the other side has until `deadline` to read. A program that a signal
 * is ending sends none: to the other side that is a lost link, to be made again.
 */
void say_goodbye(channel *line, int64_t deadline);

/* Only queues it. A closed channel ignores it. */
void send_message(channel *line, tr_wire_message message);

typedef enum {
    CHANNEL_QUIET,
    CHANNEL_MESSAGE,
    CHANNEL_LOST,    /* it was closed, or is silent, or the other side has stopped reading */
    CHANNEL_GARBLED, /* the other side does not speak the protocol */
} channel_event;

channel_event receive_message(channel *line, tr_wire_message *message);

/* Sends what is queued, or a ping if one is due. Returns when the next is. */
int64_t flush_channel(channel *line);

/* After CHANNEL_QUIET: asks to be woken by more. Returns when silence would mean a lost link. */
int64_t watch_channel(channel *line);

static inline int64_t earlier(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

#endif
