/* A user's error, as a plain value: it quotes only excerpts, so it is bounded and needs no free. */
#ifndef TR_BASE_ERROR_H
#define TR_BASE_ERROR_H

#include <stdbool.h>
#include <stdint.h>

#include "base/message.h"

#if defined(__GNUC__)
#define TR_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define TR_PRINTF(format_at, first_at)
#endif

typedef struct {
    int32_t line;      /* from 1, or 0 if no one line is at fault */
    char message[800]; /* what is wrong, and what would be right; no full stop */
} tr_error;

/* Pass a user's text through tr_excerpt first. */
void tr_error_set(tr_error *error, int32_t line, const char *format, ...) TR_PRINTF(3, 4);

/* For `return TR_FAIL(...)`. A macro, so that a static analyser can see that it is false. */
#define TR_FAIL(error, line, ...) (tr_error_set(error, line, __VA_ARGS__), false)
#define TR_OUT_OF_MEMORY(error) TR_FAIL(error, 0, _("there is not enough memory"))

/* For `return tr_blame_line(...)` after an error that has no line yet. Always false. */
static inline bool tr_blame_line(tr_error *error, int32_t line)
{
    error->line = line;
    return false;
}

#endif
