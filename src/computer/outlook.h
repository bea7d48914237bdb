/* What a computer player knows while it plans one turn, and what things are worth to it. */
#ifndef TR_COMPUTER_OUTLOOK_H
#define TR_COMPUTER_OUTLOOK_H

#include "computer/threats.h"

/* Worth is counted in hundredths of a hit. */
enum {
    TR_HIT_WORTH = 100,
    TR_MOST_RIVALS = 6,
    TR_EXPOSURE_SLOTS = 2048,
};

/* One of the player's own tanks. */
typedef struct {
    int32_t tank;
    const tr_ground *ground;
    int32_t rivals[TR_MOST_RIVALS]; /* the nearest enemies; it gives no thought to the rest */
    int32_t rival_count;
    bool leads; /* where a turn moves only one tank, the one that is nearest its goal */
} tr_unit;

typedef struct {
    int32_t key; /* 0 if the slot is free */
    tr_access by[TR_MOST_RIVALS];
} tr_exposure;

typedef struct {
    tr_gunnery *gunnery;
    tr_terrain *terrain;
    tr_temper temper;
    tr_prices prices;
    tr_state state; /* a foreseen copy, which the plan is played on as it grows */
    int64_t work_limit;

    tr_unit units[TR_MAX_TEAM];
    int32_t unit_count;
    tr_stands stands[TR_MAX_TANKS];
    tr_exposure exposures[TR_EXPOSURE_SLOTS];
} tr_outlook;

/* The gunnery and the terrain must be set already. */
void tr_begin_outlook(tr_outlook *outlook, const tr_state *state, tr_temper temper);

static inline void tr_allow_work(tr_outlook *outlook, int64_t work)
{
    outlook->work_limit = tr_work_done(outlook->gunnery) + work;
}

static inline bool tr_is_tired(const tr_outlook *outlook)
{
    return tr_work_done(outlook->gunnery) >= outlook->work_limit;
}

/* Of hitting an enemy tank so many times. */
int32_t tr_worth_of_hits(const tr_state *state, int32_t enemy, int32_t hits);

int32_t tr_worth_of_crate(const tr_state *state, int32_t tank, tr_crate_kind kind);

/*
 * What the unit stands to lose to enemy fire at `place` before its next turn, as its caution has
 * it. `fallen` is an enemy to leave out, or -1.
 */
int32_t tr_danger_at(tr_outlook *outlook, const tr_unit *unit, int32_t place, int32_t fallen);

typedef enum {
    TR_HIDDEN,
    TR_GLIMPSED, /* only a fine shot would hit */
    TR_IN_PLAIN_VIEW,
} tr_cover;

/* From enemies that stay where they are. */
tr_cover tr_cover_at(tr_outlook *outlook, const tr_unit *unit, int32_t place);

/* What a tank stands to lose to the ring, in this round and the next few. */
int32_t tr_ring_danger(const tr_state *state, int32_t tank, tr_box hull);

#endif
