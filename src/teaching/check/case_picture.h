/* A small picture of one call: its shapes, the right answer and the student's. */
#ifndef TR_TEACHING_CHECK_CASE_PICTURE_H
#define TR_TEACHING_CHECK_CASE_PICTURE_H

#include "teaching/check/call.h"
#include "teaching/explain/picture.h"

enum {
    TR_CASE_ROWS = 12,
    TR_CASE_COLUMNS = 45,
};

/* A plain value. It has no rows if the case is too large to draw, or memory ran out. */
typedef struct {
    tr_picture_grid grid;
    char cells[TR_CASE_ROWS * TR_CASE_COLUMNS];
} tr_case_picture;

void tr_draw_case(tr_case_picture *picture, const tr_call *call, const tr_answer *expected,
                  const tr_answer *given);

/* Whole lines that begin with `margin`: the picture, with numbers on its axes. */
void tr_write_case_picture(tr_text *text, const tr_case_picture *picture, const char *margin);

/* One line, without an end, that explains the characters used. */
void tr_write_case_key(tr_text *text, const tr_case_picture *picture);

#endif
