/* What a picture holds, in the arena's own units. The terminal and SVG both draw from this. */
#ifndef TR_TEACHING_EXPLAIN_DRAWING_H
#define TR_TEACHING_EXPLAIN_DRAWING_H

#include "teaching/explain/story.h"

/* All borrowed. Only the scene's map is needed. */
typedef struct {
    tr_scene scene;
    bool shows_start;                  /* with no state: the map's own tanks, crates and barrels */
    const tr_explanation *explanation; /* for its marks */
    const tr_story *story;             /* for the trail that the pages before `page` leave */
    int32_t page;
    const tr_marks *more;
} tr_drawing;

/* That page of a story, whose explanation the caller has made. */
tr_drawing tr_drawing_of_page(const tr_story *story, int32_t page,
                              const tr_explanation *explanation);

/*
 * What goes on the scene: the trail, `more` and the explanation's marks, sorted by kind. A screen
 * paints the scene itself, between their layers. End with tr_marks_free.
 */
tr_marks tr_marks_of(const tr_drawing *drawing);

/* The walls that stand. */
const tr_arena *tr_drawn_walls(const tr_drawing *drawing);

/* The scene's state, which must not be NULL, with the cannon turned if a shot is being shown. */
tr_state tr_drawn_state(const tr_drawing *drawing);

/* The part of `box` that is within the arena, which is where its label goes. False if none is. */
bool tr_part_in_arena(const tr_map *map, tr_box box, tr_real_box *part);

#endif
