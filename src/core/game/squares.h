/* Under the cover rule the arena is ruled into squares, and walls fall a square at a time. */
#ifndef TR_CORE_GAME_SQUARES_H
#define TR_CORE_GAME_SQUARES_H

#include "core/game/map.h"

/* A square, and how often it has been struck. */
typedef struct {
    int32_t column, row; /* from 0 at the origin */
    int32_t strikes;     /* it has fallen once this reaches the cover rule's value */
} tr_square;

typedef struct {
    const tr_square *squares; /* borrowed; lowest first, then leftmost, unless stated otherwise */
    int32_t count;
} tr_square_list;

/* The step of the map's first tank. */
static inline tr_length tr_square_side(const tr_map *map)
{
    return map->tanks[0].step;
}

static inline tr_box tr_square_box(const tr_map *map, tr_square square)
{
    const tr_length side = tr_square_side(map);
    return tr_box_at((tr_point){square.column * side, square.row * side}, side, side);
}

/* The columns and rows, inclusive, that the inside of `box` covers, from the origin onward. */
static inline tr_box tr_squares_under(const tr_map *map, tr_box box)
{
    const tr_length side = tr_square_side(map);
    return (tr_box){tr_max(box.x0, 0) / side, tr_max(box.y0, 0) / side,
                    (tr_max(box.x1, 0) + side - 1) / side - 1,
                    (tr_max(box.y1, 0) + side - 1) / side - 1};
}

/* Where in a sorted list that square is, or would go. */
int32_t tr_find_square(tr_square_list list, int32_t column, int32_t row);

/* A sorted list that grows. Start from {0}; end with tr_square_set_free. */
typedef struct {
    tr_square *squares;
    int32_t count, capacity;
    bool failed; /* memory ran out */
} tr_square_set;

/* Adds the square, or sets its strikes. A square with no strikes is taken out. */
void tr_put_square(tr_square_set *set, tr_square square);

/* The strikes that the set has for that column and row, or 0. */
int32_t tr_strikes_on(const tr_square_set *set, tr_square square);

tr_square_list tr_squares_of(const tr_square_set *set);
void tr_square_set_free(tr_square_set *set);

/* Whether arena->walls[index], of the map's arena or of what is left of it, never breaks. */
static inline bool tr_is_solid(const tr_map *map, const tr_arena *arena, int32_t index)
{
    return map->wall_styles[tr_wall_number(arena, index)].solid;
}

/* What is left of a map's walls once some squares have fallen. Start from {0}; end with
 * tr_remains_free. */
typedef struct {
    tr_arena arena; /* its walls are `pieces`, in the order of the map's walls */
    tr_box *pieces;
    int32_t *numbers;
    int32_t count, piece_capacity, number_capacity;
} tr_remains;

/* Replaces what `remains` held. False if memory runs out, or there would be a million pieces. */
bool tr_find_remains(tr_remains *remains, const tr_map *map, tr_square_list fallen);
void tr_remains_free(tr_remains *remains);

#endif
