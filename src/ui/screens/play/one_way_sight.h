/* A shot leaves from one point of a hull but may hit any, so one tank can be safe from another. */
#ifndef TR_UI_SCREENS_PLAY_ONE_WAY_SIGHT_H
#define TR_UI_SCREENS_PLAY_ONE_WAY_SIGHT_H

#include "core/game/outcome.h"

/* True if a classic shot, fired in `before`, destroyed an enemy that could hit back at no angle. */
bool could_not_be_returned(const tr_state *before, const tr_outcome *shot);

#endif
