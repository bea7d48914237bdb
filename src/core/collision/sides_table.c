/*
 * As time goes on, each square beside the ray moves only one way along each axis. So the times at
 * which it lies in a wall are one run of the sorted rows, which two binary searches find. The walls
 * claim their runs in order, skipping rows that an earlier wall has claimed.
 */
#include "core/collision/sides_table.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    tr_point square;
    tr_obstacle found;
    int32_t next_free; /* this row if it is unclaimed, else some later one */
} claim;

static int compare_rows(const void *one, const void *other)
{
    const tr_ticks a = ((const tr_sides_row *)one)->time;
    const tr_ticks b = ((const tr_sides_row *)other)->time;
    return (a > b) - (a < b);
}

/* Along one axis: -1 if the square has yet to reach the wall, 1 if it has passed it, else 0. */
static int progress(tr_length at, int32_t direction, tr_length low, tr_length high)
{
    const int side = (at >= high) - (at < low);
    return direction < 0 ? -side : side;
}

/* The first row whose square has `passed` the wall on either axis; or else reached it on both. */
static int32_t first_row(const claim *claims, int32_t count, tr_vector way, tr_box wall,
                         bool passed)
{
    int32_t low = 0;
    int32_t high = count;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        const int x = progress(claims[middle].square.x, way.x, wall.x0, wall.x1);
        const int y = progress(claims[middle].square.y, way.y, wall.y0, wall.y1);
        if (passed ? x > 0 || y > 0 : x >= 0 && y >= 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

static int32_t free_row_from(claim *claims, int32_t row)
{
    while (claims[row].next_free != row) {
        claims[row].next_free = claims[claims[row].next_free].next_free;
        row = claims[row].next_free;
    }
    return row;
}

static void claim_rows(claim *claims, int32_t count, const tr_arena *arena, tr_vector way)
{
    for (int32_t wall = 0; wall < arena->wall_count; wall++) {
        const int32_t first = first_row(claims, count, way, arena->walls[wall], false);
        const int32_t end = first_row(claims, count, way, arena->walls[wall], true);
        for (int32_t row = free_row_from(claims, first); row < end;
             row = free_row_from(claims, row)) {
            claims[row].found = (tr_obstacle){TR_WALL, wall};
            claims[row].next_free = row + 1;
        }
    }
}

bool tr_fill_sides_table(tr_sides_row *rows, int32_t count, const tr_arena *arena,
                         const tr_ray *ray)
{
    claim *claims = calloc((size_t)count + 1, sizeof *claims);
    if (claims == NULL) {
        return false;
    }
    qsort(rows, (size_t)count, sizeof *rows, compare_rows);
    for (int which = 0; which < 4; which++) {
        for (int32_t row = 0; row < count; row++) {
            claims[row] =
                (claim){tr_squares_beside(ray, rows[row].time).squares[which], TR_NO_OBSTACLE, row};
        }
        claims[count].next_free = count;
        claim_rows(claims, count, arena, ray->direction);
        for (int32_t row = 0; row < count; row++) {
            tr_obstacle *side = which < 2 ? &rows[row].sides.one : &rows[row].sides.other;
            const bool inside = tr_overlap(tr_box_at(claims[row].square, 1, 1), arena->bounds);
            if (which % 2 == 0 || side->kind == TR_NOTHING) {
                *side = inside ? claims[row].found : TR_ARENA_EDGE;
            }
        }
    }
    free(claims);
    return true;
}

tr_sides tr_look_up_sides(const tr_sides_row *rows, int32_t count, tr_ticks time)
{
    const tr_sides_row wanted = {.time = time};
    const tr_sides_row *row = bsearch(&wanted, rows, (size_t)count, sizeof *rows, compare_rows);
    assert(row != NULL);
    return row->sides;
}
