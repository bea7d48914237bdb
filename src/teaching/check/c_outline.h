/* Just enough reading of C to find a file's functions. Macros are not expanded. */
#ifndef TR_TEACHING_CHECK_C_OUTLINE_H
#define TR_TEACHING_CHECK_C_OUTLINE_H

#include "base/text.h"

typedef struct {
    tr_slice rest;
    int32_t line; /* of the token last taken, from 1 */
} tr_c_reader;

/* A word, a number, a literal or one sign; empty at the end. It skips comments and # lines. */
tr_slice tr_take_c_token(tr_c_reader *reader);

bool tr_is_c_token(tr_slice token, const char *spelling);

typedef struct {
    tr_slice name;
    tr_slice parameters;                 /* between the brackets */
    tr_slice body;                       /* with its braces */
    int32_t line, first_line, last_line; /* of its name, and of its braces */
    bool is_unclosed; /* it lacks a }, so its body is taken to end at one that begins a line */
} tr_c_function;

/* Takes the next definition. Call it between declarations only. */
bool tr_take_c_function(tr_c_reader *reader, tr_c_function *function);

#endif
