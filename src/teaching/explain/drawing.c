/* Gathering a drawing's marks. */
#include "teaching/explain/drawing.h"

#include "core/game/walls.h"

tr_drawing tr_drawing_of_page(const tr_story *story, int32_t page,
                              const tr_explanation *explanation)
{
    return (tr_drawing){
        .scene = story->scene, .explanation = explanation, .story = story, .page = page};
}

const tr_real_box *tr_marked_box(const tr_drawing *drawing, tr_mark_kind kind)
{
    const tr_explanation *explanation = drawing->explanation;
    for (int32_t i = 0; explanation != NULL && i < explanation->mark_count; i++) {
        if (explanation->marks[i].kind == kind) {
            return &explanation->marks[i].at;
        }
    }
    return NULL;
}

/* The page's own point is on the trail too, where it would show twice. */
static bool is_page_point(const tr_drawing *drawing, tr_mark mark)
{
    const tr_real_box *point = tr_marked_box(drawing, TR_MARK_POINT);
    return mark.kind == TR_MARK_SAMPLE && point != NULL && point->x0 == mark.at.x0 &&
           point->y0 == mark.at.y0;
}

/* Where the moving box covers the wall, hull or crate that it is tested against. */
static bool find_clash(const tr_drawing *drawing, tr_mark *clash)
{
    const tr_real_box *moving = tr_marked_box(drawing, TR_MARK_MOVING);
    const tr_real_box *wall = tr_marked_box(drawing, TR_MARK_WALL);
    const tr_real_box *other = wall != NULL ? wall : tr_marked_box(drawing, TR_MARK_PIECE);
    if (moving == NULL || other == NULL) {
        return false;
    }
    *clash = (tr_mark){TR_MARK_CLASH, tr_real_intersection(*moving, *other)};
    return clash->at.x0 < clash->at.x1 && clash->at.y0 < clash->at.y1;
}

void tr_draw_marks(const tr_drawing *drawing, tr_mark_kind first, tr_mark_kind last,
                   tr_mark_drawer *draw, void *context)
{
    const tr_explanation *explanation = drawing->explanation;
    /* An endnote is about both physics, so the trail of one would only be in the way. */
    const bool has_trail =
        drawing->story != NULL && drawing->page < tr_first_endnote(drawing->story);
    for (tr_mark_kind kind = first; kind <= last; kind++) {
        tr_mark mark;
        for (int32_t page = 0; has_trail && page < drawing->page; page++) {
            if (tr_trail_of(drawing->story, page, &mark) && mark.kind == kind &&
                !is_page_point(drawing, mark)) {
                draw(mark, false, context);
            }
        }
        for (int32_t i = 0; i < drawing->more_count; i++) {
            if (drawing->more[i].kind == kind) {
                draw(drawing->more[i], false, context);
            }
        }
        for (int32_t i = 0; explanation != NULL && i < explanation->mark_count; i++) {
            if (explanation->marks[i].kind == kind &&
                !is_page_point(drawing, explanation->marks[i])) {
                draw(explanation->marks[i], explanation->collides, context);
            }
        }
        if (kind == TR_MARK_CLASH && find_clash(drawing, &mark)) {
            draw(mark, true, context);
        }
    }
}

const tr_arena *tr_drawn_walls(const tr_drawing *drawing)
{
    return drawing->scene.state != NULL ? tr_walls_of(drawing->scene.state)
                                        : &drawing->scene.map->arena;
}

tr_state tr_drawn_state(const tr_drawing *drawing)
{
    tr_state state = *drawing->scene.state;
    const tr_outcome *outcome = drawing->scene.outcome;
    if (outcome != NULL && outcome->path_count > 0) {
        state.tanks[outcome->tank].cannon = tr_reduced(outcome->action.angle);
    }
    return state;
}

bool tr_part_in_arena(const tr_map *map, tr_box box, tr_real_box *part)
{
    *part = tr_real_intersection(tr_real_box_of(box), tr_real_box_of(map->arena.bounds));
    return tr_overlap(box, map->arena.bounds);
}
