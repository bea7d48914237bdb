/* The arena as the inspector and the lessons show it: a drawing, on the terminal. */
#ifndef TR_UI_INSPECTOR_DIAGRAM_H
#define TR_UI_INSPECTOR_DIAGRAM_H

#include "teaching/explain/drawing.h"
#include "ui/arena/scene.h"

typedef struct {
    view seen;
    rect panel; /* to its right, for text */
} side_by_side;

side_by_side lay_out_beside(const tr_map *map, bool zoomed, tr_real_point focus);

/* Most of a map at the size that it is played at is easier to follow than all of it at half. */
bool is_better_cropped(const tr_map *map);

side_by_side lay_out_diagram(const tr_drawing *picture, bool zoomed);
void draw_diagram(const view *seen, const tr_drawing *picture);

/*
 * The lens, or a lob from the side: in the last `spare` rows of `panel`, or if those are too few
 * and the detail is too fine for `seen`, over a corner of that.
 */
void draw_close_up(rect panel, int spare, const view *seen, const tr_drawing *picture);

/* The place that the page is about. */
tr_real_point centre_of_interest(const tr_drawing *picture);

/* For what is being tested against. */
static inline paint tested_paint(bool collides)
{
    return (paint){faded(collides ? INK_FIRE : INK_ACCENT, 5), MATERIAL_TESTED, false};
}

#endif
