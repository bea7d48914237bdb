/* The walls under a lob, and its arc as far as it flew. */
#include "ui/arena/side_view.h"

#include <math.h>

#include "core/game/rules/lob.h"

enum {
    ARC_POINTS = 25
};

static void add_arc(arena_scene *side, double length, double flown)
{
    tr_real_point arc[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        const double at = flown * i / (ARC_POINTS - 1);
        arc[i] = (tr_real_point){at, tr_lob_height(at, length)};
    }
    add_path(side, LAYER_LINES, arc, ARC_POINTS, (pen){INK_FIRE, DOTS_SOLID, false});
    add_sign(side, LAYER_PIECES, arc[ARC_POINTS - 1], on(INK_FIRE), L'✶');
}

arena_scene lob_from_side(rect area, const tr_outcome *lob, const tr_trace *trace)
{
    const double length = tr_in_units(lob->action.distance);
    const double peak = tr_lob_height(length / 2, length);
    const tr_real_box pixels = pixels_of(area);
    const double scale = fmin((pixels.x1 - pixels.x0) / length, (pixels.y1 - pixels.y0) / peak);
    arena_scene side = {.seen = view_from(area, NULL, scale, (tr_real_point){0, 0},
                                          (tr_real_point){pixels.x0, pixels.y1})};
    side.seen.is_whole = true;
    for (int32_t i = 0; i < trace->count; i++) {
        const tr_trace_entry *test = &trace->entries[i];
        if (test->kind == TR_TRACE_ARC) {
            const bool stops_it = tr_same_obstacle(test->obstacle, lob->met);
            add_box(&side, LAYER_WALLS, wall_from_side(test),
                    (paint){stops_it ? INK_BAD : INK_WALL, MATERIAL_WALL, false});
        }
    }
    add_arc(&side, length, tr_path_length(lob));
    return side;
}
