/* A class's grades, as a table and as CSV. */
#ifndef TR_TEACHING_CHECK_CLASS_REPORT_H
#define TR_TEACHING_CHECK_CLASS_REPORT_H

#include "teaching/check/grades.h"

/* What those keep of one student's grades. */
typedef struct {
    const char *student, *file; /* borrowed */
    int right, total;
    tr_exercise_bits reported;
    tr_grade_verdict verdicts[TR_EXERCISE_COUNT];
    const tr_mistake *mistakes[TR_EXERCISE_COUNT];
    tr_error problem;
} tr_class_row;

tr_class_row tr_class_row_of(const char *student, const char *file, const tr_grades *grades);

/* With the files that could not be graded, and the commonest mistakes. */
void tr_write_class_table(tr_text *text, const tr_class_row *rows, int count);

void tr_write_class_csv(tr_text *text, const tr_class_row *rows, int count);

#endif
