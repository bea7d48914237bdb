/* What is left of a map's walls once some squares have fallen. */
#ifndef TR_CORE_GAME_REMAINS_H
#define TR_CORE_GAME_REMAINS_H

#include "core/game/squares.h"

/* Start from {0}; end with tr_remains_free. */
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
