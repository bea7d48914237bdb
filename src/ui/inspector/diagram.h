/* The arena as the inspector and the lessons show it: a drawing, on the terminal. */
#ifndef TR_UI_INSPECTOR_DIAGRAM_H
#define TR_UI_INSPECTOR_DIAGRAM_H

#include "teaching/explain/drawing.h"
#include "ui/arena/view.h"

typedef struct {
    view seen;
    rect panel; /* to its right, for text */
} side_by_side;

side_by_side lay_out_beside(const tr_map *map, bool zoomed, tr_real_point focus);

/* Most of a map at the size that it is played at is easier to follow than all of it at half. */
bool is_better_cropped(const tr_map *map);

side_by_side lay_out_diagram(const tr_drawing *picture, bool zoomed);
void draw_diagram(const view *seen, const tr_drawing *picture);

/* The coordinates of three corners of the view, in its frame. */
void label_axes(const view *seen);

/* Each wall's number, if there are few; on a grid, dots to count the cells by. */
void label_walls(const view *seen);

/*
 * The lens, or a lob from the side: in the last `spare` rows of `panel`, or if those are too few
 * and the detail is too fine for `seen`, over a corner of that. In close_up.c.
 */
void draw_close_up(rect panel, int spare, const view *seen, const tr_drawing *picture);

/* What follows is for close_up.c. */

/* The place that the page is about. */
tr_real_point centre_of_interest(const tr_drawing *picture);

/* Draws the marks of kinds `first` to `last`, with `origin` where `seen` has (0, 0). */
void draw_marks(const view *seen, const tr_drawing *picture, tr_mark_kind first, tr_mark_kind last,
                tr_real_point origin);

/* For what is being tested against. */
static inline ink lit_ink(bool collides)
{
    return faded(collides ? INK_FIRE : INK_ACCENT, 5);
}

/* Doubles are finest near zero, so a lens works in offsets from the point that it looks at. */
static inline tr_real_box box_from(tr_real_point origin, tr_real_box box)
{
    return (tr_real_box){box.x0 - origin.x, box.y0 - origin.y, box.x1 - origin.x,
                         box.y1 - origin.y};
}

#endif
