/* The list of missions, with their stars. */
#ifndef TR_UI_SCREENS_MISSIONS_MISSION_LIST_H
#define TR_UI_SCREENS_MISSIONS_MISSION_LIST_H

#include "core/missions/mission.h"

/*
 * Opens on the first mission that has no star. True once one is chosen: it is then loaded into
 * `*mission`, which the caller frees. `*row` remembers the place, and starts as TR_NO_MISSION.
 */
bool pick_mission(int *row, tr_mission *mission);

#endif
