/* A view of text that someone else owns, and the few ways in which readers cut it up. */
#ifndef TR_BASE_SLICE_H
#define TR_BASE_SLICE_H

#include <stdbool.h>
#include <stddef.h>

#define TR_COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Not terminated by NUL. */
typedef struct {
    const char *start;
    size_t length;
} tr_slice;

tr_slice tr_slice_of(const char *string);

/* Without the spaces and tabs at either end. */
tr_slice tr_trim(tr_slice text);

/* Returns what precedes the first `separator`, or everything, and leaves what follows in `rest`. */
tr_slice tr_take_until(tr_slice *rest, char separator);

/* Returns the next run of characters other than spaces and tabs; empty when none is left. */
tr_slice tr_take_word(tr_slice *rest);

/* What a line holds before any # comment, trimmed. */
tr_slice tr_without_comment(tr_slice line);

/* Without its first `length` bytes; empty if it has no more. */
tr_slice tr_skip(tr_slice text, size_t length);

bool tr_holds(tr_slice text, char character);
bool tr_starts_with(tr_slice text, const char *prefix);

/* If `rest` starts with `prefix`, takes it off. */
bool tr_take_prefix(tr_slice *rest, const char *prefix);

/* A spreadsheet's field, trimmed, and without any double quotes around it. */
tr_slice tr_unquoted(tr_slice field);

/* The text from the first `part` on, in any letter case; empty if there is none. */
tr_slice tr_from_first(tr_slice text, const char *part);

/* Compares in any letter case, whatever the locale. */
bool tr_is_word(tr_slice text, const char *word);

/* The index of `text` among `words`, or -1. */
int tr_find_word(tr_slice text, const char *const *words, int count);

/* The index of the word that `text` is most likely a misspelling of, or -1 if none is close. */
int tr_nearest_word(tr_slice text, const char *const *words, int count);

#endif
