/* Every tank's ground, and searches over it. */
#ifndef TR_COMPUTER_TERRAIN_H
#define TR_COMPUTER_TERRAIN_H

#include "computer/ground.h"

enum {
    TR_MOST_GROUND = TR_MAX_GRID_SIDE * TR_MAX_GRID_SIDE /* places on any one */
};

typedef struct tr_terrain tr_terrain;

/* Returns at once. NULL if memory runs out. The setup must outlive it. */
tr_terrain *tr_terrain_new(const tr_setup *setup);
void tr_terrain_free(tr_terrain *terrain);

/* Finds one more tank's ground. True once all are found. */
bool tr_terrain_advance(tr_terrain *terrain);

/*
 * A ground that holds the tank where it is: all of it, or on a vast map the part nearby.
 * It is valid until the next call for that tank. NULL if memory runs out.
 */
const tr_ground *tr_ground_under(tr_terrain *terrain, const tr_state *state, int32_t tank);

typedef struct {
    int32_t place, steps;
    int32_t before;     /* the stop that this one is reached from */
    tr_action_kind way; /* and by which step */
} tr_stop;

typedef struct {
    const tr_ground *ground;
    int32_t tank;
    bool among_hulls; /* the other tanks are in the way */
    int32_t most_steps, most_stops;
} tr_drive;

/* Where the tank can get to, nearest first, from where it stands at stops[0]. Returns how many. */
int32_t tr_find_stops(tr_terrain *terrain, const tr_state *state, tr_drive drive, tr_stop *stops);

/* The living tank, besides `tank`, whose hull overlaps `box`; or -1. */
int32_t tr_tank_in(const tr_state *state, tr_box box, int32_t tank);

#endif
