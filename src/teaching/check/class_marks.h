/* A class's marks, as a table and as CSV. */
#ifndef TR_TEACHING_CHECK_CLASS_MARKS_H
#define TR_TEACHING_CHECK_CLASS_MARKS_H

#include "teaching/check/marks.h"

/* What those keep of one student's marks. */
typedef struct {
    const char *student, *file; /* borrowed */
    int right, total;
    tr_exercise_bits reported;
    tr_mark_verdict verdicts[TR_EXERCISE_COUNT];
    const tr_mistake *mistakes[TR_EXERCISE_COUNT];
    tr_error problem;
} tr_class_row;

tr_class_row tr_class_row_of(const char *student, const char *file, const tr_marks *marks);

/* With the files that could not be marked, and the commonest mistakes. */
void tr_write_class_table(tr_text *text, const tr_class_row *rows, int count);

void tr_write_class_csv(tr_text *text, const tr_class_row *rows, int count);

#endif
