/* What a host passes on to a guest: tank-royale join 127.0.0.1:7265 482-915-307-664-128. */
#ifndef TR_SYSTEM_NET_JOIN_LINE_H
#define TR_SYSTEM_NET_JOIN_LINE_H

#include "base/text.h"

enum {
    /* Digits can be read aloud in any language. This many hold 49 bits. */
    TR_CODE_DIGITS = 15,
    /* A later version may make other codes, so only a host judges one. */
    TR_LONGEST_CODE = 40,
    TR_LONGEST_ADDRESS = 253,
    TR_LAST_PORT = 65535,
};

/* Letters and digits only, with zeros to its end. */
typedef struct {
    char text[TR_LONGEST_CODE + 1];
} tr_code;

typedef struct {
    char address[TR_LONGEST_ADDRESS + 1]; /* a name or a number, with no brackets */
    int32_t port;
} tr_endpoint;

/* Dashes and spaces do not count. */
bool tr_read_code(tr_slice text, tr_code *code, tr_error *error);

/* In groups of three. */
void tr_write_code(tr_text *text, const tr_code *code);

/* It takes as long wherever they differ. */
bool tr_is_same_code(const tr_code *one, const tr_code *other);

/* Fills in only the address. Nothing is looked up. */
bool tr_read_address(tr_slice text, tr_endpoint *endpoint, tr_error *error);

/* ADDRESS:PORT, with an IPv6 address in brackets. */
bool tr_read_endpoint(tr_slice text, tr_endpoint *endpoint, tr_error *error);
void tr_write_endpoint(tr_text *text, const tr_endpoint *endpoint);

/* The words before ADDRESS:PORT may be left out. */
bool tr_read_join_line(tr_slice text, tr_endpoint *endpoint, tr_code *code, tr_error *error);
void tr_write_join_line(tr_text *text, const tr_endpoint *endpoint, const tr_code *code);

#endif
