/* Sorted lists of squares. */
#include "core/game/squares.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

static bool precedes(tr_square a, tr_square b)
{
    return a.row != b.row ? a.row < b.row : a.column < b.column;
}

int32_t tr_find_square(tr_square_list list, int32_t column, int32_t row)
{
    int32_t low = 0;
    int32_t high = list.count;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (precedes(list.squares[middle], (tr_square){column, row, 0})) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int32_t tr_strikes_on(const tr_square_set *set, tr_square square)
{
    const int32_t at = tr_find_square(tr_squares_of(set), square.column, square.row);
    return at == set->count || precedes(square, set->squares[at]) ? 0 : set->squares[at].strikes;
}

void tr_put_square(tr_square_set *set, tr_square square)
{
    if (!TR_RESERVE(set->squares, set->capacity, set->count + 1)) {
        set->failed = true;
        return;
    }
    const int32_t at = tr_find_square(tr_squares_of(set), square.column, square.row);
    const int32_t had = at < set->count && !precedes(square, set->squares[at]) ? 1 : 0;
    const int32_t has = square.strikes > 0 ? 1 : 0;
    if (had != has) {
        memmove(&set->squares[at + has], &set->squares[at + had],
                (size_t)(set->count - at - had) * sizeof square);
        set->count += has - had;
    }
    if (has > 0) {
        set->squares[at] = square;
    }
}

tr_square_list tr_squares_of(const tr_square_set *set)
{
    return (tr_square_list){set->squares, set->count};
}

void tr_square_set_free(tr_square_set *set)
{
    free(set->squares);
    *set = (tr_square_set){0};
}
