/* A lob seen from the side, to scale: distance along the ground runs to the right. */
#ifndef TR_UI_ARENA_SIDE_VIEW_H
#define TR_UI_ARENA_SIDE_VIEW_H

#include "core/collision/trace.h"
#include "core/game/outcome.h"
#include "ui/arena/scene.h"

/* To fill `area`. The walls are those of the trace's arc tests. */
arena_scene lob_from_side(rect area, const tr_outcome *lob, const tr_trace *trace);

/* The wall of an arc test, as such a view has it. */
static inline tr_real_box wall_from_side(const tr_trace_entry *arc)
{
    return (tr_real_box){arc->arc.enter, 0, arc->arc.exit, arc->arc.wall_height};
}

#endif
