/* Gathering a drawing's marks. */
#include "teaching/explain/drawing.h"

#include <string.h>

#include "base/number.h"
#include "core/game/rules/ring.h"
#include "core/game/shot.h"

tr_drawing tr_drawing_of_page(const tr_story *story, int32_t page,
                              const tr_explanation *explanation)
{
    return (tr_drawing){
        .scene = story->scene, .explanation = explanation, .story = story, .page = page};
}

/* What a test leaves on the arena for the pages after it: a point, a cell or a leg. */
static void mark_trail(tr_marks *marks, const tr_story *story, const tr_trace_entry *test,
                       int32_t leg, const tr_mark *point)
{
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

static bool has_caption(const tr_marks *marks, const char *caption)
{
    for (int32_t i = 0; marks != NULL && i < marks->count; i++) {
        if (strcmp(marks->items[i].caption, caption) == 0) {
            return true;
        }
    }
    return false;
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
    for (int32_t page = 0; has_trail && page <= drawing->page; page++) {
        const tr_page *plan = &drawing->story->pages[page];
        for (int32_t i = 0; i < plan->count && (page < drawing->page || plan->is_folded); i++) {
            mark_trail(&marks, drawing->story, tr_entry_of(drawing->story, page) + i, plan->leg,
                       point);
        }
    }
    if (drawing->more != NULL) {
        tr_add_marks(&marks, drawing->more);
    }
    for (int32_t i = 0; i < explanation->marks.count; i++) {
        tr_mark mark = explanation->marks.items[i];
        mark.collides = explanation->collides;
        if (has_caption(drawing->more, mark.caption)) {
            mark.caption[0] = '\0';
        }
        if (mark.kind != TR_MARK_SAMPLE || point == NULL || point->at.x0 != mark.at.x0 ||
            point->at.y0 != mark.at.y0) {
            tr_add_mark(&marks, mark);
        }
    }
    mark_clash(&marks, &explanation->marks);
    tr_sort_marks(&marks);
    return marks;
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

static void mark_walls(tr_marks *marks, const tr_drawing *drawing)
{
    const tr_map *map = drawing->scene.map;
    const tr_state *state = drawing->scene.state;
    const tr_arena *arena = state != NULL ? tr_standing_walls(state->walls) : &map->arena;
    const bool may_break = state == NULL || tr_rule_value(state->setup, TR_RULE_COVER) > 0;
    for (int32_t i = 0; i < arena->wall_count; i++) {
        if (tr_overlap(arena->walls[i], arena->bounds)) {
            /* A wall may stick out of the arena, and its number belongs on the part within. */
            const tr_real_box part =
                tr_real_box_of(tr_intersection(arena->walls[i], arena->bounds));
            const bool is_solid = may_break && tr_is_solid(map, arena, i);
            tr_mark_box(marks, is_solid ? TR_MARK_SCENE_SOLID_WALL : TR_MARK_SCENE_WALL, part);
            if (!drawing->hides_wall_numbers) {
                tr_mark_box(marks, TR_MARK_SCENE_WALL_NUMBER, part);
                tr_label_mark(marks, tr_write_decimal(tr_wall_number(arena, i) + 1, 0, 0).text);
            }
        }
    }
}

static void mark_cracks(tr_marks *marks, const tr_state *state)
{
    const tr_square_list struck = tr_struck_squares(state->walls);
    for (int32_t i = 0; i < struck.count; i++) {
        if (!tr_has_fallen(state->setup, struck.squares[i])) {
            tr_mark_box(marks, TR_MARK_SCENE_CRACK,
                        tr_real_box_of(tr_square_box(state->setup->map, struck.squares[i])));
        }
    }
}

void tr_mark_tank(tr_marks *marks, const tr_map *map, int32_t tank, tr_box hull, tr_angle cannon)
{
    const tr_tank_plan *plan = &map->tanks[tank];
    const tr_real_point muzzle = tr_real_point_of(tr_muzzle(hull, cannon));
    const tr_vector heading = tr_direction(cannon);
    const double length = tr_in_units(plan->cannon_length) / TR_SINE_SCALE;
    char name[] = {(char)('1' + plan->player), '\0', '\0'};
    if (tr_team_size(map, plan->player) > 1) {
        name[1] = (char)('a' + tr_tank_number(map, tank) - 1);
    }
    tr_mark_line(marks, TR_MARK_SCENE_CANNON, muzzle,
                 (tr_real_point){muzzle.x + heading.x * length, muzzle.y + heading.y * length});
    tr_mark_box(marks, TR_MARK_SCENE_TANK, tr_real_box_of(hull));
    tr_label_mark(marks, name);
}

static void mark_start(tr_marks *marks, const tr_map *map)
{
    for (int32_t i = 0; i < map->crate_count; i++) {
        tr_mark_box(marks, TR_MARK_SCENE_CRATE, tr_real_box_of(map->crates[i].box));
    }
    for (int32_t i = 0; i < map->barrel_count; i++) {
        tr_mark_box(marks, TR_MARK_SCENE_BARREL, tr_real_box_of(map->barrels[i]));
    }
    for (int32_t i = 0; i < map->tank_count; i++) {
        tr_mark_tank(marks, map, i, map->tanks[i].hull, map->tanks[i].cannon);
    }
}

static void mark_state(tr_marks *marks, const tr_state *state)
{
    const tr_setup *setup = state->setup;
    mark_cracks(marks, state);
    if (tr_rule_value(setup, TR_RULE_RING) > 0) {
        tr_mark_box(marks, TR_MARK_SCENE_RING, tr_real_box_of(tr_safe_area(setup, state->round)));
        tr_mark_box(marks, TR_MARK_SCENE_NEXT_RING,
                    tr_real_box_of(tr_safe_area(setup, state->round + 1)));
    }
    for (int32_t i = 0; i < state->crate_count; i++) {
        tr_mark_box(marks, TR_MARK_SCENE_CRATE, tr_real_box_of(state->crates[i].box));
    }
    for (int32_t i = 0; i < state->barrel_count; i++) {
        if (tr_has_barrel(state, i)) {
            tr_mark_box(marks, TR_MARK_SCENE_BARREL, tr_real_box_of(tr_barrel_box(state, i)));
        }
    }
    for (int32_t i = 0; i < tr_tank_count(state); i++) {
        if (tr_is_alive(state, i)) {
            tr_mark_tank(marks, setup->map, i, state->tanks[i].hull, state->tanks[i].cannon);
        }
    }
}

tr_marks tr_marks_with_scene(const tr_drawing *drawing)
{
    tr_marks marks = tr_marks_of(drawing);
    mark_walls(&marks, drawing);
    if (drawing->scene.state != NULL) {
        const tr_state state = tr_drawn_state(drawing);
        mark_state(&marks, &state);
    } else if (drawing->shows_start) {
        mark_start(&marks, drawing->scene.map);
    }
    tr_sort_marks(&marks);
    return marks;
}
