/* A seeded sample of actions, in both physics, for properties of traces and how they are shown. */
#ifndef TESTS_SUPPORT_SAMPLE_ACTIONS_H
#define TESTS_SUPPORT_SAMPLE_ACTIONS_H

#include "core/game/state.h"

/* Calls `check` before each of that many actions, in each of ten games. */
void play_sample_actions(int actions, void (*check)(const tr_state *before, tr_action action));

#endif
