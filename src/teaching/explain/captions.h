/* Finding room for the captions of marks, so that screen and paper place them alike. */
#ifndef TR_TEACHING_EXPLAIN_CAPTIONS_H
#define TR_TEACHING_EXPLAIN_CAPTIONS_H

#include "teaching/explain/drawing.h"

/* In the arena's units. */
typedef struct {
    tr_real_box view;
    tr_real_point letter; /* the size of one */
    bool is_lens;         /* what is under a drawing's lens is captioned there, and only there */
    bool has_cells;       /* letters and points fill cells, counted from the view's corner */
} tr_caption_room;

/*
 * A mark for each caption, whose `at` is where to write it: in view, beside its own mark, and as
 * clear of the others as it can be. End with tr_marks_free.
 */
tr_marks tr_place_captions(const tr_drawing *drawing, tr_caption_room room);

#endif
