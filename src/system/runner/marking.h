/* Marking a class: each student's likely files are checked, and the best counts. */
#ifndef TR_SYSTEM_RUNNER_MARKING_H
#define TR_SYSTEM_RUNNER_MARKING_H

#include "system/runner/class_folder.h"
#include "teaching/check/grade_report.h"

/* For a class_folder of .py, .ipynb and .c files. */
extern const work_rule answers_rule;

/* The grades last only for the call that is given it, and the strings as long as the class. */
typedef struct {
    int32_t index; /* among the class's students */
    tr_student student;
    const char *file;
    const tr_grades *grades;
    bool is_unsupported; /* their problem is this machine's */
} student_mark;

/* Calls `take` once for each student, in any order. As many are checked at once as there are cores.
 */
bool mark_class(class_folder *class, tr_check_scope scope,
                void (*take)(void *context, const student_mark *mark), void *context,
                tr_error *error);

#endif
