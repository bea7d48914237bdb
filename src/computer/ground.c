/* Linking the places that a tank can reach. */
#include "computer/ground.h"

#include <stdlib.h>

#include "geometry/textbook.h"

/* Two places may be a step apart and still have a thin wall between them. */
static int32_t place_after(const tr_ground *ground, const tr_setup *setup, int32_t place, int way)
{
    const tr_arena *arena = &setup->map->arena;
    const tr_point shift = tr_step_shift((tr_action_kind)way, ground->step);
    const tr_box from = tr_hull_at(ground, place);
    const tr_box to = tr_shifted(from, shift);
    const int32_t next = tr_place_of(ground, to);
    if (next == TR_NO_PLACE ||
        tr_obstacle_in(arena, tr_bounding_box(from, to)).kind != TR_NOTHING ||
        (setup->rules.physics == TR_TEXTBOOK &&
         tr_textbook_step(arena, from, shift, NULL).kind != TR_NOTHING)) {
        return TR_NO_PLACE;
    }
    return next;
}

bool tr_find_ground(tr_ground *ground, const tr_setup *setup, tr_box hull, tr_length step,
                    int32_t most_places)
{
    *ground = (tr_ground){.width = hull.x1 - hull.x0, .height = hull.y1 - hull.y0, .step = step};
    if (!tr_find_reachable(&ground->reach, &setup->map->arena, hull, step, setup->rules.physics,
                           most_places)) {
        return false;
    }
    ground->next = malloc((size_t)ground->reach.count * sizeof *ground->next);
    if (ground->next == NULL) {
        tr_ground_free(ground);
        return false;
    }
    for (int32_t place = 0; place < ground->reach.count; place++) {
        for (int way = 0; way < TR_WAYS; way++) {
            ground->next[place][way] = place_after(ground, setup, place, way);
        }
    }
    return true;
}

void tr_ground_free(tr_ground *ground)
{
    tr_reachable_free(&ground->reach);
    free(ground->next);
    *ground = (tr_ground){0};
}

bool tr_ground_suits(const tr_ground *ground, const tr_tank_plan *plan)
{
    return ground->reach.complete && ground->step == plan->step &&
           ground->width == plan->hull.x1 - plan->hull.x0 &&
           ground->height == plan->hull.y1 - plan->hull.y0 &&
           tr_place_of(ground, plan->hull) != TR_NO_PLACE;
}

int tr_way_to_ram(const tr_ground *ground, int32_t place, tr_box target)
{
    const tr_box hull = tr_hull_at(ground, place);
    if (!tr_overlap(tr_grown(hull, ground->step), target)) {
        return -1;
    }
    for (int way = 0; way < TR_WAYS; way++) {
        const int32_t next = ground->next[place][way];
        if (next != TR_NO_PLACE &&
            tr_overlap(tr_bounding_box(hull, tr_hull_at(ground, next)), target)) {
            return way;
        }
    }
    return -1;
}
