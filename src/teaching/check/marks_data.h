/* Marks for other programs. docs/check.md lists the keys, which must keep their meanings. */
#ifndef TR_TEACHING_CHECK_MARKS_DATA_H
#define TR_TEACHING_CHECK_MARKS_DATA_H

#include "teaching/check/marks.h"

/* One line. `student` is NULL unless the file is one of a class's. */
void tr_write_marks_json(tr_text *text, const char *file, const char *student,
                         const tr_marks *marks);

/* Gradescope's results.json, with a point for each function. */
void tr_write_gradescope(tr_text *text, const tr_marks *marks);

#endif
