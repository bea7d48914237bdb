/* A small picture of one call: its shapes, the right answer and the student's. */
#ifndef TR_TEACHING_CHECK_CASE_PICTURE_H
#define TR_TEACHING_CHECK_CASE_PICTURE_H

#include "teaching/check/call.h"
#include "teaching/check/case_graph.h"

void tr_draw_case(tr_case_picture *picture, const tr_call *call, const tr_answer *expected,
                  const tr_answer *given);

#endif
