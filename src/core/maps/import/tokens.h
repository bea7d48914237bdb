/* Cutting a program into tokens, roughly enough for C, Java, Python, JavaScript, Lua and JSON. */
#ifndef TR_CORE_MAPS_IMPORT_TOKENS_H
#define TR_CORE_MAPS_IMPORT_TOKENS_H

#include <stdint.h>

#include "base/text.h"

typedef enum {
    TR_TOKEN_END,
    TR_TOKEN_WORD,        /* a name or a number */
    TR_TOKEN_STRING,      /* without its quotes */
    TR_TOKEN_LONG_STRING, /* likewise; it may span lines */
    TR_TOKEN_MARK,        /* any other character */
} tr_token_kind;

typedef struct {
    tr_token_kind kind;
    tr_slice text;
    int32_t line;
} tr_token;

/* A plain value: copy it to look ahead. */
typedef struct {
    tr_slice rest;
    int32_t line;
} tr_tokeniser;

/* Skips spaces and comments. #define is the mark # and then words. */
tr_token tr_take_token(tr_tokeniser *source);

bool tr_is_mark(tr_token token, const char *marks);

/* Appends a string's text with XML's entities, or else JSON's escapes, made into characters. */
void tr_add_unescaped(tr_text *text, tr_slice string, bool is_xml);

/* Moves on by `length` bytes, or to the end, counting lines. */
void tr_advance(tr_tokeniser *source, size_t length);

#endif
