/* The lines that a host and a guest send each other. See docs/reference/network-protocol.md. */
#ifndef TR_SYSTEM_NET_WIRE_H
#define TR_SYSTEM_NET_WIRE_H

#include "core/game/action.h"
#include "system/net/join_line.h"

enum {
    /* The versions of the protocol that this program speaks. */
    TR_OLDEST_PROTOCOL = 1,
    TR_NEWEST_PROTOCOL = 1,

    TR_LONGEST_WIRE_LINE = 200,
};

typedef enum {
    TR_WIRE_PING,
    TR_WIRE_BYE,

    /* From a guest. */
    TR_WIRE_HELLO,
    TR_WIRE_ACT,
    TR_WIRE_UNDO,
    TR_WIRE_AGREE,
    TR_WIRE_REFUSE,
    TR_WIRE_AGAIN,

    /* From a host. */
    TR_WIRE_WELCOME,
    TR_WIRE_WRONG_CODE,
    TR_WIRE_UPGRADE_GUEST,
    TR_WIRE_UPGRADE_HOST,
    TR_WIRE_REPLACED,
    TR_WIRE_GAME,
    TR_WIRE_DID,
    TR_WIRE_NOT_NOW,
    TR_WIRE_ASKS,
    TR_WIRE_REWIND,
    TR_WIRE_STANDS,
    TR_WIRE_PLAYERS,

    TR_WIRE_UNKNOWN, /* a later version's; it is to be ignored */
} tr_wire_kind;

/* Each kind uses the fields that its row in wire.c lists. The reader checks their ranges. */
typedef struct {
    tr_wire_kind kind;
    uint32_t oldest, newest;                /* protocols; a welcome's is `newest` */
    uint32_t record_version, rules_version; /* the newest that a guest can read */
    uint32_t player;                        /* from 1 */
    uint32_t index;                         /* the number of actions before the one meant */
    uint32_t joined;                        /* actions that an undo takes back besides the last */
    uint32_t check;                         /* of the state before an act, or after a did */
    uint32_t absent, ready;                 /* a bit for each player */
    uint32_t length;                        /* of the record that follows a game's line */
    tr_code code;
    tr_action action;
    tr_slice record; /* valid until the reader is next used */
} tr_wire_message;

void tr_write_wire(tr_text *text, const tr_wire_message *message);

/* Start from {.reads_host = ...}; end by freeing `record`. */
typedef struct {
    bool reads_host; /* a guest may not send a host's messages, and so never a record */
    char line[TR_LONGEST_WIRE_LINE];
    size_t length;
    size_t record_left;
    tr_text record;
} tr_wire_reader;

typedef enum {
    TR_WIRE_WANTS_MORE, /* `bytes` is used up */
    TR_WIRE_GOT_MESSAGE,
    TR_WIRE_BROKEN, /* this is not the protocol; read no more */
} tr_wire_progress;

/* Takes bytes off `bytes`, up to the end of one message. They may come in pieces of any size. */
tr_wire_progress tr_read_wire(tr_wire_reader *reader, tr_slice *bytes, tr_wire_message *message);

/* This program's greeting. */
tr_wire_message tr_wire_hello(const tr_code *code);

/* A welcome that names the protocol to speak, or else who must upgrade. */
tr_wire_message tr_answer_versions(const tr_wire_message *hello, int32_t rules_version);

#endif
