/*
 * A speed-up for walls piled by the thousand. tr_sides_at looks at every wall nearby, so a lob that
 * flies along a face which they all share would test each against each. This answers for all of the
 * times in question at once.
 */
#ifndef TR_CORE_COLLISION_SIDES_TABLE_H
#define TR_CORE_COLLISION_SIDES_TABLE_H

#include "core/collision/surface.h"

typedef struct {
    tr_ticks time;
    tr_sides sides;
} tr_sides_row;

/* Sorts the rows by their times, and fills in their sides. False if memory runs out. */
bool tr_fill_sides_table(tr_sides_row *rows, int32_t count, const tr_arena *arena,
                         const tr_ray *ray);

/* `time` must be one of the table's. */
tr_sides tr_look_up_sides(const tr_sides_row *rows, int32_t count, tr_ticks time);

#endif
