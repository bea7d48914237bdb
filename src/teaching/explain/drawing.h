/* What a picture is of, a scene and perhaps a page about it; and the marks that this comes to. */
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
    tr_real_box lens; /* a square that is also shown magnified, in a corner; usually empty */
    bool hides_wall_numbers;
} tr_drawing;

static inline bool tr_has_lens(const tr_drawing *drawing)
{
    return drawing->lens.x0 < drawing->lens.x1;
}

/* That page of a story, whose explanation the caller has made. */
tr_drawing tr_drawing_of_page(const tr_story *story, int32_t page,
                              const tr_explanation *explanation);

/*
 * What goes on the scene: the trail, `more` and the explanation's marks, sorted by kind. A screen
 * paints the scene itself, between their layers. End with tr_marks_free.
 */
tr_marks tr_marks_of(const tr_drawing *drawing);

/* The same, with the scene's walls, tanks and so on in their layers: the whole picture. */
tr_marks tr_marks_with_scene(const tr_drawing *drawing);

/* Labelled with its player's digit, and in a team then a letter: 1b is player 1's tank 2. */
void tr_mark_tank(tr_marks *marks, const tr_map *map, int32_t tank, tr_box hull, tr_angle cannon);

/* The scene's state, which must not be NULL, with the cannon turned if a shot is being shown. */
tr_state tr_drawn_state(const tr_drawing *drawing);

#endif
