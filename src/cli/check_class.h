/* `check FOLDER`: marking a class. */
#ifndef TR_CLI_CHECK_CLASS_H
#define TR_CLI_CHECK_CLASS_H

#include "cli/flags.h"
#include "teaching/check/grades.h"

/* Returns the exit status. */
int check_class(const arguments *line, tr_check_scope scope);

/* The marks for a student's folder that holds nothing to mark. */
void grade_empty_folder(tr_grades *grades, tr_check_scope scope);

#endif
