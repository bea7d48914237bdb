/* The walls under a lob, and its arc as far as it flew. */
#include "ui/arena/side_view.h"

#include <math.h>

#include "core/game/rules/lob.h"

static void draw_arc(const view *side, double length, double flown)
{
    enum {
        PIECES = 24
    };
    tr_real_point last = {0, 0};
    for (int i = 1; i <= PIECES; i++) {
        const double at = flown * i / PIECES;
        const tr_real_point next = {at, tr_lob_height(at, length)};
        view_line(side, last, next, INK_FIRE, 1);
        last = next;
    }
    const rect end = view_cell(side, last);
    canvas_put(end.x, end.y, on(INK_FIRE), L'✶');
}

view draw_lob_from_side(rect area, const tr_map *map, const tr_outcome *lob, const tr_trace *trace)
{
    const double length = tr_in_units(lob->action.distance);
    const double peak = tr_lob_height(length / 2, length);
    const view side = {.map = map,
                       .area = area,
                       .scale = fmin(area.width / length, 2 * area.height / peak),
                       .top = 2.0 * area.height,
                       .is_whole = true};
    canvas_fill(area, on(INK_FLOOR), ' ');
    for (int32_t i = 0; i < trace->count; i++) {
        const tr_trace_entry *test = &trace->entries[i];
        if (test->kind == TR_TRACE_ARC) {
            view_fill(&side, wall_from_side(test),
                      tr_same_obstacle(test->obstacle, lob->met) ? INK_BAD : INK_WALL, L'▓');
        }
    }
    draw_arc(&side, length, tr_path_length(lob));
    return side;
}
