/* Lines from a stream, each as soon as it is whole, however the editor or shell encoded them. */
#ifndef TR_CLI_LINE_READER_H
#define TR_CLI_LINE_READER_H

#include "base/text.h"

enum {
    LONGEST_LINE = 4096
};

/* Start from {.descriptor = ...}; end by freeing `text`. */
typedef struct {
    int descriptor;
    tr_text text;   /* the latest line, in UTF-8, without its end or any # comment */
    int32_t number; /* its number, from 1 */
    int failure;    /* the errno of a read that failed, or 0 */

    unsigned char block[4096]; /* as it was read */
    size_t taken, filled;
    char line[LONGEST_LINE + 2]; /* so far */
    size_t length;
    int mark; /* the first byte of a UTF-16 byte-order mark, or 0 */
    bool has_begun, has_ended;
    bool is_in_line, is_in_comment, is_skipping, after_return;
} line_reader;

typedef enum {
    GOT_LINE,
    GOT_BAD_LINE, /* `error` says why; its rest may be endless, so only later calls skip it */
    GOT_PART,     /* wait until the descriptor can be read, and call fill_reader */
    GOT_NOTHING,  /* the stream has ended */
} line_result;

/* Takes a line from what has been read already, so it never blocks. */
line_result take_line(line_reader *reader, tr_error *error);

/* Reads once, after GOT_PART. */
void fill_reader(line_reader *reader);

#endif
