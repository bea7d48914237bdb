/* A small picture of one call, in ASCII. A character is taken to be half as wide as it is high. */
#ifndef TR_TEACHING_CHECK_CASE_PICTURE_H
#define TR_TEACHING_CHECK_CASE_PICTURE_H

#include "teaching/check/call.h"

enum {
    TR_CASE_ROWS = 12,
    TR_CASE_COLUMNS = 45,
};

/* What its characters stand for. An outline is of + - and |, and a tank is its player's digit. */
enum {
    TR_DRAWN_WALL = '#',
    TR_DRAWN_SHAPE = '=', /* the box or circle that is tested */
    TR_DRAWN_BOTH = '%',
    TR_DRAWN_POINT = '@', /* the point that is tested, or the start */
    TR_DRAWN_WAY = '.',
    TR_DRAWN_RIGHT = 'o',
    TR_DRAWN_GIVEN = 'x',
};

/* A plain value. */
typedef struct {
    int rows, columns;
    double left, bottom, row_height; /* the middle of the lower-left character, and the scale */
    char cells[TR_CASE_ROWS][TR_CASE_COLUMNS]; /* from the bottom */
} tr_case_picture;

void tr_draw_case(tr_case_picture *picture, const tr_call *call, const tr_answer *expected,
                  const tr_answer *given);

/* Whole lines that begin with `margin`: the picture, with numbers on its axes. */
void tr_write_case_picture(tr_text *text, const tr_case_picture *picture, const char *margin);

/* One line, without an end, that explains the characters used. */
void tr_write_case_key(tr_text *text, const tr_case_picture *picture);

#endif
