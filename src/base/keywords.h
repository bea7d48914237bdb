/*
 * Reading a format whose lines each begin with a keyword: maps, records, lessons and settings.
 *
 * A format is a table with a row for each keyword. The reader skips comments, finds the row, checks
 * what its flags ask for, calls its function, and gives any error the line's number.
 */
#ifndef TR_BASE_KEYWORDS_H
#define TR_BASE_KEYWORDS_H

#include "base/text.h"

/* " (did you mean wall?)", or "". A message puts it in with %s, after the word that is wrong. */
typedef struct {
    char text[160];
} tr_suggestion;

/* Suggests the nearest of `words`, if any is near; or a guess already made, unless it is NULL. */
tr_suggestion tr_did_you_mean(tr_slice typed, const char *const *words, int count);
tr_suggestion tr_suggest(const char *guess);

/* Appends "a, b, c". */
void tr_text_add_list(tr_text *text, const char *const *words, int count);

/* Sets `choice` to the index of `text` among `words`. An error lists them, and has no line. */
bool tr_read_choice(tr_slice text, const char *const *words, int count, int *choice,
                    tr_error *error);

/* Takes "tank-royale KIND" off a file's first line and returns KIND; empty for any other line. */
tr_slice tr_take_file_kind(tr_slice *line);

/* Reads what is then left of that line: a version from 1 to `latest`. An error has no line. */
bool tr_read_file_version(tr_slice text, const char *kind, int32_t latest, int32_t *version,
                          tr_error *error);

enum {
    TR_MAX_KEYWORDS = 32, /* in one table */

    /* A row's flags. */
    TR_ONCE = 1 << 0,
    TR_REQUIRED = 1 << 1, /* see tr_missing_keyword */
    TR_NEEDS_VALUE = 1 << 2,
    TR_FREE_TEXT = 1 << 3, /* a # in its line starts no comment */
    TR_OWN_FLAG = 1 << 4,  /* this bit and those above it are for a format's own use */
};

typedef struct tr_keyword_reader tr_keyword_reader;

typedef struct {
    const char *word;
    /* Reads `reader->values` into `field`, which is `offset` bytes into the table's target. */
    bool (*read)(tr_keyword_reader *reader, void *field);
    unsigned flags;
    size_t offset;
} tr_keyword;

/* A table, what it fills in, and what has been met so far. */
typedef struct {
    const tr_keyword *rows;
    int count;
    void *target;
    int32_t line_of[TR_MAX_KEYWORDS]; /* the latest with each row's keyword, or 0 */
} tr_keyword_table;

typedef enum {
    TR_HASH_ANYWHERE,
    TR_HASH_UNLESS_ESCAPED, /* as \# */
    TR_HASH_AT_LINE_START,
} tr_comment_style;

struct tr_keyword_reader {
    /* The caller sets these, and leaves the rest 0. */
    tr_slice unread; /* decoded text; a row's function may take more lines of it */
    tr_comment_style comments;
    tr_keyword_table *table;
    tr_keyword_table *added; /* or NULL: a wider format's own rows, which are looked at first */
    tr_error *error;

    int32_t line;
    tr_slice whole_line, content; /* both trimmed; the content has no comment */
    const tr_keyword *keyword;
    tr_slice values; /* what follows the keyword, from the space after it */
};

/* Moves to the next line, even a blank one. False if there is none. */
bool tr_next_line(tr_keyword_reader *reader);

/* Makes `text` the line's text, for a format that keeps its keywords in part of a line. */
void tr_set_line(tr_keyword_reader *reader, tr_slice text);

/* The row for a word, or NULL. `table` may be NULL. */
const tr_keyword *tr_find_keyword(const tr_keyword_table *table, tr_slice word);

/* Reads the current line by its row. One with no content does nothing. */
bool tr_read_keyword_line(tr_keyword_reader *reader);

/* Reads every line that is left, up to the first error. */
bool tr_read_keyword_lines(tr_keyword_reader *reader);

/* The first required keyword that has not been met, or NULL. */
const char *tr_missing_keyword(const tr_keyword_table *table);

#endif
