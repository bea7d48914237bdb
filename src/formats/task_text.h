/* The lines of a lesson that set a task. Errors from here have no line. */
#ifndef TR_FORMATS_TASK_TEXT_H
#define TR_FORMATS_TASK_TEXT_H

#include "formats/lesson_text.h"

/* What follows `predict`: FACT of PROBE [within TOLERANCE]. */
bool tr_read_prediction(tr_slice text, tr_task *task, tr_error *error);

/* What follows `achieve`: [not] FACT by MEANS. */
bool tr_read_goal(tr_slice text, tr_task *task, tr_error *error);

/* What a student types: "0.3 0.4" or "(0.3, 0.4)", "up", "-45", or for a lob "30 0.5". */
bool tr_read_probe_by(tr_means means, tr_slice text, tr_probe *probe, tr_error *error);

#endif
