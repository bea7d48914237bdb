/* `check FOLDER`: marking a class, or for Gradescope one student's folder. */
#ifndef TR_CLI_CHECK_CLASS_H
#define TR_CLI_CHECK_CLASS_H

#include "cli/flags.h"
#include "teaching/check/grades.h"

/* Each returns the exit status. */
int check_class(const arguments *line, tr_check_scope scope);
int write_gradescope(const arguments *line, const tr_grades *grades);

#endif
