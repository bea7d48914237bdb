/* Sums that benchmarks share. */
#ifndef TESTS_SUPPORT_FIGURES_H
#define TESTS_SUPPORT_FIGURES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static inline double percent(int32_t part, int32_t whole)
{
    return whole == 0 ? 0 : 100.0 * part / whole;
}

static inline int compare_ints(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* It sorts the values. */
static inline int32_t percentile(int32_t *values, int32_t count, int32_t rank)
{
    qsort(values, (size_t)count, sizeof *values, compare_ints);
    return values[(count - 1) * rank / 100];
}

/* Ends a row of a table, and marks it if its target was missed. */
static inline bool report(bool met)
{
    puts(met ? "" : "  MISSED");
    fflush(stdout);
    return met;
}

#endif
