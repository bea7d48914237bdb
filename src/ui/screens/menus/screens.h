/* The screens that the menu leads to. Each returns as it closes. */
#ifndef TR_UI_SCREENS_MENUS_SCREENS_H
#define TR_UI_SCREENS_MENUS_SCREENS_H

#include "core/game/options.h"

/* Opens on the last choices, or the first time, on `options`. */
void set_up_a_game(const tr_options *options);

/* The same, with seats for guests. */
void set_up_a_hosted_game(const tr_options *options);

void browse_past_games(void);
void change_settings(void);

#endif
