/*
 * How a state holds its broken walls, and stays a small plain value. Callers want walls.h.
 *
 * A state keeps only the list of blows that walls have taken: a shot's square, or a burst's circle.
 * Everything else follows from that list, and is worked out on demand in a store that all of a
 * game's states share. The latest blows are in the state itself, so looking ahead leaves nothing
 * behind. Older ones, which the copies have in common, are kept once, in the store.
 */
#ifndef TR_CORE_GAME_DAMAGE_H
#define TR_CORE_GAME_DAMAGE_H

#include "core/collision/circle.h"
#include "core/game/squares.h"

enum {
    TR_RECENT_BLOWS = TR_MAX_BARRELS + 8 /* more than a look-ahead deals, were every barrel to go */
};

/* {0} is no damage. */
typedef struct {
    uint64_t fallen_hash;  /* of which squares have fallen */
    uint64_t strikes_hash; /* of how often each square has been struck */
    uint64_t blows_hash;   /* of the list */
    int32_t blow_count;
    int32_t older;                    /* the store's name for the blows before the recent ones */
    uint64_t recent[TR_RECENT_BLOWS]; /* blow n is at n % TR_RECENT_BLOWS */
} tr_damage;

typedef struct tr_wall_store tr_wall_store;

/* Borrows the map. NULL if memory runs out. */
tr_wall_store *tr_wall_store_new(const tr_map *map, int32_t cover, int32_t burst_strikes);
void tr_wall_store_free(tr_wall_store *store);

/* Memory has run out, and answers since then may be wrong. It stays set. */
bool tr_wall_store_failed(const tr_wall_store *store);

void tr_damage_square(tr_wall_store *store, tr_damage *damage, tr_square square);
void tr_damage_in_burst(tr_wall_store *store, tr_damage *damage, tr_circle burst);

const tr_arena *tr_walls_after(tr_wall_store *store, const tr_damage *damage);

/* These two last until the store is next used. The second is in the order of the blows. */
tr_square_list tr_squares_after(tr_wall_store *store, const tr_damage *damage);
tr_square_list tr_strikes_since(tr_wall_store *store, const tr_damage *damage, int32_t first_blow);

#endif
