/* A moment of a game. It is a plain value: copy it to look ahead, keep it to undo. */
#ifndef TR_CORE_GAME_STATE_H
#define TR_CORE_GAME_STATE_H

#include "core/game/action.h"
#include "core/game/setup.h"

enum {
    TR_MAX_CRATES = 32, /* in play at once; a map's further crates are left out */
    TR_MAX_SPEED = 9,
    TR_MAX_RANGE = 20 * TR_MAX_SIDE,
    TR_UNLIMITED_RANGE = 0,

    /* Besides a player, the winner may be one of these. */
    TR_STILL_PLAYING = -1,
    TR_DRAW = -2,
};

/* Its index is that of its plan in the map, where its player, step and colour are. */
typedef struct {
    tr_box hull;
    tr_angle cannon;
    int32_t armour; /* 0 once destroyed; a wreck is in nothing's way */
    int32_t full_armour;
    int32_t speed; /* before wear: see tr_speed_of */
    tr_length range;
    int32_t shells;
    int32_t shots_this_turn;
    int32_t retreats_this_turn; /* moves begun after firing */
} tr_tank;

typedef struct {
    tr_box box;
    tr_crate_kind kind;
    int32_t reached_by; /* a tank that can drive to it, or -1 if the map placed it */
} tr_crate;

typedef struct {
    const tr_setup *setup; /* borrowed */
    int32_t turn, round;   /* both from 1; turns count all players' */
    int32_t player;        /* whose turn it is, or who must answer an offer of a draw */
    int32_t winner;
    bool draw_is_offered;
    int32_t offered_by;             /* if so, whose turn it still is */
    int32_t chosen[TR_MAX_PLAYERS]; /* the tank that each player's actions go to */
    int32_t credits[TR_MAX_PLAYERS];
    int32_t moving_tank, steps_left; /* what remains of a move that has begun */
    tr_tank tanks[TR_MAX_TANKS];

    tr_crate crates[TR_MAX_CRATES];
    int32_t crate_count;
    int32_t crates_due[TR_MAX_CRATES]; /* the turn on which each missing crate comes back */
    int32_t due_count;
    int32_t crates_drawn; /* numbers the random streams, so that undo re-rolls nothing */
    bool foreseen;        /* a look-ahead, in which no crate appears: nobody may know where */

    tr_point barrels[TR_MAX_BARRELS]; /* their lower-left corners; each keeps its index */
    int32_t barrel_count;
    uint32_t barrels_gone; /* a bit for each */
    tr_walls walls;
} tr_state;

static inline int32_t tr_tank_count(const tr_state *state)
{
    return state->setup->map->tank_count;
}

static inline int32_t tr_player_of(const tr_state *state, int32_t tank)
{
    return state->setup->map->tanks[tank].player;
}

static inline bool tr_is_alive(const tr_state *state, int32_t tank)
{
    return state->tanks[tank].armour > 0;
}

/* Alive, and not on the side of the player to move. */
static inline bool tr_is_enemy(const tr_state *state, int32_t tank)
{
    return tr_is_alive(state, tank) && tr_player_of(state, tank) != state->player;
}

static inline bool tr_is_in_game(const tr_state *state, int32_t player)
{
    return state->chosen[player] >= 0 && tr_is_alive(state, state->chosen[player]);
}

static inline int32_t tr_active_tank(const tr_state *state)
{
    return state->chosen[state->player];
}

static inline bool tr_has_barrel(const tr_state *state, int32_t barrel)
{
    return (state->barrels_gone >> barrel & 1) == 0;
}

static inline tr_box tr_barrel_box(const tr_state *state, int32_t barrel)
{
    return tr_crate_box(state->setup->map, state->barrels[barrel]);
}

/* The player's first living tank after `tank`, going round to `tank` itself; -1 if none lives. */
int32_t tr_next_tank(const tr_state *state, int32_t player, int32_t tank);

/* The first living tank besides `tank`, or standing barrel, that `box` overlaps; or -1. */
int32_t tr_tank_in(const tr_state *state, tr_box box, int32_t tank);
int32_t tr_barrel_in(const tr_state *state, tr_box box);

/* True if there is either. */
bool tr_is_occupied(const tr_state *state, tr_box box, int32_t tank);

/* Steps in one move of this tank, as it is now. */
int32_t tr_speed_of(const tr_state *state, int32_t tank);

/* A hash of all that decides how the game goes on. Records hold it, so it must never change. */
uint64_t tr_state_hash(const tr_state *state);

#endif
