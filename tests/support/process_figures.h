/* What the program on a terminal has used, for benchmarks. */
#ifndef TESTS_SUPPORT_PROCESS_FIGURES_H
#define TESTS_SUPPORT_PROCESS_FIGURES_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/terminal.h"

/* The number after `label` in one of Linux's files on the process; elsewhere, -1. */
static inline double process_figure(terminal *term, const char *name, const char *label)
{
    char text[4096];
    snprintf(text, sizeof text, "/proc/%ld/%s", (long)term_status(term).process.program, name);
    FILE *file = fopen(text, "r");
    if (file == NULL) {
        return -1;
    }
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    const char *found = strstr(text, label);
    return found != NULL ? strtod(found + strlen(label), NULL) : -1;
}

static inline double cpu_used(terminal *term)
{
    return process_figure(term, "schedstat", "") / 1e6;
}

#endif
