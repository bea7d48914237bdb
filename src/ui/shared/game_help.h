/* The game's help page. */
#ifndef TR_UI_SHARED_GAME_HELP_H
#define TR_UI_SHARED_GAME_HELP_H

#include "core/game/rules.h"

/* Explains the rules in force, and the keys of `player` or of ANY_PLAYER. */
void show_game_help(const tr_rules *rules, int32_t player);

#endif
