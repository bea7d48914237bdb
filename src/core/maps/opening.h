/* How a game on a map opens: whether a first turn can hit, and how far apart the players start. */
#ifndef TR_CORE_MAPS_OPENING_H
#define TR_CORE_MAPS_OPENING_H

#include "core/game/apply.h"

enum {
    TR_LONGEST_OPENING = 64
};

typedef enum {
    TR_NO_OPENING,
    TR_OPENING_HITS,
    TR_OPENING_UNKNOWN, /* the work, or memory, ran out first */
} tr_opening_answer;

typedef struct {
    tr_action actions[TR_LONGEST_OPENING];
    int32_t count;
} tr_opening;

/*
 * Tries each of the player's tanks, with the others staying put: every place that it can drive to,
 * and from each, rams, shots, rebounds and lobs. Crates and barrels that chance would place are
 * left out, and so are shots that first need a wall brought down.
 *
 * An opening that is found has been played through tr_apply. Straight shots are decided exactly;
 * rebounds and lobs by a close search, which can miss a sliver. `*work_left` goes down by about
 * one for each wall tested.
 */
tr_opening_answer tr_find_opening(const tr_setup *setup, int32_t player, int64_t *work_left,
                                  tr_opening *opening);

/*
 * The fewest steps in which any player's first tank could drive on to an enemy's start. It is -1 if
 * none is found to get there, or if memory runs out.
 */
int32_t tr_start_distance(const tr_map *map);

#endif
