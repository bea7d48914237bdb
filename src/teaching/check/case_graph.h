/* Marks as a small graph in characters, at whatever scale they have. */
#ifndef TR_TEACHING_CHECK_CASE_GRAPH_H
#define TR_TEACHING_CHECK_CASE_GRAPH_H

#include "teaching/explain/picture.h"

enum {
    TR_CASE_ROWS = 11,
    TR_CASE_COLUMNS = 33,
};

/* A plain value. A graph with no rows is not drawn. */
typedef struct {
    tr_picture_grid grid;
    char cells[TR_CASE_ROWS * TR_CASE_COLUMNS];

    /* The finest gap or overlap, if the whole is too coarse to tell it from a touch. */
    tr_picture_grid close_grid;
    char close_cells[TR_CASE_ROWS * TR_CASE_COLUMNS];
} tr_case_picture;

/* All of `view`, at a round height of a row: at least `usual_row`, unless `view` is tiny. */
void tr_graph_marks(tr_case_picture *picture, const tr_marks *marks, tr_real_box view,
                    double usual_row);

/* Whole lines: one graph, with numbers on its axes. Returns the width of those on the left. */
int tr_write_graph(tr_text *text, const tr_picture_grid *grid, const char *cells);

/* Whole lines that begin with `margin`: the graph, with any close-up beside it. */
void tr_write_case_picture(tr_text *text, const tr_case_picture *picture, const char *margin);

/* One line, without an end, that explains the characters used. */
void tr_write_case_key(tr_text *text, const tr_case_picture *picture);

#endif
