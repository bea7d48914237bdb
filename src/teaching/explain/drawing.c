/* Gathering a drawing's marks. */
#include "teaching/explain/drawing.h"

#include "core/game/walls.h"

tr_drawing tr_drawing_of_page(const tr_story *story, int32_t page,
                              const tr_explanation *explanation)
{
    return (tr_drawing){
        .scene = story->scene, .explanation = explanation, .story = story, .page = page};
}

/* What a page leaves on the arena for those after it: a point, a cell or a leg. */
static void mark_trail(tr_marks *marks, const tr_story *story, int32_t page, const tr_mark *point)
{
    const tr_trace_entry *test = tr_entry_of(story, page);
    const int32_t leg = story->pages[page].leg;
    /* A sample where the page has its own point would show twice. */
    const bool is_shown =
        point != NULL && point->at.x0 == test->point.x && point->at.y0 == test->point.y;
    if (test->kind == TR_TRACE_SAMPLE && !is_shown) {
        tr_mark_point(marks, TR_MARK_SAMPLE, test->point);
    } else if (test->kind == TR_TRACE_CELL) {
        tr_mark_box(marks, TR_MARK_CELL, test->box);
    } else if (test->kind == TR_TRACE_REBOUND && leg >= 0) {
        tr_mark_line(marks, TR_MARK_PATH, story->trace->entries[leg].point, test->point);
    }
}

/* Where the moving box covers the wall, hull or crate that it is tested against. */
static void mark_clash(tr_marks *marks, const tr_marks *tested)
{
    const tr_mark *moving = tr_find_mark(tested, TR_MARK_MOVING);
    const tr_mark *wall = tr_find_mark(tested, TR_MARK_WALL);
    const tr_mark *other = wall != NULL ? wall : tr_find_mark(tested, TR_MARK_PIECE);
    if (moving == NULL || other == NULL) {
        return;
    }
    const tr_real_box both = tr_real_intersection(moving->at, other->at);
    if (both.x0 < both.x1 && both.y0 < both.y1) {
        tr_add_mark(marks, (tr_mark){TR_MARK_CLASH, TR_FORM_BOX, both, .collides = true});
    }
}

tr_marks tr_marks_of(const tr_drawing *drawing)
{
    static const tr_explanation none;
    const tr_explanation *explanation = drawing->explanation != NULL ? drawing->explanation : &none;
    const tr_mark *point = tr_find_mark(&explanation->marks, TR_MARK_POINT);
    /* An endnote is about both physics, so the trail of one would only be in the way. */
    const bool has_trail =
        drawing->story != NULL && drawing->page < tr_first_endnote(drawing->story);
    tr_marks marks = {.failed = explanation->marks.failed};
    for (int32_t page = 0; has_trail && page < drawing->page; page++) {
        mark_trail(&marks, drawing->story, page, point);
    }
    if (drawing->more != NULL) {
        tr_add_marks(&marks, drawing->more);
    }
    for (int32_t i = 0; i < explanation->marks.count; i++) {
        tr_mark mark = explanation->marks.items[i];
        mark.collides = explanation->collides;
        if (mark.kind != TR_MARK_SAMPLE || point == NULL || point->at.x0 != mark.at.x0 ||
            point->at.y0 != mark.at.y0) {
            tr_add_mark(&marks, mark);
        }
    }
    mark_clash(&marks, &explanation->marks);
    tr_sort_marks(&marks);
    return marks;
}

const tr_arena *tr_drawn_walls(const tr_drawing *drawing)
{
    return drawing->scene.state != NULL ? tr_standing_walls(drawing->scene.state->walls)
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
