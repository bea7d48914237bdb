/* Convoy: a tank tows a growing line of trailers round a grid. A collision is one look-up. */
#ifndef TR_CORE_CONVOY_CONVOY_H
#define TR_CORE_CONVOY_CONVOY_H

#include "core/game/action.h"
#include "core/game/map.h"
#include "core/game/random.h"

enum {
    TR_CONVOY_START_LENGTH = 3,
    TR_CONVOY_QUEUE = 2, /* turns that may wait for their tick */
};

typedef enum {
    TR_CONVOY_ROLLING,
    TR_CONVOY_HIT_BORDER,
    TR_CONVOY_HIT_WALL,
    TR_CONVOY_HIT_ITSELF,
    TR_CONVOY_FILLED_FIELD,
} tr_convoy_status;

typedef enum {
    TR_CONVOY_WALL,
    TR_CONVOY_OUT_OF_REACH,
    TR_CONVOY_DEAD_END, /* there is no way back out, so crates come here last */
    TR_CONVOY_OPEN,
} tr_convoy_cell_kind;

typedef struct {
    tr_convoy_cell_kind kind;
    bool taken;    /* by the tank or a trailer */
    int32_t ahead; /* for a trailer, the cell of what tows it */
} tr_convoy_cell;

/* Cells are numbered in reading order. */
typedef struct {
    int32_t columns, rows;
    tr_convoy_cell *cells;
    int32_t head, tail, crate; /* there is no crate, -1, once the field is full */
    int32_t length, score;
    tr_action_kind heading, turns[TR_CONVOY_QUEUE];
    int32_t turn_count;
    tr_convoy_status status;
    tr_random random;
} tr_convoy;

/* On a grid map, or for NULL on the empty field. If it succeeds, end with tr_convoy_free. */
bool tr_convoy_init(tr_convoy *convoy, const tr_map *map, uint64_t seed, tr_error *error);
void tr_convoy_free(tr_convoy *convoy);

/* Queues a turn, one to a tick. Going straight on or straight back is no turn, and is ignored. */
void tr_convoy_steer(tr_convoy *convoy, tr_action_kind way);

/* Moves one cell, or ends the run where it stands. */
void tr_convoy_tick(tr_convoy *convoy);
int32_t tr_convoy_tick_ms(const tr_convoy *convoy);

/* A hash of the field's size and walls. Best scores are filed by it, so it must not change. */
uint64_t tr_convoy_field_hash(const tr_convoy *convoy);

#endif
