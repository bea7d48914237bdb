/* The set-up screen: a map, the rules, and who plays. */
#ifndef TR_UI_SCREENS_MENUS_SETUP_H
#define TR_UI_SCREENS_MENUS_SETUP_H

#include "ui/screens/menus/setup_form.h"

/* Opens on the last choices, or the first time, on `options`. False if no map could be loaded. */
bool open_setup(setup_form *game, const tr_options *options, bool is_hosted);

/* True if the user starts the game that the form describes, and false if they go back. */
bool run_setup(setup_form *game);
void close_setup(setup_form *game);

#endif
