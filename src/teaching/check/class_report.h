/* A class's grades, as a table and as CSV. */
#ifndef TR_TEACHING_CHECK_CLASS_REPORT_H
#define TR_TEACHING_CHECK_CLASS_REPORT_H

#include "teaching/check/grade_report.h"

/* What those keep of one student's grades. */
typedef struct {
    tr_student student;
    const char *file; /* borrowed */
    int right, total;
    tr_exercise_bits reported;
    tr_grade_verdict verdicts[TR_EXERCISE_COUNT];
    const tr_mistake *mistakes[TR_EXERCISE_COUNT];
    tr_error problem;
} tr_class_row;

tr_class_row tr_class_row_of(const tr_student *student, const char *file, const tr_grades *grades);

/* How a row is headed: the student's name, and any id that says more. */
void tr_write_student_label(tr_text *text, const tr_student *student);

/*
 * With the files that could not be graded, the commonest mistakes, and the rows' notes. `width_of`
 * gives the columns that a text takes on the terminal.
 */
void tr_write_class_table(tr_text *text, const tr_class_row *rows, int count,
                          int (*width_of)(const char *));

typedef enum {
    TR_CSV_FOR_PROGRAMS,
    TR_CSV_FOR_EXCEL, /* in the language in use; it has the rows' notes too */
} tr_csv_style;

void tr_write_class_csv(tr_text *text, const tr_class_row *rows, int count, tr_csv_style style);

#endif
