/* What the enemies could do on their next turn. */
#ifndef TR_COMPUTER_THREATS_H
#define TR_COMPUTER_THREATS_H

#include "computer/gunnery.h"
#include "computer/temper.h"
#include "computer/terrain.h"

/* Alive, and not on the side of the player to move. */
static inline bool tr_is_enemy(const tr_state *state, int32_t tank)
{
    return tr_is_alive(state, tank) && tr_player_of(state, tank) != state->player;
}

/* A turn without credits is counted as one credit, which any one action uses up. */
typedef struct {
    bool has_credits;
    int32_t income, most;
    int32_t move, shot, ram, lob;
} tr_prices;

tr_prices tr_prices_of(const tr_setup *setup);

/* What `player` will have to spend when their turn next begins. */
int32_t tr_next_purse(const tr_state *state, int32_t player);

enum {
    TR_MOST_STANDS = 128,
    TR_OUT_OF_REACH = 100, /* moves; more than anyone can pay for */
};

/* Places that an enemy could fire from, by the moves that it takes to get there. */
typedef struct {
    struct {
        tr_box hull;
        int32_t moves;
    } at[TR_MOST_STANDS];
    int32_t count;
} tr_stands;

/* Where it is, and the ends of up to `most_moves` whole moves that leave enough for a shot. */
void tr_find_stands(tr_stands *stands, tr_terrain *terrain, const tr_state *state, int32_t enemy,
                    int32_t most_moves);

/* The fewest moves after which an enemy could hit, with each weapon. */
typedef struct {
    int8_t shot, lob;
    bool obvious; /* the shot is */
} tr_access;

/* As far as a player of this temper can tell. */
tr_access tr_access_to(tr_gunnery *gunnery, const tr_temper *temper, const tr_tank *enemy,
                       const tr_stands *stands, tr_box target);

#endif
