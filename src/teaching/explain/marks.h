/*
 * A picture as a list of marks, in the arena's own units. A mark says what is where; how it looks
 * is up to whatever draws the list: picture.h in characters, svg.h on paper, or a screen.
 */
#ifndef TR_TEACHING_EXPLAIN_MARKS_H
#define TR_TEACHING_EXPLAIN_MARKS_H

#include "core/collision/trace.h"

/* What a mark stands for, from the bottom layer up. Those of the scene come from drawing.h. */
typedef enum {
    TR_MARK_GRID, /* every other cell, as on a chessboard */
    TR_MARK_SLAB,
    TR_MARK_CELL,
    TR_MARK_SCENE_WALL,
    TR_MARK_SCENE_SOLID_WALL, /* that never breaks */
    TR_MARK_SCENE_CRACK,
    TR_MARK_WALL,    /* that is tested against */
    TR_MARK_PIECE,   /* likewise, a hull or a crate */
    TR_MARK_MOVING,  /* the shape that is tested, or the area that it sweeps */
    TR_MARK_CLASH,   /* what those two share */
    TR_MARK_OUTLINE, /* where a box was, or will be */
    TR_MARK_SCENE_WALL_NUMBER,
    TR_MARK_BLAST,
    TR_MARK_GUIDE,
    TR_MARK_PATH,
    TR_MARK_SIDE,       /* of a turned box */
    TR_MARK_OWN_SHADOW, /* of that box */
    TR_MARK_SHADOW,     /* of a wall */
    TR_MARK_SAMPLE,
    TR_MARK_SCENE_NEXT_RING, /* the area that will be safe next round */
    TR_MARK_SCENE_RING,      /* the area that is safe */
    TR_MARK_SCENE_CRATE,
    TR_MARK_SCENE_BARREL,
    TR_MARK_SCENE_CANNON,
    TR_MARK_SCENE_TANK,
    TR_MARK_EXIT,
    TR_MARK_POINT,
    TR_MARK_GIVEN_ANSWER, /* a student's */
    TR_MARK_RIGHT_ANSWER,
    TR_MARK_CAPTION, /* words alone */
    TR_MARK_KIND_COUNT,
} tr_mark_kind;

/* How a mark's `at` is read. */
typedef enum {
    TR_FORM_BOX,
    TR_FORM_CIRCLE, /* the one within the box */
    TR_FORM_LINE,   /* from (x0, y0) to (x1, y1) */
    TR_FORM_POINT,  /* both corners are the point */
} tr_mark_form;

enum {
    TR_MAX_CAPTION_BYTES = 31
};

typedef struct {
    tr_mark_kind kind;
    tr_mark_form form;
    tr_real_box at;
    bool collides;                          /* it is part of a test that found a collision */
    char label[16];                         /* written on it; usually empty */
    char caption[TR_MAX_CAPTION_BYTES + 1]; /* written beside it: see captions.h */
} tr_mark;

/* Drawn in order, each over those before it. Start from {0}; end with tr_marks_free. */
typedef struct {
    tr_mark *items;
    int32_t count, capacity;
    bool failed; /* memory ran out, and a mark is missing */
} tr_marks;

void tr_add_mark(tr_marks *marks, tr_mark mark);
void tr_add_marks(tr_marks *marks, const tr_marks *more);
void tr_marks_free(tr_marks *marks);

void tr_mark_box(tr_marks *marks, tr_mark_kind kind, tr_real_box box);
void tr_mark_circle(tr_marks *marks, tr_mark_kind kind, tr_real_point centre, double radius);
void tr_mark_line(tr_marks *marks, tr_mark_kind kind, tr_real_point from, tr_real_point to);
void tr_mark_point(tr_marks *marks, tr_mark_kind kind, tr_real_point point);

/* The strip from `low` to `high` in x or in y, right across the arena, with its two edges. */
void tr_mark_slab(tr_marks *marks, const tr_arena *arena, bool is_x, double low, double high,
                  const char *caption);

/* The cells of the arena's index, unless they are too many to tell apart. */
void tr_mark_grid(tr_marks *marks, const tr_arena *arena);

/* Both are for the mark that was added last. What does not fit is cut off between characters. */
void tr_label_mark(tr_marks *marks, const char *label);
void tr_caption_mark(tr_marks *marks, const char *caption);

/* The first of that kind, or NULL. */
const tr_mark *tr_find_mark(const tr_marks *marks, tr_mark_kind kind);

/*
 * A point on the line between two characters goes in the one on the side of `moving`, which may be
 * NULL, or else up and right. Returns that way, as 1 or -1 on each axis.
 */
tr_point tr_lean_of(tr_real_point point, const tr_mark *moving);

/* Puts the list in the order of its kinds. Marks of one kind keep their order. */
void tr_sort_marks(tr_marks *marks);

#endif
