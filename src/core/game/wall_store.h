/*
 * Walls that break, held so that a state stays a small value that is copied by assignment.
 *
 * What each action does to the walls is written down once and never changed, and states share it:
 *
 *     no damage <-- shot <-- lob <-- shot     a state
 *                        \
 *                         shot                a state that looked ahead, or was undone
 *
 * The boxes that still stand follow from that. On a large map they take a megabyte, too much to
 * keep for every state, so the game's store works them out when asked and keeps the last few.
 * Asking therefore changes the store, and one game's states belong to one thread.
 */
#ifndef TR_CORE_GAME_WALL_STORE_H
#define TR_CORE_GAME_WALL_STORE_H

#include "core/game/squares.h"

/* What one action did to the walls. It lasts as long as the store. */
typedef struct tr_damage {
    const struct tr_damage *earlier; /* NULL for no damage */
    int32_t depth;                   /* how many actions have struck walls, this one included */
    tr_square_list struck;           /* as it left them, in the order of its shot and bursts */
    const tr_square *before;         /* the same squares, as it found them */
    uint64_t fallen_hash;            /* of all the squares that have fallen; 0 for none */
    uint64_t strikes_hash;           /* of how often each square has been struck */
} tr_damage;

typedef struct tr_wall_store tr_wall_store;

/* A state's walls. */
typedef struct {
    const tr_arena *unbroken; /* the map's */
    const tr_damage *damage;
    tr_wall_store *store; /* NULL without the cover rule */
} tr_walls;

/* Borrows the map. A square falls at `cover` strikes. NULL if memory runs out. */
tr_wall_store *tr_wall_store_new(const tr_map *map, int32_t cover);
void tr_wall_store_free(tr_wall_store *store);

/* Memory has run out, and answers since then may be wrong. It stays set. */
bool tr_wall_store_failed(const tr_wall_store *store);

tr_walls tr_unbroken_walls(const tr_map *map, tr_wall_store *store);

/*
 * Strikes each of `squares`, of which there must be one at least, `strikes` times. If the same
 * action has struck walls already, this joins its damage.
 */
void tr_strike_walls(tr_walls *walls, const tr_square_set *squares, int32_t strikes,
                     bool is_same_action);

/*
 * The boxes that stand. A broken wall is several, or none: tr_wall_number says whose a box is.
 * The answer lasts until TR_KEPT_ARENAS others have been asked for, so ask again after tr_apply.
 */
const tr_arena *tr_standing_walls(tr_walls walls);

enum {
    TR_KEPT_ARENAS = 6
};

/* Every square that is cracked or has fallen. The list lasts until the store is next used. */
tr_square_list tr_struck_squares(tr_walls walls);

/* For caches: two states of a game have the same boxes if this is the same. 0 until one falls. */
static inline uint64_t tr_walls_stamp(tr_walls walls)
{
    return walls.damage->fallen_hash;
}

#endif
