/* Keeping a trace. */
#include "core/collision/trace.h"

#include <stdlib.h>

#include "base/array.h"

enum {
    MOST_TESTS = 1 << 17
};

void tr_trace_add(tr_trace *trace, const tr_trace_entry *test)
{
    trace->cut_short = trace->count == MOST_TESTS ||
                       !TR_RESERVE(trace->entries, trace->capacity, trace->count + 1);
    if (!trace->cut_short) {
        trace->count++;
    }
    if (trace->count > 0) {
        trace->entries[trace->count - 1] = *test;
    }
}

void tr_trace_free(tr_trace *trace)
{
    free(trace->entries);
    *trace = (tr_trace){0};
}

/* A ray may pierce several pieces of one broken wall, and it is the nearest that stops it. */
static int32_t nearest_piece(const tr_trace *trace, int32_t found)
{
    const tr_trace_entry *tests = trace->entries;
    for (int32_t i = found - 1;
         tests[found].kind == TR_TRACE_SLAB && i >= 0 && tests[i].kind != TR_TRACE_EDGE; i--) {
        if (tests[i].kind == TR_TRACE_SLAB && tests[i].collides &&
            tr_same_obstacle(tests[i].obstacle, tests[found].obstacle) &&
            tests[i].slab.enter < tests[found].slab.enter) {
            found = i;
        }
    }
    return found;
}

int32_t tr_deciding_entry(const tr_trace *trace)
{
    const int32_t last = trace->count - 1;
    for (int32_t i = last - 1; i >= 0; i--) {
        const tr_trace_entry *test = &trace->entries[i];
        const tr_obstacle end = trace->entries[last].obstacle;
        const bool seam = test->kind == TR_TRACE_SEAM && tr_same_obstacle(test->seam.other, end);
        if (test->collides && (tr_same_obstacle(test->obstacle, end) || seam)) {
            return nearest_piece(trace, i);
        }
    }
    return last;
}
