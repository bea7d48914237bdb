/* Tokens, and the functions that they make. */
#include "teaching/check/c_outline.h"

#include <string.h>

static bool starts_with(const tr_c_reader *reader, const char *text)
{
    return tr_starts_with(reader->rest, text);
}

static void skip(tr_c_reader *reader, size_t count)
{
    for (; count > 0 && reader->rest.length > 0; count--) {
        reader->line += reader->rest.start[0] == '\n';
        reader->rest = (tr_slice){reader->rest.start + 1, reader->rest.length - 1};
    }
}

static bool skip_block_comment(tr_c_reader *reader)
{
    if (!starts_with(reader, "/*")) {
        return false;
    }
    for (skip(reader, 2); reader->rest.length > 0 && !starts_with(reader, "*/");) {
        skip(reader, 1);
    }
    skip(reader, 2);
    return true;
}

/* Up to the line's end, or to `end`. A backslash escapes either. */
static void skip_to(tr_c_reader *reader, const char *end, bool has_comments)
{
    while (reader->rest.length > 0 && !starts_with(reader, "\n") && !starts_with(reader, end)) {
        if (!has_comments || !skip_block_comment(reader)) {
            skip(reader, starts_with(reader, "\\") ? 2 : 1);
        }
    }
}

static bool is_in_word(char sign)
{
    return sign == '_' || (unsigned char)sign >= 0x80 || (sign >= '0' && sign <= '9') ||
           ((sign | 0x20) >= 'a' && (sign | 0x20) <= 'z');
}

tr_slice tr_take_c_token(tr_c_reader *reader)
{
    while (reader->rest.length > 0) {
        if (starts_with(reader, "//") || starts_with(reader, "#")) {
            skip_to(reader, "\n", starts_with(reader, "#"));
        } else if ((unsigned char)reader->rest.start[0] <= ' ') {
            skip(reader, 1);
        } else if (!skip_block_comment(reader)) {
            break;
        }
    }
    const char *start = reader->rest.start;
    const char *quote = starts_with(reader, "\"") ? "\"" : starts_with(reader, "'") ? "'" : NULL;
    skip(reader, 1);
    if (quote != NULL) {
        skip_to(reader, quote, false);
        skip(reader, starts_with(reader, quote));
    }
    while (reader->rest.length > 0 && is_in_word(start[0]) && is_in_word(reader->rest.start[0])) {
        skip(reader, 1);
    }
    return (tr_slice){start, (size_t)(reader->rest.start - start)};
}

bool tr_is_c_token(tr_slice token, const char *spelling)
{
    return token.length == strlen(spelling) && memcmp(token.start, spelling, token.length) == 0;
}

/* After an opening bracket, takes all up to its partner. False if there is none. */
static bool take_group(tr_c_reader *reader, const char *open, const char *close)
{
    for (int depth = 1; depth > 0;) {
        const tr_slice token = tr_take_c_token(reader);
        if (token.length == 0) {
            return false;
        }
        depth += tr_is_c_token(token, open) - tr_is_c_token(token, close);
    }
    return true;
}

static void take_body(tr_c_reader *reader, tr_slice brace, tr_c_function *function)
{
    const tr_c_reader inside = *reader;
    function->first_line = reader->line;
    function->is_unclosed = !take_group(reader, "{", "}");
    if (function->is_unclosed) {
        for (*reader = inside; reader->rest.length > 0 && !starts_with(reader, "\n}");) {
            skip(reader, 1);
        }
        skip(reader, 2);
    }
    function->last_line = reader->line;
    function->body = (tr_slice){brace.start, (size_t)(reader->rest.start - brace.start)};
}

bool tr_take_c_function(tr_c_reader *reader, tr_c_function *function)
{
    tr_slice previous = {"", 0};
    bool is_initialiser = false;
    for (tr_slice token; (token = tr_take_c_token(reader)).length > 0; previous = token) {
        if (tr_is_c_token(token, "(")) {
            *function = (tr_c_function){.name = previous, .line = reader->line};
            if (!take_group(reader, "(", ")")) {
                return false;
            }
            function->parameters =
                (tr_slice){token.start + 1, (size_t)(reader->rest.start - token.start) - 2};
        } else if (tr_is_c_token(token, "{")) {
            /* The whole of a group in brackets counts as its first token. */
            if (tr_is_c_token(previous, "(") && !is_initialiser && function->name.length > 0) {
                take_body(reader, token, function);
                return true;
            }
            take_group(reader, "{", "}");
        }
        is_initialiser =
            tr_is_c_token(token, "=") || (is_initialiser && !tr_is_c_token(token, ";"));
    }
    return false;
}
