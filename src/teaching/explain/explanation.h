/* One test, put into words, numbers and marks on the arena; and the means of writing one. */
#ifndef TR_TEACHING_EXPLAIN_EXPLANATION_H
#define TR_TEACHING_EXPLAIN_EXPLANATION_H

#include "base/text.h"
#include "teaching/explain/marks.h"

typedef enum {
    TR_STATEMENT,
    TR_YES,
    TR_NO,
} tr_truth;

/* A line of working: a sum, or a comparison and how it came out. */
typedef struct {
    tr_text text;
    tr_truth truth;
} tr_working;

enum {
    TR_MAX_WORKING = 8
};

/* Start from {0}; end with tr_explanation_free. */
typedef struct {
    tr_text title;
    tr_working working[TR_MAX_WORKING];
    int32_t working_count;
    tr_text sentence;
    const char *function; /* that made the test; NULL if it only compares the two physics */
    bool collides;
    bool routine;   /* one of many like it, and it found nothing */
    bool is_folded; /* it stands for a run of such pages */

    tr_marks marks;
    bool has_focus;
    tr_real_point focus; /* where the test was decided */
    double margin;       /* how near that is to the edge that matters; 0 for an exact touch */
} tr_explanation;

tr_explanation tr_copy_explanation(const tr_explanation *explanation);
void tr_explanation_free(tr_explanation *explanation);

/* The first replaces the title. The second adds a sentence to those that are there. */
void tr_entitle(tr_explanation *explanation, const char *format, ...) TR_PRINTF(2, 3);
void tr_conclude(tr_explanation *explanation, const char *format, ...) TR_PRINTF(2, 3);

void tr_show_sum(tr_explanation *explanation, const char *format, ...) TR_PRINTF(2, 3);
void tr_show_test(tr_explanation *explanation, bool holds, const char *format, ...) TR_PRINTF(3, 4);

/* Shows "LABEL low < value < high", or with `inclusive` <=, and returns whether it holds. */
bool tr_show_between(tr_explanation *explanation, const char *label, double low, double value,
                     double high, bool inclusive);

/* Marks what the test was against, if that has a box. */
void tr_mark_obstacle(tr_explanation *explanation, const tr_trace_entry *test);

void tr_focus_on(tr_explanation *explanation, tr_real_point focus, double margin);

/* What two areas have in common. If that is nothing, a far edge comes before its near one. */
tr_real_box tr_real_intersection(tr_real_box a, tr_real_box b);

/* "yes" or "no", which follows a line of working after a colon; NULL for a statement. */
const char *tr_truth_label(tr_truth truth);

/* Appends a line of working, with its yes or no. */
void tr_write_working(tr_text *text, const tr_working *working);

#endif
