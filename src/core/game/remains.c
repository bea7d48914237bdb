/*
 * Each wall is cut from the bottom up, into bands with no hole and strips between the holes:
 *
 *      +-----------+
 *      |     4     |
 *      +---+---+---+
 *      | 2 |   | 3 |
 *      +---+---+---+
 *      |     1     |
 *      +-----------+
 *
 * So the pieces depend only on which squares have fallen, and not on the order in which they fell.
 */
#include "core/game/squares.h"

#include <stdlib.h>

#include "base/array.h"

enum {
    /* Only thousands of large walls piled in one place can come to this. */
    MOST_PIECES = 1 << 20,
    /* How far back to look for a piece that a new one continues. */
    RECENT_PIECES = 16,
    FEW_SQUARES = 1024,
};

static bool make_room(tr_remains *remains)
{
    return remains->count < MOST_PIECES &&
           TR_RESERVE(remains->pieces, remains->piece_capacity, remains->count + 1) &&
           TR_RESERVE(remains->numbers, remains->number_capacity, remains->count + 1);
}

/* Fewer pieces make quicker casts, so one that stands squarely on another joins it. */
static bool add_piece(tr_remains *remains, int32_t wall, tr_box piece)
{
    if (piece.x0 >= piece.x1 || piece.y0 >= piece.y1) {
        return true;
    }
    const int32_t oldest = tr_max(0, remains->count - RECENT_PIECES);
    for (int32_t i = remains->count - 1; i >= oldest && remains->numbers[i] == wall; i--) {
        tr_box *below = &remains->pieces[i];
        if (below->x0 == piece.x0 && below->x1 == piece.x1 && below->y1 == piece.y0) {
            below->y1 = piece.y1;
            return true;
        }
    }
    if (!make_room(remains)) {
        return false;
    }
    remains->pieces[remains->count] = piece;
    remains->numbers[remains->count++] = wall;
    return true;
}

/* The first fallen square among the columns and rows `under`, from `row` up; or fallen.count. */
static int32_t next_hole(tr_square_list fallen, tr_box under, int32_t row)
{
    while (row <= under.y1) {
        const int32_t at = tr_find_square(fallen, under.x0, row);
        if (at == fallen.count) {
            break;
        }
        const tr_square found = fallen.squares[at];
        if (found.row == row && found.column <= under.x1) {
            return at;
        }
        row = tr_max(row + 1, found.row);
    }
    return fallen.count;
}

static bool cut_wall(tr_remains *remains, const tr_map *map, int32_t wall, tr_square_list fallen)
{
    const tr_box whole = map->walls[wall];
    const tr_box under = tr_squares_under(map, whole);
    tr_length bottom = whole.y0;
    bool added = true;
    for (int32_t at = next_hole(fallen, under, under.y0); added && at < fallen.count;) {
        const int32_t row = fallen.squares[at].row;
        const tr_box first = tr_intersection(whole, tr_square_box(map, fallen.squares[at]));
        added = add_piece(remains, wall, (tr_box){whole.x0, bottom, whole.x1, first.y0});
        tr_length left = whole.x0;
        for (; added && at < fallen.count && fallen.squares[at].row == row &&
               fallen.squares[at].column <= under.x1;
             at++) {
            const tr_box hole = tr_square_box(map, fallen.squares[at]);
            added = add_piece(remains, wall, (tr_box){left, first.y0, hole.x0, first.y1});
            left = hole.x1;
        }
        added = added && add_piece(remains, wall, (tr_box){left, first.y0, whole.x1, first.y1});
        bottom = first.y1;
        at = next_hole(fallen, under, row + 1);
    }
    return added && add_piece(remains, wall, (tr_box){whole.x0, bottom, whole.x1, whole.y1});
}

/* Whether the map's wall is just like the one before it, and so changes no answer. */
static bool is_repeated_wall(const tr_map *map, int32_t wall)
{
    if (wall == 0) {
        return false;
    }
    const tr_box box = map->walls[wall];
    const tr_box last = map->walls[wall - 1];
    return box.x0 == last.x0 && box.y0 == last.y0 && box.x1 == last.x1 && box.y1 == last.y1 &&
           map->wall_styles[wall].solid == map->wall_styles[wall - 1].solid &&
           map->wall_styles[wall].height == map->wall_styles[wall - 1].height &&
           map->wall_styles[wall].colour == map->wall_styles[wall - 1].colour;
}

/* The squares themselves if there are not too many, since pieces then tend to fill whole cells. */
static tr_length cell_size_for(const tr_map *map, int32_t piece_count)
{
    const tr_length side = tr_square_side(map);
    const int64_t squares = (int64_t)(map->width / side + 1) * (map->height / side + 1);
    if (map->is_grid) {
        return TR_UNIT;
    }
    return squares <= FEW_SQUARES && piece_count <= FEW_SQUARES ? side : 0;
}

bool tr_find_remains(tr_remains *remains, const tr_map *map, tr_square_list fallen)
{
    tr_arena_free(&remains->arena);
    remains->count = 0;
    for (int32_t wall = 0; wall < map->wall_count; wall++) {
        const tr_square_list holes = {fallen.squares,
                                      map->wall_styles[wall].solid ? 0 : fallen.count};
        if (!is_repeated_wall(map, wall) && !cut_wall(remains, map, wall, holes)) {
            return false;
        }
    }
    if (!tr_arena_init(&remains->arena, map->width, map->height, remains->pieces, remains->count,
                       cell_size_for(map, remains->count))) {
        return false;
    }
    remains->arena.numbers = remains->numbers;
    return true;
}

void tr_remains_free(tr_remains *remains)
{
    tr_arena_free(&remains->arena);
    free(remains->pieces);
    free(remains->numbers);
    *remains = (tr_remains){0};
}
