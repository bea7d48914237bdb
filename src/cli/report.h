/* Output, errors and exit statuses, the same for every command. */
#ifndef TR_CLI_REPORT_H
#define TR_CLI_REPORT_H

#include "base/text.h"
#include "cli/flags.h"
#include "core/game/map.h"

enum {
    STATUS_DONE = 0,
    STATUS_BAD_INPUT = 1, /* a bad file or a bad action */
    STATUS_BAD_USAGE = 2,
};

/*
 * Prints "FILE:LINE: message" on standard error, and returns STATUS_BAD_INPUT. It leaves out a
 * line of 0, and puts the program's name for a `file` of NULL.
 */
int report_error(const char *file, const tr_error *error);

/* The same for something that is no error. An empty message prints nothing. */
void report_notice(const char *file, const tr_error *notice);

/* Those two, for a message that is worded on the spot. */
int report_failure(const char *file, const char *format, ...) TR_PRINTF(2, 3);
void report_remark(const char *file, const char *format, ...) TR_PRINTF(2, 3);

int report_no_memory(void);

/* Says how a map was imported, or that it could be. Nothing for one of our own that has tanks. */
void report_import(const char *file, const tr_map *map);

/* Prints the message and where to find help, and returns STATUS_BAD_USAGE. */
int usage_error(const arguments *line, const char *format, ...) TR_PRINTF(2, 3);

/* Writes `text` to standard output, frees it, and returns the exit status. */
int print_and_free(tr_text *text);

/* In place of fflush(stdout): it keeps the cause of a failure for finish_output. */
bool flush_results(void);

/* Flushes standard output. If any write to it failed, says so and returns a failing status. */
int finish_output(int status);

#endif
