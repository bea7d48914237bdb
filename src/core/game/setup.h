/* Everything about a game that is settled before its first action. start.h makes one. */
#ifndef TR_CORE_GAME_SETUP_H
#define TR_CORE_GAME_SETUP_H

#include "core/game/reachable.h"
#include "core/game/wall_store.h"

typedef struct {
    const tr_map *map; /* borrowed */
    tr_rules rules;
    uint64_t seed;
    int32_t first_player;

    tr_reachable reachable[TR_MAX_TANKS]; /* of each tank; only for pickups, barrels or a ring */
    tr_point ring_centre;
    tr_wall_store *wall_store; /* NULL without the cover rule */
} tr_setup;

static inline int32_t tr_rule_value(const tr_setup *setup, tr_rule rule)
{
    return setup->rules.value[rule];
}

/* The map's choice, or else by the tank's number, so that any team is a mixed one. */
tr_class tr_class_of(const tr_setup *setup, int32_t tank);

/* A tank's value at the start: from the map, else its class, else 1, 1 and no limit (0). */
int32_t tr_starting_value(const tr_setup *setup, int32_t tank, tr_class_value value);

tr_length tr_wall_height(const tr_setup *setup, int32_t wall);

static inline bool tr_has_fallen(const tr_setup *setup, tr_square square)
{
    return square.strikes >= tr_rule_value(setup, TR_RULE_COVER);
}

#endif
