/* Players to measure the computer against, and games between any two. */
#ifndef TESTS_SUPPORT_PLAYERS_H
#define TESTS_SUPPORT_PLAYERS_H

#include "core/game/match.h"

typedef struct player player;

/*
 * `name` is a level, or one of these, each of which but the first aims perfectly:
 *
 *     random  any legal action, at any angle
 *     sitter  only passes, at one angle
 *     camper  never moves, and takes every shot and bank shot that it has
 *     possum  a camper that passes as a sitter does, rather than with its gun on the enemy
 *     rusher  fires if it can, and else drives straight for the nearest enemy
 *     peeker  creeps up under cover, comes out only to fire, and then hides again
 *     lobber  drives to where a lob would hit, or for more shells, and never fires straight
 *     rammer  drives straight for the nearest enemy, and only rams
 *     digger  a rusher that shoots its way through any wall that will break
 */
player *make_player(const tr_setup *setup, const char *name);
void free_player(player *self);

/* For `history->now`. It is neither blocked nor refused. */
tr_action player_action(player *self, const tr_history *history);

/* Has the player whose turn it is act. The test fails if the action changes nothing. */
tr_outcome play_one(tr_match *match, player *self);

/* Plays on until the game is over, or `most_rounds` are. `seats` are by player. Gives the winner.
 */
int32_t play_out(tr_match *match, player *const *seats, int32_t most_rounds);

/* The same, telling `watch` of each action. */
typedef void watcher(void *context, const tr_state *before, const tr_outcome *outcome);
int32_t play_watched(tr_match *match, player *const *seats, int32_t most_rounds, watcher *watch,
                     void *context);

#endif
