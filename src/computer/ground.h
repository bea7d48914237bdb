/* Where a tank can drive, as a graph: its places, and which step leads from which to which. */
#ifndef TR_COMPUTER_GROUND_H
#define TR_COMPUTER_GROUND_H

#include "game/state.h"

enum {
    TR_WAYS = TR_RIGHT + 1,
    TR_NO_PLACE = -1,
};

typedef struct {
    tr_reachable reach;
    tr_length width, height, step;
    int32_t (*next)[TR_WAYS]; /* for each place and each way: a place, or TR_NO_PLACE */
} tr_ground;

/* Starts from `hull`, with tr_find_reachable's limit. False if memory runs out; else free it. */
bool tr_find_ground(tr_ground *ground, const tr_setup *setup, tr_box hull, tr_length step,
                    int32_t most_places);
void tr_ground_free(tr_ground *ground);

/* True if the ground is whole, and is also that of the tank with this plan. */
bool tr_ground_suits(const tr_ground *ground, const tr_tank_plan *plan);

static inline tr_box tr_hull_at(const tr_ground *ground, int32_t place)
{
    return tr_box_at(ground->reach.places[place].position, ground->width, ground->height);
}

static inline int32_t tr_place_of(const tr_ground *ground, tr_box hull)
{
    return tr_place_at(&ground->reach, tr_corner(hull, 0));
}

/* The step from `place` that would sweep over `target`, or -1. */
int tr_way_to_ram(const tr_ground *ground, int32_t place, tr_box target);

#endif
