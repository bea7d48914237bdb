/* Lines from a stream, each as soon as it is whole, however the editor or shell encoded them. */
#ifndef TR_CLI_LINE_READER_H
#define TR_CLI_LINE_READER_H

#include <stdio.h>

#include "text/text.h"

/* Start from {.stream = ...}; end by freeing `text`. */
typedef struct {
    FILE *stream;
    tr_text text;   /* the latest line, in UTF-8, without its end or any # comment */
    int32_t number; /* its number, from 1 */

    int mark; /* the first byte of a UTF-16 byte-order mark, or 0 */
    bool after_return;
    bool is_mid_line;
} line_reader;

typedef enum {
    GOT_LINE,
    GOT_BAD_LINE, /* `error` says why; its rest may be endless, so only the next call skips it */
    GOT_NOTHING,  /* the stream has ended */
} line_result;

line_result read_line(line_reader *reader, tr_error *error);

#endif
