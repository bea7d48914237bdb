/* A progress bar on standard error, for work that turns out to take a while. */
#ifndef TR_CLI_PROGRESS_H
#define TR_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *label;
    bool on_terminal;
    bool also_logged; /* away from a terminal, it prints a line a second rather than nothing */
    bool shown;
    int64_t next_due; /* in milliseconds */
} progress_bar;

progress_bar begin_progress(const char *label, bool also_logged);

/* Cheap enough to call often: it draws only now and then. */
void show_progress(progress_bar *bar, int32_t percent);

/* Erases the bar. */
void end_progress(progress_bar *bar);

#endif
