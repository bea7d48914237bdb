/* Starting a game: its setup, and then its first state. */
#ifndef TR_CORE_GAME_START_H
#define TR_CORE_GAME_START_H

#include "core/game/state.h"

/* False if the map, rules and first player make no game. Else end with tr_setup_free. */
bool tr_setup_init(tr_setup *setup, const tr_map *map, const tr_rules *rules, uint64_t seed,
                   int32_t first_player, tr_error *error);
void tr_setup_free(tr_setup *setup);

/* The setup must stay where it is for as long as this state, or any that follows it, is used. */
tr_state tr_first_state(const tr_setup *setup);

#endif
